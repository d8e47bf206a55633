"""Tower's implementation of the engine's `Game` interface."""

from collections.abc import Callable, Mapping

from cruor.content.content import Content
from cruor.games.tower.bots import RandomBot, SmartBot
from cruor.games.tower.physics import STEPS_A_SECOND
from cruor.games.tower.play.generation import new_tower
from cruor.games.tower.play.run import TowerRun
from cruor.games.tower.play.save import restore_tower
from cruor.games.tower.schema import SECTIONS
from cruor.games.tower.views.controls import KEYS
from cruor.games.tower.views.scene import TowerScene
from cruor.rules.save import Data
from cruor.runs.game import Bot, Start
from cruor.runs.session import Session
from cruor.ui.scene import ShownGame


class TowerGame(ShownGame[TowerRun]):
    id = "tower"
    sections = SECTIONS
    steps_a_second = STEPS_A_SECOND
    keys = KEYS

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[TowerRun]]]:
        return {"smart": SmartBot, "random": RandomBot}

    def start(self, content: Content, start: Start) -> TowerRun:
        return TowerRun(new_tower(content, start.seed))

    def restore(self, content: Content, data: Data) -> TowerRun:
        return TowerRun(restore_tower(content, data))

    def scene(self, session: Session[TowerRun]) -> TowerScene:
        return TowerScene(session)


GAME = TowerGame()
