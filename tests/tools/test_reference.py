import re

from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.vocabulary import OF_CREATURE
from cruor.rules.events import TRIGGERS
from cruor.script.functions import FUNCTIONS
from cruor.tools.json_schema import mod_schema
from cruor.tools.reference.page import reference_page
from tests.support.manual import page


def test_the_page_is_up_to_date():
    is_fresh = page("reference.md") == reference_page()
    assert is_fresh, "docs/reference.md is stale. Run: python scripts/make_reference.py"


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
