"""Plays a lab plan on a dummy, which stands beside a sparring partner in an empty room."""

from collections import Counter

from cruor.content.content import Content
from cruor.content.shapes import Values
from cruor.roguelike.level import Tile
from cruor.rules.abilities import cast
from cruor.rules.attacks import attack
from cruor.rules.creature import Creature
from cruor.rules.events import Sighting, Trace
from cruor.rules.inventory import Item
from cruor.rules.items import give_item, pick_up_items, put_on, take_off, use_item
from cruor.rules.lifecycle import apply_effect
from cruor.rules.messages import Noun
from cruor.rules.moves import move
from cruor.rules.projectiles.throwing import throw
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.triggers import fire, fire_progress
from cruor.rules.turns import begin_turn, end_turn
from cruor.rules.world import is_free
from cruor.runs.game import VICTORY
from cruor.tools.lab.plan import (
    DEFAULT_HP,
    DEFAULT_STATS,
    EXTRA_TURNS,
    ITEM_COMMANDS,
    MAX_TURNS,
    PROGRESS,
    Plan,
    PlannedCommand,
    PlannedDose,
)
from cruor.tools.lab.recording import RecordingContext
from cruor.tools.lab.report import (
    Changed,
    CreatureState,
    Report,
    TurnRecord,
    effect_states,
    item_state,
    state_of,
)
from cruor.tools.testing.shapes import HERO, new_items
from cruor.tools.testing.stage import drop_stack


class Lab:
    """Plays one plan. `run` returns the report."""

    def __init__(self, content: Content, language: str, plan: Plan) -> None:
        self._content, self._plan = content, plan
        partner: Values = {"name": Noun("lab.partner"), "hp": DEFAULT_HP, **DEFAULT_STATS}
        dummy = {**partner, **plan.body, "name": Noun("lab.dummy")}
        creatures = {HERO: dummy, "partner": partner}
        self._ctx = RecordingContext(
            content, {"creatures": creatures, "language": language, "seed": plan.seed}
        )
        self._dummy, self._partner = self._creatures
        self._walks = 0
        #: The kinds of item that the dummy has been given.
        self._given: set[str] = set()

    @property
    def _creatures(self) -> list[Creature]:
        return list(self._ctx.creatures.values())

    def run(self) -> Report:
        start, turns = self._states(), [self._play(0)]
        while (ending := self._ending(len(turns) - 1)) is None:
            turns.append(self._play(len(turns)))
        return Report(start, turns, ending, self._ctx.faults)

    def _ending(self, turn: int) -> str | None:
        plan, ctx = self._plan, self._ctx
        if (outcome := ctx.rules.outcome) is not None:
            return "victory" if outcome == VICTORY else "defeat"
        if not self._dummy.is_alive:
            return "gone" if self._dummy.hp else "death"
        if plan.turns is not None:
            return "turns" if turn >= plan.turns else None
        bearers = (*self._creatures, ctx.level_bearer, ctx.run_bearer)
        has_effects = any(one.effects for one in bearers if one.is_alive) or any(
            item.kind.recharge and item.charges < item.kind.charges for item in self._dummy.items
        )
        if turn >= plan.last_planned_turn and not has_effects:
            return "no_effects"
        return "turns" if turn >= min(plan.last_planned_turn + EXTRA_TURNS, MAX_TURNS) else None

    def _play(self, turn: int) -> TurnRecord:
        plan, ctx = self._plan, self._ctx
        ctx.events, ctx.left_out = [], 0
        tiles, revealed = ctx.level.tiles.copy(), len(ctx.rules.revealed)
        if turn:
            self._play_round(turn)
        self._give(plan.level_doses, turn, ctx.level_bearer, source=None)
        self._give(plan.run_doses, turn, ctx.run_bearer, source=None)
        for planned in plan.items:
            if planned.turn == turn:
                self._hand_over(new_items({planned.item: [planned.state]}, ctx.content), wears=True)
        self._give(plan.doses, turn, self._dummy, source=self._partner)
        self._give(plan.partner_doses, turn, self._partner, source=self._dummy)
        for tile, count in Counter(ctx.level.tiles[ctx.level.tiles != tiles].tolist()).items():
            ctx.keep(Changed("tile", f"cells that became {Tile(tile).name.lower()}: {count}"))
        if count := len(ctx.rules.revealed) - revealed:
            ctx.keep(Changed("reveal", f"cells put on the map: {count}"))
        states = self._states()
        # A fault that occurs while a stat is read is stored on the bearer until it is reported.
        for creature in (*self._creatures, ctx.level_bearer, ctx.run_bearer):
            ctx.report_kept(creature)
        level, run = (effect_states(one, ctx.text) for one in (ctx.level_bearer, ctx.run_bearer))
        lying = [item_state(item, ctx.text) for pile in ctx.level.items.values() for item in pile]
        return TurnRecord(turn, states, ctx.events, ctx.left_out, ctx.blood, level, run, lying)

    def _play_round(self, turn: int) -> None:
        ctx = self._ctx
        tick_moves(ctx)
        for creature in self._creatures:
            may_act = begin_turn(creature, ctx)
            for command in self._plan.commands:
                actor = self._partner if command.name == "struck" else self._dummy
                if may_act and creature is actor and command.turn in (None, turn):
                    self._do(command)
            end_turn(creature, ctx)
        ctx.tick_surroundings()

    def _give(
        self, doses: list[PlannedDose], turn: int, target: Creature, source: Creature | None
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
            case "see":
                fire("on_see", dummy, partner, Sighting(dummy, partner), ctx)
            case name if name in PROGRESS:
                fire_progress(f"on_{name}", dummy, ctx)
            case name if name in ITEM_COMMANDS:
                self._handle_item(name, command.thing)

    def _hand_over(self, items: list[Item], *, wears: bool = False) -> None:
        for item in items:
            self._given.add(item.id)
            give_item(self._dummy, item, self._ctx)
            if wears and item.slot and (held := self._held(item.id, is_worn=False)):
                put_on(self._dummy, held, self._ctx)

    def _held(self, id: str, *, is_worn: bool) -> Item | None:
        """The dummy's newest item of a kind, among those that it wears or those that it doesn't."""
        items = reversed(self._dummy.items)
        return next((one for one in items if one.id == id and one.is_worn == is_worn), None)

    def _handle_item(self, verb: str, id: str) -> None:
        """Without `--item`, gear and items with charges are given once, and others each time."""
        dummy, ctx, kind = self._dummy, self._ctx, self._content.items[id]
        here, there = (ctx.level.positions[one] for one in (dummy, self._partner))
        if id not in self._given and verb == "pick_up":
            ctx.put_down(Item(kind), here)
        elif id not in self._given and not any(item.id == id for item in dummy.items):
            self._hand_over([Item(kind)], wears=verb == "unequip")
            if not (kind.slot or kind.charges or verb == "drop"):
                self._given.remove(id)
        worn, carried = self._held(id, is_worn=True), self._held(id, is_worn=False)
        lying = [item for item in ctx.items_on(here) if item.id == id]
        if verb == "pick_up" and lying:
            self._given.add(id)
            pick_up_items(dummy, lying, here, ctx)
        elif verb == "unequip" and worn:
            take_off(dummy, worn, ctx)
        elif verb == "drop" and carried:
            drop_stack(dummy, carried, here, ctx)
        elif verb == "throw" and carried:
            throw(dummy, carried, there, ctx, self._content)
        elif verb == "use" and kind.slot and carried and not worn:
            put_on(dummy, carried, ctx)
        elif verb == "use" and (item := worn or carried):
            use_item(dummy, item, ctx, there)
        else:
            where = {"pick_up": "at its feet", "unequip": "on"}.get(verb, "in its inventory")
            ctx.emit(Trace(id, verb, f"the dummy has none {where}"))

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
