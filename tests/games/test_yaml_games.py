"""Games in YAML, from the command line to their saves, replays and title screens."""

import json
import shutil

import pytest

import cruor
from cruor.cli import main
from cruor.cli.backend import user_preferences
from cruor.cli.games import choose_game, user_library
from cruor.cli.title import game_entries, run_title
from cruor.games import find_game, game_ids
from cruor.roguelike.sections import CLASSES, LEVELS, MONSTERS, QUESTS
from cruor.rules import bundled
from cruor.runs.folders import Folders
from cruor.runs.game import state_hash
from cruor.runs.scores import ScoreTable
from cruor.ui.keymap import Keymap
from tests.support.forms import Player, click, see
from tests.support.packages import CONTENT, HEADER, install, write_game, write_zip
from tests.support.sessions import look, opened, play_on, play_out, told

DEEP = """\
game: {id: deep, title: The Deep, extends: dungeon}
remove: {levels: all, quests: all}
levels:
  pit: {depth: 1, width: 40, height: 20, rooms: 4, boss: pit_lord}
monsters:
  pit_lord: {hp: 5, wins_the_run: true}
"""
IMP = "monsters: {imp: {hp: 2, found: {1: 5}}}\n"
LEVEL = "levels: {attic: {depth: 2, width: 40, height: 20, rooms: 4}}\n"
DOOM = "effects: {doom: {turns: 2, on_expire: [kill: true]}}\n" + CONTENT.replace(
    "name: Ada", "name: Ada, effects: [doom]"
)


@pytest.fixture
def caves(tmp_path):
    return write_game(tmp_path / "caves")


def test_a_game_has_none_of_the_dungeons_content(caves):
    content = cruor.load_content(game=caves)
    assert [list(content.table(one)) for one in (CLASSES, MONSTERS, LEVELS)] == [
        ["knight"],
        ["newt", "yeti"],
        ["cellar"],
    ]
    assert not content.items
    assert (content.text("de").name("game.caves"), content.warnings) == ("Ice Caves", ())


def test_a_bundled_game_needs_no_python(tmp_path, monkeypatch, capsys):
    data, locales = tmp_path / "data", tmp_path / "locales"
    monkeypatch.setattr(bundled, "DATA", shutil.copytree(bundled.DATA, data))
    monkeypatch.setattr(bundled, "LOCALES", shutil.copytree(bundled.LOCALES, locales))
    write_game(data / "deep", DEEP, "")
    (locales / "de" / "a.yaml").write_text("game: deep\ntext: {de: {monster.grey_rat: Maus}}")
    assert list(game_ids())[:3] == ["dungeon", "deep", "descent"]
    content = cruor.load_content(game="deep")
    assert (content.mods, [*content.table(LEVELS)], [*content.table(QUESTS)]) == ((), ["pit"], [])
    assert content.text("de").name("monster.grey_rat") == "Maus"
    assert main(["check", str(data / "deep")]) == 0
    assert capsys.readouterr().out.endswith("deep: no faults\n")
    with opened("deep") as session:
        assert len(play_on(session, 2)) == 2


@pytest.mark.parametrize(
    ("header", "content", "problem"),
    [
        (HEADER, "", "the game 'caves' has no classes"),
        (HEADER, "classes: {knight: {name: Ada, hp: 5}}", "the game 'caves' has no levels"),
        ("game: {id: x, extends: dungeon}\nremove: {levels: all}", "", "has no levels"),
        ("game: {title: Caves}", CONTENT, "the key 'id' is missing"),
        ("game: {id: Ice Caves}", CONTENT, "expected a game's id"),
        ("game: {id: tower}", CONTENT, "the id 'tower' is taken"),
        ("game: {id: aside}", CONTENT, "the id 'aside' is taken"),
        ("game: {id: x, extends: dungen}", CONTENT, "Did you mean 'dungeon'?"),
        ("game: {id: x, extends: tower}", CONTENT, "can't be extended"),
        ("game: {id: x, extends: x}", CONTENT, "in a circle: x -> x"),
        (HEADER, "game: dungeon\n" + CONTENT, "is part of caves, but names 'dungeon'"),
        (HEADER, "game: {id: other}\n" + CONTENT, "has a header already"),
    ],
)
def test_a_bad_game_is_a_located_fault(tmp_path, capsys, header, content, problem):
    folder = write_game(tmp_path / "g", header, content)
    for command in ("check", "play"):
        assert main([command, str(folder)]) == 1
        said = "".join(capsys.readouterr())
        assert problem in said
        assert said.startswith(str(folder))


@pytest.mark.parametrize("name", ["roguelike", "core", "cavs"])
def test_only_a_real_game_can_be_played(home, capsys, name):
    write_game(home / "games" / "caves")
    assert main(["play", name]) == 2
    assert f"unknown game '{name}'" in capsys.readouterr().err


def test_a_game_extends_another_in_yaml_that_is_installed_or_given(home, tmp_path, caves):
    child = write_game(tmp_path / "child", "game: {id: child, extends: caves}", IMP)
    with opened(child, "--mod", caves) as session:
        assert [*session.content.table(MONSTERS)] == ["newt", "yeti", "imp"]
        assert (session.game.most_turns, told(session)) == (3000, [])
    shutil.rmtree(home / "saves")
    shutil.copytree(caves, home / "games" / "caves")
    assert choose_game(str(child)).bases == ("roguelike", "caves")


def test_two_installed_games_cannot_share_an_id(home, caves, capsys):
    write_game(home / "games" / "a", "game: {id: caves, title: Lava Caves}")
    write_game(home / "games" / "b")
    assert "the id 'caves' is taken" in str(user_library().broken["b"])
    assert main(["play", str(caves)]) == 1
    assert "which has another title" in capsys.readouterr().err


def test_a_save_resumes_after_its_game_has_moved_been_zipped_or_gone(tmp_path, caves):
    with opened(caves, "--seed", 1) as session:
        last = play_on(session, 3)[-1]
    zipped = write_zip(tmp_path / "c.zip", {"c/game.yaml": HEADER, "c/content.yaml": CONTENT})
    moved = caves.rename(tmp_path / "moved")
    for game in (caves, moved, zipped, "caves"):
        with opened(game) as session:
            assert state_hash(session.run) == last
            assert len(session.content.mods) == 1
    zipped.unlink()
    with opened("caves") as session:
        assert (state_hash(session.run), told(session)) == (last, ["mods.missing"])


def test_a_strangers_save_does_not_have_its_path_read(home, caves):
    with opened(caves):
        pass
    (home / "named-mods.json").unlink()
    (caves / "imp.yaml").write_text(IMP)
    for _ in range(2):
        with opened("caves") as session:
            assert "imp" not in session.content.table(MONSTERS)


def test_an_edit_is_taken_up_in_play_and_a_broken_one_is_not(caves):
    with opened(caves) as session:
        (caves / "imp.yaml").write_text(IMP)
        assert look(session)
        for header in ("game: {id: caves", "game: {id: other}", "game: {id: caves, extends: x}"):
            (caves / "game.yaml").write_text(header)
            assert not look(session)
            assert told(session) == ["mods.faulty"]
        assert "imp" in session.content.table(MONSTERS)


def test_it_has_its_own_scores_and_a_friend_can_watch_its_replay(home, tmp_path, capsys):
    folder = write_game(tmp_path / "caves", content=DOOM)
    with opened(folder) as session:
        play_out(session)
    (score,) = ScoreTable(Folders.of_user(), "caves").read()
    assert score.mods == ()
    assert main(["scores", str(folder)]) == 0
    assert "knight" in capsys.readouterr().out
    shutil.rmtree(folder)
    (replay,) = (home / "replays").glob("caves-*.replay")
    assert tmp_path.name not in replay.read_text()
    assert main(["replay", "--verify", str(replay)]) == 0


def test_a_simulation_stops_at_the_games_own_limit(tmp_path, capsys):
    folder = write_game(tmp_path / "g", "game: {id: brief, most_turns: 3}")
    assert main(["sim", str(folder), "--runs", "1", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["timeouts"], figures["mods"]) == (1, [])


def test_it_has_the_dungeons_key_bindings(home, caves):
    home.mkdir()
    (home / "settings.yaml").write_text("keys: {dungeon: {wait: f8}}")
    with opened(caves) as session:
        assert Keymap.of(session).action("f8") == "wait"
    assert find_game("dungeon").keys_id("wait") == "dungeon"


def monsters_in(*arguments):
    with opened("--new", *arguments) as session:
        return {*session.content.table(MONSTERS)}, told(session)


def test_an_installed_mod_for_the_dungeon_reaches_only_the_games_that_extend_it(home, caves):
    deep = write_game(home / "games" / "deep", DEEP, "")
    install(
        home,
        imp=IMP,
        levels=IMP.replace("imp", "wisp") + LEVEL,
        named="game: dungeon\n" + IMP.replace("imp", "wraith_") + LEVEL,
        every="game: roguelike\n" + IMP.replace("imp", "mite"),
        own="game: deep\n" + IMP.replace("imp", "eel_"),
    )
    added = {"imp", "wisp", "wraith_", "mite", "eel_"}
    assert monsters_in("dungeon")[0] & added == added - {"eel_"}
    assert monsters_in(deep)[0] & added == {"imp", "mite", "eel_"}
    assert monsters_in(caves) == ({"newt", "yeti", "mite"}, [])


def test_a_mod_that_would_fault_in_an_extender_is_left_out_whole(home, tmp_path):
    install(home, imp=IMP + "patch: {quests: {blood_trail: {experience: 1}}}")
    monsters, notices = monsters_in(write_game(tmp_path / "deep", DEEP, ""))
    assert "imp" not in monsters
    assert "mods.left_out" in notices


def test_a_named_mod_is_for_the_game_being_started_unless_it_names_another(caves, write_mod):
    assert "imp" in monsters_in(caves, "--mod", write_mod(IMP + LEVEL))[0]
    other = write_mod("game: dungeon\n" + IMP, "other.yaml")
    assert monsters_in(caves, "--mod", other) == ({"newt", "yeti"}, ["mods.for_another_game"])
    assert "mods.is_a_game" in monsters_in("--mod", caves)[1]


def visit(*steps):
    player, broken = Player(*steps), {"bad.zip": "it is damaged"}
    play_loop = run_title(game_entries(), user_preferences("en"), player, broken)
    return play_loop and play_loop.session


@pytest.mark.parametrize("folder", ["games", "mods"])
def test_an_installed_zip_has_its_own_title_screen(home, folder):
    write_zip(home / folder / "c.zip", {"game.yaml": HEADER, "content.yaml": CONTENT})
    to_game = click("Other games"), see("bad.zip has a fault"), click("Ice Caves")
    own = see("I C E C A V E S"), see("Cold and short."), click("Encyclopedia"), "escape"
    session = visit(*to_game, *own, click("New game"), see("knight"), click("Begin"))
    assert (session.game.id, told(session)) == ("caves", [])
    assert visit(click("Ice Caves, knight")).start == session.start


def test_the_mods_screen_explains_each_mod_and_turns_it_off(home):
    write_game(home / "games" / "deep", DEEP, "")
    install(
        home,
        a="mod: {name: Imps, version: 1.0, author: Ива}\n" + IMP,
        b="mod: {requires: a}\npatch: {monsters: {imp: {hp: 9}}}",
        c=LEVEL,
        d="game: tower",
    )
    first = click("Mods"), see("[x] Imps 1.0 on"), see("d.yaml for another game")
    off = click("Imps"), see("[ ] Imps 1.0 off"), see("By Ива."), see("b.yaml has a fault")
    why = see("b.yaml:1: the mod 'b' requires 'a'")
    deep = "home", "left", see("c.yaml changes levels"), "end", "up", see("game: The Dungeon.")
    with opened() as session:
        assert "imp" in session.content.table(MONSTERS)
    visit(*first, *off, why, *deep)
    with opened() as session:
        assert session.content.table(MONSTERS)["imp"].hp == 9
    assert "imp" not in monsters_in()[0]
    visit(click("Mods"), click("Imps"), see("b.yaml on"))
    assert "imp" in monsters_in()[0]


def test_the_mods_screen_shows_a_long_fault_to_its_end(home):
    install(home, a_mod_with_quite_a_long_name="mod: {requires: another_with_a_long_name}")
    visit(click("Mods"), see("has a fault"), see("is not loaded"))


def test_a_replay_keeps_the_load_order_of_a_mod_whose_header_is_for_another_game(home):
    user = "game: tower\nmod: {requires: imps}\n---\npatch: {monsters: {imp: {hp: 9}}}"
    install(home, a=user, b="mod: {id: imps}\n" + IMP)
    with opened() as session:
        play_on(session, 1)
    assert main(["replay", "--verify", str(home / "saves/dungeon/journal.replay")]) == 0
