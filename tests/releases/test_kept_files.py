"""The files of each release still open. docs/contributing/formats.md says what to do if not."""

import json
import shutil

import pytest

from cruor.cli import main
from cruor.content.yaml.errors import Faults
from cruor.games import find_game
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.replays.playback import other_release, read_replay, verify
from cruor.runs.saves.slots import Slot
from cruor.runs.saves.snapshots import read_snapshot
from cruor.runs.scores import ScoreTable
from cruor.runs.settings.settings import read_settings
from cruor.tools.checking import check_mod
from tests.releases.keep import COMBINATION, KEPT, SEED, keep_runs
from tests.support.sessions import opened, told
from tests.support.shared_content import load_mods


def each(pattern):
    paths = sorted(KEPT.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=[str(one.relative_to(KEPT)) for one in paths])


def lost(then, now, path="state"):
    """The places of whatever was saved and has not come back. More may have come with it."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [at for key in then for at in lost(then[key], now.get(key), f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list | tuple) and len(then) == len(now):
        return [at for pair in zip(then, now, strict=True) for at in lost(*pair, path)]
    return [] if then == now else [path]


def verified(replay):
    game = find_game(replay.game)
    return verify(replay, game, lambda mods: load_mods(mods, game=game.id).content())


@each("*/saves/*")
def test_a_save_opens_whole(path):
    snapshot, game = read_snapshot(path / "snapshot.json"), find_game(path.name)
    run = game.restore(load_mods(snapshot.mods, game=game.id).content(), snapshot.state)
    assert lost(snapshot.state, run.to_data()) == []


@each("*/saves/*")
def test_a_save_resumes_and_plays_on(path, home):
    shutil.copytree(path.parent.parent, home)
    game = find_game(path.name)
    saved = read_snapshot(Slot(Folders.of_user(), game.id).save.snapshot)
    turns = game.restore(load_mods(saved.mods, game=game.id).content(), saved.state).turns
    with opened(game.id) as session:
        assert set(told(session)) <= {"save.other_rules", "mods.missing"}
        assert session.start == saved.start
        assert (turns_now := session.run.turns) >= turns > 0
        bot = game.bots["smart"](0)
        for _ in range(20):
            session.send(bot(session.run))
        assert session.run.turns > turns_now


@each("0.1.0/saves/dungeon")
def test_the_oldest_dungeon_plays_to_its_end(path, home):
    shutil.copytree(path.parent.parent, home)
    bot = find_game("dungeon").bots["smart"](0)
    with opened("dungeon") as session:
        for _ in range(10_000):
            if session.run.outcome is None:
                session.send(bot(session.run))
        assert session.run.outcome in ("victory", "death")


@each("*/replays/*.replay")
def test_a_replay_is_right_or_says_that_its_rules_differ(path):
    replay = read_replay(path)
    assert replay.steps
    if other_release(replay, find_game(replay.game)) is None:
        assert verified(replay).run.outcome is not None


def test_the_replays_that_would_be_kept_today_are_right(home):
    keep_runs(home)
    outcomes = [verified(read_replay(path)).run.outcome for path in home.glob("replays/*.replay")]
    assert len(outcomes) == len(list(home.glob("saves/*/snapshot.json"))) > 0
    assert None not in outcomes


@each("*/scores/*.json")
def test_scores_are_read(path):
    folder = path.parent.parent
    assert [one.seed for one in ScoreTable(Folders(folder, folder), path.stem).read()] == [SEED]


@each("*/discoveries/*.json")
def test_discoveries_are_read(path):
    folder = path.parent.parent
    assert Discoveries(Folders(folder, folder), path.stem).read() == {COMBINATION}


@each("*/settings.yaml")
def test_settings_are_read(path):
    settings = read_settings(path, faults := Faults())
    assert list(faults) == []
    assert (settings.language, list(settings.keys["dungeon"]["wait"])) == ("bg", [" ", "."])


@each("*/written/*.yaml")
def test_a_mod_loads_and_passes_its_tests(path):
    checked = check_mod(path)
    assert checked.faults.errors == []
    assert [fault for one in checked.tests for fault in one.run(checked.contents[one.game])] == []


@each("*/written/*.pilot")
def test_a_pilot_still_beats_the_duck(path, capsys):
    assert main(["duel", str(path), "duck", "--cycles", "1500", "--json"]) == 0
    ours, theirs = json.loads(capsys.readouterr().out)["scores"]
    assert ours > theirs
