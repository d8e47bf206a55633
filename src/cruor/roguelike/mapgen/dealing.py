"""Settles the random parts of a level's drawings and guarantees: alternatives, chances and pools.

The pools are dealt over all of a run's levels, in the order of its plan. So two altars don't offer
the same relic while others are left, whichever way the hero goes.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from cruor.content.content import Content
from cruor.roguelike.drawings import DOOR, FLOOR, WALL
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.level_kinds import INHABITANT, Guarantee, LegendEntry, SetPiece
from cruor.roguelike.pools import Deal, Dealer, Pool, possible_ids
from cruor.roguelike.run_plan import LevelPlan
from cruor.roguelike.sections import MONSTERS, QUESTS, SET_PIECES
from cruor.rules.dice import Dice
from cruor.rules.world import Cell

_TILES = {WALL: "wall", DOOR: "door"}


@dataclass(frozen=True, slots=True)
class Square:
    """What one cell of a drawing has come to hold."""

    mark: str = FLOOR
    tile: str = "floor"
    terrain: str | None = None
    amount: int = 1
    monsters: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    count: int = 1
    is_offered: bool = False


@dataclass(frozen=True, slots=True)
class DealtPiece:
    #: None for the level's own drawing.
    id: str | None
    kind: SetPiece
    squares: dict[Cell, Square]


@dataclass(frozen=True, slots=True)
class DealtLevel:
    pieces: list[DealtPiece]
    #: Each has a count of 1, and only ids in its pools.
    guarantees: list[Guarantee]


def deal_level(content: Content, seed: int, plan: LevelPlan) -> DealtLevel:
    dealer = _LevelDealer(content, Dice(f"{seed}/contents"), plan.kind.needed_ids)
    for earlier in plan_run(content, seed).values() if plan.index > 1 else ():
        if earlier.index < plan.index:
            dealer.deal(earlier)
    return dealer.deal(plan)


class _LevelDealer:
    """Whatever is `needed` to win is never lost to chance."""

    def __init__(self, content: Content, dice: Dice, needed: frozenset[str]) -> None:
        self._content, self._dice, self._needed = content, dice, needed
        self._monsters, self._items = Dealer(dice), Dealer(dice)

    def deal(self, plan: LevelPlan) -> DealtLevel:
        kind, quests = plan.kind, self._content.table(QUESTS)
        drawn: list[tuple[str | None, SetPiece]] = [(None, kind.drawing)] if kind.drawing else []
        drawn += [(id, self._content.table(SET_PIECES)[id]) for id in plan.set_pieces]
        promised = (*kind.always, *(one for id in plan.quests for one in quests[id].always))
        return DealtLevel(
            [DealtPiece(id, piece, dict(self._squares(piece, plan))) for id, piece in drawn],
            [
                replace(
                    one,
                    item=self._ids(self._items, one.item),
                    monster=self._ids(self._monsters, one.monster),
                    count=1,
                )
                for one in promised
                for _ in range(one.count)
            ],
        )

    def _squares(self, piece: SetPiece, plan: LevelPlan) -> Iterator[tuple[Cell, Square]]:
        entries = {
            mark: self._dice.pick(list(filter(self._is_needed, alternatives)) or alternatives)
            for mark, alternatives in piece.legend.items()
        }
        plain = {mark: Square(mark, _TILES.get(mark, "floor")) for mark in {*piece.marks.values()}}
        offered: list[str] = []
        for cell, mark in piece.marks.items():
            entry = entries.get(mark)
            if entry is None or not (self._is_needed(entry) or self._dice.chance(entry.chance)):
                yield cell, plain[mark]
                continue
            monsters = tuple(self._monsters_of(entry, plan))
            items = self._ids(self._items, entry.item, offered if entry.offer else ())
            offered += items if entry.offer else ()
            ground = entry.terrain, entry.amount
            yield cell, Square(mark, entry.tile, *ground, monsters, items, entry.count, entry.offer)

    def _monsters_of(self, entry: LegendEntry, plan: LevelPlan) -> Iterator[str]:
        """A seller or a talker is never taken for an `inhabitant`, since it could block the way."""
        for id in self._ids(self._monsters, entry.monster):
            if id != INHABITANT:
                yield id
                continue
            weighted = plan.monster_weights(self._content.table(MONSTERS))
            if foes := [pair for pair in weighted if not pair[0].is_peaceful]:
                yield self._dice.pick_weighted(foes).id

    def _is_needed(self, entry: LegendEntry) -> bool:
        return not self._needed.isdisjoint(
            (entry.terrain, *possible_ids(entry.monster + entry.item))
        )

    def _ids(self, dealer: Dealer, pool: Pool, avoided: Collection[str] = ()) -> tuple[str, ...]:
        narrowed = tuple(one if isinstance(one, str) else self._narrow(one) for one in pool)
        return dealer.deal(narrowed, avoided) or dealer.deal(narrowed)

    def _narrow(self, deal: Deal) -> Deal:
        needed = tuple(id for id in deal.ids if id in self._needed)
        return replace(deal, ids=needed) if needed else deal
