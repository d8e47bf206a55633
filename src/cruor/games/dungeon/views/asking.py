"""Asks before a command that the player may regret."""

from functools import partial

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.perils import Risk, hazard_of, remedies, risk_of
from cruor.games.dungeon.play.run import DungeonRun
from cruor.rules.creature import Creature
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Span
from cruor.ui.keys import ANSWER_KEYS
from cruor.ui.panels import Menu, Option, Panel

#: The first answer is "no", since its key is also the one that strikes, and may be held.
NO_KEY, YES_KEY = ANSWER_KEYS[:2]


def peril(dungeon: Dungeon, command: Command) -> bool:
    """Whether `send_with_care` would ask first."""
    has_choice = dungeon.hero_can_act and dungeon.outcome is None
    return has_choice and bool(hazard_of(dungeon, command) or risk_of(dungeon, command))


def send_with_care(session: Session[DungeonRun], command: Command) -> Panel | None:
    """Send the command; or answer a question, which sends it on a yes."""
    dungeon, text = session.run.dungeon, session.text

    def send(chosen: Command) -> None:
        session.send(chosen)

    if not peril(dungeon, command):
        send(command)
        return None
    warnings: list[Span] = []
    options = [
        Option(text("ask.no"), lambda: None),
        Option(text("ask.yes"), partial(send, command)),
    ]
    if hazard := hazard_of(dungeon, command):
        warnings.append((text("ask.hazard", terrain=hazard.name), palette.WARNING))
    if risk := risk_of(dungeon, command):
        warnings.append((_warning(risk, dungeon.hero, text), palette.BAD))
        options += [
            Option(text("ask.remedy", item=item.name), partial(send, ("use", item.id)))
            for item in remedies(dungeon, command)
        ]
    return Menu(text("ask.title"), options, warnings)


def _warning(risk: Risk, hero: Creature, text: Text) -> str:
    key = "ask.dies" if risk.death == 100 else "ask.may_die"
    words = text(f"{key}_{'now' if risk.is_at_once else 'later'}", name=hero.name, n=risk.death)
    return f"{words} {text('ask.causes', causes=risk.causes)}" if risk.causes else words
