import re

from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.site import GLOBAL_PARTIES
from cruor.content.vocabulary import OF_CREATURE, OF_GROUND, OF_ITEM
from cruor.rules import affixes, limits
from cruor.rules.events import TRIGGERS
from cruor.script.functions import FUNCTIONS
from cruor.tools.json_schema import mod_schema
from cruor.tools.reference.page import reference_page
from tests.support.manual import page


def test_the_page_is_up_to_date():
    is_fresh = page("reference.md") == reference_page()
    assert is_fresh, "docs/reference/reference.md is stale. Run: python scripts/make_reference.py"


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from keys_of(part)


def test_every_key_and_name_is_on_the_page():
    listed = set(re.findall(r"`(\w+)[`(]", reference_page()))
    keys = {key.removesuffix("+") for key in keys_of(mod_schema())}
    assert {*keys, *TRIGGERS, *VERBS, *OPTIONS, *FUNCTIONS, *OF_CREATURE} - listed == set()


def test_the_names_of_items_the_ground_and_the_global_parties_are_on_the_page():
    listed = set(re.findall(r"^\| `([\w.]+)[`(]", reference_page(), re.MULTILINE))
    dotted = [f"item.{name}" for name in OF_ITEM] + [f"ground.{name}" for name in OF_GROUND]
    assert {*dotted, *GLOBAL_PARTIES} - listed == set()


def test_the_limits_on_items_and_time_are_stated():
    shown = reference_page()
    for row in [
        f"upgrade level, above or below 0 | {limits.MAX_UPGRADE} |",
        f"Effects on one item | {limits.MAX_ITEM_EFFECTS} |",
        f"where a stack is one | {limits.MAX_ITEMS} |",
        f"Affixes on one item or monster | {affixes.MAX_AFFIXES} |",
        "a step: 10% to 1,000% of a turn",
    ]:
        assert row in shown
