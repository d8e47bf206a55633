"""Forecasts from the hero's point of view. Each is cached until the run changes."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from cruor.roguelike.actors import Monster
from cruor.roguelike.commands import gather, hit, perform, seen_monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.fleeing import flee_chance
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.forecast.knowledge import (
    DungeonSandbox,
    HeroKnowledge,
    cached_forecast,
    knowledge_of,
)
from cruor.roguelike.forecast.outcomes import (
    Allowance,
    LoadedDice,
    Outcomes,
    Range,
    UnknownOutcomeError,
    explore,
)
from cruor.roguelike.forecast.outlook import Outlook, is_restless, may_environment_harm, outlook
from cruor.roguelike.forecast.preview import UNKNOWN_PREVIEW, Preview, preview
from cruor.roguelike.forecast.sandbox import Sandbox
from cruor.roguelike.routes import step_towards_enemy
from cruor.roguelike.shops import wares
from cruor.rules.creature import Creature
from cruor.rules.effect import shown_effects
from cruor.rules.inventory import MONEY, Item
from cruor.rules.items import displaced_by, make_room_for
from cruor.rules.moves import fall_from
from cruor.rules.turns import Outcome, restraints_on
from cruor.runs.game import Command

_CALM, _UNKNOWN = Outlook(), Outlook(is_exact=False, is_known=False)
#: The commands that make an item act. Its handle is their first argument.
_ITEM_USES = ("use", "use_at", "use_replacing", "throw")
#: The commands that act on an item. Its handle is their second argument.
_ON_ITEMS = ("use_on", "use_on_replacing", "ability_on")
#: The steps of work that the forecasts of one state share, by what they are for. Each purpose has
#: its own, so that a costly crowd never takes away the hero's warning.
#: The second number is `Allowance.refining`, which is low where there are many forecasts.
_ALLOWANCES = {
    "hero": (80_000, 5000),
    "warning": (60_000, 5000),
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
    if command[0] in _ITEM_USES:
        item = ctx.dungeon.hero.items_by_handle.get(str(command[1]))
        if item is not None and not ctx.dungeon.ctx.view.appearances.is_fully_known(item):
            raise UnknownOutcomeError
    if command[0] in _ON_ITEMS:
        named = map(ctx.dungeon.hero.items_by_handle.get, map(str, command[1:3]))
        if not all(map(ctx.dungeon.ctx.view.appearances.is_fully_known, filter(None, named))):
            raise UnknownOutcomeError
    if any(knowledge_of(ctx.dungeon).may_surprise(it) for it in _handled_by(command, ctx.dungeon)):
        raise UnknownOutcomeError
    origin = ctx.world.position(hero)
    if command[0] == "blow":
        foe = seen_monster(ctx.dungeon, int(command[1]))
        outcome = Outcome.REFUSED if foe is None else hit(hero, ctx, ctx.counterpart(foe))
    else:
        outcome = perform(hero, ctx, command)
    ctx.settle()
    cell = ctx.world.position(hero)
    if hero.is_alive and cell is not None and not ctx.world.is_elsewhere:
        if hero in ctx.falling:
            ctx.change_level(fall_from(cell, hero), floors_down=1)
        elif cell != origin:
            offer_of = partial(ctx.dungeon.level.offer_of, cell)
            gather(hero, ctx, lambda item: MONEY in item.kind.tags and not offer_of(item))
    return outcome


def _handled_by(command: Command, dungeon: Dungeon) -> list[Item]:
    """The real items that a command would pick up, drop, buy or sell."""
    item = None
    match command:
        case ("drop", handle) | ("sell", _, handle):
            item = dungeon.hero.inventory.find(handle)
        case ("buy", int(id), str(handle)) if seller := seen_monster(dungeon, id):
            item = wares(dungeon, seller).get(handle)
        case ("pick_up" | "take", *wanted):
            lying = dungeon.ctx.items_on(dungeon.cell_of(dungeon.hero))
            return [one for one in lying if not wanted or one.id in wanted]
    return [] if item is None else [item]


@cached_forecast
def allowance_for(dungeon: Dungeon, purpose: tuple[Hashable, ...]) -> Allowance:
    """`purpose` is a key of `_ALLOWANCES`, and then whatever the player has chosen with a key."""
    steps, refining = _ALLOWANCES[str(purpose[0])]
    return Allowance(steps, dungeon.ctx.report, refining)


@cached_forecast
def replaced_by(dungeon: Dungeon, item: Item) -> Item | None:
    """The worn item that would make room for this one: the oldest that she knows may come off."""
    hero, keys = dungeon.hero, item.kind.slot_keys
    oldest = displaced_by(hero, item)
    if oldest is None or len(keys) == 1:
        return oldest

    def trial(dice: LoadedDice) -> int:
        """Returns the index in `keys` of the one that comes off, or `len(keys)` if none does."""
        sandbox = knowledge_of(dungeon).sandbox(dungeon.ctx, dice)
        copy = sandbox.copy_of(hero)
        worn = [copy.equipment[key] for key in keys]
        event = make_room_for(item, copy, sandbox)
        return worn.index(event.item) if event and event.item and not event.cancelled else len(keys)

    allowance = allowance_for(dungeon, ("items", "replaced", item))
    index = min(explore(trial, float, most=20, samples=5, allowance=allowance), default=0)
    return hero.equipment[keys[index]] if index < len(keys) else None


def outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """The HP that a creature will lose to its own effects, the level's and the run's."""
    knowledge = knowledge_of(dungeon)
    if not knowledge.recognises(creature) or dungeon.ctx.view.has_double(creature):
        may_suffer = shown_effects(creature) or may_environment_harm(dungeon.ctx)
        return _UNKNOWN if may_suffer and knowledge.sees(creature) else _CALM
    if not is_restless(creature, dungeon.ctx):
        return _CALM
    return _outlook_of(dungeon, (creature, ("hero" if creature is dungeon.hero else "monsters",)))


def close_outlook_of(dungeon: Dungeon, creature: Creature) -> Outlook:
    """The outlook of a creature that the player examines, with a work budget of its own."""
    shared = outlook_of(dungeon, creature)
    if shared.is_exact or shared is _UNKNOWN or creature is dungeon.hero:
        return shared
    return _outlook_of(dungeon, (creature, ("look", creature)))


@cached_forecast
def _outlook_of(dungeon: Dungeon, subject: tuple[Creature, tuple[Hashable, ...]]) -> Outlook:
    (creature, purpose), knowledge = subject, knowledge_of(dungeon)
    if not knowledge.sees(creature):
        return _CALM
    with allowance_for(dungeon, purpose).share(0.5 if purpose == ("monsters",) else 1) as share:
        return outlook(creature, dungeon.ctx, knowledge, turn=dungeon.turns, allowance=share)


@cached_forecast
def preview_of(dungeon: Dungeon, command: Command) -> Preview:
    """What one of the hero's commands may do, before anyone else has a turn."""
    resolved, knowledge = resolve(dungeon, command), knowledge_of(dungeon)
    foe = seen_monster(dungeon, int(resolved[1])) if resolved[0] == "blow" else None
    if foe is not None and not knowledge.recognises(foe):
        return UNKNOWN_PREVIEW
    action = partial(try_command, resolved)
    # A screen shows many blows, or many abilities, but only one aim.
    purpose = ("aim", command[0], *command[2:])
    with allowance_for(dungeon, purpose).share(0.5) as share:
        return preview(action, dungeon.ctx, knowledge, share)


def item_after(dungeon: Dungeon, command: Command, item: Item) -> Item | None:
    """A copy of her item as a command would leave it, or None if its upgrade level is uncertain."""

    def trial(dice: LoadedDice) -> Item:
        # The copy outlives its trial, so no other trial may share it.
        sandbox = HeroKnowledge(dungeon).sandbox(dungeon.ctx, dice)
        sandbox.copy_of(dungeon.hero)
        copied = sandbox.copy_of(item)
        try_command(command, sandbox)
        return copied

    with allowance_for(dungeon, ("aim", *command[:2])).share(0.5) as share:
        futures = explore(trial, lambda one: one.name.upgrade, most=8, samples=1, allowance=share)
    is_certain = futures.is_exact and len({one.name.upgrade for one in futures}) == 1
    return next(iter(futures)) if is_certain else None


def chance_to_flee(dungeon: Dungeon, foe: Creature) -> Range:
    """In percent. It is a range if a mod's formula rolls for it."""
    return Range.of(chances_to_flee(dungeon, foe))


@cached_forecast
def chances_to_flee(dungeon: Dungeon, foe: Creature) -> Outcomes[int]:
    knowledge = knowledge_of(dungeon)
    if not knowledge.recognises(foe) or dungeon.ctx.view.has_double(foe):
        return Outcomes([], is_exact=False, is_known=False)

    def trial(dice: LoadedDice) -> int:
        sandbox = knowledge.sandbox(dungeon.ctx, dice)
        return flee_chance(sandbox.counterpart(dungeon.hero), sandbox, sandbox.counterpart(foe))

    allowance = allowance_for(dungeon, ("flee", foe))
    return explore(trial, float, most=20, samples=4, allowance=allowance)
