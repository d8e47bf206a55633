"""Whether a command would cost the hero her life, and what in her pack would help."""

from dataclasses import dataclass
from functools import partial

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.foresight import once_a_state, outlook_of, preview_of
from cruor.games.dungeon.play.rehearsing import (
    HerosKnowledge,
    age_ground_under,
    begin_doubles_turn,
    plainly,
    rehearse,
)
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.forecasts.futures import MOST_EFFORT, LoadedDice, explore
from cruor.rules.forecasts.outlook import HORIZON, Outlook, harms_to, outlook
from cruor.rules.forecasts.rehearsal import Rehearsal
from cruor.rules.ground import Terrain
from cruor.rules.items import Item
from cruor.rules.places import Cell
from cruor.rules.turns import restraints_on
from cruor.rules.words import Noun, Phrase
from cruor.runs.game import Command

_WAIT: Command = ("wait",)
#: A command that would newly doom her is questioned from this chance up.
_LIKELY = 50
#: A command that would be refused ranks below certain death.
_NO_USE = 101


@dataclass(frozen=True, slots=True)
class Risk:
    #: The chance of death, in percent.
    death: int
    causes: tuple[Noun | Phrase, ...]
    #: Whether it would come before she can act again.
    is_at_once: bool


@dataclass(frozen=True, slots=True)
class _Moment:
    """How she stands when she can next act."""

    has_time_passed: bool
    hp: int
    is_alive: bool
    killers: tuple[Noun | Phrase, ...]


def hazard_of(dungeon: Dungeon, command: Command) -> Terrain | None:
    """The known hazard that it steps into, unless she stands in the same already."""
    hero, level = dungeon.hero, dungeon.level
    here, there = dungeon.cell_of(hero), _end_of(dungeon, plainly(dungeon, command))
    for terrain, _ in HerosKnowledge(dungeon).of_ground(there, level.ground(there)):
        if terrain.endangers(hero) and not level.amount(here, terrain):
            return None if restraints_on(hero, "cannot_move") else terrain
    return None


@once_a_state
def risk_of(dungeon: Dungeon, command: Command) -> Risk | None:
    """A doom that is some turns off counts only if this command throws away the way out."""
    command = plainly(dungeon, command)
    if _is_plainly_safe(dungeon, command):
        return None
    at_once = _risk_at_once(dungeon, command)
    return at_once if at_once is None or at_once.death else _risk_later(dungeon, command)


@once_a_state
def remedies(dungeon: Dungeon, instead_of: Command) -> list[Item]:
    """The items that would do most to keep her alive, found by trying each."""

    def prospects(command: Command) -> tuple[int, int, int]:
        at_once, later = _risk_at_once(dungeon, command), _outlook_after(dungeon, (command,))
        death = _NO_USE if at_once is None else at_once.death
        return death, later.death, -later.turns.low

    tried = {item: prospects(("use", item.id)) for item in _usable(dungeon)}
    best = min(tried.values(), default=None)
    to_beat = min(prospects(_WAIT), prospects(plainly(dungeon, instead_of)))
    return [item for item, result in tried.items() if result == best and result < to_beat]


def _end_of(dungeon: Dungeon, command: Command) -> Cell:
    x, y = dungeon.cell_of(dungeon.hero)
    match command:
        case ("move", int(dx), int(dy)):
            return x + dx, y + dy
    return x, y


def _usable(dungeon: Dungeon) -> list[Item]:
    return [one.item for one in dungeon.hero.pack if one.item.on_use or one.item.slot]


def _is_plainly_safe(dungeon: Dungeon, command: Command) -> bool:
    """Most commands are, and this tells so with little work or none."""
    hero, ground = dungeon.hero, dungeon.level.ground(_end_of(dungeon, command))
    if outlook_of(dungeon, hero).death or any(one.on_turn or one.leaves for one, _ in ground):
        return False
    is_alone = not (ground or hero.index.listeners or dungeon.ctx.outreach)
    if command == _WAIT or (command[0] == "move" and is_alone):
        return True
    impact = preview_of(dungeon, command).impacts.get(hero)
    return impact is None or not (impact.death or impact.is_restless)


@once_a_state
def _risk_at_once(dungeon: Dungeon, command: Command) -> Risk | None:
    """None if the command would be refused, or take no time and do no harm."""
    knowledge = HerosKnowledge(dungeon)

    def trial(dice: LoadedDice) -> _Moment:
        rehearsal = Rehearsal(dungeon.ctx, knowledge, dice)
        hero = rehearsal.double(dungeon.hero)
        spends_turn = rehearse(dungeon, command, rehearsal).spends_turn
        for ahead in range(1, HORIZON * spends_turn):
            age_ground_under(hero, rehearsal)
            can_act = begin_doubles_turn(dungeon, hero, rehearsal, ahead)
            if can_act or not hero.is_alive or dice.effort > MOST_EFFORT:
                break
        killers = () if hero.is_alive else harms_to(hero, rehearsal)
        return _Moment(spends_turn, hero.hp, hero.is_alive, killers)

    futures = explore(trial, lambda moment: moment.hp, most=60, samples=20)
    death = futures.percent(lambda moment: not moment.is_alive)
    if not death and not any(moment.has_time_passed for moment in futures):
        return None
    causes = dict.fromkeys(name for moment in futures for name in moment.killers)
    return Risk(death, tuple(causes), is_at_once=True)


def _risk_later(dungeon: Dungeon, command: Command) -> Risk | None:
    after = _outlook_after(dungeon, (command,))
    is_doomed = outlook_of(dungeon, dungeon.hero).death > 0
    if after.death < (1 if is_doomed else _LIKELY):
        return None
    if (is_doomed and not _has_way_out(dungeon)) or _has_way_out(dungeon, command):
        return None
    return Risk(after.death, after.causes, is_at_once=False)


def _has_way_out(dungeon: Dungeon, *after: Command) -> bool:
    plans = ((*after, ("use", item.id)) for item in _usable(dungeon))
    return any(not _outlook_after(dungeon, plan).death for plan in plans)


@once_a_state
def _outlook_after(dungeon: Dungeon, commands: tuple[Command, ...]) -> Outlook:
    """Her outlook if she gives these commands, one a turn, and then no more."""
    begin = partial(begin_doubles_turn, dungeon)

    def give_them(hero: Creature, rehearsal: Rehearsal) -> None:
        for ahead, command in enumerate(commands):
            if not ahead or begin(hero, rehearsal, ahead):
                rehearse(dungeon, command, rehearsal)

    def begin_later(hero: Creature, ctx: Context, ahead: int) -> bool:
        return begin(hero, ctx, ahead + len(commands) - 1)

    knowledge = HerosKnowledge(dungeon)
    return outlook(dungeon.hero, dungeon.ctx, knowledge, begin=begin_later, first=give_them)
