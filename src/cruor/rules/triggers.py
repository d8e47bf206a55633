"""Running triggers: first those of the creature's own effects, then those that watch it."""

import re

from cruor.rules.area_effects import in_order
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, Watch
from cruor.rules.errors import FormulaError
from cruor.rules.events import (
    GAMES_OWN,
    TRIGGERS,
    Dose,
    Ending,
    Event,
    Handling,
    ItemUse,
    Progress,
    Signal,
    Trace,
    Trigger,
)
from cruor.rules.scope import Scope, run_actions


def effect_scope(effect: Effect, bearer: Creature, ctx: Context) -> Scope:
    scope = Scope(ctx, effect.definition, bearer, effect.source)
    scope.effect = effect
    return scope


def _bind(scope: Scope, event: Event, other: Creature | None) -> None:
    scope.event, scope.other = event, other
    if isinstance(event, Dose | Ending):
        scope.that = event.effect
    elif isinstance(event, Handling | ItemUse):
        scope.item = event.item


def run_trigger(
    effect: Effect,
    trigger: str,
    bearer: Creature,
    ctx: Context,
    event: Event | None = None,
    other: Creature | None = None,
) -> None:
    """Run the class's method, and then the definition's actions."""
    definition, chain = effect.definition, ctx.chain
    handler, outer_links = definition.handlers[trigger], chain.links
    if not chain.enter(handler.link):
        return
    try:
        if Trace in ctx.listeners:
            ctx.emit(Trace(definition.id, trigger))
        if handler.method is not None:
            had_ended = effect.has_ended
            if event is None:
                getattr(effect, handler.method)(bearer, ctx)
            else:
                getattr(effect, handler.method)(bearer, event, ctx)
            # If the method ended the effect, the actions are skipped.
            if handler.actions is None or effect.has_ended is not had_ended:
                return
        if (actions := handler.actions) is not None:
            scope = Scope(ctx, definition, bearer, effect.source)
            scope.effect = effect
            if event is not None:
                _bind(scope, event, other)
            actions(scope)
    finally:
        chain.links = outer_links


def may_hear(trigger: str, subject: Creature, ctx: Context) -> bool:
    """Whether any effect, its own or a watcher, might have this trigger on a creature."""
    return trigger in subject.index.listeners or trigger in ctx.watched


def fire(
    trigger: str,
    subject: Creature | None,
    other: Creature | None,
    event: Event,
    ctx: Context,
    skip: Effect | None = None,
) -> None:
    """Run a trigger of each effect that has it, until one cancels or redirects the event."""
    if subject is None:
        return
    target = event.target
    for effect in subject.index.listeners.get(trigger, ()):
        if event.cancelled or event.target is not target:
            return
        can_react = subject.is_alive or trigger == "on_death"
        if can_react and not effect.has_ended and effect is not skip:
            ctx.will_change(subject)
            run_trigger(effect, trigger, subject, ctx, event, other)
    if trigger in ctx.watched:
        _tell_watchers(trigger, subject, other, event, ctx, target)


class OwnTrigger(Trigger):
    """A trigger that a game's Python adds, and fires."""

    def __init__(self, name: str, doc: str) -> None:
        """`name` begins with `on_`, or with `before_` if effects may change or cancel the event."""
        if not re.fullmatch(r"(on|before)_[a-z0-9_]+", name):
            raise ValueError(f"a trigger's name is like 'on_pray' or 'before_pray', not {name!r}")
        if not doc.strip():
            raise ValueError(f"the trigger '{name}' needs a sentence that says when it happens")
        if name in ("on_apply", "on_turn", "on_expire"):
            raise ValueError(f"the trigger '{name}' needs another name: every effect has that hook")
        super().__init__(name + GAMES_OWN if name in TRIGGERS else name, Signal, doc)

    def fire(
        self, creature: Creature, ctx: Context, *, other: Creature | None = None, amount: int = 0
    ) -> Signal:
        """Runs it for the creature's effects and their watchers, and returns the event."""
        event = Signal(other, creature, amount=amount)
        fire(self.name, creature, other, event, ctx)
        return event


def fire_before(
    actor_trigger: str,
    target_trigger: str,
    event: Event,
    ctx: Context,
    skip: Effect | None = None,
) -> bool:
    """Run the actor's trigger and then the target's. Returns whether the event still happens."""
    if event.actor is not None:
        fire(actor_trigger, event.actor, event.target, event, ctx, skip)
    if target_trigger in event.target.index.listeners or target_trigger in ctx.watched:
        # If it is redirected, the new target's trigger runs too, but no creature's runs twice.
        asked: list[Creature] = []
        while not event.cancelled and event.target not in asked:
            asked.append(event.target)
            fire(target_trigger, event.target, event.actor, event, ctx, skip)
    return not event.cancelled and event.target.is_alive


def fire_after(
    actor_trigger: str,
    target_trigger: str,
    event: Event,
    ctx: Context,
    skip: Effect | None = None,
) -> None:
    """After an event, run the target's trigger and then the actor's."""
    if target_trigger in event.target.index.listeners or target_trigger in ctx.watched:
        fire(target_trigger, event.target, event.actor, event, ctx, skip)
    if event.actor is not None:
        fire(actor_trigger, event.actor, event.target, event, ctx, skip)


def fire_handling(trigger: str, event: Handling, ctx: Context) -> bool:
    """Run a trigger about an item, and return whether the event still happens.

    The effects on that item have it, even if it isn't active. Those on other items don't, so that
    a curse holds only its own item.
    """
    creature = event.target
    own = [one for one in creature.index.listeners.get(trigger, ()) if one.item is None]
    for effect in (*event.item.effects, *own):
        if trigger in effect.definition.triggers and not (event.cancelled or effect.has_ended):
            effect.bearer = creature
            run_trigger(effect, trigger, creature, ctx, event)
    if trigger in ctx.watched:
        _tell_watchers(trigger, creature, None, event, ctx, creature)
    return not event.cancelled and creature.is_alive


def fire_progress(trigger: str, hero: Creature, ctx: Context) -> None:
    """Run a trigger about the run's progress, for the hero, the level and the run."""
    event = Progress(None, hero)
    ctx.emit(event)
    fire(trigger, hero, None, event, ctx)
    for bearer in (ctx.level_bearer, ctx.run_bearer):
        for effect in bearer.index.listeners.get(trigger, ()):
            if not effect.has_ended:
                run_trigger(effect, trigger, bearer, ctx, event)


def _tell_watchers(
    trigger: str,
    subject: Creature,
    other: Creature | None,
    event: Event,
    ctx: Context,
    target: Creature,
) -> None:
    watchers = ctx.area_effects.near(trigger, subject, ctx.world)
    watchers += ctx.area_effects.followers(subject)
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
