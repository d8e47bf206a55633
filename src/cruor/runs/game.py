"""The interface between the engine and a game. A run is its seed and its commands."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias, TypeVar

from cruor.content.content import Content
from cruor.rules.codec import Data
from cruor.rules.words import Message

#: What the player asks for, as plain data: `("move", 1, 0)`.
Command: TypeAlias = tuple[str | int, ...]

VICTORY, DEATH = "victory", "death"


@dataclass(frozen=True, slots=True)
class Start:
    """All that a new run depends on, besides its content."""

    seed: int
    #: The hero's class and name, in a game that has them. None is the game's default.
    hero: str | None = None
    name: str | None = None
    #: Whether the player may use the commands that are meant for trying mods.
    wizard: bool = False


class Run(Protocol):
    """One play of a game. It reads no clock, and draws nothing."""

    @property
    def turns(self) -> int: ...

    @property
    def score(self) -> int: ...

    @property
    def outcome(self) -> str | None:
        """How it ended, or None while it goes on."""

    def perform(self, command: Command) -> bool:
        """Carry a command out, and go on until the next is needed. Answers whether time passed.

        A command that the game doesn't have raises ValueError.
        """

    def summary(self) -> list[Message]:
        """What happened, for the last screen. The first message says how it ended."""

    def to_data(self) -> Data:
        """The whole state. What is under the key `log` is only for reading, and isn't hashed."""


R = TypeVar("R", bound=Run)
#: Chooses the next command, from what a player could see.
Bot: TypeAlias = Callable[[R], Command]


class Game(Protocol[R]):
    @property
    def id(self) -> str: ...

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[R]]]:
        """For each bot's name, how to make one from a seed."""

    def heroes(self, content: Content) -> Sequence[str]:
        """The classes to choose from, the default first."""

    def start(self, content: Content, start: Start) -> R: ...

    def restore(self, content: Content, data: Data) -> R:
        """Go on from `to_data`, perhaps under other content."""


def state_hash(run: Run) -> str:
    """Equal for two runs that will go on alike."""
    return digest(hashed_state(run))


def hashed_state(run: Run) -> bytes:
    state = {key: value for key, value in run.to_data().items() if key != "log"}
    return json.dumps(state, sort_keys=True).encode()


def digest(raw: bytes) -> str:
    return hashlib.sha256(raw).hexdigest()[:16]
