"""When a bot uses an item or an ability, judged by its `when`, its tags and its numbers."""

import math
from collections.abc import Iterator

from cruor.roguelike.actors import Monster
from cruor.roguelike.bots.estimates import (
    HEALING,
    cures,
    gain_from,
    harm_to_come,
    is_plain_missile,
    threat,
    worst_blow,
)
from cruor.roguelike.bots.view import View
from cruor.roguelike.experience import abilities_of_hero
from cruor.rules.abilities import obstacle
from cruor.rules.definitions import Ability, ItemKind
from cruor.rules.effect import shown_effects
from cruor.runs.game import Command

#: A fight that would cost this share of her HP is worth supplies, and this share, healing.
_SERIOUS, _GRAVE = 0.5, 0.7
_CLOSE = 2
#: A blow can be critical, or open a wound.
_CAUTION = 1.3


class ItemUser:
    """For a bot that may not use items or abilities, it has none to offer."""

    def __init__(self, view: View, *, is_allowed: bool) -> None:
        self._view, self._is_allowed = view, is_allowed
        ids = abilities_of_hero(view.dungeon) if is_allowed else []
        self._abilities = [view.dungeon.content.abilities[id] for id in ids]
        self._items = [stack.kind for stack in view.hero.inventory] if is_allowed else []

    def first_aid(self) -> Iterator[Command]:
        """Urgent healing and cures, when the next blows or her effects could kill her."""
        view, hero = self._view, self._view.hero
        near = [foe for foe in view.foes if view.dungeon.distance_to(foe) <= _CLOSE]
        harm = harm_to_come(hero)
        if hero.hp > harm + _CAUTION * sum(worst_blow(foe, hero) for foe in near):
            return
        ailments = {effect.id for effect in shown_effects(hero)}
        remedies = [item for item in self._items if cures(item) & ailments]
        potions = [item for item in self._items if HEALING in item.tags]
        other = next(iter(view.foes), None)
        potions.sort(key=lambda item: not view.advises(item, other))
        is_hurt = 2 * hero.hp < hero.max_hp or harm >= hero.hp
        for item in (potions if near else remedies + potions) if is_hurt else ():
            yield ("use", item.id)

    def upkeep(self) -> Iterator[Command]:
        """Between fights: change gear, and use advised items that resting can't replace."""
        view = self._view
        for item in self._items:
            if item.slot is not None:
                yield ("use" if gain_from(item, view.hero) > 0 else "drop", item.id)
            elif item.on_use and item.when and HEALING not in item.tags:
                yield from [("use", item.id)] * view.advises(item, None)
        for ability in self._abilities:
            if HEALING in ability.tags and not ability.range and ability.when:
                yield from self._cast(ability, None)

    def supplies(self, target: Monster, cost: float) -> Iterator[Command]:
        """`cost` is the HP that the fight would take without them."""
        view, hero = self._view, self._view.hero
        gap = view.dungeon.distance_to(target)
        for item in self._items:
            need = _GRAVE if HEALING in item.tags else _SERIOUS
            is_due = item.when is not None and cost >= need * hero.hp
            if self._is_curing_futile(item):
                continue
            if item.on_throw is not None:
                is_due = is_due or (is_plain_missile(item) and gap > 1)
                if is_due and gap <= item.range and view.advises(item, target):
                    yield ("throw", item.id, *view.dungeon.cell_of(target))
            elif item.on_use is not None and is_due and view.advises(item, target):
                yield ("use", item.id)

    def abilities(self, target: Monster) -> Iterator[Command]:
        """The costliest first, as its `when` holds least often. A ranged one tries each foe."""
        others = [foe for foe in self._view.foes if foe is not target]
        for ability in sorted(self._abilities, key=lambda one: -one.mana):
            if ability.range and ability.aim == "ally":
                friends = [one for one in self._view.in_sight if one not in self._view.enemies]
                choices = [one for one in friends if not one.kind.sells]
            else:
                choices = [target, *others] if ability.range else [target]
            for other in choices:
                yield from self._cast(ability, other)

    def is_reloading(self, target: Monster) -> bool:
        """Whether a ranged ability that could reach it is nearly off cooldown."""
        hero = self._view.hero
        return any(
            ability.range > 1
            and 0 < hero.cooldowns.get(ability.id, 0) <= _CLOSE
            and ability.mana <= hero.mana
            and self._view.advises(ability, target)
            for ability in self._abilities
        )

    def wants(self, item: ItemKind) -> bool:
        return self._is_allowed and gain_from(item, self._view.hero) > 0

    @property
    def needs_mana(self) -> bool:
        return any(ability.mana for ability in self._abilities)

    def _is_curing_futile(self, item: ItemKind) -> bool:
        """She has what it cures, but the turn would cost her more than the cure saves."""
        hero = self._view.hero
        near = [foe for foe in self._view.foes if self._view.dungeon.distance_to(foe) == 1]
        is_costly = math.fsum(threat(foe, hero) for foe in near) > harm_to_come(hero)
        return is_costly and any(effect.id in cures(item) for effect in shown_effects(hero))

    def _cast(self, ability: Ability, other: Monster | None) -> Iterator[Command]:
        view, dungeon = self._view, self._view.dungeon
        aimed_at = other if other is not None and ability.range else view.hero
        is_idle = ability.when is None and not ability.range
        if is_idle and (other is None or dungeon.distance_to(other) > _CLOSE):
            return
        if obstacle(view.hero, ability, aimed_at, dungeon.ctx) or not view.advises(ability, other):
            return
        if ability.range and ability.aim == "cell":
            yield ("ability_at", ability.id, *dungeon.cell_of(aimed_at))
        else:
            yield ("ability", ability.id, other.id if other is not None else 0)
