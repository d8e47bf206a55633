"""The commands that the player can give. A refusal says why, and costs no turn."""

from collections.abc import Callable

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import abilities_of_hero, learn
from cruor.roguelike.fleeing import flee
from cruor.roguelike.floors import ascend, descend
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.inventory import names_of
from cruor.roguelike.level import Stack
from cruor.roguelike.paths import Paths
from cruor.roguelike.shops import buy, seller_at
from cruor.roguelike.wizard import WIZARD_COMMANDS
from cruor.rules.abilities import cast, cast_at, obstacle
from cruor.rules.attacks import attack
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.items import Item, equip, use_item
from cruor.rules.moves import move
from cruor.rules.projectiles.throwing import throw
from cruor.rules.terrain import enter_ground
from cruor.rules.turns import Outcome, restraints_on
from cruor.rules.world import DIRECTIONS, Cell, distance


def throw_item(dungeon: Dungeon, item_id: str, x: int, y: int) -> Outcome:
    """She can throw at a cell that she can't see."""
    hero, stack = dungeon.hero, dungeon.hero.inventory.find(item_id)
    if stack is None:
        return dungeon.refuse("lacking")
    outcome = throw(hero, stack.item, (x, y), dungeon.ctx, dungeon.content)
    if outcome:
        hero.inventory.remove(stack)
    return outcome


def use_ability_at(dungeon: Dungeon, ability_id: str, x: int, y: int) -> Outcome:
    if ability_id not in abilities_of_hero(dungeon):
        return dungeon.refuse("lacking")
    ability, cell = dungeon.content.abilities[ability_id], (x, y)
    if ability.aim != "cell":
        return dungeon.refuse("needs_creature", ability=ability.name)
    is_elsewhere = cell != dungeon.cell_of(dungeon.hero)
    if not (is_elsewhere and dungeon.level.is_open(cell) and dungeon.ctx.view.visible[cell]):
        return dungeon.refuse("no_spot")
    return cast_at(dungeon.hero, ability, cell, dungeon.ctx)


def wait(dungeon: Dungeon) -> Outcome:
    return Outcome.DONE


def walk(dungeon: Dungeon, dx: int, dy: int) -> Outcome:
    """Step, or strike the enemy who is there."""
    if (dx, dy) not in DIRECTIONS:
        raise ValueError(f"({dx}, {dy}) is not one step")
    hero, level, ctx = dungeon.hero, dungeon.level, dungeon.ctx
    here = dungeon.cell_of(hero)
    there = here[0] + dx, here[1] + dy
    if not level.is_open(there):
        return dungeon.refuse("wall")
    if seller := seller_at(dungeon, there):
        return dungeon.refuse("occupied", other=seller.name)
    occupant = level.occupant(there)
    if isinstance(occupant, Monster) and not hero.is_ally_of(occupant):
        return hit(dungeon, hero, occupant, ctx, is_surprise=occupant.is_unaware)
    for fear in restraints_on(hero, "fleeing"):
        feared = fear.source and level.position(fear.source)
        if feared and feared != here and distance(there, feared) < distance(here, feared):
            return dungeon.refuse("fleeing", effect=fear.definition.name)
    if occupant is None:
        return move(hero, dx, dy, ctx)
    # An ally makes way, and takes the cell that she leaves.
    level.remove(occupant)
    outcome = move(hero, dx, dy, ctx)
    level.place(occupant, level.free_cell_near(here if outcome else there))
    if outcome:
        enter_ground(occupant, ctx)
    return outcome


def strike(dungeon: Dungeon, monster_id: int) -> Outcome:
    """Strike a monster in sight; or, if it is out of reach, step towards it."""
    monster = seen_monster(dungeon, monster_id)
    if monster is None:
        return dungeon.refuse("no_target")
    if dungeon.distance_to(monster) == 1:
        return hit(dungeon, dungeon.hero, monster, dungeon.ctx, is_surprise=monster.is_unaware)
    step = step_towards(dungeon, monster)
    if step is None:
        return dungeon.refuse("blocked", other=monster.name)
    if hazard := hazard_of_straying(dungeon, step):
        return dungeon.refuse("hazard", terrain=hazard.name)
    return walk(dungeon, *step)


def step_towards(dungeon: Dungeon, monster: Monster) -> Cell | None:
    """The hero's best step towards a monster in sight, by the map as she knows it."""
    known = dungeon.level.as_known()
    for creature, cell in dungeon.ctx.view.company().items():
        known.place(creature, cell)
    return Paths(known).step_towards(dungeon.hero, dungeon.cell_of(monster), sees_traps=True)


def hit(
    dungeon: Dungeon, hero: Creature, foe: Creature, ctx: Context, *, is_surprise: bool
) -> Outcome:
    """A forecast gives doubles, and a context of its own."""
    bonus = dungeon.odds("surprise", hero, foe, ctx) if is_surprise else 0
    return attack(hero, foe, ctx, dungeon.content, hit_bonus=bonus)


def seen_monster(dungeon: Dungeon, monster_id: int) -> Monster | None:
    monster = dungeon.record.get(monster_id)
    return monster if monster and monster.is_alive and dungeon.ctx.view.is_seen(monster) else None


def use_ability(dungeon: Dungeon, ability_id: str, monster_id: int) -> Outcome:
    """An ability with no range takes no notice of the monster's id."""
    if ability_id not in abilities_of_hero(dungeon):
        return dungeon.refuse("lacking")
    ability, target = dungeon.content.abilities[ability_id], seen_monster(dungeon, monster_id)
    # If it couldn't be used on anyone, `cast` has the better reason.
    is_ready = obstacle(dungeon.hero, ability, dungeon.hero, dungeon.ctx) is None
    if ability.range and target is None and is_ready:
        return dungeon.refuse("no_target")
    return cast(dungeon.hero, ability, dungeon.ctx, target)


def use(dungeon: Dungeon, item_id: str) -> Outcome:
    """Use an item up, or put it on."""
    hero, stack = dungeon.hero, dungeon.hero.inventory.find(item_id)
    if stack is None:
        return dungeon.refuse("lacking")
    item = stack.item
    if item.slot is not None:
        hero.inventory.remove(stack)
        worn = equip(hero, item)
        dungeon.ctx.tell(hero, f"pack.equips.{item.slot}", item=item.name)
        if worn is not None and not hero.inventory.add(worn):
            dungeon.level.drop(dungeon.cell_of(hero), Stack(worn))
            dungeon.ctx.tell(hero, "pack.overflows", item=worn.name)
        return Outcome.DONE
    if item.on_use is None:
        return dungeon.refuse("useless", item=item.name)
    outcome = use_item(hero, item, dungeon.ctx)
    if outcome:
        hero.inventory.remove(stack)
    return outcome


def drop(dungeon: Dungeon, item_id: str) -> Outcome:
    hero, stack = dungeon.hero, dungeon.hero.inventory.find(item_id)
    if stack is None:
        return dungeon.refuse("lacking")
    hero.inventory.remove(stack, stack.count)
    dungeon.level.drop(dungeon.cell_of(hero), stack)
    dungeon.ctx.tell(hero, "pack.drops", items=names_of([stack]))
    return Outcome.DONE


def pick_up(dungeon: Dungeon) -> Outcome:
    if dungeon.cell_of(dungeon.hero) not in dungeon.level.items:
        return dungeon.refuse("nothing_here")
    return Outcome.DONE if gather(dungeon) else dungeon.refuse("pack_full")


def take(dungeon: Dungeon, item_id: str) -> Outcome:
    """Pick up one kind of thing, and leave the rest."""
    stacks = dungeon.level.items.get(dungeon.cell_of(dungeon.hero), ())
    if not any(stack.item.id == item_id for stack in stacks):
        return dungeon.refuse("nothing_here")
    is_taken = gather(dungeon, lambda item: item.id == item_id)
    return Outcome.DONE if is_taken else dungeon.refuse("pack_full")


def gather(dungeon: Dungeon, is_wanted: Callable[[Item], bool] = lambda item: True) -> bool:
    """Take what there is room for from underfoot, and answer whether there was any."""
    hero, items = dungeon.hero, dungeon.level.items
    cell = dungeon.cell_of(hero)
    taken: list[Stack] = []
    left: list[Stack] = []
    for stack in items.pop(cell, []):
        is_taken = is_wanted(stack.item) and hero.inventory.add(stack.item, stack.count)
        (taken if is_taken else left).append(stack)
    if left:
        items[cell] = left
    if taken:
        dungeon.ctx.tell(hero, "pack.takes", items=names_of(taken))
    return bool(taken)


#: Each command's name, with its function and the types of its arguments.
COMMANDS: dict[str, tuple[Callable[..., Outcome], list[type]]] = {
    "wait": (wait, []),
    "move": (walk, [int, int]),
    "strike": (strike, [int]),
    "ability": (use_ability, [str, int]),
    "ability_at": (use_ability_at, [str, int, int]),
    "throw": (throw_item, [str, int, int]),
    "use": (use, [str]),
    "drop": (drop, [str]),
    "pick_up": (pick_up, []),
    "take": (take, [str]),
    "learn": (learn, [str]),
    "buy": (buy, [int, str]),
    "flee": (flee, []),
    "descend": (descend, []),
    "ascend": (ascend, []),
    **WIZARD_COMMANDS,
}
#: Those that take no turn.
FREE_COMMANDS = frozenset({"learn", *WIZARD_COMMANDS})
