"""The benchmark's runner, and each row that has a tiny size. Nothing here is timed."""

import json

import pytest

from benchmarks import runner
from benchmarks.measuring import Figure, Row, SkippedError, side_by_side
from benchmarks.rows import all_rows


def _skip():
    raise SkippedError("crawl isn't installed")


@pytest.fixture
def rows(monkeypatch):
    made = [
        Row("tick.fast", "", 1.5, lambda: Figure(0.002, 0.004)),
        Row("tick.slow", "", 1.5, lambda: Figure(2, 1)),
        Row("ticket", "", None, lambda: Figure(1, 500)),
        Row("sent", "", 1500, lambda: Figure(900, unit="bytes")),
        Row("keys", "", 2, _skip),
    ]
    monkeypatch.setattr(runner, "all_rows", lambda: made)


def test_each_row_is_printed_with_its_ratio_and_its_limit(rows, capsys):
    assert runner.main([]) == 1
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[1:]] == [
        "tick.fast 2 ms 4 ms 0.5x 1.5x holds",
        "tick.slow 2 s 1 s 2x 1.5x OVER",
        "ticket 1 s 500 s 1/500 no limit",
        "sent 900 B 1.5 kB holds",
        "keys skipped: crawl isn't installed",
    ]


def test_the_first_part_of_a_name_picks_its_rows(rows, capsys):
    runner.main(["tick", "--json"])
    results = json.loads(capsys.readouterr().out)
    assert {result["row"]: result["ratio"] for result in results} == {
        "tick.fast": 0.5,
        "tick.slow": 2,
    }


def test_a_skipped_row_is_no_failure(rows):
    assert runner.main(["keys", "tick.fast"]) == 0


def test_an_unknown_row_is_refused(rows, capsys):
    with pytest.raises(SystemExit):
        runner.main(["tic"])
    assert "no row is called 'tic'" in capsys.readouterr().err


def test_work_and_baseline_are_measured_by_turns():
    readings = iter([5, 20, 3, 30, 4, 10])
    assert side_by_side(readings.__next__, readings.__next__, rounds=3) == Figure(3, 10)


@pytest.mark.parametrize(
    "row", [row for row in all_rows() if row.has_tiny_size], ids=lambda row: row.name
)
def test_a_row_runs_at_a_tiny_size(row):
    assert isinstance(row.measure(tiny=True), Figure)
