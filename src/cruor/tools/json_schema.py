"""Generates the JSON Schema of a mod file, which editors use to complete and explain keys.

It covers keys and types. Only `cruor check` checks ids, formulas and placeholders.
"""

from collections import defaultdict
from typing import Any

from cruor.content.extensions import NO_EXTENSIONS
from cruor.content.headers import GAME_HEADER, GAME_ID_PATTERN, HEADER
from cruor.content.loader import CORE_SECTIONS
from cruor.content.merging import ALL, FILE_KEYS, FORMAT
from cruor.content.mod_games import CORE, ROGUELIKE, Lineage
from cruor.content.patching import LIKE, LIKE_DOC, can_inherit
from cruor.content.sections.section import Section
from cruor.content.sections.text import TextEntry
from cruor.content.shapes import Choice, ListOf, Schema, Whole
from cruor.content.shapes.common import TAGS
from cruor.content.shapes.shape import Definitions
from cruor.games import GAME_SECTIONS, bundled_ids
from cruor.tools.testing.format import TEST

# The draft that editors support best.
_DRAFT = "http://json-schema.org/draft-07/schema#"
_NOTHING = {"type": "null"}
_ID = {"type": "string"}
_IDS = {"anyOf": [{"type": "array", "items": _ID}, {"enum": [ALL]}, _ID]}


def mod_schema(lineage: Lineage | None = None) -> Schema:
    """With a `lineage`, it also has whatever that game's Python adds."""
    definitions = Definitions(NO_EXTENSIONS if lineage is None else lineage.extensions)
    owners = CORE_SECTIONS, *GAME_SECTIONS.values(), () if lineage is None else lineage.sections
    every = list(dict.fromkeys(section for owned in owners for section in owned))
    sections = _sections(every, definitions)
    patches = {name: _as_patch(schema, may_be_empty=False) for name, schema in sections.items()}
    for name in {section.name for section in every if can_inherit(section)}:
        sections[name] = _with_like(name, sections[name], patches[name], definitions)
    others: dict[str, Schema] = {
        "mod": _entry(HEADER.schema(definitions)),
        "format": Whole(1, FORMAT).schema(definitions),
        "game": {
            "anyOf": [
                Choice("game", [CORE, ROGUELIKE, *bundled_ids()]).schema(definitions),
                {"type": "string", "pattern": f"^{GAME_ID_PATTERN}$"},
                GAME_HEADER.schema(definitions),
            ]
        },
        "text": _by_name(_by_name(TextEntry().schema(definitions))),
        "tags": TAGS.schema(definitions),
        "patch": _only(patches),
        "remove": _only({one.name: _IDS for one in every if not one.is_fixed}),
        "tests": {"anyOf": [ListOf(TEST).schema(definitions), _NOTHING]},
        "anchors": {},
    }
    described = {key: {"description": doc, **others[key]} for key, doc in FILE_KEYS.items()}
    return {
        "$schema": _DRAFT,
        "title": "A Cruor mod",
        **_only(sections | described),
        "definitions": dict(definitions),
    }


def _sections(every: list[Section[Any]], definitions: Schema) -> dict[str, Schema]:
    """Returns each section's schema. If two games share a section name, either form is valid."""
    named: defaultdict[str, list[Section[Any]]] = defaultdict(list)
    for section in every:
        named[section.name].append(section)
    schemas = {}
    for name, sections in named.items():
        entries = [_entry(section.shape.schema(definitions)) for section in sections]
        entry = entries[0] if len(entries) == 1 else {"anyOf": entries}
        schemas[name] = {"description": sections[0].doc, **_by_name(entry)}
    return schemas


def _with_like(name: str, section: Schema, patch: Schema, definitions: Schema) -> Schema:
    """Lets an entry have `like`, which makes its other keys a patch. Adds the key to `patch`."""
    entry = section["additionalProperties"]
    like = {LIKE: {"description": LIKE_DOC, "type": ["string", "null"]}}
    changes = definitions[f"changes_to_{name}"] = patch["additionalProperties"]
    patch["additionalProperties"] = {"$ref": f"#/definitions/changes_to_{name}"}
    _add_keys(changes, like)
    inheriting = {"type": "object", "required": [LIKE], "allOf": [patch["additionalProperties"]]}
    return {**section, "additionalProperties": {"anyOf": [entry, inheriting]}}


def _add_keys(schema: Schema, keys: dict[str, Schema]) -> None:
    for one in schema.get("anyOf", ()):
        _add_keys(one, keys)
    if "properties" in schema:
        schema["properties"] |= keys


def _entry(schema: Schema) -> Schema:
    """Allows an entry to be empty if it has no required key."""
    return {**schema, "type": ["object", "null"]} if schema.get("required") == [] else schema


def _by_name(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _only(properties: dict[str, Schema]) -> Schema:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _as_patch(schema: Schema, *, may_be_empty: bool = True) -> Schema:
    """Adapts a schema for `patch`: any key may be missing or empty, and lists accept `key+`."""
    patch = {key: value for key, value in schema.items() if key != "required"}
    if "anyOf" in schema:
        patch["anyOf"] = [_as_patch(one, may_be_empty=False) for one in schema["anyOf"]]
    if isinstance(schema.get("additionalProperties"), dict):
        patch["additionalProperties"] = _as_patch(schema["additionalProperties"])
    if "properties" in schema:
        keys = schema["properties"]
        patch["properties"] = {name: _as_patch(value) for name, value in keys.items()}
        patch["properties"] |= {f"{name}+": one for name, one in keys.items() if _is_list(one)}
    if not may_be_empty:
        return patch
    described = {"description": patch.pop("description")} if "description" in patch else {}
    return {**described, "anyOf": [patch, _NOTHING]}


def _is_list(schema: Schema) -> bool:
    # Only action lists use `$ref`.
    is_list = schema.get("type") == "array" or "$ref" in schema
    return is_list or any(map(_is_list, schema.get("anyOf", ())))
