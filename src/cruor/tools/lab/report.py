"""The lab's report: its data, which `--json` prints, its table, and its explanations."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, TypeAlias

from cruor.content.content import Content
from cruor.content.explain.effects import Explanation, explain_effect
from cruor.content.explain.items import explain_item_instance
from cruor.content.explain.wording import capitalised
from cruor.rules import bundled
from cruor.rules.creature import Creature
from cruor.rules.inventory import Item
from cruor.rules.tags import FLAGS
from cruor.text.catalog import Text
from cruor.tools.lab.plan import Plan
from cruor.tools.testing.shapes import new_items
from cruor.ui.text_layout import shorten, width_of, wrap

WIDTH = 80
_TURN, _WHO, _BAR, _HP = 4, 10, 10, 7
_ENDINGS = {
    "death": "The dummy died in turn {turn}.",
    "gone": "The dummy left the run in turn {turn}.",
    "victory": "The run was won in turn {turn}.",
    "defeat": "The run was lost in turn {turn}.",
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
class Changed:
    """What an action did that no row shows, such as setting a mind or ending the run."""

    action: str
    text: str
    kind: str = "change"


LabEvent: TypeAlias = Said | Traced | Changed


@dataclass(frozen=True, slots=True)
class EffectState:
    id: str
    label: str
    turns: int
    power: int
    stacks: int
    variables: dict[str, float]


@dataclass(frozen=True, slots=True)
class ItemState:
    id: str
    name: str
    count: int
    worn: bool
    #: The level that it counts as, and its own.
    upgrade: int
    base_upgrade: int
    charges: float
    max_charges: int
    variables: dict[str, float]
    effects: list[EffectState]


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
    items: list[ItemState]
    gold: int
    #: The abilities that it has gained (True) or lost (False), by actions or from its effects.
    abilities: dict[str, bool]
    looks_like: str | None
    #: Whether an effect lets it sense creatures that it doesn't see.
    senses: bool


@dataclass(frozen=True, slots=True)
class TurnRecord:
    turn: int
    #: The dummy, the partner and any spawned creatures, at the end of the turn.
    creatures: list[CreatureState]
    events: list[LabEvent]
    events_left_out: int
    #: The total blood spilled so far.
    blood: int
    level: list[EffectState]
    run: list[EffectState]
    #: The items on the floor.
    lying: list[ItemState]


@dataclass(frozen=True, slots=True)
class Report:
    #: The dummy and the partner before any dose.
    start: list[CreatureState]
    turns: list[TurnRecord]
    #: Why it stopped: a key of `_ENDINGS`.
    ending: str
    #: The faults that occurred, by their place in a mod.
    faults: dict[str, str]


def state_of(
    creature: Creature, cell: tuple[int, int] | None, content: Content, text: Text
) -> CreatureState:
    stats = {**bundled.STAT_DEFAULTS, **content.stats}
    definitions = [effect.definition for effect in creature.active_effects]
    return CreatureState(
        text.show(creature.name),
        creature.is_alive,
        creature.hp,
        creature.max_hp,
        creature.mana,
        cell,
        {name: creature.stat(name, base) for name, base in stats.items()},
        [flag for flag in FLAGS if creature.has_flag(flag)],
        effect_states(creature, text),
        [item_state(item, text) for item in creature.items],
        creature.inventory.gold,
        {id: True for one in definitions for id in one.abilities} | creature.learned,
        next((one.looks_like for one in reversed(definitions) if one.looks_like), None),
        any(one.senses for one in definitions),
    )


def effect_states(bearer: Creature | Item, text: Text) -> list[EffectState]:
    return [
        EffectState(one.id, one.label(text), one.turns, one.power, one.stacks, dict(one.variables))
        for one in (bearer.effects if isinstance(bearer, Item) else bearer.active_effects)
    ]


def item_state(item: Item, text: Text) -> ItemState:
    return ItemState(
        item.id,
        text.show(item.counted_name),
        item.count,
        item.is_worn,
        item.upgrade,
        item.base_upgrade,
        item.charges,
        item.kind.charges,
        dict(item.variables),
        effect_states(item, text),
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
        before = TurnRecord(0, report.start, [], 0, 0, [], [], [])
        for turn in report.turns:
            yield self._rule * WIDTH
            yield from self._turn(turn, before)
            before = turn
        yield self._rule * WIDTH
        last = report.turns[-1]
        blood = f" Blood spilled: {last.blood}." if last.blood else ""
        yield from wrap(_ENDINGS[report.ending].format(turn=last.turn) + blood, WIDTH)

    def _turn(self, turn: TurnRecord, before: TurnRecord) -> Iterator[str]:
        for index, state in enumerate(turn.creatures):
            first = self._first.setdefault(index, state)
            # Creatures other than the dummy get a row only when they have changed.
            if index == 0 or state not in before.creatures[index : index + 1]:
                yield from self._creature(f"{turn.turn:>{_TURN}}" * (index == 0), state, first)
                had = before.creatures[index].items if index < len(before.creatures) else []
                if state.items != had:
                    yield from self._items("  has", state.items)
        for who, now, then in (("level", turn.level, before.level), ("run", turn.run, before.run)):
            if now != then:
                lines = wrap(" ".join(_effect_words(now)) or "none", self._widths[3])
                for label, line in zip_longest([who], lines, fillvalue=""):
                    yield self._row("", label, "", line, "")
        if turn.lying != before.lying:
            yield from self._items("floor", turn.lying)
        notes = [_note(event) for event in turn.events]
        if turn.events_left_out:
            notes.append((" ", f"... and {turn.events_left_out} more"))
        margin = " " * (_TURN + 2)
        for mark, words in notes:
            yield from _hanging(f"{margin}{mark} ", words)

    def _creature(self, turn: str, state: CreatureState, first: CreatureState) -> Iterator[str]:
        filled = -(-_BAR * state.hp // state.max_hp)
        if state.hp < state.max_hp:
            filled = min(filled, _BAR - 1)
        bar = f"{self._full * filled}{self._empty * (_BAR - filled)} {state.hp}/{state.max_hp}"
        effects, end = _effect_words(state.effects), "gone" if state.hp else "dead"
        columns = [
            [turn],
            [shorten(state.name, _WHO)],
            [bar],
            wrap(" ".join(effects) if state.alive else end, self._widths[3]),
            [line for words in _changes(state, first) for line in wrap(words, self._widths[4])],
        ]
        return (self._row(*cells) for cells in zip_longest(*columns, fillvalue=""))

    def _items(self, heading: str, items: list[ItemState]) -> Iterator[str]:
        lead = " " * (_TURN + 2) + heading.ljust(_WHO + 2)
        for words in [*map(_item_words, items)] or ["nothing"]:
            yield from _hanging(lead, words)
            lead = " " * len(lead)

    def _row(self, *cells: str) -> str:
        padded = zip(cells, self._widths, strict=True)
        return "  ".join(cell + " " * (width - width_of(cell)) for cell, width in padded)


def _hanging(lead: str, words: str) -> Iterator[str]:
    """Wraps words after a lead, and indents the later lines as far."""
    for line in wrap(words, WIDTH - len(lead)):
        yield lead + line
        lead = " " * len(lead)


def _effect_words(effects: list[EffectState]) -> list[str]:
    return [words for one in effects for words in (one.label, *_variable_words(one.variables))]


def _variable_words(variables: dict[str, float]) -> list[str]:
    return [f"{name}={_number(value)}" for name, value in variables.items()]


def _item_words(item: ItemState) -> str:
    details = [
        *["worn"] * item.worn,
        *[f"counts as {item.upgrade:+}"] * (item.upgrade != item.base_upgrade),
        *[f"charges {_number(item.charges)}/{item.max_charges}"] * bool(item.max_charges),
        *_variable_words(item.variables),
        *_effect_words(item.effects),
    ]
    return f"{item.name}: {', '.join(details)}" if details else item.name


def _changes(state: CreatureState, first: CreatureState) -> Iterator[str]:
    if not state.alive:
        return
    now, then = ({**one.stats, "mana": one.mana, "gold": one.gold} for one in (state, first))
    yield from (f"{name} {n} ({n - then[name]:+})" for name, n in now.items() if n != then[name])
    yield from state.flags
    yield from (f"{'has' if has else 'lacks'} {id}" for id, has in state.abilities.items())
    yield from ["senses"] * state.senses
    if state.looks_like:
        yield f"looks like {state.looks_like}"
    if state.cell and first.cell and state.cell != first.cell:
        yield f"moved {state.cell[0] - first.cell[0]:+},{state.cell[1] - first.cell[1]:+}"


def _number(value: object) -> str:
    if not isinstance(value, int | float):
        # A Python effect's variable can be any plain data.
        return repr(value)
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _note(event: LabEvent) -> tuple[str, str]:
    if isinstance(event, Said):
        return " ", event.text
    if isinstance(event, Changed):
        return "*", f"{event.action}: {event.text}"
    if event.ran:
        return ">", f"{event.owner}: {event.trigger} ran"
    return "x", f"{event.owner}: {event.trigger} skipped: {event.reason}"


def explanations(plan: Plan, content: Content, text: Text) -> dict[str, Explanation]:
    """Returns the description of each planned effect and item, using the first one's numbers."""
    found: dict[str, Explanation] = {}
    for planned in plan.all_doses:
        if planned.effect not in found:
            found[planned.effect] = explain_effect(planned.make(content), content, text)
    for given in plan.items:
        item = new_items({given.item: [given.state]}, content)[0]
        item.is_identified = True
        parts = {"does": explain_item_instance(item, content, text)}
        found.setdefault(f"item.{item.id}", Explanation(text.show(item.name), "", parts))
    return found


def explanation_lines(explanation: Explanation, text: Text) -> Iterator[str]:
    yield from wrap(capitalised(explanation.name), WIDTH)
    yield from wrap(explanation.about, WIDTH)
    for part, sentences in explanation.parts.items():
        yield f"  {text(f'explain.part.{part}')}"
        for depth, words in sentences:
            yield from _hanging("  " * min(depth + 1, WIDTH // 4) + "- ", words)


def explanation_data(explanation: Explanation) -> dict[str, Any]:
    parts = {
        part: [{"depth": depth, "text": words} for depth, words in sentences]
        for part, sentences in explanation.parts.items()
    }
    return {"name": explanation.name, "about": explanation.about, **parts}
