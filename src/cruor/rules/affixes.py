"""Affixes: effects that are rolled on to gear or monsters, and change their names."""

from collections.abc import Set

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.dice import Dice
from cruor.rules.effect import Effect
from cruor.rules.inventory import Item
from cruor.rules.lifecycle import apply_effect, settle_gear
from cruor.rules.limits import FOREVER, MAX_ITEM_EFFECTS
from cruor.rules.rulebook import Rulebook
from cruor.rules.tags import ANY, MONSTER, TagFilter

MAX_AFFIXES = 3
_ALL = TagFilter.of(ANY)


def roll_affix(
    bearer: Item | Creature, rulebook: Rulebook, depth: int, dice: Dice, pool: TagFilter = _ALL
) -> Effect | None:
    """A dose of an affix that suits the bearer's tags and effects, or None if there is none."""
    present = [effect.definition for effect in bearer.effects]
    if sum(one.affix is not None for one in present) >= MAX_AFFIXES:
        return None
    tags = _tags_of(bearer)
    weighted = [
        (candidate.id, affix.found[depth])
        for candidate in rulebook.effects.values()
        if (affix := candidate.affix) and affix.found.get(depth) and candidate not in present
        if pool.matches(candidate.tags) and affix.fits.matches(tags)
        if not affix.excludes.matches(tags)
        if not any(one.affix and one.affix.excludes.matches(candidate.tags) for one in present)
    ]
    return rulebook.make_effect(dice.pick_weighted(weighted)) if weighted else None


def roll_nearest_affix(
    bearer: Item | Creature, rulebook: Rulebook, depth: int, dice: Dice, pool: TagFilter
) -> Effect | None:
    """As `roll_affix`, by the weights for the nearest depth that has one."""
    depths = {at for one in rulebook.effects.values() if one.affix for at in one.affix.found}
    nearest_first = sorted(depths, key=lambda at: (abs(at - depth), at))
    rolled = (roll_affix(bearer, rulebook, at, dice, pool) for at in nearest_first)
    return next(filter(None, rolled), None)


def _tags_of(bearer: Item | Creature) -> Set[str]:
    """Its tags and its effects'; with an item's slot, or `monster` for a creature."""
    what = bearer.slot or bearer.id if isinstance(bearer, Item) else MONSTER
    return bearer.tags.union([what], *(effect.tags for effect in bearer.effects))


def add_affix(bearer: Item | Creature, affix: Effect, ctx: Context) -> bool:
    """Give it a rolled affix for good, and return whether that took hold."""
    if isinstance(bearer, Creature):
        affix.put("turns", FOREVER)
        return apply_effect(bearer, affix, ctx)
    if bearer.count > 1 or len(bearer.effects) >= MAX_ITEM_EFFECTS:
        return False
    bearer.attach(affix, is_permanent=True)
    if affix.definition.affix and affix.definition.affix.unknown:
        bearer.is_identified = bearer.is_active
    if bearer.owner is not None:
        settle_gear(bearer.owner, ctx)
    return True
