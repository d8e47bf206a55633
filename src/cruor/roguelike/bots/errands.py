"""What a level asks of a bot besides fighting: locks, levers, quests and talk."""

from collections.abc import Hashable, Iterator

from cruor.roguelike.actors import Monster
from cruor.roguelike.bots.view import View
from cruor.roguelike.doors import key_for
from cruor.roguelike.level_kinds import Guarantee
from cruor.roguelike.pools import possible_ids
from cruor.roguelike.quests import FAILED, Stage, quests_of
from cruor.roguelike.routes import Mask, squares
from cruor.roguelike.sections.quests import QUESTS
from cruor.roguelike.talk import conversation_at
from cruor.rules.dice import Dice
from cruor.rules.effect import Effect
from cruor.rules.world import Cell, distance
from cruor.runs.game import Command

#: Terrain that covers no more of a level's cells than this is a landmark, such as a shrine.
_LANDMARK = 4


def _open_quests(view: View) -> list[tuple[Stage, Effect]]:
    return [pair for pair in quests_of(view.dungeon.bearer) if not pair[0].is_final]


def _guarantees(view: View) -> list[Guarantee]:
    """What her quests have placed, and so what their lines speak of."""
    quests = view.dungeon.content.table(QUESTS)
    return [one for stage, _ in _open_quests(view) for one in quests[stage.quest_id].always]


def quest_items(view: View) -> set[str]:
    return {id for one in _guarantees(view) for id in possible_ids(one.item)}


def is_escorted(view: View, ally: Monster) -> bool:
    """Whether a quest turns on what happens to it."""
    return any(
        ally is effect.source or any(ally.has_tag(goal.who) for goal in stage.goals)
        for stage, effect in _open_quests(view)
    )


class Errands:
    """One level's errands. Each is done once, and again when her quests or keepsakes change."""

    def __init__(self, dice: Dice, *, is_curious: bool) -> None:
        self._dice = dice
        #: Whether she steps on landmarks that no quest has named.
        self._is_curious = is_curious
        self._done: set[Hashable] = set()
        self._state: object = None
        self._answered: set[tuple[int, str]] = set()
        self._tried_locks: set[Cell] = set()

    def on_the_spot(self, view: View, *, tries_all_locks: bool) -> Iterator[Command]:
        self._done.update((terrain, view.here) for terrain in view.terrain(view.here))
        for cell in self._locks(view, tries_all_locks):
            if distance(cell, view.here) == 1 and not view.is_held:
                self._tried_locks.add(cell)
                yield view.step_to(cell)
        for one in view.in_sight:
            if one.kind.talk and view.distance_to(one) == 1:
                self._done.add(one.id)
                yield from self._talk(view, one)

    def goals(self, view: View, keepsakes: set[str], *, tries_all_locks: bool) -> Mask:
        """`keepsakes` are the ids of the things that she carries because the run may need them."""
        state = keepsakes, {stage for stage, _ in quests_of(view.dungeon.bearer)}
        if state != self._state:
            self._state = state
            self._done = {(terrain, view.here) for terrain in view.terrain(view.here)}
        known = view.dungeon.ctx.view.last_seen.on(view.level)
        speakers = [
            one.cell
            for id, one in known.items()
            if one.is_friend and one.kind.talk and id not in self._done
        ]
        to_touch = [*speakers, *self._locks(view, tries_all_locks)]
        return squares(view.dungeon, to_touch, 1) | squares(view.dungeon, list(self._ground(view)))

    def _locks(self, view: View, tries_all: bool) -> list[Cell]:
        """Those that she has the key to. Any lock opens from the inside."""
        return sorted(
            cell
            for terrain in view.level.cells_with
            if terrain.opened_by and (tries_all or key_for(view.hero, terrain))
            for cell in view.known_cells(terrain)
            if cell not in self._tried_locks
        )

    def _ground(self, view: View) -> Iterator[Cell]:
        """The cells to step on: levers, and the places that quests ask for."""
        levers = {terrain.opened_by for terrain in view.dungeon.content.terrain.values()}
        named, quests = {one.terrain for one in _guarantees(view)}, _open_quests(view)
        for terrain in view.level.cells_with:
            if terrain.hazard or terrain.blocks_movement or not terrain.lasts:
                continue
            if not (quests or self._is_curious or terrain.id in levers):
                continue
            cells = view.known_cells(terrain)
            left = [cell for cell in cells if (terrain, cell) not in self._done]
            is_new, is_rare = left == cells, len(cells) <= _LANDMARK
            if terrain.id in named or (self._is_curious and is_rare):
                yield from left if is_new or is_rare else ()
            elif left and is_new and (terrain.id in levers or _ends_a_stage(view, left[0])):
                yield from left

    def _talk(self, view: View, speaker: Monster) -> Iterator[Command]:
        """She gives one answer to each speech, and never the same one twice."""
        talk = conversation_at(view.dungeon, view.cell_of(speaker))
        if talk is None or (speaker.id, talk.words.key) in self._done:
            return
        self._done.add((speaker.id, talk.words.key))
        deeds = {one.key for speech in speaker.kind.talk for one in speech.answers if one.actions}
        keys = [one.key for one in talk.answers if (speaker.id, one.key) not in self._answered]
        if keys := [key for key in keys if key in deeds]:
            key = self._dice.pick(keys)
            self._answered.add((speaker.id, key))
            yield ("answer", speaker.id, key)


def _ends_a_stage(view: View, cell: Cell) -> bool:
    """Whether standing there would meet a quest's goal, as the quest's line tells a player."""
    return any(
        view.would_meet(goal, effect, cell) and not view.would_meet(goal, effect, view.here)
        for stage, effect in _open_quests(view)
        for goal in stage.goals
        if goal.trigger is None and goal.then != FAILED
    )
