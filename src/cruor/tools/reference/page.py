"""Builds the reference by filling the pages of `templates/` with generated tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from importlib.resources import files
from string import Template
from typing import Any

from cruor.content import vocabulary
from cruor.content.actions.lists import OPTIONS, VERBS
from cruor.content.actions.verb import Verb
from cruor.content.headers import GAME_HEADER, HEADER
from cruor.content.loader import CORE_SECTIONS
from cruor.content.merging import FILE_KEYS
from cruor.content.mod_games import CORE, Lineage
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, Record, Word
from cruor.content.vocabulary import Term
from cruor.games import GAME_SECTIONS
from cruor.roguelike.sections.brains import BRAIN, CREATURES
from cruor.rules.areas import SIDES
from cruor.rules.bundled import STAT_DEFAULTS, STAT_FLOORS
from cruor.rules.events import TRIGGERS, Event, Trigger
from cruor.rules.stacking import STACKING_RULES
from cruor.rules.tags import ANY, BUILT_IN_TAGS, FLAGS
from cruor.script.functions import FUNCTIONS
from cruor.script.host import Host, Sense
from cruor.text.language import GENDERS, PLURAL_CATEGORIES
from cruor.text.template import FORMS
from cruor.tools.checking import script_hosts
from cruor.tools.reference import notes
from cruor.tools.reference.links import link_across
from cruor.tools.reference.tables import KeyTables, glossary, keys_in, names, table, value_of
from cruor.tools.testing import steps
from cruor.tools.testing.expectations import EXPECT
from cruor.tools.testing.format import TEST
from cruor.tools.testing.steps import KINDS

_INDEX = "reference.md"
#: The templates of the pages that follow the index, each with the sections that it describes.
_TOPICS = {
    "files": (),
    "effects": ("effects", "stats"),
    "triggers": (),
    "actions": (),
    "formulas": (),
    "items": ("items", "slots", "looks", "abilities"),
    "monsters": ("monsters", "classes", "talents"),
    "traits": ("effect_payloads", "effect_triggers", "effect_families"),
    "terrain": ("terrain", "projectiles"),
    "levels": ("levels", "set_pieces", "quests"),
    "rules": ("rules", "odds", "roguelike"),
    "scripts": (),
    "texts": ("languages",),
    "tests": (),
    "limits": (),
}
_OWNERS: dict[str, Sequence[Section[Any]]] = {CORE: CORE_SECTIONS, **GAME_SECTIONS}
_SECTIONS = {section.name: section for sections in _OWNERS.values() for section in sections}
_GENERATED = "<!-- Made by scripts/make_reference.py, from src/cruor/tools/reference/. -->"


def reference_pages() -> dict[str, str]:
    """Returns the text of each page of docs/reference/, by its file name."""
    pages = link_across(_pages(_games_with_a_page()))
    return {
        name: f"{_GENERATED}\n\n{text}" + f"\n[All reference pages]({_INDEX})\n" * (name != _INDEX)
        for name, text in pages.items()
    }


def reference_page(lineage: Lineage | None = None) -> str:
    """Returns the reference as one page.

    With a `lineage`, it leaves out the other games, and ends with what this game's Python adds.
    """
    games = _games_with_a_page()
    additions = []
    if lineage is not None:
        games = [game for game in games if GAME_SECTIONS[game][0] in lineage.sections]
        if additions := [f"{block}\n" for block in _additions(lineage)]:
            additions.insert(0, f"# What `{lineage.extensions.game}` adds\n")
    return "\n".join([*_pages(games).values(), *additions])


def _games_with_a_page() -> list[str]:
    """Returns the games that have sections which no topic describes."""
    described = {name for sections in _TOPICS.values() for name in sections}
    return [
        game
        for game, sections in GAME_SECTIONS.items()
        if any(section.name not in described for section in sections)
    ]


def _pages(games: Sequence[str]) -> dict[str, str]:
    """Fills the templates. Their links to each other are `#heading`, as if all were one page."""
    rows = (
        f"| [Mods for `{game}`](#mods-for-{game}) | the sections that only that game has |\n"
        for game in games
    )
    parts = _tables() | {"section_list": _section_list(games)}
    pages = {_INDEX: _fill("index", game_rows="".join(rows))}
    for topic, sections in _TOPICS.items():
        described = _sections(_SECTIONS[name] for name in sections)
        pages[f"ref-{topic}.md"] = _fill(topic, sections=described, **parts)
    for game in games:
        pages[f"ref-{game}.md"] = _fill("game", game=game, sections=_sections(GAME_SECTIONS[game]))
    return pages


def _fill(template: str, **parts: str) -> str:
    text = files(__package__).joinpath("templates", f"{template}.md").read_text(encoding="utf-8")
    return Template(text).substitute(parts).rstrip() + "\n"


def _section_list(games: Sequence[str]) -> str:
    left_out = set(_games_with_a_page()) - set(games)
    rows = (
        (
            "every game" if owner == CORE else f"`{owner}`",
            ", ".join(f"[`{section.name}`](#{section.name})" for section in sections),
        )
        for owner, sections in _OWNERS.items()
        if sections and owner not in left_out
    )
    return table(("Game", "Sections"), rows)


def _tables() -> dict[str, str]:
    """Returns the tables that the templates name. Those of one page share their `KeyTables`."""
    headers, actions, tests = KeyTables(), KeyTables(), KeyTables()
    functions = {function.usage: function.doc for function in FUNCTIONS.values()}
    limits = ((what, f"{most:,}") for what, most in notes.LIMITS.items())
    stats = (
        (f"`{name}`", str(base), str(STAT_FLOORS.get(name, 0)), notes.STATS.get(name, ""))
        for name, base in STAT_DEFAULTS.items()
    )
    return {
        "file_keys": glossary("Key", FILE_KEYS),
        "mod_keys": headers.table("mod", HEADER.keys),
        "game_keys": headers.table("game", GAME_HEADER.keys),
        "stacking": glossary("Rule", {k: notes.STACKING[k] for k in STACKING_RULES}),
        "flags": glossary("Flag", FLAGS),
        "stats": table(("Stat", "Default base", "Never below", "Note"), stats),
        "tags": names(sorted(BUILT_IN_TAGS - {ANY})),
        "triggers": table(("Trigger", "When", "Event"), _trigger_rows()),
        "events": table(("Event", "Field", "Meaning", "Before it"), _event_rows()),
        "verbs": actions.table("actions", _verbs(VERBS), head="Verb"),
        "options": actions.table("options", OPTIONS, head="Option"),
        "sides": glossary("Side", {side: notes.SIDES[side] for side in SIDES}),
        "functions": glossary("Function", notes.IF | functions),
        "plain_names": glossary("Name", _plain_names()),
        "creature_names": glossary("Name", _terms(vocabulary.OF_CREATURE)),
        "item_names": glossary("Name", _terms(vocabulary.OF_ITEM, "item.")),
        "other_names": glossary(
            "Name",
            _terms(vocabulary.OF_COPIES, "copies.")
            | _terms(vocabulary.OF_GROUND, "ground.")
            | _terms(vocabulary.OF_FLIGHT, "flight."),
        ),
        "brain_creatures": glossary("Creature", CREATURES),
        "brain": _host(BRAIN),
        "script_files": "".join(
            f"\n## {host.noun.capitalize()}s\n\n"
            f"These scripts are files whose names end in `{suffix}`.\n\n{_host(host)}\n"
            for suffix, host in script_hosts().items()
        ),
        "plurals": names(PLURAL_CATEGORIES),
        "genders": names(GENDERS),
        "forms": glossary("Form", FORMS),
        "test_keys": tests.table("tests", keys_in(TEST)),
        "steps": tests.table("steps", _steps() | steps.OPTIONS, head="Step"),
        "expectations": tests.table("expect", keys_in(EXPECT)),
        "limits": table(("What", "At most"), limits),
    }


def _additions(lineage: Lineage) -> Iterator[str]:
    own = lineage.extensions
    keys = KeyTables()
    if sections := [one for one in lineage.sections if one not in _SECTIONS.values()]:
        yield _sections(sections)
    if own.effect_classes:
        docs = {one.__name__: (one.__doc__ or "").strip() for one in own.effect_classes}
        yield glossary("Class", {name: doc.partition("\n")[0] for name, doc in docs.items()})
    if own.triggers:
        yield glossary("Trigger", {name: one.doc for name, one in own.triggers.items()})
        yield "Each has `other` and `event.amount`."
    if own.actions:
        yield keys.table("actions", _verbs(own.actions), head="Verb")
    if own.functions:
        yield glossary("Function", {one.usage: one.doc for one in own.functions.values()})
    if own.generators:
        records = {id: Key(Record(it.options), it.doc) for id, it in own.generators.items()}
        yield keys.table("generators", records, head="Generator")
    if own.commands:
        yield glossary("Command", {name: one.doc for name, one in own.commands.items()})


def _sections(sections: Iterable[Section[Any]]) -> str:
    keys = KeyTables()
    return "\n\n".join(block for section in sections for block in _section(keys, section))


def _section(keys: KeyTables, section: Section[Any]) -> Iterator[str]:
    yield f"## `{section.name}`"
    if own := keys_in(section.shape):
        yield section.doc
        yield keys.table(section.name, own)
    else:
        yield f"{section.doc} The value of each entry: {value_of(section.shape)}."
    if section.name in notes.OF_SECTION:
        yield notes.OF_SECTION[section.name]
    if section.texts:
        yield f"Text keys: {'; '.join(_texts(section))}."


def _host(host: Host) -> str:
    kinds = {"Sense": host.senses, "Order": host.orders}
    return "\n\n".join(glossary(head, dict(map(_term, terms))) for head, terms in kinds.items())


def _term(term: Sense) -> tuple[str, str]:
    defaults = (one for one in term.parameters if one.default not in (None, ""))
    unless = "".join(f" `{one.name}` is `{one.default}` by default." for one in defaults)
    return term.usage, term.doc + unless


def _texts(section: Section[Any]) -> Iterator[str]:
    alike: dict[tuple[str, ...], list[str]] = {}
    for pattern, placeholders in section.texts.items():
        alike.setdefault(placeholders, []).append(pattern.format(id="ID"))
    for placeholders, keys in alike.items():
        braced = names(f"{{{name}}}" for name in placeholders)
        yield f"{names(keys)}, with {braced}" if placeholders else names(keys)


def _trigger_rows() -> Iterator[tuple[str, str, str]]:
    """Yields a row for each trigger. A `before_` trigger shares the row of its `on_` trigger."""
    for trigger in TRIGGERS.values():
        moment = trigger.name.partition("_")[2]
        pair = [name for name in (f"before_{moment}", f"on_{moment}") if name in TRIGGERS]
        if trigger.name == pair[-1]:
            when = trigger.doc.removeprefix("After ") if len(pair) > 1 else trigger.doc
            own = " (own)" * trigger.is_own
            yield names(pair) + own, when[0].upper() + when[1:], _event_name(trigger)


def _event_name(trigger: Trigger) -> str:
    return "" if trigger.event is None else trigger.event.__name__


def _event_rows() -> Iterator[tuple[str, str, str, str]]:
    events = dict.fromkeys(trigger.event for trigger in TRIGGERS.values() if trigger.event)
    for event in events:
        has_before = any(one.is_before for one in TRIGGERS.values() if one.event is event)
        yield event.__name__, "", "", _intercepting_verbs(event) if has_before else ""
        for field in fields(event):
            if about := field.metadata:
                before = "`set`" if about["changeable"] else "read" * (not about["after"])
                yield "", f"`{field.name}`", about["doc"], before * has_before


def _intercepting_verbs(event: type[Event]) -> str:
    """Lists the verbs that can cancel or redirect an event."""
    cancel = ["cancel: lose_turn", "cancel: keep_turn"] if event.is_action else ["cancel: true"]
    return names([*cancel, *["redirect"] * event.can_redirect])


def _verbs(verbs: Mapping[str, Verb]) -> dict[str, Key]:
    return {
        name: Key(verb.shape, verb.doc + (f" `result` is {verb.result}." if verb.result else ""))
        for name, verb in verbs.items()
    }


def _steps() -> dict[str, Key]:
    """Returns the keys of test steps. `expect` only links to its own table."""
    keys = {}
    for name, kind in KINDS.items():
        beside = f" Options: {names(kind.options)}." if kind.options else ""
        shape = Word("[expectations](#expectations)") if name == "expect" else kind.key.shape
        keys[name] = replace(kind.key, shape=shape, doc=kind.key.doc + beside)
    return keys


def _plain_names() -> dict[str, str]:
    of_effect = {
        name: f"For an effect: {doc[0].lower()}{doc[1:]}"
        for name, doc in _terms(vocabulary.OF_EFFECT).items()
    }
    return of_effect | _terms(vocabulary.ALONE | vocabulary.EXTRAS)


def _terms(terms: Mapping[str, Term], prefix: str = "") -> dict[str, str]:
    described = {}
    for name, term in terms.items():
        usage = f"{name}({term.argument})" if term.argument else name
        described[prefix + usage] = term.doc + " †" * term.needs_map
    return described
