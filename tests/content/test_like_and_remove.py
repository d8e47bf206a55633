import pytest

import cruor
from cruor.api import load_mods
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import read_mod
from cruor.roguelike.sections import MONSTERS

ITCH = """
    effects:
      itch: {turns: 3, power: 2, tags: [harmful], modifiers: {agility: -1, defense: -1}}
"""


def core(*mods):
    return cruor.load_content(game="core", mods=mods)


def problems(*mods):
    with pytest.raises(cruor.ContentError) as caught:
        core(*mods)
    return [f"{fault.problem}. {fault.cure}" for fault in caught.value.faults]


def bearer_of(content, id):
    creature = cruor.Creature("rat", 10, {"agility": 10, "defense": 10})
    cruor.apply_effect(creature, content.make_effect(id), cruor.Quiet())
    return creature


def test_like_follows_the_rules_of_a_patch_along_a_chain(modded):
    content = modded(
        f"""{ITCH}
      plague: {{like: rash, modifiers: {{defense: }}}}
      rash: {{like: itch, turns: 9, tags+: [curse], modifiers: {{agility: -4}}}}
        """,
        game="core",
    )
    rat = bearer_of(content, "plague")
    (effect,) = rat.effects
    assert (effect.turns, effect.power, rat.stat("agility"), rat.stat("defense")) == (9, 2, 6, 10)
    assert {"plague", "rash", "itch", "harmful", "curse"} <= effect.tags
    assert content.warnings == ()


def test_its_own_tags_replace_the_inherited_ones_and_the_parents_id():
    content = core({"effects": {"venom": {"like": "poison", "tags": ["harmful"]}}})
    assert bearer_of(content, "venom").effects[0].tags == {"venom", "harmful"}


def test_a_later_patch_of_the_parent_reaches_it_and_one_of_its_own_sees_what_it_inherits():
    patches = {"poison": {"turns": 11}, "venom": {"tags+": ["curse"]}}
    content = core({"effects": {"venom": {"like": "poison"}}}, {"patch": {"effects": patches}})
    (effect,) = bearer_of(content, "venom").effects
    assert effect.turns == 11
    assert {"harmful", "curse"} <= effect.tags


def test_it_inherits_messages_in_every_language_but_no_name():
    own = {"en": {"fx.off.great_burn": "Out."}}
    content = core({"effects": {"great_burn": {"like": "burn"}}, "text": own})
    for text in map(content.text, ("en", "de")):
        assert text("fx.on.great_burn", name="X") == text("fx.on.burn", name="X")
        assert text("fx.off.great_burn") == "Out."
        assert text.name("fx.great_burn") == "great burn"


def test_a_monster_like_a_bundled_one_is_in_its_pools(write_mod):
    mod = read_mod(write_mod("monsters: {great_rat: {like: grey_rat, hp: 50}}"), Faults())
    loading = load_mods([mod])
    monsters = loading.content().table(MONSTERS)
    assert (monsters["great_rat"].hp, monsters["great_rat"].glyph) == (
        50,
        monsters["grey_rat"].glyph,
    )
    assert "great_rat" in loading.site.linker.tagged["monster", "grey_rat"]
    assert loading.content().text().name("monster.about.great_rat") != "great rat"


@pytest.mark.parametrize(
    ("effects", "problem"),
    [
        ({"a": {"like": "b"}, "b": {"like": "a"}, "c": {"like": "a"}}, "circle: a -> b -> a"),
        ({"a": {"like": "a"}}, "can't be like itself"),
        ({"a": {"like": "poisn"}}, "unknown effect 'poisn'. Did you mean 'poison'?"),
        ({"a": {"like": ["burn", "poison"]}}, "expected one effect's id"),
        ({"e0": {}} | {f"e{n + 1}": {"like": f"e{n}"} for n in range(40)}, "20 long at most"),
    ],
)
def test_a_bad_like_is_one_fault(effects, problem):
    (found,) = problems({"effects": effects})
    assert problem in found


def test_removing_leaves_no_definition_and_no_warning_in_any_language(write_mod):
    mod = read_mod(write_mod("remove: {effects: [fury, weak]}"), Faults())
    loading = load_mods([mod], game="core")
    loading.check_translations()
    assert not {"fury", "weak"} & {*loading.content().effects}
    assert list(loading.faults) == []


def test_an_earlier_mods_texts_for_what_is_removed_cause_no_warnings():
    itch = {"on_turn": [{"say": "itch.scratch"}], "variables": {"depth_of_it": 1}}
    words = {"fx.itch": "itch", "itch.scratch": "{name} itches.", "variable.depth_of_it": "depth"}
    first = {"effects": {"itch": itch}, "text": {"en": words}}
    assert core(first, {"remove": {"effects": "itch"}}).warnings == ()


def test_what_is_removed_can_be_defined_anew_with_no_warning():
    content = core({"remove": {"effects": ["burn"]}, "effects": {"burn": {"turns": 7}}})
    assert (bearer_of(content, "burn").effects[0].turns, content.warnings) == (7, ())


@pytest.mark.parametrize(
    "user",
    [
        {"effects": {"a": {"on_turn": [{"apply": "fury"}]}}},
        {"effects": {"a": {"only_if": "has(fury)"}}},
        {"effects": {"a": {"immune": ["fury"]}}},
        {"effects": {"a": {"like": "fury"}}},
        {"patch": {"effects": {"fury": {"turns": 1}}}},
    ],
)
def test_a_reference_to_it_says_where_it_was_removed(write_mod, user):
    remover = write_mod("remove:\n  effects: [fury]")
    (found,) = problems(remover, user)
    assert f"It was removed at {remover}:2:13." in found


def test_each_bundled_reference_is_a_fault_at_the_removal(faults_of):
    faults = faults_of("game: dungeon\nremove:\n  effects: [poison]")
    assert len(faults) > 1
    for fault in faults:
        assert (fault.place.line, fault.place.column) == (3, 13)
        assert fault.problem.startswith("'poison' is removed here, but the bundled '")


@pytest.mark.parametrize(
    ("removal", "problem"),
    [
        ({"effects": ["fuy"]}, "there is no effect 'fuy' to remove. Did you mean 'fury'?"),
        ({"efects": ["fury"]}, "unknown section 'efects' to remove"),
        ({"effects": {"fury": None}}, "expected the ids to remove"),
        ({"effects": ["all"]}, "write effects: all"),
        ({"rules": "all"}, "can't be removed"),
        ({"languages": ["en"]}, "can't be removed"),
    ],
)
def test_a_bad_removal_is_a_fault(removal, problem):
    (found,) = problems({"remove": removal})
    assert problem in found


@pytest.mark.parametrize(("game", "section"), [("tower", "floors"), ("dungeon", "odds")])
def test_what_a_games_rules_assume_cannot_be_removed(game, section):
    with pytest.raises(cruor.ContentError, match=f"the entries of '{section}' can't be removed"):
        cruor.load_content(game=game, mods=[{"remove": {section: "all"}}])
