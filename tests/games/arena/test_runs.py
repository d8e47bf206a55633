"""Fairness, saves, mods and the bundled pilots."""

import json
from itertools import pairwise

import pytest

import cruor
from cruor.content.sections.text import placeholders_in
from cruor.games.arena.game import GAME
from cruor.games.arena.pilot_files import ladder
from cruor.games.arena.play.run import STEP, restart, seat
from cruor.runs.game import Start, state_hash
from tests.support.arena import arena_content, begin, fought, staged, steps, text_of
from tests.support.manual import ROOT

EXAMPLE = ROOT / "examples/arena/fire-and-frost.yaml"
#: Both roll dice in every cycle, and one rifts.
GAMBLER = "right(enemy_angle + rand(-3, 5))\nfaster(rand(-4, 5))\nfire\nif rand < 0.002\n rift\nend"
FRAIL = """
    effects:
      leech: {turns: forever, on_deal_damage: [{heal: 1, chance: 50}]}
      rot: {turns: 60, on_turn: [{damage: 1, chance: 2}]}
    patch:
      arenas: {standard: {size: 200, ship: {hp: 2, effects: [leech]}}}
      projectiles: {pulse: {on_creature: [{apply: rot, chance: 50}]}}
"""


def state(ship):
    return ship.x, ship.y, ship.direction, ship.speed, ship.hp, ship.points, ship.variables


@pytest.mark.parametrize("seed", range(3))
def test_with_the_sides_swapped_a_duel_is_the_same_to_the_last_bit(seed, modded):
    content, scripts = modded(FRAIL, game="arena"), (GAMBLER, text_of("ace"))
    duel = begin(*scripts, seed=seed, content=content).duel
    swapped = begin(*reversed(scripts), seed=seed, content=content).duel
    for ship, twin in zip(duel.ships, reversed(swapped.ships), strict=True):
        twin.x, twin.y, twin.direction = ship.x, ship.y, ship.direction
    steps(duel, 1500)
    steps(swapped, 1500)
    assert sum(ship.points for ship in duel.ships) > 3
    assert list(map(state, duel.ships)) == list(map(state, reversed(swapped.ships)))


def test_rand_comes_from_the_runs_seed():
    rolls = [fought("r = rand", "r = rand", seed=seed, cycles=1) for seed in (1, 1, 2)]
    once, again, other = ([ship.variables["r"] for ship in ships] for ships in rolls)
    assert once == again
    assert len({*once, *other}) == 4


@pytest.mark.parametrize("mods", [(), (EXAMPLE,)])
def test_a_run_that_is_saved_and_restored_all_the_time_goes_as_one_that_isnt(mods):
    content = arena_content(*mods)
    steady, restored = (begin(GAMBLER, text_of("sniper"), content=content) for _ in range(2))
    for cycle in range(1500):
        steady.perform(STEP)
        restored.perform(STEP)
        if cycle % 23 == 0:
            restored = GAME.restore(content, json.loads(json.dumps(restored.to_data())))
            assert state_hash(restored) == state_hash(steady)
    assert steady.duel.ships[1].points


def test_a_mods_own_stat_doesnt_change_the_state_of_a_restored_run(modded):
    content = modded("stats: {heat: 3}", game="arena")
    run = begin("if not done\n done = rift\nend", content=content)
    steps(run.duel, 160)
    assert state_hash(GAME.restore(content, run.to_data())) == state_hash(run)


def test_a_save_with_a_variable_that_no_script_could_store_is_refused():
    data = begin("a = 1").to_data()
    data["ships"][0]["variables"]["a"] = 1e308
    with pytest.raises(ValueError, match="out of range"):
        GAME.restore(arena_content(), data)


def test_a_new_script_keeps_the_variables_that_it_shares_and_a_restart_keeps_none():
    run = begin("a = a + 1\nb = 7", seed=5)
    first_place = state(run.duel.ships[0])[:3]
    run.perform(STEP)
    run.perform(seat(0, "A", "a = a + 10\nc = c + 1\nfaster"))
    run.perform(STEP)
    assert run.duel.ships[0].variables == {"a": 11, "c": 1}
    run.perform(restart(100))
    assert state(run.duel.ships[0]) == (*first_place, 0, 5, 0, {"a": 0, "c": 0})


@pytest.mark.parametrize(
    "command",
    [("wait",), ("step", 1), ("restart", 0), ("pilot", 2, "a", ""), ("pilot", 0, "a", "if")],
)
def test_a_command_that_the_arena_hasnt_got_is_refused(command):
    with pytest.raises(ValueError, match=r"no command|has a fault"):
        begin().perform(command)


def test_the_example_mods_shots_chill_and_burn():
    content = arena_content(EXAMPLE)
    duel, shooter, target = staged(
        "fire", at=(100, 100, 90), against=(200, 100, 90, 1), content=content
    )
    steps(duel, 20)
    assert (target.hp, target.speed, target.dx) == (4, 1, 0.75)
    steps(duel, 100)
    assert (target.hp, target.has_tag("fire"), target.dx) == (2, True, 1)
    shooter.pilot = None
    steps(duel, 80)
    assert (shooter.hits, shooter.points, target.effects) == (3, 1, [])


@pytest.mark.parametrize(
    ("effect", "changed"),
    [
        ("flags: [cannot_act]", {"ran": 0, "sees": 0, "fired": 0, "rifted": 0, "moved": 2}),
        ("flags: [cannot_move]", {"moved": 0}),
        ("flags: [cannot_attack]", {"fired": 0}),
        ("flags: [cannot_cast]", {"rifted": 0, "moved": 2}),
        ("flags: [unseen]", {"sees": 0}),
        ("modifiers: {sight: -250}", {"sees": 0}),
    ],
)
def test_ships_heed_flags_and_stats(modded, effect, changed):
    mod = "effects: {odd: {turns: 9, %s}}\npatch: {arenas: {standard: {ship: {effects: odd}}}}"
    script = "ran = 1\nsees = enemy_visible\nfired = fire\nrifted = rift"
    places = {"at": (100, 100, 90, 2), "against": (200, 100, 0)}
    duel, ship, _ = staged(script, **places, content=modded(mod % effect, game="arena"))
    duel.step()
    usual = {"ran": 1, "sees": 1, "fired": 1, "rifted": 1, "moved": 3}
    assert {**ship.variables, "moved": ship.dx} == usual | changed


def test_a_mod_that_is_reloaded_changes_the_duel_in_hand(modded):
    content = modded("patch: {arenas: {standard: {size: 100, ship: {hp: 3}}}}", game="arena")
    ships = GAME.restore(content, begin().to_data()).duel.ships
    assert [(ship.hp, ship.x < 100) for ship in ships] == [(3, True)] * 2


@pytest.mark.parametrize(
    ("patch", "fault"),
    [
        ("shot: {speed: 151}", "mod.yaml:1:43: the shot's speed, 151, is too much"),
        ("size: 60", "mod.yaml:1:35: the ship's width, 20, is too much"),
    ],
)
def test_what_is_too_much_for_its_field_is_refused_in_the_mod(modded, patch, fault):
    with pytest.raises(cruor.ContentError, match=fault):
        modded("patch: {arenas: {standard: {" + patch + "}}}", game="arena")


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(ladder().order)))
def test_each_bundled_pilot_beats_the_one_below_it(weaker, stronger):
    duels = [fought(text_of(weaker), text_of(stronger), seed=seed, cycles=4500) for seed in (0, 1)]
    assert sum(second.points - first.points for first, second in duels) > 0


def test_every_bundled_pilot_is_on_the_ladder_and_has_its_words():
    files = {file.stem for file in (ROOT / "data/arena/pilots").glob("*.pilot")}
    assert files == set(GAME.heroes(arena_content())) == set(ladder().order)
    text = arena_content().text()
    assert all(text.has(f"class.about.{name}") for name in files)


@pytest.mark.parametrize("code", ["es", "de", "bg"])
def test_no_text_is_lacking_and_the_placeholders_agree(code):
    def placeholders(language):
        entries = arena_content().languages[language].entries
        return {key: set(placeholders_in(entry)) for key, entry in entries.items()}

    assert placeholders(code) == placeholders("en")


@pytest.mark.parametrize("name", ["smart", "random"])
def test_a_bot_flies_a_script(name):
    run, bot = GAME.start(arena_content(), Start(1, "duck")), GAME.bots[name](1)
    pilots = set()
    while run.turns < 1200:
        run.perform(bot(run))
        pilots.add(run.duel.ships[0].pilot)
    assert (len(pilots), run.score > 0) == ((1, True) if name == "smart" else (3, False))
