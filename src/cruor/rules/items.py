"""Items: their definition, equipping them and using them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import ItemUse
from cruor.rules.messages import Noun
from cruor.rules.scope import Actions, Formula, Scope, run_actions
from cruor.rules.terrain import Colour
from cruor.rules.triggers import fire
from cruor.rules.turns import Outcome, is_attack_barred, is_barred

SLOTS = ("weapon", "armour")


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    id: str
    place: str = ""
    tags: frozenset[str] = frozenset()
    glyph: str = "!"
    colour: Colour = (200, 200, 200)
    slot: str | None = None
    stats: Mapping[str, int] = field(default_factory=dict)
    #: Named numbers, which its formulas and its description share.
    numbers: Mapping[str, float] = field(default_factory=dict)
    #: For each depth, how common it is there.
    found: Mapping[int, int] = field(default_factory=dict)
    when: Formula | None = None
    on_use: Actions | None = None
    on_hit: Actions | None = None
    on_throw: Actions | None = None
    projectile: str | None = None
    range: int = 6
    breaks: bool = False
    #: The variables of its flight that `on_throw` reads.
    asked: frozenset[str] = frozenset()
    #: As `Ability.attack_radius`, for `on_use` and for `on_throw`.
    attack_radius: int | None = None
    throw_attack_radius: int | None = None

    @property
    def is_throwable(self) -> bool:
        return self.on_throw is not None or self.slot == "weapon"

    @property
    def name(self) -> Noun:
        return Noun(f"item.{self.id}")


def equip(creature: Creature, item: Item) -> Item | None:
    """Put an item in its slot, and return what was there."""
    if item.slot is None:
        raise ValueError(f"'{item.id}' has no slot, so it can't be worn")
    worn = creature.equipment.get(item.slot)
    # Kept in the order of the slots, so that what is worn acts in the same order after a save.
    gear = creature.equipment | {item.slot: item}
    creature.equipment = {slot: gear[slot] for slot in SLOTS if slot in gear}
    creature.keep_in_range()
    return worn


def use_item(user: Creature, item: Item, ctx: Context) -> Outcome:
    """Run an item's `on_use`. The game removes it from the inventory."""
    if item.on_use is None or is_barred(user, "cannot_use_items", ctx):
        return Outcome.REFUSED
    if is_attack_barred(user, item.attack_radius, ctx, None, None):
        return Outcome.REFUSED
    use = ItemUse(user, user, item.tags)
    fire("before_use_item", user, None, use, ctx)
    if use.cancelled or not user.is_alive:
        return Outcome.of_stopped(use)
    ctx.tell(user, f"use.item.{item.id}", item=item.name)
    ctx.emit(use)
    run_actions(item.on_use, Scope(ctx, item, user, user), "on_use")
    fire("on_use_item", user, None, use, ctx)
    return Outcome.DONE
