"""A baseline is fair only if it does the same work as the engine."""

import inspect

import pytest

import cruor
from benchmarks import by_hand
from benchmarks.rows import chase, stats, ticking
from benchmarks.specimens import HP, creature_with


@pytest.mark.parametrize("ids", [ticking.CLASSES, ticking.YAML])
def test_hand_written_effects_do_and_say_what_the_engines_do(ids):
    def outcome(herd):
        said = []
        herd.ctx.say = lambda key, **args: said.append((key, args["name"], args["n"]))
        herd.tick()
        herd.tick()
        return [creature.hp for creature in herd.creatures], herd.ctx.blood, said

    by_engine = outcome(ticking.Herd(ids, 2, cruor.Quiet()))
    assert by_engine == outcome(ticking.HandWrittenHerd(ids, 2, by_hand.Quiet()))
    assert max(by_engine[0]) < HP
    assert len(by_engine[2]) == 12


def test_the_hand_written_baselines_use_nothing_of_the_engine():
    assert "import" not in inspect.getsource(by_hand)


@pytest.mark.parametrize("twins", [stats.CLASSES, stats.YAML])
def test_hand_written_modifiers_come_to_the_same_stat(twins):
    defense = creature_with(twins).stat("defense")
    assert defense == stats.beast_with(twins).stat("defense") != creature_with().stat("defense")


def test_in_the_chase_every_monster_ticks_and_most_move():
    hunt = chase.Chase(40)
    dungeon = hunt.dungeon
    before = {one: (one.hp, dungeon.cell_of(one)) for one in dungeon.floor.monsters}
    hunt.timed_turn()
    hunt.timed_turn()
    assert len(before) == 40
    assert all(one.hp < hp for one, (hp, _) in before.items())
    assert sum(dungeon.cell_of(one) != cell for one, (_, cell) in before.items()) > 30
