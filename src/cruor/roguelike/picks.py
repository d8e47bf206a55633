"""A run's picks: which things with a tracked tag the hero has been offered, and has taken.

`tracked_tags` in the game's rules lists the tags. An item is offered once she has seen it lying or
for sale, and taken once she holds it. An effect is offered once she has seen it on a monster or an
item, and taken once it is on her or her gear. A talent is offered at a new level, and a kind of
monster counts as offered once she has met it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from typing import TYPE_CHECKING, NamedTuple

from cruor.roguelike.actors import Monster
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.kinds import MonsterKind, Talent
from cruor.roguelike.sections import TALENTS
from cruor.roguelike.shops import wares
from cruor.rules.definitions import ItemKind
from cruor.rules.effect import EffectDefinition
from cruor.rules.inventory import Item

if TYPE_CHECKING:
    from cruor.roguelike.dungeon import Dungeon

_Thing = ItemKind | EffectDefinition | Talent | MonsterKind


class Picks(NamedTuple):
    """Ids, in the order in which she met them. Whatever was taken was offered too."""

    taken: tuple[str, ...]
    offered: tuple[str, ...]


def picks_of(dungeon: Dungeon) -> dict[str, Picks]:
    """The run's picks for each tracked tag. What she has since lost still counts as taken."""
    note_picks(dungeon)
    return {
        tag: Picks(tuple(id for id, is_taken in met.items() if is_taken), tuple(met))
        for tag in sorted(dungeon.rules.tracked_tags)
        for met in [dungeon.picks.get(tag, {})]
    }


def note_picks(dungeon: Dungeon) -> None:
    """Adds what she sees and has now to `dungeon.picks`."""
    if not (tracked := dungeon.rules.tracked_tags):
        return
    held = _tracked_items(dungeon.hero.items, dungeon)
    for is_taken, things in ((False, _offered(dungeon, held)), (True, _taken(dungeon, held))):
        for thing in things:
            for tag in tracked & thing.tags:
                met = dungeon.picks.setdefault(tag, {})
                met[thing.id] = is_taken or met.get(thing.id, False)


def _offered(dungeon: Dungeon, held: list[Item]) -> Iterator[_Thing]:
    view, others = dungeon.ctx.view, list[Item]()
    if not dungeon.hero.has_flag("hallucinating"):
        piles = dungeon.level.items
        others = [item for cell in sorted(filter(view.visible.item, piles)) for item in piles[cell]]
        for monster in _monsters_of_interest(dungeon):
            others += wares(dungeon, monster).values() if monster.kind.sells else ()
            if view.appearances.of(monster).kind is monster.kind:
                yield monster.kind
                shown = (one.definition for one in monster.effects if one.item is None)
                yield from (one for one in shown if not (one.affix and one.affix.unknown))
    for item in (*held, *_tracked_items(others, dungeon)):
        yield item.kind
        yield from (effect.definition for effect in item.known_effects)
    yield from talents_on_offer(dungeon)


def _taken(dungeon: Dungeon, held: list[Item]) -> Iterator[_Thing]:
    hero, talents = dungeon.hero, dungeon.content.table(TALENTS)
    for item in held:
        yield item.kind
        yield from (one.definition for one in item.known_effects if item.slot or item.is_active)
    yield from (effect.definition for effect in hero.effects if effect.item is None)
    yield from (talents[id] for id in hero.talents if id in talents)


def _monsters_of_interest(dungeon: Dungeon) -> list[Monster]:
    """Those in sight that sell, or have a tracked tag. Sight is slow to test, so it comes last."""
    view, tracked = dungeon.ctx.view, dungeon.rules.tracked_tags
    seen = [
        one
        for one in dungeon.around(dungeon.hero)
        if one.kind.sells or _has_any(tracked, one)
        if one.is_alive and view.is_seen(one) and not view.appearances.is_mimic(one)
    ]
    return sorted(seen, key=dungeon.distance_to)


def _tracked_items(items: Iterable[Item], dungeon: Dungeon) -> list[Item]:
    """Those of a known kind that have a tracked tag."""
    tracked, is_known = dungeon.rules.tracked_tags, dungeon.ctx.view.appearances.is_known
    return [item for item in items if _has_any(tracked, item) and is_known(item.kind)]


def _has_any(tags: Set[str], thing: Item | Monster) -> bool:
    """Whether its kind, or one of its effects, has one of the tags."""
    for effect in thing.effects:
        if not tags.isdisjoint(effect.definition.tags):
            return True
    return not tags.isdisjoint(thing.kind.tags)
