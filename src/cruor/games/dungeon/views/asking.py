"""Asks before a command that the player may regret."""

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.run import DungeonRun
from cruor.rules.ground import Terrain
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.keys import ANSWER_KEYS
from cruor.ui.panels import Menu, Option, Panel

#: The first answer is "no", since its key is also the one that strikes, and may be held.
NO_KEY, YES_KEY = ANSWER_KEYS[:2]


def peril(dungeon: Dungeon, command: Command) -> bool:
    """Whether `send_with_care` would ask first."""
    return _hazard(dungeon, command) is not None


def send_with_care(session: Session[DungeonRun], command: Command) -> Panel | None:
    """Send the command; or answer a question, which sends it on a yes."""
    text, hazard = session.text, _hazard(session.run.dungeon, command)

    def send() -> None:
        session.send(command)

    if hazard is None:
        send()
        return None
    options = [Option(text("ask.no"), lambda: None), Option(text("ask.yes"), send)]
    return Menu(
        text("ask.title"), options, [(text("ask.hazard", terrain=hazard.name), palette.BAD)]
    )


def _hazard(dungeon: Dungeon, command: Command) -> Terrain | None:
    match command:
        case ("move", int(dx), int(dy)) if dungeon.hero_can_act:
            hero, level = dungeon.hero, dungeon.level
            x, y = dungeon.cell_of(hero)
            occupant = level.occupant((x + dx, y + dy))
            if occupant is not None and not hero.is_ally_of(occupant):
                return None
            for terrain, _ in level.ground((x + dx, y + dy)):
                if terrain.endangers(hero) and not level.amount((x, y), terrain):
                    return terrain
    return None
