"""Rough values of fights. They are approximate, so they suit most mods."""

import math
from collections.abc import Iterable

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.forecast.preview import Preview
from cruor.rules.creature import Creature
from cruor.rules.effect import shown_effects

#: The HP that a dose of an effect counts as, in a preview.
_DOSE_HP = 6


def blow(attacker: Creature, defender: Creature) -> float:
    """The damage to expect from one swing."""
    chance = attacker.accuracy - defender.stat("agility") - defender.stat("dodge")
    damage = attacker.stat("strength") + attacker.stat("weapon") / 2 - defender.stat("defense")
    return max(damage, 1) * min(max(chance, 5), 100) / 100


def threat(foe: Creature, hero: Hero) -> float:
    """The damage to expect from it in each of her turns."""
    return blow(foe, hero) * foe.stat("speed") / max(hero.stat("speed"), 1)


def worst_blow(foe: Creature, hero: Hero) -> int:
    return max(foe.stat("strength") + foe.stat("weapon") - hero.stat("defense"), 1)


def harm_to_come(hero: Hero) -> float:
    """What the effects that she can see will take from her."""
    damaging = (one for one in shown_effects(hero) if "damaging" in one.tags)
    return sum(one.stacks * one.power * one.turns for one in damaging)


def urgency(foe: Monster, hero: Hero) -> float:
    """The harm that is prevented for each turn spent on killing it."""
    return _urgency(threat(foe, hero), foe.hp / blow(hero, foe))


def _urgency(harm: float, blows: float) -> float:
    return harm / (blows + 0.5)


def cost_of_fight(foes: Iterable[Monster], hero: Hero) -> float:
    """The HP that she would lose in trading blows with them, the most urgent first."""
    turns = cost = 0.0
    duels = [(threat(foe, hero), foe.hp / blow(hero, foe)) for foe in foes]
    for harm, blows in sorted(duels, key=lambda duel: -_urgency(*duel)):
        turns += blows
        cost += turns * harm
    return cost


def worth_of_preview(preview: Preview, hero: Hero) -> float:
    """About the HP that it takes from her enemies, less what it takes from her side."""
    worth = 0.0
    for creature, impact in preview.impacts.items():
        hit = 100 if impact.hit is None else impact.hit
        harm = (impact.loss.low + impact.loss.high) / 2 * hit + creature.hp * impact.fall
        for effect, chance in impact.effects.items():
            sign = ("harmful" in effect.tags) - ("helpful" in effect.tags)
            harm += sign * _DOSE_HP * chance * (not creature.has_effect(effect.id))
        is_friend = hero.is_ally_of(creature)
        if is_friend and (impact.death or impact.fall):
            return -math.inf
        worth += (-harm if is_friend else harm) / 100
    return worth if preview.is_known else 0
