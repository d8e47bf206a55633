"""The files of each release still open. docs/formats.md says what to do when this fails."""

import shutil

import pytest

from cruor.api import load_mods
from cruor.games.dungeon.game import GAME
from cruor.runs.folders import Folders
from cruor.runs.replays import other_release, read_replay, verify
from cruor.runs.scores import ScoreTable
from cruor.runs.snapshots import read_snapshot
from tests.runs.keep_files import KEPT, keep_files
from tests.support.sessions import opened, play_on, slot, told


@pytest.fixture(autouse=True, params=[*sorted(one.name for one in KEPT.iterdir()), "today"])
def _release(request, home):
    if request.param == "today":
        keep_files(home)
    else:
        shutil.copytree(KEPT / request.param, home)


def test_the_snapshot_opens_whole():
    snapshot = read_snapshot(slot().save.snapshot)
    then = snapshot.state
    now = GAME.restore(load_mods(snapshot.mods).content(), then).to_data()
    for key in ("name", "hp", "cell", "gold", "pack", "equipment"):
        assert now["hero"][key] == then["hero"][key]
    assert [one["id"] for one in now["hero"]["effects"]] == [
        one["id"] for one in then["hero"]["effects"]
    ]
    assert [one["hp"] for one in now["monsters"]] == [one["hp"] for one in then["monsters"]]
    assert [one["tiles"] for one in now["floors"]] == [one["tiles"] for one in then["floors"]]


def test_the_save_resumes_and_plays_on():
    turns = read_snapshot(slot().save.snapshot).state["turns"]
    with opened() as session:
        assert set(told(session)) <= {"save.other_rules", "mods.missing"}
        assert session.run.turns >= turns
        assert session.run.dungeon.hero.find_effect("omen").variables == {"seen": 2}
        assert len(set(play_on(session, 20))) > 1


def test_the_replay_is_right_or_says_that_its_rules_differ(home):
    replay = read_replay(home / "replays/dungeon-1.replay")
    assert replay.steps
    if other_release(replay, GAME) is None:
        assert verify(replay, GAME, lambda mods: load_mods(mods).content()).run.outcome == "death"


def test_the_scores_are_read():
    assert [one.seed for one in ScoreTable(Folders.of_user(), GAME.id).read()] == [2]
