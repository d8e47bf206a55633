"""Anything that has HP and can carry effects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import TYPE_CHECKING

from cruor.rules.effects.index import EffectIndex
from cruor.rules.errors import UnknownNameError
from cruor.rules.limits import total
from cruor.rules.tags import ANY, FLAGS, TagFilter
from cruor.rules.vitals import Vitals
from cruor.rules.words import Name

if TYPE_CHECKING:
    from cruor.rules.effects.effect import Effect

#: The side of a creature that has no allies.
NOBODY = "nobody"
#: The side of one that has no enemies.
NEUTRAL = "neutral"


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
        for effect in self.index.wards:
            if effect.definition.immune.matches(tags):
                return True
        return self.immune.matches(tags)

    def resistance(self, tags: Set[str]) -> float:
        """The percentage that is taken off damage with these tags. A weakness is negative."""
        found: list[float] = [share for tag, share in self.resist.items() if _covers(tag, tags)]
        for effect in self.index.wards:
            shares = effect.definition.resist.items()
            found += [effect.read(share) for tag, share in shares if _covers(tag, tags)]
        return min(total(found), 100)

    @property
    def side(self) -> str:
        """Its own, unless an effect has changed it. The newest such effect decides."""
        for effect in self.index.turncoats:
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
