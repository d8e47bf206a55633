"""The `talents` section."""

from cruor.content.common import NUMBERS, STATS
from cruor.content.nodes import Node
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, ListOf, Record, Reference, Values
from cruor.content.site import Site
from cruor.games.dungeon.kinds import Talent


def _talent(values: Values, node: Node, site: Site) -> Talent:
    talent = Talent(id=site.id, **values)
    site.linker.offer_description(f"talent.about.{site.id}", talent.placeholders)
    return talent


TALENTS = Section(
    "talents",
    "talent",
    "What the hero chooses from at a new level. One with only `stats` can be taken again.",
    Record(
        {
            "stats": Key(STATS, "What it adds to her base stats."),
            "abilities": Key(ListOf(Reference("ability")), "The abilities that it teaches."),
            "effects": Key(ListOf(Reference("effect")), "The effects that it gives her."),
            "numbers": NUMBERS,
        }
    ),
    _talent,
    texts={"talent.{id}": ()},
)
