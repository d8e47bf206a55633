"""The examples in docs/arena.md and docs/pilots.md."""

import shlex
from pathlib import Path

import pytest

from cruor.cli import build_parser, main
from cruor.games.arena.cockpit import PILOT
from cruor.games.arena.hangar import ladder
from tests.support.arena import staged, steps
from tests.support.manual import ROOT, blocks, page

STEPS = list(zip(blocks("pilots.md", "ruby"), blocks("pilots.md", "console"), strict=True))


@pytest.mark.parametrize("number", range(5))
def test_each_step_of_the_tutorial_beats_the_next_pilot(number, tmp_path, monkeypatch, capsys):
    script, session = STEPS[number]
    command, result = session.splitlines()
    monkeypatch.chdir(tmp_path)
    Path("player.pilot").write_text(script)
    assert main(shlex.split(command)[2:]) == 0
    out, warnings = capsys.readouterr()
    assert (out.splitlines()[0], warnings) == (result, "")
    assert result.startswith(f"player beats {ladder().order[number]},")


def test_the_commands_are_real():
    (commands,) = blocks("arena.md", "sh")
    for line in commands.splitlines():
        assert build_parser().parse_args(shlex.split(line, comments=True)[1:]).run


def test_the_page_names_every_order_sense_and_pilot():
    names = [*(term.usage for term in PILOT.terms.values()), *ladder().order]
    assert [name for name in names if f"`{name}`" not in page("arena.md")] == []


def test_the_pages_mod_dazzles(modded):
    content = modded(blocks("arena.md", "yaml")[0], game="arena")
    places = {"at": (100, 100, 90), "against": (250, 100, 270)}
    duel, shooter, target = staged("fire", "sees = enemy_visible", **places, content=content)
    steps(duel, 10)
    assert target.variables == {"sees": 1}
    steps(duel, 16)
    assert (target.variables, shooter.shots_fired) == ({"sees": 0}, 2)


def test_the_example_mod_passes_its_own_tests(capsys):
    assert main(["test", str(ROOT / "examples/arena/fire-and-frost.yaml")]) == 0
    assert "2 tests passed" in capsys.readouterr().out
