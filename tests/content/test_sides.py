"""`side(NAME)` in a formula, with a side that nobody is on."""

import pytest

import cruor


def warnings(formula, game="dungeon", **effects):
    mod = {"effects": {"itch": {"only_if": formula}, **effects}}
    return [(one.problem, one.cure) for one in cruor.load_content(game=game, mods=[mod]).warnings]


@pytest.mark.parametrize("game", ["core", "dungeon"])
def test_a_misspelt_side_gets_a_warning(game):
    assert warnings("side(monstres)", game) == [
        ("nobody is on the side 'monstres'", "Did you mean 'monsters'?")
    ]


def test_a_word_that_chooses_creatures_is_no_side():
    assert [problem for problem, _ in warnings("side(allies)")] == [
        "nobody is on the side 'allies'"
    ]


def test_the_usual_sides_and_those_that_the_content_gives_are_known():
    formula = "side(hero) + side(monsters) + side(neutral) + side(nobody) + side(rebels)"
    assert warnings(formula, revolt={"side": "rebels"}) == []


def test_a_program_can_have_sides_of_its_own():
    assert warnings("side(pirates)", "core") == []
