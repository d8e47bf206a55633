"""The `roguelike` section: the engine's numbers for scoring, inventories and monster AI."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cruor.content.content import Content
from cruor.content.formulas import ADVICE
from cruor.content.sections.section import RULES, game_rules
from cruor.content.shapes import Key, ListOf, MapOf, Record, Reference, Whole
from cruor.content.shapes.common import TAG_FILTER
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.roguelike.pools import Pool
from cruor.roguelike.sections.pools import pool_of
from cruor.rules.limits import MAX_RADIUS
from cruor.rules.messages import Phrase
from cruor.rules.scope import Formula
from cruor.rules.tags import ANY, TagFilter

_NONE, _ALL = TagFilter(), TagFilter.of(ANY)


@dataclass(frozen=True, slots=True)
class Elites:
    effect: str
    count: int = 0
    pool: TagFilter = _NONE
    fits: TagFilter = _ALL


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterGrowth:
    """Formulas for what is added to a new monster's base stats and experience."""

    place: str
    stats: Mapping[str, Formula] = field(default_factory=dict)
    experience: Formula | None = None
    id: str = "monster_growth"
    tags: frozenset[str] = frozenset()

    @property
    def name(self) -> Phrase:
        return Phrase(self.id)


_GROWTH = Record(
    {
        "stats": Key(MapOf(Reference("stat"), ADVICE), "What is added to each base stat."),
        "experience": Key(ADVICE, "What is added to the experience for its death."),
    }
).then(lambda values, node, site: MonsterGrowth(place=str(node.place), **values))


@dataclass(frozen=True, slots=True, kw_only=True)
class RoguelikeRules:
    """The values of the keys below."""

    points_per_level: int
    points_for_victory: int
    inventory_size: int
    loot_reach: int
    cover_steps: int
    roaming_reach: int
    follow_distance: int
    close_range: int
    search_turns: int
    gold_piles: int
    trail_chance: int
    selling_percent: int
    low_hp_percent: int
    monster_growth: MonsterGrowth
    effects: Pool
    route: tuple[Pool, ...]
    elites: Elites | None = None
    tracked_tags: frozenset[str] = frozenset()


_POINTS, _REACH = Whole(0, 1_000_000), Whole(0, MAX_RADIUS)


def _tracked_tags(tags: Sequence[str], node: Node, site: Site) -> frozenset[str]:
    for tag in tags:
        site.linker.offer_text(f"record.group.{tag}", ())
    return frozenset(tags)


ROGUELIKE = game_rules(
    "roguelike",
    {
        "points_per_level": Key(_POINTS, "The score for each level reached after the first."),
        "points_for_victory": Key(_POINTS, "The score for winning."),
        "inventory_size": Key(Whole(1, 100), "How many kinds of item an inventory holds."),
        "loot_reach": Key(_REACH, "How far a corpse and its loot may be put to avoid a hazard."),
        "cover_steps": Key(_REACH, "The steps of distance that cover is worth to a fleeing hero."),
        "roaming_reach": Key(_REACH, "How far away a wandering monster picks its next goal."),
        "follow_distance": Key(_REACH, "An idle ally stays this near the hero."),
        "close_range": Key(
            _REACH, "A monster uses an ability with no range and no `when` if its foe is this near."
        ),
        "search_turns": Key(
            Whole(0, 1000), "The turns for which an unaware monster hunts after it is attacked."
        ),
        "selling_percent": Key(Whole(0, 100), "The part of an item's price that a seller pays."),
        "low_hp_percent": Key(
            Whole(0, 100), "With this part of the hero's HP or less, Tab refuses to fight."
        ),
        "effects": Key(
            pool_of("effect"),
            "The run's own effects. They tick each round; one with no `turns` never ends.",
        ),
        "route": Key(
            ListOf(pool_of("level", most=9)),
            "The steps of a run, each a level or several to choose from. If it is empty, the "
            "levels follow each other by depth.",
        ),
        "monster_growth": Key(
            _GROWTH,
            "How a new monster grows with `depth`. The bearer is the monster as it is written.",
        ),
        "gold_piles": Key(Whole(1, 100), "How many piles a level's gold is split into."),
        "trail_chance": Key(
            Whole(0, 100),
            "The chance of blood on each cell of a quest's trail. No gap is over one cell long.",
        ),
    },
    RoguelikeRules,
    elites=Key(
        Record(
            {
                "count": Key(Whole(0, 100), "How many each level has.", required=True),
                "effect": Key(
                    Reference("effect"), "The permanent effect that each elite gets.", required=True
                ),
                "pool": Key(TAG_FILTER, "The affixes of which each then gets one."),
                "fits": Key(TAG_FILTER, "Which monsters can be one. By default any."),
            }
        ).then(lambda values, node, site: Elites(**values) if "effect" in values else None),
        "Makes elites of some of the monsters that a level scatters at random.",
    ),
    tracked_tags=Key(
        ListOf(Reference("tag")).then(_tracked_tags),
        "The run notes which items, effects, talents and monsters with these tags were seen or "
        "taken, for `sim` and for the record at its end. `record.group.TAG` is a tag's heading.",
    ),
)


def rules_of(content: Content) -> RoguelikeRules:
    return content.table(ROGUELIKE)[RULES]
