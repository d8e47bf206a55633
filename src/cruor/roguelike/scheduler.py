"""The scheduler: whose turn it is.

Time passes in rounds. In each, every monster takes the turns that it has the energy for, the
level's and the run's effects tick, the terrain changes, and everyone gains energy by their speed.
Rounds go on until the hero can pay for a turn.
"""

from cruor.roguelike.actors import ASLEEP, MONSTER_SIDE, Monster
from cruor.roguelike.ai import instinct
from cruor.roguelike.deaths import settle
from cruor.roguelike.doors import search
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.environments import tick_environments
from cruor.roguelike.kinds import MOST_TURNS_A_ROUND, TURN_COST
from cruor.roguelike.quests import check_quests
from cruor.roguelike.recovery import begin_heros_turn
from cruor.roguelike.sightings import announce_sightings, notice
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.creature import Creature
from cruor.rules.limits import TURN_WORK
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.triggers import may_hear
from cruor.rules.turns import begin_turn, end_turn
from cruor.runs.game import VICTORY


def advance(dungeon: Dungeon) -> None:
    """Let time pass until the hero's next turn has begun, or the run has ended."""
    hero = dungeon.hero
    announce_sightings(dungeon)
    notice(dungeon, hero)
    check_quests(dungeon.ctx)
    settle(dungeon)
    while dungeon.outcome is None and not hero.take_turn():
        _let_monsters_act(dungeon)
        if dungeon.outcome is None:
            tick_environments(dungeon.ctx)
            settle(dungeon)
        dungeon.rounds += 1
        pass_round(dungeon.level, dungeon.ctx.rng)
        for actor in (hero, *dungeon.floor.monsters):
            # One that has had all its turns for this round doesn't save up more.
            if actor.energy > TURN_COST:
                actor.energy = TURN_COST
            actor.gain_energy()
    if dungeon.outcome is None:
        _begin_heros_turn(dungeon)
    if not hero.is_alive:
        # The round is played out: a foe that bleeds to death in it is still beaten.
        _let_monsters_act(dungeon)
    announce_sightings(dungeon)


def _begin_heros_turn(dungeon: Dungeon) -> None:
    hero = dungeon.hero
    dungeon.turns += 1
    hero.winded = max(hero.winded - 1, 0)
    tick_moves(dungeon.ctx)
    search(dungeon)
    dungeon.ctx.view.look()
    notice(dungeon, hero)
    check_quests(dungeon.ctx)
    dungeon.hero_can_act = begin_heros_turn(hero, dungeon.ctx, dungeon.turns)
    settle(dungeon)


def _let_monsters_act(dungeon: Dungeon) -> None:
    ctx = dungeon.ctx
    monsters = tuple(dungeon.floor.monsters)
    outsiders: list[Creature] = [dungeon.hero]
    outsiders += [monster for monster in monsters if monster.side != MONSTER_SIDE]
    for monster in monsters:
        ctx.acting = monster
        turns = 0
        while monster.energy >= TURN_COST and turns < MOST_TURNS_A_ROUND:
            if not (_is_in_play(dungeon, monster) and monster.take_turn()):
                break
            turns += 1
            if not ctx.chain.afford(monster.kind, TURN_WORK + len(monster.index.tick_order)):
                continue
            if monster.mind is not ASLEEP and (monster.in_view or may_hear("on_see", monster, ctx)):
                notice(dungeon, monster)
            if begin_turn(monster, ctx) and dungeon.hero.is_alive and not dungeon.falling:
                instinct.act(dungeon, monster, outsiders)
            end_turn(monster, ctx)
            settle(dungeon)
    ctx.acting = dungeon.hero


def _is_in_play(dungeon: Dungeon, monster: Monster) -> bool:
    """Whether the monster is still here: it or the hero may have fallen during the round."""
    if dungeon.outcome is not None and (dungeon.outcome == VICTORY or dungeon.hero.is_alive):
        return False
    return monster in dungeon.level.positions
