"""The Descent's route, levels, set pieces, pursuit and quests. Conditions are tested in YAML."""

import pytest

import cruor
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.floors import go_to_level
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.quests import progress_of, start_quest
from cruor.roguelike.sections import MONSTERS, QUESTS, SET_PIECES
from cruor.roguelike.talk import conversation_at
from scripts.variety import measure
from tests.support.levels import problems_of
from tests.support.scenario import Scenario


@pytest.fixture(scope="module")
def descent():
    return cruor.load_content(game="descent")


def test_the_route_is_a_gentle_region_two_choices_and_a_finale(descent):
    for seed in range(20):
        plans = list(plan_run(descent, seed).values())
        assert "gentle_region" in plans[0].kind.tags
        assert [one.depth for one in plans if len(one.exits) == 2] == [3, 6, 6]
        assert sorted(one.depth for one in plans if one.bosses) == [3, 6, 6, 9, 9, 10]
        for one in plans:
            if one.depth % 3 and one.exits:
                assert plan_run(descent, seed)[one.exits[0]].inhabitants == one.inhabitants


def test_some_levels_have_a_condition_and_some_have_none(descent):
    plans = [one for seed in range(5) for one in plan_run(descent, seed).values()]
    assert {bool(one.effects) for one in plans if one.depth in (3, 6)} == {True, False}


def test_all_that_a_level_must_have_is_within_safe_reach(descent):
    for plan in plan_run(descent, 3).values():
        builder = FloorBuilder(descent, 3, plan)
        assert problems_of(builder, descent) == []
        lying = [item.id for item in builder.items].count("whetstone")
        bosses = [descent.table(MONSTERS)[id] for id in plan.bosses]
        assert lying + sum("whetstone" in dict(boss.drops) for boss in bosses) == 1
        assert sorted(builder.set_pieces) == sorted(plan.set_pieces)


def test_seeds_differ(descent):
    figures = measure(descent, range(6))
    assert figures["monster kinds shared, %"] <= 65
    assert figures["set pieces shared, %"] <= 35
    assert figures["monster kinds placed"] >= 60
    assert figures["generators"] >= 4
    assert len(descent.table(SET_PIECES)) >= 80


def test_stairs_that_offer_a_choice_say_what_awaits(descent):
    game = Scenario(descent, "@")
    go_to_level(game.dungeon, next(one for one in game.dungeon.plans.values() if one.bosses))
    level = game.dungeon.level
    for monster in game.dungeon.floor.monsters:
        monster.energy = -10_000
    for (x, y), plan in game.dungeon.exits().items():
        dx = next(dx for dx in (1, -1) if level.free_cell_near((x - dx, y)) == (x - dx, y))
        level.place(game.hero, (x - dx, y))
        game.do("move", dx, 0)
        assert f"level.about.{plan.kind.id}" in game.said
    assert len(cells_of(level.tiles == Tile.STAIRS_DOWN)) == 2


def pursued(content, drawing, lead):
    game = Scenario(content, drawing)
    game.dungeon.bearer.start_effect("head_start", content, game.ctx)
    effect = game.dungeon.bearer.effects[-1]
    effect.variables["lead"] = lead
    return game, effect.variables


def test_exploring_while_hurt_keeps_the_head_start_and_pacing_spends_it(descent):
    game, numbers = pursued(descent, "@" + "." * 39, 100)
    game.hero.hp = 5
    game.do("move", 1, 0, times=20)
    assert numbers["lead"] == 100
    game.do("move", -1, 0, times=20)
    assert numbers["lead"] == 100 - (20 - numbers["grace"])


def test_a_healthy_hero_spends_the_head_start_only_by_a_long_wait(descent):
    game, numbers = pursued(descent, "@..", 100)
    game.do("wait", times=60)
    assert numbers["lead"] == 100
    game.do("wait", times=10)
    assert numbers["lead"] == 90


def test_a_fight_costs_no_head_start(descent):
    game, numbers = pursued(descent, "@..", 100)
    for _ in range(6):
        game.hero.hp -= 5
        game.do("wait", times=5)
    assert numbers["lead"] == 100


def test_dealing_damage_is_not_idling(descent):
    game, numbers = pursued(descent, "@..", 100)
    game.hero.hp = 5
    foe = game.level.spawn("grey_rat", (1, 0))
    foe.set_base_stat("max_hp", 5000)
    foe.hp = 5000
    game.give(foe, "harmless")
    game.give(foe, "rooted")
    game.do("strike", foe.id, times=20)
    assert (numbers["lead"], game.hero.hp < game.hero.max_hp) == (100, True)


def test_resting_for_mana_alone_costs_half(descent):
    game, numbers = pursued(descent, "@..", 100)
    game.hero.set_base_stat("max_mana", 500)
    game.do("wait", times=numbers["grace"] + 80)
    assert numbers["lead"] == 60


def test_stalkers_grow_stronger_and_give_nothing(descent):
    game, numbers = pursued(descent, "@" + "." * 12, 100)
    game.do("move", 1, 0, times=12)
    sizes = []
    for _ in range(2):
        numbers.update(lead=1, idle=100)
        game.do("wait")
        stalker = game.dungeon.floor.monsters[-1]
        assert game.dungeon.distance_to(stalker) > 9
        sizes.append(stalker.hp)
        assert (stalker.experience, stalker.kind.drops, stalker.kind.gold) == (0, {}, 0)
    assert sizes[0] < sizes[1]
    game.do("wait", times=12)
    assert game.dungeon.distance_to(stalker) <= 2


class Errand(Scenario):
    """A quest that has begun, with its talker or its terrain east of the hero."""

    def __init__(self, content, quest, *things):
        super().__init__(content, "@....> ...... ......")
        self.quest = quest
        for x, id in enumerate(things, start=1):
            if id in content.table(MONSTERS):
                self.monsters.append(self.level.spawn(id, (x, 0)))
            else:
                self.level.set_ground((x, 0), content.terrain[id], 1)
        start_quest(content.table(QUESTS)[quest], self.ctx)
        self.dungeon.bearer.start_effect("head_start", content, self.ctx)

    @property
    def stage(self):
        return progress_of(self.dungeon.bearer, self.quest)[0].key

    def answer(self, key):
        self.do("answer", self.monster.id, f"talk.{key}")

    def has(self, tag):
        return any(tag in item.kind.tags for item in self.hero.inventory)


def test_the_lens_is_traded_for_a_ring(descent):
    game = Errand(descent, "lost_lens", "surveyor")
    assert conversation_at(game.dungeon, (1, 0)).answers == ()
    game.carry("surveyors_lens")
    game.do("move", 0, 1)
    game.answer("give_lens")
    assert (game.stage, game.has("ring"), game.has("surveyors_lens")) == ("done", True, False)


def test_the_miner_pays_one_level_down(descent):
    game = Errand(descent, "lost_miner", "miner")
    game.answer("follow_me")
    game.do("move", 1, 0, times=5)
    assert game.stage == "lead"
    game.do("descend")
    game.do("wait", times=2)
    assert (game.stage, game.has("whetstone")) == ("done", True)


def test_each_beacon_is_lit_once(descent):
    game = Errand(descent, "three_beacons", "beacon", "beacon", "beacon")
    game.do("move", 1, 0)
    game.do("wait", times=2)
    assert game.stage == "two"
    game.do("move", 1, 0, times=2)
    assert (game.stage, game.has("wand")) == ("done", True)


@pytest.mark.parametrize(("delay", "stage", "gain"), [(80, "done", 6), (91, "failed", 0)])
def test_the_spring_fails_in_time(descent, delay, stage, gain):
    game = Errand(descent, "failing_spring", "spring")
    before = game.hero.max_hp
    game.do("wait", times=delay)
    game.do("move", 1, 0)
    assert (game.stage, game.hero.max_hp - before) == (stage, gain)


@pytest.mark.parametrize(
    ("answer", "prize", "hp", "time"), [("pay_blood", "relic", 8, 0), ("pay_time", "ring", 0, 150)]
)
def test_the_imp_keeps_its_bargain(descent, answer, prize, hp, time):
    game = Errand(descent, "imps_bargain", "bound_imp")
    numbers = next(one for one in game.dungeon.bearer.effects if one.id == "head_start").variables
    before = game.hero.max_hp - hp, numbers["lead"] - time
    game.answer(answer)
    assert (game.hero.max_hp, numbers["lead"]) == before
    assert (game.stage, game.has(prize), game.level.occupant((1, 0))) == ("done", True, None)


def test_the_vigil_is_held_against_four(descent):
    game = Errand(descent, "vigil", "vigil_stone")
    game.give(game.hero, "regen", turns=99, power=99)
    game.do("move", 1, 0)
    game.do("wait", times=17)
    assert (game.stage, game.has("relic"), len(game.dungeon.floor.monsters)) == ("done", True, 4)


def test_only_deaths_from_no_blow_keep_the_hands_clean(descent):
    game = Errand(descent, "clean_hands", *["grey_rat"] * 4)
    for rat in game.monsters:
        rat.hp = 1
    while game.monster.is_alive:
        game.do("move", 1, 0) if game.level.occupant((1, 0)) is game.monster else game.do("wait")
    for rat, stage in zip(game.monsters[1:], ("kill", "kill", "done"), strict=True):
        game.give(rat, "burn")
        game.do("wait", times=2)
        assert game.stage == stage


def test_a_potion_breaks_the_vow(descent):
    game = Errand(descent, "vow_of_thrift")
    game.carry("haste_potion")
    game.do("use", "haste_potion")
    assert game.stage == "failed"
