"""Rough values of fights, gear and talents. They are approximate, so they suit most mods."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.forecast.preview import Preview
from cruor.roguelike.kinds import Talent
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.effect import Effect, shown_effects
from cruor.rules.errors import FormulaError
from cruor.rules.inventory import MONEY, Item

HEALING = "healing"
#: What a point of each stat is worth, where a point of damage in each blow is 1.
_STAT_WORTH = {
    "strength": 1.0, "weapon": 0.5, "defense": 1.4, "agility": 0.2, "accuracy": 0.1,
    "dodge": 0.1, "critical": 0.04, "speed": 0.15, "stealth": 0.15, "max_hp": 0.2, "max_mana": 0.4,
}  # fmt: skip
_EFFECT_WORTH = 2.6
_ON_HIT_WORTH = 0.6
#: For whatever an effect on gear does besides changing stats.
_GEAR_EFFECT_WORTH = 1.0
_HEALING_WORTH, SUPPLY_WORTH = 1.5, 0.4
#: The HP that a dose of an effect counts as, in a preview.
_DOSE_HP = 6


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


def gain_from(item: Item, hero: Hero) -> float:
    """How much better off she would be with an item of a known kind. Above 0, it is wanted."""
    kind = item.kind
    if kind.slot is not None:
        worths = (worth_of_gear(worn, hero) for worn in rivals_of(item, hero))
        return worth_of_gear(item, hero) - min(worths, default=0)
    if is_used_up(item):
        return 0
    if HEALING in kind.tags:
        return _HEALING_WORTH
    has_use = kind.when is not None or is_plain_missile(kind) or bool(cures(kind)) or is_wand(kind)
    has_use = has_use or kind.fits is not None
    passive = _worth_of_effects(item, hero) if kind.works_carried else 0
    return passive + SUPPLY_WORTH * (has_use or MONEY in kind.tags)


def is_plain_token(item: ItemKind) -> bool:
    """Whether it does nothing by itself, as keys and the things that quests ask for do."""
    does_more = item.is_usable or item.on_throw or item.on_hit or item.stats or item.each_upgrade
    is_common = item.slot is not None or bool(item.found)
    return not (does_more or MONEY in item.tags or (item.effects and is_common))


def rivals_of(item: Item, hero: Hero) -> list[Item]:
    """The worn items of which one must come off for it. None must if it has a free slot."""
    worn = [hero.equipment[key] for key in item.kind.slot_keys if key in hero.equipment]
    return worn if len(worn) == len(item.kind.slot_keys) else []


def is_wand(item: ItemKind) -> bool:
    """Whether it is aimed or has charges. If it has no `when`, it is judged by a preview."""
    return item.on_use is not None and (item.aim != "self" or item.charges > 0)


def is_used_up(item: Item) -> bool:
    return bool(item.kind.charges) and item.charges < 1 and not item.kind.recharge


def is_plain_missile(item: ItemKind) -> bool:
    """Whether it can be picked up again after a throw."""
    return item.on_throw is not None and not item.breaks


def cures(item: ItemKind) -> set[str]:
    return {tag.removeprefix("cures_") for tag in item.tags if tag.startswith("cures_")}


def worth_of_gear(item: Item, hero: Hero) -> float:
    """By its stats at its upgrade level, and the effects that she knows it to have."""
    has_use = item.kind.on_use is not None and not is_used_up(item)
    extras = _ON_HIT_WORTH * (item.kind.on_hit is not None) + SUPPLY_WORTH * has_use
    return _worth_of_stats(item.stats) + extras + _worth_of_effects(item, hero)


def _worth_of_effects(item: Item, hero: Hero) -> float:
    return math.fsum(_worth_of_effect(effect, hero) for effect in item.known_effects)


def _worth_of_effect(effect: Effect, hero: Hero) -> float:
    definition, gains = effect.definition, dict[str, float]()
    worn = copy(effect)
    worn.bearer = hero
    for stat, modifiers in definition.modifiers.items():
        for modifier in modifiers:
            with suppress(FormulaError):
                amount = modifier.amount(worn, None)
                if amount is not None and modifier.operation in ("add", "strongest", "multiply"):
                    if modifier.operation == "multiply":
                        amount = (amount - 1) * hero.base_stats.get(stat, 0)
                    gains[stat] = gains.get(stat, 0) + amount
    is_bad = "harmful" in effect.tags or "before_unequip" in definition.triggers
    does_more = bool(definition.triggers or definition.abilities or not definition.modifiers)
    return _worth_of_stats(gains) + _GEAR_EFFECT_WORTH * (-1 if is_bad else does_more)


def _worth_of_stats(stats: Mapping[str, float]) -> float:
    return math.fsum(_STAT_WORTH.get(stat, 0) * amount for stat, amount in stats.items())
