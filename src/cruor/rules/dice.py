"""The random number generator. All of a run's randomness comes from it."""

import base64
import random
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_STATE = struct.Struct("<625I")


class Dice(random.Random):
    """A seeded generator whose rolls a test can fix.

    Every method here is built on `random()`, the only one whose results Python promises to keep
    from version to version.
    """

    def __init__(self, seed: int | str = 0) -> None:
        super().__init__(seed)
        self._rolls: list[int] = []
        self._chances: list[bool] = []

    def fix(
        self, *, rolls: Sequence[int] | None = None, chances: Sequence[bool] | None = None
    ) -> None:
        """Fix the next results. The last of a list repeats; an empty list restores chance."""
        if rolls is not None:
            self._rolls = list(rolls)
        if chances is not None:
            self._chances = list(chances)

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`. A fixed roll is kept within them."""
        if high <= low:
            return low
        if self._rolls:
            return max(low, min(_next_fixed(self._rolls), high))
        return low + int(self.random() * (high - low + 1))

    def chance(self, percent: float) -> bool:
        """Whether something with this chance happens. A certainty uses no roll."""
        if percent <= 0 or percent >= 100:
            return percent > 0
        if self._chances:
            return _next_fixed(self._chances)
        return self.random() * 100 < percent

    def randint(self, a: int, b: int) -> int:
        return self.roll(a, b)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(0, len(options) - 1)]

    def pick_weighted(self, options: Sequence[tuple[T, int]]) -> T:
        ticket = self.roll(1, sum(weight for _, weight in options))
        for option, weight in options:
            ticket -= weight
            if ticket <= 0:
                return option
        raise ValueError("there is nothing to pick from")

    def to_data(self) -> str:
        return base64.b64encode(_STATE.pack(*self.getstate()[1])).decode()

    def restore(self, data: str) -> None:
        raw = base64.b64decode(data)
        if len(raw) != _STATE.size:
            raise ValueError("the state of the dice has the wrong length")
        self.setstate((self.VERSION, _STATE.unpack(raw), None))


def _next_fixed(results: list[T]) -> T:
    return results.pop(0) if len(results) > 1 else results[0]
