"""Whether a command risks the hero's life, and which of her items would help."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeAlias

from cruor.content.explain.traversal import paths_in
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.clock import Clock
from cruor.roguelike.forecast.hazards import can_hurt, hazard_of_straying
from cruor.roguelike.forecast.hero import (
    allowance_for,
    outlook_of,
    preview_of,
    resolve,
    try_command,
)
from cruor.roguelike.forecast.knowledge import cached_forecast, knowledge_of
from cruor.roguelike.forecast.outcomes import MOST_FACES, ForecastInterrupted, LoadedDice, explore
from cruor.roguelike.forecast.outlook import (
    HORIZON,
    Outlook,
    harms_to,
    is_environment_restless,
    outlook,
)
from cruor.rules.definitions import Terrain
from cruor.rules.inventory import Item
from cruor.rules.messages import Noun, Phrase
from cruor.rules.turns import restraints_on
from cruor.rules.world import Cell, heading
from cruor.runs.game import Command

_WAIT: Command = ("wait",)
_Purpose: TypeAlias = tuple[Hashable, ...]
_ITEMS = ("items",)
#: A blow gets a warning from this chance of a later death up; other commands, from any chance.
_LIKELY = 50
#: Ends the purpose of a forecast in which only a likely death matters.
_IF_LIKELY = "if likely"
#: A command that would be refused ranks below certain death.
_REFUSED_RANK = 101


@dataclass(frozen=True, slots=True)
class Risk:
    #: The chance of death, in percent.
    death: int
    causes: tuple[Noun | Phrase, ...]
    #: Whether it would come before she can act again.
    is_at_once: bool
    is_exact: bool = True
    #: False if the forecast failed, or was too much work. `death` is then only what was found.
    is_known: bool = True


@dataclass(frozen=True, slots=True)
class _Moment:
    """The hero's state when she can next act."""

    has_time_passed: bool
    hp: int
    is_alive: bool
    killers: tuple[Noun | Phrase, ...]


def hazard_of(dungeon: Dungeon, command: Command) -> Terrain | None:
    """The known hazard that it steps into, unless she stands in the same already."""
    hero, level = dungeon.hero, dungeon.level
    here, there = dungeon.cell_of(hero), _end_of(dungeon, resolve(dungeon, command))
    for terrain, _ in knowledge_of(dungeon).of_ground(there, level.ground(there)):
        if can_hurt(terrain, hero) and not level.amount(here, terrain):
            return None if restraints_on(hero, "cannot_move") else terrain
    return None


@cached_forecast
def hazard_beyond(dungeon: Dungeon, command: Command) -> Terrain | None:
    """The known hazard that a step may make her slide or stagger into. `strike` refuses itself."""
    is_step = command[0] == "move" and resolve(dungeon, command) == command
    there = _end_of(dungeon, command)
    if not (is_step and dungeon.level.is_open(there)):
        return None
    return hazard_of_straying(dungeon, heading(dungeon.cell_of(dungeon.hero), there), can_hurt)


@cached_forecast
def risk_of(dungeon: Dungeon, command: Command) -> Risk | None:
    """The command's risk. A later death counts only if the command loses the chance to avoid it."""
    command = _WAIT if _only_identifies(dungeon, command) else resolve(dungeon, command)
    if _is_clearly_safe(dungeon, command):
        return None
    at_once = _risk_at_once(dungeon, (command, ("warning", command)))
    if at_once and not (at_once.is_known or at_once.death) and _has_hp_to_spare(dungeon):
        at_once = _risk_at_once(dungeon, (command, ("warning", command, "now", _IF_LIKELY)))
    if at_once is None or at_once.death or not at_once.is_known:
        return at_once
    return _risk_later(dungeon, command)


@cached_forecast
def remedies(dungeon: Dungeon, instead_of: Command) -> list[Item]:
    """The known items that would do most to keep her alive, found by trying each."""

    def forecasts(command: Command) -> tuple[Risk | None, Outlook]:
        at_once = _risk_at_once(dungeon, (command, _ITEMS))
        return at_once, _outlook_after(dungeon, ((command,), _ITEMS))

    rivals = [forecasts(_WAIT), forecasts(resolve(dungeon, instead_of))]
    uses = {item: forecasts(use) for item, use in _uses(dungeon).items()}
    everything = [one for pair in (*rivals, *uses.values()) for one in pair if one]
    is_exact = all(one.is_exact for one in everything if one.death)

    def rank(death: int) -> int:
        """Estimates differ by luck, so among them one chance is as bad as another."""
        return death if is_exact or death in (0, 100) else _LIKELY

    def prospects(at_once: Risk | None, later: Outlook) -> tuple[int, int, int]:
        if at_once is None or not (at_once.is_known and later.is_known):
            return _REFUSED_RANK, 0, 0
        turns = later.turns.low if is_exact or later.death == 100 else 0
        return rank(at_once.death), rank(later.death), -turns

    to_beat = min(prospects(*pair) for pair in rivals)
    tried = {item: prospects(*pair) for item, pair in uses.items()}
    best = min(tried.values(), default=None)
    return [item for item, result in tried.items() if result == best and result < to_beat]


def prepare_warnings(
    dungeon: Dungeon, commands: Iterable[Command], should_stop: Callable[[], bool]
) -> None:
    """Forecasts and caches the risks of commands that may come next, until it should stop."""
    knowledge = knowledge_of(dungeon)
    knowledge.should_stop = should_stop
    try:
        with suppress(ForecastInterrupted):
            for command in takewhile(lambda _: not should_stop(), commands):
                risk_of(dungeon, command)
                hazard_beyond(dungeon, command)
    finally:
        knowledge.should_stop = None


def _end_of(dungeon: Dungeon, command: Command) -> Cell:
    x, y = dungeon.cell_of(dungeon.hero)
    match command:
        case ("move", int(dx), int(dy)):
            return x + dx, y + dy
    return x, y


def _uses(dungeon: Dungeon) -> dict[Item, Command]:
    """Her known items that can be put on, or used with no aim, each with its command."""
    is_known = dungeon.ctx.view.appearances.is_fully_known
    return {
        item: ("use", handle)
        for handle, item in dungeon.hero.items_by_handle.items()
        if is_known(item)
        if (item.kind.on_use and item.kind.aim == "self") or (item.slot and not item.is_worn)
    }


def _only_identifies(dungeon: Dungeon, command: Command) -> bool:
    """Such a use costs just a turn, whatever the item that it is used on turns out to be."""
    hero = dungeon.hero
    item = hero.items_by_handle.get(str(command[1])) if command[0] == "use_on" else None
    if item is None or not dungeon.ctx.view.appearances.is_fully_known(item):
        return False
    verbs = {path[-1].verb for path in paths_in(item.kind.on_item)}
    is_heard = {"before_use_item", "on_use_item"} & {*hero.index.listeners, *dungeon.ctx.watched}
    return verbs <= {"identify", "say"} and not (is_heard or item.kind.transfers)


def _is_clearly_safe(dungeon: Dungeon, command: Command) -> bool:
    """A cheap test that most commands pass, which saves the full forecast."""
    hero, ground = dungeon.hero, dungeon.level.ground(_end_of(dungeon, command))
    ahead = outlook_of(dungeon, hero)
    if ahead.death or not ahead.is_known or any(one.on_turn or one.leaves for one, _ in ground):
        return False
    if knowledge_of(dungeon).hears_sightings:
        return False
    is_alone = not (ground or hero.index.listeners or dungeon.ctx.area_effects)
    is_alone &= not is_environment_restless(dungeon.ctx)
    # A swap runs the other creature's triggers too.
    is_alone &= dungeon.level.occupant(_end_of(dungeon, command)) is None
    if command == _WAIT or (command[0] == "move" and is_alone):
        return True
    preview = preview_of(dungeon, command)
    impact = preview.impacts.get(hero)
    return preview.is_exact and hero not in preview.restless and not (impact and impact.death)


@cached_forecast
def _risk_at_once(dungeon: Dungeon, subject: tuple[Command, _Purpose]) -> Risk | None:
    """None if the command would be refused, or take no time and do no harm."""
    (command, purpose), knowledge = subject, knowledge_of(dungeon)

    def trial(dice: LoadedDice) -> _Moment:
        sandbox = knowledge.sandbox(dungeon.ctx, dice)
        hero = sandbox.copy_of(dungeon.hero)
        spends_turn = try_command(command, sandbox).spends_turn
        clock = Clock(hero, sandbox, dungeon.turns, ages_ground=True)
        for _ in range(1, HORIZON * spends_turn):
            dice.spend(1 + len(hero.index.tick_order))
            if clock.next_turn() or not hero.is_alive:
                break
        killers = () if hero.is_alive else harms_to(hero, sandbox)
        return _Moment(spends_turn, hero.hp, hero.is_alive, killers)

    with allowance_for(dungeon, purpose).share(0.5 if purpose[0] == "items" else 1) as share:
        futures = explore(
            trial,
            lambda moment: -moment.hp,
            most=MOST_FACES,
            samples=20,
            is_fatal=lambda moment: not moment.is_alive,
            allowance=share,
            seeks_rare_death=purpose[-1] != _IF_LIKELY,
        )
    death = futures.percent(lambda moment: not moment.is_alive)
    if not death and futures.is_known and not any(moment.has_time_passed for moment in futures):
        return None
    causes = tuple(dict.fromkeys(name for moment in futures for name in moment.killers))
    return Risk(death, causes, True, futures.is_exact, futures.is_known)


def _risk_later(dungeon: Dungeon, command: Command) -> Risk | None:
    before = outlook_of(dungeon, dungeon.hero)
    doom = 0 if before.is_distant else before.death
    least = _LIKELY if command[0] == "blow" and not doom else 1
    purpose = ("warning", command, _IF_LIKELY if least == _LIKELY else "later")
    after = _outlook_after(dungeon, ((command,), purpose))
    if not (after.is_known or after.death) and _has_hp_to_spare(dungeon):
        after = _outlook_after(dungeon, ((command,), ("warning", command, _IF_LIKELY)))
    if not (after.is_known or after.death or before.death) and command[0] not in ("move", "wait"):
        return Risk(0, (), is_at_once=False, is_exact=False, is_known=False)
    if after.death < least:
        return None
    is_no_worse = doom and after.death < doom + _LIKELY
    if (is_no_worse and not _has_way_out(dungeon)) or _has_way_out(dungeon, command):
        return None
    return Risk(after.death, after.causes, False, after.is_exact, after.is_known)


def _has_hp_to_spare(dungeon: Dungeon) -> bool:
    """With over half her HP, a sample will do where the search for a rare death is too long."""
    return dungeon.hero.hp * 2 > dungeon.hero.max_hp


def _has_way_out(dungeon: Dungeon, *after: Command) -> bool:
    plans = ((*after, use) for use in _uses(dungeon).values())
    purpose = ("items", *after)
    outlooks = (_outlook_after(dungeon, (plan, purpose)) for plan in plans)
    return any(one.is_known and not one.death for one in outlooks)


@cached_forecast
def _outlook_after(dungeon: Dungeon, subject: tuple[tuple[Command, ...], _Purpose]) -> Outlook:
    """Her outlook if she gives these commands, one a turn, and then no more."""
    commands, purpose = subject

    def give_them(clock: Clock) -> None:
        for ahead, command in enumerate(commands):
            if not ahead or clock.next_turn():
                try_command(command, clock.sandbox)

    knowledge = knowledge_of(dungeon)
    with allowance_for(dungeon, purpose).share(0.5 if purpose[0] == "items" else 1) as share:
        return outlook(
            dungeon.hero,
            dungeon.ctx,
            knowledge,
            turn=dungeon.turns,
            first=give_them,
            allowance=share,
            seeks_rare_death=purpose[-1] != _IF_LIKELY,
        )
