"""The definitions of levels and set pieces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cruor.roguelike.drawings import size_of
from cruor.roguelike.pools import Pool
from cruor.rules.definitions import Colour
from cruor.rules.messages import Phrase
from cruor.rules.world import Cell

#: In a level's exits: the levels of the route's next step.
NEXT = "next"
#: In a level's pool: whatever the level above was given.
PREVIOUS = "previous"
#: In a legend, a random one of the kinds that live on the level.
INHABITANT = "inhabitant"
#: The cells between a set piece and the far side of the map's edge: a corridor, and the edge.
PIECE_MARGIN = 2


@dataclass(frozen=True, slots=True)
class Patches:
    """How much of one terrain a level starts with."""

    patches: int = 0
    size: int = 1
    amount: int = 1
    rooms: int = 0


@dataclass(frozen=True, slots=True)
class LegendEntry:
    """What one mark of a drawing stands for."""

    tile: str = "floor"
    terrain: str | None = None
    amount: int = 1
    monster: Pool = ()
    item: Pool = ()
    count: int = 1
    chance: int = 100
    offer: bool = False


@dataclass(frozen=True, slots=True)
class SetPiece:
    """A drawn room, or a level's whole drawn map."""

    marks: Mapping[Cell, str]
    #: Each mark's alternatives.
    legend: Mapping[str, tuple[LegendEntry, ...]]
    tags: frozenset[str] = frozenset()
    turn: bool = False
    mirror: bool = False

    def turns_within(self, width: int, height: int) -> list[int]:
        """The numbers of quarter turns after which it fits in a level of this size."""
        size = size_of(self.marks)
        sizes = size, size[::-1]
        return [
            turns
            for turns in range(4 if self.turn else 1)
            if sizes[turns % 2][0] + 2 * PIECE_MARGIN <= width | 1
            if sizes[turns % 2][1] + 2 * PIECE_MARGIN <= height | 1
        ]


@dataclass(frozen=True, slots=True)
class Guarantee:
    """Something that is always placed, within safe reach."""

    item: Pool = ()
    monster: Pool = ()
    terrain: str | None = None
    count: int = 1
    at: str = "anywhere"

    @property
    def cells(self) -> int:
        """How many cells it takes."""
        monsters = sum(1 if isinstance(one, str) else one.count for one in self.monster)
        return self.count * max(monsters, 1)


@dataclass(frozen=True, slots=True)
class GeneratorChoice:
    """One of a level's generators, with its options and its share of the map."""

    name: str = "rooms"
    options: Mapping[str, Any] = field(default_factory=dict)
    share: int = 1
    #: Whether it is the game's, which may have the name of one of Cruor's.
    is_own: bool = False


@dataclass(frozen=True, kw_only=True)
class LevelKind:
    id: str
    tags: frozenset[str] = frozenset()
    #: With none, it is one deeper than the level above.
    depth: int | None = None
    exits: Pool = (NEXT,)
    stairs_up: bool = True
    #: With none, the drawing is the whole map.
    generator: tuple[GeneratorChoice, ...] = (GeneratorChoice(),)
    drawing: SetPiece | None = None
    width: int = 64
    height: int = 30
    #: With none, each generator chooses a number that suits the map's size.
    rooms: int | None = None
    loops: int = 4
    secret_doors: int = 0
    colour: Colour = (190, 170, 140)
    floor_colour: Colour = (140, 135, 125)
    terrain: Mapping[str, Patches] = field(default_factory=dict)
    set_pieces: Pool = ()
    always: tuple[Guarantee, ...] = ()
    monsters: int = 0
    items: int = 0
    gold: int = 0
    boss: Pool = ()
    lair: int = 0
    effects: Pool = ()
    quests: Pool = ()
    inhabitants: Pool = ()
    absent: Pool = ()
    loot: Pool = ()
    #: The chance of an affix, for `items` and for `monsters`.
    affixes: Mapping[str, int] = field(default_factory=dict)
    # The rest is worked out from all the content, in `sections/layout.py`.
    #: The ids that lead to the end of the run: the final boss, and whatever places or summons it.
    needed_ids: frozenset[str] = frozenset()
    #: Whether something that it always has leads to the final boss.
    is_sure_to_win: bool = False

    @property
    def name(self) -> Phrase:
        return Phrase(f"level.{self.id}")
