"""That a way up exists is found by jumping, with none of the builder's own sums."""

from statistics import mean

import pytest

import cruor
from cruor.games.tower.bots import SmartBot
from cruor.games.tower.physics import SLIME_WIDTH, within_walls
from cruor.games.tower.play.generation import build
from cruor.games.tower.play.tower import CueKind
from tests.support.tower import HARDEST, climb, cues, next_bounce, started

MODS = {
    "bundled": "game: tower",
    "hardest": HARDEST,
    "heavy and slow": HARDEST + "---\npatch: {tower: {rules: {gravity: 40, speed: 12}}}",
    "light and quick": HARDEST + "---\npatch: {tower: {rules: {gravity: 14, speed: 40}}}",
}


@pytest.fixture(params=MODS)
def content(request, write_mod):
    parts = MODS[request.param].split("---\n")
    mods = [write_mod(part, f"{n}.yaml") for n, part in enumerate(parts)]
    return cruor.load_content(mods=mods, game="tower")


def built_to(run, height):
    run.tower.camera = height
    build(run.tower)
    return run.tower.platforms


def test_from_the_very_edge_of_any_platform_a_higher_one_is_reached(content):
    for seed in range(80):
        run = started(seed, content)
        tower, row = run.tower, 20 + 5 * (seed % 40)
        start = next(one for one in built_to(run, row) if one.row >= row and not one.is_flyer)
        # Flyers are no part of the way, and the slime would be put beside them unawares.
        tower.platforms = [
            one
            for one in tower.platforms
            if one is start or (one.row > start.row and not one.is_flyer)
        ]
        tower.give(start, ("frozen",) * start.is_hot)
        start.base_stats["max_hp"] = 1
        start.keep_in_range()
        edge = start.x + (-1) ** seed * (start.placement.landing_range - 1)
        tower.slime.x, tower.slime.height = within_walls(edge, SLIME_WIDTH), start.row
        tower.camera = start.row - 8
        # Lava is seen a jump or two ahead, so there has been time to freeze the next one.
        for lava in (one for one in tower.platforms if one.row <= start.row + 4 and one.is_hot):
            tower.give(lava, ("frozen",))
        assert next_bounce(run) == start.row, seed
        assert not cues(run, CueKind.FORMED), seed
        assert (next_bounce(run, SmartBot(0)) or 0) > start.row, seed


def test_whole_climbs_go_on_rising(content):
    for seed in range(3):
        run = climb(started(seed, content), 600)
        assert run.outcome is None, seed
        assert run.tower.best > 40, seed


def test_the_climb_is_varied_and_gets_harder():
    platforms = [one for seed in range(3) for one in built_to(started(seed), 900)[1:]]
    low = [one for one in platforms if one.row < 100]
    high = [one for one in platforms if one.row > 700]
    assert {one.launch.id for one in platforms} == {"soft", "firm", "spring"}
    assert {one.hp for one in platforms if one.kind.id == "unstable"} == {1, 2, 3}
    for hardship in (
        lambda one: -one.width,
        lambda one: one.is_hot,
        lambda one: one.is_flyer,
        lambda one: bool(one.velocity),
    ):
        assert mean(map(hardship, high)) > mean(map(hardship, low))


@pytest.mark.parametrize(
    ("patch", "problem"),
    [
        ("tower: {rules: {gravity: 60}}", "the launch 'soft' lifts the slime 2.1 rows"),
        ("launches: {soft: {speed: 5}}", "the launch 'soft' lifts the slime 0.6 rows"),
        ("launches: {spring: {speed: 90}}", "a jump must rise 3 to 60"),
        ("tower: {rules: {ledge: lava}}", "the ledge 'lava' has to hold"),
        (
            "platforms: {lava: {effects: [immune]}}\n  effects: {immune: {immune: [cold]}}",
            "bar the way",
        ),
        ("floors: {sky: {widths: []}}", "nothing to choose from"),
        ("floors: {sky: {gaps: [30]}}", "out of range"),
        ("floors: {cellar: {flyer_chance: 5}}", "no 'flyers'"),
        ("floors: {cellar: {platforms: {normal: 0, unstable: 0}}}", "no platform can be chosen"),
    ],
)
def test_a_mod_with_no_way_up_is_refused(modded, patch, problem):
    with pytest.raises(cruor.ContentError, match=problem):
        modded(f"game: tower\npatch:\n  {patch}", game="tower")


def test_the_fault_of_a_gravity_or_a_launch_is_shown_in_the_mod(modded):
    for patch in ("tower: {rules: {gravity: 60}}", "launches: {soft: {speed: 5}}"):
        with pytest.raises(cruor.ContentError, match=r"mod\.yaml:3:"):
            modded(f"game: tower\npatch:\n  {patch}", game="tower")


@pytest.mark.parametrize(
    "patch",
    [
        "effects: {frozen: {modifiers: {heat: {set: 1}}}}",
        "projectiles: {ice_ball: {on_creature: [apply: chill]}}",
        "platforms: {normal: {heat: 1}}",
    ],
)
def test_what_spoils_the_ice_or_the_ledge_is_shown_in_the_mod(modded, patch):
    with pytest.raises(cruor.ContentError) as caught:
        modded(f"game: tower\npatch:\n  {patch}", game="tower")
    assert all("mod.yaml:3:" in fault.headline for fault in caught.value.faults)
