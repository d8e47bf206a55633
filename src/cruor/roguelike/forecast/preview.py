"""What a blow, an ability or a throw may do to each creature that it reaches."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, Outcomes, Range, explore
from cruor.roguelike.forecast.outlook import is_restless
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import EffectDefinition
from cruor.rules.events import Attack, Dose, Ending, Event
from cruor.rules.messages import Noun, Phrase


@dataclass(frozen=True, slots=True)
class Impact:
    """Chances are in percent, and of the whole deed: a miss counts against them."""

    #: The chance that a blow hits it, or None if none is struck at it.
    hit: int | None
    #: The HP that it loses, leaving out the times that it is missed. A gain is negative.
    loss: Range
    death: int
    fall: int
    #: The chance of each effect that may land.
    effects: dict[EffectDefinition, int]
    immunities: tuple[Noun | Phrase, ...]
    #: Whether it may be left with effects that time alone sets off.
    is_restless: bool


@dataclass(frozen=True, slots=True)
class Preview:
    #: Only for those to whom something may happen.
    impacts: dict[Creature, Impact]
    is_exact: bool
    #: False if the forecast failed, or was too much work. Anything may then happen.
    is_known: bool = True


@dataclass(slots=True)
class _Fate:
    """What became of one creature in one trial."""

    is_hit: bool | None = None
    loss: int = 0
    has_died: bool = False
    has_fallen: bool = False
    has_lost_effect: bool = False
    is_restless: bool = field(default=False, compare=False)
    effects: list[EffectDefinition] = field(default_factory=list)
    immunities: list[Noun | Phrase] = field(default_factory=list)

    def note(self, event: Event) -> None:
        if isinstance(event, Attack):
            self.is_hit = self.is_hit or event.hit
        elif isinstance(event, Dose):
            self.effects.append(event.effect.definition)
        elif isinstance(event, Ending):
            self.has_lost_effect = True


_UNTOUCHED = _Fate()


def preview(
    deed: Callable[[Sandbox], object],
    ctx: Context,
    knowledge: Knowledge,
    allowance: Allowance | None = None,
) -> Preview:
    """`deed` acts on the doubles that it gets from the rehearsal."""
    is_whole = True

    def trial(dice: LoadedDice) -> dict[Creature, _Fate]:
        nonlocal is_whole
        sandbox = Sandbox(ctx, knowledge, dice)
        deed(sandbox)
        is_whole = is_whole and not sandbox.world.lacks_someone
        return _fates(sandbox)

    futures = explore(
        trial,
        lambda fates: sum(fate.loss for fate in fates.values()),
        most=200,
        samples=40,
        allowance=allowance,
    )
    reached = dict.fromkeys(creature for fates in futures for creature in fates)
    impacts = {one: _impact(one, futures) for one in reached if knowledge.sees(one)}
    return Preview(impacts, futures.is_exact and is_whole, futures.is_known)


def _fates(sandbox: Sandbox) -> dict[Creature, _Fate]:
    fates = {
        double: _Fate(
            loss=real.hp - double.hp,
            has_died=real.is_alive and not double.is_alive,
            has_fallen=double in sandbox.world.fallers,
            is_restless=is_restless(double),
        )
        for double, real in sandbox.originals.items()
    }
    for event in sandbox.events:
        fates[event.target].note(event)
    for double, name in sandbox.immunities:
        fates[double].immunities.append(name)
    return {sandbox.originals[one]: fate for one, fate in fates.items() if fate != _UNTOUCHED}


def _impact(creature: Creature, futures: Outcomes[dict[Creature, _Fate]]) -> Impact:
    weighted = [(fates.get(creature, _UNTOUCHED), weight) for fates, weight in futures.weighted]
    fates = Outcomes(weighted, futures.is_exact)
    is_struck_at = any(fate.is_hit is not None for fate in fates)
    effects = dict.fromkeys(effect for fate in fates for effect in fate.effects)

    def chance_of(effect: EffectDefinition) -> int:
        return fates.percent(lambda fate: effect in fate.effects)

    return Impact(
        hit=fates.percent(lambda fate: fate.is_hit) if is_struck_at else None,
        loss=Range.of(fate.loss for fate in fates if fate.is_hit or fate.loss or not is_struck_at),
        death=fates.percent(lambda fate: fate.has_died),
        fall=fates.percent(lambda fate: fate.has_fallen),
        effects={effect: chance_of(effect) for effect in effects if not effect.hidden},
        immunities=tuple(dict.fromkeys(name for fate in fates for name in fate.immunities)),
        is_restless=any(fate.is_restless for fate in fates),
    )
