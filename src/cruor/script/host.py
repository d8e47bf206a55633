"""What a game offers its scripts. The compiler and the manual both read these declarations."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from cruor.script.compiler import Code, Compiler, check_count
from cruor.script.syntax import Expression, Name


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    #: With one, it may be left out, as may all that follow it.
    default: float | str | None = None
    #: "number", or the kind of id or creature that is written here as a bare word.
    kind: str = "number"


@dataclass(frozen=True)
class Sense:
    """A finite number that a script reads: the host object's attribute of the same name.

    With parameters it is a method. A dot in its name is an underscore there.
    """

    name: str
    doc: str
    parameters: tuple[Parameter, ...] = ()
    #: What one use counts for in a script's worst case.
    steps: int = 1

    @property
    def usage(self) -> str:
        names = ", ".join(parameter.name for parameter in self.parameters)
        return f"{self.name}({names})" if names else self.name


class Order(Sense):
    """What a script can do: the host object's method, which answers a number, or None for 0."""


@dataclass(frozen=True, eq=False)
class Host:
    #: What one of its scripts is called: "pilot".
    noun: str
    senses: tuple[Sense, ...]
    orders: tuple[Order, ...]

    @cached_property
    def terms(self) -> dict[str, Sense]:
        return {term.name: term for term in (*self.senses, *self.orders)}


class HostNames:
    """Binds a script's names to the host object, `s`. A host that takes ids extends this."""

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
        """Whether the word is a "sense" or an "order" here."""
        term = self.host.terms.get(word)
        return None if term is None else "order" if isinstance(term, Order) else "sense"

    def dice(self, offset: int) -> str:
        return "dice"

    def known(self) -> Iterable[str]:
        return self.host.terms
