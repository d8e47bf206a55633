"""Puts the YAML parser's errors in terms of the slips that people make."""

import re

import yaml

from cruor.content.faults import Place, Source

MAX_NESTING = 40
TOO_DEEP = f"this is nested more than {MAX_NESTING} levels deep"
CURLY_QUOTES = ("“", "”", "„", "‘", "’", "‚")
QUOTE_IT = "Put the whole text in straight quotes."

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
        cure = "Close the bracket, and put quotes round any text or formula with { } or commas."
        return places[-1], f"this bracket is not closed rightly ({error.problem})", cure
    cure = "Check the indentation: keys that belong together start in the same column."
    return places[-1 if "simple key" in context else 0], f"bad YAML: {error.problem}", cure
