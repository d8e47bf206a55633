from cruor_hourglass import GAME

import cruor
from cruor import engine

CONTENT = cruor.load_content(game="hourglass")


def test_bots_can_play_it() -> None:
    engine.check_game(GAME, CONTENT, commands=25)


def test_the_hourglass_takes_back_a_wound() -> None:
    run = GAME.start(CONTENT, engine.Start(seed=1))
    hero = run.dungeon.hero
    cruor.hurt(hero, 10, run.dungeon.ctx)
    assert run.perform(("turn_glass",))
    assert hero.hp == hero.max_hp
