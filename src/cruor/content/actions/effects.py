"""Verbs that apply and remove effects."""

from cruor.content.actions.items import THE_ITEM, on_item_or_target
from cruor.content.actions.verb import FROM, BoundVerb, Verb, credited, on_the_living
from cruor.content.formula_names import ELSEWHERE
from cruor.content.formulas import AMOUNT, FORMULA
from cruor.content.shapes import Key, MapOf, Record, Reference, Schema, Shape, Truth, Values
from cruor.content.shapes.common import ID, TAG_FILTER
from cruor.content.site import Site
from cruor.content.yaml.nodes import MapNode, Node, Scalar, child
from cruor.rules.creature import Creature, Environment
from cruor.rules.effect import DOSE_NUMBERS
from cruor.rules.items import change_item
from cruor.rules.lifecycle import apply_effect, apply_to_item, end_effect
from cruor.rules.limits import FOREVER, whole
from cruor.rules.scope import Scope
from cruor.rules.tags import TagFilter

THIS, THAT = "this", "that"


class _OrThisOrThat(Shape[object]):
    """Extends a shape to accept `this` (the current effect) and `that` (from `each_effect`)."""

    def __init__(self, other: Shape[str] | Shape[TagFilter]) -> None:
        self._other = other
        self.title = f"{other.title}; or this, or that"

    def read(self, node: Node, site: Site) -> object:
        word = node.text if isinstance(node, Scalar) else ""
        if word in (THIS, "self") and word not in site.linker.names["tag"]:
            if word != THIS or site.variables is None:
                cure = "In an effect, 'this' is the effect itself."
                raise site.fault(node.place, f"there is no '{word}' here", cure)
            return THIS
        if word == THAT:
            if THAT not in site.extras:
                raise site.fault(node.place, "there is no 'that' here", ELSEWHERE[THAT])
            return THAT
        return self._other.read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return self._other.schema(definitions)


def check_variables(effect: str, given: Node | None, site: Site) -> None:
    """Reports each variable in `given` that the effect doesn't declare."""
    known = site.linker.variables.get(effect, ())
    for key in given.keys.values() if isinstance(given, MapNode) else ():
        if key.text not in known and not site.is_lenient:
            problem = f"'{effect}' has no variable '{key.text}'"
            site.fault(key.place, problem, site.linker.suggest(key.text, known))


def _copied(value: object) -> object:
    """Copies nested lists, dicts and sets, so that two doses of a Python effect don't share one."""
    if type(value) is list:
        return [_copied(part) for part in value]
    if type(value) is dict:
        return {key: _copied(part) for key, part in value.items()}
    return set(value) if type(value) is set else value


def _apply(values: Values, node: Node, site: Site) -> BoundVerb:
    rulebook, id, party = site.linker.rulebook, values["effect"], values.get("from")
    check_variables(site.id if id == THIS else id, child(node, "variables"), site)
    numbers = {name: values[name] for name in DOSE_NUMBERS if name in values}
    numbers |= values.get("variables", {})
    skip_immunity, is_for_item = values.get("skip_immunity", False), "bearer" in values

    def apply(scope: Scope, target: Creature) -> int:
        original = scope.effect if id == THIS else scope.that if id == THAT else None
        dose = rulebook.make_effect(original.id if original else id, source=credited(party, scope))
        if original is not None:
            for name in DOSE_NUMBERS:
                dose.put(name, original.get(name))
            dose.variables |= {name: _copied(value) for name, value in original.variables.items()}
            dose.unrolled = ()
        elif isinstance(target, Environment) and not (is_for_item or dose.definition.has_turns):
            dose.put("turns", FOREVER)
        for name, formula in numbers.items():
            if name in DOSE_NUMBERS or name in dose.variables:
                dose.put(name, formula(scope))
        if not is_for_item:
            return apply_effect(target, dose, scope.ctx, skip_immunity=skip_immunity)
        return change_item(
            scope, lambda item: apply_to_item(item, dose, item.owner or target, scope.ctx)
        )

    return on_item_or_target(apply) if is_for_item else on_the_living(apply)


def _remove(values: Values, node: Node, site: Site) -> BoundVerb:
    which, at_most = values["effects"], values.get("at_most")
    say = not values.get("quietly", False)

    def remove_this_or_that(scope: Scope) -> int:
        effect = scope.effect if which == THIS else scope.that
        if effect.has_ended:
            return 0
        end_effect(effect, scope.ctx, say=say)
        return 1

    def remove(scope: Scope, target: Creature) -> int:
        held = [effect for effect in target.effects if effect.item is None]
        if "bearer" in values:
            held = scope.current_item.effects if scope.current_item else []
        matching = [effect for effect in held if which.matches(effect.tags)]
        if at_most is not None:
            del matching[max(0, whole(at_most(scope))) :]
        for effect in matching:
            end_effect(effect, scope.ctx, say=say)
        return len(matching)

    if which in (THIS, THAT):
        return remove_this_or_that
    return on_item_or_target(remove) if "bearer" in values else on_the_living(remove)


VERBS = [
    Verb(
        "apply",
        "Give the target a dose of an effect. Numbers that you leave out come from its definition.",
        Record(
            {
                "effect": Key(
                    _OrThisOrThat(Reference("effect")),
                    "Which effect. `this` and `that` give a copy, with its present numbers.",
                    required=True,
                ),
                "turns": Key(AMOUNT, "The dose's turns. With 0 it doesn't take hold."),
                "power": Key(AMOUNT, "The dose's power."),
                "stacks": Key(AMOUNT, "The dose's stacks. With 0 it doesn't take hold."),
                "variables": Key(MapOf(ID, FORMULA), "The dose's own variables."),
                "skip_immunity": Key(
                    Truth(), "Whether it is applied even to a creature that is immune."
                ),
                "bearer": Key(
                    THE_ITEM,
                    "With `bearer: item`, the effect goes on the current `item` and not on the "
                    "target.",
                ),
                "from": FROM,
            },
            main="effect",
        ),
        _apply,
        result="1 if it took hold",
    ),
    Verb(
        "remove",
        "End effects early. `on_end` runs, and `on_expire` doesn't.",
        Record(
            {
                "effects": Key(
                    _OrThisOrThat(TAG_FILTER),
                    "The target's effects with these ids or tags; or `this`, or `that`.",
                    required=True,
                ),
                "at_most": Key(AMOUNT, "How many to remove, oldest first."),
                "bearer": Key(
                    THE_ITEM,
                    "With `bearer: item`, it removes effects from the current `item`. Nothing"
                    " else can remove those.",
                ),
                "quietly": Key(Truth(), "Whether to omit the message `fx.off.<id>`."),
            },
            main="effects",
        ),
        _remove,
        result="how many ended",
    ),
]
