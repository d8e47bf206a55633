import json
import re
import signal
import socket
import sys
from pathlib import Path

import pytest

from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.runs.replays.playback import read_replay
from cruor.tools.workers import executors
from tests.support.packages import CONTENT, write_game
from tests.support.terminal import Program

#: The hero is born with an effect that ends the run within a few turns.
CURSED = """
    effects:
      curse: {turns: 999, %s}
    patch:
      classes:
        barbarian: {effects: [curse]}
    text:
      en: {fx.curse: curse}
"""
DEADLY = CURSED % "on_turn: [{damage: 5}]"
CLASSES = """
    import os

    import cruor

    class Curse(cruor.Effect):
        def on_turn(self, target, ctx):
            print("this must not reach the JSON")
            if self.age == 4 and ctx.dungeon.seed %% 2 == 0:
                %s
            cruor.hurt(target, 5, ctx)
"""


@pytest.fixture
def sim(capsys):
    def run(*arguments, status=0):
        # Each job is a process to start. A test that wants more asks for them.
        jobs = () if {"--jobs", "--cluster"} & {*arguments} else ("--jobs", 1)
        assert main(["sim", *map(str, (*arguments, *jobs))]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return run


@pytest.fixture
def with_class(write_mod):
    return lambda deed: (
        *("--mod", write_mod(CURSED % "class: Curse")),
        *("--classes", write_mod(CLASSES % deed, "curse.py")),
    )


@pytest.mark.parametrize("bot", GAME.bots)
def test_a_share_of_seeds_ends_with_no_crash_and_none_stuck(sim, content, bot):
    figures = sim("dungeon", "--runs", 6, "--seed", 100, "--bot", bot, "--json")
    results = figures["results"]
    assert (figures["runs"], figures["crashes"], figures["stuck"]) == (6, 0, 0)
    assert [one["seed"] for one in results] == list(range(100, 106))
    assert figures["wins"] == sum(one["outcome"] == "victory" for one in results)
    assert figures["deaths"] == sum(one["deaths"] for one in figures["causes_of_death"])

    first = results[0]
    run, player = GAME.start(content, Start(100)), GAME.bots[bot](100)
    while run.outcome is None and (first["outcome"] != "timeout" or run.turns < first["turns"]):
        run.perform(player(run))
    assert (first["turns"], first["score"]) == (run.turns, run.score)
    assert first["state_hash"] == state_hash(run)


def test_results_are_the_same_for_any_jobs(sim, write_mod):
    arguments = "--runs", 7, "--mod", write_mod(DEADLY), "--json"
    alone = sim(*arguments, "--jobs", 1)
    assert sim(*arguments, "--jobs", 3) == alone
    assert len({one["state_hash"] for one in alone["results"]}) == 7


def test_a_mod_is_set_beside_the_unmodded_game(sim, write_mod, tmp_path):
    content = CONTENT.replace("knight: {name: Ada, hp: 40", "barbarian: {name: Ada, hp: 45")
    game = write_game(tmp_path / "caves", content=content)
    plain = sim(game, "--runs", 2, "--json")
    figures = sim(game, "--runs", 2, "--mod", write_mod(DEADLY), "--compare", "--json")
    assert plain["wins"] == 2
    assert figures["unmodded"].items() <= plain.items()
    assert (figures["wins"], figures["change"]["wins_lost"]) == (0, plain["wins"])
    assert figures["causes_of_death"] == [{"killer": None, "cause": "curse", "deaths": 2}]
    curse = figures["effects"]["curse"]
    assert curse["landed"] == curse["landed_on_player"] == 2
    assert curse["damage"] == curse["damage_to_player"] > 40


def test_the_report_has_a_column_for_each_side_and_names_a_mods_faults(sim, write_mod):
    mod = write_mod(CURSED % "on_turn: [{damage: 5}, {damage: 1 / (stacks - 1)}]")
    report = sim("--runs", 1, "--bot", "random", "--mod", mod, "--compare")
    rows = [line.split() for line in report.splitlines()]
    assert ["unmodded", "modded"] in rows
    assert ["Win", "rate", "0.0%", "0.0%"] in rows
    assert ["curse", "-", "-", "1.00", "1.00"] in rows
    assert "That could be chance" in report
    assert f"{mod}:2:" in report


@pytest.mark.parametrize(
    ("deed", "outcome", "problem"),
    [
        ("1 / 0", "crash", "ZeroDivisionError"),
        ("os._exit(3)", "crash", "status 3"),
        ("while True: pass", "stuck", "nothing happened for 2 s"),
    ],
)
def test_a_bad_run_leaves_a_replay_and_the_others_go_on(sim, with_class, deed, outcome, problem):
    patience = 2 if outcome == "stuck" else 600
    options = *with_class(deed), "--patience", patience, "--jobs", 2
    figures = sim("--runs", 3, *options, "--json", status=1)
    bad = [one for one in figures["results"] if one["outcome"] != "death"]
    assert 0 < len(bad) == figures["crashes"] + figures["stuck"] < 3
    for one in bad:
        steps = read_replay(Path(one["replay"])).steps
        assert (one["outcome"], one["turns"], len(steps)) == (outcome, 4, 4)
        assert problem in one["problem"]
        assert one["state_hash"] == steps[-2].check.hash


def test_the_replay_of_a_crash_crashes_again(sim, with_class, capsys):
    options = with_class("1 / 0")
    report = sim("--runs", 3, *options, status=1)
    assert f"crash: ZeroDivisionError: division by zero, at {options[-1]}:9\n" in report
    replay = report.partition("cruor replay ")[2].splitlines()[0].strip("'\"")
    assert main(["replay", replay, "--verify", *map(str, options[2:])]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_run_that_crashes_as_it_starts_is_counted(sim, write_mod):
    classes = "import cruor\nclass Curse(cruor.Effect):\n    on_apply = None\n"
    options = "--mod", write_mod(CURSED % "class: Curse"), "--classes", write_mod(classes, "c.py")
    (result,) = sim("--runs", 1, *options, "--json", status=1)["results"]
    assert (result["outcome"], result["state_hash"]) == ("crash", None)
    assert read_replay(Path(result["replay"])).steps == []


def test_a_replay_that_cant_be_written_costs_no_result(sim, write_mod, home):
    home.write_text("a file, where a folder should be")
    report = sim("--runs", 1, "--mod", write_mod(DEADLY), "--record")
    assert "the replay can't be written" in report
    assert "Win rate" in report


def has_progressed(program):
    return re.search(r" [1-9]\d*/100000", program.text)


def test_ctrl_c_reports_what_has_finished(write_mod):
    with Program("sim", "--runs", 100_000, "--mod", write_mod(DEADLY), size=(100, 200)) as program:
        program.wait_until(lambda: has_progressed(program))
        program.process.send_signal(signal.SIGINT)
        assert program.finish() == 130
        assert "It was stopped early" in program.text
        assert "Killed by" in program.text
        assert b"Traceback" not in program.output


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--bot", "smrt"], 2, "Did you mean 'smart'?"),
        (["--hero", "nobody"], 2, "unknown class 'nobody'"),
        (["--compare"], 2, "Name a --mod"),
        (["--mod", "missing.yaml"], 1, "no such file"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(sim, arguments, status, words):
    assert words in sim("--runs", 1, *arguments, status=status)


@pytest.mark.parametrize("arguments", ["--runs 0", "--runs 1 --jobs -1", "--runs x", ""])
def test_counts_must_be_positive(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["sim", *arguments.split()])


@pytest.fixture
def local_cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=1,
        threads_per_worker=2,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as started:
        yield started


def test_a_cluster_gives_the_same_results_and_needs_no_files(
    sim, with_class, local_cluster, tmp_path, monkeypatch
):
    # The workers have another working directory, so these paths lead nowhere for them.
    with_class("1 / 0")
    monkeypatch.chdir(tmp_path)
    arguments = "--runs", 4, "--mod", "mod.yaml", "--classes", "curse.py", "--json"
    address = local_cluster.scheduler_address
    figures = sim(*arguments, "--cluster", address, status=1)
    assert 0 < figures["crashes"] < 4
    assert figures == sim(*arguments, status=1)


def test_a_cluster_that_is_lost_costs_no_finished_run(write_mod, local_cluster):
    arguments = "--runs", 100_000, "--mod", write_mod(DEADLY)
    address = local_cluster.scheduler_address
    with Program("sim", *arguments, "--cluster", address, size=(100, 200)) as program:
        program.wait_until(lambda: has_progressed(program))
        local_cluster.close()
        assert program.finish() == 1
        assert "Killed by" in program.text
        assert "was lost" in program.text
        assert b"Traceback" not in program.output


def test_a_scheduler_that_doesnt_answer_is_reported(sim, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(executors, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert "no Dask scheduler answers" in sim("--runs", 1, "--cluster", address, status=1)


def test_without_dask_it_says_what_to_install(sim, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "cruor[cluster]" in sim("--runs", 1, "--cluster", "unused", status=1)
