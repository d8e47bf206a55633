"""The mods of a run: the user's folder, the save's copies, and live reload."""

from pathlib import Path

import pytest

from cruor import ContentError
from cruor.api import load_mods
from cruor.cli.errors import CommandError
from cruor.games.dungeon.game import GAME
from cruor.runs.game import state_hash
from cruor.runs.replays.playback import read_replay, verify
from tests.support.sessions import (
    DOOM,
    look,
    opened,
    opener,
    play_on,
    play_out,
    rewrite_snapshot,
    slot,
    told,
)

pytestmark = pytest.mark.small_dungeon

MIGHT = """
    effects: {might: {turns: 500, modifiers: {strength: %s}}}
    patch: {classes: {barbarian: {effects: [might]}}}
"""


def bonus(session):
    hero = session.run.dungeon.hero
    return hero.stat("strength") - hero.base_stats["strength"] if hero.has_effect("might") else None


def names(session):
    return [Path(mod.path).name for mod in session.content.mods]


def log_of(session):
    return " ".join(session.text.render(entry.message) for entry in session.run.dungeon.ctx.log)


@pytest.fixture
def mod(write_mod):
    path = write_mod(MIGHT % 1)
    with opened("--mod", path, "--seed", 2) as session:
        play_on(session, 3)
    return path


@pytest.fixture
def base(mod):
    with opened() as session:
        return bonus(session) - 1


def test_a_saved_mod_reaches_effects_in_play_and_the_replay(mod, base, write_mod):
    with opened() as session:
        assert not look(session)
        write_mod(MIGHT % 20)
        assert look(session)
        assert (bonus(session), told(session)) == (base + 20, ["mods.reloaded"])
        last = play_on(session, 5)[-1]
    replay = read_replay(slot().save.journal)
    assert len(replay.reloads) == 1
    assert state_hash(verify(replay, GAME, lambda mods: load_mods(mods).content()).run) == last


def test_a_fault_is_shown_and_the_last_good_version_stays(mod, base, write_mod):
    with opened() as session:
        write_mod(MIGHT % "staks")
        assert not look(session)
        assert (bonus(session), told(session)) == (base + 1, ["mods.faulty"])
        assert "mod.yaml:1:" in session.notices[0].faults[0].headline
        write_mod(MIGHT % 30)
        assert look(session)
        assert told(session) == ["mods.reloaded"]


def test_an_effect_that_is_removed_ends_with_a_notice(mod, write_mod):
    with opened() as session:
        write_mod("effects: {other: {}}")
        assert look(session)
        assert bonus(session) is None
        assert "loses might" in log_of(session)


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize(
    ("text", "expected", "notice"),
    [(MIGHT % 5, 5, "mods.reloaded"), ("a: [", 1, "mods.faulty"), (None, 1, "mods.missing")],
)
def test_a_change_between_sittings(mod, base, write_mod, is_named, text, expected, notice):
    mod.unlink() if text is None else write_mod(text)
    with opened(*["--mod", mod] * is_named) as session:
        assert (bonus(session), told(session)) == (base + expected, [notice])


def test_a_newly_named_mod_is_taken_up_unless_it_is_faulty(mod, write_mod):
    with opened("--mod", write_mod("effects: {itch: {}}", "itch.yaml")) as session:
        assert names(session) == ["mod.yaml", "itch.yaml"]
    for bad in (write_mod("efects: 1", "bad.yaml"), "nowhere.yaml"):
        with pytest.raises(ContentError, match=Path(bad).name), opened("--mod", bad):
            pass


def test_a_relative_path_works_from_another_directory(write_mod, tmp_path, monkeypatch):
    write_mod(MIGHT % 1, "here/mod.yaml")
    monkeypatch.chdir(tmp_path / "here")
    with opened("--mod", "mod.yaml") as session:
        before = state_hash(session.run), bonus(session)
    monkeypatch.chdir(tmp_path)
    with opened("--mod", "here/../here/mod.yaml") as session:
        assert (state_hash(session.run), told(session)) == (before[0], [])
    with opened() as session:
        write_mod(MIGHT % 11, "here/mod.yaml")
        assert look(session)
        assert bonus(session) == before[1] + 10


def test_a_mod_that_has_moved_does_not_load_twice(mod, write_mod):
    mod.unlink()
    moved = write_mod(MIGHT % 1, "moved/mod.yaml")
    with opened("--mod", moved) as session:
        assert [one.path for one in session.content.mods] == [str(moved.resolve())]


def test_the_folder_loads_by_name_before_the_named_and_without_the_broken(write_mod):
    write_mod("effects: {b: {on_turn: [apply: c]}}", "home/mods/B.yml")
    write_mod("effects: {a: {}}", "home/mods/a/inner.yaml")
    write_mod("effects: {c: {}}", "home/mods/c.yaml")
    write_mod("effects: {d: {turnz: 1}}", "home/mods/broken.yaml")
    write_mod("effects: {e: {on_turn: [apply: d]}}", "home/mods/dependent.yaml")
    write_mod("not a mod", "home/mods/notes.txt")
    with opened("--mod", write_mod("effects: {a: {}}", "0.yaml")) as session:
        assert names(session) == ["a", "B.yml", "c.yaml", "0.yaml"]
        assert sorted(told(session)) == ["mods.left_out", "mods.left_out", "mods.warnings"]
        assert {one.message.args.get("mod") for one in session.notices} > {"broken.yaml"}
        write_mod("effects: {d: {}}", "home/mods/broken.yaml")
        assert look(session)
        assert names(session)[4:] == ["broken.yaml", "dependent.yaml"]


def test_a_change_that_breaks_another_mod_is_refused(write_mod):
    write_mod("effects: {a: {}}", "home/mods/a.yaml")
    write_mod("effects: {b: {on_turn: [apply: a]}}", "home/mods/b.yaml")
    with opened() as session:
        write_mod("effects: {renamed: {}}", "home/mods/a.yaml")
        assert not look(session)
        assert (told(session), "a" in session.content.effects) == (["mods.faulty"], True)


def test_a_strangers_save_cannot_have_a_file_read(mod, write_mod):
    private = write_mod("effects: {private: {}}", "private.yaml")
    rewrite_snapshot(slot().save.snapshot, lambda data: data["mods"][0].update(path=str(private)))
    with opened() as session:
        assert ("private" in session.content.effects, told(session)) == (False, ["mods.missing"])


def test_a_copy_that_no_longer_loads_is_left_out_and_the_run_opens(mod):
    with opened() as session:
        turns = session.run.turns
    mod.unlink()
    outdated = {"path": "mod.yaml", "text": "patch: {monsters: {withdrawn: {hp: 1}}}"}
    rewrite_snapshot(slot().save.snapshot, lambda data: data["mods"][0].update(files=[outdated]))
    with opened() as session:
        assert (session.run.turns, told(session)) == (turns, ["mods.left_out"])


def test_the_player_is_told_of_things_that_are_no_longer_defined(write_mod):
    path = write_mod("""
        items: {charm: {}, flail: {slot: weapon}}
        terrain: {tar: {}}
        monsters: {imp: {hp: 3}}
        patch: {classes: {barbarian: {pack: {charm: 1}, equipment: [flail]}}}
    """)
    with opened("--mod", path) as session:
        dungeon = session.run.dungeon
        cell = dungeon.level.free_cell_near(dungeon.cell_of(dungeon.hero))
        dungeon.level.set_ground(cell, session.content.terrain["tar"], 1)
        dungeon.level.spawn("imp", cell)
        write_mod("effects: {other: {}}")
        assert look(session)
        assert "gone from the run: charm, flail, and tar." in log_of(session)
        assert "rewards: imp." in log_of(session)
        assert session.run.dungeon.level.occupant(cell).hp == 3
        play_on(session, 10)


def test_a_save_asks_for_its_python_classes_and_never_brings_them(write_mod):
    code = write_mod("import cruor\nclass Itch(cruor.Effect): pass", "itch.py")
    with opened("--classes", code, "--mod", write_mod("effects: {itch: {class: Itch}}")):
        pass
    with pytest.raises(CommandError, match=r"\(Itch\). Add --classes"), opened():
        pass
    with opened("--classes", code) as session:
        assert (told(session), "itch" in session.content.effects) == ([], True)


HARSHER = "patch: {effects: {bleed: {on_turn+: [damage: 5]}}}\n"


@pytest.mark.parametrize("is_live", [True, False])
@pytest.mark.parametrize(
    ("new_path", "addition"),
    [("z.yaml", ""), ("z.yaml", "effects: {itch: {}}"), ("z/in.yaml", ""), ("pack/in.yaml", "")],
)
def test_a_renamed_or_moved_mod_is_applied_once(write_mod, is_live, new_path, addition):
    def move():
        old.unlink()
        write_mod(HARSHER + addition, f"home/mods/{new_path}")

    old = write_mod(HARSHER, "home/mods/harsher.yaml")
    write_mod("effects: {glow: {}}", "home/mods/pack/glow.yaml")
    with opened() as session:
        move()
        assert not is_live or look(session)
    with opened() as session:
        assert "".join(text for mod in session.content.mods for text in mod.texts).count("+") == 1
        assert ("harsher.yaml" in names(session), "mods.missing" in told(session)) == (False, False)


def test_a_copy_is_not_applied_beside_its_original_and_takes_its_place(write_mod):
    old = write_mod(HARSHER, "home/mods/harsher.yaml")
    with opened() as session:
        write_mod(HARSHER, "home/mods/copy.yaml")
        assert (look(session), told(session)) == (False, ["mods.copy"])
        old.unlink()
        assert look(session)
        assert names(session) == session.autosave.mods_used == ["copy.yaml"]
    with opened() as session:
        assert session.autosave.mods_used == ["copy.yaml"]


@pytest.mark.parametrize("name", ["doom.yaml", "home/mods/doom.yaml"])
@pytest.mark.parametrize("is_deleted", [True, False])
def test_playing_again_takes_the_mods_that_are_still_on_disk(write_mod, name, is_deleted):
    path = write_mod(DOOM, name)
    with opened(*["--mod", path] * (name == "doom.yaml")):
        pass
    with opener() as opening:
        session = opening.open()
        if is_deleted:
            path.unlink()
        play_out(session)
        again = opening.again(session)
        assert (names(again), told(again)) == ([] if is_deleted else ["doom.yaml"], [])


def test_a_run_from_its_journal_alone_finds_its_named_mod(mod, base, write_mod):
    slot().save.snapshot.unlink()
    slot().save.previous.unlink(missing_ok=True)
    with opened() as session:
        write_mod(MIGHT % 20)
        assert look(session)
        assert (bonus(session), names(session)) == (base + 20, ["mod.yaml"])


def test_an_unknown_class_is_explained_by_the_mod_that_was_left_out(write_mod):
    write_mod("classes: {monk: {name: Mo, hp: 30, stats: {strenght: 5}}}", "home/mods/monk.yaml")
    with pytest.raises(CommandError, match=r"monk\.yaml.*strenght"), opened("--hero", "monk"):
        pass


@pytest.mark.parametrize(
    ("name", "warning"), [("mods", "mods.no_folder"), ("mods-off.json", "mods.no_switches")]
)
def test_the_player_is_told_if_the_choice_of_mods_cant_be_read(home, name, warning):
    home.mkdir(exist_ok=True)
    (home / name).write_text("neither a folder nor JSON")
    with opened() as session:
        assert [notice.message.key for notice in session.notices] == [warning]
