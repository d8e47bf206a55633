"""A journey sends a plan's commands one by one, and stops when the player should look."""

from itertools import takewhile

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Terrain
from cruor.rules.messages import Message
from cruor.rules.turns import restraints_on
from cruor.rules.world import Cell, cells_within
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui.panels import Panel
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.explore import Plan, reason
from cruor.ui.roguelike.knowledge import is_effect_known, name_of

#: Fire, gas or an enemy interrupts her from this distance.
_REACH = 2
#: A journey waits up to this many turns for an effect that keeps her from moving.
_LONGEST_HOLD = 10


class Interruptions:
    """Detects what should stop a journey, by comparing the hero's state with an earlier one."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        hp_history = dungeon.ctx.hp_history
        # Include any earlier loss that the HP history hasn't recorded yet.
        self._lost = hp_history.losses.total() + max(hp_history.hp - dungeon.hero.hp, 0)
        self._harmful_effects = {effect.id for effect in dungeon.hero.effects_tagged("harmful")}
        self._hazards = _passing_hazards(dungeon)
        self._foes = dungeon.foes()

    def is_surprised(self) -> bool:
        """Whether a fight has begun."""
        return not self._foes and bool(self._dungeon.foes())

    def is_pressed(self) -> bool:
        """Whether she has come to harm, or an enemy is new or about to reach her."""
        dungeon = self._dungeon
        return self.harm() is not None or any(
            dungeon.distance_to(one) <= _REACH or (dungeon.is_foe(one) and one not in self._foes)
            for one in dungeon.enemies()
        )

    def harm(self) -> Message | None:
        dungeon, hero = self._dungeon, self._dungeon.hero
        # Use the HP history, since healing in the same turn may hide a loss.
        if (lost := dungeon.ctx.hp_history.losses.total() - self._lost) > 0:
            return reason("hurt", dungeon, n=lost)
        # An effect from harmless terrain, such as oil or ice, is expected and doesn't stop her.
        ground = [terrain for terrain, _ in dungeon.level.ground(dungeon.cell_of(hero))]
        is_foreseen = any(one.on_enter for one in ground) and not any(one.hazard for one in ground)
        for effect in hero.effects_tagged("harmful"):
            is_shown = not effect.definition.hidden and is_effect_known(dungeon, effect)
            is_news = is_shown and effect.id not in self._harmful_effects
            if is_news and not (is_foreseen and effect.source in (None, hero)):
                return reason("afflicted", dungeon, effect=effect.definition.name)
        for terrain in _passing_hazards(dungeon):
            if terrain not in self._hazards:
                return reason("hazard_near", dungeon, terrain=terrain.name)
        return None if dungeon.hero_can_act else reason("helpless", dungeon)


def _passing_hazards(dungeon: Dungeon) -> list[Terrain]:
    if all(terrain.lasts for terrain in dungeon.level.cells_with):
        return []
    near = (
        hazard_at(dungeon, cell) for cell in cells_within(dungeon.cell_of(dungeon.hero), _REACH)
    )
    return [terrain for terrain in near if terrain is not None and not terrain.lasts]


def _way_opened(dungeon: Dungeon) -> Message | None:
    """Returns the reason to stop, if the last command has found a secret door or pulled a lever."""
    log = dungeon.ctx.log
    news = takewhile(lambda entry: entry.command_number == log.command_number, reversed(log))
    is_open = any(entry.message.key in ("door.found", "lock.lever") for entry in news)
    return reason("way_opened", dungeon) if is_open else None


def _waiting_out_holds(dungeon: Dungeon, plan: Plan) -> Plan:
    """Outside a fight, she waits before a step for a web or the like that will soon let her go."""
    while True:
        try:
            command = next(plan)
        except StopIteration as done:
            end: Message = done.value
            return end
        holds = restraints_on(dungeon.hero, "cannot_move") if command[0] == "move" else []
        turns = max((hold.turns for hold in holds), default=0)
        # A hold lasts to the end of the turn in which it runs out.
        for _ in range(turns + 1 if turns <= _LONGEST_HOLD else 0):
            if restraints_on(dungeon.hero, "cannot_move") and holds and not dungeon.foes():
                yield ("wait",)
        yield command


class Journey:
    def __init__(
        self, session: Session[RoguelikeRun], plan: Plan, met: set[int], *, is_bold: bool = False
    ) -> None:
        """`met` has the ids of those seen before. A bold journey takes one step even in a fight."""
        self._session, self._met = session, met
        self._plan = _waiting_out_holds(session.run.dungeon, plan)
        self._command: Command = ()
        #: The steps that she has slid on from, each as its cell and its command.
        self._slides: set[tuple[Cell, Command]] = set()
        #: Why it is over, or the question that it has run into. None while it goes on.
        self.end: Message | Panel | None = None
        if not is_bold and (foes := session.run.dungeon.foes()):
            self.end = reason(
                "enemy", session.run.dungeon, other=name_of(session.run.dungeon, foes[0])
            )
        self._look_ahead()

    def go_on(self) -> None:
        run, command = self._session.run, self._command
        dungeon = run.dungeon
        interruptions, turns, level = Interruptions(dungeon), run.turns, dungeon.level
        x, y = dungeon.cell_of(dungeon.hero)
        if command[0] == "move":
            x, y = x + int(command[1]), y + int(command[2])
        self.end = send_or_warn(self._session, command) or self._sighting() or interruptions.harm()
        self.end = self.end or _way_opened(dungeon)
        is_astray = dungeon.level is not level or not self._has_reached((x, y))
        # Exploring goes on without an item that she can't pick up.
        is_refused = run.turns == turns and command[0] != "take"
        if self.end is None and (is_astray or is_refused):
            self.end = reason("hindered", dungeon)
        self._look_ahead()

    def _has_reached(self, aim: Cell) -> bool:
        """Sliding one cell too far counts, but once for each step, or she might never stop."""
        dungeon, command = self._session.run.dungeon, self._command
        here = dungeon.cell_of(dungeon.hero)
        if here == aim or command[0] != "move" or (aim, command) in self._slides:
            return here == aim
        self._slides.add((aim, command))
        return here == (aim[0] + int(command[1]), aim[1] + int(command[2]))

    def _look_ahead(self) -> None:
        """Fetch the next command early, so that a finished journey ends without taking a key."""
        if self.end is None:
            try:
                self._command = next(self._plan)
            except StopIteration as done:
                self.end = done.value

    def _sighting(self) -> Message | None:
        """An enemy who is awake always stops her, and anyone else only the first time."""
        dungeon = self._session.run.dungeon
        seen = dungeon.foes() or [one for one in dungeon.in_sight() if one.id not in self._met]
        return reason("spotted", dungeon, other=name_of(dungeon, seen[0])) if seen else None
