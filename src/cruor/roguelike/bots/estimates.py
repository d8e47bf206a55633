"""Rough values of fights, gear and talents. They are approximate, so they suit most mods."""

import math
from collections.abc import Iterable, Mapping

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.kinds import Talent
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.effect import shown_effects
from cruor.rules.inventory import MONEY, Item
from cruor.rules.items import displaced_by

HEALING = "healing"
#: What a point of each stat is worth, where a point of damage in each blow is 1.
_STAT_WORTH = {
    "strength": 1.0, "weapon": 0.5, "defense": 1.4, "agility": 0.2, "accuracy": 0.1,
    "dodge": 0.1, "critical": 0.04, "speed": 0.15, "stealth": 0.15, "max_hp": 0.2, "max_mana": 0.4,
}  # fmt: skip
_EFFECT_WORTH = 2.6
_ON_HIT_WORTH = 0.6
_HEALING_WORTH, _SUPPLY_WORTH = 1.5, 0.4


def blow(attacker: Creature, defender: Creature) -> float:
    """The damage to expect from one swing."""
    chance = attacker.accuracy - defender.stat("agility") - defender.stat("dodge")
    damage = attacker.stat("strength") + attacker.stat("weapon") / 2 - defender.stat("defense")
    return max(damage, 1) * min(max(chance, 5), 100) / 100


def threat(foe: Creature, hero: Hero) -> float:
    """The damage to expect from it in each of her turns."""
    return blow(foe, hero) * foe.stat("speed") / hero.stat("speed")


def worst_blow(foe: Creature, hero: Hero) -> int:
    return max(foe.stat("strength") + foe.stat("weapon") - hero.stat("defense"), 1)


def harm_to_come(hero: Hero) -> float:
    """What the effects that she can see will take from her."""
    damaging = (one for one in shown_effects(hero) if "damaging" in one.tags)
    return sum(one.stacks * one.power * one.turns for one in damaging)


def urgency(foe: Monster, hero: Hero) -> float:
    """The harm that is prevented for each turn spent on killing it."""
    return threat(foe, hero) / (foe.hp / blow(hero, foe) + 0.5)


def cost_of_fight(foes: Iterable[Monster], hero: Hero) -> float:
    """The HP that she would lose in trading blows with them, the most urgent first."""
    turns = cost = 0.0
    for foe in sorted(foes, key=lambda one: -urgency(one, hero)):
        turns += foe.hp / blow(hero, foe)
        cost += turns * threat(foe, hero)
    return cost


def worth_of_talent(talent: Talent, *, uses_abilities: bool) -> float:
    extras = len(talent.effects) + uses_abilities * len(talent.abilities)
    return _worth_of_stats(talent.stats) + _EFFECT_WORTH * extras


def gain_from(item: ItemKind, hero: Hero) -> float:
    """How much better off she would be with it. It is wanted if this is above 0."""
    if item.slot is not None:
        worn = displaced_by(hero, Item(item))
        return _worth_of_gear(item) - _worth_of_gear(worn.kind if worn else None)
    if HEALING in item.tags:
        return _HEALING_WORTH
    has_use = item.when is not None or is_plain_missile(item) or bool(cures(item))
    return _SUPPLY_WORTH * (has_use or MONEY in item.tags)


def is_plain_missile(item: ItemKind) -> bool:
    """Whether it can be picked up again after a throw."""
    return item.on_throw is not None and not item.breaks


def cures(item: ItemKind) -> set[str]:
    return {tag.removeprefix("cures_") for tag in item.tags if tag.startswith("cures_")}


def _worth_of_gear(item: ItemKind | None) -> float:
    if item is None:
        return 0
    return _worth_of_stats(item.stats) + _ON_HIT_WORTH * (item.on_hit is not None)


def _worth_of_stats(stats: Mapping[str, int]) -> float:
    return math.fsum(_STAT_WORTH.get(stat, 0) * amount for stat, amount in stats.items())
