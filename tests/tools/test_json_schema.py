import pytest
from jsonschema import Draft7Validator

from cruor.tools.json_schema import mod_schema
from tests.support.manual import ROOT
from tests.support.plain_yaml import documents_in

SCHEMA = mod_schema()
VALIDATOR = Draft7Validator(SCHEMA)
FILES = [
    path
    for folder in ("data", "locales", "examples", "src", "tests/tools")
    for path in sorted((ROOT / folder).rglob("*.yaml"))
    # These are packages of their own, and this schema has only what the bundled games have.
    if not any(path.is_relative_to(ROOT / "examples" / one) for one in ("adder", "tutorial"))
]
FROSTBITE = """
effects:
  frostbite:
    stacking: stack
    max_stacks: 3
    turns: 4
    tags: [cold, harmful]
    modifiers:
      agility: -2 * stacks
    on_turn:
      - damage: stacks * power

text:
  en:
    fx.frostbite: frostbite
    fxs.frostbite: frost
    fx.on.frostbite: "Frost bites into {name}."
  es:
    fx.frostbite: congelación
    fxs.frostbite: cong
    fx.on.frostbite: "La escarcha muerde a {name}."

tests:
  - name: three layers at most, and each one hurts
    creature: {hp: 30, agility: 10}
    steps:
      - apply: frostbite
      - apply: {effect: frostbite, stacks: 5}
      - expect: {agility: 4, effects: {frostbite: {stacks: 3, turns: 4}}}
      - tick: 1
      - expect: {hp: 27}
      - tick: 3
      - expect: {hp: 18, agility: 10, effects: {}}
"""


def errors_in(text):
    documents = documents_in(text)
    return [error.json_path for one in documents for error in VALIDATOR.iter_errors(one)]


def test_it_is_a_valid_schema_that_explains_its_keys():
    Draft7Validator.check_schema(SCHEMA)
    effect, _ = SCHEMA["properties"]["effects"]["additionalProperties"]["anyOf"]
    for keys in (SCHEMA["properties"], effect["properties"]):
        assert all(key["description"] for key in keys.values())


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_it_accepts_the_projects_own_files(path):
    assert errors_in(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        FROSTBITE,
        "effects: {itch: }",
        "format: 1\ngame: core\nanchors: [1]\ntests:\neffects:",
        "patch: {monsters: {goblin: {stats: {agility: 9}, drops: {club: }, found: }}}",
        "patch: {effects: {burn: {tags+: [hot], on_turn+: [{heal: 1}], turns: }}}",
    ],
)
def test_it_accepts_what_the_loader_does(modded, text):
    modded(text)
    assert errors_in(text) == []


@pytest.mark.parametrize(
    "word", ["effects", "max_stacks", "stack\n", "damage", "steps", "tick", "text"]
)
def test_it_refuses_a_misspelt_word(word):
    assert errors_in(FROSTBITE.replace(word, f"x{word}", 1)) != []


@pytest.mark.parametrize(
    "text",
    [
        "monsters: {rat: {glyph: r}}",
        "patch: {monster: {}}",
        "patch: {monsters: {goblin: {hpp: 3}}}",
        "patch: {monsters: {goblin: {hp+: 3}}}",
        "game: The Dungeon",
        "format: 2",
    ],
)
def test_it_refuses_what_the_loader_does(faults_of, text):
    assert faults_of(text)
    assert errors_in(text) != []
