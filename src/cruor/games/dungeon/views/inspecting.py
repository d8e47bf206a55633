"""The effects on everyone in sight."""

from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.views.pages import hero_page
from cruor.runs.session import Session
from cruor.ui.panels import Panel


def effects_in_sight(session: Session[DungeonRun]) -> Panel:
    return hero_page(session.run.dungeon, session.text)
