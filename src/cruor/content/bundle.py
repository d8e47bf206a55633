"""The files that come with Cruor, as mods. Each translation is its own mod, read on demand."""

import re
from collections.abc import Iterable
from pathlib import Path

from cruor.content.mod_games import CORE, Lineage
from cruor.content.yaml.errors import Faults, Source
from cruor.content.yaml.files import Mod, mod_files, read_mod
from cruor.rules import bundled
from cruor.text.catalog import ENGLISH

#: The file that declares the language of its folder.
_GRAMMAR = "grammar.yaml"
_GAME_LINE = re.compile(r"\ngame: (\w+)")


def bundled_mods(lineage: Lineage, faults: Faults) -> list[Mod]:
    """The core, with the English texts and every language's grammar; and then each game's own."""
    locales = [
        folder if folder.name == ENGLISH else folder / _GRAMMAR for folder in _locale_folders()
    ]
    core = [*read_mod(bundled.DATA / CORE, faults).sources, *_texts(locales, lineage, faults)]
    games = [
        # A game in Python that extends another needs no YAML of its own.
        () if index > 0 and not mod_files(folder) else read_mod(folder, faults).sources
        for index, folder in enumerate(lineage.folders)
    ]
    return [_as_mod(sources) for sources in (core, *games)]


def translated_languages() -> list[str]:
    return [folder.name for folder in _locale_folders() if folder.name != ENGLISH]


def translation_mod(code: str, lineage: Lineage, faults: Faults) -> Mod:
    return _as_mod(_texts([bundled.LOCALES / code], lineage, faults))


def _locale_folders() -> list[Path]:
    return sorted(folder for folder in bundled.LOCALES.glob("[a-z]*") if folder.is_dir())


def _texts(paths: list[Path], lineage: Lineage, faults: Faults) -> list[Source]:
    """Returns the locale files that a game needs. Parsing those of other games would be wasted."""

    def is_needed(document: str) -> bool:
        named = _GAME_LINE.search(f"\n{document}")
        return named is None or named[1] in (CORE, *lineage.ids)

    sources = (source for path in paths for source in read_mod(path, faults).sources)
    return [one for one in sources if any(map(is_needed, one.text.split("\n---\n")))]


def _as_mod(sources: Iterable[Source]) -> Mod:
    return Mod("cruor", tuple(sources), is_bundled=True)
