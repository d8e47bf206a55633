"""The steps of a mod's test: how each is read, and what it does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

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
    Word,
)
from cruor.content.shapes.common import ID, TAG_FILTER, TAGS
from cruor.content.site import Site
from cruor.content.vocabulary import ORDERS
from cruor.content.yaml.errors import Place, RejectedError
from cruor.content.yaml.nodes import MapNode, Node, child
from cruor.rules.abilities import cast, cast_at, cast_on
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature, Environment
from cruor.rules.health import heal, hurt
from cruor.rules.inventory import Item, handles
from cruor.rules.items import (
    give_item,
    pick_up_items,
    put_on,
    take_off,
    use_item,
)
from cruor.rules.lifecycle import apply_effect, apply_to_item, end_effect
from cruor.rules.limits import FOREVER
from cruor.rules.moves import move, push, teleport
from cruor.rules.projectiles.throwing import throw
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.turns import Outcome, begin_turn, end_turn
from cruor.rules.world import DIRECTIONS, Cell
from cruor.runs.game import Command
from cruor.tools.testing.checks import FailedTestError, Subject
from cruor.tools.testing.expectations import EXPECT, TURNS, Expectation
from cruor.tools.testing.shapes import (
    CELL,
    NEW_ITEMS,
    CreatureName,
    ItemHandle,
    check_wearable,
    new_items,
)

if TYPE_CHECKING:
    from cruor.roguelike.context import MapContext
    from cruor.tools.testing.dungeon_stage import DungeonStage
    from cruor.tools.testing.stage import BaseStage

#: The most ticks or waits in one test, over all its steps.
MAX_TICKS = 10_000
_ALL = "all"
_COMPASS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
_STEPS_BY_NAME = dict(zip(_COMPASS, DIRECTIONS, strict=True))
_DIRECTION = Choice("direction", _COMPASS).then(lambda name, node, site: _STEPS_BY_NAME[name])


class _OwnCommand(Word):
    def __init__(self) -> None:
        super().__init__("a command's name")

    def read(self, node: Node, site: Site) -> str:
        return Choice("command", site.linker.extensions.commands).read(node, site)


OPTIONS = {
    "to": Key(CreatureName(), "Whom it is done to. By default, the first creature."),
    "by": Key(CreatureName(), "Who does it, or is its source."),
    "of": Key(CreatureName(), "Whom `expect` is about. By default, the first creature."),
    "cell": Key(CELL, "The cell that the step is about. By default, the creature's."),
    "on_item": Key(ItemHandle(), "The item that an item or an ability is used on."),
    "replacing": Key(Reference("effect"), "The effect to give up for one that is transferred."),
}


@dataclass(frozen=True, slots=True)
class Parties(Subject):
    """The creatures and the cell of a step. `target` and `actor` default to the first creature."""

    actor: Creature
    #: The same as `actor` if the step has `by`, and otherwise None.
    by: Creature | None
    #: Whether the step has `to` or `cell`.
    is_aimed: bool
    #: The step's options of these names.
    on_item: str
    replacing: str

    @property
    def target_item(self) -> Item | None:
        return self.held(self.on_item, self.actor) if self.on_item else None

    @property
    def target(self) -> Creature:
        return self.creature

    @property
    def actors_cell(self) -> Cell:
        return replace(self, creature=self.actor).cell

    @property
    def ctx(self) -> MapContext:
        return self.stage.ctx

    @property
    def target_id(self) -> int:
        if not isinstance(self.target.id, int):
            raise FailedTestError.at(self.place, "this step needs a creature for 'to'")
        return self.target.id

    def find(self, handle: str, items: Iterable[Item], where: str) -> Item:
        """The item that a step names. If it isn't among `items`, the test fails."""
        named = handles(items)
        if handle not in named:
            problem = f"expected '{handle}' {where}, but found [{', '.join(named)}]"
            raise FailedTestError.at(self.place, problem)
        return named[handle]

    def carried(self, handle: str) -> Item:
        return self.find(handle, self.actor.inventory, "in the inventory")

    def worn(self, handle: str) -> Item:
        return self.find(handle, self.actor.equipment.values(), "in the equipment")

    def held(self, handle: str, holder: Creature) -> Item:
        items = [*holder.inventory, *holder.equipment.values()]
        return self.find(handle, items, "in the inventory or the equipment")

    def handle(self, item: Item) -> str:
        """The name by which commands refer to one of the hero's items."""
        return self.dungeon_stage.hero.handle_of(item)


@dataclass(frozen=True, slots=True)
class StepKind:
    """A kind of step: its key, the function that runs it, and the `OPTIONS` that it accepts."""

    key: Key
    #: None if it is only a command, and so needs a test with a class.
    run: Callable[[Any, Parties], int | Outcome | None] | None
    options: tuple[str, ...] = ("to", "by")
    #: In a test with a class, the commands that the hero gives in place of `run`, if any.
    commands: Callable[[Any, Parties], list[Command]] = lambda value, it: []
    #: The options that may name the level, the run, or a creature that has left the map.
    anywhere: tuple[str, ...] = ()


def _dose(values: Values, node: Node, site: Site) -> Values:
    check_variables(values["effect"], child(node, "variables"), site)
    return values


def _apply(values: Values, it: Parties) -> bool:
    numbers = {
        key: value
        for key, value in values.items()
        if key not in ("effect", "bearer", "skip_immunity")
    }
    if (
        isinstance(it.target, Environment)
        and not it.stage.content.effects[values["effect"]].has_turns
    ):
        numbers.setdefault("turns", FOREVER)
    dose = it.stage.content.make_effect(values["effect"], source=it.by, **numbers)
    if "bearer" in values:
        return apply_to_item(it.held(values["bearer"], it.target), dose, it.target, it.ctx)
    return apply_effect(it.target, dose, it.ctx, skip_immunity=values.get("skip_immunity", False))


def _remove(wanted: Any, it: Parties) -> bool:
    matching = [effect for effect in it.target.effects if wanted.matches(effect.tags)]
    for effect in matching:
        end_effect(effect, it.ctx, say=True)
    return bool(matching)


def _tick(times: int, it: Parties) -> None:
    stage, ctx = it.stage, it.ctx
    for _ in range(times):
        for creature in [it.by] if it.by else list(stage.creatures.values()):
            stage.acted[creature] = begin_turn(creature, ctx)
            end_turn(creature, ctx)
        if it.by is None:
            stage.tick_surroundings()
        tick_moves(ctx)


def _attack(values: Values, it: Parties) -> Outcome:
    if it.by is it.target:
        problem = "a creature can't strike itself: say whom it strikes, with 'to'"
        raise FailedTestError.at(it.place, problem)
    attacker = it.actor if it.actor is not it.target else Creature("attacker", 20, {})
    damage, tags = values.get("damage"), values.get("tags", ())
    return attack(attacker, it.target, it.ctx, it.stage.content, tags=tags, damage=damage)


def _attack_commands(values: Values, it: Parties) -> list[Command]:
    return [] if values or it.target is it.actor else [("strike", it.target_id)]


def _cast(id: str, it: Parties) -> Outcome:
    ability = it.stage.content.abilities[id]
    if item := it.target_item:
        return cast_on(it.actor, ability, item, it.ctx)
    if it.cell == it.ctx.level.position(it.target):
        return cast(it.actor, ability, it.ctx, it.target)
    return cast_at(it.actor, ability, it.cell, it.ctx)


def _cast_commands(id: str, it: Parties) -> list[Command]:
    if item := it.target_item:
        return [("ability_on", id, it.handle(item))]
    return [("ability_at", id, *it.cell) if it.given_cell else ("ability", id, it.target_id)]


def _use(handle: str, it: Parties) -> Outcome:
    is_new = handle in it.stage.content.items and handle not in handles(it.actor.items)
    item = Item(it.stage.content.items[handle]) if is_new else it.held(handle, it.actor)
    cell = it.cell if it.is_aimed else None
    return use_item(it.actor, item, it.ctx, cell, it.target_item, it.replacing)


def _use_commands(handle: str, it: Parties) -> list[Command]:
    command = it.dungeon_stage.use_command(it.held(handle, it.actor), it.target_item, it.replacing)
    return [("use_at", handle, *it.cell) if it.is_aimed else command]


def _throw(handle: str, it: Parties) -> Outcome:
    is_new = handle in it.stage.content.items and it.actor.inventory.find(handle) is None
    item = Item(it.stage.content.items[handle]) if is_new else it.carried(handle)
    return throw(it.actor, item, it.cell, it.ctx, it.stage.content)


def _wearable(handle: str, node: Node, site: Site) -> str:
    check_wearable(handle.partition("#")[0], node, site)
    return handle


def _drop(handle: str, it: Parties) -> Outcome:
    return it.stage.drop(it.actor, it.carried(handle), it.actors_cell)


def _pick_up(id: str, it: Parties) -> Outcome:
    cell = it.actors_cell
    items = [item for item in it.ctx.items_on(cell) if id in (_ALL, item.id)]
    return pick_up_items(it.actor, items, cell, it.ctx)


def _give(written: Values, it: Parties) -> None:
    for item in new_items(written, it.stage.content):
        if it.given_cell:
            it.ctx.put_down(item, it.given_cell)
        else:
            give_item(it.target, item, it.ctx)


def _own_commands(name: str, it: Parties) -> list[Command]:
    if not it.stage.content.extensions.commands[name].reach:
        if it.is_aimed:
            raise FailedTestError.at(it.place, f"the command '{name}' isn't aimed")
        return [(name,)]
    if not it.is_aimed:
        raise FailedTestError.at(it.place, f"the command '{name}' needs 'to' or 'cell'")
    return [(name, *it.cell)]


def _stairs_commands(way: str, it: Parties) -> list[Command]:
    if way == "up" and it.dungeon_stage.is_way_out(it.cell):
        raise FailedTestError.at(it.place, "no level is above this one: give a greater 'depth'")
    return [("ascend" if way == "up" else "descend",)]


def _quest(name: str, it: Parties) -> bool:
    id, _, stage = name.partition(".")
    return it.ctx.game.set_quest_stage(id, stage or None)


def _ground(amounts: dict[str, int], it: Parties) -> None:
    for id, amount in amounts.items():
        it.ctx.level.set_ground(it.cell, it.stage.content.terrain[id], amount)


def _expect(expectation: Expectation, it: Parties) -> None:
    if failures := list(expectation.failures(it)):
        raise FailedTestError(failures)


_APPLY = Record(
    {
        "effect": Key(Reference("effect"), "Which effect.", required=True),
        "turns": Key(TURNS, "The dose's turns."),
        "power": Key(Whole(), "The dose's power."),
        "stacks": Key(Whole(1), "The dose's stacks."),
        "variables": Key(MapOf(ID, Number()), "The dose's own variables."),
        "bearer": Key(ItemHandle(), "One of the target's items, which gets the dose in its place."),
        "skip_immunity": Key(Truth(), "Whether it is applied even to a creature that is immune."),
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
        Key(_APPLY.then(_dose), "Give a dose. Returns whether it took hold."),
        _apply,
        anywhere=("to", "by"),
    ),
    "remove": StepKind(
        Key(TAG_FILTER, "End effects. Returns whether there were any."),
        _remove,
        ("to",),
        anywhere=("to",),
    ),
    "tick": StepKind(
        Key(
            Whole(1, MAX_TICKS), "Pass this many turns, for everyone or `by` one. Not with `class`."
        ),
        _tick,
        ("by",),
    ),
    "damage": StepKind(
        Key(_DAMAGE, "Deal damage that is no blow. Returns the HP lost."),
        lambda values, it: hurt(
            it.target, values["amount"], it.ctx, source=it.by, tags=values.get("tags", ())
        ),
        anywhere=("by",),
    ),
    "heal": StepKind(
        Key(Whole(0), "Heal. Returns the HP gained."),
        lambda amount, it: heal(it.target, amount, it.ctx, source=it.by),
        anywhere=("by",),
    ),
    "attack": StepKind(
        Key(
            _ATTACK,
            "Strike a blow; `{}` rolls it by the usual rules. With neither `to` nor `by`, a "
            "stranger strikes. Returns done, wasted or refused.",
        ),
        _attack,
        commands=_attack_commands,
    ),
    "move": StepKind(
        Key(_DIRECTION, "Try to take a step. Returns done, wasted or refused."),
        lambda step, it: move(it.actor, step[0], step[1], it.ctx),
        ("by",),
        lambda step, it: [("move", *step)],
    ),
    "push": StepKind(
        Key(_DIRECTION, "Force one step. Returns whether it moved."),
        lambda step, it: bool(push(it.target, step, 1, it.ctx, by=it.by)),
    ),
    "teleport": StepKind(
        Key(CELL, "Teleport to a cell. Returns whether it moved."),
        lambda cell, it: teleport(it.target, cell, it.ctx, by=it.by),
    ),
    "use": StepKind(
        Key(ItemHandle(), "Use an item; `to` or `cell` aims it. Returns done, wasted or refused."),
        _use,
        ("to", "by", "cell", "on_item", "replacing"),
        _use_commands,
    ),
    "cast": StepKind(
        Key(Reference("ability"), "Use an ability. Returns done, wasted or refused."),
        _cast,
        ("to", "by", "cell", "on_item"),
        _cast_commands,
    ),
    "throw": StepKind(
        Key(ItemHandle(), "Throw an item. Returns done or refused."),
        _throw,
        ("to", "by", "cell"),
        lambda handle, it: [("throw", it.handle(it.carried(handle)), *it.cell)],
    ),
    "give": StepKind(
        Key(NEW_ITEMS, "Put new items in an inventory, or on a `cell`."), _give, ("to", "cell")
    ),
    "equip": StepKind(
        Key(ItemHandle().then(_wearable), "Put an item on. Returns done, wasted or refused."),
        lambda handle, it: put_on(it.actor, it.carried(handle), it.ctx),
        ("by",),
        lambda handle, it: [("use", it.handle(it.carried(handle)))],
    ),
    "unequip": StepKind(
        Key(ItemHandle(), "Take off a worn item. Returns done, wasted or refused."),
        lambda handle, it: take_off(it.actor, it.worn(handle), it.ctx),
        ("by",),
        lambda handle, it: [("unequip", it.handle(it.worn(handle)))],
    ),
    "drop": StepKind(
        Key(ItemHandle(), "Drop a whole stack. Returns done, wasted or refused."),
        _drop,
        ("by",),
        lambda handle, it: [("drop", it.handle(it.carried(handle)))],
    ),
    "pick_up": StepKind(
        Key(
            Reference("item", also=[_ALL]),
            "Pick up one kind of item, or `all`. Returns done, wasted or refused.",
        ),
        _pick_up,
        ("by",),
        lambda id, it: [("pick_up",) if id == _ALL else ("take", id)],
    ),
    "wait": StepKind(
        Key(Whole(1, MAX_TICKS), "The hero waits this many turns. It needs `class`."),
        None,
        (),
        lambda times, it: [("wait",)] * times,
    ),
    "stairs": StepKind(
        Key(Choice("way", ("down", "up")), "The hero takes the stairs. It needs `class`."),
        None,
        (),
        _stairs_commands,
    ),
    "order": StepKind(
        Key(Choice("order", [*ORDERS]), "The hero gives all allies an order. It needs `class`."),
        None,
        (),
        lambda order, it: [("order", order)],
    ),
    "command": StepKind(
        Key(
            _OwnCommand(),
            "The hero gives a command that the game's Python adds. `to` or `cell` aims it. "
            "It needs `class`.",
        ),
        None,
        ("to", "cell"),
        _own_commands,
    ),
    "learn": StepKind(
        Key(Reference("talent"), "The hero chooses a talent. It needs `class`."),
        None,
        (),
        lambda id, it: [("learn", id)],
    ),
    "buy": StepKind(
        Key(Reference("item"), "The hero buys from the seller that `to` names. It needs `class`."),
        None,
        ("to",),
        lambda id, it: [("buy", it.target_id, id)],
    ),
    "sell": StepKind(
        Key(ItemHandle(), "The hero sells to the seller that `to` names. It needs `class`."),
        None,
        ("to",),
        lambda handle, it: [("sell", it.target_id, it.handle(it.carried(handle)))],
    ),
    "quest": StepKind(
        Key(
            Reference("quest stage"),
            "Begin a quest, or with `ID.STAGE` take it to a stage. Its quarry and its `always` are "
            "not placed. It needs `class`.",
        ),
        _quest,
        (),
    ),
    "ground": StepKind(
        Key(MapOf(Reference("terrain"), Whole(0)), "Set amounts of terrain on a cell."),
        _ground,
        ("to", "cell"),
    ),
    "dice": StepKind(Key(_DICE, "Fix the dice."), lambda fixed, it: it.ctx.rng.fix(**fixed), ()),
    "expect": StepKind(
        Key(EXPECT, "Check the current state."), _expect, ("of", "cell"), anywhere=("of",)
    ),
}


@dataclass(frozen=True, slots=True)
class ModTestStep:
    name: str
    value: Any
    options: Values
    place: Place

    def run(self, stage: BaseStage) -> None:
        kind, it = KINDS[self.name], self._parties(stage)
        if self.name == "expect":
            _expect(self.value, it)
            return
        result: int | Outcome | None
        if commands := kind.commands(self.value, it) if stage.takes_commands(it.actor) else []:
            result = self._perform(commands, it.dungeon_stage)
        else:
            assert kind.run is not None, "`format.py` has checked that the test has a class"
            with stage.changing():
                result = kind.run(self.value, it)
        stage.result = result.value if isinstance(result, Outcome) else result

    def _parties(self, stage: BaseStage) -> Parties:
        first, level = next(iter(stage.creatures.values())), stage.ctx.level
        named = {
            option: stage.creature(name, self.place)
            for option, name in self.options.items()
            if option in ("to", "by", "of")
        }
        target, by = named.get("to") or named.get("of") or first, named.get("by")
        cell = self.options.get("cell")
        if cell and (cell[0] >= level.width or cell[1] >= level.height):
            corner = [level.width - 1, level.height - 1]
            problem = f"{list(cell)} is off the map, which ends at {corner}"
            raise FailedTestError.at(self.place, problem)
        for option, creature in named.items():
            if option not in KINDS[self.name].anywhere and creature not in level.positions:
                problem = f"'{self.name}' needs '{self.options[option]}' to be on the map"
                raise FailedTestError.at(self.place, problem)
        is_aimed = cell is not None or "to" in named
        on, replacing = self.options.get("on_item", ""), self.options.get("replacing", "")
        return Parties(stage, target, cell, self.place, by or first, by, is_aimed, on, replacing)

    def _perform(self, commands: list[Command], stage: DungeonStage) -> Outcome | None:
        if (outcome := stage.dungeon.outcome) is not None:
            problem = f"the hero can't '{self.name}', because the run has ended in {outcome}"
            raise FailedTestError.at(self.place, problem)
        for command in commands:
            result = stage.perform(command)
            if stage.dungeon.outcome is not None:
                break
        return result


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
