"""The examples in docs/modding/rules.md, in the same order."""

import cruor
from cruor.roguelike.context import MapContext
from cruor.roguelike.level import Level
from cruor.rules.moves import push
from tests.support.creatures import after_each_tick, creature, give, keys


def test_poison_against_regen(content, log):
    wolf = creature(20)
    give(content, wolf, "poison", log, turns=3, power=2)
    give(content, wolf, "regen", log, turns=2, power=1)
    states = after_each_tick(wolf, log, 3, lambda it: (it.hp, [one.id for one in it.effects]))
    assert states == [(19, ["poison", "regen"]), (18, ["poison"]), (16, [])]


def test_each_way_of_repeating(content, log):
    wolf = creature(40)
    answers = [
        give(content, wolf, "poison", log, turns=3, power=2),
        give(content, wolf, "poison", log, turns=5, power=1),
        give(content, wolf, "bleed", log),
        give(content, wolf, "bleed", log),
        give(content, wolf, "stun", log, turns=1),
        give(content, wolf, "stun", log, turns=2),
    ]
    assert answers == [True] * 5 + [False]
    assert [one.label(content.text("es")) for one in wolf.effects] == [
        "ven:5",
        "sangx2:3",
        "atur:1",
    ]
    assert wolf.find_effect("poison").power == 2
    assert keys(log) == ["fx.on.poison", "fx.on.bleed", "fx.more.bleed", "fx.on.stun"]


def test_a_new_wound_each_turn(content, log):
    wolf, hp = creature(15), []
    for tick in range(5):
        if tick < 3:
            give(content, wolf, "bleed", log)
        log.messages.clear()
        hp += after_each_tick(wolf, log, 1)
    assert (hp, log.blood) == ([14, 12, 9, 6, 3], 12)
    assert keys(log) == ["fx.tick.bleed", "combat.wounded", "fx.off.bleed"]


def test_a_worse_cut(content, log):
    wolf = creature(20)
    give(content, wolf, "bleed", log)
    first = after_each_tick(wolf, log, 1)
    give(content, wolf, "bleed", log, stacks=2)
    assert first + after_each_tick(wolf, log, 3) == [19, 16, 13, 10]


def test_rage_and_shield(content, log):
    def stats(it):
        return it.stat("strength"), it.stat("defense")

    hero = creature(strength=10, defense=4)
    give(content, hero, "rage", log, turns=3, power=4)
    give(content, hero, "shield", log, turns=2, power=5)
    assert stats(hero) == (14, 7)
    assert after_each_tick(hero, log, 3, stats) == [(14, 7), (14, 2), (10, 4)]


def test_heavy_wounds_cost_accuracy_until_healed(content, log):
    hero = creature(40, hp=14, agility=10)
    give(content, hero, "poison", log, turns=3, power=3)
    states = after_each_tick(hero, log, 3, lambda it: (it.hp, it.accuracy))
    cruor.heal(hero, 10, log)
    assert [*states, (hero.hp, hero.accuracy)] == [(11, 95), (8, 80), (5, 80), (15, 95)]
    assert keys(log).count("combat.wounded") == 1


def test_the_wounded_line_is_under_a_quarter():
    assert [creature(40, hp=hp, agility=10).accuracy for hp in (10, 9)] == [95, 80]


def test_layers_of_chill(content, log):
    hero, accuracy = creature(agility=10), []
    for _ in range(4):
        give(content, hero, "chill", log, turns=2)
        accuracy.append(hero.accuracy)
    assert accuracy == [91, 87, 83, 83]
    assert after_each_tick(hero, log, 2, lambda it: it.accuracy) == [83, 95]
    assert [message.args["n"] for message in log.messages if "more" in message.key] == [2, 3, 3]


def _bleeding_wolf(content):
    ctx, wolf = MapContext(Level.from_rows(["#...........#"])), creature(15)
    ctx.level.place(wolf, (1, 0))
    give(content, wolf, "bleed", ctx)
    return wolf, ctx


def _corridor(level):
    inside = ("w" if level.occupant((x, 0)) else ".,"[level.blood.item(x, 0)] for x in range(1, 12))
    return f"#{''.join(inside)}#"


def test_a_wolf_that_walks_leaves_a_trail(content):
    wolf, ctx = _bleeding_wolf(content)
    for _ in range(5):
        cruor.begin_turn(wolf, ctx)
        cruor.move(wolf, 1, 0, ctx)
    assert (_corridor(ctx.level), ctx.blood) == ("#,,,..w.....#", 3)


def test_a_wolf_that_is_knocked_back_drips_on_each_cell(content):
    wolf, ctx = _bleeding_wolf(content)
    push(wolf, (1, 0), 3, ctx)
    assert (_corridor(ctx.level), ctx.blood) == ("#,,,w.......#", 0)
