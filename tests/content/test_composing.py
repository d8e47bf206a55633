"""Effects that are composed from triggers and payloads, and families of effects."""

import pytest

import cruor
from cruor.rules.messages import Noun

SOOT = {"effect_payloads": {"soot": {"kinds": "harm", "do": [{"apply": "blinded"}]}}}


def load(*mods):
    return cruor.load_content(mods=[{"game": "dungeon", **mod} for mod in mods])


def traits(content):
    return {id for id, one in content.effects.items() if "trait" in one.tags}


def test_a_payload_makes_a_row_with_names_in_each_language_that_has_its_words(content):
    words = {"en": {"payload.soot": "sooty"}, "de": {"payload.soot": "Ruß"}}
    modded = load({**SOOT, "text": words})
    added = traits(modded) - traits(content)
    assert added == {"soot_strike", "soot_skin", "soot_gaze", "soot_burst"}
    goblin = Noun("monster.goblin", 1, ("soot_skin",))
    assert [modded.text(code).show(goblin, "the") for code in ("en", "de", "es")] == [
        "the sooty-skin goblin",
        "der Goblin mit Rußhaut",
        "el trasgo (sooty-skin)",
    ]
    assert not modded.warnings


def test_a_trigger_makes_a_column_and_a_tag_makes_one_trait(content):
    effect = {"tags": "trait", "on_heal": [{"do": "payload"}]}
    modded = load(
        {
            "effect_triggers": {"balm": {"takes": ["boon", "not life"], "effect": effect}},
            "effects": {"lucky": {"tags": "trait", "modifiers": {"dodge": 10}}},
        }
    )
    added = traits(modded) - traits(content)
    assert added == {"lucky", "wind_balm", "stone_balm", "wrath_balm", "shadow_balm"}
    assert all(modded.effects[id].affix for id in added)
    assert modded.make_effect("lucky").turns == content.make_effect("frost_skin").turns


def test_composed_effects_are_patched_removed_and_inherited_like_any_other(content):
    modded = load(
        {
            "patch": {"effects": {"frost_skin": {"power": 2}}},
            "remove": {"effects": "rain_skin", "effect_triggers": "gaze"},
            "effects": {"hoar": {"like": "frost_skin"}},
        },
        SOOT,
        {"patch": {"effect_triggers": {"burst": {"effect": {"power": 5}}}}},
    )
    powers = [modded.make_effect(id).power for id in ("frost_skin", "hoar", "soot_burst")]
    assert powers == [2, 2, 5]
    gone = traits(content) - traits(modded)
    assert gone == {"rain_skin", *(id for id in traits(content) if id.endswith("_gaze"))}


@pytest.mark.parametrize(
    ("mod", "problem"),
    [
        ({"effect_payloads": {"a": {"kinds": "harm", "do": [{"aply": "wet"}]}}}, "'aply'"),
        ({"effect_payloads": {"a": {"kinds": "harm", "do": "wet"}}}, "expected"),
        ({"effect_triggers": {"a": {"takes": "harm", "effect": {"turns": 2}}}}, "never runs"),
        (
            {"effect_triggers": {"a": {"takes": "ham", "effect": {"on_turn": {"do": "payload"}}}}},
            "unknown kind of payload 'ham'",
        ),
    ],
)
def test_a_fault_in_a_part_is_reported_once(mod, problem):
    with pytest.raises(cruor.ContentError) as caught:
        load(mod)
    assert str(caught.value).count(problem) == 1


def test_a_payload_that_nothing_takes_gets_a_warning():
    (warning,) = load({"effect_payloads": {"a": {"kinds": "ham", "do": {"heal": 1}}}}).warnings
    assert warning.problem == "no trigger takes the payload 'a'"


@pytest.mark.parametrize("code", ["en", "de", "es", "bg"])
def test_every_bundled_trait_has_its_own_name_and_affix(content, code):
    entries = content.languages[code].entries
    for key in ("fx", "affix"):
        assert len({entries[f"{key}.{id}"] for id in traits(content)}) == len(traits(content)) >= 40
    assert content.text("bg").name("fx.frost_skin") == "ледена кожа"
