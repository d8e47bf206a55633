import json
import os
from pathlib import Path

import pytest

from cruor.cli import main
from cruor.tools.tournament import league
from tests.support.terminal import Program

SHORT = "--cycles", 600


@pytest.fixture
def cruor(capsys, tmp_path, monkeypatch):
    """Answers what was printed, as data if it is JSON, and what went to standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments and out else out, err

    return run


@pytest.fixture
def no_workers(monkeypatch):
    """Duels are played in this process, for tests that aren't about where they are played."""
    monkeypatch.setattr(league, "supervised", lambda play, task, _: play(task, lambda note: None))


def test_a_duel_is_its_seed_and_its_replay_needs_no_file(cruor):
    Path("mine.pilot").write_text("right(enemy_angle + rand)\nfire")
    arguments = "duel", "mine.pilot", "sniper", *SHORT, "--json", "--seed"
    result, err = cruor(*arguments, 4)
    assert (result["pilots"], result["cycles"], err) == (["mine", "sniper"], 600, "")
    assert sum(result["scores"]) > 0
    assert cruor(*arguments, 4)[0] == result
    assert cruor(*arguments, 5)[0]["state_hash"] != result["state_hash"]
    Path("mine.pilot").unlink()
    assert result["state_hash"] in cruor("replay", result["replay"], "--verify")[0]


def test_a_trace_has_a_line_after_each_cycle(cruor):
    Path("a.pilot").write_text("faster\nn = n + fire")
    cruor("duel", "a.pilot", "duck", "--cycles", 51, "--trace", "trace.jsonl")
    lines = list(map(json.loads, Path("trace.jsonl").read_text().splitlines()))
    assert [line["cycle"] for line in lines] == list(range(1, 52))
    first, second = lines[-1]["ships"]
    assert first.keys() == {"x", "y", "direction", "speed", "energy", "score", "variables"}
    assert (first["speed"], first["energy"], first["variables"]) == (1.02, 5, {"n": 2})
    assert (second["speed"], second["variables"]) == (0, {})


@pytest.mark.usefixtures("no_workers")
@pytest.mark.parametrize("command", ["duel", "tournament"])
def test_a_faulty_pilot_flies_its_last_good_version_or_else_stops_everything(cruor, command):
    file = Path("mine.pilot")
    arguments = command, file, "duck", "--cycles", 20, "--json"
    file.write_text("fire\nfaster(")
    out, err = cruor(*arguments, status=1)
    assert (out, err.startswith("mine.pilot:2:")) == ("", True)

    file.write_text("faster")
    good, _ = cruor(*arguments)
    file.write_text("fire\nfaster(")
    result, err = cruor(command, file.absolute(), *arguments[2:])
    assert result == good
    assert "mine.pilot:2:" in err
    assert "last good version" in err


def test_the_last_good_version_belongs_to_one_path(cruor):
    Path("other").mkdir()
    Path("mine.pilot").write_text("faster")
    Path("other/mine.pilot").write_text("if")
    cruor("duel", "mine.pilot", "other/mine.pilot", status=1)
    Path("mine.pilot").write_bytes(b"\xff\x00\xfe")
    assert "last good" in cruor("duel", "mine.pilot", "duck", "--cycles", 1)[1]
    Path("mine.pilot").unlink()
    assert "no such file" in cruor("duel", "mine.pilot", "duck", status=1)[1]


def test_a_home_that_cant_be_written_costs_only_warnings(cruor, home):
    home.write_text("a file, where a folder should be")
    Path("mine.pilot").write_text("faster")
    result, err = cruor("duel", "mine.pilot", "duck", "--cycles", 1, "--json")
    assert (result["scores"], result["replay"]) == ([0, 0], None)
    assert "can't be remembered" in err
    assert "replay can't be written" in err


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["duel", "huntr", "duck"], 2, "Did you mean 'hunter'?"),
        (["duel", "duck", "duck", "--trace", "a.pilot"], 2, "would write over a.pilot"),
        (["duel", "duck", "duck", "--trace", "no/trace"], 1, "the trace can't be written"),
        (["duel", "duck", "duck", "--cycles", 1, "--watch"], 1, "needs a terminal"),
        (["tournament", "duck", "."], 2, ". is a folder. Name its pilots: *.pilot"),
        (["tournament", "duck"], 2, "two pilots or more"),
    ],
)
def test_mistakes_are_explained(cruor, arguments, status, words):
    assert words in cruor(*arguments, status=status)[1]


@pytest.mark.parametrize("trace", ["mine.txt", "link.jsonl", "classes.py"])
def test_a_trace_never_takes_the_place_of_what_a_person_wrote(cruor, trace):
    for name in ("mine.txt", "other.pilot", "classes.py"):
        Path(name).write_text("fire")
    Path("link.jsonl").symlink_to("other.pilot")
    assert "write over" in cruor("duel", "./mine.txt", "duck", "--trace", trace, status=2)[1]
    assert Path(trace).read_text() == "fire"


def test_a_tournament_takes_mods_and_says_how_to_see_the_same_duel(cruor):
    Path("my mod.yaml").write_text("patch: {arenas: {standard: {size: 90, ship: {hp: 1}}}}")
    options = "--cycles", 300, "--mod", "my mod.yaml"
    out, _ = cruor("tournament", "ace", "duck", "--rounds", 1, "--jobs", 1, *options)
    quoted = '"my mod.yaml"' if os.name == "nt" else "'my mod.yaml'"
    assert f"cruor duel A B --cycles 300 --mod {quoted} --watch --seed N, with N" in out
    there, _ = cruor("duel", "ace", "duck", *options, "--json")
    back, _ = cruor("duel", "duck", "ace", *options, "--json")
    assert int(out.splitlines()[1].split()[-2]) == there["scores"][0] + back["scores"][1] > 2


def test_pilots_of_one_name_are_told_apart(cruor):
    Path("duck.pilot").write_text("")
    for pair, names in {
        ("duck", "duck"): ["duck", "duck (2)"],
        ("duck", "duck.pilot"): ["duck", "duck.pilot"],
    }.items():
        assert cruor("duel", *pair, "--cycles", 1, "--json")[0]["pilots"] == names


def test_a_duel_can_be_watched():
    with Program("duel", "ace", "hunter", *SHORT, "--watch") as program:
        program.wait_for("B hunter")
        program.send("q")
        assert program.finish() == 0
        assert "Hits by ace" in program.text


def test_a_tournament_plays_each_pair_from_both_sides_whatever_the_jobs(cruor, request):
    arguments = "tournament", "duck", "sniper", "drifter", "--rounds", 2, "--seed", 7, *SHORT
    figures, _ = cruor(*arguments, "--jobs", 2, "--record", "--json")
    request.getfixturevalue("no_workers")
    assert figures == cruor(*arguments, "--jobs", 1, "--record", "--json")[0]
    played = {(*duel["pilots"], duel["seed"]) for duel in figures["duels"]}
    assert len(played) == 12
    assert played == {(second, first, 15 - seed) for first, second, seed in played}

    best = figures["standings"][0]
    assert (best["rank"], best["pilot"], best["wins"] + best["draws"]) == (1, "sniper", 8)
    duel = figures["duels"][-1]
    alone, _ = cruor("duel", *duel["pilots"], "--seed", duel["seed"], *SHORT, "--json")
    assert (alone["scores"], alone["state_hash"]) == (duel["scores"], duel["state_hash"])
    assert duel["state_hash"] in cruor("replay", duel["replay"], "--verify")[0]


@pytest.mark.usefixtures("no_workers")
def test_equals_share_a_rank_and_the_table_is_translated(cruor):
    out, _ = cruor("tournament", "duck", "duck", "--cycles", 1, "--jobs", 1, "--lang", "de")
    assert [line.split() for line in out.splitlines()[:3]] == [
        ["Pilot", "Siege", "Remis", "Niederlagen", "Punkte", "Gegenpunkte"],
        ["1", "duck", "0", "6", "0", "0", "0"],
        ["1", "duck", "(2)", "0", "6", "0", "0", "0"],
    ]


def test_a_cluster_gives_the_same_results_and_needs_no_files(cruor, request):
    distributed = pytest.importorskip("distributed")
    Path("mine.pilot").write_text("right(enemy_angle + 1)\nfire")
    arguments = "tournament", "mine.pilot", "duck", "--rounds", 1, *SHORT, "--json"
    with distributed.LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        processes=False,
        n_workers=1,
        threads_per_worker=1,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        figures, _ = cruor(*arguments, "--cluster", cluster.scheduler_address)
    request.getfixturevalue("no_workers")
    assert figures == cruor(*arguments, "--jobs", 1)[0]
