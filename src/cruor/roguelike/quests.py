"""Quests. Each is a series of stages, and a stage ends when one of its goals is met.

The stage that a quest is at is a hidden effect on the run. So a goal hears triggers as any watch
does, and `run.has(QUEST.STAGE)` reads the stage. The effect's source is the quest's quarry.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from cruor.content.content import Content
from cruor.roguelike.level_kinds import Guarantee
from cruor.rules.areas import Area
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, EffectDefinition, Watch
from cruor.rules.inventory import make_items, names_of
from cruor.rules.items import give_item
from cruor.rules.lifecycle import apply_effect, end_effect
from cruor.rules.limits import FOREVER
from cruor.rules.loot import choose_kind
from cruor.rules.messages import Phrase
from cruor.rules.scope import Actions, Formula, Scope, evaluate, run_actions
from cruor.rules.triggers import effect_scope

#: The two stages at which any quest can end.
DONE, FAILED = "done", "failed"
HERO, QUARRY, ANYONE = "hero", "quarry", "any"


@dataclass(frozen=True, kw_only=True)
class Goal:
    """One way in which a stage ends."""

    #: With no trigger, its condition is checked each turn.
    trigger: str | None = None
    #: Whom the trigger must happen to: the hero, the quarry, or anyone with this tag.
    who: str = HERO
    condition: Formula | None = None
    #: Whether the condition reads the quarry, and so can't hold until that has been placed.
    needs_quarry: bool = False
    times: int = 1
    actions: Actions | None = None
    #: The stage that follows.
    then: str
    #: The variable that counts its `times`, if the count runs on through every stage.
    lasting_count: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Stage(EffectDefinition):
    rulebook: Content = field(repr=False)
    quest_id: str
    key: str
    goals: tuple[Goal, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "name", Phrase(f"quest.{self.quest_id}"))

    @property
    def is_final(self) -> bool:
        return self.key in (DONE, FAILED)


def new_stage(
    content: Content, quest_id: str, key: str, goals: Sequence[Goal] = (), place: str = ""
) -> Stage:
    id = f"{quest_id}.{key}"
    hear = {one.trigger: partial(_try_goals, trigger=one.trigger) for one in goals if one.trigger}
    return Stage(
        id=id,
        rulebook=content,
        place=place,
        quest_id=quest_id,
        key=key,
        goals=tuple(goals),
        tags=frozenset({quest_id, id}),
        watches=(Watch(Area(None, "everyone"), hear),) if hear else (),
        hidden=True,
        # The lowest, so that its place among the run's effects needn't be saved.
        priority=-FOREVER,
    )


@dataclass(frozen=True, kw_only=True)
class Quest:
    id: str
    #: In order, and ending with `done` and `failed`.
    stages: Mapping[str, Stage]
    tags: frozenset[str] = frozenset()
    depth: int | None = None
    quarry: str | None = None
    guards: tuple[str, ...] = ()
    trail: bool = False
    always: tuple[Guarantee, ...] = ()
    experience: int = 0
    reward: Mapping[str, int] = field(default_factory=dict)

    @property
    def name(self) -> Phrase:
        return Phrase(f"quest.{self.id}")

    @property
    def first_stage(self) -> Stage:
        return next(iter(self.stages.values()))


def quests_of(run: Creature) -> Iterator[tuple[Stage, Effect]]:
    """The stage of each quest that has begun, with its effect. `run` bears the run's effects."""
    for effect in run.index.tick_order:
        if isinstance(effect.definition, Stage) and not effect.has_ended:
            yield effect.definition, effect


def progress_of(run: Creature, quest_id: str) -> tuple[Stage, Effect] | None:
    return next((pair for pair in quests_of(run) if pair[0].quest_id == quest_id), None)


def stage_effect(
    stage: Stage, quarry: Creature | None, counts: Mapping[str, int] | None = None
) -> Effect:
    effect = Effect(stage)
    effect.source, effect.variables = quarry, dict(counts or {})
    effect.put("turns", FOREVER)
    return effect


def start_quest(
    quest: Quest, ctx: Context, quarry: Creature | None = None, stage: str | None = None
) -> bool:
    """Begins a quest, unless it has begun already. Returns whether it did."""
    hero = ctx.game.hero
    if hero is None or progress_of(ctx.run_bearer, quest.id):
        return False
    ctx.tell(hero, "quests.trail" if quest.trail and quarry else "quests.begins", quest=quest.name)
    _enter(quest, quest.stages[stage] if stage else quest.first_stage, quarry, {}, hero, ctx)
    return True


def move_quest(quest: Quest, stage: str, ctx: Context) -> bool:
    """Takes a quest to a stage, and returns whether it did. One that has ended stays as it is."""
    hero, progress = ctx.game.hero, progress_of(ctx.run_bearer, quest.id)
    if hero is None or progress is None:
        return start_quest(quest, ctx, stage=stage)
    current, effect = progress
    if current.is_final:
        return False
    end_effect(effect, ctx)
    lasting = {goal.lasting_count for goal in quest.stages[stage].goals}
    counts = {name: int(n) for name, n in effect.variables.items() if name in lasting and n > 0}
    _enter(quest, quest.stages[stage], effect.source, counts, hero, ctx)
    return True


def _enter(
    quest: Quest,
    stage: Stage,
    quarry: Creature | None,
    counts: Mapping[str, int],
    hero: Creature,
    ctx: Context,
) -> None:
    apply_effect(ctx.run_bearer, stage_effect(stage, quarry, counts), ctx, skip_immunity=True)
    if stage.key == FAILED:
        ctx.tell(hero, f"quests.has_failed.{quest.id}", quest=quest.name)
    elif stage.key == DONE:
        key = "quest.completed" if quest.experience else "quests.is_done"
        ctx.tell(hero, key, quest=quest.name, n=quest.experience)
        kinds = stage.rulebook.items
        reward = [
            item
            for name, count in quest.reward.items()
            for item in make_items(choose_kind(name, kinds, ctx), count)
        ]
        if reward:
            ctx.tell(hero, "quest.reward", items=names_of(reward))
        for item in reward:
            give_item(hero, item, ctx)
        ctx.game.set_experience(hero, getattr(hero, "experience", 0) + quest.experience)


def check_quests(ctx: Context) -> None:
    """Tries the goals that have no trigger. A quest passes every stage whose goal is met."""
    tried: set[Stage] = set()
    while untried := [pair for pair in quests_of(ctx.run_bearer) if pair[0] not in tried]:
        for stage, effect in untried:
            tried.add(stage)
            _try_goals(effect_scope(effect, ctx.run_bearer, ctx), None)


def _try_goals(scope: Scope, trigger: str | None) -> None:
    """Tries a stage's goals that have this trigger. In them, the bearer is the hero."""
    effect, ctx, hero = scope.effect, scope.ctx, scope.hero
    stage = effect.definition
    if hero is None or not isinstance(stage, Stage):
        return
    scope.bearer, scope.target, scope.source = hero, hero, None
    reached = []
    for number, goal in enumerate(stage.goals):
        if not effect.has_ended and goal.trigger == trigger and _is_met(goal, scope):
            name = goal.lasting_count or str(number)
            effect.variables[name] = effect.variables.get(name, 0) + 1
            reached += [(name, goal)] if effect.variables[name] >= goal.times else []
    for name, goal in reached[:1]:
        # So that it isn't met again if its own actions set off its trigger.
        effect.variables[name] = -FOREVER
        run_actions(goal.actions, scope, "do")
        if not effect.has_ended:
            ctx.game.set_quest_stage(stage.quest_id, goal.then)
            if goal.then == FAILED:
                _tell_why(goal, hero, scope)


def _tell_why(goal: Goal, hero: Creature, scope: Scope) -> None:
    """Says why a quest has failed, where the goal's trigger makes that plain."""
    if goal.trigger == "on_leave_level" and goal.who == HERO:
        scope.ctx.tell(hero, "quests.why.left")
    elif goal.trigger == "on_use_item" and goal.who == HERO:
        scope.ctx.tell(hero, "quests.why.used")
    elif goal.trigger == "on_death":
        scope.ctx.tell(hero, "quests.why.died", other=scope.subject.name)
    elif goal.trigger == "on_turn_end" and goal.times > 1 and goal.condition is None:
        scope.ctx.tell(hero, "quests.why.late")


def _is_met(goal: Goal, scope: Scope) -> bool:
    if goal.needs_quarry and scope.quarry is None:
        return False
    named = {HERO: scope.bearer, QUARRY: scope.quarry, ANYONE: scope.subject}
    subject = scope.subject
    is_heard = goal.trigger is None or (
        subject is named[goal.who] if goal.who in named else subject.has_tag(goal.who)
    )
    return is_heard and (goal.condition is None or evaluate(goal.condition, scope) != 0)
