"""Cuts a formula into tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cruor.script.syntax import ScriptError

_TOKEN = re.compile(
    r"""(?P<space>\s+)
      | (?P<dice>[0-9]*d[0-9]+\b)
      | (?P<number>[0-9]+(?:\.[0-9]+)?|\.[0-9]+)
      | (?P<name>[^\W\d]\w*(?:\.[^\W\d]\w*)*)
      | (?P<symbol>\*\*|//|&&|\|\||[<>=!]=|[-+*/%<>(),])""",
    re.VERBOSE,
)
_KEYWORDS = frozenset({"and", "or", "not"})

#: What people bring from other languages, and what to write here.
_HABITS = {
    "**": "Write pow(a, b).",
    "^": "Write pow(a, b).",
    "//": "Write floor(a / b).",
    "&&": "Write 'and'.",
    "||": "Write 'or'.",
    "!": "Write 'not'.",
    "=": "To compare, write ==.",
    "?": "Write if(condition, a, b).",
    "×": "Write *.",
    "÷": "Write /.",
    "−": "Write the plain minus sign, -.",
    "–": "Write the plain minus sign, -.",
    "{": "A formula needs no braces round a name.",
    "'": "Ids and tags take no quotes in a formula.",
    '"': "Ids and tags take no quotes in a formula.",
}


class Token(NamedTuple):
    #: number, dice, name, symbol or end.
    kind: str
    text: str
    offset: int


def tokens(source: str) -> Iterator[Token]:
    offset = 0
    while offset < len(source):
        match = _TOKEN.match(source, offset)
        text = match[0] if match else source[offset]
        if match is None or text in _HABITS:
            raise ScriptError(offset, f"{text!r} has no meaning here", _HABITS.get(text, ""))
        if match.lastgroup != "space":
            yield Token("symbol" if text in _KEYWORDS else str(match.lastgroup), text, offset)
        offset = match.end()
    yield Token("end", "", len(source))
