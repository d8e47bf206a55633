"""What a monster sees and smells, and whom it takes for a foe."""

from collections.abc import Sequence
from functools import partial

from cruor.roguelike.actors import MONSTER_SIDE, Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.sight import is_in_range, is_noticeable, sight_radius
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.turns import restraints_on
from cruor.rules.world import Cell, distance


def gap(dungeon: Dungeon, one: Creature, another: Creature) -> int:
    return distance(dungeon.cell_of(one), dungeon.cell_of(another))


def share_of_hp(creature: Creature) -> float:
    return creature.hp / creature.max_hp


def sees(dungeon: Dungeon, monster: Monster, other: Creature) -> bool:
    level = dungeon.level
    if not other.is_alive or other not in level.positions:
        return False
    here, there = level.positions[monster], level.positions[other]
    if not is_noticeable(level, monster, other, here, there):
        return False
    if other is dungeon.hero and is_in_range(other, there, here):
        # Within her own range, it sees her just when she has a line of sight to its cell.
        return bool(dungeon.ctx.view.in_line[here])
    return level.is_in_view(here, there)


def chosen_foe(
    dungeon: Dungeon, monster: Monster, outsiders: Sequence[Creature]
) -> Creature | None:
    """`outsiders` are those who aren't on the monsters' side: the only foes that most can have."""
    if ordered := quarry_of(dungeon, monster):
        return ordered if sees(dungeon, monster, ordered) else None
    if monster.side != MONSTER_SIDE:
        outsiders = [dungeon.hero, *dungeon.around(monster)]
    foes = []
    for other in outsiders:
        if sees(dungeon, monster, other) and not monster.is_ally_of(other):
            foes.append(other)
    if (rival := dungeon.monsters_by_id.get(monster.grudge)) and sees(dungeon, monster, rival):
        foes.append(rival)
    if monster.kind.smell and dungeon.level.bleeding:
        foes += _prey(dungeon, monster)
    return min(foes, key=partial(_rank, dungeon, monster)) if foes else None


def quarry_of(dungeon: Dungeon, monster: Monster) -> Creature | None:
    """The foe that an effect has set it on, if that one is alive and on this level."""
    if monster.ordered_foe is None:
        return None
    is_hero = monster.ordered_foe == dungeon.hero.id
    foe = dungeon.hero if is_hero else dungeon.monsters_by_id.get(monster.ordered_foe)
    return foe if foe and foe.is_alive and foe in dungeon.level.positions else None


def _rank(dungeon: Dungeon, monster: Monster, foe: Creature) -> tuple[bool, bool, int]:
    is_barred = bool(restraints_on(monster, "cannot_attack", foe))
    is_bloodless = monster.kind.smell > 0 and not foe.has_flag("dripping")
    return is_barred, is_bloodless, gap(dungeon, monster, foe)


def _prey(dungeon: Dungeon, hunter: Monster) -> list[Monster]:
    """The bleeding monsters that it would attack, outside its pack. The hero's allies have none."""
    if hunter.is_ally_of(dungeon.hero):
        return []
    level, sight = dungeon.level, sight_radius(hunter)
    near = level.those_within(level.bleeding, level.positions[hunter], sight)
    bleeding = [one for one in near if one.has_flag("dripping")]
    if not bleeding:
        return []
    return [
        one
        for one in dungeon.floor.in_order(bleeding)
        if one.pack != hunter.pack and one.side != NEUTRAL and sees(dungeon, hunter, one)
    ]


def smelt_blood(dungeon: Dungeon, monster: Monster) -> Cell | None:
    """The next drop of a trail. One that bleeds itself smells nothing else."""
    if not monster.kind.smell or not dungeon.level.scent.stamps or monster.has_flag("dripping"):
        return None
    level = dungeon.level
    return level.scent.freshest(
        dungeon.cell_of(monster), monster.kind.smell, monster.last_drop, level.carries_scent
    )
