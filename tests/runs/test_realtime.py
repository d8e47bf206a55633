import pytest

import cruor
from cruor.roguelike.level import Level
from cruor.runs.realtime import SteppedContext, SteppedCreature, controls_in


def creature(id):
    return cruor.Creature(id, 20, {}, id=id)


def test_an_effect_lasts_its_turns_from_the_step_at_which_it_came(content):
    player = creature("player")
    ctx = SteppedContext(player, steps_a_turn=10)
    for _ in range(7):
        ctx.end_step([player])
    cruor.apply_effect(player, content.make_effect("burn", turns=2), ctx)
    while player.effects:
        saved, ctx = ctx.to_data(), SteppedContext(player, steps_a_turn=10)
        ctx.restore(saved, content, lambda id: None)
        ctx.end_step([player])
    assert (ctx.steps, player.hp) == (27, 18)


def test_only_the_player_makes_news_and_deaths_wait_to_be_settled(content):
    player, wolf = creature("player"), creature("wolf")
    ctx = SteppedContext(player, steps_a_turn=1)
    cruor.apply_effect(player, content.make_effect("regen"), ctx)
    cruor.apply_effect(wolf, content.make_effect("burn", power=20), ctx)
    ctx.end_step([player, wolf])
    assert (ctx.news[1].key, [death.target for death in ctx.fallen]) == ("fx.on.regen", [wolf])
    assert ctx.measures(0, None, None).on_others.damage == {"burn": 20}


def test_a_stun_aura_takes_every_other_turn_even_across_saves(modded):
    content = modded("effects: {dread: {turns: forever, aura: {effect: stun, radius: 2}}}")
    player, wraith = SteppedCreature("player", 20, {}, id="player"), creature("wraith")
    ctx = SteppedContext(player, steps_a_turn=3)
    ctx.world = Level.from_rows([".."])
    ctx.world.place(player, (0, 0))
    ctx.world.place(wraith, (1, 0))
    cruor.apply_effect(wraith, content.make_effect("dread"), ctx)
    could_move = []
    for _ in range(12):
        could_move.append(player.can("cannot_move"))
        ctx.end_step([player, wraith])
        ctx.restore(ctx.to_data(), content, lambda id: None)
    assert could_move == ([False] * 3 + [True] * 3) * 2


@pytest.mark.parametrize(
    "command", [(), ("step",), ("step", 2), ("step", "1"), ("step", 0, 0), ("move", 0)]
)
def test_a_step_has_one_number_from_each_range(command):
    assert controls_in(("step", -1), range(-1, 2)) == [-1]
    with pytest.raises(ValueError, match="no command"):
        controls_in(command, range(-1, 2))
