"""A creature: its stats, HP and mana, its effects, and its side."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import TYPE_CHECKING

from cruor.rules import bundled
from cruor.rules.effect_index import EffectIndex
from cruor.rules.errors import FormulaError, UnknownNameError
from cruor.rules.limits import MAX_VALUE, total, whole
from cruor.rules.messages import Name
from cruor.rules.stats import Nesting, modified
from cruor.rules.tags import ANY, FLAGS, TagFilter

if TYPE_CHECKING:
    from cruor.rules.effect import Effect
    from cruor.rules.items import Item


#: A plain dict is read sooner than the frozen view of one.
_FLOORS = dict(bundled.STAT_FLOORS)

#: The side of a creature that has no allies.
NOBODY = "nobody"
#: The side of one that has no enemies.
NEUTRAL = "neutral"


class Vitals:
    """Half of `Creature`. Stats are worked out when asked for, so none is ever "given back"."""

    __slots__ = (
        "_hp", "_mana", "base_stats", "equipment", "index", "is_alive", "nested_readings",
        "stats_being_read", "unreported",
    )  # fmt: skip

    def __init__(self, max_hp: int, stats: Mapping[str, int], hp: int | None) -> None:
        self.base_stats = {**bundled.STAT_DEFAULTS, **stats, "max_hp": max_hp}
        self.equipment: dict[str, Item] = {}
        self.index = EffectIndex()
        #: Faults that its effects' formulas met while no context was at hand.
        self.unreported: dict[str, str] = {}
        self.nested_readings = Nesting()
        self.stats_being_read: list[str] = []

        self.is_alive = True
        self.hp = self.max_hp if hp is None else hp
        self._mana = self.max_mana

    @property
    def hp(self) -> int:
        return self._hp

    @hp.setter
    def hp(self, value: int) -> None:
        """Set HP outright, with no trigger and no message. `hurt` and `heal` follow the rules."""
        self.store_hp(value)
        self.is_alive = self._hp > 0

    def store_hp(self, value: int, max_hp: int | None = None) -> None:
        """Keep HP in range, and leave it to the caller whether 0 means death.

        A caller that has just read the maximum gives it, to save working it out again.
        """
        hp, most = whole(value), max_hp or self.max_hp
        self._hp = most if hp > most else hp if hp > 0 else 0

    @property
    def max_hp(self) -> int:
        return self.stat("max_hp")

    @property
    def mana(self) -> int:
        return self._mana

    @mana.setter
    def mana(self, value: int) -> None:
        self._mana = max(0, min(whole(value), self.max_mana))

    @property
    def max_mana(self) -> int:
        return self.stat("max_mana")

    def keep_in_range(self) -> None:
        """Lower HP and mana to maximums that may have fallen."""
        if self._hp > (max_hp := self.max_hp):
            self._hp = max_hp
        if self._mana:
            self._mana = min(self._mana, self.max_mana)

    @property
    def is_heavily_wounded(self) -> bool:
        return self._hp * bundled.WOUNDED_HP_FACTOR < self.max_hp

    @property
    def accuracy(self) -> int:
        return self.stat("accuracy")

    def stat(self, name: str, default: int | None = None) -> int:
        """Base + equipment, changed by every effect. `default` is the base of a mod's own stat."""
        try:
            value: float = self.base_stats[name]
        except KeyError:
            if default is None:
                raise UnknownNameError("stat", name, self.base_stats) from None
            value = default
        if name == "accuracy":
            value += self._natural_accuracy()
        if equipment := self.equipment:
            for slot in equipment:
                if name in equipment[slot].stats:
                    value += equipment[slot].stats[name]
        index = self.index
        if name in index.changed_stats or index.may_change_any_stat:
            if index.class_modifiers:
                for effect in index.class_modifiers:
                    value += effect.modifier(name)
            # A modifier that reads the stat that it changes sees it without modifiers.
            if name in index.modifiers and name not in self.stats_being_read:
                for effect, addend in index.addends.get(name, ()):
                    try:
                        value += addend(effect, None)
                    except FormulaError as error:
                        self.unreported[error.place] = error.problem
                if name in index.other_modifiers:
                    value = self._modified(name, value)
        least = _FLOORS.get(name, 0)
        if value <= least:
            return least
        return value if type(value) is int and value <= MAX_VALUE else whole(value)

    def _modified(self, stat: str, value: float) -> float:
        self.stats_being_read.append(stat)
        try:
            return modified(value, self.index.other_modifiers[stat])
        finally:
            self.stats_being_read.pop()

    def _natural_accuracy(self) -> int:
        accuracy = bundled.BASE_ACCURACY + bundled.ACCURACY_PER_AGILITY * self.stat("agility")
        return accuracy - bundled.WOUNDED_PENALTY if self.is_heavily_wounded else accuracy


class Creature(Vitals):
    """A hero or a monster: its numbers, its effects and its side."""

    # Slots keep a crowd small and quick. A game may still give a creature any other attribute.
    __slots__ = (
        "__dict__", "__weakref__", "_effects", "base_side", "cooldowns", "id", "immune",
        "is_airborne", "is_ticking", "name", "resist", "restraints", "stun_guard", "tags",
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
        #: What plain data calls it, as the source of an effect.
        self.id = id
        self.immune = TagFilter.of(immune)
        self.tags = frozenset([tags] if isinstance(tags, str) else tags)
        self.resist = dict(resist or {})
        self.base_side = side
        #: For each ability that isn't ready, the turns until it is.
        self.cooldowns: dict[str, int] = {}

        self._effects: tuple[Effect, ...] = ()
        self.stun_guard = False
        #: Its restricting effects as they were before this turn's tick; None between turns.
        self.restraints: list[Effect] | None = None
        self.is_airborne = False
        self.is_ticking = False
        super().__init__(max_hp, stats, hp)

    @property
    def effects(self) -> list[Effect]:
        """In order of arrival."""
        return list(self._effects)

    @property
    def active_effects(self) -> list[Effect]:
        """Its effects, without the doses that a stronger aura suppresses."""
        if not (suppressed := self.index.suppressed):
            return self.effects
        return [effect for effect in self._effects if effect not in suppressed]

    def set_effects(self, effects: Iterable[Effect]) -> None:
        """Replace the list outright. It is `apply_effect` that follows the rules."""
        self._effects = tuple(effects)
        self.index = EffectIndex(self._effects)
        # A mod's stat stays known, so that it can be read after the effect has gone.
        for effect in self._effects:
            for name, default in effect.definition.rulebook.stats.items():
                self.base_stats.setdefault(name, default)
        self.keep_in_range()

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
            or any(tag in item.tags for item in self.equipment.values())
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
        """Its own, unless an effect has changed it. The newest such effect decides."""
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


def _covers(tag: str, tags: Set[str]) -> bool:
    return tag in tags or tag == ANY
