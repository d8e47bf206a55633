"""The commands. Each is one function of an actor, a `CommandContext` and its own arguments.

The player, the bots, monster AI and forecasts all call these. A refusal says why, and costs no
turn, item or mana. `COMMANDS` lists them all, including those that are defined in other files.
"""

from collections.abc import Callable

from cruor.roguelike.actors import Actor, Hero, Monster
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import abilities_of, learn
from cruor.roguelike.fleeing import flee
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.inventory import names_of
from cruor.roguelike.level import Stack
from cruor.roguelike.movement import ascend, descend, step
from cruor.roguelike.routes import step_towards_enemy
from cruor.roguelike.shops import buy
from cruor.roguelike.wizard import WIZARD_COMMANDS
from cruor.rules.abilities import cast, cast_at, obstacle
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature
from cruor.rules.definitions import Item
from cruor.rules.items import equip, use_item
from cruor.rules.projectiles.throwing import throw
from cruor.rules.turns import Outcome, is_barred
from cruor.rules.world import DIRECTIONS, distance
from cruor.runs.game import Command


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
    return step(actor, ctx, dx, dy)


def hit(actor: Actor, ctx: CommandContext, foe: Creature) -> Outcome:
    """Strike one blow. The caller checks the distance, so that its odds can be shown from afar."""
    is_surprise = isinstance(actor, Hero) and isinstance(foe, Monster) and foe.is_unaware
    bonus = ctx.dungeon.formula("surprise", actor, foe, ctx) if is_surprise else 0
    return attack(actor, foe, ctx, ctx.dungeon.content, hit_bonus=bonus)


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
        return ctx.refuse(hero, "blocked", other=foe.name)
    if hazard := hazard_of_straying(ctx.dungeon, way):
        return ctx.refuse(hero, "hazard", terrain=hazard.name)
    return walk(hero, ctx, *way)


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
    return cast(actor, ability, ctx, target)


def use_ability_at(hero: Hero, ctx: CommandContext, ability_id: str, x: int, y: int) -> Outcome:
    """Use an ability on another cell that the hero can see."""
    dungeon, cell = ctx.dungeon, (x, y)
    if ability_id not in abilities_of(hero, dungeon.content):
        return ctx.refuse(hero, "lacking")
    ability = dungeon.content.abilities[ability_id]
    if ability.aim != "cell":
        return ctx.refuse(hero, "needs_creature", ability=ability.name)
    is_in_view = dungeon.level.is_open(cell) and dungeon.level.visible[cell]
    if cell == ctx.cell_of(hero) or not is_in_view:
        return ctx.refuse(hero, "no_spot")
    return cast_at(hero, ability, cell, ctx)


def throw_item(actor: Actor, ctx: CommandContext, item_id: str, x: int, y: int) -> Outcome:
    """Throw one item at a cell, which needn't be in view."""
    stack = actor.inventory.find(item_id)
    if stack is None:
        return ctx.refuse(actor, "lacking")
    outcome = throw(actor, stack.item, (x, y), ctx, ctx.dungeon.content)
    if outcome:
        actor.inventory.remove(stack)
    return outcome


def use(actor: Actor, ctx: CommandContext, item_id: str) -> Outcome:
    """Use an item up, or equip it."""
    stack = actor.inventory.find(item_id)
    if stack is None:
        return ctx.refuse(actor, "lacking")
    if stack.item.slot is not None:
        return _equip(actor, ctx, stack)
    if stack.item.on_use is None:
        return ctx.refuse(actor, "useless", item=stack.item.name)
    outcome = use_item(actor, stack.item, ctx)
    if outcome:
        actor.inventory.remove(stack)
    return outcome


def _equip(actor: Actor, ctx: CommandContext, stack: Stack) -> Outcome:
    if is_barred(actor, "cannot_use_items", ctx):
        return Outcome.REFUSED
    actor.inventory.remove(stack)
    worn = equip(actor, stack.item)
    ctx.tell(actor, f"pack.equips.{stack.item.slot}", item=stack.item.name)
    if worn is not None:
        ctx.give(actor, worn)
    return Outcome.DONE


def drop(actor: Actor, ctx: CommandContext, item_id: str) -> Outcome:
    """Drop a whole stack."""
    stack = actor.inventory.find(item_id)
    if stack is None:
        return ctx.refuse(actor, "lacking")
    actor.inventory.remove(stack, stack.count)
    ctx.put_down(stack.item, stack.count, ctx.cell_of(actor))
    ctx.tell(actor, "pack.drops", items=names_of([stack]))
    return Outcome.DONE


def pick_up(actor: Actor, ctx: CommandContext, item_id: str | None = None) -> Outcome:
    """Pick up everything on the actor's cell, or only one kind of item."""

    def is_wanted(item: Item) -> bool:
        return item_id in (None, item.id)

    if not any(is_wanted(item) for item, _ in ctx.items_on(ctx.cell_of(actor))):
        return ctx.refuse(actor, "nothing_here")
    return Outcome.DONE if gather(actor, ctx, is_wanted) else ctx.refuse(actor, "pack_full")


def gather(actor: Actor, ctx: CommandContext, is_wanted: Callable[[Item], bool]) -> bool:
    """Take the wanted items on the actor's cell that it has room for. Returns whether any were."""
    cell, taken = ctx.cell_of(actor), []
    for item, count in ctx.items_on(cell):
        if is_wanted(item) and actor.inventory.add(item, count):
            taken.append(Stack(item, ctx.take_up(item, count, cell)))
    if taken:
        ctx.tell(actor, "pack.takes", items=names_of(taken))
    return bool(taken)


#: Each command's name, with its function and the types of its arguments. A `Monster` is given as
#: its id; the function gets the monster, or None if the hero doesn't see it.
COMMANDS: dict[str, tuple[Callable[..., Outcome], list[type]]] = {
    "wait": (wait, []),
    "move": (walk, [int, int]),
    "strike": (strike, [Monster]),
    "ability": (use_ability, [str, Monster]),
    "ability_at": (use_ability_at, [str, int, int]),
    "throw": (throw_item, [str, int, int]),
    "use": (use, [str]),
    "drop": (drop, [str]),
    "pick_up": (pick_up, []),
    "take": (pick_up, [str]),
    "learn": (learn, [str]),
    "buy": (buy, [int, str]),
    "flee": (flee, []),
    "descend": (descend, []),
    "ascend": (ascend, []),
    **WIZARD_COMMANDS,
}


def check_command(command: Command) -> None:
    """Raise `ValueError` unless the command has a known name and the right types of argument."""
    name, *arguments = command
    function, types = COMMANDS.get(str(name), (None, []))
    wanted = [int if kind is Monster else kind for kind in types]
    if function is None or list(map(type, arguments)) != wanted:
        raise ValueError(f"the dungeon has no command {command!r}")


def perform(hero: Hero, ctx: CommandContext, command: Command) -> Outcome:
    """Run a command in the form that a key, a bot or a replay gives, such as `("move", 1, 0)`."""
    name, *given = command
    function, types = COMMANDS[str(name)]
    arguments: list[object] = []
    for kind, argument in zip(types, given, strict=True):
        if kind is Monster:
            monster = seen_monster(ctx.dungeon, int(argument))
            arguments.append(monster and ctx.counterpart(monster))
        else:
            arguments.append(argument)
    return function(hero, ctx, *arguments)


def seen_monster(dungeon: Dungeon, monster_id: int) -> Monster | None:
    monster = dungeon.monsters_by_id.get(monster_id)
    return monster if monster and monster.is_alive and dungeon.ctx.view.is_seen(monster) else None
