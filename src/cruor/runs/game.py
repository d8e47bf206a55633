"""The interface between the engine and a game. A run is its seed and its commands."""

import hashlib
import inspect
import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, TypeAlias, TypeVar

from cruor.content.content import Content
from cruor.content.extending import extensions_of
from cruor.content.extensions import Extensions
from cruor.content.sections.section import Section
from cruor.content.yaml.files import Mod
from cruor.rules.effect import Effect
from cruor.rules.events import Damage, Dose, Event
from cruor.rules.messages import Message
from cruor.rules.save import Data
from cruor.rules.triggers import OwnTrigger
from cruor.runs.folders import Folders
from cruor.text.catalog import Text

#: What the player asks for, as plain data: `("move", 1, 0)`.
Command: TypeAlias = tuple[str | int, ...]

VICTORY, DEATH = "victory", "death"


@dataclass(slots=True)
class EffectCounts:
    """For each effect id: the doses that were applied, and the HP that were lost."""

    landed: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)

    def count(self, event: Event) -> None:
        if isinstance(event, Dose):
            self.landed[event.effect.id] += 1
        elif isinstance(event, Damage) and event.cause is not None:
            kind, _, id = event.cause.key.partition(".")
            if kind == "fx":
                self.damage[id] += int(event.amount)


@dataclass(frozen=True, slots=True)
class Measures:
    #: How far the player has got: a level, a wave or a height.
    depth: int = 0
    #: The ids of the player's killer and of the cause. An ordinary attack has no cause.
    killer: str | None = None
    cause: str | None = None
    on_player: EffectCounts = field(default_factory=EffectCounts)
    on_others: EffectCounts = field(default_factory=EffectCounts)
    #: The faults that mods met in play: for each place in a file, what went wrong.
    faults: dict[str, str] = field(default_factory=dict)
    #: For each tag that the game tracks, the ids that the player took and those that were offered.
    picks: Mapping[str, tuple[Sequence[str], Sequence[str]]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Start:
    """All that a new run depends on, besides its content."""

    seed: int
    #: The hero's class and name, in a game that has them. None is the game's default.
    hero: str | None = None
    name: str | None = None
    #: Whether the player may use the commands that are meant for trying mods.
    wizard: bool = False
    #: The ids of the challenges that the player chose, in alphabetical order.
    challenges: tuple[str, ...] = ()
    #: In a daily run, the date that gave the seed. It only marks the run's score.
    daily: str | None = None


class Run(ABC):
    """One play of a game. It reads no clock, and draws nothing."""

    @property
    @abstractmethod
    def turns(self) -> int:
        """The turns, or in a real-time game the steps, that have passed."""

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    @abstractmethod
    def outcome(self) -> str | None:
        """How it ended, or None while it goes on."""

    @abstractmethod
    def perform(self, command: Command) -> bool:
        """Perform a command, and play on until the next is needed. Returns whether time passed.

        A command that the game doesn't have raises ValueError.
        """

    @abstractmethod
    def summary(self) -> list[Message]:
        """What happened, for the last screen. The first message says how it ended."""

    @abstractmethod
    def to_data(self) -> Data:
        """The whole state. What is under the key `log` is only for reading, and isn't hashed."""

    @property
    def progress(self) -> Hashable:
        """A value that changes whenever the player makes progress. By default, the turn count."""
        return self.turns

    def as_chosen(self, start: Start) -> Start:
        """Returns `start`, updated with any choices that the player has changed during the run."""
        return start

    def report(self, text: Text) -> list[str]:
        """Lines that follow the summary in an ended run's text file."""
        return []

    def measures(self) -> Measures:
        """What a simulation reports besides the score."""
        return Measures()


R = TypeVar("R", bound=Run)
#: Chooses the next command, from what a player could see.
Bot: TypeAlias = Callable[[R], Command]

_SIMULATED_SECONDS, SIMULATED_TURNS = 180, 10_000


class Game(ABC, Generic[R]):
    """A kind of game. It is a base class and not a protocol, so that members can have defaults."""

    id: str
    #: None in a game of turns. In a real-time game, each step is one command.
    steps_a_second: int | None = None
    #: For each action, its usual keys. The text `keys.GAME.ACTION` says what it does.
    keys: Mapping[str, Sequence[str]] = MappingProxyType({})
    #: What it adds to the mod format.
    sections: Sequence[Section[Any]] = ()
    #: Its own `Effect` subclasses, and the actions, triggers and formula functions that it adds.
    effect_classes: Sequence[type[Effect]] = ()
    actions: Sequence[Callable[..., int | None]] = ()
    triggers: Sequence[OwnTrigger] = ()
    functions: Sequence[Callable[..., float]] = ()
    #: The ids of the games that it extends, the most basic first.
    bases: Sequence[str] = ()
    #: Whether it has no Python of its own.
    is_yaml = False
    #: The files of a game in YAML and of its bases, unless they are bundled. They load as mods.
    packages: Sequence[Mod] = ()
    #: The id of the game that its title screen and its victory lead to.
    sequel: str | None = None

    @cached_property
    def extensions(self) -> Extensions:
        """All that its Python adds. Raises DeclarationError."""
        return self._read_declarations()

    def _read_declarations(self) -> Extensions:
        return extensions_of(
            self.id, self.effect_classes, self.actions, self.triggers, self.functions
        )

    def keys_id(self, action: str) -> str:
        """The game under which an action has its key bindings, and its text `keys.GAME.ACTION`."""
        return self.id

    def chosen_keys(
        self, bindings: Mapping[str, Mapping[str, Sequence[str]]]
    ) -> dict[str, Sequence[str]]:
        """Picks its own out of the player's key bindings, which are listed by game."""
        return {
            action: keys
            for game, actions in bindings.items()
            for action, keys in actions.items()
            if game == self.keys_id(action)
        }

    @property
    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[int], Bot[R]]]:
        """For each bot's name, how to make one from a seed."""

    @abstractmethod
    def start(self, content: Content, start: Start) -> R: ...

    @abstractmethod
    def restore(self, content: Content, data: Data) -> R:
        """Rebuild a run from `to_data`. The content may have changed since."""

    def heroes(self, content: Content) -> Sequence[str]:
        """The classes to choose from, the default first."""
        return ()

    def challenges(self, content: Content) -> Sequence[str]:
        """The ids of the effects that the player can add to a run, in any combination."""
        return ()

    def prepare(self, folders: Folders, text: Text) -> None:
        """Set up the player's own files before play. Raise ContentError to refuse to start."""
        return

    @property
    def most_turns(self) -> int:
        """The turn at which a simulation ends a run, with the outcome `timeout`."""
        if self.steps_a_second is None:
            return SIMULATED_TURNS
        return _SIMULATED_SECONDS * self.steps_a_second


class BrokenGameError(Exception):
    """A game doesn't keep to this interface. The message is for its author."""


def check_command(command: Command) -> None:
    """Raise ValueError unless it is plain data, since a save couldn't read anything else back."""
    is_plain = isinstance(command, tuple) and all(
        isinstance(part, str | int) and not isinstance(part, bool) for part in command
    )
    if not (is_plain and command):
        raise ValueError(f"a command is a tuple of words and whole numbers, not {command!r}")


def folder_of(game: Game[Any]) -> Path:
    """Returns the folder of the game's code."""
    return Path(inspect.getfile(type(game))).parent


def state_hash(run: Run) -> str:
    """Returns a hash of the state. Runs with the same hash play on identically."""
    return digest(hashed_state(run))


def hashed_state(run: Run) -> bytes:
    state = {key: value for key, value in run.to_data().items() if key != "log"}
    try:
        return json.dumps(state, sort_keys=True).encode()
    except TypeError as error:
        problem = next(unplain_parts(state), f": {error}")
        raise BrokenGameError(f"{type(run).__name__}.to_data(){problem}") from error


def unplain_parts(data: object, path: str = "") -> Iterator[str]:
    """Describe each part of the data that JSON can't hold, with its path."""
    if isinstance(data, dict):
        for key, value in data.items():
            if not isinstance(key, str):
                yield f"{path} has the key {key!r}, and JSON's keys are strings"
            yield from unplain_parts(value, f"{path}[{key!r}]")
    elif isinstance(data, list | tuple):
        for index, value in enumerate(data):
            yield from unplain_parts(value, f"{path}[{index}]")
    elif not isinstance(data, str | int | float | None):
        yield f"{path} is of type {type(data).__name__}, which JSON can't hold"


def digest(raw: bytes) -> str:
    return hashlib.sha256(raw).hexdigest()[:16]
