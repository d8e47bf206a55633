"""How a turn begins, and what a creature may do in it."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from enum import Enum

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.events import Event, Turn
from cruor.rules.lifecycle import aura_copies, refresh_auras, take_back, tick_effects
from cruor.rules.tags import STUN
from cruor.rules.terrain import stand_on_ground
from cruor.rules.triggers import fire, may_hear
from cruor.rules.world import Cell


class Outcome(Enum):
    """The result of an action. It is true only if the action was done."""

    DONE = "done"
    #: It was done, and took no time.
    FREE = "free"
    #: An effect stopped it, and the turn is spent.
    WASTED = "wasted"
    #: It couldn't be done, and the creature may choose again.
    REFUSED = "refused"

    def __init__(self, value: str) -> None:
        self.spends_turn = value in ("done", "wasted")

    @classmethod
    def of_stopped(cls, event: Event) -> Outcome:
        return cls.WASTED if event.turn_spent else cls.REFUSED

    def __bool__(self) -> bool:
        return self in (Outcome.DONE, Outcome.FREE)


def begin_turn(target: Creature, ctx: Context) -> bool:
    """Tick effects, cooldowns and the ground, and return whether the creature may act."""
    ctx.will_change(target)
    if not target.is_alive:
        return False
    restraints: list[Effect] = []
    stunning: list[Effect] = []
    if target.index.restraining:
        # Restrictions are read before the tick, so that one turn of stun takes one turn away.
        restraints = list(map(_snapshot, target.index.restraining))
        stunning = with_flag(restraints, "cannot_act")
    tick_with_stun_guard(target, ctx)
    if target.cooldowns:
        target.cooldowns = {id: left - 1 for id, left in target.cooldowns.items() if left > 1}
    for item in target.recharging:
        item.put("charges", item.charges + 1 / item.kind.recharge)
    stand_on_ground(target, ctx)
    if not target.is_alive:
        return False
    is_free = not stunning
    if stunning:
        ctx.tell(target, "combat.stunned")
    elif may_hear("before_act", target, ctx):
        turn = Turn(None, target)
        fire("before_act", target, None, turn, ctx)
        is_free = not turn.cancelled
    target.restraints = restraints
    return is_free and target.is_alive


def end_turn(target: Creature, ctx: Context) -> None:
    """Run `on_turn_end`. Call this after each turn that `begin_turn` began."""
    if target.is_alive and may_hear("on_turn_end", target, ctx):
        fire("on_turn_end", target, None, Turn(None, target), ctx)


def tick_with_stun_guard(target: Creature, ctx: Context) -> None:
    """Tick effects. After a turn lost to a stun, no stun takes hold until the guard has run out."""
    was_guarded, restraining = target.stun_guard, target.index.restraining
    stuns = restraining and [
        one for one in with_flag(restraining, "cannot_act") if STUN in one.tags
    ]
    if stuns:
        target.stun_guard = stuns[0].definition.rulebook.stun_guard
    elif was_guarded and not target.effects_tagged(STUN):
        target.stun_guard -= 1

    tick_effects(target, ctx)
    if target.stun_guard:
        # An aura's stun has no timer, so it ends here. The guard keeps it off for one turn.
        for given in aura_copies(target):
            if STUN in given.tags:
                take_back(given, ctx)
    elif was_guarded:
        refresh_auras(ctx, target)


def restraints_on(creature: Creature, flag: str, other: Creature | None = None) -> list[Effect]:
    """The effects that hold a restriction on the creature in this turn."""
    effects = creature.index.restraining if creature.restraints is None else creature.restraints
    return with_flag(effects, flag, other) if effects else []


def is_barred(creature: Creature, flag: str, ctx: Context, other: Creature | None = None) -> bool:
    """Whether a restriction stops an action. If one does, it is named."""
    if not creature.is_alive:
        return True
    if not creature.restraints and not creature.index.restraining:
        return False
    barring = restraints_on(creature, "cannot_act") or restraints_on(creature, flag, other)
    if barring:
        ctx.tell(creature, f"refused.{flag}", effect=barring[0].definition.name)
    return bool(barring)


def is_attack_barred(
    attacker: Creature, radius: int | None, ctx: Context, aim: Cell | None, target: Creature | None
) -> bool:
    """Whether `cannot_attack` refuses an ability or an item. If so, the effect is named.

    `radius` is that of the widest area in which it attacks: 0 if it attacks only its target, and
    None if it has no attack. It is refused if everyone whom it could attack is barred.
    """
    if radius is None or not (attacker.restraints or attacker.index.restraining):
        return False
    victims = [] if target in (None, attacker) else [target]
    for centre in (ctx.world.position(attacker), aim) if radius else ():
        near = ctx.world.creatures_within(centre, radius) if centre else []
        victims += [one for one in near if not attacker.is_ally_of(one)]
    if not all(restraints_on(attacker, "cannot_attack", one) for one in victims):
        return False
    return is_barred(attacker, "cannot_attack", ctx, next(iter(victims), None))


def with_flag(effects: Sequence[Effect], flag: str, other: Creature | None = None) -> list[Effect]:
    return [
        effect
        for effect in effects
        if flag in effect.definition.flags and effect.allows(effect.definition.flags[flag], other)
    ]


def _snapshot(effect: Effect) -> Effect:
    snapshot = copy(effect)
    snapshot.variables = dict(effect.variables)
    return snapshot
