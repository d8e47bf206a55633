import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.commands import COMMANDS
from cruor.rules.inventory import Item
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import play
from tests.support.scenario import Scenario

WINDING = """
    #########
    #@....#.#
    #####.#.#
    #.....#.#
    #.#####.#
    #.......#
    #########
"""
RING = """
    #######
    #@...>#
    #.###.#
    #.....#
    #######
"""


def to_the_end(game, *keys):
    """The screen after these keys, each given when the last has done all that it will."""
    return game.screen(*(given for key in keys for given in (key, 5.0)))


def place(game):
    return game.dungeon.cell_of(game.hero)


def lay(game, id, *cells):
    for cell in cells:
        game.level.set_ground(cell, game.content.terrain[id], 8)


def put(game, id, cell):
    game.level.drop(cell, Item(game.content.items[id]))


def test_exploring_sees_everything_and_says_so(content):
    game = Scenario(content, WINDING)
    assert "This level is explored." in to_the_end(game, "o")
    assert game.level.seen[game.level.walkable].all()
    turns = game.run.turns
    assert "This level is explored." in to_the_end(game, "o")
    assert game.run.turns == turns


def test_exploring_stops_for_an_enemy_and_will_not_go_on(content):
    game = Scenario(content, WINDING.replace("#.....#.#", "#g....#.#"))
    assert "Stopped: a goblin is in sight." in to_the_end(game, "o")
    turns = game.run.turns
    assert "Not with a goblin in sight." in to_the_end(game, "o")
    assert (game.run.turns, game.monster.hp) == (turns, game.monster.max_hp)


def test_a_sleeper_stops_her_once_and_is_never_struck(content):
    game = Scenario(content, WINDING.replace("#.......#", "#...g...#"), mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[False] * 50)
    assert "Stopped: a goblin is in sight." in to_the_end(game, "o")
    assert "by a safe way" in to_the_end(game, "o")
    assert game.monster.hp == game.monster.max_hp


@pytest.mark.parametrize("hazard", ["chasm", "spike_trap", "web", "torch"])
def test_exploring_crosses_no_hazard(content, hazard):
    game = Scenario(content, WINDING)
    lay(game, hazard, (3, 3))
    assert "Nothing more can be explored by a safe way." in to_the_end(game, "o")
    assert game.level.terrain.keys() == {(3, 3)}
    assert not game.level.seen[4, 5]


def test_exploring_takes_supplies_and_stops_once_at_gear(content):
    game = Scenario(content, WINDING)
    put(game, "battle_axe", (5, 3))
    put(game, "antidote", (5, 3))
    put(game, "battle_axe", (4, 5))
    screen = to_the_end(game, "o")
    assert "Stopped at a battle axe." in screen
    assert "g battle axe: damage +9 (now +4)" in screen
    assert "is explored" in to_the_end(game, "o")
    assert [stack.id for stack in game.hero.inventory] == ["antidote"]


def test_exploring_leaves_what_she_dropped(content):
    game = Scenario(content, WINDING)
    game.carry("antidote")
    assert "is explored" in to_the_end(game, "d", "1", "o")
    assert game.hero.inventory.items == []


def test_exploring_with_a_full_pack_ends(content):
    game = Scenario(content, WINDING)
    others = [id for id, item in content.items.items() if "money" not in item.tags]
    for id in others:
        game.carry(id)
    game.level.items.clear()
    put(game, others[-1], (3, 1))
    assert "Stopped at" in to_the_end(game, "o")
    assert (3, 1) in game.level.items


@pytest.mark.parametrize("unseen", [(3, 3), (5, 3)])
def test_what_she_has_not_seen_does_not_draw_her(content, unseen):
    plain, rich = Scenario(content, RING), Scenario(content, RING)
    put(rich, "antidote", unseen)
    assert not rich.level.seen[unseen]
    for game in (plain, rich):
        game.screen("o")
    assert place(plain) == place(rich) != (1, 1)


@pytest.mark.parametrize(
    ("effect", "words"), [("poison", "has lost"), ("webbed", "couldn't keep to the way")]
)
def test_harm_or_a_long_hindrance_stops_her(content, effect, words):
    game = Scenario(content, WINDING)
    game.give(game.hero, effect, turns=20)
    game.do("wait")
    assert words in to_the_end(game, "o")
    assert game.run.turns <= 3


def test_a_new_effect_stops_her_unless_the_ground_is_known_to_give_it(modded):
    content = modded("effects: {omen: {turns: 2, on_expire: [apply: oiled]}}")
    cursed, wading = Scenario(content, WINDING), Scenario(content, WINDING)
    cursed.give(cursed.hero, "omen")
    lay(wading, "oil", (3, 1))
    assert "Stopped by a new effect: oil." in to_the_end(cursed, "o")
    assert "is explored" in to_the_end(wading, "o")


@pytest.mark.parametrize("key", ["o", "L", ">"])
def test_any_key_stops_a_journey_and_does_nothing_else(content, key):
    game = Scenario(content, "############ #@....>.+..# ############")
    assert "Stopped." in game.screen(key, "h")
    assert (place(game), game.run.turns) == ((2, 1), 2)


@pytest.mark.parametrize(
    ("drawing", "key", "end", "words"),
    [
        (WINDING, "L", (7, 1), "A wall is in the way."),
        ("####### #@....# ###.### #######", "shift-right", (3, 1), "where the way opens"),
        ("####### #@....# #.....# #######", "L", (5, 1), "A wall is in the way."),
        ("####### #@.+..# #######", "L", (3, 1), "Stopped at a door."),
        ("####### #@.>..# #######", "L", (3, 1), "Stopped on the stairs."),
        ("##### #@..# #...# #...# #####", "N", (3, 3), "A wall is in the way."),
        ("###### #@..g# ######", "L", (3, 1), "The goblin is in the way."),
    ],
)
def test_running(content, drawing, key, end, words):
    game = Scenario(content, drawing, mind=Mind.ASLEEP)
    game.ctx.rng.fix(chances=[False] * 10)
    assert words in to_the_end(game, key)
    assert place(game) == end


def test_running_stops_before_a_hazard(content):
    game = Scenario(content, "####### #@....# #######")
    lay(game, "chasm", (4, 1))
    assert "Danger ahead: chasm." in to_the_end(game, "L")
    assert place(game) == (3, 1)


def test_travel_to_the_stairs_goes_round_a_hazard_and_stops_on_them(content):
    game = Scenario(content, RING)
    game.level.seen[:] = True
    lay(game, "spike_trap", (3, 1))
    assert "> go down" in to_the_end(game, ">")
    assert (place(game), game.level.depth, game.hero.hp) == ((5, 1), 1, 48)
    to_the_end(game, ">")
    assert game.dungeon.level.depth == 2


def test_stairs_that_she_has_not_seen_are_not_found(content):
    game = Scenario(content, WINDING.replace("#.......#", "#......>#"))
    assert "Iva has seen no stairs down on this level." in to_the_end(game, ">")
    assert "Iva has seen no stairs up on this level." in to_the_end(game, "<")
    assert game.run.turns == 1


def test_a_journey_is_ordinary_commands(content, monkeypatch):
    session = Session(GAME, content, Start(1), GAME.start(content, Start(1)), "en")
    sent, perform = [], session.run.perform
    monkeypatch.setattr(session.run, "perform", lambda one: sent.append(one) or perform(one))
    play(session, GAME.scene(session), Headless(["o", 5.0, "L", 5.0, "o", 5.0]))
    again = GAME.start(content, Start(1))
    for command in sent:
        again.perform(command)
    assert len(sent) > 5
    assert {command[0] for command in sent} <= COMMANDS.keys()
    assert state_hash(again) == state_hash(session.run)
