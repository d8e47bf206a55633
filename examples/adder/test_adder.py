from cruor_adder import GAME

import cruor
from cruor import engine


def test_adder() -> None:
    engine.check_game(GAME, cruor.load_content(game="adder"))
