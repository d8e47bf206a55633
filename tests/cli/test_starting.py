"""What a start leaves alone, so that it stays quick."""

import subprocess
import sys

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
    "PIL",
    "wcwidth",
}


def test_the_dungeon_starts_without_what_it_does_not_use():
    answer = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True)
    imported = set(answer.stdout.split())
    assert "cruor.ui.roguelike.game" in imported, answer.stderr
    assert UNNEEDED & imported == set()
