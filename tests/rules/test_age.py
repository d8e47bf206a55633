"""`age` has one value all through a tick."""

import pytest

from tests.support.creatures import after_each_tick, creature, give

pytestmark = pytest.mark.core


def test_hold_timer_reads_the_age_that_on_turn_read(modded, log):
    content = modded("effects: {a: {turns: 1, hold_timer: age == 0, on_turn: [damage: 1 + age]}}")
    wolf = creature()
    give(content, wolf, "a", log)
    assert after_each_tick(wolf, log, 3) == [19, 17, 17]


def test_the_last_tick_has_one_age_to_its_end(modded, log):
    triggers = "on_turn: [blood: age], on_expire: [blood: 10 * age], on_end: [blood: 100 * age]"
    wolf = creature()
    give(modded(f"effects: {{a: {{turns: 3, {triggers}}}}}"), wolf, "a", log)
    assert after_each_tick(wolf, log, 3, lambda _: log.blood) == [0, 1, 223]


def test_effects_before_and_after_it_see_the_same_age(modded, log):
    content = modded("""
effects:
  growing: {turns: 9, modifiers: {strength: age}}
  early: {turns: 9, priority: 1, on_turn: [blood: strength]}
  late: {turns: 9, priority: -1, on_turn: [damage: strength]}
""")
    wolf = creature()
    for id in ("growing", "early", "late"):
        give(content, wolf, id, log)
    lost = after_each_tick(wolf, log, 3, lambda _: (log.blood, 20 - wolf.hp, wolf.stat("strength")))
    assert lost == [(0, 0, 1), (1, 1, 2), (3, 3, 3)]


def test_an_effect_that_is_replaced_after_its_turn_starts_at_0(modded, log):
    content = modded("effects: {a: {turns: 9, stacking: replace}, b: {on_turn: [apply: a]}}")
    wolf = creature()
    for id in "ab":
        give(content, wolf, id, log)
    assert after_each_tick(wolf, log, 2, lambda _: wolf.find_effect("a").age) == [0, 1]
