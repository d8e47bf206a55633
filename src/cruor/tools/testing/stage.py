"""The stages on which a mod's tests run: what they share, and the plain one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.content.yaml.errors import Place
from cruor.roguelike.actors import HERO_SIDE, MONSTER_SIDE, Actor, Monster
from cruor.roguelike.context import MapContext
from cruor.roguelike.environments import Bearer, new_level_bearer, new_run_bearer, tick_environments
from cruor.roguelike.growth import grown_monster
from cruor.roguelike.level import TILE_GLYPHS, Level
from cruor.roguelike.sections import MONSTERS
from cruor.roguelike.sight import is_noticeable
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.context import GameRules
from cruor.rules.creature import Creature
from cruor.rules.inventory import Item
from cruor.rules.items import after_letting_go, equip, give_item, let_go
from cruor.rules.lifecycle import apply_effect, settle_gear
from cruor.rules.loot import choose_kind
from cruor.rules.messages import Argument, Message, Name
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell
from cruor.tools.testing.checks import FailedTestError
from cruor.tools.testing.shapes import HERO, LEVEL, RUN, mark_of, new_items

_DEFAULT_HP = 20
#: With no map, the hero stands in the middle of this room, and the others in a row to her east.
_ROOM = ["#" * 21, *["#" + "." * 19 + "#"] * 19, "#" * 21]
_MIDDLE = 10, 10
_ATTRIBUTES = {
    "name": "name",
    "tags": "tags",
    "immune": "immune",
    "resist": "resist",
    "side": "base_side",
}


class BaseStage(ABC):
    """A test's drawn map and named creatures. A subclass provides the context that they are in."""

    ctx: MapContext

    def __init__(self, content: Content, test: Values) -> None:
        self.content = content
        self.text = content.text(test.get("language", "en"))
        self.creatures: dict[str, Creature] = {}
        self.marks: dict[Creature, str] = {}
        self.legend: Mapping[str, str] = test.get("legend", {})
        self.result: int | str | None = None
        self.expected_faults: set[str] = set()
        self.acted: dict[Creature, bool] = {}

        rows: list[str] = test.get("map", _ROOM)
        self.drawn_level = Level.from_rows(rows, test.get("depth", 1))
        self._cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        for cell, mark in self._cells.items():
            if mark in self.legend:
                self.drawn_level.set_ground(cell, content.terrain[self.legend[mark]], 1)

    @abstractmethod
    def heard(self) -> Sequence[Message]:
        """What has been said since `forget_messages`."""

    @abstractmethod
    def forget_messages(self) -> None: ...

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Surrounds a step that changes things directly."""
        yield

    def takes_commands(self, creature: Creature) -> bool:
        """Whether a creature's steps are given as the player's commands."""
        return False

    def tick_surroundings(self) -> None:
        """Lets the level, the run and the terrain take their turn."""
        tick_environments(self.ctx)
        pass_round(self.ctx.level, self.ctx.rng)

    def drop(self, creature: Creature, item: Item, cell: Cell) -> Outcome:
        return drop_stack(creature, item, cell, self.ctx)

    def shown_name(self, thing: Creature | Item) -> Name:
        """The name that the player would read."""
        return thing.name

    def creature(self, name: str, place: Place) -> Creature:
        """A creature by its name in the test; or the bearer of the level's or the run's effects."""
        named = {LEVEL: self.ctx.level_bearer, RUN: self.ctx.run_bearer, **self.creatures}
        if name not in named:
            raise FailedTestError.at(place, f"no '{name}' has been spawned")
        return named[name]

    def name_of(self, creature: Creature) -> str:
        names = {one: name for name, one in self.creatures.items()}
        return names.get(creature, RUN if creature is self.ctx.run_bearer else LEVEL)

    def picture(self) -> list[str]:
        """The map with the living on it, and the terrain that the legend has a mark for."""
        level, marks = self.ctx.level, {terrain: mark for mark, terrain in self.legend.items()}

        def mark(cell: Cell) -> str:
            if occupant := level.occupant(cell):
                return self.marks[occupant]
            known = [marks[terrain.id] for terrain, _ in level.ground(cell) if terrain.id in marks]
            return (
                known[-1] if known else "," if level.blood[cell] else TILE_GLYPHS[level.tile(cell)]
            )

        return ["".join(mark((x, y)) for x in range(level.width)) for y in range(level.height)]

    def _add(self, name: str, creature: Creature, body: Values) -> None:
        """Gives a new creature the body that the test describes, and puts it on the drawn map."""
        level = self.drawn_level
        for key, stat in (("hp", "max_hp"), ("mana", "max_mana")):
            if key in body:
                creature.base_stats[stat] = body[key]
        creature.base_stats |= {stat: body[stat] for stat in creature.base_stats if stat in body}
        own = self._own_keys(body)
        for key in own.keys() & _ATTRIBUTES:
            setattr(creature, _ATTRIBUTES[key], own[key])
        for item in new_items(own.get("equipment", {}), self.content):
            equip(creature, item)
        creature.inventory.gold = own.get("gold", 0)
        creature.learned |= dict.fromkeys(own.get("abilities", ()), True)
        creature.hp = body.get("hp", creature.max_hp)
        creature.mana = body.get("mana", creature.max_mana)
        self.creatures[name], self.marks[creature] = creature, mark_of(name, body)
        marked = (cell for cell, mark in self._cells.items() if mark == self.marks[creature])
        in_row = _MIDDLE[0] + len(self.creatures) - 1, _MIDDLE[1]
        level.place(creature, next(marked, None) or level.free_cell_near(in_row))

    def _own_keys(self, body: Values) -> Values:
        """A creature's keys, without those that a mod's stat shadows."""
        return {key: value for key, value in body.items() if key not in self.content.stats}

    def _name_newcomer(self, monster: Monster) -> None:
        """Names a monster that the test didn't describe: `wolf`, then `wolf_2`, and so on."""
        kind = monster.first_kind
        name, number = kind.id, 1
        while name in self.creatures:
            number += 1
            name = f"{kind.id}_{number}"
        self.creatures[name], self.marks[monster] = monster, kind.glyph

    def _start(self, creature: Creature, body: Values) -> None:
        """Gives a creature its inventory and its effects, and starts those of its gear."""
        own = self._own_keys(body)
        for item in new_items(own.get("inventory", {}), self.content):
            give_item(creature, item, self.ctx)
        if isinstance(creature, Actor):
            creature.start_effects(self.content, self.ctx)
        elif any(item.effects for item in creature.equipment.values()):
            settle_gear(creature, self.ctx)
        for id in own.get("effects", ()):
            apply_effect(creature, self.content.make_effect(id), self.ctx)

    def _start_environments(self, level: Bearer, run: Bearer, test: Values) -> None:
        for key, bearer in (("level_effects", level), ("run_effects", run)):
            for id in test.get(key, ()):
                bearer.start_effect(id, self.content, self.ctx)


class Stage(BaseStage, MapContext):
    """The plain stage, which is its own context. Nobody acts unless a step makes it."""

    def __init__(self, content: Content, test: Values) -> None:
        BaseStage.__init__(self, content, test)
        MapContext.__init__(self, self.drawn_level, seed=test.get("seed", 0))
        self.ctx, self.game = self, StageRules(self)
        bearers = new_level_bearer(1), new_run_bearer()
        self.level_bearer, self.run_bearer = bearers
        self.level.make_monster = self._spawn
        self.messages: list[Message] = []
        for name, body in test["creatures"].items():
            self._add(name, self._make(name, body), body)
        for name, body in test["creatures"].items():
            self._start(self.creatures[name], body)
        self._start_environments(*bearers, test)
        self.forget_messages()

    def say(self, key: str, /, **args: Argument) -> None:
        self.messages.append(Message(key, args))

    def heard(self) -> Sequence[Message]:
        return self.messages

    def forget_messages(self) -> None:
        self.messages.clear()

    def _make(self, name: str, body: Values) -> Creature:
        if "monster" in body:
            return self._new_monster(body["monster"])
        side = HERO_SIDE if name == HERO else MONSTER_SIDE
        return Creature(name, _DEFAULT_HP, self.content.stats, side=side, id=len(self.creatures))

    def _new_monster(self, kind: str) -> Monster:
        found = self.content.table(MONSTERS)[kind]
        return grown_monster(len(self.creatures), found, self.content, self.level.depth, self)

    def _spawn(self, kind: str, cell: Cell) -> Creature:
        monster = self._new_monster(choose_kind(kind, self.content.table(MONSTERS), self.ctx).id)
        self._name_newcomer(monster)
        self.level.place(monster, cell)
        self._start(monster, {})
        return monster


class StageRules(GameRules):
    """The plain stage has a hero and sight, but no minds, experience or end of the run."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    @property
    def hero(self) -> Creature | None:
        return self._stage.creatures.get(HERO)

    def sees(self, watcher: Creature, watched: Creature) -> bool:
        level = self._stage.level
        here, there = level.position(watcher), level.position(watched)
        if here is None or there is None or not watched.is_alive:
            return False
        return is_noticeable(level, watcher, watched, here, there) and level.is_in_view(here, there)


def drop_stack(creature: Creature, item: Item, cell: Cell, ctx: MapContext) -> Outcome:
    """The command `drop`, for a creature that is in no dungeon."""
    dropped = let_go(creature, item, item.count, ctx)
    if isinstance(dropped, Outcome):
        return dropped
    ctx.tell(creature, "pack.drops", items=(dropped.counted_name,))
    ctx.put_down(dropped, cell)
    return after_letting_go(creature, dropped, ctx)
