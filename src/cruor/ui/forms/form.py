"""What a form is: rows to choose, to turn or to type in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from cruor.rules.ground import Colour
from cruor.rules.words import Message
from cruor.text.catalog import Text


class Go(Enum):
    #: To the next row.
    ON = auto()
    #: To the form before.
    BACK = auto()
    #: Out of all forms.
    OUT = auto()


#: What a choice leads to. None stays where it is.
Next: TypeAlias = "Form | Go | None"


@dataclass(slots=True)
class Field:
    """Text that is being typed."""

    #: The most characters that it takes.
    most: int
    accepts: Callable[[str], bool] = str.isprintable
    typed: str = ""

    def press(self, key: str) -> None:
        if key == "backspace":
            self.typed = self.typed[:-1]
        elif len(key) == 1 and self.accepts(key) and len(self.typed) < self.most:
            self.typed += key


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    #: In a row with a field, this shows while nothing is typed.
    value: str = ""
    #: Shown while the cursor is on the row. It is asked for only then, since it may be slow.
    about: Callable[[], str] = str
    choose: Callable[[], Next] | None = None
    #: Takes 1 for the next value, and -1 for the one before.
    turn: Callable[[int], None] | None = None
    field: Field | None = None
    #: Colours to show beside the value.
    samples: Sequence[Colour] = ()


class Form(ABC):
    """It is asked for its words at each frame, so they follow the language."""

    #: Whether to leave it is to leave the program.
    is_last_screen = False

    def __init__(self) -> None:
        self.cursor = 0
        #: Shown in place of the row's explanation, until the next key or click.
        self.warning: Message | None = None
        #: While this is set, it gets the next key, whatever that is.
        self.catch: Callable[[str], Next] | None = None

    @abstractmethod
    def title(self, text: Text) -> str: ...

    @abstractmethod
    def rows(self, text: Text) -> list[Row]:
        """At least one."""
