"""Other packages' games. The example is built and installed, into a folder of the test's own."""

import inspect
import json
import os
import re
import subprocess
import sys

import pytest

from cruor import engine
from tests.support.manual import ROOT, blocks, page
from tests.support.terminal import Program

EXAMPLE = ROOT / "examples" / "adder"
FIRST_CELLS = re.findall(r"(?m)^\| (`.*?`) \|", page("games.md").partition("## The names")[2])
LISTED = [entry for cell in FIRST_CELLS for entry in re.findall(r"`([\w.]+)(\(.*?\))?`", cell)]


def path_with(folder):
    return {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    install = "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target"
    subprocess.run([sys.executable, "-m", "pip", *install, target, EXAMPLE], check=True)
    return path_with(target)


def cruor(env, *arguments):
    command = [sys.executable, "-m", "cruor", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, cwd=ROOT)


def test_it_is_played_saved_resumed_scored_and_replayed(installed, home):
    with Program("play", "adder", "--seed", 1, env=installed) as game:
        game.wait_for("HP 10")
        game.wait_until(lambda: game.screen.display[12].find("()") > 12)
        game.send("p")
        game.wait_for("Paused")
        game.send("S")
        assert game.finish() == 0
    with Program("play", "adder", "--mod", EXAMPLE / "plums.yaml", env=installed) as game:
        game.wait_for("Paused")
        game.send("p\x1b[A")
        game.wait_for("The adder ate")
        game.wait_for("Best scores")
        game.send("S")
        assert game.finish() == 0
    assert "The adder ate" in cruor(installed, "scores", "adder").stdout
    (replay,) = home.rglob("adder-*.replay")
    assert '"reload"' in replay.read_text()
    assert cruor(installed, "replay", replay, "--verify").returncode == 0


def test_the_title_screen_offers_it(installed):
    with Program(env=installed) as game:
        game.wait_for("Other games")
        game.send("\x1b[B\x1b[B\r")
        game.wait_for("Adder")


def test_the_pages_commands_work(installed):
    (console,) = blocks("games.md", "console")
    sim, check = (line.split()[2:] for line in console.splitlines()[2:])
    figures = json.loads(cruor(installed, *sim, "--jobs", 1, "--json").stdout)
    assert (figures["runs"], figures["crashes"]) == (3, 0)
    assert all(result["score"] > 0 for result in figures["results"])
    assert cruor(installed, *check).stdout.endswith("no faults\n")


def test_its_own_test_passes(installed):
    command = [sys.executable, "-c", "import test_adder; test_adder.test_adder()"]
    subprocess.run(command, env=os.environ | installed, cwd=EXAMPLE, check=True)


def test_a_fault_in_its_own_section_has_a_place(installed, write_mod):
    mod = write_mod("game: adder\nfoods:\n  nut: {points: lots}\n")
    assert f"{mod}:3:17: expected a whole number" in cruor(installed, "check", mod).stdout


@pytest.mark.parametrize(
    ("code", "problem"),
    [("import absent", "'absent', at {}/broken.py:1"), ("GAME = 3", "cruor.engine.Game")],
)
def test_a_broken_game_is_named_and_harms_no_other(tmp_path, code, problem):
    (tmp_path / "broken.py").write_text(code)
    (about := tmp_path / "broken-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[cruor.games]\nbroken = broken:GAME\n")
    done = cruor(path_with(tmp_path), "sim", "broken", "--runs", 1)
    assert done.returncode == 1
    assert done.stderr.startswith("cruor: the game 'broken' (broken:GAME) can't be used")
    assert problem.format(tmp_path) in done.stderr
    assert cruor(path_with(tmp_path), "scores").returncode == 0


def test_the_page_lists_exactly_the_public_names():
    assert sorted(name for name, _ in LISTED if "." not in name) == sorted(engine.__all__)


@pytest.mark.parametrize(("name", "signature"), [pair for pair in LISTED if pair[1]])
def test_each_takes_the_arguments_that_the_page_gives(name, signature):
    import cruor

    owner, _, member = name.rpartition(".")
    holder = getattr(engine, owner, None) or getattr(cruor, owner, engine)
    parameters = inspect.signature(getattr(holder, member)).parameters
    given = re.findall(r"[(,] ?(\w+)", signature)
    taken = [one for one in parameters.values() if one.name != "self"]
    assert [one.name for one in taken[: len(given)]] == given
    assert all(one.default is not one.empty for one in taken[len(given) :])
