"""What every real-time game needs: a context that counts steps, and their commands."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Death, Event
from cruor.rules.lifecycle import refresh_auras
from cruor.rules.messages import Argument, Message, Phrase
from cruor.rules.projectiles.projectile import Transfer
from cruor.rules.projectiles.transfers import moves_from_data, moves_to_data, tick_moves
from cruor.rules.rulebook import Rulebook
from cruor.rules.save import Data, FindCreature, restore_creature
from cruor.rules.turns import end_turn, tick_with_stun_guard
from cruor.rules.world import Cell
from cruor.runs.game import Command, EffectCounts, Measures
from cruor.text.catalog import Text

STEP = "step"
_MOST_CUES = 300


def controls_in(command: Command, *ranges: range) -> list[int]:
    """The numbers of `("step", ...)`, one from each range. Anything else raises ValueError."""
    numbers = [one for one in command[1:] if isinstance(one, int)]
    is_step = command[:1] == (STEP,) and len(command) - 1 == len(numbers) == len(ranges)
    if not is_step or any(one not in span for one, span in zip(numbers, ranges, strict=True)):
        raise ValueError(f"there is no command {command!r}")
    return numbers


class SteppedCreature(Creature):
    """A creature in a real-time game. A restriction applies at once, and not from its next turn."""

    def can(self, restriction: str) -> bool:
        """Whether it is free of a flag such as `cannot_move`."""
        return not self.index.restraining or not (
            self.has_flag("cannot_act") or self.has_flag(restriction)
        )


@dataclass(frozen=True, slots=True)
class Cue:
    """Something for the screen to show for a moment. It is no part of the run's state."""

    step: int
    kind: str
    cell: Cell
    number: int = 0


class SteppedContext(Context):
    """Converts steps into the turns that effects count, and keeps only the latest message."""

    def __init__(self, player: Creature, steps_a_turn: int, *, seed: int = 0) -> None:
        super().__init__(seed=seed)
        self.player = player
        self.steps_a_turn = steps_a_turn
        self.steps = 0
        #: The latest message about the player or a mod, with its step.
        self.news: tuple[int, Message] | None = None
        self.cues: deque[Cue] = deque(maxlen=_MOST_CUES)
        #: The deaths that the game hasn't handled yet. It empties this list in the same step.
        self.fallen: list[Death] = []
        self._on_player, self._on_others = EffectCounts(), EffectCounts()
        #: For each creature with effects or a stun guard, by its id: the steps since its last tick.
        self._since_tick: dict[str, int] = {}
        self.listen(Event, self._count_event)

    def say(self, key: str, /, **args: Argument) -> None:
        self.news = self.steps, Message(key, args)

    def tell(self, creature: Creature, key: str, /, **args: Argument) -> None:
        if creature is self.player and not key.startswith("combat."):
            super().tell(creature, key, **args)

    def cue(self, kind: str, cell: Cell, number: int = 0) -> None:
        self.cues.append(Cue(self.steps, kind, cell, number))

    def _count_event(self, event: Event) -> None:
        (self._on_player if event.target is self.player else self._on_others).count(event)
        if isinstance(event, Death):
            self.fallen.append(event)

    def end_step(self, creatures: Iterable[Creature]) -> None:
        """Finish a step for the creatures in play. Each needs an id.

        A creature's turns are counted from its first effect, so that the effect lasts exactly as
        long as it says.
        """
        self.steps += 1
        before, self._since_tick = self._since_tick, {}
        for creature in creatures:
            if not creature.index.tick_order and not creature.stun_guard:
                continue
            since = before.get(str(creature.id), 0) + 1
            if since >= self.steps_a_turn:
                tick_with_stun_guard(creature, self)
                end_turn(creature, self)
            else:
                self._since_tick[str(creature.id)] = since
        if self.steps % self.steps_a_turn == 0:
            tick_moves(self)
            refresh_auras(self)

    def measures(self, depth: int, killer: str | None, cause: str | None) -> Measures:
        return Measures(depth, killer, cause, self._on_player, self._on_others, self.faults)

    def to_data(self) -> Data:
        return {
            "steps": self.steps,
            "dice": self.rng.to_data(),
            "blood": self.blood,
            "since_tick": dict(self._since_tick),
            "moves": moves_to_data(self.delayed_moves),
        }

    def take_back(
        self, creature: Creature, data: Data, rulebook: Rulebook, find: FindCreature
    ) -> None:
        """Restore a creature's saved state, and report any effect that is no longer defined."""
        for id in restore_creature(creature, data, rulebook, find):
            self.tell(creature, "mod.effect_removed", effect=Phrase(f"fx.{id}"))
        self.admit(creature)

    def restore(self, data: Data, rulebook: Rulebook, find: FindCreature) -> None:
        self.steps, self.blood = int(data["steps"]), int(data["blood"])
        self.rng.restore(data["dice"])
        self._since_tick = {id: int(steps) for id, steps in data["since_tick"].items()}
        self.delayed_moves = moves_from_data(data["moves"], rulebook, find)


def gone_but_named(
    present: Sequence[Creature], ctx: Context, also_named: Iterable[Creature] = ()
) -> list[Creature]:
    """Returns the absent creatures that an effect or a delayed move refers to.

    A save needs them.
    """
    named: list[object] = [*also_named]
    named += [effect.source for creature in present for effect in creature.effects]
    named += [thing for move in ctx.delayed_moves for thing in _named_by(move)]
    known = set(present)
    return list(dict.fromkeys(e for e in named if isinstance(e, Creature) and e not in known))


def keep_only(present: Sequence[Creature], ctx: Context) -> None:
    """Remove all references to absent creatures, so that the run matches what its save restores."""
    gone = gone_but_named(present, ctx)
    ctx.area_effects.clear()
    for creature in present:
        ctx.admit(creature)
        for effect in creature.effects:
            if effect.source in gone:
                effect.source = None
    ctx.delayed_moves = [
        move for move in ctx.delayed_moves if not any(one in gone for one in _named_by(move))
    ]


def _named_by(move: Transfer) -> list[object]:
    return [move.mover, move.goal, *(load.thing for load in move.loads)]


def clock_time(steps: int, steps_a_second: int) -> str:
    minutes, seconds = divmod(steps // steps_a_second, 60)
    return f"{minutes}:{seconds:02}"


def length_of(turns: int, steps_a_second: int | None, text: Text) -> str:
    """Returns a run's length as text: turns, or minutes and seconds in a real-time game."""
    if steps_a_second is None:
        return text("end.turns", n=turns)
    return text("title.time", time=clock_time(turns, steps_a_second))
