"""The screen, the journeys and the bots have only what the hero has seen."""

import json
from dataclasses import replace

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.roguelike.bots.view import View
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.level import Level, cells_of
from cruor.rules.attacks import attack
from cruor.rules.health import hurt
from cruor.rules.inventory import Item
from cruor.rules.moves import move, teleport
from cruor.rules.save import item_to_data
from cruor.runs.game import Start, state_hash
from tests.support.scenario import Scenario

TWO_ROOMS = """
    ###########
    #@.#......#
    #..###+####
    #.........#
    ###########
"""
TRAP, POTION = (7, 1), (5, 1)


def described(spot):
    """The same, with its items as data, so that two spots can be compared."""
    return replace(spot, items=list(map(item_to_data, spot.items)))


def stocked(content):
    """She has seen it all, and the far room is out of her sight."""
    game = Scenario(content, TWO_ROOMS)
    game.level.set_ground(TRAP, content.terrain["spike_trap"], 1)
    game.level.drop(POTION, Item(content.items["bandage"], 2))
    game.level.seen[:] = True
    return game


def change_the_far_room(game):
    goblin = game.level.spawn("goblin", (8, 1))
    for step in (-1, 0), (-1, 0), (0, 1), (0, -1):
        move(goblin, *step, game.ctx)
    hurt(goblin, 99, game.ctx)
    game.ctx.take_up(game.level.items[POTION][0], 2, POTION)
    game.ctx.put_down(Item(game.content.items["bandage"]), (9, 1))
    game.level.set_ground((4, 1), game.content.terrain["web"], 1)
    game.do("wait")


def test_the_map_stays_as_she_saw_it_until_she_looks_again(content):
    game = stocked(content)
    before = game.picture()
    change_the_far_room(game)
    assert game.picture() == before
    teleport(game.hero, (8, 1), game.ctx)
    assert game.picture()[1:3] == ["#..#;.%,@=#", "#..###'####"]
    assert not game.level.memory


@pytest.mark.parametrize("steps", range(3, 9))
def test_looking_tells_what_she_remembers(content, steps):
    still, changed = stocked(content), stocked(content)
    still.do("wait")
    change_the_far_room(changed)
    foot = [game.screen("x", *"l" * steps).splitlines()[-6:] for game in (still, changed)]
    assert foot[0] == foot[1]


def test_journeys_and_bots_go_by_what_she_remembers(content):
    game = stocked(content)
    change_the_far_room(game)
    view = View(game.dungeon)
    assert (view.is_safe(TRAP), view.is_safe((4, 1))) == (False, True)
    assert list(game.level.known_items()) == [POTION]
    game = stocked(content)
    game.ctx.take_up(game.level.items[POTION][0], 2, POTION)
    game.screen("o", 5.0)
    assert game.dungeon.cell_of(game.hero) == (6, 2)


def test_her_memory_is_saved_and_holds_only_what_changed(content):
    game = stocked(content)
    assert game.run.to_data()["floors"][0]["memory"] == []
    change_the_far_room(game)
    twin = GAME.restore(content, json.loads(json.dumps(game.run.to_data())))
    assert state_hash(twin) == state_hash(game.run)
    assert described(twin.dungeon.level.known_spot(POTION)).items == [["bandage", 2]]
    assert twin.dungeon.level.known_ground(TRAP) == ((content.terrain["spike_trap"], 1),)


def test_a_save_with_no_memory_is_remembered_as_it_stands(content):
    game = stocked(content)
    change_the_far_room(game)
    data = game.run.to_data()
    del data["floors"][0]["memory"]
    assert list(GAME.restore(content, data).dungeon.level.known_items()) == [(9, 1)]


def test_in_real_play_every_cell_out_of_view_is_known_as_it_was_last_seen(content, monkeypatch):
    last_seen, see = {}, Level.see

    def note_and_see(level, visible):
        leaving = cells_of(level.visible & ~visible)
        see(level, visible)
        last_seen.update({(level, cell): level.known_spot(cell) for cell in leaving})

    monkeypatch.setattr(Level, "see", note_and_see)
    changed = 0
    # In some runs nothing changes out of view, so it plays on until one in which something does.
    for seed in range(3, 9):
        run, bot = GAME.start(content, Start(seed)), GAME.bots["smart"](seed)
        last_seen.clear()
        for count in range(600):
            run.perform(bot(run))
            changed += len(run.dungeon.level.memory)
            for (level, cell), spot in last_seen.items() if count % 20 == 0 else ():
                assert level.visible[cell] or described(level.known_spot(cell)) == described(spot)
        if changed:
            break
    assert changed


def blind_before_an_archer(content):
    game = Scenario(content, "######## #@.....# ########", seed=1)
    game.give(game.hero, "blinded", turns=50)
    game.do("wait")
    return game, game.level.spawn("goblin_archer", (5, 1))


@pytest.mark.parametrize(
    ("language", "blow", "ending"),
    [
        ("en", "Something scratches Iva (1).", "was killed by something."),
        ("es", "Algo araña a Iva (1).", "murió a manos de algo."),
        ("de", "Etwas streift Iva (1).", "wurde von etwas getötet."),
        ("bg", "Нещо одрасква Iva (1).", "загина в бой срещу нещо."),
    ],
)
def test_a_monster_that_she_has_never_seen_is_not_named(content, language, blow, ending):
    game, archer = blind_before_an_archer(content)
    name = content.text(language).show(archer.name)
    attack(archer, game.hero, game.ctx, content, damage=1)
    assert blow in game.lines(language)
    game.give(game.hero, "poison", source=archer)
    game.do("wait", times=2)
    for keys in ((), ("m",), ("e",), ("e", "down"), ("c",)):
        assert name not in game.screen(*keys, language=language, size=(140, 50))
    attack(archer, game.hero, game.ctx, content, damage=999)
    game.do("wait")
    assert ending in content.text(language).render(game.run.summary()[0])
    assert name not in game.screen(language=language)
    assert game.run.measures().killer == "goblin_archer"


def test_she_knows_one_that_she_has_seen_but_not_its_like_and_a_save_keeps_that(content):
    game = Scenario(content, "######## #@..g..# ########", mind=Mind.ASLEEP)
    game.give(game.hero, "blinded", turns=50)
    game.ctx.view.look()
    game.level.spawn("goblin", (6, 1))
    dungeon = GAME.restore(content, game.run.to_data()).dungeon
    for goblin in dungeon.monsters_by_id.values():
        dungeon.ctx.tell(dungeon.hero, "combat.miss", other=goblin.name)
    said = [content.text("en").render(entry.message) for entry in dungeon.ctx.log]
    assert said[-2:] == ["The goblin misses Iva.", "Something misses Iva."]


@pytest.mark.parametrize("is_cut", [True, False])
def test_a_monster_that_she_cut_gives_experience_whoever_kills_it(content, is_cut):
    game = Scenario(content, "###### #@gw.# ######", mind=Mind.ASLEEP)
    goblin, wolf = game.monsters
    if is_cut:
        game.give(goblin, "bleed", source=game.hero)
    game.give(goblin, "bleed", source=wolf)
    run = GAME.restore(content, game.run.to_data())
    record = run.dungeon.monsters_by_id
    hurt(record[goblin.id], 99, run.dungeon.ctx, source=record[wolf.id])
    run.perform(("wait",))
    assert run.dungeon.hero.experience == goblin.kind.experience * is_cut


def test_she_is_told_of_experience_from_out_of_sight(content):
    game = Scenario(content, "###### #@g#g# ######", mind=Mind.ASLEEP)
    game.ctx.log.entries.clear()
    for goblin in game.monsters:
        goblin.is_hurt_by_hero = True
        hurt(goblin, 99, game.ctx)
    game.do("wait")
    gain = game.monster.kind.experience
    assert game.lines() == [
        "The goblin dies.",
        f"Something dies out of sight (+{gain} experience).",
    ]


def test_a_forecast_does_not_see_through_a_door_that_was_opened_out_of_sight(content):
    game = stocked(content)
    game.level.spawn("goblin", (6, 2))
    assert game.level.is_in_view((6, 1), (6, 3))
    assert not HeroKnowledge(game.dungeon).of_view((6, 1), (6, 3), True)
