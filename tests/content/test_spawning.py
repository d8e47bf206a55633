"""Actions on a monster that has just been spawned, and the bundled monsters that spawn."""

import pytest

import cruor
from tests.support.scenario import Scenario

MOD = """
game: dungeon
effects:
  budding:
    on_apply:
      - spawn:
          monster: tar_ooze
          on_spawn:
            - set: {target.hp: 5}
            - apply: rage
      - blood: result
      - apply: shield
"""


@pytest.mark.parametrize(("drawing", "spawned"), [("@.", 1), ("@#", 0)])
def test_on_spawn_is_aimed_at_the_new_monster_if_there_is_one(shared_mod, drawing, spawned):
    scene = Scenario(shared_mod(MOD), drawing)
    scene.give(scene.hero, "budding")
    monsters = scene.dungeon.floor.monsters
    assert [(one.hp, one.has_effect("rage")) for one in monsters] == [(5, True)] * spawned
    assert scene.ctx.blood == spawned
    assert scene.hero.has_effect("shield")
    assert not scene.hero.has_effect("rage")


def test_a_split_halves_the_cut_ooze_and_the_new_one_alone(content):
    scene = Scenario(content, "@.... .....")
    cut, bystander = (scene.level.spawn("tar_ooze", (x, 0)) for x in (1, 3))
    cruor.hurt(cut, 20, scene.ctx, tags=["edged"])
    assert [one.hp for one in scene.dungeon.floor.monsters] == [8, bystander.max_hp, 8]
    assert scene.said.count("monster.splits") == 1


def test_raising_a_hound_binds_no_other(content):
    scene = Scenario(content, "@.... .....")
    stray = scene.level.spawn("bone_hound", (3, 0))
    raiser = scene.level.spawn("goblin_shaman", (2, 0))
    assert cruor.cast(raiser, content.abilities["raise_bones"], scene.ctx, scene.hero)
    assert scene.dungeon.floor.monsters[-1].find_effect("bound").source is raiser
    assert stray.find_effect("bound").source is None
