"""The steps of a mod's test: how each is read, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cruor.content.actions.effects import check_variables
from cruor.content.shapes import (
    Choice,
    Key,
    ListOf,
    MapOf,
    Number,
    Record,
    Reference,
    Schema,
    Shape,
    Truth,
    Values,
    Whole,
)
from cruor.content.shapes.common import ID, TAG_FILTER, TAGS
from cruor.content.site import Site
from cruor.content.yaml.errors import Fault, Place, RejectedError
from cruor.content.yaml.nodes import MapNode, Node, child
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.abilities import cast, cast_at
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature
from cruor.rules.health import heal, hurt
from cruor.rules.inventory import Item
from cruor.rules.items import use_item
from cruor.rules.lifecycle import apply_effect, end_effect
from cruor.rules.moves import move, push, teleport
from cruor.rules.projectiles.throwing import throw
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.turns import Outcome, begin_turn
from cruor.rules.world import DIRECTIONS, Cell
from cruor.tools.testing.checks import Subject
from cruor.tools.testing.expectations import EXPECT, TURNS, Expectation
from cruor.tools.testing.shapes import CELL, CreatureName
from cruor.tools.testing.stage import FailedTestError, Stage

#: The most ticks in one test, over all its steps.
MAX_TICKS = 10_000
_COMPASS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
_STEPS_BY_NAME = dict(zip(_COMPASS, DIRECTIONS, strict=True))
_DIRECTION = Choice("direction", _COMPASS).then(lambda name, node, site: _STEPS_BY_NAME[name])

OPTIONS = {
    "to": Key(CreatureName(), "Whom it is done to. By default, the first creature."),
    "by": Key(CreatureName(), "Who does it, or is its source."),
    "of": Key(CreatureName(), "Whom `expect` is about. By default, the first creature."),
    "cell": Key(CELL, "The cell that the step is about. By default, the creature's."),
}


@dataclass(frozen=True, slots=True)
class Parties:
    """The creatures and the cell of a step. `target` and `actor` default to the first creature."""

    stage: Stage
    target: Creature
    actor: Creature
    #: The same as `actor` if the step has `by`, and otherwise None.
    by: Creature | None
    cell: Cell
    place: Place


@dataclass(frozen=True, slots=True)
class StepKind:
    """A kind of step: its key, the function that runs it, and the `OPTIONS` that it accepts."""

    key: Key
    run: Callable[[Any, Parties], int | Outcome | None]
    options: tuple[str, ...] = ("to", "by")


def _dose(values: Values, node: Node, site: Site) -> Values:
    check_variables(values["effect"], child(node, "variables"), site)
    return values


def _apply(values: Values, it: Parties) -> bool:
    numbers = {
        key: value for key, value in values.items() if key not in ("effect", "skip_immunity")
    }
    dose = it.stage.content.make_effect(values["effect"], source=it.by, **numbers)
    return apply_effect(it.target, dose, it.stage, skip_immunity=values.get("skip_immunity", False))


def _remove(wanted: Any, it: Parties) -> bool:
    matching = [effect for effect in it.target.effects if wanted.matches(effect.tags)]
    for effect in matching:
        end_effect(effect, it.stage, say=True)
    return bool(matching)


def _tick(times: int, it: Parties) -> None:
    stage = it.stage
    for _ in range(times):
        for creature in [it.by] if it.by else list(stage.creatures.values()):
            stage.acted[creature] = begin_turn(creature, stage)
        if it.by is None:
            pass_round(stage.level, stage.rng)
        tick_moves(stage)


def _attack(values: Values, it: Parties) -> Outcome:
    if it.by is it.target:
        problem = "a creature can't strike itself: say whom it strikes, with 'to'"
        raise FailedTestError([Fault(it.place, problem)])
    attacker = it.actor if it.actor is not it.target else Creature("attacker", 20, {})
    damage, tags = values.get("damage"), values.get("tags", ())
    return attack(attacker, it.target, it.stage, it.stage.content, tags=tags, damage=damage)


def _cast(id: str, it: Parties) -> Outcome:
    ability = it.stage.content.abilities[id]
    if it.cell == it.stage.level.position(it.target):
        return cast(it.actor, ability, it.stage, it.target)
    return cast_at(it.actor, ability, it.cell, it.stage)


def _ground(amounts: dict[str, int], it: Parties) -> None:
    for id, amount in amounts.items():
        it.stage.level.set_ground(it.cell, it.stage.content.terrain[id], amount)


def _expect(expectation: Expectation, it: Parties) -> None:
    if failures := list(expectation.failures(Subject(it.stage, it.target, it.cell))):
        raise FailedTestError(failures)


_APPLY = Record(
    {
        "effect": Key(Reference("effect"), "Which effect.", required=True),
        "turns": Key(TURNS, "The dose's turns."),
        "power": Key(Whole(), "The dose's power."),
        "stacks": Key(Whole(1), "The dose's stacks."),
        "variables": Key(MapOf(ID, Number()), "The dose's own variables."),
        "skip_immunity": Key(Truth(), "Whether it lands on the immune too."),
    },
    main="effect",
)
_DAMAGE = Record(
    {"amount": Key(Whole(0), "How much.", required=True), "tags": Key(TAGS, "Its tags.")},
    main="amount",
)
_ATTACK = Record(
    {"damage": Key(Whole(0), "It hits for just this much."), "tags": Key(TAGS, "Its tags.")},
    main="damage",
)
_DICE = Record(
    {
        "rolls": Key(ListOf(Whole()), "The next rolls, die by die. The last one repeats."),
        "chances": Key(ListOf(Truth()), "Whether the next chances come up. The last one repeats."),
    }
)

KINDS = {
    "apply": StepKind(
        Key(_APPLY.then(_dose), "Give a dose. Returns whether it took hold."), _apply
    ),
    "remove": StepKind(
        Key(TAG_FILTER, "End effects. Returns whether there were any."), _remove, ("to",)
    ),
    "tick": StepKind(
        Key(Whole(1, MAX_TICKS), "Begin this many turns, for everyone or `by` one."), _tick, ("by",)
    ),
    "damage": StepKind(
        Key(_DAMAGE, "Deal damage that is no blow. Returns the HP lost."),
        lambda values, it: hurt(
            it.target, values["amount"], it.stage, source=it.by, tags=values.get("tags", ())
        ),
    ),
    "heal": StepKind(
        Key(Whole(0), "Heal. Returns the HP gained."),
        lambda amount, it: heal(it.target, amount, it.stage, source=it.by),
    ),
    "attack": StepKind(
        Key(
            _ATTACK,
            "Strike a blow; `{}` rolls it by the usual rules. With neither `to` nor `by`, a "
            "stranger strikes. Returns done, wasted or refused.",
        ),
        _attack,
    ),
    "move": StepKind(
        Key(_DIRECTION, "Try to take a step. Returns done, wasted or refused."),
        lambda step, it: move(it.actor, step[0], step[1], it.stage),
        ("by",),
    ),
    "push": StepKind(
        Key(_DIRECTION, "Force one step. Returns whether it moved."),
        lambda step, it: bool(push(it.target, step, 1, it.stage, by=it.by)),
    ),
    "teleport": StepKind(
        Key(CELL, "Teleport to a cell. Returns whether it moved."),
        lambda cell, it: teleport(it.target, cell, it.stage, by=it.by),
    ),
    "use": StepKind(
        Key(Reference("item"), "Use an item. Returns done, wasted or refused."),
        lambda id, it: use_item(it.actor, it.stage.content.items[id], it.stage),
        ("by",),
    ),
    "cast": StepKind(
        Key(Reference("ability"), "Use an ability. Returns done, wasted or refused."),
        _cast,
        ("to", "by", "cell"),
    ),
    "throw": StepKind(
        Key(Reference("item"), "Throw an item. Returns done or refused."),
        lambda id, it: throw(
            it.actor, Item(it.stage.content.items[id]), it.cell, it.stage, it.stage.content
        ),
        ("to", "by", "cell"),
    ),
    "ground": StepKind(
        Key(MapOf(Reference("terrain"), Whole(0)), "Set amounts of terrain on a cell."),
        _ground,
        ("to", "cell"),
    ),
    "dice": StepKind(Key(_DICE, "Fix the dice."), lambda fixed, it: it.stage.rng.fix(**fixed), ()),
    "expect": StepKind(Key(EXPECT, "Check the current state."), _expect, ("of", "cell")),
}


@dataclass(frozen=True, slots=True)
class ModTestStep:
    name: str
    value: Any
    options: Values
    place: Place

    def run(self, stage: Stage) -> None:
        first = next(iter(stage.creatures.values()))
        named = {
            option: stage.creature(name, self.place)
            for option, name in self.options.items()
            if option != "cell"
        }
        target, by = named.get("to") or named.get("of") or first, named.get("by")
        cell = self.options.get("cell") or stage.level.positions[target]
        width, height = stage.level.width, stage.level.height
        if cell[0] >= width or cell[1] >= height:
            problem = f"{list(cell)} is off the map, which ends at {[width - 1, height - 1]}"
            raise FailedTestError([Fault(self.place, problem)])
        parties = Parties(stage, target, by or first, by, cell, self.place)
        result = KINDS[self.name].run(self.value, parties)
        if self.name != "expect":
            stage.result = result.value if isinstance(result, Outcome) else result


class _StepShape(Shape[ModTestStep]):
    title = "a step, such as 'tick: 1'"
    record = Record({name: kind.key for name, kind in KINDS.items()} | OPTIONS)

    def read(self, node: Node, site: Site) -> ModTestStep:
        if not isinstance(node, MapNode):
            raise self.mismatch(node, site, f"The steps: {', '.join(KINDS)}.")
        values = self.record.read(node, site)
        names = [name for name in node.keys if name in KINDS]
        if len(names) != 1 and node.keys.keys() <= self.record.keys.keys():
            problem = f"a step does one thing, not {len(names)}"
            raise site.fault(node.place, problem, "Start each step with its own '- '.")
        if values.keys() != node.keys.keys():
            raise RejectedError
        name, value = names[0], values.pop(names[0])
        for option in values.keys() - set(KINDS[name].options):
            cure = f"It takes: {', '.join(KINDS[name].options) or 'nothing else'}."
            site.fault(node.keys[option].place, f"'{name}' takes no '{option}'", cure)
        return ModTestStep(name, value, values, node.place)

    def schema(self, definitions: Schema) -> Schema:
        return self.record.schema(definitions)


STEP = _StepShape()
