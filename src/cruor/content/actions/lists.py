"""Compiles a list of actions. Each has one verb, and may have a target, condition or chance."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from cruor.content.actions import (
    assignment,
    effects,
    game,
    health,
    items,
    messages,
    projectiles,
    world,
)
from cruor.content.actions.targeting import AIMS, Aims
from cruor.content.actions.verb import BoundVerb, Verb
from cruor.content.extensions import Extensions
from cruor.content.formulas import AMOUNT, FORMULA, limited, warn_of_fractions
from cruor.content.provenance import ParsedAction, made_from
from cruor.content.shapes import Key, ListOf, Record, Recursive, Schema, Shape, Values
from cruor.content.shapes.common import TAG_FILTER
from cruor.content.shapes.shape import extensions_in
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import MapNode, Node
from cruor.rules.chain import Chain
from cruor.rules.effect_index import EFFECTS_A_STEP
from cruor.rules.errors import FormulaError
from cruor.rules.events import ConditionTested, Trace
from cruor.rules.limits import MAX_CHAIN_WORK, whole
from cruor.rules.scope import Actions, Formula, Scope
from cruor.rules.tags import TagFilter


@dataclass(frozen=True, slots=True)
class _CompiledAction:
    """One action, compiled."""

    source: ParsedAction
    run: BoundVerb
    has_result: bool


#: The steps of work that one use of a verb adds to the one step of any action.
_WORK = {
    "attack": 12, "apply": 10, "ground": 2, "push": 30, "teleport": 30, "move": 30, "shoot": 15,
    "spawn": 50, "remove": 10, "give": 30, "take": 30, "affix": 30, "become": 50, "tile": 5,
    "reforge": 30,
}  # fmt: skip
#: These verbs rebuild the target's effect index, at a step an effect. Others only scan effects.
_REBUILDS_INDEX = frozenset({"apply", "remove"})


def _in_order(steps: tuple[_CompiledAction, ...], node: Node, site: Site) -> Actions:
    verbs = tuple((step.run, step.has_result) for step in steps)

    def run(scope: Scope) -> None:
        for verb, has_result in verbs:
            work = scope.bearer.index.action_work
            if scope.target is not None:
                work += scope.target.index.read_work
            if not scope.ctx.chain.charge(work):
                return
            try:
                result = verb(scope)
                if has_result:
                    scope.result = result or 0
            except FormulaError as error:
                scope.ctx.report(error.place, error.problem)

    def run_inside(scope: Scope) -> None:
        if scope.ctx.chain.open_list():
            try:
                run(scope)
            finally:
                scope.ctx.chain.open_lists -= 1

    actions = run_inside if "target" in site.parties else run
    vars(actions)["only_heals"] = all(_only_heals(step.source) for step in steps)
    return made_from(steps, actions)


def _only_heals(step: ParsedAction) -> bool:
    if step.options.keys() & {"to", "else"}:
        return False
    return step.value.only_heals if step.verb == "do" else step.verb in ("heal", "say")


ACTIONS: Shape[Actions] = Recursive("actions", "a list of actions", lambda: _LIST)

VERBS = {
    verb.name: verb
    for verb in [
        *health.VERBS,
        *effects.VERBS,
        *assignment.VERBS,
        *items.VERBS,
        *game.VERBS,
        *world.verbs(ACTIONS),
        *projectiles.verbs(ACTIONS),
        *messages.VERBS,
        Verb(
            "do",
            "Run several actions under one target, condition or chance.",
            ACTIONS,
            lambda actions, node, site: actions,
        ),
    ]
}


def _verbs(extensions: Extensions) -> Mapping[str, Verb]:
    return {**VERBS, **extensions.actions} if extensions.actions else VERBS


#: The keys that any action can have beside its verb, from the outermost in.
OPTIONS = {
    "times": Key(AMOUNT.then(limited(0, MAX_CHAIN_WORK, "'times'")), "How many times to run it."),
    "to": Key(AIMS, "Its target: a creature, or those in an area. By default the bearer."),
    "each_item": Key(items.SELECTION, "Run it for each such item of the target's, as `item`."),
    "each_effect": Key(TAG_FILTER, "Run it for each such effect on the target, as `that`."),
    "if": Key(FORMULA, "The action runs only if this is true. It is checked for each target."),
    "chance": Key(
        AMOUNT.then(warn_of_fractions).then(limited(0, 100, "a chance")),
        "Its chance in percent, rolled for each target.",
    ),
    "else": Key(ACTIONS, "Actions to run instead, when `if` or `chance` fails."),
}


#: The options that choose something for the rest of their action, and what it is then called.
_CHOOSERS = {"each_effect": "that", "each_item": "item"}


class _Action(Shape[_CompiledAction]):
    title = "an action, such as 'damage: 2'"

    def read(self, node: Node, site: Site) -> _CompiledAction:
        extensions = site.linker.extensions_at(node.place)
        known = _verbs(extensions)
        if not isinstance(node, MapNode):
            raise self.mismatch(node, site, f"The actions: {', '.join(known)}.")
        site = site.having(parties=site.with_parties("target"), extras=site.extras | {"result"})
        chosen = {name for option, name in _CHOOSERS.items() if option in node.keys}
        inner = site.having(extras=site.extras | chosen)
        verbs = [known[name] for name in node.keys if name in known]
        options: Values = {}
        for key, value in node.pairs():
            with suppress(RejectedError):
                if key.text in OPTIONS and key.text not in extensions.actions:
                    reach = site if key.text in ("times", "to", "each_item") else inner
                    options[key.text] = OPTIONS[key.text].shape.read(value, reach)
                elif key.text not in known:
                    raise site.fault(key.place, *_unknown_key_fault(key.text, verbs, site))
        _check_keys(node, verbs, site)
        verb, value = verbs[0], node.values[verbs[0].name]
        step = ParsedAction(verb.id, verb.shape.read(value, inner), options, inner)
        run = verb.build(step.value, value, inner)
        label = f"{verb.name} (line {node.place.line})"
        return _CompiledAction(step, _assemble(step, run, label), has_result=bool(verb.result))

    def schema(self, definitions: Schema) -> Schema:
        known = _verbs(extensions_in(definitions))
        verbs = {name: Key(verb.shape, verb.doc) for name, verb in known.items()}
        return Record(
            verbs | {name: key for name, key in OPTIONS.items() if name not in verbs}
        ).schema(definitions)


_LIST: Shape[Actions] = ListOf(_Action()).then(_in_order)


def _unknown_key_fault(name: str, verbs: list[Verb], site: Site) -> tuple[str, str]:
    if not verbs:
        known = [*_verbs(site.linker.extensions), *OPTIONS]
        return f"unknown action '{name}'", site.linker.suggest(name, known)
    verb = verbs[0]
    if isinstance(verb.shape, Record) and name in verb.shape.keys:
        cure = f"Write {verb.name}: {{{verb.shape.main}: ..., {name}: ...}}."
        return f"'{name}' belongs inside '{verb.name}'", cure
    return f"unknown key '{name}'", site.linker.suggest(name, OPTIONS)


def _check_keys(node: MapNode, verbs: list[Verb], site: Site) -> None:
    if "else" in node.keys and not {"if", "chance"} & node.keys.keys():
        site.fault(node.keys["else"].place, "'else' needs an 'if' or a 'chance' beside it")
    for extra in verbs[1:]:
        problem = f"one action can't be both '{verbs[0].name}' and '{extra.name}'"
        site.fault(node.keys[extra.name].place, problem, "Start each action with its own '- '.")
    if not verbs:
        if node.keys.keys() <= OPTIONS.keys():
            known = ", ".join(_verbs(site.linker.extensions))
            site.fault(node.place, "this action does nothing", f"Add one of: {known}.")
        raise RejectedError


def _assemble(step: ParsedAction, run: BoundVerb, label: str) -> BoundVerb:
    options = step.options
    if step.verb in _WORK or step.verb in _REBUILDS_INDEX or options:
        run = _charged(run, step.verb)
    if "if" in options or "chance" in options:
        run = _only_if(run, step, label)
    if "each_effect" in options:
        run = _for_each_effect(run, options["each_effect"])
    if "each_item" in options:
        run = items.for_each_item(run, options["each_item"])
    if "to" in options:
        run = _aimed(run, options["to"])
    if "times" in options:
        run = _repeated(run, options["times"])
    return run


def _charged(run: BoundVerb, verb: str) -> BoundVerb:
    work, effects_a_step = _WORK.get(verb, 1), 1 if verb in _REBUILDS_INDEX else EFFECTS_A_STEP

    def charged(scope: Scope) -> int | None:
        steps = work
        if scope.target is not None:
            index = scope.target.index
            steps += len(index.tick_order) // effects_a_step + index.read_work
        return run(scope) if scope.ctx.chain.charge(steps) else 0

    return charged


def _only_if(run: BoundVerb, step: ParsedAction, label: str) -> BoundVerb:
    condition, chance, otherwise = map(step.options.get, ("if", "chance", "else"))

    def guarded(scope: Scope) -> int | None:
        holds = condition is None or condition(scope) != 0
        if ConditionTested in scope.ctx.listeners:
            # A listener may run formulas, and a run must be charged the same with it or without.
            chain, scope.ctx.chain = scope.ctx.chain, Chain(lambda place, problem: None)
            try:
                scope.ctx.emit(ConditionTested(step, scope, holds))
            finally:
                scope.ctx.chain = chain
        if not holds:
            reason = "its condition is false"
        elif chance is not None and not scope.ctx.rng.chance(chance(scope)):
            reason = "its chance failed"
        else:
            return run(scope)
        scope.ctx.emit(Trace(scope.origin.id, label, reason))
        if otherwise is not None:
            otherwise(scope)
        return 0

    return guarded


def _for_each_effect(run: BoundVerb, wanted: TagFilter) -> BoundVerb:
    def each(scope: Scope) -> int:
        total, outer = 0, getattr(scope, "that", None)
        try:
            for effect in scope.target.effects if scope.target else ():
                if not scope.ctx.chain.charge(1):
                    break
                if (
                    wanted.matches(effect.tags)
                    and effect.item is None
                    and not effect.has_ended
                    and scope.ctx.chain.spend(1)
                ):
                    scope.that = effect
                    total += run(scope) or 0
        finally:
            if outer is not None:
                scope.that = outer
        return total

    return each


def _aimed(run: BoundVerb, aims: Aims) -> BoundVerb:
    def aimed(scope: Scope) -> int:
        total, outer = 0, (scope.target, scope.cell)
        try:
            for aim in aims(scope):
                scope.target, scope.cell = aim
                if not scope.ctx.chain.spend(1):
                    break
                total += run(scope) or 0
        finally:
            scope.target, scope.cell = outer
        return total

    return aimed


def _repeated(run: BoundVerb, times: Formula) -> BoundVerb:
    def repeated(scope: Scope) -> int:
        total = 0
        for _ in range(whole(times(scope))):
            if not scope.ctx.chain.spend(1):
                break
            total += run(scope) or 0
        return total

    return repeated
