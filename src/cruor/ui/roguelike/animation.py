"""Animates the steps and projectiles that the hero saw. It never changes the run."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.hero_view import SeenFlight, SeenMoves, SeenStep
from cruor.rules.creature import Creature
from cruor.rules.definitions import Colour
from cruor.rules.projectiles.flight import Gait
from cruor.rules.projectiles.geometry import COMPASS
from cruor.rules.world import Cell
from cruor.ui.roguelike.map import MapWindow, look_of

_POSE_SECONDS = _HOP_SECONDS = 0.06
#: A glyph can't turn, so one of these is drawn beside it to show which way it faces.
_POINTERS = "^/>\\v/<\\"
#: A projectile is drawn lighter as it rises and darker as it dips: the greatest change of shade,
#: and the altitude at which that is reached.
_MOST_SHADE, _HIGHEST = 0.6, 200


@dataclass(frozen=True, slots=True)
class Frame:
    """One picture of an animation: where the creatures stand, and glyphs drawn over the map."""

    seconds: float
    positions: Mapping[Creature, Cell]
    marks: Mapping[Cell, tuple[str, Colour]] = field(default_factory=dict)

    def draw(self, window: MapWindow) -> None:
        for cell, (glyph, colour) in self.marks.items():
            window.put(cell, glyph, colour)


class Animation:
    """A queue of frames waiting to be shown."""

    def __init__(self) -> None:
        self._frames: deque[Frame] = deque()
        self._gaits: dict[Creature, Gait] = {}
        self._played: SeenMoves | None = None

    @property
    def frame(self) -> Frame | None:
        return self._frames[0] if self._frames else None

    def advance(self) -> None:
        self._frames.popleft()

    def skip(self) -> None:
        self._frames.clear()

    def play(self, dungeon: Dungeon) -> None:
        """Queues frames for what was seen during the last command, unless that is already done."""
        seen_moves = dungeon.ctx.view.seen_moves
        if seen_moves is self._played:
            return
        self._played = seen_moves
        for seen in seen_moves:
            self._frames.extend(self._frames_of(seen, dungeon))
        busy = set(map(_actor_of, seen_moves))
        for creature, gait in self._gaits.items():
            (gait.settle if creature in busy else gait.stand)()

    def _frames_of(self, seen: SeenStep | SeenFlight, dungeon: Dungeon) -> Iterator[Frame]:
        actor = _actor_of(seen)
        gait = self._gaits.setdefault(actor, Gait())
        if isinstance(seen, SeenStep):
            if gait.step(seen.step):
                yield from _hop(actor, dungeon.ctx.view.positions())
            return
        if gait.shoot(seen.flight):
            yield from _hop(actor, seen.positions)
        yield from _flight(seen, dungeon)


def _actor_of(seen: SeenStep | SeenFlight) -> Creature:
    return seen.creature if isinstance(seen, SeenStep) else seen.flight.launch.shooter


def _hop(creature: Creature, positions: dict[Creature, Cell]) -> Iterator[Frame]:
    if creature in positions:
        x, y = positions[creature]
        yield Frame(_HOP_SECONDS, positions | {creature: (x, y - 1)})


def _flight(seen: SeenFlight, dungeon: Dungeon) -> Iterator[Frame]:
    flight, positions = seen.flight, seen.positions
    shooter, hero = flight.launch.shooter, dungeon.hero
    if flight.pose is not None and positions.get(shooter) == flight.origin:
        (x, y), (dx, dy) = flight.origin, COMPASS[flight.pose]
        if (x + dx, y + dy) not in positions.values():
            pointer = _POINTERS[flight.pose], look_of(dungeon, shooter)[1]
            yield Frame(_POSE_SECONDS, positions, {(x + dx, y + dy): pointer})
    glyph, colour, item = flight.glyph, flight.projectile.colour, flight.launch.item
    appearances = dungeon.ctx.view.appearances
    if item is not None and not appearances.is_known(item.kind):
        _, glyph, colour, _ = appearances.of_kind(item.kind)
    spans = zip(flight.cells, [0, *flight.times], flight.times, strict=False)
    for gone, (cell, start, end) in enumerate(spans, start=1):
        if cell in seen.in_view and end > start:
            look = glyph, _shaded(colour, flight.altitude_after(gone))
            # Never draw a projectile over the hero.
            yield Frame(
                (end - start) / 1000, positions, {} if cell == positions[hero] else {cell: look}
            )


def _shaded(colour: Colour, altitude: int) -> Colour:
    share, towards = _MOST_SHADE * min(abs(altitude) / _HIGHEST, 1), 255 * (altitude > 0)
    red, green, blue = (round(part + (towards - part) * share) for part in colour)
    return red, green, blue
