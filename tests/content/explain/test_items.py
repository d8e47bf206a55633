"""What is said of items, and of the effects that reach items, levels and the run."""

import pytest

import cruor
from cruor.content.explain.effects import explain_effect, gist
from cruor.content.explain.items import explain_item, explain_item_instance
from cruor.rules.inventory import Item
from cruor.rules.items import equip, take_off, use_item

MOD = """
    effects:
      hexed:
        tags: [harmful]
        affix: {fits: [weapon], found: {1: 1}, unknown: true}
        modifiers: {dodge: -5}
        before_unequip: [cancel: keep_turn]
      keen:
        affix: {fits: [weapon], found: {1: 1}}
        modifiers: {critical: 3 + 7 * item.has(hexed), accuracy: hp}
      blessed: {cancels: [harmful]}
      rooted: {on_turn: [damage: sqrt(2 * source.distance(hero))]}
      honed: {turns: 6, upgrades: 2}
      choosy: {upgrades: 1 + item.has(edged)}
      quick: {modifiers: {move_time: -50, attack_time: {multiply: 2}}}
      tribute: {on_end: [set: {hero.gold: hero.gold + gold, mana: "min(mana + 1, 9)"}]}
      mounting:
        variables: {n: 0}
        on_turn: [{damage: n - 4, if: n > 4}]
        on_kill: [set: {n: n + 1}]
      night: {watch: {who: level, on_death: [{damage: 1, to: {radius: level, side: enemies}}]}}
      enchanting: {on_turn: [{each_item: [any], set: {mana: item.upgrade}}]}
    items:
      blade: {slot: weapon, stats: {weapon: 2}, each_upgrade: {weapon: 1}}
      rod: {charges: 3, recharge: 9, on_use: [damage: 4 + 2 * item.upgrade]}
      whetstone: {on_use: [{each_item: weapon, remove: {effects: harmful, bearer: item}}]}
      tonic: {on_use: [remove: harmful]}
    text:
      en: {tag.hexed: hexed}
"""


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD)
    return cruor.load_content(mods=[path])


def made(mod, id, *effects, upgrade=0):
    item = Item(mod.items[id])
    item.put("upgrade", upgrade)
    for effect in effects:
        item.attach(mod.make_effect(effect), is_permanent=True)
    return item


def of_item(mod, item, language="en"):
    return [words for _, words in explain_item_instance(item, mod, mod.text(language))]


def of_effect(mod, effect, part="does", language="en"):
    effect = mod.make_effect(effect) if isinstance(effect, str) else effect
    return [words for _, words in explain_effect(effect, mod, mod.text(language)).parts[part]]


def iva():
    return cruor.Creature("Iva", 50, {})


def test_an_item_has_the_stats_of_the_level_that_it_counts_as(mod):
    owner, blade = iva(), made(mod, "blade", upgrade=1)
    equip(owner, blade)
    cruor.apply_effect(owner, mod.make_effect("honed"), cruor.Quiet())
    assert owner.stat("weapon") == 5
    assert of_item(mod, blade) == [
        "While it is worn:",
        "Weapon damage rises by 5.",
        "With each upgrade level, weapon damage rises by 1.",
        "Its upgrade level is +1, but effects make it count as +3.",
    ]


def test_a_wand_does_the_damage_that_is_told_and_has_the_charges_that_are(mod):
    owner, rod = iva(), made(mod, "rod", upgrade=2)
    use_item(owner, rod, cruor.Quiet())
    assert owner.hp == 50 - 8
    assert of_item(mod, rod) == [
        "When it is used, the user loses 8 HP (4 + 2 × this item's upgrade level).",
        "Its upgrade level is +2.",
        "Charges left: 2 of 3.",
        "It regains a charge every 9 turns.",
    ]
    of_kind = [words for _, words in explain_item(rod.kind, mod, mod.text())]
    assert of_kind[1] == "It holds 3 charges, and each use spends one."


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_an_unknown_affix_changes_no_word(mod, language):
    plain, hexed = made(mod, "blade", "keen"), made(mod, "blade", "keen", "hexed")
    assert of_item(mod, hexed, language) == of_item(mod, plain, language)
    equip(iva(), plain)
    equip(iva(), hexed)
    assert of_item(mod, hexed, language) == of_item(mod, plain, language)


def test_an_identified_curse_is_told_of_its_own_item(mod):
    blade = made(mod, "blade", "hexed")
    blade.is_identified = True
    assert of_item(mod, blade)[3:] == [
        "It gives “hexed”:",
        "Dodge falls by 5.",
        "Just before the user takes off this item, the attempt is prevented, but the turn is kept.",
    ]


def test_an_effect_on_an_item_that_was_taken_off_has_no_bearer(mod):
    owner, blade = iva(), made(mod, "blade", "keen")
    blade.is_identified = True
    equip(owner, blade)
    assert of_effect(mod, blade.effects[0])[1] == "Accuracy rises by 50 (HP)."
    take_off(owner, blade, cruor.Quiet())
    assert of_effect(mod, blade.effects[0])[1] == "Accuracy changes by HP."


def test_an_effect_on_an_item_has_only_the_cures_that_reach_items(mod):
    assert of_effect(mod, "hexed", "cures") == ["Items: whetstone."]
    assert of_effect(mod, made(mod, "blade", "hexed").effects[0], "cures") == ["Items: whetstone."]
    cures = " ".join(of_effect(mod, "poison", "cures"))
    assert "tonic" in cures
    assert "whetstone" not in cures


def test_a_formula_about_other_items_is_not_worked_out(mod):
    owner, choosy = iva(), mod.make_effect("choosy")
    cruor.apply_effect(owner, choosy, cruor.Quiet())
    assert "changes by 1 + (1 if the item counts as “edged”" in of_effect(mod, choosy)[0]
    told = of_item(mod, made(mod, "blade", "enchanting", upgrade=2))
    assert (
        "Each turn, for each item that the user has, mana becomes the item's upgrade level." in told
    )


@pytest.mark.parametrize(
    ("id", "sentence"),
    [
        ("quick", "Time for a step falls by 50% of a turn, which is faster."),
        ("quick", "Time for a blow is multiplied by 2, which is slower."),
        ("tribute", "The hero's gold rises by the bearer's gold."),
        ("tribute", "Mana rises by 1, to 9 at most."),
        ("mounting", "Each turn, if “n” is above 4, the bearer loses X HP (X = “n” - 4)."),
        (
            "rooted",
            "Each turn, the bearer loses X HP (X = the square root of (2 × the distance "
            "from the source to the hero)).",
        ),
        ("night", "It watches each creature on the level:"),
    ],
)
def test_an_effect_is_told_without_misleading(mod, id, sentence):
    assert sentence in of_effect(mod, id)


def test_a_bearer_can_go_by_another_name(mod):
    effect = mod.make_effect("mounting")
    cruor.apply_effect(iva(), effect, cruor.Quiet())
    assert "Iva" in gist(effect, mod, mod.text())
    assert "Iva" not in gist(effect, mod, mod.text(), name="Mira")


@pytest.mark.parametrize(
    ("guard", "told"),
    [
        (0, []),
        (1, ["It can't take hold on one who has just lost a turn to a stun."]),
        (3, ["After a turn lost to a stun, it can't take hold for 3 turns."]),
    ],
)
def test_the_stun_guard_is_told_as_the_game_has_it(modded, guard, told):
    content = modded(f"patch:\n  rules:\n    combat: {{stun_guard: {guard}}}")
    assert [words for words in of_effect(content, "stun", "repeats") if "stun" in words] == told
