"""Forecasts beside what then happens, and what they must never do."""

from dataclasses import replace

import pytest
import yaml

import cruor
from cruor.games.dungeon.play import foresight
from cruor.games.dungeon.play.foresight import outlook_of, preview_of
from cruor.games.dungeon.views.asking import peril
from cruor.rules.effects.ticking import tick_effects
from cruor.rules.forecasts.outlook import ENDLESS_HORIZON, HORIZON
from cruor.rules.forecasts.rehearsal import Rehearsal
from cruor.rules.turns import begin_turn
from tests.support.manual import ROOT
from tests.support.scenario import Scenario

RECIPES = sorted((ROOT / "examples/cookbook").iterdir())
ROOM = "####### #.....# #.@g..# #.....# #######"
MOD = """
game: dungeon
effects:
  gamble: {turns: 2, on_turn: [damage: 6 + 1d4 - 1d4]}
  fever: {turns: 12, on_turn: [damage: 4 - 1d3]}
  curse: {turns: forever, on_turn: [damage: 1]}
  leech: {turns: 2, on_turn: [damage: source.hp]}
  crowded: {turns: 1, on_turn: [damage: 1 + enemies_within(9)]}
  fumes: {turns: 3, aura: {effect: choking, radius: 9, side: enemies}}
  choking: {on_turn: [damage: 2]}
  tally: {class: Tally, turns: 3}
items:
  bomb: {range: 9, on_throw: [{damage: 2d3, to: {radius: 3, around: target, side: enemies}}]}
odds: {flee: 50 + 1d6}
"""


class Tally(cruor.Effect):
    """Keeps state where it shouldn't, and rolls in its own way."""

    def on_apply(self, target, ctx):
        self.victims = {"all": [target]}

    def on_turn(self, target, ctx):
        self.victims["all"].append(target)
        cruor.hurt(self.victims["all"][0], len(self.victims["all"]), ctx)
        ctx.rng.random()


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("forecasts") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path], effect_classes=[Tally])


@pytest.fixture(scope="module")
def cookbook():
    return cruor.load_content(mods=RECIPES)


def still(content, drawing=ROOM, seed=0):
    """Its monsters take no turns."""
    scene = Scenario(content, drawing, seed=seed)
    for monster in scene.monsters:
        monster.base_stats["max_hp"] = monster.hp = 40
        monster.energy = -(10**6)
    return scene


def afflicted(content, id, on_hero, hp, seed):
    scene = still(content, seed=seed)
    bearer, source = (scene.hero, scene.monster) if on_hero else (scene.monster, scene.hero)
    bearer.hp = hp
    for _ in range(2):
        scene.give(bearer, id, source=source)
    return scene, bearer


def step_aside(level):
    for terrain, cells in list(level.cells_with.items()):
        for cell in list(cells) if terrain.hazard or not terrain.lasts else ():
            level.set_ground(cell, terrain, 0)


def check_outlook(content, id, on_hero, hp, seed):
    scene, bearer = afflicted(content, id, on_hero, hp, seed)
    if not bearer.is_alive:
        return
    outlook, start, lowest = outlook_of(scene.dungeon, bearer), bearer.hp, bearer.hp
    for turn in range(1, HORIZON):
        timed = [one for one in bearer.effects if one.turns < HORIZON]
        if not bearer.is_alive or (not timed and (turn > ENDLESS_HORIZON or not bearer.effects)):
            break
        step_aside(scene.level)
        scene.do("wait") if on_hero else begin_turn(bearer, scene.ctx)
        lowest = min(lowest, bearer.hp)
    case = id, on_hero, hp, seed, outlook
    assert outlook.loss.low <= start - lowest <= outlook.loss.high, case
    assert outlook.death < 100 if bearer.is_alive else outlook.death > 0, case
    assert bearer.is_alive or outlook.turns.low <= turn - 1 <= outlook.turns.high, case


def check_preview(scene, command):
    """Carries the command out, and lets nobody else act."""
    everyone = {one: (one.hp, {fx.id for fx in one.effects}) for one in scene.level.positions}
    before = scene.run.to_data()
    impacts = preview_of(scene.dungeon, command).impacts
    assert scene.run.to_data() == before
    scene.run.advance = lambda: None
    scene.hero.experience = -1000
    scene.do(*command)
    for one, (hp, had) in everyone.items():
        impact, loss = impacts.get(one), hp - one.hp
        landed = {fx.definition for fx in one.effects if fx.id not in had}
        case = command, one, impact
        if impact is None:
            assert (loss, landed) == (0, set()), case
            continue
        may_miss = impact.hit is not None and impact.hit < 100
        assert impact.loss.low <= loss <= impact.loss.high or (may_miss and not loss), case
        assert {fx for fx in landed if not fx.hidden} <= set(impact.effects), case
        assert impact.death < 100 if one.is_alive else impact.death > 0, case


def check_effect(content, id):
    for seed, (on_hero, hp) in enumerate([(True, 4), (True, 40), (False, 4), (False, 40)]):
        check_outlook(content, id, on_hero, hp, seed)
    for on_hero in (True, False):
        scene, _ = afflicted(content, id, on_hero, 30, seed=on_hero)
        check_preview(scene, ("strike", scene.monster.id))


def test_every_bundled_effect_does_what_was_forecast(content):
    assert len(content.effects) > 40
    for id in content.effects:
        check_effect(content, id)


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda path: path.stem)
def test_every_recipe_does_what_was_forecast(recipe, cookbook):
    own = yaml.safe_load(recipe.read_text("utf-8"))["effects"]
    # Loading is slow, so a recipe is loaded alone only if a later one has taken one of its ids.
    is_whole = all(recipe.name in cookbook.effects[id].place for id in own)
    content = cookbook if is_whole else cruor.load_content(mods=[recipe])
    for id in own:
        check_effect(content, id)


def test_every_bundled_ability_and_item_does_what_was_forecast(content):
    commands = [("ability", id, 1) for id in content.abilities]
    commands += [("throw", id, 3, 2) for id, item in content.items.items() if item.is_throwable]
    commands += [("use", id) for id, item in content.items.items() if item.on_use]
    for seed, command in enumerate(commands):
        scene = still(content, seed=seed)
        scene.hero.kind = replace(scene.hero.kind, abilities=tuple(content.abilities))
        scene.hero.base_stats["max_mana"] = 20
        scene.hero.hp, scene.hero.mana = 20, 20
        if command[0] != "ability":
            scene.carry(command[1])
        check_preview(scene, command)


def test_a_blows_odds_are_those_of_many_blows(content):
    scene = still(content)
    impact = preview_of(scene.dungeon, ("move", 1, 0)).impacts[scene.monster]
    losses, wounds = [], 0
    for _ in range(1500):
        scene.monster.set_effects([])
        scene.monster.hp = 40
        cruor.attack(scene.hero, scene.monster, scene.ctx, content)
        losses += [40 - scene.monster.hp] * (scene.monster.hp < 40)
        wounds += scene.monster.has_effect("bleed")
    assert (min(losses), max(losses)) == impact.loss
    assert len(losses) / 15 == pytest.approx(impact.hit, abs=3)
    assert wounds / 15 == pytest.approx(impact.effects[content.effects["bleed"]], abs=3)


@pytest.mark.parametrize(
    ("id", "loss", "is_exact"),
    [("gamble", (6, 18), False), ("fever", (12, 36), False), ("curse", (10, 10), False)],
)
def test_a_range_holds_when_a_high_roll_does_less_harm(mod, id, loss, is_exact):
    scene = still(mod)
    scene.give(scene.monster, id)
    outlook = outlook_of(scene.dungeon, scene.monster)
    assert (outlook.loss, outlook.is_exact) == (loss, is_exact)


def test_an_aura_lasts_as_long_as_its_giver_has_it(mod):
    scene = still(mod)
    scene.give(scene.hero, "fumes")
    assert outlook_of(scene.dungeon, scene.monster).loss == (6, 6)
    for _ in range(9):
        begin_turn(scene.monster, scene.ctx)
        tick_effects(scene.hero, scene.ctx)
    assert scene.monster.hp == 34


def everything_foreseen(scene):
    scene.carry("bomb")
    return [scene.screen(*keys) for keys in ("", "2", "t1", "x")]


def test_forecasts_change_nothing(mod):
    scene = still(mod)
    scene.hero.hp = 5
    for id in ("tally", "gamble", "bleed"):
        scene.give(scene.hero, id, source=scene.monster)
    for item in ("bandage", "blink_scroll", "seed_pouch", "bomb"):
        scene.carry(item)
    before, generator = scene.run.to_data(), scene.ctx.rng.getstate()
    screens = [scene.screen(*keys) for keys in ("", "2", "t1", "x", "l", ".")]
    assert "Are you sure?" in screens[-1]
    assert "51-56%" in screens[0]
    assert scene.run.to_data() == before
    assert scene.ctx.rng.getstate() == generator
    assert scene.hero.find_effect("tally").victims == {"all": [scene.hero]}
    assert not scene.ctx.faults


def test_a_python_effects_own_state_goes_into_the_forecast(mod):
    scene = still(mod)
    scene.give(scene.monster, "tally")
    begin_turn(scene.monster, scene.ctx)
    assert outlook_of(scene.dungeon, scene.monster).loss == (3 + 4, 3 + 4)


def test_the_next_roll_is_not_revealed(mod):
    def screens(seed, rolls):
        scene = still(mod, seed=seed)
        scene.ctx.rng.fix(rolls=rolls, chances=[roll > 1 for roll in rolls])
        scene.give(scene.hero, "gamble")
        return everything_foreseen(scene)

    assert screens(1, []) == screens(2, []) == screens(3, [1]) == screens(4, [9])


def test_nothing_unseen_is_revealed(mod):
    def screens(hidden, hp, terrain):
        scene = still(mod, f"######## #@.g#{hidden}g# ########")
        lurker = scene.monsters[-1]
        lurker.hp = hp
        scene.level.set_ground((5, 1), mod.terrain[terrain], 1)
        scene.give(scene.hero, "leech", source=lurker)
        scene.give(scene.hero, "crowded")
        scene.give(lurker, "bleed")
        assert not outlook_of(scene.dungeon, lurker).loss.high
        assert not preview_of(scene.dungeon, ("strike", lurker.id)).impacts
        return everything_foreseen(scene)

    first = screens(".", 40, "fire")
    assert "goblin: damage 2-6" in first[2]
    assert first == screens("w", 1, "water")


def test_only_those_involved_are_copied_and_nothing_is_worked_out_twice(content, monkeypatch):
    rehearsals, begin = [], Rehearsal.__init__

    def noting(self, *arguments):
        rehearsals.append(self)
        begin(self, *arguments)

    monkeypatch.setattr(Rehearsal, "__init__", noting)
    monkeypatch.setattr(foresight, "explore", lambda *_, **__: [50])
    scene = still(content, "######### #@..ggg.# #...ggg.# #########")
    scene.screen()
    assert not peril(scene.dungeon, ("move", 1, 0))
    assert not rehearsals
    scene.give(scene.monster, "poison")
    for _ in range(3):
        scene.screen()
    assert [list(one.originals.values()) for one in rehearsals] == [[scene.monster]]


def test_the_loss_is_the_lowest_that_it_sinks_though_it_heals_afterwards(content):
    scene = still(content)
    scene.give(scene.monster, "poison", turns=2, power=3)
    scene.give(scene.monster, "regen", turns=9, power=1)
    assert outlook_of(scene.dungeon, scene.monster).loss == (4, 4)


def test_an_exception_in_a_python_effect_is_left_for_the_real_run_to_meet(write_mod):
    class Typo(cruor.Effect):
        def on_expire(self, target, ctx):
            target.bleeed()

    path = write_mod("effects: {typo: {class: Typo, turns: 2, on_turn: [damage: 1]}}")
    scene = still(cruor.load_content(mods=[path], effect_classes=[Typo]))
    scene.give(scene.hero, "typo")
    outlook = outlook_of(scene.dungeon, scene.hero)
    assert (outlook.loss.high, outlook.is_exact) == (0, False)
    assert "typo" in scene.screen()
    assert not peril(scene.dungeon, ("wait",))
    scene.do("wait")
    with pytest.raises(AttributeError, match="bleeed"):
        scene.do("wait")
