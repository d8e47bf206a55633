"""Tells the player what a save had that the content no longer defines."""

from collections.abc import Container, Iterable

from cruor.games.dungeon.play.dungeon import Dungeon, Step
from cruor.games.dungeon.schema import CLASSES, MONSTERS, QUESTS
from cruor.rules.codec import Data
from cruor.rules.words import Phrase
from cruor.world.codec import item_ids_in, terrain_ids_in


def tell_losses(dungeon: Dungeon, data: Data) -> None:
    """`dungeon` has just been restored from `data`."""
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


def _undefined(kind: str, ids: Iterable[str], defined: Container[str]) -> list[Phrase]:
    return [Phrase(f"{kind}.{id}") for id in ids if id not in defined]
