"""Where each of the hero's HP went, and where each came from."""

from __future__ import annotations

from collections import Counter, deque
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cruor.rules.messages import Argument
from cruor.rules.save import Data, argument_from_data, argument_to_data

_LENGTH = 200


class Blame(NamedTuple):
    """With neither, it is a change that nothing has owned up to."""

    #: An effect, an item, an ability or the ground. A plain blow has none.
    cause: Argument | None = None
    #: The name of the creature behind it.
    other: Argument | None = None


@dataclass(frozen=True, slots=True)
class Change:
    turn: int
    #: Which of the player's commands it followed.
    beat: int
    #: Negative for a loss.
    amount: int
    #: What it left her with.
    hp: int
    blame: Blame


class HpHistory:
    """It is told her HP, and never an amount, so it always adds up."""

    def __init__(self, hp: int) -> None:
        self.hp = hp
        self.changes: deque[Change] = deque(maxlen=_LENGTH)
        #: The HP lost in the whole run.
        self.losses: Counter[Blame] = Counter()

    def note(self, turn: int, beat: int, hp: int, blame: Blame) -> None:
        change = Change(turn, beat, hp - self.hp, hp, blame)
        self.hp = hp
        if change.amount < 0:
            self.losses[blame] -= change.amount
        last = self.changes[-1] if self.changes else None
        is_alike = last and (last.turn, last.beat, last.blame) == (turn, beat, blame)
        if last and is_alike and last.amount * change.amount > 0:
            self.changes[-1] = replace(change, amount=last.amount + change.amount)
        elif change.amount:
            self.changes.append(change)

    def to_data(self) -> Data:
        return {
            "hp": self.hp,
            "changes": [
                [one.turn, one.beat, one.amount, one.hp, *_write(one.blame)] for one in self.changes
            ],
            "losses": [[lost, *_write(blame)] for blame, lost in self.losses.items()],
        }

    def restore(self, data: Data | None) -> None:
        """A save from before there was a ledger starts one afresh."""
        if data is None:
            return
        self.hp = int(data["hp"])
        for turn, beat, amount, hp, *blame in data["changes"]:
            self.changes.append(Change(int(turn), int(beat), int(amount), int(hp), _read(blame)))
        self.losses.update({_read(blame): int(lost) for lost, *blame in data["losses"]})


def _write(blame: Blame) -> list[Any]:
    return [None if name is None else argument_to_data(name) for name in blame]


def _read(names: list[Any]) -> Blame:
    return Blame(*(None if name is None else argument_from_data(name) for name in names))
