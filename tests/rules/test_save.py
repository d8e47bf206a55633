"""A Python effect's variables, through JSON and back."""

import json

import pytest

import cruor
from tests.support.creatures import creature, give

MOD = """
effects:
  diary: {class: Diary, turns: 5, variables: {declared: 1d6}, on_turn: [apply: this]}
"""
VALUES = [7, 2**70, 0.5, "текст", "", True, None, [1, ["a"]], {"a": {"b": []}}, (3, 4), {3, "x"}]
VALUES += [{(1, 2): frozenset("ab"), 5: None}, {"$type": "tuple", "items": []}]


class Diary(cruor.Effect):
    pass


@pytest.fixture
def diary(modded, log):
    content, wolf = modded(MOD, effect_classes=[Diary]), creature()
    give(content, wolf, "diary", log)
    return wolf.find_effect("diary")


def test_plain_data_comes_back_as_it_was_whether_declared_or_not(diary):
    for value in VALUES:
        diary.variables |= {"declared": value, "undeclared": value}
        data = json.loads(json.dumps(cruor.creature_to_data(diary.bearer)))
        twin = creature()
        cruor.restore_creature(twin, data, diary.definition.rulebook)
        loaded = twin.find_effect("diary")
        cruor.tick_effects(twin, cruor.Quiet())
        assert loaded.variables == {"declared": value, "undeclared": value}
        assert type(loaded.variables["undeclared"]) is type(value)
        assert loaded.power == 1


def test_saved_data_is_not_changed_by_later_play(diary):
    diary.variables["seen"] = [1]
    data = cruor.effect_to_data(diary)
    diary.variables["seen"].append(2)
    assert data["variables"]["seen"] == [1]


def test_a_value_that_cannot_be_saved_is_named_and_left_as_it_is(diary):
    circle = []
    circle.append(circle)
    for value, cause in [([creature()], "type Creature"), (b"", "type bytes"), (circle, "itself")]:
        diary.variables["v"] = value
        with pytest.raises(ValueError, match=f"variable 'v' of the effect 'diary'.*{cause}"):
            cruor.creature_to_data(diary.bearer)
        assert diary.variables["v"] is value
