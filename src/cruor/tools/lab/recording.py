"""The lab's context, which records what happens in a turn."""

from collections.abc import Callable
from functools import partial

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.roguelike.actors import Mind, Monster
from cruor.rules.creature import Creature, Environment
from cruor.rules.events import Death, Trace
from cruor.rules.inventory import Item
from cruor.rules.lifecycle import stop_effects
from cruor.rules.messages import Argument, Message
from cruor.rules.world import Cell
from cruor.tools.lab.report import Changed, LabEvent, Said, Traced
from cruor.tools.testing.stage import Stage, StageRules

_MOST_CREATURES = 10
_MOST_EVENTS_A_TURN = 100


class RecordingContext(Stage):
    """A context that records one turn's messages, triggers and changes, in order."""

    def __init__(self, content: Content, setting: Values) -> None:
        self.events: list[LabEvent] = []
        self.left_out = 0
        super().__init__(content, setting)
        self.game = self.rules = _RecordingRules(self)
        self.listen(Trace, self._on_trace)
        self.listen(Death, lambda death: self.tell(death.target, "combat.dies"))
        self.level.make_monster = partial(self._spawn_if_room, self.level.make_monster)

    def say(self, key: str, /, **args: Argument) -> None:
        self.keep(Said(key, self.text(key, **args)))

    def keep(self, event: LabEvent) -> None:
        if len(self.events) < _MOST_EVENTS_A_TURN:
            self.events.append(event)
        else:
            self.left_out += 1

    def _on_trace(self, trace: Trace) -> None:
        # The combat rules aren't part of the mod, so their triggers are left out.
        if trace.owner != self.content.combat.id:
            self.keep(Traced(trace.owner, trace.trigger, trace.skipped is None, trace.skipped))

    def _spawn_if_room(
        self, spawn: Callable[[str, Cell], Creature | None], kind: str, cell: Cell
    ) -> Creature | None:
        if len(self.creatures) < _MOST_CREATURES:
            return spawn(kind, cell)
        self.emit(Trace(kind, "spawn", f"the lab holds {_MOST_CREATURES} creatures"))
        return None


class _RecordingRules(StageRules):
    """Records the actions that need a whole game. To them, the dummy is a monster as well."""

    def __init__(self, ctx: RecordingContext) -> None:
        super().__init__(ctx)
        self._ctx = ctx
        #: How an action has ended the run, if one has.
        self.outcome: str | None = None
        self.revealed: set[Cell] = set()

    def _note(self, action: str, creature: Creature, words: str) -> bool:
        if isinstance(creature, Environment):
            return False
        self._ctx.keep(Changed(action, f"{self._ctx.text.show(creature.name)} {words}"))
        return True

    def set_experience(self, creature: Creature, amount: int) -> bool:
        vars(creature)["experience"] = amount
        return self._note("experience", creature, f"has {amount}")

    def set_mind(self, creature: Creature, state: str, foe: Creature | None) -> bool:
        if isinstance(creature, Monster):
            creature.is_waiting = state == "waiting"
            creature.mind = Mind.WANDERING if creature.is_waiting else Mind(state)
        else:
            vars(creature)["state_of_mind"] = state
        whom = "" if foe is None else f" {self._ctx.text.show(foe.name)}"
        return self._note("mind", creature, f"is {state}{whom}")

    def delay(self, creature: Creature, percent: int) -> bool:
        when = f"{abs(percent)}% of a turn {'sooner' if percent < 0 else 'later'}"
        return self._note("delay", creature, f"would act {when}")

    def vanish(self, creature: Creature) -> bool:
        if not self._note("vanish", creature, "leaves the run"):
            return False
        creature.is_alive = False
        if not creature.is_ticking:
            stop_effects(creature, self._ctx)
        return True

    def transform(self, creature: Creature, kind: str | None) -> bool:
        return self._note("become", creature, f"would turn into {kind or 'its original kind'}")

    def reveal(self, cell: Cell) -> bool:
        is_news = cell not in self.revealed and self._ctx.level.reveal(cell)
        if is_news:
            self.revealed.add(cell)
        return is_news

    def end_run(self, outcome: str, message: Message) -> bool:
        if self.outcome is not None:
            return False
        self.outcome = outcome
        self._ctx.keep(Changed("end_run", f"{outcome}: {self._ctx.text.render(message)}"))
        return True

    def identify(self, item: Item) -> bool:
        is_unknown = item.kind.looks is not None or item.known_effects != item.effects
        if is_news := super().identify(item) and is_unknown:
            self._ctx.keep(Changed("identify", f"{self._ctx.text.show(item.name)} is known"))
        return is_news
