import pytest

from cruor.content.yaml.errors import Faults, Source
from cruor.games import find_game, game_ids
from cruor.runs.settings.settings import (
    Characters,
    Colours,
    Digits,
    KeyboardLayout,
    Known,
    Palette,
    Settings,
    read_settings,
    settings_in,
    settings_shape,
)
from tests.support.manual import blocks, page

KNOWN = Known(["en", "de", "bg"], game_ids(), lambda game: find_game(game).keys)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path, faults = tmp_path / "settings.yaml", Faults()
        path.write_text(text, encoding=encoding)
        settings = read_settings(path, faults, KNOWN)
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
    expected = Settings(KeyboardLayout.BULGARIAN_BDS, Digits.MOVE, Colours.BASIC, Characters.ASCII)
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


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("language: ger", "unknown language"),
        ("animation_speed: 0,5", "decimal comma"),
        ("animation_speed: -1", "out of range"),
        ("font: nowhere.ttf", "no such font"),
        ("keys: [wait]", "expected games"),
        ("keys: {dungeons: {wait: z}}", "Did you mean 'dungeon'?"),
        ("keys: {dungeon: z}", "expected actions"),
        ("keys: {dungeon: {wait: [z, S]}}", "reserved"),
        ("keys: {dungeon: {wait: Escape}}", "reserved"),
        ("keys: {dungeon: {wait: spcae}}", "Did you mean 'space'?"),
        ("keys: {dungeon: {wait: ж}}", "Latin key"),
        ("keys: {dungeon: {wait: ~}}", "Quote a sign"),
    ],
)
def test_faults_of_names_and_keys(read, line, words):
    settings, [(number, message)] = read(f"hints: false\n{line}\n")
    assert (settings, number) == (Settings(hints=False), 2)
    assert words in message


def test_a_key_given_twice_stays_with_the_first_action(read):
    settings, [(number, message)] = read("keys:\n dungeon:\n  wait: Space\n  rest: [r, space]")
    assert (settings.keys, number) == ({"dungeon": {"wait": (" ",)}}, 4)
    assert "'wait'" in message


def test_the_manual_has_a_sound_example_and_every_setting(read):
    settings, faults = read(blocks("settings.md", "yaml")[0])
    assert (settings.keyboard, faults) == (KeyboardLayout.BULGARIAN_PHONETIC, [])
    names = [*settings_shape(KNOWN).keys, *KeyboardLayout, *Digits, *Colours, *Characters, *Palette]
    assert [name for name in names if f"`{name}`" not in page("settings.md")] == []


def test_the_manuals_fault():
    faults = Faults()
    settings_in(Source("settings.yaml", blocks("settings.md", "yaml")[1]), faults, KNOWN)
    assert [f"{fault}\n" for fault in faults] == blocks("settings.md", "text")
