"""Tells the player what a save had that the content no longer defines, or has no room for."""

from collections.abc import Container, Iterable

from cruor.games.dungeon.play.dungeon import Dungeon, Step
from cruor.games.dungeon.schema import CLASSES, MONSTERS, PACK_SIZE, QUESTS
from cruor.rules.codec import Data
from cruor.rules.words import Phrase
from cruor.world.codec import item_ids_in, terrain_ids_in
from cruor.world.level import Stack


def tell_losses(dungeon: Dungeon, data: Data) -> None:
    """`dungeon` has just been restored from `data`."""
    _stow_surplus(dungeon, data)
    content, floors = dungeon.content, data["floors"]
    bodies = [data["hero"], *(one for one in data["monsters"] if one["alive"])]
    items = [id for id, _ in data["hero"]["pack"]]
    items += [id for floor in floors for id in item_ids_in(floor)]
    worn = [id for body in bodies for id in body["equipment"]]
    terrain = [id for floor in floors for id in terrain_ids_in(floor)]
    gone = [
        *_undefined("item", items, content.items),
        *_undefined("item", worn, [id for id, item in content.items.items() if item.slot]),
        *_undefined("terrain", terrain, content.terrain),
    ]
    quests = [hunt.quest.id for hunt in dungeon.hunts if hunt.step is not Step.DONE]
    hollow = [
        *_undefined("class", [dungeon.hero.kind.id], content.table(CLASSES)),
        *_undefined("monster", [one["kind"] for one in bodies[1:]], content.table(MONSTERS)),
        *_undefined("quest", quests, content.table(QUESTS)),
    ]
    for key, names in (("mod.things_removed", gone), ("mod.kinds_removed", hollow)):
        if names:
            dungeon.ctx.say(key, things=tuple(dict.fromkeys(names)))


def _stow_surplus(dungeon: Dungeon, data: Data) -> None:
    """An item that comes back with its mod may find its slot taken, or the pack full."""
    hero, items = dungeon.hero, dungeon.content.items
    worn = {item.id for item in hero.equipment.values()}
    for id in data["hero"]["equipment"]:
        if id in items and items[id].slot and id not in worn:
            # A stack of its own, so that the state names it as often as before.
            hero.pack.append(Stack(items[id]))
    while len(hero.pack) > PACK_SIZE:
        dungeon.level.drop(dungeon.cell_of(hero), hero.pack.pop())


def _undefined(kind: str, ids: Iterable[str], defined: Container[str]) -> list[Phrase]:
    return [Phrase(f"{kind}.{id}") for id in ids if id not in defined]
