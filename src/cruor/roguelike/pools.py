"""Pools: lists in which some entries are dealt at random, as cards are from a deck."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from cruor.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class Deal:
    """An entry that stands for `count` different ones of `ids`."""

    count: int
    ids: tuple[str, ...]
    #: The chance, in percent, that it is dealt at all.
    chance: int = 100


#: Each entry is an id, which is always there, or a deal.
Pool: TypeAlias = tuple[str | Deal, ...]


def fixed_ids(pool: Pool) -> list[str]:
    return [entry for entry in pool if isinstance(entry, str)]


def possible_ids(pool: Pool) -> list[str]:
    return [id for entry in pool for id in ([entry] if isinstance(entry, str) else entry.ids)]


class Dealer:
    """Deals one kind of thing for a whole run. Nothing is dealt again until all the rest have been.

    `pools` are all that it will be given. Their fixed entries count as dealt from the start.
    """

    def __init__(self, dice: Dice, pools: Iterable[Pool] = (), *, repeats: bool = True) -> None:
        """Without `repeats`, a deal that has run out gives fewer."""
        self._dice, self._repeats = dice, repeats
        self._dealt = Counter(id for pool in pools for id in fixed_ids(pool))

    def deal(self, pool: Pool, barred: Container[str] = ()) -> tuple[str, ...]:
        """Returns the pool with each deal replaced by its ids, none of which is in `barred`."""
        ids: list[str] = []
        for entry in pool:
            if isinstance(entry, str):
                ids.append(entry)
                continue
            if entry.chance < 100 and not self._dice.chance(entry.chance):
                continue
            taken = {*ids, *fixed_ids(pool)}
            left = [id for id in entry.ids if id not in taken and id not in barred]
            left = [id for id in left if self._repeats or not self._dealt[id]]
            ids += [self._take(left) for _ in range(min(entry.count, len(left)))]
        return tuple(ids)

    def _take(self, left: list[str]) -> str:
        fewest = min(self._dealt[id] for id in left)
        id = self._dice.pick([one for one in left if self._dealt[one] == fewest])
        left.remove(id)
        self._dealt[id] += 1
        return id
