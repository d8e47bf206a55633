import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.cli.language import user_settings
from cruor.runs.folders import Folders
from cruor.runs.settings.preferences import Preferences
from cruor.runs.settings.settings import Colours, Palette


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.yaml"


def change(name, value):
    return lambda preferences: preferences.change(name, value)


def bind(action, keys):
    return lambda preferences: preferences.bind("dungeon", action, keys)


BLOCK = "keys:\n    dungeon:  # mine\n        wait: z  # lazy\n# end\nhints: false\n"


@pytest.mark.parametrize(
    ("before", "act", "after"),
    [
        ("", change("hints", False), "hints: false\n"),
        ("# mine", change("colours", Colours.BASIC), "# mine\ncolours: '16'\n"),
        (
            "# a\nhints:   true # b\n\n# c\n",
            change("hints", False),
            "# a\nhints:   false # b\n\n# c\n",
        ),
        ("  mouse: true", change("language", "no"), "  mouse: true\n  language: 'no'\n"),
        ("hints: # a\n  true\n", change("hints", False), "hints: false  # a\n"),
        ("{mouse: false} # a\n", change("hints", False), "{mouse: false, hints: false} # a\n"),
        (
            "mouse: false\n---\nhints: true\n",
            change("mouse", True),
            "mouse: true\n---\nhints: true\n",
        ),
        (
            "mouse: false\n",
            bind("wait", " #"),
            "mouse: false\nkeys:\n  dungeon:\n    wait: [space, '#']\n",
        ),
        (BLOCK, bind("wait", "ñ"), BLOCK.replace("t: z", "t: [ñ]")),
        (BLOCK, bind("wait", "“„"), BLOCK.replace("t: z", "t: ['“', '„']")),
        (BLOCK, bind("rest", "R"), BLOCK.replace("lazy\n", "lazy\n        rest: [R]\n")),
        (BLOCK, bind("wait", None), BLOCK.replace("wait: z  ", "")),
        ("keys:\n  dungeon:\n    wait: z\n", bind("wait", None), "keys:\n  dungeon:\n"),
        ("keys: # a\n", bind("wait", "z"), "keys: # a\n  dungeon:\n    wait: [z]\n"),
        ("keys: {dungeon: {wait: z}}", bind("rest", ""), "keys: {dungeon: {wait: [z], rest: []}}"),
        (
            "keys:\n  dungeon:\n    wait:\n    - z # a\n    - q\n# b\n",
            bind("wait", "x"),
            "keys:\n  dungeon:\n    wait: [x]  # a\n# b\n",
        ),
    ],
)
def test_a_change_keeps_the_rest_of_the_file(file, before, act, after):
    file.write_text(before, encoding="utf-8")
    preferences = Preferences(Folders.of_user(), "en")
    assert act(preferences) is None
    assert file.read_text(encoding="utf-8") == after
    assert user_settings() == preferences.settings


def test_any_run_of_changes_is_read_back(file):
    keys = st.none() | st.lists(st.sampled_from("#,:]'\"~-?&*! y1“"), max_size=2, unique=True)
    acts = st.builds(bind, st.just("wait"), keys) | st.builds(
        change, st.just("animation_speed"), st.sampled_from([0, 0.5, 2])
    )

    @given(st.sampled_from(["# end\n", BLOCK, "{} # end"]), st.lists(acts, max_size=4))
    def check(before, acts):
        file.write_text(before)
        preferences = Preferences(Folders.of_user(), "en")
        assert [act(preferences) for act in acts] == [None] * len(acts)
        assert user_settings() == preferences.settings
        assert "# end" in file.read_text(encoding="utf-8")

    check()


@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_its_encoding_and_line_ends_stay(file, encoding, end):
    file.write_bytes(f"# мои{end}hints: true{end}".encode(encoding))
    Preferences(Folders.of_user(), "en").change("mouse", False)
    assert file.read_bytes() == f"# мои{end}hints: true{end}mouse: false{end}".encode(encoding)


def test_a_link_stays_a_link_and_a_private_file_private(file, tmp_path):
    (real := tmp_path / "real.yaml").touch(0o600)
    file.symlink_to(real)
    Preferences(Folders.of_user(), "en").change("mouse", False)
    assert (file.is_symlink(), real.read_text()) == (True, "mouse: false\n")
    assert real.stat().st_mode & 0o777 == 0o600


def test_what_was_written_meanwhile_stays(file):
    preferences = Preferences(Folders.of_user(), "en")
    file.write_text("hints: false\n")
    preferences.change("palette", Palette.RED_GREEN)
    assert file.read_text() == "hints: false\npalette: red_green\n"


@pytest.mark.parametrize(
    ("before", "why"),
    [
        ("hints: true\npalete: normal\n", "settings.kept_fault"),
        ("format: 2\n", "settings.kept_fault"),
        ("hints: &yes true\nmouse: *yes\n", "settings.kept_layout"),
    ],
)
def test_where_writing_is_unsafe_the_change_holds_and_the_file_is_left(file, before, why):
    file.write_text(before)
    preferences = Preferences(Folders.of_user(), "en")
    assert preferences.change("hints", False).key == why
    assert (preferences.settings.hints, file.read_text()) == (False, before)


def test_a_read_only_file_is_left(file, monkeypatch):
    file.write_text("hints: true\n")
    # The tests may run as root, who can write anything.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert (
        Preferences(Folders.of_user(), "en").change("hints", False).key == "settings.kept_read_only"
    )
    assert file.read_text() == "hints: true\n"


def test_a_folder_that_cannot_be_made_is_told(home):
    home.write_text("in the way")
    assert (
        Preferences(Folders.of_user(), "en").change("hints", False).key == "settings.kept_failure"
    )
