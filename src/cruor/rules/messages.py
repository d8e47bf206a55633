"""Messages, as text keys and arguments. They become sentences only when they are shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, TypeAlias


@dataclass(frozen=True, slots=True)
class Noun:
    """The key of a name that takes articles and cases: the goblin, two goblins."""

    key: str
    count: int = 1
    #: The ids of the effects that change the name, as in "flaming sword".
    affixes: tuple[str, ...] = ()
    #: An item's upgrade level, as in "sword +2".
    upgrade: int = 0


@dataclass(frozen=True, slots=True)
class Phrase:
    """The key of words that are used as they stand, such as an effect's name."""

    key: str


Name: TypeAlias = str | Noun
Argument: TypeAlias = "str | float | Noun | Phrase | tuple[Argument, ...]"


@dataclass(frozen=True, slots=True)
class Message:
    key: str
    args: Mapping[str, Argument]


class Translator(Protocol):
    """What the rules need from a language."""

    def name(self, *keys: str) -> str:
        """The words under the first of these keys that has any."""

    def render(self, message: Message) -> str: ...
