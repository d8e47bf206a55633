"""What `odds` says of a command."""

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui.plain.dialogue import Dialogue
from tests.support.scenario import Scenario


def odds_of_fleeing(content, mind):
    scenario = Scenario(content, "###### #@..g# ######", mind=mind)
    dialogue = Dialogue(Session(GAME, content, Start(0), scenario.run, "en"))
    dialogue.greet()
    return dialogue.respond("odds flee")


def test_the_odds_of_fleeing_are_never_those_of_a_blow(content):
    (hunted,) = odds_of_fleeing(content, Mind.HUNTING)
    assert hunted.startswith("Chance to flee")
    assert odds_of_fleeing(content, Mind.ASLEEP) == ["That has no odds to tell."]
