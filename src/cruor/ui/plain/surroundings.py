"""What the hero knows of her level, as things with names: creatures, places, terrain and exits."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.places import Place, known_places
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Terrain
from cruor.rules.world import DIRECTIONS, Cell, cells_within, distance
from cruor.runs.session import Session
from cruor.ui.roguelike.bearings import COMPASS, bearing
from cruor.ui.roguelike.explore import Plan, edge_of_the_known, travel, travel_to
from cruor.ui.roguelike.knowledge import name_of

_DOORS: dict[int, str] = {Tile.DOOR: "plain.door", Tile.OPEN_DOOR: "plain.open_door"}


@dataclass(frozen=True, slots=True)
class Thing:
    name: str
    cell: Cell
    #: Returns the plan that goes to it.
    approach: Callable[[], Plan]
    subject: Monster | Place | Terrain | None = None


class Surroundings:
    """Each list has the nearest first, unless it says otherwise."""

    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session
        #: The numbers of the letters that tell creatures of one name apart, while in sight.
        self._numbers: dict[Monster, int] = {}

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    @property
    def here(self) -> Cell:
        return self._dungeon.cell_of(self._dungeon.hero)

    def bearing(self, cell: Cell) -> str:
        return bearing(self.here, cell, self._session.text)

    def located(self, things: Iterable[Thing]) -> str:
        """Returns "dagger, 2 east; door, 3 north"."""
        return "; ".join(f"{one.name}, {self.bearing(one.cell)}" for one in things)

    def everything(self) -> list[Thing]:
        lists = self.creatures, self.sensed, self.places, self.terrain, self.exits, self.unexplored
        return [thing for things in lists for thing in things()]

    def name(self, monster: Monster) -> str:
        """Returns "rat B". A number would be taken for an option's, or for a distance."""
        name, letters = self._bare_name(monster), self._session.text("plain.letters").split()
        if monster not in self._numbers or not letters:
            return name
        rounds, at = divmod(self._numbers[monster] - 1, len(letters))
        return f"{name} {letters[at] * (rounds + 1)}"

    def _bare_name(self, monster: Monster) -> str:
        return self._session.text.show(name_of(self._dungeon, monster))

    def assign_letters(self) -> None:
        """Gives letters to the creatures in sight that share a name. Each keeps its own."""
        seen = self._dungeon.in_sight()
        self._numbers = {one: n for one, n in self._numbers.items() if one in seen}
        alike: dict[str, list[Monster]] = {}
        for monster in seen:
            alike.setdefault(self._bare_name(monster), []).append(monster)
        for monsters in alike.values():
            taken: set[int] = set()
            for one in sorted(monsters, key=lambda one: one not in self._numbers):
                # A change of name can bring together two that have the same number.
                if len(monsters) > 1 and (one not in self._numbers or self._numbers[one] in taken):
                    held = taken | {self._numbers.get(other, 0) for other in monsters}
                    self._numbers[one] = next(n for n in count(1) if n not in held)
                taken.add(self._numbers.get(one, 0))

    def creatures(self) -> list[Thing]:
        self.assign_letters()
        return [self._creature(one, self.name(one)) for one in self._dungeon.in_sight()]

    def sensed(self) -> list[Thing]:
        dungeon = self._dungeon
        sensed = sorted(dungeon.ctx.view.sensed(), key=dungeon.distance_to)
        return [self._creature(one, self._bare_name(one)) for one in sensed]

    def _creature(self, monster: Monster, name: str) -> Thing:
        cell = self._dungeon.cell_of(monster)
        return Thing(name, cell, partial(travel, self._dungeon, cell, is_taken=True), monster)

    def places(self) -> list[Thing]:
        """They are in the order of their kinds. A creature in sight isn't listed again."""
        dungeon, text = self._dungeon, self._session.text
        taken = {(dungeon.cell_of(one), name_of(dungeon, one)) for one in dungeon.in_sight()}
        return [
            Thing(text.render(one.label), one.cell, partial(travel_to, dungeon, one), one)
            for one in known_places(dungeon)
            if (one.cell, one.name) not in taken
        ]

    def terrain(self) -> list[Thing]:
        """Returns the nearest cell of each kind of terrain in view, unless it is also a place."""
        level, text, nearest = self._dungeon.level, self._session.text, {}
        for cell in reversed(self._by_distance(filter(level.visible.item, level.terrain))):
            nearest.update({terrain: cell for terrain, _ in level.known_ground(cell)})
        places = {one.name for one in known_places(self._dungeon)}
        things = [
            self._spot(text.show(one.name), cell, one)
            for one, cell in nearest.items()
            if one.name not in places
        ]
        return sorted(things, key=lambda one: distance(self.here, one.cell))

    def exits(self) -> list[Thing]:
        """Returns the doors in view, and the mouths of corridors."""
        level, text, things = self._dungeon.level, self._session.text, []
        for cell in self._by_distance(set(cells_of(level.visible)) - {self.here}):
            tile = level.tile(cell)
            if tile in _DOORS:
                things.append(self._spot(text(_DOORS[tile]), cell))
            elif tile == Tile.FLOOR and self._is_mouth(cell):
                things.append(self._spot(text("plain.corridor"), cell))
        return things

    def _is_mouth(self, cell: Cell) -> bool:
        """Whether a cell between two walls opens on to a wider space."""
        x, y = cell
        return any(
            self._is_wall((x + dy, y + dx))
            and self._is_wall((x - dy, y - dx))
            and self._is_wide((x + dx, y + dy))
            for dx, dy in DIRECTIONS[:4]
        )

    def _is_wide(self, cell: Cell) -> bool:
        x, y = cell
        return any(
            all(map(self._is_open, (cell, (x + dx, y), (x, y + dy), (x + dx, y + dy))))
            for dx, dy in DIRECTIONS[4:]
        )

    def is_known(self, cell: Cell) -> bool:
        return self._dungeon.level.is_on_map(cell) and self._dungeon.level.seen.item(cell)

    def _is_wall(self, cell: Cell) -> bool:
        return self.is_known(cell) and self._dungeon.level.known_spot(cell).tile == Tile.WALL

    def _is_open(self, cell: Cell) -> bool:
        if not self.is_known(cell) or self._is_wall(cell):
            return False
        return not any(one.blocks_movement for one, _ in self._dungeon.level.known_ground(cell))

    def unexplored(self) -> list[Thing]:
        """Returns the nearest cell of each stretch where the known map ends.

        It says if blood lies there, so that a trail can be followed.
        """
        text, edge = self._session.text, set(cells_of(edge_of_the_known(self._dungeon)))
        blood, things = set(cells_of(self._dungeon.level.known_blood())), []
        for cell, stretch in self._stretches(edge - {self.here}):
            has_blood = any(blood.intersection(cells_within(one, 1)) for one in stretch)
            name = text("plain.unexplored_blood" if has_blood else "plain.unexplored")
            things.append(self._spot(name, cell))
        return things

    def _stretches(self, cells: set[Cell]) -> Iterator[tuple[Cell, list[Cell]]]:
        """Yields each group of cells that touch, with its nearest cell. It empties the set."""
        for nearest in self._by_distance(cells):
            if nearest in cells:
                cells.remove(nearest)
                stretch = [nearest]
                for cell in stretch:
                    near = cells.intersection(cells_within(cell, 1))
                    cells -= near
                    stretch += near
                yield nearest, stretch

    def free_steps(self) -> dict[Cell, int]:
        """Returns how many cells she knows to be open and safe each way, clockwise from north."""
        x, y = self.here

        def is_free(cell: Cell) -> bool:
            return self._is_open(cell) and hazard_at(self._dungeon, cell) is None

        return {
            (dx, dy): next(n for n in count(1) if not is_free((x + n * dx, y + n * dy))) - 1
            for dx, dy in COMPASS.values()
        }

    def _spot(self, name: str, cell: Cell, terrain: Terrain | None = None) -> Thing:
        is_taken = terrain is not None and terrain.blocks_movement
        return Thing(name, cell, partial(travel, self._dungeon, cell, is_taken=is_taken), terrain)

    def _by_distance(self, cells: Iterable[Cell]) -> list[Cell]:
        """Of two that are as many steps away, the one in a straighter line comes first."""
        x, y = here = self.here
        return sorted(
            cells, key=lambda at: (distance(here, at), abs(at[0] - x) + abs(at[1] - y), at)
        )
