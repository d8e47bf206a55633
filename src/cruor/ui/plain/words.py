"""Typed words, and how they are matched with names. Case, accents and punctuation don't count."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeAlias, TypeVar

from cruor.content.content import Content
from cruor.text.catalog import ENGLISH, Text
from cruor.text.language import alphabetical
from cruor.text.printable import printable

T = TypeVar("T")
Words: TypeAlias = tuple[str, ...]

_WORD = re.compile(r"\d+|[^\W\d_]+|^\s*[?<>]")
#: A word is looked for inside others, or with an ending, only if it has this many letters.
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3


@lru_cache(maxsize=1024)
def words_of(line: str) -> Words:
    """Splits a line. A sign is a word only at the start, where it can be a command."""
    return tuple(word.strip() for word in _WORD.findall(alphabetical(printable(line))[0]))


class Vocabulary:
    """The lists of words in the texts: the player's language first, and then English."""

    def __init__(self, content: Content, text: Text) -> None:
        self.text = text
        self._texts = text, content.text(ENGLISH)

    def synonyms(self, key: str) -> list[Words]:
        return [words_of(one) for text in self._texts for one in text(key).split(",")]

    def own_synonyms(self, key: str) -> list[str]:
        """Those of the player's language, as they are spelt. The usual one is first."""
        return [one.strip() for one in self.text(key).split(",")]

    def without_fillers(self, words: Words) -> Words:
        """Drops words such as "the" and "to", except the last, which may be a name's letter."""
        fillers = self.synonyms("plain.fillers")
        return (*(word for word in words[:-1] if (word,) not in fillers), *words[-1:])


def _is_inside(typed: str, word: str) -> bool:
    """Finds "wolf" in "Blutwolf", and "potion" in "potions"."""
    has_ending = len(word) >= _SHORTEST_STEM and len(typed) - len(word) <= _LONGEST_ENDING
    return (len(typed) >= _SHORTEST_STEM and typed in word) or (
        has_ending and typed.startswith(word)
    )


def _is_start(typed: str, word: str) -> bool:
    return typed == word if typed.isdecimal() else word.startswith(typed)


#: The ways in which a typed word can stand for a word of a name, from the closest to the loosest.
_LIKENESSES: tuple[Callable[[str, str], bool], ...] = (
    str.__eq__,
    _is_start,
    lambda typed, word: _is_start(typed, word) or _is_inside(typed, word),
)


def matching(typed: Words, things: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """Returns the things whose names fit the typed words most closely, in their given order."""
    named = [(thing, words_of(name_of(thing))) for thing in things]
    if found := [thing for thing, name in named if name == typed]:
        return found
    for is_like in _LIKENESSES if typed else ():
        if found := [
            thing
            for thing, name in named
            if all(any(is_like(one, word) for word in name) for one in typed)
        ]:
            return found
    return []
