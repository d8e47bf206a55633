"""Bots that play through the player's commands, and know only what a player could see."""

import numpy as np
from numpy.typing import NDArray

from cruor.games.dungeon.play.actors import MONEY, Mind, Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.schema import PACK_SIZE
from cruor.games.dungeon.views.sidebar import roster, shown_effects
from cruor.rules.abilities import obstacle
from cruor.rules.dice import Dice
from cruor.rules.items import Item
from cruor.rules.places import DIRECTIONS, Cell
from cruor.runs.game import Command
from cruor.world.level import Tile, cells_of
from cruor.world.paths import UNREACHABLE, distance_map, path_down

_LOW_HP, _RESTED_HP = 0.35, 0.9
#: It spends mana only on foes that have this much HP between them.
_WORTHY_HP = 14
_LONGEST_REST = 200


class RandomBot:
    """Presses keys."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"bot/{seed}")

    def __call__(self, run: DungeonRun) -> Command:
        dice, hero = self._dice, run.dungeon.hero
        if dice.chance(80):
            return ("move", *dice.pick(DIRECTIONS))
        ids = [monster.id for monster in roster(run.dungeon).values()]
        commands: list[Command] = [("wait",), ("pick_up",), ("flee",), ("descend",), ("ascend",)]
        commands += [("strike", id) for id in ids]
        commands += [(verb, stack.item.id) for stack in hero.pack for verb in ("use", "drop")]
        commands += [("ability", id, dice.pick(ids or [0])) for id in hero.kind.abilities]
        return dice.pick(commands)


class SmartBot:
    """Clears each level, rests between fights, and uses what it finds. It goes by tags."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"smart/{seed}")
        self._stumble = RandomBot(seed)
        self._last_turn = -1
        self._rested = 0
        #: Where it last saw a foe, and the cells whose items it has looked at.
        self._lead: Cell | None = None
        self._looted: set[tuple[int, Cell]] = set()

    def __call__(self, run: DungeonRun) -> Command:
        dungeon = run.dungeon
        was_refused, self._last_turn = run.turns == self._last_turn, run.turns
        if was_refused:
            return self._stumble(run)
        foes = dungeon.foes()
        if foes:
            self._lead, self._rested = dungeon.cell_of(foes[0]), 0
            return _treatment(dungeon) or _fight(dungeon, foes)
        return _treatment(dungeon) or self._tidy(dungeon) or self._travel(dungeon)

    def _tidy(self, dungeon: Dungeon) -> Command | None:
        hero, cell = dungeon.hero, dungeon.cell_of(dungeon.hero)
        for stack in hero.pack:
            if stack.item.slot is not None:
                return ("use" if _is_wanted(dungeon, stack.item) else "drop", stack.item.id)
        self._looted.add((dungeon.level.depth, cell))
        lying = dungeon.level.items.get(cell, ())
        if len(hero.pack) < PACK_SIZE and any(_is_wanted(dungeon, one.item) for one in lying):
            return ("pick_up",)
        is_spent = hero.hp < _RESTED_HP * hero.max_hp or hero.mana < hero.max_mana / 2
        if is_spent and self._rested < _LONGEST_REST:
            self._rested += 1
            return ("wait",)
        return None

    def _travel(self, dungeon: Dungeon) -> Command:
        level, here = dungeon.level, dungeon.cell_of(dungeon.hero)
        known = level.walkable & level.seen
        # A sleeper is a lead too, so that the bot keeps to it when it passes out of sight.
        sleepers = [one for one in dungeon.in_sight() if not dungeon.hero.is_ally_of(one)]
        if sleepers and self._lead is None:
            self._lead = dungeon.cell_of(sleepers[0])
        # The map shows only the top of a pile, and nothing that lies on stairs.
        loot = [
            cell
            for cell, stacks in level.items.items()
            if known[cell]
            and level.tile(cell) not in (Tile.STAIRS_UP, Tile.STAIRS_DOWN)
            and (level.depth, cell) not in self._looted
            and _is_wanted(dungeon, stacks[-1].item)
        ]
        stairs = cells_of(known & (level.tiles == Tile.STAIRS_DOWN))
        if self._lead == here:
            self._lead = None
        for goals in (
            [self._lead] if self._lead else [],
            loot,
            _frontier(known, level.seen),
            stairs,
        ):
            if step := _step_to(known, here, goals):
                return ("move", *step)
        self._lead = None
        if here in stairs:
            return ("descend",)
        # Someone is left, somewhere: look round the level again.
        self._lead = self._dice.pick(cells_of(known))
        return ("wait",)


def _treatment(dungeon: Dungeon) -> Command | None:
    hero = dungeon.hero
    effects = shown_effects(hero)
    harm = sum(one.stacks * one.power * one.turns for one in effects if "damaging" in one.tags)
    is_low = hero.hp - harm < _LOW_HP * hero.max_hp
    is_calm = not any(dungeon.distance_to(foe) <= 1 for foe in dungeon.foes())
    wanted = []
    if harm >= 8 and (is_low or is_calm):
        wanted += [f"cures_{effect.id}" for effect in effects]
    if is_low and (not is_calm or harm >= hero.hp or dungeon.foes()):
        wanted.append("healing")
    for tag in wanted:
        for stack in hero.pack:
            if tag in stack.item.tags:
                return ("use", stack.item.id)
    return None


def _fight(dungeon: Dungeon, foes: list[Monster]) -> Command:
    hero = dungeon.hero
    near = [foe for foe in foes if dungeon.distance_to(foe) == 1]
    target = min(near, key=lambda foe: foe.hp) if near else foes[0]
    if dungeon.distance_to(target) <= 2 and sum(foe.hp for foe in foes) >= _WORTHY_HP:
        for id in hero.kind.abilities:
            ability = dungeon.content.abilities[id]
            aimed_at = target if ability.range else hero
            if "defensive" not in ability.tags and not obstacle(
                hero, ability, aimed_at, dungeon.ctx
            ):
                return ("ability", id, target.id)
    if dungeon.distance_to(target) == 2 and target.mind is Mind.HUNTING and dungeon.turns % 4:
        return ("wait",)
    return ("strike", target.id)


def _is_wanted(dungeon: Dungeon, item: Item) -> bool:
    if item.slot is None:
        return item.on_use is not None or MONEY in item.tags
    worn = dungeon.hero.equipment.get(item.slot)
    return worn is None or _worth(item) > _worth(worn)


def _worth(item: Item) -> float:
    stats = item.stats
    return stats.get("weapon", 0) + stats.get("defense", 0) + stats.get("agility", 0) / 4


def _frontier(known: NDArray[np.bool_], seen: NDArray[np.bool_]) -> list[Cell]:
    """The known cells that lie next to an unknown one."""
    unseen = np.pad(~seen, 1)
    beside = unseen[:-2, 1:-1] | unseen[2:, 1:-1] | unseen[1:-1, :-2] | unseen[1:-1, 2:]
    return cells_of(known & beside)


def _step_to(known: NDArray[np.bool_], here: Cell, goals: list[Cell]) -> Cell | None:
    if not goals:
        return None
    distances = distance_map(known, goals)
    if distances[here] in (0, UNREACHABLE):
        return None
    x, y = path_down(distances, here)[1]
    return x - here[0], y - here[1]
