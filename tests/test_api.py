"""docs/api.md is the list of what is public, so it is held against the code."""

import ast
import inspect
import re
import subprocess
import sys

import pytest

import cruor
from tests.support.manual import ROOT, page

FIRST_CELLS = re.findall(r"(?m)^\| (`.*?`) \|", page("api.md"))
LISTED = [entry for cell in FIRST_CELLS for entry in re.findall(r"`([\w.]+)(\(.*?\))?`", cell)]
EXAMPLE = ROOT / "examples" / "embed" / "bridge.py"


def test_the_page_lists_exactly_the_public_names():
    assert sorted(name for name, _ in LISTED if "." not in name) == sorted(cruor.__all__)


@pytest.mark.parametrize(("name", "signature"), LISTED, ids=[name for name, _ in LISTED])
def test_each_is_as_the_page_says(content, log, name, signature):
    instances = {
        "Content": content,
        "ContentError": cruor.ContentError([]),
        "Creature": cruor.Creature("wolf", 1, {}),
        "Effect": content.make_effect("burn"),
        "Context": cruor.Context(),
        "Log": log,
        "World": log.world,
        "Outcome": cruor.Outcome.DONE,
        "": cruor,
    }
    owner, _, member = name.rpartition(".")
    holder = cruor.Outcome if member.isupper() else instances[owner]
    found = getattr(holder, member)
    if signature or inspect.isroutine(found):
        parameters = inspect.signature(found).parameters.values()
        bare = [one.replace(annotation=one.empty) for one in parameters]
        assert signature == str(inspect.Signature(bare))


def play_bridge(orders, folder):
    done = subprocess.run(
        [sys.executable, EXAMPLE], input=orders, capture_output=True, text=True, cwd=folder
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_embedded_game_is_won_as_it_says(tmp_path):
    orders = re.search(r"to win is: (.*)\.", EXAMPLE.read_text(encoding="utf-8"))[1]
    shown = play_bridge(orders.replace(", ", "\n"), tmp_path)
    assert "Troll can't move (roots)." in shown
    assert "Witch 20/20 weak" in shown
    assert shown.endswith("The witch crosses the bridge.\n")


@pytest.mark.parametrize(
    ("orders", "ending"),
    [("wait\n" * 20, "The troll keeps its bridge.\n"), ("dance\n", "The witch goes home.\n")],
)
def test_the_embedded_games_other_endings(tmp_path, orders, ending):
    assert play_bridge(orders, tmp_path).endswith(ending)


def test_the_embedded_game_uses_only_public_names():
    source = EXAMPLE.read_text(encoding="utf-8")
    assert not re.search(r"from cruor|import cruor\.", source)
    assert set(re.findall(r"\bcruor\.(\w+)", source)) <= set(cruor.__all__)
    used = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
    classes = [getattr(cruor, name) for name in ("Content", "Context", "Creature", "Effect")]
    offered = {member for one in classes for member in dir(one)} - set(dir(object))
    assert used & offered <= {name.rpartition(".")[2] for name, _ in LISTED}
