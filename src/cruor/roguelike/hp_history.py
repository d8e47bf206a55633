"""The HP history: each recent change to the hero's HP, with its cause."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cruor.roguelike.hero_view import HeroView
from cruor.rules.events import Damage, Death, Dose, Ending, Event, Healing, HpSet
from cruor.rules.messages import Argument, Phrase
from cruor.rules.save import Data, argument_from_data, argument_to_data

_LENGTH = 200
_HEALING = Phrase("ledger.healing")


class Blame(NamedTuple):
    """What caused a change. Both parts are None if that is unknown."""

    #: An effect, an item, an ability or the ground. A plain blow has none.
    cause: Argument | None = None
    #: The name of the creature behind it.
    other: Argument | None = None


@dataclass(frozen=True, slots=True)
class Change:
    turn: int
    #: Which of the player's commands it followed.
    command_number: int
    #: Negative for a loss.
    amount: int
    #: Her HP afterwards.
    hp: int
    blame: Blame


class HpHistory:
    """The hero's recent HP changes. Each is derived from her new HP, so they always add up."""

    def __init__(self, view: HeroView, clock: Callable[[], tuple[int, int]]) -> None:
        """`clock` returns the current turn, and the number of the player's last command."""
        self._view, self._hero, self._clock = view, view.hero, clock
        self.hp = view.hero.hp
        self.changes: deque[Change] = deque(maxlen=_LENGTH)
        #: The HP lost in the whole run.
        self.losses: Counter[Blame] = Counter()

    def on_event(self, event: Event) -> None:
        """Record what an event whose target is the hero has done to her HP."""
        hero = self._hero
        other = self._view.name_of(event.actor) if event.actor and event.actor is not hero else None
        match event:
            case Damage(amount=lost, cause=cause):
                self._record(hero.hp + int(lost), Blame())
                self._record(hero.hp, Blame(cause, other))
            case Healing(amount=gained):
                self._record(hero.hp - gained, Blame())
                self._record(hero.hp, Blame(_HEALING))
            case Death(cause=cause):
                self._record(hero.hp, Blame(cause, other))
            case Dose(effect=effect) | Ending(effect=effect):
                # An effect that starts or ends can change her maximum HP.
                self._record(hero.hp, Blame(effect.definition.name))

    def on_hp_set(self, event: HpSet) -> None:
        if event.creature is self._hero:
            self._record(self._hero.hp, Blame(event.cause))

    def update(self) -> None:
        """Record any change that came with no event, as when her gear lowers her maximum."""
        self._record(self._hero.hp, Blame())

    def _record(self, hp: int, blame: Blame) -> None:
        if hp == self.hp:
            return
        turn, command_number = self._clock()
        change = Change(turn, command_number, hp - self.hp, hp, blame)
        self.hp = hp
        if change.amount < 0:
            self.losses[blame] -= change.amount
        last = self.changes[-1] if self.changes else None
        is_alike = last and (last.turn, last.command_number, last.blame) == (
            turn,
            command_number,
            blame,
        )
        if last and is_alike and last.amount * change.amount > 0:
            self.changes[-1] = replace(change, amount=last.amount + change.amount)
        else:
            self.changes.append(change)

    def to_data(self) -> Data:
        return {
            "hp": self.hp,
            "changes": [
                [one.turn, one.command_number, one.amount, one.hp, *_write(one.blame)]
                for one in self.changes
            ],
            "losses": [[lost, *_write(blame)] for blame, lost in self.losses.items()],
        }

    def restore(self, data: Data) -> None:
        self.hp = int(data["hp"])
        for turn, command_number, amount, hp, *blame in data["changes"]:
            self.changes.append(
                Change(int(turn), int(command_number), int(amount), int(hp), _read(blame))
            )
        self.losses.update({_read(blame): int(lost) for lost, *blame in data["losses"]})


def _write(blame: Blame) -> list[Any]:
    return [None if name is None else argument_to_data(name) for name in blame]


def _read(names: list[Any]) -> Blame:
    return Blame(*(None if name is None else argument_from_data(name) for name in names))
