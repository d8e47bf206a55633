"""A creature: its stats, HP and mana, its effects, and its side."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cruor.rules import bundled
from cruor.rules.effect_index import EffectIndex
from cruor.rules.errors import FormulaError, UnknownNameError
from cruor.rules.inventory import Inventory
from cruor.rules.limits import MAX_ITEMS, MAX_VALUE, total, whole
from cruor.rules.messages import Name
from cruor.rules.tags import ANY, FLAGS, TagFilter

if TYPE_CHECKING:
    from cruor.rules.effect import Effect
    from cruor.rules.inventory import Item


#: A copy, because a plain dict is faster to read than a read-only view.
_FLOORS = dict(bundled.STAT_FLOORS)

#: The side of a creature that has no allies.
NOBODY = "nobody"
#: The side of one that has no enemies.
NEUTRAL = "neutral"


@dataclass(slots=True)
class Nesting:
    """How deeply one creature's formulas are reading each other, and how many have been read."""

    depth: int = 0
    work: int = 0


class Creature:
    """A hero or a monster.

    A stat is computed when it is read, so an effect that ends has nothing to undo. Only `max_hp`,
    which all damage and healing reads, is stored, and only while no effect can modify it.
    """

    # Slots save memory and time in a crowd. `__dict__` lets a game add attributes of its own.
    __slots__ = (
        "__dict__", "__weakref__", "_effects", "_equipment", "_hp", "_mana", "_max_hp", "base_side",
        "base_stats", "cooldowns", "id", "immune", "index", "inventory", "is_airborne", "is_alive",
        "is_throwing", "is_ticking", "learned", "name", "nested_readings", "recharging", "resist",
        "restraints", "started_gear", "stats_being_read", "stun_guard", "tags", "unreported",
    )  # fmt: skip

    def __init__(
        self,
        name: Name,
        max_hp: int,
        stats: Mapping[str, int],
        *,
        hp: int | None = None,
        immune: Iterable[str] = (),
        tags: Iterable[str] = (),
        resist: Mapping[str, int] | None = None,
        side: str = NOBODY,
        id: int | str | None = None,
    ) -> None:
        self.name = name
        #: Identifies it in saved data, where it is the source of an effect.
        self.id = id
        self.immune = TagFilter.of(immune)
        self.tags = frozenset([tags] if isinstance(tags, str) else tags)
        self.resist = dict(resist or {})
        self.base_side = side
        #: For each ability that isn't ready, the turns until it is.
        self.cooldowns: dict[str, int] = {}

        self._effects: tuple[Effect, ...] = ()
        self.index = EffectIndex()
        self.inventory = Inventory(self, MAX_ITEMS)
        #: Those of its items that regain charges.
        self.recharging: Sequence[Item] = ()
        #: The effects of its items that have run `on_apply`, and not yet `on_end`.
        self.started_gear: list[Effect] = []
        #: Whether a thrown item has the place of its weapon, for the length of one blow.
        self.is_throwing = False
        #: The abilities that actions have given it (True) or taken from it (False).
        self.learned: dict[str, bool] = {}
        #: After a turn lost to a stun, the free turns that it has before it can be stunned again.
        self.stun_guard = 0
        #: Its restricting effects as they were before this turn's tick; None between turns.
        self.restraints: list[Effect] | None = None
        self.is_airborne = False
        self.is_ticking = False
        #: Faults in its effects' formulas, as place and problem, until a context can report them.
        self.unreported: tuple[tuple[str, str], ...] = ()
        self.nested_readings = Nesting()
        self.stats_being_read: list[str] = []

        #: `set_base_stat` changes one. After a direct change, call `keep_in_range` or set `hp`.
        self.base_stats = {**bundled.STAT_DEFAULTS, **stats, "max_hp": max_hp}
        self.is_alive = True
        self._equipment: dict[str, Item] = {}
        self._store_max_hp()
        self.hp = self.max_hp if hp is None else hp
        self._mana = self.max_mana

    def stat(self, name: str, default: int | None = None) -> int:
        """The base, plus equipment, changed by effects. `default` is a mod's stat's base."""
        try:
            value: float = self.base_stats[name]
        except KeyError:
            if default is None:
                raise UnknownNameError("stat", name, self.base_stats) from None
            value = default
        if name == "accuracy":
            value += self._natural_accuracy()
        if self._equipment:
            for item in self._equipment.values():
                if name in item.kind.stats or name in item.kind.each_upgrade:
                    value += item.bonus(name)
        index = self.index
        if name in index.changed_stats or index.may_change_any_stat:
            for effect in index.class_modifiers:
                value += effect.modifier(name)
            # A modifier that reads the stat that it changes sees the stat without modifiers.
            if name in index.stat_steps and name not in self.stats_being_read:
                for owner, operation, amount in index.stat_steps[name]:
                    try:
                        if (number := amount(owner, None)) is not None:
                            value = operation(value, number)
                    except FormulaError as error:
                        self.keep_fault(error)
        least = _FLOORS.get(name, 0)
        if value <= least:
            return least
        return value if type(value) is int and value <= MAX_VALUE else whole(value)

    def keep_fault(self, error: FormulaError) -> None:
        """Keep a fault that was met with no context at hand. `Context.report_kept` reports it."""
        if all(place != error.place for place, _ in self.unreported):
            self.unreported = ((error.place, error.problem), *self.unreported)

    def base_stat(self, name: str) -> int:
        """A stat without equipment or effects."""
        if name not in self.base_stats:
            raise UnknownNameError("stat", name, self.base_stats)
        return self.base_stats[name]

    def set_base_stat(self, name: str, value: int) -> None:
        """Change a stat's base. HP and mana fall with their maximums, but don't rise with them."""
        self.base_stat(name)
        if isinstance(value, bool) or not isinstance(value, int):
            raise TypeError(f"{name} must be a whole number, not {value!r}")
        self.base_stats[name] = value
        self.keep_in_range()

    def _natural_accuracy(self) -> int:
        accuracy = bundled.BASE_ACCURACY + bundled.ACCURACY_PER_AGILITY * self.stat("agility")
        return accuracy - bundled.WOUNDED_PENALTY if self.is_heavily_wounded else accuracy

    @property
    def accuracy(self) -> int:
        return self.stat("accuracy")

    @property
    def equipment(self) -> dict[str, Item]:
        """What it wears, by slot. To change it, assign a new dict."""
        return self._equipment

    @equipment.setter
    def equipment(self, items: dict[str, Item]) -> None:
        for item in self._equipment.values():
            item.owner = None
        for item in items.values():
            item.owner = self
        self._equipment = items
        self.refresh_gear()

    @property
    def items(self) -> list[Item]:
        """What it wears, and then what it carries."""
        return [item for item in (*self._equipment.values(), *self.inventory) if item.count]

    def refresh_gear(self) -> None:
        """Call this when an item, or an effect on one, has come or gone."""
        self.recharging = [item for item in self.items if item.kind.recharge]
        self.set_effects(self._effects)

    @property
    def max_hp(self) -> int:
        return self._max_hp or self.stat("max_hp")

    def _store_max_hp(self) -> None:
        """Cache the maximum HP, unless a modifier or a subclass can change it at any moment."""
        kind = type(self)
        is_overridden = kind.max_hp is not Creature.max_hp or kind.stat is not Creature.stat
        is_computed = is_overridden or self.index.may_change("max_hp")
        self._max_hp = None if is_computed else self.stat("max_hp")

    @property
    def hp(self) -> int:
        return self._hp

    @hp.setter
    def hp(self, value: int) -> None:
        """Set HP directly, with no trigger and no message. `hurt` and `heal` follow the rules."""
        self.store_hp(value)
        self.is_alive = self._hp > 0

    def store_hp(self, value: int) -> None:
        """Set HP, within its range. The caller decides whether 0 means death."""
        self._store_max_hp()
        self._hp = max(0, min(whole(value), self.max_hp))

    def lose_hp(self, amount: int) -> tuple[int, bool]:
        """Lower HP, not below 0. Returns the loss, and whether it is now heavily wounded.

        The caller decides whether 0 means death.
        """
        hp, max_hp = self._hp, self._max_hp or self.max_hp
        left = hp - amount if amount < hp else 0
        self._hp = left if left < max_hp else max_hp
        return hp - left, self._hp * bundled.WOUNDED_HP_FACTOR < (self._max_hp or self.max_hp)

    def gain_hp(self, amount: int) -> int:
        """Raise HP, to the maximum at most, and return the gain."""
        room = (self._max_hp or self.max_hp) - self._hp
        gained = amount if amount < room else room
        if gained <= 0:
            return 0
        self._hp += gained
        return gained

    @property
    def is_heavily_wounded(self) -> bool:
        return self._hp * bundled.WOUNDED_HP_FACTOR < (self._max_hp or self.max_hp)

    @property
    def max_mana(self) -> int:
        return self.stat("max_mana")

    @property
    def mana(self) -> int:
        return self._mana

    @mana.setter
    def mana(self, value: int) -> None:
        self._mana = max(0, min(whole(value), self.max_mana))

    def keep_in_range(self) -> None:
        """Call this after changing a base stat. It also runs when the list of effects changes."""
        self._store_max_hp()
        self.cap_hp_and_mana()

    def cap_hp_and_mana(self) -> None:
        """Lower HP and mana to their maximums, which a modifier may have lowered."""
        if self._hp > (max_hp := self._max_hp or self.max_hp):
            self._hp = max_hp
        if self._mana and self._mana > (max_mana := self.max_mana):
            self._mana = max_mana

    @property
    def effects(self) -> list[Effect]:
        """In order of arrival, and then those of its items."""
        return list(self._effects)

    @property
    def active_effects(self) -> list[Effect]:
        """Its effects, without the doses that a stronger aura suppresses."""
        if not (suppressed := self.index.suppressed):
            return self.effects
        return [effect for effect in self._effects if effect not in suppressed]

    def set_effects(self, effects: Iterable[Effect]) -> None:
        """Replace its own effects directly, with no trigger. `apply_effect` follows the rules.

        The effects of its active items always come after them.
        """
        self._effects = (*[one for one in effects if one.item is None], *self._gear_effects())
        self.index = EffectIndex(self._effects)
        # A mod's stat stays known, so that it can be read after the effect has gone.
        for effect in self._effects:
            for name, default in effect.definition.rulebook.stats.items():
                self.base_stats.setdefault(name, default)
        self.keep_in_range()

    def _gear_effects(self) -> list[Effect]:
        carried = [item for item in self.inventory if item.kind.works_carried]
        effects = [one for item in (*self._equipment.values(), *carried) for one in item.effects]
        for effect in effects:
            effect.bearer = self
        return list(dict.fromkeys(effects)) if self.is_alive else []

    def find_effect(self, id: str) -> Effect | None:
        """The oldest copy that isn't suppressed."""
        return next((effect for effect in self.active_effects if effect.id == id), None)

    def has_effect(self, id: str) -> bool:
        return self.find_effect(id) is not None

    def effects_tagged(self, tag: str) -> list[Effect]:
        effects = self.active_effects if self.index.suppressed else self._effects
        return [effect for effect in effects if _covers(tag, effect.tags)]

    def has_tag(self, tag: str) -> bool:
        """Whether it, one of its effects or something that it wears has the tag."""
        return (
            tag in self.tags
            or bool(self.effects_tagged(tag))
            or any(tag in item.kind.tags for item in self.equipment.values())
        )

    def has_flag(self, flag: str, other: Creature | None = None) -> bool:
        if flag in self.index.flagged:
            for effect in self.index.flagged[flag]:
                if effect.allows(effect.definition.flags[flag], other):
                    return True
        elif flag not in FLAGS:
            raise UnknownNameError("flag", flag, FLAGS)
        return False

    def is_immune(self, tags: Set[str]) -> bool:
        for effect in self.index.protections:
            if effect.definition.immune.matches(tags):
                return True
        return self.immune.matches(tags)

    def resistance(self, tags: Set[str]) -> float:
        """The percentage that is taken off damage with these tags. A weakness is negative."""
        found: list[float] = [share for tag, share in self.resist.items() if _covers(tag, tags)]
        for effect in self.index.protections:
            shares = effect.definition.resist.items()
            found += [effect.read(share) for tag, share in shares if _covers(tag, tags)]
        return min(total(found), 100)

    @property
    def side(self) -> str:
        """The side that it fights for. The newest effect that sets a side overrides its own."""
        for effect in self.index.side_changers:
            side = effect.definition.side
            if side and side != "source":
                return side
            if effect.source is not None:
                return effect.source.base_side
        return self.base_side

    def is_ally_of(self, other: Creature) -> bool:
        mine, theirs = self.side, other.side
        return other is self or NEUTRAL in (mine, theirs) or NOBODY != mine == theirs

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}: {self._hp}/{self.max_hp} HP>"

    def __getstate__(self) -> Any:
        """Its attributes and its slots, without the index, which holds compiled formulas."""
        state: Any = super().__getstate__()
        attributes, slots = state
        return attributes, {name: value for name, value in slots.items() if name != "index"}

    def __setstate__(self, state: Any) -> None:
        attributes, slots = state
        vars(self).update(attributes or {})
        for name, value in slots.items():
            setattr(self, name, value)
        self.index = EffectIndex(self._effects)


class Environment(Creature):
    """The bearer of a level's effects, or of the run's. It has no place, and can't be harmed."""

    def __init__(self, id: str, name: Name, side: str = NOBODY) -> None:
        super().__init__(name, 1, {}, side=side, id=id)

    def store_hp(self, value: int) -> None:
        super().store_hp(1)

    def lose_hp(self, amount: int) -> tuple[int, bool]:
        return 0, False


def _covers(tag: str, tags: Set[str]) -> bool:
    return tag in tags or tag == ANY
