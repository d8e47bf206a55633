"""Telling effects about events: the bearer's own effects first, then those that watch it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cruor.rules.area_effects import in_order
from cruor.rules.errors import FormulaError
from cruor.rules.events import Dose, Ending, Event, Trace
from cruor.rules.scope import Scope, run_actions

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effect import Effect, Watch


def effect_scope(effect: Effect, bearer: Creature, ctx: Context) -> Scope:
    scope = Scope(ctx, effect.definition, bearer, effect.source)
    scope.effect = effect
    return scope


def _bind(scope: Scope, event: Event, other: Creature | None) -> None:
    scope.event, scope.other = event, other
    if isinstance(event, Dose | Ending):
        scope.that = event.effect


def run_trigger(
    effect: Effect,
    trigger: str,
    bearer: Creature,
    ctx: Context,
    event: Event | None = None,
    other: Creature | None = None,
) -> None:
    """Run the class's method, and then the definition's actions."""
    definition = effect.definition
    if not ctx.chain.enter(definition, trigger):
        return
    try:
        if Trace in ctx.listeners:
            ctx.emit(Trace(definition.id, trigger))
        has_actions = trigger in definition.actions
        if trigger in definition.methods:
            had_ended = has_actions and effect.has_ended
            if event is None:
                getattr(effect, trigger)(bearer, ctx)
            else:
                getattr(effect, trigger)(bearer, event, ctx)
            # A method that ends its effect leaves nothing for the actions to do.
            has_actions = has_actions and effect.has_ended == had_ended
        if has_actions:
            scope = Scope(ctx, definition, bearer, effect.source)
            scope.effect = effect
            if event is not None:
                _bind(scope, event, other)
            definition.actions[trigger](scope)
    finally:
        ctx.chain.links.pop()


def may_hear(trigger: str, subject: Creature, ctx: Context) -> bool:
    """Whether any effect, its own or a watcher, might answer this trigger on a creature."""
    return trigger in subject.index.listeners or trigger in ctx.watched


def fire(
    trigger: str,
    subject: Creature | None,
    other: Creature | None,
    event: Event,
    ctx: Context,
    skip: Effect | None = None,
) -> None:
    """Tell every effect that listens, until one cancels or redirects the event."""
    if subject is None or not (trigger in subject.index.listeners or ctx.watched):
        return
    target = event.target
    for effect in subject.index.listeners.get(trigger, ()):
        if event.cancelled or event.target is not target:
            return
        is_awake = subject.is_alive or trigger == "on_death"
        if is_awake and not effect.has_ended and effect is not skip:
            run_trigger(effect, trigger, subject, ctx, event, other)
    if trigger in ctx.watched:
        _tell_watchers(trigger, subject, other, event, ctx, target)


def fire_before(
    actor_trigger: str,
    target_trigger: str,
    event: Event,
    ctx: Context,
    skip: Effect | None = None,
) -> bool:
    """Let both parties change an event before it happens. Answers whether it still does."""
    actor = event.actor
    if actor is not None and (actor_trigger in actor.index.listeners or ctx.watched):
        fire(actor_trigger, actor, event.target, event, ctx, skip=skip)
    if target_trigger in event.target.index.listeners or ctx.watched:
        # A redirected event is offered to its new target too, but to nobody twice.
        asked: list[Creature] = []
        while not event.cancelled and event.target not in asked:
            asked.append(event.target)
            fire(target_trigger, event.target, event.actor, event, ctx, skip=skip)
    return not event.cancelled and event.target.is_alive


def fire_after(
    actor_trigger: str,
    target_trigger: str,
    event: Event,
    ctx: Context,
    skip: Effect | None = None,
) -> None:
    """Tell both parties that an event has happened: its target first."""
    if target_trigger in event.target.index.listeners or ctx.watched:
        fire(target_trigger, event.target, event.actor, event, ctx, skip=skip)
    actor = event.actor
    if actor is not None and (actor_trigger in actor.index.listeners or ctx.watched):
        fire(actor_trigger, actor, event.target, event, ctx, skip=skip)


def _tell_watchers(
    trigger: str,
    subject: Creature,
    other: Creature | None,
    event: Event,
    ctx: Context,
    target: Creature,
) -> None:
    watchers = ctx.area_effects.near(trigger, subject, ctx.world) + ctx.area_effects.followers(
        subject
    )
    watching = [
        (effect, bearer)
        for bearer in in_order(watchers, ctx.world)
        for effect in bearer.index.area_effects
        if effect.definition.watches and effect not in bearer.index.suppressed
    ]
    for effect, bearer in watching:
        for watch in effect.definition.watches:
            if event.cancelled or event.target is not target:
                return
            if trigger not in watch.actions or effect.has_ended or not bearer.is_alive:
                continue
            scope = effect_scope(effect, bearer, ctx)
            if ctx.chain.afford(effect.definition, 1) and _is_watched(watch, scope, subject):
                scope.subject = subject
                _bind(scope, event, other)
                ctx.emit(Trace(effect.id, trigger))
                run_actions(watch.actions[trigger], scope, trigger)


def _is_watched(watch: Watch, scope: Scope, subject: Creature) -> bool:
    if watch.area is None:
        return subject is scope.source
    try:
        return watch.area.holds(scope, subject)
    except FormulaError as error:
        scope.ctx.report(error.place, error.problem)
        return False
