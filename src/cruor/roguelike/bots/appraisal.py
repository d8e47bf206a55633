"""Rough values of items, talents and traits. They are approximate, so they suit most mods."""

import math
from collections.abc import Mapping
from contextlib import suppress

from cruor.roguelike.actors import Hero
from cruor.roguelike.kinds import Talent
from cruor.rules.definitions import ItemKind
from cruor.rules.dice import Dice
from cruor.rules.effect import Effect
from cruor.rules.errors import FormulaError
from cruor.rules.inventory import MONEY, Item, is_duplicate
from cruor.rules.item_targets import effects_to_transfer
from cruor.rules.items import displaced_by

#: The tags of items that heal, and of those that move upgrades and runes to new gear.
HEALING, REFORGING = "healing", "reforging"
#: What a point of each stat is worth, where a point of damage in each blow is 1.
_STAT_WORTH = {
    "strength": 1.0, "weapon": 0.5, "defense": 1.4, "agility": 0.2, "accuracy": 0.1,
    "dodge": 0.1, "critical": 0.04, "speed": 0.15, "stealth": 0.15, "max_hp": 0.2, "max_mana": 0.4,
    "attack_time": -0.08, "move_time": -0.03,
}  # fmt: skip
_TALENT_WORTH = 2.6
_ON_HIT_WORTH = 0.6
#: For whatever an effect on gear does besides changing stats, and what an upgrade adds to that.
_EFFECT_WORTH, _UPGRADE_SHARE = 1.3, 0.3
#: The share of a modifier that counts, if it has a condition.
_SOMETIMES = 0.3
#: How an effect's triggers change its worth. One that acts at each step often gets in her way.
_TRIGGER_FACTORS = {"on_attack": 1.3, "on_attacked": 1.3, "on_move": 0.6}
#: The factor for an effect that stops her from regaining HP.
_NO_RECOVERY = 0.5
_HEALING_WORTH, SUPPLY_WORTH = 1.5, 0.4
#: For a wand that recharges, and for an item that improves another.
_LASTING_WORTH = 2.0
#: For a means of reforging, if she has none yet. A new piece must gain her more than this.
_REFORGING_WORTH = 1.0
#: The range of a liking, in percent.
_LIKINGS = 60, 140


class Appraiser:
    """What numbers can't weigh, it likes more or less by its seed, so many runs try every build."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._likings: dict[str, float] = {}

    def liking(self, id: str) -> float:
        if id not in self._likings:
            self._likings[id] = Dice(f"liking/{self._seed}/{id}").roll(*_LIKINGS) / 100
        return self._likings[id]

    def gain_from(self, item: Item, hero: Hero) -> float:
        """How much better off she would be with an item of a known kind. Above 0, it is wanted."""
        kind = item.kind
        if kind.slot is not None:
            if not item.is_worn and is_duplicate(kind, hero.equipment.values()):
                return 0
            worths = (self.gear(worn, hero) for worn in rivals_of(item, hero))
            return self.gear(item, hero) - min(worths, default=0)
        if is_used_up(item):
            return 0
        if HEALING in kind.tags:
            return _HEALING_WORTH
        if kind.transfers is not None:
            return math.fsum(self.effect(one, hero) for one in effects_to_transfer(item))
        if REFORGING in kind.tags:
            has_another = any(one.kind is kind and one is not item for one in hero.inventory)
            return SUPPLY_WORTH / 2 if has_another else _REFORGING_WORTH
        if kind.fits is not None:
            return _LASTING_WORTH
        if is_wand(kind) and kind.recharge:
            return _LASTING_WORTH * self.liking(kind.id) * _upgrade_factor(item)
        has_use = kind.when is not None or is_plain_missile(kind) or cures(kind) or is_wand(kind)
        passive = self._effects(item, hero) if kind.works_carried else 0
        return passive + SUPPLY_WORTH * bool(has_use or MONEY in kind.tags)

    def gain_by_reforging(self, item: Item, hero: Hero) -> float:
        """The gain if it took over the upgrade level and added effects of what it replaces."""
        worn = displaced_by(hero, item)
        if worn is None:
            return -math.inf
        reforged = item.as_seen()
        reforged.base_upgrade = worn.base_upgrade
        reforged.effects = [one for one in item.effects if one.id in item.kind.effects]
        reforged.effects += [one for one in worn.known_effects if one.id not in worn.kind.effects]
        return self.gear(reforged, hero) - self.gear(worn, hero) - _REFORGING_WORTH

    def gear(self, item: Item, hero: Hero) -> float:
        """By its stats at its upgrade level, and the effects that she knows it to have."""
        has_use = item.kind.on_use is not None and not is_used_up(item)
        extras = _ON_HIT_WORTH * (item.kind.on_hit is not None) + SUPPLY_WORTH * has_use
        return _worth_of_stats(item.stats) + extras + self._effects(item, hero)

    def upgrade(self, item: Item) -> float:
        """What raising its level would add. It falls with the level, so that she spreads them."""
        gain = _worth_of_stats(item.kind.each_upgrade) or _EFFECT_WORTH * _UPGRADE_SHARE
        return gain * self.liking(item.id) / _upgrade_factor(item)

    def _effects(self, item: Item, hero: Hero) -> float:
        return math.fsum(self.effect(one, hero) for one in item.known_effects)

    def effect(self, effect: Effect, hero: Hero) -> float:
        definition, stats = effect.definition, _worth_of_stats(_gains(effect, hero))
        if "harmful" in effect.tags or definition.triggers == {"before_unequip"}:
            return stats - _EFFECT_WORTH
        if definition.modifiers and not (definition.triggers or definition.abilities):
            return stats
        factors = [_TRIGGER_FACTORS.get(trigger, 1) for trigger in sorted(definition.triggers)]
        factors += [_NO_RECOVERY] * ("no_recovery" in definition.flags)
        factors += [_upgrade_factor(effect.item)] if effect.item else []
        # A loss of stats is taken for the fair price of whatever else the effect does.
        return max(stats, 0) + _EFFECT_WORTH * self.liking(effect.id) * math.prod(factors)


def worth_of_talent(talent: Talent, *, uses_abilities: bool) -> float:
    extras = len(talent.effects) + uses_abilities * len(talent.abilities)
    return _worth_of_stats(talent.stats) + _TALENT_WORTH * extras


def _upgrade_factor(item: Item) -> float:
    return 1 + _UPGRADE_SHARE * max(item.base_upgrade, 0)


def _gains(effect: Effect, hero: Hero) -> dict[str, float]:
    """What a new dose would add to her stats. So an item's worth doesn't vary from turn to turn."""
    if not effect.definition.modifiers:
        return {}
    gains, fresh = dict[str, float](), Effect(effect.definition)
    fresh.bearer, fresh.item = hero, effect.item
    fresh.power, fresh.stacks = effect.power, effect.stacks
    for stat, modifiers in effect.definition.modifiers.items():
        for modifier in modifiers:
            with suppress(FormulaError):
                amount = modifier.value(fresh, None)
                if modifier.operation == "multiply":
                    amount = (amount - 1) * hero.base_stats.get(stat, 0)
                if modifier.operation in ("add", "strongest", "multiply"):
                    share = 1 if modifier.condition is None else _SOMETIMES
                    gains[stat] = gains.get(stat, 0) + share * amount
    return gains


def _worth_of_stats(stats: Mapping[str, float]) -> float:
    return math.fsum(_STAT_WORTH.get(stat, 0) * amount for stat, amount in stats.items())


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
    """The ids of the effects that its tags say it ends."""
    return {tag.removeprefix("cures_") for tag in item.tags if tag.startswith("cures_")}
