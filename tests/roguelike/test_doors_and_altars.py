"""Locks, secret doors and altars in play."""

import json

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.commands import perform
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.forecast.outcomes import LoadedDice
from cruor.roguelike.level import Tile
from cruor.rules.inventory import Item
from tests.support.scenario import Scenario

MOD = """
items:
  iron_key: {}
  mapping: {on_use: [{reveal: true, to: {radius: level, cells: true}}]}
terrain:
  iron_door: {blocks_movement: true, opened_by: iron_key}
  gate: {blocks_movement: true, blocks_sight: true, opened_by: lever}
  lever: {on_enter: [ground: {remove: lever}]}
text:
  en: {item.iron_key: iron key, terrain.iron_door: iron door}
"""
ROOM = "########## #@.......# #........# ##########"


@pytest.fixture(scope="module")
def locks(tmp_path_factory):
    path = tmp_path_factory.mktemp("locks") / "locks.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


def with_ground(content, **cells):
    game = Scenario(content, ROOM)
    for id, places in cells.items():
        for cell in places:
            game.level.set_ground(cell, content.terrain[id], 1)
    return game


def forecast(game, *command):
    """The sandbox after a command, and the hero's copy in it."""
    sandbox = HeroKnowledge(game.dungeon).sandbox(game.ctx, LoadedDice(choose=None))
    perform(hero := sandbox.copy_of(game.hero), sandbox, command)
    return sandbox, hero


def reloaded(game):
    return GAME.restore(game.content, json.loads(json.dumps(game.run.to_data())))


def test_a_key_opens_one_whole_lock_and_is_used_up(locks):
    game = with_ground(locks, iron_door=[(2, 1), (2, 2), (5, 1)])
    assert not game.do("move", 1, 0)
    assert game.lines()[-1] == "Locked (iron door). It needs an iron key."
    game.carry("iron_key", 2)
    sandbox, hero = forecast(game, "move", 1, 0)
    assert (sandbox.world.is_open((2, 2)), hero.inventory.find("iron_key").count) == (True, 1)
    assert len(game.level.blocked) == 3
    assert game.do("move", 1, 0)
    assert (game.level.blocked, game.hero.inventory.find("iron_key").count) == ({(5, 1)}, 1)


def test_a_lever_opens_every_lock_of_its_kind_and_the_map_shows_it(locks):
    game = with_ground(locks, gate=[(3, 1), (3, 2), (7, 1)], iron_door=[(5, 1)], lever=[(2, 2)])
    game.do("move", 1, 0)
    assert not game.do("move", 1, 0)
    assert game.said[-1] == "refused.needs_lever"
    assert forecast(game, "move", 0, 1)[0].world.is_open((3, 1))
    assert len(game.level.blocked) == 4
    game.do("move", 0, 1)
    assert game.level.blocked == {(5, 1)}
    assert "lock.lever" in game.said
    assert not game.level.known_ground((7, 1))


@pytest.mark.parametrize(("entrance", "opens"), [((8, 1), True), ((1, 2), False)])
def test_a_lock_opens_from_the_inside_only(locks, entrance, opens):
    game = with_ground(locks, iron_door=[(2, 1), (2, 2)])
    game.dungeon.floor.entrance = entrance
    assert game.do("move", 1, 0) == opens
    assert (not game.level.blocked) == opens


def hidden(content):
    game = Scenario(content, "######### #@.#...## ######### #########")
    game.level.secret_doors.add((3, 1))
    return game


def test_a_secret_door_is_a_wall_until_the_hero_finds_it_from_beside_it(locks):
    game = hidden(locks)
    game.ctx.rng.fix(chances=[True])
    game.do("wait")
    game.ctx.rng.fix(chances=[False])
    game.do("move", 1, 0)
    assert not game.do("move", 1, 0)
    assert game.said[-1] == "refused.wall"
    assert reloaded(game).dungeon.level.secret_doors == {(3, 1)}
    game.ctx.rng.fix(chances=[True])
    game.do("wait")
    assert game.said[-1] == "door.found"
    assert (game.level.tile((3, 1)), game.level.secret_doors) == (Tile.DOOR, set())


def test_revealing_the_map_finds_a_secret_door_and_its_forecast_does_not(locks):
    game = hidden(locks)
    game.carry("mapping")
    assert forecast(game, "use", "mapping")[0].world.tile((3, 1)) == Tile.WALL
    assert game.level.secret_doors
    game.do("use", "mapping")
    assert game.level.known_spot((3, 1)).tile == Tile.DOOR


def altar(content):
    game = Scenario(content, ROOM)
    offer = {(1, 1): {"bandage": 2}, (3, 1): {"life_potion": 1}, (5, 1): {"bandage": 1}}
    for cell, counts in offer.items():
        for id, count in counts.items():
            game.level.drop(cell, Item(content.items[id], count))
    game.level.offers.append(offer)
    return game


def lying(level):
    return {cell: [(one.id, one.count) for one in pile] for cell, pile in level.items.items()}


def test_taking_from_an_altar_removes_its_other_offers_but_not_what_was_dropped_there(locks):
    game = altar(locks)
    game.level.drop((5, 1), Item(locks.items["bandage"], 3))
    game.level.drop((1, 1), Item(locks.items["iron_key"]))
    game.do("take", "iron_key")
    assert forecast(game, "pick_up")[0].items_on((3, 1)) == ()
    assert len(game.level.items) == 3
    run = reloaded(game)
    run.perform(("pick_up",))
    assert lying(run.dungeon.level) == {(5, 1): [("bandage", 3)]}
    assert "altar.chosen" in [entry.message.key for entry in run.dungeon.ctx.log]
    assert run.dungeon.level.offers == []


def test_taking_part_of_an_offer_from_afar_counts_too(locks):
    game = altar(locks)
    game.ctx.take_up(game.level.items[1, 1][0], 1, (1, 1))
    assert lying(game.level) == {(1, 1): [("bandage", 1)]}
