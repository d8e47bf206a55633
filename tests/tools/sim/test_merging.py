"""What `sim --merge` makes of its parts, without playing any run."""

import json

from cruor.cli import main


def write_part(path, game, hero, faults=()):
    part = {"game": game, "hero": hero, "bot": "smart", "challenges": [], "mods": []}
    part |= {"complete": True, "effects": {}, "mod_faults": faults, "results": []}
    path.write_text(json.dumps(part))
    return str(path)


def test_the_heading_has_the_words_of_the_game_that_was_played(tmp_path, capsys):
    assert main(["sim", "--merge", write_part(tmp_path / "one.json", "arena", "sniper")]) == 0
    assert capsys.readouterr().out.startswith("arena, played by the smart bot against sniper\n")


def test_a_fault_has_its_first_seed_whatever_the_order_of_the_files(tmp_path, capsys):
    fault = {"place": "mod.yaml:3", "problem": "division by zero", "runs": 2}
    parts = [
        write_part(tmp_path / f"{seed}.json", "dungeon", None, [fault | {"first_seed": seed}])
        for seed in (70, 5)
    ]
    assert main(["sim", "--merge", *parts, "--json"]) == 0
    merged = json.loads(capsys.readouterr().out)
    assert merged["mod_faults"] == [fault | {"first_seed": 5, "runs": 4}]
