"""Formats shapes as Markdown tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cruor.content.actions.lists import ACTIONS
from cruor.content.actions.verb import Party
from cruor.content.formulas import FORMULA, READING
from cruor.content.shapes import Choice, Either, Key, ListOf, MapOf, Number, Record, Shape
from cruor.content.shapes.common import TAG_FILTER
from cruor.roguelike.sections.brains import BRAIN_KEY
from cruor.rules.areas import SIDES
from cruor.rules.events import TRIGGERS
from cruor.rules.limits import MAX_VALUE
from cruor.rules.stacking import STACKING_RULES
from cruor.rules.tags import FLAGS
from cruor.text.template import FORMS

#: Shapes and sets of choices that are explained elsewhere in the reference, and so are only named.
_LINKED_SHAPES: dict[Shape[Any], str] = {
    ACTIONS: "[actions](#actions)",
    BRAIN_KEY.shape: "[script](#brains)",
    FORMULA: "[formula](#formulas)",
    READING: "[reading](#how-to-read-the-tables)",
    TAG_FILTER: "[filter](#how-to-read-the-tables)",
}
_LINKED_CHOICES = {
    tuple(FLAGS): "[flag](#flags)",
    tuple(FORMS): "[form](#noun-forms)",
    tuple(SIDES): "[side](#sides)",
    tuple(STACKING_RULES): "[rule](#stacking)",
}


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |" for row in rows]
    return "\n".join([f"| {' | '.join(heads)} |", "|---" * len(heads) + "|", *lines])


def names(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def glossary(head: str, meanings: Mapping[str, str]) -> str:
    return table((head, "Meaning"), ((f"`{name}`", doc) for name, doc in meanings.items()))


def value_of(shape: Shape[Any]) -> str:
    """Returns a short description of the values that a shape accepts."""
    if shape in _LINKED_SHAPES:
        return _LINKED_SHAPES[shape]
    inner: Shape[Any] | None = getattr(shape, "inner", None)
    if inner is not None:
        return value_of(inner) if inner.title == shape.title else shape.title
    match shape:
        case Record(main=None):
            return "keys"
        case Record(main=str(main)):
            return f"its `{main}`, or keys"
        case ListOf():
            return f"[{value_of(shape.item)}, …]"
        case MapOf():
            return f"{{{value_of(shape.key)}: {value_of(shape.value)}}}"
        case Either():
            return f"{value_of(shape.plain)}, or {value_of(shape.keyed)}"
        case Party():
            return "[creature](#creatures)"
        case Choice():
            options = tuple(shape.schema({})["enum"])
            if set(options) == {name for name, one in TRIGGERS.items() if not one.is_own}:
                return "[trigger](#triggers), except those marked (own)"
            if set(options) > set(FORMS):
                others = (one for one in options if one not in FORMS)
                return f"{names(others)} or a {_LINKED_CHOICES[tuple(FORMS)]}"
            return _LINKED_CHOICES.get(options) or names(options)
    title = shape.title.removeprefix("a ").removeprefix("an ")
    if isinstance(shape, Number):
        return title.replace("number", f"number{_range_of(shape)}", 1)
    return title


def _range_of(shape: Number) -> str:
    schema = shape.schema({})
    low, high = schema["minimum"], schema["maximum"]
    if high == MAX_VALUE:
        return "" if low == -MAX_VALUE else f" from {low}"
    return f" up to {high:,}" if low == -MAX_VALUE else f" {low}–{high:,}"


def keys_in(shape: Shape[Any]) -> Mapping[str, Key]:
    """Returns the keys of the record inside a shape, or {} if there is none."""
    if isinstance(shape, Record):
        return shape.keys
    for part in ("inner", "item", "value", "keyed"):
        if hasattr(shape, part):
            return keys_in(getattr(shape, part))
    return {}


class KeyTables:
    """Formats tables of keys. A key that several tables share is explained only in the first."""

    def __init__(self) -> None:
        self._explained: dict[tuple[str, Key], str] = {}

    def table(self, owner: str, keys: Mapping[str, Key], head: str = "Key") -> str:
        return table((head, "Value", "Meaning"), self._rows(owner, keys, depth=0))

    def _rows(self, owner: str, keys: Mapping[str, Key], depth: int) -> Iterator[Sequence[str]]:
        indent = "↳ " * depth
        shared: dict[str, list[str]] = {}
        triggers = [name for name, key in keys.items() if _is_trigger(name, key)]
        fresh = [pair for pair in keys.items() if pair not in self._explained]
        for name, key in keys.items():
            if (name, key) in self._explained:
                shared.setdefault(self._explained[name, key], []).append(_label(name, key))
        for first, labels in shared.items():
            yield indent + ", ".join(labels), "", f"As in `{first}`."
        for name, key in fresh:
            if name not in triggers:
                self._explained[name, key] = owner
                yield indent + _label(name, key), value_of(key.shape), key.doc
                yield from self._rows(name, keys_in(key.shape), depth + 1)
        if triggers:
            which = "" if len(triggers) == len(TRIGGERS) else " but those marked (own)"
            yield f"{indent}a [trigger](#triggers)", value_of(ACTIONS), f"Any trigger{which}."


def _label(name: str, key: Key) -> str:
    return f"**`{name}`**" if key.required else f"`{name}`"


def _is_trigger(name: str, key: Key) -> bool:
    return name in TRIGGERS and key.doc == TRIGGERS[name].doc
