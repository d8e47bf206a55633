"""Splits a formula or a script into tokens."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
#: Reserved words in scripts. Formulas may use them as names.
KEYWORDS = frozenset({"if", "then", "elsif", "else", "end", "function", "return"})
LINE_BREAKS = "\n\r\x85\u2028\u2029"

_LOGIC = frozenset({"and", "or", "not"})
_INFIX = frozenset({*COMPARISONS, *"+-*/%,", "and", "or"})
_SHARED = r"""
      | (?P<number>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
      | (?P<name>[^\W\d]\w*(?:\.[^\W\d]\w*)*)
      | (?P<stray>```|\*\*|//|/\*|&&|\|\||===|!==|<>|=[<>]|[-+*/%:~]=)
      | (?P<symbol>[<>=!]=|[-+*/%<>(),=])"""
_FORMULA = re.compile(r"(?P<space>\s+) | (?P<dice>[0-9]*d[0-9]+\b)" + _SHARED, re.VERBOSE)
# In a script, a dice roll must give its count (1d6), because d1 and d2 are likely variable names.
_SCRIPT = re.compile(
    rf"""(?P<break>[;{LINE_BREAKS}])
      | (?P<space>[^\S{LINE_BREAKS}]+|[\ufeff\u200b]|\#[^{LINE_BREAKS}]*)
      | (?P<dice>[0-9]+d[0-9]+\b)
      | (?P<count>(?:\+\+|--)(?=[ \t]*(?:[;\#{LINE_BREAKS}]|$)))"""
    + _SHARED,
    re.VERBOSE,
)


class Token(NamedTuple):
    #: One of: number, dice, name, symbol, break (between statements), stray (invalid) and end.
    kind: str
    text: str
    offset: int


def formula_tokens(source: str) -> list[Token]:
    return [*_tokenize(source, _FORMULA), Token("end", "", len(source))]


def script_tokens(source: str) -> list[Token]:
    """Returns a script's tokens, without blank lines or the breaks inside a continued line."""
    raw = list(_tokenize(source, _SCRIPT))
    tokens: list[Token] = []
    open_brackets = 0
    for index, token in enumerate(raw):
        if token.kind == "break":
            if not tokens or tokens[-1].kind == "break":
                continue
            following = [one.text for one in raw[index + 1 : index + 3]]
            if _continues(tokens[-1], following, is_open=open_brackets > 0):
                continue
            open_brackets = 0
        open_brackets += (token.text == "(") - (token.text == ")")
        # `if` remains a name, because it is also the function if(condition, a, b).
        is_keyword = token.text in KEYWORDS and token.text != "if"
        tokens.append(token._replace(kind="symbol") if is_keyword else token)
    end = len(source.rstrip())
    return [*tokens, Token("break", "\n", end), Token("end", "", end)]


def _tokenize(source: str, pattern: re.Pattern[str]) -> Iterator[Token]:
    offset, last_kind, plain = 0, "", _marks_as_letters(source)
    while offset < len(source):
        match = pattern.match(plain, offset)
        kind, end = (str(match.lastgroup), match.end()) if match else ("stray", offset + 1)
        text = source[offset:end]
        if kind == "break":
            if last_kind != "break":
                yield Token(kind, "\n", offset)
        elif kind != "space":
            kind = "symbol" if text in _LOGIC else "stray" if kind == "count" else kind
            yield Token(kind, text, offset)
        last_kind = last_kind if kind == "space" else kind
        offset = end


def _marks_as_letters(source: str) -> str:
    """Returns the source with each combining mark replaced by a letter, for matching only.

    Hindi and Thai write vowels as such marks, and `re` does not count them as part of a word.
    """
    if source.isascii():
        return source
    plain = [" "]
    for character in source:
        is_mark = unicodedata.category(character) in ("Mn", "Mc") and plain[-1].isalpha()
        plain.append("a" if is_mark else character)
    return "".join(plain[1:])


def _continues(last: Token, following: list[str], *, is_open: bool) -> bool:
    """Whether a line continues: it is unfinished, and the next doesn't start a new statement."""
    if not following or following[0] in KEYWORDS or following[1:] == ["="]:
        return False
    is_unfinished = last.text in _INFIX or last.text in ("(", "not")
    return is_unfinished or (is_open and (following[0] in _INFIX or following[0] == ")"))
