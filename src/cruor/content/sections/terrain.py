"""The `terrain` section."""

from dataclasses import replace

from cruor.content.actions.lists import ACTIONS
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, ListOf, Record, Reference, Truth, Values, Whole
from cruor.content.shapes.common import COLOUR, GLYPH, ID, TAG_FILTER, TAGS
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.definitions import Reaction, Terrain

_REACTION = Record(
    {
        "with": Key(TAG_FILTER, "The other terrain that sets it off.", required=True),
        "reach": Key(
            Whole(0, 1), "0 for its own cell, which is the default; 1 adds the neighbours."
        ),
        "chance": Key(Whole(0, 100), "Its chance in each round. By default 100."),
        "becomes": Key(Reference("terrain"), "What it turns into. With none, it vanishes."),
        "amount": Key(Whole(1), "How much of that. By default 1."),
    }
).then(lambda values, node, site: Reaction(values.pop("with"), **values))

_LIGHT = Record(
    {
        "radius": Key(Whole(0, 10), "How far it shines.", required=True),
        "colour": replace(COLOUR, doc="The light's colour.", required=True),
    }
).then(lambda values, node, site: (values["radius"], values["colour"]))


def _opener(id: str, node: Node, site: Site) -> str:
    known = site.linker.names["item"] | site.linker.names["terrain"]
    if id not in known:
        cure = site.linker.suggest(id, known)
        raise site.missing(node.place, f"unknown item or terrain '{id}'", cure)
    site.linker.users[id].add(site.id)
    return id


def _build(values: Values, node: Node, site: Site) -> Terrain:
    if "opened_by" in values and not values.get("blocks_movement"):
        cure = "Add 'blocks_movement: true'."
        raise site.fault(node.place, "only terrain that blocks movement can be opened", cure)
    if "leaves" in values and not values.get("fades"):
        raise site.fault(node.place, "only terrain that fades leaves anything", "Add 'fades: 1'.")
    tags = values.pop("tags", frozenset()) | {site.id}
    return Terrain(site.id, site.linker.rulebook.terrain, str(node.place), tags, **values)


TERRAIN = Section(
    "terrain",
    "terrain",
    "Kinds of ground. A cell can hold several, each with an amount.",
    Record(
        {
            "glyph": GLYPH,
            "colour": COLOUR,
            "background": replace(
                COLOUR, doc="The colour of its cell. By default, the floor's with some `colour`."
            ),
            "tags": Key(
                TAGS, "Words that say what kind of thing it is. Its id counts as a tag too."
            ),
            "max_amount": Key(Whole(1), "The most that one cell can hold."),
            "reaches_flyers": Key(Truth(), "Whether it touches those who fly, as gas does."),
            "on_enter": Key(
                ACTIONS, "Runs when a creature enters the cell. That creature is the bearer."
            ),
            "on_turn": Key(
                ACTIONS, "Runs when a creature begins a turn here, after its effects tick."
            ),
            "reacts": Key(
                ListOf(_REACTION),
                "How other terrain changes it. Only the first reaction that applies happens.",
            ),
            "drifts": Key(
                Truth(),
                "Whether it spreads like gas: each round, a fifth of any excess flows to each "
                "side.",
            ),
            "fades": Key(Whole(0), "The amount that a cell loses each round."),
            "leaves": Key(Reference("terrain"), "What is left where it has faded away."),
            "blocks_sight": Key(Truth(), "Whether it hides what is behind it, and who is in it."),
            "blocks_movement": Key(
                Truth(),
                "Whether it stops creatures and shots, as a wall does. It never lies on stairs.",
            ),
            "opened_by": Key(
                ID.then(_opener),
                "Makes it a lock. It names the key, an item, or the lever, a terrain to step on.",
            ),
            "washes": Key(Truth(), "Whether it takes blood away, and stops a scent."),
            "light": Key(
                _LIGHT, "The light that it gives. Lit cells show beyond a creature's `own_light`."
            ),
            "hazard": Key(Truth(), "Whether creatures that it can affect avoid it."),
            "fools_monsters": Key(Truth(), "Whether monsters fail to see that it is a hazard."),
        }
    ),
    _build,
    enter=lambda node, site: site.having(extras=frozenset({"amount"})),
    texts={"terrain.{id}": (), "terrain.about.{id}": ()},
    id_is_tag=True,
)
