import json
import subprocess
import sys
from dataclasses import replace

import pytest

from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.runs.replays.edition import Edition
from cruor.runs.replays.format import ReplayStep
from cruor.runs.replays.playback import (
    DifferenceError,
    Recorder,
    RunFileError,
    other_release,
    read_replay,
    verify,
    write_replay,
)
from tests.support.shared_content import load_mods


def load(mods):
    return load_mods(mods).content()


def record(content, commands=40, **options):
    run, bot = GAME.start(content, Start(4)), GAME.bots["smart"](4)
    recorder = Recorder(GAME, content, Start(4), run, **options)
    for _ in range(commands):
        recorder.perform(run, bot(run))
    return run, recorder


@pytest.fixture
def path(tmp_path, content):
    write_replay(tmp_path / "run.replay", record(content, 5)[1].replay)
    return tmp_path / "run.replay"


def test_a_replay_holds_its_mods_and_reloads(content, modded, path):
    run, recorder = record(content)
    frail = modded("patch: {effects: {bleed: {turns: 9}}}")
    run = GAME.restore(frail, run.to_data())
    recorder.note_reload(run, frail)
    recorder.perform(run, ("wait",))
    write_replay(path, recorder.replay)
    assert read_replay(path) == recorder.replay
    playback = verify(read_replay(path), GAME, load)
    assert state_hash(playback.run) == state_hash(run)
    assert [mod.texts for mod in playback.content.mods] == [mod.texts for mod in frail.mods]


def test_the_first_turn_that_differs_is_named(content):
    replay = record(content)[1].replay
    index = next(i for i, step in enumerate(replay.steps) if i > 9 and step.action[0] == "move")
    replay.steps[index] = replace(replay.steps[index], action=("wait",))
    with pytest.raises(DifferenceError) as caught:
        verify(replay, GAME, load)
    assert caught.value.turn == replay.steps[index].check.turn


def test_hashes_can_be_spaced_out(content):
    steps = record(content, check_every=10)[1].replay.steps
    assert [i for i, step in enumerate(steps, start=1) if step.check] == [10, 20, 30, 40]


def test_other_rules_are_noticed(path):
    replay = read_replay(path)
    assert other_release(replay, GAME) is None
    assert other_release(replace(replay, edition=Edition("0.0.1", "f00d")), GAME) == "0.0.1"


@pytest.mark.parametrize("command", [("fly",), ("move", 1), ("move", "a", "b")])
def test_a_command_that_the_game_lacks_is_a_difference(path, command):
    replay = read_replay(path)
    replay.steps.append(ReplayStep(command))
    with pytest.raises(DifferenceError, match="no command"):
        verify(replay, GAME, load)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 99}, "later version"),
        ({"format": "1"}, r"`int`.*\.format"),
        ({"kind": "save"}, "doesn't begin as a replay"),
        ({"start": {"seed": [], "wizard": False}}, r"`int`.*start\.seed"),
        ({"start": {"seed": 1, "hero": "nobody", "wizard": False}}, "unknown class"),
        ({"mods": [7]}, r"`object`.*mods\[0\]"),
        ({"mods": [{"path": "a", "files": [{"path": "a", "text": "\ud800"}]}]}, "damaged"),
        ({"mods": [{"path": "a", "files": [{"path": "a", "text": "efects: 1"}]}]}, "a:1:1"),
        ({"state": {"hero": 3}}, "can't be played"),
    ],
)
def test_a_wrong_opening_gets_a_clear_error(path, change, words):
    path.write_text(json.dumps(json.loads(path.read_text().splitlines()[0]) | change))
    with pytest.raises(RunFileError, match=words):
        verify(read_replay(path), GAME, load)


@pytest.mark.parametrize(
    "line", [b'{"do":', b"\xff\xfe", b"[]", b'{"do":[[]]}', b"[" * 10**5], ids=len
)
def test_a_damaged_step_is_named_by_its_line(path, line):
    path.write_bytes(path.read_bytes() + line)
    with pytest.raises(RunFileError, match=r"run\.replay:7: the replay is damaged"):
        read_replay(path)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_results_do_not_depend_on_the_hash_seed(content, path, monkeypatch, hash_seed):
    run, recorder = record(content, 400, check_every=20)
    write_replay(path, recorder.replay)
    monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
    program = "from tests.runs.test_replays import *; from pathlib import Path\n"
    program += "print(state_hash(verify(read_replay(Path(sys.argv[1])), GAME, load).run))\n"
    program += "print(state_hash(record(load([]), 400, check_every=400)[0]))"
    printed = subprocess.check_output([sys.executable, "-c", program, path], text=True)
    assert printed.split() == [state_hash(run)] * 2
