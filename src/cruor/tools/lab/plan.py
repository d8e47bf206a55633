"""Parses the lab's command-line arguments into a plan of doses and commands."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.rules import bundled
from cruor.rules.creature import Creature
from cruor.rules.effect import DOSE_NUMBERS, Effect
from cruor.rules.errors import UnknownNameError, suggest
from cruor.rules.limits import FOREVER, MAX_VALUE

MAX_TURNS = 1000
#: If no number of turns is given, the lab stops this many turns after the last planned one.
EXTRA_TURNS = 20
DEFAULT_HP = 30
#: The base stats of both creatures. All are above 0, so that a penalty is visible.
DEFAULT_STATS = {"strength": 8, "defense": 4, "agility": 10, "max_mana": 10}
COMMANDS = ("strike", "struck", "walk", "use", "cast")

_ARGUMENT = re.compile(r"(?s)(?P<name>[^:@]*)(?::(?P<detail>[^@]*))?(?:@(?P<turn>.*))?")


class PlanError(ValueError):
    """An argument is invalid. The message says how to fix it."""


@dataclass(frozen=True, slots=True)
class PlannedDose:
    """An effect to apply, with the numbers that differ from its definition."""

    effect: str
    numbers: Mapping[str, float]
    #: It is applied at the end of this turn. Turn 0 has no tick.
    turn: int = 0

    def make(self, content: Content, source: Creature | None = None) -> Effect:
        dose = content.make_effect(self.effect, source=source)
        for name, number in self.numbers.items():
            dose.put(name, number)
        return dose


@dataclass(frozen=True, slots=True)
class PlannedCommand:
    """Something for a creature to do. `name` is one of `COMMANDS`."""

    name: str
    #: The item to use, or the ability to cast.
    thing: str = ""
    #: None means every turn.
    turn: int | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    doses: list[PlannedDose]
    partner_doses: list[PlannedDose] = field(default_factory=list)
    commands: list[PlannedCommand] = field(default_factory=list)
    #: With None, the lab runs until no effect is left, or for `EXTRA_TURNS`.
    turns: int | None = None
    #: Overrides for the dummy, with the same keys as a mod test's `creature`.
    body: Values = field(default_factory=dict)
    seed: int = 0

    @property
    def last_planned_turn(self) -> int:
        doses = [dose.turn for dose in (*self.doses, *self.partner_doses)]
        return max([*doses, *(command.turn or 1 for command in self.commands)], default=0)


def read_dose(words: str, content: Content) -> PlannedDose:
    """Parses a dose, such as `bleed` or `bleed:stacks=2,turns=5@3`."""
    id, detail, turn = _split(words, earliest=0)
    known = (*DOSE_NUMBERS, *content.effects[id].variables)
    numbers: dict[str, float] = {}
    for name, value in _pairs(detail, f"{id}:turns=3,power=2"):
        if name not in known:
            raise UnknownNameError(f"number of '{id}'", name, known)
        if (name, value) == ("turns", "forever"):
            numbers[name] = FOREVER
        elif name in DOSE_NUMBERS:
            numbers[name] = read_whole(name, value, -MAX_VALUE if name == "power" else 1)
        elif re.fullmatch(r"[-+]?[0-9]{1,10}\.[0-9]+", value):
            numbers[name] = float(value)
        else:
            numbers[name] = read_whole(name, value, -MAX_VALUE)
    return PlannedDose(id, numbers, turn or 0)


def read_command(words: str, content: Content) -> PlannedCommand:
    """Parses a command, such as `struck` or `use:bandage@2`."""
    name, thing, turn = _split(words, earliest=1)
    if name not in COMMANDS:
        raise UnknownNameError("thing to do", name, COMMANDS)
    if name in ("use", "cast") and not thing:
        choices = suggest("", content.items if name == "use" else content.abilities)
        raise PlanError(f"say what to {name}, as in {name}:ID. {choices}")
    if name == "use":
        item = content.items[thing]
        if item.on_use is None and item.slot is None:
            raise PlanError(f"'{thing}' can be neither used nor worn")
    elif name == "cast":
        thing = content.abilities[thing].id
    elif thing:
        raise PlanError(f"'{name}' takes nothing after a colon. Write {name}, or {name}@2.")
    return PlannedCommand(name, thing, turn)


def read_stats(given: Iterable[str], content: Content) -> dict[str, int]:
    """Parses stats, such as `agility=3` or `agility=3,strength=5`."""
    known = {*bundled.STAT_DEFAULTS, *content.stats}
    stats = {}
    for name, value in _pairs(",".join(given), "agility=3"):
        if name not in known:
            raise UnknownNameError("stat", name, known)
        stats[name] = read_whole(name, value, 1 if name == "max_hp" else -MAX_VALUE)
    return stats


def read_whole(name: str, text: str, low: int, high: int = MAX_VALUE) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,20}", text) or not low <= int(text) <= high:
        raise PlanError(f"{name} is a whole number from {low:,} to {high:,}, not '{text[:40]}'")
    return int(text)


def _split(words: str, earliest: int) -> tuple[str, str, int | None]:
    """Splits `NAME:DETAIL@TURN`, whose last two parts are optional."""
    match = _ARGUMENT.fullmatch(words)
    assert match is not None, "every part of the pattern may be empty"
    name, detail, turn = match["name"], match["detail"] or "", match["turn"]
    if turn is None:
        return name, detail, None
    return name, detail, read_whole("the turn after @", turn, earliest, MAX_TURNS)


def _pairs(text: str, example: str) -> Iterable[tuple[str, str]]:
    for pair in filter(None, text.split(",")):
        name, equals, value = pair.partition("=")
        if not equals:
            raise PlanError(f"expected NAME=NUMBER, as in {example}, but found '{pair}'")
        yield name.strip(), value.strip()
