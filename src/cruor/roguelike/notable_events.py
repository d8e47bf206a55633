"""The notable events of a run, which its final report lists. They never affect play."""

from collections import deque
from typing import NamedTuple

from cruor.roguelike.actors import Hero, Monster
from cruor.rules.messages import Message, Name
from cruor.rules.save import Data, message_from_data, message_to_data

_LENGTH = 300
#: A message whose key starts with one of these is notable. A mod's own start with `notable.`.
_KEYS = (
    "hero.levels_up",
    "hero.learns",
    "quest.completed",
    "quests.is_done",
    "quests.has_failed",
    "notable.",
)


class NotableEvent(NamedTuple):
    turn: int
    message: Message


class NotableEvents:
    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self.events: deque[NotableEvent] = deque(maxlen=_LENGTH)
        #: The most experience that any of her kills has been worth.
        self._best_kill = 0
        #: The least percentage of her HP that she has recovered from.
        self._closest_call = 100
        #: While she is heavily wounded: her lowest HP, its percentage, and its turn.
        self._low: tuple[int, int, int] | None = None

    def note_message(self, turn: int, message: Message) -> None:
        """Record a message if it is of a notable kind, or tells of a level for the first time."""
        if message.key.startswith("stairs.") and "level" in message.args:
            earlier = (one.message.args.get("level") for one in self.events)
            is_notable = message.key != "stairs.up" and message.args["level"] not in earlier
        else:
            is_notable = message.key.startswith(_KEYS)
        if is_notable:
            self.events.append(NotableEvent(turn, message))

    def note_death(self, turn: int, monster: Monster, name: Name) -> None:
        """Record the death of a foe that she has fought, if it is the strongest so far."""
        is_strongest = monster.experience > self._best_kill
        if monster.is_hurt_by_hero and (is_strongest or monster.first_kind.wins_the_run):
            self._best_kill = max(self._best_kill, monster.experience)
            self._add(turn, "report.defeats", other=name)

    def note_hp(self, turn: int) -> None:
        """Record a narrow escape once she has recovered, if it is the narrowest so far."""
        hero = self._hero
        if hero.is_heavily_wounded:
            now = hero.hp, 100 * hero.hp // hero.max_hp, turn
            self._low = min(self._low or now, now)
        elif self._low is not None:
            (hp, percent, when), self._low = self._low, None
            if percent < self._closest_call:
                self._closest_call = percent
                self._add(when, "report.survives", n=hp)

    def _add(self, turn: int, key: str, **args: Name | int) -> None:
        self.events.append(NotableEvent(turn, Message(key, {"name": self._hero.name, **args})))

    def to_data(self) -> Data:
        return {
            "events": [[turn, message_to_data(message)] for turn, message in self.events],
            "best_kill": self._best_kill,
            "closest_call": self._closest_call,
            "low": self._low and list(self._low),
        }

    def restore(self, data: Data) -> None:
        for turn, message in data["events"]:
            self.events.append(NotableEvent(int(turn), message_from_data(message)))
        self._best_kill, self._closest_call = int(data["best_kill"]), int(data["closest_call"])
        if data["low"]:
            hp, percent, turn = map(int, data["low"])
            self._low = hp, percent, turn
