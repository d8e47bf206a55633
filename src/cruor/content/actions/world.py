"""Verbs that need a map. Where there is none, they do nothing."""

from cruor.content.actions.items import IdOrTag
from cruor.content.actions.targeting import RADIUS, check_centre
from cruor.content.actions.verb import BoundVerb, Party, Verb, credited, on_the_living
from cruor.content.formulas import AMOUNT, Constant, limited
from cruor.content.shapes import Choice, Key, ListOf, Record, Reference, Shape, Truth, Values
from cruor.content.shapes.common import ID, TAG_FILTER
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.creature import Creature
from cruor.rules.lifecycle import apply_effect, refresh_auras
from cruor.rules.limits import CELLS_A_STEP, MAX_RADIUS, MAX_VALUE, whole
from cruor.rules.moves import fall, push, teleport
from cruor.rules.scope import Actions, Scope
from cruor.rules.terrain import enter_ground
from cruor.rules.world import Cell, cells_within, heading, is_free

#: How far from its spot a monster may appear, if the spot is taken.
_SPAWN_REACH = 2


def _position(party: str, scope: Scope) -> Cell | None:
    creature: Creature | None = getattr(scope, party)
    return None if creature is None else scope.ctx.world.position(creature)


def _push(values: Values, node: Node, site: Site) -> BoundVerb:
    def away(scope: Scope, target: Creature) -> Cell:
        if "dx" in values or "dy" in values:
            dx, dy = (whole(values.get(axis, Constant(0))(scope)) for axis in ("dx", "dy"))
            return heading((0, 0), (dx, dy))
        party = values.get("away_from", "source" if target is scope.bearer else "bearer")
        origin, cell = _position(party, scope), scope.ctx.world.position(target)
        return (0, 0) if origin is None or cell is None else heading(origin, cell)

    def push_target(scope: Scope, target: Creature) -> int:
        cells, by = whole(values["cells"](scope)), credited(None, scope)
        if cells > 0:
            return push(target, away(scope, target), cells, scope.ctx, by=by)
        # A pull is aimed again at each cell, or it would pass one who isn't in a straight line.
        length = min(-cells, MAX_RADIUS)
        for gone in range(length):
            dx, dy = away(scope, target)
            if not push(target, (-dx, -dy), 1, scope.ctx, by=by):
                return gone
        return length

    return on_the_living(push_target)


def _fall(is_meant: bool, node: Node, site: Site) -> BoundVerb:
    return on_the_living(lambda scope, target: is_meant and fall(target, scope.ctx))


def _clean(is_meant: bool, node: Node, site: Site) -> BoundVerb:
    def clean(scope: Scope) -> int:
        world, cell = scope.ctx.world, scope.target_cell()
        if cell is None or not is_meant or not world.is_open(cell):
            return 0
        was_fresh = world.has_fresh_blood(cell)
        world.clean(cell)
        return was_fresh

    return clean


def _teleport(values: Values, node: Node, site: Site) -> BoundVerb:
    check_centre(node, site)
    radius = values.get("radius", Constant(0 if "x" in values else 1))

    def teleport_target(scope: Scope, target: Creature) -> int:
        ctx, centre = scope.ctx, _position(values.get("around", "target"), scope)
        if centre is None:
            return 0
        if "x" in values:
            centre = whole(values["x"](scope)), whole(values["y"](scope))
        square = cells_within(centre, min(whole(radius(scope)), MAX_RADIUS))
        free = [cell for cell in square if is_free(ctx.world, cell)]
        if not ctx.chain.spend(len(square) // CELLS_A_STEP) or not free:
            return 0
        safe = [cell for cell in free if not ctx.world.is_hazard(cell, target)]
        return teleport(target, ctx.rng.pick(safe or free), ctx, by=credited(None, scope))

    return on_the_living(teleport_target)


def _spawn(values: Values, node: Node, site: Site) -> BoundVerb:
    side, on_spawn = values.get("side"), values.get("on_spawn")

    def spawn(scope: Scope) -> int:
        ctx, spot = scope.ctx, scope.target_cell()
        near = [] if spot is None else cells_within(spot, _SPAWN_REACH)
        cell = next((cell for cell in near if is_free(ctx.world, cell)), None)
        monster = None if cell is None else ctx.world.spawn(values["monster"], cell)
        if monster is None:
            return 0
        if side is not None:
            leader: Creature | None = getattr(scope, side) if side in site.parties else None
            monster.base_side = side if side not in site.parties else (leader or monster).side
        for id in values.get("effects", ()):
            apply_effect(monster, site.linker.rulebook.make_effect(id, source=scope.bearer), ctx)
        if on_spawn is not None:
            outer = scope.target, scope.cell
            scope.target, scope.cell = monster, None
            on_spawn(scope)
            scope.target, scope.cell = outer
        enter_ground(monster, ctx)
        refresh_auras(ctx, monster)
        return 1

    return spawn


def _ground(values: Values, node: Node, site: Site) -> BoundVerb:
    if "add" not in values and "remove" not in values:
        raise site.fault(node.place, "'ground' needs 'add' or 'remove'")
    terrain, removed = site.linker.rulebook.terrain, values.get("remove")
    added_amount = values.get("amount", Constant(1))
    removed_amount = (
        Constant(MAX_VALUE) if "add" in values else values.get("amount", Constant(MAX_VALUE))
    )

    def ground(scope: Scope) -> int:
        world, cell = scope.ctx.world, scope.target_cell()
        if cell is None or not world.holds_terrain(cell):
            return 0
        before = dict(world.ground(cell))
        after = dict(before)
        for kind, amount in before.items():
            if removed is not None and removed.matches(kind.tags):
                after[kind] = max(0, amount - max(0, whole(removed_amount(scope))))
        if "add" in values:
            kind = terrain[values["add"]]
            after[kind] = min(
                after.get(kind, 0) + max(0, whole(added_amount(scope))), kind.max_amount
            )
        changed = {kind: amount for kind, amount in after.items() if amount != before.get(kind, 0)}
        for kind, amount in changed.items():
            world.set_ground(cell, kind, amount)
        return bool(changed)

    return ground


def _tile(tile: str, node: Node, site: Site) -> BoundVerb:
    def set_tile(scope: Scope) -> int:
        cell = scope.target_cell()
        return cell is not None and scope.ctx.world.set_tile(cell, tile)

    return set_tile


def verbs(actions: Shape[Actions]) -> list[Verb]:
    return [
        Verb(
            "push",
            "Push the target, until something is in the way.",
            Record(
                {
                    "cells": Key(
                        AMOUNT.then(limited(-MAX_RADIUS, MAX_RADIUS, "a push")),
                        "How far. A negative number pulls.",
                        required=True,
                    ),
                    "away_from": Key(
                        Party(),
                        "Whom it is pushed away from. By default the bearer, or the source if the"
                        " bearer is pushed.",
                    ),
                    "dx": Key(
                        AMOUNT, "With `dy`, a direction to use instead of `away_from`. East is 1."
                    ),
                    "dy": Key(AMOUNT, "South is 1."),
                },
                main="cells",
            ),
            _push,
            result="the cells moved",
        ),
        Verb(
            "teleport",
            "Put the target on a random free cell: a safe one, if there is any.",
            Record(
                {
                    "radius": Key(
                        RADIUS,
                        "How far from the centre it may land. By default 1; with x and y, 0.",
                    ),
                    "around": Key(Party(), "The centre. By default, the target itself."),
                    "x": Key(AMOUNT, "The centre's column, in place of `around`."),
                    "y": Key(AMOUNT, "The centre's row."),
                },
                main="radius",
            ),
            _teleport,
            result="1 if it moved",
        ),
        Verb(
            "fall",
            "The target drops to the level below, once this action is over: `fall: true`.",
            Truth(),
            _fall,
            result="1 if it begins to fall",
        ),
        Verb(
            "tile",
            "Dig or build on the target's cell. The map's edge and the stairs never change, and "
            "no wall is built on a creature or an item.",
            Choice("tile", ("floor", "wall", "door")),
            _tile,
            result="1 if it changed",
        ),
        Verb(
            "clean",
            "Take the blood off the target's cell: `clean: true`.",
            Truth(),
            _clean,
            result="1 if it was fresh",
        ),
        Verb(
            "spawn",
            "Make a monster on the target's cell, or on the nearest free one.",
            Record(
                {
                    "monster": Key(
                        IdOrTag("monster"),
                        "Which monster. A tag gives a random one.",
                        required=True,
                    ),
                    "side": Key(ID, "A side's name; or bearer, source or other, for their side."),
                    "effects": Key(ListOf(Reference("effect")), "Doses that the bearer gives it."),
                    "on_spawn": Key(
                        actions,
                        "What to do once it has appeared. Here, `target` is the new monster.",
                    ),
                },
                main="monster",
            ),
            _spawn,
            result="1 if it appeared",
        ),
        Verb(
            "ground",
            "Change the terrain on the target's cell. A wall takes none.",
            Record(
                {
                    "add": Key(Reference("terrain"), "The terrain to add."),
                    "remove": Key(TAG_FILTER, "The terrain to take away first, by id or tag."),
                    "amount": Key(
                        AMOUNT,
                        "How much to add, by default 1. With no `add`, how much to remove, by "
                        "default all.",
                    ),
                },
                main="add",
            ),
            _ground,
            result="1 if anything changed",
        ),
    ]
