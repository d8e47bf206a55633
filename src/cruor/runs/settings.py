"""The user's settings. Reading them never fails, and never changes their file."""

import os
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from cruor.content.faults import Faults, RejectedError, Source
from cruor.content.files import read_source
from cruor.content.nodes import Node, child
from cruor.content.reader import read_documents
from cruor.content.shapes import Choice, Key, Number, Record, Truth, Values, Whole, Word
from cruor.content.site import Linker, Site
from cruor.rules.rulebook import Rulebook
from cruor.runs.bindings import Bindings, Keys
from cruor.runs.folders import Folders

FILE_NAME = "settings.yaml"
FORMAT = 1
AUTO = "auto"


class Layout(StrEnum):
    RUSSIAN = "russian"
    BULGARIAN_BDS = "bulgarian_bds"
    BULGARIAN_PHONETIC = "bulgarian_phonetic"
    BULGARIAN_NEW_PHONETIC = "bulgarian_new_phonetic"
    AZERTY = "azerty"
    QWERTZ = "qwertz"


class Digits(StrEnum):
    PANEL = "panel"
    MOVE = "move"


class Colours(StrEnum):
    AUTO = "auto"
    FULL = "full"
    INDEXED = "256"
    BASIC = "16"
    NONE = "none"


class Characters(StrEnum):
    AUTO = "auto"
    UNICODE = "unicode"
    ASCII = "ascii"


class Palette(StrEnum):
    NORMAL = "normal"
    RED_GREEN = "red_green"
    BLUE_YELLOW = "blue_yellow"
    HIGH_CONTRAST = "high_contrast"


@dataclass(frozen=True, slots=True)
class Settings:
    keyboard: Layout = Layout.RUSSIAN
    digits: Digits = Digits.PANEL
    colours: Colours = Colours.AUTO
    characters: Characters = Characters.AUTO
    #: None is the system's.
    language: str | None = None
    #: Twice as fast at 2. At 0 nothing is animated.
    animation_speed: float = 1.0
    lighting: bool = True
    palette: Palette = Palette.NORMAL
    hints: bool = True
    #: Whether the terminal is asked to report it.
    mouse: bool = True
    #: The window's. None is the bundled one.
    font: Path | None = None
    #: In pixels.
    font_size: int = 18
    #: For each game, the actions whose keys the user has chosen.
    keys: Mapping[str, Keys] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Known:
    """The names that the file may use. Where they are None, any name passes."""

    languages: Collection[str] | None = None
    games: Collection[str] | None = None
    actions_of: Callable[[str], Collection[str] | None] = lambda game: None


def _one_of(options: type[StrEnum], kind: str, doc: str) -> Key:
    choice = Choice(kind, [option.value for option in options])
    return Key(choice.then(lambda text, node, site: options(text)), doc)


def _font_file(name: str, node: Node, site: Site) -> Path:
    path = Path(node.place.source.path).parent / os.path.expanduser(name)  # noqa: PTH111
    if not os.path.isfile(path):  # noqa: PTH113
        cure = "Give the path of a .ttf or .otf file, whole or from this file's folder."
        raise site.fault(node.place, "there is no such font file", cure)
    return path


_VERSION = Whole(1)


def settings_shape(known: Known) -> Record:
    codes = known.languages
    language = Word("a language's code") if codes is None else Choice("language", [AUTO, *codes])
    return Record(
        {
            "format": Key(_VERSION, f"The version of this file's format. By default {FORMAT}."),
            "language": Key(
                language.then(lambda code, node, site: None if code == AUTO else code),
                "The language, in place of the system's.",
            ),
            "keys": Key(Bindings(known.games, known.actions_of), "Each game's actions' keys."),
            "animation_speed": Key(Number(0, 10), "How fast shots fly. At 0 they aren't shown."),
            "lighting": Key(Truth(), "Whether light tints the map."),
            "palette": _one_of(Palette, "palette", "For colour blindness, or more contrast."),
            "hints": Key(Truth(), "Whether a first run gives hints."),
            "mouse": Key(Truth(), "Whether the terminal reports the mouse."),
            "keyboard": _one_of(Layout, "keyboard layout", "The terminal's keyboard."),
            "digits": _one_of(Digits, "use of digits", "Whether digits work the panel, or move."),
            "colours": _one_of(Colours, "number of colours", "How many the terminal has."),
            "characters": _one_of(Characters, "character set", "Whether to draw with ASCII alone."),
            "font": Key(Word("a font's file").then(_font_file), "The window's font."),
            "font_size": Key(Whole(6, 96), "The size of the window's font, in pixels."),
        }
    )


def settings_path() -> Path:
    return Folders.of_user().config / FILE_NAME


def read_settings(path: Path, faults: Faults, known: Known | None = None) -> Settings:
    """The defaults stand in for whatever is missing or faulty."""
    source = read_source(path, faults) if os.path.lexists(path) else None
    return Settings() if source is None else settings_in(source, faults, known or Known())


def settings_in(source: Source, faults: Faults, known: Known) -> Settings:
    documents, slips = read_documents(source)
    faults.extend(slips)
    site = Site(Linker(faults, Rulebook(), {}))
    values: Values = {}
    for document in documents:
        with suppress(RejectedError):
            _refuse_later_format(document, site)
            values |= settings_shape(known).read(document, site)
    values.pop("format", None)
    return Settings(**values)


def user_settings() -> Settings:
    """Any faults in them are reported by whoever opens a backend."""
    return read_settings(settings_path(), Faults())


def _refuse_later_format(document: Node, site: Site) -> None:
    """Its keys may mean something else, so none of them is read."""
    node = child(document, "format")
    if node is not None and (version := _VERSION.read(node, site)) > FORMAT:
        problem = f"this release reads format {FORMAT}, not {version}"
        raise site.fault(node.place, problem, "Update Cruor, or correct the number.")
