"""Tab and the remembered target, the abilities' keys, the items' keys, and refusals."""

import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.rules.inventory import ITEM_KEYS, Item
from cruor.runs.game import Start
from cruor.runs.settings.settings import Digits
from cruor.ui.input import MOVE_KEYS, Mouse
from cruor.ui.roguelike.keys import KEYS
from cruor.ui.text_layout import width_of
from tests.support.scenario import Scenario
from tests.ui.roguelike.test_controls import HALL, LANGUAGES, mage, place, shown, sturdy

PAIR = "##### #g@w# #####"


def tapped(*keys):
    return [part for key in keys for part in (0.3, key)]


def struck(game):
    """Whom each of her blows was for."""
    blows = (one.message for one in game.ctx.log if one.message.key.startswith("combat."))
    return [one.args["name"].key for one in blows if one.args.get("other") == game.hero.name]


def bar(game, *keys):
    return next(line for line in game.screen(*keys).splitlines() if line.startswith("─"))


def stay(game):
    for monster in game.monsters:
        monster.base_stats["speed"], monster.energy = 1, 0
    return game


def keys_of(hero):
    return {item.id: item.key for item in hero.items}


@pytest.mark.parametrize(
    "keys", [["1", "2", "1", "1"], ["l", "tab", "p"], ["*", "2", "tab", "1", "1"]]
)
def test_the_last_target_is_struck_again_without_a_question(content, keys):
    game = sturdy(Scenario(content, PAIR))
    game.screen(*tapped(*keys))
    assert struck(game) == ["monster.blood_wolf"] * 3


def test_the_question_offers_the_last_target_and_picking_takes_no_turn(content):
    game = sturdy(Scenario(content, PAIR))
    assert "Enter: blood wolf" in game.screen("l", "*")
    assert "strike goblin" in bar(game, "*", "2", "*", "tab", "enter")
    assert game.run.turns == 2


def test_tab_steps_towards_the_nearest_and_then_strikes(content):
    game = stay(sturdy(Scenario(content, "########## #w...@..g# ##########")))
    game.screen(*tapped(*["tab"] * 3))
    assert (place(game), struck(game)) == ((7, 1), ["monster.goblin"])


def test_she_leaves_an_enemy_beside_her_only_for_a_picked_target(content):
    game = stay(mage(content, "######## #g@...w# ########"))
    game.screen(*tapped("5", "2", "5", "tab"))
    assert (place(game), struck(game)) == ((2, 1), ["monster.goblin"])
    game.screen("*", "2", "tab")
    assert place(game) == (3, 1)


def test_tab_passes_over_a_sleeper_for_an_enemy_who_is_awake(content):
    game = stay(sturdy(Scenario(content, "####### #g@..w# #######")))
    game.monster.mind = Mind.ASLEEP
    game.screen("tab")
    assert place(game) == (3, 1)


def test_tab_refuses_at_half_hp_but_1_strikes(content):
    game = sturdy(Scenario(content, "#### #@g# ####"))
    game.hero.hp = 250
    screen = game.screen("tab")
    assert "HP is too low for Tab. 1 still strikes" in screen
    assert ("Tab/1" in screen, game.run.turns) == (False, 1)
    game.screen("1")
    assert game.run.turns == 2


def test_where_digits_move_tab_only_comes_before_a_number(content):
    game = sturdy(Scenario(content, "#### #@g# ####"))
    screen = "\n".join(shown(game, "tab", digits=Digits.MOVE).lines)
    assert ("p/1 strike" in screen, "does nothing" in screen, game.run.turns) == (True, False, 1)
    shown(game, "tab", "1", digits=Digits.MOVE)
    assert game.run.turns == 2


def test_saved_bindings_win_over_the_new_keys(content):
    game = sturdy(Scenario(content, "#### #@g# ####"))
    screen = "\n".join(shown(game, "tab", "5", keys={"dungeon": {"wait": ["tab", "5"]}}).lines)
    assert (game.run.turns, struck(game), game.hero.cooldowns) == (3, [], {})
    assert ("p/1 strike" in screen, "5 rage" in screen) == (True, False)


def test_an_ability_has_a_key_a_cost_and_a_cooldown_on_the_screen(content):
    game = Scenario(content, HALL)
    assert "5 rage (2 mana, every 15 turns)" in game.screen(size=(160, 50))
    assert "5 rage 2m 15t" in game.screen()
    assert "- rage 2m (14)" in game.screen(Mouse(3, 18))
    assert "It is ready in 14 turns." in game.screen("5")
    assert "no ability for that key" in game.screen("9")


def test_a_ranged_ability_takes_two_keys_and_starts_on_the_last_target(content):
    game = stay(mage(content, "######### #g.@...w# #########"))
    game.screen("*", "2", "5", "5")
    assert [one.hp < 500 for one in game.monsters] == [False, True]


def test_the_bar_offers_only_what_is_ready(content):
    game = stay(mage(content, "####### #..@.g# #######"))
    game.carry("bandage")
    offers = ["Tab/1", "3 item", "4 flee", "2 ability", "f ice bolt"]
    assert [words for words in offers if words not in bar(game)] == []
    game.hero.mana = 0
    game.do("drop", "bandage")
    game.give(game.hero, "webbed")
    game.do("wait")
    assert [words for words in offers if words in bar(game)] == []
    assert ". wait" in bar(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ability_is_on_a_small_screen_or_counted(content, language):
    game, text = mage(content, HALL), content.text(language)
    game.hero.learned = dict.fromkeys(content.abilities, True)
    # Second wind has its key only when it can heal.
    game.hero.hp -= 1
    game.ctx.add_blood(game.hero, 1)
    screen = game.screen(language=language)
    assert f"2 {text('bar.more_abilities', n=len(content.abilities) - 9)}" in screen
    assert all(f"{key} " in screen for key in "567890qw=")
    assert "…" not in screen


def test_the_bar_warns_that_taking_an_altars_item_loses_the_others(content):
    game = Scenario(content, HALL)
    game.level.drop((2, 1), Item(content.items["sword"]))
    game.level.offers.append({(2, 1): ["sword"], (4, 1): ["club"]})
    assert "g take this, and lose the other offers" in bar(game, "l")


def test_an_ability_that_costs_nothing_names_no_mana(modded):
    game = Scenario(modded("abilities: {hum: {cooldown: 4, on_use: {heal: 1}}}"), HALL)
    game.hero.learned = {"hum": True}
    assert "9 hum 4t" in game.screen()
    assert "hum: every 4 turns" in game.screen("2")


def test_an_item_keeps_its_key_whatever_else_comes_and_goes(content):
    game = Scenario(content, HALL)
    for id in ("bandage", "antidote", "battle_axe"):
        game.carry(id)
    before = keys_of(game.hero)
    assert [before[id] for id in ("bandage", "antidote", "battle_axe")] == ["1", "2", "3"]
    game.screen("d", "1", "3", "3")
    game.carry("antidote")
    assert game.hero.equipment["weapon"].id == "battle_axe"
    assert keys_of(game.hero) == {id: key for id, key in before.items() if id != "bandage"}


def test_an_item_gets_its_key_back_unless_another_has_it(content):
    game = Scenario(content, HALL)
    game.carry("bandage")
    game.carry("antidote")
    game.screen(*"d1d2")
    game.do("take", "antidote")
    game.carry("dagger")
    game.do("take", "bandage")
    assert [keys_of(game.hero)[id] for id in ("dagger", "antidote", "bandage")] == ["1", "2", "3"]


def test_a_kind_that_was_used_up_gets_its_key_again_even_after_a_save(content):
    run = GAME.start(content, Start(1))
    inventory = run.dungeon.hero.inventory
    inventory.items[0].key = "z"
    kind = inventory.remove(inventory.items[0], 99).kind
    inventory = GAME.restore(content, json.loads(json.dumps(run.to_data()))).dungeon.hero.inventory
    inventory.add(Item(kind))
    assert inventory.find(kind.id).key == "z"


def test_one_that_is_wielded_from_a_stack_gets_a_key_of_its_own(content):
    game = Scenario(content, HALL)
    axe, stack = game.hero.equipment["weapon"], game.carry("dagger", 3)
    before = axe.key
    game.screen("3", "1")
    assert (axe.key, stack.key) == (before, "1")
    assert len({item.key for item in game.hero.items} - {""}) == len(game.hero.items)


def test_keys_are_saved_and_a_save_without_them_gets_them(content):
    run = GAME.start(content, Start(1))
    run.dungeon.hero.inventory.items[0].key = "z"
    data = json.loads(json.dumps(run.to_data()))
    assert GAME.restore(content, data).to_data()["log"] == run.to_data()["log"]
    assert GAME.restore(content, data).dungeon.hero.inventory.items[0].key == "z"
    for saved in ({}, dict.fromkeys(data["log"]["keys"], "1"), {"bandage": "escape"}):
        data["log"]["keys"] = saved
        keys = [item.key for item in GAME.restore(content, data).dungeon.hero.items]
        assert len(set(keys) & set(ITEM_KEYS)) == len(keys)


def test_no_items_key_moves_her_opens_its_menu_or_is_reserved():
    opening = {key for action in ("pack", "drop", "throw") for key in KEYS[action]}
    assert not {key.lower() for key in ITEM_KEYS} & {*MOVE_KEYS, *opening}
    assert not {"S", "O", "0"} & set(ITEM_KEYS)


def test_items_beyond_the_keys_are_chosen_with_the_arrows(content):
    game = Scenario(content, HALL)
    game.hero.inventory.size = 50
    for upgrade in range(40):
        item = Item(content.items["dagger"])
        item.put("upgrade", upgrade - 20)
        game.hero.inventory.add(item)
    assert item.key == ""
    game.screen("d", "up", "enter")
    assert game.level.items[place(game)] == [item]


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_a_full_pack_fits_on_one_page_with_the_new_gear_beside_the_worn(content, size):
    game = Scenario(content, HALL)
    for id in [id for id, one in content.items.items() if one.slot is None and one.on_use][:15]:
        game.carry(id)
    game.carry("dagger")
    game.carry("battle_axe").attach(content.make_effect("regen"), is_permanent=True)
    screen, text = game.screen("i", size=size), content.text()
    assert all(
        f"{item.key} " in screen and text.show(item.name) in screen for item in game.hero.items
    )
    rows = screen.splitlines()
    assert any("battle axe" in row and "hand axe" in row for row in rows)
    assert any("damage +9 (now +4)" in row and "damage +4" in row for row in rows)
    assert f"{text.show(content.effects['regen'].name).capitalize()}:" in screen


def test_a_menu_too_long_for_details_describes_the_selected_item(content):
    game = Scenario(content, HALL)
    for id in ["healing_potion", *[id for id, one in content.items.items() if one.slot][:17]]:
        game.carry(id)
    assert ["Heals" in game.screen("3", *keys) for keys in ([], ["down"])] == [True, False]


def test_the_terminals_cursor_rests_on_the_selected_line(content):
    backend = shown(Scenario(content, HALL), "2", "down")
    x, y = backend.console.cursor
    assert backend.lines[y][x - 1 :].startswith(">2 gash")


def test_a_held_movement_key_doesnt_move_a_questions_selection_to_yes(content):
    game = Scenario(content, "### #@# #.# ###")
    game.level.set_ground((1, 2), content.terrain["web"], 1)
    assert ">1 " in game.screen("j", 0.03, "j")
    game.screen("j", 0.3, "tab", "enter", "j", "1")
    assert place(game) == (1, 1)
    game.screen("j", "2")
    assert place(game) == (1, 2)


def test_a_blocked_approach_names_the_obstacle_and_the_way_out(content):
    game = stay(Scenario(content, "####### #@...x# #######"))
    game.level.set_ground((2, 1), content.terrain["web"], 1)
    screen = game.screen("tab")
    assert "Danger lies on the way to the cave spider: web." in screen
    assert ". waits, t throws, and a movement key steps into it." in screen
    game = stay(Scenario(content, "###### #@g.x# ######"))
    assert "The goblin stands in the way to the cave spider." in game.screen("*", "2", "tab")


def test_terrain_that_blocks_the_way_is_named(modded):
    game = stay(Scenario(modded("terrain: {bars: {blocks_movement: true}}"), "##### #@.g# #####"))
    game.level.set_ground((2, 1), game.content.terrain["bars"], 1)
    assert "Go round it. x tells what it is." in game.screen("tab")
    game.screen("l")
    assert game.lines()[-2:] == ["The way is blocked: bars."] * 2


def test_a_restraint_says_truly_how_long_it_lasts(content):
    game = Scenario(content, HALL)
    game.give(game.hero, "webbed", turns=3)
    game.do("wait")
    for left in (3, 2, 1):
        assert f"It lasts {left} more turn" in game.screen("l")
        game.do("wait")
    game.screen("l")
    assert place(game) == (2, 1)


def test_a_lack_of_mana_or_range_gives_the_figures(content):
    game = stay(mage(content, "######### #@.....g# #########"))
    assert "Its range is 4. 1 steps nearer." in game.screen("6")
    game.hero.mana = 2
    assert "It costs 3 mana, and Iva has 2." in game.screen("6")


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_advice_fits_on_one_line(content, language):
    text, keys = content.text(language), dict.fromkeys(KEYS, "k") | {"fight": "Tab"}
    advice = [
        key for key in content.languages["en"].entries if key.startswith(("way_out.", "remark."))
    ]
    lines = [text(key, **keys, n=10, left=10, name="Iva", key="k", other="x") for key in advice]
    assert len(lines) > 20
    assert [line for line in lines if width_of(line) > 80] == []


def test_a_game_sets_the_hp_at_which_tab_refuses(modded):
    content = modded("patch: {roguelike: {rules: {low_hp_percent: 10}}}")
    game = stay(sturdy(Scenario(content, "#### #@T# ####")))
    game.hero.hp = 51
    assert "too low" not in game.screen("tab")
    game.hero.hp = 50
    assert "HP is too low for Tab." in game.screen("tab")


def test_a_stat_that_only_upgrades_raise_is_not_compared_before_them(modded):
    content = modded("items: {rod: {slot: weapon, stats: {weapon: 1}, each_upgrade: {dodge: 1}}}")
    game = Scenario(content, HALL)
    game.carry("rod")
    screen = game.screen("i", size=(160, 50))
    assert "damage +1" in screen
    assert "dodge" not in screen
