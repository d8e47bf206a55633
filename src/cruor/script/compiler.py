"""Turns a formula's tree into a Python function, once, at load.

The Python is put together from fixed pieces, numbers and `repr`s. No text of the formula reaches
it, and it runs with no built-ins, so a formula can do only what is listed here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any, Protocol

from cruor.rules.errors import FormulaError, suggest
from cruor.rules.limits import TERMS_A_STEP, snap
from cruor.script.functions import FUNCTIONS, Function, NoResultError, divide, remainder, roll_dice
from cruor.script.lexer import COMPARISONS
from cruor.script.syntax import (
    Binary,
    DiceRoll,
    Expression,
    Name,
    Number,
    ScriptError,
    Unary,
    UndefinedError,
)

TRUTHS = {"true": "1", "false": "0"}
RUNTIME: dict[str, object] = {
    "__builtins__": {},
    "FormulaError": FormulaError,
    "NoResultError": NoResultError,
    "OverflowError": OverflowError,
    "snap": snap,
    "divide": divide,
    "remainder": remainder,
    "roll_dice": roll_dice,
    **{name: function.call for name, function in FUNCTIONS.items()},
}
_TEMPLATE = """
def formula({parameters}):
    {payment}
    try:
        return +{body}
    except NoResultError as error:
        raise FormulaError(place, error.args[0]) from None
    except OverflowError:
        raise FormulaError(place, "a number is too large") from None
"""
#: The parameter of a formula that is run in play, with a `Scope`. Such a formula pays for its work.
_SCOPE = "s"
_PAYMENT = "s.ctx.chain.afford(s.origin, {steps})"
_REFUSAL = f"if not {_PAYMENT}: raise FormulaError(place, 'there is no work left in this turn')"
#: A formula of up to this many steps is never refused, so blows work when the budget is spent.
_FEW_STEPS = 5
_TERMS_A_DIE = 2


@dataclass(frozen=True, slots=True)
class Code:
    """A Python expression. One that is known to be whole needs no care over rounding."""

    python: str
    is_whole: bool = True
    #: What it adds to a script's worst case, beyond its one step and its arguments.
    extra_steps: int = 0


class Names(Protocol):
    """What a game's names mean."""

    def resolve(self, name: Name, compiler: Compiler) -> Code | None:
        """The code for a name, or None to leave it to the built-in functions."""

    def dice(self, offset: int) -> str:
        """The Python for the run's dice. Raises ScriptError where nothing may be rolled."""

    def known(self) -> Iterable[str]:
        """Names to suggest for a misspelt one."""


class Compiler:
    """Compiles expressions. A script's statements are built on it."""

    #: Long sums inside each other make a tall tree, and Python nests only 200 brackets.
    max_height = 150

    def __init__(self, names: Names) -> None:
        self._names = names
        self._height = 0
        #: The names, numbers and operators in the last function that it made.
        self.terms = 0
        #: Every fault in the names that it has met; one doesn't hide the next.
        self.errors: list[ScriptError] = []

    def function(
        self, tree: Expression, parameters: str, place: str, helpers: Mapping[str, object]
    ) -> Callable[..., float]:
        """`helpers` are the Python names that the game's code refers to."""
        self.terms = 0
        body, payment = self.code(tree).python, ""
        if parameters == _SCOPE and (steps := self.terms // TERMS_A_STEP):
            payment = (_PAYMENT if steps <= _FEW_STEPS else _REFUSAL).format(steps=steps)
        source = _TEMPLATE.format(parameters=parameters, payment=payment, body=body)
        namespace: dict[str, Any] = {**RUNTIME, **helpers, "place": place}
        exec(_compiled(source), namespace)
        formula: Callable[..., float] = namespace["formula"]
        return formula

    def code(self, tree: Expression) -> Code:
        self._height += 1
        self.terms += 1
        try:
            if self._height > self.max_height:
                raise ScriptError(tree.offset, "this sum is too long", "Keep parts in variables.")
            match tree:
                case Number(value=value):
                    return self._number(value)
                case DiceRoll(offset, count, sides):
                    self.terms += count * _TERMS_A_DIE
                    python = f"roll_dice({self._names.dice(offset)}, {count}, {sides})"
                    return Code(python, extra_steps=count - 1)
                case Unary(operator=operator, operand=operand):
                    inner = self.code(operand)
                    return Code(f"({operator} {inner.python})", inner.is_whole or operator == "not")
                case Binary(operator=operator, left=left, right=right):
                    return self._binary(operator, self.code(left), self.code(right))
                case Name():
                    return self._name(tree)
        except ScriptError as error:
            self.errors.append(error)
            return Code("0")
        finally:
            self._height -= 1

    def _number(self, value: float) -> Code:
        return Code(repr(value), isinstance(value, int))

    def _binary(self, operator: str, left: Code, right: Code) -> Code:
        a, b = left.python, right.python
        both_whole = left.is_whole and right.is_whole
        if operator in ("and", "or"):
            return Code(f"(1 if {a} {operator} {b} else 0)")
        if operator in COMPARISONS:
            exact, near = f"({a} {operator} {b})", f"(snap({a} - {b}) {operator} 0)"
            return Code(exact if both_whole else near)
        if operator == "/":
            return Code(f"divide({a}, {b})", is_whole=False)
        if operator == "%":
            return Code(f"remainder({a}, {b})", both_whole)
        return Code(f"{'' if both_whole else 'snap'}({a} {operator} {b})", both_whole)

    def _name(self, name: Name) -> Code:
        return self._names.resolve(name, self) or self._built_in(name) or self._unknown(name)

    def _unknown(self, name: Name) -> Code:
        known = [*self._names.known(), *FUNCTIONS, "if"]
        problem = f"unknown name '{name.dotted}' in a formula"
        raise UndefinedError(name.offset, problem, suggest(name.dotted, known, most_listed=70))

    def _built_in(self, name: Name) -> Code | None:
        if name.dotted in TRUTHS and not name.arguments:
            return Code(TRUTHS[name.dotted])
        if name.dotted == "if":
            check_count(name, 3, "if(condition, a, b)")
            condition, then, otherwise = map(self.code, name.arguments)
            python = f"({then.python} if {condition.python} else {otherwise.python})"
            return Code(python, then.is_whole and otherwise.is_whole)
        return self._call(name, FUNCTIONS[name.dotted]) if name.dotted in FUNCTIONS else None

    def _call(self, name: Name, function: Function) -> Code:
        if not (function.takes_more and len(name.arguments) > function.arguments):
            check_count(name, function.arguments, function.usage, function.optional)
        arguments = [self.code(argument) for argument in name.arguments]
        is_whole = function.is_whole
        if is_whole is None:
            is_whole = all(argument.is_whole for argument in arguments)
        dice = [self._names.dice(name.offset)] if function.rolls else []
        listed = ", ".join([*dice, *(argument.python for argument in arguments)])
        return Code(f"{name.dotted}({listed})", is_whole)


@lru_cache(maxsize=4096)
def _compiled(source: str) -> CodeType:
    return compile(source, "<formula>", "exec")


def check_count(name: Name, wanted: int, usage: str, optional: int = 0) -> None:
    given = len(name.arguments)
    if not wanted - optional <= given <= wanted:
        comma = " A decimal takes a point, as in 0.5." if 0 < wanted < given else ""
        count = f"{wanted - optional} to {wanted}" if optional else str(wanted)
        count = count.replace("0 to", "at most")
        problem = f"'{name.dotted}' takes {count} argument{'s' * (wanted != 1)}, not {given}"
        raise ScriptError(name.offset, problem, f"Write {usage}.{comma}")
