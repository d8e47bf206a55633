"""The names that formulas can read, each with its Python and its line in the manual.

In the Python, `{it}` is the thing before the dot, and `{0}` the argument.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any

from msgspec import Struct

from cruor.rules.areas import SIDES, Extent
from cruor.rules.creature import NEUTRAL, NOBODY, Creature
from cruor.rules.effect import Effect
from cruor.rules.events import Trigger
from cruor.rules.inventory import Item
from cruor.rules.limits import CELLS_A_STEP, FOREVER, MAX_RADIUS, TERMS_A_STEP, total, whole
from cruor.rules.scope import Scope
from cruor.rules.tags import ANY
from cruor.rules.world import Cell, cells_within, distance_between, square_size
from cruor.script.functions import NoResultError

#: Reads this cheap are never refused, so ordinary attacks work even when the budget is spent.
_FEW_STEPS = 30


class Term(Struct, frozen=True):
    python: str
    doc: str
    #: What goes in its brackets: a "tag", "stat", "ability", "creature", "number" or "formula".
    argument: str | None = None
    is_whole: bool = True
    #: Whether it looks at the map, which a modifier never does.
    needs_map: bool = False
    #: Whether it runs other formulas.
    is_derived: bool = False
    #: Whether it looks through a creature's effects.
    scans: bool = False


OF_EFFECT = {
    "turns": Term("{it}.turns", "Its turns left. In `on_turn`, before the turn is lost."),
    "power": Term("{it}.power", "Its power."),
    "stacks": Term("{it}.stacks", "Its stacks."),
    "age": Term("{it}.age", "How many ticks it has finished: 0 all through its first."),
    "grade": Term("{it}.grade", "Its grade, from 1.", is_derived=True),
}

OF_COPIES = {
    "count": Term(
        "len(copies({it}))", "How many copies the bearer has, this one included.", scans=True
    ),
    "index": Term("index_of({it})", "This copy's place among them; the oldest is 1.", scans=True),
    "total": Term(
        "total(numbers({it}, {0}))", "A number, summed over them.", "number", False, scans=True
    ),
    "highest": Term(
        "highest(numbers({it}, {0}))", "Its greatest value.", "number", False, scans=True
    ),
    "lowest": Term("lowest(numbers({it}, {0}))", "Its least value.", "number", False, scans=True),
}

OF_CREATURE = {
    "exists": Term(
        "1", "1 if there is such a creature. If there isn't, its other names read as 0."
    ),
    "hp": Term("{it}.hp", "Its HP."),
    "mana": Term("{it}.mana", "Its mana."),
    "alive": Term("{it}.is_alive", "1 while it lives."),
    "wounded": Term("{it}.is_heavily_wounded", "1 while it is heavily wounded.", is_derived=True),
    "base": Term("{it}.base_stats.get({0})", "A stat without gear or effects.", "stat"),
    "cooldown": Term("{it}.cooldowns.get({0}, 0)", "The turns until it is ready.", "ability"),
    "has": Term(
        "{it}.has_tag({0})", "1 if it, its gear or an effect on it has the tag.", "tag", scans=True
    ),
    "count": Term(
        "len({it}.effects_tagged({0}))", "How many of its effects have the tag.", "tag", scans=True
    ),
    "stacks_of": Term(
        "sum(held({it}, {0}, 'stacks'))",
        "The total stacks of its effects with the tag.",
        "tag",
        scans=True,
    ),
    "turns_of": Term(
        "highest(held({it}, {0}, 'turns'))",
        "The most turns left among its effects with the tag.",
        "tag",
        scans=True,
    ),
    "power_of": Term(
        "highest(held({it}, {0}, 'power'))",
        "The greatest power among its effects with the tag.",
        "tag",
        scans=True,
    ),
    "immune": Term(
        "{it}.is_immune(tagged({0}))", "1 if it is immune to the tag.", "tag", scans=True
    ),
    "resistance": Term(
        "{it}.resistance(tagged({0}))", "Its resistance, in percent.", "tag", False, is_derived=True
    ),
    "value_of": Term(
        "highest(values({it}, *{0}))",
        "A variable of one of its effects, as in `value_of(ward.pool)`; 0 without the effect.",
        "variable",
        is_whole=False,
        scans=True,
    ),
    "gold": Term("{it}.inventory.gold", "Its gold."),
    "experience": Term(
        "attribute({it}, 'experience')", "The hero's experience; or what a monster's death gives."
    ),
    "xp_level": Term("attribute({it}, 'level')", "The hero's experience level, from 1."),
    "carries": Term(
        "items({it}.items, {0})", "How many items with the tag or slot it has, worn too.", "tag"
    ),
    "wears": Term(
        "items({it}.equipment.values(), {0})",
        "How many items with the tag or slot it wears.",
        "tag",
    ),
    "side": Term("({it}.side == {0})", "1 if it is on that side, as in `side(hero)`.", "side"),
    "mind": Term(
        "(mind({it}) == {0})",
        "1 if a monster is in that state: one that `mind` sets, or fleeing.",
        "state",
    ),
    "sees": Term("sees(s, {it}, {0})", "1 if it sees the other.", "creature", needs_map=True),
    "is": Term("({it} is {0})", "1 if the two are one creature.", "creature"),
    "ally_of": Term("are_allies({it}, {0})", "1 if they are on one side.", "creature"),
    "distance": Term(
        "steps(s, {it}, {0})",
        "Steps to the other; `forever` if unknown.",
        "creature",
        needs_map=True,
    ),
    "x": Term("position(s, {it})[0]", "Its column on the map.", needs_map=True),
    "y": Term("position(s, {it})[1]", "Its row on the map.", needs_map=True),
    "stands_on": Term(
        "ground(s, s.ctx.world.position({it}), {0})",
        "The amount of terrain with the tag on its cell.",
        "tag",
        needs_map=True,
    ),
    "enemies_within": Term(
        "near(s, {it}, 'enemies', {0})", "Its enemies in a radius.", "formula", needs_map=True
    ),
    "blood_within": Term(
        "bloody(s, {it}, {0})", "Cells of fresh blood in a radius.", "formula", needs_map=True
    ),
    "allies_within": Term(
        "near(s, {it}, 'allies', {0})", "Its allies in a radius.", "formula", needs_map=True
    ),
}

OF_FLIGHT = {
    name: Term(f"{{it}}.{name}", doc)
    for name, doc in {
        "travelled": "The cells that it has crossed.",
        "creatures": "Its collisions with creatures.",
        "objects": "Its collisions with cells that hold items.",
        "x": "Its column.",
        "y": "Its row.",
        "altitude": "Its height, in hundredths of a cell.",
        "flying": "1 while it is in flight.",
    }.items()
}

OF_ITEM = {
    "exists": Term("1", "1 if there is such an item. If there isn't, its other names read as 0."),
    "count": Term("{it}.count", "How many are in its stack."),
    "upgrade": Term(
        "{it}.upgrade", "Its upgrade level, after its owner's effects.", is_derived=True
    ),
    "base_upgrade": Term("{it}.base_upgrade", "Its own upgrade level."),
    "charges": Term(
        "{it}.charges", "Its charges, with a fraction as it recharges.", is_whole=False
    ),
    "max_charges": Term("{it}.kind.charges", "The most charges that it holds."),
    "worn": Term("{it}.is_worn", "1 while it is worn."),
    "has": Term("item_has({it}, {0})", "1 if it has the tag or slot, or an effect has.", "tag"),
}

#: The states that a monster's mind can be in, and that the action `mind` can set.
MINDS = ("asleep", "wandering", "hunting", "waiting")
#: The sides that exist without any content naming them.
USUAL_SIDES = ("hero", "monsters", NEUTRAL, NOBODY)
#: What the hero can tell her allies to do, with the state of mind that each order gives.
ORDERS = {"wait": "waiting", "follow": "wandering"}

OF_GROUND = {
    "has": Term("(ground(s, {it}, {0}) > 0)", "1 if terrain there has the tag.", "tag"),
    "amount": Term("ground(s, {it}, {0})", "The amount of such terrain.", "tag"),
    "blood": Term("is_bloody(s, {it})", "1 if there is fresh blood there."),
    "items": Term("items_on(s, {it})", "How many items lie there."),
    "x": Term("({it} or (0, 0))[0]", "Its column."),
    "y": Term("({it} or (0, 0))[1]", "Its row."),
    "wall": Term("is_wall(s, {it})", "1 if no creature could stand there."),
}

HAS_TAG = Term("({0} in {it}.tags or {0} == 'any')", "1 if it has the tag.", "tag")

ALONE = {
    "forever": Term(str(FOREVER), "The turns of an effect with no end."),
    "depth": Term("s.ctx.world.depth", "The level's depth, from 1.", needs_map=True),
    "explored": Term(
        "s.ctx.world.explored", "How many of the level's cells the hero has seen.", needs_map=True
    ),
}

#: Names that only some places have.
EXTRAS = {
    "result": Term(
        "s.result",
        "The result of the latest action that has one, such as the HP that `damage` took.",
    ),
    "amount": Term("s.amount", "In terrain: its amount on the cell."),
}


def event_terms(trigger: Trigger, *, changeable: bool = False) -> dict[str, Term]:
    """The fields of a trigger's event that formulas can read, or that `set` can change."""
    return {
        field.name: Term(
            f"{{it}}.{field.name}", field.metadata["doc"], is_whole=field.type != "float"
        )
        for field in (fields(trigger.event) if trigger.event else ())
        if "doc" in field.metadata
        and not (trigger.is_before and field.metadata["after"])
        and (not changeable or (trigger.is_before and field.metadata["changeable"]))
    }


def _copies(effect: Effect) -> list[Effect]:
    held = effect.bearer.active_effects if effect.bearer else []
    return [copy for copy in held if copy.id == effect.id]


def _index_of(effect: Effect) -> int:
    copies = _copies(effect)
    return copies.index(effect) + 1 if effect in copies else 0


def tags_and_slot(item: Item) -> frozenset[str]:
    """What a mod can choose an item by: its id, its tags, its effects' tags and its slot."""
    return item.tags if item.slot is None else item.tags | {item.slot}


def _count_items(items: Iterable[Item], tag: str) -> int:
    return sum(item.count for item in items if tag == ANY or tag in tags_and_slot(item))


def _paid_for(scope: Scope, thing: Creature | Effect | Item) -> Creature | Effect | Item:
    """Charge the work of a term that reads a creature's effects, and return `thing`."""
    creature = thing.owner if isinstance(thing, Item) else thing
    creature = creature.bearer if isinstance(creature, Effect) else creature
    if creature is not None:
        steps = creature.index.weight + len(creature.index.tick_order) // TERMS_A_STEP
        if steps and not scope.ctx.chain.afford(scope.origin, steps) and steps > _FEW_STEPS:
            raise NoResultError("there is no work left in this turn")
    return thing


def _steps(scope: Scope, one: Creature, another: Creature | None) -> int:
    steps = None if another is None else distance_between(scope.ctx.world, one, another)
    return FOREVER if steps is None else steps


def _ground(scope: Scope, cell: Cell | None, tag: str) -> int:
    layers = () if cell is None else scope.ctx.world.ground(cell)
    return sum(amount for terrain, amount in layers if tag in terrain.tags or tag == ANY)


def _square_round(
    scope: Scope, creature: Creature, radius: float, cells: Callable[[int], int]
) -> Extent | None:
    """None if there is nothing to search, or no work left for the `cells` that a search takes."""
    centre = scope.ctx.world.position(creature)
    if centre is None or whole(radius) < 0:
        return None
    square = Extent(centre, min(whole(radius), MAX_RADIUS))
    return square if scope.ctx.chain.spend(cells(square.radius) // CELLS_A_STEP) else None


def _near(scope: Scope, creature: Creature, side: str, radius: float) -> int:
    square = _square_round(scope, creature, radius, scope.ctx.world.cells_searched)
    found = scope.ctx.world.creatures_within(*square) if square else []
    return sum(1 for one in found if one.is_alive and SIDES[side](creature, one))


def _bloody(scope: Scope, creature: Creature, radius: float) -> int:
    square = _square_round(scope, creature, radius, square_size)
    return sum(map(scope.ctx.world.has_fresh_blood, cells_within(*square))) if square else 0


#: What the Python above calls.
HELPERS: dict[str, Any] = {
    "len": len,
    "sum": sum,
    "total": total,
    "whole": whole,
    "paid_for": _paid_for,
    "highest": lambda numbers: max(numbers, default=0),
    "lowest": lambda numbers: min(numbers, default=0),
    "tagged": lambda tag: {tag},
    "copies": _copies,
    "index_of": _index_of,
    "numbers": lambda effect, name: [copy.get(name) for copy in _copies(effect)],
    "held": lambda creature, tag, name: [one.get(name) for one in creature.effects_tagged(tag)],
    "values": lambda creature, id, name: [
        one.get(name) for one in creature.active_effects if one.id == id
    ],
    "attribute": lambda creature, name: getattr(creature, name, 0),
    "mind": lambda creature: getattr(creature, "state_of_mind", None),
    "sees": lambda scope, one, other: other is not None and scope.ctx.game.sees(one, other),
    "items": _count_items,
    "items_on": lambda scope, cell: _count_items(scope.ctx.items_on(cell) if cell else (), ANY),
    "item_has": lambda item, tag: tag == ANY or tag in tags_and_slot(item),
    "are_allies": lambda one, another: another is not None and one.is_ally_of(another),
    "steps": _steps,
    "position": lambda scope, creature: scope.ctx.world.position(creature) or (0, 0),
    "ground": _ground,
    "is_wall": lambda scope, cell: cell is not None and not scope.ctx.world.is_open(cell),
    "near": _near,
    "bloody": _bloody,
    "is_bloody": lambda scope, cell: cell is not None and scope.ctx.world.has_fresh_blood(cell),
}
