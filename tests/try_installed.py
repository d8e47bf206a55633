"""Plays an installed `cruor` in a terminal, away from the checkout. CI runs this on the wheel."""

import re
import sys
import tempfile
from contextlib import chdir

from tests.support.terminal import Program

#: For each game, a pattern for words on its first screen in Bulgarian.
_SIGNS = {
    "dungeon": "Високата галерия",
    "descent": "бърлоги|пещера|катакомби",
    "arena": "hunter",
    "powers": "Вълна",
    "tower": "Етаж",
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, chdir(home):
        for id, sign in _SIGNS.items():
            arguments = "play", id, "--lang", "bg"
            with Program(*arguments, command=sys.argv[1:], env={"CRUOR_HOME": home}) as game:
                game.wait_until(lambda sign=sign, game=game: re.search(sign, game.text))
                game.send("..S\r")
                assert game.finish() == 0, game.last_words
    print("The installed games play.")
