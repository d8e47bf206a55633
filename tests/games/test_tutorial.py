"""The tutorial's package is built and installed, into a folder of the test's own, and played."""

import json
import os
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.games.test_installed import cruor, path_with
from tests.support.manual import ROOT, blocks
from tests.support.terminal import Program

EXAMPLE = ROOT / "examples" / "tutorial"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    install = "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target"
    subprocess.run([sys.executable, "-m", "pip", *install, target, EXAMPLE], check=True)
    return target


def hourglass(site, *arguments, typed=""):
    (script,) = site.glob("*/hourglass*")
    done = subprocess.run(
        [script, *map(str, arguments)],
        env=os.environ | path_with(site),
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_it_has_at_most_150_lines_of_python():
    files = [one for one in EXAMPLE.rglob("*.py") if not one.name.startswith("test_")]
    assert 0 < sum(len(one.read_text("utf-8").splitlines()) for one in files) <= 150


@pytest.mark.posix
def test_its_own_command_shows_its_title_and_plays(site):
    with Program(command=[site / "bin" / "hourglass"], env=path_with(site)) as game:
        game.wait_for("T H E   H O U R G L A S S")
        game.send("\r")
        game.wait_for("Seed")
        game.send("\r\r1\r\r")
        game.wait_for("Go back: +0 HP")
        game.send("z")
        game.wait_for("Ready in 39")
        game.send("?")
        game.wait_for("go back to where you stood")
        game.send("S")
        assert game.finish() == 0


def test_a_run_is_resumed_and_replayed_with_no_classes_option(site, home):
    first = hourglass(site, "--plain", "--seed", 1, typed="wait\nrewind\n")
    assert "Tilde slips back in time." in first
    second = hourglass(site, "--plain", typed="rewind\n")
    assert "Ready in 39." in second
    assert "The sand is still running." in second
    hourglass(site, "replay", home / "saves/hourglass/journal.replay", "--verify")


def test_the_pages_commands_work(site):
    lines = blocks("roguelike-tutorial.md", "sh")[-1].splitlines()
    test, sim, lab, schema = (line.split()[1:] for line in lines)
    (own_tests,) = yaml.safe_load(next(EXAMPLE.rglob("tests.yaml")).read_text("utf-8")).values()
    # Cruor's own tests aren't run: a game that changes a shared effect would fail them.
    assert hourglass(site, *test) == f"hourglass: {len(own_tests)} tests passed\n"
    figures = json.loads(hourglass(site, *sim, "--jobs", 2, "--json"))
    assert (figures["runs"], figures["crashes"]) == (2, 0)
    assert all(result["depth"] >= 3 for result in figures["results"])
    assert "the bearer goes back in time" in " ".join(hourglass(site, *lab).split())
    validator = Draft7Validator(json.loads(hourglass(site, *schema)))
    for file in EXAMPLE.rglob("*.yaml"):
        validator.validate(yaml.safe_load(file.read_text("utf-8")))


def test_its_own_tests_pass(site):
    code = "import test_hourglass as it; [f() for n, f in vars(it).items() if 'test_' in n]"
    subprocess.run(
        [sys.executable, "-c", code], env=os.environ | path_with(site), cwd=EXAMPLE, check=True
    )


def test_checking_another_copy_of_its_folder_is_refused(site):
    done = cruor(path_with(site), "check", EXAMPLE)
    assert (done.returncode, "pip install -e" in done.stderr) == (1, True)
