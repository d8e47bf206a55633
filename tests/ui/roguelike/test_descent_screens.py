"""What the Descent's screens say of relics, dropped items, hazards, combinations and the run."""

import pytest

import cruor
from cruor.content.explain.combinations import Combinations
from cruor.roguelike.forecast.warnings import hazard_of
from cruor.roguelike.mapgen.populate import new_dungeon
from cruor.roguelike.sections import CLASSES
from cruor.rules.inventory import Item
from cruor.rules.items import give_item
from cruor.ui.roguelike.character_sheet import _environment_entries
from cruor.ui.roguelike.descriptions import comparison
from tests.support.scenario import Scenario
from tests.support.shared_content import bundled_content

CORRIDOR = "###### #@...# ######"


@pytest.fixture
def game():
    return Scenario(bundled_content("descent"), CORRIDOR)


def wear(game, *ids):
    for id in ids:
        game.do("use", game.hero.handle_of(game.carry(id)))


def test_the_relic_that_will_come_off_is_named_beforehand_and_in_the_log(game):
    wear(game, "pilgrim_shell", "cinder_heart", "blood_chalice")
    chain = game.carry("penitent_chain")
    assert comparison(game.dungeon, chain, game.content.text()) == "replaces the cinder heart"
    game.do("use", "penitent_chain")
    assert game.lines()[-3:] == [
        "A relic won't come off: pilgrim's shell.",
        "Iva takes off the cinder heart.",
        "Iva puts on the penitent's chain.",
    ]


def test_no_relic_is_named_if_none_will_come_off(game):
    wear(game, "pilgrim_shell", "chimera_tooth", "blood_chalice")
    assert comparison(game.dungeon, game.carry("penitent_chain"), game.content.text()) == ""


def test_exploring_leaves_a_dropped_item_that_lies_with_another_of_its_kind(game):
    kind = next(one for one in game.content.items.values() if one.charges and not one.slot)
    kept, dropped, other = Item(kind), Item(kind), Item(kind)
    other.base_upgrade = 1
    for item in (kept, dropped):
        give_item(game.hero, item, game.ctx)
    game.level.drop((1, 1), other)
    game.level.drop((1, 1), Item(game.content.items["antidote"]))
    game.do("drop", game.hero.handle_of(dropped))
    game.screen("o", 5.0)
    assert game.level.items.get((1, 1)) == [other, dropped]


def test_exploring_leaves_a_dropped_item_that_has_since_been_identified(tmp_path):
    mod = tmp_path / "looks.yaml"
    mod.write_text(
        "game: dungeon\nlooks: {potions: [murky]}\npatch: {items: {antidote: {looks: potions}}}"
    )
    game = Scenario(cruor.load_content(mods=[mod]), CORRIDOR)
    item = game.carry("antidote")
    game.do("drop", "antidote")
    assert "murky" in game.lines()[-1]
    game.ctx.game.identify(item)
    assert "is explored" in game.screen("o", 5.0)
    assert game.hero.inventory.find("antidote") is None


def test_fire_asks_nothing_of_a_hero_who_resists_all_of_it(game):
    fire = game.content.terrain["fire"]
    game.level.set_ground((2, 1), fire, 8)
    assert hazard_of(game.dungeon, ("move", 1, 0)) is fire
    wear(game, "cinder_heart")
    hp = game.hero.hp
    assert "Danger" not in game.screen("l")
    assert game.dungeon.cell_of(game.hero) == (2, 1)
    assert game.hero.has_effect("burn")
    game.do("wait", times=2)
    assert game.hero.hp == hp


@pytest.mark.parametrize("language", ["en", "de", "es", "bg"])
def test_each_combination_has_a_title_of_its_own_with_two_different_names(language):
    content = bundled_content("descent")
    titles = [one.title(content.text(language)) for one in Combinations(content).values()]
    assert len(set(titles)) == len(titles)
    assert [one for one in titles if len(set(one.split(" (")[0].split(" + "))) < 2] == []


def test_the_sheet_only_describes_the_head_start():
    content = bundled_content("descent")
    dungeon, text = new_dungeon(content, 1, content.table(CLASSES)["rogue"], None), content.text()
    entries = _environment_entries(dungeon, text)
    page = next(one for one in entries if "head start" in one.label).page
    assert [words for one in page for words, _ in one.spans] == [
        "Head start",
        text("fx.about.head_start"),
        "The encyclopedia has its full rules.",
    ]
