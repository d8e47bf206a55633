"""The layout of the main screen, and the drawing of the text round the map."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.objectives import objectives
from cruor.rules.messages import Message
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap
from cruor.ui.roguelike.log import draw_log
from cruor.ui.roguelike.sidebar import draw_sidebar
from cruor.ui.text_layout import width_of

_NARROW_SIDEBAR, _WIDE_SIDEBAR = 29, 38
_WIDEST_MENU, _HELP_WIDTH = 64, 8


@dataclass(frozen=True, slots=True)
class ScreenLayout:
    """The regions of the main screen, each as a view of the whole canvas."""

    header: Canvas
    #: The corner that names the help key.
    help: Canvas
    map: Canvas
    divider: Canvas
    sidebar: Canvas
    bar: Canvas
    abilities: Canvas
    quest: Canvas
    log: Canvas
    #: The bar, and all that is below it.
    foot: Canvas
    #: Where a menu goes. It leaves the sidebar in view.
    menu: Canvas
    #: All that is to the left of the sidebar and below the header.
    beside_sidebar: Canvas

    @classmethod
    def of(cls, screen: Canvas, ability_rows: int = 0) -> "ScreenLayout":
        """The first row of abilities is taken from the log, and any others from the map."""
        side = _WIDE_SIDEBAR if screen.width >= 112 else _NARROW_SIDEBAR
        left = screen.width - side - 2
        bar = screen.height - 2 - min(screen.height // 5 + 1, 10) - max(ability_rows - 1, 0)
        quest = bar + 1 + ability_rows
        return cls(
            header=screen.part(0, 0, left, 1),
            help=screen.part(left - _HELP_WIDTH, 0, _HELP_WIDTH, 1),
            map=screen.part(0, 1, left, bar - 1),
            divider=screen.part(left, 0, 1, bar),
            sidebar=screen.part(left + 2, 0, side, bar),
            bar=screen.part(0, bar, None, 1),
            abilities=screen.part(0, bar + 1, None, ability_rows),
            quest=screen.part(0, quest, None, 1),
            log=screen.part(0, quest + 1),
            foot=screen.part(0, bar),
            menu=screen.part(0, 1, min(left, _WIDEST_MENU)),
            beside_sidebar=screen.part(0, 1, left),
        )


@dataclass(slots=True)
class Remarks:
    """Interface messages and highlighting, which are not part of the run's state."""

    #: Why travel stopped or a key did nothing. It replaces the quest line until the next key.
    remark: Message | None = None
    hint: str | None = None
    #: The number of the first command whose messages are bright. With None, it is the last.
    bright_from: int | None = None


def draw_surround(
    layout: ScreenLayout, dungeon: Dungeon, text: Text, keymap: Keymap, remarks: Remarks
) -> None:
    """Draws everything but the map and the command bar. Its texts can name any action's key."""
    keys = _key_names(keymap, text)
    end = layout.header.write_right(0, text("side.help", **keys) + " ", palette.FAINT)
    depth = text("side.depth", n=dungeon.level.depth, total=dungeon.greatest_depth)
    title = [(text.show(dungeon.floor.kind.name), palette.TITLE), (f"  {depth}", palette.TEXT)]
    layout.header.part(0, 0, end - 1).write_spans(0, 0, title)
    layout.divider.fill("│", palette.RULE)
    draw_sidebar(layout.sidebar, dungeon, text, keys["talents"])

    log = layout.log
    if remarks.hint is not None:
        hint = text("hint.line", hint=text(f"hint.{remarks.hint}", **keys))
        log.write(0, log.height - 1, hint, palette.GOOD)
        log = log.part(0, 0, None, log.height - 1)
    bright_from = (
        dungeon.ctx.log.command_number if remarks.bright_from is None else remarks.bright_from
    )
    is_cut = draw_log(log, dungeon, bright_from, text) and remarks.bright_from is None
    if dungeon.outcome is not None:
        return
    if remarks.remark is None:
        end = layout.quest.write(0, 0, next(iter(objectives(dungeon, text)), ""), palette.TITLE)
    else:
        remark = text(remarks.remark.key, **{**keys, **remarks.remark.args})
        end = layout.quest.write(0, 0, remark, palette.KEY)
    if is_cut and end + width_of(more := text("remark.more", **keys)) < layout.quest.width:
        layout.quest.write_right(0, more, palette.KEY)


@lru_cache(maxsize=1)
def _key_names(keymap: Keymap, text: Text) -> Mapping[str, str]:
    return {action: key_name(keymap.key(action), text) for action in keymap.keys}
