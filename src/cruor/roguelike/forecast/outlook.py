"""What its own effects, the level's and the run's will take from a creature, as time passes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from cruor.content.provenance import ParsedAction, source_of
from cruor.roguelike.actors import Hero
from cruor.roguelike.forecast.clock import Clock
from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, Outcomes, Range, explore
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox, SandboxWorld
from cruor.rules.area_effects import AURA
from cruor.rules.context import Context
from cruor.rules.creature import Creature, Environment
from cruor.rules.effect import Effect, EffectDefinition
from cruor.rules.events import Damage, Death
from cruor.rules.lifecycle import tick_effects
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Noun, Phrase
from cruor.rules.scope import Actions

#: How many turns its figures cover: at most, and once only effects with no end are left.
HORIZON, ENDLESS_HORIZON = 100, 10
#: It looks this many times as far for a death.
_FARTHER = 10
#: The triggers that run just because time passes. Any other needs one of these to start it.
#: Healing is among them, since a game may let a creature recover by itself.
_TIMED_TRIGGERS = frozenset(
    {
        "on_turn", "before_act", "on_turn_end", "on_expire", "on_end", "on_lose_effect",
        "before_heal", "on_heal",
    }
)  # fmt: skip

_HEALER_TRIGGERS = frozenset({"before_give_heal", "on_give_heal"})
_HEALING_TRIGGERS = _HEALER_TRIGGERS | {"before_heal", "on_heal"}


@dataclass(frozen=True, slots=True)
class Outlook:
    #: How far below its current HP it will fall.
    loss: Range = Range(0, 0)  # noqa: RUF009
    #: The chance that it dies, in percent, and in how many turns it would.
    death: int = 0
    turns: Range = Range(0, 0)  # noqa: RUF009
    causes: tuple[Noun | Phrase, ...] = ()
    #: False if the dice could fall in too many ways to try, or the effects outlast the horizon.
    is_exact: bool = True
    #: False if the forecast failed, or was too much work. It may then be worse than it says.
    is_known: bool = True
    #: Whether the death lies beyond the turns that `loss` covers.
    is_distant: bool = False
    #: Whether only endless effects go on, such as hunger, and they add no loss even far ahead.
    is_settled: bool = False

    @property
    def is_estimate(self) -> bool:
        """Whether a screen should mark its figures as rough."""
        return not (self.is_exact or self.is_settled)


@dataclass(frozen=True, slots=True)
class _Course:
    loss: int
    has_died: bool
    turns: int
    causes: tuple[Noun | Phrase, ...]
    #: Whether its effects could still do harm after the horizon.
    goes_on: bool
    #: Whether one that is due to end is among them.
    has_timer: bool
    missed_spawn: bool


def is_restless(creature: Creature, ctx: Context) -> bool:
    """Whether time alone could change its HP."""
    return (
        _has_restless_effect(creature) or is_environment_restless(ctx) or _is_watched(creature, ctx)
    )


def is_environment_restless(ctx: Context) -> bool:
    """Whether time alone could make the level's or the run's effects do something."""
    return any(
        not _TIMED_TRIGGERS.isdisjoint(effect.triggers)
        # An aura's formulas may read its age, and so begin to give an effect later.
        or any(aura.stacks or aura.area.radius for aura in effect.auras)
        for effect in _environment_effects(ctx)
    )


def may_environment_harm(ctx: Context) -> bool:
    """Whether time alone could make the level's or the run's effects do something to a creature."""
    return is_environment_restless(ctx) and not all(
        _is_harmless(effect) and not effect.auras for effect in _environment_effects(ctx)
    )


def _environment_effects(ctx: Context) -> Iterator[EffectDefinition]:
    bearers = ctx.environments if isinstance(ctx, Sandbox) else (ctx.level_bearer, ctx.run_bearer)
    return (effect.definition for bearer in bearers for effect in bearer.index.tick_order)


def _is_watched(creature: Creature, ctx: Context) -> bool:
    """Whether another's effect may react to its turns."""
    triggers = ctx.watched & _TIMED_TRIGGERS
    if not triggers:
        return False
    near = (one for name in triggers for one in ctx.area_effects.near(name, creature, ctx.world))
    return any(
        not triggers.isdisjoint(watch.actions)
        for watcher in (*near, *ctx.area_effects.followers(creature))
        for effect in watcher.index.area_effects
        for watch in effect.definition.watches
    )


def _has_restless_effect(creature: Creature) -> bool:
    index = creature.index
    if not index.tick_order:
        return False
    return (
        not _TIMED_TRIGGERS.isdisjoint(index.listeners)
        or "max_hp" in index.modifiers
        or any(effect.modifier("max_hp") for effect in index.class_modifiers)
        or any(effect.definition.watches for effect in index.area_effects)
        or any(effect.turns < FOREVER for effect in index.flagged.get("flying", ()))
    )


def outlook(
    creature: Creature,
    ctx: Context,
    knowledge: Knowledge,
    *,
    turn: int = 0,
    first: Callable[[Clock], object] | None = None,
    allowance: Allowance | None = None,
    seeks_rare_death: bool = True,
) -> Outlook:
    """`turn` is for the `Clock`. With something to do `first`, it looks for no distant death."""
    if not creature.is_alive or (first is None and not is_restless(creature, ctx)):
        return Outlook()
    allowance = allowance or Allowance()

    def courses(reach: int) -> Outcomes[_Course]:
        def trial(dice: LoadedDice) -> _Course:
            sandbox = knowledge.sandbox(ctx, dice)
            clock = Clock(sandbox.copy_of(creature), sandbox, turn)
            if first is not None:
                first(clock)
            return _run_turns(clock, creature.hp, reach)

        return explore(
            trial,
            lambda course: course.loss,
            most=36 if reach == 1 else 2,
            samples=8 if reach == 1 else 2,
            is_fatal=lambda course: course.has_died,
            allowance=allowance,
            seeks_rare_death=seeks_rare_death,
        )

    futures = courses(1)
    near = _summary(futures)
    if near.death or first or not near.is_known or not any(one.goes_on for one in futures):
        return near
    far = _summary(courses(_FARTHER))
    if not far.death:
        is_endless = not any(one.has_timer for one in futures)
        # A loss must also have been found by trying every way.
        is_sure = futures.is_exact and far.is_known and not any(one.missed_spawn for one in futures)
        is_all = far.loss.high <= near.loss.high and (is_sure or not near.loss.high)
        return replace(near, is_settled=is_endless and is_all)
    # So far off, nothing is certain.
    death = min(far.death, 99)
    return replace(near, death=death, turns=far.turns, causes=far.causes, is_distant=True)


def _summary(futures: Outcomes[_Course]) -> Outlook:
    return Outlook(
        Range.of(course.loss for course in futures),
        futures.percent(lambda course: course.has_died),
        Range.of(course.turns for course in futures if course.has_died),
        tuple(dict.fromkeys(cause for course in futures for cause in course.causes)),
        futures.is_exact and not any(one.goes_on or one.missed_spawn for one in futures),
        futures.is_known,
    )


def harms_to(copied: Creature, sandbox: Sandbox) -> tuple[Noun | Phrase, ...]:
    """What has hurt or killed it, each named once. What a disguised monster does isn't named."""
    harms = (one for one in sandbox.events if isinstance(one, Damage | Death))
    harms = (one for one in harms if one.actor is None or not sandbox.is_disguised(one.actor))
    names = (one.cause or (one.actor and one.actor.name) for one in harms if one.target is copied)
    return tuple(dict.fromkeys(name for name in names if isinstance(name, Noun | Phrase)))


def _run_turns(clock: Clock, hp: int, reach: int) -> _Course:
    copied, sandbox = clock.creature, clock.sandbox
    lowest, turns = min(hp, copied.hp), 0
    # A sighting that is due comes in the first turn, even if nothing else would happen.
    may_be_seen = isinstance(copied, Hero) and sandbox.hears_sightings
    # The dice of a harmless level mustn't make the result an estimate.
    is_calm = is_environment_restless(sandbox) and _can_only_heal(copied, sandbox)

    def may_change() -> bool:
        return (may_be_seen and not turns) or is_restless(copied, sandbox)

    def has_timer() -> bool:
        return any(map(_has_timer, (copied, *sandbox.environments)))

    while (goes_on := copied.is_alive and not is_calm and may_change()) and (
        turns < reach * ENDLESS_HORIZON or (turns < reach * HORIZON and has_timer())
    ):
        turns += 1
        sandbox.rng.spend(1 + len(copied.index.tick_order) / 4)
        _step_aside(copied, sandbox.world)
        clock.next_turn()
        for giver in _aura_givers(copied):
            sandbox.rng.spend(len(giver.index.tick_order))
            tick_effects(giver, sandbox)
        lowest = min(lowest, copied.hp)
    goes_on = goes_on and not _can_only_heal(copied, sandbox)
    harms, missed_spawn = harms_to(copied, sandbox), sandbox.world.missed_spawn
    loss, has_died = hp - lowest, sandbox.has_died(copied)
    return _Course(loss, has_died, turns, harms, goes_on, goes_on and has_timer(), missed_spawn)


def _can_only_heal(creature: Creature, sandbox: Sandbox) -> bool:
    """Whether no later turn can cost it HP, as with a troll's regrowth."""
    index, cell = creature.index, sandbox.world.position(creature)
    ground = () if cell is None else sandbox.world.ground(cell)
    healers = [creature, *(effect.source for effect in index.tick_order if effect.source)]
    timed = {one.definition for name in _TIMED_TRIGGERS for one in index.listeners.get(name, ())}
    busy = [definition for definition in timed if not definition.only_heals]
    return (
        all(_HEALER_TRIGGERS.isdisjoint(healer.index.listeners) for healer in healers)
        and sandbox.watched.isdisjoint(_TIMED_TRIGGERS | _HEALER_TRIGGERS)
        and not (index.area_effects or index.may_change_any_stat or "max_hp" in index.changed_stats)
        and "flying" not in index.flagged
        and not any(terrain.on_turn for terrain, _ in ground)
        and (
            not (busy or is_environment_restless(sandbox)) or _are_harmless(busy, creature, sandbox)
        )
    )


def _are_harmless(own: list[EffectDefinition], creature: Creature, sandbox: Sandbox) -> bool:
    """Whether time only makes these, the level's and the run's speak, count, heal and summon.

    A count could widen an aura or someone's sight, and healing could start a trigger.
    """
    return (
        all(map(_is_harmless, own))
        and all(_is_harmless(one) and not one.auras for one in _environment_effects(sandbox))
        and not sandbox.area_effects.near(AURA, creature, sandbox.world)
        and not sandbox.hears_sightings
        and all(
            _HEALING_TRIGGERS.isdisjoint(it.index.listeners) for it in sandbox.known_creatures()
        )
    )


@lru_cache(maxsize=256)
def _is_harmless(definition: EffectDefinition) -> bool:
    return definition.effect_class is Effect and all(
        action.verb in ("say", "heal", "do")
        or (action.verb == "spawn" and _only_summons(action))
        or (action.verb == "set" and set(map(source_of, action.value)) <= {*definition.variables})
        for trigger in _TIMED_TRIGGERS & definition.triggers
        for action in _actions_in(definition.actions[trigger])
    )


def _only_summons(spawn: ParsedAction) -> bool:
    """Whether its `on_spawn` changes only the newcomer, who doesn't act in a forecast."""
    on_spawn = spawn.value.get("on_spawn")
    return on_spawn is None or all(
        "to" not in action.options
        and (
            action.verb in ("say", "heal", "do", "mind")
            or (action.verb == "apply" and "bearer" not in action.value)
            or (
                action.verb == "set"
                and all(source_of(name).startswith("target.") for name in action.value)
            )
        )
        for action in _actions_in(on_spawn)
    )


def _actions_in(actions: Actions) -> Iterator[ParsedAction]:
    """Each action of a list, with those under `do` and `else`."""
    for step in source_of(actions):
        action: ParsedAction = step.source
        yield action
        if action.verb == "do":
            yield from _actions_in(action.value)
        if "else" in action.options:
            yield from _actions_in(action.options["else"])


def _has_timer(creature: Creature) -> bool:
    """Whether an effect is due to end, and to do something on the way."""
    return any(
        effect.turns < FOREVER or effect.definition.lose_stack_every
        for effect in creature.index.tick_order
        if _TIMED_TRIGGERS & effect.definition.triggers
        or "max_hp" in effect.definition.modifiers
        or "flying" in effect.definition.flags
        or (isinstance(creature, Environment) and effect.definition.watches)
    )


def _aura_givers(creature: Creature) -> list[Creature]:
    """The other creatures whose auras it is in. The clock ticks the level's and the run's."""
    givers = (effect.source for effect in creature.index.area_effects if effect.from_aura)
    return [
        giver
        for giver in dict.fromkeys(givers)
        if giver and giver is not creature and not isinstance(giver, Environment)
    ]


def _step_aside(copied: Creature, world: SandboxWorld) -> None:
    """Assume that it leaves dangerous terrain, so only harmless, lasting terrain goes on acting."""
    if (cell := world.position(copied)) is not None:
        for terrain, _ in world.ground(cell):
            if terrain.on_turn and (terrain.hazard or not terrain.lasts):
                world.set_ground(cell, terrain, 0)
