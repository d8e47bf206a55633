import pytest

from tests.support.scenario import Scenario

MOD = """
    game: dungeon
    monsters:
      hermit:
        hp: 10
        glyph: Ж
        keeps_post: true
        talk:
          - {say: thanks, if: has(regen)}
          - say: asks
            choices:
              - {say: goodbye}
              - {say: bless_me, once: true, do: [heal: 5]}
              - {say: teach_me, do: [apply: regen]}
      tinker:
        hp: 10
        glyph: Ц
        sells: {bandage: 3}
        talk: [{say: asks}]
    text:
      en:
        asks: "What now, {name}?"
        thanks: Go well.
        goodbye: Goodbye.
        bless_me: Bless me.
        teach_me: Teach me.
"""


@pytest.fixture
def meeting(shared_mod):
    content = shared_mod(MOD)
    return lambda glyph: Scenario(content, f"##### #@{glyph}.# #####")


def test_talk_goes_on_while_there_is_something_new_and_takes_no_turn(meeting):
    game = meeting("Ж")
    game.hero.hp = 10
    assert all(words in game.screen("l") for words in ("What now, Iva?", "2 Bless me."))
    assert "What now" not in game.screen("l", "1")
    assert "2 Teach me." in game.screen("l", "2")
    assert "Go well." in game.screen("l", "2")
    assert (game.hero.hp, game.run.turns) == (15, 1)


def test_the_last_line_swaps_places_or_trades(meeting):
    game = meeting("Ж")
    game.screen("l", "4")
    assert game.dungeon.cell_of(game.hero) == (2, 1)
    game = meeting("Ц")
    game.hero.gold = 5
    assert "(you have 5 gold)" in game.screen("l", "1")
    game.screen("l", "1", "1")
    assert (game.hero.gold, game.hero.inventory.find("bandage").count) == (2, 1)
