"""How effects end: by time, by removal, or with their bearer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cruor.rules.events import Ending
from cruor.rules.ground import check_landing
from cruor.rules.triggers import fire, run_trigger

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effects.effect import Effect


def remove_effect(target: Creature, id: str, ctx: Context) -> bool:
    """End every copy of an effect, and answer whether there was one."""
    copies = [effect for effect in target.effects if effect.id == id]
    for effect in copies:
        end_effect(effect, ctx)
    return bool(copies)


def end_effect(effect: Effect, ctx: Context, *, expired: bool = False, say: bool = False) -> None:
    """Take one copy off its bearer. `on_expire` runs only if it `expired`; `on_end` always does."""
    bearer = effect.bearer
    if bearer is None:
        return
    had_ended, effect.has_ended = effect.has_ended, True
    ending = _ending(effect, bearer, expired=expired)
    was_suppressed, was_filed = effect.is_suppressed, effect in bearer.index.outreach
    bearer.set_effects(held for held in bearer.effects if held is not effect)
    if was_filed:
        ctx.outreach.update(bearer)
    if had_ended:
        return
    if effect.definition.restricts:
        bearer.restraints = None
    if expired:
        run_trigger(effect, "on_expire", bearer, ctx)
    elif say and not effect.definition.hidden and not was_suppressed:
        ctx.tell(bearer, f"fx.off.{effect.id}", n=effect.stacks)
    _run_on_end(ending, ctx)
    fire("on_lose_effect", bearer, effect.source, ending, ctx)
    settle(bearer, ctx)


def end_if_spent(effect: Effect, ctx: Context) -> None:
    """End an effect whose turns or stacks have been set to 0."""
    if effect.has_ended:
        return
    if effect.turns <= 0:
        end_effect(effect, ctx, expired=True)
    elif effect.stacks <= 0:
        end_effect(effect, ctx, say=True)
    elif effect.bearer is not None:
        settle(effect.bearer, ctx)


def stop_effects(dead: Creature, ctx: Context) -> None:
    """End a dead creature's effects. They stay in its list, as a record of how it died."""
    endings = [_ending(effect, dead) for effect in dead.effects if not effect.has_ended]
    for ending in endings:
        ending.effect.has_ended = True
    dead.set_effects(dead.effects)
    ctx.outreach.update(dead)
    for ending in endings:
        _run_on_end(ending, ctx)
    settle(dead, ctx)


def settle(creature: Creature, ctx: Context) -> None:
    """Draw the consequences of a change to a creature's effects."""
    creature.keep_in_range()
    if creature.is_airborne or "flying" in creature.index.flagged:
        check_landing(creature, ctx)
    if ctx.outreach.creatures:
        # Auras apply effects, and applying ends them, so one of the two imports has to wait.
        from cruor.rules.effects.auras import refresh_auras

        refresh_auras(ctx, creature)
    while creature.unreported:
        ctx.report(*creature.unreported.popitem())


def _ending(effect: Effect, bearer: Creature, *, expired: bool = False) -> Ending:
    return Ending(
        effect.source,
        bearer,
        effect.tags,
        expired=expired,
        died=not bearer.is_alive,
        hp=bearer.hp,
        max_hp=bearer.max_hp,
        effect=effect,
    )


def _run_on_end(ending: Ending, ctx: Context) -> None:
    ctx.witness(ending)
    if "on_end" in ending.effect.definition.triggers:
        run_trigger(ending.effect, "on_end", ending.target, ctx, ending, ending.actor)
