"""The syntax tree of formulas and scripts, and their errors.

Each node's `offset` is its position in the source text.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias


class ScriptError(Exception):
    """A fault at an offset in the source. `cure` tells the user how to fix it."""

    def __init__(self, offset: int, problem: str, cure: str = "") -> None:
        super().__init__(problem)
        self.offset = offset
        self.problem = problem
        self.cure = cure


class UndefinedError(ScriptError):
    """The error for an undefined name."""


@dataclass(frozen=True, slots=True)
class Number:
    offset: int
    value: float


@dataclass(frozen=True, slots=True)
class DiceRoll:
    offset: int
    count: int
    sides: int


@dataclass(frozen=True, slots=True)
class Name:
    """A name, which may be dotted and may be called: `stacks`, `source.hp`, `min(a, b)`."""

    offset: int
    parts: tuple[str, ...]
    arguments: tuple[Expression, ...] = ()
    has_brackets: bool = False

    @property
    def dotted(self) -> str:
        return ".".join(self.parts)


@dataclass(frozen=True, slots=True)
class Unary:
    offset: int
    operator: str
    operand: Expression


@dataclass(frozen=True, slots=True)
class Binary:
    offset: int
    operator: str
    left: Expression
    right: Expression


Expression: TypeAlias = Number | DiceRoll | Name | Unary | Binary


@dataclass(frozen=True, slots=True)
class Assignment:
    offset: int
    name: str
    value: Expression


@dataclass(frozen=True, slots=True)
class Return:
    offset: int
    value: Expression


@dataclass(frozen=True, slots=True)
class If:
    offset: int
    #: The condition and the body of the `if`, and of each `elsif`.
    branches: tuple[tuple[Expression, Block], ...]
    otherwise: Block


Statement: TypeAlias = Assignment | Return | If | Expression
Block: TypeAlias = tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Definition:
    """A function that the script defines."""

    offset: int
    name: str
    parameters: tuple[str, ...]
    body: Block


@dataclass(frozen=True, slots=True)
class Program:
    """A parsed script: its top-level statements, its functions and its variables."""

    body: Block
    functions: tuple[Definition, ...]
    #: Each assigned name, except parameters, with the offset of its first assignment.
    variables: dict[str, int]
