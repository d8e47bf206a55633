"""The dungeon's clock: one command of the hero's, then everyone's turns until her next."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from cruor.roguelike.actors import MONEY, MONSTER_SIDE, Mind, Monster
from cruor.roguelike.ai import instinct
from cruor.roguelike.commands import COMMANDS
from cruor.roguelike.deaths import settle
from cruor.roguelike.dungeon import Dungeon, QuestStage
from cruor.roguelike.inventory import gather, names_of
from cruor.roguelike.kinds import TURN_COST
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.save import dungeon_to_data
from cruor.roguelike.scheduler import begin_heros_turn
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.creature import Creature
from cruor.rules.limits import TURN_WORK
from cruor.rules.messages import Message, Noun, Phrase
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.save import Data
from cruor.rules.terrain import Terrain
from cruor.rules.turns import Outcome, begin_turn
from cruor.rules.world import Cell
from cruor.runs.game import DEATH, VICTORY, Command, Measures, Run

_POINTS_A_LEVEL = 100
_POINTS_FOR_VICTORY = 1000
_STAIRS: dict[int, str] = {Tile.STAIRS_DOWN: "here.stairs_down", Tile.STAIRS_UP: "here.stairs_up"}


class RoguelikeRun(Run):
    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon

    @property
    def turns(self) -> int:
        return self.dungeon.turns

    @property
    def outcome(self) -> str | None:
        return self.dungeon.outcome

    @property
    def score(self) -> int:
        dungeon = self.dungeon
        depth = _POINTS_A_LEVEL * (len(dungeon.floors) - 1)
        victory = _POINTS_FOR_VICTORY * (dungeon.outcome == VICTORY)
        gold = dungeon.hero.gold + dungeon.hero.gold_spent
        return gold + dungeon.hero.experience + depth + victory

    @property
    def progress(self) -> tuple[int, int]:
        return self.score, sum(int(floor.level.seen.sum()) for floor in self.dungeon.floors)

    def measures(self) -> Measures:
        dungeon, ctx = self.dungeon, self.dungeon.ctx
        blamed = dungeon.epitaph.args if dungeon.epitaph and dungeon.outcome == DEATH else {}
        return Measures(
            depth=dungeon.floors[-1].level.depth,
            killer=_id_of(blamed.get("other") and (dungeon.killer or blamed["other"])),
            cause=_id_of(blamed.get("cause")),
            on_player=ctx.on_hero,
            on_others=ctx.on_monsters,
            faults=ctx.faults,
        )

    def summary(self) -> list[Message]:
        dungeon = self.dungeon
        figures = {
            "turns": dungeon.turns,
            "kills": dungeon.kills,
            "gold": dungeon.hero.gold,
            "blood": dungeon.ctx.blood,
            "score": self.score,
            "seed": dungeon.seed,
        }
        ending = dungeon.epitaph or Message("end.unfinished", {"name": dungeon.hero.name})
        return [ending, *(Message(f"end.{key}", {"n": n}) for key, n in figures.items())]

    def to_data(self) -> Data:
        return dungeon_to_data(self.dungeon)

    def perform(self, command: Command) -> bool:
        dungeon = self.dungeon
        name, *arguments = command
        function, types = COMMANDS.get(str(name), (None, []))
        if function is None or [type(argument) for argument in arguments] != types:
            raise ValueError(f"the dungeon has no command {command!r}")
        if dungeon.outcome is not None:
            return False
        with dungeon.ctx.chain.command():
            return self._carry_out(partial(function, dungeon, *arguments))

    def _carry_out(self, act: Callable[[], Outcome]) -> bool:
        dungeon = self.dungeon
        dungeon.ctx.seen_moves = []
        stood_on = dungeon.level, dungeon.cell_of(dungeon.hero)
        if dungeon.hero_can_act:
            dungeon.ctx.beat += 1
            outcome = act()
            if outcome is Outcome.REFUSED and not _has_spoken(dungeon):
                # A mod's trigger can cancel an action without a word.
                dungeon.refuse("prevented")
        else:
            # Whatever is asked, her turn is lost.
            outcome = Outcome.WASTED
        settle(dungeon)
        if dungeon.level is stood_on[0] and dungeon.cell_of(dungeon.hero) != stood_on[1]:
            self._look_down(_newest_terrain(*stood_on))
        if outcome.spends_turn:
            self.advance()
        else:
            self._look_round()
        return outcome.spends_turn

    def advance(self) -> None:
        """Let time pass until the hero's next turn has begun, or the run has ended."""
        dungeon, hero = self.dungeon, self.dungeon.hero
        self._take_note()
        while dungeon.outcome is None and not hero.take_turn():
            self._let_monsters_act()
            dungeon.rounds += 1
            pass_round(dungeon.level, dungeon.ctx.rng)
            for actor in (hero, *dungeon.floor.monsters):
                actor.gain_energy()
        if dungeon.outcome is None:
            self._begin_heros_turn()
        if not hero.is_alive:
            # The round is played out: a foe that bleeds to death in it is still beaten.
            self._let_monsters_act()
        self._take_note()

    def _begin_heros_turn(self) -> None:
        dungeon, hero = self.dungeon, self.dungeon.hero
        dungeon.turns += 1
        hero.winded = max(hero.winded - 1, 0)
        tick_moves(dungeon.ctx)
        dungeon.hero_can_act = begin_heros_turn(hero, dungeon.ctx, dungeon.turns)
        settle(dungeon)

    def _let_monsters_act(self) -> None:
        dungeon, ctx = self.dungeon, self.dungeon.ctx
        monsters = tuple(dungeon.floor.monsters)
        outsiders: list[Creature] = [dungeon.hero]
        outsiders += [monster for monster in monsters if monster.side != MONSTER_SIDE]
        for monster in monsters:
            ctx.acting = monster
            while monster.energy >= TURN_COST and self._is_in_play(monster) and monster.take_turn():
                if not ctx.chain.afford(monster.kind, TURN_WORK + len(monster.index.tick_order)):
                    continue
                if begin_turn(monster, ctx) and dungeon.hero.is_alive and not dungeon.falling:
                    instinct.act(dungeon, monster, outsiders)
                settle(dungeon)
        ctx.acting = dungeon.hero

    def _is_in_play(self, monster: Monster) -> bool:
        """It or the hero may have fallen to another level since the round began."""
        return self.dungeon.outcome != VICTORY and monster in self.dungeon.floor.level.positions

    def _look_down(self, left: Terrain | None) -> None:
        dungeon, hero = self.dungeon, self.dungeon.hero
        cell = dungeon.cell_of(hero)
        gather(dungeon, lambda item: MONEY in item.tags)
        if (terrain := _newest_terrain(dungeon.level, cell)) is not left and terrain is not None:
            dungeon.ctx.say("here.terrain", terrain=terrain.name)
        if stacks := dungeon.level.items.get(cell):
            count = sum(stack.count for stack in stacks)
            dungeon.ctx.say("here.items", items=names_of(stacks), n=count)
        if key := _STAIRS.get(dungeon.level.tile(cell)):
            dungeon.ctx.say(key)

    def _look_round(self) -> list[Monster]:
        """Bring what the hero knows up to date, and return the monsters in sight."""
        self.dungeon.ctx.look()
        seen = self.dungeon.in_sight()
        for monster in seen:
            monster.is_known = True
        return seen

    def _take_note(self) -> None:
        """Name the enemies that have come into sight, and move the quests on."""
        dungeon = self.dungeon
        seen = self._look_round()
        dungeon.ctx.update_hp_history()
        newcomers = [one for one in seen if not one.is_announced and dungeon.is_foe(one)]
        in_sight = set(seen)
        for monster in dungeon.floor.monsters:
            # One that slips out of sight in mid-chase isn't news when it comes back.
            if monster.is_announced and monster.mind is Mind.WANDERING and monster not in in_sight:
                monster.is_announced = False
        for foe in newcomers:
            foe.is_announced = True
        if newcomers and dungeon.outcome is None:
            counts = Counter(foe.kind.name.key for foe in newcomers)
            names = tuple(Noun(key, count) for key, count in counts.items())
            dungeon.ctx.tell(dungeon.hero, "combat.spotted", others=names)
        for hunt in dungeon.hunts:
            quarry = dungeon.record[hunt.quarry_id]
            if hunt.step is QuestStage.FOLLOW and quarry in in_sight:
                hunt.step = QuestStage.KILL
                dungeon.ctx.tell(dungeon.hero, "quest.found", other=quarry.name)


def _has_spoken(dungeon: Dungeon) -> bool:
    log = dungeon.ctx.log
    return bool(log) and log[-1].beat == dungeon.ctx.beat


def _newest_terrain(level: Level, cell: Cell) -> Terrain | None:
    return next(reversed(level.terrain.get(cell, {})), None)


def _id_of(name: object) -> str | None:
    return name.key.partition(".")[2] if isinstance(name, Noun | Phrase) else None
