"""A level's `generator` key: each generator's name and options. Their code is in `mapgen/`."""

from cruor.content.extensions import OwnGenerator
from cruor.content.shapes import Choice, Key, ListOf, Record, Reference, Schema, Values, Whole
from cruor.content.shapes.shape import extensions_in
from cruor.content.site import Site
from cruor.content.yaml.nodes import MapNode, Node, child, text_of
from cruor.roguelike.level_kinds import GeneratorChoice

_MOST_MIXED, _MOST_LAKES = 6, 20
_PERCENT = Whole(0, 100)
_DOORS = Key(_PERCENT, "The chance of a door in each way into a room.")
_PILLARS = Key(_PERCENT, "The chance that a large room has pillars.")
_SHAPES = Choice("shape of room", ("box", "cross", "corner", "round", "ring", "cavern"))


def _few(ids: tuple[str, ...], node: Node, site: Site) -> tuple[str, ...]:
    if len(ids) > _MOST_LAKES:
        raise site.fault(node.place, f"there can be {_MOST_LAKES} of these at most")
    return ids


def _some(names: tuple[str, ...], node: Node, site: Site) -> tuple[str, ...]:
    if not names:
        raise site.fault(node.place, "this lists no shape", "Name one, or delete the key.")
    return names


_WATERS = ListOf(Reference("terrain")).then(_few)

#: Each generator's options, which its function takes as keyword arguments.
GENERATOR_OPTIONS: dict[str, dict[str, Key]] = {
    "rooms": {
        "room_width": Key(Whole(5, 41), "The most columns in a room."),
        "room_height": Key(Whole(3, 41), "The most rows in a room."),
        "doors": _DOORS,
        "pillars": _PILLARS,
    },
    "caves": {"openness": Key(_PERCENT, "Low gives small chambers, and high one great cavern.")},
    "grown": {
        "shapes": Key(ListOf(_SHAPES).then(_some), "The rooms' shapes. Repeat one for more of it."),
        "corridors": Key(_PERCENT, "The chance that a room is at the end of a corridor."),
        "doors": _DOORS,
    },
    "halls": {
        "lakes": Key(_WATERS, "The terrain of each lake."),
        "lake_size": Key(Whole(5, 2000), "About how many cells a lake has."),
        "rivers": Key(_WATERS, "The terrain of each river, which runs from wall to wall."),
        "bridge": Key(Reference("terrain"), "The terrain of bridges. By default, bare floor."),
        "pillars": _PILLARS,
    },
    "maze": {
        "chambers": Key(_PERCENT, "The percentage of its `rooms` that are open rooms."),
        "dead_ends": Key(_PERCENT, "The percentage of dead ends that stay. The rest become loops."),
        "winding": Key(_PERCENT, "The chance that a passage picks a new direction at a junction."),
    },
}


def _all_options() -> dict[str, Key]:
    keys = {name: key for options in GENERATOR_OPTIONS.values() for name, key in options.items()}
    return {
        name: Key(key.shape, f"For {' and '.join(f'`{it}`' for it in _takers(name))}. {key.doc}")
        for name, key in keys.items()
    }


def _takers(option: str) -> list[str]:
    return [name for name, options in GENERATOR_OPTIONS.items() if option in options]


def _own_generator(node: Node, site: Site) -> OwnGenerator | None:
    name = child(node, "name") or node
    return site.linker.extensions_at(name.place).generators.get(text_of(name))


def _choice(values: Values, node: Node, site: Site) -> GeneratorChoice:
    name, share = values.pop("name"), values.pop("share", 1)
    if _own_generator(node, site):
        return GeneratorChoice(name, values, share, is_own=True)
    for option in values.keys() - GENERATOR_OPTIONS[name].keys():
        place = node.keys[option].place if isinstance(node, MapNode) else node.place
        cure = f"It is for {_takers(option)[0]}. Its own: {', '.join(GENERATOR_OPTIONS[name])}."
        site.fault(place, f"the generator '{name}' has no option '{option}'", cure)
    bridge = site.linker.rulebook.terrain.get(values.get("bridge", ""))
    if bridge is not None and (bridge.hazard or bridge.blocks_movement):
        place = (child(node, "bridge") or node).place
        site.fault(place, f"'{bridge.id}' isn't safe to cross, so it can't be a bridge")
    return GeneratorChoice(name, values, share)


def _mix(choices: tuple[GeneratorChoice, ...], node: Node, site: Site) -> object:
    if len(choices) > _MOST_MIXED:
        raise site.fault(node.place, f"a level can mix {_MOST_MIXED} generators at most")
    return choices


_NAME = Choice("generator", GENERATOR_OPTIONS, lambda extensions: extensions.generators)
COMMON_KEYS = {
    "name": Key(_NAME, "Which.", required=True),
    "share": Key(Whole(1, 100), "Its part of the map, in a mix. By default 1."),
}


class _GeneratorKeys(Record):
    """A generator that a game's Python adds has only its own options."""

    def read(self, node: Node, site: Site) -> Values:
        own = _own_generator(node, site)
        return super().read(node, site) if own is None else _record_of(own).read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        schema = super().schema(definitions)
        for own in extensions_in(definitions).generators.values():
            schema["anyOf"].append(Record({**COMMON_KEYS, **own.options}).schema(definitions))
        return schema


def _record_of(generator: OwnGenerator) -> Record:
    return Record({**COMMON_KEYS, **generator.options}, main="name")


GENERATOR = Key(
    ListOf(_GeneratorKeys(COMMON_KEYS | _all_options(), main="name").then(_choice)).then(_mix),
    "The generator that makes its map, or several side by side. By default `rooms`.",
)
