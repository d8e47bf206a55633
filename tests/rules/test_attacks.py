import pytest

import cruor
from tests.support.creatures import creature, give, keys


def armed(content, weapon, **stats):
    fighter = creature(name="Iva", **stats)
    cruor.equip(fighter, content.items[weapon])
    return fighter


@pytest.mark.parametrize(
    ("damage", "verb"),
    [(9, "scratch"), (10, "hit"), (24, "hit"), (25, "cut"), (44, "cut"), (45, "crush")],
)
def test_the_verb_follows_the_share_of_maximum_hp(content, log, damage, verb):
    cruor.attack(creature(), creature(100), log, content, damage=damage)
    assert keys(log) == [f"combat.{verb}"]


@pytest.mark.parametrize(
    ("roll", "is_critical", "lost"), [(0, False, 4), (4, False, 8), (3, True, 10)]
)
def test_the_documented_damage(content, log, roll, is_critical, lost):
    wolf = creature(40, defense=1, agility=6, immune=["bleed"])
    log.rng.fix(rolls=[roll], chances=[True, is_critical])
    cruor.attack(armed(content, "hand_axe", strength=5, agility=6), wolf, log, content)
    assert 40 - wolf.hp == lost


def test_a_hit_always_does_some_damage(content, log):
    wall = creature(defense=99)
    log.rng.fix(chances=[True, False])
    cruor.attack(creature(), wall, log, content)
    assert wall.hp == 19


@pytest.mark.parametrize(("effect", "chance"), [("shield", 81), ("dodge", 51)])
def test_the_documented_hit_chance(content, log, monkeypatch, effect, chance):
    asked, wolf = [], creature(agility=6)
    give(content, wolf, effect, log)
    monkeypatch.setattr(log.rng, "chance", asked.append)
    cruor.attack(creature(agility=6), wolf, log, content)
    assert (asked, keys(log)[-1]) == ([chance], "combat.miss")


def share_wounded(content, attacker, blows=1500):
    ctx, targets = cruor.Quiet(seed=1), [creature(99) for _ in range(blows)]
    for target in targets:
        cruor.attack(attacker, target, ctx, content, hit_bonus=100)
    return sum(target.has_effect("bleed") for target in targets) / blows


def test_an_edge_wounds_on_every_critical_and_35_percent_of_other_hits(content):
    assert share_wounded(content, armed(content, "hand_axe", critical=100), 50) == 1
    lacking_criticals = armed(content, "hand_axe")
    assert share_wounded(content, lacking_criticals) == pytest.approx(0.05 + 0.95 * 0.35, abs=0.03)
    assert share_wounded(content, armed(content, "club", critical=100), 50) == 0


def test_a_wound_names_who_made_it(content, log):
    hero, wolf = armed(content, "hand_axe"), creature(99)
    log.rng.fix(chances=[True])
    cruor.attack(hero, wolf, log, content)
    assert wolf.find_effect("bleed").source is hero
