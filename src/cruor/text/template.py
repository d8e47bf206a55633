"""A text with placeholders: `{name}`, or `{name:dative}` with a grammatical form."""

import re
from functools import lru_cache
from typing import NamedTuple

#: The forms that a placeholder may ask for, and that a noun may spell out.
FORMS = {
    "noun": "The bare noun: goblin.",
    "the": "Definite, as the subject. This is the default: the goblin, der Goblin, вълкът.",
    "object": "Definite, as an object: den Goblin, вълка.",
    "dative": "Definite, in the dative: dem Goblin.",
    "genitive": "Definite, in the genitive: des Goblins.",
    "a": "Indefinite, as the subject: a goblin, ein Goblin.",
    "a_object": "Indefinite, as an object: einen Goblin.",
    "a_dative": "Indefinite, in the dative: einem Goblin.",
    "oblique": "The bare noun outside the nominative: Schamanen.",
    "plural": "The bare plural: goblins.",
    "counted": "The plural that follows a number: (2) вълка.",
}
#: The forms that an affix's adjective may spell out. Those of `FORMS` go with that form of a noun.
ADJECTIVE_FORMS = {
    "stem": "What endings are added to: dunkl, остр.",
    "m": "With a bare masculine noun: scharfer.",
    "f": "With a bare feminine noun: afilada.",
    "n": "With a bare neuter noun: остро.",
    **{form: f"With a noun's form `{form}`." for form in FORMS if form != "noun"},
}

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_PLACEHOLDER = re.compile(r"([^\W\d_]\w*)(?::(\w+))?")


class Placeholder(NamedTuple):
    name: str
    form: str | None
    offset: int


class TemplateError(ValueError):
    def __init__(self, offset: int, problem: str, cure: str) -> None:
        super().__init__(problem)
        self.offset = offset
        self.problem = problem
        self.cure = cure


@lru_cache(maxsize=16384)
def parse_template(template: str) -> tuple[str | Placeholder, ...]:
    parts: list[str | Placeholder] = []
    end = 0
    for match in _PIECE.finditer(template):
        parts.append(template[end : match.start()])
        end = match.end()
        if match[0] in ("{{", "}}"):
            parts.append(match[0][0])
        elif match[1] is None:
            cure = "Close the placeholder, or write {{ or }} for a brace."
            raise TemplateError(match.start(), f"'{match[0]}' stands alone", cure)
        elif inside := _PLACEHOLDER.fullmatch(match[1]):
            parts.append(Placeholder(inside[1], inside[2], match.start()))
        else:
            cure = "A placeholder is a name, with at most a form: {name} or {name:object}."
            raise TemplateError(match.start(), f"'{match[0]}' is not a placeholder", cure)
    parts.append(template[end:])
    return tuple(part for part in parts if part)


def placeholders(template: str) -> tuple[Placeholder, ...]:
    if "{" not in template and "}" not in template:
        return ()
    return tuple(part for part in parse_template(template) if isinstance(part, Placeholder))
