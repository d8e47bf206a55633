"""What a blow, an ability or a throw may do to each creature that it reaches."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cruor.roguelike.actors import Hero
from cruor.roguelike.forecast.outcomes import (
    Allowance,
    LoadedDice,
    Outcomes,
    Range,
    UnknownOutcomeError,
    explore,
)
from cruor.roguelike.forecast.outlook import is_restless
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import EffectDefinition
from cruor.rules.events import Attack, Damage, Dose, Ending, Event
from cruor.rules.messages import Noun, Phrase


@dataclass(frozen=True, slots=True)
class Impact:
    """Chances are in percent, and of the whole action: a miss counts against them."""

    #: The chance that a blow hits it, or None if none is struck at it.
    hit: int | None
    #: The HP that it loses, leaving out the times that it is missed. A gain is negative.
    loss: Range
    #: The same, but as it is rolled: damage beyond its HP counts too.
    damage: Range
    death: int
    fall: int
    #: The chance of each effect that may land.
    effects: dict[EffectDefinition, int]
    immunities: tuple[Noun | Phrase, ...]
    #: The enemies beside it, who will see it although it gains an effect that hides it.
    seen_by: tuple[Creature, ...]


@dataclass(frozen=True, slots=True)
class Preview:
    #: Only for those to whom something may happen.
    impacts: dict[Creature, Impact]
    is_exact: bool
    #: False if it failed, was too much work, or met something unknown. Anything may then happen.
    is_known: bool = True
    #: Those who were reached, and whose HP time alone may change afterwards.
    restless: frozenset[Creature] = frozenset()


UNKNOWN_PREVIEW = Preview({}, is_exact=False, is_known=False)


@dataclass(slots=True)
class _Result:
    """What became of one creature in one trial."""

    is_hit: bool | None = None
    loss: int = 0
    #: All the damage that it was dealt, and the part of that which was beyond its HP.
    dealt: int = 0
    excess: int = 0
    has_died: bool = False
    has_fallen: bool = False
    has_lost_effect: bool = False
    effects: list[EffectDefinition] = field(default_factory=list)
    immunities: list[Noun | Phrase] = field(default_factory=list)
    seen_by: list[Creature] = field(default_factory=list)

    @property
    def damage(self) -> int:
        return max(self.dealt, self.loss) if self.excess else self.loss

    def note(self, event: Event) -> None:
        if isinstance(event, Attack):
            self.is_hit = self.is_hit or event.hit
        elif isinstance(event, Damage):
            self.dealt += int(event.amount) + event.excess
            self.excess += event.excess
        elif isinstance(event, Dose):
            self.effects.append(event.effect.definition)
        elif isinstance(event, Ending):
            self.has_lost_effect = True


_UNTOUCHED = _Result()


def preview(
    action: Callable[[Sandbox], object],
    ctx: Context,
    knowledge: Knowledge,
    allowance: Allowance | None = None,
) -> Preview:
    """`action` acts on the copies that it gets from the sandbox."""
    is_whole, is_hidden = True, False
    restless: set[Creature] = set()

    def trial(dice: LoadedDice) -> dict[Creature, _Result]:
        nonlocal is_whole, is_hidden
        sandbox = knowledge.sandbox(ctx, dice)
        action(sandbox)
        is_whole = is_whole and not sandbox.world.missed_spawn
        restless.update(
            real for one, real in sandbox.originals.items() if _is_at_risk(one, sandbox)
        )
        results = _results(sandbox)
        is_hidden = not all(knowledge.recognises(one) for one in results if knowledge.sees(one))
        if is_hidden:
            raise UnknownOutcomeError
        return results

    futures = explore(
        trial,
        lambda results: sum(result.damage for result in results.values()),
        most=200,
        samples=40,
        allowance=allowance,
    )
    if is_hidden:
        return UNKNOWN_PREVIEW
    reached = dict.fromkeys(creature for results in futures for creature in results)
    impacts = {one: _impact(one, futures) for one in reached if knowledge.sees(one)}
    return Preview(impacts, futures.is_exact and is_whole, futures.is_known, frozenset(restless))


def _is_at_risk(copied: Creature, sandbox: Sandbox) -> bool:
    cell = sandbox.world.position(copied)
    ground = () if cell is None else sandbox.world.ground(cell)
    is_on_live_ground = any(terrain.on_turn for terrain, _ in ground)
    may_be_seen = isinstance(copied, Hero) and sandbox.hears_sightings
    return is_on_live_ground or may_be_seen or is_restless(copied, sandbox)


def _results(sandbox: Sandbox) -> dict[Creature, _Result]:
    results = {
        copied: _Result(
            loss=real.hp - copied.hp,
            has_died=real.is_alive and sandbox.has_died(copied),
            has_fallen=copied in sandbox.world.fallers,
        )
        for copied, real in sandbox.originals.items()
    }
    for event in sandbox.events:
        results[event.target].note(event)
    for copied, name in sandbox.immunities:
        results[copied].immunities.append(name)
    for copied, result in results.items():
        if any("unseen" in effect.flags for effect in result.effects):
            result.seen_by = _enemies_beside(copied, sandbox)
    return {
        sandbox.originals[one]: result for one, result in results.items() if result != _UNTOUCHED
    }


def _enemies_beside(copied: Creature, sandbox: Sandbox) -> list[Creature]:
    cell = sandbox.world.position(copied)
    near = [] if cell is None else sandbox.world.creatures_within(cell, 1)
    return [sandbox.originals[one] for one in near if not copied.is_ally_of(one)]


def _impact(creature: Creature, futures: Outcomes[dict[Creature, _Result]]) -> Impact:
    weighted = [(results.get(creature, _UNTOUCHED), weight) for results, weight in futures.weighted]
    results = Outcomes(weighted, futures.is_exact)
    is_struck_at = any(result.is_hit is not None for result in results)
    landed = [result for result in results if result.is_hit or result.loss or not is_struck_at]
    effects = dict.fromkeys(effect for result in results for effect in result.effects)

    def chance_of(effect: EffectDefinition) -> int:
        return results.percent(lambda result: effect in result.effects)

    return Impact(
        hit=results.percent(lambda result: result.is_hit) if is_struck_at else None,
        loss=Range.of(result.loss for result in landed),
        damage=Range.of(result.damage for result in landed),
        death=results.percent(lambda result: result.has_died),
        fall=results.percent(lambda result: result.has_fallen),
        effects={effect: chance_of(effect) for effect in effects if not effect.hidden},
        immunities=tuple(dict.fromkeys(name for result in results for name in result.immunities)),
        seen_by=tuple(dict.fromkeys(one for result in results for one in result.seen_by)),
    )
