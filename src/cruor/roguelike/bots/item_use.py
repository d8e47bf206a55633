"""When a bot uses an item or an ability, judged by its `when`, tags, numbers or preview."""

import math
from collections.abc import Iterator
from functools import cached_property

from cruor.roguelike.actors import Monster
from cruor.roguelike.bots import equipping
from cruor.roguelike.bots.appraisal import (
    HEALING,
    REFORGING,
    SUPPLY_WORTH,
    Appraiser,
    cures,
    is_plain_missile,
    is_plain_token,
    is_used_up,
    is_wand,
)
from cruor.roguelike.bots.errands import quest_items
from cruor.roguelike.bots.estimates import blow, harm_to_come, threat, worst_blow, worth_of_preview
from cruor.roguelike.bots.view import View
from cruor.roguelike.experience import abilities_of_hero
from cruor.roguelike.forecast.hero import preview_of
from cruor.rules.abilities import obstacle
from cruor.rules.definitions import Ability
from cruor.rules.effect import shown_effects
from cruor.rules.inventory import MONEY, Item
from cruor.rules.item_targets import use_obstacle
from cruor.rules.world import Cell, cells_within, distance
from cruor.runs.game import Command

#: A fight that would cost this share of her HP is worth supplies, and this share, healing.
_SERIOUS, _GRAVE = 0.5, 0.7
#: One that would cost this share is worth a charge that takes more than so many turns to return.
_TESTING, _QUICK_RECHARGE = 0.2, 20
_CLOSE = 2
#: A blow can be critical, or open a wound.
_CAUTION = 1.3
#: She tries an unknown item only with this share of her HP.
_HEALTHY = 0.85
#: The turns between two uses of a worn item that has no charges, and so never runs out.
_PAUSE = 5


class ItemUser:
    """For a bot that may not use items or abilities, it has none to offer."""

    def __init__(
        self, view: View, values: Appraiser, *, is_allowed: bool, takes_traits: bool
    ) -> None:
        self._view, self._values = view, values
        self._is_allowed, self._takes_traits = is_allowed, takes_traits

    @cached_property
    def _abilities(self) -> list[Ability]:
        dungeon = self._view.dungeon
        ids = abilities_of_hero(dungeon) if self._is_allowed else []
        return [dungeon.content.abilities[id] for id in ids]

    @cached_property
    def _items(self) -> list[Item]:
        """Those of known kinds, worn or not."""
        held = self._view.hero.items if self._is_allowed else ()
        return list(filter(self._view.knowledge.knows_kind, held))

    @cached_property
    def _unknown(self) -> list[Item]:
        """Of these she knows only the slot and the aim."""
        held = self._view.hero.inventory if self._is_allowed else ()
        return [item for item in held if not self._view.knowledge.knows_kind(item)]

    def first_aid(self) -> Iterator[Command]:
        """Urgent healing and cures, when the next blows or her effects could kill her."""
        view, hero = self._view, self._view.hero
        near = [foe for foe in view.foes if view.distance_to(foe) <= _CLOSE]
        harm = harm_to_come(hero)
        if hero.hp > harm + _CAUTION * sum(worst_blow(foe, hero) for foe in near):
            return
        ailments = {effect.id for effect in shown_effects(hero)}
        ready = [item for item in self._items if _is_ready(item) and item.kind.aim == "self"]
        remedies = [item for item in ready if cures(item.kind) & ailments]
        potions = [item for item in ready if HEALING in item.kind.tags]
        other = next(iter(view.foes), None)
        potions.sort(key=lambda item: not view.advises(item, other))
        is_hurt = 2 * hero.hp < hero.max_hp or harm >= hero.hp
        for item in (potions if near else remedies + potions) if is_hurt else ():
            yield from self._use(item, None)

    def upkeep(self, *, can_rest: bool) -> Iterator[Command]:
        """Between fights: change gear, try unknown items, and use what resting can't replace."""
        view, hero = self._view, self._view.hero
        values = self._values
        gear = [item for item in self._items if item.slot is not None and not item.is_worn]
        for item in sorted(gear, key=lambda one: -values.gear(one, hero)):
            if values.gain_from(item, hero) > max(gain := self._gain_by_reforging(item), 0):
                yield from equipping.put_on(view, values, item)
            elif gain > 0:
                yield from equipping.reforge(view, self._reforgers, item)
            else:
                yield from self._drop(item)
        for item in self._items:
            kind = item.kind
            if item.is_worn:
                if values.gear(item, hero) < 0 and view.attempts.begin(("take off", item)):
                    yield ("unequip", hero.handle_of(item))
            elif kind.slot is None and (is_used_up(item) or self.gain_from(item) < 0):
                yield from self._drop(item)
            if kind.transfers is not None:
                yield from equipping.take_effects(view, values, item) if self._takes_traits else ()
                continue
            if kind.fits is not None and REFORGING not in kind.tags:
                yield from equipping.improve(view, values, item)
            is_due = kind.when is not None and kind.aim == "self"
            is_due = is_due and (HEALING not in kind.tags or not can_rest)
            if is_due and _is_ready(item) and view.advises(item, None):
                # An item that lasts could be advised for ever.
                is_lasting = item.is_worn or kind.recharge
                if not is_lasting or view.attempts.begin(("upkeep", item)):
                    yield from self._use(item, None)
        yield from self._experiments()
        for ability in self._abilities:
            if HEALING in ability.tags and not ability.range and ability.when:
                yield from self._cast(ability, None)

    def supplies(self, target: Monster, cost: float) -> Iterator[Command]:
        """`cost` is the HP that the fight would take without them."""
        view, hero = self._view, self._view.hero
        gap = view.distance_to(target)
        for item in self._items:
            kind = item.kind
            need = _GRAVE if HEALING in kind.tags else _SERIOUS
            is_serious = cost >= need * hero.hp
            if not (kind.on_use or kind.on_throw) or kind.transfers is not None:
                continue
            if self._is_curing_futile(item):
                continue
            if _works_either_way(item):
                yield from self._use_or_throw(item, target) if is_serious else ()
                continue
            if kind.on_throw is not None and not item.is_worn:
                is_due = is_serious and kind.when is not None
                is_due = is_due or (is_plain_missile(kind) and gap > 1)
                if is_due and gap <= kind.range and view.advises(item, target):
                    yield ("throw", self._view.hero.handle_of(item), *view.cell_of(target))
                if not is_wand(kind):
                    continue
            is_free = _is_free(item) or (kind.recharge > 0 and cost >= _TESTING * hero.hp)
            if _is_ready(item) and (is_serious or (is_free and HEALING not in kind.tags)):
                for other in self._choices(kind.aim, target):
                    if self._is_worth_using(item, other, target):
                        yield from self._use(item, other)

    def _use_or_throw(self, item: Item, target: Monster) -> Iterator[Command]:
        """Such as a potion: she throws it if that would harm her foe, and else may drink it."""
        view = self._view
        throw: Command = "throw", view.hero.handle_of(item), *view.cell_of(target)
        if not view.advises(item, target):
            return
        may_harm = HEALING not in item.kind.tags and view.distance_to(target) <= item.kind.range
        if may_harm and worth_of_preview(preview_of(view.dungeon, throw), view.hero) > 0:
            yield throw
        elif item.kind.when is not None:
            yield from self._use(item, None)

    def abilities(self, target: Monster) -> Iterator[Command]:
        """The costliest first, as its `when` holds least often. A ranged one tries each foe."""
        for ability in sorted(self._abilities, key=lambda one: -one.mana):
            for other in self._choices(ability.aim, target) if ability.range else [target]:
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

    def wants(self, item: Item) -> bool:
        view = self._view
        if view.knowledge.knows_kind(item) and MONEY in item.kind.tags:
            return True
        is_useful = self._is_allowed and self.gain_from(item) > 0
        has_room = view.hero.inventory.has_room_for(item)
        return (is_useful or self.is_needed(item)) and (has_room or bool(self._spare_for(item)))

    def is_needed(self, item: Item) -> bool:
        """Whether the run may need it: it is a key, or a quest's, or has no other purpose."""
        view, kind = self._view, item.kind
        is_needed = is_plain_token(kind) or kind.id in self._quest_items
        return is_needed and view.knowledge.knows_kind(item)

    @cached_property
    def _quest_items(self) -> set[str]:
        return quest_items(self._view)

    def make_room(self, item: Item) -> Iterator[Command]:
        if not self._view.hero.inventory.has_room_for(item) and (spare := self._spare_for(item)):
            yield from self._drop(spare)

    def _spare_for(self, item: Item) -> Item | None:
        """The least useful thing in her inventory, if the item is clearly better."""

        def worth(one: Item) -> float:
            return math.inf if self.is_needed(one) else self.gain_from(one) * one.count

        attempts = self._view.attempts
        held = [one for one in self._view.hero.inventory if not attempts.is_recent(("drop", one))]
        spare = min(held, key=worth, default=None)
        return spare if spare and worth(spare) + SUPPLY_WORTH / 2 < worth(item) else None

    def gain_from(self, item: Item) -> float:
        """All unknown items are worth the same."""
        if not self._view.knowledge.knows_kind(item):
            return SUPPLY_WORTH
        if item.kind.transfers is not None and not self._takes_traits:
            return 0
        gain = self._values.gain_from(item, self._view.hero)
        return max(gain, self._gain_by_reforging(item)) if item.slot else gain

    @cached_property
    def _reforgers(self) -> list[Item]:
        return [item for item in self._items if REFORGING in item.kind.tags]

    def _gain_by_reforging(self, item: Item) -> float:
        fits = (one.kind.fits for one in self._reforgers)
        can_reforge = any(fit and fit.tags.matches({*item.tags, item.slot or ""}) for fit in fits)
        return self._values.gain_by_reforging(item, self._view.hero) if can_reforge else -math.inf

    @property
    def needs_mana(self) -> bool:
        return any(ability.mana for ability in self._abilities)

    def _drop(self, item: Item) -> Iterator[Command]:
        if not self.is_needed(item) and self._view.attempts.begin(("drop", item)):
            yield ("drop", self._view.hero.handle_of(item))

    def _experiments(self) -> Iterator[Command]:
        """When she is safe, use an unknown item; and if that is refused, throw it."""
        view, hero = self._view, self._view.hero
        is_well = hero.hp >= _HEALTHY * hero.max_hp and not harm_to_come(hero)
        if not (self._unknown and is_well and view.is_safe(view.here)) or view.enemies:
            return
        spot = self._distant_spot()
        for item in self._unknown:
            handle, aim = self._view.hero.handle_of(item), item.kind.aim
            if (aim == "self" or item.slot) and view.attempts.begin(("try", item)):
                yield ("use", handle)
            if spot is not None and aim in ("self", "cell"):
                verb = "throw" if aim == "self" else "use_at"
                if view.attempts.begin((verb, item)):
                    yield (verb, handle, *spot)

    def try_unknown_on(self, target: Monster, cost: float) -> Iterator[Command]:
        """Aim an unknown item at a foe that is not yet near, in an easy fight."""
        view = self._view
        is_easy = cost < _SERIOUS * view.hero.hp and view.distance_to(target) > _CLOSE
        for item in self._unknown if is_easy else ():
            if item.kind.aim != "self" and view.attempts.begin(("aim", item), _PAUSE):
                yield self._command(item, target)

    def _distant_spot(self) -> Cell | None:
        """A cell in view that a blast is unlikely to reach her or her friends from."""
        view = self._view
        everyone = [view.here, *map(view.cell_of, view.in_sight)]
        spots = (
            cell
            for cell in cells_within(view.here, _CLOSE + 2)
            if view.is_open(cell) and view.level.visible[cell]
            if all(distance(cell, other) > _CLOSE for other in everyone)
        )
        return next(spots, None)

    def _choices(self, aim: str, target: Monster) -> list[Monster]:
        """Those at whom something may be aimed, the best first."""
        view = self._view
        if aim == "ally":
            return [one for one in view.in_sight if one not in view.enemies and not one.kind.sells]
        others = [] if aim == "self" else view.foes
        return [target, *(foe for foe in others if foe is not target)]

    def _is_worth_using(self, item: Item, other: Monster, target: Monster) -> bool:
        view, kind = self._view, item.kind
        if kind.aim != "self" and view.distance_to(other) > kind.range:
            return False
        if kind.when is not None:
            return view.advises(item, other)
        if not is_wand(kind) and not item.is_worn:
            return False
        rival = blow(view.hero, target) if view.distance_to(target) == 1 else 0
        preview = preview_of(view.dungeon, self._command(item, other))
        return worth_of_preview(preview, view.hero) > rival

    def _use(self, item: Item, other: Monster | None) -> Iterator[Command]:
        is_endless = item.is_worn and not item.kind.charges
        if use_obstacle(self._view.hero, item, None, "", self._view.dungeon.ctx):
            return
        if not is_endless or self._view.attempts.begin(("use", item), _PAUSE):
            yield self._command(item, other)

    def _command(self, item: Item, other: Monster | None) -> Command:
        if other is None or item.kind.aim == "self":
            return ("use", self._view.hero.handle_of(item))
        return ("use_at", self._view.hero.handle_of(item), *self._view.cell_of(other))

    def _is_curing_futile(self, item: Item) -> bool:
        """She has what it cures, but the turn would cost her more than the cure saves."""
        hero, cured = self._view.hero, cures(item.kind)
        if not (cured and any(effect.id in cured for effect in shown_effects(hero))):
            return False
        near = [foe for foe in self._view.foes if self._view.distance_to(foe) == 1]
        return math.fsum(threat(foe, hero) for foe in near) > harm_to_come(hero)

    def _cast(self, ability: Ability, other: Monster | None) -> Iterator[Command]:
        view, dungeon = self._view, self._view.dungeon
        aimed_at = other if other is not None and ability.range else view.hero
        is_idle = ability.when is None and not ability.range
        if is_idle and (other is None or view.distance_to(other) > _CLOSE):
            return
        is_barred = obstacle(view.hero, ability, view.real(aimed_at), dungeon.ctx)
        if is_barred or ability.fits or not view.advises(ability, other):
            return
        if ability.range and ability.aim == "cell":
            yield ("ability_at", ability.id, *view.cell_of(aimed_at))
        else:
            yield ("ability", ability.id, other.id if other is not None else 0)


def _works_either_way(item: Item) -> bool:
    kind = item.kind
    return bool(kind.on_use and kind.on_throw and kind.slot is None and not is_wand(kind))


def _is_free(item: Item) -> bool:
    """Whether a use costs nothing that she will miss."""
    kind = item.kind
    if kind.recharge:
        return kind.recharge <= _QUICK_RECHARGE or item.charges >= kind.charges
    return item.is_worn and not kind.charges


def _is_ready(item: Item) -> bool:
    """Whether it can be used now. Gear must be worn first."""
    kind = item.kind
    has_charge = item.charges >= 1 or not kind.charges
    return kind.on_use is not None and has_charge and (kind.slot is None or item.is_worn)
