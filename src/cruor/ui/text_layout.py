"""Text measured in cells, of which some characters take two and some none."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from cruor.text.printable import MAX_MARKS, is_mark

T = TypeVar("T")
#: A space at which `flow` breaks a line only if the words don't fit otherwise.
TIE = "\N{NO-BREAK SPACE}"
#: Variation selectors choose a character's plain or emoji form, which would change its width.
_SELECTORS = "\ufe0e\ufe0f"


@lru_cache(maxsize=4096)
def cell_width(character: str) -> int:
    # A spacing mark, such as a Devanagari vowel sign, needs room beside its letter.
    if is_mark(character):
        return int(unicodedata.category(character) == "Mc")
    # Imported here because it is slow to import, and ASCII output never needs it.
    from wcwidth import wcwidth

    return max(int(wcwidth(character)), 0)


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(cell_width, text))


def clusters(text: str) -> list[str]:
    """Each character that is drawn, with its combining marks. None is wider than two cells."""
    found: list[str] = []
    for character in text:
        width = cell_width(character)
        if not is_mark(character):
            found += [character] if width else []
        elif width and (not found or width_of(found[-1]) == 2):
            found.append(character)
        elif found and character not in _SELECTORS and (width or len(found[-1]) <= MAX_MARKS):
            found[-1] += character
    return found


def shorten(text: str, width: int) -> str:
    """The text, or as much as fits with an ellipsis."""
    if width_of(text) <= width:
        return text
    return _head(text, width - 1) + "…" if width > 0 else ""


def wrap(text: str, width: int) -> list[str]:
    return ["".join(words for words, _ in line) for line in flow([(text, None)], width)]


def flow(spans: Iterable[tuple[str, T]], width: int) -> list[list[tuple[str, T]]]:
    """Lay styled texts out one after another, in lines that break between words."""
    width = max(width, 2)
    lines: list[list[tuple[str, T]]] = []
    room = 0
    for text, style in spans:
        for word in _words(text, width):
            if width_of(word) < room:
                line = lines[-1]
                before = line.pop()[0] if line[-1][1] == style else ""
                line.append((f"{before} {word}", style))
                room -= width_of(word) + 1
                continue
            while word:
                piece = _head(word, width)
                lines.append([(piece, style)])
                room, word = width - width_of(piece), word[len(piece) :]
    return lines


def tied(words: str) -> str:
    return words.replace(" ", TIE)


def _words(text: str, width: int) -> Iterator[str]:
    for word in filter(None, text.split(" ")):
        if TIE not in word:
            yield word
        elif width_of(word) <= width:
            yield word.replace(TIE, " ")
        else:
            yield from filter(None, word.split(TIE))


def _head(text: str, width: int) -> str:
    for length, character in enumerate(text):
        width -= cell_width(character)
        if width < 0:
            # A letter isn't parted from its marks, unless they fill the line.
            whole = (end for end in range(length, 0, -1) if not is_mark(text[end]))
            return text[: next(whole, length)]
    return text
