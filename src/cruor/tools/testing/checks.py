"""Compares the values that a mod's test expects with the actual ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from cruor.content.shapes import Values
from cruor.content.yaml.errors import Fault, Place
from cruor.roguelike.actors import Actor, Hero, Monster, abilities_of
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, shown_labels
from cruor.rules.inventory import Item
from cruor.rules.limits import FOREVER, snap
from cruor.rules.tags import FLAGS
from cruor.rules.world import Cell

if TYPE_CHECKING:
    from cruor.tools.testing.dungeon_stage import DungeonStage
    from cruor.tools.testing.stage import BaseStage


class FailedTestError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    @classmethod
    def at(cls, place: Place, problem: str) -> FailedTestError:
        return cls([Fault(place, problem)])


@dataclass(frozen=True, slots=True)
class Subject:
    """The creature and the cell that a step is about."""

    stage: BaseStage
    creature: Creature
    #: The step's `cell`, if it has one.
    given_cell: Cell | None
    place: Place

    @property
    def cell(self) -> Cell:
        cell = self.given_cell or self.stage.ctx.level.position(self.creature)
        if cell is None:
            name = self.stage.name_of(self.creature)
            raise FailedTestError.at(self.place, f"'{name}' is not on the map: give a 'cell'")
        return cell

    @property
    def dungeon_stage(self) -> DungeonStage:
        """The stage, for what only a test with a class may contain."""
        return cast("DungeonStage", self.stage)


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
    return _effects(expected, _live(subject))


def _effects(expected: dict[str, tuple[Values, ...]], present: list[Effect]) -> Iterator[str]:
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


def flags(subject: Subject) -> Iterable[str]:
    return filter(subject.creature.has_flag, FLAGS)


def ground(expected: dict[str, int], subject: Subject) -> Iterator[str]:
    found = {terrain.id: amount for terrain, amount in subject.stage.ctx.level.ground(subject.cell)}
    return differences({id: amount for id, amount in expected.items() if amount}, found, "exactly ")


def exactly(read: Callable[[Subject], Iterable[str]]) -> Check:
    """Returns a check that compares two lists of names, in any order."""
    return lambda expected, subject: differences(
        sorted(expected), sorted(read(subject)), "exactly "
    )


def items(read: Callable[[Subject], Iterable[Item]]) -> Check:
    """Returns a check of how many there are of each kind of item, and then of their states."""

    def check(expected: Mapping[str, Sequence[Values]], subject: Subject) -> Iterator[str]:
        present, counts = list(read(subject)), Counter[str]()
        for item in present:
            counts[item.id] += item.count
        wanted = {id: sum(one.get("count", 1) for one in expected[id]) for id in expected}
        if wanted != counts:
            yield from differences(wanted, dict(counts), "exactly ")
            return
        for id, states in expected.items():
            each_state = [state for state in states for _ in range(state.get("count", 1))]
            each_item = [item for item in present if item.id == id for _ in range(item.count)]
            pairs = zip(each_state, each_item, strict=True)
            yield from dict.fromkeys(
                f"{id}: {problem}" for pair in pairs for problem in _item(*pair, subject.stage)
            )

    return check


def _item(expected: Values, item: Item, stage: BaseStage) -> Iterator[str]:
    found = {
        "upgrade": item.base_upgrade,
        "counts_as": item.upgrade,
        "charges": int(item.charges),
        "called": stage.text.show(stage.shown_name(item)),
    }
    for name in filter(expected.__contains__, found):
        yield from differences(expected[name], found[name], f"{name} to be ")
    for name, value in expected.get("variables", {}).items():
        yield from differences(value, item.variables[name], f"{name} to be ")
    if "effects" in expected:
        yield from _effects(expected["effects"], item.effects)


def abilities(subject: Subject) -> list[str]:
    creature = subject.creature
    return abilities_of(creature, subject.stage.content) if isinstance(creature, Actor) else []


def seen(subject: Subject) -> Iterator[str]:
    sees, watcher = subject.stage.ctx.game.sees, subject.creature
    for name, other in subject.stage.creatures.items():
        if other is not watcher and sees(watcher, other):
            yield name


def sensed(subject: Subject) -> Iterator[str]:
    return map(subject.stage.name_of, subject.dungeon_stage.ctx.view.sensed())


def view(subject: Subject) -> str:
    level, cell = subject.stage.ctx.level, subject.cell
    return "visible" if level.visible[cell] else "known" if level.seen[cell] else "unknown"


def kind(subject: Subject) -> str | None:
    return subject.creature.kind.id if isinstance(subject.creature, Actor) else None


def looks_like(expected: str, subject: Subject) -> Iterator[str]:
    creature, appearances = subject.creature, subject.dungeon_stage.ctx.view.appearances
    look = appearances.of_hero() if isinstance(creature, Hero) else None
    look = appearances.of(creature) if isinstance(creature, Monster) else look
    found = kind(subject) if look is None else look.kind and look.kind.id
    if not expected.startswith("not "):
        yield from differences(expected, found)
    elif expected == f"not {found}":
        yield f"expected anything but {found}"


def is_gone(subject: Subject) -> bool:
    return subject.creature.hp > 0 and subject.creature not in subject.stage.ctx.level.positions


def _heard(stage: BaseStage) -> list[tuple[str, str]]:
    return [(message.key, stage.text.render(message)) for message in stage.heard()]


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


def fault(words: str, subject: Subject) -> Iterator[str]:
    """Checks that a fault with these words occurred, and marks it as expected."""
    faults = subject.stage.ctx.faults
    matching = [place for place, problem in faults.items() if words in problem]
    if not matching:
        yield f"expected a fault with {words!r}, but found {_show([*faults.values()] or None)}"
    subject.stage.expected_faults.update(matching)
