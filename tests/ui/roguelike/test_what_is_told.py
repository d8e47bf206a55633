"""The log and the menus tell what the player needs, and give no disguise away."""

import pytest

from cruor.games.checking import check_game
from cruor.games.dungeon.game import GAME
from cruor.roguelike.forecast.warnings import risk_of
from cruor.roguelike.quests import start_quest
from cruor.roguelike.sections.quests import QUESTS
from cruor.rules.events import Move
from cruor.rules.inventory import Item
from cruor.rules.lifecycle import apply_to_item
from cruor.rules.moves import push
from cruor.ui.roguelike.forecasts import blow_odds
from tests.support.scenario import Scenario
from tests.support.shared_content import bundled_content

HALL = "########## #@.......# ##########"
MOD = """
effects:
  seeming: {turns: forever, hidden: true, looks_like: goblin}
  boxed: {turns: forever, hidden: true, looks_like: bandage}
  many_dice:
    turns: 90
    variables: {total: 0}
    on_cast: [set: {total: "roll(1, 100)"}]
    on_turn: [damage: 1, heal: 1, set: {total: "roll(1, 100)"}]
monsters:
  double: {glyph: Ħ, hp: 1, effects: [seeming]}
  post: {glyph: Ц, hp: 50, stats: {speed: 1}}
abilities:
  hum: {on_use: [apply: many_dice]}
patch: {classes: {barbarian: {abilities: [hum]}}}
quests:
  hurry: {stages: {wait: {trigger: on_turn_end, times: 2, then: failed}}}
text:
  en: {quest.hurry: Hurry}
"""


@pytest.fixture
def mod(shared_mod):
    return shared_mod(MOD)


@pytest.fixture(scope="module")
def descent():
    return bundled_content("descent")


def test_a_monster_and_its_double_show_the_same(mod):
    game = Scenario(mod, "##### #g@Ħ# #####")
    real, double = game.monsters
    real.hp -= 2
    assert blow_odds(game.dungeon, real, mod.text()) == blow_odds(game.dungeon, double, mod.text())
    bars = [line.rpartition("│")[2] for line in game.screen().splitlines() if "????" in line]
    assert len(bars) == 2
    assert bars[0] == bars[1]
    double.hp = 0
    assert "unknown" not in str(blow_odds(game.dungeon, real, mod.text()))


def test_the_chance_to_flee_is_the_same_from_a_monster_and_its_double(mod):
    games = [Scenario(mod, f"######## #..@{pair}# ########") for pair in ("g.Ħ", "Ħ.g")]
    bars = [next(one for one in game.screen().splitlines() if "flee" in one) for game in games]
    assert bars[0] == bars[1]
    assert "%" not in bars[0]


def test_the_log_never_treats_a_mimics_item_as_a_creature(mod):
    game = Scenario(mod, "#### #@g# ####")
    game.give(game.monster, "boxed")
    game.give(game.monster, "scared")
    assert game.said == ["combat.spotted"]
    game.do("move", 1, 0)
    assert "the goblin" in game.lines()[1]
    assert "bandage" not in " ".join(game.lines())


def test_patchy_grass_is_told_once(content):
    game = Scenario(content, HALL)
    for x in (2, 4, 6):
        game.level.set_ground((x, 1), content.terrain["grass"], 1)
    game.do("move", 1, 0, times=6)
    assert game.said.count("fx.on.covered") == 1


def test_a_frozen_foe_does_not_slip(content):
    game = Scenario(content, "###### #@..g# ######")
    game.give(game.monster, "frozen")
    game.level.set_ground((4, 1), content.terrain["ice"], 1)
    game.do("wait")
    assert game.monster.has_effect("slipping")
    assert "fx.on.slipping" not in game.said


def test_in_a_crowd_only_the_effects_that_she_gives_are_told(content):
    game = Scenario(content, "##### #ggg# #g@g# #####")
    game.give(game.monsters[0], "weak")
    game.give(game.monsters[1], "poison", source=game.hero)
    assert game.said == ["combat.spotted", "fx.on.poison"]


@pytest.mark.parametrize(
    ("dx", "is_by_foe", "words"),
    [(-1, True, "Iva is knocked back."), (1, True, "Iva is pulled."), (1, False, "Iva slides.")],
)
def test_a_forced_move_is_told_once(content, dx, is_by_foe, words):
    game = Scenario(content, "######### #..@...g# #########")
    push(game.hero, (dx, 0), 2, game.ctx, by=game.monster if is_by_foe else None)
    assert game.lines()[1:] == [words]


def test_an_ability_with_many_dice_is_asked_about_only_at_low_hp(mod):
    game = Scenario(mod, HALL)
    game.give(game.hero, "many_dice")
    assert risk_of(game.dungeon, ("ability", "hum", 0)) is None
    game.hero.hp = game.hero.max_hp // 2
    assert not risk_of(game.dungeon, ("ability", "hum", 0)).is_known


def test_exploring_goes_on_to_a_target_that_a_step_has_hidden(mod):
    game = Scenario(mod, "############### #......@....Ц.# ###############")
    game.level.seen[:] = True
    game.level.drop((1, 1), Item(mod.items["bandage"]))
    game.do("wait")
    game.ctx.listen(Move, lambda _: game.level.set_ground((10, 1), mod.terrain["grass"], 1))
    game.screen("tab", "o", 2.0)
    assert game.dungeon.cell_of(game.hero)[0] >= 10


def test_a_failed_quest_gives_its_reason(mod):
    game = Scenario(mod, HALL)
    start_quest(mod.table(QUESTS)["hurry"], game.ctx)
    game.do("wait", times=3)
    assert game.lines()[-2:] == ["Quest failed: Hurry.", "Time ran out."]


def test_a_whetstone_shows_what_it_would_make(descent):
    game = Scenario(descent, HALL)
    sword, key = game.carry("sword"), game.carry("whetstone").key
    assert "sword (to +1, " in game.screen("i", key, "1", size=(132, 40))
    assert sword.name.upgrade == 0


def test_a_yaml_class_passes_check_game_without_a_text(modded):
    content = modded("classes: {monk: {name: Ada, hp: 5}}")
    assert not content.text().has("class.monk")
    check_game(GAME, content, commands=1)


def test_a_long_name_is_cut_in_its_affixes_and_not_its_level(modded):
    content = modded(f"""
        effects: {{long: {{affix: {{fits: weapon, found: {{1: 1}}}}}}}}
        items: {{pike: {{slot: weapon, tags: [weapon], each_upgrade: {{weapon: 1}}}}}}
        text: {{en: {{affix.long: "{"very " * 12}long"}}}}
    """)
    game = Scenario(content, HALL)
    pike = game.carry("pike")
    apply_to_item(pike, content.make_effect("long"), game.hero, game.ctx)
    for kind in [one for one in content.items.values() if one.slot][:12]:
        game.carry(kind.id)
    assert "pike…" in game.screen("i")


def test_travel_describes_an_altars_offer(content):
    game = Scenario(content, HALL)
    game.level.drop((4, 1), Item(content.items["bandage"]))
    game.level.offers.append({(4, 1): {"bandage": 1}})
    assert "Stops bleeding" in game.screen("G")
