"""The question of which enemy is meant."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, islice

from cruor.games.dungeon.play.actors import Monster
from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.views.asking import send_with_care
from cruor.games.dungeon.views.odds import draw_prompt, odds_of
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.panels import Panel


@dataclass(frozen=True, slots=True)
class Targeting(Panel):
    """Asks for an enemy's number. It gives the odds against each, and leaves the map in view."""

    session: Session[DungeonRun]
    choices: Mapping[str, Monster]
    #: The command, but for the enemy's id.
    command: Command

    def draw(self, canvas: Canvas, text: Text) -> None:
        dungeon = self.session.run.dungeon
        paragraphs = [
            [(key, palette.KEY), *chain(*odds)]
            for key, one in islice(self.choices.items(), canvas.height - 1)
            if (odds := odds_of(dungeon, (*self.command, one.id), text))
        ]
        draw_prompt(canvas, text("menu.target", keys=", ".join(self.choices)), paragraphs)

    def press(self, key: str) -> Panel | None:
        if key not in self.choices:
            return self
        return send_with_care(self.session, (*self.command, self.choices[key].id))
