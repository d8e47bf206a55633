"""The keys that a user has chosen, as the settings file has them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

from cruor.content.faults import RejectedError
from cruor.content.nodes import MapNode, Node, describe, is_empty, items_of
from cruor.content.shapes import Schema, Shape, Word
from cruor.content.site import Site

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
