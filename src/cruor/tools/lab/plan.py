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
from cruor.rules.limits import FOREVER, MAX_ITEM_EFFECTS, MAX_ITEMS, MAX_UPGRADE, MAX_VALUE

MAX_TURNS = 1000
#: If no number of turns is given, the lab stops this many turns after the last planned one.
EXTRA_TURNS = 20
DEFAULT_HP = 30
#: The base stats of both creatures. All are above 0, so that a penalty is visible.
DEFAULT_STATS = {"strength": 8, "defense": 4, "agility": 10, "max_mana": 10}
ITEM_COMMANDS = ("use", "throw", "unequip", "drop", "pick_up")
#: Commands that only run the trigger of their name, such as `on_level_up`.
PROGRESS = ("run_start", "enter_level", "leave_level", "level_up")
COMMANDS = ("strike", "struck", "walk", "cast", "see", *ITEM_COMMANDS, *PROGRESS)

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
class PlannedItem:
    """An item for the dummy, which puts it on if it has a slot."""

    item: str
    #: The same keys as an item in a mod's test.
    state: Values
    turn: int = 0


@dataclass(frozen=True, slots=True)
class PlannedCommand:
    """Something for a creature to do. `name` is one of `COMMANDS`."""

    name: str
    #: The item to handle, or the ability to cast.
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
    level_doses: list[PlannedDose] = field(default_factory=list)
    run_doses: list[PlannedDose] = field(default_factory=list)
    items: list[PlannedItem] = field(default_factory=list)

    @property
    def all_doses(self) -> list[PlannedDose]:
        return [*self.doses, *self.partner_doses, *self.level_doses, *self.run_doses]

    @property
    def last_planned_turn(self) -> int:
        given = [dose.turn for dose in self.all_doses] + [item.turn for item in self.items]
        return max([*given, *(command.turn or 1 for command in self.commands)], default=0)


def read_dose(words: str, content: Content) -> PlannedDose:
    """Parses a dose, such as `bleed` or `bleed:stacks=2,turns=5@3`."""
    id, detail, turn = _split(words, earliest=0)
    if id in content.items and id not in content.effects:
        raise PlanError(f"'{id}' is an item, not an effect. Write --item {id}.")
    known = (*DOSE_NUMBERS, *content.effects[id].variables)
    numbers: dict[str, float] = {}
    for name, value in _pairs(detail, f"{id}:turns=3,power=2"):
        if name not in known:
            raise UnknownNameError(f"number of '{id}'", name, known)
        if (name, value) == ("turns", "forever"):
            numbers[name] = FOREVER
        elif name in DOSE_NUMBERS:
            numbers[name] = read_whole(name, value, -MAX_VALUE if name == "power" else 1)
        else:
            numbers[name] = _read_number(name, value)
    return PlannedDose(id, numbers, turn or 0)


def read_lasting_dose(words: str, content: Content) -> PlannedDose:
    """Parses a dose for the level or the run. As in play, one with no turns lasts for ever."""
    dose = read_dose(words, content)
    definition = content.effects[dose.effect]
    if definition.has_turns or "turns" in dose.numbers:
        return dose
    return PlannedDose(dose.effect, {**dose.numbers, "turns": FOREVER}, dose.turn)


def read_item(words: str, content: Content) -> PlannedItem:
    """Parses an item, such as `wand` or `sword:upgrade=2,keen@3`. A bare word is an effect."""
    id, detail, turn = _split(words, earliest=0)
    kind, parts = content.items[id], [part.strip() for part in detail.split(",")]
    effects = tuple(content.effects[part].id for part in parts if part and "=" not in part)
    if len(effects) + len(kind.effects) > MAX_ITEM_EFFECTS:
        raise PlanError(f"an item has {MAX_ITEM_EFFECTS} effects at most")
    ranges = {
        "count": (1, MAX_ITEMS),
        "upgrade": (-MAX_UPGRADE, MAX_UPGRADE),
        "charges": (0, kind.charges),
    }
    state: Values = {"effects": effects, "variables": {}}
    for name, value in _pairs(",".join(part for part in parts if "=" in part), ""):
        if name in ranges:
            state[name] = read_whole(name, value, *ranges[name])
        elif name in kind.variables:
            state["variables"][name] = _read_number(name, value)
        else:
            raise UnknownNameError(f"number of '{id}'", name, (*ranges, *kind.variables))
    return PlannedItem(id, state, turn or 0)


def _read_number(name: str, text: str) -> float:
    is_decimal = re.fullmatch(r"[-+]?[0-9]{1,10}\.[0-9]+", text)
    return float(text) if is_decimal else read_whole(name, text, -MAX_VALUE)


def read_command(words: str, content: Content) -> PlannedCommand:
    """Parses a command, such as `struck` or `use:bandage@2`."""
    name, thing, turn = _split(words, earliest=1)
    if name not in COMMANDS:
        raise UnknownNameError("thing to do", name, COMMANDS)
    if name in (*ITEM_COMMANDS, "cast") and not thing:
        choices = suggest("", content.abilities if name == "cast" else content.items)
        raise PlanError(f"say what to {name}, as in {name}:ID. {choices}")
    if name in ITEM_COMMANDS:
        item = content.items[thing]
        if name == "use" and item.on_use is None and item.slot is None:
            raise PlanError(f"'{thing}' can be neither used nor worn")
        if name == "unequip" and item.slot is None:
            raise PlanError(f"'{thing}' can't be worn")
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
