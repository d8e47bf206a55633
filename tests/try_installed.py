"""Plays an installed `cruor` in a terminal, away from the checkout. CI runs this on the wheel."""

import sys
import tempfile
from contextlib import chdir

from tests.support.terminal import Program

#: For each game, words on its first screen in Bulgarian.
_SIGNS = {"dungeon": "Високата галерия", "arena": "hunter", "powers": "Вълна", "tower": "Етаж"}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, chdir(home):
        for id, sign in _SIGNS.items():
            arguments = "play", id, "--lang", "bg"
            with Program(*arguments, command=sys.argv[1:], env={"CRUOR_HOME": home}) as game:
                game.wait_for(sign)
                game.send("..S\r")
                assert game.finish() == 0, game.last_words
    print("The installed games play.")
