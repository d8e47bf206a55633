"""The rows under the command bar that list the hero's abilities, with their keys and costs."""

from functools import lru_cache

from cruor.roguelike.dungeon import Dungeon
from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap
from cruor.ui.roguelike.abilities import ability_terms, hero_abilities, is_ready
from cruor.ui.roguelike.keys import ABILITIES
from cruor.ui.text_layout import shorten, width_of
from cruor.ui.widgets import Hotspots

#: Stands in place of the key of an ability that isn't ready.
_NO_KEY = "-"
_GAP, _LONGEST_NAME = 2, 24
#: Costs are written out in words if that takes at most one row for so many rows of the screen.
_SCREEN_ROWS_A_ROW = 20


class AbilityBar:
    """Each ability has room for its longest text, so that nothing moves as cooldowns run."""

    def __init__(self, dungeon: Dungeon, text: Text, keymap: Keymap, screen: Canvas) -> None:
        self._dungeon, self._text, self._keymap = dungeon, text, keymap
        abilities = hero_abilities(dungeon)
        self._listed = dict(zip(ABILITIES, abilities, strict=False))
        #: How many are only in the menu, as there are no keys left for them.
        self._unlisted = len(abilities) - len(self._listed)
        self._is_brief = False
        self._arrange(screen.width)
        if self.rows > screen.height // _SCREEN_ROWS_A_ROW:
            self._is_brief = True
            self._arrange(screen.width)

    def _arrange(self, width: int) -> None:
        sizes = {
            action: max(width_of(self._words(one, wait)) for wait in (0, one.cooldown))
            for action, one in self._listed.items()
        }
        if self._unlisted:
            sizes["ability"] = width_of(self._text("bar.more_abilities", n=self._unlisted))
        #: For each action: the column, the row and the width.
        self._places: dict[str, tuple[int, int, int]] = {}
        x, self.rows = width, 0
        for action, size in sizes.items():
            size += width_of(self._key(action)) + 1
            if x + size > width:
                x, self.rows = 0, self.rows + 1
            self._places[action] = x, self.rows - 1, size
            x += size + _GAP

    def _key(self, action: str) -> str:
        return key_name(self._keymap.key(action), self._text) or " "

    def _words(self, ability: Ability, wait: int) -> str:
        return _label(ability, wait, self._text, is_brief=self._is_brief)

    def draw(self, canvas: Canvas, target: Creature | None, actions: Hotspots[str]) -> None:
        dungeon = self._dungeon
        for action, (x, y, width) in self._places.items():
            area, key = canvas.part(x, y, width, 1), self._key(action)
            actions.add(area, action)
            if ability := self._listed.get(action):
                words = self._words(ability, dungeon.hero.cooldowns.get(ability.id, 0))
            else:
                words = self._text("bar.more_abilities", n=self._unlisted)
            if ability is None or (dungeon.hero_can_act and is_ready(dungeon, ability, target)):
                area.write_spans(0, 0, [(f"{key} ", palette.KEY), (words, palette.TEXT)])
            else:
                area.write(0, 0, f"{_NO_KEY:{width_of(key)}} {words}", palette.FAINT)


@lru_cache(maxsize=128)
def _label(ability: Ability, wait: int, text: Text, *, is_brief: bool) -> str:
    name = shorten(text.show(ability.name), _LONGEST_NAME)
    terms = ability_terms(ability, wait, text, is_brief=is_brief)
    return " ".join([name, *terms]) if is_brief else f"{name} ({', '.join(terms)})"
