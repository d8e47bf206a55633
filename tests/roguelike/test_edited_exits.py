"""A mod that changes a level's exits in mid-run."""

from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start


def test_a_new_exit_does_not_take_the_stairs_that_she_has_used(content, modded):
    run = GAME.start(content, Start(3, wizard=True))
    for id in ("bone_vaults", "high_gallery"):
        run.perform(("wizard_level", id))
    edited = modded("""
        levels: {cave: {exits: []}}
        patch: {levels: {high_gallery: {exits: [cave, next]}}}
    """)
    dungeon = GAME.restore(edited, run.to_data()).dungeon
    assert [plan.kind.id for plan in dungeon.exits().values()] == ["bone_vaults"]
