import json
import shlex

import pytest

import cruor
from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start
from cruor.tools.json_schema import mod_schema


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["mine", "mi mód 2", "a/b/it's", "-x", ".hidden", "123", "."])
def test_the_commands_that_it_names_work_for_any_folder(name, capsys):
    assert main(["new-mod", "--", name]) == 0
    lines = capsys.readouterr().out.splitlines()
    test, lab, play = (shlex.split(line)[1:] for line in lines if line.startswith("    cruor "))
    assert [main(test), main(["check", test[-1]]), main(lab)] == [0, 0, 0]
    shown = capsys.readouterr()
    assert "Thorns prick the partner" in shown.out
    assert "warning" not in shown.out + shown.err
    assert play[-1] == test[-1]


def test_the_file_is_tied_to_the_schema(tmp_path):
    main(["new-mod", "mine"])
    first = (tmp_path / "mine/mod.yaml").read_text(encoding="utf-8").splitlines()[0]
    schema = tmp_path / "mine" / first.removeprefix("# yaml-language-server: $schema=")
    assert json.loads(schema.read_text(encoding="utf-8")) == mod_schema()


def test_the_effect_is_one_move_away_in_a_new_run():
    main(["new-mod", "mine"])
    run = GAME.start(cruor.load_content(mods=["mine"]), Start(1))
    run.perform(("use", "thorn_potion"))
    assert run.dungeon.hero.has_effect("thorn_skin")


@pytest.mark.parametrize("there", ["mine", "mine/mod.yaml", "mine/cruor.schema.json", "mine/a.yml"])
def test_it_never_overwrites_or_joins_a_mod(there, write_mod, tmp_path, capsys):
    path = write_mod("precious", there)
    before = sorted(tmp_path.rglob("*"))
    assert main(["new-mod", "mine"]) == 1
    assert (path.read_text(), sorted(tmp_path.rglob("*"))) == ("precious", before)
    assert "is there already" in capsys.readouterr().err


def test_a_late_obstacle_leaves_nothing_behind(tmp_path):
    (tmp_path / "mine/mod.yaml").mkdir(parents=True)
    assert main(["new-mod", "mine"]) == 1
    assert not (tmp_path / "mine/cruor.schema.json").exists()


@pytest.mark.parametrize(("name", "status"), [("x" * 300, 1), ("", 2)], ids=["long", "empty"])
def test_an_impossible_name_gets_a_message(name, status, capsys):
    assert main(["new-mod", name]) == status
    assert capsys.readouterr().err.startswith("cruor: ")
