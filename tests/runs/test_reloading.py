"""What an edit of a mod removes from a run comes back when the edit is undone."""

import pytest

from cruor.api import load_mods
from cruor.games import find_game
from cruor.rules.inventory import Item
from cruor.rules.items import equip
from cruor.runs.game import Start, state_hash
from cruor.runs.mods.reload import reload_run
from cruor.runs.replays.playback import read_replay, verify
from tests.support.sessions import look, opened, play_on, slot

RELICS = """
    items: {relic: {on_use: [heal: 5]}, flail: {slot: weapon}}
    terrain: {tar: {}}
    effects: {glow: {turns: 500, variables: {heat: 1}, modifiers: {max_hp: 9}}}
    patch: {classes: {barbarian: {pack: {relic: 7}, equipment: [flail], effects: [glow]}}}
"""
DUNGEON = find_game("dungeon")


def relics(run):
    return sum(stack.count for stack in run.dungeon.hero.inventory if stack.id == "relic")


@pytest.mark.parametrize("is_live", [True, False])
@pytest.mark.small_dungeon
def test_putting_a_file_back_brings_its_things_back(write_mod, is_live):
    write_mod("effects: {other: {}}", "home/mods/two/effects.yaml")
    path = write_mod(RELICS, "home/mods/two/items.yaml")
    with opened("--seed", 2) as session:
        path.unlink()
        assert not is_live or look(session)
    with opened() as session:
        assert relics(session.run) == 0
        play_on(session, 5)
        write_mod("effects: {another: {}}", "home/mods/two/effects.yaml")
        assert look(session)
        write_mod(RELICS, "home/mods/two/items.yaml")
        assert not is_live or look(session)
    with opened() as session:
        assert (relics(session.run), session.run.dungeon.hero.has_effect("glow")) == (7, True)
        assert session.autosave.withheld == []
        last = play_on(session, 2)[-1]
    replay = read_replay(slot().save.journal)
    assert state_hash(verify(replay, DUNGEON, lambda mods: load_mods(mods).content()).run) == last


@pytest.mark.parametrize(
    "edited",
    [
        "effects: {other: {}}",
        RELICS.replace("slot: weapon", "").replace("equipment: [flail], ", ""),
    ],
    ids=["all", "slot"],
)
def test_the_dungeon_comes_back_exactly(modded, shared_mod, edited):
    content = shared_mod(RELICS)
    run = DUNGEON.start(content, Start(2))
    level, hero = run.dungeon.level, run.dungeon.hero
    here = run.dungeon.cell_of(hero)
    hero.effects[0].put("heat", 42)
    for cell, id in ((here, "relic"), (here, "bandage"), (level.free_cell_near(here), "relic")):
        level.drop(cell, Item(content.items[id], 2))
    level.set_ground(here, content.terrain["tar"], 1)
    less, withheld = reload_run(DUNGEON, modded(edited), run.to_data(), [])
    assert state_hash(less) != state_hash(run)
    back, withheld = reload_run(DUNGEON, content, less.to_data(), withheld)
    assert (state_hash(back), withheld) == (state_hash(run), [])


def test_an_affix_comes_back_to_an_item_that_has_changed_meanwhile(modded):
    wand = "items: {wand: {charges: 5, on_use: [heal: 1]}}\n"
    content = modded(wand + "effects: {keen: {affix: {fits: wand, found: {1: 1}}}}")
    run = DUNGEON.start(content, Start(2))
    item = Item(content.items["wand"])
    item.attach(content.make_effect("keen"), is_permanent=True)
    run.dungeon.hero.inventory.add(item)
    run, withheld = reload_run(DUNGEON, modded(wand), run.to_data(), [])
    run.perform(("use", "wand"))
    run, withheld = reload_run(DUNGEON, content, run.to_data(), withheld)
    item = run.dungeon.hero.inventory.find("wand")
    assert (item.name.affixes, item.charges, withheld) == (("keen",), 4, [])


def test_a_variable_keeps_its_value_while_it_is_not_declared(modded, shared_mod):
    content = shared_mod(RELICS)
    run = DUNGEON.start(content, Start(2))
    run.dungeon.hero.effects[0].put("heat", 42)
    before, withheld = state_hash(run), []
    for mods in (modded(RELICS.replace("variables: {heat: 1}, ", "")), content):
        run, withheld = reload_run(DUNGEON, mods, run.to_data(), withheld)
        assert (state_hash(run), withheld) == (before, [])


def test_what_comes_back_displaces_nothing_and_is_not_doubled(modded, shared_mod):
    content, plain = shared_mod(RELICS), modded("effects: {other: {}}")
    run, withheld = reload_run(DUNGEON, plain, DUNGEON.start(content, Start(2)).to_data(), [])
    hero = run.dungeon.hero
    equip(hero, next(item for item in plain.items.values() if item.slot == "weapon"))
    hero.inventory.items[:] = [Item(item) for item in plain.items.values()][: hero.inventory.size]
    for _ in range(2):
        run, withheld = reload_run(DUNGEON, content, run.to_data(), withheld)
    hero, level = run.dungeon.hero, run.dungeon.level
    stacks = [*hero.inventory.items, *level.items[run.dungeon.cell_of(hero)]]
    held = {stack.id: stack.count for stack in stacks}
    assert (held["relic"], held["flail"], len(stacks)) == (7, 1, hero.inventory.size + 2)
    assert (len(hero.inventory.items), withheld) == (hero.inventory.size, [])


@pytest.mark.parametrize(
    ("id", "player"),
    [
        ("powers", lambda run: run.field.player),
        ("tower", lambda run: run.tower.slime),
        ("arena", lambda run: run.duel.ships[0]),
    ],
)
def test_an_effect_comes_back_in_a_real_time_game(modded, id, player):
    game, content = find_game(id), modded("effects: {glow: {turns: 500}}", game=id)
    run, bot = game.start(content, Start(1)), game.bots["smart"](0)
    player(run).set_effects([content.make_effect("glow", turns=77)])
    run, withheld = reload_run(game, load_mods([], game=id).content(), run.to_data(), [])
    for _ in range(30):
        run.perform(bot(run))
    assert not player(run).has_effect("glow")
    run, withheld = reload_run(game, content, run.to_data(), withheld)
    assert ([(one.id, one.turns) for one in player(run).effects], withheld) == ([("glow", 77)], [])


def test_a_platform_that_became_a_ledge_gets_its_kind_back(modded):
    game, content = (
        find_game("tower"),
        modded("platforms: {glass: {glyphs: x, colour: cyan}}", game="tower"),
    )
    state = game.start(content, Start(1)).to_data()
    state["platforms"][2]["kind"] = "glass"
    run, withheld = reload_run(game, load_mods([], game="tower").content(), state, [])
    assert run.to_data()["platforms"][2]["kind"] != "glass"
    run, _ = reload_run(game, content, run.to_data(), withheld)
    assert run.to_data()["platforms"][2]["kind"] == "glass"
