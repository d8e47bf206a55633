"""The report at the end of a run: on the last screen, in its text file and in a save."""

import json

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.report import chapters, map_chapter
from cruor.rules.health import heal, hurt
from tests.support.scenario import Scenario
from tests.support.sessions import DOOM, opened, play_out

FIGHT = "####### #.@g.T# #######"
CROWN = """
    items: {crown: {on_use: [say: notable.crowned]}}
    text: {en: {notable.crowned: "{name} takes the crown."}}
"""


def chapter(run, heading):
    return dict(chapters(run.dungeon, run.dungeon.content.text()))[heading]


def test_notable_events_are_the_records_and_what_a_mod_names(modded):
    content = modded(CROWN)
    game = Scenario(content, "####### #g@g..# #######")
    game.carry("crown")
    for goblin in game.monsters:
        hurt(goblin, 99, game.ctx, source=game.hero)
    game.do("use", "crown")
    for left in (3, 9):
        hurt(game.hero, game.hero.hp - left, game.ctx)
        game.do("descend")
        heal(game.hero, 99, game.ctx)
        game.do("wait")
    events = [line.partition(": ")[2] for line in chapter(game.run, "Notable events")]
    assert events == [
        "Iva defeats the goblin.",
        "Iva takes the crown.",
        "Iva is down to 3 HP, and recovers.",
    ]
    saved = GAME.restore(content, json.loads(json.dumps(game.run.to_data())))
    assert saved.report(content.text()) == game.run.report(content.text())


def test_an_unknown_item_is_named_only_once_the_run_is_over(modded):
    game = Scenario(
        modded("""
            looks: {brew: [murky]}
            items: {tonic: {looks: brew, on_use: [heal: 1]}}
        """),
        FIGHT,
    )
    game.carry("tonic", 2)
    assert chapter(game.run, "Inventory")[-1] == "In the pack: murky x2"
    hurt(game.hero, 999, game.ctx)
    game.do("wait")
    assert chapter(game.run, "Inventory")[-1] == "In the pack: murky (tonic) x2"


def test_the_map_has_only_what_she_knows(content):
    game = Scenario(content, "######## #.@g#.T# ########")
    lines = map_chapter(game.dungeon, content.text()).lines
    assert lines == ["#####", "#.@g#", "#####", "g goblin"]
    assert map_chapter(game.dungeon, content.text(), 3).lines[1] == ".@g"


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_the_last_screen_scrolls_through_the_whole_report(content, size):
    game, text = Scenario(content, FIGHT), content.text("de")
    hurt(game.hero, 999, game.ctx, source=game.monster)
    game.do("wait")
    shown = "".join(game.screen(*keys, language="de", size=size) for keys in ("", " ", ["end"]))
    words = " ".join(game.run.report(text)).split()
    assert "#.@g.T#" in words
    assert [word for word in words if word not in shown] == []


def test_an_ended_run_saves_its_report(tmp_path):
    (mod := tmp_path / "doom.yaml").write_text(DOOM.replace("\n    ", "\n"))
    with opened("--mod", mod) as session:
        play_out(session)
        (file,) = session.folders.replays.glob("*.txt")
        report = session.run.report(session.text)
    assert {"Build", "Inventory", "Route", "  The High Gallery (depth 1)"} <= {*report}
    assert file.read_text("utf-8").splitlines()[-len(report) :] == report


def test_the_build_is_as_it_was_before_death_ended_her_effects(content):
    game = Scenario(content, FIGHT)
    game.give(game.hero, "shield")
    defense = game.hero.stat("defense")
    hurt(game.hero, 999, game.ctx)
    game.do("wait")
    assert game.hero.stat("defense") < defense
    _, stats, *_, effects = chapter(game.run, "Build")
    assert f"defense {defense}," in stats
    assert effects == "Effects: shield"
