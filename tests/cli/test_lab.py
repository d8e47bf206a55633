import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from cruor.cli import main
from cruor.ui.text_layout import width_of
from tests.support.manual import blocks

MOD = """
    stats: {luck: 3}
    effects:
      alert:
        turns: 2
        variables: {count: 0}
        modifiers: {luck: 2}
        on_attack: {set: {count: count + 1}}
        on_attacked: {set: {count: count + 10}}
        on_move: {set: {count: count + 100}}
        on_use_item: {set: {count: count + 1000}}
        on_cast: {set: {count: count + 10000}}
      picky: {on_turn: {damage: 1, if: hp < 5}}
      broken:
        turns: 2
        on_turn:
          - damage: 1 / (stacks - 1)
      crooked: {modifiers: {sight: 1 / (stacks - 1)}}
      fetid: {aura: {effect: weak, radius: 1}}
      swarm: {on_apply: {spawn: goblin, times: 20}}
      chatty: {on_apply: {apply: regen, times: 500, chance: 0}}
"""


@pytest.fixture
def lab(fixed_mod, capsys):
    def run(words, mod=MOD, status=0):
        assert main(["lab", *words.split(), "--mod", str(fixed_mod(mod))]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def turns(lab):
    return lambda words: json.loads(lab(f"{words} --json").out)["turns"]


def dummy(turn):
    return turn["creatures"][0]


def test_the_manuals_example_is_what_it_prints(capsys):
    command, _, shown = blocks("lab.md", "console")[0].partition("\n")
    assert main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out == shown


def test_doses_have_their_numbers_and_their_turn(turns):
    played = turns("bleed:stacks=2,turns=2 burn:power=5,turns=1@3 --hp 20/50")
    assert [dummy(turn)["hp"] for turn in played] == [20, 18, 16, 16, 11]
    assert (dummy(played[0])["max_hp"], played[-1]["blood"]) == (50, 4)
    assert dummy(played[1])["effects"][0]["label"] == "bleedx2:1"


@pytest.mark.parametrize(
    ("words", "last", "ending"),
    [
        ("burn", 3, "no_effects"),
        ("burn --turns 7", 7, "turns"),
        ("burn --turns 0", 0, "turns"),
        ("shield:turns=forever", 20, "turns"),
        ("burn --hp 2 --turns 9", 2, "death"),
    ],
)
def test_when_it_stops(lab, words, last, ending):
    report = json.loads(lab(f"{words} --json").out)
    assert (report["turns"][-1]["turn"], report["ending"]) == (last, ending)


@pytest.mark.parametrize(
    ("deed", "count"),
    [("strike", 1), ("struck", 10), ("walk", 100), ("use:bandage", 1000), ("cast:brace", 10000)],
)
def test_each_deed_sets_off_its_trigger(turns, deed, count):
    played = turns(f"alert:turns=4,count=0.5 --do {deed}@2")
    counts = [dummy(turn)["effects"][0]["variables"]["count"] for turn in played[:4]]
    assert counts == [0.5, 0.5, count + 0.5, count + 0.5]


def test_changed_stats_are_shown_a_mods_own_too(lab):
    shown = lab("alert chill --stat agility=5,luck=7").out
    assert "agility 3 (-2)" in shown
    assert "luck 9 (+2)" in shown
    assert "strength" not in shown


def test_it_says_why_something_was_skipped(lab):
    shown = lab("picky burn --immune fire").out
    assert "x burn: on_apply skipped: the creature is immune" in shown
    assert "x picky: damage (line 12) skipped: its condition is false" in shown


def test_the_partner_is_near_and_can_have_doses(turns):
    assert [one["id"] for one in dummy(turns("regen --partner fetid")[0])["effects"]] == [
        "regen",
        "weak",
    ]


def test_spawns_and_events_are_bounded(turns):
    assert len(turns("swarm")[0]["creatures"]) == 10
    first = turns("chatty")[0]
    assert (len(first["events"]), first["events_left_out"]) == (100, 402)


@pytest.mark.parametrize(("effect", "line"), [("broken", 16), ("crooked", 17)])
def test_a_fault_in_play_is_shown_once_at_its_line(lab, effect, line):
    shown = lab(f"{effect} --json", status=1)
    assert json.loads(shown.out)["ending"] == "no_effects"
    assert shown.err.count(f"mod.yaml:{line}:") == 1
    assert "division by zero" in shown.err
    assert "1 / (stacks - 1)" in shown.err


def test_a_students_exception_is_shown_at_its_line(lab, write_mod):
    code = "import cruor\nclass Oops(cruor.Effect):\n  def on_turn(self, target, ctx): 1 / 0"
    classes = write_mod(code, "mine.py")
    shown = lab(f"oops --classes {classes}", "effects: {oops: {class: Oops}}", status=1)
    assert "mine.py:3:" in shown.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("blead", "Did you mean 'bleed'?"),
        ("bleed:stack=2", "Did you mean 'stacks'?"),
        ("bleed:2", "expected NAME=NUMBER"),
        ("bleed:turns=0", "turns is a whole number from 1"),
        ("alert:count=nan", "count is a whole number"),
        ("bleed@x", "the turn after @"),
        ("bleed@5 --turns 2", "planned for turn 5"),
        ("bleed --turns 1001", "from 0 to 1,000"),
        ("bleed --turns -1", "from 0 to 1,000"),
        ("bleed --hp 9/5", "above the maximum"),
        ("bleed --stat agilty=1", "Did you mean 'agility'?"),
        ("bleed --immune fier", "unknown tag"),
        ("bleed --do dance", "Choose from: cast, drop"),
        ("", "say what to try"),
        ("bandage", "Write --item bandage"),
        ("--item bandag", "Did you mean 'bandage'?"),
        ("--item bandage:upgrade=100", "from -99 to 99"),
        ("--item bandage:charges=1", "from 0 to 0"),
        ("--item bandage:upgrad=1", "Did you mean 'upgrade'?"),
        ("--item bandage:blead", "Did you mean 'bleed'?"),
        ("--item bandage:" + "bleed," * 9, "8 effects at most"),
        ("--item bandage@5 --turns 2", "planned for turn 5"),
        ("--level blead", "Did you mean 'bleed'?"),
        ("--do unequip:bandage", "can't be worn"),
        ("--do drop", "drop:ID"),
        ("bleed --do use", "use:ID"),
        ("bleed --do use:gold", "neither used nor worn"),
        ("bleed --do cast:nap", "unknown ability"),
        ("bleed --do walk:far", "takes nothing"),
        ("bleed --lang xx", "unknown language"),
    ],
)
def test_a_wrong_call_says_how_to_mend_it(lab, words, message):
    shown = lab(words, status=2)
    assert shown.out == ""
    assert message in shown.err


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_it_fits_80_columns(lab, content, language):
    wide = "漢" * 70
    mod = f'effects: {{wide: }}\ntext: {{en: {{fx.wide: "{wide}"}}}}'
    words = f"wide {' '.join(content.effects)} --hp 1000000000 --do struck --lang {language}"
    lines = lab(words, mod).out.splitlines()
    assert max(map(width_of, lines)) <= 80


def test_a_pipe_that_knows_only_ascii_and_closes_early():
    command = [sys.executable, "-m", "cruor", "lab", "fury", "--turns", "1000"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        assert b"########## 30/30" in process.stdout.read(400)
        process.stdout.close()
        assert process.stderr.read() == b""


GEAR = """
    game: dungeon
    effects:
      spiky: {on_attacked: {damage: 2, to: other}}
      heavy: {affix: {fits: ring, found: {1: 1}}, modifiers: {strength: 5}}
      dusk: {variables: {n: 0}, on_turn: {set: {n: n + 1}}}
      tiring: {turns: 5, on_turn_end: {damage: 1}}
      heeding:
        turns: 5
        on_equip: {damage: 1}
        on_unequip: {damage: 2}
        on_drop: {damage: 3}
        on_pick_up: {damage: 4}
        on_see: {damage: 5}
        on_run_start: {damage: 6}
        on_enter_level: {damage: 7}
        on_leave_level: {damage: 8}
        on_level_up: {damage: 9}
    items:
      band: {slot: ring, effects: [spiky], variables: {souls: 1}, on_throw: {damage: 1}}
      rod: {charges: 2, recharge: 4, aim: enemy, range: 5, on_use: {damage: 4, to: other}}
    text: {en: {item.band: band, item.rod: rod}}
"""


def test_an_item_is_worn_with_its_effects_and_its_state(lab):
    words = "--item band:upgrade=2,souls=7,heavy --do struck@1 --turns 1"
    shown = lab(words, GEAR).out
    assert "heavy band +2: worn, souls=7, spiky, heavy" in shown
    assert "strength 13 (+5)" in shown
    assert "> spiky: on_attacked ran" in shown
    assert list(json.loads(lab(f"{words} --json --explain", GEAR).out)["explanations"]) == [
        "item.band"
    ]


def test_a_wand_is_aimed_at_the_partner_and_recharges(lab):
    played = json.loads(lab("--item rod:charges=1 --do use:rod --turns 4 --json", GEAR).out)[
        "turns"
    ]
    assert [dummy(turn)["items"][0]["charges"] for turn in played] == [1, 0.25, 0.5, 0.75, 0]
    assert [turn["creatures"][1]["hp"] for turn in played] == [30, 26, 26, 26, 22]


def test_a_given_item_runs_out(lab):
    assert (
        "x bandage: use skipped: the dummy has none"
        in lab("--item bandage --do use:bandage --turns 2").out
    )
    assert "none" not in lab("--do use:bandage --turns 2").out


@pytest.mark.parametrize("bearer", ["level", "run"])
def test_the_level_and_the_run_bear_effects_that_last(lab, bearer):
    report = json.loads(lab(f"--{bearer} dusk --json", GEAR).out)
    assert report["turns"][-1][bearer][0]["variables"] == {"n": 20}
    assert re.search(rf"{bearer} +dusk n=1\n", lab(f"--{bearer} dusk --turns 1", GEAR).out)


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("tiring", 1),
        ("heeding --do use:band", 1),
        ("heeding --do unequip:band", 1 + 2),
        ("heeding --do drop:band", 3),
        ("heeding --do throw:band", 3),
        ("heeding --do pick_up:band", 4),
        ("heeding --do see", 5),
        ("heeding --do run_start", 6),
        ("heeding --do enter_level", 7),
        ("heeding --do leave_level", 8),
        ("heeding --do level_up", 9),
    ],
)
def test_each_trigger_for_items_and_the_run_can_be_set_off(lab, words, lost):
    assert (
        dummy(json.loads(lab(f"{words} --turns 1 --json", GEAR).out)["turns"][1])["hp"] == 30 - lost
    )


@pytest.mark.parametrize(
    ("action", "shown"),
    [
        ("give: {item: bandage, count: 2}", "has       2 bandages"),
        ("give: {item: gold, count: 5}", "gold 5 (+5)"),
        ("give: {ability: brace}", "has brace"),
        ("give: bandage}, {take: {item: bandage, give_to: ground}", "floor       bandage"),
        ("mind: asleep}, {damage: 3, if: mind(asleep)", "27/30"),
        ("mind: {state: hunting, foe: source}", "* mind: dummy is hunting partner"),
        ("become: goblin", "* become: dummy would turn into goblin"),
        ("delay: -50", "50% of a turn sooner"),
        ("set: {bearer.experience: 5}", "* experience: dummy has 5"),
        ("reveal: true, to: {radius: 1, cells: true}", "cells put on the map: 9"),
        ("tile: wall, to: {radius: 1, cells: true}", "* tile: cells that became wall: 7"),
        ("vanish: true", "The dummy left the run in turn 0."),
        ("end_run: victory", "The run was won in turn 0."),
        ("end_run: death", "The run was lost in turn 0."),
    ],
)
@pytest.mark.small_dungeon
def test_no_action_passes_in_silence(lab, action, shown):
    assert shown in lab("trial", f"effects: {{trial: {{on_apply: [{{{action}}}]}}}}").out
