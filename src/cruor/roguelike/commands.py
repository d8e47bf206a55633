"""The commands. Each is one function of an actor, a `CommandContext` and its own arguments.

The player, the bots, monster AI and forecasts all call these. A refusal says why, and costs no
turn, item or mana. `COMMANDS` lists them all, including those that are defined in other files.
"""

from collections.abc import Callable
from functools import partial

from cruor.content.content import Content
from cruor.content.extensions import OwnCommand
from cruor.roguelike.actors import Actor, Hero, Monster, abilities_of
from cruor.roguelike.allies import order
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import learn
from cruor.roguelike.fleeing import flee
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.kinds import LONGEST_ACTION
from cruor.roguelike.movement import ascend, descend, step
from cruor.roguelike.routes import TO_ENEMY, Router, squares, step_towards_enemy
from cruor.roguelike.shops import buy, sell
from cruor.roguelike.talk import answer
from cruor.roguelike.wizard import WIZARD_COMMANDS
from cruor.rules.abilities import cast, cast_at, cast_on, obstacle
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature
from cruor.rules.definitions import Terrain
from cruor.rules.inventory import Item, names_of
from cruor.rules.items import after_letting_go, let_go, pick_up_items, put_on, take_off, use_item
from cruor.rules.projectiles.geometry import cells_between
from cruor.rules.projectiles.throwing import throw
from cruor.rules.turns import Outcome, is_barred
from cruor.rules.world import DIRECTIONS, Cell, distance
from cruor.runs.game import BrokenGameError, Command


def _timed(actor: Actor, stat: str, action: Callable[..., Outcome], *arguments: object) -> Outcome:
    """Call `action(actor, *arguments)`, which takes the percentage of a turn that is in a stat."""
    return _take_time(actor, actor.stat(stat), action(actor, *arguments))


def _take_time(actor: Actor, cost: int, outcome: Outcome) -> Outcome:
    """A whole turn has been paid for already, so the difference is given back or taken."""
    if cost != 100 and outcome.spends_turn:
        actor.delay(min(cost, LONGEST_ACTION) - 100)
    return outcome


def wait(actor: Actor, ctx: CommandContext) -> Outcome:
    return Outcome.DONE


def walk(actor: Actor, ctx: CommandContext, dx: int, dy: int) -> Outcome:
    """Step, or hit the enemy who is there."""
    if (dx, dy) not in DIRECTIONS:
        raise ValueError(f"({dx}, {dy}) is not one step")
    x, y = ctx.cell_of(actor)
    occupant = ctx.world.occupant((x + dx, y + dy))
    if occupant is not None and not actor.is_ally_of(occupant):
        return hit(actor, ctx, occupant)
    return timed_step(actor, ctx, dx, dy)


def timed_step(actor: Actor, ctx: CommandContext, dx: int, dy: int) -> Outcome:
    """A step that takes the actor's `move_time`."""
    return _take_time(actor, actor.stat("move_time"), step(actor, ctx, dx, dy))


def hit(actor: Actor, ctx: CommandContext, foe: Creature) -> Outcome:
    """Strike one blow. The caller checks the distance, so that its odds can be shown from afar."""
    is_surprise = isinstance(actor, Hero) and isinstance(foe, Monster) and foe.is_unaware
    bonus = ctx.dungeon.formula("surprise", actor, foe, ctx) if is_surprise else 0
    blow = partial(attack, hit_bonus=bonus)
    return _timed(actor, "attack_time", blow, foe, ctx, ctx.dungeon.content)


def strike(hero: Hero, ctx: CommandContext, foe: Monster | None) -> Outcome:
    """Hit a monster in sight, or step towards it if it is out of reach."""
    if foe is None:
        return ctx.refuse(hero, "no_target")
    if distance(ctx.cell_of(hero), ctx.cell_of(foe)) == 1:
        return hit(hero, ctx, foe)
    if is_barred(hero, "cannot_attack", ctx, foe):
        return Outcome.REFUSED
    way = step_towards_enemy(ctx.dungeon, ctx.cell_of(foe))
    if way is None:
        return _refuse_approach(hero, ctx, foe)
    if hazard := hazard_of_straying(ctx.dungeon, way):
        return ctx.refuse(hero, "hazard", terrain=hazard.name)
    return walk(hero, ctx, *way)


def _refuse_approach(hero: Hero, ctx: CommandContext, foe: Monster) -> Outcome:
    """Name what keeps her from stepping towards a foe."""
    match _obstacle_towards(ctx.dungeon, ctx.cell_of(foe)):
        case Terrain(blocks_movement=False) as hazard:
            return ctx.refuse(hero, "hazard_ahead", other=foe.name, terrain=hazard.name)
        case Terrain() as barrier:
            return ctx.refuse(hero, "terrain", terrain=barrier.name)
        case Monster() as blocker:
            return ctx.refuse(hero, "blocked_by", other=foe.name, blocker=blocker.name)
    return ctx.refuse(hero, "blocked", other=foe.name)


def _obstacle_towards(dungeon: Dungeon, goal: Cell) -> Terrain | Monster | None:
    """What she knows to be on the next step of her route or, with no route, on the direct line."""
    hero, level = dungeon.hero, dungeon.level
    route = Router(dungeon, TO_ENEMY).route_to(squares(dungeon, [goal]))
    seen = {dungeon.cell_of(one): one for one in dungeon.in_sight()}
    for cell in route[-1:] or cells_between(dungeon.cell_of(hero), goal):
        if cell in seen:
            return seen[cell]
        for terrain, _ in level.known_ground(cell):
            if terrain.blocks_movement or (route and terrain.endangers(hero)):
                return terrain
    return None


def use_ability(
    actor: Actor, ctx: CommandContext, ability_id: str, target: Creature | None
) -> Outcome:
    """Use an ability on a creature. One with no range ignores the target."""
    content = ctx.dungeon.content
    if ability_id not in abilities_of(actor, content):
        return ctx.refuse(actor, "lacking")
    ability = content.abilities[ability_id]
    # If it couldn't be used on anyone, `cast` gives the better reason.
    if ability.range and target is None and obstacle(actor, ability, actor, ctx) is None:
        return ctx.refuse(actor, "no_target")
    return _timed(actor, "cast_time", cast, ability, ctx, target)


def use_ability_at(hero: Hero, ctx: CommandContext, ability_id: str, x: int, y: int) -> Outcome:
    """Use an ability on another cell that the hero can see."""
    dungeon, cell = ctx.dungeon, (x, y)
    if ability_id not in abilities_of(hero, dungeon.content):
        return ctx.refuse(hero, "lacking")
    ability = dungeon.content.abilities[ability_id]
    if ability.aim != "cell":
        return ctx.refuse(hero, "needs_creature", ability=ability.name)
    if not _can_aim_at(hero, ctx, cell):
        return ctx.refuse(hero, "no_spot")
    return _timed(hero, "cast_time", cast_at, ability, cell, ctx)


def use_ability_on(actor: Actor, ctx: CommandContext, ability_id: str, handle: str) -> Outcome:
    """Use an ability on one of the actor's items."""
    content, item = ctx.dungeon.content, actor.items_by_handle.get(handle)
    if item is None or ability_id not in abilities_of(actor, content):
        return ctx.refuse(actor, "lacking")
    return _timed(actor, "cast_time", cast_on, content.abilities[ability_id], item, ctx)


def _can_aim_at(hero: Hero, ctx: CommandContext, cell: Cell) -> bool:
    """Any cell in view will do, even a wall, except her own."""
    return ctx.dungeon.level.is_visible(cell) and cell != ctx.cell_of(hero)


def throw_item(actor: Actor, ctx: CommandContext, handle: str, x: int, y: int) -> Outcome:
    """Throw one item at a cell, which needn't be in view."""
    item = actor.inventory.find(handle)
    if item is None:
        return ctx.refuse(actor, "lacking")
    return _timed(actor, "item_time", throw, item, (x, y), ctx, ctx.dungeon.content)


def use(actor: Actor, ctx: CommandContext, handle: str, cell: Cell | None = None) -> Outcome:
    """Equip an item if it is gear that isn't worn yet, or else use it."""
    item = actor.items_by_handle.get(handle)
    if item is None:
        return ctx.refuse(actor, "lacking")
    if item.slot is not None and not item.is_worn:
        return _timed(actor, "item_time", put_on, item, ctx)
    if not item.kind.is_usable:
        return ctx.refuse(actor, "useless", item=item.name)
    return _timed(actor, "item_time", use_item, item, ctx, cell)


def use_at(hero: Hero, ctx: CommandContext, handle: str, x: int, y: int) -> Outcome:
    """Aim an item, such as a wand, at another cell that the hero can see."""
    level, cell = ctx.dungeon.level, (x, y)
    if not _can_aim_at(hero, ctx, cell):
        return ctx.refuse(hero, "no_spot")
    item, met = hero.items_by_handle.get(handle), level.occupant(cell)
    if (
        item
        and item.kind.aim in ("enemy", "ally")
        and not (met and ctx.dungeon.ctx.view.is_seen(met))
    ):
        return ctx.refuse(hero, "no_target")
    return use(hero, ctx, handle, cell)


def use_on(
    actor: Actor, ctx: CommandContext, handle: str, target: str | None, replaced: str = ""
) -> Outcome:
    """Use an item on another of the actor's. `replaced` is an effect to give up, to make room."""
    items = actor.items_by_handle
    item, chosen = items.get(handle), None if target is None else items.get(target)
    if item is None or (target is not None and chosen is None):
        return ctx.refuse(actor, "lacking")
    if not item.kind.is_usable or (item.slot is not None and not item.is_worn):
        return ctx.refuse(actor, "useless", item=item.name)
    return _timed(actor, "item_time", use_item, item, ctx, None, chosen, replaced)


def use_replacing(actor: Actor, ctx: CommandContext, handle: str, replaced: str) -> Outcome:
    """Use an item whose effect takes the place of one of the actor's own."""
    return use_on(actor, ctx, handle, None, replaced)


def use_command(actor: Actor, item: Item, target: Item | None, replaced: str = "") -> Command:
    """The command that uses an item, on a target if there is one, and gives up any `replaced`."""
    name = "use" + "_on" * bool(target) + "_replacing" * bool(replaced)
    names = [actor.handle_of(one) for one in (item, target) if one]
    return name, *names, *filter(None, [replaced])


def unequip(actor: Actor, ctx: CommandContext, handle: str) -> Outcome:
    item = actor.items_by_handle.get(handle)
    if item is None or not item.is_worn:
        return ctx.refuse(actor, "lacking")
    return _timed(actor, "item_time", take_off, item, ctx)


def drop(actor: Actor, ctx: CommandContext, handle: str) -> Outcome:
    """Drop a whole stack."""
    item = actor.inventory.find(handle)
    if item is None:
        return ctx.refuse(actor, "lacking")
    dropped = let_go(actor, item, item.count, ctx)
    if isinstance(dropped, Outcome):
        return dropped
    ctx.tell(actor, "pack.drops", items=names_of([dropped]))
    ctx.put_down(dropped, ctx.cell_of(actor))
    return after_letting_go(actor, dropped, ctx)


def pick_up(actor: Actor, ctx: CommandContext, item_id: str | None = None) -> Outcome:
    """Pick up everything on the actor's cell, or only one kind of item."""

    def is_wanted(item: Item) -> bool:
        return item_id in (None, item.id)

    wanted = list(filter(is_wanted, ctx.items_on(ctx.cell_of(actor))))
    if not wanted:
        return ctx.refuse(actor, "nothing_here")
    if not any(map(actor.inventory.has_room_for, wanted)):
        return ctx.refuse(actor, "pack_full")
    return gather(actor, ctx, is_wanted)


def gather(actor: Actor, ctx: CommandContext, is_wanted: Callable[[Item], bool]) -> Outcome:
    """Take the wanted items on the actor's cell that it has room for."""
    cell = ctx.cell_of(actor)
    return pick_up_items(actor, list(filter(is_wanted, ctx.items_on(cell))), cell, ctx)


#: Each command's name, with its function and the types of its arguments. A `Monster` is given as
#: its id; the function gets the monster, or None if the hero doesn't see it. An item is given as
#: its handle, from `Actor.items_by_handle`.
COMMANDS: dict[str, tuple[Callable[..., Outcome], list[type]]] = {
    "wait": (wait, []),
    "move": (walk, [int, int]),
    "strike": (strike, [Monster]),
    "ability": (use_ability, [str, Monster]),
    "ability_at": (use_ability_at, [str, int, int]),
    "ability_on": (use_ability_on, [str, str]),
    "throw": (throw_item, [str, int, int]),
    "use": (use, [str]),
    "use_at": (use_at, [str, int, int]),
    "use_on": (use_on, [str, str]),
    "use_on_replacing": (use_on, [str, str, str]),
    "use_replacing": (use_replacing, [str, str]),
    "unequip": (unequip, [str]),
    "drop": (drop, [str]),
    "pick_up": (pick_up, []),
    "take": (pick_up, [str]),
    "learn": (learn, [str]),
    "buy": (buy, [int, str]),
    "sell": (sell, [int, str]),
    "answer": (answer, [Monster, str]),
    "order": (order, [str]),
    "flee": (flee, []),
    "descend": (descend, []),
    "ascend": (ascend, []),
    **WIZARD_COMMANDS,
}


def _run_own(own: OwnCommand, hero: Hero, ctx: CommandContext, *cell: int) -> Outcome:
    """Run a command that the game's Python adds. One with a reach is aimed at a cell in view."""
    if cell:
        aim = cell[0], cell[1]
        if not _can_aim_at(hero, ctx, aim) or distance(ctx.cell_of(hero), aim) > own.reach:
            return ctx.refuse(hero, "no_spot")
    outcome = own(hero, ctx, *[cell] * bool(cell))
    if not isinstance(outcome, Outcome):
        raise BrokenGameError(f"the command '{own.name}' must return an Outcome, not {outcome!r}")
    return outcome


def _look_up(command: Command, content: Content) -> tuple[Callable[..., Outcome], list[type]]:
    """Returns a command's function and types. Raises `ValueError` if it doesn't fit them."""
    name, *arguments = command
    function, types = COMMANDS.get(str(name), (None, []))
    if own := content.extensions.commands.get(str(name)):
        own_types: list[type] = [int, int] if own.reach else []
        # The screens and the bots still give Cruor's command of that name, with its own arguments.
        if list(map(type, arguments)) == own_types:
            return partial(_run_own, own), own_types
    wanted = [int if kind is Monster else kind for kind in types]
    if function is None or list(map(type, arguments)) != wanted:
        raise ValueError(f"the dungeon has no command {command!r}")
    return function, types


def check_command(command: Command, content: Content) -> None:
    """Raise `ValueError` unless the command has a known name and the right types of argument."""
    _look_up(command, content)


def perform(hero: Hero, ctx: CommandContext, command: Command) -> Outcome:
    """Run a command in the form that a key, a bot or a replay gives, such as `("move", 1, 0)`."""
    function, types = _look_up(command, ctx.content)
    arguments: list[object] = []
    for kind, argument in zip(types, command[1:], strict=True):
        if kind is Monster:
            monster = seen_monster(ctx.dungeon, int(argument))
            arguments.append(monster and ctx.counterpart(monster))
        else:
            arguments.append(argument)
    return function(hero, ctx, *arguments)


def seen_monster(dungeon: Dungeon, monster_id: int) -> Monster | None:
    monster = dungeon.monsters_by_id.get(monster_id)
    return monster if monster and monster.is_alive and dungeon.ctx.view.is_seen(monster) else None
