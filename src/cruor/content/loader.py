"""From mods to content: merge, gather every name, read each definition, then read the texts."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from cruor.content.blame import blame_mods
from cruor.content.bundle import bundled_mods, translated_languages
from cruor.content.composing import PART_SECTIONS, composed_texts, family_texts, with_families
from cruor.content.content import Content
from cruor.content.data_mods import mod_from_data, place_in_data
from cruor.content.effect_classes import mods_of_classes
from cruor.content.headers import check_headers
from cruor.content.merging import Merged, Merger
from cruor.content.mod_games import ROGUELIKE, Lineage
from cruor.content.ordering import in_load_order
from cruor.content.patching import Written, removed_at, resolve
from cruor.content.sections.combat import RULES
from cruor.content.sections.effect_parts import FAMILIES, PAYLOADS
from cruor.content.sections.effects import EFFECTS
from cruor.content.sections.items import ABILITIES, ITEMS, LOOKS, SLOTS
from cruor.content.sections.projectiles import PROJECTILES
from cruor.content.sections.section import Section
from cruor.content.sections.terrain import TERRAIN
from cruor.content.sections.text import LANGUAGES
from cruor.content.shapes import Whole
from cruor.content.shapes.common import ID, MAX_NAMES, TAGS
from cruor.content.site import Linker, Site
from cruor.content.texts import Translations, inherited_texts, read_texts, text_patterns
from cruor.content.yaml.errors import ContentError, Faults, Place, RejectedError, Source
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar, child, items_of, keys_of
from cruor.rules import bundled
from cruor.rules.classic_effects import CLASSIC_EFFECTS
from cruor.rules.effect import Effect
from cruor.rules.tags import BUILT_IN_TAGS
from cruor.text.catalog import ENGLISH
from cruor.text.language import Entry

STATS = Section(
    "stats",
    "stat",
    "A mod's own stats, each with the base of a creature that gives none.",
    Whole(),
    lambda base, node, site: int(base),
    texts={"stat.{id}": ()},
    is_fixed=True,
)
CORE_SECTIONS: tuple[Section[Any], ...] = (
    STATS, LANGUAGES, SLOTS, LOOKS, EFFECTS, ITEMS, ABILITIES, TERRAIN, PROJECTILES, RULES,
    *PART_SECTIONS,
)  # fmt: skip
#: The sections of which a roguelike needs at least one entry, each with the least that will do.
_NEEDED = {
    "classes": "classes: {knight: {name: Ada, hp: 20}}",
    "levels": "levels: {cellar: {depth: 1, width: 60, height: 30, rooms: 8}}",
}


class Loading(Struct, frozen=True):
    """The result of loading. Tools use its `site` to read a mod's tests with the same names."""

    faults: Faults
    site: Site
    #: The tests of the last mod that was given or, with no mods, of the game.
    tests: list[Node]
    #: The tests of what all games share. A game may change that, and so fail them.
    core_tests: list[Node]
    merged: Merged
    #: The mods, in the order in which they loaded.
    order: list[Mod]
    _content: Content
    _translations: Translations

    @property
    def lineage(self) -> Lineage:
        return self._content.lineage

    def content(self) -> Content:
        if self.faults.errors:
            raise ContentError(self.faults.errors)
        return self._content

    def check_translations(self) -> None:
        """Add the faults of the bundled ones, which are otherwise read only when they are used."""
        for code in translated_languages():
            self._translations.read(code, self.faults)


def load(
    lineage: Lineage, mods: Iterable[Mod], effect_classes: Iterable[type[Effect]], faults: Faults
) -> Loading:
    """Load the core, one game and some mods. Every fault goes to `faults`."""
    content = Content(lineage, tuple(mods))
    new_merger = partial(Merger, lineage, CORE_SECTIONS)
    merger = new_merger(faults)
    own = bundled_mods(lineage, faults)
    # The game's own folder is the last, and those before it are Cruor's.
    built_in = frozenset(source for mod in own[:-1] for source in mod.sources)
    order = in_load_order(content.mods, lineage, faults)
    # The classes' own definitions come before every mod. No save holds them: they are Python.
    extensions = lineage.extensions
    given_classes = (*extensions.effect_classes, *effect_classes)
    of_classes = mods_of_classes(given_classes, content.triggers, faults)
    # What the game's Python declares counts as its content, and its YAML can change that.
    in_python = [of_classes.pop(one) for one in extensions.effect_classes if one in of_classes]
    if texts := {key: words for key, (words, _) in extensions.texts.items()}:
        in_python.insert(0, mod_from_data("docstrings", {"text": {ENGLISH: texts}}, faults))
    own[-1:-1] = [replace(mod, is_bundled=True) for mod in in_python]
    declared = of_classes.values()
    added = (*declared, *content.mods)
    for mod in (*own, *declared, *order):
        merger.add(mod)
    merged = merger.merged
    sections = (*CORE_SECTIONS, *lineage.sections)

    # If a file couldn't be read, its names would all seem unknown, and hide the real fault.
    found = Faults() if faults.is_partial else faults
    classes = {one.__name__: one for one in CLASSIC_EFFECTS + given_classes}
    site = Site(Linker(found, content, classes, extensions, built_in))
    for name, problem, cure in extensions.clashes:
        faults.warn(place_in_data(f"the Python of '{extensions.game}'", name), problem, cure)
    for key, (_, placeholders) in extensions.texts.items():
        site.linker.offer_text(key, placeholders)
    for section in sections:
        places = {id: removal.place for id, removal in merged.removed[section.name].items()}
        merged.entries[section.name] = resolve(section, merged.entries[section.name], places, found)
        site.linker.removed |= {id: removed_at(place) for id, place in places.items()}
    families = merged.entries[FAMILIES.name]
    merged.entries[EFFECTS.name] = with_families(merged.entries[EFFECTS.name], families)
    _warn_of_idle_payloads(merged, found)
    _gather_names(merged, sections, site)
    for mod in content.mods:
        check_headers(mod, site)
    entries = [(one, entry) for one in sections for entry in merged.entries[one.name].values()]
    for section, written in entries:
        is_lenient = written.mod.is_bundled and bool(added)
        with suppress(RejectedError):
            definition = _define(section, written, site, is_lenient=is_lenient)
            content.table(section)[written.key.text] = definition
    if ROGUELIKE in lineage.ids:
        _check_playable(merged, [*own, *content.mods], lineage, site)
    # A fault drops a definition, and a review would only report that it is missing.
    for section in () if found.errors or faults.is_partial else sections:
        section.review(site)
    _offer_texts_of_removed(merged, sections, site)
    for key in (f"game{part}.{id}" for id in lineage.ids for part in ("", ".about", ".choice")):
        site.linker.offer_text(key)
    inherited = inherited_texts(((one, entry) for one, entry in entries if entry.ancestors), site)
    translations = Translations(site, new_merger, bool(added), inherited)
    _fill_languages(content, merged, translations)
    if faults.is_partial:
        faults.extend(fault for fault in found if not fault.lacks_definition)
    blame_mods(faults, merged, own, added)
    content.warnings = tuple(faults.warnings)
    tested = (content.mods or own)[-1]
    tests = [test for mod, test in merged.tests if mod is tested]
    core_tests = [test for mod, test in merged.tests if mod is own[0]]
    return Loading(faults, site, tests, core_tests, merged, order, content, translations)


def _warn_of_idle_payloads(merged: Merged, faults: Faults) -> None:
    taken = {one.payload for one in merged.composed.values()}
    for id, entry in merged.entries[PAYLOADS.name].items():
        if id not in taken and not entry.mod.is_bundled:
            cure = "Give it one of the 'kinds' that a trigger takes."
            faults.warn(entry.key.place, f"no trigger takes the payload '{id}'", cure)


def _check_playable(merged: Merged, mods: Sequence[Mod], lineage: Lineage, site: Site) -> None:
    for name, example in _NEEDED.items():
        if not merged.entries[name]:
            places = [removal.place for removal in merged.removed[name].values()][-1:]
            places += [mod.game_nodes()[0].place for mod in mods if mod.game_id == lineage.id]
            place = places[0] if places else Place(Source(str(lineage.folders[-1])))
            cure = f"A game needs at least one, such as: {example}"
            site.missing(place, f"the game '{lineage.id}' has no {name}", cure)


def _offer_texts_of_removed(merged: Merged, sections: Sequence[Section[Any]], site: Site) -> None:
    """Reads the removed entries only to learn their text keys, so that those cause no warnings."""
    if not any(merged.removed.values()):
        return
    gone = Merged({}, {})
    for section in sections:
        removed = {id: removal.entry for id, removal in merged.removed[section.name].items()}
        whole = resolve(section, merged.entries[section.name] | removed, {}, Faults())
        gone.entries[section.name] = {id: whole[id] for id in removed}
    scratch = Site(site.linker.scratch())
    _gather_names(gone, sections, scratch)
    for section in sections:
        for written in gone.entries[section.name].values():
            with suppress(RejectedError):
                _define(section, written, scratch, is_lenient=True)


def _gather_names(merged: Merged, sections: Iterable[Section[Any]], site: Site) -> None:
    linker = site.linker
    names = linker.names
    names["tag"] |= BUILT_IN_TAGS
    for section in sections:
        ids = merged.entries[section.name]
        names[section.kind].update(ids)
        names["tag"].update(ids if section.id_is_tag else ())
        for id, written in ids.items():
            if not written.mod.is_bundled:
                linker.modded[section.kind, id] = written.node.place
                linker.modded_nodes[section.kind, id] = written.node
            tags = items_of(child(written.node, "tags"))
            for tag in {one.text for one in tags if isinstance(one, Scalar)}:
                linker.tagged[section.kind, tag].append(id)
            for kind, name in section.names(id, written.node):
                names[kind].add(name)
            for pattern, placeholders in section.texts.items():
                linker.offer_text(pattern.format(id=id), placeholders)
    for document in merged.documents:
        for kind, name in _names_given_in(document):
            names[kind].add(name)
        if declared := child(document, "tags"):
            TAGS.read(declared, site)
    for id, written in merged.entries[EFFECTS.name].items():
        linker.variables[id] = keys_of(child(written.node, "variables"))
        names["variable"].update(linker.variables[id])
    for written in merged.entries[ITEMS.name].values():
        names["item variable"].update(keys_of(child(written.node, "variables")))
    for name in names["item variable"]:
        linker.offer_text(f"variable.{name}")
    for kind in ("tag", "variable"):
        for name in names[kind]:
            linker.offer_text(f"{kind}.{name}")
    linker.stat_defaults |= bundled.STAT_DEFAULTS
    stats = list(merged.entries[STATS.name].values())
    for surplus in stats[MAX_NAMES : MAX_NAMES + 1]:
        site.fault(surplus.key.place, f"mods can have {MAX_NAMES} stats at most")
    for written in stats[:MAX_NAMES]:
        with suppress(RejectedError):
            linker.stat_defaults[ID.read(written.key, site)] = STATS.shape.read(written.node, site)
    names["stat"] = set(linker.stat_defaults)
    names["text"].update(written.key.text for _, written in merged.texts)


def _names_given_in(document: MapNode) -> Iterator[tuple[str, str]]:
    """Yields every tag and side that anything is given, at any depth, after its kind."""
    nodes: list[Node] = [document]
    for node in nodes:
        if isinstance(node, ListNode):
            nodes += node.items
        elif isinstance(node, MapNode):
            for key, value in node.values.items():
                if key in ("tags", "tags+"):
                    tags = (item for item in items_of(value) if isinstance(item, Scalar))
                    yield from (("tag", tag.text) for tag in tags)
                elif isinstance(value, Scalar):
                    if key == "side" and not value.is_null:
                        yield "side", value.text
                elif key != "text":
                    nodes.append(value)


def _define(section: Section[Any], written: Written, site: Site, *, is_lenient: bool) -> Any:
    with suppress(RejectedError):
        ID.read(written.key, site)
    if not written.is_whole:
        raise RejectedError
    id, node = written.key.text, written.node
    if isinstance(node, MapNode):
        # A fault of the whole entry is best shown at its id.
        node = MapNode(written.key.place, node.values, node.keys)
    text_keys = tuple(pattern.format(id=id) for pattern in text_patterns(section))
    site = section.enter(node, site.having(id=id, text_keys=text_keys, is_lenient=is_lenient))
    return section.build(section.shape.read(node, site), node, site)


def _fill_languages(content: Content, merged: Merged, translations: Translations) -> None:
    given = read_texts(merged.texts, translations.site, has_mods=translations.has_mods)
    translated = translated_languages()

    def read_rest(code: str) -> dict[str, Entry]:
        rest = translations.entries(code) if code in translated else {}
        texts = rest | given[code]
        return family_texts(merged.entries, texts) | composed_texts(merged.composed, texts) | rest

    for code, language in content.languages.items():
        own = translations.with_inherited(given[code])
        content.languages[code] = replace(language, given=own, read_rest=partial(read_rest, code))
