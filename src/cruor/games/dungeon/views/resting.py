"""Resting is waiting, again and again, until there is a reason to stop."""

from cruor.games.dungeon.play.run import DungeonRun
from cruor.runs.session import Session

_LONGEST_REST = 300


class Rest:
    def __init__(self, session: Session[DungeonRun]) -> None:
        self._session = session
        self._turns_left = _LONGEST_REST

    def go_on(self) -> bool:
        """Wait one turn, and answer whether to wait another."""
        run = self._session.run
        dungeon, hero = run.dungeon, run.dungeon.hero
        hp, harms = hero.hp, len(hero.effects_tagged("harmful"))
        self._session.send(("wait",))
        self._turns_left -= 1
        is_harmed = hero.hp < hp or len(hero.effects_tagged("harmful")) > harms
        is_whole = hero.hp == hero.max_hp and hero.mana == hero.max_mana
        is_disturbed = run.outcome is not None or bool(dungeon.foes())
        return not (is_harmed or is_whole or is_disturbed) and self._turns_left > 0
