"""What the lab writes down. `--json` prints these as they stand, so their fields are public."""

from dataclasses import dataclass

from cruor.content.content import Content
from cruor.rules import bundled
from cruor.rules.creature import Creature
from cruor.rules.tags import FLAGS
from cruor.text.catalog import Text


@dataclass(frozen=True, slots=True)
class Said:
    key: str
    text: str
    kind: str = "message"


@dataclass(frozen=True, slots=True)
class Traced:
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
    #: The dummy, the partner, and any that were spawned, as the turn left them.
    creatures: list[CreatureState]
    events: list[Said | Traced]
    events_left_out: int
    #: All that has been spilled so far.
    blood: int


@dataclass(frozen=True, slots=True)
class Report:
    #: The dummy and the partner before any dose.
    start: list[CreatureState]
    turns: list[TurnRecord]
    #: Why it stopped: "death", "no_effects" or "turns".
    ending: str
    #: For each place in a mod, what went wrong there.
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
