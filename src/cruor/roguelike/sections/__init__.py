"""The sections that a roguelike adds to the mod format.

- This module: `monsters`, `classes`, `talents` and `odds`.
- `levels`, with `generators` and `guarantees`: the `levels` section.
- `drawings`: drawn maps, and the `set_pieces` section.
- `quests`, and `talk`: the `quests` section, and what a monster can say.
- `pools`: lists whose entries can be dealt at random.
- `rules`: the `roguelike` section.
- `brains`: what a monster's script can use, and how it is compiled.
- `layout`, `fitting`: check the levels against the rest, once every section has been read.

The package imports neither tcod nor numpy, so that mods can be checked without loading them.
"""

from typing import Any, cast

from cruor.content.actions.items import ITEM_OR_TAG
from cruor.content.content import Content
from cruor.content.formulas import FORMULA
from cruor.content.sections.section import Section
from cruor.content.sections.text import NAME
from cruor.content.shapes import Either, Key, ListOf, MapOf, Record, Reference, Truth, Values, Whole
from cruor.content.shapes.common import (
    COLOUR,
    FOUND,
    GLYPH,
    ID,
    ITEM_COUNTS,
    NUMBERS,
    RESISTANCES,
    STATS,
    TAG_FILTER,
    TAGS,
)
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, child
from cruor.roguelike.kinds import (
    ACTION_TIMES,
    LONGEST_ACTION,
    MOST_TURNS_A_ROUND,
    TURN_COST,
    HeroClass,
    MonsterKind,
    Odds,
    Talent,
)
from cruor.roguelike.sections.brains import BRAIN_KEY, check_abilities
from cruor.roguelike.sections.drawings import SET_PIECES
from cruor.roguelike.sections.layout import lay_out
from cruor.roguelike.sections.levels import LEVELS
from cruor.roguelike.sections.pools import POOL_TAGS, pool_of
from cruor.roguelike.sections.quests import QUESTS
from cruor.roguelike.sections.rules import ROGUELIKE
from cruor.roguelike.sections.talk import TALK
from cruor.rules.bundled import STAT_FLOORS
from cruor.rules.scope import Formula

__all__ = [
    "CLASSES",
    "EQUIPMENT",
    "LEVELS",
    "MONSTERS",
    "ODDS",
    "ODDS_NAMES",
    "QUESTS",
    "SECTIONS",
    "SET_PIECES",
    "TALENTS",
]  # fmt: skip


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
            "tags": POOL_TAGS,
            "stats": Key(STATS, "What it adds to the hero's base stats."),
            "abilities": Key(ListOf(Reference("ability")), "The abilities that it teaches."),
            "effects": Key(ListOf(Reference("effect")), "The effects that it gives the hero."),
            "numbers": NUMBERS,
        }
    ),
    _talent,
    texts={"talent.{id}": ()},
)


def _wearable(id: str, node: Node, site: Site) -> str:
    item = site.linker.rulebook.items.get(id)
    if item is not None and item.slot is None:
        if site.is_lenient:
            raise RejectedError
        raise site.fault(node.place, f"'{id}' can't be worn", "Give the item a 'slot'.")
    return id


def _warn_of_pace(stats: dict[str, float], node: Node, site: Site) -> dict[str, float]:
    most = MOST_TURNS_A_ROUND * TURN_COST
    if stats.get("speed", 0) > most:
        problem = f"a creature has {MOST_TURNS_A_ROUND} turns a round at most: a speed of {most}"
        place = (child(node, "speed") or node).place
        site.linker.faults.warn(place, problem, f"Give {most} at most. {TURN_COST} is normal.")
    for name in ACTION_TIMES:
        if not STAT_FLOORS[name] <= stats.get(name, 100) <= LONGEST_ACTION:
            problem = f"an action takes from {STAT_FLOORS[name]}% to {LONGEST_ACTION}% of a turn"
            site.linker.faults.warn((child(node, name) or node).place, problem, "100 is normal.")
    return stats


EQUIPMENT = Key(
    ListOf(Reference("item").then(_wearable)),
    "What it wears. Natural weapons, such as fangs, are items too.",
)
_CREATURE_KEYS = {
    "hp": Key(Whole(1), "Its maximum HP.", required=True),
    "mana": Key(Whole(0), "Its maximum mana."),
    "stats": Key(STATS.then(_warn_of_pace), "Its base stats."),
    "tags": Key(TAGS, "Words that say what it is, such as `undead`. Its id counts as a tag too."),
    "immune": Key(TAG_FILTER, "Effects and damage with these tags can't touch it."),
    "resist": Key(
        RESISTANCES, "For each tag, the percentage by which damage with that tag is reduced."
    ),
    "equipment": EQUIPMENT,
    "effects": Key(ListOf(Reference("effect")), "The effects that it starts with."),
    "abilities": Key(ListOf(Reference("ability")), "The abilities that it can use."),
}


def _with_id(values: Values, site: Site) -> Values:
    return {**values, "id": site.id, "tags": values.get("tags", frozenset()) | {site.id}}


def _monster(values: Values, node: Node, site: Site) -> MonsterKind:
    if isinstance(prices := values.get("sells"), dict):
        values |= {"sells": tuple(prices), "prices": prices}
    kind = MonsterKind(place=str(node.place), **_with_id(values, site))
    if kind.brain is not None:
        check_abilities(kind.brain, kind.abilities, site)
    return kind


def _review_layout(site: Site) -> None:
    content = cast(Content, site.linker.rulebook)
    lay_out(content, content.table(MONSTERS), site)


MONSTERS: Section[MonsterKind] = Section(
    "monsters",
    "monster",
    "Every creature but the hero.",
    Record(
        {
            **_CREATURE_KEYS,
            "glyph": GLYPH,
            "colour": COLOUR,
            "found": FOUND,
            "group": Key(Whole(1, 10), "The most that are found together. By default 1."),
            "asleep": Key(Whole(0, 100), "The chance that it is found asleep. By default 50."),
            "flees_below": Key(
                Whole(0, 100), "It runs away when its HP first falls below this percentage."
            ),
            "keeps_post": Key(Truth(), "Whether it stays where it is when it isn't hunting."),
            "keeps_distance": Key(Whole(0, 20), "How far from its foe it likes to stand."),
            "smell": Key(
                Whole(0, 20),
                "From how many steps away it smells fresh blood. It follows trails, and attacks "
                "any bleeding creature that isn't of its pack or kind.",
            ),
            "pack": Key(ID, "The name of its pack, whose members call each other to a hunt."),
            "side": Key(
                ID, "By default `monsters`; or `neutral`, everyone's ally, if it sells or talks."
            ),
            "sells": Key(
                Either(pool_of("item"), MapOf(Reference("item"), Whole(0))),
                "What it sells, one of each: a pool of items at their own `price`, or ids with "
                "prices.",
            ),
            "experience": Key(Whole(0), "The experience for its death."),
            "gold": Key(Whole(0), "The most gold that it drops."),
            "drops": Key(
                MapOf(ITEM_OR_TAG, Whole(0, 100)),
                "Each item's chance to drop. A tag gives a random one.",
            ),
            "wins_the_run": Key(Truth(), "Whether its death is the hero's victory."),
            "brain": BRAIN_KEY,
            "talk": TALK,
        }
    ),
    _monster,
    texts={"monster.{id}": (), "monster.about.{id}": ()},
    review=_review_layout,
    id_is_tag=True,
)


def _hero_class(values: Values, node: Node, site: Site) -> HeroClass:
    return HeroClass(**_with_id(values, site))


CLASSES = Section(
    "classes",
    "class",
    "What the hero can be. `--hero` picks one.",
    Record(
        {
            **_CREATURE_KEYS,
            "name": Key(NAME, "The hero's name, unless the player gives one.", required=True),
            "pack": Key(ITEM_COUNTS, "The items that the hero starts with, and how many of each."),
            "experience": Key(ListOf(Whole(1)), "The total experience for level 2, 3 and so on."),
            "each_level": Key(STATS, "What each experience level adds to the hero's base stats."),
            "choices": Key(
                ListOf(pool_of("talent")),
                "For each new experience level, the talents from which the player picks one. The "
                "last list repeats.",
            ),
            "hp_every": Key(Whole(0), "The hero recovers 1 HP in this many turns."),
            "mana_every": Key(Whole(0), "The hero recovers 1 mana in this many turns."),
        }
    ),
    _hero_class,
    texts={"class.{id}": (), "class.about.{id}": ()},
    id_is_tag=True,
)


ODDS_NAMES = (
    "flee", "flee_steps", "flee_rest", "wake", "wake_to_blood", "notice", "alarm", "pursuit",
    "linger", "panic", "ability", "retreat", "surprise", "search",
)  # fmt: skip


def _odds(formula: Formula, node: Node, site: Site) -> Odds:
    if site.id not in ODDS_NAMES:
        raise site.unknown(node.place, "odds", site.id, ODDS_NAMES)
    return Odds(site.id, str(node.place), formula)


ODDS = Section(
    "odds",
    "formula",
    "Formulas for fleeing, waking, hunting and searching, over `bearer` and its foe, `other`.",
    FORMULA,
    _odds,
    enter=lambda node, site: site.having(parties=site.with_parties("other")),
    is_fixed=True,
)

SECTIONS: tuple[Section[Any], ...] = (
    MONSTERS,
    CLASSES,
    TALENTS,
    LEVELS,
    SET_PIECES,
    QUESTS,
    ODDS,
    ROGUELIKE,
)
