"""The hero's commands, carried out by her double on the level as she knows it."""

from typing import cast as as_type

from cruor.games.dungeon.play.actors import Hero, Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.recovery import begin_heros_turn
from cruor.rules.abilities import cast, cast_at
from cruor.rules.attacks import attack
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.flights.throwing import throw
from cruor.rules.forecasts.knowledge import Knowledge
from cruor.rules.forecasts.rehearsal import Rehearsal
from cruor.rules.items import equip, use_item
from cruor.rules.moves import move
from cruor.rules.places import Cell
from cruor.rules.turns import Outcome
from cruor.runs.game import Command
from cruor.world.ground_rounds import pass_round
from cruor.world.level import Level

#: These take her turn, and do nothing to her body.
_PASTIMES = ("wait", "pick_up", "drop", "buy", "flee", "descend", "ascend")


class HerosKnowledge(Knowledge):
    def __init__(self, dungeon: Dungeon) -> None:
        self._ctx, self._level = dungeon.ctx, dungeon.level
        self.has_level_below = dungeon.level.depth < dungeon.depth_count

    def sees(self, creature: Creature) -> bool:
        return creature is self._ctx.hero or self._ctx.is_seen(creature)

    def shows(self, cell: Cell) -> bool:
        return self.remembers(cell) and bool(self._ctx.visible[cell])

    def remembers(self, cell: Cell) -> bool:
        level = self._level
        is_on_map = 0 <= cell[0] < level.width and 0 <= cell[1] < level.height
        return is_on_map and bool(level.seen[cell])


def plainly(dungeon: Dungeon, command: Command) -> Command:
    """A step into an enemy is a blow, and a strike is a blow or else a step towards one.

    `("blow", id)` is no real command: it can be rehearsed at any distance.
    """
    hero = dungeon.hero
    match command:
        case ("move", int(dx), int(dy)):
            x, y = dungeon.cell_of(hero)
            met = dungeon.level.occupant((x + dx, y + dy))
            if isinstance(met, Monster) and not hero.is_ally_of(met):
                return "blow", met.id
        case ("strike", int(id)) if foe := _seen(dungeon, id):
            if dungeon.distance_to(foe) == 1:
                return "blow", id
            step = dungeon.floor.paths.step_towards(hero, dungeon.cell_of(foe), sees_traps=True)
            return ("move", *step) if step else command
    return command


def rehearse(dungeon: Dungeon, command: Command, rehearsal: Rehearsal) -> Outcome:
    """`command` has been through `plainly`."""
    hero, content = as_type(Hero, rehearsal.double(dungeon.hero)), dungeon.content
    match command:
        case ("move", int(dx), int(dy)):
            return _step(hero, dx, dy, rehearsal)
        case ("blow", int(id)) if foe := _seen(dungeon, id):
            target = rehearsal.double(foe)
            bonus = dungeon.odds("surprise", hero, target, rehearsal) if foe.is_unaware else 0
            return attack(hero, target, rehearsal, content, hit_bonus=bonus)
        case ("ability", str(name), int(id)):
            ability, aimed_at = content.abilities[name], _seen(dungeon, id)
            if aimed_at is not None or not ability.range:
                return cast(hero, ability, rehearsal, aimed_at and rehearsal.double(aimed_at))
        case ("ability_at", str(name), int(x), int(y)) if content.abilities[name].aim == "cell":
            if HerosKnowledge(dungeon).shows((x, y)) and dungeon.level.is_open((x, y)):
                return cast_at(hero, content.abilities[name], (x, y), rehearsal)
        case ("throw", str(name), int(x), int(y)) if stack := hero.stack_of(name):
            return throw(hero, stack.item, (x, y), rehearsal, content)
        case ("use", str(name)) if stack := hero.stack_of(name):
            hero.take_one(stack)
            if stack.item.slot is None:
                return use_item(hero, stack.item, rehearsal)
            equip(hero, stack.item)
            return Outcome.DONE
    return Outcome.DONE if command[0] in _PASTIMES else Outcome.REFUSED


def begin_doubles_turn(dungeon: Dungeon, hero: Creature, ctx: Context, ahead: int) -> bool:
    return begin_heros_turn(as_type(Hero, hero), ctx, dungeon.turns + ahead)


def age_ground_under(hero: Creature, rehearsal: Rehearsal) -> None:
    """Pass a round on her cell alone, in which a fire may die, or a glowing floor erupt."""
    stage = rehearsal.world
    cell = stage.position(hero)
    if cell is None or all(terrain.lasts for terrain, _ in stage.ground(cell)):
        return
    patch = Level.from_rows(["."])
    for terrain, amount in stage.ground(cell):
        patch.set_ground((0, 0), terrain, amount)
        stage.set_ground(cell, terrain, 0)
    pass_round(patch, rehearsal.rng)
    for terrain, amount in patch.ground((0, 0)):
        stage.set_ground(cell, terrain, amount)


def _step(hero: Hero, dx: int, dy: int, rehearsal: Rehearsal) -> Outcome:
    stage = rehearsal.world
    here = stage.position(hero) or (0, 0)
    if ally := stage.occupant((here[0] + dx, here[1] + dy)):
        stage.place(ally, here)
    return move(hero, dx, dy, rehearsal)


def _seen(dungeon: Dungeon, id: int) -> Monster | None:
    monster = dungeon.record.get(id)
    return monster if monster and monster.is_alive and dungeon.ctx.is_seen(monster) else None
