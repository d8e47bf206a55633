"""Respells a row of cells in ASCII, keeping its length and its columns."""

import re
import unicodedata
from functools import lru_cache

from cruor.ui.canvas import WIDE_TAIL

_LETTERS = dict(
    zip(
        "абвгдежзийклмнопрстуфхцчшщъыьэюяєіђјљњћџßæœøłđþð",
        "a b v g d e zh z i y k l m n o p r s t u f h ts ch sh sht a y y e yu ya "  # noqa: SIM905
        "ye i dj j lj nj c dz ss ae oe o l d th d".split(),
        strict=True,
    )
)
#: Where there is room for one letter only, and the first of its spelling would mislead.
_BRIEF_LETTERS = {"ц": "c", "ю": "u", "я": "a", "є": "e"}
_SIGNS = {
    sign: plain
    for plain, signs in {
        "-": "─━═░–—−",
        "|": "│┃║",
        "#": "█▓▒■",
        '"': "„“”«»▀",
        "'": "‘’‚",
        "~": "…≈",
        "_": "▄",
        "!": "¡",
        ".": "·",
        "*": "•°",
        "x": "×",
        "<": "←",
        ">": "→",
        "^": "↑",
        "v": "↓",
        "/": "↗↙",
        "\\": "↖↘",
        " ": chr(WIDE_TAIL),
    }.items()
    for sign in signs
}
_BOXES = "\u2500-\u259f"
#: Words and the gap after them, which may be a rule; or any other one cell.
_PIECE = re.compile(f"(?P<words>(?:[^ {_BOXES}]+ ?)+)(?P<gap>[ ─]*)|.", re.DOTALL)
#: Text has these, and a map, whose cells must stay where they are, seldom does.
_WORD = re.compile(r"[^\W\d_]{3}")


@lru_cache(maxsize=512)
def respell(row: str) -> tuple[str, list[int]]:
    """The row in ASCII, and for each of its cells the column whose colours it takes.

    A letter such as ж takes two cells, if the gap beside its phrase can spare one.
    """
    cells: list[tuple[str, int]] = []
    for piece in _PIECE.finditer(row):
        columns = range(*piece.span())
        if not _WORD.search(piece[0]):
            cells += [(_brief(row[column]), column) for column in columns]
            continue
        gap = len(piece["gap"])
        wanted = sum(len(spelling(character)) - 1 for character in piece[0])
        room = gap
        while room < wanted and [letter for letter, _ in cells[-2:]] == [" ", " "]:
            cells.pop()
            room += 1
        for column in columns[: len(columns) - min(wanted, gap)]:
            letters = spelling(row[column])
            if len(letters) - 1 > room:
                letters = _brief(row[column])
            room -= len(letters) - 1
            cells += [(letter, column) for letter in letters]
        cells += [(" ", columns[-1])] * (piece.end() - len(cells))
    return "".join(letter for letter, _ in cells), [column for _, column in cells]


@lru_cache(maxsize=1024)
def spelling(character: str) -> str:
    """The character in ASCII, or `?`."""
    if character in _SIGNS:
        return _SIGNS[character]
    for form in (character, unicodedata.normalize("NFD", character)[0]):
        if form.isascii():
            return form
        if letters := _LETTERS.get(form.lower()):
            return letters.capitalize() if form.isupper() else letters
    return "+" if re.match(f"[{_BOXES}]", character) else "?"


def _brief(character: str) -> str:
    letter = _BRIEF_LETTERS.get(character.lower(), spelling(character)[0])
    return letter.upper() if character.isupper() else letter
