"""The context of a roguelike. It connects the rules to the level, the log and the hero's sight."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.hp_history import Blame, HpHistory
from cruor.roguelike.level import Level, Stack, Tile
from cruor.roguelike.log import LogEntry
from cruor.roguelike.sight import field_of_view, is_noticeable
from cruor.rules.context import Context
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.events import Attack, Damage, Death, Dose, Ending, Event, Healing, HpSet, Move
from cruor.rules.items import Item
from cruor.rules.messages import Argument, Message, Name, Noun, Phrase
from cruor.rules.projectiles.flight import Flight
from cruor.rules.world import Cell
from cruor.runs.game import EffectCounts

#: More than anyone would sit through.
MAX_SEEN_MOVES = 200

_LOG_LENGTH = 400
#: A monster that is struck from hiding looks for the hero for this long.
_STUNG_TURNS = 4
_HEALING = Phrase("ledger.healing")
#: What a monster is called until the hero has seen it.
_SOMETHING = Noun("something")


class MapContext(Context):
    def __init__(self, level: Level, *, seed: int = 0) -> None:
        super().__init__(seed=seed)
        self.listen(Move, self._drip)
        self.enter(level)

    def enter(self, level: Level) -> None:
        """Make this the level on which things happen."""
        self.world = self.level = level
        self.area_effects.clear()
        for creature in level.positions:
            self.admit(creature)

    def add_blood(self, creature: Creature, amount: int) -> None:
        super().add_blood(creature, amount)
        cell = self.level.position(creature)
        if cell is not None and amount > 0:
            self.level.stain(cell)

    def _drip(self, move: Move) -> None:
        if move.target.has_flag("dripping"):
            self.level.stain(move.origin)


class Airspace(MapContext):
    def enter(self, level: Level) -> None:
        """What was due to move on the last level stays where it is."""
        super().enter(level)
        self.delayed_moves = []

    def stops_shots(self, cell: Cell) -> bool:
        return self.level.tile(cell) in (Tile.WALL, Tile.DOOR)

    def items_on(self, cell: Cell) -> Sequence[tuple[Item, int]]:
        return [(stack.item, stack.count) for stack in self.level.items.get(cell, ())]

    def take_up(self, item: Item, count: int, cell: Cell) -> int:
        return self.level.take(cell, item, count)

    def put_down(self, item: Item, count: int, cell: Cell, catcher: Creature | None = None) -> None:
        self.level.drop(cell, Stack(item, count))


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
    company: dict[Creature, Cell]


SeenMoves: TypeAlias = list[SeenStep | SeenFlight]


class DungeonContext(Airspace):
    def __init__(self, level: Level, hero: Hero, seed: int) -> None:
        self.hero = hero
        self.log: deque[LogEntry] = deque(maxlen=_LOG_LENGTH)
        self.beat = 0
        #: Whose turn it is. What is said in an unseen creature's turn, about nobody, is dropped.
        self.acting: Creature = hero
        #: The deaths that are not yet settled, each with whether the hero saw it.
        self.fallen: list[tuple[Death, bool]] = []
        self.on_hero, self.on_monsters = EffectCounts(), EffectCounts()
        self.seen_moves: SeenMoves = []
        #: All that the last view depended on.
        self._outlook: object = None
        #: The run's own counts, which projectiles can read.
        self.tallies: Callable[[], Mapping[str, float]] = dict
        #: Every monster that there has been.
        self.monsters: Callable[[], Iterable[Monster]] = tuple
        self.hp_history = HpHistory(hero.hp)
        #: How many events there have been, so that a forecast can tell when it is stale.
        self.happenings = 0
        super().__init__(level, seed=seed)
        self.listen(Event, self._on_event)
        self.listen(Flight, self._on_flight)
        self.listen(HpSet, self._on_hp_set)

    def enter(self, level: Level) -> None:
        super().enter(level)
        self.seen_moves.clear()
        self.look()

    def look(self) -> None:
        """Bring the hero's view, and her memory, up to date. Off the level, she sees none of it."""
        level = self.level
        eye, sight = level.position(self.hero), self.hero.stat("sight")
        outlook = level, eye, sight, level.sight_changes
        if outlook != self._outlook:
            self._outlook = outlook
            self.visible = (
                np.zeros_like(level.seen) if eye is None else field_of_view(level, eye, sight)
            )
            level.see(self.visible)

    def is_seen(self, creature: Creature) -> bool:
        cell = self.level.positions.get(creature)
        if cell is None or not self.visible.item(cell):
            return False
        return is_noticeable(self.level, self.hero, creature)

    def name_of(self, creature: Creature) -> Name:
        """What the hero can call a creature. To see a monster is to know it from then on."""
        if not isinstance(creature, Monster):
            return creature.name
        creature.is_known = creature.is_known or self.is_seen(creature)
        return creature.name if creature.is_known else _SOMETHING

    def _as_known(self, argument: Argument) -> Argument:
        """Every message's arguments come this way, so no rule or mod can name a stranger."""
        if isinstance(argument, tuple):
            return tuple(map(self._as_known, argument))
        if isinstance(argument, Noun):
            for monster in self.monsters():
                if monster.name is argument:
                    return self.name_of(monster)
        return argument

    def _write(self, key: str, args: Mapping[str, Argument], *, is_about_hero: bool) -> None:
        message = Message(key, {name: self._as_known(one) for name, one in args.items()})
        self.log.append(LogEntry(self.beat, message, is_about_hero))

    def company(self) -> dict[Creature, Cell]:
        """The hero and everyone she sees, with their cells."""
        return {
            one: cell
            for one, cell in self.level.positions.items()
            if one is self.hero or (one.is_alive and self.is_seen(one))
        }

    def _on_flight(self, flight: Flight) -> None:
        width, height = self.visible.shape
        on_map = [(x, y) for x, y in flight.cells if 0 <= x < width and 0 <= y < height]
        in_view = frozenset(cell for cell in on_map if self.visible[cell])
        if in_view and len(self.seen_moves) < MAX_SEEN_MOVES:
            self.seen_moves.append(SeenFlight(flight, in_view, self.company()))

    def run_variables(self) -> Mapping[str, float]:
        return {**super().run_variables(), **self.tallies()}

    def put_down(self, item: Item, count: int, cell: Cell, catcher: Creature | None = None) -> None:
        if catcher is self.hero and self.hero.is_alive and self.hero.stow(item, count):
            self.tell(self.hero, "pack.catches", items=(Noun(item.name.key, count),))
        else:
            super().put_down(item, count, cell)

    def say(self, key: str, /, **args: Argument) -> None:
        if self.is_seen(self.acting) or key.startswith("mod."):
            self._write(key, args, is_about_hero=False)

    def tell(self, creature: Creature, key: str, /, **args: Argument) -> None:
        is_hero = creature is self.hero
        if not (is_hero or self.is_seen(creature)):
            return
        # That a corpse has stopped bleeding, or what a monster thought of doing, is no news.
        is_idle = key.startswith("fx.off.") and not creature.is_alive
        is_idle |= key.startswith("refused.") and not is_hero
        if not is_idle:
            self._write(key, {"name": creature.name, **args}, is_about_hero=is_hero)

    def _on_hp_set(self, event: HpSet) -> None:
        if event.creature is self.hero:
            self._note_hp(self.hero.hp, Blame(event.cause))

    def update_hp_history(self) -> None:
        """Enter any change that came with no event, as when her gear lowers her maximum."""
        self._note_hp(self.hero.hp, Blame())

    def _note_hp(self, hp: int, blame: Blame) -> None:
        if hp != self.hp_history.hp:
            self.hp_history.note(int(self.tallies().get("turns", 0)), self.beat, hp, blame)

    def _account_for(self, event: Event) -> None:
        """Put the hero's HP in the ledger. An effect that comes or goes can move her maximum."""
        hero = self.hero
        other = self.name_of(event.actor) if event.actor and event.actor is not hero else None
        match event:
            case Damage(amount=lost, cause=cause):
                self._note_hp(hero.hp + lost, Blame())
                self._note_hp(hero.hp, Blame(cause, other))
            case Healing(amount=gained):
                self._note_hp(hero.hp - gained, Blame())
                self._note_hp(hero.hp, Blame(_HEALING))
            case Death(cause=cause):
                self._note_hp(hero.hp, Blame(cause, other))
            case Dose(effect=effect) | Ending(effect=effect):
                self._note_hp(hero.hp, Blame(effect.definition.name))

    def _is_harm_by_hero(self, event: Event) -> bool:
        is_harm = isinstance(event, Damage) or (isinstance(event, Dose) and "harmful" in event.tags)
        return is_harm and event.actor is not None and event.actor.side == self.hero.side

    def _on_event(self, event: Event) -> None:
        target = event.target
        self.happenings += 1
        if target is self.hero:
            self._account_for(event)
        if isinstance(event, Move):
            if not event.forced and self.is_seen(target):
                self.seen_moves.append(SeenStep(target, (event.dx, event.dy)))
                if isinstance(target, Monster):
                    target.is_known = True
            # A monster's step can open a door.
            self.look()
            return
        (self.on_hero if target is self.hero else self.on_monsters).count(event)
        if isinstance(target, Monster) and self._is_harm_by_hero(event):
            target.is_hurt_by_hero = True
        if isinstance(event, Damage) and isinstance(target, Monster):
            target.wake()
        elif isinstance(event, Death):
            self.fallen.append((event, self.is_seen(target)))
            self.tell(target, "combat.dies")
        elif isinstance(event, Attack) and isinstance(target, Monster):
            if isinstance(event.actor, Monster):
                target.grudge = event.actor.id
            if target.is_unaware and target.side != NEUTRAL:
                target.hunt(_STUNG_TURNS)
