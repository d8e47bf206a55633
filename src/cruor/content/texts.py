"""Reads the mods' texts.

This runs after the definitions, which declare the keys and placeholders.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from cruor.content.bundle import translation_mod
from cruor.content.merging import Merger, Written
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
        if code.text not in linker.names[LANGUAGES.kind]:
            _report_undeclared(code, site)
        if has_mods and written.mod.is_bundled and _is_outdated(written, site):
            continue
        if key not in linker.texts and not is_original:
            _report_unused(written.key, site)
        with suppress(RejectedError):
            shape = AFFIX if _is_affix(written, site) else TextEntry(linker.texts.get(key))
            entry: Entry = shape.read(written.node, site)
            if is_original:
                linker.offer_text(key, placeholders_in(entry))
            entries[code.text][key] = entry
    return entries


@dataclass(frozen=True, slots=True)
class Translations:
    """Loads the bundled translations on demand, since most runs need none of them."""

    site: Site
    new_merger: Callable[[Faults], Merger]
    has_mods: bool

    def read(self, code: str, faults: Faults) -> dict[str, Entry]:
        merger = self.new_merger(faults)
        merger.add(translation_mod(code, faults))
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
        return entries


def _is_original(code: Scalar, written: Written) -> bool:
    return written.mod.is_bundled and code.text == ENGLISH


def _is_affix(text: Written, site: Site) -> bool:
    """Whether a text is an affix's. A mod can also `say` a key that starts with `affix.`."""
    key = text.key.text
    takes_no_placeholders = site.linker.texts.get(key) == set()
    has_parts = any(part in PARTS for part in keys_of(text.node))
    return key.startswith("affix.") and (takes_no_placeholders or has_parts)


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
