"""Keeps what a terminal would obey out of what it is asked to show."""

import unicodedata

# Controls, format characters (which include direction overrides), surrogates and line separators.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


def printable(text: str) -> str:
    """The text on one line, with accents composed and control characters left out."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if character.isspace() else character for character in text)
    kept = (one for one in spaced if unicodedata.category(one) not in _UNPRINTABLE)
    return unicodedata.normalize("NFC", "".join(kept))
