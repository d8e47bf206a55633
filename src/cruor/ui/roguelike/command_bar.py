"""The command bar: clickable reminders of the keys that are useful at the moment."""

from collections.abc import Iterator

from cruor.roguelike.actors import Monster
from cruor.roguelike.allies import allies_in_sight
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.forecast.hero import chances_to_flee
from cruor.roguelike.forecast.outcomes import Range
from cruor.roguelike.level import Tile
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap
from cruor.ui.roguelike.actions import action_underfoot, ranged_ability
from cruor.ui.roguelike.descriptions import comparison, describe
from cruor.ui.roguelike.explore import known_stairs
from cruor.ui.roguelike.forecasts import figure_text
from cruor.ui.roguelike.knowledge import apparent_item
from cruor.ui.roguelike.layout import ScreenLayout
from cruor.ui.text_layout import width_of
from cruor.ui.widgets import Hotspots


def draw_bar(
    layout: ScreenLayout, dungeon: Dungeon, text: Text, keymap: Keymap, actions: Hotspots[str]
) -> None:
    bar = layout.bar
    actions.clear()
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
    x, foes = 1, dungeon.foes()
    for action, words in (
        _combat_actions(dungeon, foes[0], text) if foes else _peaceful_actions(dungeon, text)
    ):
        spans = [
            (f" {key_name(keymap.key(action), text)} ", palette.KEY),
            (f"{words} ", palette.TEXT),
        ]
        width = sum(width_of(part) for part, _ in spans)
        if x == 1 or x + width <= bar.width:
            actions.add(bar.part(x, 0, width), action)
            x = bar.write_spans(x, 0, spans)


def mark_wizards_run(bar: Canvas, dungeon: Dungeon, text: Text, keymap: Keymap) -> Canvas:
    """Draws the wizard mode marker, if it applies. Returns the rest of the bar."""
    if not dungeon.is_wizard:
        return bar
    mark = f" {key_name(keymap.key('wizard'), text)} {text('wizard.mark')} "
    return bar.part(0, 0, bar.write_right(0, mark, palette.WARNING))


def _combat_actions(dungeon: Dungeon, nearest: Monster, text: Text) -> Iterator[tuple[str, str]]:
    if winded := dungeon.hero.winded:
        odds = text("bar.winded", n=winded)
    elif (chances := chances_to_flee(dungeon, nearest)).is_known:
        odds = text("bar.chance", n=figure_text(Range.of(chances), is_exact=chances.is_exact))
    else:
        odds = text("outlook.unknown_mark")
    yield "strike", text("bar.strike")
    yield "ability", text("bar.ability")
    yield "use", text("bar.item")
    yield "flee", f"{text('bar.flee')} {odds}"
    if ability := ranged_ability(dungeon):
        yield "again", text.show(ability.name)
    if action := action_underfoot(dungeon):
        yield action, text(f"bar.{action}")


def _peaceful_actions(dungeon: Dungeon, text: Text) -> Iterator[tuple[str, str]]:
    hero, underfoot = dungeon.hero, action_underfoot(dungeon)
    items = dungeon.level.items.get(dungeon.cell_of(hero), ())
    seen = (apparent_item(dungeon, item) for item in items)
    if gear := next((item for item in seen if item and item.slot), None):
        figures = comparison(dungeon, gear, text) or describe(dungeon, gear, text)
        yield "pick_up", ": ".join(filter(None, (text.show(gear.name), figures)))
    elif underfoot:
        yield underfoot, text(f"bar.{underfoot}")
    if talents_on_offer(dungeon):
        yield "talents", text("bar.talents")
    yield "explore", text("bar.explore")
    if hero.hp < hero.max_hp or hero.mana < hero.max_mana:
        yield "rest", text("bar.rest")
    if underfoot != "descend" and known_stairs(dungeon, Tile.STAIRS_DOWN):
        yield "descend", text("bar.stairs")
    yield "pack", text("bar.pack")
    yield "look", text("bar.look")
    if allies_in_sight(dungeon):
        yield "order", text("bar.order")
