"""One language: its texts, the grammar of its nouns, and alphabetical order."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from cruor.text.template import Placeholder, parse_template

if TYPE_CHECKING:
    from babel import Locale


#: A text; or a noun's forms; or a choice of texts by plural category or by gender.
Entry: TypeAlias = "str | Mapping[str, Entry]"

GENDERS = ("m", "f", "n")
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")

#: The fallback for each form, used if neither the noun nor the language gives one.
_PLAINER = {
    "object": "the",
    "dative": "object",
    "genitive": "object",
    "a_object": "a",
    "a_dative": "a_object",
    "counted": "plural",
}

#: These make letters of their own, ñ and й, which come after every word with n or и there.
_LETTER_MARKS = dict.fromkeys(map(ord, "\N{COMBINING TILDE}\N{COMBINING BREVE}"), sys.maxunicode)


@dataclass(frozen=True, eq=False)
class Language:
    id: str
    name: str
    #: For each form and gender, a pattern over the noun's other forms: "den {oblique}".
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: For each form, the pattern for a noun that begins with certain letters: "an {noun}".
    beginnings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: For each form, what a noun's last letters become: "y" is "ies" in the plural.
    endings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: Words that contract with a noun's article: "a el" becomes "al".
    contractions: Mapping[str, str] = field(default_factory=dict)
    #: The texts that were loaded with the content: all except a bundled translation.
    given: Mapping[str, Entry] = field(default_factory=dict)
    #: Reads the bundled translation, on first use.
    read_rest: Callable[[], Mapping[str, Entry]] = dict

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        return {**self.read_rest(), **self.given}

    def inflect(self, noun: Entry, form: str, tried: frozenset[str] = frozenset()) -> str:
        given = {"noun": noun} if isinstance(noun, str) else noun
        if form in given:
            return str(given[form])
        bare = str(given.get("noun", ""))
        if form in tried or form == "noun":
            return bare
        endings, beginnings = self.endings.get(form, {}), self.beginnings.get(form, {})
        if ending := max(filter(bare.endswith, endings), key=len, default=""):
            return bare.removesuffix(ending) + endings[ending]
        tried |= {form}
        patterns = self.forms.get(form, {})
        pattern = patterns.get(gender_of(noun)) or patterns.get("other")
        if beginning := max(filter(bare.lower().startswith, beginnings), key=len, default=""):
            pattern = beginnings[beginning]
        if pattern is None:
            return self.inflect(noun, _PLAINER.get(form, "noun"), tried)
        return "".join(
            self.inflect(noun, part.name, tried) if isinstance(part, Placeholder) else part
            for part in parse_template(pattern)
        )

    def join(self, before: str, noun: str) -> str:
        """Put a noun after the words so far, contracting the two where they meet."""
        head, space, word = before.removesuffix(" ").rpartition(" ")
        article, _, rest = noun.partition(" ")
        merged = self.contractions.get(f"{word.lower()} {article}")
        if merged is None or not rest or not before.endswith(" "):
            return before + noun
        return f"{head}{space}{merged.capitalize() if word.istitle() else merged} {rest}"

    @cached_property
    def plural_category(self) -> Callable[[float], str]:
        return self._locale.plural_form

    def list_of(self, words: Sequence[str]) -> str:
        from babel.lists import format_list

        return format_list(words, locale=self._locale) if len(words) > 1 else "".join(words)

    @cached_property
    def _locale(self) -> Locale:
        # Babel is slow to import, and many programs never need a plural.
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.id)
        except (UnknownLocaleError, ValueError):
            return Locale("en")


def gender_of(noun: Entry) -> str:
    return "m" if isinstance(noun, str) else str(noun.get("gender", "m"))


def is_noun(entry: Entry) -> bool:
    return isinstance(entry, str) or "noun" in entry


def alphabetical(words: str) -> tuple[str, str]:
    """A key to sort by. Case doesn't count, and accents only settle a tie."""
    spelt = unicodedata.normalize("NFD", words.casefold()).translate(_LETTER_MARKS)
    return "".join(one for one in spelt if not unicodedata.combining(one)), spelt
