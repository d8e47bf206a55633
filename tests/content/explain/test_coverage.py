"""Everything that a mod can use has a description, in every language."""

import re
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

import cruor
from cruor.content import vocabulary
from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.actions.targeting import AREA_AIM
from cruor.content.explain.actions import COSMETIC_KEYS, COSMETIC_KEYS_BY_VERB, verb_phrases
from cruor.content.explain.combinations import Combinations
from cruor.content.explain.effects import explain_effect
from cruor.content.explain.items import explain_ability, explain_item, explain_item_instance
from cruor.content.explain.terrain import explain_terrain
from cruor.content.explain.traversal import is_actions, parts_of, paths_in
from cruor.content.explain.wording import Wording
from cruor.content.provenance import source_of
from cruor.content.sections.effects import KEYS
from cruor.content.sections.items import ITEMS
from cruor.content.sections.terrain import TERRAIN
from cruor.content.shapes import Choice, Record
from cruor.content.site import GLOBAL_PARTIES
from cruor.rules import bundled
from cruor.rules.areas import SIDES
from cruor.rules.events import TRIGGERS
from cruor.rules.inventory import Item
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
    "variable": "(busy.count)",
    "side": "(rebels)",
    "state": "(asleep)",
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
    yield "on_turn", [*calls(vocabulary.OF_ITEM, "item."), "item.kills"]
    yield "on_turn", [f"mind({state})" for state in (*vocabulary.MINDS, "fleeing")]
    yield (
        "on_turn",
        ["side(hero)", "side(nobody)", "carries(any)", "wears(any)", *bundled.STAT_DEFAULTS],
    )
    for party in GLOBAL_PARTIES:
        yield "on_turn", [f"{party}.value_of(busy.stacks)", f"sees({party})"]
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


@pytest.fixture(scope="module")
def statuses():
    return cruor.load_content(mods=sorted((ROOT / "examples" / "statuses").glob("*.yaml")))


def all_sentences(content, text):
    for id in content.effects:
        for part in explain_effect(content.make_effect(id), content, text).parts.values():
            assert part, id
            yield from part
    for item in content.items.values():
        yield from explain_item(item, content, text)
        used = Item(item)
        used.put("upgrade", 2)
        used.attach(content.make_effect("regen"))
        yield from explain_item_instance(used, content, text)
    for terrain in content.terrain.values():
        yield from explain_terrain(terrain, content, text)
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_statuses_are_put_into_clean_sentences(statuses, language):
    sentences = [words for _, words in all_sentences(statuses, statuses.text(language))]
    assert [words for words in sentences if BLEMISH.search(words)] == []


def choices(shape):
    return shape.schema({}).get("enum", ()) if isinstance(shape, Choice) else ()


def forms(name, shape, value=None):
    """A verb or an option, with its keys and choices: all of them, or those that a value uses."""
    yield name
    yield from (f"{name}.{one}" for one in choices(shape) if value in (None, one))
    if isinstance(shape, Record):
        for key, one in shape.keys.items():
            if value is None or key in value:
                yield from forms(f"{name}.{key}", one.shape, value and value[key])


def test_the_sample_mod_uses_every_verb_option_key_and_choice(everything):
    """So the test above has put each of them into words, in each language."""
    shapes = {name: one.shape for name, one in (VERBS | OPTIONS).items()} | {"to": AREA_AIM}
    used = set()
    for action in actions_of(everything):
        aim = source_of(action.options.get("to"))
        options = action.options | ({"to": aim if isinstance(aim, dict) else {}} if aim else {})
        for name, value in {action.verb: action.value, **options}.items():
            used |= {*forms(name, shapes[name], value)}
    wanted = {form for name, shape in shapes.items() for form in forms(name, shape)}
    assert {form for form in wanted - used if not is_cosmetic(*form.split(".")[:2])} == set()


def actions_of(content):
    lists = [one for effect in content.effects.values() for one in effect.actions.values()]
    lists += [
        one.actions.get(name)
        for effect in content.effects.values()
        for one in effect.watches
        for name in one.actions
    ]
    return [path[-1] for actions in lists for path in paths_in(actions)]


def is_cosmetic(verb, key=""):
    return key in COSMETIC_KEYS or key in COSMETIC_KEYS_BY_VERB.get(verb, ())


def test_each_optional_key_of_a_verb_changes_what_is_said(everything):
    wording = Wording(everything, everything.text(), "Iva")
    tried, heard = set(), set()
    for action in actions_of(everything):
        shape = VERBS[action.verb].shape
        for key in shape.keys.keys() & action.value.keys() if isinstance(shape, Record) else ():
            is_nested = any(map(is_actions, parts_of(action.value[key])))
            # These go with another key, or in place of one, so they can't be left out alone.
            is_needed = shape.keys[key].required or key in ("item", "ability")
            if not (is_nested or is_needed or is_cosmetic(action.verb, key)):
                without = replace(action, value={k: v for k, v in action.value.items() if k != key})
                tried.add((action.verb, key))
                if verb_phrases(without, wording) != verb_phrases(action, wording):
                    heard.add((action.verb, key))
    assert len(tried) > 30
    assert tried == heard


def test_every_stat_has_its_words_as_a_subject(content):
    entries = content.languages["en"].entries
    assert [
        one for one in bundled.STAT_DEFAULTS if f"explain.changed.stat.{one}" not in entries
    ] == []


#: The keys that aren't described. Most are for looks, for the level's generator or for the AI.
UNTOLD = {
    "items": {
        "glyph", "colour", "found", "when", "looks", "affix_chance", "projectile", "breaks",
    },
    "terrain": {"background", "glyph", "colour", "tags", "max_amount", "hazard", "fools_monsters"},
}  # fmt: skip


@pytest.mark.parametrize(
    ("section", "id", "explain"),
    [(ITEMS, "full_kit", explain_item), (TERRAIN, "full_ground", explain_terrain)],
)
def test_every_key_of_an_item_or_terrain_changes_what_is_said(modded, section, id, explain):
    name = "items" if section is ITEMS else "terrain"
    full, keys = yaml.safe_load(EVERYTHING.read_text())[name][id], section.shape.keys.keys()
    # Other keys need these, so they are changed rather than left out.
    changed = {"numbers": {"base": 5}, "charges": 4, "on_use": [{"heal": 1}], "fades": 3}
    # This one needs another, so it is added rather than left out.
    changed["opened_by"] = "water"
    on_items = {"fits", "on_item", "transfers"}
    assert keys - full.keys() - {"opened_by"} - on_items <= UNTOLD[name]
    variants = {
        key: {k: v for k, v in full.items() if k != key}
        | ({key: changed[key]} if key in changed else {})
        for key in keys - UNTOLD[name] - {"slot"} - on_items
    }
    content = modded(
        yaml.safe_dump({name: {f"no_{k}": v for k, v in variants.items()} | {id: full}})
    )

    def said(one):
        sentences = explain(getattr(content, name)[one], content, content.text())
        return [words.replace(one.replace("_", " "), "it") for _, words in sentences]

    assert [key for key in variants if said(f"no_{key}") == said(id)] == []


def test_every_key_for_using_one_item_on_another_changes_what_is_said(modded):
    fits, transfers = {"with": "weapon"}, {"effects": "helpful"}
    full = {"fits": fits, "transfers": transfers, "on_item": {"heal": 1}, "on_use": {"heal": 1}}
    changes = [
        {},
        {"on_item": {"heal": 2}},
        *({"fits": fits | one} for one in ({"with": "armour"}, {"unknown": True}, {"if": "hp"})),
        *(
            {"transfers": transfers | one}
            for one in ({"effects": "harmful"}, {"item_room": 1}, {"user_room": 1})
        ),
    ]
    items = {f"kit{n}": full | change for n, change in enumerate(changes)}
    content = modded(yaml.safe_dump({"items": items}))
    said = {tuple(explain_item(content.items[id], content, content.text())) for id in items}
    assert len(said) == len(changes)


def test_every_key_of_an_effect_changes_what_is_said(modded):
    full = yaml.safe_load(EVERYTHING.read_text())["effects"]["standing"]
    # A colour is seen on the map, and has no words.
    keys = KEYS.keys() - {"background"}
    assert full.keys() == keys
    # The label reads the variable, so that one is changed rather than left out.
    changed = {"hidden": full | {"hidden": True}, "variables": full | {"variables": {"spare": 4}}}
    variants = {key: {k: v for k, v in full.items() if k != key} for key in keys} | changed
    effects = {"plain": {}, "full": full} | {f"no_{key}": one for key, one in variants.items()}
    content = modded(yaml.safe_dump({"stats": {"luck": 0}, "effects": effects}, sort_keys=False))

    def said(id):
        parts = explain_effect(content.make_effect(id), content, content.text()).parts
        return [parts[part] for part in ("does", "course", "repeats")]

    assert [key for key in keys if said(f"no_{key}") == said("full")] == []
