"""docs/making/api.md is the list of what is public, so it is held against the code."""

import ast
import inspect
import re
import subprocess
import sys

import pytest

import cruor
from cruor.rules.events import TRIGGERS
from tests.support.manual import ROOT, blocks, page

FIRST_CELLS = re.findall(r"(?m)^\| (`.*?`) \|", page("api.md"))
LISTED = [entry for cell in FIRST_CELLS for entry in re.findall(r"`([\w.]+)(\(.*?\))?`", cell)]
EXAMPLE = ROOT / "examples" / "embed" / "bridge.py"


def test_the_page_lists_exactly_the_public_names():
    assert sorted(name for name, _ in LISTED if "." not in name) == sorted(cruor.__all__)


@pytest.mark.parametrize(("name", "signature"), LISTED, ids=[name for name, _ in LISTED])
def test_each_is_as_the_page_says(content, log, name, signature):
    wolf, item = cruor.Creature("wolf", 1, {}), cruor.Item(content.items["sword"])
    instances = {
        "Content": content,
        "ContentError": cruor.ContentError([]),
        "Creature": wolf,
        "Effect": content.make_effect("burn"),
        "Context": cruor.Context(),
        "Log": log,
        "World": log.world,
        "Outcome": cruor.Outcome.DONE,
        "Item": item,
        "ItemKind": item.kind,
        "Ability": next(iter(content.abilities.values())),
        "Terrain": next(iter(content.terrain.values())),
        "Message": cruor.Message("", {}),
        "Text": log.text,
        **{one: getattr(cruor, one) for one in ("Outlook", "Preview", "Impact")},
        **{one: getattr(cruor, one)(None, wolf) for one in ("Event", "Damage", "Healing", "Death")},
        **{one: getattr(cruor, one)(None, wolf, effect=None) for one in ("Dose", "Ending")},
        **{one: getattr(cruor, one)(None, wolf, item=item) for one in ("ItemUse", "Handling")},
        "": cruor,
    }
    owner, _, member = name.rpartition(".")
    holder = cruor.Outcome if member.isupper() else instances[owner]
    found = getattr(holder, member)
    if signature or inspect.isroutine(found):
        parameters = inspect.signature(found).parameters.values()
        bare = [one.replace(annotation=one.empty) for one in parameters]
        assert signature == str(inspect.Signature(bare))


def test_every_triggers_event_type_is_public_and_the_page_pairs_them():
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \| (.*) \|$", page("api.md")))
    for name, trigger in TRIGGERS.items():
        if trigger.event is not None:
            assert getattr(cruor, trigger.event.__name__) is trigger.event
            listed = re.findall(r"`(\w+)`", rows[trigger.event.__name__])
            assert name in listed or name.partition("_")[2] in listed


def test_importing_it_leaves_out_what_is_slow():
    code = "import sys, cruor; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert {"numpy", "tcod", "cruor.explanations"} & set(done.stdout.split()) == set()


def test_the_manuals_test_of_an_effect_passes_with_the_fixtures(pytester):
    faulty = """
import cruor
class Odd(cruor.Effect, id="odd", on_apply=[{"damage": "1 / (power - 1)"}]): ...
def test_odd(content, creature, log):
    assert "itch" not in content.effects
    cruor.apply_effect(creature, content.make_effect("odd"), log)
"""
    pytester.makepyfile(test_itch=blocks("python-effects.md", "python")[0], test_odd=faulty)
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=2, errors=1)
    result.stdout.fnmatch_lines(["class Odd at effects.odd.on_apply*zero*"])


def test_the_cellar_goes_on_in_a_new_process_as_if_it_had_never_stopped(tmp_path):
    cellar = EXAMPLE.with_name("cellar.py")
    whole = play("right\n" * 20, tmp_path, cellar)
    assert whole.endswith("The cellar is clear.\n")
    first = play("right\nright\nquit\n", tmp_path, cellar)
    saved, _, rest = play("right\n" * 18, tmp_path, cellar).partition("\n")
    assert "Player 29/30 poison:5 (-5) | Spider 5/10 bleed:2 (-2)" in saved
    assert "Spider is dead! Player gets the credit." in rest
    assert first + rest == whole


def play(orders, folder, game=EXAMPLE):
    done = subprocess.run(
        [sys.executable, game], input=orders, capture_output=True, text=True, cwd=folder
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_embedded_game_is_won_as_it_says(tmp_path):
    orders = re.search(r"to win is: (.*)\.", EXAMPLE.read_text(encoding="utf-8"))[1]
    shown = play(orders.replace(", ", "\n"), tmp_path)
    assert "Troll can't move (roots)." in shown
    assert "Witch 20/20 weak" in shown
    assert shown.endswith("The witch crosses the bridge.\n")


@pytest.mark.parametrize(
    ("orders", "ending"),
    [("wait\n" * 20, "The troll keeps its bridge.\n"), ("dance\n", "The witch goes home.\n")],
)
def test_the_embedded_games_other_endings(tmp_path, orders, ending):
    assert play(orders, tmp_path).endswith(ending)


@pytest.mark.parametrize("file", sorted(EXAMPLE.parent.glob("*.py")), ids=lambda one: one.name)
def test_the_embedded_games_use_only_public_names(file):
    source = file.read_text(encoding="utf-8")
    assert not re.search(r"from cruor|import cruor\.", source)
    assert set(re.findall(r"\bcruor\.(\w+)", source)) <= set(cruor.__all__)
    used = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
    classes = [getattr(cruor, name) for name in ("Content", "Context", "Creature", "Effect")]
    offered = {member for one in classes for member in dir(one)} - set(dir(object))
    assert used & offered <= {name.rpartition(".")[2] for name, _ in LISTED}
