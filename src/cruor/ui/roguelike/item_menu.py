"""A menu of items, with a card that shows the selected item beside what it would replace."""

from collections.abc import Sequence

from cruor.content.explain.effects import gist
from cruor.content.explain.wording import capitalised
from cruor.roguelike.dungeon import Dungeon
from cruor.rules.inventory import Item
from cruor.rules.items import displaced_by
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.panels import Line, Menu, Option
from cruor.ui.roguelike.descriptions import about, comparison, item_label
from cruor.ui.roguelike.knowledge import apparent_item
from cruor.ui.roguelike.prompts import MenuPrompt
from cruor.ui.text_layout import flow, width_of

#: From this width on, the menu has room for its details as well as the card.
ROOMY = 100
_WIDEST, _NARROWEST_MENU = 132, 30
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
        canvas, is_roomy = canvas.part(0, 0, _WIDEST), canvas.width >= ROOMY
        longest = max(map(width_of, (self.title, *(option.label for option in self.options))))
        width = min(max(longest + _FRAME + _KEY, _NARROWEST_MENU), canvas.width // 2)
        width = canvas.width // 2 if is_roomy else width
        self.draw(canvas.part(0, 0, width), text, has_details=is_roomy)
        if item := self._items[self.selected]:
            _draw_card(canvas.part(width, 0), self._dungeon, item, text)


def _draw_card(canvas: Canvas, dungeon: Dungeon, item: Item, text: Text) -> None:
    width, room = canvas.width - _FRAME, canvas.height - 2
    worn = None if item.is_worn else displaced_by(dungeon.hero, item)
    head: list[Line] = []
    if worn is None:
        columns = [_column(dungeon, item, None, text, width)]
    else:
        if apparent_item(dungeon, item):
            head = [*flow([(comparison(dungeon, item, text), palette.KEY)], width), []]
        width = (width - _GAP) // 2
        columns = [
            [[(text(heading), palette.FAINT)], *_column(dungeon, one, other, text, width)]
            for heading, one, other in (("card.new", item, worn), ("card.worn", worn, item))
        ]
    height = len(head) + max(map(len, columns))
    title = text.name(f"slot.{item.slot}") if item.slot else text("card.title")
    box = canvas.part(0, 0, None, height + 2)
    inside = box.frame(capitalised(title), text("card.more") if height > room else "")
    inside.write_lines(head)
    for number, lines in enumerate(columns):
        inside.part(number * (width + _GAP), len(head), width).write_lines(lines)


def _column(dungeon: Dungeon, item: Item, rival: Item | None, text: Text, width: int) -> list[Line]:
    """Returns an item's name, its stats, highlighted where they differ, and what it does."""
    paragraphs: list[list[Span]] = [[(item_label(dungeon, item, text), palette.TITLE)]]
    seen, other = apparent_item(dungeon, item), rival and apparent_item(dungeon, rival)
    if seen is None:
        return [*flow(paragraphs[0], width), *flow([(text("menu.unknown"), palette.TEXT)], width)]
    theirs = other.stats if other else seen.stats
    for stat in sorted({*seen.stats, *theirs}):
        amount = seen.stats.get(stat, 0)
        colour = palette.TEXT if amount == theirs.get(stat, 0) else palette.KEY
        paragraphs.append([(f"{text.name(f'stat.{stat}')} {amount:+}", colour)])
    paragraphs.append([(about(f"item.about.{seen.id}", seen.kind.numbers, text), palette.TEXT)])
    for effect in seen.known_effects:
        name = capitalised(text.show(effect.definition.name))
        colour = palette.BAD if "harmful" in effect.tags else palette.GOOD
        paragraphs.append(
            [(f"{name}:", colour), (gist(effect, dungeon.content, text), palette.TEXT)]
        )
    if not dungeon.ctx.view.appearances.is_fully_known(seen):
        paragraphs.append([(text("menu.unknown_affix"), palette.WARNING)])
    return [line for paragraph in paragraphs for line in flow(paragraph, width)]
