"""The manual's examples for the Arena."""

from cruor.cli import main
from cruor.games.arena.pilot_files import ladder
from cruor.games.arena.schema import PILOT
from tests.support.arena import staged, steps
from tests.support.manual import ROOT, blocks, page


def test_each_step_of_the_tutorial_beats_the_next_pilot():
    """tests/manual/ holds each of these results against the real duel."""
    results = [shown.splitlines()[1].partition(",")[0] for shown in blocks("pilots.md", "console")]
    assert results == [f"player beats {pilot}" for pilot in ladder().order[:5]]


def test_the_page_names_every_order_sense_and_pilot():
    names = [*(term.usage for term in PILOT.terms.values()), *ladder().order]
    assert [name for name in names if f"`{name}`" not in page("arena.md")] == []


def test_the_pages_mod_dazzles(modded):
    content = modded(blocks("action-game-mods.md", "yaml")[0], game="arena")
    places = {"at": (100, 100, 90), "against": (250, 100, 270)}
    duel, shooter, target = staged("fire", "sees = enemy_visible", **places, content=content)
    steps(duel, 10)
    assert target.variables == {"sees": 1}
    steps(duel, 16)
    assert (target.variables, shooter.shots_fired) == ({"sees": 0}, 2)


def test_the_example_mod_passes_its_own_tests(capsys):
    assert main(["test", str(ROOT / "examples/arena/fire-and-frost.yaml")]) == 0
    assert "2 tests passed" in capsys.readouterr().out
