"""The title screen after the Mods screen has made a game load again."""

import pytest

from cruor.cli.backend import user_preferences
from cruor.cli.title import game_entries, run_title
from cruor.runs.storage import write_file
from tests.support.forms import Player, click, see

PIT = b"""
game: {id: pit, title: The Pit, extends: dungeon}
monsters: {imp_lord: {like: imp, hp: 30}}
"""


@pytest.mark.parametrize("row", ["New game", "Encyclopedia"])
def test_a_game_that_no_longer_loads_says_why(home, row):
    write_file(home / "games" / "pit.yaml", PIT)
    write_file(home / "mods" / "imps.yaml", b"monsters: {imp: {hp: 3, glyph: i}}")
    opening = click("Other games"), click("The Pit")
    switching_off = click("Mods"), click("imps.yaml"), "escape"
    has_ended = []
    player = Player(
        *opening, *switching_off, click(row), see("It can't be played"), has_ended.append
    )
    assert run_title(game_entries(), user_preferences("en"), player) is None
    assert has_ended
