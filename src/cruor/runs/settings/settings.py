"""The user's settings. Reading them never fails, and never changes their file."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TypeAlias

from cruor.content.shapes import (
    Choice,
    Key,
    Number,
    Record,
    Schema,
    Shape,
    Truth,
    Values,
    Whole,
    Word,
)
from cruor.content.site import Linker, Site
from cruor.content.yaml.errors import Faults, RejectedError, Source
from cruor.content.yaml.files import read_source
from cruor.content.yaml.nodes import MapNode, Node, child, describe, is_empty, items_of
from cruor.content.yaml.reader import read_documents
from cruor.rules.rulebook import Rulebook

#: For each action, its keys. The first is the one that the screen names.
Keys: TypeAlias = Mapping[str, Sequence[str]]

#: They save, open the settings and close a screen, in every game.
RESERVED_KEYS = ("S", "O", "escape")
_SPACE = "space"
_ARROWS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")
_NAMED_KEYS = (
    *_ARROWS,
    *(f"shift-{arrow}" for arrow in _ARROWS),
    *("enter", "tab", "backspace", _SPACE),
    *(f"f{number}" for number in range(1, 10)),
)

FORMAT = 1
AUTO = "auto"


def can_be_chosen(key: str) -> bool:
    return key not in RESERVED_KEYS and (len(key) == 1 or key in _NAMED_KEYS)


def spelled(key: str) -> str:
    """The key as the file names it."""
    return _SPACE if key == " " else key


class Bindings(Shape[dict[str, Keys]]):
    title = "games, each with its actions' keys"

    def __init__(
        self, games: Collection[str] | None, actions_of: Callable[[str], Collection[str] | None]
    ) -> None:
        """Where the games, or a game's actions, are None, any name passes."""
        self._games, self._actions_of = games, actions_of

    def read(self, node: Node, site: Site) -> dict[str, Keys]:
        games = _entries(node, site, "game", self._games)
        chosen = {game: self._keys_of(game, actions, site) for game, actions in games}
        return {game: keys for game, keys in chosen.items() if keys}

    def _keys_of(self, game: str, node: Node, site: Site) -> Keys:
        chosen: dict[str, Sequence[str]] = {}
        for action, given in _entries(node, site, "action", self._actions_of(game)):
            # With one faulty key, the action keeps its usual ones.
            with suppress(RejectedError):
                keys = [_read_key(one, site, chosen) for one in items_of(given)]
                chosen[action] = tuple(dict.fromkeys(keys))
        return chosen

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "object"}


def _entries(
    node: Node, site: Site, kind: str, known: Collection[str] | None
) -> Iterator[tuple[str, Node]]:
    if isinstance(node, MapNode):
        for name, value in node.pairs():
            if known is None or name.text in known:
                yield name.text, value
            else:
                site.unknown(name.place, kind, name.text, known)
    elif not is_empty(node):
        problem = f"expected {kind}s, but found {describe(node)}"
        site.fault(node.place, problem, "Write them as in keys: {dungeon: {wait: space}}.")


def _read_key(node: Node, site: Site, chosen: Keys) -> str:
    if is_empty(node):
        raise site.fault(node.place, "no key is given", 'Quote a sign, as in "#". For none: [].')
    name = Word("a key").read(node, site)
    name = name if len(name) == 1 else name.lower()
    key = " " if name == _SPACE else name
    if key in RESERVED_KEYS:
        raise site.fault(node.place, f"the key '{name}' is reserved", "Choose another.")
    if not can_be_chosen(key):
        raise site.unknown(node.place, "key", name, _NAMED_KEYS)
    if re.fullmatch("[а-яё]", key, re.IGNORECASE):
        problem = f"'{key}' reaches the game as the Latin key in its place"
        raise site.fault(node.place, problem, "Write that key.")
    for action, keys in chosen.items():
        if key in keys:
            raise site.fault(
                node.place, f"the key '{name}' is given to '{action}' too", "Keep one."
            )
    return key


class KeyboardLayout(StrEnum):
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
    keyboard: KeyboardLayout = KeyboardLayout.RUSSIAN
    digits: Digits = Digits.PANEL
    colours: Colours = Colours.AUTO
    characters: Characters = Characters.AUTO
    #: None means the system's language.
    language: str | None = None
    #: Twice as fast at 2. At 0 nothing is animated.
    animation_speed: float = 1.0
    lighting: bool = True
    palette: Palette = Palette.NORMAL
    hints: bool = True
    #: Whether the terminal is asked to report the mouse.
    mouse: bool = True
    #: The window's font. None means the bundled one.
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
            "keyboard": _one_of(KeyboardLayout, "keyboard layout", "The terminal's keyboard."),
            "digits": _one_of(Digits, "use of digits", "Whether digits work the panel, or move."),
            "colours": _one_of(Colours, "number of colours", "How many the terminal has."),
            "characters": _one_of(Characters, "character set", "Whether to draw with ASCII alone."),
            "font": Key(Word("a font's file").then(_font_file), "The window's font."),
            "font_size": Key(Whole(6, 96), "The size of the window's font, in pixels."),
        }
    )


def read_settings(path: Path, faults: Faults, known: Known | None = None) -> Settings:
    """The defaults stand in for whatever is missing or faulty."""
    source = read_source(path, faults) if os.path.lexists(path) else None
    return Settings() if source is None else settings_in(source, faults, known or Known())


def settings_in(source: Source, faults: Faults, known: Known) -> Settings:
    documents, syntax_faults = read_documents(source)
    faults.extend(syntax_faults)
    site = Site(Linker(faults, Rulebook(), {}))
    values: Values = {}
    for document in documents:
        with suppress(RejectedError):
            _refuse_later_format(document, site)
            values |= settings_shape(known).read(document, site)
    values.pop("format", None)
    return Settings(**values)


def _refuse_later_format(document: Node, site: Site) -> None:
    """Reject a document in a later format, whose keys may mean something else."""
    node = child(document, "format")
    if node is not None and (version := _VERSION.read(node, site)) > FORMAT:
        problem = f"this release reads format {FORMAT}, not {version}"
        raise site.fault(node.place, problem, "Update Cruor, or correct the number.")
