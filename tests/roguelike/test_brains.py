"""What a brain senses and orders."""

import json
import textwrap

import pytest

import cruor
from cruor.roguelike.actors import Mind
from cruor.roguelike.ai.scripts import ScriptedTurn
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.save import dungeon_to_data, restore_dungeon
from cruor.roguelike.sections import MONSTERS
from cruor.roguelike.sections.brains import BRAIN
from cruor.rules.limits import FOREVER, TERMS_A_STEP
from cruor.tools.json_schema import mod_schema
from cruor.tools.reference.page import reference_page
from tests.support.manual import ROOT, blocks
from tests.support.scenario import Scenario

BRAINS = {
    "1": """
        runs = runs + 1
        sees = hero.visible; hero_hp = hero.hp; apart = distance(hero)
        wounds = foe.stacks_of(bleed)
        foes = enemies_within(9); friends = allies_within(9); blood = blood_within(9)
        ally_hp = ally.hp; least_hp = weakest.hp; own = hp + self.has(burn)
        smells = smells_blood; trail = blood_distance; can = ready(rend) + ready(howl)
        wait
        """,
    "2": "a = attack; b = approach; c = approach; d = wait + flee + use(rend)",
    "3": "flee(hero) or wait",
    "4": "follow_trail or wait",
    "5": "use(mend) or use(rend, hero) or wait",
    "6": "runs = runs + 1; say(monster.flees); say(monster.flees); if 0 then use(rend) end",
    "7": "go_to(1e15, -5) or go_to(0, 0) or attack(self) or go_to(8, 1) or wait",
    "8": "a = use(rend); b = approach; c = distance(foe)",
}
HALL = "########## #@..{}....# ##########"


def monster(glyph, brain, more=""):
    return (
        f"  m{glyph}:\n    glyph: '{glyph}'\n    hp: 30\n    mana: 9\n    smell: 5\n{more}"
        f"    abilities: [rend, mend]\n    brain: |\n"
        f"{textwrap.indent(textwrap.dedent(brain).strip(), '      ')}\n"
    )


def mod(brain):
    return "monsters:\n" + monster("1", brain)


@pytest.fixture(scope="module")
def brainy(tmp_path_factory):
    path = tmp_path_factory.mktemp("brains") / "brains.yaml"
    monsters = [monster(*pair) for pair in BRAINS.items()]
    monsters.append(monster("9", "sees = hero.visible", "    side: neutral\n"))
    effects = """effects:
      invisible: {turns: 99, flags: [unseen]}
      cursed: {turns: 99, before_cast: [cancel: keep_turn, damage: 999]}
"""
    effects += "".join(f"      mark{number}: {{turns: 99}}\n" for number in range(TERMS_A_STEP))
    path.write_text("monsters:\n" + "".join(monsters) + effects)
    return cruor.load_content(mods=[path, ROOT / "examples/brains/jackal.yaml"])


def sensed(game, *names):
    game.do("wait")
    return tuple(game.monster.memory[name] for name in names)


def test_a_turn_answers_all_that_is_declared():
    assert all(hasattr(ScriptedTurn, name.replace(".", "_")) for name in BRAIN.terms)


def test_the_reference_and_the_json_schema_list_all_that_is_declared():
    monster_keys = mod_schema()["properties"]["monsters"]["additionalProperties"]
    page, schema = reference_page(), json.dumps(monster_keys)
    for term in BRAIN.terms.values():
        assert f"| `{term.usage}` | {term.doc}" in page
        assert term.usage in schema


def test_it_senses_the_hero_its_allies_and_itself(brainy):
    game = Scenario(brainy, "########## #@..1.33.# ##########")
    game.monsters[2].hp = 7
    game.give(game.hero, "bleed", stacks=2)
    names = "sees", "apart", "wounds", "foes", "friends", "ally_hp", "least_hp", "own", "can"
    assert sensed(game, *names) == (1, 3, 2, 1, 2, 30, 7, 30, 1)


def test_it_reads_the_effects_of_a_creature_that_bears_many(brainy):
    game = Scenario(brainy, HALL.format(1))
    for number in range(TERMS_A_STEP):
        game.give(game.hero, f"mark{number}")
    game.give(game.hero, "bleed", stacks=2)
    assert sensed(game, "wounds") == (2,)
    assert not game.ctx.faults


def test_a_script_whose_reads_use_up_the_turns_work_is_cut_short(tmp_path):
    costly = " + ".join(["power"] * 30)
    effects = [f"  heavy{number}: {{modifiers: {{dodge: {costly}}}}}\n" for number in range(20)]
    path = tmp_path / "reader.yaml"
    path.write_text(
        mod("seen = seen + 1 + foe.has(burn)\n" * 1000 + "wait") + "effects:\n" + "".join(effects)
    )
    game = Scenario(cruor.load_content(mods=[path]), HALL.format(1))
    for number in range(20):
        game.give(game.hero, f"heavy{number}", turns=9)
    assert 0 < sensed(game, "seen")[0] < 1000
    assert "'m1' was cut short" in str(game.ctx.faults)


def test_it_knows_nothing_of_what_is_behind_a_wall(brainy):
    game = Scenario(brainy, "######## #@#1#3.# ########")
    game.level.scent.add((6, 1))
    names = "sees", "hero_hp", "foes", "friends", "ally_hp", "blood", "smells", "apart", "trail"
    assert sensed(game, *names) == (0,) * 7 + (FOREVER,) * 2


def test_it_neither_senses_nor_approaches_an_unseen_hero(brainy):
    game = Scenario(brainy, "######## #@..12.# #......# ########")
    game.give(game.hero, "invisible")
    assert sensed(game, "sees", "foes") == (0, 0)
    assert game.monsters[1].memory["b"] == 0


def test_it_must_notice_a_stealthy_hero_first(brainy):
    game = Scenario(brainy, HALL.format(1), mind=Mind.WANDERING)
    game.hero.base_stats["stealth"] = 5
    game.ctx.rng.fix(chances=[False, True])
    assert [sensed(game, "sees", "foes") for _ in range(2)] == [(0, 0), (1, 1)]


def test_only_one_order_spends_the_turn(brainy):
    game = Scenario(brainy, HALL.format(2))
    assert sensed(game, *"abcd") == (0, 1, 0, 0)
    assert game.dungeon.distance_to(game.monster) == 2
    game.do("wait")
    assert sensed(game, *"abcd") == (1, 0, 0, 0)


@pytest.mark.parametrize(("glyph", "x"), [(1, 4), (3, 6), (6, 2), (7, 6)])
def test_where_orders_or_instinct_take_it(brainy, glyph, x):
    game = Scenario(brainy, HALL.format(glyph))
    game.do("wait", times=2)
    assert game.dungeon.cell_of(game.monster) == (x, 1)


def test_it_smells_and_follows_a_trail(brainy):
    game = Scenario(brainy, "########## #@#1.4...# ##########")
    game.level.scent.add((7, 1))
    assert sensed(game, "smells", "trail", "blood") == (1, 4, 1)
    game.do("wait", times=3)
    assert game.dungeon.cell_of(game.monsters[1]) == (7, 1)


def test_an_ability_is_aimed_as_it_asks_and_keeps_its_cooldown(brainy):
    game = Scenario(brainy, "###### #@51.# ######")
    game.monsters[1].hp = 1
    game.do("wait", times=3)
    assert game.monsters[1].hp == 8
    used = [key for key in game.said if key.startswith("use.")]
    assert used == ["use.ability.mend", "use.ability.rend"]


def test_saying_is_free_and_instinct_leaves_the_brains_abilities_alone(brainy):
    game = Scenario(brainy, "#### #@6# ####")
    game.ctx.rng.fix(chances=[True])
    game.do("wait", times=2)
    assert game.said.count("monster.flees") == 2
    assert game.hero.hp < game.hero.max_hp
    assert "use.ability.rend" not in game.said


def test_it_does_not_run_in_sleep_stun_or_fear(brainy):
    game = Scenario(brainy, "####### #@#666# #######")
    sleeper, stunned, scared = game.monsters
    sleeper.mind = Mind.ASLEEP
    game.give(stunned, "stun")
    game.give(scared, "scared")
    game.do("wait")
    assert [one.memory for one in game.monsters] == [{}] * 3


def test_a_monster_that_dies_of_a_refused_order_does_no_more(brainy):
    game = Scenario(brainy, "#### #@8# ####")
    game.give(game.monster, "cursed")
    assert sensed(game, "a", "b") == (0, 0)
    assert not game.monster.is_alive


def test_a_neutral_monster_thinks_too(brainy):
    assert sensed(Scenario(brainy, HALL.format(9), mind=Mind.ASLEEP), "sees") == (1,)


def test_each_has_its_own_variables_through_a_save_and_a_new_script(brainy, modded):
    game = Scenario(brainy, "####### #@.1.1# #######")
    game.give(game.monster, "stun", turns=1)
    game.do("wait", times=3)
    data = json.loads(json.dumps(dungeon_to_data(game.dungeon)))
    assert json.loads(json.dumps(dungeon_to_data(restore_dungeon(brainy, data)))) == data
    changed = restore_dungeon(modded(mod("runs = runs * 10\nwait")), data)
    RoguelikeRun(changed).perform(("wait",))
    assert [one.memory["runs"] for one in changed.floor.monsters] == [20, 30]


def test_faults_are_placed_in_the_yaml_file(faults_of):
    lines = {
        "use(rendd)": (11, "Did you mean 'rend'"),
        "a = foe.has(bleeed)": (19, "Did you mean 'bleed'"),
        "  a = foe.hpp": (17, "Did you mean 'hp'"),
        "a = hero": (11, "hero.visible"),
        "a = foe.distance": (11, "distance(foe)"),
        "a = foe.visble": (15, "write foe.visible"),
        "a = weakest.visible": (19, "write weakest.exists"),
        "say(hello)": (11, "as in en: {hello: ...}"),
        "flee(heor)": (12, "Did you mean 'hero'"),
        "approach(3)": (16, "bare word"),
        "say(nothing.known)": (11, "under 'text'"),
        "a = ground.blood": (11, "unknown name"),
    }
    faults = faults_of(mod("\n\n".join(lines)))
    for index, (fault, (column, words)) in enumerate(zip(faults, lines.values(), strict=True)):
        assert (fault.place.line, fault.place.column) == (9 + 2 * index, column)
        assert words in f"{fault.problem} {fault.cure}"


def test_more_faults(faults_of):
    text = f"""monsters:
  a: {{hp: 1, brain: use(howl)}}
  b: {{hp: 1, brain: [wait]}}
  c: {{hp: 1, brain: {"attack;" * 100}}}
  d:
    hp: 1
    brain:
      flee
      wait
"""
    problems = ["no ability 'howl'", "written as text", "10,000 is the limit", "joins this script"]
    for fault, words in zip(faults_of(text), problems, strict=True):
        assert words in fault.problem


def test_no_mod_breaks_a_bundled_brain_by_its_names_or_by_a_patch(modded):
    content = modded("""
        stats: {blows: 0, wait: 3, flee: 4}
        monsters:
          m: {hp: 1, glyph: '1', brain: a = wait + flee}
        patch:
          monsters:
            guardian: {abilities: [howl]}
            troll: {brain: }
    """)
    assert not content.warnings
    assert content.table(MONSTERS)["troll"].brain is None
    game = Scenario(content, "##### #1@G# #####")
    assert sensed(game, "a") == (7,)
    assert game.monsters[1].memory["blows"] == 1


def test_the_manuals_jackal_watches_and_then_closes_in(brainy):
    (shown,) = blocks("scripts.md", "yaml")
    assert (ROOT / "examples/brains/jackal.yaml").read_text().endswith(shown)
    game = Scenario(brainy, "######### #@.J....# #########")
    game.do("wait", times=6)
    assert game.dungeon.distance_to(game.monster) == 3
    assert game.lines().count("The jackal keeps its distance, and watches.") == 1
    game.do("wait", times=3)
    assert "use.ability.rend" in game.said


def test_the_manuals_warning(modded):
    text = (ROOT / "examples/brains/jackal.yaml").read_text()
    (warning,) = modded(text.replace("or turns_watching", "or turns_wathcing")).warnings
    (shown,) = blocks("scripts.md", "text")
    assert f"{warning}\n".endswith(shown.removeprefix("jackal"))


@pytest.mark.parametrize("is_wizard", [True, False])
def test_only_a_wizard_sees_its_variables(brainy, is_wizard):
    game = Scenario(brainy, HALL.format(6))
    game.dungeon.is_wizard = is_wizard
    assert ("runs=2" in game.screen(".", ".", "x")) == is_wizard
