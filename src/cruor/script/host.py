"""Declares the senses and orders that a game offers to its scripts.

The compiler and the generated reference both read these declarations.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from cruor.script.compiler import Code, Compiler, check_count
from cruor.script.syntax import Expression, Name


@dataclass(frozen=True, slots=True)
class Parameter:
    """A parameter of a sense or an order."""

    name: str
    #: A parameter with a default is optional. All those after it need defaults too.
    default: float | str | None = None
    #: "number", or else the kind of id or creature whose name is passed as a bare word.
    kind: str = "number"


@dataclass(frozen=True)
class Sense:
    """A value that a script can read, such as `speed`. It must be a finite number.

    It is read from the host object's attribute of the same name, which is a method if the sense has
    parameters. A dot in the name becomes an underscore in Python.
    """

    name: str
    doc: str
    parameters: tuple[Parameter, ...] = ()
    #: The steps that one use adds to a script's worst case.
    steps: int = 1

    @property
    def usage(self) -> str:
        names = ", ".join(parameter.name for parameter in self.parameters)
        return f"{self.name}({names})" if names else self.name


class Order(Sense):
    """A command that a script can give.

    It calls the host object's method of the same name, which returns a number, or None for 0.
    """


@dataclass(frozen=True, eq=False)
class Host:
    """The interface between a game and one kind of script."""

    #: The word for a script of this kind, such as "pilot".
    noun: str
    senses: tuple[Sense, ...]
    orders: tuple[Order, ...]

    @cached_property
    def terms(self) -> dict[str, Sense]:
        return {term.name: term for term in (*self.senses, *self.orders)}


class HostNames:
    """Compiles senses and orders into accesses to the host object, which is called `s`.

    A host whose parameters take ids subclasses this and overrides `argument`.
    """

    def __init__(self, host: Host) -> None:
        self.host = host

    def resolve(self, name: Name, compiler: Compiler) -> Code | None:
        term = self.host.terms.get(name.dotted)
        if term is None:
            return None
        optional = sum(parameter.default is not None for parameter in term.parameters)
        check_count(name, len(term.parameters), term.usage, optional)
        given = zip(term.parameters, name.arguments, strict=False)
        arguments = [self.argument(parameter, tree, compiler) for parameter, tree in given]
        arguments += [repr(parameter.default) for parameter in term.parameters[len(arguments) :]]
        python = f"s.{term.name.replace('.', '_')}"
        if arguments or isinstance(term, Order):
            python = f"({python}({', '.join(arguments)}) or 0)"
        return Code(python, is_whole=False, extra_steps=term.steps - 1)

    def argument(self, parameter: Parameter, tree: Expression, compiler: Compiler) -> str:
        return compiler.code(tree).python

    def kind_of(self, word: str) -> str | None:
        """Returns "sense" or "order", or None if the host has no such name."""
        term = self.host.terms.get(word)
        return None if term is None else "order" if isinstance(term, Order) else "sense"

    def dice(self, offset: int) -> str:
        return "dice"

    def known(self) -> Iterable[str]:
        return self.host.terms
