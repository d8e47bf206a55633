import shutil
from contextlib import closing

import pytest

from cruor.cli import main
from cruor.cli import title as title_module
from cruor.cli.backend import user_preferences
from cruor.cli.language import user_settings
from cruor.cli.title import game_entries, run_title
from cruor.games import find_game, lineage_of
from cruor.runs.game import BrokenGameError, Start, state_hash
from cruor.ui.input import Gesture
from cruor.ui.roguelike.death_warning import YES_KEY
from tests.support.forms import Player, click, see
from tests.support.sessions import DOOM, opened, play_on, rewrite_snapshot, slot
from tests.support.terminal import Program

NEW, BEGIN, CONTINUE = click("New game"), click("Begin"), click("Continue")
DYING = ".", ".", YES_KEY


def visit(*steps, language="en", size=(80, 24)):
    """Answers the session that the player exited from, if any."""
    player = Player(*steps, size=size)
    play_loop = run_title(game_entries(), user_preferences(language), player)
    assert play_loop is None or play_loop.print_result() == 0
    return play_loop and play_loop.session


def save_a_run(*options):
    with opened("--new", *options) as session:
        play_on(session, 5)
        session.save()
        return session.run


def files_in(home):
    return {file: file.read_bytes() for file in home.rglob("saves/*/*") if file.is_file()}


def test_a_new_game_by_keys_takes_any_letters_in_a_name():
    def is_typing(player):
        assert player.is_typing

    steps = "enter", "down", "down", see("poison does the rest"), "enter", is_typing
    session = visit(*steps, *"SOня jx", "backspace", "enter", *"4x2", "enter", "enter")
    assert session.start == Start(42, "rogue", "SOня j")


def test_the_encyclopedia_needs_no_run():
    steps = click("Encyclopedia"), see("[Effects]"), click("Monsters"), see("acid beetle")
    assert visit(*steps, "escape", see("New game")) is None


def test_a_new_game_by_mouse():
    hover = click("ice mage", Gesture.MOVE)
    steps = NEW, hover, see("frail up close"), click("ice mage"), "A", hover, "S", BEGIN
    start = visit(*steps, size=(160, 50)).start
    assert (start.hero, start.name) == ("ice_mage", "AS")


@pytest.mark.parametrize("steps", [["escape"], ["S"], [click("Exit")], ["O", "S"], [NEW, "S"]])
def test_leaving_writes_nothing(steps, home):
    assert visit(*steps, lambda player: pytest.fail("still there")) is None
    assert not home.exists()


def test_continue_tells_what_is_saved_and_resumes_it():
    run = save_a_run("--seed", 7, "--hero", "rogue", "--name", "Ana")
    told = see("The Dungeon, Ana, rogue"), see(f"Turns: {run.turns}. Seed: 7.")
    assert state_hash(visit(*told, "enter").run) == state_hash(run)


def test_a_new_game_sets_the_run_aside_and_it_can_be_brought_back():
    run = save_a_run("--name", "First")
    visit(NEW, click("Name"), *"Second", "end", see("will be set aside"), "enter")
    session = visit(click("Runs set aside"), click("First"))
    assert state_hash(session.run) == state_hash(run)
    assert visit(click("Runs set aside"), see("Second")) is None


def test_an_ended_run_leads_back_to_the_title_and_into_the_scores(home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "doom.yaml").write_text(DOOM)
    dying = NEW, click("Seed"), "5", BEGIN, *DYING, see("died of doom")
    scores = (
        click("Scores"),
        see("Mods: doom.yaml"),
        "down",
        "down",
        see("died of doom"),
        "enter",
        BEGIN,
    )
    session = visit(*dying, "escape", *scores)
    assert (session.start.seed, session.run.outcome) == (5, None)
    assert visit(CONTINUE, *DYING, "S").run.outcome == "death"


def test_a_locked_save_is_told_and_opens_once_it_is_free(home):
    save_a_run("--name", "First")
    save_a_run()
    before, told = files_in(home), see("already open in another window")
    with closing(slot()) as other:
        other.claim()
        aside = click("Runs set aside"), "enter", told, "escape"
        assert visit(*aside, NEW, BEGIN, told) is None
        assert files_in(home) == before
        assert visit(CONTINUE, told, lambda player: other.close(), "enter") is not None


def make_newer(save):
    rewrite_snapshot(save.snapshot, lambda data: data.update(format=99))


def ruin(save):
    for file in save.files:
        file.write_bytes(b"\xff{")


@pytest.mark.parametrize(("spoil", "words"), [(make_newer, "A later version"), (ruin, "damaged")])
def test_a_save_that_cannot_be_used_is_told_and_kept(home, spoil, words):
    save_a_run()
    spoil(slot().save)
    before = files_in(home)
    assert visit(CONTINUE, see(words)) is None
    assert files_in(home) == before
    visit(NEW, BEGIN)
    (aside,) = slot().runs_set_aside()
    assert aside.snapshot.read_bytes() == before[slot().save.snapshot]


def test_a_damaged_score_file_is_told(home):
    (home / "scores").mkdir(parents=True)
    (home / "scores" / "dungeon.json").write_text("{")
    visit(click("Scores"), see("the score file is damaged"))


def test_a_game_that_cannot_be_loaded_says_why_and_spoils_nothing(monkeypatch, home):
    def find(id, packages=()):
        if id == "wreck":
            raise BrokenGameError("it lacks a module")
        return find_game(id)

    monkeypatch.setattr(title_module, "game_ids", lambda: ["dungeon", "wreck"])
    monkeypatch.setattr(title_module, "find_game", find)
    monkeypatch.setattr(title_module, "lineage_of", lambda id, mods: find(id) and lineage_of(id))
    save_a_run()
    shutil.copytree(slot().save.folder, home / "saves" / "wreck")
    told = see("it lacks a module")
    games = click("Other games"), click("wreck"), told, "escape"
    keys = "O", click("Keys "), click("wreck"), told, "escape", "escape"
    assert visit(click("wreck"), told, *games, *keys, click("The Dungeon,")) is not None


def test_every_game_can_be_begun_and_continued_and_have_its_keys_chosen(content):
    for offer in game_entries()[1:]:
        if offer.is_yaml:
            continue  # It has a menu of its own, and the dungeon's keys: see test_yaml_games.py.
        name = click(offer.name(content.text()))
        begun = visit(click("Other games"), name, BEGIN)
        keys = "O", click("Keys "), name, "enter", "enter", "f8", *["escape"] * 3
        resumed = visit(*keys, name)
        assert (begun.game.id, resumed.start) == (offer.id, begun.start)
        assert list(resumed.settings.keys[offer.id].values()) == [("f8",)]


def test_a_language_chosen_on_the_title_goes_into_the_game():
    session = visit("O", "right", "escape", click("Nueva partida"), click("Empezar"))
    assert session.language == user_settings().language == "es"


def test_a_fault_in_the_settings_is_shown_and_escape_closes_only_that(home):
    home.mkdir()
    (home / "settings.yaml").write_text("\nkeys: {dungen: {}}")
    assert visit(see("fault at line 2"), see("Did you mean 'dungeon'?"), "escape", NEW, BEGIN)


def test_the_real_program(home):
    with Program("--lang", "bg") as program:
        program.wait_for("Нова игра")
        program.send("\r\r")
        program.wait_for("Напиши име")
        program.send("СъняS\r\r\r")
        program.wait_for("СъняS, варварка")
        program.send("Ы")
        assert (program.finish(), program.is_restored) == (0, True)
        assert len(program.last_words.strip().splitlines()) == 1


def test_an_option_before_a_command_is_refused(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--lang", "de", "scores"])
    assert (stop.value.code, "put --lang after" in capsys.readouterr().err) == (2, True)


def test_lang_beats_the_setting_which_beats_the_system(home, monkeypatch, capsys, content):
    monkeypatch.setenv("LANG", "bg_BG.UTF-8")
    home.mkdir()
    for setting, options, spoken in (
        ("auto", [], "bg"),
        ("de", [], "de"),
        ("de", ["--lang=es"], "es"),
    ):
        (home / "settings.yaml").write_text(f"language: {setting}")
        main(["scores", *options])
        assert capsys.readouterr().out.strip() == content.text(spoken)("scores.none")
