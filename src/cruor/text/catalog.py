"""Looks a message up, and fills it in."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from cruor.rules.messages import Argument, Message, Noun, Phrase
from cruor.rules.shared import Shared
from cruor.text.affixes import as_affix, with_affixes, words_of
from cruor.text.language import GENDERS, Entry, Language, gender_of, is_noun
from cruor.text.printable import printable
from cruor.text.template import Placeholder, parse_template

ENGLISH = "en"
_SENTENCE_ENDS = (".", "!", "?")
_SENTENCE_OPENERS = " ¡¿"
#: Somewhere to look a key up, with the language whose grammar its entries follow.
_Catalog: TypeAlias = tuple[Language, Mapping[str, Entry]]


class Text(Shared):
    """The texts of one language, with English as the fallback."""

    def __init__(self, languages: Mapping[str, Language], code: str) -> None:
        self.language = code
        self.recipe = Text, (languages, code)
        self._own = languages[code]
        self._preferred = [(one, one.entries) for one in (self._own, languages[ENGLISH])]
        # Fall back on any language, since a mod's untranslated text is better than a bare key.
        self._all = [*self._preferred, *((one, one.given) for one in languages.values())]
        # Cached, since most of a frame's text is the same as in the last frame.
        self._cached_say = lru_cache(maxsize=1024, typed=True)(self._say)
        self._cached_name = lru_cache(maxsize=256)(self._name)
        self._cached_noun = lru_cache(maxsize=256, typed=True)(self._show_alone)

    def __call__(self, key: str, /, **args: Argument) -> str:
        return self._cached_say(key, **args)

    def warm_up(self) -> None:
        """Load the rules for lists and plurals now, so that their first use causes no delay."""
        self._own.list_of(("", ""))
        self._own.plural_category(1)

    def has(self, key: str) -> bool:
        return any(key in entries for _, entries in self._all)

    def render(self, message: Message) -> str:
        return self(message.key, **message.args)

    def _say(self, key: str, /, **args: Argument) -> str:
        return printable(self._look_up(Message(key, args)))

    def paragraphs(self, key: str) -> list[str]:
        """Each line of a text, which `render` would run together."""
        return [printable(line) for line in self._look_up(Message(key, {})).splitlines()]

    def _look_up(self, message: Message) -> str:
        """Look under the key in this language, then in English, then under the general key."""
        general, _, id = message.key.rpartition(".")
        args = message.args
        if general.startswith("fx.") and "effect" not in args:
            args = {**args, "effect": Phrase(f"fx.{id}")}
        for key, (language, entries) in self._places(message.key, general):
            if key in entries:
                return self._fill(entries[key], args, language)
        return message.key

    def name(self, *keys: str) -> str:
        """The bare words under the first key that has any, or else the id that ends the last."""
        return self._cached_name(keys)

    def _name(self, keys: tuple[str, ...]) -> str:
        for catalogs in (self._preferred, self._all):
            for key in keys:
                for language, entries in catalogs:
                    if key in entries:
                        return printable(self._fill(entries[key], {}, language))
        return _from_id(keys[-1])

    def show(self, argument: Argument, form: str = "noun") -> str:
        """A name by itself, as in a list."""
        show = self._cached_noun if isinstance(argument, Noun | Phrase) else self._show_alone
        return show(argument, form)

    def _show_alone(self, argument: Argument, form: str) -> str:
        return printable(self._show(argument, form, self._own))

    def _places(self, key: str, general: str) -> Iterator[tuple[str, _Catalog]]:
        yield from ((key, catalog) for catalog in self._preferred)
        yield from ((general, catalog) for catalog in self._preferred)
        yield from ((key, catalog) for catalog in self._all)

    def _fill(self, entry: Entry, args: Mapping[str, Argument], language: Language) -> str:
        template = self._choose(entry, args, language)
        is_sentence = template.endswith(_SENTENCE_ENDS)
        done = ""
        for part in parse_template(template):
            if not isinstance(part, Placeholder):
                done += part
                continue
            argument = args.get(part.name, "?")
            words = self._show(argument, part.form or "the", language)
            opening = done.rstrip(_SENTENCE_OPENERS)
            if isinstance(argument, str):
                done += words
            elif is_sentence and (not opening or opening.endswith(_SENTENCE_ENDS)):
                done += words[:1].upper() + words[1:]
            else:
                done = language.join(done, words)
        return done

    def _choose(self, entry: Entry, args: Mapping[str, Argument], language: Language) -> str:
        while not isinstance(entry, str):
            name, number = args.get("name"), args.get("n")
            if "noun" in entry:
                choice = "noun"
            elif words := words_of(entry):
                return words
            elif any(gender in entry for gender in GENDERS):
                # A literal name tells nothing of its gender.
                choice = gender_of(self._noun(name, language)) if isinstance(name, Noun) else ""
            else:
                choice = language.plural_category(number) if isinstance(number, int | float) else ""
            entry = entry.get(choice, entry.get("other", ""))
        return entry

    def _show(self, argument: Argument, form: str, language: Language) -> str:
        match argument:
            case Noun():
                return self._show_noun(argument, form, language)
            case Phrase(key):
                entry = language.entries.get(key)
                return self.name(key) if entry is None else self._fill(entry, {}, language)
            case tuple():
                return language.list_of([self._show(one, form, language) for one in argument])
            case float():
                return f"{argument:.2f}".rstrip("0").rstrip(".")
        return str(argument)

    def _show_noun(self, noun: Noun, form: str, language: Language) -> str:
        """Returns a whole name: its count, affixes and upgrade level, as in "2 keen darts +1"."""
        affixes, notes = [], []
        for id in noun.affixes:
            entry = language.entries.get(f"affix.{id}", "")
            if words_of(entry):
                affixes.append(as_affix(entry, language))
            elif language.affixes.forms or language.affixes.endings:
                # These words may be a noun, or foreign, so they can't be made to agree.
                notes.append(self._stand_in(id, language))
            else:
                affixes.append(as_affix(self._stand_in(id, language), language))
        form = form if noun.count == 1 else "counted"
        words = [str(noun.count)] if noun.count != 1 else []
        words.append(with_affixes(language, self._noun(noun, language), form, affixes))
        words += [f"{noun.upgrade:+}"] if noun.upgrade else []
        words += [f"({', '.join(notes)})"] if notes else []
        return " ".join(words)

    def _stand_in(self, id: str, language: Language) -> str:
        """Returns words for an affix that has no text in this language."""
        if (name := language.entries.get(f"fx.{id}")) is not None:
            return self._fill(name, {}, language)
        return self.name(f"affix.{id}", f"fx.{id}")

    def _noun(self, noun: Noun, language: Language) -> Entry:
        """Returns a noun's entry.

        An untranslated one is taken in its bare form, and inflected here.
        """
        for owner, entries in ((language, language.entries), *self._all):
            entry = entries.get(noun.key)
            if entry is not None and is_noun(entry):
                return entry if owner is language else owner.inflect(entry, "noun")
        return _from_id(noun.key)


def _from_id(key: str) -> str:
    return key.rpartition(".")[2].replace("_", " ")
