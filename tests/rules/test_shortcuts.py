"""The rules skip work that can't matter. These are the cases in which it does."""

import pytest

import cruor

MOD = """
effects:
  bark: {turns: 9, modifiers: {defense: 6 / power}}
  mirror: {turns: 9, modifiers: {defense: defense}}
  swelling: {turns: 9, modifiers: {max_hp: {add: 60, if: hp < 20}}}
"""


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD)
    return cruor.load_content(mods=[path])


def wolf_with(content, ctx, *ids):
    wolf = cruor.Creature("wolf", 20, {"defense": 5})
    for id in ids:
        cruor.apply_effect(wolf, content.make_effect(id), ctx)
    return wolf


def test_a_subclass_of_quiet_is_sent_every_message(modded):
    heard = []

    class Spy(cruor.Quiet):
        def say(self, key, /, **args):
            heard.append(key)

    spy = Spy()
    cruor.tick_effects(wolf_with(modded, spy, "poison", "burn", "regen"), spy)
    assert heard[-3:] == ["fx.tick.poison", "fx.tick.burn", "fx.tick.regen"]


def test_a_stat_follows_a_power_that_a_program_sets(modded):
    ctx = cruor.Quiet()
    wolf = wolf_with(modded, ctx, "bark")
    assert wolf.stat("defense") == 11
    wolf.effects[0].power = 2
    assert wolf.stat("defense") == 8
    wolf.effects[0].power = 0
    assert wolf.stat("defense") == 5
    cruor.tick_effects(wolf, ctx)
    assert len(ctx.faults) == 1


def test_a_modifier_that_reads_its_own_stat_sees_no_other_modifier(modded):
    assert wolf_with(modded, cruor.Quiet(), "bark", "mirror").stat("defense") == 5 + 6 + 5


def test_a_wound_is_judged_by_a_maximum_that_it_has_moved(modded):
    log = cruor.Log(modded.text("en"))
    cruor.hurt(wolf_with(modded, log, "swelling"), 1, log)
    assert log.messages[-1].key == "combat.wounded"
