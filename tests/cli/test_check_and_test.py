import pytest

from cruor.cli import main

pytestmark = pytest.mark.small_dungeon

ITCH = "effects: {itch: {turns: 2, on_turn: [damage: 1]}}\n"


def with_steps(*steps, setting=""):
    return (
        ITCH
        + f"tests:\n  - name: it itches\n{setting}    steps:\n"
        + "".join(f"      - {step}\n" for step in steps)
    )


@pytest.fixture
def cruor_says(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, capsys.readouterr().out

    return run


@pytest.mark.parametrize("command", ["check", "test"])
@pytest.mark.whole_dungeon
def test_with_no_path_the_bundled_content_is_taken(cruor_says, command):
    status, out = cruor_says(command)
    assert (status, out.startswith("the bundled content: ")) == (0, True)


@pytest.mark.parametrize("command", ["check", "test"])
def test_each_path_is_taken_apart_and_one_fault_stops_no_other(cruor_says, write_mod, command):
    good = with_steps("apply: itch", "tick: 1", "expect: {hp: 19}")
    paths = [write_mod(text, f"{n}.yaml") for n, text in enumerate([good, "efects: {}", good])]
    status, out = cruor_says(command, *paths)
    assert status == 1
    assert "warning" not in out
    assert out.splitlines()[-1] == f"{paths[2]}: " + (
        "no faults" if command == "check" else "1 test passed"
    )


def test_a_warning_is_no_failure(cruor_says, write_mod):
    status, out = cruor_says("check", write_mod("effects: {bleed: {}}"))
    assert (status, out.splitlines()[-1].endswith("no faults, 1 warning")) == (0, True)


def test_no_tests_is_a_fault(cruor_says, write_mod):
    status, out = cruor_says("test", write_mod(ITCH))
    assert (status, "no tests to run" in out) == (1, True)


def test_a_mod_can_be_tested_over_another(cruor_says, write_mod):
    base = write_mod(with_steps("expect: {hp: 1}"), "base.yaml")
    addon = write_mod(with_steps("apply: itch", "expect: {effects: [itch]}").removeprefix(ITCH))
    assert cruor_says("test", addon, "--mod", base) == (0, f"{addon}: 1 test passed\n")


def test_a_failure_reads_like_any_fault(cruor_says, write_mod):
    path = write_mod(with_steps("apply: itch", "tick: 1", "expect: {alive: true, hp: 18}"))
    assert cruor_says("test", path) == (
        1,
        f"{path}:7:31: hp: expected 18, but found 19\n"
        "          - expect: {alive: true, hp: 18}\n"
        "                                  ^\n"
        "    In the test: it itches\n"
        f"{path}: no tests passed, 1 failed\n",
    )


WRONG = [
    "mana: 1", "alive: false", "strength: 1", "side: monsters", "effects: {}",
    "effects: [itch, itch]", "effects: {itch: {turns: 2}}", "labels: [itch]", "flags: [flying]",
    "at: [0, 0]", "acted: false",
    "ground: {}", "map: '@'", "blood: 1", "result: true", "said: []", "said: [fx.off.itch]",
    "said: [fx.tick.itch, fx.on.itch]", "not_said: [fx.on.itch]", "fault: zero",
]  # fmt: skip


@pytest.mark.parametrize("expectation", WRONG)
def test_every_expectation_can_fail(cruor_says, write_mod, expectation):
    steps = ("ground: {mud: 1}", "apply: itch", "tick: 1", f"expect: {{{expectation}}}")
    status, out = cruor_says("test", write_mod(with_steps(*steps) + "terrain: {mud: {}}"))
    assert (status, f":8:18: {expectation.split(':')[0]}: expected" in out) == (1, True)


MISSPELT = {
    "expect: {hpp: 1}": "Did you mean 'hp'",
    "expcet: {hp: 1}": "Did you mean 'expect'",
    "expect: {}": "expects nothing",
    "expect:": "expects nothing",
    "tick: 1": "expects nothing",
    "expect: {effects: {itch: {turn: 1}}}": "Did you mean 'turns'",
    "expect: {effects: {itch: {variables: {x: 1}}}}": "no variable 'x'",
    "expect: {not_said: [fx.on.ich]}": "Did you mean 'fx.on.itch'",
    "{expect: {hp: 1}, of: heor}": "Did you mean 'hero'",
    "{expect: {hp: 1}, to: hero}": "takes no 'to'",
    "{expect: {hp: 1}, tick: 1}": "one thing",
    "tick: 10001": "out of range",
}


@pytest.mark.parametrize(("step", "words"), MISSPELT.items(), ids=list(MISSPELT))
def test_a_misspelt_test_is_a_fault_at_load(cruor_says, write_mod, step, words):
    status, out = cruor_says("check", write_mod(with_steps(step)))
    assert (status, words in out) == (1, True)


@pytest.mark.parametrize(("drawing", "words"), [("..", "needs one '@'"), ("@~", "'~' stands for")])
def test_a_map_is_checked(cruor_says, write_mod, drawing, words):
    mod = with_steps("expect: {hp: 20}", setting=f"    map: '{drawing}'\n")
    assert words in cruor_says("check", write_mod(mod))[1]


def test_a_fault_in_play_fails_the_test(cruor_says, write_mod):
    mod = with_steps("apply: itch", "tick: 1", "expect: {hp: 20}").replace(
        "damage: 1", "damage: 1 / age"
    )
    status, out = cruor_says("test", write_mod(mod))
    assert (status, "mod.yaml:1:46: division by zero" in out) == (1, True)


def test_a_students_exception_is_shown_at_its_line(cruor_says, write_mod):
    code = """
        import cruor
        class Itch(cruor.Effect):
            def on_turn(self, target, ctx):
                oops
    """
    mod = with_steps("apply: itch", "tick: 1", "expect: {hp: 1}").replace("turns: 2", "class: Itch")
    status, out = cruor_says("test", write_mod(mod), "--classes", write_mod(code, "mine.py"))
    assert (status, "mine.py:4:9: NameError" in out) == (1, True)


def test_editors_files_among_the_paths_are_skipped(cruor_says, write_mod):
    paths = [write_mod(ITCH), write_mod("{", "mod.yaml~"), write_mod("{", "#mod.yaml#")]
    assert cruor_says("check", *paths) == (0, f"{paths[0]}: no faults\n")


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (["{attack: 3, by: hero}", "expect: {hp: 17}"], "a creature can't strike itself"),
        (["damage: 1", "expect: {result: true}"], "expected true, but found 1"),
        (
            ["{expect: {ground: {}}, cell: [21, 3]}"],
            "[21, 3] is off the map, which ends at [20, 20]",
        ),
    ],
)
def test_a_step_that_can_only_be_a_slip_fails_the_test(cruor_says, write_mod, steps, words):
    status, out = cruor_says("test", write_mod(with_steps(*steps)))
    assert (status, words in out) == (1, True)


def test_a_mod_for_every_game_that_needs_the_dungeon_gets_a_warning(cruor_says, write_mod):
    patch = "patch: {items: {hand_axe: {stats: {weapon: 9}}}}\n"
    status, out = cruor_says("check", write_mod(patch))
    assert status == 0
    assert "1:17: warning: this mod is for every game, but in arena: there is no item" in out
    assert cruor_says("check", write_mod(f"game: dungeon\n{patch}"))[1].endswith("no faults\n")


def test_a_pilot_is_not_read_as_a_mod_with_tests(cruor_says, write_mod):
    status, out = cruor_says("test", write_mod("if fire\n  left\nend\n", "mine.pilot"))
    assert (status, "a script has no tests to run" in out) == (1, True)


def test_a_mod_with_a_header_is_named_in_the_last_line(cruor_says, write_mod):
    path = write_mod('mod: {name: Itches, version: "1.0"}\n' + ITCH)
    assert cruor_says("check", path) == (0, f"{path} (Itches 1.0): no faults\n")
