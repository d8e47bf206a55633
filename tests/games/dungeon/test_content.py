"""The bundled dungeon is as large as its manual says, and players can meet all of it."""

import re
from pathlib import Path

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.sections import CLASSES, LEVELS, MONSTERS, QUESTS, TALENTS
from cruor.rules.health import hurt
from cruor.runs.game import Start
from tests.support.scenario import Scenario

DATA = Path(__file__).parents[3] / "data"
HEROES = ["barbarian", "rogue", "ice_mage"]


@pytest.fixture(scope="module")
def written():
    """The bundled rules as text, without the tests among them."""
    files = [*DATA.glob("core/*.yaml"), *DATA.glob("dungeon/**/*.yaml")]
    return "".join(file.read_text("utf-8").split("\ntests:")[0] for file in files)


def named_after(keys, written):
    """The ids that follow these keys, alone or in a list."""
    values = re.findall(rf"\b(?:{keys}): (\w+|\[.*?\])", written)
    return set(re.findall(r"\w+", " ".join(values)))


def test_every_monster_can_be_met(content, written):
    monsters = content.table(MONSTERS)
    met = {id for id, kind in monsters.items() if kind.found}
    assert met | named_after("monster|quarry", written) >= monsters.keys()
    assert sum(not kind.sells for kind in monsters.values()) >= 25


def test_every_item_can_be_had_or_is_a_monsters_own(content, written):
    monsters = content.table(MONSTERS).values()
    had = {id for id, item in content.items.items() if item.found}
    had |= {id for kind in monsters for id in (*kind.drops, *kind.sells)}
    had |= {id for kind in content.table(CLASSES).values() for id in (*kind.pack, *kind.equipment)}
    had |= {id for quest in content.table(QUESTS).values() for id in quest.reward}
    had |= named_after("give", written)
    assert had | {id for kind in monsters for id in kind.equipment} == content.items.keys()
    assert len(had) >= 30
    assert {f"item.about.{id}" for id in had} <= content.languages["en"].entries.keys()


def test_something_gives_every_effect(content, written):
    rolled = {id for id, one in content.effects.items() if one.affix and "trait" in one.tags}
    assert named_after("apply|effects?", written) | rolled >= content.effects.keys()
    shown = [id for id, effect in content.effects.items() if not effect.hidden]
    assert len(shown) >= 30
    keys = {f"{key}.{id}" for id in shown for key in ("fxs", "fx.about", "fx.on", "fx.off")}
    # A trait's label is its whole name, which says what it does.
    keys -= {f"fxs.{id}" for id in rolled}
    assert keys <= content.languages["en"].entries.keys()


def test_every_ability_talent_and_terrain_is_used_and_described(content, written):
    talents = content.table(TALENTS)
    listed = [
        one for kind in content.table(CLASSES).values() for row in kind.choices for one in row
    ]
    offered = {id for one in listed for id in ([one] if isinstance(one, str) else one.ids)}
    laid = {id for level in content.table(LEVELS).values() for id in level.terrain}
    assert offered == talents.keys()
    assert named_after("abilities", written) == content.abilities.keys()
    assert laid | named_after("terrain|ground|add|becomes|leaves", written) >= set(content.terrain)
    keys = {f"ability.about.{id}" for id in content.abilities}
    keys |= {f"{key}.{id}" for id in talents for key in ("talent", "talent.about")}
    keys |= {f"terrain.{id}" for id in content.terrain}
    assert keys <= content.languages["en"].entries.keys()


def test_a_monsters_glyph_is_its_own(content):
    glyphs = [kind.glyph for kind in content.table(MONSTERS).values()]
    others = {one.glyph for one in (*content.terrain.values(), *content.items.values())}
    assert len(set(glyphs) - others) == len(glyphs)


@pytest.mark.parametrize("id", HEROES)
def test_a_class_has_four_abilities_and_a_choice_at_each_level(content, id):
    kind = content.table(CLASSES)[id]
    assert len(kind.abilities) >= 4
    offers = [sum(1 if isinstance(one, str) else one.count for one in row) for row in kind.choices]
    assert [count >= 2 for count in offers] == [True] * len(kind.experience)


@pytest.mark.parametrize("seed", range(8))
def test_each_level_has_a_pedlar_and_the_last_has_the_guardian(content, seed):
    dungeon = GAME.start(content, Start(seed)).dungeon
    for _ in range(2):
        stairs = cells_of(dungeon.level.tiles == Tile.STAIRS_DOWN)[0]
        dungeon.level.place(dungeon.hero, stairs)
        RoguelikeRun(dungeon).perform(("descend",))
    kinds = [[one.kind for one in floor.monsters] for floor in dungeon.floors]
    assert [sum(bool(kind.sells) for kind in floor) for floor in kinds] == [1, 1, 1]
    assert [sum(kind.wins_the_run for kind in floor) for floor in kinds] == [0, 0, 1]


def test_the_guardian_slams_in_stone_and_burns_the_floor_in_fury(content):
    game = Scenario(content, "####### #.....# #..@G.# #.....# #######")
    game.hero.base_stats["max_hp"] = 900
    game.hero.hp = 900
    game.do("wait", times=12)
    assert game.said.count("monster.first_phase") == 1
    assert "monster.slams" in game.said
    assert "use.ability.kindle_floor" not in game.said
    hurt(game.monster, game.monster.max_hp // 2, game.ctx)
    game.do("wait", times=15)
    in_fury = game.said[game.said.index("monster.second_phase") :]
    assert "use.ability.kindle_floor" in in_fury
    assert "use.ability.stone_slam" not in in_fury
