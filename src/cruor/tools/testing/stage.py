"""The stage: the context and the small map on which one of a mod's tests runs."""

from collections.abc import Mapping

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.content.yaml.errors import Fault, Place
from cruor.roguelike.actors import HERO_SIDE, MONSTER_SIDE, Monster
from cruor.roguelike.context import MapContext
from cruor.roguelike.level import TILE_GLYPHS, Level
from cruor.roguelike.sections import MONSTERS
from cruor.rules.creature import Creature
from cruor.rules.items import equip
from cruor.rules.lifecycle import apply_effect
from cruor.rules.messages import Argument, Message
from cruor.rules.world import Cell

HERO = "hero"
_DEFAULT_HP = 20
#: With no map, the hero stands in the middle of this room, and the others in a row to her east.
_ROOM = ["#" * 21, *["#" + "." * 19 + "#"] * 19, "#" * 21]
_MIDDLE = 10, 10


class FailedTestError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults


class Stage(MapContext):
    def __init__(self, content: Content, test: Values) -> None:
        rows: list[str] = test.get("map", _ROOM)
        super().__init__(Level.from_rows(rows, test.get("depth", 1)), seed=test.get("seed", 0))
        self.content = content
        self.text = content.text(test.get("language", "en"))
        self.level.make_monster = self._spawn
        self.creatures: dict[str, Creature] = {}
        self.marks: dict[Creature, str] = {}
        self.legend: Mapping[str, str] = test.get("legend", {})
        #: What has been said since the last expectations.
        self.messages: list[Message] = []
        self.result: int | str | None = None
        self.expected_faults: set[str] = set()
        self.acted: dict[Creature, bool] = {}

        cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        for cell, mark in cells.items():
            if mark in self.legend:
                self.level.set_ground(cell, content.terrain[self.legend[mark]], 1)
        for name, body in test["creatures"].items():
            creature = self._make(name, body)
            self.marks[creature] = mark_of(name, body)
            marked = (cell for cell, mark in cells.items() if mark == self.marks[creature])
            self.level.place(creature, next(marked, None) or self._next_in_row())
        for name, body in test["creatures"].items():
            self._endow(self.creatures[name], body.get("effects", ()))
        self.messages.clear()

    def say(self, key: str, /, **args: Argument) -> None:
        self.messages.append(Message(key, args))

    def creature(self, name: str, place: Place) -> Creature:
        if name not in self.creatures:
            raise FailedTestError([Fault(place, f"no '{name}' has been spawned")])
        return self.creatures[name]

    def picture(self) -> list[str]:
        """The map with the living on it, and the terrain that the legend has a mark for."""
        level, marks = self.level, {terrain: mark for mark, terrain in self.legend.items()}

        def mark(cell: Cell) -> str:
            if occupant := level.occupant(cell):
                return self.marks[occupant]
            known = [marks[terrain.id] for terrain, _ in level.ground(cell) if terrain.id in marks]
            return (
                known[-1] if known else "," if level.blood[cell] else TILE_GLYPHS[level.tile(cell)]
            )

        return ["".join(mark((x, y)) for x in range(level.width)) for y in range(level.height)]

    def _next_in_row(self) -> Cell:
        return self.level.free_cell_near((_MIDDLE[0] + len(self.creatures) - 1, _MIDDLE[1]))

    def _make(self, name: str, body: Values) -> Creature:
        content, number = self.content, len(self.creatures)
        creature: Creature
        if "monster" in body:
            creature = Monster(number, content.table(MONSTERS)[body["monster"]], content)
        else:
            creature = Creature(name, _DEFAULT_HP, content.stats, id=number)
            creature.base_side = HERO_SIDE if name == HERO else MONSTER_SIDE
        for key, stat in (("hp", "max_hp"), ("mana", "max_mana")):
            if key in body:
                creature.base_stats[stat] = body[key]
        creature.base_stats |= {stat: body[stat] for stat in creature.base_stats if stat in body}
        for key, attribute in _ATTRIBUTES.items():
            if key in body and key not in content.stats:
                setattr(creature, attribute, body[key])
        for item in body.get("equipment", ()):
            equip(creature, content.items[item])
        creature.hp = body.get("hp", creature.max_hp)
        creature.mana = body.get("mana", creature.max_mana)
        self.creatures[name] = creature
        return creature

    def _spawn(self, kind: str, cell: Cell) -> Creature:
        name, number = kind, 1
        while name in self.creatures:
            number += 1
            name = f"{kind}_{number}"
        monster = self._make(name, {"monster": kind})
        self.marks[monster] = self.content.table(MONSTERS)[kind].glyph
        self.level.place(monster, cell)
        self._endow(monster, ())
        return monster

    def _endow(self, creature: Creature, effects: tuple[str, ...]) -> None:
        innate = creature.kind.effects if isinstance(creature, Monster) else ()
        for id in (*innate, *effects):
            apply_effect(creature, self.content.make_effect(id), self)


_ATTRIBUTES = {
    "name": "name",
    "tags": "tags",
    "immune": "immune",
    "resist": "resist",
    "side": "base_side",
}


def mark_of(name: str, body: Values) -> str:
    return str(body.get("mark", "@" if name == HERO else name[0]))
