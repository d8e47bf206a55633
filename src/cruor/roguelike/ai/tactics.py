"""How a monster fights: its abilities, its blows, and how near it likes to stand."""

from cruor.roguelike.actors import Mind, Monster, abilities_of
from cruor.roguelike.ai.senses import gap, sees, share_of_hp
from cruor.roguelike.commands import hit, timed_step, use_ability
from cruor.roguelike.dungeon import Dungeon
from cruor.rules.abilities import is_advised, obstacle
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.definitions import Ability
from cruor.rules.world import Cell


def fight(dungeon: Dungeon, monster: Monster, foe: Creature) -> None:
    if use_an_ability(dungeon, monster, foe):
        return
    apart, wanted = gap(dungeon, monster, foe), monster.kind.keeps_distance
    is_shy = apart < wanted and dungeon.ctx.rng.chance(dungeon.formula("retreat", monster, foe))
    if is_shy and back_off(dungeon, monster, dungeon.cell_of(foe)):
        return
    if apart == 1:
        hit(monster, dungeon.ctx, foe)
    elif apart > wanted:
        approach(dungeon, monster, dungeon.cell_of(foe))


def use_an_ability(dungeon: Dungeon, monster: Monster, foe: Creature | None) -> bool:
    """Try each in the order listed, and return whether the turn was spent."""
    ctx, brain = dungeon.ctx, monster.kind.brain
    for id in abilities_of(monster, dungeon.content):
        if brain is not None and id in brain.uses:
            continue
        ability = dungeon.content.abilities[id]
        if obstacle(monster, ability, monster, ctx):
            continue
        target = _target(dungeon, monster, ability, foe)
        if target is None or obstacle(monster, ability, target, ctx):
            continue
        is_chosen = ctx.rng.chance(dungeon.formula("ability", monster, foe or monster))
        if is_chosen and use_ability(monster, ctx, id, target).spends_turn:
            return True
    return False


def _target(
    dungeon: Dungeon, monster: Monster, ability: Ability, foe: Creature | None
) -> Creature | None:
    def is_worth(other: Creature | None) -> bool:
        return ability.when is None or is_advised(
            ability.when, ability, monster, other, dungeon.ctx
        )

    if not ability.range:
        is_pressed = foe is not None and gap(dungeon, monster, foe) <= dungeon.rules.close_range
        return monster if (is_pressed or ability.when) and is_worth(foe) else None
    if ability.aim != "ally":
        return foe if foe is not None and is_worth(foe) else None
    if foe is None and ability.when is None:
        return None
    # Sight is slow to test, so the weakest is tried first.
    for ally in sorted(_allies_within(dungeon, monster, ability.range), key=share_of_hp):
        if sees(dungeon, monster, ally) and is_worth(ally):
            return ally
    return None


def _allies_within(dungeon: Dungeon, monster: Monster, steps: int) -> list[Creature]:
    """Its allies, with the hero first and then in the order in which they act."""
    near: list[Creature] = [dungeon.hero] if dungeon.distance_to(monster) <= steps else []
    near += dungeon.floor.monsters_near(dungeon.cell_of(monster), steps)
    return [
        one
        for one in near
        if one is not monster and one.side != NEUTRAL and monster.is_ally_of(one)
    ]


def approach(dungeon: Dungeon, monster: Monster, goal: Cell) -> bool:
    """Step towards a cell, and return whether the turn was spent."""
    step = dungeon.floor.paths.step_towards(monster, goal, dungeon.hero)
    return step is not None and timed_step(monster, dungeon.ctx, step[0], step[1]).spends_turn


def follow_drop(dungeon: Dungeon, monster: Monster, drop: Cell) -> bool:
    """Step towards a drop of blood. One that is reached, or can't be, is smelt no more."""
    stamp = dungeon.level.scent.stamps[drop]
    has_stepped = approach(dungeon, monster, drop)
    if not has_stepped or dungeon.cell_of(monster) == drop:
        monster.last_drop = stamp
    return has_stepped


def take_up_trail(dungeon: Dungeon, monster: Monster) -> None:
    if monster.mind is not Mind.TRACKING:
        dungeon.ctx.tell(monster, "monster.smells_blood")
    monster.mind, monster.resolve = Mind.TRACKING, dungeon.formula("linger", monster, monster)


def back_off(dungeon: Dungeon, monster: Monster, threat: Cell) -> bool:
    step = dungeon.floor.paths.step_away(monster, threat)
    return step is not None and timed_step(monster, dungeon.ctx, step[0], step[1]).spends_turn
