"""The `effects` section."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cruor.content.actions.items import ITEM_FILTER
from cruor.content.actions.lists import ACTIONS
from cruor.content.actions.targeting import AREA_KEYS, OrWholeLevel, area_of
from cruor.content.formulas import (
    AMOUNT,
    FORMULA,
    READING,
    Constant,
    modifier_amount,
    warn_of_fractions,
)
from cruor.content.sections.section import Section
from cruor.content.shapes import (
    Choice,
    Either,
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
from cruor.content.shapes.common import COLOUR, FOUND, ID, TAG_FILTER, TAGS, few_names
from cruor.content.shapes.containers import ExtensibleRecord
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, Scalar, child, items_of, keys_of
from cruor.rules.areas import Area
from cruor.rules.classic_effects import NEEDED_VARIABLES
from cruor.rules.effect import (
    DOSE_NUMBERS,
    OPERATIONS,
    Affix,
    Aura,
    Effect,
    EffectDefinition,
    Grades,
    Modifier,
    Reading,
    Sense,
    Watch,
)
from cruor.rules.events import TRIGGERS, Handling, Progress, Trigger, Turn
from cruor.rules.limits import MAX_COPIES, MAX_VALUE, whole
from cruor.rules.scope import Formula
from cruor.rules.stacking import STACKING_RULES
from cruor.rules.tags import FLAGS
from cruor.script.parser import parse_formula
from cruor.script.syntax import Binary, Expression, Name, ScriptError, Unary

#: Ids that would make an effect's text keys, or a word in an action, mean two things.
_RESERVED_IDS = ("on", "off", "more", "tick", "heal", "about", "grade", "any", "this", "that")


def enter_trigger(trigger: Trigger, site: Site) -> Site:
    has_other = trigger.event not in (None, Turn, Handling, Progress)
    parties = site.with_parties("other") if has_other else site.parties
    extras = site.extras | {"that"} if trigger.has_that else site.extras
    return site.having(trigger=trigger, parties=parties, extras=extras)


def _trigger_keys(triggers: Iterable[Trigger]) -> dict[str, Key]:
    return {one.name: Key(ACTIONS.within(partial(enter_trigger, one)), one.doc) for one in triggers}


def _watch_keys(triggers: Iterable[Trigger]) -> dict[str, Key]:
    def with_subject(site: Site) -> Site:
        return site.having(parties=site.with_parties("subject"))

    keys = _trigger_keys(one for one in triggers if not one.is_own)
    return {name: replace(key, shape=key.shape.within(with_subject)) for name, key in keys.items()}


_MODIFIER = Record(
    {
        "add": Key(READING, "Added to the stat."),
        "strongest": Key(
            READING,
            "Added to the stat, but only the greatest such bonus and the greatest such penalty "
            "count.",
        ),
        "multiply": Key(READING, "The sum is multiplied by this."),
        "set": Key(READING, "The stat becomes this. The newest effect decides."),
        "floor": Key(READING, "The stat is at least this."),
        "cap": Key(READING, "The stat is at most this."),
        "if": Key(READING, "The modifier applies only while this is true."),
    },
    main="add",
)


def _modifiers(
    entries: dict[str, tuple[Values, ...]], node: Node, site: Site
) -> dict[str, tuple[Modifier, ...]]:
    def modifier(stat: str, operation: str, entry: Values) -> Modifier:
        value, condition = entry[operation], entry.get("if")
        return Modifier(operation, value, condition, modifier_amount(stat, value, condition))

    return {
        stat: tuple(modifier(stat, op, one) for one in written for op in OPERATIONS if op in one)
        for stat, written in entries.items()
    }


def _warn_of_own_stats(
    modifiers: dict[str, tuple[Modifier, ...]], node: Node, site: Site
) -> dict[str, tuple[Modifier, ...]]:
    """Warn that `strength: strength * 2` adds, and doesn't assign. An explicit `add` is quiet."""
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


MODIFIERS = MapOf(Reference("stat"), ListOf(_MODIFIER)).then(_modifiers).then(_warn_of_own_stats)

_FLAG = Choice("flag", FLAGS)
FLAG_LIST = Either(
    ListOf(_FLAG).then(lambda flags, node, site: dict.fromkeys(flags)),
    MapOf(_FLAG, READING.within(lambda site: site.having(parties=site.with_parties("other")))),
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
    if isinstance(who, str):
        return Watch(None if who == "source" else Area(None, "everyone"), values)
    return Watch(area_of(who), values)


WATCH = ExtensibleRecord(
    {
        "who": Key(
            Either(Choice("creature to watch", ["source", "level"]), Record(AREA_KEYS)),
            "Whom to watch: the `source`, all on the `level`, or an area. Each is a `subject`.",
            required=True,
        ),
        **_watch_keys(TRIGGERS.values()),
    },
    lambda extensions: _watch_keys(extensions.triggers.values()),
).then(_watch)


def _aura(values: Values, node: Node, site: Site) -> Aura:
    return Aura(values["effect"], area_of(values), values.get("power"), values.get("stacks"))


_OF_TARGET = FORMULA.within(lambda site: site.having(parties=site.with_parties("target")))
AURA = Record(
    {
        "effect": Key(
            Reference("effect"), "The effect that creatures in the area get.", required=True
        ),
        **AREA_KEYS,
        "power": Key(_OF_TARGET, "Its power. `target` is the one who gets it."),
        "stacks": Key(
            _OF_TARGET, "Its stacks. A creature for which this is 0 doesn't get the effect."
        ),
    }
).then(_aura)


_OF_OTHER = READING.within(lambda site: site.having(parties=site.with_parties("other")))

SENSE = Record(
    {
        "radius": Key(OrWholeLevel(READING), "How far it reaches, or `level`.", required=True),
        "if": Key(_OF_OTHER, "Which creatures it finds. Each is `other`."),
    },
    main="radius",
).then(lambda values, node, site: Sense(values["radius"], values.get("if")))


def _affix(values: Values, node: Node, site: Site) -> Affix:
    site.linker.offer_text(f"affix.{site.id}")
    return Affix(**values)


AFFIX = Record(
    {
        "fits": Key(
            ITEM_FILTER, "What can get this affix: slots, tags or `monster`.", required=True
        ),
        "found": replace(FOUND, doc="For each depth, its weight among the affixes.", required=True),
        "excludes": Key(
            TAG_FILTER, "It is never combined with affixes that have these ids or tags."
        ),
        "unknown": Key(
            Truth(), "Whether it is hidden on an item until that is used or identified."
        ),
    }
).then(_affix)


def _monster_or_item(id: str, node: Node, site: Site) -> str:
    known = site.linker.names["monster"] | site.linker.names["item"]
    if id not in known:
        problem = f"unknown monster or item '{id}'"
        raise site.missing(node.place, problem, site.linker.suggest(id, known))
    return id


class _CopyKey(Shape["Reading | str"]):
    title = "source, or a formula"

    def read(self, node: Node, site: Site) -> "Reading | str":
        is_source = isinstance(node, Scalar) and node.text == "source"
        return "source" if is_source else READING.read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def _effect_class(name: str, node: Node, site: Site) -> type[Effect]:
    classes = site.linker.effect_classes
    if name not in classes:
        cure = f"{site.linker.suggest(name, classes)} Your own are given with --classes FILE.py."
        raise site.fault(node.place, f"unknown class '{name}'", cure)
    needed = NEEDED_VARIABLES.get(classes[name])
    if needed is not None and needed not in (site.variables or ()):
        raise site.fault(
            node.place, f"{name} needs the variable '{needed}'", "Add it under 'variables'."
        )
    return classes[name]


def _variable_name(name: str, node: Node, site: Site) -> str:
    if name in DOSE_NUMBERS:
        raise site.fault(node.place, f"every effect has '{name}' already", "Choose another name.")
    return name


def _whole_from(least: int) -> Shape[Formula]:
    def check(formula: Formula, node: Node, site: Site) -> Formula:
        if isinstance(formula, Constant):
            if formula.value != whole(formula.value):
                raise site.fault(node.place, f"expected a whole number, but found {formula.value}")
            if formula.value < least:
                raise site.fault(node.place, f"this must be at least {least}")
        return formula

    return AMOUNT.then(check)


KEYS = {
    "turns": Key(_whole_from(1), "How many turns it lasts, or `forever`. By default 1."),
    "power": Key(
        _whole_from(-MAX_VALUE), "Its strength, which its formulas read as `power`. By default 1."
    ),
    "stacks": Key(_whole_from(1), "How many stacks one dose gives. By default 1."),
    "variables": Key(
        MapOf(ID.then(_variable_name), FORMULA), "Its own variables, with their starting values."
    ),
    "tags": Key(TAGS, "Words that say what kind of thing it is. Its id counts as a tag too."),
    "only_if": Key(FORMULA, "A condition on the bearer. If it is false, the dose is refused."),
    "stacking": Key(
        Choice("stacking rule", STACKING_RULES), "What happens when the bearer gets a second dose."
    ),
    "one_per": Key(
        _CopyKey(), "Keeps a separate copy for each source, or for each value of a formula."
    ),
    "max_stacks": Key(Whole(1), "The most stacks that it can have."),
    "max_turns": Key(Whole(1), "The most turns that it can have."),
    "max_copies": Key(Whole(1, MAX_COPIES), "The most copies on one creature."),
    "lose_stack_every": Key(
        Whole(1), "It loses one stack each time that this many turns have passed."
    ),
    "priority": Key(
        Whole(),
        "Effects with a higher priority tick first, and their triggers run first. By default 0.",
    ),
    "hold_timer": Key(
        FORMULA, "While this is true, the effect acts but its turns don't count down."
    ),
    "grades": Key(
        GRADES, "Named degrees of severity, such as light and deep, which its label shows."
    ),
    "label": Key(READING, "The number that its label shows in place of the turns."),
    "hidden": Key(
        Truth(), "If true, it has no label, and no message is shown when it starts or ends."
    ),
    "modifiers": Key(MODIFIERS, "How it changes each stat. A formula alone is added."),
    "flags": Key(FLAG_LIST, "What it forbids or grants: a list, or each with a condition."),
    "side": Key(ID, "The bearer's side while it lasts: `source`, `nobody`, or a side's name."),
    "immune": Key(TAG_FILTER, "Effects and damage with these tags can't touch the bearer."),
    "resist": Key(
        MapOf(Reference("tag"), READING.then(warn_of_fractions)),
        "For each tag, the percentage by which damage with that tag is reduced.",
    ),
    "cancels": Key(TAG_FILTER, "Effects that a dose of this one removes."),
    "converts": Key(
        MapOf(Reference("tag"), Reference("effect")),
        "An incoming dose with the tag becomes a dose of the effect that is given here.",
    ),
    "pauses": Key(
        TAG_FILTER, "The bearer's other effects that match this stop acting and counting down."
    ),
    "aura": Key(
        ListOf(AURA),
        "Gives an effect to the creatures near the bearer, for as long as they stay near.",
    ),
    "watch": Key(ListOf(WATCH), "Triggers for what happens to another creature."),
    "abilities": Key(ListOf(Reference("ability")), "Abilities that the bearer has while it lasts."),
    "upgrades": Key(
        READING.within(lambda site: site.having(extras=site.extras | {"each upgrade"})),
        "Added to the upgrade level of each of the bearer's items, which is `item` here.",
    ),
    "senses": Key(ListOf(SENSE), "Creatures that the hero knows of without seeing them."),
    "looks_like": Key(
        ID.then(_monster_or_item), "The monster or item that the bearer is shown as."
    ),
    "background": replace(
        COLOUR, doc="The colour of the bearer's cell on the map. Of several, the newest shows."
    ),
    "affix": Key(
        AFFIX,
        "Makes it an affix: a random, permanent property of gear or monsters that changes their "
        "name.",
    ),
    "class": Key(ID.then(_effect_class), "A Python subclass of Effect, whose methods run first."),
}
_FIELD_NAMES = {"aura": "auras", "watch": "watches", "class": "effect_class"}


def _enter(node: Node, site: Site) -> Site:
    variables = few_names(child(node, "variables"), site)
    return site.having(variables=variables, parties=site.with_parties("source"))


def _build(values: Values, node: Node, site: Site) -> EffectDefinition:
    if site.id in _RESERVED_IDS:
        raise site.fault(node.place, f"'{site.id}' can't be an effect's id", "Choose another.")
    if values.get("max_stacks", 1) > 1 and not {"stacking", "on_repeat", "stacks"} & {
        *keys_of(node)
    }:
        cure = "Add 'stacking: stack'; or 'stacking: refresh', if that is meant."
        site.linker.faults.warn(node.place, "it has max_stacks, but doses won't add stacks", cure)
    starts = {name: values.pop(name) for name in DOSE_NUMBERS if name in values}
    starts |= values.pop("variables", {})
    actions = {name: values.pop(name) for name in site.linker.rulebook.triggers if name in values}
    numbers = {name: one.value for name, one in starts.items() if isinstance(one, Constant)}
    for name in ("turns", "stacks"):
        most = values.get(f"max_{name}", MAX_VALUE)
        if numbers.get(name, 0) > most:
            problem = f"this is more than the effect's max_{name}, which is {most}"
            place = (child(node, name) or node).place
            site.linker.faults.warn(place, problem, f"Give {most} at most, or raise max_{name}.")
    return EffectDefinition(
        site.id,
        site.linker.rulebook,
        place=str(node.place),
        tags=values.pop("tags", frozenset()) | {site.id},
        numbers=numbers,
        rolled={name: formula for name, formula in starts.items() if name not in numbers},
        variables=site.variables or (),
        actions=actions,
        **{_FIELD_NAMES.get(key, key): value for key, value in values.items()},
    )


_MESSAGE_ARGUMENTS = ("name", "n", "effect")
EFFECTS = Section(
    "effects",
    "effect",
    "Status effects.",
    ExtensibleRecord(
        KEYS | _trigger_keys(TRIGGERS.values()),
        lambda extensions: _trigger_keys(extensions.triggers.values()),
    ),
    _build,
    enter=_enter,
    texts={
        "fx.{id}": (),
        "fxs.{id}": (),
        "fx.about.{id}": (),
        **{
            f"fx.{moment}.{{id}}": _MESSAGE_ARGUMENTS
            for moment in ("on", "more", "tick", "heal", "off")
        },
    },
    id_is_tag=True,
)
