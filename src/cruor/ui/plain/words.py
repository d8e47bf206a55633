"""Typed words, and how they match names. Case, accents and punctuation are ignored."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import TypeAlias, TypeVar

from cruor.content.content import Content
from cruor.rules.world import Cell
from cruor.text.catalog import ENGLISH, Text
from cruor.text.language import alphabetical
from cruor.text.printable import printable
from cruor.ui.roguelike.bearings import COMPASS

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

    def __init__(self, content: Content, text: Text, verbs: Collection[str]) -> None:
        """`verbs` has the id of each verb, whose words are the text `plain.word.ID`."""
        self._texts = text, content.text(ENGLISH)
        self._usual = {words_of(self.word(id)): id for id in verbs}
        #: The verb for each spelling. The player's language wins over English.
        self._verbs = {
            words_of(spelling): id
            for one in reversed(self._texts)
            for id in verbs
            for spelling in one(f"plain.word.{id}").split(",")
        }

    @cached_property
    def directions(self) -> dict[Words, Cell]:
        """The step for each spelling of a compass direction."""
        return {
            synonym: step
            for way, step in COMPASS.items()
            for synonym in self.synonyms(f"plain.word.{way}")
        }

    def word(self, verb: str) -> str:
        """Returns a verb's usual word."""
        return self.own_synonyms(f"plain.word.{verb}")[0]

    def exact_verb(self, words: Words) -> tuple[str, Words] | None:
        """Returns the verb that the words begin with in full, and the other words."""
        lengths = (n for n in range(len(words), 0, -1) if words[:n] in self._verbs)
        return next(((self._verbs[words[:n]], words[n:]) for n in lengths), None)

    def find_verb(self, words: Words) -> tuple[list[str], Words]:
        """Returns the verbs that the words may begin with, even shortened, and the other words."""
        if exact := self.exact_verb(words):
            return [exact[0]], exact[1]
        for verbs in (self._usual, self._verbs):
            if ids := [id for one, id in verbs.items() if one and one[0].startswith(words[0])]:
                return list(dict.fromkeys(ids)), words[1:]
        return [], words

    def nearest_verb(self, words: Words) -> str | None:
        """Returns the verb that the first word may be a misspelling of."""
        verbs = {" ".join(one): id for one, id in self._verbs.items() if one}
        near = get_close_matches(" ".join(words[:1]), verbs, n=1, cutoff=0.7)
        return verbs[near[0]] if near else None

    def synonyms(self, key: str) -> list[Words]:
        return [words_of(one) for text in self._texts for one in text(key).split(",")]

    def own_synonyms(self, key: str) -> list[str]:
        """Those of the player's language, as they are spelt. The usual one is first."""
        return [one.strip() for one in self._texts[0](key).split(",")]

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
