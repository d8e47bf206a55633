"""Turns each key action, and each click on the map, into a command, a menu or a journey."""

from collections.abc import Callable, Generator
from functools import partial
from typing import TypeAlias

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Tile
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.messages import Message
from cruor.rules.world import Cell, distance, heading
from cruor.runs.session import Session
from cruor.ui.panels import Panel
from cruor.ui.roguelike.choices import Choices
from cruor.ui.roguelike.explore import (
    PickupChoices,
    Plan,
    explore,
    rest,
    run,
    travel,
)
from cruor.ui.roguelike.journey import Journey
from cruor.ui.roguelike.keys import ABILITIES, RUNS, STEPS
from cruor.ui.roguelike.menus import Menus
from cruor.ui.roguelike.prompts import CellPrompt, Result
from cruor.ui.roguelike.targets import seen_at
from cruor.ui.roguelike.travel import choose_place, choose_stairs
from cruor.ui.roguelike.wizard import wizard_menu

#: A question to ask, a journey to make, or the reason why nothing was done.
FollowUp: TypeAlias = Panel | Journey | Message | None
STAIRS = {"descend": Tile.STAIRS_DOWN, "ascend": Tile.STAIRS_UP}


class ActionHandler:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session
        self.choices = choices = Choices(session)
        self._menus = Menus(session, choices.targets)
        self._pickups = PickupChoices()
        self._met: set[int] = set()
        self._actions: dict[str, Callable[[], Result]] = {
            "fight": choices.fight,
            "strike": choices.strike,
            "target": choices.choose_target,
            "ability": choices.abilities,
            "again": choices.again,
            "use": choices.use,
            "throw": choices.throw,
            "pack": choices.pack,
            "drop": choices.drop,
            "talents": choices.talents,
            "order": choices.orders,
            "wizard": partial(wizard_menu, session),
            "travel": lambda: choose_place(self._dungeon, session.text),
            "rest": lambda: rest(self._dungeon),
            "explore": self._explore,
            **{action: partial(choices.ability_number, n) for n, action in enumerate(ABILITIES)},
            **{action: partial(choices.step, step) for action, step in STEPS.items()},
            **{action: partial(self._run, step) for action, step in RUNS.items()},
            **{action: partial(self._stairs, action) for action in STAIRS},
        }
        for name, own in session.content.extensions.commands.items():
            self._actions.pop(name, None)
            if own.reach:
                self._actions[name] = partial(self._aim, name, own.reach)

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    def take_note(self) -> None:
        """What the player has been shown is no reason to stop a later journey."""
        self._met.update(monster.id for monster in self._dungeon.in_sight())
        self._pickups.note(self._dungeon)

    def result_of(self, action: str) -> Result:
        """Returns what an action leads to, without doing it."""
        return self._actions[action]() if action in self._actions else (action,)

    def give(self, action: str, firing_key: str = "") -> FollowUp:
        """Carries out an action. If that leads to aiming, `firing_key` fires."""
        self._menus.firing_key = firing_key
        return self.follow(self.result_of(action))

    def follow(self, result: Result) -> FollowUp:
        return self.after_panel(self._menus.show(result))

    def after_panel(self, panel: Panel | None) -> FollowUp:
        """Returns what comes next, given the panel that a key or a click on a panel returned."""
        unshown = self._menus.take_unshown()
        if isinstance(unshown, Generator):
            return Journey(self._session, unshown, self._met)
        return unshown or panel

    def click(self, cell: Cell) -> FollowUp:
        dungeon = self._dungeon
        here, monster = dungeon.cell_of(dungeon.hero), seen_at(dungeon, cell)
        if cell == here:
            return self.give(action_underfoot(dungeon) or "wait")
        if distance(here, cell) == 1:
            return self.follow(self.choices.step(heading(here, cell)))
        if monster and not dungeon.hero.is_ally_of(monster):
            return self.follow(("strike", monster.id))
        return Journey(self._session, travel(dungeon, cell), self._met, is_bold=True)

    def _aim(self, name: str, reach: int) -> Result:
        targets = self.choices.targets.within(reach)
        return CellPrompt(reach, "cell", targets, lambda cell: (name, *cell))

    def _explore(self) -> Plan:
        """She first goes on towards a lost target, or exploring might undo her step for ever."""
        if cell := self.choices.targets.lost_at:
            yield from travel(self._dungeon, cell, is_taken=True)
        return (yield from explore(self._dungeon, self._pickups))

    def _run(self, step: Cell) -> Result:
        return run(self._dungeon, step)

    def _stairs(self, action: str) -> Result:
        dungeon = self._dungeon
        if dungeon.level.tile(dungeon.cell_of(dungeon.hero)) == STAIRS[action]:
            return (action,)
        return choose_stairs(dungeon, STAIRS[action], self._session.text)


def action_underfoot(dungeon: Dungeon) -> str | None:
    cell = dungeon.cell_of(dungeon.hero)
    if cell in dungeon.level.items:
        return "pick_up"
    return next((name for name, tile in STAIRS.items() if tile == dungeon.level.tile(cell)), None)
