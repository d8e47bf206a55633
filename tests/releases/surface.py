"""Everything that is public, as sets of words. A later release may only add to them."""

import argparse
import inspect
import io
import json
import re
from collections import defaultdict
from contextlib import redirect_stdout
from dataclasses import fields

import cruor
from cruor import engine, roguelike, widgets
from cruor.cli import build_parser, main
from cruor.content import vocabulary
from cruor.content.loader import CORE_SECTIONS
from cruor.content.sections.text import LANGUAGES
from cruor.games import bundled_ids, find_game
from cruor.games.arena.pilot_files import ladder
from cruor.games.arena.schema import PILOT
from cruor.roguelike.sections.brains import BRAIN, CREATURES
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.events import TRIGGERS
from cruor.runs.settings.settings import Known, settings_shape
from cruor.script.functions import FUNCTIONS
from cruor.tools.json_schema import mod_schema
from tests.support.manual import page


def surface():
    groups = defaultdict(set)
    for part in (_python, _commands, _documents, _formats, _scripts, _games):
        for group, words in part():
            groups[group].update(words)
    return {group: words for group, words in sorted(groups.items()) if words}


def to_text(groups):
    return "".join(f"{group}: {' '.join(sorted(words))}\n" for group, words in groups.items())


def from_text(text):
    pairs = (line.partition(": ") for line in text.splitlines())
    return {group: set(words.split()) for group, _, words in pairs}


def _python():
    """The manual's tables say which members are public."""
    manuals = {
        cruor: "api.md",
        engine: "games.md",
        roguelike: "roguelike.md",
        widgets: "widgets.md",
    }
    for module, manual in manuals.items():
        yield f"python {module.__name__}", module.__all__
        cells = re.findall(r"(?m)^\| (`.*?`) \|", page(manual))
        for name, call in re.findall(r"`([\w.]+)(\(.*?\))?`", " ".join(cells)):
            owner, _, member = name.rpartition(".")
            holder = getattr(module, owner, None) or getattr(cruor, owner, None)
            if owner and not inspect.isclass(holder):
                continue
            if owner:
                yield f"python {owner}", [member]
            if call:
                yield f"python {name}()", _parameters(getattr(holder or module, member), call)
    for name in ("Game", "Run", "Scene", "ActionScene", "RealTimeScene"):
        base = getattr(engine, name)
        yield f"python {name}", ["needs:" + ",".join(sorted(base.__abstractmethods__))]
    for trigger in TRIGGERS.values():
        yield "python Effect", [trigger.name]
        if trigger.event is not None:
            readable = [one.name for one in fields(trigger.event) if "doc" in one.metadata]
            yield f"event of {trigger.name}", readable


def _parameters(function, call):
    parameters = inspect.signature(function).parameters.values()
    parameters = [one for one in parameters if one.name in re.findall(r"\w+", call)]
    for place, one in enumerate(parameters):
        position = f"{place}:" if one.kind <= one.POSITIONAL_OR_KEYWORD else ""
        yield position + str(one.replace(annotation=one.empty)).replace(" ", "")
    yield "needs:" + ",".join(one.name for one in parameters if one.default is one.empty)


def _commands():
    parser = build_parser()
    (commands,) = (one for one in parser._actions if isinstance(one, argparse._SubParsersAction))
    yield "command cruor", commands.choices
    for name, command in {"cruor": parser, **commands.choices}.items():
        yield f"command {name}", (flag for one in command._actions for flag in one.option_strings)


def _documents():
    """What `--json` prints. It writes to the user's folder."""
    for command in (
        "sim powers --runs 1 --bot random --jobs 1",
        "duel duck ace --cycles 5",
        "tournament duck ace --rounds 1 --cycles 5 --jobs 1",
        "lab bleed --turns 1 --explain",
        "scores",
    ):
        with redirect_stdout(io.StringIO()) as printed:
            assert main([*command.split(), "--json"]) == 0
        yield from _paths(f"json {command.split()[0]}", json.loads(printed.getvalue()))


def _paths(path, data):
    if isinstance(data, list):
        for item in data:
            yield from _paths(path, item)
    elif isinstance(data, dict):
        is_by_id = path.endswith((".effects", ".explanations")) and "id" not in data
        yield path, () if is_by_id else data
        for key, value in data.items():
            yield from _paths(f"{path}.{'ID' if is_by_id else key}", value)


def _formats():
    schema = mod_schema()
    # A patch has the same keys as a definition.
    schema["properties"]["patch"] = {}
    yield from _keys("mod", schema)
    for name, definition in schema["definitions"].items():
        yield from _keys(f"mod {name}", definition)
    yield from _keys("settings", settings_shape(Known()).schema({}))
    yield "stats", STAT_DEFAULTS
    # The schema can't list the slots, because mods add their own.
    yield "mod.items.slot", (f"={slot}" for slot in cruor.load_content().slots)


def _keys(path, schema):
    yield path, [*schema.get("properties", ()), *(f"={one}" for one in schema.get("enum", ()))]
    if schema.get("properties"):
        yield path, ["needs:" + ",".join(sorted(schema.get("required", ())))]
    for name, inner in schema.get("properties", {}).items():
        yield from _keys(f"{path}.{name}", inner)
    for inner in (
        *schema.get("anyOf", ()),
        schema.get("items"),
        schema.get("additionalProperties"),
    ):
        if isinstance(inner, dict):
            yield from _keys(path, inner)


def _scripts():
    yield "formula functions", FUNCTIONS
    for name in ("ALONE", "EXTRAS", "OF_EFFECT", "OF_COPIES", "OF_CREATURE", "OF_FLIGHT"):
        yield f"formula {name.lower()}", getattr(vocabulary, name)
    yield "formula of_ground", vocabulary.OF_GROUND
    yield "script brain", CREATURES
    for host in (BRAIN, PILOT):
        yield f"script {host.noun}", (one.usage.replace(" ", "") for one in host.terms.values())
    yield "pilots", ladder().order


def _games():
    """Mods name the bundled ids, and settings name the actions."""
    for id in bundled_ids():
        game, content = find_game(id), cruor.load_content(game=id)
        yield f"game {id} bots", game.bots
        yield f"game {id} actions", game.keys
        for section in (*CORE_SECTIONS, *content.lineage.sections):
            if section is not LANGUAGES:
                yield f"game {id} {section.name}", content.table(section)
    yield "languages", content.languages
