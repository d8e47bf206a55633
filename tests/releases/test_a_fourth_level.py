"""A mod written for 0.1.0, in which a fourth level has the boss whose death wins."""

import cruor
from cruor.games.dungeon.game import GAME
from cruor.roguelike.level import Tile
from cruor.runs.game import Start

ABYSS = """
monsters:
  lich: {glyph: L, hp: 30, wins_the_run: true}
levels:
  abyss: {depth: 4, width: 50, height: 24, rooms: 6, boss: lich}
patch:
  monsters:
    guardian: {wins_the_run: false}
"""


def test_its_stairs_lead_to_its_boss_whose_death_wins(write_mod):
    content = cruor.load_content(mods=[write_mod(ABYSS)])
    run = GAME.start(content, Start(1))
    dungeon = run.dungeon
    for depth in (2, 3, 4):
        dungeon.level.remove(dungeon.hero)
        dungeon.level.place(dungeon.hero, dungeon.level.find(Tile.STAIRS_DOWN))
        run.perform(("descend",))
        assert dungeon.level.depth == depth
    (lich,) = dungeon.floor.monsters
    assert (lich.kind.id, dungeon.level.find(Tile.STAIRS_DOWN), run.outcome) == ("lich", None, None)
    cruor.hurt(lich, 30, dungeon.ctx)
    run.perform(("wait",))
    assert (run.outcome, content.warnings) == ("victory", ())
