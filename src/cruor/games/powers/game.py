"""Powers' implementation of the engine's `Game` interface."""

from collections.abc import Callable, Mapping

from cruor.content.content import Content
from cruor.games.powers.bots import RandomBot, SmartBot
from cruor.games.powers.play.geometry import STEPS_A_SECOND
from cruor.games.powers.play.run import PowersRun
from cruor.games.powers.play.save import restore_field
from cruor.games.powers.play.spawning import new_field
from cruor.games.powers.schema import SECTIONS
from cruor.games.powers.views.controls import KEYS
from cruor.games.powers.views.scene import PowersScene
from cruor.rules.save import Data
from cruor.runs.game import Bot, Start
from cruor.runs.session import Session
from cruor.ui.scene import ShownGame


class PowersGame(ShownGame[PowersRun]):
    id = "powers"
    sections = SECTIONS
    steps_a_second = STEPS_A_SECOND
    keys = KEYS

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[PowersRun]]]:
        return {"smart": SmartBot, "random": RandomBot}

    def start(self, content: Content, start: Start) -> PowersRun:
        return PowersRun(new_field(content, start.seed))

    def restore(self, content: Content, data: Data) -> PowersRun:
        return PowersRun(restore_field(content, data))

    def scene(self, session: Session[PowersRun]) -> PowersScene:
        return PowersScene(session)


GAME = PowersGame()
