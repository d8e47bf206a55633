"""Reads a game's Python function: its name, docstring and annotations say how YAML uses it."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from cruor.content.shapes import Choice, Key, Number, Shape, Truth, Whole, Word
from cruor.rules.context import Context

#: The shape that reads each type, in a place that has no formulas.
PLAIN_SHAPES: dict[type, Shape[Any]] = {int: Whole(), float: Number(), bool: Truth(), str: Word()}


class DeclarationError(TypeError):
    """Something that a game's Python adds can't be used. The message is for its author."""


class Parameter(NamedTuple):
    name: str
    type: Any
    default: Any
    #: The shape that `Annotated` or `Literal` gives it.
    shape: Shape[Any] | None

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty


@dataclass(frozen=True, slots=True)
class OwnFunction:
    #: What it is to the game, such as "action".
    role: str
    name: str
    #: The first paragraph of its docstring.
    doc: str
    call: Callable[..., Any]
    #: Those that YAML gives. They come after any that the engine always passes.
    parameters: tuple[Parameter, ...]

    @property
    def written(self) -> list[Parameter]:
        """The parameters that a formula gives. The engine fills in one that takes the context."""
        return [one for one in self.parameters if one.type is not Context]

    @property
    def usage(self) -> str:
        return f"{self.name}({', '.join(one.name for one in self.written)})".removesuffix("()")

    def error(self, problem: str) -> DeclarationError:
        return DeclarationError(f"the {self.role} '{self.name}' {problem}")

    def check_types(self, types: Collection[type], *, takes_shapes: bool = True) -> None:
        for one in self.parameters:
            if not (takes_shapes if one.shape else one.type in types):
                allowed = [kind.__name__ for kind in types]
                allowed += ["Literal[...]", "Annotated[TYPE, SHAPE]"] * takes_shapes
                raise self.error(f"must annotate '{one.name}' as one of: {', '.join(allowed)}")

    def keys(self, shapes: Mapping[type, Shape[Any]]) -> dict[str, Key]:
        """Returns a key for each parameter, given the shape that reads each type."""
        self.check_types(shapes)
        return {
            one.name: Key(one.shape or shapes[one.type], _default_of(one), one.is_required)
            for one in self.parameters
        }


def _default_of(parameter: Parameter) -> str:
    shown = parameter.default
    shown = str(shown).lower() if isinstance(shown, bool) else shown
    return "It has no default." if parameter.is_required else f"By default {shown}."


def read_function(role: str, function: Callable[..., Any], *passed: str) -> OwnFunction:
    """`passed` names the arguments that the engine always passes first. Raises DeclarationError."""
    name = getattr(function, "__name__", "")
    if not (inspect.isfunction(function) and re.fullmatch(r"[a-z][a-z0-9_]*", name)):
        raise DeclarationError(
            f"a game's {role} is a function whose name has only small letters, digits and _, "
            f"not {function!r}"
        )
    doc = " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split())
    listed = list(inspect.signature(function).parameters.values())
    hints = get_type_hints(function, include_extras=True)
    parameters = tuple(_parameter(one, hints.get(one.name)) for one in listed[len(passed) :])
    own = OwnFunction(role, name, doc, function, parameters)
    if not doc:
        raise own.error("needs a docstring, which the reference and the explanations show")
    first = listed[: len(passed)]
    if sum(one.kind <= one.POSITIONAL_OR_KEYWORD for one in first) < len(passed):
        raise own.error(f"must begin with the parameters ({', '.join(passed)})")
    for one in listed[len(passed) :]:
        if one.kind not in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY):
            raise own.error(f"can't take '{one}', since its arguments are passed by name")
    return own


def _parameter(parameter: inspect.Parameter, hint: Any) -> Parameter:
    shape: Shape[Any] | None = None
    if get_origin(hint) is Annotated:
        hint, *notes = get_args(hint)
        shape = next((one for one in notes if isinstance(one, Shape)), None)
    elif get_origin(hint) is Literal and all(isinstance(one, str) for one in get_args(hint)):
        hint, shape = str, Choice(parameter.name, get_args(hint))
    return Parameter(parameter.name, hint, parameter.default, shape)
