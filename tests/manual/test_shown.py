"""Blocks that show a screen or a file, each held against the real one."""

import json
import re

from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from tests.manual.commands import run
from tests.support.manual import ROOT, blocks
from tests.support.scenario import Scenario
from tests.support.sessions import DOOM


def test_a_stats_parts(content):
    scene = Scenario(content, "### #@# ###")
    scene.give(scene.hero, "rage", power=4)
    scene.give(scene.hero, "weak")
    (shown,) = blocks("explanations.md", "text")
    assert shown.strip() in scene.screen("c")


def test_the_starters_first_line(tmp_path):
    run("new-mod", tmp_path / "my_mod")
    (shown,) = blocks("lab.md", "yaml")
    assert (tmp_path / "my_mod/mod.yaml").read_text(encoding="utf-8").startswith(shown)


def test_the_users_files(home, write_mod):
    run("play", "--mod", write_mod(DOOM), "--seed", 1, keys=".2" * 4)
    run("play", keys=".")
    run("play", "--new", keys=".")
    (home / "saves/dungeon/snapshot.json").write_text("damaged")
    run("play", keys=".")
    run("play", "arena")
    Discoveries(Folders.of_user(), "dungeon").add({"fx.wet+chill"})
    (shown,) = blocks("formats.md", "text")
    named = [line.split()[0] for line in shown.splitlines()]
    assert [name for name in named if not any(home.glob(re.sub("[A-Z]{2,}", "*", name)))] == []


def outline(data):
    """Its keys and types, without the values."""
    if isinstance(data, dict):
        return {key: outline(value) for key, value in data.items()}
    return list(map(outline, data)) if isinstance(data, list) else type(data)


def test_a_replays_lines(home, write_mod):
    run("play", "--seed", 2, keys="l")
    run("play", "--mod", write_mod("effects: {itch: {}}", "itch.yaml"))
    written = (home / "saves/dungeon/journal.replay").read_text().splitlines()
    shown, _ = blocks("formats.md", "json")
    assert [outline(json.loads(line)) for line in shown.splitlines()] == [
        outline(json.loads(line)) for line in written
    ]


def test_pytests_settings(pytester):
    pytester.makepyprojecttoml(*blocks("testing.md", "toml"))
    pytester.makepyfile(my_effects="import cruor\nclass Mine(cruor.Effect): ...")
    (pytester.mkdir("mods") / "mine.yaml").write_text(
        "effects: {mine: {class: Mine}}\n"
        "tests: [{name: it lands, steps: [apply: mine, expect: {effects: [mine]}]}]"
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


def test_the_diagram_names_packages():
    (diagram,) = blocks("architecture.md", "text")
    named = re.findall(r"- ([a-z, ]+) -+\+", diagram)
    assert len(named) == 4
    for package in ", ".join(named).split(", "):
        assert (ROOT / "src/cruor" / package).is_dir()
