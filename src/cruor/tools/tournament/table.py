"""A tournament's standings, to read."""

from collections.abc import Sequence

from cruor.rules.codec import Data
from cruor.text.catalog import Text
from cruor.tools.columns import aligned

_COLUMNS = ("pilot", "wins", "draws", "losses", "scored", "conceded")


def standings_table(standings: Sequence[Data], text: Text) -> list[str]:
    headings = ["", *(text(f"arena.table.{key}") for key in _COLUMNS)]
    rows = ([one[key] for key in ("rank", *_COLUMNS)] for one in standings)
    return aligned([headings, *rows], words_in=1)
