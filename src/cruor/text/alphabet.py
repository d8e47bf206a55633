"""The order of words in a list."""

import sys
import unicodedata

#: These make letters of their own, ñ and й, which come after every word with n or и there.
_LETTER_MARKS = dict.fromkeys(map(ord, "\N{COMBINING TILDE}\N{COMBINING BREVE}"), sys.maxunicode)


def alphabetical(words: str) -> tuple[str, str]:
    """A key to sort by. Case doesn't count, and accents only settle a tie."""
    spelt = unicodedata.normalize("NFD", words.casefold()).translate(_LETTER_MARKS)
    return "".join(one for one in spelt if not unicodedata.combining(one)), spelt
