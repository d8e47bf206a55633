"""Files that 0.1.0 wrote. `format_1/` is a killed run, with paths, reloads and a mod for Tower."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from cruor.cli import main
from cruor.runs.folders import Folders
from cruor.runs.replays.playback import read_replay
from cruor.runs.scores import ScoreTable
from tests.releases.keep import KEPT
from tests.support.sessions import opened, slot, told

SAVE = Path(__file__).with_name("format_1")


def test_a_killed_run_keeps_its_moves_and_its_journal_becomes_fit_to_share():
    shutil.copytree(SAVE, slot().save.folder)
    old = read_replay(SAVE / "journal.replay")
    with opened() as session:
        assert set(told(session)) <= {"save.other_rules", "mods.missing"}
        assert session.run.turns == old.last_check.turn == 7
        assert session.autosave.mods_used == ["relics", "easy.yaml"]
        assert session.run.dungeon.hero.inventory.find("relic").count == 7
    journal = slot().save.journal
    assert len(read_replay(journal).steps) > len(old.steps)
    assert ("mara" in journal.read_text(), "secret" in journal.read_text()) == (False, False)


def test_scores_have_unknown_mods_and_stay_whole_beside_new_ones(home):
    shutil.copytree(KEPT / "0.1.0/scores", home / "scores")
    table = ScoreTable(Folders.of_user(), "dungeon")
    (old,) = table.read()
    table.add(new := replace(old, run="new", mods=()))
    assert (old.mods, table.read()) == (None, [old, new])


@pytest.mark.parametrize("options", [[], ["--verify"]])
def test_a_replay_that_cannot_be_played_opens_to_its_record(tmp_path, capsys, options):
    kept = KEPT / "0.1.0/replays/dungeon-1.replay"
    path, replay = tmp_path / kept.name, read_replay(kept)
    path.write_text(kept.read_text().replace(replay.check.hash, "0" * 16))
    assert main(["replay", str(path), *options]) == 1
    out, err = capsys.readouterr()
    last = replay.last_check
    for words in ("Kept", "Seed: 2", f"Turns: {last.turn}", f"Score: {last.score}", "Death"):
        assert words in out
    assert "other rules, by Cruor 0.1.0" in err
