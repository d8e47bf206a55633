import math
import re

import pytest

from cruor.rules.dice import Dice
from cruor.script import angles
from cruor.script.program import MAX_STEPS, variables_from_data
from tests.support.manual import blocks, page
from tests.support.scripts import Toy, after, compiled, value_of


@pytest.mark.parametrize(
    ("text", "variables"),
    [
        ("", {}),
        ("a = a + 1 # and again\nb = a > 1", {"a": 2, "b": 1}),
        ("if 0\n a = 1\nelsif -0.5\n b = 1\nelse\n c = 1\nend", {"a": 0, "b": 1, "c": 0}),
        ("if a then b = 1 else a = 5; b = 2 end", {"a": 5, "b": 1}),
        ("if (1) and (1)\n a = if(0, 3, 4)\nend", {"a": 4}),
        ("a = foo\nfunction foo\n return 7\nend", {"a": 7}),
        ("function f(a)\n a = a * 2\n b = a\nend\na = 1\nc = f(4)", {"a": 1, "b": 8, "c": 0}),
        (
            "function g() return a end\nfunction f(a) return g end\na=1; b=f(9)",
            {"a": 1, "b": 1},
        ),
        ("a = 1\nreturn\na = 2", {"a": 1}),
        ("a = max(1, # one\n  2) +\n\n  3\nb = (1\n  + 1\n)", {"a": 5, "b": 2}),
        ("d1 = 3\nd2 = d1 + 2d1", {"d1": 3, "d2": 5}),
        ("año = 2\nскорост = año * speed", {"año": 2, "скорост": 4}),
        ("max = 3\nnext = max(max, 4)", {"max": 3, "next": 4}),
        ("function loop(a) return a end\nloop(1)\nfunction sin return 5 end\na = sin", {"a": 5}),
        ("v = 1; t = 2; None = v + t + rand(0)", {"v": 1, "t": 2, "None": 3}),
    ],
)
def test_the_variables_after_two_runs(text, variables):
    assert after(text, runs=2) == variables


def test_orders_are_given_in_order_with_their_defaults():
    toy = Toy()
    assert after("n = n + fire + left\nleft(-2)\n0 and fire\nleft() or fire", toy=toy) == {"n": 1}
    assert toy.done == ["fire", 1, -2, 1, "fire"]


def test_variables_are_plain_floats_that_outlast_a_changed_script():
    variables = after("a = 1 < 2\nb = -0\ngone = 3")
    compiled("c = a + 1")[0].run(Toy(), variables, Dice())
    assert variables["c"] == 1, "a name that is never assigned reads as 0"
    compiled("a = a + 1")[0].run(Toy(), variables, Dice())
    assert repr(variables) == "{'a': 2.0, 'b': 0.0, 'gone': 3.0, 'c': 1.0}"
    assert variables_from_data(variables) == variables


@pytest.mark.parametrize("value", [math.nan, math.inf, 2e15, "many"])
def test_a_save_cannot_hold_what_no_script_could_store(value):
    with pytest.raises(ValueError, match=r"range|convert"):
        variables_from_data({"a": value})


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("abs(-2) + sign(-9) + sqrt(16) + pow(2, 10) + pow(2, -1) + pow(9, 0.5)", 1032.5),
        ("pi", math.pi),
        ("sin(30)", 0.5),
        ("sin(180) + cos(90) + cos(-270)", 0),
        ("cos(720)", 1),
        ("tan(45)", 1),
        ("atan2(1, 1)", 45),
        ("atan2(-3, 0)", -90),
        ("atan2(0, -1)", 180),
        ("pow(-10, 401)", -1e15),
        ("pow(0.1, -999)", 1e15),
        ("pow(2, -9999) + pow(1, 1e15)", 1),
        ("pow(10, 400.5)", 1e15),
        ("1 / 1e-320", 1e15),
        ("0.3 % 0.1", 0),
        ("floor(0.3 / 0.1)", 3),
        ("round(2.5) + round(-2.5) + trunc(-1.9) + ceil(1.1 * 10)", 11),
    ],
)
def test_values(expression, value):
    assert value_of(expression) == value


def test_the_angles_agree_with_the_maths_library():
    for tenths in range(-7200, 7200, 7):
        degrees = tenths / 10
        y, x = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        assert math.dist((angles.sin(degrees), angles.cos(degrees)), (y, x)) < 1e-13
        assert abs(angles.atan2(y, x) - math.degrees(math.atan2(y, x))) < 1e-12


@pytest.mark.parametrize(
    ("call", "low", "high"),
    [("rand", 0, 1), ("rand(8)", 0, 8), ("rand(-3, 5)", -3, 5), ("rand(5, -3)", 5, -3)],
)
def test_rand_scales_the_runs_generator(call, low, high):
    assert after(f"a = {call}", seed=4) == {"a": low + Dice(4).random() * (high - low)}


def test_the_worst_case_takes_the_longest_branch_and_each_call():
    text = "function f(a)\n return a + 1\nend\nif speed\n x = f(1) + f(2)\nelse\n x = 3d6\nend"
    assert compiled(text)[0].steps == 2 + 6 + 2 * 4


def test_the_limit_on_steps_is_exact():
    text = "a = 1\n" * (MAX_STEPS // 2)
    assert compiled(text)[0].steps == MAX_STEPS
    assert "10,002 steps" in compiled(text + "a = 1")[1][0].problem


def test_the_manuals_example():
    (text,) = blocks("scripts.md", "ruby")
    assert [after(text, runs)["side"] for runs in (1, 2, 3)] == [4, 9, 0]


def test_the_manuals_table_of_results():
    rows = re.findall(r"(?m)^\| (`.*`) \| `([-\de]+)` \|", page("scripts.md"))
    assert len(rows) == 7
    for expressions, value in rows:
        assert {value_of(one) for one in re.findall("`(.*?)`", expressions)} == {float(value)}


@pytest.mark.parametrize("name", ["año", "скорост", "速度", "गति", "ความเร็ว", "வேகம்"])
def test_a_name_may_be_in_any_alphabet(name):
    assert after(f"{name} = 2\n{name}_2 = {name} * 3") == {name: 2, f"{name}_2": 6}
