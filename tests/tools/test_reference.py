import re

import pytest

from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.site import GLOBAL_PARTIES
from cruor.content.vocabulary import OF_CREATURE, OF_GROUND, OF_ITEM
from cruor.games import GAME_SECTIONS, lineage_of
from cruor.rules import affixes, limits
from cruor.rules.events import TRIGGERS
from cruor.script.functions import FUNCTIONS
from cruor.tools.json_schema import mod_schema
from cruor.tools.reference.links import link_across
from cruor.tools.reference.page import reference_page, reference_pages
from tests.support.manual import ROOT


def test_the_pages_are_up_to_date():
    files = (ROOT / "docs/reference").iterdir()
    is_fresh = {file.name: file.read_text(encoding="utf-8") for file in files} == reference_pages()
    assert is_fresh, "docs/reference/ is stale. Run: python scripts/make_reference.py"


@pytest.mark.parametrize("game", ["dungeon", "tower"])
def test_a_games_reference_leaves_out_the_other_games(game):
    shown = reference_page(lineage_of(game))
    for other in ("arena", "powers", "tower"):
        headings = [f"\n## `{section.name}`\n" for section in GAME_SECTIONS[other]]
        assert {heading in shown for heading in headings} == {other == game}


def test_a_link_leads_to_the_page_that_has_its_heading():
    pages = {"a.md": "# A\n[1](#a) [2](#b) [3](#the-c)", "b.md": "# B\n## The `c`"}
    assert link_across(pages)["a.md"] == "# A\n[1](#a) [2](b.md) [3](b.md#the-c)"
    with pytest.raises(ValueError, match="#the-c, which 2 pages have"):
        link_across(pages | {"c.md": "# The c"})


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
