import shlex
from pathlib import Path
from unittest.mock import patch

import pytest

import cruor
from cruor.cli import main
from cruor.cli.games import choose_game
from cruor.runs.game import Start
from cruor.tools.sim.playing import play_out
from cruor.ui.backends.headless import Headless
from tests.support.packages import write_game


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    (tmp_path / "my-work").mkdir()
    monkeypatch.chdir(tmp_path / "my-work")


@pytest.mark.parametrize(
    ("name", "id", "title"),
    [
        ("ice_caves", "ice_caves", "Ice Caves"),
        ("My Game!", "my_game", "My Game!"),
        ("Щастливата пещера", "shtastlivata_peshtera", "Щастливата пещера"),
        ('a/Höhle: "{x}" #1', "hohle_x_1", 'Höhle: "{x}" #1'),
        ("dungeon", "dungeon_2", "Dungeon"),
        ("core", "core_2", "Core"),
        ("null", "null", "Null"),
        ("2048", "game_2048", "2048"),
        ("-x", "x", "X"),
        ("洞窟", "game_1374846444", "洞窟"),
        ("X" * 200, "x" * 26, "X" * 100),
        (".", "my_work", "My Work"),
    ],
    ids=lambda value: value[:10],
)
def test_the_game_is_named_after_its_folder(name, id, title, capsys):
    assert main(["new-game", "--", name]) == 0
    lines = capsys.readouterr().out.splitlines()
    (path,) = {shlex.split(line)[2] for line in lines if line.startswith("    cruor ")}
    content = cruor.load_content(game=path)
    assert (choose_game(path).id, content.warnings) == (id, ())
    assert content.text("en").name(f"game.{id}") == title


def test_the_id_of_an_installed_game_is_left_to_it(home):
    write_game(home / "games/caves")
    main(["new-game", "caves"])
    assert choose_game("./caves").id == "caves_2"


def test_it_has_no_warnings_and_passes_the_tests_of_the_files_that_it_lists(capsys):
    main(["new-game", "mine"])
    listed = [word for word in capsys.readouterr().out.split() if word.endswith(".yaml")]
    assert sorted(listed) == sorted(file.name for file in Path("mine").glob("*.yaml"))
    assert [main(["check", "mine"]), main(["test", "mine"])] == [0, 0]
    assert tuple(capsys.readouterr()) == ("mine (0.1): no faults\nmine (0.1): 3 tests passed\n", "")


def test_the_smart_bot_usually_wins():
    main(["new-game", "mine"])
    game, content = choose_game("mine"), cruor.load_content(game="mine")
    outcomes = [
        play_out(game.start(content, Start(seed)), game.bots["smart"](seed), 3000, has_aim=True)[0]
        for seed in range(4)
    ]
    assert outcomes.count("victory") >= 3


@pytest.mark.parametrize(
    "there", ["mine", "mine/hero.yaml", "mine/cruor.schema.json", "mine/a.yml"]
)
def test_it_never_overwrites_or_joins_a_mod(there, write_mod, tmp_path, capsys):
    path = write_mod("precious", there)
    before = sorted(tmp_path.rglob("*"))
    assert main(["new-game", str(tmp_path / "mine")]) == 1
    assert (path.read_text(), sorted(tmp_path.rglob("*"))) == ("precious", before)
    assert "is there already" in capsys.readouterr().err


def test_its_encyclopedia_has_no_tab_for_the_combinations_that_it_lacks():
    main(["new-game", "mine"])
    screen = Headless(["E", None])
    with patch("cruor.cli.backend._backend", lambda *_, **__: screen):
        main(["play", "mine"])
    shown = "\n".join(screen.lines)
    assert ("Monsters" in shown, "Combinations" in shown) == (True, False)
