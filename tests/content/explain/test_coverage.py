"""Everything that a mod can use has a description, in every language."""

import re
from pathlib import Path

import pytest
import yaml

import cruor
from cruor.content import vocabulary
from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.explain.actions import COSMETIC_KEYS, COSMETIC_KEYS_BY_VERB
from cruor.content.explain.combinations import Combinations
from cruor.content.explain.effects import explain_effect
from cruor.content.explain.items import explain_ability, explain_item
from cruor.content.sections.effects import KEYS
from cruor.content.shapes import Choice, Record
from cruor.rules.areas import SIDES
from cruor.rules.events import TRIGGERS
from cruor.rules.stacking import STACKING_RULES
from cruor.rules.tags import FLAGS
from cruor.script.functions import FUNCTIONS
from tests.support.manual import ROOT

EVERYTHING = Path(__file__).with_name("everything.yaml")
LANGUAGES = ["en", "es", "de", "bg"]
ARGUMENTS = {
    None: "",
    "tag": "(fire)",
    "stat": "(strength)",
    "ability": "(gash)",
    "creature": "(source)",
    "number": "(power)",
    "formula": "(2)",
}
#: What a missing text, a missing argument or a stray object would leave.
BLEMISH = re.compile(r"explain\.|[?{}<]|None|  | [.,:)]|\( |[.,:]{2}")


def calls(terms, head=""):
    return [f"{head}{name}{ARGUMENTS[term.argument]}" for name, term in terms.items()]


def formulas():
    """Every name, as a trigger and the names that it has in reach."""
    yield "on_turn", calls(vocabulary.OF_EFFECT | vocabulary.ALONE | vocabulary.OF_CREATURE)
    yield (
        "on_turn",
        [
            *calls(vocabulary.OF_CREATURE, "source."),
            *FLAGS,
            "result",
            "rand",
            "rand(3)",
            "3 % 2",
            "-power",
        ],
    )
    yield "on_turn", calls(vocabulary.OF_COPIES, "copies.") + calls(vocabulary.OF_GROUND, "ground.")
    yield "on_turn", [f"{id}({', '.join(['hp'] * f.arguments)})" for id, f in FUNCTIONS.items()]
    yield "on_turn", [f"hp {sign} 2" for sign in ("==", "!=", "<", "<=", ">", ">=", "and", "or")]
    yield "on_gain_effect", calls(vocabulary.OF_EFFECT | {"has": vocabulary.HAS_TAG}, "that.")
    for name, trigger in TRIGGERS.items():
        terms = vocabulary.event_terms(trigger) | {"has": vocabulary.HAS_TAG}
        yield name, calls(terms, "event.") if trigger.event else ["1"]


def uses(names):
    """Uses each name as a number, as a condition, and negated."""
    return [{"damage": one, "if": sign + one} for one in names for sign in ("", "not ")]


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    effects = {f"asks_{n}": {trigger: uses(names)} for n, (trigger, names) in enumerate(formulas())}
    shot = {"projectile": "arrow", "on_arrival": uses(calls(vocabulary.OF_FLIGHT, "flight."))}
    effects["shoots"] = {"on_turn": [{"shoot": shot}], "flags": list(FLAGS)}
    effects |= {f"by_{rule}": {"stacking": rule} for rule in STACKING_RULES}
    effects |= {
        f"to_{side}": {"aura": {"effect": "wet", "radius": 1, "side": side}} for side in SIDES
    }
    for name, trigger in TRIGGERS.items():
        if changeable := vocabulary.event_terms(trigger, changeable=True):
            effects[f"sets_{name}"] = {name: [{"set": {f"event.{one}": 1 for one in changeable}}]}
    generated = tmp_path_factory.mktemp("mod") / "generated.yaml"
    generated.write_text(yaml.safe_dump({"effects": effects}))
    recipes = sorted((ROOT / "examples" / "cookbook").glob("*.yaml"))
    return cruor.load_content(mods=[*recipes, EVERYTHING, generated])


def all_sentences(content, text):
    for id in content.effects:
        for part in explain_effect(content.make_effect(id), content, text).parts.values():
            assert part, id
            yield from part
    for item in content.items.values():
        yield from explain_item(item, content, text)
    for ability in content.abilities.values():
        yield from explain_ability(ability, content, text)
    for combination in Combinations(content).values():
        sentences = combination.explain(content, text)
        assert sentences, combination.title(text)
        yield from sentences


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_content_recipes_and_names_are_put_into_clean_sentences(everything, language):
    text, asked = everything.text(language), set()
    render = text.render
    text.render = lambda message: asked.add(message.key) or render(message)
    sentences = [words for _, words in all_sentences(everything, text)]
    assert len(sentences) > 1000
    assert [words for words in sentences if BLEMISH.search(words)] == []
    assert [words for words in sentences if words[0].islower() or words[-1] not in ".:"] == []
    # A text that is lacking would otherwise borrow a more general one, or English.
    ours = {key for key in asked if key.startswith("explain.")}
    assert ours <= everything.languages[language].entries.keys()


def test_every_verb_and_each_of_its_keys_has_a_text(content):
    wanted = {f"when.{name}" for name in TRIGGERS} | {f"option.{name}" for name in OPTIONS}
    # `do` is only its actions, and `set` and `ground` have a text for each thing that they do.
    wanted |= {f"does.{name}" for name in VERBS.keys() - {"do", "set", "ground"}}
    for name, verb in VERBS.items():
        keys = verb.shape.keys if isinstance(verb.shape, Record) else {}
        for key in (
            keys.keys()
            - COSMETIC_KEYS
            - COSMETIC_KEYS_BY_VERB.get(name, set())
            - {"on_arrival", "on_spawn"}
        ):
            shape = keys[key].shape
            if isinstance(shape, Choice):
                wanted |= {f"does.{name}.{key}.{one}" for one in shape.schema({})["enum"]}
            elif not keys[key].required:
                wanted.add(f"does.{name}.{key}")
    entries = content.languages["en"].entries
    assert {key for key in wanted if f"explain.{key}" not in entries} == set()


def test_every_key_of_an_effect_changes_what_is_said(modded):
    full = yaml.safe_load(EVERYTHING.read_text())["effects"]["standing"]
    assert full.keys() == KEYS.keys()
    # The label reads the variable, so that one is changed rather than left out.
    changed = {"hidden": full | {"hidden": True}, "variables": full | {"variables": {"spare": 4}}}
    variants = {key: {k: v for k, v in full.items() if k != key} for key in KEYS} | changed
    effects = {"plain": {}, "full": full} | {f"no_{key}": one for key, one in variants.items()}
    content = modded(yaml.safe_dump({"stats": {"luck": 0}, "effects": effects}, sort_keys=False))

    def said(id):
        parts = explain_effect(content.make_effect(id), content, content.text()).parts
        return [parts[part] for part in ("does", "course", "repeats")]

    assert [key for key in KEYS if said(f"no_{key}") == said("full")] == []
