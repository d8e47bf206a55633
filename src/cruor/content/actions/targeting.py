"""The `to` option of an action, which selects the creatures or cells that it is aimed at."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from cruor.content.actions.verb import Party
from cruor.content.formulas import AMOUNT, Constant, limited
from cruor.content.provenance import made_from
from cruor.content.shapes import Choice, Either, Key, Record, Schema, Shape, Truth, Values
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, Scalar, keys_of
from cruor.rules.areas import SIDES, Area
from cruor.rules.creature import Creature
from cruor.rules.limits import CELLS_A_STEP, MAX_RADIUS, whole
from cruor.rules.scope import Formula, Scope
from cruor.rules.world import Cell, square_size

#: One target: a creature, a cell, or a cell with its occupant.
Aim: TypeAlias = tuple[Creature | None, Cell | None]
Aims: TypeAlias = Callable[[Scope], list[Aim]]


def _radius(radius: Formula, node: Node, site: Site) -> Formula:
    if isinstance(radius, Constant) and not 0 <= radius.value <= MAX_RADIUS:
        raise site.fault(node.place, "the radius is out of range", f"Give 0 to {MAX_RADIUS}.")
    return radius


RADIUS = AMOUNT.then(_radius).then(limited(0, MAX_RADIUS, "a radius"))


class OrWholeLevel(Shape["Callable[..., float] | None"]):
    """A radius; or the word `level`, which is read as None."""

    def __init__(self, radius: Shape[Callable[..., float]]) -> None:
        self._radius = radius
        self.title = f"{radius.title}; or level"

    def read(self, node: Node, site: Site) -> Callable[..., float] | None:
        own_names = (*(site.variables or ()), *site.numbers, *site.linker.stat_defaults)
        if isinstance(node, Scalar) and node.text == "level" and "level" not in own_names:
            return None
        return self._radius.read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return self._radius.schema(definitions)


AREA_KEYS = {
    "radius": Key(
        OrWholeLevel(RADIUS),
        "How far it reaches; a diagonal step is 1. `level` is the whole level.",
        required=True,
    ),
    "side": Key(Choice("side", SIDES), "Who counts, as the bearer sees them. By default `others`."),
    "in_sight": Key(Truth(), "Whether walls stop it. By default they don't."),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class _AreaAtCell(Area):
    """An area whose centre is given by a column and a row."""

    x: Formula
    y: Formula

    def _centre(self, scope: Scope) -> Cell | None:
        return whole(self.x(scope)), whole(self.y(scope))


def check_centre(node: Node, site: Site) -> None:
    given = set(keys_of(node))
    if ("x" in given) != ("y" in given) or {"x", "around"} <= given:
        raise site.fault(node.place, "the centre is either 'around', or both 'x' and 'y'")


def area_of(values: Values) -> Area:
    """Builds an `Area` from the values of `AREA_KEYS`."""
    given = {key: values[key] for key in (*AREA_KEYS, "around", "x", "y") if key in values}
    radius, kind = values["radius"], _AreaAtCell if "x" in values else Area
    return kind(**given, farthest=radius.value if isinstance(radius, Constant) else MAX_RADIUS)


def _at_party(party: str, node: Node, site: Site) -> Aims:
    def aims(scope: Scope) -> list[Aim]:
        creature: Creature | None = getattr(scope, party)
        return [] if creature is None else [(creature, None)]

    return made_from(party, aims)


def _at_area(values: Values, node: Node, site: Site) -> Aims:
    if values.get("cells") and "side" in values:
        raise site.fault(node.place, "cells have no side", "Leave out 'side' or 'cells'.")
    check_centre(node, site)
    area, order, at_most = area_of(values), values.get("order"), values.get("at_most")

    def aims(scope: Scope) -> list[Aim]:
        ctx, extent = scope.ctx, area.extent(scope)
        if area.radius is None:
            searched = len(
                ctx.world.all_cells() if values.get("cells") else ctx.world.all_creatures()
            )
        elif extent is None:
            return []
        else:
            cells = square_size if values.get("cells") else ctx.world.cells_searched
            searched = cells(extent.radius)
        if not ctx.chain.spend(searched // CELLS_A_STEP):
            return []
        found: list[Aim]
        if values.get("cells"):
            # Checking the line of sight costs one step of work for each cell.
            if area.in_sight and not ctx.chain.charge(searched):
                return []
            found = [(ctx.world.occupant(cell), cell) for cell in area.cells(scope, extent)]
        else:
            found = [(creature, None) for creature in area.creatures(scope, extent)]
        if order == "random":
            found = [found.pop(ctx.rng.roll(1, left) - 1) for left in range(len(found), 0, -1)]
        elif order == "weakest":
            found.sort(key=lambda aim: (aim[0] is None, aim[0].hp if aim[0] else 0))
        return found if at_most is None else found[: max(0, whole(at_most(scope)))]

    return made_from(values, aims)


AREA_AIM = Record(
    {
        **AREA_KEYS,
        "around": Key(Party(), "The creature at the centre. By default the bearer."),
        "x": Key(AMOUNT, "The centre's column, in place of `around`."),
        "y": Key(AMOUNT, "The centre's row."),
        "cells": Key(Truth(), "Whether to aim at every cell, walls too, and not at creatures."),
        "order": Key(Choice("order", ("nearest", "weakest", "random")), "Who comes first."),
        "at_most": Key(AMOUNT, "How many to take."),
    }
)
AIMS = Either(Party().then(_at_party), AREA_AIM.then(_at_area))
