"""What an action or a formula can see while it runs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from cruor.rules.chain import Owner
from cruor.rules.errors import FormulaError
from cruor.rules.messages import Noun, Phrase
from cruor.rules.world import Cell

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effect import Effect
    from cruor.rules.events import Event
    from cruor.rules.inventory import Item


class Origin(Owner, Protocol):
    """A definition that has actions: an effect's, an item's, an ability's or terrain's."""

    @property
    def tags(self) -> frozenset[str]: ...

    @property
    def name(self) -> Noun | Phrase: ...


class Scope:
    """The creatures, effect and event involved in one run of a list of actions."""

    __slots__ = (
        "amount", "bearer", "cell", "ctx", "effect", "event", "flight", "item", "origin",
        "other", "result", "shots", "source", "subject", "target", "that",
    )  # fmt: skip

    #: Set only where there is one; the loader refuses formulas that would read them elsewhere.
    effect: Effect
    that: Effect
    event: Event
    amount: int
    #: The item that is being used or handled, or that `each_item` has chosen. See `current_item`.
    item: Item
    #: A projectile's progress. Compiled formulas read it as `flight.NAME`.
    flight: Any
    #: In an ability, whom each of its shots has hit so far. A shot that hit nobody is None.
    shots: list[Creature | None]

    def __init__(
        self,
        ctx: Context,
        origin: Origin,
        bearer: Creature,
        source: Creature | None,
        other: Creature | None = None,
    ) -> None:
        self.ctx = ctx
        self.origin = origin
        self.bearer = bearer
        self.source = source
        self.other = other
        #: The creature that the event is about. It differs from the bearer only in a watch.
        self.subject = bearer
        #: Whom the running action is aimed at, and where, if it is aimed at a cell.
        self.target: Creature | None = bearer
        self.cell: Cell | None = None
        #: What the last action achieved, such as the HP that it took.
        self.result = 0

    @property
    def current_item(self) -> Item | None:
        """What formulas call `item`: the one that was set, or else the effect's own."""
        item: Item | None = getattr(self, "item", None) or getattr(
            getattr(self, "effect", None), "item", None
        )
        return None if item is None else item.current

    @property
    def hero(self) -> Creature | None:
        return self.ctx.game.hero

    @property
    def quarry(self) -> Creature | None:
        """In a quest's stage, the quest's quarry. It is the source of the stage's effect."""
        effect: Effect | None = getattr(self, "effect", None)
        return None if effect is None else effect.source

    @property
    def level(self) -> Creature:
        return self.ctx.level_bearer

    @property
    def run(self) -> Creature:
        return self.ctx.run_bearer

    def aim_at(self, cell: Cell) -> None:
        """Aim at whoever is alive on a cell, or else at the cell itself."""
        occupant = self.ctx.world.occupant(cell)
        is_there = occupant is not None and occupant.is_alive
        self.target, self.cell = (occupant, None) if is_there else (None, cell)

    def target_cell(self) -> Cell | None:
        if self.cell is None and self.target is not None:
            return self.ctx.world.position(self.target)
        return self.cell


Actions: TypeAlias = Callable[[Scope], None]
Formula: TypeAlias = Callable[[Scope], float]


def evaluate(formula: Formula, scope: Scope, failing: float = 0) -> float:
    """A formula's value. If it has none, the fault is reported and `failing` is returned."""
    try:
        return formula(scope)
    except FormulaError as error:
        scope.ctx.report(error.place, error.problem)
        return failing


def run_actions(actions: Actions | None, scope: Scope, trigger: str) -> None:
    """Run a list of actions as one link of the chain."""
    chain = scope.ctx.chain
    outer_links = chain.links
    if actions is not None and chain.enter((scope.origin, trigger)):
        try:
            actions(scope)
        finally:
            chain.links = outer_links
