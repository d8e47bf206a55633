"""Reads YAML into nodes, within limits on nesting and aliases, and explains syntax errors."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias

import yaml

from cruor.content.yaml.errors import Fault, Faults, Place, RejectedError, Source
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar, is_empty, items_of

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
_NO_BREAK = "this is a no-break space, as web pages use", "Replace it with a plain space."
#: A no-break space that indents a line, or follows its dash or its key. YAML reads it as text.
_NO_BREAK_AS_LAYOUT = re.compile(r" *(?:- +)*(?:-|[a-z][a-z0-9_.+]*:)?(\xa0)")
#: A pattern for the faulty line, whose group marks the spot; the cause; and the cure.
_COMMON_MISTAKES = [
    (r"^(```)", "this line is Markdown, and not part of the mod", "Delete it, and its partner."),
    (r"^ *(\t)", "a tab is used to indent", "YAML indents with spaces. Replace the tabs."),
    (r"^ *(\xa0)|:(\xa0)", *_NO_BREAK),
    (
        r"^(\ufeff)",
        "an invisible byte order mark begins this line, as when files are joined",
        "Type the line again.",
    ),
    (r"^\s*(?:- +)*[\w.]+(：)", "this is a full-width colon", "Write a plain colon and a space."),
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
        r"(?:^ *|[{,] *)([>|,\[\]}]): |: +([-?,\]}])\s*$",
        "this sign has a meaning of its own in YAML",
        "Put it in straight quotes.",
    ),
    (
        _VALUE + r"""(?:"[^"\\]*(")|'[^']*(')) *\w""",
        "this quote ends the text, but the line goes on",
        "Put the whole text in the other kind of straight quotes.",
    ),
    (
        _VALUE + r"(\[)[^\[\]]*\] *\w",
        "YAML takes a text that starts with [ as a list",
        QUOTE_IT,
    ),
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

#: How many values the aliases of one file may stand for, all told.
MAX_ALIASED = 50_000

Documents: TypeAlias = tuple[tuple[Node, ...], tuple[Fault, ...]]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def explain(error: yaml.MarkedYAMLError, source: Source) -> tuple[Place, str, str]:
    """Returns the place of a syntax error, its likely cause, and how to fix it."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark is not None]
    places = [Place(source, mark.line + 1, mark.column + 1) for mark in marks] or [Place(source)]
    context = error.context or ""
    if "nesting depth" in (error.problem or ""):
        return places[0], TOO_DEEP, ""
    if "quoted scalar" in context:
        if re.search("escape|hex", error.problem or ""):
            return places[0], "a backslash starts an escape here", "Write \\\\ for a backslash."
        return places[-1], "this quote is never closed", "Close it with the same straight quote."
    if "block mapping" in context and re.fullmatch(r" +[.+<][^:]*", places[0].line_text):
        cure = "Write 'map: |2', and indent the leftmost row two spaces more than 'map'."
        return places[0], "this row of a map begins left of its first row", cure
    # The parser often notices a line too late.
    suspects = [places[0], Place(source, max(places[0].line - 1, 1))]
    for suspect in suspects:
        for pattern, problem, cure in _COMMON_MISTAKES:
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


@lru_cache(maxsize=512)
def read_documents(source: Source) -> Documents:
    """A file's documents, and its faults. The nodes are shared, so nobody may change them."""
    faults = Faults()
    documents: list[Node] = []
    try:
        _refuse_controls(source, faults)
        documents.extend(_Reader(source, faults).documents())
    except yaml.MarkedYAMLError as error:
        faults.stop(*explain(error, source))
    except yaml.YAMLError as error:
        faults.stop(Place(source), f"this is not YAML: {error}")
    except RejectedError:
        pass
    return tuple(documents), tuple(faults)


def _refuse_controls(source: Source, faults: Faults) -> None:
    if found := _CONTROL.search(source.text):
        place = source.place_at(found.start())
        raise faults.stop(place, f"a control character (U+{ord(found[0]):04X})", "Delete it.")


class _Reader:
    def __init__(self, source: Source, faults: Faults) -> None:
        self._source = source
        self._faults = faults
        self._next_event: Callable[[], Any] = _LOADER(source.text).get_event
        self._lines_with_hash = {n for n, line in enumerate(source.lines) if "#" in line}
        #: For each anchor: its node, how many values that holds, and how deep they go.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        #: Anchors that precede several words. If no alias uses one, its & was meant as text.
        self._unless_used: dict[str, Place] = {}
        self._values = 0
        self._aliased = 0
        self._deepest = 0

    def documents(self) -> Iterator[Node]:
        while (event := self._next_event()) is not None:
            if isinstance(event, yaml.NodeEvent):
                document = self._node(event, 1)
                if not is_empty(document):
                    yield document
        for place in self._unless_used.values():
            self._faults.add(place, "YAML takes a text that starts with & as an anchor", QUOTE_IT)

    def _node(self, event: Any, depth: int) -> Node:
        start = event.start_mark
        place = Place(self._source, start.line + 1, start.column + 1)
        if event.anchor is None:
            return self._value(event, place, depth)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if getattr(event, "value", "") and not event.style and " " in event.value:
            self._unless_used[event.anchor] = place
        values_before, deepest_before = self._values, self._deepest
        self._deepest = 0
        node = self._value(event, place, depth)
        self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _value(self, event: Any, place: Place, depth: int) -> Node:
        if event.tag is not None:
            self._report_tag(event.tag, place)
        self._values += 1
        if depth > self._deepest:
            self._reach(depth, place)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, place)
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(place, list(self._children(depth)))
        return self._map(place, depth, is_flow=event.flow_style)

    def _report_tag(self, tag: str, place: Place) -> None:
        if tag == "!:":
            # The key is lost, so all that is under it would be misread.
            raise self._faults.stop(place, "YAML takes the key ! as a tag", 'Write "!", in quotes.')
        self._faults.add(place, "YAML takes a text that starts with ! as a tag", QUOTE_IT)

    def _reach(self, depth: int, place: Place) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_NESTING:
            raise self._faults.stop(place, TOO_DEEP)

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            cure = f"Define &{anchor} above, and not round this place. For a text: {QUOTE_IT}"
            raise self._faults.stop(place, f"the alias *{anchor} has no anchor", cure)
        self._unless_used.pop(anchor, None)
        node, values, height = self._anchors[anchor]
        self._values += values
        self._aliased += values
        if self._aliased > MAX_ALIASED:
            raise self._faults.stop(place, f"aliases expand to more than {MAX_ALIASED:,} values")
        self._reach(depth + height, place)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := self._next_event(), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _scalar(self, event: Any, place: Place) -> Scalar:
        text: str = event.value
        if event.style:
            # The file has no control characters, but an escape in quotes can make one.
            if _CONTROL.search(text):
                self._faults.add(place, "this text holds a control character", "Delete the escape.")
                text = _CONTROL.sub("", text)
            return Scalar(place, text, is_quoted=True, is_block=event.style == "|")
        if "\xa0" in text:
            self._refuse_no_break_layout(place)
        if text.startswith(CURLY_QUOTES):
            problem = "curly quotes don't quote in YAML, and would become part of the text"
            cure = 'Use straight quotes ("), round the curly ones if any.'
            self._faults.add(place, problem, cure)
            text = text.strip("".join(CURLY_QUOTES))
        end = event.end_mark
        if end.line not in self._lines_with_hash:
            return Scalar(place, text)
        after = Place(self._source, end.line + 1, end.column + 1)
        return Scalar(place, text, cut_at=doubtful_comment(text, after))

    def _refuse_no_break_layout(self, place: Place) -> None:
        if found := _NO_BREAK_AS_LAYOUT.match(place.line_text):
            raise self._faults.stop(Place(self._source, place.line, found.end()), *_NO_BREAK)

    def _map(self, place: Place, depth: int, *, is_flow: bool) -> MapNode:
        node = MapNode(place)
        merged: list[Node] = []
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key, Scalar):
                self._faults.add(key.place, "a key must be plain text", f"For a text: {QUOTE_IT}")
            elif key.text == "<<" and not key.is_quoted:
                merged += items_of(value)
            elif is_flow and (mistake := _cut_by_comma(key, value)):
                self._faults.add(key.place, *mistake)
            elif key.text in node.keys:
                problem = f"duplicate key '{key.text}'"
                first = node.keys[key.text].place.line
                cure = "Keep one."
                if depth == 1 and not isinstance(value, Scalar):
                    cure = "Move what is under this one up to that one, or to a file of its own."
                self._faults.add(key.place, problem, f"It is on line {first} too. {cure}")
            else:
                node.put(key, value)
        for other in merged:
            self._merge(node, other)
        return node

    def _merge(self, node: MapNode, other: Node) -> None:
        if not isinstance(other, MapNode):
            self._faults.add(other.place, "<< can merge only keys and values")
            return
        for key, value in other.pairs():
            if key.text not in node.keys:
                node.put(key, value)


def _cut_by_comma(key: Scalar, value: Node) -> tuple[str, str] | None:
    """The cause and the cure, if a key with no value is the rest of a number such as `1,000`."""
    if not isinstance(value, Scalar) or not value.is_empty:
        return None
    line, column = key.place.line_text, key.place.column - 1
    if not re.fullmatch(r"\d,\d", line[max(column - 2, 0) : column + 1]):
        return None
    if mistake := separated_thousands(line, column):
        return f"a comma ends the value here: {mistake[0]}", mistake[1]
    cure = "Write a decimal with a point, as in 0.5. Put a formula with commas in quotes."
    return "a comma ends the value here: a decimal comma?", cure
