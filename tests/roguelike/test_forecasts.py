"""Forecasts beside what then happens, and what they must never do."""

from dataclasses import replace
from unittest.mock import patch

import pytest
import yaml

import cruor
from cruor.roguelike.forecast import hero as foresight
from cruor.roguelike.forecast.hero import close_outlook_of, outlook_of, preview_of
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, Outcomes
from cruor.roguelike.forecast.outlook import ENDLESS_HORIZON, HORIZON
from cruor.roguelike.forecast.sandbox import Sandbox
from cruor.roguelike.forecast.warnings import risk_of
from cruor.roguelike.sections import MONSTERS
from cruor.rules.lifecycle import tick_effects
from cruor.rules.turns import begin_turn
from cruor.runs.game import state_hash
from cruor.ui.roguelike.death_warning import needs_warning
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
    preview = preview_of(scene.dungeon, command)
    impacts = preview.impacts
    assert scene.run.to_data() == before
    if not HeroKnowledge(scene.dungeon).recognises(scene.monster):
        assert (preview.is_known, impacts) == (False, {})
        return
    scene.hero.experience = -1000
    with patch("cruor.roguelike.run.advance"):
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


def test_a_dose_that_an_unseen_aura_suppresses_is_not_counted_too(mod):
    scene = still(mod, "###### #@.#g# ######")
    scene.give(scene.hero, "choking", turns=5, power=0)
    scene.give(scene.monster, "fumes")
    scene.hero.kind = replace(scene.hero.kind, hp_every=0)
    assert scene.hero.index.suppressed
    assert outlook_of(scene.dungeon, scene.hero).loss == (2 * ENDLESS_HORIZON,) * 2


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
    rehearsals, begin = [], Sandbox.__init__

    def noting(self, *arguments):
        rehearsals.append(self)
        begin(self, *arguments)

    monkeypatch.setattr(Sandbox, "__init__", noting)
    monkeypatch.setattr(foresight, "explore", lambda *_, **__: Outcomes([(50, 1)], True))
    scene = still(content, "######### #@..ggg.# #...ggg.# #########")
    scene.screen()
    assert not needs_warning(scene.dungeon, ("move", 1, 0))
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


class Typo(cruor.Effect):
    def on_expire(self, target, ctx):
        target.bleeed()


@pytest.fixture
def faulty(write_mod):
    path = write_mod("effects: {typo: {class: Typo, turns: 2, on_turn: [damage: 1]}}")
    scene = still(cruor.load_content(mods=[path], effect_classes=[Typo]))
    scene.give(scene.hero, "typo")
    return scene


def test_an_exception_shows_as_unknown_is_reported_and_keeps_the_warning_on(faulty, monkeypatch):
    monkeypatch.setattr(Allowance, "raises", False)
    faulty.give(faulty.monster, "typo")
    before = state_hash(faulty.run)
    screen = faulty.screen()
    assert "Outlook unknown" in screen
    assert screen.count("unknown") == 2
    ((place, problem),) = faulty.ctx.faults.items()
    assert place.startswith("test_forecasts.py:")
    assert "AttributeError" in problem
    assert state_hash(faulty.run) == before
    faulty.do("wait")
    assert "What follows is unknown" in faulty.screen(".")


def test_an_exception_is_raised_in_tests(faulty, monkeypatch):
    monkeypatch.setattr(Allowance, "raises", True)
    with pytest.raises(AttributeError, match="bleeed"):
        outlook_of(faulty.dungeon, faulty.hero)


def cursed(modded, effects, on_hero=True):
    content = modded(f"game: dungeon\neffects: {{{effects}}}")
    scene = still(content)
    bearer = scene.hero if on_hero else scene.monster
    for id in ("a", "b", "c"):
        if id in content.effects:
            scene.give(bearer, id)
    return scene, bearer


@pytest.mark.parametrize("sides", [20, 100])
@pytest.mark.small_dungeon
def test_every_face_that_kills_is_found(modded, sides):
    content = modded(
        f"effects: {{hex: {{turns: 6, on_turn: [{{if: 1d{sides} == power, kill: true}}]}}}}"
    )
    scene = still(content)
    for face in range(1, sides + 1):
        scene.hero.set_effects([])
        scene.give(scene.hero, "hex", power=face)
        chance = 100 * (1 - (1 - 1 / sides) ** 6)
        assert chance / 2 <= outlook_of(scene.dungeon, scene.hero).death <= chance * 1.5, face
        assert risk_of(scene.dungeon, ("wait",)).death == 100 / sides, face


HIDDEN_DEATHS = {
    "last turn": "a: {turns: 90, on_turn: [{if: 1d100 == 37 and turns == 1, kill: true}]}",
    "past the horizon": "a: {turns: 150, on_expire: [{if: 1d100 == 61, kill: true}]}",
    "no end": "a: {turns: forever, on_turn: [{if: age == 60 and 1d100 == 83, kill: true}]}",
    "chance": "a: {turns: 50, on_turn: [{if: turns == 3, chance: 1, kill: true}]}",
    "total": "a: {turns: 9, on_expire: [{if: 2d20 == 29, kill: true}]}",
    "delayed": """a: {turns: 9, on_turn: [{if: 1d100 == 44, apply: doom}]},
        doom: {turns: 3, on_expire: [kill: true]}""",
    "cure on the same face": """a: {turns: 30, on_turn: [{if: 1d20 == 13, remove: b}]},
        b: {turns: 20, on_expire: [{if: 1d20 == 13, kill: true}]}""",
    "likely cure": """a: {turns: 40, on_turn: [{chance: 50, remove: a}, {if: 1d4 == 1, remove: a}],
        on_expire: [{if: 1d20 == 7, kill: true}]}""",
    "among others": """a: {turns: 30, on_turn: [heal: 2d6]}, b: {turns: 30, on_turn: [heal: 1d100]},
        c: {turns: 25, on_expire: [{if: 1d100 == 92, kill: true}]}""",
}


@pytest.mark.parametrize("effects", HIDDEN_DEATHS.values(), ids=list(HIDDEN_DEATHS))
@pytest.mark.small_dungeon
def test_a_death_from_one_roll_shows(modded, effects):
    scene, _ = cursed(modded, effects)
    assert "May die" in scene.screen()
    scene, monster = cursed(modded, effects, on_hero=False)
    assert 0 < close_outlook_of(scene.dungeon, monster).death < 100


@pytest.mark.small_dungeon
def test_a_python_effects_pick_from_a_list_is_tried_in_full(write_mod):
    class Lottery(cruor.Effect):
        def on_expire(self, target, ctx):
            cruor.hurt(target, ctx.rng.choice([0] * 57 + [999] + [0] * 42), ctx)

    path = write_mod("effects: {lottery: {class: Lottery, turns: 4}}")
    scene = still(cruor.load_content(mods=[path], effect_classes=[Lottery]))
    scene.give(scene.hero, "lottery")
    assert outlook_of(scene.dungeon, scene.hero).death == 1


@pytest.mark.small_dungeon
def test_an_item_that_may_kill_her_later_is_questioned(modded):
    scene = still(
        modded("""
        game: dungeon
        effects: {hex: {turns: 5, on_expire: [{if: 1d100 == 58, kill: true}]}}
        items: {brew: {on_use: [apply: hex]}}
        """)
    )
    scene.carry("brew")
    risk = risk_of(scene.dungeon, ("use", "brew"))
    assert (risk.death, risk.is_at_once) == (1, False)


@pytest.mark.parametrize("roll", ["1d20 == 13", "1d100 == 13"])
@pytest.mark.small_dungeon
def test_only_a_real_cure_is_offered_for_an_estimated_death(modded, roll):
    scene = still(
        modded(f"""
        game: dungeon
        effects: {{hex: {{turns: 5, on_turn: [{{if: {roll}, kill: true}}]}}}}
        items: {{charm: {{on_use: [remove: hex]}}}}
        """)
    )
    scene.give(scene.hero, "hex")
    scene.carry("bandage")
    assert "Would help" not in scene.screen()
    scene.carry("charm")
    scene.give(scene.hero, "hex")
    assert "Would help: charm" in scene.screen()


@pytest.mark.small_dungeon
def test_an_estimate_says_so_though_it_found_no_loss(modded):
    scene, _ = cursed(modded, "a: {turns: 50, on_turn: [heal: 100d6]}")
    assert "No loss found (estimate)" in scene.screen()
    assert not needs_warning(scene.dungeon, ("wait",))


@pytest.mark.small_dungeon
def test_too_much_work_is_unknown_and_is_asked_about_again_only_if_she_is_worse_off(modded):
    scene, hero = cursed(modded, "a: {turns: forever, on_turn: [{times: 10000, heal: 100d6}]}")
    assert "Outlook unknown" in scene.screen()
    assert "What follows is unknown" in scene.screen(".")
    scene.screen(".", "2")
    assert not needs_warning(scene.dungeon, ("wait",))
    scene.give(hero, "poison")
    assert needs_warning(scene.dungeon, ("wait",))


@pytest.mark.small_dungeon
def test_a_costly_crowd_has_bounded_work_and_leaves_the_hero_her_warning(modded, monkeypatch):
    content = modded("effects: {costly: {turns: 50, on_turn: [{times: 999, heal: 100d6}]}}")
    scene = still(content, " ".join(["ggggggg"] * 3 + ["ggg@ggg"] + ["ggggggg"] * 3))
    for monster in scene.monsters:
        scene.give(monster, "costly")
    scene.give(scene.hero, "poison", power=99)
    steps, spend = [], LoadedDice.spend
    monkeypatch.setattr(LoadedDice, "spend", lambda *both: (steps.append(both[1]), spend(*both)))
    outlooks = [outlook_of(scene.dungeon, one) for one in scene.monsters]
    assert not any(one.is_known for one in outlooks)
    assert sum(steps) < 36_000  # Their allowance, and the step in which each was stopped.
    assert "Dies in 1 turn" in scene.screen()


def test_a_ring_of_bundled_monsters_with_auras_leaves_no_blow_unknown(content):
    glyph = content.table(MONSTERS)["orc_warcaller"].glyph
    scene = still(content, "##### #ggg# #g@g# #ggg# #####".replace("g", glyph))
    assert all(preview_of(scene.dungeon, ("blow", one.id)).is_known for one in scene.monsters)
