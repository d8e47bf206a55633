"""What a game's Python adds works in every tool and screen, and in that game alone."""

import pickle
import re
import sys
from itertools import count

import jsonschema
import pytest
import yaml

import cruor
from cruor import engine
from cruor import roguelike as rl
from cruor.cli import main
from cruor.cli.backend import user_preferences
from cruor.games import find_game, installed, lineage_of
from cruor.roguelike.forecast.hero import preview_of
from cruor.roguelike.sections import LEVELS
from cruor.runs.game import BrokenGameError
from cruor.runs.settings.settings import Settings
from cruor.tools.checking import check_mod
from cruor.tools.json_schema import mod_schema
from cruor.tools.reference.page import reference_page
from cruor.ui.forms.keys import KeyEditor
from cruor.ui.plain.dialogue import Dialogue
from cruor.widgets import Canvas
from tests.support.packages import CONTENT, write_game

CODE = '''
from typing import Annotated, Literal
import cruor
from cruor import engine, roguelike as rl

BEFORE_ZAP = engine.Trigger("before_zap", "Just before the bearer is zapped.")

class Grounded(cruor.Effect, id="grounded", turns=9):
    def before_zap(self, target, event, ctx):
        event.amount -= 1

def smite(call, amount: int, by: cruor.Creature, how: Literal["hard", "soft"] = "soft") -> int:
    """Hurts the {target}."""
    return cruor.hurt(call.target, amount * (2 if how == "hard" else 1), call.ctx, source=by)

def share(creature: cruor.Creature, parts: int = 2) -> float:
    """A share of the strength."""
    return creature.stat("strength") / parts

def column(creature: cruor.Creature, ctx: cruor.Context) -> int:
    """Its column."""
    return ctx.world.position(creature)[0]

def cells(draft, dice, doors: Annotated[int, engine.Whole(1, 3)] = 1):
    """Single cells."""
    places = [(x, y) for x in range(2, 19, 4) for y in range(2, 9, 3)]
    rooms = [rl.Room([(x + n, y) for n in range(doors)]) for x, y in places]
    draft.dig(cell for room in rooms for cell in room.cells)
    return rooms

@rl.command("z", reach=3)
def zap(hero, ctx, cell):
    """Zap a creature."""
    if foe := ctx.world.occupant(cell):
        event = BEFORE_ZAP.fire(foe, ctx, other=hero, amount=4)
        if not event.cancelled:
            cruor.hurt(foe, event.amount, ctx, source=hero)
    return cruor.Outcome.DONE

class Storm(rl.RoguelikeGame):
    id = "storm"
    effect_classes, actions, triggers = (Grounded,), (smite,), (BEFORE_ZAP,)
    functions, generators, commands = (share, column), (cells,), (zap,)

GAME = Storm()
'''
TEXTS = "text: {en: {game.storm: Storm, game.about.storm: Wet.}}\n"
MOD = """\
game: storm
effects:
  wrath:
    on_turn: [smite: {amount: share(bearer) + 1, by: bearer, how: hard}, heal: result / 4]
  rubber: {turns: 9, before_zap: [{cancel: true, if: event.amount > 3}]}
  rod: {turns: 9, watch: {who: level, before_zap: [set: {event.amount: 9}]}}
  mighty: {modifiers: {strength: "share(bearer, 3)"}}
  broken: {on_turn: [damage: "share(bearer, 0)"]}
monsters:
  imp: {hp: 20, glyph: i, brain: "if column(self) > 0\\n wait\\nend"}
quests:
  zapper: {depth: 1, stages: {one: {trigger: before_zap, who: any}}}
patch:
  levels: {cellar: {generator: {name: cells, doors: 3}}}
"""
_numbers = count()


def forget_packages():
    installed._entries.cache_clear()
    installed.installed_game.cache_clear()
    installed.loaded_folders.clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    name = f"storm_{next(_numbers)}"

    def write(code=CODE, content=CONTENT):
        write_game(tmp_path / name, TEXTS, content)
        (tmp_path / name / "__init__.py").write_text(code, encoding="utf-8")
        (info := tmp_path / f"{name}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[cruor.games]\nstorm = {name}:GAME\n")
        monkeypatch.syspath_prepend(tmp_path)
        forget_packages()

    yield write
    sys.modules.pop(name, None)
    forget_packages()


@pytest.fixture
def storm(install, modded):
    install()
    return modded(MOD, game="storm")


def session_of(content, **options):
    """A run in which an imp stands next to the hero."""
    game, start = find_game(content.game, content.mods), engine.Start(1)
    run = game.start(content, start)
    dungeon = run.dungeon
    imp = dungeon.level.spawn("imp", dungeon.level.free_cell_near(dungeon.cell_of(dungeon.hero)))
    run.perform(("wait",))
    return engine.Session(game, content, start, run, "en", **options), imp


def test_an_action_and_a_function_run_and_are_previewed_and_pickled(storm):
    ogre, ctx = cruor.Creature("ogre", 30, {"strength": 6}), cruor.Quiet()
    cruor.apply_effect(ogre, storm.make_effect("wrath"), ctx)
    twin = pickle.loads(pickle.dumps(ogre))
    assert cruor.preview(cruor.tick_effects, ogre, ctx).impacts[ogre].loss.high == 6
    cruor.tick_effects(twin, ctx)
    assert (ogre.hp, twin.hp) == (30, 24)


def test_a_modifier_can_call_a_function_that_reads_its_own_stat(storm):
    ogre = cruor.Creature("ogre", 30, {"strength": 6})
    cruor.apply_effect(ogre, storm.make_effect("mighty"), cruor.Quiet())
    assert ogre.stat("strength") == 8


def test_a_functions_division_by_zero_is_the_formulas_fault(storm):
    ogre, ctx = cruor.Creature("ogre", 30, {}), cruor.Quiet()
    cruor.apply_effect(ogre, storm.make_effect("broken"), ctx)
    cruor.tick_effects(ogre, ctx)
    assert list(ctx.faults.values()) == ["share divided by zero"]


@pytest.mark.parametrize(("effect", "loss"), [("grounded", 3), ("rubber", 0), ("rod", 9)])
def test_a_trigger_reaches_methods_actions_watches_and_quests(storm, effect, loss):
    session, imp = session_of(storm)
    dungeon = session.run.dungeon
    cruor.apply_effect(imp, storm.make_effect(effect), dungeon.ctx)
    command = "zap", *dungeon.cell_of(imp)
    impact = preview_of(dungeon, command).impacts.get(imp)
    assert (impact.loss.high if impact else 0, imp.hp) == (loss, 20)
    assert session.send(command)
    assert imp.hp == 20 - loss
    assert dungeon.bearer.has_tag("zapper.done") or effect == "rubber"


def test_a_command_is_refused_out_of_reach_and_checked(storm):
    session, _ = session_of(storm)
    assert not session.send(("zap", -1, 900))
    with pytest.raises(ValueError, match="no command"):
        session.send(("zap",))


def test_a_command_is_aimed_on_the_screen_with_the_players_keys(storm):
    keys = {"dungeon": {"help": ["f1"]}, "storm": {"zap": ["s"]}}
    session, imp = session_of(storm, settings=Settings(keys=keys))
    scene = session.game.scene(session)

    def after(key):
        scene.press(key)
        scene.draw(canvas := Canvas.blank(80, 24))
        return "\n".join(canvas.lines())

    assert "zap a creature" in after("f1")
    after("escape")
    after("s")
    assert imp.hp == 20
    after("s")
    assert imp.hp == 16


def test_a_command_is_a_word_in_plain_text(storm):
    session, imp = session_of(storm)
    dialogue = Dialogue(session, is_new=False)
    assert dialogue.respond("help zap") == ["zap: Zap a creature."]
    assert "4" in " ".join(dialogue.respond("odds zap imp"))
    dialogue.respond("zap imp")
    assert imp.hp == 16


def test_the_random_bot_gives_the_command(storm):
    session, _ = session_of(storm)
    bot = session.game.bots["random"](0)
    assert "zap" in {bot(session.run)[0] for _ in range(400)}


def test_explanations_fall_back_on_the_docstrings(storm):
    wrath = cruor.explain(storm.effects["wrath"], storm)
    assert "urts the {target} (target: the bearer, amount: X, by: the bearer, how: hard)" in wrath
    assert "a share of the strength (creature: the bearer, parts: 2) + 1" in wrath
    rubber = cruor.explain(storm.effects["rubber"], storm, "de")
    assert "before the bearer is zapped" in rubber
    assert "Zahl des Ereignisses" in rubber


def test_the_schema_and_the_reference_have_it_only_for_that_game(storm):
    lineage, mod = lineage_of("storm"), yaml.safe_load(MOD)
    assert jsonschema.Draft7Validator(mod_schema(lineage)).is_valid(mod)
    assert not jsonschema.Draft7Validator(mod_schema()).is_valid(mod)
    added = reference_page(lineage).partition("# What `storm` adds")[2]
    for name in ("Grounded", "smite", "before_zap", "share(creature, parts)", "cells", "zap"):
        assert f"`{name}`" in added


def test_another_game_has_none_of_it(storm, faults_of):
    faults = faults_of(MOD.replace("game: storm", "").partition("monsters:")[0])
    problems = " ".join(fault.problem for fault in faults)
    for name in ("smite", "before_zap", "share"):
        assert f"'{name}'" in problems


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{on_turn: [smit: 1]}", "Did you mean 'smite'?"),
        ("{on_turn: [smite: 1]}", "the key 'by' is missing"),
        ("{on_turn: [smite: {amount: 1, by: bearer, how: firm}]}", "unknown how 'firm'"),
        ("{before_zp: []}", "Did you mean 'before_zap'?"),
        ("{on_turn: [damage: share]}", "Write share(creature, parts)."),
        ("{on_turn: [damage: share(3)]}", "takes the name of a creature"),
        ("{modifiers: {defense: column(bearer)}}", "read without the map"),
    ],
)
def test_check_knows_it(install, write_mod, entry, fault):
    install()
    assert fault in "".join(
        map(str, check_mod(write_mod(f"game: storm\neffects:\n  x: {entry}")).faults)
    )


def test_a_mods_variable_shadows_a_function(install, modded):
    install()
    mod = "effects: {x: {variables: {share: 2}, on_turn: [damage: share + share(bearer)]}}"
    content, ogre = modded(mod, game="storm"), cruor.Creature("ogre", 30, {"strength": 6})
    cruor.apply_effect(ogre, content.make_effect("x"), ctx := cruor.Quiet())
    cruor.tick_effects(ogre, ctx)
    assert ogre.hp == 25


def test_a_game_in_yaml_extends_it(install, tmp_path, capsys):
    install()
    header = "game: {id: squall, extends: storm}\n"
    folder = write_game(tmp_path / "squall", header, MOD.replace("game: storm", ""))
    session, imp = session_of(cruor.load_content(game=folder))
    session.send(("zap", *session.run.dungeon.cell_of(imp)))
    assert (session.game.id, session.game.keys["zap"], imp.hp) == ("squall", ["z"], 16)
    assert find_game("storm").id == "storm"
    assert main(["map", str(folder)]) == 0
    assert "depth 1, cells" in capsys.readouterr().out


def test_the_dungeons_installed_mods_stay_out_of_it(install, write_mod):
    install()
    mod = check_mod(write_mod("monsters: {imp: {hp: 1, glyph: i}}")).content.mods[0]
    assert not lineage_of("storm").takes_installed(mod)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"""Its column."""', "", "the function 'column' needs a docstring"),
        ("amount: int", "amount", "the action 'smite' must annotate 'amount' as one of"),
        ("(smite,)", "(smite, smite)", "there are two of the action 'smite'"),
        ('"before_zap"', '"on_turn"', "every effect has that hook"),
        ("(smite,)", "(smite)", "actions must be a tuple"),
        ("(zap,)", '(zap,); keys = {"wait": ["z"]}', "has the key 'z', but so has 'wait'"),
        (", reach=3", "", "To take a cell too, it needs a reach"),
        ('@rl.command("z", reach=3)', "", "needs the decorator"),
        ("3)] = 1", "3)]", "needs a default for its option 'doors'"),
        ('"before_zap"', '"zapped"', "a trigger's name is like"),
    ],
)
def test_a_mistake_in_a_declaration_is_named(install, old, new, problem):
    install(CODE.replace(old, new))
    for _ in range(2):
        with pytest.raises(BrokenGameError, match=problem):
            find_game("storm")


#: The same game, as if a later Cruor had come to use each of its names, and its key.
CLASHES = {
    "smite": "damage",
    "share": "max",
    "column": "speed",
    "before_zap": "before_take_damage",
    "cells": "rooms",
    "zap": "look",
    '"z"': '"g"',
}


def with_clashes(text):
    for name, built_in in CLASHES.items():
        text = re.sub(rf"(?<!\w){name}(?!\w)", built_in, text)
    return text


@pytest.fixture
def clashing(install, write_mod):
    code = with_clashes(CODE).replace(
        'id = "storm"', 'id, bases = "storm", ("roguelike", "dungeon")'
    )
    install(code, content="levels: {cellar: {depth: 9}}")
    mod = write_mod(with_clashes(MOD.replace("[damage:", "[heal:")))
    return cruor.load_content(game="storm", mods=[mod])


def test_a_games_names_hide_cruors_with_a_warning(clashing):
    warned = " ".join(map(str, clashing.warnings))
    assert all(repr(name.strip('"')) in warned for name in CLASHES.values())
    ogre, ctx = cruor.Creature("ogre", 30, {"strength": 6}), cruor.Quiet()
    cruor.apply_effect(ogre, clashing.make_effect("wrath"), ctx)
    cruor.tick_effects(ogre, ctx)
    assert ogre.hp == 24
    assert "of the strength (creature:" in cruor.explain(clashing.effects["wrath"], clashing)
    assert "is zapped" in cruor.explain(clashing.effects["grounded"], clashing, "de")
    assert clashing.table(LEVELS)["cellar"].generator[0].is_own


def test_cruors_own_content_keeps_the_names_that_a_game_hides(clashing, content):
    for table in ("effects", "items", "abilities"):
        for id, thing in getattr(content, table).items():
            ours = cruor.explain(getattr(clashing, table)[id], clashing)
            assert ours == cruor.explain(thing, content)
    for id, effect in content.effects.items():
        assert clashing.effects[id].triggers == effect.triggers
    assert not any(
        one.is_own for one in clashing.table(LEVELS)[next(iter(content.table(LEVELS)))].generator
    )


@pytest.mark.parametrize(("effect", "loss"), [("grounded", 3), ("rubber", 0), ("rod", 9)])
def test_a_trigger_and_a_command_that_hide_cruors_are_run_apart(clashing, effect, loss):
    session, imp = session_of(clashing)
    dungeon, scene = session.run.dungeon, session.game.scene(session)
    cruor.apply_effect(imp, clashing.make_effect(effect), dungeon.ctx)
    assert cruor.hurt(imp, 5, dungeon.ctx) == 5
    assert not dungeon.bearer.has_tag("zapper.done")
    for key in ("?", "escape", "g", "g"):
        scene.press(key)
        scene.draw(Canvas.blank(80, 24))
    assert imp.hp == 15 - loss
    assert dungeon.bearer.has_tag("zapper.done") or effect == "rubber"


def test_a_game_can_free_a_key_for_its_command():
    @rl.command("v")
    def vanish(hero, ctx):
        """Vanish."""

    game = type("Game", (rl.RoguelikeGame,), {"id": "a", "commands": (vanish,)})
    assert (game.keys["vanish"], game.keys["order"]) == (["v"], [])
    assert "takes the key 'v' from 'order'" in game().extensions.clashes[0].problem
    game = type("Game", (rl.RoguelikeGame,), {"commands": (vanish,), "keys": {"order": ["V"]}})
    assert (game.keys["vanish"], game.keys["order"], game.keys["wait"]) == (["v"], ["V"], (".",))
    assert "vanish" not in rl.RoguelikeGame.keys


def test_the_command_of_a_game_that_isnt_installed_says_so(capsys):
    assert type("Game", (rl.RoguelikeGame,), {"id": "lost"})().main(["map"]) == 1
    assert "the game 'lost' isn't installed" in capsys.readouterr().err


def test_it_can_start_from_the_dungeon_and_add_a_section(install, modded):
    section = 'GODS = engine.section("gods", "god", "Gods.", dict, {})\nclass Storm'
    members = 'id, bases, sections = "storm", ("roguelike", "dungeon"), (*rl.SECTIONS, GODS)'
    code = CODE.replace("class Storm", section).replace('id = "storm"', members)
    install(code, content="gods: {thunder: }")
    content, game = modded(MOD.partition("patch:")[0], game="storm"), find_game("storm")
    assert (list(content.table(game.sections[-1])), "bandage" in content.items) == (
        ["thunder"],
        True,
    )
    assert "gods" in mod_schema(content.lineage)["properties"]
    engine.check_game(game, content, commands=2)


def test_its_command_is_rebound_under_its_own_id_and_the_rest_under_the_dungeons(storm):
    editor = KeyEditor(find_game("storm"), storm, user_preferences("en"))
    assert editor.words_for("zap") == "zap a creature"
    assert [editor.give("zap", ["s"]), editor.give("wait", ["z"])] == [None, None]
    stored = user_preferences("en")
    assert stored.settings.keys == {"storm": {"zap": ("s",)}, "dungeon": {"wait": ("z",)}}
    assert not stored.faults
