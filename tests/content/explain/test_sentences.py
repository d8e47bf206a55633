import json
import re

import pytest

import cruor
from cruor.cli import main
from cruor.content.explain.cures import cures_of
from cruor.content.explain.effects import explain_effect
from cruor.rules.items import use_item
from tests.support.manual import ROOT

MOD = """
    effects:
      careful:
        on_turn:
          - heal: 1
            if: not (has(burn) or has(wet)) and not (hp < 3 and mana == 0)
      sums: {on_turn: [damage: "hp - (mana - 1) * (2 + depth)", blood: 1d4]}
      changing: {variables: {n: 1}, on_turn: [set: {n: n * 2}, damage: n]}
      brave: {modifiers: {strength: {add: max_hp / 10, if: hp < 10}}}
      broken: {modifiers: {strength: 1 / (stacks - 1)}, on_turn: [damage: 1 / (stacks - 1)]}
      odd: {class: Odd}
      heir: {class: Heir, stacks: 3}
      shadowing: {variables: {hp: 4, max: 1}, on_turn: [damage: hp + max]}
    items:
      lucky_charm: {on_use: [{remove: [harmful, not bleed], chance: 50}]}
      purge: {on_use: [{each_effect: damaging, remove: that}]}
"""


class Odd(cruor.Effect):
    """Does as it pleases.

    A second paragraph.
    """

    def on_turn(self, target, ctx):
        target.mana = 0

    def modifier(self, stat):
        return 3 * self.power if stat == "dodge" else 0


class Heir(cruor.PoisonEffect):
    pass


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD)
    recipes = sorted((ROOT / "examples" / "cookbook").glob("*.yaml"))
    return cruor.load_content(mods=[*recipes, path], effect_classes=[Odd, Heir])


def said(content, effect, part="does", language="en"):
    effect = content.make_effect(effect) if isinstance(effect, str) else effect
    return [
        words for _, words in explain_effect(effect, content, content.text(language)).parts[part]
    ]


def bearing(content, id, **numbers):
    creature = cruor.Creature("Iva", 500, {"strength": 20, "defense": 20, "agility": 20}, hp=400)
    effect = content.make_effect(id, **numbers)
    cruor.apply_effect(creature, effect, cruor.Quiet())
    return creature, effect


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Each turn, Iva loses 6 HP (stacks × power)."),
        ("es", "Cada turno, Iva pierde 6 de vida (cargas × potencia)."),
        ("de", "In jedem Zug: Iva verliert 6 LP (Stapel × Kraft)."),
        ("bg", "Всеки ход: Iva губи 6 живот (слоеве × мощ)."),
    ],
)
def test_an_effect_on_a_creature_has_its_present_numbers(mod, language, sentence):
    assert said(mod, bearing(mod, "burn", power=6)[1], language=language) == [sentence]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "Cuando atacan al portador, si el golpe acertó, un empujón desplaza al portador"),
        ("de", "ein Stoß schiebt den Träger 2 Felder weit, weg vom Angreifer."),
        ("bg", "След като нападнат носителя, ако ударът е улучил"),
    ],
)
def test_the_parties_take_their_cases(mod, language, words):
    assert words in " ".join(said(mod, "slipping", language=language))


def test_the_loss_that_is_told_is_the_loss_of_the_next_tick(mod):
    checked = set()
    for id in mod.effects:
        creature, effect = bearing(mod, id, power=3, stacks=2, turns=7)
        pattern = r"(?:^Each turn, |Each turn:\n(?:Iva .*\n)*)Iva loses (\d+) HP"
        if told := re.search(pattern, "\n".join(said(mod, effect)), re.MULTILINE):
            before = creature.hp
            cruor.tick_effects(creature, cruor.Quiet())
            assert before - creature.hp == int(told[1]), id
            checked.add(id)
    assert {"bleed", "poison", "burn", "fading_poison", "cut", "heir", "shadowing"} <= checked


@pytest.mark.parametrize("id", ["rage", "shield", "chill", "weak", "fury", "corroded"])
def test_the_changes_that_are_told_are_those_of_the_stats(mod, id):
    creature, effect = bearing(mod, id, power=3, stacks=2)
    changes = re.findall(r"(\w+) (rises|falls) by (\d+)", " ".join(said(mod, effect)))
    told = {stat.lower(): int(n) * (1 if way == "rises" else -1) for stat, way, n in changes}
    for stat in ("strength", "defense", "agility"):
        assert creature.stat(stat) - 20 == told.get(stat, 0)


def test_not_is_taken_inside_a_condition(mod):
    assert said(mod, "careful") == [
        "Each turn, if the bearer isn't affected by “burning” or “wetness” and (HP is at least 3 "
        "or mana isn't 0), the bearer regains 1 HP."
    ]


def test_sums_keep_their_brackets_and_dice_stay_dice(mod):
    assert said(mod, "sums")[1:] == [
        "The bearer loses X HP (X = HP - (mana - 1) × (2 + depth)).",
        "The bearer spills 1d4 blood.",
    ]


def test_a_number_that_changes_first_is_not_worked_out(mod):
    assert said(mod, bearing(mod, "changing")[1])[1:] == [
        "“N” is multiplied by 2.",
        "Iva loses X HP (X = “n”).",
    ]


def test_a_modifier_says_whether_its_condition_holds(mod):
    creature, effect = bearing(mod, "brave")
    told = "While HP is below 10, strength rises by 50 (maximum HP / 10)"
    assert said(mod, effect) == [f"{told} (not at present)."]
    creature.hp = 9
    assert said(mod, effect) == [f"{told}."]


def test_a_formula_with_no_answer_is_told_as_it_stands_and_reports_nothing(mod):
    creature, effect = bearing(mod, "broken")
    creature.unreported = ()
    assert said(mod, effect)[0] == "Strength changes by 1 / (stacks - 1)."
    assert not creature.unreported


def test_a_students_class_is_told_as_far_as_it_can_be_known(mod):
    _, effect = bearing(mod, "odd", power=2)
    assert explain_effect(effect, mod, mod.text()).about == "Does as it pleases."
    assert said(mod, effect) == [
        "As things stand, dodge rises by 6.",
        "Python code (Odd.modifier) decides how it changes stats.",
        "Each turn, Python code runs (Odd.on_turn), which can't be put into words.",
    ]


def test_cures_are_found_in_items_ground_and_effects_and_the_unsure_are_marked(mod):
    cures = cures_of(mod.effects["burn"], mod)
    assert {"antidote": True, "water_flask": True, "purge": True}.items() <= cures["item"].items()
    assert (cures["item"]["lucky_charm"], cures["terrain"]) == (False, {"water": True})
    assert "lucky_charm" not in cures_of(mod.effects["bleed"], mod)["item"]
    assert cures_of(mod.effects["corroded"], mod)["fx"]["wet"]
    assert "Ground: fire and bloodwort (not always)." in said(mod, "bleed", "cures")


def test_an_item_that_is_used_cures_just_what_it_is_said_to(mod):
    for id, ailment in mod.effects.items():
        cures = cures_of(ailment, mod)["item"]
        for item in (one for one in mod.items.values() if one.on_use and not one.on_throw):
            creature, effect = bearing(mod, id)
            if effect in creature.effects and cures.get(item.id) is not False:
                use_item(creature, item, cruor.Quiet())
                is_free = not creature.has_flag("cannot_act")
                assert not is_free or effect.has_ended == (item.id in cures), (id, item.id)


def test_the_labs_json_has_the_sentences_only_when_asked(capsys):
    def report(*more):
        assert main(["lab", "burn:power=4", "--json", "--lang", "es", *more]) == 0
        return json.loads(capsys.readouterr().out)

    assert "explanations" not in report()
    assert report("--explain")["explanations"]["burn"]["does"] == [
        {"depth": 0, "text": "Cada turno, el portador pierde 4 de vida (cargas × potencia)."}
    ]
