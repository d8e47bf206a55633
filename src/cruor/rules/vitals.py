"""The numbers of a creature: its stats, its HP and its mana."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cruor.rules import bundled
from cruor.rules.effects.index import EffectIndex
from cruor.rules.errors import FormulaError, UnknownNameError
from cruor.rules.limits import MAX_VALUE, whole
from cruor.rules.stats import Nesting, modified

if TYPE_CHECKING:
    from cruor.rules.items import Item

#: A plain dict is read sooner than the frozen view of one.
_FLOORS = dict(bundled.STAT_FLOORS)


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
