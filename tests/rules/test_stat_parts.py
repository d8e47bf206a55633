from hypothesis import given
from hypothesis import strategies as st

import cruor
from cruor.rules.items import equip
from cruor.rules.stats import stat_parts

STATS = ("strength", "defense", "agility", "accuracy", "dodge", "weapon", "speed", "sight")
MOD = """
    effects:
      doubled: {modifiers: {strength: {multiply: 2}}}
      half: {modifiers: {strength: 0.5}}
      vain: {modifiers: {strength: strength}}
      capped: {modifiers: {strength: {cap: 12}}}
"""


def creature_with(content, *ids):
    creature = cruor.Creature("Iva", 40, {"strength": 5, "defense": 1, "agility": 7})
    equip(creature, content.items["sword"])
    for id in ids:
        cruor.apply_effect(creature, content.make_effect(id), cruor.Quiet())
    return creature


def parts(creature, stat):
    return {part.cause.key: part.amount for part in stat_parts(creature, stat)}


def test_accuracy_names_agility_wounds_gear_and_effects(content):
    creature = creature_with(content, "dizzy")
    creature.hp = 1
    assert parts(creature, "accuracy") == {
        "stat_part.base": 75,
        "stat.agility": 14,
        "stat_part.wounds": -15,
        "item.sword": 5,
        "fx.dizzy": -15,
    }


def test_a_stat_that_would_go_below_its_floor_says_so(content):
    expected = {"stat_part.base": 1, "fx.rage": -2, "stat_part.floor": 1}
    assert parts(creature_with(content, "rage"), "defense") == expected


def test_each_part_is_what_it_makes_of_those_before_it(modded):
    creature = creature_with(modded(MOD), "capped", "doubled", "vain", "half")
    expected = {"stat_part.base": 5, "fx.vain": 5, "fx.doubled": 11, "fx.capped": -9}
    assert parts(creature, "strength") == expected


@given(st.data())
def test_the_parts_add_up_and_only_a_floor_is_put_down_to_the_floor(content, data):
    modifying = [id for id, one in content.effects.items() if one.modifiers or one.class_modifies]
    creature = creature_with(content, *data.draw(st.lists(st.sampled_from(modifying), max_size=8)))
    for stat in STATS:
        found = parts(creature, stat)
        assert sum(found.values()) == creature.stat(stat)
        assert "stat_part.floor" not in found or creature.stat(stat) in (0, 10)
