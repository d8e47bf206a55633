"""What a monster does with its turn: sleep, wander, hunt or flee."""

from collections.abc import Sequence

from cruor.games.dungeon.play.actors import MONSTER_SIDE, Mind, Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.rules.abilities import cast, obstacle
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature
from cruor.rules.moves import move
from cruor.rules.places import Cell, distance
from cruor.rules.turns import restraints_on
from cruor.world.sight import is_noticeable

_ROAMING_REACH = 12
#: An ability with no target is worth using when the foe is this near.
_CLOSE = 2


def act(dungeon: Dungeon, monster: Monster, outsiders: Sequence[Creature]) -> None:
    """`outsiders` are those who aren't on the monsters' side: the only foes that most can have."""
    foe = _nearest_foe(dungeon, monster, outsiders)
    if monster.mind is Mind.ASLEEP:
        if foe is not None and dungeon.ctx.rng.chance(dungeon.odds("wake", monster, foe)):
            _start_hunting(dungeon, monster, foe)
            dungeon.ctx.tell(monster, "monster.wakes")
        return
    threat = _threat(dungeon, monster, foe)
    if threat is not None:
        monster.mind = Mind.FLEEING
        if _step(dungeon, monster, dungeon.floor.paths.step_away(dungeon.cell_of(monster), threat)):
            return
        # Cornered, it fights whoever is next to it.
        if foe is not None and _distance(dungeon, monster, foe) == 1:
            attack(monster, foe, dungeon.ctx, dungeon.content)
    elif foe is not None:
        _start_hunting(dungeon, monster, foe)
        _fight(dungeon, monster, foe)
    elif monster.mind is Mind.HUNTING and monster.resolve > 0:
        # For a while it hears where the hero went.
        monster.resolve -= 1
        _approach(dungeon, monster, dungeon.cell_of(dungeon.hero))
    else:
        _wander(dungeon, monster)


def give_up(monster: Monster) -> None:
    monster.mind, monster.goal, monster.resolve = Mind.WANDERING, None, 0


def _nearest_foe(
    dungeon: Dungeon, monster: Monster, outsiders: Sequence[Creature]
) -> Creature | None:
    others = outsiders if monster.side == MONSTER_SIDE else [dungeon.hero, *dungeon.floor.monsters]
    foes = [
        other
        for other in others
        if other.is_alive and _sees(dungeon, monster, other) and not monster.is_ally_of(other)
    ]
    # One that it may not strike, as when it is charmed, comes last.
    return min(
        foes,
        key=lambda foe: (
            bool(restraints_on(monster, "cannot_attack", foe)),
            _distance(dungeon, monster, foe),
        ),
        default=None,
    )


def _sees(dungeon: Dungeon, monster: Monster, other: Creature) -> bool:
    here, there = dungeon.cell_of(monster), dungeon.cell_of(other)
    if not is_noticeable(monster, here, other, there):
        return False
    if other is dungeon.hero and is_noticeable(other, there, other, here):
        # Within her own range, it sees her just when she can see its cell.
        return bool(dungeon.ctx.visible[here])
    return dungeon.level.is_in_view(here, there)


def _distance(dungeon: Dungeon, one: Creature, another: Creature) -> int:
    return distance(dungeon.cell_of(one), dungeon.cell_of(another))


def _start_hunting(dungeon: Dungeon, monster: Monster, foe: Creature) -> None:
    monster.mind, monster.goal = Mind.HUNTING, None
    monster.resolve = dungeon.odds("pursuit", monster, foe) if foe is dungeon.hero else 0


def _threat(dungeon: Dungeon, monster: Monster, foe: Creature | None) -> Cell | None:
    """The cell that it runs from, if an effect or its wounds make it run."""
    for effect in restraints_on(monster, "fleeing"):
        feared = effect.source if effect.source not in (None, monster) else foe
        return dungeon.level.position(feared or dungeon.hero)
    is_beaten = monster.hp * 100 < monster.kind.flees_below * monster.max_hp
    if foe is not None and is_beaten and not monster.has_fled:
        monster.has_fled, monster.mind = True, Mind.FLEEING
        monster.resolve = dungeon.odds("panic", monster, foe)
        dungeon.ctx.tell(monster, "monster.flees")
    if monster.mind is not Mind.FLEEING or not monster.has_fled or monster.resolve <= 0:
        return None
    monster.resolve -= 1
    if foe is not None:
        monster.goal = dungeon.cell_of(foe)
    return monster.goal


def _fight(dungeon: Dungeon, monster: Monster, foe: Creature) -> None:
    ctx, gap = dungeon.ctx, _distance(dungeon, monster, foe)
    for id in monster.kind.abilities:
        ability = dungeon.content.abilities[id]
        target = foe if ability.range else monster
        is_useful = (ability.range or gap <= _CLOSE) and not obstacle(monster, ability, target, ctx)
        is_chosen = is_useful and ctx.rng.chance(dungeon.odds("ability", monster, foe))
        if is_chosen and cast(monster, ability, ctx, target).spends_turn:
            return
    if gap == 1:
        attack(monster, foe, ctx, dungeon.content)
    else:
        _approach(dungeon, monster, dungeon.cell_of(foe))


def _wander(dungeon: Dungeon, monster: Monster) -> None:
    if monster.mind is not Mind.WANDERING:
        give_up(monster)
    if monster.is_ally_of(dungeon.hero):
        if dungeon.distance_to(monster) > _CLOSE:
            _approach(dungeon, monster, dungeon.cell_of(dungeon.hero))
    elif monster.goal is None:
        rng, (x, y) = dungeon.ctx.rng, dungeon.cell_of(monster)
        dx, dy = (rng.roll(-_ROAMING_REACH, _ROAMING_REACH) for _ in range(2))
        if not monster.kind.keeps_post and dungeon.level.is_open((x + dx, y + dy)):
            monster.goal = x + dx, y + dy
    elif not _approach(dungeon, monster, monster.goal):
        monster.goal = None


def _approach(dungeon: Dungeon, monster: Monster, goal: Cell) -> bool:
    return _step(dungeon, monster, dungeon.floor.paths.step_towards(dungeon.cell_of(monster), goal))


def _step(dungeon: Dungeon, monster: Monster, step: Cell | None) -> bool:
    return step is not None and move(monster, *step, dungeon.ctx).spends_turn
