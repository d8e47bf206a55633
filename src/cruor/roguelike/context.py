"""The contexts that connect the rules to a roguelike.

`MapContext` gives the rules a level; the stage of a mod's tests uses it too. `CommandContext` is
what a command needs besides. `DungeonContext` is the context of real play, and has both.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from cruor.content.content import Content
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.altars import withdraw_rest
from cruor.roguelike.appearances import Appearances
from cruor.roguelike.build import Build, build_of
from cruor.roguelike.game_rules import DungeonRules
from cruor.roguelike.hero_view import HeroView
from cruor.roguelike.hp_history import HpHistory
from cruor.roguelike.level import Level
from cruor.roguelike.log import MessageLog
from cruor.rules.context import Context
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.events import Attack, Damage, Death, Dose, Ending, Event, HpSet, Move
from cruor.rules.inventory import Item
from cruor.rules.items import give_item
from cruor.rules.messages import Argument
from cruor.rules.projectiles.flight import Flight
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell
from cruor.runs.game import EffectCounts

if TYPE_CHECKING:
    from cruor.roguelike.dungeon import Dungeon

C = TypeVar("C", bound=Creature)


class MapContext(Context):
    """A context whose world is a `Level`, with its blood stains, walls and items."""

    def __init__(self, level: Level, *, seed: int = 0) -> None:
        super().__init__(seed=seed)
        self.listen(Move, self._drip)
        self.listen(Ending, self._note_ending)
        self.enter(level)

    def enter(self, level: Level) -> None:
        """Make this the current level. Delayed moves on the last one are dropped."""
        self.world = self.level = level
        self.delayed_moves = []
        self.area_effects.clear()
        for creature in level.positions:
            self.admit(creature)

    def admit(self, creature: Creature) -> None:
        super().admit(creature)
        if "dripping" in creature.index.flagged and isinstance(creature, Monster):
            self.level.bleeding[creature] = None

    def _note_ending(self, ending: Ending) -> None:
        if "dripping" not in ending.target.index.flagged:
            self.level.bleeding.pop(ending.target, None)

    def add_blood(self, creature: Creature, amount: int) -> None:
        super().add_blood(creature, amount)
        cell = self.level.position(creature)
        if cell is not None and amount > 0:
            self.level.stain(cell)

    def _drip(self, move: Move) -> None:
        # A move between levels has no dx or dy, and its origin is not on this level.
        if (move.dx or move.dy) and move.target.has_flag("dripping"):
            self.level.stain(move.origin)

    def stops_shots(self, cell: Cell) -> bool:
        return self.level.is_solid(cell)

    def items_on(self, cell: Cell) -> Sequence[Item]:
        return tuple(self.level.items.get(cell, ()))

    def take_up(self, item: Item, count: int, cell: Cell) -> Item:
        if offer := self.level.offer_of(cell, item):
            self.level.end_offer(offer)
            if withdraw_rest(offer, cell, self.items_on, self.take_up):
                self.say("altar.chosen")
        return self.level.take(cell, item, count)

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        self.level.drop(cell, item)


class CommandContext(Context, ABC):
    """What a command needs besides its actor. Real play and a forecast's sandbox both provide it.

    A command may read `dungeon`, which is always the real run. It changes only its actor, the
    creatures that the context gives it, and the context itself, so a forecast changes nothing real.
    """

    dungeon: Dungeon
    #: Those who have begun to fall to the level below.
    falling: list[Creature]

    @property
    def content(self) -> Content:
        return self.dungeon.content

    @abstractmethod
    def counterpart(self, creature: C) -> C:
        """The creature to act on in place of one read from `dungeon`: itself, or its copy."""

    @abstractmethod
    def change_level(self, move: Move, floors_down: int) -> None:
        """Take a creature to another level, and finish its move there."""

    def position_of_source(self, source: Creature) -> Cell | None:
        """Where an effect's source is, even if it is out of sight and so off a sandbox's map."""
        return self.world.position(source)

    def count_planning(self, cells: int) -> None:
        """Note that a command has searched this many cells. A forecast limits such work."""

    def cell_of(self, creature: Creature) -> Cell:
        cell = self.world.position(creature)
        if cell is None:
            raise ValueError("the creature is not on this level")
        return cell

    def refuse(self, actor: Creature, reason: str, **args: Argument) -> Outcome:
        """Say why a command can't be carried out."""
        self.tell(actor, f"refused.{reason}", **args)
        return Outcome.REFUSED

    def catch(self, catcher: Creature | None, item: Item) -> bool:
        """Let the hero catch an item that flies to her, and return whether she did."""
        if not (isinstance(catcher, Hero) and catcher.is_alive):
            return False
        if not catcher.inventory.has_room_for(item):
            return False
        self.tell(catcher, "pack.catches", items=(item.counted_name,))
        give_item(catcher, item, self)
        return True


class DungeonContext(MapContext, CommandContext):
    """The context of real play. It passes events on to the view, the log and the HP history."""

    def __init__(self, dungeon: Dungeon) -> None:
        super().__init__(dungeon.level, seed=dungeon.seed)
        self.dungeon, self.hero, self.falling = dungeon, dungeon.hero, dungeon.falling
        self.game, self.run_bearer = DungeonRules(self), dungeon.bearer
        appearances = Appearances(dungeon.content, dungeon.seed, self.hero, lambda: dungeon.turns)
        self.view = HeroView(self.hero, self.level, appearances)
        self.log = MessageLog(self.view, dungeon.monsters_by_id.values())
        self.hp_history = HpHistory(self.view, lambda: (dungeon.turns, self.log.command_number))
        #: Whose turn it is.
        self.acting: Creature = self.hero
        #: The deaths that `settle` has yet to deal with, each with whether the hero saw it.
        self.fallen: list[tuple[Death, bool]] = []
        #: Likewise the monsters that have left the run without dying.
        self.vanished: list[Monster] = []
        #: Whether an action has changed the hero's experience, so that a level may be due.
        self.has_new_experience = False
        #: The unfinished moves by stairs, each with the number of floors that it goes down.
        self.on_stairs: list[tuple[Move, int]] = []
        self.on_hero, self.on_monsters = EffectCounts(), EffectCounts()
        #: How many events there have been, so that a forecast can tell when it is stale.
        self.event_count = 0
        #: It isn't saved, since a run that has ended is not resumed.
        self.build_at_death: Build | None = None
        self.listen(Event, self._record)
        self.listen(HpSet, self.hp_history.on_hp_set)
        self.listen(Move, self.view.on_move)
        self.listen(Flight, self.view.on_flight)
        self.listen(Death, self.view.on_death)
        for kind in (Attack, Damage, Dose):
            self.listen(kind, self._provoke)
        self.listen(Death, self._on_death)

    def counterpart(self, creature: C) -> C:
        return creature

    def change_level(self, move: Move, floors_down: int) -> None:
        self.on_stairs.append((move, floors_down))

    def say(self, key: str, /, **args: Argument) -> None:
        self.log.say(self.acting, key, args)

    def tell(self, creature: Creature, key: str, /, **args: Argument) -> None:
        self.log.tell(creature, key, args)

    def run_variables(self) -> Mapping[str, float]:
        counts = {"turns": self.dungeon.turns, "kills": self.dungeon.kills, "gold": self.hero.gold}
        return {**super().run_variables(), **counts}

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        if not self.catch(catcher, item):
            super().put_down(item, cell)

    def _record(self, event: Event) -> None:
        self.event_count += 1
        if event.target is self.hero:
            self.hp_history.on_event(event)
            self.on_hero.count(event)
            if isinstance(event, Move):
                self.log.on_heros_move(event)
        elif not isinstance(event, Move):
            self.on_monsters.count(event)

    def _on_death(self, death: Death) -> None:
        self.fallen.append((death, self.view.is_seen(death.target)))
        self.tell(death.target, "combat.dies")
        if death.target is self.hero:
            self.build_at_death = build_of(self.hero, self.dungeon.content)

    def _provoke(self, event: Event) -> None:
        """A monster that is harmed or attacked wakes, and remembers who did it."""
        monster, actor = event.target, event.actor
        if not isinstance(monster, Monster):
            return
        if actor is not None:
            monster.note_harm(event, self.hero)
        if isinstance(event, Damage):
            monster.wake()
        elif isinstance(event, Attack):
            if isinstance(actor, Monster):
                monster.grudge = actor.id
            if monster.is_unaware and monster.side != NEUTRAL:
                monster.hunt(self.dungeon.rules.search_turns)
