"""Instinct, the built-in AI. It decides a monster's turn, unless the monster's script does."""

from collections.abc import Sequence

from cruor.roguelike.actors import ASLEEP, HUNTING, TRACKING, Mind, Monster
from cruor.roguelike.ai.scripts import think
from cruor.roguelike.ai.senses import chosen_foe, gap, quarry_of, smelt_blood
from cruor.roguelike.ai.tactics import (
    approach,
    back_off,
    fight,
    follow_drop,
    take_up_trail,
    use_an_ability,
)
from cruor.roguelike.commands import hit
from cruor.roguelike.dungeon import Dungeon
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.turns import restraints_on
from cruor.rules.world import Cell


def act(dungeon: Dungeon, monster: Monster, outsiders: Sequence[Creature]) -> None:
    if monster.side == NEUTRAL:
        # It has no instinct, and no foe to wake it.
        if brain := monster.kind.brain:
            monster.wake()
            think(dungeon, monster, brain, None)
        return
    foe = chosen_foe(dungeon, monster, outsiders)
    if monster.mind is ASLEEP:
        _sleep(dungeon, monster, foe)
        return
    if foe is not None and _overlooks(dungeon, monster, foe):
        foe = None
    brain = monster.kind.brain
    if (threat := _threat(dungeon, monster, foe)) is not None:
        monster.mind = Mind.FLEEING
        # Cornered, it fights whoever is next to it.
        if not back_off(dungeon, monster, threat) and foe and gap(dungeon, monster, foe) == 1:
            hit(monster, dungeon.ctx, foe)
    elif foe is not None:
        _hunt(dungeon, monster, foe)
        if not (brain and think(dungeon, monster, brain, foe)):
            fight(dungeon, monster, foe)
    elif brain and think(dungeon, monster, brain, None):
        _lose_interest(monster)
    elif not (use_an_ability(dungeon, monster, None) or _track(dungeon, monster)):
        _search(dungeon, monster)


def _overlooks(dungeon: Dungeon, monster: Monster, foe: Creature) -> bool:
    """The hero's allies are on their guard, and never overlook a foe."""
    is_off_guard = monster.is_unaware and monster.side != dungeon.hero.side
    return is_off_guard and not _rolls(dungeon, "notice", monster, foe)


def _lose_interest(monster: Monster) -> None:
    """A monster whose script took the turn still forgets an unseen foe at the usual rate."""
    monster.resolve -= 1
    if monster.resolve < 0:
        monster.give_up()


def _rolls(dungeon: Dungeon, odds: str, monster: Monster, other: Creature) -> bool:
    return dungeon.ctx.rng.chance(dungeon.formula(odds, monster, other))


def _sleep(dungeon: Dungeon, monster: Monster, foe: Creature | None) -> None:
    if foe is not None and _rolls(dungeon, "wake", monster, foe):
        dungeon.ctx.tell(monster, "monster.wakes")
        _hunt(dungeon, monster, foe)
    elif smelt_blood(dungeon, monster) and _rolls(dungeon, "wake_to_blood", monster, monster):
        monster.wake()
        dungeon.ctx.tell(monster, "monster.wakes")


def _hunt(dungeon: Dungeon, monster: Monster, foe: Creature) -> None:
    resolve = dungeon.formula("pursuit", monster, foe) if foe is dungeon.hero else 0
    if monster.mind is not HUNTING and monster.kind.pack is not None:
        reach = dungeon.formula("alarm", monster, foe)
        for mate in dungeon.floor.monsters_near(dungeon.cell_of(monster), reach):
            if mate.pack == monster.pack and mate.is_unaware:
                mate.hunt(resolve)
    monster.hunt(resolve)


def _threat(dungeon: Dungeon, monster: Monster, foe: Creature | None) -> Cell | None:
    """The cell that it runs from, if an effect or its wounds make it run."""
    for effect in restraints_on(monster, "fleeing"):
        feared = effect.source if effect.source not in (None, monster) else foe
        return dungeon.level.position(feared or dungeon.hero)
    if foe is not None and not monster.has_fled and _is_beaten(monster):
        monster.has_fled, monster.mind = True, Mind.FLEEING
        monster.resolve = dungeon.formula("panic", monster, foe)
        dungeon.ctx.tell(monster, "monster.flees")
    if not monster.has_fled or monster.mind is not Mind.FLEEING or monster.resolve <= 0:
        return None
    monster.resolve -= 1
    if foe is not None:
        monster.goal = dungeon.cell_of(foe)
    return monster.goal


def _is_beaten(monster: Monster) -> bool:
    return monster.hp * 100 < monster.kind.flees_below * monster.max_hp


def _track(dungeon: Dungeon, monster: Monster) -> bool:
    """Follow blood towards where it is fresher. This comes before searching by sound."""
    drop = smelt_blood(dungeon, monster) if monster.kind.smell and not monster.is_waiting else None
    if drop is None:
        if monster.mind is not TRACKING:
            return False
        # At the end of a trail it stays a while, which is what makes a false one worth laying.
        monster.resolve -= 1
        return monster.resolve > 0
    take_up_trail(dungeon, monster)
    follow_drop(dungeon, monster, drop)
    return True


def _search(dungeon: Dungeon, monster: Monster) -> None:
    hero = dungeon.hero
    quarry = quarry_of(dungeon, monster) or hero
    if monster.mind is HUNTING and monster.resolve > 0 and not quarry.has_flag("unseen"):
        # For a while it hears where its foe went.
        monster.resolve -= 1
        approach(dungeon, monster, dungeon.cell_of(quarry))
        return
    if monster.mind is not Mind.WANDERING:
        monster.give_up()
    if monster.kind.keeps_post or monster.is_waiting:
        return
    if monster.is_ally_of(hero):
        if dungeon.distance_to(monster) > dungeon.rules.follow_distance:
            approach(dungeon, monster, dungeon.cell_of(hero))
    elif monster.goal is None:
        rng, (x, y) = dungeon.ctx.rng, dungeon.cell_of(monster)
        reach = dungeon.rules.roaming_reach
        dx, dy = (rng.roll(-reach, reach) for _ in range(2))
        if dungeon.level.is_open((x + dx, y + dy)):
            monster.goal = x + dx, y + dy
    elif not approach(dungeon, monster, monster.goal):
        monster.goal = None
