"""The stage of a test that has a `class`: a real run, which starts on the test's map."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.commands import use_command
from cruor.roguelike.context import DungeonContext
from cruor.roguelike.deaths import settle
from cruor.roguelike.dungeon import Dungeon, Floor, plan_run
from cruor.roguelike.kinds import TURN_COST
from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sections import CLASSES, MONSTERS
from cruor.roguelike.sightings import look_round
from cruor.rules.creature import Creature
from cruor.rules.inventory import Item
from cruor.rules.messages import Message, Name
from cruor.rules.triggers import fire_progress
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.tools.testing.shapes import HERO
from cruor.tools.testing.stage import BaseStage


class DungeonStage(BaseStage):
    """The drawn map stands in for the level at the test's depth. The others are generated."""

    ctx: DungeonContext

    def __init__(self, content: Content, test: Values) -> None:
        super().__init__(content, test)
        hero_class = content.table(CLASSES)[test["class"]]
        pack = {id: ({"count": count},) for id, count in hero_class.pack.items()}
        bodies: dict[str, Values] = dict(test["creatures"])
        bodies[HERO] = {"inventory": pack, **bodies[HERO]}
        self.hero = Hero(hero_class, None, content)
        self._add(HERO, self.hero, bodies[HERO])
        floors = self._floors(test.get("seed", 0))
        self.dungeon = Dungeon(content, test.get("seed", 0), self.hero, floors, len(floors) - 1)
        self.ctx, self._run = self.dungeon.ctx, RoguelikeRun(self.dungeon)
        self.ctx.log.is_verbatim = True
        # As in a real run, she knows the things that her class sets out with.
        appearances = self.ctx.view.appearances
        appearances.identified = appearances.looks.keys() & {*pack, *hero_class.equipment}
        for name, body in bodies.items():
            if name != HERO:
                kind = content.table(MONSTERS)[body.get("monster", name)]
                self._add(name, self.dungeon.new_monster(kind), body)
        with self.changing():
            self._begin_run(bodies, test)
        self.forget_messages()

    def _floors(self, seed: int) -> list[Floor]:
        """The drawn level, after an empty one for each level above it."""
        plans = plan_run(self.content, seed)
        way = [next(iter(plans.values()))]
        while way[-1].depth < self.drawn_level.depth and (
            below := [plans[id] for id in way[-1].exits if plans[id] not in way]
        ):
            way.append(below[0])
        floors = [FloorBuilder(self.content, seed, plan).floor for plan in way[:-1]]
        levels = [*(floor.level for floor in floors), self.drawn_level]
        return [Floor(level, way[n], n + 1, above=n) for n, level in enumerate(levels)]

    def _begin_run(self, bodies: dict[str, Values], test: Values) -> None:
        dungeon, ctx, hero = self.dungeon, self.ctx, self.hero
        for actor, body in zip((hero, *dungeon.floor.monsters), bodies.values(), strict=True):
            own = self._own_keys(body)
            actor.energy, actor.experience = TURN_COST, own.get("experience", actor.experience)
            usual = "wandering" if hero.is_ally_of(actor) else "hunting"
            ctx.game.set_mind(actor, own.get("mind", usual), None)
        for name, body in bodies.items():
            self._start(self.creatures[name], body)
        dungeon.start_own_effects()
        self._start_environments(dungeon.floor.bearer, dungeon.bearer, test)
        for trigger in ("on_run_start", "on_enter_level"):
            fire_progress(trigger, hero, ctx)
        advance(dungeon)

    def heard(self) -> Sequence[Message]:
        return [entry.message for entry in self.ctx.log]

    def forget_messages(self) -> None:
        self.ctx.log.entries.clear()

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.ctx.chain.command():
            yield
            settle(self.dungeon)
            look_round(self.dungeon)
        self._catch_up()

    def perform(self, command: Command) -> Outcome | None:
        """Gives one of the hero's commands, and plays on until her next turn has begun."""
        self._run.perform(command)
        self._catch_up()
        return self._run.last_outcome

    def takes_commands(self, creature: Creature) -> bool:
        return creature is self.hero

    def use_command(self, item: Item, target: Item | None, replacing: str) -> Command:
        return use_command(self.hero, item, target, replacing)

    def is_way_out(self, cell: Cell) -> bool:
        """Whether the cell has stairs up, with no level above them."""
        return self.dungeon.floor.number == 1 and self.ctx.level.tile(cell) == Tile.STAIRS_UP

    def shown_name(self, thing: Creature | Item) -> Name:
        appearances = self.ctx.view.appearances
        return appearances.of(thing).name if isinstance(thing, Monster | Item) else thing.name

    def _catch_up(self) -> None:
        self.acted[self.hero] = self.dungeon.hero_can_act
        for monster in self.dungeon.monsters_by_id.values():
            if monster not in self.marks:
                self._name_newcomer(monster)
