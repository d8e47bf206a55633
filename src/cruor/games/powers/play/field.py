"""The state of a run: its context, the terrain, the fighters, the shots and the drops."""

from dataclasses import dataclass
from enum import StrEnum, auto

from cruor.content.content import Content
from cruor.content.sections.section import RULES
from cruor.games.powers.play.fighters import HOLE, SHOT, TOUCH, Enemy, Fighter, Player
from cruor.games.powers.play.geometry import STEPS_A_SECOND, VIEW_COLUMNS, VIEW_ROWS
from cruor.games.powers.play.ground import Layer, Tile
from cruor.games.powers.schema import (
    ENEMIES,
    KIND_IDS,
    POWERS,
    SIZES,
    WAVES,
    WEAPONS,
    DropKind,
    Wave,
    Weapon,
)
from cruor.rules.creature import Creature
from cruor.rules.events import Damage, Death
from cruor.rules.projectiles.bodies import Body, Point
from cruor.rules.projectiles.geometry import Line
from cruor.rules.world import Cell, World
from cruor.runs.realtime import SteppedContext


class CueKind(StrEnum):
    """The kinds of visual cue. `HIT`, `HALVED` and `GREW` have a fighter's id as their number."""

    HIT = auto()
    HALVED = auto()
    GREW = auto()
    #: Its number is what the player was divided by.
    DIVIDED = auto()
    #: Its number is the score.
    KILLED = auto()
    FELL = auto()
    SPARK = auto()
    PICKED = auto()


class PowersContext(SteppedContext):
    """Turns damage into cues, and records the player's death. An effect's turn is one second."""

    def __init__(self, player: Player, seed: int) -> None:
        super().__init__(player, STEPS_A_SECOND, seed=seed)
        #: How the player died: the cause, the kind of enemy, and that enemy's value.
        self.cause: str | None = None
        self.killer: str | None = None
        self.killer_value = 0
        self.listen(Damage, self._on_harm)
        self.listen(Death, self._on_harm)

    def add_cue(self, kind: CueKind, fighter: Fighter) -> None:
        assert isinstance(fighter.id, int)
        self.cue(kind, fighter.cell, fighter.id)

    def _on_harm(self, event: Damage | Death) -> None:
        target = event.target
        if isinstance(event, Damage) and isinstance(target, Fighter):
            halvings = target.exponent_at(target.hp + int(event.amount)) - target.exponent
            self.add_cue(CueKind.HALVED if halvings else CueKind.HIT, target)
            if halvings and target is self.player:
                self.cue(CueKind.DIVIDED, target.cell, 2**halvings)
        elif isinstance(event, Death) and target is self.player:
            ways = [tag for tag in (SHOT, TOUCH, HOLE) if tag in event.tags]
            named = event.cause.key.rpartition(".")[2] if event.cause else None
            self.cause = ways[0] if ways else named
            if isinstance(event.actor, Enemy):
                self.killer, self.killer_value = event.actor.kind.id, event.actor.value


@dataclass(slots=True)
class Shot:
    body: Body
    shooter: Fighter
    damage: int
    #: How many targets it can pass through.
    pierce: int
    #: The ids of the fighters that it has hit.
    struck: list[object]


@dataclass(slots=True)
class Drop:
    kind: DropKind
    cell: Cell
    #: The step at which it disappears.
    until: int


def waves_of(content: Content) -> list[Wave]:
    """Returns the waves in order of time."""
    return sorted(content.table(WAVES).values(), key=lambda wave: wave.at)


class Field(World):
    NUMBERS = ("score", "kills", "last_id", "next_arrival", "next_change")

    def __init__(
        self, content: Content, player: Player, layer: Layer, coming: Layer, seed: int = 0
    ) -> None:
        self.content, self.rules = content, content.table(POWERS)[RULES]
        self.waves = waves_of(content)
        self.player = player
        self.ctx = PowersContext(player, seed)
        self.ctx.world = self
        #: The current terrain, and the terrain after the next change.
        self.layer, self.coming = layer, coming
        self.enemies: list[Enemy] = []
        self.shots: list[Shot] = []
        self.drops: list[Drop] = []
        self.score = self.kills = self.last_id = 0
        #: The steps at which the next enemy arrives, and at which the terrain next changes.
        self.next_arrival = self.next_change = 0
        self._bodies: dict[Cell, Enemy] = {}

    @property
    def fighters(self) -> list[Fighter]:
        return [self.player, *self.enemies]

    def weapon_of(self, fighter: Fighter) -> Weapon:
        id = fighter.size.weapon if isinstance(fighter, Enemy) else self.player.weapon
        return self.content.table(WEAPONS)[id]

    def make_enemy(self, id: int, exponent: int) -> Enemy:
        digits = str(2**exponent)
        kind = self.content.table(ENEMIES)[KIND_IDS[int(digits[-1])]]
        sizes = sorted(self.content.table(SIZES).values(), key=lambda size: size.digits)
        size = next((one for one in reversed(sizes) if one.digits <= len(digits)), sizes[0])
        return Enemy(id, exponent, kind, size, self.content.stats)

    def is_in_sight(self, cell: Cell, margin: int = 0) -> bool:
        """Returns whether the smallest screen shows the cell and `margin` columns on each side."""
        x, y = self.player.cell
        return abs(cell[0] - x) + margin <= VIEW_COLUMNS and abs(cell[1] - y) <= VIEW_ROWS

    def shows(self, enemy: Enemy) -> bool:
        return self.is_in_sight(enemy.cell, len(enemy.columns()) // 2)

    def index_bodies(self) -> None:
        """Rebuilds the index of enemies by cell. Doing so each step makes a loaded run match."""
        self._bodies = {(x, one.cell[1]): one for one in self.enemies for x in one.columns()}

    def enemy_on(self, x: int, y: int) -> Enemy | None:
        enemy = self._bodies.get((x, y))
        # Entries are not removed when an enemy moves, shrinks or dies, so check this one.
        if enemy and enemy.is_alive and enemy.cell[1] == y and x in enemy.columns():
            return enemy
        return None

    def put(self, fighter: Fighter, place: Point) -> None:
        before = fighter.cell
        fighter.set_place(place)
        if isinstance(fighter, Enemy) and fighter.cell != before:
            self.note_body(fighter)

    def note_body(self, enemy: Enemy) -> None:
        for x in enemy.columns():
            self._bodies[x, enemy.cell[1]] = enemy

    def fits(self, fighter: Fighter, cell: Cell) -> bool:
        """Returns whether the fighter can stand with its middle on the cell.

        Enemies keep a column apart, or a 2 beside a 4 would read as 24.
        """
        columns, y = fighter.columns(cell[0]), cell[1]
        if Tile.WALL in [self.layer.tile(x, y) for x in columns]:
            return False
        if self.layer.tile(*cell) == Tile.HOLE and self._avoids_holes(fighter):
            return False
        if fighter is self.player:
            return True
        for x in range(columns.start - 1, columns.stop + 1):
            if self._bodies.get((x, y), fighter) is not fighter and self.enemy_on(x, y):
                return False
        return True

    def _avoids_holes(self, fighter: Fighter) -> bool:
        """Returns whether it avoids holes. Enemies do while out of view, or few would arrive."""
        is_wary = fighter.is_immune({HOLE}) or not self.is_in_sight(fighter.cell)
        return is_wary and not fighter.has_flag("flying")

    # The `World` interface, for mods' actions. A fighter occupies only its middle cell.

    def position(self, creature: Creature) -> Cell | None:
        return creature.cell if isinstance(creature, Fighter) else None

    def occupant(self, cell: Cell) -> Creature | None:
        found = self.player if cell == self.player.cell else self.enemy_on(*cell)
        return found if found is not None and found.cell == cell else None

    def is_open(self, cell: Cell) -> bool:
        return self.layer.tile(*cell) != Tile.WALL

    def is_in_view(self, origin: Cell, cell: Cell) -> bool:
        return all(map(self.is_open, Line(origin, cell).cells()))

    def place(self, creature: Creature, cell: Cell) -> None:
        if isinstance(creature, Fighter) and self.fits(creature, cell):
            self.put(creature, cell)
