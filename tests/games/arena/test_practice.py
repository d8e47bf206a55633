"""`cruor play arena`, with an editor at work beside it."""

from contextlib import closing, contextmanager

import pytest

from cruor.cli import build_parser, main
from cruor.cli.opening import Opener
from cruor.games.arena.game import GAME
from cruor.games.arena.play.run import STEP, restart
from cruor.games.arena.practice import script_path
from cruor.runs.folders import Folders
from cruor.runs.game import Start, state_hash
from cruor.runs.saves.slots import Slot
from cruor.runs.session import Session
from cruor.tools.sim.batch import Batch
from cruor.tools.sim.figures import figures_of
from cruor.tools.sim.report import report
from cruor.tools.sim.setup import Setup
from cruor.ui.backends.headless import Headless
from cruor.ui.backends.transliteration import respell
from cruor.ui.input import Gesture, Mouse
from cruor.ui.loop import play
from cruor.ui.title.games import GameEntry
from tests.support.arena import arena_content, begin, staged, text_of


class Practice:
    def __init__(self, session, opener=None):
        self.session, self.scene, self.opener = session, GAME.scene(session), opener
        self._now = 0

    def do(self, *inputs, size=(80, 24)):
        """Answers the screen. Its clock goes on from one call to the next."""
        backend, began = Headless(inputs, *size), self._now
        own_clock = backend.clock
        backend.clock = lambda: began + own_clock()
        play(self.session, self.scene, backend)
        self._now = backend.clock()
        return "\n".join(backend.lines)

    @property
    def ship(self):
        return self.session.run.duel.ships[0]


@contextmanager
def practice(*arguments):
    options = build_parser().parse_args(["play", "arena", *arguments])
    with closing(Slot(Folders.of_user(), GAME.id)) as slot:
        opener = Opener(GAME, slot, options)
        session = opener.open()
        with closing(session.autosave):
            session.save()
            yield Practice(session, opener)


def save(text):
    """As most editors do: under another name, and then renamed."""
    path = script_path(Folders.of_user())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)
    return path


def shown(run, language="en"):
    """As in a replay, with no keeper."""
    return Practice(Session(GAME, arena_content(), Start(0), run, language))


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_it_writes_a_starter_that_flies_and_shows_its_path(language):
    with practice("--lang", language) as game:
        screen = game.do(0.51, size=(160, 50))
        path = script_path(Folders.of_user())
        assert str(path) in screen
        assert game.ship.pilot.text == path.read_text("utf-8")
        assert game.ship.pilot.text.startswith(f"# {game.session.text('arena.starter.what')[:40]}")
        assert max(map(len, game.ship.pilot.text.splitlines())) < 80
        assert (game.session.run.turns, game.ship.speed) == (25, 0.5)
        assert path.name not in screen.replace(str(path), ""), "no fault and no warning"
        assert "arena." not in game.do("?") + game.do("escape", "p") + game.do("escape")


def test_each_save_is_taken_up_and_a_fault_leaves_the_last_good_version_flying(home):
    path = save("n = n + 1")
    with practice() as game:
        game.do(0.21)
        save("n = n + 1\nmended = 1\nfaster(")
        screen = game.do(0.4)
        assert "last good version" in screen
        assert "player.pilot:3:" in screen
        assert game.ship.variables == {"n": 30}
        save("n = n + 1\nmended = 1\nfaster")
        screen = game.do(0.4)
        assert "player.pilot:" not in screen
        assert game.ship.variables == {"n": 50, "mended": 1}
        path.unlink()
        assert "no such file" in game.do(0.4)
        assert game.ship.variables["n"] == 70
        game.session.send(restart(5))
        assert "draw, 0 to 0" in game.do(0.2)
    (replay,) = (home / "replays").glob("*.replay")
    assert main(["replay", str(replay), "--verify"]) == 0


def test_a_save_is_taken_up_in_a_pause_and_a_step_is_one_cycle():
    save("old = 1")
    with practice() as game:
        game.do(" ")
        save("fresh = fresh + 1\nx = enemy_angel")
        screen = game.do(1.0)
        assert all(words in screen for words in ("fresh", "Paused", "enemy_angle'?"))
        game.do(".", ".", 1.0)
        assert (game.session.run.turns, game.ship.variables["fresh"]) == (2, 2)


def test_the_last_good_version_is_remembered_for_practice_and_for_duels(capsys):
    save("good = 1")
    with practice() as game:
        save("better = 1")
        game.do(0.4)
    path = save("if")
    with practice("--new") as game:
        assert "last good version" in game.do(0.1)
        assert game.ship.variables == {"better": 1}
    assert main(["duel", str(path), "duck", "--cycles", "1"]) == 0
    assert "last good version" in capsys.readouterr().err


def test_with_no_good_version_the_fault_is_reported_and_the_status_is_1(capsys):
    path = save("fire\nif")
    assert main(["play", "arena"]) == 1
    assert capsys.readouterr().err.startswith(f"{path}:2:")
    assert path.read_text() == "fire\nif"


def test_a_saved_duel_goes_on_as_it_was():
    with practice("--hero", "ace", "--name", "Iva") as game:
        game.do(2.0)
        game.session.save()
        before = state_hash(game.session.run)
    with practice() as game:
        assert all(words in game.do() for words in ("A Iva", "B ace"))
        assert state_hash(game.session.run) == before


def test_speed_the_opponent_and_the_mouse():
    with practice() as game:
        assert "×4" in game.do("+", "+", 0.5)
        assert game.session.run.turns == pytest.approx(100, abs=8)
        last_row = game.do().splitlines()[-1]
        assert "A sitting duck" in game.do(Mouse(last_row.index("opponent"), 23))
        screen = game.do(Mouse(5, 2), " ")
        assert all(words in screen for words in ("B duck", "cycle 0"))


def test_the_opponent_that_was_chosen_last_is_the_one_on_record(home, capsys):
    with practice() as game:
        game.do("p", "1")
        game.session.save()
    assert main(["play", "arena", "--hero", "hunter"]) == 2
    assert "--hero duck" in capsys.readouterr().err
    with practice("--hero", "duck") as game:
        game.session.send(restart(1))
        game.session.send(STEP)
        again = game.opener.again(game.session)
        again.autosave.close()
    assert again.start.hero == "duck"
    assert "Opponent: duck" in next((home / "replays").glob("*.txt")).read_text().splitlines()
    assert main(["scores", "arena"]) == 0
    heading, row, _ = map(str.split, capsys.readouterr().out.splitlines())
    assert (heading[2], row[3]) == ("Opponent", "duck")


def test_an_opponent_is_never_called_a_class(capsys):
    assert main(["play", "arena", "--hero", "huntr"]) == 2
    assert "unknown opponent 'huntr'" in capsys.readouterr().err
    offer = GameEntry(GAME.id, None, lambda: GAME, arena_content)
    assert offer.class_name("ace", arena_content().text("de")) == "gegen ace"
    figures = figures_of(Batch(Setup(GAME.id, "ace", "smart")), is_complete=True)
    assert "by the smart bot against ace" in report(figures, arena_content().text())


def test_variables_that_dont_fit_can_be_scrolled():
    game = shown(begin("".join(f"v{n} = {n}\n" for n in range(40)), "theirs = 1.5"))
    screen = game.do(".")
    assert ("v0 " in screen, "theirs" in screen, "v39" in screen) == (True, True, False)
    assert "v39" in game.do(*[Mouse(60, 12, Gesture.WHEEL_DOWN)] * 40)


def test_the_field_shows_ships_headings_shots_and_views_without_colour():
    run = begin()
    run.duel, _, second = staged("fire", at=(100, 100, 90), against=(450, 450, 180))
    second.hp, second.points = 3, 2
    for _ in range(20):
        run.perform(STEP)
    game = shown(run)
    rows = game.do(" ").splitlines()
    assert (rows[4][7:9], rows[4][21], rows[16][31], rows[17][31]) == ("A→", "*", "B", "↓")
    assert "A 0 : 2 B   0:00 / 3:00" in rows[0]
    assert "███░░ 3" in rows[6]
    for marks in (set("·'"), set()):
        assert {mark for row in rows for mark in row[:42]} & set("·'") == marks
        rows = game.do("f").splitlines()


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_a_replays_screen_touches_no_file_changes_nothing_and_reads_as_ascii(home, language):
    run = begin(text_of("ace"), text_of("hunter"))
    game = shown(run, language)
    game.scene.pause()
    for _ in range(12):
        for _ in range(41):
            run.perform(STEP)
        before = state_hash(run)
        assert not any("?" in respell(row)[0] for row in game.do().splitlines())
        assert state_hash(run) == before
    assert not home.exists()


def test_a_backup_that_cant_be_written_is_reported_in_practice_and_in_duels(capsys):
    path, backups = save("n = 1"), Folders.of_user().last_good
    backups.parent.mkdir(parents=True, exist_ok=True)
    backups.write_text("a file where the folder should be")
    assert main(["duel", str(path), "duck", "--cycles", "1"]) == 0
    assert "can't be remembered" in capsys.readouterr().err
    with practice() as game:
        assert "remembered" in game.do(0.1)
        assert game.ship.variables == {"n": 1}
        backups.unlink()
        save("n = 2")
        assert "remembered" not in game.do(0.4)


def test_the_help_page_takes_the_mouse_alone():
    with practice() as game:
        help_button = Mouse(game.do().splitlines()[-1].index("keys"), 23)
        page = game.do(help_button)
        assert page != game.do("escape")
        assert game.do(help_button, help_button) == page
