"""The real program in a terminal, under signals, crashes and a full disk."""

import os
import random
import re
import signal
import sys
import time
from pathlib import Path

import pytest

from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.runs.saves.snapshots import read_snapshot
from cruor.ui.roguelike.death_warning import YES_KEY
from tests.support.keyboard import bot_keys
from tests.support.sessions import DOOM, opened, slot, told
from tests.support.terminal import Program


def patched(code):
    """The command for the real program, after this code has run."""
    return sys.executable, "-c", f"{code}\nfrom cruor.cli import main\nraise SystemExit(main())"


def commands_on_disk():
    return slot().save.journal.read_bytes().count(b"\n") - 1


@pytest.mark.parametrize("way_out", ["SIGTERM", "SIGINT", "SIGHUP", "\x03"])
def test_every_way_out_writes_a_snapshot_and_restores_the_terminal(way_out):
    with Program("play", "--seed", 2) as game:
        game.wait_for("@")
        game.send("...")
        game.wait_until(lambda: commands_on_disk() == 3)
        if way_out == "\x03":
            game.send(way_out)
        else:
            game.process.send_signal(getattr(signal, way_out))
        assert (game.finish(), game.is_restored) == (0, True)
    assert read_snapshot(slot().save.snapshot).steps == 3
    with opened() as session:
        assert state_hash(session.run) == game.last_words.split()[-1]


@pytest.mark.parametrize("seed", range(int(os.environ.get("CRUOR_KILLS", 4))))
def test_kill_9_costs_at_most_the_last_move(content, seed):
    dice, run = random.Random(seed), GAME.start(content, Start(seed))
    keys = list(bot_keys(run, GAME.bots["smart"](seed), 60))
    # Each command that is carried out is noted outside the save; and snapshots come thick and fast.
    noted = slot().folders.data.with_name("noted")
    noted.touch()
    code = f"""
from cruor.runs.saves import autosave
from cruor.runs.game import state_hash
from cruor.runs.replays.playback import Recorder
autosave.SNAPSHOT_EVERY, perform = 2, Recorder.perform_unchecked
def noting(self, run, command):
    answer = perform(self, run, command)
    with open({str(noted)!r}, "a") as file:
        print(state_hash(run), file=file)
    return answer
Recorder.perform_unchecked = noting
"""
    with Program("play", "--seed", seed, command=patched(code)) as game:
        game.wait_for("@")
        game.send("".join(keys))
        moment = dice.randrange(2, 40)
        game.wait_until(lambda: len(noted.read_text().split()) >= moment)
        time.sleep(dice.random() / 100)
        game.process.kill()
        game.finish()
    with opened() as session:
        assert state_hash(session.run) in noted.read_text().split()[-2:]
        assert told(session) == []


def test_a_second_copy_is_told_so():
    with Program("play") as first:
        first.wait_for("@")
        with Program("play") as second:
            assert second.finish() == 1
            assert "already open" in second.text


def test_a_full_disk_is_shown_and_the_old_save_stays():
    with opened("--seed", 2) as session:
        before = state_hash(session.run)
    code = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    with Program("play", command=patched(code), env={"PYTHONDONTWRITEBYTECODE": "1"}) as game:
        game.wait_for("can't be saved")
        game.send("..?")
        game.wait_for("wait a turn")
        game.send("S")
        assert (game.finish(), game.is_restored) == (1, True)
        assert game.last_words.startswith("Not saved")
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (before, [])


def test_a_bug_restores_the_terminal_keeps_the_run_and_leaves_a_report():
    code = "from cruor.roguelike.commands import COMMANDS\n"
    code += "COMMANDS['pick_up'] = (lambda hero, ctx: 1 / (ctx is not ctx.dungeon.ctx), [])"
    with Program("play", "--seed", 2, command=patched(code)) as game:
        game.wait_for("@")
        game.send("..g")
        assert (game.finish(), game.is_restored) == (1, True)
    assert "Traceback" not in game.last_words
    report = Path(re.search(r"report is at (.*\.txt)", game.last_words)[1]).read_text()
    assert all(words in report for words in ("ZeroDivisionError", "command 3", "pick_up"))
    with opened() as session:
        assert (commands_on_disk(), told(session)) == (2, [])


def test_a_students_exception_is_shown_at_its_line(write_mod, home):
    code = write_mod(
        """
        import cruor
        class Doom(cruor.Effect):
            def on_expire(self, target, ctx):
                target.bleeed()
        """,
        "doom.py",
    )
    mod = write_mod(DOOM.replace("turns: 3", "turns: 3, class: Doom"))
    with Program("play", "--classes", code, "--mod", mod) as game:
        game.wait_for("@")
        game.send(f"..{YES_KEY}")
        assert (game.finish(), game.is_restored) == (1, True)
    assert game.last_words.startswith(f"{code}:4:9: AttributeError")
    assert not (home / "reports").exists()


def test_a_mod_is_reloaded_while_the_game_waits_for_a_key(write_mod):
    naming = "text: {en: {class.barbarian: %s}}"
    with Program("play", "--mod", write_mod(naming % "brute")) as game:
        game.wait_for("brute")
        write_mod(naming % "[")
        game.wait_for("mod.yaml:1:")
        assert "brute" in game.text
        write_mod(naming % "savage")
        game.wait_for("savage")
        game.wait_until(lambda: "fault" not in game.text)


def test_playing_again_scores_each_run(write_mod, home):
    with Program("play", "--mod", write_mod(DOOM)) as game:
        for ended, key in enumerate("\r\x1b", start=1):
            game.wait_until(lambda: "@" in game.text and "play again" not in game.text)
            game.send(f"..{YES_KEY}")
            game.wait_for("play again")
            assert len(list(home.glob("replays/*.txt"))) == ended
            game.send(key)
        assert game.finish() == 0
    assert Path(game.last_words.split("Replay: ")[1].strip()).is_file()


def test_paths_lists_each_place(home, capsys):
    assert main(["paths"]) == 0
    places = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert (places["mods"], places["settings"]) == (str(home / "mods"), str(home / "settings.yaml"))
    assert places["hints"] == str(home / "hints.txt")
    assert places["discoveries"] == str(home / "discoveries")
    assert places["saves"] == str(slot().save.folder.parent)
