import json

from hypothesis import given
from hypothesis import strategies as st

import cruor
from tests.support.creatures import creature, give
from tests.support.shared_content import bundled_content

CONTENT = bundled_content()
BASE = {"strength": 3, "defense": 1, "agility": 4, "dodge": 0}
ids = st.sampled_from(sorted(CONTENT.effects))
steps = st.lists(
    st.one_of(
        st.tuples(st.just("apply"), ids, st.integers(1, 6), st.integers(0, 9), st.integers(1, 9)),
        st.tuples(st.just("remove"), ids),
        st.tuples(st.sampled_from(["hurt", "heal"]), st.integers(-20, 40)),
        st.tuples(st.just("turn")),
    ),
    max_size=30,
)


def take(step, target, ctx):
    match step:
        case ("apply", id, turns, power, stacks):
            give(CONTENT, target, id, ctx, turns=turns, power=power, stacks=stacks)
        case ("remove", id):
            cruor.remove_effect(target, id, ctx)
        case ("turn",):
            cruor.begin_turn(target, ctx)
        case (verb, amount):
            getattr(cruor, verb)(target, amount, ctx)


@given(steps, st.integers(1, 80))
def test_hp_stacks_and_stats_stay_in_range(steps, max_hp):
    target, ctx = creature(max_hp, **BASE), cruor.Quiet()
    for step in steps:
        take(step, target, ctx)
        assert 0 <= target.hp <= max_hp
        assert target.is_alive == (target.hp > 0)
        assert all(1 <= one.stacks <= one.max_stacks and one.turns > 0 for one in target.effects)
        assert min(map(target.stat, BASE)) >= 0


@given(steps, st.permutations(sorted(CONTENT.effects)))
def test_any_order_of_applying_and_removing_ends_at_the_base_stats(steps, order):
    target, ctx = creature(10_000, **BASE), cruor.Quiet()
    for step in [*steps, *(("remove", id) for id in order)]:
        take(step, target, ctx)
    assert {stat: target.stat(stat) for stat in BASE} == BASE


@given(steps, steps)
def test_a_creature_goes_on_alike_after_plain_data(before, after):
    original, copy = creature(200, **BASE), creature(1)
    for step in before:
        take(step, original, cruor.Quiet())
    cruor.restore_creature(copy, json.loads(json.dumps(cruor.creature_to_data(original))), CONTENT)
    for step in after:
        take(step, original, cruor.Quiet())
        take(step, copy, cruor.Quiet())
    assert cruor.creature_to_data(copy) == cruor.creature_to_data(original)
