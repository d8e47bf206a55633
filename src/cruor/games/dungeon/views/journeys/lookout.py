"""What the player should know of before another turn passes."""

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.hazards import hazard_at
from cruor.games.dungeon.views.journeys.ways import reason
from cruor.rules.ground import Terrain
from cruor.rules.places import cells_within
from cruor.rules.words import Message

#: Fire, gas or an enemy is upon her once it has come so near.
_REACH = 2


class Lookout:
    """Compares the hero's lot with what it was when this was made."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        ledger = dungeon.ctx.ledger
        # A loss that has yet to be entered there is no news.
        self._lost = ledger.losses.total() + max(ledger.hp - dungeon.hero.hp, 0)
        self._ills = {effect.id for effect in dungeon.hero.effects_tagged("harmful")}
        self._hazards = _passing_hazards(dungeon)
        self._foes = dungeon.foes()

    def is_surprised(self) -> bool:
        """Whether a fight has begun."""
        return not self._foes and bool(self._dungeon.foes())

    def is_pressed(self) -> bool:
        """Whether she has come to harm, or an enemy is new or about to reach her."""
        dungeon = self._dungeon
        enemies = (one for one in dungeon.in_sight() if not dungeon.hero.is_ally_of(one))
        return (
            self.harm() is not None
            or any(foe not in self._foes for foe in dungeon.foes())
            or any(dungeon.distance_to(enemy) <= _REACH for enemy in enemies)
        )

    def harm(self) -> Message | None:
        dungeon, hero = self._dungeon, self._dungeon.hero
        # By the ledger, since healing in the same turn may hide a loss.
        if (lost := dungeon.ctx.ledger.losses.total() - self._lost) > 0:
            return reason("hurt", dungeon, n=lost)
        # What safe ground does to her, as oil or ice does, is the known price of the way.
        ground = [terrain for terrain, _ in dungeon.level.ground(dungeon.cell_of(hero))]
        is_foreseen = any(one.on_enter for one in ground) and not any(one.hazard for one in ground)
        for effect in hero.effects_tagged("harmful"):
            is_news = effect.id not in self._ills and not effect.definition.hidden
            if is_news and not (is_foreseen and effect.source in (None, hero)):
                return reason("afflicted", dungeon, effect=effect.definition.name)
        for terrain in _passing_hazards(dungeon):
            if terrain not in self._hazards:
                return reason("hazard_near", dungeon, terrain=terrain.name)
        return None if dungeon.hero_can_act else reason("helpless", dungeon)


def _passing_hazards(dungeon: Dungeon) -> list[Terrain]:
    if all(terrain.lasts for terrain in dungeon.level.cells_with):
        return []
    near = (
        hazard_at(dungeon, cell) for cell in cells_within(dungeon.cell_of(dungeon.hero), _REACH)
    )
    return [terrain for terrain in near if terrain is not None and not terrain.lasts]
