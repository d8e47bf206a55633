"""The definitions that a roguelike's content is read into: monsters, classes and talents."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cruor.content.yaml.errors import Place
from cruor.roguelike.pools import Pool
from cruor.rules.definitions import Colour
from cruor.rules.messages import Noun, Phrase
from cruor.rules.scope import Actions, Formula
from cruor.rules.tags import TagFilter
from cruor.script.program import Script

TURN_COST = 100
#: However fast a mod makes someone, the others still get their turns.
MOST_TURNS_A_ROUND = 10
#: The stats for the time that an action takes, and their limit, in percent of a turn.
ACTION_TIMES = ("move_time", "attack_time", "cast_time", "item_time")
LONGEST_ACTION = 1000


@dataclass(frozen=True, kw_only=True)
class Kind:
    """What a monster and a hero's class have in common."""

    id: str
    hp: int
    mana: int = 0
    stats: Mapping[str, int] = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    immune: TagFilter = field(default_factory=TagFilter)
    resist: Mapping[str, int] = field(default_factory=dict)
    equipment: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Brain:
    script: Script
    #: The abilities that it uses, and where. The monster's instinct leaves those to it.
    uses: Mapping[str, Place]


@dataclass(frozen=True, slots=True)
class Answer:
    """Something that the hero can say. `key` is its text's."""

    key: str
    condition: Formula | None = None
    actions: Actions | None = None
    once: bool = False


@dataclass(frozen=True, slots=True)
class Speech:
    """Something that a creature can say, with the hero's answers."""

    key: str
    condition: Formula | None = None
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MonsterKind(Kind):
    #: The file and line that define it.
    place: str = field(default="", compare=False)
    glyph: str = "?"
    colour: Colour = (200, 200, 200)
    experience: int = 0
    gold: int = 0
    drops: Mapping[str, int] = field(default_factory=dict)
    found: Mapping[int, int] = field(default_factory=dict)
    group: int = 1
    asleep: int = 50
    flees_below: int = 0
    keeps_post: bool = False
    keeps_distance: int = 0
    smell: int = 0
    pack: str | None = None
    side: str | None = None
    sells: Pool = ()
    #: What it asks for an item, in place of the item's own price.
    prices: Mapping[str, int] = field(default_factory=dict)
    wins_the_run: bool = False
    brain: Brain | None = None
    talk: tuple[Speech, ...] = ()

    @property
    def is_peaceful(self) -> bool:
        """Whether it is there to deal with the hero: it is then awake, and by default neutral."""
        return bool(self.sells or self.talk)

    @property
    def name(self) -> Noun:
        return Noun(f"monster.{self.id}")


@dataclass(frozen=True, kw_only=True)
class HeroClass(Kind):
    name: str
    pack: Mapping[str, int] = field(default_factory=dict)
    experience: tuple[int, ...] = ()
    each_level: Mapping[str, int] = field(default_factory=dict)
    choices: tuple[Pool, ...] = ()
    hp_every: int = 0
    mana_every: int = 0


@dataclass(frozen=True, kw_only=True)
class Talent:
    id: str
    tags: frozenset[str] = frozenset()
    stats: Mapping[str, int] = field(default_factory=dict)
    abilities: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    numbers: Mapping[str, float] = field(default_factory=dict)

    @property
    def name(self) -> Phrase:
        return Phrase(f"talent.{self.id}")

    @property
    def is_repeatable(self) -> bool:
        return not self.abilities and not self.effects

    @property
    def placeholders(self) -> dict[str, float]:
        """What its description can show."""
        return {**self.stats, **self.numbers}


@dataclass(frozen=True, slots=True)
class Odds:
    """One of the formulas that decide how creatures behave."""

    id: str
    place: str
    formula: Formula
    tags: frozenset[str] = frozenset()

    @property
    def name(self) -> Phrase:
        return Phrase(self.id)
