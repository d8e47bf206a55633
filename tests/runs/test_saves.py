import errno
import json
import math
import random
import shutil
import threading

import pytest

from cruor.cli.errors import CommandError, WrongCallError
from cruor.games.dungeon.game import GAME
from cruor.runs import migrations, storage
from cruor.runs.game import state_hash
from cruor.runs.replays.format import ReplayStep
from cruor.runs.replays.playback import read_replay, verify
from cruor.runs.saves import autosave, journal
from cruor.runs.saves.snapshots import read_snapshot
from tests.support.sessions import DOOM, opened, play_on, rewrite_snapshot, slot, told
from tests.support.shared_content import load_mods


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def replayed_hash(save):
    playback = verify(read_replay(save.journal), GAME, lambda mods: load_mods(mods).content())
    return state_hash(playback.run)


@pytest.fixture
def save():
    return slot().save


@pytest.fixture(scope="module")
def killed_run(tmp_path_factory):
    """A home that holds the run, and the hash of each of its states."""
    home = tmp_path_factory.mktemp("killed")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CRUOR_HOME", str(home))
        patch.setattr(autosave, "SNAPSHOT_EVERY", 10)
        with opened("--seed", 3, "--lang", "en") as session:
            return home, (state_hash(session.run), *play_on(session, 25))


@pytest.fixture
def hashes(killed_run, home, monkeypatch):
    """Leaves a killed run of 25 commands, with snapshots after the 10th and the 20th."""
    monkeypatch.setattr(autosave, "SNAPSHOT_EVERY", 10)
    shutil.copytree(killed_run[0], home)
    return killed_run[1]


def test_a_killed_run_goes_on_from_its_last_move(hashes, save):
    assert [read_snapshot(path).steps for path in (save.previous, save.snapshot)] == [10, 20]
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], [])
        last = play_on(session, 3)[-1]
    assert replayed_hash(save) == last


def test_no_move_waits_for_a_snapshot(hashes, monkeypatch):
    threads = []
    with opened() as session:
        monkeypatch.setattr("os.fsync", lambda file: threads.append(threading.current_thread()))
        play_on(session, 10)
    assert threads
    assert threading.current_thread() not in threads


DAMAGES = {
    "cut": lambda raw: raw[: len(raw) // 2 - 7],
    "emptied": lambda raw: b"",
    "zeroed": lambda raw: bytes(len(raw)),
    "changed": lambda raw: raw.replace(b'"seed":3', b'"seed":2'),
}


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize(
    ("names", "commands_left"),
    [(["snapshot"], 25), (["snapshot", "previous"], 25), (["journal"], 20)],
)
def test_damage_falls_back_says_so_and_is_kept(hashes, save, home, damage, names, commands_left):
    for path in (getattr(save, name) for name in names):
        path.write_bytes(DAMAGES[damage](path.read_bytes()))
    damaged = contents(save.folder)
    with opened() as session:
        assert hashes.index(state_hash(session.run)) >= commands_left
        assert told(session) == ["save.damaged"]
        last = play_on(session, 1)[-1]
    assert contents(home / "saves/kept/dungeon-1") == damaged
    assert replayed_hash(save) == last
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (last, [])


@pytest.mark.parametrize("seed", range(8))
def test_no_changed_byte_gives_a_wrong_run(hashes, save, seed):
    dice = random.Random(seed)
    for path in dice.sample(save.files, 2):
        raw = bytearray(path.read_bytes())
        raw[dice.randrange(20, len(raw))] ^= 1 << dice.randrange(8)
        path.write_bytes(raw)
    with opened() as session:
        assert state_hash(session.run) in hashes[10:]


def test_with_nothing_to_fall_back_on_it_is_left_alone(hashes, save):
    for path in save.files:
        path.write_text("nonsense")
    with pytest.raises(CommandError, match=r"snapshot\.json: the save is damaged.*--new"), opened():
        pass
    assert set(contents(save.folder).values()) == {b"nonsense"}


def test_a_later_format_is_refused_and_left_alone(hashes, save):
    save.snapshot.write_text('{"format": 99}')
    before = contents(save.folder)
    with pytest.raises(CommandError, match="later version"), opened():
        pass
    assert contents(save.folder) == before


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.update(run="../../elsewhere"),
        lambda data: data.update(game="chess"),
        lambda data: data["state"].pop("hero"),
        lambda data: data["state"]["hero"].update(cell=[-1, 3]),
        lambda data: data["state"]["hero"].update(depth=0),
        lambda data: data["state"]["hero"].update(alive=False),
        lambda data: data["state"]["monsters"][0].update(energy=10**30),
        lambda data: data["state"]["floors"][0].update(tiles=["#" * 9999, *["#"] * 9999]),
    ],
)
def test_nonsense_with_a_good_checksum_is_damage_too(hashes, save, change):
    rewrite_snapshot(save.snapshot, change)
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], ["save.damaged"])


def test_other_rules_that_play_alike_lose_nothing(hashes, save):
    rewrite_snapshot(save.snapshot, lambda data: data.update(rules="f00d"))
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], [])


@pytest.mark.parametrize("rules", [{}, {"rules": "f00d"}], ids=["library", "release"])
def test_intact_moves_whose_hashes_differ_are_other_rules_and_are_kept(hashes, save, home, rules):
    rewrite_snapshot(save.snapshot, lambda data: data.update(rules))
    save.journal.write_text(save.journal.read_text().replace(hashes[23], "0" * 16))
    before = contents(save.folder)
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], ["save.other_rules"])
    assert contents(home / "saves/kept/dungeon-1") == before
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], [])


def test_moves_that_would_kill_under_other_rules_are_not_played(write_mod):
    path = write_mod(DOOM.replace("turns: 3", "turns: 30"))
    with opened("--mod", path) as session:
        for _ in range(5):
            session.send(("wait",))
        session.catch_up()
    rewrite_snapshot(
        slot().save.snapshot, lambda data: data["state"]["hero"]["effects"][0].update(turns=3)
    )
    with opened() as session:
        assert (session.run.outcome, session.run.turns) == (None, 1)
        assert told(session) == ["save.other_rules"]


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_changed_or_missing_command_is_damage(hashes, save, is_removed):
    lines = save.journal.read_text().splitlines(keepends=True)
    lines[23] = "" if is_removed else json.dumps(json.loads(lines[23]) | {"do": ["ascend"]}) + "\n"
    save.journal.write_text("".join(lines))
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[22], ["save.damaged"])


def test_what_could_not_be_read_is_not_written(hashes, save, monkeypatch):
    with opened() as session:
        with monkeypatch.context() as patch:
            patch.setattr(storage, "MAX_BYTES", save.journal.stat().st_size + 10)
            play_on(session, 1)
            assert "larger than" in session.autosave.failure
        session.save()
        last = state_hash(session.run)
        session.run.dungeon.ctx.blood = math.inf
        session.save()
        assert "can't be stored" in session.autosave.failure
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (last, [])


def test_an_older_format_is_migrated(hashes, save, monkeypatch):
    def rename(data):
        data["state"]["hero"] = data["state"].pop("champion")
        return data

    rewrite_snapshot(
        save.snapshot, lambda data: data["state"].update(champion=data["state"].pop("hero"))
    )
    monkeypatch.setattr(migrations, "SNAPSHOT", [*migrations.SNAPSHOT, rename])
    monkeypatch.setattr(migrations, "REPLAY", [*migrations.REPLAY, dict])
    for _ in ("migrated", "written anew"):
        with opened() as session:
            assert (state_hash(session.run), told(session)) == (hashes[-1], [])


def test_a_full_disk_warns_and_saving_catches_up_later(hashes, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with opened() as session:
        with monkeypatch.context() as full:
            full.setattr(journal, "steps_to_bytes", fail)
            full.setattr("os.fsync", fail)
            play_on(session, 25)
            assert told(session) == ["save.failing"]
        last = play_on(session, autosave.RETRY_EVERY)[-1]
        assert told(session) == ["save.works_again"]
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (last, [])


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(home):
    home.write_text("a file, where the folder should be")
    with opened() as session:
        play_on(session, 12)
        assert (session.run.turns > 1, told(session)) == (True, ["save.failing"])


def test_a_run_that_cannot_be_set_aside_is_not_written_over(hashes, save, home):
    (home / "saves/aside").write_text("in the way")
    before = contents(save.folder)
    with opened("--new") as session:
        play_on(session, 12)
        assert told(session) == ["save.failing"]
    assert contents(save.folder) == before


@pytest.mark.parametrize("options", [[], ["--new"]])
def test_a_second_copy_is_refused(options):
    with opened(), pytest.raises(CommandError, match="already open"), opened(*options):
        pass


def test_a_run_that_was_set_aside_can_be_brought_back(hashes):
    with opened("--new", "--seed", 5):
        pass
    place = slot()
    place.bring_back(*place.runs_set_aside())
    place.close()
    assert [read_snapshot(one.snapshot).start.seed for one in place.runs_set_aside()] == [5]
    with opened() as session:
        assert state_hash(session.run) == hashes[-1]


@pytest.mark.parametrize("options", [["--seed", 2], ["--wizard"]])
def test_options_that_would_make_another_run_are_refused(hashes, options):
    with pytest.raises(WrongCallError, match="--new"), opened(*options):
        pass


def test_a_command_that_raises_is_not_saved(hashes):
    with opened() as session, pytest.raises(ValueError, match="no command"):
        session.send(("fly",))
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], [])


def test_a_move_is_on_disk_before_it_is_drawn_and_gains_its_hash_after(hashes, save):
    with opened() as session:
        session.send(("wait",))
        last = state_hash(session.run)
        assert read_replay(save.journal).steps[-1] == ReplayStep(("wait",))
        killed_before_the_frame = contents(save.folder)
        session.catch_up()
        assert read_replay(save.journal).steps[-1].check.hash == last
    for name, raw in killed_before_the_frame.items():
        (save.folder / name).write_bytes(raw)
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (last, [])


def test_every_command_is_hashed_though_no_frame_comes_between(save):
    with opened() as session:
        for _ in range(3):
            session.send(("wait",))
        session.save()
    assert [step.check.turn for step in read_replay(save.journal).steps] == [2, 3, 4]


def test_resuming_parses_only_the_steps_since_the_snapshot(hashes, save, monkeypatch):
    parsed, parse = [], journal.step_from_line
    monkeypatch.setattr(journal, "step_from_line", lambda *line: parsed.append(1) or parse(*line))
    since = len(hashes) - 1 - read_snapshot(save.snapshot).steps
    with opened() as session:
        last = play_on(session, 2)[-1]
    assert 0 < len(parsed) == since < 10
    assert replayed_hash(save) == last


def test_a_journal_that_an_editor_has_saved_is_read_in_full_and_kept(hashes, save):
    save.journal.write_bytes(save.journal.read_bytes().replace(b"\n", b"\r\n"))
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], [])
    assert len(read_replay(save.journal).steps) == len(hashes) - 1


def test_a_last_move_that_leaves_a_state_which_cannot_be_saved_is_left_out(hashes, monkeypatch):
    def to_data(run):
        if run.turns > turns:
            raise ValueError("a variable is not plain data")
        return usual(run)

    with opened() as session:
        turns, usual = session.run.turns, type(session.run).to_data
        monkeypatch.setattr(type(session.run), "to_data", to_data)
        session.send(("wait",))
    with opened() as session:
        assert (state_hash(session.run), told(session)) == (hashes[-1], ["save.failed_move"])
