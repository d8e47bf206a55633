"""The context, through which the rules reach the game: its messages, blood, dice and map."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from cruor.rules.area_effects import AreaEffects
from cruor.rules.chain import Chain
from cruor.rules.creature import Creature, Environment
from cruor.rules.dice import Dice
from cruor.rules.messages import Argument, Message, Noun, Translator
from cruor.rules.world import Cell, NoWorld, World

if TYPE_CHECKING:
    from cruor.rules.inventory import Item
    from cruor.rules.projectiles.projectile import Transfer

T = TypeVar("T")


class GameRules:
    """What actions can ask of a whole game. These defaults describe one that has none of it.

    Each method that changes something returns whether it did.
    """

    @property
    def hero(self) -> Creature | None:
        return None

    def sees(self, watcher: Creature, watched: Creature) -> bool:
        return False

    def set_experience(self, creature: Creature, amount: int) -> bool:
        return False

    def set_mind(self, creature: Creature, state: str, foe: Creature | None) -> bool:
        return False

    def delay(self, creature: Creature, percent: int) -> bool:
        """Put a creature's next turn off by a percentage of a turn. Negative brings it sooner."""
        return False

    def vanish(self, creature: Creature) -> bool:
        """Take a monster out of the run, with no death."""
        return False

    def transform(self, creature: Creature, kind: str | None) -> bool:
        """Turn a creature into a kind of monster; or with None, back into what it was."""
        return False

    def reveal(self, cell: Cell) -> bool:
        """Put a cell on the hero's map."""
        return False

    def is_known(self, item: Item) -> bool:
        """Whether its kind and all its affixes have been revealed."""
        return len(item.known_effects) == len(item.effects)

    def identify(self, item: Item) -> bool:
        """Reveal an item's kind and affixes."""
        was_identified, item.is_identified = item.is_identified, True
        return not was_identified

    def set_quest_stage(self, quest_id: str, stage: str | None) -> bool:
        """Take a quest to a stage. With None, begin it."""
        return False

    def end_run(self, outcome: str, message: Message) -> bool:
        return False


class Context:
    """Receives the rules' messages and events. Subclass it, and override what your game shows."""

    def __init__(self, *, seed: int = 0) -> None:
        self.rng = Dice(seed)
        self.world: World = NoWorld()
        self.blood = 0
        #: The faults that mods met in play: for each place in a file, what went wrong.
        self.faults: dict[str, str] = {}
        self.chain = Chain(self.report)
        #: The effects that involve other creatures: watches, auras and the copies that auras gave.
        self.area_effects = AreaEffects()
        #: The triggers that any watch has used so far. Only these search for watchers.
        self.watched: set[str] = set()
        self.is_refreshing_auras = False
        self.delayed_moves: list[Transfer] = []
        #: The functions that `emit` calls, by the type of event.
        self.listeners: dict[type, list[Callable[[Any], None]]] = {}

    def say(self, key: str, /, **args: Argument) -> None:
        """Receive a message: a text key and its arguments."""

    def tell(self, creature: Creature, key: str, /, **args: Argument) -> None:
        """Receive a message about a creature. A game can drop it if the creature is unseen."""
        args["name"] = creature.name
        self.say(key, **args)

    def will_change(self, creature: Creature) -> None:
        """The rules are about to act on a creature. A preview raises here if it is no copy."""

    def add_blood(self, creature: Creature, amount: int) -> None:
        """A creature has lost this much blood."""
        self.blood += amount

    def listen(self, kind: type[T], listener: Callable[[T], None]) -> None:
        """Call `listener` with each event of this type or of a subtype, once it has happened.

        The types are in `events.py`; a `Flight` is also emitted, as it begins. Listeners are called
        in the order in which they were added, and before any effect's `on_` trigger.
        """
        self.listeners.setdefault(kind, []).append(listener)
        for subtype in kind.__subclasses__():
            self.listen(subtype, listener)

    def emit(self, event: object) -> None:
        for listener in self.listeners.get(type(event), ()):
            listener(event)

    def run_variables(self) -> Mapping[str, float]:
        """What a projectile can read as `run.NAME`."""
        return {"depth": self.world.depth, "blood": self.blood}

    def stops_shots(self, cell: Cell) -> bool:
        return not self.world.is_open(cell)

    def items_on(self, cell: Cell) -> Sequence[Item]:
        return ()

    def take_up(self, item: Item, count: int, cell: Cell) -> Item:
        """Remove up to `count` of one of the items on a cell, and return what was removed."""
        return item

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        """Put an item on a cell. A game may give it to `catcher` instead."""

    @cached_property
    def level_bearer(self) -> Creature:
        """What the current level's effects are on."""
        return Environment("level", Noun("the_level"))

    @cached_property
    def run_bearer(self) -> Creature:
        """What the run's effects are on."""
        return Environment("run", Noun("the_run"))

    @cached_property
    def game(self) -> GameRules:
        return GameRules()

    def report(self, place: str, problem: str) -> None:
        """Say a mod's fault, once for each place."""
        if place not in self.faults:
            self.faults[place] = problem
            self.say("mod.fault", place=place, problem=problem)

    def report_kept(self, creature: Creature) -> None:
        """Report the faults that were met while a creature's stats or flags were read."""
        faults, creature.unreported = creature.unreported, ()
        for place, problem in faults:
            self.report(place, problem)

    def admit(self, creature: Creature) -> None:
        """Index a creature's effects, such as auras. Call it for a creature loaded from data."""
        if creature.index.area_effects:
            self.area_effects.update(creature)
        for effect in creature.index.area_effects:
            for watch in effect.definition.watches:
                self.watched.update(watch.actions)


class Quiet(Context):
    """Counts blood, and drops every message."""


class Log(Context):
    """Counts blood, and keeps every message."""

    def __init__(self, text: Translator, *, seed: int = 0) -> None:
        super().__init__(seed=seed)
        self.text = text
        self.messages: list[Message] = []

    def say(self, key: str, /, **args: Argument) -> None:
        self.messages.append(Message(key, args))

    @property
    def lines(self) -> list[str]:
        """The messages as sentences, in the language that `text` has now."""
        return [self.text.render(message) for message in self.messages]
