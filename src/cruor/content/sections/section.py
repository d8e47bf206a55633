"""Declares sections: the top-level keys of a mod, each holding definitions of one kind by id."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from cruor.content.shapes import Key, Record, Shape, Values
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node

T = TypeVar("T")
#: The id of the only entry in a `game_rules` section.
RULES = "rules"


@dataclass(frozen=True, eq=False)
class Section(Generic[T]):
    """Says how the entries of one section are read, built and documented."""

    #: Its key in a file, such as "effects".
    name: str
    #: The word for one entry, such as "effect".
    kind: str
    doc: str
    shape: Shape[Any]
    #: Makes the definition from the value that `shape` read. `site.id` is the entry's id.
    build: Callable[[Any, Node, Site], T]
    #: Runs before `shape`, and returns a site with the entry's own names in scope.
    enter: Callable[[Node, Site], Site] = lambda node, site: site
    #: The text keys that an entry can have, as patterns with `{id}`, and their placeholders.
    texts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Whether an entry's id is one of its tags.
    id_is_tag: bool = False
    #: Further names that an entry defines, each with its kind. It is given the id and unread YAML.
    names: Callable[[str, Node], Iterable[tuple[str, str]]] = lambda id, node: ()
    #: Checks the entries against each other and other sections, once all have been built.
    review: Callable[[Site], None] = lambda site: None
    #: Whether the program asks for its entries by id, so that none can be removed.
    is_fixed: bool = False

    @cached_property
    def keys(self) -> Mapping[str, Key]:
        """The keys of an entry. There are none if it isn't a record."""
        shape = self.shape
        while hasattr(shape, "inner"):
            shape = shape.inner
        return shape.keys if isinstance(shape, Record) else {}


def section(
    name: str, kind: str, doc: str, make: Callable[..., T], keys: Mapping[str, Key]
) -> Section[T]:
    """Declares a section of plain records. `make` is called with `id` and each given key."""
    return Section(
        name,
        kind,
        doc,
        Record(keys),
        lambda values, node, site: make(id=site.id, **values),
        texts={f"{kind}.{{id}}": ()},
    )


def game_rules(
    game: str, keys: Mapping[str, Key], make: Callable[..., T], **optional: Key
) -> Section[T]:
    """Declares the section for a game's general settings.

    It is named after the game, so a mod writes `patch: {GAME: {rules: {KEY: ...}}}`.
    """

    def build(values: Values, node: Node, site: Site) -> T:
        if site.id != RULES:
            raise site.unknown(node.place, f"entry of '{game}'", site.id, [RULES])
        return make(**values)

    doc = f"Its one entry, `{RULES}`, holds that game's general settings."
    return Section(game, f"entry of '{game}'", doc, all_of(keys, **optional), build, is_fixed=True)


def all_of(keys: Mapping[str, Key], **optional: Key) -> Record:
    """Returns a record that requires all of `keys`, so that no default is hidden in Python."""
    return Record({name: replace(key, required=True) for name, key in keys.items()} | optional)
