import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from cruor.api import load_mods
from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.rules.words import Message
from cruor.runs.folders import Folders
from cruor.runs.replays import read_replay, verify
from cruor.runs.saves import Slot
from cruor.runs.scores import Score, ScoreTable
from tests.support.sessions import DOOM, opened, play_out, slot, told


@pytest.fixture
def table():
    return ScoreTable(Folders.of_user(), "dungeon")


@pytest.fixture
def die(write_mod):
    def die(*options):
        with opened("--mod", write_mod(DOOM), "--seed", 7, *options) as session:
            play_out(session)
        return session

    return die


def test_an_ended_run_leaves_a_score_a_summary_and_a_replay(die, table, home):
    die()
    (score,), (replay,) = table.read(), home.glob("replays/*.replay")
    assert (score.seed, score.hero, score.outcome) == (7, "barbarian", "death")
    summary = replay.with_suffix(".txt").read_text()
    assert all(words in summary for words in ("died of doom", "Seed: 7", "Mod: mod.yaml"))
    playback = verify(read_replay(replay), GAME, lambda mods: load_mods(mods).content())
    assert playback.run.outcome == "death"
    assert not slot().save.exists()


def test_a_run_that_was_cut_short_as_it_ended_is_scored_once(die, table, home, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(Slot, "clear", lambda self: None)
        ended = die()
    shutil.copytree(home / "saves", home / "backup")
    table.path.unlink()
    for _ in range(2):
        shutil.copytree(home / "backup", home / "saves", dirs_exist_ok=True)
        with opened() as session:
            assert session.run.outcome is None
        assert [score.run for score in table.read()] == [ended.keeper.run_id]


def test_a_wizard_is_not_scored(die, table, home):
    assert die("--wizard").start.wizard
    assert (table.read(), len(list(home.glob("replays/*")))) == ([], 2)


@pytest.mark.parametrize("damaged", ['{"format": 1, "sco', '{"format": 1, "scores": [3]}'])
def test_a_damaged_file_is_set_aside(die, table, damaged, capsys):
    table.path.parent.mkdir(parents=True)
    table.path.write_text(damaged)
    assert main(["scores"]) == 1
    assert "dungeon.json: the score file is damaged" in capsys.readouterr().err
    assert told(die()) == ["scores.damaged"]
    assert len(table.read()) == 1
    assert table.path.with_name("dungeon-1.damaged").read_text() == damaged


def test_a_later_file_is_left_alone_and_the_run_kept(die, table):
    table.path.parent.mkdir(parents=True)
    table.path.write_text('{"format": 99}')
    assert "later version" in die().keeper.failure
    assert (table.path.read_text(), slot().save.exists()) == ('{"format": 99}', True)


def test_runs_that_end_at_once_all_keep_their_scores(table):
    scores = [Score(str(n), n, 1, 1, None, "death", Message("end.died", {}), "") for n in range(16)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(table.add, scores))
    assert table.read() == scores[::-1]


def test_the_command_shows_them_in_the_readers_language(die, capsys):
    assert main(["scores"]) == 0
    assert "No run has ended" in capsys.readouterr().out
    die("--name", "Mara")
    main(["scores", "--lang", "de"])
    heading, row, ending = capsys.readouterr().out.splitlines()
    assert ("Startwert" in heading, row.split()[0], "Mara" in ending) == (True, "1.", True)
    main(["scores", "--json"])
    assert json.loads(capsys.readouterr().out)["scores"][0]["ending"].startswith("Mara died")


def test_a_game_with_no_classes_has_no_column_for_them(capsys):
    score = Score("a", 5, 1220, 7, None, "death", Message("end.died", {}), "2026-01-02")
    ScoreTable(Folders.of_user(), "powers").add(score)
    main(["scores", "powers"])
    assert [line.split() for line in capsys.readouterr().out.splitlines()[:2]] == [
        ["Score", "Time", "Seed", "Date"],
        ["1.", "5", "1:01", "7", "2026-01-02"],
    ]
