"""What the screens may say about monsters, items and effects, given how they look to the hero."""

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.kinds import MonsterKind
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.effect import Effect, shown_effects
from cruor.rules.inventory import Item
from cruor.rules.messages import Name


def name_of(dungeon: Dungeon, thing: Creature | Item) -> Name:
    if isinstance(thing, Monster | Item):
        return dungeon.ctx.view.appearances.of(thing).name
    return thing.name


def apparent_kind(dungeon: Dungeon, monster: Monster) -> MonsterKind | None:
    """Returns the kind of monster that it looks like, or None if it looks like an item."""
    kind = dungeon.ctx.view.appearances.of(monster).kind
    return kind if isinstance(kind, MonsterKind) else None


def is_disguised(dungeon: Dungeon, creature: Creature) -> bool:
    """Returns whether a monster's look can't be trusted, so that its own figures aren't shown.

    That holds for one with a double too, or its figures would tell the two apart.
    """
    if not isinstance(creature, Monster):
        return False
    is_imagined = dungeon.hero.has_flag("hallucinating")
    is_doubted = is_imagined or dungeon.ctx.view.has_double(creature)
    return is_doubted or apparent_kind(dungeon, creature) is not creature.kind


def looks_like_item(dungeon: Dungeon, creature: Creature) -> bool:
    return isinstance(creature, Monster) and dungeon.ctx.view.appearances.is_mimic(creature)


def apparent_item(dungeon: Dungeon, thing: Item | Monster) -> Item | None:
    """Returns the item to describe: itself, or a new one of the kind that it looks like.

    Returns None if its kind is unknown.
    """
    look = dungeon.ctx.view.appearances.of(thing)
    if not isinstance(look.kind, ItemKind):
        return None
    return thing if isinstance(thing, Item) and look.name == thing.name else Item(look.kind)


def is_effect_known(dungeon: Dungeon, effect: Effect) -> bool:
    """Returns False for an effect that would give away an unknown item, affix or monster."""
    definition, bearer = effect.definition, effect.bearer
    if (item := effect.item) is not None:
        return dungeon.ctx.view.appearances.is_known(item.kind) and effect in item.known_effects
    if not isinstance(bearer, Monster):
        return True
    if definition.affix and definition.affix.unknown:
        return False
    is_telling = definition.looks_like or definition.affix or effect.id in bearer.kind.effects
    return not (is_telling and is_disguised(dungeon, bearer))


def labelled_effects(dungeon: Dungeon, creature: Creature) -> list[Effect]:
    """Returns the effects whose labels are shown."""
    return [one for one in shown_effects(creature) if is_effect_known(dungeon, one)]


def state_of(dungeon: Dungeon, monster: Monster) -> str:
    """Returns what a monster is seen to be doing. Its text is `mind.STATE`."""
    if not dungeon.hero.is_ally_of(monster):
        return monster.mind.value
    if (kind := apparent_kind(dungeon, monster)) and kind.sells:
        return "selling"
    return "waiting" if monster.is_waiting else "ally"


def lingering_restraints(hero: Hero) -> list[Effect]:
    """Returns the effects that have expired, but still restrain her this turn."""
    return [one for one in hero.restraints or () if not (one.item or hero.has_effect(one.id))]
