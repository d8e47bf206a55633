"""A run together with what it is played with."""

from dataclasses import dataclass
from typing import Generic

from cruor.content.content import Content
from cruor.runs.game import Command, Game, R, Start
from cruor.text.catalog import Text


@dataclass(slots=True)
class Session(Generic[R]):
    """Screens read `run` from here each time, and change it only through `send`."""

    game: Game[R]
    content: Content
    start: Start
    run: R
    language: str

    @property
    def text(self) -> Text:
        return self.content.text(self.language)

    def send(self, command: Command) -> bool:
        return self.run.perform(command)
