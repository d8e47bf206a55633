"""The parts of an effect that have keys of their own."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from cruor.content.actions.aiming import AREA_KEYS, area_of
from cruor.content.actions.lists import ACTIONS
from cruor.content.common import ID
from cruor.content.formulas import (
    FORMULA,
    READING,
    self_contained,
)
from cruor.content.nodes import Node, Scalar, child, items_of
from cruor.content.shapes import (
    Choice,
    Either,
    Key,
    ListOf,
    MapOf,
    Number,
    Record,
    Reference,
    Values,
)
from cruor.content.site import Site
from cruor.rules.effects.definition import (
    OPERATIONS,
    Aura,
    Grades,
    Modifier,
    Watch,
)
from cruor.rules.events import TRIGGERS, Trigger, Turn
from cruor.rules.tags import FLAGS
from cruor.script.parser import parse_formula
from cruor.script.syntax import Binary, Expression, Name, ScriptError, Unary


def _enter_trigger(trigger: Trigger, site: Site) -> Site:
    has_other = trigger.event not in (None, Turn)
    parties = site.with_parties("other") if has_other else site.parties
    extras = site.extras | {"that"} if trigger.has_that else site.extras
    return replace(site, trigger=trigger, parties=parties, extras=extras)


def trigger_keys(*, own: bool) -> dict[str, Key]:
    return {
        name: Key(ACTIONS.within(partial(_enter_trigger, trigger)), trigger.doc)
        for name, trigger in TRIGGERS.items()
        if own or not trigger.is_own
    }


def _modifiers(values: Values, node: Node, site: Site) -> list[Modifier]:
    condition = values.get("if")
    addend = self_contained(values["add"]) if "add" in values and condition is None else None
    return [
        Modifier(name, values[name], condition, addend if name == "add" else None)
        for name in OPERATIONS
        if name in values
    ]


_MODIFIER = Record(
    {
        "add": Key(READING, "Added to the stat."),
        "strongest": Key(READING, "Added; but of these, only the best and the worst count."),
        "multiply": Key(READING, "The sum is multiplied by this."),
        "set": Key(READING, "The stat becomes this. The newest effect decides."),
        "floor": Key(READING, "The stat is at least this."),
        "cap": Key(READING, "The stat is at most this."),
        "if": Key(READING, "These count only while this isn't 0."),
    },
    main="add",
).then(_modifiers)


def _warn_of_own_stats(
    modifiers: dict[str, tuple[Modifier, ...]], node: Node, site: Site
) -> dict[str, tuple[Modifier, ...]]:
    """`strength: strength * 2` looks like an assignment, but is added. `add` says it is meant."""
    for stat in modifiers:
        if stat in (site.variables or ()):
            continue
        for written in items_of(child(node, stat)):
            if _uses_value_of(stat, written):
                problem = f"a formula alone is added to {stat}, and doesn't replace it"
                cure = (
                    "To double it, write {multiply: 2}; to replace it, {set: FORMULA}. "
                    "If you do mean to add, write {add: FORMULA}."
                )
                site.linker.faults.warn(written.place, problem, cure)
            if (factor := child(written, "multiply")) and _uses_value_of(stat, factor):
                problem = f"this multiplies {stat} by a number that is made from {stat} itself"
                cure = "Give only the factor, as in {multiply: 2}; or write {set: FORMULA}."
                site.linker.faults.warn(factor.place, problem, cure)
    return modifiers


def _uses_value_of(stat: str, formula: Node) -> bool:
    """Whether the bearer's stat goes into a formula's result, and not only into a condition."""

    def is_in(tree: Expression) -> bool:
        match tree:
            case Name(parts=("if",), arguments=arguments):
                return any(map(is_in, arguments[1:]))
            case Name(parts=parts, arguments=()):
                return parts in ((stat,), ("bearer", stat))
            case Name(parts=(_,) | ("bearer", _), arguments=arguments):
                return any(map(is_in, arguments))
            case Unary(operator="-" | "+", operand=operand):
                return is_in(operand)
            case Binary(operator="+" | "-" | "*" | "/" | "%", left=left, right=right):
                return is_in(left) or is_in(right)
        return False

    with suppress(ScriptError):
        return isinstance(formula, Scalar) and is_in(parse_formula(formula.text))
    return False


MODIFIERS = MapOf(
    Reference("stat"), ListOf(_MODIFIER).then(lambda lists, node, site: tuple(chain(*lists)))
).then(_warn_of_own_stats)

_FLAG = Choice("flag", FLAGS)
FLAG_LIST = Either(
    ListOf(_FLAG).then(lambda flags, node, site: dict.fromkeys(flags)),
    MapOf(_FLAG, READING.within(lambda site: replace(site, parties=site.with_parties("other")))),
)


def _grades(values: Values, node: Node, site: Site) -> Grades:
    bounds = list(values["up_to"].values())
    if not bounds or bounds != sorted(set(bounds)):
        raise site.fault(node.place, "the grades must rise", "List them from lowest to highest.")
    for grade in values["up_to"]:
        site.linker.offer_text(f"fx.grade.{site.id}.{grade}")
    return Grades(values["by"], tuple(values["up_to"].items()))


GRADES = Record(
    {
        "by": Key(READING, "The value that decides the grade, such as `turns`.", required=True),
        "up_to": Key(MapOf(ID, Number()), "Each grade, with its highest value.", required=True),
    }
).then(_grades)


def _watch(values: Values, node: Node, site: Site) -> Watch:
    who = values.pop("who")
    return Watch(None if who == "source" else area_of(who), values)


WATCH = Record(
    {
        "who": Key(
            Either(Choice("creature to watch", ["source"]), Record(AREA_KEYS)),
            "Whom to watch: the `source`, or those in an area. The triggers call it `subject`.",
            required=True,
        ),
        **{
            name: replace(
                key,
                shape=key.shape.within(lambda at: replace(at, parties=at.with_parties("subject"))),
            )
            for name, key in trigger_keys(own=False).items()
        },
    }
).then(_watch)


def _aura(values: Values, node: Node, site: Site) -> Aura:
    return Aura(values["effect"], area_of(values), values.get("power"), values.get("stacks"))


_OF_TARGET = FORMULA.within(lambda site: replace(site, parties=site.with_parties("target")))
AURA = Record(
    {
        "effect": Key(Reference("effect"), "What those inside have.", required=True),
        **AREA_KEYS,
        "power": Key(_OF_TARGET, "Its power. `target` is the one who gets it."),
        "stacks": Key(_OF_TARGET, "Its stacks. With 0, that one doesn't get it."),
    }
).then(_aura)
