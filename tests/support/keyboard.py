"""The keys with which a player would give a bot's command."""

from cruor.roguelike.allies import ORDERS
from cruor.roguelike.dungeon import roster
from cruor.roguelike.experience import abilities_of_hero, talents_on_offer
from cruor.roguelike.shops import offer_for, seller_at, wares
from cruor.rules.abilities import obstacle
from cruor.rules.world import distance, heading
from cruor.ui.input import MOVE_KEYS
from cruor.ui.roguelike.death_warning import YES_KEY, needs_warning
from cruor.ui.roguelike.menus import is_aimed, needs_cursor
from cruor.ui.roguelike.targeting import Cursor

_LETTERS = {step: key for key, step in MOVE_KEYS.items() if len(key) == 1}
_SINGLE = {"wait": ".", "pick_up": "g", "flee": "4", "descend": ">", "ascend": "<"}


def keys_for(command, dungeon):
    """None where the screen offers no way to give it. A bot says yes to every warning."""
    keys = _keys(command, dungeon)
    return keys and keys + YES_KEY * needs_warning(dungeon, command)


def _keys(command, dungeon):
    hero = dungeon.hero
    match command:
        case ("move", dx, dy):
            x, y = dungeon.cell_of(hero)
            return None if seller_at(dungeon, (x + dx, y + dy)) else _LETTERS[dx, dy]
        case ("strike", id):
            return _aimed("1", id, dungeon, reach=1, or_further=True)
        case ("ability" | "ability_at" as verb, id, *aim):
            keys = "2" + _option(abilities_of_hero(dungeon).index(id))
            return _ability(keys, dungeon.content.abilities[id], verb, aim, dungeon)
        case ("throw", handle, x, y):
            missiles = [one for one in hero.inventory if one.kind.is_throwable]
            item = hero.inventory.find(handle)
            if item not in missiles:
                return None
            cursor = Cursor(dungeon, item.kind.range, None)
            return _steered("t" + _option(missiles.index(item)), cursor, (x, y))
        case ("use" | "use_at", handle, *cell):
            return _use(hero.items_by_handle[handle], tuple(cell), dungeon)
        case ("drop", handle):
            return "d" + _option(list(hero.items_by_handle).index(handle))
        case ("unequip", handle):
            return "i" + _option(list(hero.items_by_handle).index(handle)) + "1"
        case ("order", name):
            return "v" + _option(list(ORDERS).index(name))
        case ("learn", talent):
            return "+" + _option([one.id for one in talents_on_offer(dungeon)].index(talent))
        case ("buy" | "sell" as verb, id, handle):
            seller = dungeon.monsters_by_id[id]
            step = _LETTERS[heading(dungeon.cell_of(hero), dungeon.cell_of(seller))]
            stock = list(wares(dungeon, seller))
            if verb == "buy":
                return step + _option(stock.index(handle))
            wanted = [one for one in hero.inventory if offer_for(dungeon, seller, one)]
            return step + _option(len(stock)) + _option(wanted.index(hero.inventory.find(handle)))
        case ("take", _):
            return None
    return _SINGLE[command[0]]


def _use(item, cell, dungeon):
    index = _option(list(dungeon.hero.items_by_handle.values()).index(item))
    keys = f"i{index}2" if item.is_worn else f"3{index}"
    if not (is_aimed(item) and cell):
        return None if is_aimed(item) or cell else keys
    cursor = Cursor(dungeon, item.kind.range, None, at_allies=item.kind.aim == "ally")
    return _steered(keys, cursor, cell)


def _ability(keys, ability, verb, aim, dungeon):
    if not needs_cursor(ability):
        if verb == "ability_at":
            return None
        return _aimed(keys, aim[0], dungeon, ability.range) if ability.range else keys
    seen = {one.id: dungeon.cell_of(one) for one in dungeon.in_sight()}
    cell = tuple(aim) if verb == "ability_at" else seen.get(aim[0])
    cursor = Cursor(dungeon, ability.range, None, at_allies=ability.aim == "ally")
    is_ready = not obstacle(dungeon.hero, ability, dungeon.hero, dungeon.ctx)
    opens = is_ready and (ability.aim != "enemy" or cursor.is_aimed)
    return _steered(keys, cursor, cell) if opens and cell else None


def _steered(keys, cursor, cell):
    for _ in range(distance(cursor.cell, cell)):
        keys += _LETTERS[heading(cursor.cell, cell)]
        cursor.press(keys[-1])
    return keys + "t" if cursor.cell == cell and cursor.is_aimed else None


def _option(index):
    return "0" * (index // 9) + str(index % 9 + 1)


def _aimed(keys, id, dungeon, reach, or_further=False):
    everyone = roster(dungeon)
    choices = {key: one for key, one in everyone.items() if dungeon.distance_to(one) <= reach}
    choices = choices or (everyone if or_further else {})
    number = next((key for key, one in choices.items() if one.id == id), None)
    return number and keys + number * (len(choices) > 1)


def bot_keys(run, bot, most):
    """Plays the run, and yields each command's keys. Lost turns pass by themselves.

    A space, which does nothing, follows each, so that keys sent in a burst never seem held.
    """
    for _ in range(most):
        if run.outcome is not None:
            return
        if not run.dungeon.hero_can_act:
            run.perform(("wait",))
            continue
        command = bot(run)
        keys = keys_for(command, run.dungeon)
        if not keys:
            command, keys = ("wait",), keys_for(("wait",), run.dungeon)
        run.perform(command)
        yield keys + " "
