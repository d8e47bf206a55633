"""A context in which the real rules act on doubles, and nothing real changes."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from cruor.rules.chain import Chain
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Event
from cruor.rules.forecasts.doubles import Doubles
from cruor.rules.forecasts.futures import LoadedDice
from cruor.rules.forecasts.knowledge import Knowledge
from cruor.rules.forecasts.stage import Stage
from cruor.rules.items import Item
from cruor.rules.places import Cell
from cruor.rules.words import Noun, Phrase

#: The steps of work in setting up a rehearsal, and in placing a copy in it.
_EFFORT_OF_A_START, _EFFORT_OF_A_COPY = 6, 6


class _PaidChain(Chain):
    """Counts all its work against the trial's allowance too."""

    def __init__(self, report: Callable[[str, str], None], dice: LoadedDice) -> None:
        super().__init__(report)
        self._dice = dice

    def charge(self, steps: int) -> bool:
        self._dice.spend(steps)
        return super().charge(steps)


class Rehearsal(Context):
    """A creature is copied only when the rules first reach it."""

    rng: LoadedDice
    world: Stage

    def __init__(self, real: Context, knowledge: Knowledge, dice: LoadedDice) -> None:
        super().__init__()
        self._real, self._knowledge = real, knowledge
        self._doubles = Doubles(dice.spend)
        self.rng, self.chain = dice, _PaidChain(self.report, dice)
        dice.spend(_EFFORT_OF_A_START)
        self.world = Stage(real.world, knowledge, self.double, dice)
        self.blood = real.blood
        self.events: list[Event] = []
        #: Each double that shrugged something off, and what that was.
        self.immunities: list[tuple[Creature, Noun | Phrase]] = []
        for effect in real.outreach:
            dice.spend(0.25)
            bearer = effect.bearer
            if bearer and not (effect.has_ended or effect.from_aura) and knowledge.sees(bearer):
                self.double(bearer)

    @property
    def originals(self) -> Mapping[Creature, Creature]:
        """Each real creature that has been reached, by its double."""
        return self._doubles.originals

    def double(self, creature: Creature) -> Creature:
        known = len(self.originals)
        double = self._doubles.of(creature)
        for newcomer, original in tuple(islice(self.originals.items(), known, None)):
            self.rng.spend(_EFFORT_OF_A_COPY)
            if self._knowledge.sees(original):
                self._bring_on(newcomer, original)
            else:
                _veil(newcomer)
        return double

    def _bring_on(self, double: Creature, original: Creature) -> None:
        if (cell := self._real.world.position(original)) is not None:
            self.world.place(double, cell)
        lasting = [
            effect
            for effect in double.index.outreach
            if effect.from_aura and effect.source
            if not self._knowledge.sees(self.originals[effect.source])
        ]
        if lasting:
            # An aura from out of sight is taken to last, so what it suppresses never acts.
            ids = {effect.id for effect in lasting}
            idle = [effect for effect in double.index.suppressed if effect.id in ids]
            for effect in lasting:
                effect.from_aura = False
            double.set_effects(effect for effect in double.effects if effect not in idle)
        self.admit(double)

    def witness(self, event: Event) -> None:
        self.events.append(event)
        self.rng.spend(1)

    def trace(self, owner: str, trigger: str, note: str) -> None:
        self.rng.spend(0.5)
        if note == "ran":
            self.rng.begin(owner, trigger)

    def see_immunity(self, creature: Creature, name: Noun | Phrase) -> None:
        self.immunities.append((creature, name))

    def add_blood(self, creature: Creature, amount: int) -> None:
        super().add_blood(creature, amount)
        if amount > 0 and (cell := self.world.position(creature)) is not None:
            self.world.stain(cell)

    def run_variables(self) -> Mapping[str, float]:
        return {**self._real.run_variables(), "blood": self.blood}

    def stops_shots(self, cell: Cell) -> bool:
        return self._knowledge.of_obstacle(cell, self._real.stops_shots(cell))

    def items_on(self, cell: Cell) -> Sequence[tuple[Item, int]]:
        return self._knowledge.of_items(cell, self._real.items_on(cell))


def _veil(stranger: Creature) -> None:
    """An effect's source that is out of sight is nowhere, unhurt, and has only its own traits."""
    stranger.set_effects(effect for effect in stranger.effects if effect.definition.hidden)
    if stranger.is_alive:
        stranger.hp, stranger.mana = stranger.max_hp, stranger.max_mana
