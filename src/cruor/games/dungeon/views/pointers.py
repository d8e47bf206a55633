"""The panels that point at the map: how the user's keys, and the mouse, work them."""

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.views.cursor import Cursor
from cruor.games.dungeon.views.keys import RUNS, STEPS
from cruor.games.dungeon.views.looking import Look
from cruor.games.dungeon.views.targeting import Targeting
from cruor.rules.places import Cell, distance, heading
from cruor.ui.keys import MOVE_KEYS
from cruor.ui.panels import Panel

_KEY_OF_STEP = {step: key for key, step in MOVE_KEYS.items()}
#: With Shift, a pointer goes this many cells at a time.
_LEAP = 5


def press_on(panel: Panel, key: str, action: str | None) -> Panel | None:
    """The key that opened a pointer also works it, whichever key the user has chosen."""
    if isinstance(panel, Cursor | Look) and action in STEPS | RUNS:
        for _ in range(_LEAP if action in RUNS else 1):
            panel.press(_KEY_OF_STEP[(STEPS | RUNS)[action]])
        return panel
    if isinstance(panel, Cursor) and action in ("throw", "again"):
        return panel.press("enter")
    if isinstance(panel, Look) and action == "look":
        return panel.press("tab")
    return None if key == "escape" else panel.press(key)


def click_on(panel: Cursor | Look | Targeting, cell: Cell, dungeon: Dungeon) -> Panel | None:
    """A first click aims, so that the forecast can be read, and a second fires."""
    if isinstance(panel, Targeting):
        keys = (key for key, one in panel.choices.items() if dungeon.cell_of(one) == cell)
        return panel.press(next(keys, ""))
    if panel.cell == cell:
        return panel.press("enter")
    if isinstance(panel, Look):
        panel.move_to(cell)
    else:
        # From the hero outwards, so that it ends as near to a distant cell as its reach allows.
        panel.cell = dungeon.cell_of(dungeon.hero)
        for _ in range(distance(panel.cell, cell)):
            panel.press(_KEY_OF_STEP[heading(panel.cell, cell)])
    return panel
