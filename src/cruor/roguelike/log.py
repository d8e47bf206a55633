"""The message log. It keeps the messages about what the hero can see, and drops the rest."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from cruor.roguelike.actors import Monster
from cruor.roguelike.hero_view import HeroView
from cruor.rules.creature import Creature, Environment
from cruor.rules.messages import Argument, Message, Noun

_LENGTH = 400


@dataclass(frozen=True, slots=True)
class LogEntry:
    #: The number of the player's command that it followed.
    command_number: int
    message: Message
    is_about_hero: bool = False


class MessageLog:
    def __init__(self, view: HeroView, monsters: Iterable[Monster]) -> None:
        """`monsters` is a live view of every monster that the run has had."""
        self._view, self._monsters = view, monsters
        self.entries: deque[LogEntry] = deque(maxlen=_LENGTH)
        #: How many commands the player has given. The screen groups messages by it.
        self.command_number = 0

    def __iter__(self) -> Iterator[LogEntry]:
        return iter(self.entries)

    def __reversed__(self) -> Iterator[LogEntry]:
        return reversed(self.entries)

    @property
    def has_news(self) -> bool:
        """Whether anything has been logged since the player's last command began."""
        return bool(self.entries) and self.entries[-1].command_number == self.command_number

    def say(self, acting: Creature, key: str, args: Mapping[str, Argument]) -> None:
        """Log a message about nobody, if the hero sees the creature whose turn it is."""
        if self._view.is_seen(acting) or key.startswith("mod."):
            self._write(key, args, is_about_hero=False)

    def tell(self, creature: Creature, key: str, args: Mapping[str, Argument]) -> None:
        """Log a message about a creature, if the hero sees it."""
        is_hero = creature is self._view.hero
        if not (is_hero or isinstance(creature, Environment) or self._view.is_seen(creature)):
            return
        # Effects that end on a corpse, and a monster's refused commands, would only be noise.
        is_noise = key.startswith("fx.off.") and not creature.is_alive
        is_noise |= key.startswith("refused.") and not is_hero
        if not is_noise:
            self._write(key, {"name": creature.name, **args}, is_about_hero=is_hero)

    def _write(self, key: str, args: Mapping[str, Argument], *, is_about_hero: bool) -> None:
        general, _, id = key.rpartition(".")
        if general == "throw.item" and self._view.appearances.is_hidden(id):
            # A kind's own sentence would say what it is.
            key = general
        message = Message(key, {name: self._as_known(one) for name, one in args.items()})
        self.entries.append(LogEntry(self.command_number, message, is_about_hero))

    def _as_known(self, argument: Argument) -> Argument:
        """Name a monster or an item as she knows it, whichever rule or mod gave its true name."""
        if isinstance(argument, tuple):
            return tuple(map(self._as_known, argument))
        if isinstance(argument, Noun):
            for monster in self._monsters:
                if monster.name is argument:
                    return self._view.name_of(monster)
            return self._view.appearances.hide_kind(argument)
        return argument
