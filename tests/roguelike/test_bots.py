import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.experience import gain_experience
from cruor.rules.inventory import Item
from cruor.runs.game import Start, state_hash
from tests.support.scenario import Scenario

MOD = """
monsters:
  brute: {glyph: X, hp: 200, stats: {strength: 9}}
  dealer: {glyph: D, hp: 9, sells: {tonic: 30, bomb: 30}}
items:
  tonic: {tags: [healing], on_use: [heal: 30]}
  bomb: {when: distance(other) > 2, breaks: true, on_throw: [damage: 9]}
  pike: {slot: weapon, stats: {weapon: 20}}
  horn: {when: enemies_within(5) > 1, on_use: [heal: 1]}
abilities:
  zap: {range: 6, cooldown: 2, on_use: [damage: 5]}
  mine: {range: 6, aim: cell, when: distance(other) == 4, on_use: [damage: 1]}
classes:
  barbarian:
    name: Iva
    hp: 48
    stats: {strength: 5, defense: 2, agility: 6}
    equipment: [hand_axe]
    abilities: [%s]
    experience: [20]
    choices: [[tough]]
    hp_every: 3
"""
HALL = "########## #........# #..@...X.# #........# ##########"


@pytest.fixture
def stage(shared_mod):
    def make(drawing, abilities="", **how):
        return Scenario(shared_mod(MOD % abilities), drawing, **how)

    return make


def first_command(scenario, bot="smart"):
    return GAME.bots[bot](0)(scenario.run)


def play(scenario, turns, bot="smart"):
    player, commands = GAME.bots[bot](0), []
    for _ in range(turns):
        commands.append(player(scenario.run))
        scenario.run.perform(commands[-1])
    return commands


def lay(scenario, terrain, *cells, amount=1):
    for cell in cells:
        scenario.level.set_ground(cell, scenario.content.terrain[terrain], amount)


def where(scenario):
    return scenario.dungeon.cell_of(scenario.hero)


@pytest.mark.parametrize(
    ("ability", "command"), [("zap", ("ability", "zap", 1)), ("mine", ("ability_at", "mine", 7, 2))]
)
def test_it_uses_a_mods_ability_and_the_bare_bot_doesnt(stage, ability, command):
    assert first_command(stage(HALL, ability)) == command
    assert first_command(stage(HALL, ability), "bare") == ("wait",)


def test_it_throws_a_mods_item_only_while_that_is_advised(stage):
    scenario = stage(HALL)
    scenario.carry("bomb", 9)
    throws = [command for command in play(scenario, 5) if command[0] == "throw"]
    assert throws == [("throw", "bomb", 7, 2), ("throw", "bomb", 6, 2)]


def test_it_keeps_its_supplies_in_an_easy_fight(stage):
    scenario = stage(HALL)
    scenario.carry("bomb")
    scenario.monster.hp = 5
    assert first_command(scenario) == ("wait",)


@pytest.mark.parametrize(("wall", "is_used"), [(".", True), ("#", False)])
def test_advice_counts_only_the_enemies_in_sight(stage, wall, is_used):
    scenario = stage(f"######## #X{wall}.@.X# ########")
    scenario.carry("horn")
    assert (first_command(scenario) == ("use", "horn")) == is_used


def test_it_heals_when_the_next_blow_could_kill_but_rests_when_alone(stage):
    pressed, alone = stage("#### #@X# ####"), stage("#### #@.# ####")
    for scenario in (pressed, alone):
        scenario.carry("tonic")
        scenario.hero.hp = 6
    assert (first_command(pressed), first_command(alone)) == (("use", "tonic"), ("wait",))


def test_it_flees_a_fight_that_it_is_losing(stage):
    scenario = stage("########## #......@X# ##########")
    scenario.hero.hp = 6
    assert first_command(scenario, "bare") == ("flee",)


def test_it_doesnt_rest_in_sight_of_a_sleeper(stage):
    scenario = stage("########## #...@...X# ##########", mind=Mind.ASLEEP)
    scenario.hero.hp = 20
    assert first_command(scenario) == ("move", -1, 0)


def test_it_steps_back_between_shots(stage):
    scenario = stage("########## #......@X# ##########", "zap")
    assert play(scenario, 3) == [("ability", "zap", 1), ("move", -1, 0), ("ability", "zap", 1)]


def test_it_meets_a_crowd_in_a_corridor(stage):
    scenario = stage("############ ####......X# #....@.....# ####......X# ############")
    play(scenario, 3)
    assert where(scenario) == (2, 2)


def test_it_fetches_better_gear_and_drops_the_old(stage):
    scenario = stage("###### #@...# ######")
    scenario.level.drop((3, 1), Item(scenario.content.items["pike"]))
    assert play(scenario, 5)[2:] == [("pick_up",), ("use", "pike"), ("drop", "hand_axe")]


def test_it_spends_its_gold_on_the_best_that_a_pedlar_has(stage):
    scenario = stage("####### #@...D# #######")
    scenario.hero.gold = 40
    play(scenario, 5)
    assert [stack.id for stack in scenario.hero.inventory] == ["tonic"]


@pytest.mark.parametrize("bot", ["smart", "bare"])
def test_it_takes_a_talent(stage, bot):
    scenario = stage(HALL)
    gain_experience(scenario.dungeon.hero, scenario.hero.next_level_at, scenario.dungeon.ctx)
    play(scenario, 1, bot)
    assert len(scenario.hero.talents) == 1


def test_it_goes_round_a_trap_and_takes_the_stairs(stage):
    scenario = stage("####### #@...># #.....# #######")
    lay(scenario, "spike_trap", (2, 1), (3, 1), (4, 1))
    assert play(scenario, 5)[-1] == ("descend",)
    assert scenario.hero.hp == scenario.hero.max_hp


def test_it_crosses_a_trap_that_bars_the_only_way(stage):
    scenario = stage("###### #@..># ######")
    lay(scenario, "spike_trap", (2, 1))
    assert ("descend",) in play(scenario, 80)


def test_it_leaves_a_cloud_of_gas_by_the_shortest_way(stage):
    scenario = stage("########## #...@....# ##########")
    lay(scenario, "marsh_gas", *((x, 1) for x in range(1, 6)), amount=9)
    assert first_command(scenario) == ("move", 1, 0)


@pytest.mark.parametrize("trouble", ["burn", "embers"])
def test_it_makes_for_water(stage, trouble):
    scenario = stage(HALL)
    lay(scenario, "water", (2, 3))
    if trouble == "burn":
        scenario.give(scenario.hero, "burn")
    else:
        lay(scenario, "embers", where(scenario), amount=2)
    assert first_command(scenario) == ("move", -1, 1)


def test_it_steps_out_from_under_a_slam(stage):
    scenario = stage("####### #...@X# #######")
    scenario.give(scenario.monster, "winding_up")
    play(scenario, 1)
    assert "monster.slams" in scenario.said
    assert scenario.hero.hp == scenario.hero.max_hp


def test_it_gives_up_on_a_foe_that_it_cant_reach(stage):
    scenario = stage("######### #>.@...X# #########", mind=Mind.HUNTING)
    lay(scenario, "chasm", (5, 1))
    assert ("descend",) in play(scenario, 60)


def test_it_tries_something_else_when_it_is_refused(stage):
    scenario = stage("#### #@X# ####", "zap")
    scenario.give(scenario.hero, "silenced")
    scenario.do("wait")
    assert play(scenario, 2) == [("ability", "zap", 1), ("strike", 1)]


def test_the_bare_bot_never_touches_an_item_or_an_ability(content):
    run, bot, verbs = GAME.start(content, Start(1)), GAME.bots["bare"](1), set()
    for _ in range(400):
        command = bot(run)
        verbs.add(command[0])
        run.perform(command)
    assert "strike" in verbs
    assert not verbs & {"use", "throw", "buy", "ability", "ability_at"}


def test_after_a_fall_it_climbs_back_for_what_it_missed(modded):
    content = modded("levels: {bone_vaults: {depth: 2, width: 41, height: 21, rooms: 3}}")
    scenario, bot = Scenario(content, "##### #@..# #####"), GAME.bots["smart"](0)
    bot(scenario.run)
    lay(scenario, "chasm", (2, 1))
    scenario.do("move", 1, 0)
    depths = [scenario.dungeon.level.depth]
    while depths[-1] == 2 and len(depths) < 500:
        scenario.run.perform(bot(scenario.run))
        depths.append(scenario.dungeon.level.depth)
    assert (depths[0], depths[-1]) == (2, 1)


def test_weighing_a_flight_rolls_none_of_the_runs_dice(tmp_path):
    (tmp_path / "mod.yaml").write_text("odds: {flee: 90 + 1d6}" + MOD % "")
    scenario = Scenario(cruor.load_content(mods=[tmp_path]), "########## #......@X# ##########")
    scenario.hero.hp = 6
    before = state_hash(scenario.run)
    assert first_command(scenario, "bare") == ("flee",)
    assert state_hash(scenario.run) == before
