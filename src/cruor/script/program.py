"""Compiles a script into Python functions, and calculates the most steps that it can take.

Scripts have no loops or recursion, so the worst case is known when one is loaded and nothing has to
be counted while it runs. In the generated code, `s` is the host object and `v` the variables.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import Any

from cruor.rules.dice import Dice
from cruor.script.arithmetic import FINITE, LARGEST, TOLERANCE, limit
from cruor.script.compiler import RUNTIME, Code, Compiler, check_count
from cruor.script.corrections import NO_LOOPS
from cruor.script.host import HostNames
from cruor.script.syntax import (
    Assignment,
    Block,
    Expression,
    If,
    Name,
    Program,
    Return,
    ScriptError,
)
from cruor.script.warnings import ScriptChecks

MAX_STEPS = 10_000
MAX_CALL_DEPTH = 100
#: The function name that stands for the script's top level.
MAIN = ""

#: Comparisons that tolerate rounding errors. `{}` is the difference of the two operands.
_NEAR = {
    "==": f"(-{TOLERANCE} <= {{}} <= {TOLERANCE})",
    "!=": f"(not -{TOLERANCE} <= {{}} <= {TOLERANCE})",
    "<": f"({{}} < -{TOLERANCE})",
    "<=": f"({{}} <= {TOLERANCE})",
    ">": f"({{}} > {TOLERANCE})",
    ">=": f"({{}} >= -{TOLERANCE})",
}
_START = "if not v.keys() >= names: start(v)"


@dataclass(slots=True)
class StatementCost:
    """The cost of one statement. The functions that it calls are listed, and costed later."""

    offset: int
    steps: int = 0
    calls: list[Name] = field(default_factory=list)
    #: The branches of an `if`. Only the most expensive one counts.
    branches: list[list[StatementCost]] = field(default_factory=list)


def worst_case(bodies: Mapping[str, list[StatementCost]]) -> int:
    """Returns the most steps that one run can take, given the costs in each function.

    Raises ScriptError for recursion, or if a limit is exceeded.
    """
    calls = {name: {call.dotted: call for call in _calls(body)} for name, body in bodies.items()}
    steps: dict[str, int] = {}
    depths: dict[str, int] = {}
    for name in _callees_first(calls):
        steps[name] = _steps(bodies[name], steps)
        depths[name] = max((depths[callee] + 1 for callee in calls[name]), default=0)
        if depths[name] > MAX_CALL_DEPTH:
            deepest = calls[name][max(calls[name], key=depths.__getitem__)]
            problem = f"functions call each other more than {MAX_CALL_DEPTH} deep"
            raise ScriptError(deepest.offset, problem, "Join some of them.")
    if steps[MAIN] > MAX_STEPS:
        costliest = max(bodies[MAIN], key=lambda cost: _steps([cost], steps))
        count = f"{steps[MAIN]:,}" if steps[MAIN] < 10**9 else "billions of"
        problem = f"a run could take {count} steps, and {MAX_STEPS:,} is the limit"
        cure = "This line takes the most. Call a function once, and keep its result in a variable."
        raise ScriptError(costliest.offset, problem, cure)
    return steps[MAIN]


def _calls(block: list[StatementCost]) -> Iterator[Name]:
    for cost in block:
        yield from cost.calls
        for branch in cost.branches:
            yield from _calls(branch)


def _callees_first(calls: Mapping[str, Mapping[str, Name]]) -> list[str]:
    try:
        return list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        shown = cycle if len(cycle) <= 6 else [*cycle[:3], "...", *cycle[-2:]]
        way = f" ({' -> '.join(shown)})" if len(cycle) > 2 else ""
        problem = f"'{cycle[0]}' calls itself{way}, and there is no recursion"
        raise ScriptError(calls[cycle[-2]][cycle[-1]].offset, problem, NO_LOOPS) from None


def _steps(block: list[StatementCost], of_functions: Mapping[str, int]) -> int:
    return sum(
        cost.steps
        + sum(of_functions[call.dotted] for call in cost.calls)
        + max((_steps(branch, of_functions) for branch in cost.branches), default=0)
        for cost in block
    )


@dataclass(frozen=True, slots=True)
class Script:
    """A compiled script."""

    #: Called as run(host_object, variables, dice). It sets missing variables to 0.0 and leaves
    #: unknown ones alone. Every value that it stores is a finite float.
    run: Callable[[Any, dict[str, float], Dice], object]
    #: The names of its variables, in the order in which they are first assigned.
    variables: tuple[str, ...]
    #: The most steps that one run can take.
    steps: int


def variables_from_data(data: Mapping[str, Any]) -> dict[str, float]:
    """Reads a script's variables from a save. Raises ValueError for a value out of range."""
    variables = {str(name): float(value) for name, value in dict(data).items()}
    if not all(abs(value) <= LARGEST for value in variables.values()):
        raise ValueError("a script's variable is out of range")
    return variables


class ScriptCompiler(Compiler):
    """Compiles a parsed script, collecting `errors` and `warnings`."""

    max_height = 80

    def __init__(self, program: Program, names: HostNames) -> None:
        super().__init__(names)
        self._program = program
        self._functions = {one.name: (n, one) for n, one in enumerate(program.functions)}
        self._parameters: tuple[str, ...] = ()
        self._cost = StatementCost(0)
        self._checks = ScriptChecks(program, names, self.errors)
        self.warnings = self._checks.warnings

    def script(self, helpers: Mapping[str, object]) -> Script | None:
        """Returns the compiled script, or None if there are `errors`.

        `helpers` are extra globals that the host's code uses.
        """
        self._checks.check_definitions()
        bodies: dict[str, list[StatementCost]] = {MAIN: []}
        lines = ["def run(s, v, dice):", f" {_START}"]
        lines += self._block(self._program.body, bodies[MAIN], " ")
        for number, function in self._functions.values():
            self._parameters = function.parameters
            listed = "".join(f", p{index}" for index in range(len(function.parameters)))
            lines.append(f"def f{number}(s, v, dice{listed}):")
            lines += self._block(function.body, bodies.setdefault(function.name, []), " ")
            lines.append(" return 0.0")
        try:
            steps = worst_case(bodies)
        except ScriptError as error:
            self.errors.append(error)
        return None if self.errors else self._finished("\n".join(lines), helpers, steps)

    def _finished(self, python: str, helpers: Mapping[str, object], steps: int) -> Script:
        names = tuple(self._program.variables)

        def start(variables: dict[str, float]) -> None:
            for name in names:
                variables.setdefault(name, 0.0)

        namespace: dict[str, Any] = {**RUNTIME, **FINITE, **helpers}
        namespace |= {"limit": limit, "names": frozenset(names), "start": start}
        exec(compile(python, "<script>", "exec"), namespace)
        return Script(namespace["run"], names, steps)

    def _block(self, block: Block, costs: list[StatementCost], indent: str) -> Iterator[str]:
        if not block:
            yield f"{indent}pass"
        for statement in block:
            self._cost = StatementCost(statement.offset, steps=1)
            costs.append(self._cost)
            if isinstance(statement, If):
                yield from self._if(statement, indent)
            else:
                yield indent + self._simple(statement)

    def _simple(self, statement: Assignment | Return | Expression) -> str:
        if isinstance(statement, Assignment):
            # Adding 0.0 converts a bool or an int to a float, and -0.0 to 0.0.
            return f"{self._variable(statement.name)} = {self.code(statement.value).python} + 0.0"
        if isinstance(statement, Return):
            return f"return {self.code(statement.value).python}"
        self._checks.check_use(statement, self._parameters)
        return self.code(statement).python

    def _if(self, statement: If, indent: str) -> Iterator[str]:
        cost = self._cost
        arms = [(f" if {self.code(test).python}", body) for test, body in statement.branches]
        # Python nests each `elif` in the one before, and its compiler overflows on a long chain.
        # The cases of a `match` are not nested.
        yield f"{indent}match 0:"
        for guard, body in [*arms, ("", statement.otherwise)]:
            cost.branches.append([])
            yield f"{indent} case _{guard}:"
            yield from self._block(body, cost.branches[-1], indent + "  ")

    def code(self, tree: Expression) -> Code:
        code = super().code(tree)
        self._cost.steps += 1 + code.extra_steps
        return code

    def _number(self, value: float) -> Code:
        return Code(repr(float(value)), isinstance(value, int))

    def _binary(self, operator: str, left: Code, right: Code) -> Code:
        both_whole = left.is_whole and right.is_whole
        if operator in _NEAR and not both_whole:
            return Code(_NEAR[operator].format(f"{left.python} - {right.python}"))
        if operator in ("+", "-", "*"):
            result = f"(t := {left.python} {operator} {right.python})"
            return Code(f"(t if -{LARGEST} <= {result} <= {LARGEST} else limit(t))", both_whole)
        return super()._binary(operator, left, right)

    def _name(self, name: Name) -> Code:
        """Compiles a name.

        The script's own names take precedence, so that a name which a later release adds can't
        break it.
        """
        word = name.dotted
        is_variable = word in self._parameters or word in self._program.variables
        if is_variable and not name.has_brackets:
            return Code(self._variable(word), is_whole=False)
        if word not in self._functions:
            return super()._name(name)
        number, function = self._functions[word]
        usage = f"{word}({', '.join(function.parameters)})" if function.parameters else word
        check_count(name, len(function.parameters), usage)
        self._cost.calls.append(name)
        listed = "".join(f", {self.code(argument).python}" for argument in name.arguments)
        return Code(f"f{number}(s, v, dice{listed})", is_whole=False)

    def _variable(self, name: str) -> str:
        return f"p{self._parameters.index(name)}" if name in self._parameters else f"v[{name!r}]"

    def _unknown(self, name: Name) -> Code:
        self._checks.report_unknown(name, self._parameters)
        return Code("0.0")
