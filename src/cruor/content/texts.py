"""Reads the mods' texts.

This runs after the definitions, which declare the keys and placeholders.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import Struct

from cruor.content.bundle import translation_mod
from cruor.content.merging import Merger
from cruor.content.patching import Written
from cruor.content.sections.section import Section
from cruor.content.sections.text import AFFIX, LANGUAGES, TextEntry, placeholders_in
from cruor.content.site import Site
from cruor.content.yaml.errors import ContentError, Faults, RejectedError
from cruor.content.yaml.nodes import Scalar, keys_of
from cruor.text.affixes import PARTS
from cruor.text.catalog import ENGLISH
from cruor.text.language import Entry


def read_texts(
    texts: Iterable[tuple[Scalar, Written]], site: Site, *, has_mods: bool
) -> defaultdict[str, dict[str, Entry]]:
    """Returns the texts by language code and then by key."""
    linker = site.linker
    entries: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
    # Bundled English goes first, since it defines the placeholders of the program's own keys.
    for code, written in sorted(texts, key=lambda pair: not _is_original(*pair)):
        key, is_original = written.key.text, _is_original(code, written)
        is_declared = code.text in linker.names[LANGUAGES.kind]
        if not is_declared:
            _report_undeclared(code, site)
        if has_mods and written.mod.is_bundled and _is_outdated(written, site):
            continue
        if key not in linker.texts and not is_original and is_declared:
            _report_unused(written.key, site)
        with suppress(RejectedError):
            shape = AFFIX if _is_affix(written, site) else TextEntry(linker.texts.get(key))
            entry: Entry = shape.read(written.node, site)
            if is_original:
                linker.offer_text(key, placeholders_in(entry))
            entries[code.text][key] = entry
    return entries


class Translations(Struct, frozen=True):
    """Loads the bundled translations on demand, since most runs need none of them."""

    site: Site
    new_merger: Callable[[Faults], Merger]
    has_mods: bool
    #: For each key that an entry inherits with `like`, the key whose words it takes.
    inherited: Mapping[str, str]

    def with_inherited(self, entries: dict[str, Entry]) -> dict[str, Entry]:
        pairs = self.inherited.items()
        return entries | {key: entries[source] for key, source in pairs if source in entries}

    def read(self, code: str, faults: Faults) -> dict[str, Entry]:
        merger = self.new_merger(faults)
        merger.add(translation_mod(code, merger.lineage, faults))
        site = Site(replace(self.site.linker, faults=faults))
        return read_texts(merger.merged.texts, site, has_mods=self.has_mods)[code]

    def entries(self, code: str) -> dict[str, Entry]:
        """Returns a language's texts.

        Faults raise ContentError only if there are no mods: content that has loaded with mods must
        stay playable.
        """
        faults = Faults()
        entries = self.read(code, faults)
        if faults.errors and not self.has_mods:
            raise ContentError(faults.errors)
        return self.with_inherited(entries)


def inherited_texts(entries: Iterable[tuple[Section[Any], Written]], site: Site) -> dict[str, str]:
    """Returns, for each text that an entry lacks, the key of its nearest ancestor's.

    Names aren't inherited: a great rat with no name is "great rat", and not another "rat".
    """
    given, inherited = site.linker.names["text"], {}
    for section, entry in entries:
        for pattern in (one for one in text_patterns(section) if one.count(".") > 1):
            keys = [pattern.format(id=id) for id in (entry.key.text, *entry.ancestors)]
            source = next((key for key in keys if key in given), keys[0])
            # A description is left out if it shows numbers that the entry has dropped.
            offered = site.linker.texts
            if source != keys[0] and offered.get(keys[0], set()) >= offered.get(source, set()):
                inherited[keys[0]] = source
    return inherited


def text_patterns(section: Section[Any]) -> list[str]:
    """Returns the patterns of an entry's text keys. The first is its name's."""
    about = [f"{section.kind}.about.{{id}}"] if "numbers" in section.keys else []
    return list(dict.fromkeys([*section.texts, *about]))


def _is_original(code: Scalar, written: Written) -> bool:
    return written.mod.is_bundled and code.text == ENGLISH


def _is_affix(text: Written, site: Site) -> bool:
    """Whether a text is an affix's. A mod can also `say` a key that starts with `affix.`."""
    key = text.key.text
    if not key.startswith("affix."):
        return False
    takes_no_placeholders = site.linker.texts.get(key) == set()
    has_parts = any(part in PARTS for part in keys_of(text.node))
    return takes_no_placeholders or has_parts


def _is_outdated(text: Written, site: Site) -> bool:
    """Whether a bundled text uses numbers that a mod has removed from its definition."""
    linker, key = site.linker, text.key.text
    if key not in linker.descriptions:
        return False
    return not linker.texts[key].issuperset(placeholders_in(TextEntry().read(text.node, site)))


def _report_undeclared(code: Scalar, site: Site) -> None:
    cure = site.linker.suggest(code.text, site.linker.names[LANGUAGES.kind])
    problem = f"unknown language '{code.text}'"
    site.missing(code.place, problem, f"{cure} A new one is declared under 'languages'.")


def _report_unused(key: Scalar, site: Site) -> None:
    linker = site.linker
    cure = linker.suggest(key.text, linker.texts)
    cure = cure if cure.startswith("Did") else "Use it in a 'say' action, or delete it."
    if key.text.startswith(("fx.", "fxs.")):
        site.missing(key.place, f"unknown text key '{key.text}': no effect has it", cure)
    else:
        linker.faults.warn(key.place, f"nothing uses the text '{key.text}'", cure)
