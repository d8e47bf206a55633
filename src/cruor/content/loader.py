"""From mods to content: merge, gather every name, read each definition, then read the texts."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cruor.content.blame import blame_mods
from cruor.content.bundle import bundled_mod, translated_languages
from cruor.content.content import Content
from cruor.content.merging import HEADER, Merged, Merger, Written
from cruor.content.mod_games import GameFolder, GameSections
from cruor.content.sections.combat import RULES
from cruor.content.sections.effects import EFFECTS
from cruor.content.sections.items import ABILITIES, ITEMS, LOOKS, SLOTS
from cruor.content.sections.projectiles import PROJECTILES
from cruor.content.sections.section import Section
from cruor.content.sections.terrain import TERRAIN
from cruor.content.sections.text import LANGUAGES
from cruor.content.shapes import Whole
from cruor.content.shapes.common import ID, MAX_NAMES, TAGS
from cruor.content.site import Linker, Site
from cruor.content.texts import Translations, read_texts
from cruor.content.yaml.errors import ContentError, Faults, RejectedError
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar, child, items_of, keys_of
from cruor.rules import bundled
from cruor.rules.classic_effects import CLASSIC_EFFECTS
from cruor.rules.effect import Effect
from cruor.rules.tags import BUILT_IN_TAGS

STATS = Section(
    "stats",
    "stat",
    "A mod's own stats, each with the base of a creature that gives none.",
    Whole(),
    lambda base, node, site: int(base),
    texts={"stat.{id}": ()},
)
CORE_SECTIONS: tuple[Section[Any], ...] = (
    STATS, LANGUAGES, SLOTS, LOOKS, EFFECTS, ITEMS, ABILITIES, TERRAIN, PROJECTILES, RULES,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Loading:
    """The result of loading. Tools use its `site` to read a mod's tests with the same names."""

    faults: Faults
    site: Site
    tests: list[Node]
    _content: Content
    _translations: Translations

    def content(self) -> Content:
        if self.faults.errors:
            raise ContentError(self.faults.errors)
        return self._content

    def check_translations(self) -> None:
        """Add the faults of the bundled ones, which are otherwise read only when they are used."""
        for code in translated_languages():
            self._translations.read(code, self.faults)


def load(
    owner: GameFolder,
    game_sections: GameSections,
    mods: Iterable[Mod],
    effect_classes: Iterable[type[Effect]],
    faults: Faults,
) -> Loading:
    """Load the core, one game and some mods. Every fault goes to `faults`."""
    game = owner.id
    content = Content(game, tuple(mods))
    new_merger = partial(Merger, owner, CORE_SECTIONS, game_sections)
    merger = new_merger(faults)
    own = bundled_mod(owner, faults)
    for mod in (own, *content.mods):
        merger.add(mod)
    merged = merger.merged
    sections = (*CORE_SECTIONS, *game_sections[game])

    # If a file couldn't be read, its names would all seem unknown, and hide the real fault.
    found = Faults() if faults.is_partial else faults
    classes = {one.__name__: one for one in CLASSIC_EFFECTS + tuple(effect_classes)}
    site = Site(Linker(found, content, classes))
    _gather_names(merged, sections, site)
    for mod in content.mods:
        _check_header(mod, site)
    for section in sections:
        for written in merged.entries[section.name].values():
            is_lenient = written.mod.is_bundled and bool(content.mods)
            with suppress(RejectedError):
                definition = _define(section, written, site, is_lenient=is_lenient)
                content.table(section)[written.key.text] = definition
    # A fault drops a definition, and a review would only report that it is missing.
    for section in () if found.errors or faults.is_partial else sections:
        section.review(site)
    translations = Translations(site, new_merger, bool(content.mods))
    _fill_languages(content, merged, translations)
    if faults.is_partial:
        faults.extend(fault for fault in found if not fault.lacks_definition)
    blame_mods(faults, merged, own, content.mods)
    content.warnings = tuple(faults.warnings)
    return Loading(faults, site, merged.tests, content, translations)


def _check_header(mod: Mod, site: Site) -> None:
    nodes = mod.header_nodes()
    for node in nodes:
        if node is not nodes[0]:
            cure = f"Keep one 'mod:'. The first is at {nodes[0].place}."
            site.fault(node.place, "this mod has a header already", cure)
        with suppress(RejectedError):
            HEADER.read(node, site)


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
        names["tag"].update(_tags_in(document))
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


def _tags_in(node: Node) -> Iterator[str]:
    """Every tag that anything is given, at any depth."""
    if isinstance(node, ListNode):
        for item in node.items:
            yield from _tags_in(item)
    elif isinstance(node, MapNode):
        for key, value in node.values.items():
            if key in ("tags", "tags+"):
                yield from (item.text for item in items_of(value) if isinstance(item, Scalar))
            elif key != "text":
                yield from _tags_in(value)


def _define(section: Section[Any], written: Written, site: Site, *, is_lenient: bool) -> Any:
    with suppress(RejectedError):
        ID.read(written.key, site)
    node = written.node
    if isinstance(node, MapNode):
        # A fault of the whole entry is best shown at its id.
        node = replace(node, place=written.key.place)
    site = section.enter(node, replace(site, id=written.key.text, is_lenient=is_lenient))
    return section.build(section.shape.read(node, site), node, site)


def _fill_languages(content: Content, merged: Merged, translations: Translations) -> None:
    given = read_texts(merged.texts, translations.site, has_mods=translations.has_mods)
    translated = translated_languages()
    for code, language in content.languages.items():
        read_rest = partial(translations.entries, code) if code in translated else dict
        content.languages[code] = replace(language, given=given[code], read_rest=read_rest)
