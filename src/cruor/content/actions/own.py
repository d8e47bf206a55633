"""Turns a game's Python function into an action."""

from dataclasses import dataclass
from typing import Any, cast

from cruor.content.actions.verb import BoundVerb, Party, Verb
from cruor.content.content import Content
from cruor.content.formulas import AMOUNT
from cruor.content.shapes import Record, Schema, Shape, Values
from cruor.content.signatures import PLAIN_SHAPES, OwnFunction, Parameter
from cruor.content.site import Site
from cruor.content.yaml.nodes import MapNode, Node, Scalar, text_of
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.limits import bounded, whole
from cruor.rules.scope import Scope
from cruor.rules.world import Cell

_SHAPES: dict[type, Shape[Any]] = {**PLAIN_SHAPES, int: AMOUNT, float: AMOUNT, Creature: Party()}


@dataclass(frozen=True, slots=True)
class Call:
    """One use of a game's action: who does it, and to whom."""

    ctx: Context
    content: Content
    #: Whoever has the effect, or uses the item or the ability.
    bearer: Creature
    source: Creature | None
    #: Whom `to` has chosen, by default the bearer. None if it is aimed at an empty cell.
    target: Creature | None
    #: The target's cell, or the empty one. None where there is no map.
    cell: Cell | None


@dataclass(frozen=True, slots=True)
class OwnVerb(Verb):
    parameters: tuple[Parameter, ...] = ()

    @property
    def id(self) -> str:
        """It is never a built-in verb's, even if its name is."""
        return f"own.{self.name}"


class _Arguments(Record):
    """A plain value is the first argument. If none is required, `true` gives none."""

    @property
    def _may_be_bare(self) -> bool:
        return not any(key.required for key in self.keys.values())

    def read(self, node: Node, site: Site) -> Values:
        assert self.main is not None
        is_first = self.keys[self.main].shape is PLAIN_SHAPES[bool]
        if text_of(node).lower() == "true" and self._may_be_bare and not is_first:
            return {}
        if not isinstance(node, MapNode):
            # As keys, so that any other required one is reported.
            main = Scalar(node.place, self.main)
            node = MapNode(node.place, keys={self.main: main}, values={self.main: node})
        return super().read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        bare = [{"enum": [True]}] * self._may_be_bare
        return {"anyOf": [super().schema(definitions), *bare]}


class _NoArguments(Shape[Values]):
    title = "true"

    def read(self, node: Node, site: Site) -> Values:
        if self.scalar(node, site).text.lower() != "true":
            raise self.mismatch(node, site, "This action takes no arguments.")
        return {}

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": [True]}


def own_verb(function: OwnFunction) -> OwnVerb:
    keys = function.keys(_SHAPES)
    shape: Shape[Values] = _Arguments(keys, main=next(iter(keys))) if keys else _NoArguments()
    types = {one.name: one.type for one in function.parameters if one.shape is None}

    def argument(name: str, value: Any, scope: Scope) -> Any:
        if types.get(name) is Creature:
            return getattr(scope, value)
        if types.get(name) in (int, float):
            return (whole if types[name] is int else bounded)(value(scope))
        return value

    def build(values: Values, node: Node, site: Site) -> BoundVerb:
        content = cast(Content, site.linker.rulebook)

        def run(scope: Scope) -> int:
            given = {name: argument(name, value, scope) for name, value in values.items()}
            target = scope.target
            if None in given.values() or (target is not None and not target.is_alive):
                return 0
            call = Call(scope.ctx, content, scope.bearer, scope.source, target, scope.target_cell())
            return whole(function.call(call, **given) or 0)

        return run

    return OwnVerb(
        function.name, function.doc, shape, build, "what it returns", function.parameters
    )
