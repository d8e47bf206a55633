"""The definitions of terrain, items, abilities and combat. What they do is in other files."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from cruor.rules.creature import Creature
from cruor.rules.effect import EffectRulebook
from cruor.rules.limits import MAX_VALUE
from cruor.rules.messages import Noun, Phrase
from cruor.rules.scope import Actions, Formula
from cruor.rules.shared import Shared
from cruor.rules.tags import TagFilter

Colour: TypeAlias = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Reaction:
    """Terrain turns into other terrain when one of the `agents` is within `reach`."""

    agents: TagFilter
    reach: int = 0
    chance: int = 100
    becomes: str | None = None
    amount: int = 1


@dataclass(frozen=True, slots=True, eq=False)
class Terrain(Shared):
    id: str
    #: All terrain by id, for what it becomes and what it leaves.
    relatives: Mapping[str, Terrain] = field(repr=False)
    place: str = ""
    tags: frozenset[str] = frozenset()
    glyph: str = "~"
    colour: Colour = (120, 170, 120)
    #: The colour of its cell. With None, the map makes one from `colour`.
    background: Colour | None = None
    max_amount: int = MAX_VALUE
    reaches_flyers: bool = False
    on_enter: Actions | None = None
    on_turn: Actions | None = None
    reacts: tuple[Reaction, ...] = ()
    drifts: bool = False
    fades: int = 0
    leaves: str | None = None
    blocks_sight: bool = False
    blocks_movement: bool = False
    #: For a lock: the id of its key, which is an item, or of its lever, which is terrain.
    opened_by: str | None = None
    washes: bool = False
    #: The radius and the colour.
    light: tuple[int, Colour] | None = None
    hazard: bool = False
    fools_monsters: bool = False

    @property
    def name(self) -> Phrase:
        return Phrase(f"terrain.{self.id}")

    @property
    def lasts(self) -> bool:
        """Whether it stays as it is until something changes it."""
        return not self.fades and not self.drifts

    @property
    def is_lasting_hazard(self) -> bool:
        """Whether a level's ways must lead round it."""
        return (self.hazard or self.blocks_movement) and self.lasts

    def endangers(self, creature: Creature) -> bool:
        is_touched = self.reaches_flyers or not creature.has_flag("flying")
        return self.hazard and is_touched and not creature.is_immune(self.tags)


@dataclass(frozen=True, slots=True)
class Fit:
    """Which of its user's items an item or an ability can be used on."""

    tags: TagFilter
    unknown: bool = False
    condition: Formula | None = None


@dataclass(frozen=True, slots=True)
class EffectTransfer:
    """Which effects using an item moves off it, and how many such their receiver can hold."""

    effects: TagFilter
    item_room: Formula
    user_room: Formula


@dataclass(frozen=True, slots=True, eq=False)
class ItemKind(Shared):
    id: str
    place: str = ""
    tags: frozenset[str] = frozenset()
    glyph: str = "!"
    colour: Colour = (200, 200, 200)
    slot: str | None = None
    #: The keys of `Creature.equipment` that it can go in, and its slot's place in their order.
    slot_keys: tuple[str, ...] = ()
    slot_rank: int = 0
    stats: Mapping[str, int] = field(default_factory=dict)
    each_upgrade: Mapping[str, int] = field(default_factory=dict)
    #: The ids of the effects that each one has from the start, and where they are defined.
    effects: tuple[str, ...] = ()
    rulebook: EffectRulebook | None = field(default=None, repr=False)
    works_carried: bool = False
    variables: Mapping[str, float] = field(default_factory=dict)
    charges: int = 0
    #: The turns in which it regains a charge, or 0 if it doesn't.
    recharge: int = 0
    aim: str = "self"
    price: int = 0
    #: The pool of looks that hides it until it is identified.
    looks: str | None = None
    #: Its own chance of an affix, in place of its level's.
    affix_chance: int | None = None
    #: Named numbers, which its formulas and its description share.
    numbers: Mapping[str, float] = field(default_factory=dict)
    #: For each depth, how common it is there.
    found: Mapping[int, int] = field(default_factory=dict)
    when: Formula | None = None
    on_use: Actions | None = None
    on_item: Actions | None = None
    fits: Fit | None = None
    transfers: EffectTransfer | None = None
    on_hit: Actions | None = None
    on_throw: Actions | None = None
    projectile: str | None = None
    range: int = 6
    breaks: bool = False
    #: The variables of its flight that `on_throw` reads.
    asked: frozenset[str] = frozenset()
    #: As `Ability.attack_radius`, for `on_use` and for `on_throw`.
    attack_radius: int | None = None
    throw_attack_radius: int | None = None

    @property
    def is_usable(self) -> bool:
        return self.on_use is not None or self.fits is not None

    @property
    def is_throwable(self) -> bool:
        """An item that can be unknown always is, so that trying to throw it gives nothing away."""
        return self.on_throw is not None or self.slot == "weapon" or self.looks is not None

    @property
    def name(self) -> Noun:
        return Noun(f"item.{self.id}")


@dataclass(frozen=True, slots=True, eq=False)
class Ability(Shared):
    id: str
    on_use: Actions
    place: str = ""
    tags: frozenset[str] = frozenset()
    mana: int = 0
    cooldown: int = 0
    #: How far away its target can be. At 0 it has none, and is used on oneself.
    range: int = 0
    aim: str = "enemy"
    fits: Fit | None = None
    when: Formula | None = None
    #: It is refused unless this holds of its user.
    only_if: Formula | None = None
    #: Named numbers, which its formulas and its description share.
    numbers: Mapping[str, float] = field(default_factory=dict)
    #: The widest area in which it attacks: 0 for just its target, and None if it has no attack.
    attack_radius: int | None = None

    @property
    def name(self) -> Phrase:
        return Phrase(f"ability.{self.id}")


@dataclass(frozen=True, slots=True, eq=False)
class Combat(Shared):
    """The formulas of a blow. In them the attacker is the bearer, and the defender the other."""

    id: str
    place: str
    hit_chance: Formula
    critical_chance: Formula
    damage: Formula
    critical_factor: Formula
    #: Each verb, with the percentage of the defender's maximum HP from which it is used.
    verbs: tuple[tuple[str, int], ...]
    on_hit: Actions | None = None
    #: The free turns that a creature gets after a stun, before another can take hold.
    stun_guard: int = 1
    tags: frozenset[str] = frozenset()

    @property
    def name(self) -> Phrase:
        return Phrase("combat.blow")

    def verb(self, damage: int, max_hp: int) -> str:
        reached = [verb for verb, share in self.verbs if damage * 100 >= share * max_hp]
        return reached[-1] if reached else self.verbs[0][0]
