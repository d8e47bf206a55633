"""The encyclopedia."""

from cruor.games.dungeon.play.run import DungeonRun
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.panels import Page, Panel


def encyclopedia(session: Session[DungeonRun]) -> Panel:
    text = session.text
    names = sorted(text.name(f"fx.{id}") for id in session.content.effects)
    return Page(text("sheet.effects"), lambda width: [[(name, palette.TEXT)] for name in names])


def note_discoveries(session: Session[DungeonRun]) -> None:
    """Call this after each command. It never changes the run."""
