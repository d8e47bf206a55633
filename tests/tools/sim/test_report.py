"""The report leaves out rows that would be empty."""

import re

import pytest

from cruor.cli import main


@pytest.fixture
def rows(capsys):
    def rows_of(game, *options):
        arguments = ["sim", game, "--runs", "1", "--jobs", "1", "--bot", "random", *options]
        assert main(list(map(str, arguments))) == 0
        lines = capsys.readouterr().out.splitlines()
        return {label: cells for label, *cells in (re.split("  +", one.strip()) for one in lines)}

    return rows_of


def test_the_arena_has_time_but_no_depth_and_no_deaths(rows, write_mod):
    mod = write_mod("effects: {idle: }\npatch: {arenas: {standard: {cycles: 3050}}}")
    found = rows("arena", "--mod", mod)
    assert found["Median time"] == ["1:01"]
    assert not {"Median turns", "Depth reached", "Mean depth", "Deaths", "bleed"} & found.keys()
    assert found["idle"] == ["0.00", "0.00"]


def test_a_game_with_depth_and_deaths_has_their_rows(rows):
    found = rows("tower")
    assert (found["Deaths"], found["Wins"]) == (["1"], ["0"])
    assert {"Depth reached", "Mean depth"} <= found.keys()
