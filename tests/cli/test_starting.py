"""What a start leaves alone, so that it stays quick."""

import subprocess
import sys

from cruor.content import vocabulary
from cruor.content.shapes.common import TILE_MARKS
from cruor.roguelike.level import Tile

DIARY = """
FILE = open("diary.txt", "w")
def note(words):
    FILE.write(words)
"""
ITCH = """
import cruor
from diary import note
class Itch(cruor.Effect, id="itch"):
    def on_turn(self, target, ctx):
        note("tick")
"""
START = """
import sys
from cruor.cli import build_parser
build_parser("play").parse_args(["play", "dungeon"])
import cruor.cli.playing
from cruor.games import find_game
from cruor.runs.game import Start
find_game("dungeon").start(cruor.load_content(), Start(1))
print(*sys.modules)
"""
UNNEEDED = {
    "babel",
    "cruor.cli.commands.sim",
    "cruor.games.arena",
    "cruor.roguelike.bots",
    "cruor.games.powers",
    "importlib.metadata",
    "cruor.tools.checking",
    "PIL",
    "wcwidth",
}


def test_the_dungeon_starts_without_what_it_does_not_use():
    answer = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True)
    imported = set(answer.stdout.split())
    assert "cruor.ui.roguelike.game" in imported, answer.stderr
    assert UNNEEDED & imported == set()


def test_a_mod_and_its_tests_are_checked_without_numpy_tcod_or_the_screens(tmp_path):
    mod = tmp_path / "itch.yaml"
    mod.write_text("effects: {itch: {}}\ntests: [{name: a, steps: [{expect: {hp: 20}}]}]")
    code = "import sys; from cruor.__main__ import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", code, "check", str(mod)]
    answer = subprocess.run(command, capture_output=True, text=True)
    assert "no faults" in answer.stdout, answer.stderr
    assert {"numpy", "tcod", "cruor.ui"} & set(answer.stdout.split()) == set()


def test_the_words_that_checking_knows_are_the_roguelikes():
    assert dict(zip(TILE_MARKS, Tile, strict=True)) == {
        "#": Tile.WALL,
        ".": Tile.FLOOR,
        "+": Tile.DOOR,
        "'": Tile.OPEN_DOOR,
        "<": Tile.STAIRS_UP,
        ">": Tile.STAIRS_DOWN,
    }
    assert {*vocabulary.ORDERS.values()} <= {*vocabulary.MINDS}


def test_a_file_that_a_users_module_leaves_open_is_written_at_exit(tmp_path):
    (tmp_path / "diary.py").write_text(DIARY)
    (tmp_path / "itch.py").write_text(ITCH)
    command = [sys.executable, "-m", "cruor", "lab", "itch", "--classes", "itch.py"]
    answer = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (tmp_path / "diary.txt").read_text() == "tick", answer.stderr


def test_a_file_that_a_games_python_leaves_open_is_written_after_play(tmp_path):
    (tmp_path / "diary.py").write_text(DIARY)
    play = "import diary, cruor.runs.garbage as g; g.collect_briefly(); diary.note('turn')"
    subprocess.run([sys.executable, "-c", play], check=True, cwd=tmp_path)
    assert (tmp_path / "diary.txt").read_text() == "turn"
