import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from cruor.api import load_mods
from cruor.cli import main
from cruor.cli.title import game_entries
from cruor.games.dungeon.game import GAME
from cruor.rules.messages import Message
from cruor.runs.folders import Folders
from cruor.runs.replays.playback import read_replay, verify
from cruor.runs.saves.slots import Slot
from cruor.runs.saves.snapshots import read_snapshot
from cruor.runs.scores import Score, ScoreTable
from cruor.ui.best_scores import read_scores, score_lines
from cruor.ui.title.menus import ScoresForm
from tests.support.sessions import DOOM, look, opened, opener, play_out, slot, told

pytestmark = pytest.mark.small_dungeon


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
        killed.setattr(Slot, "clear", lambda self, save: None)
        ended = die()
    shutil.copytree(home / "saves", home / "backup")
    table.path.unlink()
    for _ in range(2):
        shutil.copytree(home / "backup", home / "saves", dirs_exist_ok=True)
        with opened() as session:
            assert session.run.outcome is None
        assert [score.run for score in table.read()] == [ended.autosave.run_id]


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
    assert "later version" in die().autosave.failure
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
    mods, heading, row, ending = capsys.readouterr().out.splitlines()
    assert mods == "Mods: mod.yaml"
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


def fill_the_disk(patch):
    def fail(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr("os.fsync", fail)


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_run_that_ends_on_a_full_disk_is_scored_once_there_is_room(
    write_mod, table, home, monkeypatch, is_restarted
):
    with opener("--mod", write_mod(DOOM)) as opening:
        first = opening.open()
        first.save()
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            play_out(first)
            second = opening.again(first)
            second.save()
            assert second.autosave.failure is not None
        if not is_restarted:
            second.save()
            assert (second.autosave.failure, told(second)) == (None, ["save.works_again"])
    if is_restarted:
        with opened():
            pass
    assert [score.run for score in table.read()] == [first.autosave.run_id]
    (replay,) = home.glob("replays/*.replay")
    assert read_replay(replay).last_check.outcome == "death"
    assert slot().runs_set_aside() == []


def test_the_next_run_is_kept_but_not_called_saved_while_a_score_is_missing(write_mod, table):
    table.path.parent.mkdir(parents=True)
    table.path.write_text('{"format": 99}')
    with opener("--mod", write_mod(DOOM)) as opening:
        play_out(first := opening.open())
        second = opening.again(first)
        second.save()
        assert "later version" in second.autosave.failure
    assert read_snapshot(slot().save.snapshot).run_id == second.autosave.run_id


def test_a_score_names_every_mod_that_the_run_had_for_its_game(write_mod, table):
    write_mod("game: tower\neffects: {secret: {}}", "home/mods/tower.yaml")
    with opened("--mod", write_mod(DOOM)) as session:
        plain = session.content
        write_mod("effects: {easy: {}}", "home/mods/easy.yaml")
        assert look(session)
        (table.path.parent.parent / "mods/easy.yaml").unlink()
        session.reload(plain)
    slot().save.journal.unlink()
    with opened() as session:
        play_out(session)
    assert table.read()[0].mods == ("mod.yaml", "easy.yaml")


@pytest.fixture
def mixed(table):
    runs = [(900, ("easy.yaml",)), (500, None), (7, ()), (800, ("mod.yaml",)), (9, ())]
    for points, mods in runs:
        table.add(Score(str(points), points, 1, 1, None, "death", Message("x", {}), "", mods))


def test_the_command_ranks_modded_runs_apart(mixed, capsys):
    main(["scores", "--json"])
    rows = json.loads(capsys.readouterr().out)["scores"]
    assert [(row["rank"], row["score"], row["mods"]) for row in rows] == [
        (1, 9, []),
        (2, 7, []),
        (1, 500, None),
        (1, 900, ["easy.yaml"]),
        (1, 800, ["mod.yaml"]),
    ]
    main(["scores"])
    pages = [page.splitlines() for page in capsys.readouterr().out.split("\n\n")]
    assert [(page[0], *page[2].split()[:2]) for page in pages[:3]] == [
        ("No mods", "1.", "9"),
        ("Mods not recorded", "1.", "500"),
        ("Mods: easy.yaml", "1.", "900"),
    ]


def test_the_screens_rank_modded_runs_apart(mixed, die, content):
    session, text = die(), content.text()
    lines = [
        "".join(span[0] for span in line) for line in score_lines(read_scores(session), session)
    ]
    assert (lines[0], lines[1].split()[:2], len(lines)) == ("Mods: mod.yaml", ["1.", "800"], 3)
    entries = game_entries()
    rows = ScoresForm(SimpleNamespace(entries=entries), entries[0]).rows(text)
    labels = [" ".join(row.label.split()) for row in rows[1:6]]
    assert labels == ["No mods", "1. 9", "2. 7", "Mods not recorded", "1. 500"]
