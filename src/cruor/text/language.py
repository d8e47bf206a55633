"""One language: its texts, the grammar of its nouns and adjectives, and alphabetical order."""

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
class AffixRules:
    """How a language places and inflects affixes. The defaults suit English."""

    #: Whether an adjective goes "before" or "after" its noun.
    position: str = "before"
    #: The first words that make an affix a phrase after the noun, and not an adjective: "of".
    phrases: Sequence[str] = ()
    #: Whether only the first adjective is definite, and the rest of the name is bare: острият меч.
    first_takes_article: bool = False
    #: For each form, a pattern by the noun's gender, or under "plural" for a plural noun.
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: For each form, what an adjective's last letters become.
    endings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def agree(self, affix: Mapping[str, Entry], noun: Entry, form: str) -> str:
        """Returns an affix's adjective as it goes with this form of this noun."""
        if not is_plural(noun):
            return self._inflect(affix, gender_of(noun), form, frozenset())
        while form and "plural" not in self.forms.get(form, {}):
            form = _PLAINER.get(form, "")
        pattern = self.forms[form]["plural"] if form else "{plural}"
        return _fill(pattern, lambda part: self._inflect(affix, gender_of(noun), part, frozenset()))

    def _inflect(
        self, affix: Mapping[str, Entry], gender: str, form: str, tried: frozenset[str]
    ) -> str:
        def other(name: str) -> str:
            return self._inflect(affix, gender, name, tried | {form})

        if given := _for_gender(affix.get(form, {}), gender):
            return given
        if form in tried:
            return str(affix["adjective"])
        if form in ("noun", "bare"):
            return other(gender)
        base = other("adjective" if form in ("stem", *GENDERS) else "bare")
        if changed := _change_ending(base, self.endings.get(form, {})):
            return changed
        if pattern := _for_gender(self.forms.get(form, {}), gender):
            return _fill(pattern, other)
        return other(_PLAINER[form]) if form in _PLAINER else base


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
    affixes: AffixRules = field(default_factory=AffixRules)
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
        if changed := _change_ending(bare, self.endings.get(form, {})):
            return changed
        tried |= {form}
        pattern = _for_gender(self.forms.get(form, {}), gender_of(noun))
        beginnings = self.beginnings.get(form, {})
        if beginning := max(filter(bare.lower().startswith, beginnings), key=len, default=""):
            pattern = beginnings[beginning]
        if not pattern:
            return self.inflect(noun, _PLAINER.get(form, "noun"), tried)
        return _fill(pattern, lambda part: self.inflect(noun, part, tried))

    @cached_property
    def articles(self) -> frozenset[str]:
        """Whatever its patterns put before a noun, with any space: "the ", "l'"."""
        tables = (*self.forms.values(), *self.beginnings.values())
        return frozenset(one.partition("{")[0] for table in tables for one in table.values()) - {""}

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


def _for_gender(choices: Entry, gender: str) -> str:
    if isinstance(choices, str):
        return choices
    return str(choices.get(gender) or choices.get("other", ""))


def _change_ending(word: str, endings: Mapping[str, str]) -> str:
    """Returns the word with its longest listed ending replaced, or "" if it has none of them."""
    ending = max(filter(word.endswith, endings), key=len, default="")
    return ending and word.removesuffix(ending) + endings[ending]


def _fill(pattern: str, inflect: Callable[[str], str]) -> str:
    parts = parse_template(pattern)
    return "".join(inflect(one.name) if isinstance(one, Placeholder) else one for one in parts)


def is_plural(noun: Entry) -> bool:
    """Whether even one of the thing has a plural name, as boots do."""
    return not isinstance(noun, str) and noun.get("number") == "plural"


def gender_of(noun: Entry) -> str:
    return "m" if isinstance(noun, str) else str(noun.get("gender", "m"))


def is_noun(entry: Entry) -> bool:
    return isinstance(entry, str) or "noun" in entry


def alphabetical(words: str) -> tuple[str, str]:
    """A key to sort by. Case doesn't count, and accents only settle a tie."""
    spelt = unicodedata.normalize("NFD", words.casefold()).translate(_LETTER_MARKS)
    return "".join(one for one in spelt if not unicodedata.combining(one)), spelt
