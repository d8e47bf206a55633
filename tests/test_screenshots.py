"""scripts/screenshots.py, on a few seconds of each game."""

import pytest
from PIL import Image

from cruor.games import game_ids
from cruor.ui.canvas import Canvas, new_console
from scripts import screenshots


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return list(screenshots.make_pictures(tmp_path_factory.mktemp("pictures"), seconds=2))


def test_each_game_gets_a_picture_and_the_dungeon_an_animation(made):
    assert {path.name for path in made} == {"dungeon.gif", *(f"{id}.png" for id in game_ids())}
    for path in made:
        with Image.open(path) as picture:
            assert picture.size == (820, 500)
            assert picture.convert("RGB").getbbox()
            assert (picture.n_frames > 1) == (path.suffix == ".gif")


def test_they_are_the_same_bytes_whatever_the_user_has_set(made, home, tmp_path):
    home.mkdir()
    (home / "settings.yaml").write_text("palette: high_contrast\nlanguage: bg\n")
    again = screenshots.make_pictures(tmp_path, seconds=2)
    assert [path.read_bytes() for path in again] == [path.read_bytes() for path in made]


def test_the_animation_is_cut_from_where_most_is_on_the_screen():
    frames = []
    for time, words in enumerate(["a", "abcd", "a", "abc", "abcd", "ab", "a"]):
        console = new_console(5, 1)
        Canvas(console.rgb).write(0, 0, words)
        frames.append(screenshots.Frame(time, console))
    assert [frame.time for frame in screenshots.liveliest_stretch(frames, 2)] == [3, 4, 5]
