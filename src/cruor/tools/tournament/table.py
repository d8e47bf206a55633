"""A tournament's standings, to read."""

from collections.abc import Iterator, Sequence

from cruor.rules.codec import Data
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui.measure import width_of

_COLUMNS = ("wins", "draws", "losses", "scored", "conceded")


def standings_table(standings: Sequence[Data], text: Text) -> Iterator[str]:
    rows = [["", *(text(f"arena.table.{key}") for key in ("pilot", *_COLUMNS))]]
    rows += [
        [printable(str(one[key])) for key in ("rank", "pilot", *_COLUMNS)] for one in standings
    ]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gap + cell for cell, gap in zip(row, gaps, strict=True)]
        cells[1] = row[1] + gaps[1]
        yield "  ".join(cells)
