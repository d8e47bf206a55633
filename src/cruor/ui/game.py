"""A game together with its screen."""

from abc import abstractmethod

from cruor.runs.game import Game, R
from cruor.runs.session import Session
from cruor.ui.scene import Scene


class ShownGame(Game[R]):
    @abstractmethod
    def scene(self, session: Session[R]) -> Scene[R]: ...
