"""Rules that the common cases would pass without."""

import cruor
from cruor.rules.limits import FOREVER
from tests.support.creatures import creature, give


def test_the_guard_lasts_until_a_turn_begins_with_nothing_tagged_stun(modded, log):
    content, wolf = modded("effects: {dazed: {turns: 2, tags: [stun]}}"), creature()
    give(content, wolf, "dazed", log)
    give(content, wolf, "stun", log)
    turns = [(cruor.begin_turn(wolf, log), give(content, wolf, "stun", log)) for _ in range(3)]
    assert turns == [(False, False), (True, False), (True, True)]


def test_the_latest_to_add_to_an_effect_is_its_source(content, log):
    wolf, first, second, sources = creature(), creature(), creature(), []
    for giver in (first, second, None):
        give(content, wolf, "poison", log, source=giver)
        sources.append(wolf.find_effect("poison").source)
    assert sources == [first, second, second]


def test_an_effect_that_is_extended_without_limit_still_counts_down(modded, log):
    content, wolf = modded("effects: {long: {stacking: extend}}"), creature()
    for _ in range(2):
        give(content, wolf, "long", log, turns=FOREVER - 5)
    cruor.tick_effects(wolf, log)
    assert wolf.find_effect("long").turns == FOREVER - 2
