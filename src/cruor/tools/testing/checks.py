"""Compares the values that a mod's test expects with the actual ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from cruor.content.shapes import Values
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, shown_labels
from cruor.rules.limits import FOREVER, snap
from cruor.rules.tags import FLAGS
from cruor.rules.world import Cell
from cruor.tools.testing.stage import Stage


@dataclass(frozen=True, slots=True)
class Subject:
    """The creature and the cell that an `expect` step is about."""

    stage: Stage
    creature: Creature
    cell: Cell


#: Yields each way in which the subject differs from the expected value.
Check: TypeAlias = Callable[[Any, Subject], Iterator[str]]


def _show(value: object) -> str:
    match value:
        case None:
            return "nothing"
        case bool():
            return str(value).lower()
        case dict():
            return "{" + ", ".join(f"{key}: {_show(one)}" for key, one in value.items()) + "}"
        case list() | tuple():
            return f"[{', '.join(map(_show, value))}]"
    return "forever" if value == FOREVER else str(value)


def differences(expected: object, found: object, what: str = "") -> Iterator[str]:
    """Yields a message if the two values differ. Floats may differ by a rounding error."""
    if isinstance(expected, float) and isinstance(found, int | float):
        found = expected if snap(expected - found) == 0 else found
    # Python treats 1 and True as equal, but a test that confuses them has a mistake in it.
    if expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield f"expected {what}{_show(expected)}, but found {_show(found)}"


def equal(read: Callable[[Subject], object]) -> Check:
    """Returns a check that compares the expected value with what `read` returns."""
    return lambda expected, subject: differences(expected, read(subject))


def effects(expected: dict[str, tuple[Values, ...]], subject: Subject) -> Iterator[str]:
    present = _live(subject)
    ids = sorted(id for id, copies in expected.items() for _ in copies)
    if ids != sorted(effect.id for effect in present):
        yield from differences(ids, [effect.id for effect in present], "exactly ")
        return
    for id, copies in expected.items():
        for numbers, effect in zip(copies, [one for one in present if one.id == id], strict=True):
            flat = {key: value for key, value in numbers.items() if key != "variables"}
            for name, value in flat.items():
                yield from differences(value, getattr(effect, name), f"the {name} of {id} to be ")
            for name, value in numbers.get("variables", {}).items():
                yield from differences(value, effect.get(name), f"the {name} of {id} to be ")


def _live(subject: Subject) -> list[Effect]:
    return [effect for effect in subject.creature.active_effects if not effect.has_ended]


def labels(subject: Subject) -> tuple[str, ...]:
    return tuple(label for label, _ in shown_labels(_live(subject), subject.stage.text))


def flags(expected: tuple[str, ...], subject: Subject) -> Iterator[str]:
    return differences(
        sorted(expected), sorted(filter(subject.creature.has_flag, FLAGS)), "exactly "
    )


def ground(expected: dict[str, int], subject: Subject) -> Iterator[str]:
    found = {terrain.id: amount for terrain, amount in subject.stage.level.ground(subject.cell)}
    return differences({id: amount for id, amount in expected.items() if amount}, found, "exactly ")


def _heard(stage: Stage) -> list[tuple[str, str]]:
    return [(message.key, stage.text.render(message)) for message in stage.messages]


def said(expected: tuple[str, ...], subject: Subject) -> Iterator[str]:
    heard = _heard(subject.stage)
    rest = iter(heard)
    # Each search goes on from where the last one stopped, which checks the order too.
    missing = next((words for words in expected if not any(words in one for one in rest)), None)
    if missing is not None or (heard and not expected):
        found = " ".join(f'"{sentence}" ({key})' for key, sentence in heard) or "silence"
        yield f"expected {'silence' if missing is None else repr(missing)}, but found {found}"


def not_said(barred: tuple[str, ...], subject: Subject) -> Iterator[str]:
    for key, sentence in _heard(subject.stage):
        if key in barred or sentence in barred:
            yield f'expected no "{sentence}" ({key}), but it was said'


def warned(words: str, subject: Subject) -> Iterator[str]:
    """Checks that a fault with these words occurred, and marks it as expected."""
    faults = subject.stage.faults
    matching = [place for place, problem in faults.items() if words in problem]
    if not matching:
        yield f"expected a fault with {words!r}, but found {_show([*faults.values()] or None)}"
    subject.stage.expected_faults.update(matching)
