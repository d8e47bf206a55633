"""The hero's commands, carried out by her double on the level as she knows it."""

from collections.abc import Callable
from typing import cast as as_type

from cruor.games.dungeon.play.actors import Hero, Monster
from cruor.games.dungeon.play.commands import FREE_COMMANDS, hit, seen_monster, step_towards
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.knowledge import HerosKnowledge
from cruor.games.dungeon.play.recovery import begin_heros_turn
from cruor.rules.abilities import cast, cast_at
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.flights.throwing import throw
from cruor.rules.forecasts.rehearsal import Rehearsal
from cruor.rules.items import equip, use_item
from cruor.rules.moves import move
from cruor.rules.turns import Outcome
from cruor.runs.game import Command
from cruor.world.ground_rounds import pass_round
from cruor.world.level import Level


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
        case ("strike", int(id)) if foe := seen_monster(dungeon, id):
            if dungeon.distance_to(foe) == 1:
                return "blow", id
            step = step_towards(dungeon, foe)
            return ("move", *step) if step else command
    return command


def rehearse(dungeon: Dungeon, command: Command, rehearsal: Rehearsal) -> Outcome:
    """`command` has been through `plainly`. One that has no deed here only takes her turn."""
    name, *arguments = command
    if name not in _DEEDS:
        return Outcome.FREE if name in FREE_COMMANDS else Outcome.DONE
    return _DEEDS[name](dungeon, rehearsal, rehearsal.double(dungeon.hero), *arguments)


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


def _step(dungeon: Dungeon, rehearsal: Rehearsal, hero: Hero, dx: int, dy: int) -> Outcome:
    stage = rehearsal.world
    here = stage.position(hero) or (0, 0)
    if ally := stage.occupant((here[0] + dx, here[1] + dy)):
        stage.place(ally, here)
    return move(hero, dx, dy, rehearsal)


def _blow(dungeon: Dungeon, rehearsal: Rehearsal, hero: Hero, id: int) -> Outcome:
    if (foe := seen_monster(dungeon, id)) is None:
        return Outcome.REFUSED
    return hit(dungeon, hero, rehearsal.double(foe), rehearsal, is_surprise=foe.is_unaware)


def _cast(dungeon: Dungeon, rehearsal: Rehearsal, hero: Hero, name: str, id: int) -> Outcome:
    ability, target = dungeon.content.abilities[name], seen_monster(dungeon, id)
    if target is None and ability.range:
        return Outcome.REFUSED
    return cast(hero, ability, rehearsal, target and rehearsal.double(target))


def _cast_at(
    dungeon: Dungeon, rehearsal: Rehearsal, hero: Hero, name: str, x: int, y: int
) -> Outcome:
    ability, cell = dungeon.content.abilities[name], (x, y)
    if (
        ability.aim == "cell"
        and HerosKnowledge(dungeon).shows(cell)
        and dungeon.level.is_open(cell)
    ):
        return cast_at(hero, ability, cell, rehearsal)
    return Outcome.REFUSED


def _throw(
    dungeon: Dungeon, rehearsal: Rehearsal, hero: Hero, name: str, x: int, y: int
) -> Outcome:
    if (stack := hero.stack_of(name)) is None:
        return Outcome.REFUSED
    return throw(hero, stack.item, (x, y), rehearsal, dungeon.content)


def _use(dungeon: Dungeon, rehearsal: Rehearsal, hero: Hero, name: str) -> Outcome:
    if (stack := hero.stack_of(name)) is None:
        return Outcome.REFUSED
    hero.take_one(stack)
    if stack.item.slot is None:
        return use_item(hero, stack.item, rehearsal)
    equip(hero, stack.item)
    return Outcome.DONE


#: Only the commands that act on a body, and so have something to forecast.
_DEEDS: dict[object, Callable[..., Outcome]] = {
    "move": _step,
    "blow": _blow,
    # `plainly` leaves a strike as it is only if there is no way to the foe.
    "strike": lambda *_: Outcome.REFUSED,
    "ability": _cast,
    "ability_at": _cast_at,
    "throw": _throw,
    "use": _use,
}
