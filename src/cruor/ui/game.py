"""A game together with its screen."""

from abc import abstractmethod

from cruor.content.content import Content
from cruor.runs.game import Game, R
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.panels import Panel
from cruor.ui.scene import Scene


class ShownGame(Game[R]):
    @abstractmethod
    def scene(self, session: Session[R]) -> Scene[R]: ...

    def encyclopedia(self, content: Content, text: Text) -> Panel | None:
        """The title screen offers the main game's."""
        return None
