"""The files that come with Cruor, as mods. Each translation is its own mod, read on demand."""

from pathlib import Path

from cruor.content.mod_games import CORE, Lineage
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import Mod, read_mod
from cruor.rules import bundled
from cruor.text.catalog import ENGLISH

#: The file that declares the language of its folder.
_GRAMMAR = "grammar.yaml"


def bundled_mods(lineage: Lineage, faults: Faults) -> list[Mod]:
    """The core, with the English texts and every language's grammar; and then each game's own."""
    locales = [
        folder if folder.name == ENGLISH else folder / _GRAMMAR for folder in _locale_folders()
    ]
    core = _as_mod([bundled.DATA / CORE, *locales], faults)
    return [core, *(_as_mod([folder], faults) for folder in lineage.folders)]


def translated_languages() -> list[str]:
    return [folder.name for folder in _locale_folders() if folder.name != ENGLISH]


def translation_mod(code: str, faults: Faults) -> Mod:
    return _as_mod([bundled.LOCALES / code], faults)


def _locale_folders() -> list[Path]:
    return sorted(folder for folder in bundled.LOCALES.glob("[a-z]*") if folder.is_dir())


def _as_mod(paths: list[Path], faults: Faults) -> Mod:
    sources = [source for path in paths for source in read_mod(path, faults).sources]
    return Mod("cruor", tuple(sources), is_bundled=True)
