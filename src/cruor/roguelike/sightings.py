"""What the hero notices: the monsters that come into sight, and whatever is underfoot."""

from dataclasses import replace
from functools import partial

from cruor.roguelike.actors import Actor, Mind, Monster
from cruor.roguelike.commands import gather
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.places import about_level, route_from
from cruor.rules.definitions import Terrain
from cruor.rules.events import Sighting
from cruor.rules.inventory import MONEY
from cruor.rules.triggers import fire, may_hear
from cruor.rules.world import Cell

_STAIRS: dict[int, str] = {Tile.STAIRS_DOWN: "here.stairs_down", Tile.STAIRS_UP: "here.stairs_up"}


def look_underfoot(dungeon: Dungeon, left: Terrain | None) -> None:
    """Take the money on her new cell, and name what else matters there.

    Terrain is named only if it is a hazard that she has just entered, and has said nothing itself.
    """
    hero = dungeon.hero
    cell = dungeon.cell_of(hero)
    terrain = newest_terrain(dungeon.level, cell)
    if terrain and terrain is not left and terrain.endangers(hero) and not dungeon.ctx.log.has_news:
        dungeon.ctx.say("here.terrain", terrain=terrain.name)
    offer_of = partial(dungeon.level.offer_of, cell)
    gather(hero, dungeon.ctx, lambda item: MONEY in item.kind.tags and not offer_of(item))
    if items := dungeon.level.items.get(cell):
        appearances = dungeon.ctx.view.appearances
        names = tuple(replace(appearances.of(item).name, count=item.count) for item in items)
        dungeon.ctx.say("here.items", items=names, n=sum(item.count for item in items))
        if any(map(offer_of, items)):
            dungeon.ctx.say("look.offer")
    if route := route_from(dungeon, cell):
        dungeon.ctx.say("look.stairs_to", level=route)
        if key := about_level(dungeon, route):
            dungeon.ctx.say(key)
    elif key := _STAIRS.get(dungeon.level.tile(cell)):
        dungeon.ctx.say(key)


def look_round(dungeon: Dungeon) -> list[Monster]:
    """Bring what the hero knows up to date, and return the monsters in sight."""
    dungeon.ctx.view.look()
    seen = dungeon.in_sight()
    for monster in seen:
        monster.is_known = True
    dungeon.ctx.view.last_seen.note(dungeon.level, seen)
    return seen


def announce_sightings(dungeon: Dungeon) -> None:
    """Name the enemies that have come into sight."""
    seen = look_round(dungeon)
    dungeon.ctx.hp_history.update()
    newcomers = [one for one in seen if not one.is_announced and dungeon.is_foe(one)]
    in_sight = set(seen)
    for monster in dungeon.floor.monsters:
        # One that leaves her sight during a chase isn't announced again when it returns.
        if monster.is_announced and monster.mind is Mind.WANDERING and monster not in in_sight:
            monster.is_announced = False
    for foe in newcomers:
        foe.is_announced = True
    if newcomers and dungeon.outcome is None:
        dungeon.ctx.log.announce(newcomers)


def notice(dungeon: Dungeon, watcher: Actor) -> None:
    """Run `on_see` for each creature that has come into an actor's sight since it last looked."""
    ctx = dungeon.ctx
    seen: list[Actor] = []
    if watcher.is_alive and may_hear("on_see", watcher, ctx):
        others: list[Actor] = [dungeon.hero, *dungeon.around(watcher)]
        seen = [one for one in others if one is not watcher and ctx.game.sees(watcher, one)]
    for other in watcher.note_in_view(seen):
        fire("on_see", watcher, other, Sighting(watcher, other), ctx)


def newest_terrain(level: Level, cell: Cell) -> Terrain | None:
    return next(reversed(level.terrain.get(cell, {})), None)
