"""The pages to read: help, the hero's sheet, and past messages."""

from collections.abc import Mapping
from functools import partial

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.views.log_view import log_lines
from cruor.games.dungeon.views.sidebar import shown_effects
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Span
from cruor.ui.keys import SAVE_KEY
from cruor.ui.measure import flow, width_of, wrap
from cruor.ui.panels import Line, Page

_SHEET_STATS = ("strength", "defense", "agility", "accuracy", "dodge", "weapon", "speed")
_HISTORY_LINES = 1000


def help_page(bindings: Mapping[str, str], text: Text) -> Page:
    """`bindings` gives each key's action, so the page can't fall behind them."""
    keys_of: dict[str, list[str]] = {}
    for key, action in bindings.items():
        keys_of.setdefault(text(f"help.{action}"), []).append(key)
    rows = [
        (text("help.keys.straight"), text("help.straight")),
        ("y u b n", text("help.diagonal")),
        *((" ".join(keys), words) for words, keys in keys_of.items()),
        (f"{SAVE_KEY} Ctrl-C", text("help.save")),
        ("Esc", text("help.escape")),
    ]

    def lay_out(width: int) -> list[Line]:
        legend = flow([(text("help.legend"), palette.FAINT)], width)
        return [*_table([((keys, palette.KEY), words) for keys, words in rows], width), *legend]

    return Page(text("help.title"), lay_out)


def hero_page(dungeon: Dungeon, text: Text) -> Page:
    hero = dungeon.hero
    stats = [
        ((text.name(f"stat.{stat}"), palette.FAINT), str(hero.stat(stat)))
        for stat in dict.fromkeys((*_SHEET_STATS, *dungeon.content.stats))
    ]
    gear = [
        ((text(f"slot.{slot}"), palette.FAINT), text.show(item.name))
        for slot, item in hero.equipment.items()
    ]
    if hero.talents:
        names = ", ".join(text.name(f"talent.{id}") for id in hero.talents)
        gear.append(((text("menu.talents"), palette.FAINT), names))
    # Those on the monsters in sight too, since their labels are on the screen.
    bearers = (hero, *dungeon.in_sight())
    ids = dict.fromkeys(effect.id for bearer in bearers for effect in shown_effects(bearer))
    effects = [
        (
            (text.name(f"fx.{id}"), palette.WARNING),
            text(f"fx.about.{id}") if text.has(f"fx.about.{id}") else "",
        )
        for id in ids
    ]

    def lay_out(width: int) -> list[Line]:
        heading = text("sheet.effects" if effects else "sheet.no_effects")
        return [
            *_table(stats + gear, width),
            [],
            [(heading, palette.TITLE)],
            *_table(effects, width),
        ]

    return Page(text.show(hero.name), lay_out)


def history_page(dungeon: Dungeon, text: Text) -> Page:
    lay_out = partial(log_lines, dungeon.ctx.log, dungeon.ctx.beat, text, most=_HISTORY_LINES)
    return Page(text("history.title"), lay_out, from_end=True)


def _table(rows: list[tuple[Span, str]], width: int) -> list[Line]:
    """Two columns, of which the second wraps."""
    indent = min(max((width_of(head) for (head, _), _ in rows), default=0) + 2, width // 2)
    lines: list[Line] = []
    for (head, colour), words in rows:
        for line in wrap(words, width - indent) or [""]:
            lines.append([(head + " " * (indent - width_of(head)), colour), (line, palette.TEXT)])
            head = ""
    return lines
