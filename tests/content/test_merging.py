import pytest

import cruor
from cruor.games.dungeon.game import GAME
from cruor.rules.messages import Noun
from cruor.runs.game import Start
from tests.support.creatures import creature, give


def test_the_bundled_content_has_no_warnings(content):
    assert content.warnings == ()


def test_a_definition_replaces_a_bundled_one_with_a_warning(modded):
    content = modded("effects: {bleed: {turns: 9}}")
    assert (type(content.make_effect("bleed")), content.make_effect("bleed").turns) == (
        cruor.Effect,
        9,
    )
    assert ["replaces the bundled one" in one.problem for one in content.warnings] == [True]


def test_a_patch_changes_adds_and_removes(modded):
    content = modded("""
        patch:
          effects:
            bleed:
              max_stacks: 7
              tags+: [curse]
              flags:
            weak: {modifiers: {agility: -1}}
    """)
    bleed, weak = content.effects["bleed"], content.effects["weak"]
    assert (bleed.max_stacks, bleed.flags, bleed.effect_class) == (7, {}, cruor.BleedEffect)
    assert {"harmful", "curse"} <= bleed.tags
    assert (set(weak.modifiers), content.warnings) == ({"strength", "defense", "agility"}, ())


def test_loading_a_mod_leaves_other_content_alone(modded):
    modded("patch: {effects: {bleed: {turns: 9}}}\ntext: {en: {fxs.bleed: cut}}")
    content = cruor.load_content()
    assert content.make_effect("bleed").label(content.text()) == "bleed:3"


def test_later_mods_win(write_mod):
    mods = [
        write_mod(f"patch: {{effects: {{bleed: {{turns: {n}}}}}}}", f"{n}.yaml") for n in (8, 4)
    ]
    assert cruor.load_content(mods=mods).make_effect("bleed").turns == 4


def test_one_mod_cannot_define_an_id_twice(faults_of):
    assert "defined twice" in faults_of("effects: {x: {}}\n---\neffects: {x: {}}")[0].problem


def test_a_mods_names_shadow_built_in_ones(modded, log):
    content = modded("""
        stats: {depth: 4}
        effects:
          x:
            variables: {age: 2, floor: 1}
            on_turn: [damage: age + depth + floor]
    """)
    target = creature(20)
    give(content, target, "x", log)
    cruor.tick_effects(target, log)
    assert (target.hp, target.stat("depth")) == (13, 4)


def test_a_mod_can_add_a_language(modded):
    text = modded("""
        languages:
          fr:
            name: Français
            forms: {the: {m: "le {noun}", f: "la {noun}"}}
            contractions: {de le: du}
        text:
          fr:
            monster.goblin: gobelin
            fx.on.bleed: "Le sang de {name} coule."
    """).text("fr")
    goblin = Noun("monster.goblin")
    assert text("fx.on.bleed", name=goblin) == "Le sang du gobelin coule."
    assert text("fx.off.bleed", name=goblin) == "The goblin stops bleeding."


def test_a_mod_can_add_a_class_a_monster_and_an_item_and_say_where(modded):
    content = modded("""
        classes: {monk: {name: Bo, hp: 30, abilities: [brace]}}
        monsters: {slime: {hp: 5, found: {1: 10000}}}
        items: {tea: {found: {1: 10000}, on_use: [heal: 1]}}
    """)
    dungeon = GAME.start(content, Start(1, "monk")).dungeon
    assert (dungeon.hero.name, dungeon.hero.max_hp) == ("Bo", 30)
    assert "slime" in [monster.kind.id for monster in dungeon.floor.monsters]
    assert "tea" in [stack.id for pile in dungeon.level.items.values() for stack in pile]


def test_an_unknown_language_is_a_clear_error(content):
    with pytest.raises(KeyError, match="unknown language 'xx'"):
        content.text("xx")


def test_replacing_an_item_drops_a_description_that_no_longer_fits(modded):
    content = modded("items: {healing_potion: {on_use: [heal: 1]}}")
    assert len(content.warnings) == 1
    assert not content.text("de").has("item.about.healing_potion")


def test_a_mod_may_take_any_bundled_id_without_breaking_the_rest(content, modded):
    sections = {"effects": content.effects, "items": content.items, "terrain": content.terrain}
    text = "".join(f"{name}: {{{': {}, '.join(ids)}: {{}}}}\n" for name, ids in sections.items())
    replaced = modded(text)
    assert len(replaced.warnings) == sum(map(len, sections.values()))
    assert GAME.start(replaced, Start(1, "rogue")).perform(("ability", "envenom", 0))


def test_what_a_patch_adds_to_a_list_comes_last(modded, log):
    content = modded("""
        effects: {nip: {on_turn: [damage: 5]}}
        patch: {effects: {nip: {on_turn+: [heal: 3]}}}
    """)
    wolf = creature(20)
    give(content, wolf, "nip", log)
    cruor.tick_effects(wolf, log)
    assert wolf.hp == 18
