"""One turn of a fight."""

from collections.abc import Iterator, Set

from cruor.roguelike.actors import Mind, Monster
from cruor.roguelike.bots import positioning
from cruor.roguelike.bots.estimates import blow, cost_of_fight, harm_to_come, urgency
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.navigation import approach
from cruor.roguelike.bots.view import View
from cruor.roguelike.forecast.hero import chance_to_flee
from cruor.rules.definitions import Terrain
from cruor.rules.effect import shown_effects
from cruor.runs.game import Command

#: Below these shares of her HP, she starts no fight, and leaves one that she is losing.
_WEARY, _BEATEN = 0.6, 0.35
_FAIR_CHANCE = 50
#: She waits for a charging foe that is this near, and for a guard that has this long to last.
_AWAITED, _BRIEF = 4, 3
#: The blows that it takes to kill a weak foe, at most, and a strong one, at least.
_FEW_BLOWS, _MANY_BLOWS = 2.5, 5


def fight(
    view: View, kit: ItemUser, refuges: Set[Terrain], *, is_patient: bool
) -> Iterator[Command]:
    """A patient fighter spends turns on getting a better place, or a better moment."""
    hero = view.hero
    near = [foe for foe in view.foes if view.distance_to(foe) == 1]
    if len(near) > 1:
        target = max(near, key=lambda foe: urgency(foe, hero))
    else:
        target = (view.foes or view.enemies)[0]
    if is_patient and len(view.enemies) > 1:
        target = _helper_of(view, target) or target
    gap = view.distance_to(target)
    cost = cost_of_fight(view.foes or [target], hero) + harm_to_come(hero)
    is_finished = near == view.foes == [target] and target.hp <= blow(hero, target)

    if not is_finished:
        yield from kit.supplies(target, cost)
        yield from kit.try_unknown_on(target, cost)
    is_weary = hero.hp < _WEARY * hero.max_hp and cost >= hero.hp / 3
    if is_patient and is_weary and all(foe.is_unaware for foe in view.foes) and gap > 1:
        yield from positioning.withdraw(view)
    if view.foes and is_patient and cost >= hero.hp and hero.hp < _BEATEN * hero.max_hp:
        yield from _retreat(view)
    if is_patient:
        yield from positioning.seek(view, refuges)
    # A blow on the unaware is sure to land, so she creeps up if she is good at it.
    is_stalking = target.is_unaware and hero.stat("stealth", 0) > 1
    if not is_finished and not (is_stalking and is_patient):
        yield from kit.abilities(target)
    if is_patient:
        yield from _manoeuvre(view, kit, target)
    if is_patient and is_weary and gap > 1 and hero.hp < _BEATEN * hero.max_hp:
        yield from positioning.withdraw(view)
    if gap == 1:
        yield ("strike", target.id)
    else:
        yield from approach(view, view.cell_of(target))


def _helper_of(view: View, target: Monster) -> Monster | None:
    """A weak foe to kill before a strong one: it is in reach, or its effects aid others."""
    hero = view.hero
    if target.hp <= _MANY_BLOWS * blow(hero, target):
        return None
    for foe in view.enemies:
        gap = view.distance_to(foe)
        aids = any(one.definition.auras or one.definition.watches for one in foe.active_effects)
        if (gap == 1 or (aids and gap <= _AWAITED)) and foe.hp <= _FEW_BLOWS * blow(hero, foe):
            return foe
    return None


def _retreat(view: View) -> Iterator[Command]:
    dungeon = view.dungeon
    if not view.hero.winded and chance_to_flee(dungeon, dungeon.foes()[0]).low >= _FAIR_CHANCE:
        yield ("flee",)
    if not view.hero.has_flag("no_recovery"):
        yield from positioning.back_away(view)


def _manoeuvre(view: View, kit: ItemUser, target: Monster) -> Iterator[Command]:
    hero, gap = view.hero, view.distance_to(target)
    is_under_fire = any(foe.kind.keeps_distance and foe.mind is Mind.HUNTING for foe in view.foes)
    if gap == 1 and _is_on_guard(target):
        yield from positioning.back_away(view)
        yield ("wait",)
    if not positioning.is_charging(target) or target.has_flag("cannot_act"):
        return
    if gap <= 2 and kit.is_reloading(target):
        yield from positioning.back_away(view)
    if gap > 1:
        if hero.stat("stealth", 0) > 1 and gap == 2:
            yield from positioning.seek(view, positioning.cover(view), 1)
        yield from positioning.hold_a_gap(view)
        if gap == 2 or (gap <= _AWAITED and not is_under_fire):
            yield ("wait",)


def _is_on_guard(foe: Monster) -> bool:
    """It has just raised its defence, for a moment that can be waited out."""
    return not foe.has_flag("cannot_act") and any(
        "helpful" in effect.tags
        and effect.turns <= _BRIEF
        and effect.definition.modifiers.keys() == {"defense"}
        for effect in shown_effects(foe)
    )
