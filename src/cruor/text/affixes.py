"""Puts affixes round a noun: "a sword" becomes "an icy sword of speed".

The noun is inflected alone first, so its irregular forms are kept. Adjectives that go before it are
then put in behind its article, and the article is chosen again to suit the new first word.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from cruor.text.language import Entry, Language, gender_of, is_plural

#: An affix's words under the keys of `PARTS`, with its adjective's position and irregular forms.
Affix: TypeAlias = Mapping[str, Entry]

#: An adjective agrees with the noun. The words `before` and `after` the noun never change.
PARTS = ("adjective", "before", "after")

_DEFINITE = ("the", "object", "dative", "genitive")
_AS_DEFINITE = {"a": "the", "a_object": "object", "a_dative": "dative"}


def as_affix(entry: Entry, language: Language) -> Affix:
    """Returns a text as an affix. Plain words are an adjective, unless they open as a phrase."""
    if not isinstance(entry, str):
        return entry
    is_phrase = entry.partition(" ")[0].lower() in language.affixes.phrases
    return {"after" if is_phrase else "adjective": entry}


def words_of(entry: Entry) -> str:
    """Returns an affix's text as it was written, without a noun."""
    if isinstance(entry, str):
        return entry
    return " ".join(str(entry[part]) for part in PARTS if part in entry)


def with_affixes(language: Language, noun: Entry, form: str, affixes: Sequence[Affix]) -> str:
    """Returns this form of the noun, with all its affixes."""
    rules = language.affixes
    # A unique thing is definite even where a message asks for "a": the Guardian.
    definite = _AS_DEFINITE.get(form)
    if definite and language.inflect(noun, form) == language.inflect(noun, definite):
        form = definite

    adjectives = [one for one in affixes if "adjective" in one]
    leading = [one for one in adjectives if one.get("position", rules.position) == "before"]
    trailing = [one for one in adjectives if one not in leading]
    rest = "noun" if rules.first_takes_article and leading and form in _DEFINITE else form

    front = [rules.agree(one, noun, rest if at else form) for at, one in enumerate(leading)]
    front += [str(one["before"]) for one in affixes if "before" in one]
    words = [_put_before(language, " ".join(front), noun, rest)]
    words += [rules.agree(one, noun, rest) for one in trailing]
    if phrases := [str(one["after"]) for one in affixes if "after" in one]:
        words.append(language.list_of(phrases))
    return " ".join(words)


def _put_before(language: Language, front: str, noun: Entry, form: str) -> str:
    """Returns this form of the noun, with `front` between the article and the rest."""
    if not front:
        return language.inflect(noun, form)
    article, rest = _split(language, noun, form)
    # A proper name gains an article with its adjective: Grendel, but the mighty Grendel.
    is_regular = article in language.articles or (not article and form in _DEFINITE)
    if is_regular and not is_plural(noun):
        article, _ = _split(language, {"noun": front, "gender": gender_of(noun)}, form)
    return f"{article}{front} {rest}"


def _split(language: Language, noun: Entry, form: str) -> tuple[str, str]:
    """Splits a form into what precedes the noun, such as "the " or "a pair of ", and the rest."""
    whole = language.inflect(noun, form)
    found = re.finditer(rf"(?<![\w-]){re.escape(language.inflect(noun, 'noun'))}", whole)
    at = max((match.start() for match in found), default=0)
    at = at or max(map(len, filter(whole.startswith, language.articles)), default=0)
    return whole[:at], whole[at:]
