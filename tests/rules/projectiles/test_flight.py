"""Each option of a projectile, as docs/modding/projectiles.md and the reference describe it."""

import json

import pytest

from cruor.rules.events import Damage
from cruor.rules.inventory import Item
from cruor.rules.projectiles.flight import Flight, Gait, Launch
from cruor.rules.projectiles.geometry import COMPASS, SYSTEMS, Line, direction_of
from cruor.tools.testing.stage import Stage
from tests.support.manual import blocks

pytestmark = pytest.mark.core

N, NE, E, SE, S, SW, W, NW = range(8)


@pytest.fixture
def flight(modded):
    """A flight over a row with a rat at 2, a wolf at 7, and gold at 3 and 4."""

    def make(options="", aim=(7, 0), event=None, variables=None, asked=(), **of_move):
        content = modded(
            f"""
            effects: {{focus: {{turns: 9, variables: {{calm: 4}}}}}}
            items: {{gold: {{glyph: $}}}}
            projectiles: {{shot: {{glyphs: "01234567", {options}}}}}
            """
        )
        creatures = {"hero": {"strength": 3, "effects": ["focus"]}, "rat": {}, "wolf": {}}
        stage = Stage(content, {"creatures": creatures, "map": ["@.r....w.."], "depth": 2})
        for x in (3, 3, 4):
            stage.level.drop((x, 0), Item(content.items["gold"]))
        launch = Launch(stage.creatures["hero"], event, variables or {}, frozenset(asked))
        make.stage = stage
        return Flight(content.projectiles["shot"], Line((0, 0), aim), aim, launch, stage, **of_move)

    return make


def test_the_glyph_points_along_the_travel(flight):
    assert [flight(aim=(3 * x, 3 * y)).glyph for x, y in COMPASS] == list("01234567")


def test_no_facing_turns_off_the_next_four_options(flight):
    rest = "directions: eight_strict, offset: 3, face_target: true, hop: true"
    on, off = flight(rest, (7, 1)), flight(f"facing: false, {rest}", (7, 1))
    assert (on.glyph, on.pose, hops(on, (0, 1), "shot")) == ("6", SE, [False, True])
    assert (off.glyph, off.pose, hops(off, (0, 1), "shot")) == ("0", None, [False, False])


@pytest.mark.parametrize(
    ("shot", "strict", "diffuse", "vertical", "horizontal"),
    [
        ((9, 0), E, E, E, E),
        ((0, -9), N, N, N, N),
        ((9, 1), SE, E, E, E),
        ((-1, -9), NW, N, N, N),
        ((8, 4), SE, E, E, E),
        ((8, 5), SE, SE, E, E),
        ((-5, 8), SW, SW, S, S),
        ((4, -4), NE, NE, N, E),
        ((-4, 4), SW, SW, S, W),
        ((0, 0), None, None, None, None),
    ],
)
def test_the_direction_systems(shot, strict, diffuse, vertical, horizontal):
    assert [direction_of(*shot, one) for one in SYSTEMS] == [strict, diffuse, vertical, horizontal]


def test_the_default_system_is_diffuse(flight):
    assert [flight(aim=aim).glyph for aim in ((7, 1), (7, 5))] == ["2", "3"]


@pytest.mark.parametrize("offset", range(8))
def test_an_offset_turns_the_glyph_and_not_the_path(flight, offset):
    turned = flight(f"offset: {offset}, face_target: true")
    assert (turned.glyph, turned.pose) == (str((E + offset) % 8), E)
    assert turned.cells == [(x, 0) for x in range(1, 8)]


def hops(shot, *deeds, heading=None):
    gait = Gait(heading)
    doings = {"shot": lambda: gait.shoot(shot), "stand": gait.stand}
    return [bool(doings[one]() if one in doings else gait.step(one)) for one in deeds]


def test_facing_the_target_leaves_the_heading(flight):
    shot, gait = flight("face_target: true"), Gait(COMPASS[N])
    gait.shoot(shot)
    assert (shot.pose, gait.heading, flight().pose) == (E, COMPASS[N], None)


def test_one_step_beside_a_sideways_shot_is_a_hop(flight):
    shot, north, east = flight("face_target: true, hop: true"), COMPASS[N], COMPASS[E]
    assert hops(shot, north, "shot", north) == [False, True, False]
    assert hops(shot, "shot", north, north, heading=north) == [False, True, False]
    assert not any(hops(shot, east, "shot", east))
    assert not any(hops(shot, north, "stand", "shot", "stand", north))
    assert not any(hops(flight("hop: true"), north, "shot", north))
    assert not any(hops(flight("face_target: true"), north, "shot", north))


@pytest.mark.parametrize(
    ("options", "of_move", "heights"),
    [
        ("", 0, [0, 38, 50, 38, 0]),
        ("arc: 1000", 0, [0, 750, 1000, 750, 0]),
        ("arc: -1000", 0, [0, -750, -1000, -750, 0]),
        ("path: straight", 0, [0, 0, 0, 0, 0]),
        ("path: straight", 200, [0, 150, 200, 150, 0]),
        ("arc: 100", 200, [0, 75, 100, 75, 0]),
    ],
)
def test_an_arc_changes_the_height_and_not_the_cells(flight, options, of_move, heights):
    shot = flight(options, (4, 2), arc=of_move)
    assert [shot.altitude_after(cells) for cells in range(5)] == heights
    assert shot.cells == [(1, 0), (2, 1), (3, 1), (4, 2)]


@pytest.mark.parametrize(
    ("options", "cells"),
    [
        ("", 7),
        *[(f"overshoot: {x}", cells) for x, cells in ((1, 8), (64, 71), (0, 7), (-64, 7))],
        *[(f"always: {x}", cells) for x, cells in ((1, 1), (5, 5), (64, 64), (0, 7), (-64, 7))],
        ("always: projectile.far, variables: {far: 9}", 9),
        ("always: projectile.far, variables: {far: 900}", 64),
        ("always: projectile.far, variables: {far: -2}", 7),
        ("always: shooter.strength", 3),
        ("always: shooter.hp", 20),
        ("always: shooter.calm", 4),
        ("overshoot: run.depth", 9),
        ("always: event.amount", 6),
        *[(f"always: {owner}.gone", 7) for owner in ("projectile", "shooter", "run", "event")],
        ("overshoot: event.tags", 7),
    ],
)
def test_the_distance_shown(flight, options, cells):
    shot = flight(options, event=Damage(None, None, amount=6))
    assert (shot.cells, shot.goal) == ([(x + 1, 0) for x in range(cells)], (7, 0))


def test_a_shot_gives_a_variable_another_value(flight):
    assert len(flight("always: projectile.a, variables: {a: 9}", variables={"a": 2}).cells) == 2


@pytest.mark.parametrize(
    ("options", "aim", "total"),
    [
        ("time: 300", (1, 0), 300),
        ("time: 300, by_distance: false", (7, 0), 300),
        ("by_distance: true", (3, 0), 100 + 104 + 108),
        ("by_distance: {increment: 0}", (3, 2), 300),
        ("by_distance: {cell_time: 1, increment: 100000}", (2, 0), 100_002),
        ("by_distance: {cell_time: 100000, increment: 0}", (2, 0), 200_000),
        ("by_distance: {increment: 0, axes: y}", (7, 2), 200),
        ("by_distance: {increment: 0, axes: x}", (2, 7), 200),
        ("by_distance: {increment: 0, axes: [x, y, height]}", (3, 2), 500),
        ("by_distance: {increment: 0}, always: 5", (7, 0), 500),
        ("by_distance: {cell_time: shooter.strength}", (2, 0), 3 + 7),
        ("by_distance: {cell_time: run.blood, increment: 0}", (2, 0), 2),
        ("by_distance: {cell_time: event.amount}, time: 77", (7, 0), 77),
    ],
)
def test_the_time(flight, options, aim, total):
    assert flight(options, aim, rise=-5).times[-1] == total


def test_each_cell_takes_longer_than_the_one_before(flight):
    assert flight("by_distance: {increment: 10}", (4, 0)).times == [100, 210, 330, 460]


@pytest.mark.parametrize(
    "options",
    [
        *("offset: 8", "offset: -1", "arc: 1001", "arc: -1001", "always: 65", "overshoot: -65"),
        *(f"by_distance: {{cell_time: {ms}}}" for ms in (0, 100_001)),
        *(f"by_distance: {{increment: {ms}}}" for ms in (-1, 100_001)),
        *("by_distance: {axes: []}", "always: 1, overshoot: 1", "path: straight, arc: 5"),
        *("always: strength", "always: target.hp", "glyphs: abc", "glyphs: '@'", "on_x: []"),
    ],
)
def test_what_is_out_of_range_or_meaningless_is_a_fault(faults_of, options):
    assert len(faults_of(f"projectiles: {{shot: {{{options}}}}}")) == 1


def test_a_misspelt_variable_gets_a_warning(modded):
    (warning,) = modded("projectiles: {shot: {always: shooter.strenght}}").warnings
    assert "Did you mean 'strength'" in str(warning)


def watched(flight, options, trigger):
    """The seven variables, each time that the trigger fires."""
    names = ("travelled", "creatures", "objects", "x", "y", "altitude", "flying")
    numbers = json.dumps({name: f"flight.{name}" for name in names})
    say = f"{{say: {{message: someone, numbers: {numbers}}}}}"
    flight(f"{options}, {trigger}: [{say}]").fly()
    return [tuple(said.args[name] for name in names) for said in flight.stage.messages]


@pytest.mark.parametrize(
    ("trigger", "seen"),
    [
        ("on_launch", [(0, 0, 0, 0, 0, 0, 1)]),
        ("on_creature", [(2, 1, 0, 2, 0, 41, 1), (7, 2, 2, 7, 0, 0, 1)]),
        ("on_object", [(3, 1, 1, 3, 0, 49, 1), (4, 1, 2, 4, 0, 49, 1)]),
        ("on_land", [(7, 2, 2, 7, 0, 0, 0)]),
    ],
)
def test_triggers_fire_in_mid_flight_and_collisions_stop_nothing(flight, trigger, seen):
    assert watched(flight, "arc: 50", trigger) == seen


def test_the_variables_follow_the_path_shown(flight):
    assert [seen[0] for seen in watched(flight, "always: 5", "on_cell")] == [1, 2, 3, 4, 5]
    assert watched(flight, "always: 5", "on_land") == [(5, 1, 2, 5, 0, 0, 0)]


@pytest.mark.parametrize(
    ("asked", "looks"), [((), (0, 0)), (["creatures"], (7, 0)), (["objects"], (0, 7))]
)
def test_a_collision_is_looked_for_only_if_asked_for(flight, asked, looks):
    shot, creatures, objects = flight(asked=asked), [], []
    flight.stage.level.occupant, flight.stage.items_on = creatures.append, objects.append
    shot.fly()
    assert (len(creatures), len(objects)) == looks


def test_a_flight_moves_nothing(flight):
    shot = flight()
    before = flight.stage.picture()
    shot.fly()
    assert (shot.travelled, flight.stage.picture()) == (7, before)


def test_a_flight_with_no_move_does_nothing(flight):
    shot = flight("always: 5, on_launch: [damage: 1]", (0, 0))
    shot.fly()
    assert (shot.cells, flight.stage.messages) == ([], [])


def direction_map(system, radius=5):
    """The cells round a shooter, each with the direction of a shot at it."""

    def mark(dx, dy):
        direction = direction_of(dx, dy, system)
        return "@" if direction is None else "↑↗→↘↓↙←↖"[direction]

    span = range(-radius, radius + 1)
    return [" ".join(mark(dx, dy) for dx in span) for dy in span]


def test_the_manuals_maps_are_the_codes():
    maps = ["\n".join(direction_map(system)) + "\n" for system in SYSTEMS]
    assert blocks("projectiles.md", "text") == maps
