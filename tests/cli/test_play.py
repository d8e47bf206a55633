"""The real program."""

import re
import subprocess
import sys

import pytest

from cruor.cli.language import choose_language
from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.ui.roguelike.death_warning import YES_KEY
from tests.support.keyboard import bot_keys
from tests.support.sessions import DOOM, opened, play_on
from tests.support.terminal import Program


def play_and_save(keys, *options):
    with Program("play", *options) as game:
        game.wait_for("@")
        game.send(keys + "S")
        assert game.finish() == 0
        assert game.is_restored
        return re.search(r"([0-9a-f]{8,})\s*$", game.last_words)[1]


def test_saving_and_resuming_change_nothing(content):
    run = GAME.start(content, Start(3))
    keys = list(bot_keys(run, GAME.bots["smart"](3), 120))
    halfway = play_and_save("".join(keys[:60]), "--seed", 3)
    assert play_and_save("") == halfway
    assert play_and_save("".join(keys[60:])) == state_hash(run)


def test_arrows_move_as_letters_do():
    arrows = play_and_save("\x1b[A\x1b[C\x1bOB\x1bOD\x1b[D", "--seed", 3)
    assert play_and_save("kljhh", "--seed", 3, "--new") == arrows


def test_help_opens_and_escape_closes_it():
    with Program("play", "--lang", "es") as game:
        game.wait_for("La Galería Alta  1 de 3")
        game.send("?")
        game.wait_for("esperar un turno")
        game.send("\x1b")
        game.wait_for("La Galería Alta")


def test_a_death_ends_the_run_and_the_next_is_new(write_mod):
    with Program("play", "--mod", write_mod(DOOM), "--name", "Doomed") as game:
        game.wait_for("@")
        game.send(".." + YES_KEY)
        game.wait_for("Doomed died of doom")
        game.send("\x1b")
        assert (game.finish(), game.is_restored) == (0, True)
    with Program("play") as game:
        game.wait_for("Iva, barbarian")


def test_another_seed_is_refused_while_a_run_is_saved():
    with opened("--seed", 1) as session:
        saved = play_on(session, 1)[-1]
    with Program("play", "--seed", 2) as game:
        assert game.finish() == 2
        assert "--new" in game.output.decode()
    assert play_and_save("", "--seed", 1) == saved


def test_with_a_pipe_it_says_so_and_exits(home):
    command = [sys.executable, "-m", "cruor", "play"]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "needs a terminal" in done.stderr
    assert not list(home.rglob("*.json"))


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "bg_BG.UTF-8"}, "bg"),
        ({"LANG": "de_DE", "LANGUAGE": "fr:es"}, "es"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_the_default_language_is_the_systems(content, monkeypatch, environment, language):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert choose_language(None, content.languages) == language


def test_the_library_imports_neither_tcod_nor_numpy():
    program = "import cruor, sys; cruor.load_content(); print({'tcod', 'numpy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
