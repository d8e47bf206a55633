"""A menu of items, with a card that shows the selected item beside what it would replace."""

from collections.abc import Iterator, Sequence

from cruor.content.explain.effects import gist
from cruor.content.explain.wording import capitalised
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hero import replaced_by
from cruor.rules.inventory import Item
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.panels import Menu, Option
from cruor.ui.roguelike.descriptions import about, item_label, undescribed_effects
from cruor.ui.roguelike.knowledge import apparent_item
from cruor.ui.roguelike.prompts import MenuPrompt
from cruor.ui.text_layout import flow, width_of

#: From this width on, the menu has room for its details with the card beside it.
ROOMY = 100
_WIDEST, _NARROWEST_MENU = 132, 32
#: On a narrower screen, the card goes below the menu if this many rows are left for it.
_CARD_ROWS = 12
#: The width that a frame, and a key, add to a line.
_FRAME, _KEY = 4, 2
_GAP = 2


class ItemMenu(Menu):
    def __init__(
        self,
        prompt: MenuPrompt,
        options: Sequence[Option],
        preface: Sequence[Span],
        items: Sequence[Item | None],
        dungeon: Dungeon,
    ) -> None:
        """`items` has the item to show for each option."""
        super().__init__(prompt.title, options, preface)
        self.is_for_comparing = prompt.is_for_comparing
        self._items, self._dungeon = items, dungeon

    def draw_with_card(self, canvas: Canvas, text: Text) -> None:
        canvas = canvas.part(0, 0, _WIDEST)
        if canvas.width >= ROOMY:
            self.draw(canvas.part(0, 0, canvas.width // 2), text)
            rest = canvas.part(canvas.width // 2, 0)
        elif len(self.options) + 2 * len(self.preface) + 2 + _CARD_ROWS <= canvas.height:
            self.draw(canvas.part(0, 0, None, canvas.height - _CARD_ROWS), text)
            rest = canvas.part(0, self.rows.bottom - canvas.top)
        else:
            longest = max(width_of(option.label) for option in self.options) + _FRAME + _KEY
            width = min(max(longest, _NARROWEST_MENU), canvas.width // 2)
            self.draw(canvas.part(0, 0, width), text, has_details=False)
            rest = canvas.part(width, 0)
        if item := self._items[self.selected]:
            _draw_card(rest, self._dungeon, item, text)


def _draw_card(canvas: Canvas, dungeon: Dungeon, item: Item, text: Text) -> None:
    width = canvas.width - _FRAME
    worn = None if item.is_worn else replaced_by(dungeon, item)
    if worn is None:
        columns = [_paragraphs(dungeon, item, None, text, width)]
    else:
        width = (width - _GAP) // 2
        columns = [
            [[(text(heading), palette.FAINT)], *_paragraphs(dungeon, one, other, text, width)]
            for heading, one, other in (("card.new", item, worn), ("card.worn", worn, item))
        ]
    laid_out = [[line for one in column for line in flow(one, width)] for column in columns]
    height = max(map(len, laid_out)) + 2
    title = text.name(f"slot.{item.slot}") if item.slot else text("card.title")
    footer = text("card.more") if height > canvas.height else ""
    inside = canvas.part(0, 0, None, height).frame(capitalised(title), footer)
    for number, lines in enumerate(laid_out):
        inside.part(number * (width + _GAP), 0, width).write_lines(lines)


def _stat_rows(
    dungeon: Dungeon, item: Item, other: Item | None, text: Text, width: int
) -> Iterator[Span]:
    """Yields each stat that either item has. A changed one has its present amount, if that fits."""
    seen = other and apparent_item(dungeon, other)
    theirs = seen.stats if seen else {}
    for stat in sorted({*item.stats, *theirs}):
        name, new = text.name(f"stat.{stat}"), f"{item.stats.get(stat, 0):+}"
        now = "?" if other and not seen else f"{theirs.get(stat, 0):+}"
        if item.is_worn or new == now:
            yield f"{name} {new}", palette.TEXT
        else:
            both = text("menu.compare", stat=name, new=new, old=now)
            yield both if width_of(both) <= width else f"{name} {new}", palette.KEY


def _paragraphs(
    dungeon: Dungeon, item: Item, other: Item | None, text: Text, width: int
) -> list[list[Span]]:
    """Returns an item's name, its stats compared with another's, its description and effects."""
    paragraphs: list[list[Span]] = [[(item_label(dungeon, item, text), palette.TITLE)]]
    seen = apparent_item(dungeon, item)
    if seen is None:
        return [*paragraphs, [(text("menu.unknown"), palette.TEXT)]]
    paragraphs += [[row] for row in _stat_rows(dungeon, seen, other, text, width)]
    paragraphs.append([(about(f"item.about.{seen.id}", seen.kind.numbers, text), palette.TEXT)])
    for effect in undescribed_effects(seen, text):
        name = capitalised(text.show(effect.definition.name))
        colour = palette.BAD if "harmful" in effect.tags else palette.GOOD
        paragraphs.append(
            [(f"{name}:", colour), (gist(effect, dungeon.content, text), palette.TEXT)]
        )
    if not dungeon.ctx.view.appearances.is_fully_known(seen):
        paragraphs.append([(text("menu.unknown_affix"), palette.WARNING)])
    return paragraphs
