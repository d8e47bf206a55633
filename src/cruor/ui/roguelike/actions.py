"""Turns each key action, and each click on the map, into a command, a menu or a journey."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import abilities_of_hero
from cruor.roguelike.level import Tile
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.shops import seller_at
from cruor.rules.definitions import Ability
from cruor.rules.messages import Message
from cruor.rules.world import Cell, distance, heading
from cruor.runs.session import Session
from cruor.ui.panels import Panel
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.explore import (
    PickupChoices,
    Plan,
    explore,
    rest,
    run,
    travel,
    travel_to_stairs,
)
from cruor.ui.roguelike.journey import Journey
from cruor.ui.roguelike.keys import RUNS, STEPS
from cruor.ui.roguelike.menus import Menus, needs_cursor
from cruor.ui.roguelike.wizard import WizardMenus

#: A question to ask, a journey to make, or the reason why nothing was done.
Sequel: TypeAlias = Panel | Journey | Message | None
STAIRS = {"descend": Tile.STAIRS_DOWN, "ascend": Tile.STAIRS_UP}


class ActionHandler:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session
        self._menus = menus = Menus(session)
        self._tastes = PickupChoices()
        self._met: set[int] = set()
        self._actions: dict[str, Callable[[], Sequel]] = {
            "strike": menus.strike,
            "ability": menus.abilities,
            "again": self._aim_again,
            "use": menus.use,
            "throw": menus.throw,
            "pack": menus.pack,
            "drop": menus.drop,
            "talents": menus.talents,
            "order": menus.orders,
            "wizard": self._open_wizard,
            "rest": lambda: self._set_out(rest(self._dungeon)),
            "explore": lambda: self._set_out(explore(self._dungeon, self._tastes)),
            **{action: partial(self._step, step) for action, step in STEPS.items()},
            **{action: partial(self._run, step) for action, step in RUNS.items()},
            **{action: partial(self._stairs, action) for action in STAIRS},
        }

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    def take_note(self) -> None:
        """What the player has been shown is no reason to stop a later journey."""
        self._met.update(monster.id for monster in self._dungeon.in_sight())
        self._tastes.note(self._dungeon)

    def give(self, action: str) -> Sequel:
        if action in self._actions:
            return self._actions[action]()
        return send_or_warn(self._session, (action,))

    def click(self, cell: Cell) -> Sequel:
        dungeon = self._dungeon
        here = dungeon.cell_of(dungeon.hero)
        if cell == here:
            return self.give(action_underfoot(dungeon) or "wait")
        if distance(here, cell) == 1:
            return self._step(heading(here, cell))
        for monster in dungeon.in_sight():
            if dungeon.cell_of(monster) == cell and not dungeon.hero.is_ally_of(monster):
                return send_or_warn(self._session, ("strike", monster.id))
        return self._set_out(travel(dungeon, cell), is_bold=True)

    def _set_out(self, plan: Plan, *, is_bold: bool = False) -> Journey:
        return Journey(self._session, plan, self._met, is_bold=is_bold)

    def _step(self, step: Cell) -> Panel | None:
        x, y = self._dungeon.cell_of(self._dungeon.hero)
        if seller := seller_at(self._dungeon, (x + step[0], y + step[1])):
            return self._menus.trade(seller)
        return send_or_warn(self._session, ("move", *step))

    def _run(self, step: Cell) -> Journey:
        return self._set_out(run(self._dungeon, step))

    def _stairs(self, action: str) -> Sequel:
        dungeon = self._dungeon
        if dungeon.level.tile(dungeon.cell_of(dungeon.hero)) == STAIRS[action]:
            return send_or_warn(self._session, (action,))
        return self._set_out(travel_to_stairs(dungeon, STAIRS[action]))

    def _aim_again(self) -> Sequel:
        ability = ranged_ability(self._dungeon)
        if ability is None:
            return Message("remark.no_ranged", {"name": self._dungeon.hero.name})
        # As if it were chosen from the menu, so that it is aimed and refused in the same way.
        return self._menus.ability(ability).choose()

    def _open_wizard(self) -> Sequel:
        if self._dungeon.is_wizard:
            return WizardMenus(self._session).open()
        return Message("refused.no_wizard", {})


def ranged_ability(dungeon: Dungeon) -> Ability | None:
    """The ability that she used last, or else her first. It is read from the saved log."""
    known = (dungeon.content.abilities[id] for id in abilities_of_hero(dungeon))
    ranged = {f"use.ability.{one.id}": one for one in known if needs_cursor(one)}
    used = (entry.message.key for entry in reversed(dungeon.ctx.log) if entry.is_about_hero)
    return ranged[next(filter(ranged.__contains__, used), next(iter(ranged)))] if ranged else None


def action_underfoot(dungeon: Dungeon) -> str | None:
    cell = dungeon.cell_of(dungeon.hero)
    if cell in dungeon.level.items:
        return "pick_up"
    return next((name for name, tile in STAIRS.items() if tile == dungeon.level.tile(cell)), None)
