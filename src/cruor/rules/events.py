"""What can happen to a creature, and the triggers that react to it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from cruor.rules.messages import Noun, Phrase
from cruor.rules.world import Cell

if TYPE_CHECKING:
    from cruor.rules.creature import Creature
    from cruor.rules.effect import Effect
    from cruor.rules.inventory import Item
    from cruor.rules.scope import Scope


def _readable(default: int, doc: str, *, changeable: bool = False, after: bool = False) -> Any:
    """A field that formulas can read: always, or only `after` the event."""
    return field(default=default, metadata={"doc": doc, "changeable": changeable, "after": after})


@dataclass(slots=True)
class Event:
    """`actor` does something to `target`. A `before_` trigger may change or cancel it."""

    #: Whether someone spends a turn on it, so that cancelling must say what becomes of the turn.
    is_action: ClassVar[bool] = False
    can_redirect: ClassVar[bool] = False

    actor: Creature | None
    target: Creature
    tags: frozenset[str] = frozenset()
    cancelled: bool = field(default=False, init=False)
    turn_spent: bool = field(default=True, init=False)

    def cancel(self, *, spend_turn: bool = True) -> None:
        self.cancelled = True
        self.turn_spent = spend_turn


@dataclass(slots=True)
class Turn(Event):
    """A creature is about to act."""


@dataclass(slots=True)
class Attack(Event):
    is_action = True
    can_redirect = True

    hit_bonus: int = _readable(0, "Added to the chance to hit.", changeable=True)
    critical_bonus: int = _readable(0, "Added to the chance of a critical hit.", changeable=True)
    damage_bonus: int = _readable(0, "Added to the blow's damage.", changeable=True)
    hit: bool = _readable(False, "1 if the blow hit.", after=True)
    critical: bool = _readable(False, "1 if it was a critical hit.", after=True)
    damage: int = _readable(0, "The HP that it took.", after=True)


@dataclass(slots=True)
class Damage(Event):
    can_redirect = True

    #: Before the damage is dealt it may have a fraction, which is dropped after the last trigger.
    amount: float = _readable(0, "The damage; afterwards, the HP that was lost.", changeable=True)
    #: The effect, item, ability or terrain that dealt it. An ordinary attack has none.
    cause: Noun | Phrase | None = None
    #: Afterwards, the part of the damage that was beyond the target's HP.
    excess: int = field(default=0, init=False)


@dataclass(slots=True)
class Healing(Event):
    can_redirect = True

    amount: int = _readable(0, "The healing; afterwards, the HP that was gained.", changeable=True)
    #: The effect, item, ability or terrain that gave it, if any.
    cause: Noun | Phrase | None = None


@dataclass(slots=True)
class Death(Event):
    cause: Noun | Phrase | None = None


@dataclass(slots=True)
class Move(Event):
    is_action = True

    dx: int = _readable(0, "Cells to the east; negative is west.", changeable=True)
    dy: int = _readable(0, "Cells to the south; negative is north.", changeable=True)
    forced: bool = _readable(False, "0 if it chose to move; 1 for a push, a teleport or a fall.")
    origin: Cell = (0, 0)


@dataclass(slots=True)
class Cast(Event):
    is_action = True
    can_redirect = True

    mana: int = _readable(0, "The mana that the ability costs.", changeable=True)
    cooldown: int = _readable(0, "The turns until it can be used again.", changeable=True)
    ranged: bool = _readable(False, "1 if its range is more than 1, and it has no `attack` action.")


@dataclass(slots=True)
class ItemUse(Event):
    is_action = True

    item: Item = field(kw_only=True)


@dataclass(slots=True)
class Handling(Event):
    """A creature equips, unequips, picks up or drops an item."""

    is_action = True

    item: Item = field(kw_only=True)


@dataclass(slots=True)
class Sighting(Event):
    """`target` has come into the sight of `actor`."""


@dataclass(slots=True)
class Progress(Event):
    """The run begins, or the hero changes level or gains one. `target` is the hero."""


@dataclass(slots=True)
class Dose(Event):
    can_redirect = True

    turns: int = _readable(0, "The dose's turns.", changeable=True)
    power: int = _readable(0, "The dose's power.", changeable=True)
    stacks: int = _readable(0, "The dose's stacks.", changeable=True)
    effect: Effect = field(kw_only=True)


@dataclass(slots=True)
class Ending(Event):
    expired: bool = _readable(False, "1 if the effect's time ran out.")
    died: bool = _readable(False, "1 if its bearer is dead.")
    hp: int = _readable(0, "The bearer's HP while the effect still held.")
    max_hp: int = _readable(0, "The bearer's maximum HP while the effect still held.")
    effect: Effect = field(kw_only=True)


@dataclass(slots=True)
class Signal(Event):
    """The event of a trigger that a game's Python adds."""

    amount: int = _readable(0, "A number that the game gives.", changeable=True)


# Listeners also get the notices below. They have no triggers.


class Immunity(NamedTuple):
    """An effect or some damage did nothing, because the creature is immune to it."""

    creature: Creature
    cause: Noun | Phrase


class HpSet(NamedTuple):
    """A creature's HP or its maximum was set directly, with neither damage nor healing."""

    creature: Creature
    cause: Noun | Phrase


class DoseOffered(NamedTuple):
    """A dose is about to be applied. It may yet be refused, or turned into another."""

    target: Creature
    dose: Effect


class ConditionTested(NamedTuple):
    """An action's `if` has been evaluated, and the action hasn't run yet."""

    action: object
    scope: Scope
    holds: bool


class Trace(NamedTuple):
    """A trigger or an action ran, or was skipped."""

    owner: str
    trigger: str
    #: Why it was skipped, or None if it ran.
    skipped: str | None = None


@dataclass(frozen=True, slots=True)
class Trigger:
    name: str
    #: None for `on_apply`, `on_turn` and `on_expire`, whose methods take no event.
    event: type[Event] | None
    doc: str
    #: Whether it is about the effect itself, and so can't be watched on another creature.
    is_own: bool = False

    @property
    def written_name(self) -> str:
        return written_name(self.name)

    @property
    def is_before(self) -> bool:
        return self.name.startswith("before_")

    @property
    def has_that(self) -> bool:
        """Whether it is about another effect that has come or gone, which formulas call `that`."""
        return self.event in (Dose, Ending) and not self.is_before and not self.is_own


#: Ends the name of a game's trigger if Cruor has one of that name, so that each is fired apart.
GAMES_OWN = " (the game's)"


def written_name(trigger: str) -> str:
    """What YAML calls a trigger, which is also the name of its method."""
    return trigger.removesuffix(GAMES_OWN)


def _pair(name: str, event: type[Event], what: str, *, is_own: bool = False) -> list[Trigger]:
    return [
        Trigger(f"before_{name}", event, f"Just before {what}.", is_own),
        Trigger(f"on_{name}", event, f"After {what}.", is_own),
    ]


TRIGGERS = {
    trigger.name: trigger
    for trigger in [
        Trigger(
            "on_apply",
            None,
            "The effect has been applied to a creature that didn't have it.",
            is_own=True,
        ),
        *_pair("repeat", Dose, "another dose meets this one", is_own=True),
        Trigger("on_turn", None, "Each tick, before the effect loses a turn.", is_own=True),
        Trigger("on_expire", None, "Its time has run out.", is_own=True),
        Trigger("on_end", Ending, "It has ended, for any reason. This runs once.", is_own=True),
        Trigger("before_act", Turn, "After the tick, if the bearer is free to act."),
        Trigger("on_turn_end", Turn, "After the bearer's turn, whether it acted or not."),
        *_pair("attack", Attack, "the bearer strikes at `other`"),
        *_pair("attacked", Attack, "`other` strikes at the bearer"),
        *_pair("deal_damage", Damage, "the bearer damages `other`"),
        *_pair(
            "take_damage",
            Damage,
            "the bearer takes damage from `other`; afterwards only if it lives",
        ),
        *_pair("give_heal", Healing, "the bearer heals `other`"),
        *_pair("heal", Healing, "the bearer is healed by `other`"),
        *_pair("move", Move, "the bearer moves, or is moved by `other`"),
        *_pair(
            "cast", Cast, "the bearer uses an ability on `other`; after a shot, that is whom it hit"
        ),
        *_pair("targeted", Cast, "`other` uses an ability on the bearer"),
        *_pair("use_item", ItemUse, "the bearer uses an item"),
        *_pair("equip", Handling, "the bearer puts `item` on"),
        *_pair("unequip", Handling, "the bearer takes `item` off"),
        *_pair("pick_up", Handling, "the bearer picks up `item`"),
        *_pair("drop", Handling, "the bearer drops, throws or sells `item`"),
        *_pair("give_effect", Dose, "the bearer gives `other` an effect"),
        *_pair("gain_effect", Dose, "the bearer gains another effect from `other`"),
        Trigger("on_lose_effect", Ending, "After another of the bearer's effects ends."),
        *_pair("kill", Death, "the bearer kills `other`"),
        *_pair("death", Death, "the bearer is killed by `other`"),
        Trigger("on_see", Sighting, "`other` has come into the bearer's sight."),
        Trigger("on_run_start", Progress, "The run has begun."),
        Trigger("on_enter_level", Progress, "The hero has come to a level."),
        Trigger("on_leave_level", Progress, "The hero is about to leave a level."),
        Trigger("on_level_up", Progress, "The hero has gained an experience level."),
    ]
}
#: The triggers that are about the effect itself.
OWN_TRIGGERS = frozenset(name for name, trigger in TRIGGERS.items() if trigger.is_own)
