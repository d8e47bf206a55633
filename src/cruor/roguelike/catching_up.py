"""A level that the hero has left catches up when she returns: timers run, and monsters recover."""

from collections import Counter
from collections.abc import Mapping

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.kinds import TURN_COST
from cruor.roguelike.level import Level
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.context import Context
from cruor.rules.health import heal
from cruor.rules.lifecycle import end_if_spent, refresh_auras
from cruor.rules.limits import FOREVER
from cruor.rules.turns import begin_turn

#: Rounds pass singly until there have been so many, or so much work. A unit of work is a monster's
#: turn, an event, or a cell of terrain that changes.
_MOST_SINGLE_ROUNDS, _MOST_WORK = 300, 5_000
_LASTING_CELLS_A_UNIT = 10
_LONG_STEPS = 8


def catch_up(dungeon: Dungeon, missed: Mapping[Monster, int]) -> None:
    """Run the current level, which the hero isn't on yet. Its deaths and falls are left to settle.

    `missed` has each monster's rounds: one that fell here has missed other rounds than the level.
    """
    ctx, level = dungeon.ctx, dungeon.level
    away = dungeon.rounds - dungeon.floor.left_at
    total, acting = max([away, *missed.values()]), ctx.acting
    ailing: Counter[Monster] = Counter()
    refresh_auras(ctx)
    done, work, long_steps = 0, 0, _LONG_STEPS
    while done < total:
        rounds = 1
        if done >= _MOST_SINGLE_ROUNDS or work >= _MOST_WORK:
            rounds, long_steps = max((total - done) // long_steps, 1), long_steps - 1
        for monster in tuple(dungeon.floor.monsters):
            own = min(rounds, missed.get(monster, total) - done)
            if own > 0 and _has_timers(monster, level) and monster not in dungeon.falling:
                ctx.acting, events_before = monster, ctx.event_count
                ailing[monster] += own * monster.has_flag("no_recovery")
                work += _take_turns(monster, own, ctx) + ctx.event_count - events_before
        if done < away:
            pass_round(level, ctx.rng, min(rounds, away - done))
            work += _work_of_ground(level)
        done += rounds
    for monster, rounds in missed.items():
        if monster.is_alive and rounds > 0:
            ctx.acting = monster
            _recover(dungeon, monster, rounds - ailing[monster])
            if not monster.is_unaware and rounds > monster.resolve:
                monster.give_up()
    ctx.acting = acting


def _has_timers(monster: Monster, level: Level) -> bool:
    is_affected = monster.index.tick_order or monster.cooldowns or monster.stun_guard
    return monster.is_alive and bool(is_affected or level.positions[monster] in level.terrain)


def _work_of_ground(level: Level) -> int:
    return sum(
        len(cells) // (_LASTING_CELLS_A_UNIT if terrain.lasts else 1)
        for terrain, cells in level.cells_with.items()
    )


def _take_turns(monster: Monster, rounds: int, ctx: Context) -> int:
    """Run a monster's missed turns, and return how many were simulated in full."""
    monster.gain_energy(rounds - 1)
    turns, monster.energy = divmod(monster.energy, TURN_COST)
    if rounds > 1 and turns > 1:
        _take_turns_as_one(monster, turns, ctx)
        turns = 1
    else:
        for _ in range(turns):
            begin_turn(monster, ctx)
    monster.gain_energy()
    return turns


def _take_turns_as_one(monster: Monster, turns: int, ctx: Context) -> None:
    """Skip many turns: one real turn shows which timers run, and only those are advanced."""
    before = [(effect, effect.turns, effect.age) for effect in monster.index.tick_order]
    begin_turn(monster, ctx)
    skipped = turns - 1
    monster.cooldowns = {id: n - skipped for id, n in monster.cooldowns.items() if n > skipped}
    for effect, had, age in before:
        is_running = effect.age > age and (effect.turns < had or had >= FOREVER)
        if not is_running or effect.has_ended or not monster.is_alive:
            continue
        if effect.turns < FOREVER:
            effect.turns = max(effect.turns - skipped, 0)
        if every := effect.definition.lose_stack_every:
            effect.stacks = max(effect.stacks - (effect.age % every + skipped) // every, 0)
        effect.age += skipped
        end_if_spent(effect, ctx)


def _recover(dungeon: Dungeon, monster: Monster, rounds: int) -> None:
    """It regains HP and mana as fast as the hero does, so resting elsewhere gains her nothing."""
    kind = dungeon.hero.kind
    if kind.hp_every:
        heal(monster, rounds // kind.hp_every, dungeon.ctx)
    if kind.mana_every:
        monster.mana += rounds // kind.mana_every
