"""The keys with which a player would give a bot's command."""

from types import SimpleNamespace

from cruor.content.vocabulary import ORDERS
from cruor.roguelike.dungeon import roster
from cruor.roguelike.experience import abilities_of_hero, talents_on_offer
from cruor.roguelike.shops import seller_at, wares
from cruor.roguelike.talk import conversation_at
from cruor.rules.item_targets import fitting_items, replacements, use_obstacle
from cruor.rules.world import distance, heading
from cruor.ui.input import MOVE_KEYS
from cruor.ui.roguelike.abilities import is_ready, needs_cursor
from cruor.ui.roguelike.choices import Choices, is_aimed
from cruor.ui.roguelike.death_warning import YES_KEY, needs_warning
from cruor.ui.roguelike.prompts import CellPrompt
from cruor.ui.roguelike.targeting import Cursor

#: The NUL keeps a terminal from reading it, with the next key, as Alt and that key.
ESCAPE = "\x1b\0"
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
            cell = x + dx, y + dy
            opens_menu = seller_at(dungeon, cell) or conversation_at(dungeon, cell)
            return None if opens_menu else _LETTERS[dx, dy]
        case ("strike", id):
            return _at_enemy("1", id, dungeon)
        case ("ability" | "ability_at" as verb, id, *aim):
            keys = "2" + _option(abilities_of_hero(dungeon).index(id))
            return _ability(keys, dungeon.content.abilities[id], verb, aim, dungeon)
        case ("throw", handle, x, y):
            item = hero.inventory.find(handle)
            if item is None or not item.kind.is_throwable:
                return None
            return _steered("t" + item.key, lambda it: it.throw_item(item), (x, y), dungeon)
        case ("use" | "use_at", handle, *cell):
            return _use(hero.items_by_handle[handle], tuple(cell), dungeon)
        case ("use_on" | "use_on_replacing", handle, target, *replaced):
            items = hero.items_by_handle
            return _use_on(items[handle], items[target], "".join(replaced), dungeon)
        case ("use_replacing", handle, replaced):
            return _use_on(hero.items_by_handle[handle], None, replaced, dungeon)
        case ("ability_on", id, handle):
            item, ability = hero.items_by_handle[handle], dungeon.content.abilities[id]
            is_fit = item in fitting_items(hero, ability, dungeon.ctx)
            keys = "2" + _option(abilities_of_hero(dungeon).index(id)) + item.key
            return keys if is_fit and is_ready(dungeon, ability) else None
        case ("drop", handle):
            return "d" + hero.items_by_handle[handle].key
        case ("unequip", handle):
            return "i" + hero.items_by_handle[handle].key + "1"
        case ("order", name):
            return "v" + _option(list(ORDERS).index(name))
        case ("learn", talent):
            return "+" + _option([one.id for one in talents_on_offer(dungeon)].index(talent))
        case ("buy" | "sell" as verb, id, handle):
            seller = dungeon.monsters_by_id[id]
            step = _LETTERS[heading(dungeon.cell_of(hero), dungeon.cell_of(seller))]
            stock = list(wares(dungeon, seller))
            if verb == "buy":
                return step + "123456789abcdefghi"[stock.index(handle)]
            return step + "s" + hero.inventory.find(handle).key
        case ("take" | "answer", *_):
            return None
    return _SINGLE[command[0]]


def _use_on(item, target, replaced, dungeon):
    hero, ctx = dungeon.hero, dungeon.ctx
    if use_obstacle(hero, item, target, replaced, ctx):
        return None
    keys = f"i{item.key}2" if item.is_worn else f"3{item.key}"
    if item.kind.fits and item.kind.on_use:
        keys += "1" if target else "2"
    keys += target.key if target else ""
    return keys + (
        _option(replacements(hero, item, target, ctx).index(replaced)) if replaced else ""
    )


def _use(item, cell, dungeon):
    keys = f"i{item.key}2" if item.is_worn else f"3{item.key}"
    if (item.kind.fits or item.kind.transfers) and (item.is_worn or not item.slot):
        return None if cell else _use_on(item, None, "", dungeon)
    if not (is_aimed(item) and cell):
        return None if is_aimed(item) or cell else keys
    return _steered(keys, lambda it: it.use_item(item), cell, dungeon)


def _ability(keys, ability, verb, aim, dungeon):
    if not ability.range:
        return keys if verb == "ability" else None
    seen = {one.id: dungeon.cell_of(one) for one in dungeon.in_sight()}
    cell = tuple(aim) if verb == "ability_at" else seen.get(aim[0])
    if cell is None:
        return None
    if needs_cursor(ability) or ability.aim == "ally":
        return _steered(keys, lambda it: it.ability(ability), cell, dungeon)
    is_in_reach = verb == "ability" and distance(cell, dungeon.cell_of(dungeon.hero)) == 1
    return _at_enemy(keys, aim[0], dungeon) if is_in_reach else None


def _steered(keys, aim, cell, dungeon):
    """It picks the first enemy beforehand, so that the cursor starts in a known place."""
    choices = Choices(SimpleNamespace(run=SimpleNamespace(dungeon=dungeon), text=None))
    if first := roster(dungeon).get("1"):
        keys = "*1" + keys
        choices.targets.pick(first)
    if not isinstance(prompt := aim(choices), CellPrompt):
        return None
    cursor = Cursor(dungeon, prompt, None)
    for _ in range(distance(cursor.cell, cell)):
        keys += _LETTERS[heading(cursor.cell, cell)]
        cursor.press(keys[-1])
    return keys + "t" if cursor.cell == cell and cursor.is_aimed else None


def _option(index):
    return "0" * (index // 9) + str(index % 9 + 1)


def _at_enemy(keys, id, dungeon):
    return next((f"*{key}{keys}" for key, one in roster(dungeon).items() if one.id == id), None)


def bot_commands(run, bot, most):
    """Yields the bot's commands, for the caller to perform. Lost turns pass by themselves.

    A command that the screen offers no way to give becomes a wait.
    """
    for _ in range(most):
        if run.outcome is not None:
            return
        if not run.dungeon.hero_can_act:
            run.perform(("wait",))
            continue
        command = bot(run)
        yield command if _keys(command, run.dungeon) else ("wait",)


def bot_keys(run, bot, most):
    """Plays the run, and yields each command's keys.

    A space, which does nothing, follows each, so that keys sent in a burst never seem held.
    """
    for command in bot_commands(run, bot, most):
        keys, gold = keys_for(command, run.dungeon), run.dungeon.hero.gold
        run.perform(command)
        is_in_shop = command[0] in ("buy", "sell") and run.dungeon.hero.gold != gold
        yield keys + ESCAPE * is_in_shop + " "
