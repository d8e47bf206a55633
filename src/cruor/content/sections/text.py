"""The `languages` and `text` sections."""

from collections.abc import Collection, Iterator

from cruor.content.sections.section import Section
from cruor.content.shapes import (
    Choice,
    Either,
    Key,
    ListOf,
    MapOf,
    Record,
    Schema,
    Shape,
    Truth,
    Values,
    Word,
)
from cruor.content.site import Site
from cruor.content.yaml.nodes import MapNode, Node, Scalar, keys_of
from cruor.content.yaml.reader import HASH_CURE, HASH_CUTS, QUOTE_IT
from cruor.text.affixes import PARTS
from cruor.text.language import GENDERS, PLURAL_CATEGORIES, AffixRules, Entry, Language
from cruor.text.printable import undrawable
from cruor.text.template import ADJECTIVE_FORMS, FORMS, TemplateError, placeholders

MAX_TEXT_LENGTH = 2000


def read_template(scalar: Scalar, site: Site, allowed: Collection[str] | None) -> str:
    """Checks a text and its placeholders, and returns it.

    If `allowed` is None, any placeholder is accepted.
    """
    if len(scalar.text) > MAX_TEXT_LENGTH:
        raise site.fault(scalar.place, f"a text can be {MAX_TEXT_LENGTH} characters at most")
    if scalar.cut is not None:
        site.linker.faults.warn(scalar.cut, HASH_CUTS, HASH_CURE)
    _warn_of_undrawable(scalar.text, scalar, site)
    try:
        found = placeholders(scalar.text)
    except TemplateError as error:
        raise site.fault(scalar.place_at(error.offset), error.problem, error.cure) from None
    for name, form, offset in found:
        if allowed is not None and name not in allowed:
            cure = site.linker.suggest(name, allowed) if allowed else "This text has none."
            site.missing(scalar.place_at(offset), f"unknown placeholder '{{{name}}}'", cure)
        if form is not None and form not in FORMS:
            site.unknown(scalar.place_at(offset), "grammatical form", form, FORMS)
    return scalar.text.strip("\n")


def _warn_of_undrawable(text: str, node: Node, site: Site) -> str:
    if problem := undrawable(text):
        site.linker.faults.warn(node.place, problem, "Leave it out, or write the word another way.")
    return text


#: A name that is shown as it is written.
NAME = Word().then(_warn_of_undrawable)


class _Pattern(Shape[str]):
    def __init__(self, forms: Collection[str] = FORMS, example: str = "the {noun}") -> None:
        self.title = f'a pattern over other forms, such as "{example}"'
        self._forms = forms

    def read(self, node: Node, site: Site) -> str:
        pattern = read_template(self.words(node, site), site, self._forms)
        if len(placeholders(pattern)) > 1:
            raise site.fault(node.place, "a pattern can hold one other form at most")
        return pattern

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


_PLAIN = Word("a word with no braces", r"[^{}]{1,200}").then(_warn_of_undrawable)
_POSITION = Choice("position", ("before", "after"))
_ADJECTIVE_FORM = Choice("form of an adjective", ADJECTIVE_FORMS)
_ADJECTIVE_PATTERN = _Pattern(("adjective", "bare", *ADJECTIVE_FORMS), "{stem}e")

_AFFIX_RULES = Record(
    {
        "position": Key(_POSITION, "Where an adjective goes. By default `before` the noun."),
        "phrases": Key(
            ListOf(Word().then(lambda word, node, site: word.lower())),
            "First words that make an affix a phrase after the noun, such as `of`.",
        ),
        "first_takes_article": Key(
            Truth(), "Whether only the first adjective is definite, and the rest of a name is bare."
        ),
        "forms": Key(
            MapOf(
                _ADJECTIVE_FORM,
                Either(
                    _ADJECTIVE_PATTERN.then(lambda pattern, node, site: {"other": pattern}),
                    MapOf(Choice("gender", (*GENDERS, "plural", "other")), _ADJECTIVE_PATTERN),
                ),
            ),
            "How each form of an adjective is made: one pattern, or one for each gender.",
        ),
        "endings": Key(
            MapOf(_ADJECTIVE_FORM, MapOf(Word(), Word("letters", r"[^{}]{0,200}"))),
            "For each form, an adjective's last letters and what they become. The longest counts.",
        ),
    }
).then(lambda values, node, site: AffixRules(**values))

LANGUAGES = Section(
    "languages",
    "language",
    "Languages, by code. Their words go under `text`.",
    Record(
        {
            "name": Key(NAME, "Its name for itself.", required=True),
            "forms": Key(
                MapOf(
                    Choice("grammatical form", FORMS),
                    Either(
                        _Pattern().then(lambda pattern, node, site: {"other": pattern}),
                        MapOf(Choice("gender", (*GENDERS, "other")), _Pattern()),
                    ),
                ),
                "How each form of a noun is made: one pattern, or one for each gender.",
            ),
            "beginnings": Key(
                MapOf(Choice("grammatical form", FORMS), MapOf(Word(), _Pattern())),
                "For each form, other patterns for nouns that begin so. The longest match counts.",
            ),
            "endings": Key(
                MapOf(Choice("grammatical form", FORMS), MapOf(Word(), _PLAIN)),
                "For each form, a noun's last letters and what they become. The longest counts.",
            ),
            "contractions": Key(MapOf(Word(), Word()), "A word and an article that become one."),
            "affixes": Key(_AFFIX_RULES, "How affixes are placed, and agree with their noun."),
        }
    ),
    lambda values, node, site: Language(site.id, **values),
    is_fixed=True,
)

NOUN = Record(
    {
        "gender": Key(Choice("gender", GENDERS), "m, f or n. By default m."),
        "number": Key(
            Choice("number", ("singular", "plural")), "`plural` gives boots plural adjectives."
        ),
        **{form: Key(_PLAIN, doc, required=form == "noun") for form, doc in FORMS.items()},
    }
)


_AFFIX_WORDS = Word(
    "an affix's words, on one line and with no braces",
    r"\s*[^{}\s][^{}\n]{0,199}\s*",
    "Write an adjective, such as keen, or a phrase, such as {after: of frost}.",
).then(lambda words, node, site: _warn_of_undrawable(words.strip(), node, site))


def _check_affix(values: Values, node: Node, site: Site) -> Values:
    written = keys_of(node)
    if "adjective" not in written and {*written} & {"position", *ADJECTIVE_FORMS}:
        cure = "Add the adjective as a dictionary has it. The other keys are its irregular forms."
        raise site.fault(node.place, "the key 'adjective' is missing", cure)
    if not written:
        raise site.fault(node.place, "this affix has no words", f"Give {' or '.join(PARTS)}.")
    return values


AFFIX = Either(
    _AFFIX_WORDS,
    Record(
        {
            "adjective": Key(_AFFIX_WORDS, "An adjective, which agrees with the noun."),
            "before": Key(_AFFIX_WORDS, "Words that go before the noun, and never change."),
            "after": Key(_AFFIX_WORDS, "Words that go after the noun, and never change."),
            "position": Key(_POSITION, "Where the adjective goes, if not in the usual place."),
            **{
                form: Key(
                    Either(
                        _AFFIX_WORDS, MapOf(Choice("gender", (*GENDERS, "other")), _AFFIX_WORDS)
                    ),
                    doc,
                )
                for form, doc in ADJECTIVE_FORMS.items()
            },
        }
    ).then(_check_affix),
)


class TextEntry(Shape[Entry]):
    """The value of a text key: a template, a noun, or alternatives by gender or by number."""

    title = "a text, a noun's forms, or a choice of texts"

    def __init__(self, allowed: Collection[str] | None = None) -> None:
        self._allowed = allowed

    def read(self, node: Node, site: Site) -> Entry:
        if isinstance(node, Scalar):
            return read_template(self.words(node, site), site, self._allowed)
        if not isinstance(node, MapNode) or all(map(_is_blank, node.values.values())):
            problem = "YAML takes a text that starts with { or [ as something else"
            raise site.fault(node.place, problem, QUOTE_IT)
        for main in ("noun", "other"):
            # If this is `null`, the whole entry is left out.
            if isinstance(value := node.values.get(main), Scalar) and value.is_null:
                self.words(value, site)
        if "noun" in node.keys or "gender" in node.keys:
            return NOUN.read(node, site)
        by_gender = any(gender in node.keys for gender in GENDERS)
        choices = (*GENDERS, "other") if by_gender else PLURAL_CATEGORIES
        if "other" not in node.keys:
            cure = "Add 'other', for the cases that aren't listed. A noun needs the key 'noun'."
            site.fault(node.place, "the key 'other' is missing", cure)
        return MapOf(Choice("choice", choices), self).read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["string", "number", "boolean", "object"]}


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_empty


def placeholders_in(entry: Entry) -> Iterator[str]:
    if isinstance(entry, str):
        yield from (placeholder.name for placeholder in placeholders(entry))
    else:
        for choice in entry.values():
            yield from placeholders_in(choice)
