"""`cruor play --plain` as a program: its input, its saves, and how it is left."""

import io
import signal
import subprocess
import sys

import pytest

from cruor.cli import main
from cruor.runs.folders import Folders
from cruor.runs.scores import ScoreTable
from cruor.ui.plain.dialogue import Dialogue
from tests.manual.commands import run
from tests.support.sessions import DOOM, opened, slot

SAVED = "Saved. Play again to resume. State: "


@pytest.fixture
def play(monkeypatch, capsys):
    def play(typed, *arguments, status=0):
        raw = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(raw))))
        assert main(["play", "--plain", *map(str, arguments)]) == status
        out, errors = capsys.readouterr()
        return (errors if status else out).splitlines()

    return play


def started():
    command = [sys.executable, "-m", "cruor", "play", "--plain", "--seed", "1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, text=True, **pipes)


def test_it_shares_its_saves_and_its_last_line_with_the_screen(play, capsys):
    run("play", "--seed", 1, keys="k..S")
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.startswith(SAVED)
    resumed = play("")
    assert (resumed[1], resumed[-1]) == ("The saved run goes on.", last)
    play("help\nlook\nnorth\nstatus\nwait\n", "--new", "--seed", 1)
    run("play", keys=".S")
    assert capsys.readouterr().out.splitlines()[-1] == last


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffNORTH\r\n\r\n  Wait. \r\n",
        "north\rwait",
        "north\r\nwait\r\n".encode("utf-16"),
        b"north\n\xff\xfe\x1b[2J\n" + b"wait " * 900 + b"\nwait\nquit\nwait\n",
    ],
    ids=["notepad", "returns", "powershell", "rubbish"],
)
def test_input_as_users_give_it(play, typed):
    said = play(typed, "--seed", 1, "--name", "I\x1b[31mva")
    assert all(map(str.isprintable, said))
    assert said[-1] == play("north\nwait\n", "--new", "--seed", 1, "--name", "I[31mva")[-1]


def test_a_class_is_chosen_before_the_first_move_and_sets_no_run_aside(play):
    said = play("help\nrogue\nlook\nclass ice\nwait\nclass\n", "--seed", 1)
    assert said[-2] == "The class can be chosen only before a run's first move."
    assert said[-1] == play("wait\n", "--new", "--seed", 1, "--hero", "ice_mage")[-1]
    assert len(list(slot().runs_set_aside())) == 1


def test_the_end_of_a_run_is_told_once_and_scored_and_another_can_begin(play, write_mod):
    said = play("wait\n2\n" * 3 + "north\nreport\nscores\nnew\n3\n", "--mod", write_mod(DOOM))
    (score,) = ScoreTable(Folders.of_user(), "dungeon").read()
    assert sum(f"Score: {score.score}. Seed: {score.seed}." in line for line in said) == 1
    assert "Build." in said
    assert said[-1].startswith(SAVED)
    with opened() as session:
        assert session.start.hero == "rogue"


def test_a_damaged_score_file_is_named_and_left_as_it_is(play):
    path = ScoreTable(Folders.of_user(), "dungeon").path
    path.parent.mkdir(parents=True)
    path.write_text("{")
    said = play("scores\n", "--seed", 1)
    assert any("dungeon.json: the score file is damaged" in line for line in said)
    assert path.read_text() == "{"


def test_the_path_of_a_damaged_score_file_is_not_reworded(play, tmp_path, monkeypatch):
    monkeypatch.setenv("CRUOR_HOME", str(tmp_path / "2026" / "10"))
    path = ScoreTable(Folders.of_user(), "dungeon").path
    path.parent.mkdir(parents=True)
    path.write_text("{")
    assert any(str(path) in line for line in play("scores\n", "--seed", 1))


def test_garbage_is_collected_as_often_as_on_the_screen(play, monkeypatch):
    thresholds = []
    monkeypatch.setattr("gc.get_threshold", lambda: (400_000, 10, 10))
    monkeypatch.setattr("gc.set_threshold", thresholds.append)
    play("", "--seed", 1)
    assert thresholds[-1] == 25_000


def test_a_changed_mod_is_reloaded_at_the_next_line(write_mod):
    mod = write_mod("text: {en: {plain.word.wait: linger}}")
    with opened("--seed", 1, "--mod", mod) as session:
        dialogue = Dialogue(session, is_new=False)
        dialogue.greet()
        dialogue.respond("linger")
        write_mod("text: {en: {plain.word.wait: 'tarry, bide'}}")
        assert dialogue.respond("bide")[-1].startswith("Loaded: ")
        assert session.run.turns == 3


def test_a_real_time_game_is_refused_before_anything_is_saved(play, home):
    (line,) = play("look\n", "tower", "--lang", "de", status=2)
    assert "Echtzeit" in line
    assert not (home / "saves").exists()


@pytest.mark.posix
def test_ctrl_c_saves():
    with started() as game:
        print("wait\nstatus", file=game.stdin, flush=True)
        next(line for line in game.stdout if "turn 2" in line)
        game.send_signal(signal.SIGINT)
        assert game.stdout.read().startswith(SAVED)
        assert (game.wait(), game.stderr.read()) == (0, "")


def test_a_closed_output_ends_it_quietly_with_the_run_saved():
    with started() as game:
        print("wait\nstatus", file=game.stdin, flush=True)
        next(line for line in game.stdout if "turn 2" in line)
        game.stdout.close()
        print("look\nwait", file=game.stdin, flush=True)
        assert game.stderr.read() == ""
    with opened() as session:
        assert session.run.turns == 2
