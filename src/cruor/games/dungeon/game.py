"""The dungeon, as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence

from cruor.content.content import Content
from cruor.games.dungeon.play.codec import restore_dungeon
from cruor.games.dungeon.play.populating import new_dungeon
from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.schema import CLASSES, SECTIONS
from cruor.games.dungeon.views.encyclopedia import encyclopedia_of
from cruor.games.dungeon.views.keys import KEYS
from cruor.games.dungeon.views.scene import DungeonScene
from cruor.rules.codec import Data
from cruor.runs.game import Bot, Start
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.game import ShownGame
from cruor.ui.panels import Panel


class DungeonGame(ShownGame[DungeonRun]):
    id = "dungeon"
    keys = KEYS
    sections = SECTIONS

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[DungeonRun]]]:
        # Imported only now, since a player needs none.
        from cruor.games.dungeon.bots.aimless import RandomBot
        from cruor.games.dungeon.bots.smart import BareBot, SmartBot

        return {"smart": SmartBot, "bare": BareBot, "random": RandomBot}

    def heroes(self, content: Content) -> Sequence[str]:
        return list(content.table(CLASSES))

    def start(self, content: Content, start: Start) -> DungeonRun:
        hero_class = content.table(CLASSES)[start.hero or self.heroes(content)[0]]
        run = DungeonRun(new_dungeon(content, start.seed, hero_class, start.name))
        run.dungeon.is_wizard = start.wizard
        with run.dungeon.ctx.chain.command():
            run.advance()
        return run

    def restore(self, content: Content, data: Data) -> DungeonRun:
        return DungeonRun(restore_dungeon(content, data))

    def scene(self, session: Session[DungeonRun]) -> DungeonScene:
        return DungeonScene(session)

    def encyclopedia(self, content: Content, text: Text) -> Panel:
        return encyclopedia_of(content, text)


GAME = DungeonGame()
