"""The parts of a mod's tests that are about items, and tests that have a class."""

from dataclasses import replace
from pathlib import Path

import pytest

from cruor.tools.checking import check_mod
from cruor.tools.testing.expectations import DUNGEON_EXPECTATIONS
from cruor.tools.testing.steps import KINDS

MOD = Path(__file__).with_name("items_and_runs.yaml")
DEFINITIONS = MOD.read_text(encoding="utf-8").partition("\ntests:\n")[0]
CLASS = "class: barbarian"


def written(setting, *steps):
    return f"  - {{name: trial, {setting}, steps: [{', '.join(f'{{{one}}}' for one in steps)}]}}\n"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    def load(tests):
        path = tmp_path_factory.mktemp("mod") / "mod.yaml"
        path.write_text(f"{DEFINITIONS}\ntests:\n{''.join(tests)}", encoding="utf-8")
        return check_mod(path)

    return load


def test_the_examples_pass_and_use_the_whole_vocabulary():
    checked = check_mod(MOD)
    assert [str(fault) for fault in checked.faults.errors] == []
    assert [str(one) for test in checked.tests for one in test.run(checked.content)] == []
    steps = [step for test in checked.tests for step in test.steps]
    expected = {key for step in steps if step.name == "expect" for key in step.value.values}
    commands = {name for name, kind in KINDS.items() if kind.run is None}
    unused = {*DUNGEON_EXPECTATIONS, *commands} - expected - {step.name for step in steps}
    # This one needs a game with Python of its own. The tests of examples/tutorial use it.
    assert unused == {"command"}


SETTING = (
    f"{CLASS}, creatures: {{t_statue: {{}}}}, "
    "creature: {inventory: {t_wand: 1, t_pebble: 2}, equipment: {t_blade: {upgrade: 1}}}"
)
WAND = "expect: {{inventory: {{t_pebble: 2, t_wand: {{{}}}}}}}".format
FAILURES = {
    "expect: {inventory: [t_wand]}": "exactly {t_wand: 1}, but found {t_wand: 1, t_pebble: 2}",
    WAND("charges: 1"): "t_wand: expected charges to be 1, but found 3",
    WAND("upgrade: 1"): "expected upgrade to be 1, but found 0",
    WAND("counts_as: 1"): "expected counts_as to be 1, but found 0",
    WAND("called: stick"): "expected called to be stick, but found t wand",
    WAND("effects: [t_keen]"): "expected exactly [t_keen], but found []",
    "expect: {equipment: {}}": "expected exactly {}, but found {t_blade: 1",
    "expect: {lying: [t_ring]}": "expected exactly {t_ring: 1}, but found {}",
    "expect: {gold: 1}": "gold: expected 1, but found 0",
    "expect: {experience: 1}": "experience: expected 1, but found 0",
    "expect: {level: 2}": "level: expected 2, but found 1",
    "expect: {abilities: [t_zap]}": "abilities: expected exactly [t_zap], but found [",
    "expect: {mind: asleep}, of: t_statue": "expected asleep, but found hunting",
    "expect: {mind: asleep}": "expected asleep, but found nothing",
    "expect: {monster: t_zapper}, of: t_statue": "expected t_zapper, but found t_statue",
    "expect: {gone: true}, of: t_statue": "expected true, but found false",
    "expect: {sees: []}": "expected exactly [], but found [t_statue]",
    "expect: {senses: [t_statue]}": "expected exactly [t_statue], but found []",
    "expect: {looks_like: t_ring}, of: t_statue": "expected t_ring, but found t_statue",
    "expect: {looks_like: not t_statue}, of: t_statue": "expected anything but t_statue",
    "expect: {view: unknown}": "expected unknown, but found visible",
    "expect: {depth: 2}": "depth: expected 2, but found 1",
    "expect: {turns: 1}": "turns: expected 1, but found 0",
    "expect: {rounds: 1}": "rounds: expected 1, but found 0",
    "expect: {outcome: victory}": "expected victory, but found playing",
    "expect: {lying: []}, of: run": "'run' is not on the map",
    "equip: t_ring": "expected 't_ring' in the inventory, but found [t_wand, t_pebble]",
    "use: t_wand#2": "expected 't_wand#2' in the inventory or the equipment",
    "unequip: t_wand": "expected 't_wand' in the equipment, but found [t_blade",
    "move: east, by: level": "'move' needs 'level' to be on the map",
    "damage: 99, to: t_statue}, {heal: 1, to: t_statue": "needs 't_statue' to be on the map",
    "apply: t_winning}, {wait: 1": "can't 'wait', because the run has ended in victory",
}


def test_a_failure_is_at_its_step_and_says_what_was_found(load):
    checked = load(written(SETTING, step, "expect: {alive: true}") for step in FAILURES)
    for test, words in zip(checked.tests, FAILURES.values(), strict=True):
        (failure,) = test.run(checked.content)
        assert words in failure.problem
        assert failure.place.line == test.place.line
        assert test.steps[-2].place.column <= failure.place.column < test.steps[-1].place.column


MISUSES = {
    ("seed: 0", "wait: 1"): "the step 'wait' needs a class",
    ("seed: 0", "expect: {outcome: death}"): "'outcome' needs a class",
    ("creatures: {rat: {mind: asleep}}", "tick: 1"): "'mind' needs a class",
    ("class: barbarain", "wait: 1"): "unknown class 'barbarain'",
    (CLASS, "tick: 1"): "time passes by commands",
    (CLASS, "wait: 9000}, {wait: 9000"): "10000 ticks at most",
    (CLASS, "wait: 1, by: hero"): "'wait' takes no 'by'",
    (f"{CLASS}, creatures: {{thing: {{}}}}", "wait: 1"): "'thing' needs a kind",
    (f"{CLASS}, creature: {{monster: t_statue}}", "wait: 1"): "has no 'monster'",
    (CLASS, "equip: t_wand"): "'t_wand' can't be worn",
    ("creature: {equipment: {t_wand: 1}}", "tick: 1"): "'t_wand' can't be worn",
    (CLASS, "use: t_wand#1"): "unknown item 't_wand#1'",
    (CLASS, "give: {t_wand: {charges: 4}}"): "holds 3 charges at most",
    (CLASS, "give: {t_wand: 1001}"): "1001 is out of range",
    (CLASS, "give: {t_blade: {variables: {soul: 1}}}"): "unknown variable of 't_blade' 'soul'",
    (CLASS, f"give: {{t_ring: {{effects: [{'t_keen, ' * 8}]}}}}"): "8 effects at most",
    (CLASS, "expect: {looks_like: not t_statu}"): "unknown monster, item or class 't_statu'",
}


def test_each_misuse_is_one_fault_at_its_line(load):
    faults = load(written(*misuse, "expect: {hp: 1}") for misuse in MISUSES).faults.errors
    first = DEFINITIONS.count("\n") + 3
    faults = sorted(faults, key=lambda fault: fault.place.line)
    assert [fault.place.line - first for fault in faults] == list(range(len(MISUSES)))
    for fault, words in zip(faults, MISUSES.values(), strict=True):
        assert words in fault.problem


def test_no_step_raises_whomever_it_names(load):
    steps = [
        "apply: t_mighty", "apply: {effect: t_mighty, bearer: t_wand}", "remove: any", "damage: 99",
        "heal: 1", "attack: 99", "attack: {}", "move: east", "push: east", "teleport: [1, 1]",
        "use: t_wand", "cast: t_zap", "throw: t_pebble", "give: t_ring", "equip: t_blade",
        "unequip: t_blade", "drop: t_wand", "pick_up: all", "ground: {fire: 1}", "stairs: up",
        "buy: t_blade", "sell: t_wand", "expect: {looks_like: t_ring, sees: [], abilities: []}",
    ]  # fmt: skip
    checked = load(written(SETTING, step, "expect: {turns: 9}") for step in steps)
    for test in checked.tests:
        step = test.steps[0]
        for option in set(KINDS[step.name].options) - {"cell"}:
            for name in ("hero", "t_statue", "level"):
                twice = (replace(step, options={option: name}),) * 2
                assert replace(test, steps=(*twice, test.steps[1])).run(checked.content)


def test_a_mods_stat_shadows_a_key_that_needs_a_class(write_mod):
    test = written(
        "creature: {experience: 4, gold: 2}", "expect: {experience: 4, gold: 2, mind: 0}"
    )
    checked = check_mod(write_mod(f"stats: {{experience: 0, gold: 0, mind: 0}}\ntests:\n{test}"))
    assert checked.tests[0].run(checked.content) == []
