"""What the hero sees: the cells in view, the creatures on them, and the moves to animate."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.appearances import Appearances
from cruor.roguelike.last_seen import MonsterMemory
from cruor.roguelike.level import Level
from cruor.roguelike.sight import field_of_view, in_light, is_noticeable
from cruor.rules.creature import Creature
from cruor.rules.events import Death, Move
from cruor.rules.messages import Name, Noun
from cruor.rules.projectiles.flight import Flight
from cruor.rules.world import Cell, distance

#: After this many moves in one command, further flights aren't animated.
MAX_SEEN_MOVES = 200
#: What a monster is called until the hero has seen it.
_SOMETHING = Noun("something")


@dataclass(frozen=True, slots=True)
class SeenStep:
    creature: Creature
    step: Cell


@dataclass(frozen=True, slots=True)
class SeenFlight:
    flight: Flight
    #: Those of its cells that were in view.
    in_view: frozenset[Cell]
    #: Those whom the hero saw as it began, and where.
    positions: dict[Creature, Cell]


SeenMoves: TypeAlias = list[SeenStep | SeenFlight]


class HeroView:
    def __init__(self, hero: Hero, level: Level, appearances: Appearances) -> None:
        self.hero, self.appearances = hero, appearances
        self.last_seen = MonsterMemory(hero, appearances)
        #: The steps and flights that she has seen since her last command.
        self.seen_moves: SeenMoves = []
        #: Everything that `visible` was computed from, so that it is only redone after a change.
        self._computed_from: object = None
        self.enter(level)

    def enter(self, level: Level) -> None:
        self.level = level
        self.seen_moves.clear()
        self.look()

    def look(self) -> None:
        """Update the cells in view, and her memory of them. Off the level, she sees nothing."""
        level = self.level
        eye, sight = level.position(self.hero), self.hero.stat("sight")
        light = min(self.hero.stat("own_light"), sight)
        inputs = level, eye, sight, light, level.sight_changes
        if inputs != self._computed_from:
            self._computed_from, self._sight_changes = inputs, level.sight_changes
            #: The cells that she would see if they were all lit.
            self.in_line = self.visible = (
                np.zeros_like(level.seen) if eye is None else field_of_view(level, eye, sight)
            )
            if eye is not None and light < sight:
                self.visible = in_light(level, self.in_line, eye, light)
            level.see(self.visible)

    def is_seen(self, creature: Creature) -> bool:
        cell = self.level.positions.get(creature)
        if cell is None or not self.visible.item(cell):
            return False
        eye = self.level.positions[self.hero]
        return is_noticeable(self.level, self.hero, creature, eye, cell)

    def sensed(self) -> list[Monster]:
        """The monsters that her effects show her, and that she doesn't see. They are no targets."""
        effects, eye = self.hero.index.senses, self.level.position(self.hero)
        if not effects or eye is None:
            return []
        return [
            one
            for one, cell in self.level.positions.items()
            if isinstance(one, Monster) and one.is_alive and not self.is_seen(one)
            if any(
                (sense.radius is None or distance(eye, cell) <= effect.read(sense.radius))
                and effect.allows(sense.condition, one)
                for effect in effects
                for sense in effect.definition.senses
            )
        ]

    def name_of(self, creature: Creature) -> Name:
        """The name to show for a creature: "something", until she has seen it once."""
        if not isinstance(creature, Monster):
            return creature.name
        creature.is_known = creature.is_known or self.is_seen(creature)
        return self.appearances.of(creature).name if creature.is_known else _SOMETHING

    def has_double(self, creature: Creature) -> bool:
        """Whether another monster on the level is disguised as this one's kind."""
        return isinstance(creature, Monster) and any(
            effect.definition.looks_like == creature.kind.id
            for one in self.level.positions
            if isinstance(one, Monster) and one.is_alive and one.kind is not creature.kind
            for effect in one.active_effects
        )

    def positions(self) -> dict[Creature, Cell]:
        """The hero and everyone she sees, with their cells."""
        is_visible = self.visible.item
        return {
            one: cell
            for one, cell in self.level.positions.items()
            if one is self.hero or (is_visible(cell) and one.is_alive and self.is_seen(one))
        }

    def on_move(self, move: Move) -> None:
        if not move.forced and (move.dx or move.dy) and self.is_seen(move.target):
            self.seen_moves.append(SeenStep(move.target, (move.dx, move.dy)))
            if isinstance(move.target, Monster):
                move.target.is_known = True
        # A monster's step can change the view too, by opening a door.
        if move.target is self.hero or self.level.sight_changes != self._sight_changes:
            self.look()

    def on_death(self, death: Death) -> None:
        if isinstance(death.target, Monster) and self.is_seen(death.target):
            self.last_seen.forget(death.target)

    def on_flight(self, flight: Flight) -> None:
        width, height = self.visible.shape
        on_map = [(x, y) for x, y in flight.cells if 0 <= x < width and 0 <= y < height]
        in_view = frozenset(cell for cell in on_map if self.visible[cell])
        if in_view and len(self.seen_moves) < MAX_SEEN_MOVES:
            self.seen_moves.append(SeenFlight(flight, in_view, self.positions()))
