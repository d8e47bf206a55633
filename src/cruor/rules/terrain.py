"""Terrain, and what it does to those who enter it or stay on it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from cruor.rules.events import Trace
from cruor.rules.limits import MAX_VALUE
from cruor.rules.messages import Phrase
from cruor.rules.scope import Actions, Scope, run_actions
from cruor.rules.tags import TagFilter

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature

Colour: TypeAlias = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Reaction:
    """Terrain turns into other terrain when one of the `agents` is within `reach`."""

    agents: TagFilter
    reach: int = 0
    chance: int = 100
    becomes: str | None = None
    amount: int = 1


@dataclass(frozen=True, slots=True, eq=False)
class Terrain:
    id: str
    #: All terrain by id, for what it becomes and what it leaves.
    relatives: Mapping[str, Terrain] = field(repr=False)
    place: str = ""
    tags: frozenset[str] = frozenset()
    glyph: str = "~"
    colour: Colour = (120, 170, 120)
    max_amount: int = MAX_VALUE
    reaches_flyers: bool = False
    on_enter: Actions | None = None
    on_turn: Actions | None = None
    reacts: tuple[Reaction, ...] = ()
    drifts: bool = False
    fades: int = 0
    leaves: str | None = None
    blocks_sight: bool = False
    washes: bool = False
    #: The radius and the colour.
    light: tuple[int, Colour] | None = None
    hazard: bool = False
    fools_monsters: bool = False

    @property
    def name(self) -> Phrase:
        return Phrase(f"terrain.{self.id}")

    @property
    def lasts(self) -> bool:
        """Whether it stays as it is until something changes it."""
        return not self.fades and not self.drifts

    @property
    def is_lasting_hazard(self) -> bool:
        return self.hazard and self.lasts

    def endangers(self, creature: Creature) -> bool:
        is_touched = self.reaches_flyers or not creature.has_flag("flying")
        return self.hazard and is_touched and not creature.is_immune(self.tags)


def enter_ground(creature: Creature, ctx: Context, *, landing: bool = False) -> None:
    """Run `on_enter` for the terrain on a creature's cell, after any move or a landing."""
    _act(creature, "on_enter", ctx, landing)


def stand_on_ground(creature: Creature, ctx: Context) -> None:
    _act(creature, "on_turn", ctx, landing=False)


def check_landing(creature: Creature, ctx: Context) -> None:
    """A creature that has stopped flying enters the cell below it."""
    was_airborne = creature.is_airborne
    creature.is_airborne = creature.has_flag("flying")
    if was_airborne and not creature.is_airborne:
        enter_ground(creature, ctx, landing=True)


def _act(creature: Creature, trigger: str, ctx: Context, landing: bool) -> None:
    cell = ctx.world.position(creature)
    if cell is None or not (layers := ctx.world.ground(cell)):
        return
    for terrain, amount in tuple(layers):
        if not creature.is_alive or ctx.world.position(creature) != cell:
            return
        # A creature that lands has already entered any terrain that reaches flyers.
        is_touched = not landing if terrain.reaches_flyers else not creature.has_flag("flying")
        actions: Actions | None = getattr(terrain, trigger)
        if is_touched and actions is not None:
            scope = Scope(ctx, terrain, creature, None)
            scope.amount = amount
            ctx.emit(Trace(terrain.id, trigger))
            run_actions(actions, scope, trigger)
