"""Translates the names in a formula into Python. Which names exist depends on where it stands."""

import math
import operator
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import Any

from cruor.content import vocabulary
from cruor.content.signatures import OwnFunction
from cruor.content.site import GLOBAL_PARTIES, Site
from cruor.content.vocabulary import Term
from cruor.content.yaml.nodes import child
from cruor.rules.areas import SIDES
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import DOSE_NUMBERS
from cruor.rules.limits import MAX_RADIUS, bounded
from cruor.rules.read_costs import Read
from cruor.rules.tags import FLAGS
from cruor.script.compiler import TRUTHS, Code, Compiler, check_count
from cruor.script.functions import FUNCTIONS, NoResultError
from cruor.script.syntax import Binary, Expression, Name, Number, ScriptError, Unary, UndefinedError

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_KEEP_IT = "Work it out in a trigger, such as on_apply or on_turn, and keep it in a variable."
#: Why a name that exists elsewhere doesn't here.
ELSEWHERE = {
    "source": "Only effects, items and abilities have a source.",
    "other": "There is an 'other' only in a trigger with two parties, or in a flag's condition.",
    "subject": "There is a 'subject' only under 'watch'.",
    "target": "There is a 'target' only in an action.",
    "event": "This place has no event; on_apply, on_turn and on_expire have none.",
    "that": "There is a 'that' only with 'each_effect', or after another effect comes or goes.",
    "result": "There is a 'result' only in an action.",
    "flight": "There is a 'flight' only in a projectile's triggers, on_arrival and on_throw.",
    "item": "There is an 'item' in an item, in an effect, and with 'each_item'.",
    "copies": "Only an effect has copies.",
    **dict.fromkeys(vocabulary.OF_EFFECT, "Only an effect has it."),
}


_OF_CREATURE = {
    **vocabulary.OF_CREATURE,
    **{flag: Term(f"{{it}}.has_flag({flag!r})", "", is_derived=True) for flag in FLAGS},
}
BUILT_IN_NAMES = frozenset((*FUNCTIONS, *TRUTHS, "if", *ELSEWHERE, "bearer", "ground")).union(
    vocabulary.ALONE, vocabulary.EXTRAS, _OF_CREATURE
)


def is_call(name: Name) -> bool:
    """Whether it calls a built-in function. A mod's number of that name takes no arguments."""
    return bool(name.arguments) and name.parts[-1] in BUILT_IN_NAMES


def is_stat(name: Name, site: Site) -> bool:
    """A mod's stat shadows a built-in name, but not in a call, nor in the bundled content."""
    word = name.parts[-1]
    is_built_in = is_call(name) or (site.is_lenient and word in BUILT_IN_NAMES)
    return word in site.linker.stat_defaults and not is_built_in


def own_function(name: Name, site: Site) -> OwnFunction | None:
    """The game's function that a name calls. With no arguments, a mod's own name shadows it."""
    word = name.dotted
    function = None if site.is_built_in else site.linker.extensions.functions.get(word)
    if function is None or name.arguments:
        return function
    is_mods_stat = is_stat(name, site) and word not in STAT_DEFAULTS
    return None if is_mods_stat or word in (*(site.variables or ()), *site.numbers) else function


def helpers_at(site: Site) -> dict[str, Any]:
    """The globals that a compiled formula uses."""
    functions = site.linker.extensions.functions
    own = {f"own_{name}": partial(_call_own, function) for name, function in functions.items()}
    return vocabulary.HELPERS | own if own else vocabulary.HELPERS


def _call_own(function: OwnFunction, /, **arguments: object) -> float:
    if None in arguments.values():
        return 0
    try:
        result = function.call(**arguments)
    except ZeroDivisionError:
        raise NoResultError(f"{function.name} divided by zero") from None
    if not isinstance(result, Real):
        raise function.error(f"must return a number, not {result!r}")
    if not math.isfinite(result):
        raise NoResultError(f"{function.name} has no result")
    return bounded(float(result))


def fixed_value(tree: Expression) -> float | None:
    """The value of plain arithmetic on numbers. Returns None for anything else."""
    match tree:
        case Number(value=value):
            return value
        case Unary(operator="-" | "+" as sign, operand=operand):
            return fixed_value(Binary(tree.offset, sign, Number(tree.offset, 0), operand))
        case Binary(operator=sign, left=left, right=right) if sign in _ARITHMETIC:
            a, b = fixed_value(left), fixed_value(right)
            if a is not None and b is not None and (b or sign != "/"):
                return bounded(_ARITHMETIC[sign](a, b))
    return None


class RuleNames:
    """In an action the formula gets the scope, `s`. A reading gets the effect `e`, and `other`."""

    def __init__(self, site: Site, *, is_reading: bool) -> None:
        self._site = site
        self._is_reading = is_reading
        self._effect = "e" if is_reading else "s.effect"
        #: The terms that run other formulas, and how many look through a creature's effects.
        self.reads: list[Read] = []
        self.scans = 0
        self.warnings: list[ScriptError] = []
        self._aliases = 0

    def resolve(self, name: Name, compiler: Compiler) -> Code | None:
        head, rest = name.parts[0], name.parts[1:]
        if len(rest) > 1:
            raise ScriptError(name.offset, f"'{name.dotted}' has too many dots")
        if function := own_function(name, self._site):
            return self._own_call(function, name, compiler)
        if not rest and not is_call(name) and (term := self._own_terms().get(head)):
            return self._code(term, self._effect, name, compiler)
        if not rest and is_stat(name, self._site):
            return self._of_party("bearer", name, compiler)
        if not rest and (term := self._plain_terms().get(head)):
            return self._code(term, self._effect, name, compiler)
        if not rest and head in _OF_CREATURE:
            return self._of_party("bearer", name, compiler)
        if head == "item" and rest and self._has_item:
            return self._of_item(name, compiler)
        if head in self._site.parties or (head in GLOBAL_PARTIES and rest):
            if head not in self._site.parties:
                self._need_map(name)
            if not rest:
                cure = f"Write {head}.hp or {head}.exists; to compare, {head}.is(bearer)."
                raise ScriptError(name.offset, f"'{head}' is a creature, not a number", cure)
            return self._of_party(head, name, compiler)
        if thing := self._thing(head, name.parts[-1]):
            python, terms = thing
            if head == "ground":
                self._need_map(name)
            return self._code(self._member(name, terms), python, name, compiler)
        if head == "level":
            raise ScriptError(name.offset, "'level' is the map", "Write depth, or hero.xp_level.")
        if head in GLOBAL_PARTIES:
            cure = f"Write {head}.has(TAG) or {head}.value_of(EFFECT.VARIABLE), for example."
            raise ScriptError(name.offset, f"'{head}' is not a number", cure)
        if head == "item" and self._has_item:
            raise self._no_member(name, vocabulary.OF_ITEM)
        if head in ELSEWHERE:
            raise ScriptError(name.offset, f"there is no '{head}' here", ELSEWHERE[head])
        return None

    def dice(self, offset: int) -> str:
        if self._is_reading:
            raise ScriptError(
                offset, "this formula is read at any time, so it can't roll", _KEEP_IT
            )
        return "s.ctx.rng"

    def known(self) -> Iterable[str]:
        members = (*_OF_CREATURE, *self._site.linker.stat_defaults)
        dotted = [f"{party}.{member}" for party in self._site.parties for member in members]
        for head in ("event", "ground", "copies", "that", "flight"):
            thing = self._thing(head)
            dotted += [f"{head}.{member}" for member in (thing[1] if thing else ())]
        functions = self._site.linker.extensions.functions
        return [*self._plain_terms(), *self._own_terms(), *members, *dotted, *functions]

    def _own_call(self, function: OwnFunction, name: Name, compiler: Compiler) -> Code:
        written = function.written
        check_count(name, len(written), function.usage, sum(not one.is_required for one in written))
        arguments = {one.name: "s.ctx" for one in function.parameters if one.type is Context}
        if arguments:
            self._need_map(name)
        for parameter, tree in zip(written, name.arguments, strict=False):
            if parameter.type is Creature:
                python = self._argument("creature", replace(name, arguments=(tree,)), compiler)
                # It may read any stat, whose modifiers may lead back to this formula.
                self.reads.append(Read(name.dotted, is_of_bearer=False))
            else:
                python = compiler.code(tree).python
                python = f"whole({python})" if parameter.type is int else python
            arguments[parameter.name] = python
        listed = ", ".join(f"{key}={python}" for key, python in arguments.items())
        return Code(f"own_{function.name}({listed})", is_whole=False)

    def _plain_terms(self) -> dict[str, Term]:
        site = self._site
        terms = dict(vocabulary.ALONE)
        terms |= {name: term for name, term in vocabulary.EXTRAS.items() if name in site.extras}
        if site.variables is not None:
            terms |= vocabulary.OF_EFFECT
        return terms

    def _own_terms(self) -> dict[str, Term]:
        """The mod's variables and numbers. They shadow other names, so new names break no mod."""
        site = self._site
        terms = _variable_terms(site.variables or ())
        for name, number in site.numbers.items():
            terms[name] = Term(f"({number!r})", "", is_whole=isinstance(number, int))
        return terms

    def _creature_term(self, name: Name) -> Term:
        word, defaults = name.parts[-1], self._site.linker.stat_defaults
        if is_stat(name, self._site):
            return Term(f"{{it}}.stat({word!r}, {defaults[word]})", "", is_derived=True)
        if word not in _OF_CREATURE:
            raise self._no_member(name, (*_OF_CREATURE, *defaults))
        return _OF_CREATURE[word]

    def _thing(self, head: str, member: str = "") -> tuple[str, Mapping[str, Term]] | None:
        """The Python for something with members that is not a creature, and those members."""
        site, trigger = self._site, self._site.trigger
        if head == "ground":
            return "s.target_cell()", vocabulary.OF_GROUND
        if head == "flight" and site.asked is not None:
            site.asked.add(member)
            return "s.flight", vocabulary.OF_FLIGHT
        if head == "copies" and site.variables is not None:
            return self._effect, vocabulary.OF_COPIES
        if head == "that" and "that" in site.extras:
            variables = {member} & site.linker.names["variable"]
            any_variable = _variable_terms(variables, "{it}.variables.get(%r, 0)")
            return "s.that", {**vocabulary.OF_EFFECT, "has": vocabulary.HAS_TAG, **any_variable}
        if head == "event" and trigger is not None and trigger.event is not None:
            terms = {**vocabulary.event_terms(trigger), "has": vocabulary.HAS_TAG}
            if trigger.name.endswith("_repeat"):
                terms |= _variable_terms(site.variables or (), "{it}.effect.variables[%r]")
            return "s.event", terms
        return None

    @property
    def _has_item(self) -> bool:
        return "item" in self._site.extras or self._site.variables is not None

    def _of_item(self, name: Name, compiler: Compiler) -> Code:
        variables = self._site.linker.names["item variable"]
        terms = vocabulary.OF_ITEM | _variable_terms(variables, "{it}.variables.get(%r, 0)")
        item = "e.item" if self._is_reading else "s.current_item"
        if "each upgrade" in self._site.extras:
            # The item is passed as `other`, and its upgrade level is what is being worked out.
            item, terms = "other", {key: one for key, one in terms.items() if key != "upgrade"}
        return self._if_there(item, self._member(name, terms), name, compiler)

    def _of_party(self, party: str, name: Name, compiler: Compiler) -> Code:
        term = self._creature_term(name)
        if party == "bearer" and not self._is_reading:
            return self._code(term, self._party(party), name, compiler)
        return self._if_there(self._party(party), term, name, compiler)

    def _if_there(self, thing: str, term: Term, name: Name, compiler: Compiler) -> Code:
        """The term's code, or 0 if the thing that it reads is None."""
        self._aliases += 1
        alias = f"c{self._aliases}"
        code = self._code(term, alias, name, compiler)
        python = f"(0 if ({alias} := {thing}) is None else {code.python})"
        return Code(python, code.is_whole)

    def _party(self, party: str) -> str:
        if party not in self._site.parties:
            return f"s.ctx.{GLOBAL_PARTIES[party]}"
        attribute = self._site.parties[party]
        if not self._is_reading:
            return f"s.{attribute}"
        return "other" if attribute == "other" else f"e.{attribute}"

    def _member(self, name: Name, terms: Mapping[str, Term]) -> Term:
        if len(name.parts) == 1 or name.parts[-1] not in terms:
            raise self._no_member(name, terms)
        return terms[name.parts[-1]]

    def _no_member(self, name: Name, known: Collection[str]) -> ScriptError:
        head, member = name.parts[0], name.parts[-1]
        cure = self._site.linker.suggest(member, known)
        if len(name.parts) == 1:
            return ScriptError(name.offset, f"'{head}' needs a dot and a name after it", cure)
        return UndefinedError(name.offset + len(head) + 1, f"'{head}' has no '{member}' here", cure)

    def _code(self, term: Term, it: str, name: Name, compiler: Compiler) -> Code:
        if term.needs_map:
            self._need_map(name)
        if term.is_derived:
            given = "".join(f"({one.dotted})" for one in name.arguments if isinstance(one, Name))
            self.reads.append(Read(name.parts[-1] + given, name.parts[:-1] in ((), ("bearer",))))
        self.scans += term.scans
        if not self._is_reading and (term.is_derived or term.scans):
            it = f"paid_for(s, {it})"
        usage = f"{name.dotted}({term.argument})" if term.argument else name.dotted
        check_count(name, 1 if term.argument else 0, usage)
        arguments = [self._argument(term.argument, name, compiler)] if term.argument else []
        return Code(term.python.format(*arguments, it=it), term.is_whole)

    def _argument(self, kind: str, call: Name, compiler: Compiler) -> str:
        argument = call.arguments[0]
        if kind == "formula":
            # Every name that takes a formula takes a radius.
            if (fixed_value(argument) or 0) > MAX_RADIUS:
                problem = f"a radius is limited to {MAX_RADIUS}, so this counts as that"
                cure = f"Give 0 to {MAX_RADIUS}."
                self.warnings.append(ScriptError(argument.offset, problem, cure))
            return compiler.code(argument).python
        if not isinstance(argument, Name) or argument.arguments:
            raise ScriptError(argument.offset, f"'{call.dotted}' takes the name of a {kind}")
        site, word = self._site, argument.dotted
        known: Collection[str] = site.linker.names[kind]
        if kind == "side":
            self._check_side(word, argument.offset)
            return repr(word)
        if kind == "variable":
            return repr(effect_variable(word, argument.offset, site))
        if kind == "state":
            known = (*vocabulary.MINDS, "fleeing")
        elif call.parts[-1] in ("carries", "wears") or call.parts == ("item", "has"):
            known = {*known, *site.linker.names["slot"]}
        elif kind == "creature":
            known = site.parties if self._is_reading else {**site.parties, **GLOBAL_PARTIES}
        elif kind == "number":
            known = (*DOSE_NUMBERS, *(site.variables or ()))
        if word not in known:
            cure = site.linker.cure_for(kind, word) if kind == "tag" else ""
            cure = cure or ELSEWHERE.get(word) or site.linker.suggest(word, known)
            raise UndefinedError(argument.offset, f"unknown {kind} '{word}'", cure)
        if call.parts in (("has",), ("bearer", "has"), ("hero", "has")) and _is_unworn(word, site):
            problem = f"'has' doesn't look in the inventory, and '{word}' can't be worn"
            self.warnings.append(ScriptError(call.offset, problem, f"Write carries({word})."))
        if kind == "stat":
            return f"{word!r}, {site.linker.stat_defaults[word]}"
        return self._party(word) if kind == "creature" else repr(word)

    def _check_side(self, word: str, offset: int) -> None:
        """An unknown side is only a warning, since a program can give its creatures any side."""
        linker = self._site.linker
        # Under `side`, these words choose creatures or copy a creature's side, and name none.
        relative = {*SIDES, "bearer", "source", "other", "target", "subject"}
        known = {*vocabulary.USUAL_SIDES, *(linker.names["side"] - relative)}
        if word in known:
            return
        cure = linker.suggest(word, sorted(known))
        # In a roguelike, the content names every side. Elsewhere, only a likely typo is reported.
        if linker.names["monster"] or cure.startswith("Did"):
            self.warnings.append(ScriptError(offset, f"nobody is on the side '{word}'", cure))

    def _need_map(self, name: Name) -> None:
        if self._is_reading:
            problem = f"this formula is read without the map, so it can't use '{name.dotted}'"
            raise ScriptError(name.offset, problem, _KEEP_IT)


def _is_unworn(tag: str, site: Site) -> bool:
    """Whether the tag is only the id of a mod's item with no slot, which no creature `has`."""
    linker = site.linker
    item = linker.modded_nodes.get(("item", tag))
    if item is None or child(item, "slot") is not None:
        return False
    kinds = ("effect", "monster", "class", "talent", "item")
    is_given = any(linker.tagged.get((kind, tag)) for kind in kinds)
    return not is_given and not any(tag in linker.names.get(kind, ()) for kind in kinds[:-1])


def effect_variable(written: str, offset: int, site: Site) -> tuple[str, str]:
    """Splits `ward.pool` into an effect's id and one of its numbers."""
    id, _, variable = written.partition(".")
    if id not in site.linker.variables:
        cure = site.linker.suggest(id, site.linker.variables)
        raise UndefinedError(offset, f"unknown effect '{id}'", f"{cure} Write EFFECT.VARIABLE.")
    known = (*site.linker.variables[id], *DOSE_NUMBERS, "age")
    if variable not in known:
        problem = f"'{id}' has no variable '{variable}'"
        problem = problem if variable else f"'{id}' needs a dot and a variable after it"
        raise UndefinedError(offset, problem, site.linker.suggest(variable, known))
    return id, variable


def _variable_terms(names: Iterable[str], python: str = "{it}.variables[%r]") -> dict[str, Term]:
    return {name: Term(python % name, "", is_whole=False) for name in names if name.isidentifier()}
