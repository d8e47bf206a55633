"""Plays an installed `cruor` in a terminal, away from the checkout. CI runs this on the wheel."""

import sys
import tempfile
from contextlib import chdir

from tests.support.terminal import Program

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        chdir(home),
        Program("play", "--lang", "bg", command=sys.argv[1:], env={"CRUOR_HOME": home}) as game,
    ):
        game.wait_for("Високата галерия")
        game.send("..S")
        assert game.finish() == 0, game.last_words
    print("The installed game plays.")
