from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.rules.dice import Dice
from cruor.rules.errors import FormulaError
from cruor.script.compiler import Code, Compiler
from cruor.script.parser import parse_formula
from cruor.script.syntax import ScriptError


class OneName:
    def resolve(self, name, compiler):
        return Code("x") if name.dotted == "x" else None

    def dice(self, offset):
        return "dice"

    def known(self):
        return ["x"]


def value_of(source, x=0, rolls=()):
    compiler, dice = Compiler(OneName()), Dice()
    dice.fix(rolls=rolls)
    formula = compiler.function(parse_formula(source), "x, dice", "mod.yaml:1:1", {})
    if compiler.errors:
        raise compiler.errors[0]
    return formula(x, dice)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * -3", -9),
        ("10 - 3 - 2", 5),
        ("7 / 2", 3.5),
        ("-7 % 3", 2),
        ("050", 50),
        ("floor(0.29 * 100)", 29),
        ("ceil(1.1 * 10)", 11),
        ("0.1 + 0.2 == 0.3", 1),
        ("round(2.5) + round(-2.5) + trunc(-1.9)", 0),
        ("not 1 > 2 and 3", 1),
        ("0 or 0", 0),
        ("if(x, 1 / x, 4)", 4),
        ("min(3, 1, 2) + max(1, 2) + clamp(9, 0, 5)", 8),
        ("sqrt(16) + pow(2, 3) + abs(-1) + sign(-9)", 12),
    ],
)
def test_values(source, value):
    assert value_of(source) == value


def test_each_die_is_a_roll():
    assert value_of("2d6 + roll(1, 3)", rolls=[6, 5, 99]) == 14


@pytest.mark.parametrize(
    ("source", "offset", "words"),
    [
        ("1 +", 3, "end of the formula"),
        ("2 x", 2, "expected an operator"),
        ("0,5", 1, "decimal comma"),
        ("x = 1", 2, "write =="),
        ("25%", 2, "as 25"),
        ("1 < x < 3", 6, "chained"),
        ("flor(x)", 0, "Did you mean 'floor'"),
        ("floor(1, 2)", 0, "takes 1 argument"),
        ("101d6", 0, "1 to 100 dice"),
        ("__import__(x)", 0, "unknown name"),
        ("(" * 60 + "1" + ")" * 60, 40, "steps deep"),
    ],
)
def test_faults_have_a_place_and_a_cure(source, offset, words):
    with pytest.raises(ScriptError) as caught:
        value_of(source)
    assert caught.value.offset == offset
    assert words in f"{caught.value.problem} {caught.value.cure}"


@pytest.mark.parametrize("source", ["1 / x", "1 % x", "sqrt(x - 1)", "pow(9, 999)", "pow(x, -1)"])
def test_a_sum_with_no_answer_names_its_place(source):
    with pytest.raises(FormulaError, match=r"^mod\.yaml:1:1: "):
        value_of(source)


PIECES = [*"x12()+-*/%,<. ", "not ", "and", "if(", "pow(", "0.5", "d6", "==", "999999999", "é"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_number_or_a_fault(source):
    with suppress(ScriptError, FormulaError):
        assert type(value_of(source)) in (int, float)
