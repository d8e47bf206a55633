"""Removes control characters from text, so that it can't send commands to the terminal."""

import unicodedata

# Controls, format characters (which include direction overrides), surrogates and line separators.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
#: The most combining marks that are drawn on one letter.
MAX_MARKS = 4


def printable(text: str) -> str:
    """The text on one line, with accents composed and control characters left out."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if character.isspace() else character for character in text)
    kept = (one for one in spaced if unicodedata.category(one) not in _UNPRINTABLE)
    return unicodedata.normalize("NFC", "".join(kept))


def is_mark(character: str) -> bool:
    """Whether it is an accent, a vowel sign or the like, which belongs to the letter before it."""
    return unicodedata.category(character).startswith("M")


def undrawable(text: str) -> str | None:
    """Describes the first character that the screen would leave out; None if there is none."""
    if text.isascii() and text.isprintable():
        return None
    # None until there is a character for marks to sit on.
    marks: int | None = None
    for character in unicodedata.normalize("NFC", text):
        if character.isspace() or unicodedata.category(character) not in _UNPRINTABLE:
            if not is_mark(character):
                marks = 0
                continue
            if marks is not None and (marks := marks + 1) <= MAX_MARKS:
                continue
            why = f"one letter can have at most {MAX_MARKS} marks" if marks else "it has no letter"
        else:
            why = "it is a control or formatting character"
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
        return f"{name} can't be drawn: {why}"
    return None
