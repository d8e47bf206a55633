"""The help page that lists a game's keys. It is built from the keymap, so it is always current."""

from collections.abc import Sequence
from typing import Any

from cruor.ui import palette
from cruor.ui.input import OPTIONS_KEY, SAVE_KEY, key_name
from cruor.ui.panels import Line, Page
from cruor.ui.scene import Scene
from cruor.ui.text_layout import flow, width_of, wrap


def keys_page(scene: Scene[Any]) -> Page:
    """Returns a page of the actions, each named by `keys.GAME.ACTION`, and then `rules.GAME`."""
    game, text = scene.session.game.id, scene.session.text
    keys_id = scene.session.game.keys_id
    rows = [
        (" ".join(key_name(key, text) for key in keys), text(f"keys.{keys_id(action)}.{action}"))
        for action, keys in scene.keymap.keys.items()
    ]
    save = f"{SAVE_KEY}+{key_name('enter', text)}" if scene.may_be_caps_lock(SAVE_KEY) else SAVE_KEY
    rows += [(OPTIONS_KEY, text("keys.options")), (f"{save} Ctrl-C", text("keys.save"))]
    rules = text.paragraphs(f"rules.{game}") if text.has(f"rules.{game}") else []

    def lay_out(width: int) -> list[Line]:
        lines = [line for one in rules for line in flow([(one, palette.TEXT)], width)]
        return [*key_table(rows, width), [], *lines]

    return Page(text("keys.title"), lay_out)


def key_table(rows: Sequence[tuple[str, str]], width: int) -> list[Line]:
    column = max(width_of(keys) for keys, _ in rows) + 2
    lines: list[Line] = []
    for keys, words in rows:
        for line in wrap(words, width - column):
            lines.append(
                [(keys + " " * (column - width_of(keys)), palette.KEY), (line, palette.TEXT)]
            )
            keys = ""
    return lines
