"""An index of the creatures whose effects involve others: auras, their copies, and watches.

With it an event or a step looks only at the creatures that could be concerned, however many
others are on the map. It holds nothing that a save needs: `Context.admit` builds it again.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeAlias

from cruor.rules.world import World

if TYPE_CHECKING:
    from cruor.rules.creature import Creature
    from cruor.rules.effect import Effect

#: What creatures are indexed by: AURA, a trigger that they watch in an area, or the source of
#: their effect, if that is an aura's copy or watches its source.
Key: TypeAlias = "str | Creature"
AURA = "aura"
#: Goes before the key of an area that is the whole level.
_EVERYWHERE = "everywhere: "


class AreaEffects:
    def __init__(self) -> None:
        #: Everyone who has such an effect, with the keys that it is indexed by.
        self.creatures: dict[Creature, set[Key]] = {}
        #: The inner dicts are ordered sets.
        self._by_key: dict[Key, dict[Creature, None]] = {}
        #: For AURA and each trigger, the greatest radius that has been indexed.
        self._radius: dict[str, float] = {}

    def update(self, creature: Creature) -> None:
        """Index a creature by the effects that it has now."""
        old, new = self.creatures.get(creature, set()), set(self._keys_of(creature))
        for key in old - new:
            del self._by_key[key][creature]
            if not self._by_key[key]:
                del self._by_key[key]
        for key in new - old:
            self._by_key.setdefault(key, {})[creature] = None
        if creature.index.area_effects:
            self.creatures[creature] = new
        else:
            self.creatures.pop(creature, None)

    def _keys_of(self, creature: Creature) -> Iterator[Key]:
        for effect in creature.index.area_effects:
            definition = effect.definition
            follows_source = effect.from_aura
            areas = [(AURA, aura.area) for aura in definition.auras if not effect.from_aura]
            for watch in definition.watches:
                if watch.area is None:
                    follows_source = True
                else:
                    areas += [(trigger, watch.area) for trigger in watch.actions]
            for key, area in areas:
                if area.radius is None:
                    yield _EVERYWHERE + key
                else:
                    self._radius[key] = max(self._radius.get(key, 0), area.farthest)
                    yield key
            if follows_source and effect.source is not None:
                yield effect.source

    def near(self, key: str, creature: Creature, world: World) -> list[Creature]:
        """The creatures under this key whose areas may reach the creature, in no order."""
        found = list(self._by_key.get(_EVERYWHERE + key, ()))
        if key in self._by_key and (cell := world.position(creature)) is not None:
            found += world.those_within(self._by_key[key], cell, int(self._radius[key]))
        return found

    def followers(self, source: Creature) -> list[Creature]:
        """Those who have a copy from its aura, or who watch it as their source, in no order."""
        return list(self._by_key.get(source, ()))

    def clear(self) -> None:
        self.creatures.clear()
        self._by_key.clear()
        self._radius.clear()

    def __iter__(self) -> Iterator[Effect]:
        return iter(
            [effect for creature in self.creatures for effect in creature.index.area_effects]
        )

    def __bool__(self) -> bool:
        return bool(self.creatures)


def in_order(creatures: Iterable[Creature], world: World) -> list[Creature]:
    """The creatures without duplicates, in an order that is the same after a save."""
    return sorted(
        dict.fromkeys(creatures), key=lambda one: (str(one.id), world.position(one) or ())
    )
