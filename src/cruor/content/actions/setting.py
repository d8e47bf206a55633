"""The verb `set`. Its keys are the names that formulas read."""

from collections.abc import Callable
from typing import TypeAlias

from cruor.content.actions.verb import Deed, Verb, credited
from cruor.content.formulas import FORMULA
from cruor.content.nodes import Node
from cruor.content.shapes import MapOf, Schema, Shape
from cruor.content.site import Site
from cruor.content.vocabulary import event_terms
from cruor.rules.creature import Creature
from cruor.rules.effects.effect import DOSE_NUMBERS, Effect
from cruor.rules.effects.ending import end_if_spent
from cruor.rules.events import Dose
from cruor.rules.health import kill
from cruor.rules.limits import whole
from cruor.rules.scope import Formula, Scope

#: Stores a value, and answers the effect that it changed, if it changed one.
Setter: TypeAlias = Callable[[Scope, float], Effect | None]


def _of_effect(which: str, name: str) -> Setter:
    def store(scope: Scope, value: float) -> Effect | None:
        effect: Effect = getattr(scope, which)
        if name in effect.variables or name in DOSE_NUMBERS:
            effect.put(name, value)
        return effect

    return store


def _of_event(name: str) -> Setter:
    return lambda scope, value: setattr(scope.event, name, whole(value))


def _of_dose(name: str) -> Setter:
    def store(scope: Scope, value: float) -> None:
        if isinstance(scope.event, Dose):
            scope.event.effect.put(name, value)

    return store


def _of_creature(party: str, name: str) -> Setter:
    def store(scope: Scope, value: float) -> None:
        creature: Creature | None = getattr(scope, party)
        if creature is None or not creature.is_alive:
            return
        if name == "mana":
            creature.mana = whole(value)
        elif name != "hp":
            creature.base_stats[name.removeprefix("base(").removesuffix(")")] = whole(value)
            creature.keep_in_range()
        elif whole(value) > 0:
            creature.store_hp(whole(value))
        else:
            origin, source = scope.origin, credited(None, scope)
            kill(creature, scope.ctx, source=source, tags=origin.tags, cause=origin.name)

    return store


def _setters(site: Site) -> dict[str, Setter]:
    bodily = ["hp", "mana", *(f"base({stat})" for stat in site.linker.stat_defaults)]
    setters = {name: _of_creature("bearer", name) for name in bodily}
    for party, attribute in site.parties.items():
        setters |= {f"{party}.{name}": _of_creature(attribute, name) for name in bodily}
    if site.variables is not None:
        setters |= {name: _of_effect("effect", name) for name in (*DOSE_NUMBERS, *site.variables)}
    if "that" in site.extras:
        names = (*DOSE_NUMBERS, *site.linker.names["variable"])
        setters |= {f"that.{name}": _of_effect("that", name) for name in names}
    if site.trigger is not None:
        changeable = event_terms(site.trigger, changeable=True)
        setters |= {f"event.{name}": _of_event(name) for name in changeable}
        if site.trigger.name == "before_repeat":
            setters |= {f"event.{name}": _of_dose(name) for name in site.variables or ()}
    return setters


class _Settable(Shape[Setter]):
    title = "a name"

    def read(self, node: Node, site: Site) -> Setter:
        name, setters = self.scalar(node, site).text, _setters(site)
        if name in setters:
            return setters[name]
        if name.startswith("event.") and not (site.trigger and site.trigger.is_before):
            cure = "An event can be changed only before it happens, in a before_ trigger."
        elif name.rpartition(".")[2] in site.linker.stat_defaults:
            cure = f"Use 'modifiers'; or, to change it for good, base({name.rpartition('.')[2]})."
        else:
            plain = [known for known in setters if "base(" not in known or "base" in name]
            cure = f"{site.linker.suggest(name, plain)} A variable is declared under 'variables'."
        raise site.fault(node.place, f"'{name}' can't be set here", cure)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def _set(assignments: dict[Setter, Formula], node: Node, site: Site) -> Deed:
    def assign(scope: Scope) -> None:
        changed: list[Effect | None] = []
        try:
            changed.extend(store(scope, value(scope)) for store, value in assignments.items())
        finally:
            # Only now, so that one `set` can take stacks to 0 and put them back.
            for effect in dict.fromkeys(filter(None, changed)):
                end_if_spent(effect, scope.ctx)

    return assign


VERBS = [
    Verb(
        "set",
        "Give names new values, in order: a variable, `turns`, `power` or `stacks`; `hp`, `mana` "
        "or `base(stat)` of a creature; a number of `that` effect; or, before it happens, of the "
        "`event`. At 0 turns an effect expires, and at 0 stacks it is removed.",
        MapOf(_Settable(), FORMULA),
        _set,
    )
]
