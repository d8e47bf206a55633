"""Compiles a formula's syntax tree into a Python function when a mod is loaded.

The generated Python consists only of fixed fragments, numbers and `repr`s. None of the formula's
own text is copied into it, and it runs without built-ins, so a formula can do only what this module
allows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Protocol

from cruor.rules.errors import FormulaError, suggest
from cruor.rules.limits import TERMS_A_STEP, bounded, snap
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

TRUTHS = {"true": 1, "false": 0}
#: The global names that generated code can use.
RUNTIME: dict[str, object] = {
    "__builtins__": {},
    "FormulaError": FormulaError,
    "NoResultError": NoResultError,
    "OverflowError": OverflowError,
    "bounded": bounded,
    "snap": snap,
    "divide": divide,
    "remainder": remainder,
    "roll_dice": roll_dice,
    **{name: function.call for name, function in FUNCTIONS.items()},
}
_TEMPLATE = """
def formula({parameters}):
    {charge}
    try:
        return +{body}
    except NoResultError as error:
        raise FormulaError(place, error.args[0]) from None
    except OverflowError:
        raise FormulaError(place, "a number is too large") from None
"""
_STUB = "def formula(*arguments): return compiled()(*arguments)"
#: The parameter of a formula that runs during play: a `Scope`. Such a formula is charged to the
#: work budget.
_SCOPE = "s"
_CHARGE = "s.ctx.chain.afford(s.origin, {steps})"
_CHARGE_OR_FAIL = (
    f"if not {_CHARGE}: raise FormulaError(place, 'there is no work left in this turn')"
)
#: A formula of up to this many steps runs even when the work budget is used up, so that attacks
#: still work.
_ALWAYS_ALLOWED_STEPS = 5
#: Each die of a roll costs as much as this many terms.
_TERMS_A_DIE = 2
#: An operator and its two operands.
_TERMS_OF_ONE_OPERATION = 3


@dataclass(frozen=True, slots=True)
class Code:
    """A compiled expression, as Python source."""

    python: str
    #: Whether the value is always a whole number, and so needs no correction of rounding errors.
    is_whole: bool = True
    #: The steps that it adds to a script's worst case, besides one for itself and its arguments'
    #: own.
    extra_steps: int = 0


class Names(Protocol):
    """Tells the compiler what the names in a formula refer to."""

    def resolve(self, name: Name, compiler: Compiler) -> Code | None:
        """Returns the code for a name, or None to try the built-in functions."""

    def dice(self, offset: int) -> str:
        """Returns the Python expression for the run's dice.

        Raises ScriptError where dice are not allowed.
        """

    def known(self) -> Iterable[str]:
        """Returns the names to suggest in place of a misspelt one."""


class Compiler:
    """Compiles expressions to Python. `ScriptCompiler` extends it with statements."""

    #: The greatest height of a syntax tree. Each level adds a bracket, and Python allows 200.
    max_height = 150

    def __init__(self, names: Names) -> None:
        self._names = names
        self._height = 0
        #: The number of names, numbers and operators in the last function compiled.
        self.terms = 0
        #: The errors found so far. Compiling continues after one, so that all are reported.
        self.errors: list[ScriptError] = []

    def function(
        self, tree: Expression, parameters: str, place: str, helpers: Mapping[str, object]
    ) -> Callable[..., float]:
        """Returns the expression as a Python function with the given parameters.

        `place` is the location to report if it fails when run. `helpers` are extra globals that the
        code from `Names.resolve` uses.
        """
        self.terms = 0
        code, charge = self.code(tree), ""
        # A long product can be too large for a float, and then fails in whatever uses the result.
        is_small = code.is_whole and self.terms <= _TERMS_OF_ONE_OPERATION
        body = code.python if is_small else f"bounded({code.python})"
        if parameters == _SCOPE and (steps := self.terms // TERMS_A_STEP):
            charge = (_CHARGE if steps <= _ALWAYS_ALLOWED_STEPS else _CHARGE_OR_FAIL).format(
                steps=steps
            )
        source = _TEMPLATE.format(parameters=parameters, charge=charge, body=body)
        return _lazy_function(source, {**RUNTIME, **helpers, "place": place})

    def code(self, tree: Expression) -> Code:
        """Compiles one node of the tree. On an error, records it and returns the code for 0."""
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
            return Code(str(TRUTHS[name.dotted]))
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


def _lazy_function(source: str, namespace: dict[str, object]) -> Callable[..., float]:
    """Returns the function that `source` defines, with `namespace` as its globals.

    Python compiles it at its first call, because a run uses few of the formulas that are loaded.
    Until then it has the code of `_STUB`.
    """
    function = FunctionType(_function_code(_STUB), namespace)

    def compiled() -> Callable[..., float]:
        function.__code__ = _function_code(source)
        return function

    namespace["compiled"] = compiled
    return function


@lru_cache(maxsize=4096)
def _function_code(source: str) -> CodeType:
    """Returns the code of the one function that `source` defines."""
    module = compile(source, "<formula>", "exec")
    return next(one for one in module.co_consts if isinstance(one, CodeType))


def check_count(name: Name, wanted: int, usage: str, optional: int = 0) -> None:
    """Raises ScriptError if a call has the wrong number of arguments."""
    given = len(name.arguments)
    if not wanted - optional <= given <= wanted:
        comma = " A decimal takes a point, as in 0.5." if 0 < wanted < given else ""
        count = f"{wanted - optional} to {wanted}" if optional else str(wanted)
        count = count.replace("0 to", "at most")
        problem = f"'{name.dotted}' takes {count} argument{'s' * (wanted != 1)}, not {given}"
        raise ScriptError(name.offset, problem, f"Write {usage}.{comma}")
