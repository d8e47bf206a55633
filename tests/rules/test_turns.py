import cruor
from tests.support.creatures import creature, give, keys


def test_one_turn_of_stun_takes_one_turn_after_the_tick(content, log):
    wolf = creature()
    give(content, wolf, "poison", log)
    give(content, wolf, "stun", log)
    log.messages.clear()
    assert not cruor.begin_turn(wolf, log)
    assert keys(log) == ["fx.tick.poison", "fx.off.stun", "combat.stunned"]
    assert cruor.begin_turn(wolf, log)


def test_nobody_is_stunned_for_ever(content, log):
    wolf, turns = creature(), []
    for _ in range(4):
        turns.append((give(content, wolf, "stun", log), cruor.begin_turn(wolf, log)))
    assert turns == [(True, False), (False, True)] * 2
    assert wolf.effects == []


def test_the_guard_covers_every_effect_tagged_stun(modded, log):
    content = modded("effects: {numb: {tags: [stun], flags: [cannot_act]}}")
    wolf = creature()
    give(content, wolf, "numb", log)
    cruor.begin_turn(wolf, log)
    assert not give(content, wolf, "stun", log)


def test_one_who_dies_in_the_tick_is_not_called_stunned(content, log):
    wolf = creature(1)
    give(content, wolf, "stun", log)
    give(content, wolf, "bleed", log)
    assert not cruor.begin_turn(wolf, log)
    assert "combat.stunned" not in keys(log)


def test_a_rage_of_three_turns_strengthens_two_blows(content, log):
    hero, strengths = creature(strength=5), []
    give(content, hero, "rage", log, turns=3, power=4)
    for _ in range(3):
        cruor.begin_turn(hero, log)
        strengths.append(hero.stat("strength"))
    assert strengths == [9, 9, 5]


def test_every_restriction_is_read_before_the_tick(modded, log):
    content = modded("effects: {disarmed: {turns: 1, flags: [cannot_attack]}}")
    hero, outcomes = creature(), []
    give(content, hero, "disarmed", log)
    for _ in range(2):
        cruor.begin_turn(hero, log)
        outcomes.append(cruor.attack(hero, creature(), log, content))
    assert outcomes == [cruor.Outcome.REFUSED, cruor.Outcome.DONE]


def test_speed_has_a_floor(modded, log):
    snail = creature()
    give(modded("effects: {glue: {modifiers: {speed: {set: 0}}}}"), snail, "glue", log)
    assert snail.stat("speed") > 0


def test_an_ability_costs_mana_and_waits_out_its_cooldown(content, log):
    hero, rage = creature(max_mana=5), content.abilities["rage"]
    assert cruor.cast(hero, rage, log)
    waited = 0
    while not cruor.cast(hero, rage, log):
        cruor.begin_turn(hero, log)
        waited += 1
    assert (waited, hero.mana) == (rage.cooldown, 1)
    hero.cooldowns.clear()
    assert not cruor.cast(hero, rage, log)
    assert log.lines[-1] == "There isn't enough mana for rage."
