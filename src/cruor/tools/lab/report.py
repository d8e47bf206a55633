"""The lab's report: its data, which `--json` prints, its table, and its explanations."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from cruor.content.content import Content
from cruor.content.explain.effects import Explanation, explain_effect
from cruor.content.explain.wording import capitalised
from cruor.rules import bundled
from cruor.rules.creature import Creature
from cruor.rules.tags import FLAGS
from cruor.text.catalog import Text
from cruor.tools.lab.plan import Plan
from cruor.ui.text_layout import shorten, width_of, wrap

WIDTH = 80
_TURN, _WHO, _BAR, _HP = 4, 10, 10, 7
_ENDINGS = {
    "death": "The dummy died in turn {turn}.",
    "no_effects": "No effect is left after turn {turn}.",
    "turns": "Stopped after turn {turn}. --turns N shows up to turn N.",
}
#: The characters for a full bar cell, an empty one and a horizontal line, in Unicode and in ASCII.
BLOCKS, PLAIN = ("█", "░", "─"), ("#", ".", "-")


@dataclass(frozen=True, slots=True)
class Said:
    """A message that was shown during a turn."""

    key: str
    text: str
    kind: str = "message"


@dataclass(frozen=True, slots=True)
class Traced:
    """A trigger that ran, or was skipped, during a turn."""

    owner: str
    trigger: str
    ran: bool
    #: Why it was skipped.
    reason: str | None
    kind: str = "trigger"


@dataclass(frozen=True, slots=True)
class EffectState:
    id: str
    label: str
    turns: int
    power: int
    stacks: int
    variables: dict[str, float]


@dataclass(frozen=True, slots=True)
class CreatureState:
    name: str
    alive: bool
    hp: int
    max_hp: int
    mana: int
    cell: tuple[int, int] | None
    stats: dict[str, int]
    flags: list[str]
    effects: list[EffectState]


@dataclass(frozen=True, slots=True)
class TurnRecord:
    turn: int
    #: The dummy, the partner and any spawned creatures, at the end of the turn.
    creatures: list[CreatureState]
    events: list[Said | Traced]
    events_left_out: int
    #: The total blood spilled so far.
    blood: int


@dataclass(frozen=True, slots=True)
class Report:
    #: The dummy and the partner before any dose.
    start: list[CreatureState]
    turns: list[TurnRecord]
    #: Why it stopped: "death", "no_effects" or "turns".
    ending: str
    #: The faults that occurred, by their place in a mod.
    faults: dict[str, str]


def state_of(
    creature: Creature, cell: tuple[int, int] | None, content: Content, text: Text
) -> CreatureState:
    stats = {**bundled.STAT_DEFAULTS, **content.stats}
    effects = [
        EffectState(one.id, one.label(text), one.turns, one.power, one.stacks, dict(one.variables))
        for one in creature.active_effects
    ]
    return CreatureState(
        text.show(creature.name),
        creature.is_alive,
        creature.hp,
        creature.max_hp,
        creature.mana,
        cell,
        {name: creature.stat(name, base) for name, base in stats.items()},
        [flag for flag in FLAGS if creature.has_flag(flag)],
        effects,
    )


def table_lines(report: Report, glyphs: tuple[str, str, str] = BLOCKS) -> Iterator[str]:
    return (line.rstrip() for line in _Table(report, glyphs).lines())


class _Table:
    def __init__(self, report: Report, glyphs: tuple[str, str, str]) -> None:
        self._report = report
        self._full, self._empty, self._rule = glyphs
        states = [state for turn in report.turns for state in turn.creatures]
        hp = max(_HP, *(len(f"{state.hp}/{state.max_hp}") for state in states))
        rest = WIDTH - (_TURN + _WHO + _BAR + 1 + hp) - 4 * 2
        self._widths = (_TURN, _WHO, _BAR + 1 + hp, rest // 2, rest - rest // 2)
        #: Each creature's first state, against which changes are shown.
        self._first = dict(enumerate(report.start))

    def lines(self) -> Iterator[str]:
        report = self._report
        yield self._row("Turn", "Who", "HP", "Effects", "Changed")
        before = report.start
        for turn in report.turns:
            yield self._rule * WIDTH
            yield from self._turn(turn, before)
            before = turn.creatures
        yield self._rule * WIDTH
        last = report.turns[-1]
        blood = f" Blood spilled: {last.blood}." if last.blood else ""
        yield from wrap(_ENDINGS[report.ending].format(turn=last.turn) + blood, WIDTH)

    def _turn(self, turn: TurnRecord, before: list[CreatureState]) -> Iterator[str]:
        for index, state in enumerate(turn.creatures):
            first = self._first.setdefault(index, state)
            # Creatures other than the dummy get a row only when they have changed.
            if index == 0 or state not in before[index : index + 1]:
                yield from self._creature(f"{turn.turn:>{_TURN}}" * (index == 0), state, first)
        notes = [_note(event) for event in turn.events]
        if turn.events_left_out:
            notes.append((" ", f"... and {turn.events_left_out} more"))
        margin = " " * (_TURN + 2)
        for mark, words in notes:
            for line in wrap(words, WIDTH - len(margin) - 2):
                yield f"{margin}{mark} {line}"
                mark = " "

    def _creature(self, turn: str, state: CreatureState, first: CreatureState) -> Iterator[str]:
        filled = -(-_BAR * state.hp // state.max_hp)
        if state.hp < state.max_hp:
            filled = min(filled, _BAR - 1)
        bar = f"{self._full * filled}{self._empty * (_BAR - filled)} {state.hp}/{state.max_hp}"
        effects = [
            words
            for effect in state.effects
            for words in (effect.label, *(f"{k}={_number(v)}" for k, v in effect.variables.items()))
        ]
        columns = [
            [turn],
            [shorten(state.name, _WHO)],
            [bar],
            wrap(" ".join(effects) if state.alive else "dead", self._widths[3]),
            [line for words in _changes(state, first) for line in wrap(words, self._widths[4])],
        ]
        return (self._row(*cells) for cells in zip_longest(*columns, fillvalue=""))

    def _row(self, *cells: str) -> str:
        padded = zip(cells, self._widths, strict=True)
        return "  ".join(cell + " " * (width - width_of(cell)) for cell, width in padded)


def _changes(state: CreatureState, first: CreatureState) -> Iterator[str]:
    if not state.alive:
        return
    now, then = ({**one.stats, "mana": one.mana} for one in (state, first))
    yield from (f"{name} {n} ({n - then[name]:+})" for name, n in now.items() if n != then[name])
    yield from state.flags
    if state.cell and first.cell and state.cell != first.cell:
        yield f"moved {state.cell[0] - first.cell[0]:+},{state.cell[1] - first.cell[1]:+}"


def _number(value: object) -> str:
    if not isinstance(value, int | float):
        # A Python effect's variable can be any plain data.
        return repr(value)
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _note(event: Said | Traced) -> tuple[str, str]:
    if isinstance(event, Said):
        return " ", event.text
    if event.ran:
        return ">", f"{event.owner}: {event.trigger} ran"
    return "x", f"{event.owner}: {event.trigger} skipped: {event.reason}"


def explanations(plan: Plan, content: Content, text: Text) -> dict[str, Explanation]:
    """Returns the description of each planned effect by id, using its first dose's numbers."""
    found: dict[str, Explanation] = {}
    for planned in (*plan.doses, *plan.partner_doses):
        if planned.effect not in found:
            found[planned.effect] = explain_effect(planned.make(content), content, text)
    return found


def explanation_lines(explanation: Explanation, text: Text) -> Iterator[str]:
    yield from wrap(capitalised(explanation.name), WIDTH)
    yield from wrap(explanation.about, WIDTH)
    for part, sentences in explanation.parts.items():
        yield f"  {text(f'explain.part.{part}')}"
        for depth, words in sentences:
            lead = "  " * min(depth + 1, WIDTH // 4) + "- "
            for line in wrap(words, WIDTH - len(lead)):
                yield lead + line
                lead = " " * len(lead)


def explanation_data(explanation: Explanation) -> dict[str, Any]:
    parts = {
        part: [{"depth": depth, "text": words} for depth, words in sentences]
        for part, sentences in explanation.parts.items()
    }
    return {"name": explanation.name, "about": explanation.about, **parts}
