import json
from pathlib import Path

import cruor
from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.roguelike.floors import go_to_level
from cruor.roguelike.level import Tile
from cruor.runs.game import Start

MOD = str(Path(__file__).parents[1] / "roguelike/every_generator.yaml")


def test_each_level_is_what_a_run_gets_on_arrival_in_any_order(capsys):
    assert main(["map", "--seed", "5", "--mod", MOD, "--json"]) == 0
    levels = json.loads(capsys.readouterr().out)["levels"]
    dungeon = GAME.start(cruor.load_content(mods=[MOD]), Start(5)).dungeon
    assert [one["id"] for one in levels] == list(dungeon.plans)
    for shown in [levels[0], *reversed(levels[1:])]:
        if shown is not levels[0]:
            go_to_level(dungeon, dungeon.plans[shown["id"]])
        level, monsters = dungeon.level, dungeon.floor.monsters
        assert [one.kind.id for one in monsters] == shown["monsters"]
        assert [item.id for pile in level.items.values() for item in pile] == shown["items"]
        assert list(dungeon.cell_of(dungeon.hero)) == shown["start"]
        elites = [one for one in monsters if one.has_effect("elite")]
        assert [(one["monster"], tuple(one["cell"])) for one in shown["elites"]] == [
            (one.kind.id, level.positions[one]) for one in elites
        ]
        for real, listed in zip(elites, shown["elites"], strict=True):
            assert real.effects_tagged("trait")[0].id in listed["affixes"]
        marks = {(x, y): it for y, row in enumerate(shown["rows"]) for x, it in enumerate(row)}
        assert all(marks[level.positions[one]] == one.kind.glyph for one in monsters)
        walls = {cell for cell in level.all_cells() if level.tile(cell) == Tile.WALL}
        assert {cell for cell, mark in marks.items() if mark == "#"} == walls - level.secret_doors
        assert all(marks[cell] == "+" for cell in level.secret_doors)
    summary = {one["id"]: (one["generator"], one["boss"]) for one in levels}
    assert summary["high_gallery"] == ("grown", None)
    assert summary["guardians_hall"] == ("rooms+halls", "guardian")
    assert (summary["mixed"][0], summary["drawn"][0]) == ("caves+maze+halls", "drawn")


def test_the_text_names_each_level_and_what_is_in_it(capsys):
    assert main(["map"]) == 0
    first, _, last = (level.splitlines() for level in capsys.readouterr().out.split("\n\n"))
    assert first[0] == "high_gallery: depth 1, grown"
    assert last[0] == "guardians_hall: depth 3, rooms+halls, boss guardian"
    assert {"#" * 61, "exits: bone_vaults", "quests: blood_trail"} <= {*first}
    assert first[-1].startswith("elite: ")


def test_a_game_with_no_levels_is_refused(capsys):
    assert main(["map", "arena"]) == 2
    assert "not a roguelike" in capsys.readouterr().err
