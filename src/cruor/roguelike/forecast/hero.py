"""Forecasts from the hero's point of view. Each is cached until the run changes."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.commands import hit, perform, seen_monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.fleeing import flee_chance
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.forecast.knowledge import DungeonSandbox, HeroKnowledge, cached_forecast
from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, Outcomes, Range, explore
from cruor.roguelike.forecast.outlook import Outlook, outlook, plain_turn
from cruor.roguelike.forecast.preview import Preview, preview
from cruor.roguelike.forecast.sandbox import Sandbox
from cruor.roguelike.level import Level
from cruor.roguelike.recovery import begin_heros_turn
from cruor.roguelike.routes import step_towards_enemy
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.moves import fall_from
from cruor.rules.turns import Outcome, restraints_on
from cruor.runs.game import Command

_CALM = Outlook()
#: The steps of work that the forecasts of one state share, by what they are for. Each purpose has
#: its own, so that a costly crowd never takes away the hero's warning.
#: The second number is `Allowance.refining`, which is low where there are many forecasts.
_ALLOWANCES = {
    "hero": (80_000, 5000),
    "warning": (40_000, 5000),
    "items": (25_000, 300),
    "monsters": (35_000, 300),
    "look": (80_000, 5000),
    "aim": (70_000, 5000),
    "flee": (10_000, 1000),
}


def resolve(dungeon: Dungeon, command: Command) -> Command:
    """What a `move` or a `strike` comes to: `("blow", id)`, or a plain step.

    `("blow", id)` is only for forecasts. It is the `hit` command, at any distance.
    """
    hero = dungeon.hero
    match command:
        case ("move", int(dx), int(dy)):
            x, y = dungeon.cell_of(hero)
            met = dungeon.level.occupant((x + dx, y + dy))
            if isinstance(met, Monster) and not hero.is_ally_of(met):
                return "blow", met.id
        case ("strike", int(id)) if foe := seen_monster(dungeon, id):
            if dungeon.distance_to(foe) == 1 or restraints_on(hero, "cannot_attack", foe):
                return "blow", id
            step = step_towards_enemy(dungeon, dungeon.cell_of(foe))
            if step and not hazard_of_straying(dungeon, step):
                return "move", *step
    return command


def try_command(command: Command, sandbox: Sandbox) -> Outcome:
    """Run the real command on the hero's copy, in a sandbox that `HeroKnowledge` has made."""
    ctx = cast(DungeonSandbox, sandbox)
    hero = ctx.counterpart(ctx.dungeon.hero)
    if command[0] == "blow":
        foe = seen_monster(ctx.dungeon, int(command[1]))
        outcome = Outcome.REFUSED if foe is None else hit(hero, ctx, ctx.counterpart(foe))
    else:
        outcome = perform(hero, ctx, command)
    if hero.is_alive and hero in ctx.falling and (cell := ctx.world.position(hero)):
        ctx.change_level(fall_from(cell, hero), floors_down=1)
    return outcome


def begin_turn_of_copy(dungeon: Dungeon, hero: Creature, ctx: Context, ahead: int) -> bool:
    return begin_heros_turn(cast(Hero, hero), ctx, dungeon.turns + ahead)


def age_ground_under(hero: Creature, sandbox: Sandbox) -> None:
    """Pass a round on her cell alone, in which a fire may die, or a glowing floor erupt."""
    world = sandbox.world
    cell = world.position(hero)
    if cell is None or all(terrain.lasts for terrain, _ in world.ground(cell)):
        return
    patch = Level.from_rows(["."])
    for terrain, amount in world.ground(cell):
        patch.set_ground((0, 0), terrain, amount)
        world.set_ground(cell, terrain, 0)
    pass_round(patch, sandbox.rng)
    for terrain, amount in patch.ground((0, 0)):
        world.set_ground(cell, terrain, amount)


@cached_forecast
def allowance_for(dungeon: Dungeon, purpose: tuple[Hashable, ...]) -> Allowance:
    """`purpose` is a key of `_ALLOWANCES`, and then whatever the player has chosen with a key."""
    steps, refining = _ALLOWANCES[str(purpose[0])]
    return Allowance(steps, dungeon.ctx.report, refining)


def outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """The HP that a creature will lose to its effects, if nothing else happens."""
    if not creature.index.tick_order:
        return _CALM
    return _outlook_of(dungeon, (creature, ("hero" if creature is dungeon.hero else "monsters",)))


def close_outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """The outlook of a creature that the player examines, with a work budget of its own."""
    shared = outlook_of(dungeon, creature)
    if shared.is_exact or creature is dungeon.hero:
        return shared
    return _outlook_of(dungeon, (creature, ("look", creature)))


@cached_forecast
def _outlook_of(dungeon: Dungeon, subject: tuple[Creature, tuple[Hashable, ...]]) -> Outlook:
    (creature, purpose), knowledge = subject, HeroKnowledge(dungeon)
    begin = partial(begin_turn_of_copy, dungeon) if creature is dungeon.hero else plain_turn
    if not knowledge.sees(creature):
        return _CALM
    with allowance_for(dungeon, purpose).share(0.5 if purpose == ("monsters",) else 1) as share:
        return outlook(creature, dungeon.ctx, knowledge, begin=begin, allowance=share)


@cached_forecast
def preview_of(dungeon: Dungeon, command: Command) -> Preview:
    """What one of the hero's commands may do, before anyone else has a turn."""
    action = partial(try_command, resolve(dungeon, command))
    # A screen shows many blows, or many abilities, but only one aim.
    purpose = ("aim", command[0], *command[2:])
    with allowance_for(dungeon, purpose).share(0.5) as share:
        return preview(action, dungeon.ctx, HeroKnowledge(dungeon), share)


def chance_to_flee(dungeon: Dungeon, foe: Creature) -> Range:
    """In percent. It is a range if a mod's formula rolls for it."""
    return Range.of(chances_to_flee(dungeon, foe))


@cached_forecast
def chances_to_flee(dungeon: Dungeon, foe: Creature) -> Outcomes[int]:
    knowledge = HeroKnowledge(dungeon)

    def trial(dice: LoadedDice) -> int:
        sandbox = knowledge.sandbox(dungeon.ctx, dice)
        return flee_chance(sandbox.counterpart(dungeon.hero), sandbox, sandbox.counterpart(foe))

    allowance = allowance_for(dungeon, ("flee", foe))
    return explore(trial, float, most=20, samples=4, allowance=allowance)
