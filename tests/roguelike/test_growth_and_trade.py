import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.experience import abilities_of_hero, gain_experience, talents_on_offer
from tests.support.scenario import Scenario


@pytest.fixture
def game(shared_mod):
    content = shared_mod("""
        talents:
          brawn: {stats: {strength: 2, max_hp: 4}}
          yodel: {abilities: [yodel], effects: [shield]}
        abilities:
          yodel: {on_use: [heal: 1]}
        monsters:
          hawker: {glyph: Ħ, hp: 5, sells: {sword: 30, bandage: 5}}
        patch:
          classes: {barbarian: {choices: [[brawn, yodel]], experience: [1, 2, 3], each_level: }}
    """)
    return Scenario(content, "###### #@Ħ.g# ######")


def test_a_choice_waits_takes_no_turn_and_is_made_once_for_each_level(game):
    assert not game.do("learn", "brawn")
    gain_experience(game.dungeon.hero, 2, game.dungeon.ctx)
    assert "Level 3 (+)" in game.screen()
    game.screen("+", "2", "+", "1", "+", "1")
    assert (game.hero.talents, game.run.turns, game.hero.hp) == (["yodel", "brawn"], 1, 52)
    assert abilities_of_hero(game.dungeon)[-1] == "yodel"
    assert game.hero.has_effect("shield")


def test_only_a_talent_of_plain_stats_is_offered_again(game):
    gain_experience(game.dungeon.hero, 3, game.dungeon.ctx)
    game.do("learn", "yodel")
    game.do("learn", "brawn")
    assert [talent.id for talent in talents_on_offer(game.dungeon)] == ["brawn"]


def test_walking_into_a_pedlar_shows_his_wares_and_each_is_sold_once(game):
    game.hero.gold = 20
    score = game.run.score
    assert "sword: 30 gold" in game.screen("l")
    game.screen("l", "1", "l", "2")
    assert game.lines()[-2:] == [
        "Iva needs 10 more gold for the sword.",
        "Iva buys a bandage for 5 gold.",
    ]
    assert (game.hero.gold, game.run.score, game.run.turns) == (15, score, 1)
    game.run = GAME.restore(game.content, game.run.to_data())
    assert "bandage: 5" not in game.screen("l")


def test_a_pedlar_is_nobodys_foe_and_sells_only_from_the_next_cell(game):
    hawker, goblin = game.monsters
    game.do("wait", times=5)
    assert (hawker.hp, game.dungeon.foes()) == (5, [goblin])
    game.hero.gold = 99
    game.level.place(hawker, (4, 1))
    game.do("buy", hawker.id, "sword")
    assert (game.hero.gold, game.said[-1]) == (99, "refused.no_seller")
