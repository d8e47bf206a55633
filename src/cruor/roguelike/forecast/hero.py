"""Forecasts from the hero's point of view. Each is cached until the run changes."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import TypeVar
from typing import cast as as_type

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.commands import FREE_COMMANDS, hit, seen_monster, step_towards
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import HeroKnowledge
from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, Outcomes, Range, explore
from cruor.roguelike.forecast.outlook import Outlook, outlook, plain_turn
from cruor.roguelike.forecast.preview import Preview, preview
from cruor.roguelike.forecast.sandbox import Sandbox
from cruor.roguelike.level import Level
from cruor.roguelike.recovery import begin_heros_turn
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.abilities import cast, cast_at
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.items import equip, use_item
from cruor.rules.moves import move
from cruor.rules.projectiles.throwing import throw
from cruor.rules.turns import Outcome
from cruor.runs.game import Command

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
_CALM = Outlook()
#: The steps of work that the forecasts of one state share, by what they are for. Each purpose has
#: its own, so that a costly crowd never takes away the hero's warning.
#: The second number is `Allowance.refining`, which is low where there are many forecasts.
_ALLOWANCES = {
    "hero": (80_000, 5000),
    "warning": (40_000, 5000),
    "items": (25_000, 300),
    "company": (35_000, 300),
    "look": (80_000, 5000),
    "aim": (70_000, 5000),
    "flee": (10_000, 1000),
}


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


def rehearse(dungeon: Dungeon, command: Command, sandbox: Sandbox) -> Outcome:
    """`command` has been through `plainly`. One that has no deed here only takes her turn."""
    name, *arguments = command
    if name not in _DEEDS:
        return Outcome.FREE if name in FREE_COMMANDS else Outcome.DONE
    return _DEEDS[name](dungeon, sandbox, sandbox.copy_of(dungeon.hero), *arguments)


def begin_doubles_turn(dungeon: Dungeon, hero: Creature, ctx: Context, ahead: int) -> bool:
    return begin_heros_turn(as_type(Hero, hero), ctx, dungeon.turns + ahead)


def age_ground_under(hero: Creature, sandbox: Sandbox) -> None:
    """Pass a round on her cell alone, in which a fire may die, or a glowing floor erupt."""
    stage = sandbox.world
    cell = stage.position(hero)
    if cell is None or all(terrain.lasts for terrain, _ in stage.ground(cell)):
        return
    patch = Level.from_rows(["."])
    for terrain, amount in stage.ground(cell):
        patch.set_ground((0, 0), terrain, amount)
        stage.set_ground(cell, terrain, 0)
    pass_round(patch, sandbox.rng)
    for terrain, amount in patch.ground((0, 0)):
        stage.set_ground(cell, terrain, amount)


def _step(dungeon: Dungeon, sandbox: Sandbox, hero: Hero, dx: int, dy: int) -> Outcome:
    stage = sandbox.world
    here = stage.position(hero) or (0, 0)
    if ally := stage.occupant((here[0] + dx, here[1] + dy)):
        stage.place(ally, here)
    return move(hero, dx, dy, sandbox)


def _blow(dungeon: Dungeon, sandbox: Sandbox, hero: Hero, id: int) -> Outcome:
    if (foe := seen_monster(dungeon, id)) is None:
        return Outcome.REFUSED
    return hit(dungeon, hero, sandbox.copy_of(foe), sandbox, is_surprise=foe.is_unaware)


def _cast(dungeon: Dungeon, sandbox: Sandbox, hero: Hero, name: str, id: int) -> Outcome:
    ability, target = dungeon.content.abilities[name], seen_monster(dungeon, id)
    if target is None and ability.range:
        return Outcome.REFUSED
    return cast(hero, ability, sandbox, target and sandbox.copy_of(target))


def _cast_at(dungeon: Dungeon, sandbox: Sandbox, hero: Hero, name: str, x: int, y: int) -> Outcome:
    ability, cell = dungeon.content.abilities[name], (x, y)
    if ability.aim == "cell" and HeroKnowledge(dungeon).shows(cell) and dungeon.level.is_open(cell):
        return cast_at(hero, ability, cell, sandbox)
    return Outcome.REFUSED


def _throw(dungeon: Dungeon, sandbox: Sandbox, hero: Hero, name: str, x: int, y: int) -> Outcome:
    if (stack := hero.inventory.find(name)) is None:
        return Outcome.REFUSED
    return throw(hero, stack.item, (x, y), sandbox, dungeon.content)


def _use(dungeon: Dungeon, sandbox: Sandbox, hero: Hero, name: str) -> Outcome:
    if (stack := hero.inventory.find(name)) is None:
        return Outcome.REFUSED
    hero.inventory.remove(stack)
    if stack.item.slot is None:
        return use_item(hero, stack.item, sandbox)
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


def once_a_state(forecast: Callable[[Dungeon, K], T]) -> Callable[[Dungeon, K], T]:
    @wraps(forecast)
    def recall(dungeon: Dungeon, subject: K) -> T:
        moment = dungeon.ctx.log.beat, dungeon.turns, dungeon.ctx.event_count, dungeon.hero.hp
        if dungeon.foreseen[0] != moment:
            dungeon.foreseen = moment, {}
        known, key = dungeon.foreseen[1], (forecast, subject)
        if key not in known:
            known[key] = forecast(dungeon, subject)
        answer: T = known[key]
        return answer

    return recall


@once_a_state
def allowance_for(dungeon: Dungeon, purpose: tuple[Hashable, ...]) -> Allowance:
    """`purpose` is a key of `_ALLOWANCES`, and then whatever the player has chosen with a key."""
    steps, refining = _ALLOWANCES[str(purpose[0])]
    return Allowance(steps, dungeon.ctx.report, refining)


def outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """What its effects will take, if nothing else happens."""
    if not creature.index.tick_order:
        return _CALM
    return _outlook_of(dungeon, (creature, ("hero" if creature is dungeon.hero else "company",)))


def close_outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """The outlook of one that is looked at, which needn't share its work with the others."""
    shared = outlook_of(dungeon, creature)
    if shared.is_exact or creature is dungeon.hero:
        return shared
    return _outlook_of(dungeon, (creature, ("look", creature)))


@once_a_state
def _outlook_of(dungeon: Dungeon, subject: tuple[Creature, tuple[Hashable, ...]]) -> Outlook:
    (creature, purpose), knowledge = subject, HeroKnowledge(dungeon)
    begin = partial(begin_doubles_turn, dungeon) if creature is dungeon.hero else plain_turn
    if not knowledge.sees(creature):
        return _CALM
    with allowance_for(dungeon, purpose).share(0.5 if purpose == ("company",) else 1) as share:
        return outlook(creature, dungeon.ctx, knowledge, begin=begin, allowance=share)


@once_a_state
def preview_of(dungeon: Dungeon, command: Command) -> Preview:
    """What one of the hero's commands may do, before anyone else has a turn."""
    deed = partial(rehearse, dungeon, plainly(dungeon, command))
    # A screen shows many blows, or many abilities, but only one aim.
    purpose = ("aim", command[0], *command[2:])
    with allowance_for(dungeon, purpose).share(0.5) as share:
        return preview(deed, dungeon.ctx, HeroKnowledge(dungeon), share)


def chance_to_flee(dungeon: Dungeon, foe: Creature) -> Range:
    """In percent. It is a range if a mod's formula rolls for it."""
    return Range.of(chances_to_flee(dungeon, foe))


@once_a_state
def chances_to_flee(dungeon: Dungeon, foe: Creature) -> Outcomes[int]:
    knowledge = HeroKnowledge(dungeon)

    def trial(dice: LoadedDice) -> int:
        sandbox = Sandbox(dungeon.ctx, knowledge, dice)
        hero, other = sandbox.copy_of(dungeon.hero), sandbox.copy_of(foe)
        return max(0, min(dungeon.odds("flee", hero, other, sandbox), 100))

    allowance = allowance_for(dungeon, ("flee", foe))
    return explore(trial, float, most=20, samples=4, allowance=allowance)
