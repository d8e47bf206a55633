"""What a mod says of itself under `mod`, and a game under `game`."""

from contextlib import suppress

from msgspec import Struct

from cruor.content.mod_games import ROGUELIKE
from cruor.content.sections.text import NAME
from cruor.content.shapes import Key, ListOf, Record, Values, Whole, Word
from cruor.content.site import Linker, Site
from cruor.content.yaml.errors import ContentError, Faults, Place, RejectedError
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import MapNode, Node, child
from cruor.rules.rulebook import Rulebook

_LINE = Word("one line of at most 100 characters", r".{0,100}\n?").then(
    lambda text, node, site: NAME.read(node, site)
)
_MOD_ID = Word(
    "a mod's id", r"[^\n/\\]{1,255}", "It is the mod's file name, with no .yaml or .zip."
)
HEADER = Record(
    {
        "name": Key(_LINE, "The mod's title."),
        "version": Key(_LINE, "Its version, as it is written: 1.10 is not 1.1."),
        "author": Key(_LINE, "Who made it."),
        "about": Key(NAME, "What it adds or changes."),
        "id": Key(
            _MOD_ID,
            "What other mods call it. By default the name of its file, folder or zip, without the "
            "extension.",
        ),
        "requires": Key(ListOf(_MOD_ID), "The ids of the mods that it needs. They load before it."),
    }
)

#: A game's id is used in folder and file names, so its characters are limited.
GAME_ID_PATTERN = r"[a-z][a-z0-9_]{0,31}"
_GAME_ID = Word(
    "a game's id",
    GAME_ID_PATTERN,
    "It is one word of small letters, digits and _, as in ice_caves.",
)
GAME_HEADER = Record(
    {
        "id": Key(_GAME_ID, "The name of its saves and scores, and of it in mods.", required=True),
        "title": Key(_LINE, "What the title screen calls it. By default, its id."),
        "about": Key(NAME, "A sentence or two for the title screen."),
        "extends": Key(
            _GAME_ID,
            "The game whose content it starts with: `dungeon`, or another roguelike. By "
            f"default `{ROGUELIKE}`, which has rules and screens, but no content.",
        ),
        "sequel": Key(
            _GAME_ID,
            "The game that its title screen and its victory lead to, if the player has that game.",
        ),
        "most_turns": Key(
            Whole(1, 10_000_000),
            "The turn at which `cruor sim` stops a run. By default, that of its base, or 10000.",
        ),
    }
)


class GameHeader(Struct, frozen=True):
    """The values of the keys above."""

    node: MapNode
    id: str
    title: str = ""
    about: str = ""
    extends: str = ROGUELIKE
    sequel: str | None = None
    most_turns: int | None = None

    def place_of(self, key: str) -> Place:
        return (child(self.node, key) or self.node).place


def read_game_header(package: Mod) -> GameHeader:
    """Reads the header of a mod that defines a game. Raises ContentError.

    This comes before loading, since the header says what to load.
    """
    faults = Faults()
    nodes = package.game_nodes()
    values = _read_first("game", GAME_HEADER, [*nodes], Site(Linker(faults, Rulebook(), {})))
    if faults.errors:
        raise ContentError(faults.errors)
    return GameHeader(nodes[0], **values)


def check_headers(mod: Mod, site: Site) -> None:
    _read_first("mod", HEADER, mod.header_nodes(), site)
    _read_first("game", GAME_HEADER, [*mod.game_nodes()], site)


def _read_first(key: str, shape: Record, nodes: list[Node], site: Site) -> Values:
    for node in nodes[1:]:
        cure = f"Keep one '{key}:'. The first is at {nodes[0].place}."
        site.fault(node.place, f"this {key} has a header already", cure)
    with suppress(RejectedError):
        return shape.read(nodes[0], site) if nodes else {}
    return {}
