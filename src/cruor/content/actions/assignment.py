"""The verb `set`, which assigns to the same names that formulas read."""

import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

from cruor.content.actions.verb import BoundVerb, Verb, credited
from cruor.content.formula_names import ELSEWHERE
from cruor.content.formulas import FORMULA
from cruor.content.provenance import made_from
from cruor.content.shapes import MapOf, Schema, Shape
from cruor.content.site import GLOBAL_PARTIES, Site
from cruor.content.vocabulary import event_terms
from cruor.content.yaml.nodes import Node
from cruor.rules.creature import Creature
from cruor.rules.effect import DOSE_NUMBERS, Effect
from cruor.rules.events import Damage, Dose, HpSet
from cruor.rules.health import kill
from cruor.rules.items import change_item
from cruor.rules.lifecycle import end_if_spent
from cruor.rules.limits import bounded, whole
from cruor.rules.scope import Formula, Scope
from cruor.rules.tags import ANY

#: Stores a value. Returns the effect that it changed, if any.
Setter: TypeAlias = Callable[[Scope, float], Effect | None]

_OF_CREATURE = ("hp", "mana", "gold", "experience")
#: The kind of id that `base(...)` and `cooldown(...)` take.
_ARGUMENTS = {"base": "stat", "cooldown": "ability"}


def _of_effect(which: str, name: str) -> Setter:
    def store(scope: Scope, value: float) -> Effect | None:
        effect: Effect = getattr(scope, which)
        if name in effect.variables or name in DOSE_NUMBERS:
            effect.put(name, value)
        return effect

    return store


def _of_event(name: str) -> Setter:
    def store(scope: Scope, value: float) -> None:
        # Damage keeps its fraction until it is dealt.
        keeps_fraction = isinstance(scope.event, Damage)
        setattr(scope.event, name, bounded(value) if keeps_fraction else whole(value))

    return store


def _of_item(name: str) -> Setter:
    def store(scope: Scope, value: float) -> None:
        change_item(scope, lambda item: item.put(name, value))
        if (item := scope.current_item) is not None and item.owner is not None:
            item.owner.keep_in_range()

    return store


def _of_held_effect(party: str, id: str, name: str) -> Setter:
    def store(scope: Scope, value: float) -> Effect | None:
        creature: Creature | None = getattr(scope, party)
        effect = None if creature is None else creature.find_effect(id)
        if effect is not None:
            effect.put(name, value)
        return effect

    return store


def _of_dose(name: str) -> Setter:
    def store(scope: Scope, value: float) -> None:
        if isinstance(scope.event, Dose):
            scope.event.effect.put(name, value)

    return store


def _of_creature(party: str, name: str, argument: str) -> Setter:
    def store(scope: Scope, value: float) -> None:
        creature: Creature | None = getattr(scope, party)
        number = whole(value)
        if creature is None or not creature.is_alive:
            return
        if name == "mana":
            creature.mana = number
        elif name == "gold":
            creature.inventory.gold = max(number, 0)
        elif name == "experience":
            scope.ctx.game.set_experience(creature, max(number, 0))
        elif name == "base":
            creature.base_stats[argument] = number
            creature.keep_in_range()
            scope.ctx.emit(HpSet(creature, scope.origin.name))
        elif name == "cooldown":
            _set_cooldown(creature, argument, number)
        elif number > 0:
            creature.store_hp(number)
            scope.ctx.emit(HpSet(creature, scope.origin.name))
        else:
            origin, source = scope.origin, credited(None, scope)
            kill(creature, scope.ctx, source=source, tags=origin.tags, cause=origin.name)

    return store


def _set_cooldown(creature: Creature, ability: str, turns: int) -> None:
    """Sets an ability's cooldown. `any` means every ability that is cooling down."""
    changed = dict.fromkeys(creature.cooldowns if ability == ANY else [ability], turns)
    creature.cooldowns = {
        id: left for id, left in (creature.cooldowns | changed).items() if left > 0
    }


def _own_setters(site: Site) -> dict[str, Setter]:
    """Returns the setters for the numbers of the current effect and the current event."""
    setters: dict[str, Setter] = {}
    if site.variables is not None:
        setters |= {name: _of_effect("effect", name) for name in (*DOSE_NUMBERS, *site.variables)}
    if site.trigger is not None:
        changeable = event_terms(site.trigger, changeable=True)
        setters |= {f"event.{name}": _of_event(name) for name in changeable}
        if site.trigger.name == "before_repeat":
            setters |= {f"event.{name}": _of_dose(name) for name in site.variables or ()}
    return setters


def _has_item(site: Site) -> bool:
    return "item" in site.extras or site.variables is not None


def _item_numbers(site: Site) -> tuple[str, ...]:
    return "upgrade", "charges", *site.linker.names["item variable"]


def _cure(written: str, own: Iterable[str], site: Site) -> str:
    """Returns the hint for a name that can't be set here."""
    head, _, member = written.rpartition(".")
    if head == "event" and not (site.trigger and site.trigger.is_before):
        return "An event can be changed only before it happens, in a before_ trigger."
    if member in site.linker.stat_defaults:
        return f"Use 'modifiers'; or, to change it for good, base({member})."
    if head == "item" and _has_item(site):
        return site.linker.suggest(member, _item_numbers(site))
    if "value_of(" in written:
        return "Write value_of(EFFECT.VARIABLE), with a variable that the effect declares."
    if head in ELSEWHERE and head not in (*site.parties, *site.extras, "event"):
        return ELSEWHERE[head]
    of_creature = [f"{party}{name}" for party in ("", f"{head}.") for name in _OF_CREATURE]
    known = [
        *own,
        *(of_creature if head in (*site.parties, *GLOBAL_PARTIES) else _OF_CREATURE),
        "base(STAT)",
        "cooldown(ABILITY)",
    ]
    return f"{site.linker.suggest(written, known)} A variable is declared under 'variables'."


class _Settable(Shape[Setter]):
    """A key of `set`, read as the function that stores its value."""

    title = "a name"

    def read(self, node: Node, site: Site) -> Setter:
        written = self.scalar(node, site).text
        return made_from(written, self._setter(written, node, site))

    def _setter(self, written: str, node: Node, site: Site) -> Setter:
        own, names = _own_setters(site), site.linker.names
        if written in own:
            return own[written]
        parties = {**{name: name for name in GLOBAL_PARTIES}, **site.parties}
        if held := re.fullmatch(r"(?:(\w+)\.)?value_of\((\w+)\.(\w+)\)", written):
            party, id, name = parties.get(held[1] or "bearer"), held[2], held[3]
            variables = site.linker.variables.get(id)
            if party and variables is not None and name in (*variables, *DOSE_NUMBERS):
                return _of_held_effect(party, id, name)
        head, _, member = written.rpartition(".")
        if head == "item" and _has_item(site) and member in _item_numbers(site):
            return _of_item(member)
        is_number = member in DOSE_NUMBERS or member in names["variable"]
        if head == "that" and head in site.extras and is_number:
            return _of_effect("that", member)
        name, _, argument = member.removesuffix(")").partition("(")
        is_of_creature = member in _OF_CREATURE or argument in names[_ARGUMENTS.get(name, "")]
        is_of_creature |= (name, argument) == ("cooldown", ANY)
        if is_of_creature and (party := parties.get(head or "bearer")):
            return _of_creature(party, name, argument)
        raise site.fault(node.place, f"'{written}' can't be set here", _cure(written, own, site))

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def _set(assignments: dict[Setter, Formula], node: Node, site: Site) -> BoundVerb:
    def assign(scope: Scope) -> None:
        changed: list[Effect | None] = []
        try:
            changed.extend(store(scope, value(scope)) for store, value in assignments.items())
        finally:
            # Effects end only after all assignments, so one `set` can take stacks to 0 and back.
            for effect in dict.fromkeys(filter(None, changed)):
                end_if_spent(effect, scope.ctx)

    return assign


VERBS = [
    Verb(
        "set",
        "Give names new values, in order: a variable, `turns`, `power` or `stacks`; a creature's "
        "`hp`, `mana`, `gold`, `experience`, `base(stat)`, `cooldown(ability)`, `cooldown(any)` or "
        "`value_of(effect.variable)`; `item.upgrade`, `item.charges` or an item's variable; "
        "a number of `that` effect; or, before "
        "it happens, of the `event`. At 0 turns an effect expires, and at 0 stacks it is removed.",
        MapOf(_Settable(), FORMULA),
        _set,
    )
]
