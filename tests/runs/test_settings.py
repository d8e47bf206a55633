import re
from pathlib import Path

import pytest

from cruor.content.faults import Faults
from cruor.runs.settings import (
    SETTINGS,
    Characters,
    Colours,
    Digits,
    Layout,
    Settings,
    read_settings,
)

MANUAL = Path(__file__).parents[2] / "docs" / "settings.md"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path, faults = tmp_path / "settings.yaml", Faults()
        path.write_text(text, encoding=encoding)
        settings = read_settings(path, faults)
        assert path.read_text(encoding=encoding) == text
        return settings, [(fault.place.line, f"{fault.problem}. {fault.cure}") for fault in faults]

    return read


def test_no_file_means_the_defaults(tmp_path):
    faults = Faults()
    assert read_settings(tmp_path / "settings.yaml", faults) == Settings()
    assert not list(faults)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1(read, encoding):
    text = "format: 1\nkeyboard: bulgarian_bds\ndigits: move\ncolours: 16\ncharacters: ascii\n"
    expected = Settings(Layout.BULGARIAN_BDS, Digits.MOVE, Colours.BASIC, Characters.ASCII)
    assert read(text, encoding) == (expected, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("keyboard: rusian", "'russian'"),
        ("colors: 16", "'colours'"),
        ("colours: [16]", "found a list"),
        ("characters:", "found nothing"),
        ("digits: panel", "duplicate key"),
    ],
)
def test_a_fault_costs_only_its_own_line(read, line, words):
    settings, [(number, message)] = read(f"digits: move\n{line}\n")
    assert (settings, number) == (Settings(digits=Digits.MOVE), 2)
    assert words in message


@pytest.mark.parametrize("text", ["digits: move\nformat: 2", "digits: 'move", "- digits", "\0"])
def test_a_file_that_cannot_be_understood_gives_the_defaults(read, text):
    settings, faults = read(text)
    assert (settings, len(faults)) == (Settings(), 1)


def test_a_folder_in_its_place_is_a_fault(tmp_path):
    faults = Faults()
    assert read_settings(tmp_path, faults) == Settings()
    assert len(faults.errors) == 1


def test_the_manual_has_a_sound_example_and_every_setting(read):
    manual = MANUAL.read_text(encoding="utf-8")
    settings, faults = read(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert (settings.keyboard, faults) == (Layout.BULGARIAN_PHONETIC, [])
    names = [*SETTINGS.keys, *Layout, *Digits, *Colours, *Characters]
    assert [name for name in names if f"`{name}`" not in manual] == []
