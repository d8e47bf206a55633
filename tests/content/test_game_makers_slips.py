"""Common mistakes in a first game: each gets one message, which says what to write."""

import pytest

from cruor.cli import main
from tests.support.packages import CONTENT, write_game

pytestmark = pytest.mark.small_dungeon

HELLO = "text: {en: {hello: Hello., bye: Bye.}}\n"
BELL = "items: {bell: {glyph: b}}\n"


def talker(talk):
    return f"{HELLO}monsters: {{monk: {{hp: 5, talk: {talk}}}}}\n"


def asking(condition):
    return talker(f"[{{say: hello, if: {condition}}}, bye]")


def level(keys):
    return f"levels: {{pit: {{depth: 1, {keys}}}}}\n"


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("mod: {requires: dungeon}", "the top-level line 'game: dungeon'"),
        (level("monsters: [goblin, ogre]"), "under 'inhabitants'"),
        (level("items: healing_potion"), "under 'loot'"),
        (level("exits: none"), "write []"),
        ("monsters: {imp: {hp: 5, xp: 2}}", "Did you mean 'experience'?"),
        ("abilities: {call: {on_use: [summon: goblin]}}", "Did you mean 'spawn'?"),
        ("items:\n  tea:\n    on_use:\n      - heal: 50%", "max_hp / 2"),
        ("remove: [ogre]", "remove: {monsters: [ID, ID]}"),
        ("remove:\n  long_sword:", "remove: {monsters: [ID, ID]}"),
        ("patch: {ogre: {hp: 9}}", "patch: {monsters: {ID: {hp: 9}}}"),
        (f"{BELL}{HELLO}items: {{cup: {{glyph: c}}}}", "Move what is under this one up"),
        ("set_pieces:\n  a:\n    map: .!.\n    legend:\n      !: {item: dart}", 'Write "!"'),
    ],
)
def test_a_slip_is_one_fault_with_its_cure(faults_of, text, cure):
    (fault,) = [one for one in faults_of(text) if not one.is_warning]
    assert cure in fault.cure


@pytest.mark.parametrize("words", ["Have you got it", "No."])
def test_words_in_place_of_a_key_get_an_example_and_no_list_of_keys(faults_of, words):
    (fault,) = faults_of(talker(f"[{{say: hello, choices: [bye, {words}]}}]"))
    assert fault.cure.startswith("A message is a key, as in say: hello.")


def test_a_misspelt_key_still_gets_a_guess(faults_of):
    (fault,) = faults_of(talker("[{say: hello, choices: [bye, helo]}]"))
    assert fault.cure.startswith("Did you mean 'hello'?")


@pytest.mark.parametrize(
    ("text", "problem", "cure"),
    [
        (talker("[hello, {say: bye, if: wounded}]"), "never said", "with no 'if' last"),
        (BELL + asking("has(bell)"), "doesn't look in the inventory", "carries(bell)"),
        (BELL + asking("hero.has(bell)"), "doesn't look in the inventory", "carries(bell)"),
        (level("inhabitants: [goblin]"), "no random monsters", "'monsters: 6'"),
        (level("loot: [healing_potion]"), "no random items", "'items: 6'"),
        (
            "quests: {q: {stages: {go: }, always: [monster: goblin]}}",
            "on no level",
            "move its 'always' to a level",
        ),
    ],
)
def test_what_can_never_happen_gets_a_warning(modded, text, problem, cure):
    (warning,) = modded(text).warnings
    assert problem in warning.problem
    assert cure in warning.cure


@pytest.mark.parametrize(
    "text",
    [
        BELL + asking("carries(bell)"),
        "items: {bell: {slot: ring}}\n" + asking("has(bell)"),
        "items: {bell: {like: sword}}\n" + asking("has(bell)"),
        "items: {bell: {}, worn_bell: {like: bell, slot: ring}}\n" + asking("has(bell)"),
        BELL + "effects: {bell: {turns: 3}}\n" + asking("has(bell)"),
        BELL + "quests: {bell: {stages: {go: }}}\n" + asking("run.has(bell)"),
        level("monsters: 0, inhabitants: [goblin]"),
    ],
)
def test_what_can_be_meant_gets_no_warning(modded, text):
    assert modded(text).warnings == ()


@pytest.mark.whole_dungeon
def test_an_unreadable_header_brings_no_warnings_about_the_dungeons_content(tmp_path, capsys):
    header = "game:\n  id: caves\n  about: Cold: and short.\n"
    folder = write_game(tmp_path / "caves", header, CONTENT + "items: {healing_potion: {}}\n")
    assert main(["check", str(folder)]) == 1
    said = "".join(capsys.readouterr())
    assert "a second ': '" in said
    assert "warning" not in said
