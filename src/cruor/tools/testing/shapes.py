"""Shapes that only tests use."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from cruor.content.shapes import (
    Either,
    Key,
    ListOf,
    MapOf,
    Number,
    Record,
    Reference,
    Schema,
    Shape,
    Values,
    Whole,
)
from cruor.content.shapes.common import ID, MAX_MAP_SIDE
from cruor.content.site import Site
from cruor.content.yaml.nodes import MapNode, Node, child, items_of
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.inventory import Item, make_items
from cruor.rules.limits import MAX_ITEM_EFFECTS, MAX_UPGRADE
from cruor.rules.rulebook import Rulebook
from cruor.rules.world import Cell

HERO, LEVEL, RUN = "hero", "level", "run"

#: The key in `Linker.names` for the creatures of the test that is being read.
TEST_CREATURE = "creature"
MAX_COUNT = 1000


class WithStats(Record):
    """A record that also accepts any stat as a key. A mod's stat shadows a key of its name."""

    def read(self, node: Node, site: Site) -> Values:
        stats = dict.fromkeys(site.linker.stat_defaults, Key(Whole(), "A stat."))
        return Record({**self.keys, **stats}).read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        stats = dict.fromkeys(STAT_DEFAULTS, Key(Whole(), "A stat."))
        record = Record({**self.keys, **stats}).schema(definitions)
        return {**record, "additionalProperties": Whole().schema(definitions)}


class CreatureName(Shape[str]):
    title = "a creature's name, `level` or `run`"

    def read(self, node: Node, site: Site) -> str:
        name, names = self.scalar(node, site).text, site.linker.names
        is_spawned = re.sub(r"_\d+$", "", name) in names["monster"]
        if name not in (*names[TEST_CREATURE], LEVEL, RUN) and not is_spawned:
            if name == HERO:
                raise site.fault(node.place, "this test has no hero", "Add 'creature: {}'.")
            raise site.unknown(node.place, "creature", name, names[TEST_CREATURE])
        return name

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def _cell(numbers: tuple[float, ...], node: Node, site: Site) -> Cell:
    if len(numbers) != 2:
        raise site.fault(node.place, "a cell is two numbers", "Write [column, row], each from 0.")
    return int(numbers[0]), int(numbers[1])


CELL = ListOf(Whole(0, MAX_MAP_SIDE)).then(_cell)
CELL.title = "[column, row]"


class ItemHandle(Shape[str]):
    title = "an item's id; `sword#2` is the second sword"

    def read(self, node: Node, site: Site) -> str:
        handle = self.scalar(node, site).text
        id = re.sub(r"#([2-9]|[1-9][0-9]+)$", "", handle)
        if id not in site.linker.names["item"]:
            cure = site.linker.cure_for("item", id)
            raise site.missing(node.place, f"unknown item '{id}'", cure)
        return handle

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def items_shape(more_keys: Mapping[str, Key]) -> Shape[dict[str, tuple[Values, ...]]]:
    """Items, as a list of ids, or as ids each with a count, a state or a list of states."""
    keys = {
        "count": Key(Whole(1, MAX_COUNT), "How many. By default 1."),
        "upgrade": Key(Whole(-MAX_UPGRADE, MAX_UPGRADE), "Its own upgrade level."),
        "charges": Key(Whole(0), "Its whole charges."),
        "variables": Key(MapOf(ID, Number()), "Some of its variables."),
    }
    ids = ListOf(Reference("item")).then(
        lambda ids, node, site: {id: ({"count": n},) for id, n in Counter(ids).items()}
    )
    states = MapOf(Reference("item"), ListOf(Record({**keys, **more_keys}, main="count")))
    shape: Shape[Any] = Either(ids, states.then(_check_items))
    shape.title = "items, as ids or with their states"
    return shape


def _check_items(
    items: dict[str, tuple[Values, ...]], node: Node, site: Site
) -> dict[str, tuple[Values, ...]]:
    for id in items:
        kind = site.linker.rulebook.items.get(id)
        for state in items_of(child(node, id)) if kind else ():
            variables = child(state, "variables")
            for name, key in variables.keys.items() if isinstance(variables, MapNode) else ():
                if kind and name not in kind.variables:
                    site.unknown(key.place, f"variable of '{id}'", name, kind.variables)
        most = MAX_ITEM_EFFECTS - len(kind.effects) if kind else MAX_ITEM_EFFECTS
        # What a test adds is a tuple. What it expects is a dict, which includes the kind's own.
        added = [one["effects"] for one in items[id] if isinstance(one.get("effects"), tuple)]
        if any(len(effects) > most for effects in added):
            problem = f"an item has {MAX_ITEM_EFFECTS} effects at most"
            site.fault((child(node, id) or node).place, problem)
        if kind and any(state.get("charges", 0) > kind.charges for state in items[id]):
            problem = f"'{id}' holds {kind.charges} charges at most"
            site.fault((child(node, id) or node).place, problem)
    return items


NEW_ITEMS = items_shape(
    {"effects": Key(ListOf(Reference("effect")), "Lasting effects to add, such as affixes.")}
)


def new_items(written: Mapping[str, Sequence[Values]], rulebook: Rulebook) -> list[Item]:
    """Makes the items that `NEW_ITEMS` has read."""
    items = []
    for id, states in written.items():
        kind = rulebook.items[id]
        for state in states:
            count, effects = state.get("count", 1), state.get("effects", ())
            made = [Item(kind) for _ in range(count)] if effects else make_items(kind, count)
            numbers = {key: state[key] for key in ("upgrade", "charges") if key in state}
            for item in made:
                for name, number in (numbers | state.get("variables", {})).items():
                    item.put(name, number)
                for effect in effects:
                    item.attach(rulebook.make_effect(effect), is_permanent=True)
            items += made
    return items


def check_wearable(id: str, node: Node, site: Site) -> None:
    kind = site.linker.rulebook.items.get(id)
    if kind is not None and kind.slot is None:
        raise site.fault(node.place, f"'{id}' can't be worn", "Give the item a 'slot'.")


def mark_of(name: str, body: Values) -> str:
    return str(body.get("mark", "@" if name == HERO else name[0]))
