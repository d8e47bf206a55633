"""Auras beside other sources of an effect, the stun guard, and what auras and watches cost."""

import json
import random
from itertools import permutations

import pytest

import cruor
from cruor.roguelike.context import MapContext
from cruor.roguelike.level import Level
from cruor.rules.areas import SIDES
from cruor.rules.effect import shown_labels
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.moves import teleport
from cruor.rules.stacking import STACKING_RULES
from cruor.rules.world import distance_between
from tests.support.creatures import give
from tests.support.scenario import Scenario

pytestmark = pytest.mark.core

MOD = """
effects:
  banner:
    turns: forever
    aura: {effect: ward, power: power, radius: 3, side: allies}
  dread: {turns: forever, aura: {effect: stun, radius: 3}}
  ward:
    turns: 9
    modifiers: {defense: power * stacks}
    on_turn: [blood: power * stacks]
"""


class Field(MapContext):
    """An open map with allies on it, and a record of what is said."""

    def __init__(self, content, cells, size=(12, 12)):
        super().__init__(Level.from_rows(["." * size[0]] * size[1]))
        self.content, self.size, self.said = content, size, []
        self.people = [cruor.Creature("c", 20, {}, side="us", id=n) for n in range(len(cells))]
        for one, cell in zip(self.people, cells, strict=True):
            self.level.place(one, cell)

    def say(self, key, /, **args):
        self.said.append(key)

    def give(self, who, id, **numbers):
        return give(self.content, self.people[who], id, self, **numbers)

    def defense(self, who=0):
        return self.people[who].stat("defense")

    def tick(self, who=0):
        """Return how much the wards did."""
        before = self.blood
        cruor.tick_effects(self.people[who], self)
        return self.blood - before

    def state(self):
        return json.loads(json.dumps([cruor.creature_to_data(one) for one in self.people]))

    def reloaded(self):
        twin = Field(self.content, [self.level.position(one) for one in self.people], self.size)
        for one, data in zip(twin.people, self.state(), strict=True):
            cruor.restore_creature(one, data, self.content, twin.people.__getitem__)
            twin.admit(one)
        return twin


@pytest.fixture
def field(shared_mod):
    cells = [(0, 0), (1, 0), (2, 0), (3, 0)]
    return lambda more="": Field(shared_mod(MOD + more, game="core"), cells)


@pytest.mark.parametrize("rule", [*STACKING_RULES, "refresh\n    one_per: source"])
@pytest.mark.parametrize("saves", [False, True])
def test_the_strongest_holds_in_every_order_of_coming_and_going(modded, rule, saves):
    on_repeat = "    on_repeat: [set: {turns: 9}]\n" if rule == "custom" else ""
    content = modded(f"{MOD}    stacking: {rule}\n{on_repeat}")
    sources = [(0, "ward", 3), (1, "banner", 1), (2, "banner", 5), (3, "banner", 4)]
    for coming in permutations(sources):
        field, present = Field(content, [(0, 0), (1, 0), (2, 0), (3, 0)]), set()
        for who, id, power in [*coming, *coming[1:], coming[0]]:
            if power not in present:
                assert field.give(who, id, power=power)
            elif id == "ward":
                assert cruor.remove_effect(field.people[0], id, field)
            else:
                teleport(field.people[who], (who, 9), field)
            present ^= {power}
            field = field.reloaded() if saves else field
            assert field.defense() == field.tick() == max(present, default=0), coming
            assert len(field.people[0].active_effects) == bool(present)


@pytest.mark.parametrize("rule", STACKING_RULES)
@pytest.mark.parametrize("aura_comes", [0, 1, 2])
def test_doses_under_an_aura_stack_and_count_down_as_they_would_alone(field, rule, aura_comes):
    on_repeat = "    on_repeat: [set: {power: power + 1}]\n" if rule == "custom" else ""
    covered = field(f"    stacking: {rule}\n{on_repeat}")
    alone = covered.reloaded()
    for step, (turns, power) in enumerate([(7, 2), (5, 3), (4, 1)]):
        if step == aura_comes:
            covered.give(1, "banner", power=50)
        took_hold = [one.give(0, "ward", turns=turns, power=power) for one in (covered, alone)]
        assert took_hold[0] == took_hold[1]
        alone.tick()
        assert (covered.tick() == 50) == (step >= aura_comes)
        covered = covered.reloaded()
    cruor.remove_effect(covered.people[1], "banner", covered)
    assert covered.state()[0] == alone.state()[0]
    assert covered.defense() == alone.defense() > 0


def test_doses_take_over_once_they_stack_up_to_the_aura(field):
    field = field("    stacking: stack\n")
    field.give(1, "banner", power=5)
    defenses = [field.give(0, "ward", power=2, turns=1) and field.defense() for _ in range(3)]
    assert defenses == [5, 5, 6]
    assert (field.tick(), field.defense()) == (6, 5)


@pytest.mark.parametrize(("modifier", "expected"), [("power", 6), ("{strongest: power}", 5)])
def test_an_aura_never_leaves_one_weaker_than_separate_copies_would(modded, modifier, expected):
    mod = MOD.replace("defense: power * stacks", f"defense: {modifier}")
    field = Field(modded(f"{mod}    stacking: separate\n"), [(0, 0), (1, 0)])
    field.give(0, "ward", power=3)
    field.give(1, "banner", power=5)
    field.give(0, "ward", power=3)
    assert field.defense() == expected


def test_nothing_is_said_to_wear_off_while_another_source_holds(field):
    field = field()
    field.give(0, "ward", turns=1)
    field.give(1, "banner", power=2)
    field.give(2, "banner", power=3)
    text = field.content.text("en")
    assert [label for label, _ in shown_labels(field.people[0].effects, text)] == ["ward"]
    field.tick()
    teleport(field.people[3], (9, 9), field)
    field.said.clear()
    field.give(0, "ward", turns=1)
    field.tick()
    cruor.hurt(field.people[2], 99, field)
    assert field.defense() == 2
    # Only the one whom the dead bearer alone covered has lost it.
    assert field.said.count("fx.off.ward") == 1
    assert not field.people[1].has_effect("ward")


def test_a_dose_from_the_ground_is_a_source_like_any_other(field):
    field = field("terrain:\n  shrine: {on_turn: [apply: {effect: ward, power: 4, turns: 2}]}\n")
    field.level.set_ground((0, 0), field.content.terrain["shrine"], 1)
    for power, expected in [(2, 4), (6, 6)]:
        field.give(1, "banner", power=power)
        cruor.begin_turn(field.people[0], field)
        assert field.defense() == expected


def test_the_next_aura_holds_where_the_strongest_is_refused(field):
    field = field("    only_if: power < 5\n")
    field.give(1, "banner", power=2)
    field.give(2, "banner", power=5)
    field.tick()
    assert field.defense() == 2


def test_an_aura_with_no_power_of_its_own_gives_the_formula_of_the_effect(modded):
    mod = MOD.replace("power: power, ", "") + "    power: source.hp\n"
    field = Field(modded(mod), [(0, 0), (1, 0), (2, 0)])
    field.people[1].hp = 7
    field.give(1, "banner")
    assert [field.tick(), field.tick()] == [7, 7]
    field.give(2, "banner")
    assert field.defense() == 20


def test_an_aura_ends_at_once_if_another_aura_kills_its_bearer(field):
    field = field(
        "  doom: {turns: 9, aura: {effect: doomed, radius: 1}}\n  doomed: {on_apply: [kill: true]}"
    )
    field.give(2, "banner")
    field.give(3, "doom")
    assert field.defense() == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_moving_crowd_always_has_the_strongest_and_a_save_changes_nothing(modded, seed):
    dice = random.Random(seed)
    cells = [(x, y) for x in range(20) for y in range(20)]
    field = Field(modded(MOD), dice.sample(cells, 40), (20, 20))
    twin = field.reloaded()
    for step in range(150):
        who, power, cell = dice.randrange(40), dice.randint(1, 4), dice.choice(cells)
        deed = dice.choice(["banner", "banner", "ward", "jump", "jump", "tick", "remove", "hurt"])
        for one in (field, twin):
            if deed in ("banner", "ward"):
                one.give(who, deed, power=power, turns=3)
            elif deed == "jump":
                teleport(one.people[who], cell, one)
            elif deed == "tick":
                one.tick(who)
            elif deed == "remove":
                cruor.remove_effect(one.people[who], "banner", one)
            else:
                cruor.hurt(one.people[who], 5 * power, one)
        living = [one for one in field.people if one.is_alive]
        for one in living:
            near = [it for it in living if 0 < distance_between(field.level, one, it) <= 3]
            sources = [it.find_effect("banner") for it in near]
            sources += [dose for dose in one.effects if dose.id == "ward" and not dose.from_aura]
            assert one.stat("defense") == max((it.power for it in sources if it), default=0)
        if step % 25 == 0:
            assert twin.state() == field.state()
            twin = field.reloaded()


def turns_taken(field, count):
    taken = []
    for _ in range(count):
        taken.append(cruor.begin_turn(field.people[0], field))
        for other in field.people[1:]:
            cruor.tick_effects(other, field)
        field = field.reloaded()
    return taken


@pytest.mark.parametrize("bearers", [[1], [1, 2]])
def test_a_stunning_aura_takes_every_other_turn(field, bearers):
    field = field()
    for who in bearers:
        field.give(who, "dread")
    assert turns_taken(field, 6) == [False, True] * 3


def test_a_stunning_aura_and_stunning_ground_share_one_guard(field):
    field = field("terrain:\n  rune: {on_turn: [apply: stun]}\n")
    field.level.set_ground((0, 0), field.content.terrain["rune"], 1)
    field.give(1, "dread")
    assert [cruor.begin_turn(field.people[0], field) for _ in range(6)] == [False, True] * 3


def test_an_ordinary_stun_lasts_its_time_in_an_aura(field):
    field = field()
    field.give(1, "dread")
    field.give(0, "stun", turns=3)
    assert turns_taken(field, 6) == [False, False, False, True, False, True]


def test_the_hero_can_walk_out_of_a_stunning_aura(modded):
    scene = Scenario(modded(MOD, game="dungeon"), "w#@......")
    scene.give(scene.monster, "dread")
    scene.do("wait")
    columns = [scene.do("move", 1, 0) and scene.level.position(scene.hero)[0] for _ in range(6)]
    assert columns == [2, 3, 3, 4, 5, 6]
    assert not scene.hero.has_effect("stun")


CROWD = """
effects:
  banner: {turns: forever, aura: {effect: regen, radius: 2, side: allies}}
  sentry: {turns: forever, watch: {who: {radius: 2, side: allies}, on_move: [blood: 1]}}
  loyal: {turns: forever, watch: {who: source, on_move: [blood: 1]}}
  spore: {turns: 9, stacking: separate, on_turn: [{apply: regen, to: {radius: 20}}]}
"""


def work_of_a_round(content, id, cells, size, monkeypatch):
    """How often the rules ask where somebody is, who is on a cell, or who is on whose side."""
    field, asked = Field(content, cells, size), []
    for who, one in enumerate(field.people):
        field.give(who, id, source=one)
    refresh_auras(field)

    def counted(function):
        return lambda *args: asked.append(1) or function(*args)

    with monkeypatch.context() as patch:
        for name in ("position", "occupant"):
            patch.setattr(field.level, name, counted(getattr(field.level, name)))
        patch.setitem(SIDES, "allies", counted(SIDES["allies"]))
        for one in field.people:
            cruor.begin_turn(one, field)
            assert cruor.move(one, 0, 1, field)
    return len(asked)


@pytest.mark.parametrize("id", ["banner", "sentry", "loyal"])
def test_ten_times_the_crowd_is_ten_times_the_work(modded, monkeypatch, id):
    content = modded(CROWD)
    few, many = (
        work_of_a_round(content, id, [(x, 0) for x in range(count)], (count, 2), monkeypatch)
        for count in (30, 300)
    )
    assert many <= 11 * few


def test_in_a_packed_crowd_the_work_follows_those_who_are_reached(modded, monkeypatch):
    content = modded(CROWD.replace("radius: 2,", "radius: 20,"))
    cells = [(x, y) for x in range(10) for y in range(0, 12, 2)]
    reached = len(cells) * (len(cells) - 1)
    assert work_of_a_round(content, "banner", cells, (10, 12), monkeypatch) <= 20 * reached


def test_a_wide_area_costs_no_more_than_those_in_it(modded, monkeypatch):
    assert work_of_a_round(modded(CROWD), "spore", [(20, 20), (25, 20)], (50, 50), monkeypatch) < 40
