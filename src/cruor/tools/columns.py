"""Tables of plain text, as the commands print them."""

from collections.abc import Iterable, Sequence

from cruor.text.printable import printable
from cruor.ui.text_layout import width_of

GAP = "  "


def aligned(rows: Iterable[Sequence[object]], *, words_in: int | None) -> list[str]:
    """Returns a line for each row. Column `words_in` is aligned left, and the others right."""
    table = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*table, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - width_of(cell))
        return cell + padding if column == words_in else padding + cell

    return [GAP.join(padded(*one) for one in enumerate(row)).rstrip() for row in table]
