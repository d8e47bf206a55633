"""The effects on everyone in sight."""

from cruor.games.dungeon.play.actors import Hero, Monster
from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.views.pages import effect_entries, sheet_entry
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Tab
from cruor.ui.panels import Menu, Panel


def effects_in_sight(session: Session[DungeonRun]) -> Panel:
    dungeon, text = session.run.dungeon, session.text
    entries: list[Entry] = []
    company: list[Hero | Monster] = [dungeon.hero, *dungeon.in_sight()]
    for creature in company:
        if effects := effect_entries(dungeon, creature, text, with_traits=False):
            entries += [sheet_entry(dungeon, creature, text), *effects]
    if not entries:
        return Menu(text("sheet.effects"), [], [(text("sheet.no_effects"), palette.TEXT)])
    return Browser(text("sheet.effects"), [Tab("", entries, chosen=1)])
