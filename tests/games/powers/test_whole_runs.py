"""Saves, mods, bots and the manual."""

from statistics import median

import pytest

import cruor
from cruor.cli import main
from cruor.content.sections.text import placeholders_in
from cruor.games.powers.game import GAME
from cruor.games.powers.play.geometry import STEPS_A_SECOND
from cruor.games.powers.play.run import step_command
from cruor.games.powers.schema import DROPS, WEAPONS
from cruor.runs.game import state_hash
from tests.support.manual import ROOT, blocks, page
from tests.support.powers import content, empty_run, enemy, give, new_run, restored, steps

EXAMPLE = ROOT / "examples/powers/winter.yaml"
WINTER = EXAMPLE.read_text(encoding="utf-8").replace("game: powers", "")
#: Doses whose source is gone, an aura, pushes, and a crowd from the start.
TANGLE = """
    effects:
      curse: {turns: 4, on_turn: [damage: 1]}
      dread: {turns: forever, aura: {effect: weak, radius: 4}}
    patch:
      projectiles:
        enemy_shot: {on_creature: [apply: curse]}
        bullet: {on_creature: [push: 2]}
      enemies: {four: {effects: [dread]}}
      waves: {first: {values: {64: 9, 256: 9, 2048: 9}, every: 0.2, most: 12, roughness: 40}}
      powers: {rules: {value: 1048576, effects: [incendiary, piercing], drop_chance: 90}}
"""


def play(run, bot, count):
    for _ in range(count):
        run.perform(bot(run))
    return run


def test_a_run_goes_on_alike_if_it_is_saved_and_restored_at_every_step():
    run, twin, bot = new_run(2, TANGLE), new_run(2, TANGLE), GAME.bots["smart"](0)
    named_the_gone = False
    for step in range(200):
        # Standing still at times, so as to be shot.
        command = bot(run) if step % 100 < 30 else step_command(aim=bot(run)[3:5])
        run.perform(command)
        twin = restored(twin)
        twin.perform(command)
        data = run.to_data()
        assert twin.to_data() == data
        named_the_gone |= bool(data["gone"])
    assert state_hash(twin) == state_hash(run)
    assert (named_the_gone, run.outcome, run.measures().faults) == (True, None, {})
    assert {"curse", "weak", "burn"} <= {
        *run.measures().on_player.landed,
        *run.measures().on_others.landed,
    }


def test_under_a_changed_mod_what_is_gone_is_dropped_and_the_rest_goes_on_alike():
    run = empty_run(64, WINTER)
    give(run, "shatter")
    target = enemy(run, 512, (12, 0))
    steps(run, 12, aim=(1, 0), weapon=4)
    assert (target.has_effect("frostbound"), len(run.field.shots)) == (True, 1)

    plain = restored(run, content())
    field = plain.field
    assert (field.player.weapon, field.shots, field.enemies[0].effects) == ("pistol", [], [])
    assert (field.enemies[0].value, field.ctx.news[1].key) == (target.value, "mod.effect_removed")
    twin = restored(plain)
    for one in (plain, twin):
        play(one, GAME.bots["smart"](0), 120)
    assert (state_hash(twin), plain.score) == (state_hash(plain), 512)


def test_the_smart_bot_scores_more_than_twice_what_the_random_one_does():
    def median_score(name):
        runs = (
            play(new_run(seed), GAME.bots[name](seed), 30 * STEPS_A_SECOND) for seed in range(3)
        )
        return median(run.score for run in runs)

    assert median_score("smart") > 2 * median_score("random") > 0


def test_the_smart_bot_knows_nothing_of_what_is_out_of_view():
    run = empty_run()
    enemy(run, 8, (10, 3))
    before = GAME.bots["smart"](0)(run)
    for cell in ((0, -11), (0, 11), (41, 0)):
        enemy(run, 2, cell)
    run.field.enemies.pop(0)
    assert before != GAME.bots["smart"](0)(run) == step_command()


def test_the_example_mod_passes_its_own_tests(capsys):
    assert main(["test", str(EXAMPLE)]) == 0
    assert "2 tests passed" in capsys.readouterr().out


def test_the_manuals_mod_does_what_it_says():
    (mod,) = (one for one in blocks("action-game-mods.md", "yaml") if "game: powers" in one)
    run = empty_run(mod=mod.replace("game: powers", ""))
    give(run, "steady")
    steps(run, aim=(1, 0), weapon=2)
    assert (run.field.shots[0].body.dy, run.field.content.warnings) == (0, ())
    assert run.field.rules.speed == 18


def test_the_manual_has_the_players_weapons_and_every_drop():
    manual, text = page("powers.md"), content().text("en")
    for id in new_run().field.rules.weapons:
        one = content().table(WEAPONS)[id]
        row = (text(f"weapon.{id}"), one.reload, one.shots, one.damage, one.spread, one.range)
        assert " | ".join(map(str, row)) in manual
    for effect in filter(None, (kind.effect for kind in content().table(DROPS).values())):
        assert f"`[{text.name(f'fxs.{effect}', f'fx.{effect}')}]`" in manual


@pytest.mark.parametrize("code", ["es", "de", "bg"])
def test_every_text_is_translated(code):
    def placeholders(language):
        entries = content().languages[language].entries
        return {key: set(placeholders_in(entry)) for key, entry in entries.items()}

    assert placeholders(code) == placeholders("en")
    assert {f"keys.powers.{action}" for action in GAME.keys} <= placeholders(code).keys()


def test_faults_in_a_mod_are_named():
    with pytest.raises(cruor.ContentError) as caught:
        content("""
            enemies: {ten: {behaviour: chase, colour: red, toughness: 1, speed: 1}}
            drops: {both: {weight: 1, colour: red, multiply: 2, effect: haste}}
            powers: {more: {}}
            patch:
              waves: {first: {values: {100: 1}}}
              powers: {rules: {weapons: [], growth: [0]}}
        """)
    assert {fault.problem for fault in caught.value.faults} >= {
        "unknown kind of enemy 'ten'",
        "a drop has 'multiply' or 'effect'",
        "100 is not a power of two",
        "this list can't be empty",
        "0 is out of range",
        "the key 'value' is missing",
    }


def test_a_wave_needs_a_value_that_can_come():
    with pytest.raises(cruor.ContentError, match="no value can come"):
        content("patch: {waves: {first: {values: {2: 0, 4: 0}}}}")


def test_the_greatest_numbers_that_a_mod_can_give_are_borne():
    mod = """
        effects:
          excess:
            turns: forever
            modifiers:
              {speed: &all 1000000000, fire_rate: *all, firepower: *all, spread: *all,
               extra_shots: *all, pierce: *all, dodge: *all, max_hp: *all}
        patch:
          enemies: {two: {effects: [excess]}, four: {effects: [excess]}}
          powers: {rules: {value: 536870912, effects: [excess, grace]}}
    """
    run = play(new_run(mod=mod), GAME.bots["smart"](0), 30)
    assert (run.field.player.value, run.score > 0) == (2**29, True)
    assert state_hash(restored(run)) == state_hash(run)
