"""The screens for items with state, unknown items, disguises, senses, allies and level effects."""

import re

import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.level import Tile
from cruor.roguelike.sections import MONSTERS
from cruor.rules.events import Damage
from cruor.rules.health import deal_damage
from cruor.rules.inventory import Item
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.backends.headless import Headless
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.colour_schemes import legible
from cruor.ui.loop import play
from cruor.ui.roguelike.animation import Animation
from cruor.ui.roguelike.cell_styles import THING_CONTRAST
from cruor.ui.roguelike.discoveries import Discoverer
from cruor.ui.roguelike.map import Camera, draw_map
from tests.support.keyboard import keys_for
from tests.support.scenario import Scenario

MOD = """
game: dungeon
looks:
  potions: [murky, fizzy]
  rings: [jade]
effects:
  prickly: {on_attacked: [{damage: 2, to: other}]}
  keen: {affix: {fits: [weapon], found: {1: 1}}, modifiers: {accuracy: 7}}
  vicious: {affix: {fits: [weapon], found: {1: 1}, unknown: true}, modifiers: {strength: 3}}
  warded: {immune: [poison], modifiers: {defense: 2}}
  boxed: {turns: 99, looks_like: healing_potion}
  wolfish: {turns: 99, looks_like: blood_wolf}
  tripping: {turns: 99, flags: [hallucinating]}
  telepathy: {turns: 99, senses: [level]}
  night: {on_turn: [heal: 1]}
  hunger: {turns: 50}
  nimble: {turns: 2, modifiers: {move_time: -50}, abilities: [sneeze]}
  forfeit: {turns: 1, on_expire: [end_run: death]}
  sticky: {turns: 99, before_pick_up: [cancel: keep_turn]}
abilities:
  sneeze: {on_use: [heal: 1]}
terrain:
  thorns: {glyph: "^", on_enter: [damage: 17]}
  boulder: {glyph: "0", blocks_movement: true}
monsters:
  hound: {glyph: "&", hp: 10, side: hero}
  dealer: {glyph: "$", hp: 10, sells: {wand: 30}}
items:
  thorn_ring: {slot: ring, effects: [prickly], price: 40}
  iron_ring: {slot: ring, stats: {defense: 1}, each_upgrade: {defense: 1}}
  life_ring: {slot: ring, charges: 2, on_use: [heal: 5]}
  ward_ring: {slot: ring, looks: rings, effects: [warded], stats: {dodge: 4}}
  wand: {charges: 3, aim: enemy, on_use: [damage: 3]}
  pick: {charges: 3, aim: cell, on_use: [tile: floor]}
  elixir: {looks: potions, glyph: "!", colour: "#fa0000", price: 10, on_use: [heal: 9]}
  bane:
    {looks: potions, glyph: "?", colour: "#00fa00", price: 10, on_use: [damage: 999],
     on_throw: [damage: 7]}
text:
  en:
    look.item.murky: murky potion
    look.item.fizzy: fizzy potion
    look.item.jade: jade ring
    item.about.elixir: It mends.
    item.about.bane: It kills.
"""
ROOM = "######## #@.....# ########"
FIGHT = "######## #@...g.# ########"


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


def scenario(mod, drawing=ROOM, *carried, mind=Mind.ASLEEP):
    game = Scenario(mod, drawing, mind=mind)
    for id in carried:
        game.carry(id)
    return game


def wear(game, *ids):
    for id in ids:
        game.carry(id)
        game.do("use", id)


def words(screen):
    """The text of a screen in one line, without the sidebar beside a menu."""
    return " ".join(re.sub("││.*", "", screen).replace("│", " ").split())


def cells(game, *keys):
    """The last screen, with its colours."""
    session, backend = Session(GAME, game.content, Start(0), game.run, "en"), Headless(keys)
    play(session, GAME.scene(session), backend)
    return backend.lines, backend.console.rgb["fg"].tobytes(), backend.console.rgb["bg"].tobytes()


def drawn(game):
    console = new_console(game.level.width, game.level.height)
    canvas = Canvas(console.rgb)
    draw_map(canvas, game.dungeon, Camera(), {})
    return canvas.cells


def travel(game, key):
    return game.screen(key, *[None] * 40)


def test_a_menu_tells_two_items_of_one_kind_apart(mod):
    game = scenario(mod, ROOM, "wand", "wand")
    first, second = game.hero.inventory
    second.put("charges", 1)
    assert "1 wand (3/3) 2 wand (1/3)" in words(game.screen("d"))
    game.screen("d", "2")
    assert (game.hero.inventory.items, game.level.items[1, 1]) == ([first], [second])


def test_a_name_has_its_affix_and_upgrade(mod):
    game = scenario(mod)
    axe = game.carry("battle_axe")
    axe.attach(mod.make_effect("keen"), is_permanent=True)
    axe.put("upgrade", 2)
    assert "1 keen battle axe +2" in game.screen("i")


def test_worn_items_are_listed_by_slot_and_can_be_used_and_taken_off(mod):
    game = scenario(mod)
    wear(game, "life_ring")
    assert re.search(
        r"a weapon: hand axe.*c armour: .*1 ring: life ring \(2/2\)", words(game.screen("i"))
    )
    game.hero.hp = 10
    game.screen("3", "1")
    game.screen("i", "1", "2")
    assert game.hero.hp >= 20
    game.screen("i", "1", "1")
    assert [item.id for item in game.hero.inventory] == ["life_ring"]


def test_a_ring_is_compared_with_the_one_that_it_would_displace(mod):
    game = scenario(mod)
    wear(game, "thorn_ring")
    game.carry("iron_ring").put("upgrade", 2)
    assert "defense +3 (now +0). " in words(game.screen("3"))
    assert "Equipped now" not in game.screen("i", "2")
    wear(game, "life_ring")
    shown = "defense +3 (now +0), ends prickly, replaces the thorn ring."
    assert shown in words(game.screen("3"))
    assert re.search("iron ring .2 thorn ring.*Prickly: .*2 HP", words(game.screen("i", "2")))
    game.do("unequip", "thorn_ring")
    assert re.search("gives prickly. Prickly: .*2 HP", words(game.screen("3")))


def test_a_carried_item_has_a_page(mod):
    assert "loses 3 HP" in words(scenario(mod, ROOM, "wand").screen("i", "1", "3"))


def test_a_wand_is_aimed(mod):
    game = scenario(mod, FIGHT, "wand")
    assert "goblin: damage 3" in game.screen("3", "1")
    game.screen("3", "1", "enter")
    assert (game.monster.max_hp - game.monster.hp, game.hero.inventory.items[0].charges) == (3, 2)


def test_a_wall_can_be_aimed_at_and_dug(mod):
    game = scenario(mod, "####### #@.#..# #######", "pick")
    game.screen("3", "1", "l", "l", "enter")
    assert game.picture()[1] == "#@....#"
    travel(game, "L")
    assert game.dungeon.cell_of(game.hero) == (5, 1)


def test_she_sells_and_buys_back_the_very_item(mod):
    game = scenario(mod, "#### #@$# ####", "thorn_ring", "thorn_ring")
    first, second = game.hero.inventory
    assert "2 thorn ring: 20 gold" in game.screen("l", "s")
    game.screen("l", "s", "2")
    assert (game.hero.gold, game.hero.inventory.items) == (20, [first])
    game.hero.gold = 40
    assert "1 wand (3/3): 30 gold" in game.screen("l")
    game.screen("l", "2")
    assert (game.hero.gold, game.hero.inventory.items) == (0, [first, second])


def test_allies_are_told_to_wait_and_to_follow(mod):
    assert "No ally is in sight." in scenario(mod).screen("v")
    game = scenario(mod, "###### #@.&.# ######", mind=Mind.WANDERING)
    assert "v allies" in game.screen()
    assert re.search("hound +waiting", game.screen("v", "1"))
    assert "It waits here" in game.screen("x")
    game.screen("v", "2")
    assert not game.monster.is_waiting
    assert "It waits here" not in game.screen("x")


@pytest.mark.parametrize(
    "command",
    [
        ("use_at", "wand", 3, 1),
        ("unequip", "hand_axe"),
        ("order", "wait"),
        ("sell", 1, "thorn_ring"),
    ],
)
def test_keys_give_the_same_result_as_the_command(mod, command):
    games = [
        scenario(mod, "##### #$@&# #####", "wand", "thorn_ring", mind=Mind.WANDERING)
        for _ in range(2)
    ]
    games[0].screen(*keys_for(command, games[0].dungeon))
    games[1].do(*command)
    assert games[0].run.to_data() == games[1].run.to_data()


def with_unknown(mod, id, drawing):
    """She carries one, stands on one and sees one. Any seller has one. It looks murky."""
    game = scenario(mod, drawing, id)
    other = ({"elixir", "bane"} - {id}).pop()
    game.ctx.view.appearances.looks |= {id: "murky", other: "fizzy"}
    for cell in ((2, 1), (3, 1)):
        game.level.drop(cell, Item(mod.items[id]))
    for monster in game.monsters:
        monster.inventory.add(Item(mod.items[id]))
    return game


@pytest.mark.parametrize(
    "keys",
    [
        *[
            "",
            "i",
            "i1",
            "i13",
            "i14",
            "3",
            "d",
            "t",
            "t1",
            "t1l",
            "c",
            "h",
            "h3",
            "g",
            "d1",
            "L",
            "m",
        ],
        ["x", "tab", "tab", "tab"],
        ["x", "tab", "tab", "tab", "enter"],
        ["E", "tab", "tab", "pagedown"],
        ["o", None, None, None],
    ],
    ids=lambda keys: "-".join(map(str, keys)),
)
def test_no_screen_tells_two_unknown_items_apart(mod, keys):
    drawing = "######### #$@....g# #########"
    shown = [cells(with_unknown(mod, id, drawing), *keys) for id in ("elixir", "bane")]
    assert shown[0][0] == shown[1][0]
    assert shown[0] == shown[1]
    assert not re.search("elixir|bane|mends|kills", "".join(shown[0][0]))


def test_no_warning_or_remedy_tells_what_an_unknown_item_does(mod):
    games = [with_unknown(mod, id, ROOM) for id in ("elixir", "bane")]
    for game in games:
        game.hero.hp = 3
        game.give(game.hero, "bleed", stacks=2, turns=2)
    for keys in ("", ".", "31"):
        first, second = (game.screen(*keys) for game in games)
        if not games[0].ctx.view.appearances.identified:
            assert first == second
    assert len({bool(game.ctx.view.appearances.identified) for game in games}) == 1


def test_the_sidebar_names_an_unknown_item_that_hurt_her_by_its_look(mod):
    game = with_unknown(mod, "bane", FIGHT)
    deal_damage(Damage(None, game.hero, frozenset(), 3, mod.items["bane"].name), game.ctx)
    assert "murky potion" in words(game.screen())
    assert "bane" not in game.screen()


def test_an_unknown_item_flies_as_its_look(mod):
    game, animation = with_unknown(mod, "elixir", ROOM), Animation()
    game.do("throw", "elixir", 5, 1)
    animation.play(game.dungeon)
    marks = set()
    while frame := animation.frame:
        marks.update(frame.marks.values())
        animation.advance()
    assert {red == green for glyph, (red, green, _) in marks if glyph == "!"} == {True}


def test_an_item_is_unknown_until_it_is_used(mod):
    game = with_unknown(mod, "elixir", ROOM)
    assert "1 murky potion" in game.screen("i")
    assert "murky potion: What it does is unknown." in game.screen("x")
    game.do("use", "elixir")
    assert "elixir: It mends." in game.screen("x")
    colour, ground = (tuple(drawn(game)[layer][2, 1].tolist()) for layer in ("fg", "bg"))
    assert colour == legible((250, 0, 0), ground, THING_CONTRAST)


def test_unknown_gear_and_affixes_are_not_explained_or_discovered(mod):
    game = scenario(mod)
    wear(game, "ward_ring")
    game.ctx.view.appearances.identified.clear()
    game.hero.equipment["weapon"].attach(mod.make_effect("vicious"), is_permanent=True)
    game.hero.equipment["weapon"].is_identified = False
    game.hero.refresh_gear()
    screens = [game.screen(*keys, size=(100, 40)) for keys in ("c", "cj", "cjjj", "e", "i", "x")]
    shown = " ".join(words(screen.split("Iva puts on")[0]) for screen in screens)
    assert not re.search("ward|vicious", shown, re.IGNORECASE)
    assert all(one in shown for one in ("+3 unknown", "ring: jade ring", "an unknown property"))
    discoverer = Discoverer(game.dungeon, set())
    game.give(game.hero, "poison")
    assert discoverer.take_news() == []
    game.ctx.view.appearances.identified.add("ward_ring")
    game.give(game.hero, "poison")
    assert discoverer.take_news() == ["fx.warded+poison"]


@pytest.mark.parametrize("keys", ["", "x", ["x", "enter"], "e", "o", "L", "1", "31"])
def test_a_disguised_monster_is_shown_as_its_disguise(mod, keys):
    game = scenario(mod, FIGHT, "wand")
    game.give(game.monster, "wolfish")
    game.give(game.monster, "poison")
    game.ctx.log.entries.clear()
    game.monster.mind = Mind.HUNTING
    screen = game.screen(*keys)
    assert "blood wolf" in screen
    assert not re.search("goblin|wolfish|club", screen), screen
    assert "g" not in game.picture()[1]


@pytest.mark.parametrize("keys", ["", "x", ["x", "enter"], "e"])
def test_a_mimic_is_shown_exactly_as_the_item(mod, keys):
    mimic, plain = scenario(mod, FIGHT), scenario(mod)
    mimic.give(mimic.monster, "boxed")
    mimic.monster.mind = Mind.HUNTING
    mimic.ctx.log.entries.clear()
    plain.level.drop((5, 1), Item(mod.items["healing_potion"]))
    assert cells(mimic, *keys)[0] == cells(plain, *keys)[0]
    assert cells(mimic, *keys) == cells(plain, *keys)


def test_hallucination_changes_every_name_and_glyph(mod):
    game = scenario(mod, FIGHT)
    game.give(game.hero, "tripping")
    look = game.ctx.view.appearances.of(game.monster)
    assert look.kind is not game.monster.kind
    assert game.picture()[1][5] == look.glyph
    for keys in ("", "x", ["x", "enter"]):
        screen = game.screen(*keys)
        assert mod.text("en").show(look.name)[:8] in screen
        assert "club" not in screen


def test_the_heros_disguise_is_drawn(mod):
    game = scenario(mod)
    game.give(game.hero, "wolfish")
    assert game.picture()[1] == f"#{mod.table(MONSTERS)['blood_wolf'].glyph}.....#"


def test_a_sensed_monster_is_drawn_and_named_without_its_floor(mod):
    game = scenario(mod, "######## #@.#.g.# ########", "wand")
    game.give(game.hero, "telepathy")
    assert game.picture()[1].rstrip() == "#@.# g"
    assert tuple(drawn(game)["bg"][5, 1]) != palette.BACKGROUND
    assert palette.is_dim(drawn(game)["fg"][5, 1])
    assert "goblin: Sensed, but not seen. Unexplored." in words(game.screen("x"))
    assert "Aim with the movement keys" in game.screen("3", "1")


def test_the_effects_of_the_level_the_run_and_gear_are_shown_and_explained(mod):
    game = scenario(mod)
    game.dungeon.floor.bearer.set_innate(("night",), mod, game.ctx)
    game.dungeon.bearer.set_innate(("hunger",), mod, game.ctx)
    assert all(one in game.screen() for one in ("Level: night", "Run: hunger:50"))
    assert "1 HP" in game.screen("e")
    assert "50" in game.screen("c", "end").split("Hunger")[1]
    wear(game, "thorn_ring")
    assert "Caused by the thorn ring." in game.screen("c", *"jjjj")


def test_a_rare_stat_and_a_lent_ability_come_and_go(mod):
    game = scenario(mod)
    game.give(game.hero, "nimble")
    assert re.search("time to move +50 = 100 base -50 nimble", game.screen("c"))
    assert not re.search("light|time to attack", game.screen("c"))
    assert "sneeze" in game.screen("2")
    game.do("wait", times=3)
    assert "time to move" not in game.screen("c")
    assert "sneeze" not in game.screen("2")


def test_blocking_terrain_is_drawn_and_walked_round(mod):
    game = scenario(mod, "####### #@...># #.....# #######")
    game.level.set_ground((3, 1), mod.terrain["boulder"], 1)
    game.level.drop((3, 1), Item(mod.items["wand"]))
    assert game.picture()[1] == "#@.0.>#"
    assert "It blocks the way." in game.screen("x")
    assert "The way is blocked: boulder." in travel(game, "L")
    assert "This level is explored." in travel(game, "o")
    travel(game, ">")
    assert game.dungeon.cell_of(game.hero) == (5, 1)


def test_travel_knows_only_the_walls_that_she_has_seen(mod):
    game = scenario(mod, "######## #@.#..># ########")
    for cell in game.level.all_cells():
        game.level.reveal(cell)
    game.level.set_tile((5, 1), "wall")
    game.level.set_tile((3, 1), "floor")
    game.give(game.hero, "blinded", turns=50)
    game.ctx.view.look()
    game.level.memory[5, 1] = game.level.known_spot((4, 1))
    assert game.picture()[1] == "#@....>#"
    assert "knows no safe way" in travel(game, ">")
    assert game.dungeon.cell_of(game.hero) != (1, 1)
    assert game.level.known_spot((5, 1)).tile == Tile.WALL


def test_exploring_passes_an_item_that_she_cannot_pick_up(mod):
    game = scenario(mod)
    game.give(game.hero, "sticky")
    game.level.drop((3, 1), Item(mod.items["wand"]))
    assert "This level is explored." in game.screen("o", *[None] * 9, "o", *[None] * 9)


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_a_run_lost_by_a_living_hero_is_a_defeat(mod, language):
    game, text = scenario(mod), mod.text(language)
    game.give(game.hero, "forfeit")
    game.do("wait", times=2)
    screen = game.screen(language=language)
    assert game.hero.is_alive
    assert text("end.title.lost") in screen
    assert "forfeit" in screen
    assert text("recap.last_turns") not in screen


def test_look_explains_known_terrain_that_has_no_description(mod):
    game = scenario(mod, "###### #@.#.# ######")
    game.level.set_ground((4, 1), mod.terrain["thorns"], 1)
    for last in ((), ("enter",)):
        assert "loses 17 HP" not in game.screen("x", "right", "right", "right", *last)
    game.level.set_ground((2, 1), mod.terrain["thorns"], 1)
    for last in ((), ("enter",)):
        assert "loses 17 HP" in game.screen("x", *last)
