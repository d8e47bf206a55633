"""The smart bot in small games that are won in other ways than by going down and killing."""

import pytest
import yaml

import cruor
from cruor.games.dungeon.game import GAME
from cruor.runs.game import DEATH, VICTORY, Start
from cruor.tools.sim.playing import play_out

THINGS = """
game: dungeon
items:
  idol: {}
  crown: {slot: ring, stats: {strength: -1}}
  iron_key: {}
  pike: {slot: weapon, stats: {weapon: 20}}
  pole: {slot: weapon, stats: {weapon: 9}}
terrain:
  iron_door: {blocks_movement: true, opened_by: iron_key}
  gate: {blocks_movement: true, opened_by: plate}
  plate: {}
  boulder: {blocks_movement: true}
  shrine: {}
  magma: {hazard: true, on_turn: [damage: 30]}
monsters:
  child: {hp: 50, side: hero, asleep: 0, stats: {speed: 65}}
  sage:
    hp: 9
    keeps_post: true
    talk:
      - {say: hello, if: carries(idol), choices: [{say: here, do: [end_run: victory]}]}
      - {say: hello, choices: [{say: bye}]}
text: {en: {hello: Hello., here: Here., bye: Bye.}}
"""
LEGEND = {
    "i": {"item": "idol"},
    "k": {"item": "iron_key"},
    "D": {"terrain": "iron_door"},
    "G": {"terrain": "gate"},
    "O": {"terrain": "boulder"},
    "_": {"terrain": "plate"},
    "%": {"terrain": "shrine"},
    "~": {"terrain": "magma"},
    "s": {"monster": "sage"},
    "c": {"monster": "child"},
    "1": {"item": "pike", "offer": True},
    "2": {"item": "pole", "offer": True},
}
IDOL = {"if": "carries(idol)"}


def level(row, *exits, **more):
    rows = ["#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)]
    legend = {mark: what for mark, what in LEGEND.items() if mark in row}
    return {
        "map": "\n".join(rows),
        "legend": legend,
        "exits": list(exits),
        "monsters": 0,
        "items": 0,
        **more,
    }


def game(levels, *goals, **quest):
    """The last of the goals wins the run."""
    stages = {f"stage_{n}": dict(goal) for n, goal in enumerate(goals or [{"if": "0"}])}
    [*stages.values()][-1]["do"] = [{"end_run": "victory"}]
    mod = {
        "remove": {"levels": "all", "quests": "all"},
        "levels": levels,
        "quests": {"task": {"stages": stages, **quest}},
        "patch": {
            "roguelike": {"rules": {"route": [next(iter(levels))]}},
            "monsters": {"guardian": {"wins_the_run": False}},
        },
    }
    next(iter(levels.values()))["quests"] = ["task"]
    return cruor.load_content(mods=[yaml.safe_load(THINGS) | mod])


def play(content, seed=0, turns=300):
    run, bot, visits = GAME.start(content, Start(seed)), GAME.bots["smart"](seed), []

    def watched(run):
        if visits[-1:] != [run.dungeon.floor.kind.id]:
            visits.append(run.dungeon.floor.kind.id)
        return bot(run)

    return play_out(run, watched, turns, has_aim=True)[0], visits, run


def test_it_chooses_stairs_by_its_seed_and_comes_back_out_of_a_dead_end():
    levels = {"top": level(">.<.>", "empty", "rich"), "empty": level("<.."), "rich": level("<.i")}
    content = game(levels, IDOL)
    runs = [play(content, seed) for seed in range(6)]
    assert {outcome for outcome, *_ in runs} == {VICTORY}
    assert {tuple(visits) for _, visits, _ in runs} == {
        ("top", "rich"),
        ("top", "empty", "top", "rich"),
    }


def test_it_carries_what_it_found_back_up_to_a_place_that_the_quest_names():
    levels = {"top": level("%.<.>", "mid"), "mid": level("<..>", "low"), "low": level("<..i")}
    outcome, visits, _ = play(game(levels, IDOL, {"if": "stands_on(shrine)"}))
    assert (outcome, visits) == (VICTORY, ["top", "mid", "low", "mid", "top"])


def test_it_keeps_bad_gear_that_a_quest_asks_for():
    levels = {"top": level("<" + "." * 12 + ">", "low"), "low": level("<..")}
    goal = {"if": "carries(crown) and depth == 2"}
    assert play(game(levels, goal, always=[{"item": "crown"}]), turns=40)[0] == VICTORY


@pytest.mark.parametrize("row", ["k.<.D.i", "_.<.G.i", "_.<G.k.Di"])
def test_it_opens_locks(row):
    assert play(game({"top": level(row)}, IDOL), turns=25)[0] == VICTORY


def test_it_comes_back_to_someone_who_may_have_more_to_say():
    levels = {"top": level("s.<.>", "low"), "low": level("<.i")}
    assert play(game(levels))[:2] == (VICTORY, ["top", "low", "top"])


def test_it_waits_on_the_stairs_for_a_slow_companion():
    levels = {"top": level("c<" + "." * 50 + ">", "low"), "low": level("<....")}
    goal = {"trigger": "on_move", "who": "child", "if": "depth == 2"}
    assert play(game(levels, goal), turns=100)[0] == VICTORY


def test_it_takes_the_best_thing_on_an_altar_though_another_is_nearer():
    _, _, run = play(game({"top": level("<.2.1")}), turns=10)
    assert run.dungeon.hero.equipment["weapon"].id == "pike"


def test_it_searches_for_secret_doors_when_nothing_else_is_left():
    top = level("<..S.i")
    top["legend"]["S"] = {"tile": "secret_door"}
    assert play(game({"top": top}, IDOL))[0] == VICTORY


def test_it_finds_a_way_that_lies_diagonally_past_an_obstacle():
    top = level("<..O.", "low")
    top["map"] = "\n".join(["###########", "#<......O##", "########.##", "#>.......##", "#" * 11])
    assert play(game({"top": top, "low": level("<....")}), turns=17)[1] == ["top", "low"]


def test_it_ends_a_run_that_cant_be_won():
    levels = {"top": level("<..>", "low"), "low": level("~.<..", stairs_up=False)}
    assert play(game(levels))[:2] == (DEATH, ["top", "low"])
