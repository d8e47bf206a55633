"""What the hero remembers of a level, and travel to it."""

import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.places import known_places
from cruor.roguelike.save import dungeon_to_data, restore_dungeon
from cruor.rules.inventory import Item
from cruor.runs.game import Start
from tests.support.scenario import Scenario

BEND = "######## #@....g# #.###### #.###### #.###### ########"
WALKING = [None] * 80
FORK = """
levels: {old_mine: {width: 50, height: 24, rooms: 6}}
patch: {levels: {high_gallery: {exits+: [old_mine]}}}
text: {en: {level.old_mine: The Old Mine}}
"""


def labels(dungeon, language="en"):
    text = dungeon.content.text(language)
    return [(text.render(one.label), one.cell) for one in known_places(dungeon)]


def round_the_bend(content, drawing=BEND):
    game = Scenario(content, drawing, mind=Mind.ASLEEP)
    for monster in game.monsters:
        game.give(monster, "stun", turns=99)
    game.do("move", 0, 1, times=3)
    return game


def test_a_sighting_stays_as_it_was_until_its_cell_is_seen_again(content):
    game = round_the_bend(content)
    assert labels(game.dungeon) == [("goblin (last seen)", (6, 1))]
    assert "goblin: Last seen here." in game.screen("x")
    game.give(game.monster, "poison", power=99)
    game.do("wait", times=2)
    assert not game.monster.is_alive
    assert labels(game.dungeon) == [("goblin (last seen)", (6, 1))]
    game.do("move", 0, -1, times=3)
    assert not any("goblin" in label for label, _ in labels(game.dungeon))


def test_a_monster_in_sight_or_seen_to_die_is_no_place(content):
    game = Scenario(content, BEND, mind=Mind.ASLEEP)
    assert labels(game.dungeon) == []
    game.give(game.monster, "poison", power=99)
    game.do("wait")
    assert not any("goblin" in label for label, _ in labels(game.dungeon))


def test_the_cell_from_which_a_monster_left_her_sight_is_remembered(content):
    game = Scenario(content, "####### #@..g.# #####.# #####.# #######", mind=Mind.ASLEEP)
    game.give(game.monster, "stun", turns=99)
    game.level.place(game.monster, (5, 3))
    game.do("wait")
    assert labels(game.dungeon) == [("goblin (last seen)", (4, 1))]
    assert game.picture()[1] == "#@....#"


def test_sightings_are_saved(content):
    game = round_the_bend(content)
    data = json.loads(json.dumps(dungeon_to_data(game.dungeon)))
    restored = restore_dungeon(content, data)
    assert labels(restored) == labels(game.dungeon) != []
    assert dungeon_to_data(restored) == data
    data["last_seen"][0][2] = 99
    with pytest.raises(ValueError, match="last sighting of monster 1"):
        restore_dungeon(content, data)


def test_she_travels_to_the_side_of_a_shop_that_is_out_of_sight(content):
    game = Scenario(content, BEND.replace("g", "."))
    game.level.spawn("pedlar", (6, 1))
    game.level.drop((3, 1), Item(content.items["bandage"]))
    game.do("wait")
    game.do("move", 0, 1, times=3)
    screen = game.screen("G")
    assert "1 pedlar (shop), 3 north 5 east" in screen
    assert "2 bandage, 3 north 2 east" in screen
    for language in ("es", "de", "bg"):
        assert "place." not in game.screen("G", language=language)
    # The first journey stops when the pedlar comes into sight.
    game.screen("G", "1", *WALKING, "G", "1", *WALKING)
    assert game.dungeon.cell_of(game.hero) == (5, 1)


def test_one_who_talks_is_a_place(modded):
    content = modded(
        "monsters: {hermit: {hp: 9, glyph: H, keeps_post: true, talk: [{say: hello}]}}\n"
        "text: {en: {hello: Hello.}}"
    )
    game = Scenario(content, "####### #@...H# #######", mind=Mind.WANDERING)
    assert labels(game.dungeon) == [("hermit (talks)", (5, 1))]
    assert "Walk into it to talk." in game.screen("x")
    game.screen("G", "1", *WALKING)
    assert game.dungeon.cell_of(game.hero) == (4, 1)


def test_while_looking_she_travels_to_the_cursor(content):
    game = Scenario(content, "####### #@....# #######")
    assert "knows no place" in game.screen("G")
    game.screen("x", *"lll", "G", *WALKING)
    assert game.dungeon.cell_of(game.hero) == (4, 1)


@pytest.fixture
def fork(shared_mod):
    """A run whose first level has two ways down, with nothing else in it."""
    game = Scenario(shared_mod(FORK), "@")
    game.run = GAME.start(game.content, Start(1))
    game.dungeon = dungeon = game.run.dungeon
    for monster in list(dungeon.floor.monsters):
        dungeon.floor.monsters.remove(monster)
        dungeon.level.remove(monster)
    for cell, layers in list(dungeon.level.terrain.items()):
        for terrain in list(layers):
            dungeon.level.set_ground(cell, terrain, 0)
    dungeon.level.items.clear()
    return game


def test_with_two_ways_down_she_is_asked_which(fork):
    dungeon = fork.dungeon
    dungeon.level.seen[...] = True
    lines = fork.screen(">").splitlines()
    assert any("stairs down: The Bone Vaults" in line for line in lines)
    key = next(line for line in lines if "The Old Mine" in line).partition(" stairs")[0][-1]
    assert "Stairs down, to: The Old Mine." in fork.screen(">", key, *WALKING)
    fork.screen(">")
    assert dungeon.floor.kind.id == "old_mine"


def test_exploring_stops_at_each_way_down_and_names_it(fork):
    screens = [fork.screen("o", *[None] * 300) for _ in range(2)]
    found = sorted(one.partition("has found stairs down, to: ")[2][:12] for one in screens)
    assert found == ["The Bone Vau", "The Old Mine"]


LOCKS = """
items: {brass_key: {}}
terrain:
  gate: {glyph: '=', blocks_movement: true, opened_by: brass_key}
  bars: {glyph: '=', blocks_movement: true, opened_by: plate}
  plate: {glyph: _}
text:
  en: {item.brass_key: brass key, terrain.gate: gate, terrain.bars: bars, terrain.plate: plate}
"""
CELLS = "######### #@......# #.......# #########"


def test_she_travels_to_a_lock_and_never_spends_a_key_unasked(shared_mod):
    game = Scenario(shared_mod(LOCKS), CELLS)
    for y in (1, 2):
        game.level.set_ground((5, y), game.content.terrain["gate"], 1)
    assert labels(game.dungeon) == [("gate (locked)", (5, 1))]
    assert "It needs a brass key." in game.screen("x")
    assert "It needs a brass key." in game.screen("G", "1", *WALKING)
    assert game.dungeon.cell_of(game.hero) == (4, 1)
    assert "without opening a lock (gate)" in game.screen("o", *WALKING)
    game.carry("brass_key")
    assert "has its key" in game.screen("G", "1", *WALKING)
    assert game.hero.inventory.find("brass_key")


def test_exploring_goes_to_a_lock_whose_key_she_has_and_opens_it_when_asked_again(shared_mod):
    game, gate = Scenario(content := shared_mod(LOCKS), CELLS), content.terrain["gate"]
    for y in (1, 2):
        game.level.set_ground((5, y), gate, 1)
    game.carry("brass_key")
    assert "has its key" in game.screen("o", *WALKING)
    assert game.dungeon.cell_of(game.hero)[0] == 4
    assert game.hero.inventory.find("brass_key")
    game.screen("o", *WALKING, "o", *WALKING)
    assert not game.level.cells_with.get(gate)


def test_a_lever_is_a_place_and_stops_a_journey(shared_mod):
    game = Scenario(shared_mod(LOCKS), "######### #@......# #########")
    game.level.set_ground((3, 1), game.content.terrain["plate"], 1)
    game.level.set_ground((6, 1), game.content.terrain["bars"], 1)
    assert labels(game.dungeon) == [("bars (locked)", (6, 1)), ("plate (opens a way)", (3, 1))]
    assert "a new way is open" in game.screen("L", *WALKING)
    assert game.dungeon.cell_of(game.hero) == (3, 1)


def test_a_secret_door_looks_like_a_wall_and_finding_it_stops_a_journey(content):
    game = Scenario(content, "######### #@......# ######### #########")
    wall = game.screen()
    game.level.secret_doors.add((4, 2))
    assert game.screen() == wall
    game.ctx.rng.fix(chances=[True])
    assert "a new way is open" in game.screen("L", *WALKING)
    assert game.dungeon.cell_of(game.hero) == (3, 1)


def test_exploring_stops_once_at_an_altar_and_takes_nothing(content):
    game = Scenario(content, CELLS)
    offer = {(4, 1): {"bandage": 1}, (6, 1): {"healing_potion": 1}}
    for cell, (id,) in offer.items():
        game.level.drop(cell, Item(content.items[id]))
    game.level.offers.append(offer)
    assert labels(game.dungeon) == [
        ("bandage (altar: choose one)", (4, 1)),
        ("healing potion (altar: choose one)", (6, 1)),
    ]
    assert "An altar offers this." in game.screen("x")
    assert "Stopped at an altar." in game.screen("o", *WALKING)
    assert "This level is explored." in game.screen("o", *WALKING)
    assert game.level.offers == [offer]
    assert game.dungeon.cell_of(game.hero) == (4, 1)


def test_an_altar_that_is_emptied_out_of_sight_is_remembered_as_it_was(content):
    game = Scenario(content, "####### #@....# #.##### #.##### #.##### #######")
    offer = {(4, 1): {"bandage": 1}, (5, 1): {"healing_potion": 1}}
    for cell, (id,) in offer.items():
        game.level.drop(cell, Item(content.items[id]))
    game.level.offers.append(offer)
    game.do("move", 0, 1, times=3)
    before = labels(game.dungeon), game.screen("x")
    game.ctx.take_up(game.level.items[4, 1][0], 1, (4, 1))
    game.ctx.log.entries.pop()
    assert not game.level.items
    assert "An altar offers this." in before[1]
    assert (labels(game.dungeon), game.screen("x")) == before
    saved = restore_dungeon(content, json.loads(json.dumps(dungeon_to_data(game.dungeon))))
    assert labels(saved) == before[0]
    game.do("move", 0, -1, times=3)
    assert labels(game.dungeon) == []
