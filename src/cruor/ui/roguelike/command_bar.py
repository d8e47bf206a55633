"""The command bar: clickable reminders of the keys that are useful, and ready, at the moment."""

from collections.abc import Iterator

from cruor.roguelike.actors import Monster
from cruor.roguelike.allies import allies_in_sight
from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.forecast.hero import chances_to_flee
from cruor.roguelike.forecast.outcomes import Range
from cruor.roguelike.level import Tile
from cruor.roguelike.places import known_stairs
from cruor.rules.turns import restraints_on
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap
from cruor.ui.roguelike.abilities import hero_abilities, is_ready, ranged_ability
from cruor.ui.roguelike.actions import action_underfoot
from cruor.ui.roguelike.descriptions import comparison, describe
from cruor.ui.roguelike.forecasts import figure_text
from cruor.ui.roguelike.knowledge import apparent_item, name_of
from cruor.ui.roguelike.layout import ScreenLayout
from cruor.ui.roguelike.targets import Targets, has_low_hp
from cruor.ui.text_layout import width_of
from cruor.ui.widgets import Hotspots


def draw_bar(
    layout: ScreenLayout,
    dungeon: Dungeon,
    text: Text,
    keymap: Keymap,
    targets: Targets,
    actions: Hotspots[str],
) -> None:
    bar = layout.bar
    actions.add(layout.help, "help")
    actions.add(layout.log, "history")
    bar.fill("─", palette.RULE)
    bar.put(layout.header.width, 0, "┴", palette.RULE)
    bar = mark_wizards_run(bar, dungeon, text, keymap)
    if dungeon.outcome is not None:
        return
    if not dungeon.hero_can_act:
        bar.write(1, 0, f" {text('bar.helpless', name=dungeon.hero.name)} ", palette.BAD)
        return
    if foes := dungeon.foes():
        offers = _combat_actions(dungeon, foes[0], targets, text)
    else:
        offers = _peaceful_actions(dungeon, text)
    x = 1
    for action, words in offers:
        # Where fighting on is allowed, the two keys do the same.
        same = ("fight", "strike") if action == "fight" else (action,)
        keys = "/".join(key_name(key, text) for key in map(keymap.key, same) if key)
        spans = [(f" {keys} ", palette.KEY), (f"{words} ", palette.TEXT)]
        width = sum(width_of(part) for part, _ in spans)
        if keys and (x == 1 or x + width <= bar.width):
            actions.add(bar.part(x, 0, width), action)
            x = bar.write_spans(x, 0, spans)


def mark_wizards_run(bar: Canvas, dungeon: Dungeon, text: Text, keymap: Keymap) -> Canvas:
    """Draws the wizard mode marker, if it applies. Returns the rest of the bar."""
    if not dungeon.is_wizard:
        return bar
    mark = f" {key_name(keymap.key('wizard'), text)} {text('wizard.mark')} "
    return bar.part(0, 0, bar.write_right(0, mark, palette.WARNING))


def _combat_actions(
    dungeon: Dungeon, nearest: Monster, targets: Targets, text: Text
) -> Iterator[tuple[str, str]]:
    """Yields actions and their words, the most useful first."""
    hero, target = dungeon.hero, targets.to_strike() or nearest
    can_move = not restraints_on(hero, "cannot_move")
    is_in_reach = dungeon.distance_to(target) == 1
    if (is_in_reach or can_move) and not restraints_on(hero, "cannot_attack", target):
        words = text(
            "bar.strike_at" if is_in_reach else "bar.approach", other=name_of(dungeon, target)
        )
        yield "strike" if has_low_hp(dungeon) else "fight", words
    else:
        yield "wait", text("bar.wait")
    has_items = hero.inventory.items or any(one.kind.on_use for one in hero.equipment.values())
    if has_items and not restraints_on(hero, "cannot_use_items"):
        yield "use", text("bar.item")
    if can_move and not hero.winded:
        if (chances := chances_to_flee(dungeon, nearest)).is_known:
            odds = text("bar.chance", n=figure_text(Range.of(chances), is_exact=chances.is_exact))
        else:
            odds = text("outlook.unknown_mark")
        yield "flee", f"{text('bar.flee')} {odds}"
    if action := action_underfoot(dungeon):
        yield action, text("bar.take_offer" if _is_on_offer(dungeon) else f"bar.{action}")
    if any(is_ready(dungeon, one, target) for one in hero_abilities(dungeon)):
        yield "ability", text("bar.ability")
    if (ability := ranged_ability(dungeon)) and is_ready(dungeon, ability, target):
        in_reach = targets.within(ability.range, of_allies=ability.aim == "ally")
        if in_reach or ability.aim == "cell":
            yield "again", text.show(ability.name)
    if len(roster(dungeon)) > 1:
        yield "target", text("bar.target")


def _is_on_offer(dungeon: Dungeon) -> bool:
    """Whether she stands on one of an altar's items, of which she can take only one."""
    level, cell = dungeon.level, dungeon.cell_of(dungeon.hero)
    return any(level.offer_of(cell, item) for item in level.items.get(cell, ()))


def _peaceful_actions(dungeon: Dungeon, text: Text) -> Iterator[tuple[str, str]]:
    hero, underfoot = dungeon.hero, action_underfoot(dungeon)
    items = dungeon.level.items.get(dungeon.cell_of(hero), ())
    seen = (apparent_item(dungeon, item) for item in items)
    if _is_on_offer(dungeon):
        yield "pick_up", text("bar.take_offer")
        yield "look", text("bar.look")
        return
    if gear := next((item for item in seen if item and item.slot), None):
        figures = comparison(dungeon, gear, text) or describe(dungeon, gear, text)
        yield "pick_up", ": ".join(filter(None, (text.show(gear.name), figures)))
    elif underfoot:
        yield underfoot, text(f"bar.{underfoot}")
    if talents_on_offer(dungeon):
        yield "talents", text("bar.talents")
    yield "explore", text("bar.explore")
    if hero.hp < hero.max_hp or hero.mana < hero.max_mana or hero.cooldowns:
        yield "rest", text("bar.rest")
    if underfoot != "descend" and known_stairs(dungeon, Tile.STAIRS_DOWN):
        yield "descend", text("bar.stairs")
    yield "pack", text("bar.pack")
    yield "look", text("bar.look")
    if allies_in_sight(dungeon):
        yield "order", text("bar.order")
