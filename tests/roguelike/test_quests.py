"""Quests in stages, and talk."""

import json

import pytest

from cruor import ContentError
from cruor.games.dungeon.game import GAME
from cruor.roguelike.objectives import objectives
from cruor.roguelike.quests import progress_of, start_quest
from cruor.roguelike.sections import QUESTS
from cruor.roguelike.talk import conversation_at
from cruor.runs.game import Start, state_hash
from tests.support.scenario import Scenario

CAST = """
monsters:
  hermit: {hp: 5, glyph: H, keeps_post: true, talk: TALK}
  newt: {hp: 1, glyph: N, stats: {speed: 1, agility: -100}}
items: {locket: {}}
terrain: {shrine: {}}
text:
  en:
    asks: "{other}: find my locket, {name}."
    waits: Any luck?
    thanks: Thank you.
    agree: I will.
    beg: Spare a coin?
    hand_over: Here it is.
"""
TALK = """[
      {say: thanks, if: run.has(errand.done)},
      {say: waits, if: run.has(errand), choices: [
        {say: hand_over, if: carries(locket), do: [take: locket, quest: errand.done]}]},
      {say: asks, choices: [
        {say: agree, do: [quest: errand]}, {say: beg, once: true, do: [give: gold]}]}]"""


@pytest.fixture
def stage(shared_mod):
    def make(quest, drawing="@.....", *, begins=True):
        content = shared_mod(CAST.replace("TALK", TALK) + f"quests: {{errand: {quest}}}")
        assert content.warnings == ()
        game = Scenario(content, drawing)
        if begins:
            start_quest(content.table(QUESTS)["errand"], game.ctx)
        return game

    return make


def stage_of(dungeon, id="errand"):
    return progress_of(dungeon.bearer, id)[0].key


def restored(game):
    return GAME.restore(game.content, json.loads(json.dumps(game.run.to_data())))


def test_a_fetch_goes_through_its_stages_and_pays(stage):
    game = stage("""{experience: 3, reward: {gold: 7}, stages: {
        find: {trigger: on_pick_up, if: item.has(locket), do: [give: gold]},
        bring: {if: stands_on(shrine), do: [take: locket]}}}""")
    game.level.set_ground((1, 0), game.content.terrain["shrine"], 1)
    game.carry("locket")
    game.do("drop", "locket")
    assert stage_of(game.dungeon) == "find"
    game.do("pick_up")
    assert (stage_of(game.dungeon), game.hero.gold) == ("bring", 1)
    game.do("move", 1, 0)
    assert (stage_of(game.dungeon), game.hero.gold, game.hero.experience) == ("done", 8, 3)
    assert game.hero.inventory.find("locket") is None


def test_a_count_is_kept_in_a_save(stage):
    game = stage("{stages: {cull: {trigger: on_death, who: newt, times: 2}}}", "N@N")
    game.do("move", 1, 0)
    twin = restored(game)
    assert stage_of(twin.dungeon) == "cull"
    for run in (game.run, twin):
        run.perform(("move", -1, 0))
    assert (stage_of(twin.dungeon), state_hash(twin)) == ("done", state_hash(game.run))


def test_a_failed_quest_pays_nothing_and_stays_failed(stage):
    game = stage(
        """{reward: {gold: 7}, fails: {trigger: on_death, who: newt},
        stages: {escort: {trigger: on_move}}}""",
        ".@N",
    )
    game.do("move", 1, 0)
    game.do("move", -1, 0)
    assert not game.ctx.game.set_quest_stage("errand", "done")
    assert (stage_of(game.dungeon), game.hero.gold) == ("failed", 0)


def test_stages_that_lead_to_each_other_let_the_turn_end(stage):
    game = stage("{stages: {a: {if: 1}, b: {if: 1, then: a}}}")
    assert game.do("wait")
    assert stage_of(game.dungeon) == "a"


def test_a_goal_whose_actions_set_off_its_trigger_runs_once(stage):
    game = stage("{stages: {a: {trigger: on_take_damage, do: [damage: 1]}}}")
    game.give(game.hero, "bleed", turns=1, power=1)
    game.do("wait")
    assert (stage_of(game.dungeon), game.hero.hp) == ("done", game.hero.max_hp - 2)


def test_talk_follows_the_quest(stage):
    game = stage("{reward: {gold: 7}, stages: {search: }}", "@H", begins=False)
    text, hermit = game.content.text(), game.monster.id

    def heard():
        talk = conversation_at(game.dungeon, (1, 0))
        return talk.words.key, [answer.key for answer in talk.answers]

    before = state_hash(game.run)
    assert "find my locket" in text.render(conversation_at(game.dungeon, (1, 0)).words)
    assert (heard(), state_hash(game.run)) == (("asks", ["agree", "beg"]), before)
    assert game.do("answer", hermit, "beg", times=2) is False
    assert (heard(), game.hero.gold) == (("asks", ["agree"]), 1)
    assert len(conversation_at(restored(game).dungeon, (1, 0)).answers) == 1
    game.do("answer", hermit, "agree")
    game.do("answer", hermit, "hand_over")
    assert (heard(), stage_of(game.dungeon)) == (("waits", []), "search")
    game.carry("locket")
    game.do("answer", hermit, "hand_over")
    assert (heard(), game.hero.gold) == (("thanks", []), 8)


def test_an_enemy_does_not_talk_and_nobody_does_from_afar(stage):
    game = stage("{stages: {search: }}", "@.H", begins=False)
    game.do("answer", game.monster.id, "beg")
    game.monster.base_side = "monsters"
    assert (game.hero.gold, conversation_at(game.dungeon, (2, 0))) == (0, None)


def test_a_hunt_is_to_follow_and_then_to_kill(content):
    run, text = GAME.start(content, Start(1)), content.text()
    dungeon = run.dungeon
    assert objectives(dungeon, text)[0] == "The blood trail: follow the drops (,) to the lair"
    lair = dungeon.cell_of(progress_of(dungeon.bearer, "blood_trail")[1].source)
    dungeon.level.place(dungeon.hero, dungeon.level.free_cell_near(lair))
    run.perform(("wait",))
    assert objectives(dungeon, text)[0] == "The blood trail: kill the alpha wolf"
    assert "The trail ends at the lair of the alpha wolf." in [
        text.render(entry.message) for entry in dungeon.ctx.log
    ]


def test_a_run_whose_stage_has_been_renamed_begins_the_quest_again(stage):
    game = stage("{stages: {a: {if: 1}, b: }}")
    game.do("wait")
    game.content = stage("{stages: {first: , second: }}").content
    assert stage_of(restored(game).dungeon) == "first"


@pytest.mark.parametrize(
    ("quest", "problem"),
    [
        ("{}", "this quest has nothing to do"),
        ("{stages: {a: {if: 1, then: b}}}", "unknown stage 'b'"),
        ("{stages: {done: {if: 1}}}", "every quest has the stage 'done' already"),
        ("{stages: {a: {times: 3}}}", "'times' needs a 'trigger' beside it"),
        ("{stages: {a: {trigger: on_kil}}}", "unknown trigger 'on_kil'"),
        ("{stages: {a: {trigger: on_death, who: quarry}}}", "this quest has no quarry"),
        ("{stages: {a: {if: run.has(errand.b)}}}", "unknown tag 'errand.b'"),
        ("{stages: {a: {if: other.alive}}}", "there is no 'other' here"),
        ("{guards: [newt], stages: {a: }}", "'guards' needs a 'quarry' for the way to lead to"),
    ],
)
def test_a_mistake_is_named(stage, quest, problem):
    with pytest.raises(ContentError) as error:
        stage(quest)
    assert [fault.problem for fault in error.value.faults] == [problem]


def test_a_hunt_that_begins_before_its_level_waits_for_its_quarry(modded):
    content = modded("quests: {errand: {depth: 2, quarry: ogre, reward: {gold: 99}}}")
    run = GAME.start(content, Start(1, wizard=True))
    run.dungeon.ctx.game.set_quest_stage("errand", None)
    run.perform(("wait",))
    assert (stage_of(run.dungeon), run.dungeon.hero.gold) == ("follow", 0)
    assert "drops" not in objectives(run.dungeon, content.text())[0]
    run = GAME.restore(content, run.to_data())
    run.perform(("wizard_level", "bone_vaults"))
    quarry = progress_of(run.dungeon.bearer, "errand")[1].source
    assert (quarry.kind.id, quarry in run.dungeon.floor.monsters) == ("ogre", True)


def test_a_deadline_runs_on_through_the_stages(stage):
    game = stage("""{fails: {trigger: on_turn_end, times: 4},
        stages: {a: {trigger: on_turn_end, times: 2}, b: {if: 0}}}""")
    game.do("wait", times=3)
    run = restored(game)
    assert stage_of(run.dungeon) == "b"
    run.perform(("wait",))
    assert stage_of(run.dungeon) == "failed"


def test_a_quarry_can_vanish_only_once_its_quest_has_ended(content):
    dungeon = GAME.start(content, Start(1)).dungeon
    rules, quarry = dungeon.ctx.game, progress_of(dungeon.bearer, "blood_trail")[1].source
    assert not rules.vanish(quarry)
    rules.set_quest_stage("blood_trail", "failed")
    assert rules.vanish(quarry)
