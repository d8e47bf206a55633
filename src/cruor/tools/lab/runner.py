"""Plays a lab plan on a dummy, which stands beside a sparring partner in an empty room."""

from collections.abc import Callable
from functools import partial

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.abilities import cast
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature
from cruor.rules.events import Death, Trace
from cruor.rules.items import equip, use_item
from cruor.rules.lifecycle import apply_effect
from cruor.rules.messages import Argument, Noun
from cruor.rules.moves import move
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.turns import begin_turn
from cruor.rules.world import Cell, is_free
from cruor.tools.lab.plan import (
    DEFAULT_HP,
    DEFAULT_STATS,
    EXTRA_TURNS,
    MAX_TURNS,
    Plan,
    PlannedCommand,
    PlannedDose,
)
from cruor.tools.lab.report import CreatureState, Report, Said, Traced, TurnRecord, state_of
from cruor.tools.testing.stage import HERO, Stage

_MOST_CREATURES = 10
_MOST_EVENTS_A_TURN = 100


class _RecordingContext(Stage):
    """A context that records one turn's messages and triggers, in order."""

    def __init__(self, content: Content, setting: Values) -> None:
        self.events: list[Said | Traced] = []
        self.left_out = 0
        super().__init__(content, setting)
        self.listen(Trace, self._on_trace)
        self.listen(Death, lambda death: self.tell(death.target, "combat.dies"))
        self.level.make_monster = partial(self._spawn_if_room, self.level.make_monster)

    def say(self, key: str, /, **args: Argument) -> None:
        self._keep(Said(key, self.text(key, **args)))

    def _on_trace(self, trace: Trace) -> None:
        # The combat rules aren't part of the mod, so their triggers are left out.
        if trace.owner != self.content.combat.id:
            self._keep(Traced(trace.owner, trace.trigger, trace.skipped is None, trace.skipped))

    def _spawn_if_room(
        self, spawn: Callable[[str, Cell], Creature | None], kind: str, cell: Cell
    ) -> Creature | None:
        if len(self.creatures) < _MOST_CREATURES:
            return spawn(kind, cell)
        self.emit(Trace(kind, "spawn", f"the lab holds {_MOST_CREATURES} creatures"))
        return None

    def _keep(self, event: Said | Traced) -> None:
        if len(self.events) < _MOST_EVENTS_A_TURN:
            self.events.append(event)
        else:
            self.left_out += 1


class Lab:
    """Plays one plan. `run` returns the report."""

    def __init__(self, content: Content, language: str, plan: Plan) -> None:
        self._content, self._plan = content, plan
        partner: Values = {"name": Noun("lab.partner"), "hp": DEFAULT_HP, **DEFAULT_STATS}
        dummy = {**partner, **plan.body, "name": Noun("lab.dummy")}
        creatures = {HERO: dummy, "partner": partner}
        self._ctx = _RecordingContext(
            content, {"creatures": creatures, "language": language, "seed": plan.seed}
        )
        self._dummy, self._partner = self._creatures
        self._walks = 0

    @property
    def _creatures(self) -> list[Creature]:
        return list(self._ctx.creatures.values())

    def run(self) -> Report:
        start, turns = self._states(), [self._play(0)]
        while (ending := self._ending(len(turns) - 1)) is None:
            turns.append(self._play(len(turns)))
        return Report(start, turns, ending, self._ctx.faults)

    def _ending(self, turn: int) -> str | None:
        plan = self._plan
        if not self._dummy.is_alive:
            return "death"
        if plan.turns is not None:
            return "turns" if turn >= plan.turns else None
        has_effects = any(one.effects for one in self._creatures if one.is_alive)
        if turn >= plan.last_planned_turn and not has_effects:
            return "no_effects"
        return "turns" if turn >= min(plan.last_planned_turn + EXTRA_TURNS, MAX_TURNS) else None

    def _play(self, turn: int) -> TurnRecord:
        plan, ctx = self._plan, self._ctx
        ctx.events, ctx.left_out = [], 0
        if turn:
            tick_moves(ctx)
        for creature in self._creatures if turn else ():
            may_act = begin_turn(creature, ctx)
            for command in plan.commands:
                actor = self._partner if command.name == "struck" else self._dummy
                if may_act and creature is actor and command.turn in (None, turn):
                    self._do(command)
        if turn:
            pass_round(ctx.level, ctx.rng)
        self._give(plan.doses, turn, self._dummy, source=self._partner)
        self._give(plan.partner_doses, turn, self._partner, source=self._dummy)
        states = self._states()
        # A fault that occurs while a stat is read is stored on the bearer until it is reported.
        for creature in self._creatures:
            while creature.unreported:
                ctx.report(*creature.unreported.popitem())
        return TurnRecord(turn, states, ctx.events, ctx.left_out, ctx.blood)

    def _give(
        self, doses: list[PlannedDose], turn: int, target: Creature, source: Creature
    ) -> None:
        for dose in doses:
            if dose.turn == turn:
                apply_effect(target, dose.make(self._content, source), self._ctx)

    def _do(self, command: PlannedCommand) -> None:
        dummy, partner, content, ctx = self._dummy, self._partner, self._content, self._ctx
        match command.name:
            case "strike":
                attack(dummy, partner, ctx, content)
            case "struck":
                attack(partner, dummy, ctx, content)
            case "walk":
                self._walk()
            case "cast":
                cast(dummy, content.abilities[command.thing], ctx, partner)
            case "use" if content.items[command.thing].slot is not None:
                equip(dummy, content.items[command.thing])
            case "use":
                use_item(dummy, content.items[command.thing], ctx)

    def _walk(self) -> None:
        """Steps north and south alternately, to stay beside the partner, or else any free way."""
        x, y = self._ctx.level.positions[self._dummy]
        ahead = 1 if self._walks % 2 else -1
        self._walks += 1
        for dx, dy in ((0, ahead), (0, -ahead), (-1, 0), (1, 0)):
            if is_free(self._ctx.level, (x + dx, y + dy)):
                move(self._dummy, dx, dy, self._ctx)
                return

    def _states(self) -> list[CreatureState]:
        return [
            state_of(one, self._ctx.level.position(one), self._content, self._ctx.text)
            for one in self._creatures
        ]
