"""What a program may change or subclass, and how the rules then follow it."""

import inspect
from dataclasses import replace
from typing import get_type_hints
from unittest.mock import Mock

import pytest

import cruor
from cruor.roguelike.context import MapContext
from cruor.roguelike.level import Level
from cruor.rules import events
from cruor.rules.moves import move

pytestmark = pytest.mark.core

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


@pytest.mark.parametrize("method", ["say", "tell"])
def test_a_quiet_that_is_listened_in_on_is_sent_every_message(modded, method):
    ctx, spy = cruor.Quiet(), Mock()
    wolf = wolf_with(modded, ctx, "poison")
    setattr(ctx, method, spy)
    cruor.tick_effects(wolf, ctx)
    cruor.attack(wolf_with(modded, ctx), wolf, ctx, modded, damage=1)
    assert [call.args[-1] for call in spy.mock_calls] == ["fx.tick.poison", "combat.scratch"]


def test_a_subclass_may_have_its_own_maximum():
    class Giant(cruor.Creature):
        max_hp = 100

    giant, ctx = Giant("giant", 20, {}), cruor.Quiet()
    cruor.hurt(giant, 30, ctx)
    cruor.heal(giant, 10, ctx)
    giant.keep_in_range()
    assert giant.hp == 80


def test_a_subclass_may_compute_its_maximum_as_a_stat():
    class Hero(cruor.Creature):
        level = 1

        def stat(self, name, default=None):
            return super().stat(name, default) * (self.level if name == "max_hp" else 1)

    hero = Hero("hero", 20, {})
    hero.level = 3
    assert (cruor.heal(hero, 100, cruor.Quiet()), hero.max_hp) == (40, 60)


def test_the_maximum_follows_gear_base_stats_and_effects(modded):
    ctx = cruor.Quiet()
    wolf = wolf_with(modded, ctx)
    cruor.equip(wolf, replace(modded.items["dagger"], stats={"max_hp": 5}))
    assert wolf.max_hp == 25
    wolf.base_stats["max_hp"] = 30
    wolf.keep_in_range()
    assert wolf.max_hp == 35
    cruor.apply_effect(wolf, modded.make_effect("swelling"), ctx)
    wolf.hp = 19
    assert wolf.max_hp == 95
    cruor.remove_effect(wolf, "swelling", ctx)
    assert wolf.max_hp == 35


def test_effect_declares_a_typed_method_for_each_trigger_and_no_other():
    declared = {name for name in vars(cruor.Effect) if name.startswith(("on_", "before_"))}
    assert declared == events.TRIGGERS.keys()
    names = {"Creature": cruor.Creature, "Context": cruor.Context}
    for name, trigger in events.TRIGGERS.items():
        method = getattr(cruor.Effect, name)
        assert get_type_hints(method, localns=names).get("event") is trigger.event
        wanted = ["target", "event", "ctx"] if trigger.event else ["target", "ctx"]
        assert list(inspect.signature(method).parameters)[1:] == wanted


def test_a_subclass_of_a_classic_effect_may_change_any_stat(modded):
    class Bloat(cruor.RageEffect):
        def modifier(self, stat):
            return 60 * (self.bearer.hp < 20) if stat == "max_hp" else super().modifier(stat)

    definition = replace(modded.effects["rage"], effect_class=Bloat)
    log = cruor.Log(modded.text("en"))
    wolf = wolf_with(modded, log)
    cruor.apply_effect(wolf, Bloat(definition), log)
    cruor.hurt(wolf, 1, log)
    assert (wolf.max_hp, wolf.stat("defense")) == (80, 3)
    assert log.messages[-1].key == "combat.wounded"


def test_a_classic_effect_changes_only_the_stats_that_it_names(modded):
    for id in ("rage", "shield", "chill"):
        effect = modded.make_effect(id)
        stats = cruor.Creature("wolf", 20, {}).base_stats.keys() | effect.definition.changed_stats
        assert set(filter(effect.modifier, stats)) == effect.definition.changed_stats


def test_a_long_step_that_nobody_hears_of_is_no_way_through_a_wall():
    ctx, wolf = MapContext(Level.from_rows([".#."])), cruor.Creature("wolf", 20, {})
    ctx.level.place(wolf, (0, 0))
    assert move(wolf, 2, 0, ctx) is cruor.Outcome.WASTED
    assert ctx.level.position(wolf) == (0, 0)
