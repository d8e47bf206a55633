"""What the shops, the item cards, exploring, the look cursor and the goal line tell the player."""

import pytest

from cruor.roguelike.actors import Mind
from cruor.roguelike.objectives import objectives
from cruor.rules.inventory import Item
from tests.support.scenario import Scenario


@pytest.fixture
def mod(shared_mod):
    return shared_mod("""
        monsters:
          hawker: {glyph: Ħ, hp: 5, sells: {bandage: 5, antidote: 5, sword: 30}}
        effects:
          sure_foot: {modifiers: {dodge: 7}}
        items:
          told_ring: {slot: ring, effects: [sure_foot]}
          bare_ring: {slot: ring, effects: [sure_foot]}
        text:
          en: {item.about.told_ring: It steadies you.}
    """)


def test_a_shop_stays_open_after_a_deal_and_closes_to_show_a_refusal(mod):
    game = Scenario(mod, "#### #@Ħ# ####")
    game.hero.gold = 12
    assert "you have 2 gold" in game.screen("l", "1", "2")
    assert game.said[-2:] == ["trade.buys"] * 2
    screen = game.screen("l", "1")
    assert "Iva needs 28 more gold" in screen
    assert "you have" not in screen


def test_the_menu_for_selling_stays_open(mod):
    game = Scenario(mod, "#### #@Ħ# ####")
    key = game.carry("bandage", 3).key
    assert "Sell what?" in game.screen("l", "s", key, key)
    assert game.hero.inventory.find("bandage").count == 1


@pytest.mark.parametrize(("ring", "is_explained"), [("told_ring", False), ("bare_ring", True)])
def test_a_card_explains_an_effect_only_if_no_description_covers_it(mod, ring, is_explained):
    game = Scenario(mod, "#### #@.# ####")
    game.carry(ring)
    screen = game.screen("i", size=(120, 32))
    card = " ".join(line[60:] for line in screen.splitlines())
    assert ("Sure foot:" in card, "It steadies you." in card) == (is_explained, not is_explained)


def test_a_vial_says_what_its_trait_does_before_she_binds_or_drinks_it(content):
    game = Scenario(content, "#### #@.# ####")
    vial = game.carry("trait_vial")
    vial.attach(content.make_effect("frost_skin"))
    assert "To gain frost skin:" in game.screen("3", vial.key)


def test_exploring_says_that_it_stopped_because_the_pack_is_full(content):
    game = Scenario(content, "###### #@...# ######")
    game.carry("bandage")
    game.hero.inventory.size = len(game.hero.inventory)
    game.level.drop((3, 1), Item(content.items["antidote"]))
    assert "Stopped at an antidote. The pack is full." in game.screen("o", 1.0)


def test_looking_starts_on_an_enemy_before_a_nearer_seller(mod):
    game = Scenario(mod, "######## #Ħ@...g# ########")
    assert "goblin: HP" in game.screen("x")
    assert "hawker: HP" in game.screen("x", "tab")


@pytest.mark.parametrize(("row", "verb"), [("#@.#>#", "Find"), ("#@..>#", "Take")])
def test_the_goal_line_knows_whether_she_has_found_the_stairs(content, monkeypatch, row, verb):
    game = Scenario(content, f"###### {row} ######", mind=Mind.ASLEEP)
    monkeypatch.setattr(type(game.dungeon), "has_level_below", True)
    monkeypatch.setattr(type(game.dungeon), "greatest_depth", 3)
    assert objectives(game.dungeon, content.text("en"))[-1].startswith(f"{verb} the stairs")
