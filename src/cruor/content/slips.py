"""Recognises the slips that people make in YAML and in numbers, and gives the cause and cure."""

import re
from collections.abc import Iterator

import yaml

from cruor.content.faults import Place, Source

MAX_NESTING = 40
TOO_DEEP = f"this is nested more than {MAX_NESTING} levels deep"
CURLY_QUOTES = ("“", "”", "„", "‘", "’", "‚")
QUOTE_IT = "Put the whole text in straight quotes."

HASH_CUTS = "YAML takes ' #' as the start of a comment, so the value ends here"
HASH_CURE = f"{QUOTE_IT} If it is a comment, put two spaces before the # and one after it."

_COMMENT = re.compile(r"(?P<before>[ \t]+)#(?P<after>[ \t]*)")
_THOUSANDS = re.compile(
    r"(?<![\w.])[1-9][0-9]{0,2}"
    r"(?:([,_'’ \xa0\u2009\u202f])[0-9]{3}(?:\1[0-9]{3})*|(?:\.[0-9]{3}){2,})(?!\w)"
)
#: Legal, but likelier to be one large number: `1.000`, `min(hp, 1,000)` and `min(hp, 1,500)`.
_DOUBTFUL_NUMBER = re.compile(
    r"(?<![\w.])[1-9][0-9]{0,2}(?:\.[0-9]{2}0|,0[0-9]{2})(?![\w.])"
    r"|(?<=, )[1-9][0-9]{0,2},[0-9]{3}(?![\w.])"
)
_VALUE = r"^\s*(?:- +)*(?:[^\s:#\"'{\[][^:#]*: +)?"
#: A pattern for the faulty line, whose group marks the spot; the cause; and the cure.
_SLIPS = [
    (r"^(```)", "this line is Markdown, and not part of the mod", "Delete it, and its partner."),
    (r"^ *(\t)", "a tab is used to indent", "YAML indents with spaces. Replace the tabs."),
    (
        r"^ *(\xa0)|:(\xa0)",
        "this is a no-break space, as web pages use",
        "Replace it with a plain space.",
    ),
    (
        _VALUE + f"([{''.join(CURLY_QUOTES)}])",
        "curly quotes don't quote in YAML",
        'Use straight quotes (").',
    ),
    (
        _VALUE + r"(\{)\w+(?::\w+)?\}",
        "YAML takes a text that starts with { as keys and values",
        QUOTE_IT,
    ),
    (_VALUE + r"(!)", "YAML takes a text that starts with ! as a tag", QUOTE_IT),
    (_VALUE + r"([@`%*&])(?!\w+\s*$)", "a text can't start with this sign in YAML", QUOTE_IT),
    (
        r"^\s*(?:- +)*[^\s:#\"'{\[][^:#]*: +[^\s\"'{\[#][^#]*?(:)(?: |$)",
        "YAML takes a second ': ' in a line as another key",
        f"{QUOTE_IT} If it is a key, give it a line of its own.",
    ),
    (
        r"^\s*(?:- +)*[\w.]+(:)[^\s:]",
        "a colon needs a space after it",
        "Write key: value.",
    ),
]


def explain(error: yaml.MarkedYAMLError, source: Source) -> tuple[Place, str, str]:
    """The place, the cause and the cure."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark is not None]
    places = [Place(source, mark.line + 1, mark.column + 1) for mark in marks] or [Place(source)]
    context = error.context or ""
    if "nesting depth" in (error.problem or ""):
        return places[0], TOO_DEEP, ""
    if "quoted scalar" in context:
        if "escape" in (error.problem or ""):
            return places[0], "a backslash starts an escape here", "Write \\\\ for a backslash."
        return places[-1], "this quote is never closed", "Close it with the same straight quote."
    # The parser often notices a line too late.
    suspects = [places[0], Place(source, max(places[0].line - 1, 1))]
    for suspect in suspects:
        for pattern, problem, cure in _SLIPS:
            if found := re.search(pattern, suspect.line_text[:500]):
                return (
                    Place(source, suspect.line, found.start(found.lastindex or 0) + 1),
                    problem,
                    cure,
                )
    if "flow" in context:
        if found := re.search(r"[{\[][^}\]\"'#]*[ \t](#).*[}\]]", places[-1].line_text[:500]):
            return Place(source, places[-1].line, found.start(1) + 1), HASH_CUTS, QUOTE_IT
        cure = "Close the bracket, and put quotes round any text or formula with { } or commas."
        return places[-1], f"this bracket is not closed rightly ({error.problem})", cure
    cure = "Check the indentation: keys that belong together start in the same column."
    return places[-1 if "simple key" in context else 0], f"bad YAML: {error.problem}", cure


def doubtful_comment(text: str, end: Place) -> tuple[int, int] | None:
    """The line and column of a comment after a plain value, unless it is clearly meant as one.

    It is clear if a space follows the `#`, and before it is a gap, a whole sentence or no value.
    """
    found = _COMMENT.match(end.line_text, end.column - 1)
    if found is None:
        return None
    is_apart = found["before"] != " " or not text or text.endswith((".", "!", "?"))
    return None if is_apart and found["after"] else (end.line, found.end("before") + 1)


def separated_thousands(text: str, offset: int) -> tuple[str, str] | None:
    """The cause and the cure, if the offset is in a number such as `1,000` or `1 000`."""
    for found in _THOUSANDS.finditer(text, max(offset - 20, 0), offset + 20):
        if found.start() <= offset < found.end():
            return f"a thousands separator in {found[0]}", _without_separators(found[0])
    return None


def doubtful_numbers(text: str) -> Iterator[tuple[int, str, str]]:
    """The offset, the cause and the cure of each number that is legal, but reads as thousands."""
    for found in _DOUBTFUL_NUMBER.finditer(text):
        written = found[0]
        if "," in written:
            problem, other = f"{written} is two numbers", "For two, put a space after the comma."
        else:
            problem = f"{written} is a decimal, with the value {float(written):g}"
            other = f"For the decimal, write {float(written):g}."
        yield found.start(), problem, f"For thousands, write {_digits(written)}. {other}"


def _without_separators(written: str) -> str:
    cure = f"Write {_digits(written)}."
    if written.count(",") == 1 and not written.endswith("000"):
        cure += f" If it is a decimal comma, write {float(written.replace(',', '.')):g}."
    return cure


def _digits(written: str) -> str:
    return re.sub("[^0-9]", "", written)
