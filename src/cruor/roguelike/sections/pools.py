"""The shape of a pool: a list of ids, in which `{deal: 2, from: TAG}` stands for random ones."""

from collections.abc import Collection

from cruor.content.shapes import Either, Key, ListOf, Record, Reference, Shape, Values, Whole
from cruor.content.shapes.common import ID, TAGS
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, child, items_of
from cruor.roguelike.pools import Deal, Pool

#: The key by which a definition joins pools.
POOL_TAGS = Key(TAGS, "The pools that it is in: `{deal: 1, from: TAG}` can choose it.")


def pool_of(
    kind: str, *, also: Collection[str] = (), most: int = 100, is_optional: bool = False
) -> Shape[Pool]:
    """Returns the shape of a pool of one kind of definition. `also` are words besides its ids.

    If the game can do without what is dealt, it `is_optional`, and a deal can have a `chance`.
    """

    def members(name: str, node: Node, site: Site) -> list[str]:
        linker = site.linker
        ids = [name] if name in linker.names[kind] else linker.tagged.get((kind, name), [])
        if not ids:
            tags = {tag for its_kind, tag in linker.tagged if its_kind == kind}
            cure = linker.suggest(name, tags | linker.names[kind])
            raise site.missing(node.place, f"no {kind} has the id or tag '{name}'", cure)
        for id in ids:
            linker.users[id].add(site.id)
        return list(ids)

    def deal(values: Values, node: Node, site: Site) -> Deal:
        ids = tuple(dict.fromkeys(id for group in values["from"] for id in group))
        count = values.get("deal", 1)
        if not items_of(child(node, "from")):
            raise site.fault(node.place, "this has nothing to deal from", "List ids or tags.")
        if 0 < len(ids) < count:
            problem = f"this deals {count}, but has only {len(ids)} to deal from"
            raise site.fault(node.place, problem, f"Deal fewer, or give the tag to another {kind}.")
        return Deal(count, ids, values.get("chance", 100))

    keys = {
        "deal": Key(Whole(1, most), "How many different ones to choose. By default 1."),
        "from": Key(ListOf(ID.then(members)), "The ids and tags to choose from.", required=True),
    }
    if is_optional:
        keys["chance"] = Key(
            Whole(0, 100), "The chance in percent that anything is chosen. By default 100."
        )
    entry = Either(Reference(kind, also), Record(keys).then(deal))
    entry.title = f"{entry.plain.title}, or a deal"
    return ListOf(entry)
