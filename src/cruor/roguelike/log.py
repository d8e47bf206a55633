"""The message log: what the hero notices, in the order in which it is best read.

It keeps the messages about what she can see, until her death. It drops those that would add
nothing, and moves a cause before its result where the rules report them the other way round.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Mapping, Reversible
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple

from cruor.roguelike.actors import Monster
from cruor.roguelike.hero_view import HeroView
from cruor.roguelike.notable_events import NotableEvents
from cruor.rules.creature import Creature, Environment
from cruor.rules.events import Move
from cruor.rules.messages import Argument, Message, Name, Noun
from cruor.rules.tags import PUSH
from cruor.rules.world import distance

_LENGTH = 400
#: The messages of a creature's tick, which comes before it is told to have lost its turn.
_OF_A_TICK = ("fx.tick.", "fx.heal.", "fx.off.", "combat.wounded")
#: For this many commands, harmless ground isn't said again to give the same effect.
_RECENT = 20
#: From this many monsters in view, most of their effects are left to the sidebar.
_CROWD = 5


@dataclass(frozen=True, slots=True)
class LogEntry:
    #: The number of the player's command that it followed.
    command_number: int
    message: Message
    is_about_hero: bool = False


class _Mention(NamedTuple):
    """Who a new entry is about, and all the monsters that it names."""

    subject: Creature | None
    named: Collection[Monster]


class MessageLog:
    def __init__(self, view: HeroView, monsters: Reversible[Monster]) -> None:
        """`monsters` is a live view of every monster that the run has had."""
        self._view, self._monsters = view, monsters
        self.entries: deque[LogEntry] = deque(maxlen=_LENGTH)
        #: How many commands the player has given. The screen groups messages by it.
        self.command_number = 0
        self.notable = NotableEvents(view.hero)
        #: Whether to keep even what is trivial or follows her death, as a mod's tests do.
        self.is_verbatim = False
        self._is_muted = False
        self._turn = 0
        #: One for each of the last entries, back to the latest `begin`.
        self._mentions: deque[_Mention] = deque(maxlen=_LENGTH)
        #: The monsters that were named during her latest action.
        self._reached: set[Monster] = set()

    def __iter__(self) -> Iterator[LogEntry]:
        return iter(self.entries)

    def __reversed__(self) -> Iterator[LogEntry]:
        return reversed(self.entries)

    @property
    def has_news(self) -> bool:
        """Whether anything has been logged since the player's last command began."""
        return bool(self.entries) and self.entries[-1].command_number == self.command_number

    def begin(self, turn: int) -> None:
        """Note that a command begins. The earlier entries have been shown, and keep their order."""
        self._turn = turn
        self._mentions.clear()
        self._reached = set()

    def end_action(self) -> None:
        """Note that her own action is over, and that the world's turn begins."""
        self._reached = {monster for one in self._mentions for monster in one.named}

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Leave out all but a mod's faults, for what is taken to precede the hero's arrival."""
        self._is_muted = True
        try:
            yield
        finally:
            self._is_muted = False

    def say(self, acting: Creature, key: str, args: Mapping[str, Argument]) -> None:
        """Log a message about nobody, if the hero sees the creature whose turn it is."""
        if self._view.is_seen(acting) or key.startswith("mod."):
            self._write(None, key, args)

    def tell(self, creature: Creature, key: str, args: Mapping[str, Argument]) -> None:
        """Log a message about a creature, if the hero sees it."""
        is_hero = creature is self._view.hero
        if not (is_hero or isinstance(creature, Environment) or self._view.is_seen(creature)):
            return
        # Effects that end on a corpse, and a monster's refused commands, would only be noise.
        is_noise = key.startswith("fx.off.") and not creature.is_alive
        is_noise |= key.startswith("refused.") and not is_hero
        if key.startswith("fx.") and not self.is_verbatim:
            is_noise = is_noise or self._is_minor(creature, key)
        if not is_noise:
            self._write(creature, key, {"name": creature.name, **args})
        if key == "combat.dies" and isinstance(creature, Monster):
            self.notable.note_death(self._turn, creature, self._name_of(creature, key))

    def on_heros_move(self, move: Move) -> None:
        """Log that the hero slides, or is pushed or pulled, once however far she goes."""
        hero, level, other = self._view.hero, self._view.level, move.actor
        if PUSH not in move.tags:
            return
        if other is not None and other is not hero and (cell := level.position(other)):
            is_nearer = distance(level.positions[hero], cell) < distance(move.origin, cell)
            key = "moved.pulled" if is_nearer else "moved.pushed"
        elif other is not hero or any(one.on_enter for one, _ in level.ground(move.origin)):
            key = "moved.slides"
        else:
            # It is her own leap or charge.
            return
        if all(one.key != key for one in self._recent(1)):
            self.tell(hero, key, {})

    def _recent(self, commands: int) -> Iterator[Message]:
        """The messages of the last so many commands, the latest first."""
        for entry in reversed(self.entries):
            if entry.command_number <= self.command_number - commands:
                return
            yield entry.message

    def _is_minor(self, creature: Creature, key: str) -> bool:
        """Whether a message about an effect would flood the log, or give a mimic away."""
        view, (general, _, id) = self._view, key.rpartition(".")
        is_monster = isinstance(creature, Monster)
        if isinstance(creature, Monster) and view.appearances.is_mimic(creature):
            return True
        if general not in ("fx.on", "fx.off"):
            return False
        effect = next((one for one in creature.effects if one.id == id), None)
        source = effect.source if effect else None
        is_her_doing = general == "fx.on" and source is view.hero
        if is_monster and not is_her_doing and len(view.positions()) > _CROWD:
            return True
        cell = view.level.position(creature)
        ground = [one for one, _ in view.level.ground(cell) if one.on_enter] if cell else []
        is_from_ground = (
            source in (None, creature) and ground and not any(one.hazard for one in ground)
        )
        if general == "fx.off" or not is_from_ground:
            return False
        name = view.name_of(creature)
        told = (one.key for one in self._recent(_RECENT) if one.args.get("name") == name)
        is_repeat = next((one for one in told if one in (key, f"fx.off.{id}")), None) == key
        is_held = any(one.id != id for one in creature.index.restraining)
        return is_repeat or (
            is_monster and is_held and "harmful" in (effect.tags if effect else ())
        )

    def _name_of(self, monster: Monster, key: str) -> Name:
        """A mimic that fights or dies is plainly no item, so it goes by its own name."""
        view = self._view
        if (
            key.startswith("combat.")
            and view.is_seen(monster)
            and view.appearances.is_mimic(monster)
        ):
            return monster.kind.name
        return view.name_of(monster)

    def announce(self, foes: Collection[Monster]) -> None:
        """Log that foes have come into sight, before anything else that is said of them.

        One that her own action has just named, such as a sleeper that she struck, is left out.
        """
        hero, mentions = self._view.hero, list(self._mentions)
        if not self.is_verbatim:
            foes = [foe for foe in foes if foe not in self._reached]
        if not foes:
            return
        counts = Counter(self._view.appearances.of(foe).name for foe in foes)
        names = tuple(replace(name, count=count) for name, count in counts.items())
        naming = (at for at, one in enumerate(mentions) if any(foe in one.named for foe in foes))
        later = len(mentions) - next(naming, len(mentions))
        self._write(hero, "combat.spotted", {"name": hero.name, "others": names}, later)

    def _write(
        self, subject: Creature | None, key: str, args: Mapping[str, Argument], later: int = 0
    ) -> None:
        """Add an entry, before the last `later` of them."""
        if self._is_muted and not key.startswith("mod."):
            return
        general, _, id = key.rpartition(".")
        if general == "throw.item" and self._view.appearances.is_hidden(id):
            # A kind's own sentence would say what it is.
            key = general
        named: list[Monster] = []
        known = {name: self._as_known(one, subject, key, named) for name, one in args.items()}
        message = Message(key, known)
        entry = LogEntry(self.command_number, message, subject is self._view.hero)
        if not self.is_verbatim:
            if self._is_after_death(entry) or self._repeats_stacks(entry, subject):
                return
            self._drop_notice_of(entry)
            if key == "combat.stunned":
                later = self._entries_since_ending(subject)
            elif key == "pack.takes" and self._mentions:
                # An altar's other items vanish as the chosen one leaves the floor.
                later = int(self.entries[-1].message.key == "altar.chosen")
        self.entries.append(entry)
        self._mentions.append(_Mention(subject, named))
        for sequence in (self.entries, self._mentions) if later else ():
            _move_last_back(sequence, later)
        self.notable.note_message(self._turn, message)

    def _is_after_death(self, entry: LogEntry) -> bool:
        """A mod's fault is still reported, since it may be why she died."""
        key = entry.message.key
        is_her_death = entry.is_about_hero and key == "combat.dies"
        return not (self._view.hero.is_alive or is_her_death or key.startswith("mod."))

    def _repeats_stacks(self, entry: LogEntry, subject: Creature | None) -> bool:
        """Whether it says again that an effect has all the stacks that it can."""
        general, _, id = entry.message.key.rpartition(".")
        if general != "fx.more" or subject is None:
            return False
        if not entry.is_about_hero:
            # Monsters share names, and only this command's entries record which one is meant.
            latest = zip(reversed(self.entries), reversed(self._mentions), strict=False)
            told = (one.message for one, mention in latest if mention.subject is subject)
        elif any(one.id == id and one.definition.lose_stack_every for one in subject.effects):
            # It may have lost a stack since it was last mentioned, unless that was just now.
            return entry.message in self._recent(2)
        else:
            told = (one.message for one in reversed(self) if one.is_about_hero)
        keys = entry.message.key, f"fx.on.{id}", f"fx.off.{id}"
        return next((one for one in told if one.key in keys), None) == entry.message

    def _drop_notice_of(self, entry: LogEntry) -> None:
        """Drop "Here: a dagger" if this entry says that she picks the dagger up."""
        if entry.message.key == "pack.takes" and entry.is_about_hero and self.entries:
            notice = self.entries[-1].message
            is_same = notice.args.get("items") == entry.message.args.get("items")
            if notice.key == "here.items" and is_same and not self._mentions:
                self.entries.pop()

    def _entries_since_ending(self, subject: Creature | None) -> int:
        """Count the entries from the first effect that has worn off in a creature's tick."""
        count = 0
        latest = zip(reversed(self.entries), reversed(self._mentions), strict=False)
        for back, (entry, mention) in enumerate(latest, start=1):
            if mention.subject is not subject or not entry.message.key.startswith(_OF_A_TICK):
                break
            if entry.message.key.startswith("fx.off."):
                count = back
        return count

    def _as_known(
        self, argument: Argument, subject: Creature | None, key: str, named: list[Monster]
    ) -> Argument:
        """Name a monster or an item as she knows it, whichever rule or mod gave its true name.

        Any monster that it names is added to `named`.
        """
        if isinstance(argument, tuple):
            return tuple(self._as_known(one, subject, key, named) for one in argument)
        if isinstance(argument, Noun):
            # The subject is the likeliest, and then the newest: most others are dead or elsewhere.
            first = [subject] if isinstance(subject, Monster) else []
            for monster in chain(first, reversed(self._monsters)):
                if monster.name is argument:
                    named.append(monster)
                    return self._name_of(monster, key)
            return self._view.appearances.hide_kind(argument)
        return argument


def _move_last_back(sequence: deque[Any], places: int) -> None:
    last = sequence.pop()
    sequence.insert(max(len(sequence) - places, 0), last)
