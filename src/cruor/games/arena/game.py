"""The Arena, as the engine sees it."""

from cruor.games.arena.play.run import ArenaRun
from cruor.games.arena.unseen import UnseenArena
from cruor.games.arena.views.scene import KEYS, ArenaScene
from cruor.games.arena.workbench import set_up
from cruor.runs.folders import Folders
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.game import ShownGame


class ArenaGame(UnseenArena, ShownGame[ArenaRun]):
    keys = KEYS

    def prepare(self, folders: Folders, text: Text) -> None:
        set_up(folders, text)

    def scene(self, session: Session[ArenaRun]) -> ArenaScene:
        return ArenaScene(session)


GAME = ArenaGame()
