"""Carries a plan out, a command at a time."""

from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.views.asking import send_with_care
from cruor.games.dungeon.views.journeys.lookout import Lookout
from cruor.games.dungeon.views.journeys.ways import Plan, reason
from cruor.rules.words import Message
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui.panels import Panel


class Journey:
    def __init__(
        self, session: Session[DungeonRun], plan: Plan, met: set[int], *, is_bold: bool = False
    ) -> None:
        """`met` has the ids of those seen before. A bold journey takes one step even in a fight."""
        self._session, self._plan, self._met = session, plan, met
        self._command: Command = ()
        #: Why it is over, or the question that it has run into. None while it goes on.
        self.end: Message | Panel | None = None
        if not is_bold and (foes := session.run.dungeon.foes()):
            self.end = reason("enemy", session.run.dungeon, other=foes[0].name)
        self._look_ahead()

    def go_on(self) -> None:
        run, command = self._session.run, self._command
        dungeon = run.dungeon
        lookout, turns, level = Lookout(dungeon), run.turns, dungeon.level
        x, y = dungeon.cell_of(dungeon.hero)
        if command[0] == "move":
            x, y = x + int(command[1]), y + int(command[2])
        self.end = send_with_care(self._session, command) or self._sighting() or lookout.harm()
        is_astray = dungeon.level is not level or dungeon.cell_of(dungeon.hero) != (x, y)
        if self.end is None and (is_astray or run.turns == turns):
            self.end = reason("hindered", dungeon)
        self._look_ahead()

    def _look_ahead(self) -> None:
        """So that it is over as soon as its last command is, and swallows no key."""
        if self.end is None:
            try:
                self._command = next(self._plan)
            except StopIteration as done:
                self.end = done.value

    def _sighting(self) -> Message | None:
        """An enemy who is awake always stops her, and anyone else only the first time."""
        dungeon = self._session.run.dungeon
        seen = dungeon.foes() or [one for one in dungeon.in_sight() if one.id not in self._met]
        return reason("spotted", dungeon, other=seen[0].name) if seen else None
