"""Pick rates, shares of wins and of deaths, and merging simulations."""

import json
import re

import msgspec
import pytest

from cruor.cli import main
from cruor.tools.sim.figures import Row, totals_of
from tests.support.packages import CONTENT, write_game

WITH_PICKS = CONTENT.replace("name: Ada,", "name: Ada, pack: {orb: 1},") + (
    "items: {orb: {tags: [relic]}}\npatch: {roguelike: {rules: {tracked_tags: [relic]}}}\n"
)


def row(outcome, taken="", offered="", killer=None, cause=None):
    picks = {"trait": {"taken": list(taken), "offered": list(taken + offered)}}
    data = dict.fromkeys(Row.__struct_fields__) | dict.fromkeys(
        ("seed", "turns", "score", "depth"), 0
    )
    data |= {"outcome": outcome, "picks": picks, "killer": killer, "cause": cause}
    return msgspec.convert(data, Row)


def test_each_rate_has_its_own_denominator():
    rows = [row("victory", "a"), row("victory", "", "ab"), row("victory"), row("victory")]
    rows += [row("death", "a", killer="orc"), row("death", "a", killer="orc", cause="burn")]
    rows += [row("death", "", "a", cause="fire"), row("timeout")]
    totals = totals_of(rows)
    assert totals["picks"]["trait"] == {
        "a": {"offered": 5, "taken": 3, "wins": 1}
        | {"pick_rate": 0.6, "win_rate": 0.3333, "share_of_wins": 0.25},
        "b": {"offered": 1, "taken": 0, "wins": 0}
        | {"pick_rate": 0, "win_rate": None, "share_of_wins": 0},
    }
    assert totals["killers"] == [{"killer": "orc", "deaths": 2, "share_of_deaths": 0.6667}]


@pytest.fixture
def sim(capsys):
    def sim(*arguments, status=0):
        assert main(["sim", *map(str, arguments)]) == status
        return capsys.readouterr()[bool(status)]

    return sim


def test_parts_add_up_to_the_whole(sim, tmp_path):
    game = write_game(tmp_path / "caves", content=WITH_PICKS)
    one, two, other = (tmp_path / f"{name}.json" for name in ("one", "two", "other"))

    def part(seed, runs):
        return sim(game, "--seed", seed, "--runs", runs, "--jobs", 1, "--json")

    one.write_text(part(0, 1))
    two.write_text(part(1, 1), encoding="utf-16")
    assert json.loads(sim("--merge", two, one, "--json")) == json.loads(part(0, 2))
    assert re.search(r"Picks: relic .*\n  orb +2 +2 +100% +100% +100%", sim("--merge", one, two))
    assert "seed 0 is in an earlier file" in sim("--merge", one, one, status=1)
    other.write_text(one.read_text().replace('"smart"', '"bare"'))
    assert "its 'bot' is not" in sim("--merge", one, other, status=1)
    other.write_text("{}")
    assert "other.json: " in sim("--merge", other, status=1)
