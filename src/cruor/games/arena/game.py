"""The Arena's implementation of the engine's `Game` interface, with its screen."""

from cruor.games.arena.headless import HeadlessArena
from cruor.games.arena.play.run import ArenaRun
from cruor.games.arena.practice import set_up
from cruor.games.arena.views.scene import KEYS, ArenaScene
from cruor.runs.folders import Folders
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.scene import ShownGame


class ArenaGame(HeadlessArena, ShownGame[ArenaRun]):
    keys = KEYS

    def prepare(self, folders: Folders, text: Text) -> None:
        set_up(folders, text)

    def scene(self, session: Session[ArenaRun]) -> ArenaScene:
        return ArenaScene(session)


GAME = ArenaGame()
