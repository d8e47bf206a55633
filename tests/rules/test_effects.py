import pytest

import cruor
from tests.support.creatures import RULES_EFFECTS, after_each_tick, creature, give, keys


@pytest.mark.parametrize("id", ["bleed", "poison", "stun", "rage", "shield", "chill"])
def test_six_effects_are_classes(content, id):
    assert type(content.make_effect(id)) is getattr(cruor, f"{id.title()}Effect")


@pytest.mark.parametrize("id", ["burn", "regen", "dodge", "weak", "fury"])
def test_the_others_are_data_alone(content, id):
    assert type(content.make_effect(id)) is cruor.Effect


def test_the_fixed_numbers(content):
    made = {id: content.make_effect(id) for id in RULES_EFFECTS}
    assert [made[id].turns for id in ("bleed", "stun", "fury")] == [3, 1, 999]
    assert [made[id].max_stacks for id in ("bleed", "chill", "poison", "burn")] == [5, 3, 1, 1]
    assert {(effect.power, effect.stacks) for effect in made.values()} == {(1, 1)}


def test_spanish_short_names(content):
    ids = ("bleed", "poison", "burn", "stun", "regen", "rage", "shield", "chill")
    labels = [content.make_effect(id, turns=2).label(content.text("es")) for id in ids]
    assert " ".join(labels) == "sang:2 ven:2 fuego:2 atur:2 reg:2 ira:2 escu:2 frío:2"


@pytest.mark.parametrize("target", [{"hp": 0}, {"immune": ["bleed"]}, {"immune": ["harmful"]}])
def test_the_dead_and_the_immune_refuse_in_silence(content, log, target):
    refuser = creature(**target)
    assert not give(content, refuser, "bleed", log)
    assert (refuser.effects, log.messages) == ([], [])


def test_a_first_dose_is_kept_within_the_limit(content, log):
    wolf = creature()
    give(content, wolf, "bleed", log, stacks=9)
    assert wolf.find_effect("bleed").stacks == 5


def test_the_killing_effect_expires_and_no_other_acts(content, log):
    wolf = creature(2)
    give(content, wolf, "poison", log, turns=1, power=5)
    give(content, wolf, "regen", log, turns=3, power=9)
    log.messages.clear()
    assert after_each_tick(wolf, log, 2) == [0, 0]
    assert keys(log) == ["fx.tick.poison", "fx.off.poison"]
    assert [(effect.id, effect.turns) for effect in wolf.effects] == [("regen", 3)]


def test_the_killing_effect_still_loses_its_turn(content, log):
    wolf = creature(2)
    give(content, wolf, "bleed", log, stacks=4)
    cruor.tick_effects(wolf, log)
    assert (wolf.is_alive, wolf.find_effect("bleed").turns, log.blood) == (False, 2, 4)


def test_regen_is_silent_at_full_hp(content, log):
    wolf = creature(10, hp=9)
    give(content, wolf, "regen", log, turns=3, power=5)
    after_each_tick(wolf, log, 2)
    assert [(one.key, one.args["n"]) for one in log.messages[1:]] == [("fx.tick.regen", 1)]


def test_defense_never_reduces_a_tick(content, log):
    knight = creature(defense=50)
    give(content, knight, "burn", log, power=3)
    assert after_each_tick(knight, log, 1) == [17]
    assert log.lines[-1] == "Lobo burns (3)."


def test_removed_in_a_tick_it_does_not_act_and_added_it_waits(modded, log):
    content = modded("effects: {swap: {on_turn: [remove: poison, apply: burn]}}")
    wolf = creature()
    give(content, wolf, "swap", log)
    give(content, wolf, "poison", log, power=5)
    assert after_each_tick(wolf, log, 2) == [20, 19]


def test_the_rules_effects_do_nothing_to_each_other(content, log):
    wolf = creature(100)
    for id in RULES_EFFECTS:
        give(content, wolf, id, log, turns=4, stacks=3)
    cruor.tick_effects(wolf, log)
    assert {one.id: one.turns for one in wolf.effects} == dict.fromkeys(RULES_EFFECTS, 3)


def test_removing_takes_the_effect_and_its_modifier(content, log):
    hero = creature(strength=1, defense=1)
    give(content, hero, "weak", log)
    assert (hero.stat("strength"), hero.find_effect("weak").modifier("strength")) == (0, -2)
    assert [cruor.remove_effect(hero, "weak", log) for _ in range(2)] == [True, False]
    assert hero.stat("strength") == 1


def test_hp_stays_in_range_and_negatives_count_as_nothing(log):
    wolf = creature(10, hp=5)
    changes = [cruor.hurt(wolf, -3, log), cruor.heal(wolf, -3, log), cruor.heal(wolf, 99, log)]
    changes += [cruor.hurt(wolf, 99, log), cruor.heal(wolf, 5, log), cruor.hurt(wolf, 1, log)]
    assert (changes, wolf.hp, keys(log)) == ([0, 0, 5, 10, 0, 0], 0, [])
    assert creature(0).max_hp == 1


def test_an_accuracy_bonus_can_be_negative():
    assert creature(agility=5, accuracy=-20).accuracy == 65


def test_mistakes_raise_clear_errors(content, log):
    with pytest.raises(KeyError, match=r"unknown effect 'blead'\. Did you mean 'bleed'"):
        content.make_effect("blead")
    with pytest.raises(ValueError, match="Did you mean 'strength'"):
        creature().stat("strenght")
    with pytest.raises(ValueError, match="turns must be at least 1"):
        content.make_effect("bleed", turns=0)
    dose = content.make_effect("bleed")
    cruor.apply_effect(creature(), dose, log)
    with pytest.raises(ValueError, match="applied already"):
        cruor.apply_effect(creature(), dose, log)


class Echo(cruor.Effect):
    def on_turn(self, target, ctx):
        ctx.say("class")

    def on_take_damage(self, target, event, ctx):
        raise ZeroDivisionError("mine")

    def modifier(self, stat):
        return super().modifier(stat) + (stat == "agility")


ECHO = "effects: {echo: {class: Echo, turns: 2, modifiers: {agility: 10}, on_turn: [say: fx.on]}}"


def test_a_class_runs_first_and_then_its_definition(modded, log):
    wolf = creature()
    give(modded(ECHO, effect_classes=[Echo]), wolf, "echo", log)
    cruor.tick_effects(wolf, log)
    assert (keys(log)[1:], wolf.stat("agility")) == (["class", "fx.on"], 11)


def test_the_callers_own_exceptions_pass_through(modded, log):
    wolf = creature()
    give(modded(ECHO, effect_classes=[Echo]), wolf, "echo", log)
    with pytest.raises(ZeroDivisionError, match="mine"):
        cruor.hurt(wolf, 1, log)
    assert log.chain.links == ()


def test_a_grade_with_no_text_is_labelled_by_its_id(modded):
    content = modded(
        "effects: {hunger: {turns: 5, grades: {by: turns, up_to: {faint: 2, peckish: 9}}}}"
    )
    assert content.make_effect("hunger").label(content.text("en")) == "peckish:5"
