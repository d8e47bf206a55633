"""The most steps that a run of a script can take. With no loops and no recursion, there is one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from cruor.script.habits import NO_LOOPS
from cruor.script.syntax import Name, ScriptError

MAX_STEPS = 10_000
MAX_CALL_DEPTH = 100
#: The top level's name among the functions.
MAIN = ""


@dataclass(slots=True)
class Cost:
    """One statement's cost, before that of the functions which it calls is known."""

    offset: int
    steps: int = 0
    calls: list[Name] = field(default_factory=list)
    #: The blocks of which one at most is run.
    branches: list[list[Cost]] = field(default_factory=list)


def worst_case(bodies: Mapping[str, list[Cost]]) -> int:
    """The steps of MAIN. Raises ScriptError for recursion, or if a limit is passed."""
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
        dearest = max(bodies[MAIN], key=lambda cost: _steps([cost], steps))
        count = f"{steps[MAIN]:,}" if steps[MAIN] < 10**9 else "billions of"
        problem = f"a run could take {count} steps, and {MAX_STEPS:,} is the limit"
        cure = "This line takes the most. Call a function once, and keep its result in a variable."
        raise ScriptError(dearest.offset, problem, cure)
    return steps[MAIN]


def _calls(block: list[Cost]) -> Iterator[Name]:
    for cost in block:
        yield from cost.calls
        for branch in cost.branches:
            yield from _calls(branch)


def _callees_first(calls: Mapping[str, Mapping[str, Name]]) -> list[str]:
    try:
        return list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        ring = error.args[1][::-1]
        shown = ring if len(ring) <= 6 else [*ring[:3], "...", *ring[-2:]]
        way = f" ({' -> '.join(shown)})" if len(ring) > 2 else ""
        problem = f"'{ring[0]}' calls itself{way}, and there is no recursion"
        raise ScriptError(calls[ring[-2]][ring[-1]].offset, problem, NO_LOOPS) from None


def _steps(block: list[Cost], of_functions: Mapping[str, int]) -> int:
    return sum(
        cost.steps
        + sum(of_functions[call.dotted] for call in cost.calls)
        + max((_steps(branch, of_functions) for branch in cost.branches), default=0)
        for cost in block
    )
