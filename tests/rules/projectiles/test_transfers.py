import json
import random

import pytest

import cruor
from cruor.cli import main
from cruor.roguelike.level import Level, cells_of
from cruor.roguelike.sight import field_of_view
from cruor.rules.abilities import cast
from cruor.rules.inventory import Item
from cruor.rules.projectiles.flight import Flight
from cruor.rules.projectiles.geometry import clearest_line
from cruor.rules.projectiles.transfers import moves_from_data, moves_to_data, tick_moves
from cruor.tools.testing.stage import Stage


class Range(Stage):
    def __init__(self, content, rows):
        creatures = {"hero": {}, "wolf": {}, **({"pet": {"side": "hero"}} if "p" in rows else {})}
        super().__init__(content, {"creatures": creatures, "map": rows.split()})
        self.hero, self.wolf, self.flights = self.creatures["hero"], self.creatures["wolf"], []
        self.listen(Flight, self.flights.append)

    def fire(self):
        cast(self.hero, self.content.abilities["try"], self, self.wolf)
        return self

    def litter(self, *ids):
        for id in ids:
            self.level.drop(self.level.positions[self.wolf], Item(self.content.items[id], 2))
        return self

    def lying(self):
        return {x: [one.id for one in pile] for (x, _), pile in self.level.items.items()}


@pytest.fixture
def stage(modded):
    def make(action, rows="@....w.."):
        mod = f"""
            projectiles: {{short: {{always: 2}}, long: {{overshoot: 2}}}}
            terrain: {{soot: {{}}}}
            abilities: {{try: {{range: 9, on_use: [{action}]}}}}
            """
        return Range(modded(mod), rows)

    return make


@pytest.mark.parametrize(("projectile", "end"), [("short", 2), ("long", 7)])
def test_a_thing_ends_on_its_true_cell_whatever_is_shown(stage, projectile, end):
    shot = stage(f"shoot: {{projectile: {projectile}, on_arrival: [damage: 3]}}").fire()
    assert (shot.wolf.hp, shot.flights[0].cells[-1]) == (17, (end, 0))
    moved = stage(f"move: {{items: any, projectile: {projectile}}}").litter("club").fire()
    assert (moved.lying(), len(moved.flights[0].cells)) == ({0: ["club"]}, end)


@pytest.mark.parametrize(("side", "hps"), [("enemies", [20, 17, 20]), ("others", [20, 20, 17])])
@pytest.mark.core
def test_who_stops_a_shot(stage, side, hps):
    action = f"shoot: {{projectile: arrow, stopped_by: {side}, on_arrival: [damage: 3]}}"
    assert [one.hp for one in stage(action, "@.p.w").fire().creatures.values()] == hps


@pytest.mark.parametrize(("rows", "x"), [("@..#.w", 2), ("@.+..w", 1), ("@#...w", 0)])
@pytest.mark.core
def test_a_shot_that_is_blocked_arrives_at_a_cell(stage, rows, x):
    shot = stage("shoot: {projectile: arrow, on_arrival: [damage: 3, ground: soot]}", rows).fire()
    assert (list(shot.level.terrain), shot.hero.hp, shot.wolf.hp) == ([(x, 0)], 20, 20)


@pytest.mark.core
def test_a_shot_from_a_shot_starts_where_that_one_ended(stage):
    shot = stage("shoot: {projectile: long, on_arrival: [{shoot: dart, to: bearer}]}").fire()
    assert [(one.origin, one.goal) for one in shot.flights] == [((0, 0), (5, 0)), ((5, 0), (0, 0))]


@pytest.mark.core
def test_with_no_map_a_shot_just_arrives(stage):
    ready = stage("shoot: {projectile: long, on_arrival: [damage: 3 + flight.travelled]}")
    cast(ready.hero, ready.content.abilities["try"], cruor.Quiet(), ready.wolf)
    assert ready.wolf.hp == 17


@pytest.mark.core
def test_a_projectile_that_shoots_itself_is_stopped(modded):
    mod = """
        projectiles: {swarm: {always: 64, on_cell: [{shoot: swarm, to: bearer}]}}
        abilities: {try: {range: 9, on_use: [shoot: swarm]}}
        """
    assert "a chain was stopped" in "".join(Range(modded(mod), "@...w").fire().faults.values())


@pytest.mark.parametrize(("some", "flights"), [("", 3), (", flight_for: club", 1)])
def test_a_move_of_several_things_gives_the_flight_to_all_or_some(stage, some, flights):
    action = f"move: {{items: any, creature: target, projectile: stone{some}}}"
    moved = stage(action).litter("club", "sword").fire()
    assert (moved.lying(), moved.picture()) == ({0: ["club", "sword"]}, ["@w......"])
    assert len(moved.flights) == flights


@pytest.mark.core
def test_a_move_carries_its_own_arc(stage):
    leap = stage("move: {creature: bearer, destination: target, projectile: bolt, arc: 80}").fire()
    assert (leap.picture(), leap.flights[0].altitude_after(2)) == (["....@w.."], 80)


def test_a_delayed_move_gets_no_flight_and_survives_a_save(stage):
    action = "move: {items: club, creature: target, delay: 2, projectile: stone}"
    moved = stage(action).litter("club", "sword").fire()
    assert "gets no flight" in str(moved.content.warnings[0])
    tick_moves(moved)
    assert moved.lying() == {5: ["club", "sword"]}
    saved = json.loads(json.dumps(moves_to_data(moved.delayed_moves)))
    moved.delayed_moves = moves_from_data(
        saved, moved.content, [moved.hero, moved.wolf].__getitem__
    )
    moved.level.place(moved.hero, (1, 0))
    tick_moves(moved)
    assert (moved.lying(), moved.picture()) == ({1: ["club"], 5: ["sword"]}, [".@w....."])
    assert (moved.flights, moved.delayed_moves) == ([], [])


def test_what_has_been_picked_up_is_not_moved(stage):
    moved = stage("move: {items: club, delay: 1}").litter("club").fire()
    moved.level.items.clear()
    tick_moves(moved)
    assert moved.lying() == {}


@pytest.mark.parametrize("seed", range(10))
def test_whatever_can_be_seen_can_be_hit(seed):
    rng = random.Random(seed)
    level = Level.from_rows(["".join(rng.choices("#.", (1, 7), k=21)) for _ in range(21)])
    level.tiles[10, 10] = 1

    def is_wall(cell):
        return not level.is_open(cell)

    for cell in cells_of(field_of_view(level, (10, 10), 10) & level.walkable):
        assert not any(map(is_wall, clearest_line((10, 10), cell, is_wall).cells()))


@pytest.mark.core
def test_an_effect_shoots_and_its_flight_reads_the_event(modded):
    mod = """
        projectiles: {quill: {always: event.amount}}
        effects: {quills: {turns: 9, on_take_damage: [{shoot: quill, to: other}]}}
        """
    ready = Range(modded(mod), "@....w")
    cruor.apply_effect(ready.hero, ready.content.make_effect("quills"), ready)
    cruor.hurt(ready.hero, 3, ready, source=ready.wolf)
    assert [len(one.cells) for one in ready.flights] == [3]


def test_a_shot_flies_in_the_lab(write_mod, capsys):
    mod = """
        effects:
          sentry:
            turns: 1
            on_expire:
              - shoot: {projectile: arrow, on_arrival: [damage: 6 + flight.travelled]}
                to: {radius: 5}
        """
    assert main(["lab", "sentry", "--mod", str(write_mod(mod))]) == 0
    assert "suffers from sentry (7)" in capsys.readouterr().out
