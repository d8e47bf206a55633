"""The bot that plays to win."""

from collections.abc import Iterator

import numpy as np

from cruor.roguelike.bots import positioning
from cruor.roguelike.bots.appraisal import Appraiser, worth_of_talent
from cruor.roguelike.bots.estimates import harm_to_come
from cruor.roguelike.bots.fighting import fight
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.itinerary import Itinerary
from cruor.roguelike.bots.patience import Patience
from cruor.roguelike.bots.resting import Rest, recovers
from cruor.roguelike.bots.view import Attempts, View
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Terrain
from cruor.rules.dice import Dice
from cruor.runs.game import Command

#: A talent that is worth this share of the best one may be chosen too.
_NEARLY = 0.85
#: While nothing happens, she looks through her items once in so many turns.
_UPKEEP_PAUSE = 10


class SmartBot:
    """Each turn it lists its ideas, the best first, and gives the first that isn't refused."""

    has_kit = takes_traits = True

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"smart/{seed}")
        self._values, self._rest = Appraiser(seed), Rest()
        self._patience = Patience()
        #: The turn in which she last found nothing to do with her items, and what she had then.
        self._tidied: tuple[int, object] = 0, None
        #: How many cells she has seen of each floor.
        self._explored: dict[int, int] = {}
        self._itinerary = Itinerary(self._dice, self._patience)
        #: The ground that is proof against the hazards that she has dodged in this fight.
        self._refuges: set[Terrain] = set()
        self._attempts = Attempts()
        self._turn, self._floor_number = -1, 0
        self._tried: set[Command] = set()

    def __call__(self, run: RoguelikeRun) -> Command:
        if not run.dungeon.hero_can_act:
            return ("wait",)
        if run.dungeon.floor.number != self._floor_number:
            self._floor_number, self._attempts = run.dungeon.floor.number, Attempts()
        self._attempts.turn = run.turns
        view = View(run.dungeon, self._attempts)
        self._itinerary.locate(view)
        if run.turns != self._turn:
            self._turn, self._tried = run.turns, set()
            self._explored[view.floor_number] = int(np.count_nonzero(view.level.seen))
            progress = run.score, sum(self._explored.values())
            self._patience.pass_turn(view, progress)
            self._itinerary.pass_turn(view, progress)
        command = next((one for one in self._ideas(view) if one not in self._tried), ("wait",))
        self._tried.add(command)
        return command

    def _ideas(self, view: View) -> Iterator[Command]:
        kit = ItemUser(view, self._values, is_allowed=self.has_kit, takes_traits=self.takes_traits)
        patience, explorer = self._patience, self._itinerary.explorer
        yield from self._talents(view)
        if self._itinerary.is_hopeless:
            yield from positioning.court_danger(view)
            yield from explorer.on_the_spot(view, kit)
            yield from self._itinerary.travel(view, kit)
            return
        if not view.foes:
            self._refuges.clear()
        for hazard in view.terrain(view.here):
            if hazard.endangers(view.hero) and view.foes:
                self._refuges |= positioning.refuges_from(hazard)
        if not patience.is_fed_up:
            yield from positioning.escape_hazard(view, self._refuges)
        yield from kit.first_aid()
        yield from positioning.douse(view)
        if any(patience.minds(view, foe) for foe in view.foes):
            yield from fight(view, kit, self._refuges, is_patient=patience.is_patient)
        yield from self._upkeep(view, kit, can_rest=patience.may_rest)
        yield from explorer.on_the_spot(view, kit)
        if not view.foes and patience.may_rest and self._rest.is_due(view, kit):
            yield from positioning.withdraw(view) if view.enemies else ()
            if self._rest.has_just_begun(view):
                yield from positioning.seek(view, positioning.cover(view), 1)
            self._rest.note_turn(view)
            yield ("wait",)
        for sleeper in view.enemies[:1] if not view.foes else ():
            if patience.minds(view, sleeper) and not explorer.dreads(view, sleeper):
                yield from fight(view, kit, self._refuges, is_patient=patience.is_patient)
        yield from self._itinerary.travel(view, kit)

    def _upkeep(self, view: View, kit: ItemUser, *, can_rest: bool) -> Iterator[Command]:
        if view.foes:
            self._tidied = 0, None
            return
        turn, (last_turn, last_held) = self._turn, self._tidied
        held = [(item, item.count) for item in view.hero.items]
        if held != last_held or turn - last_turn >= _UPKEEP_PAUSE or harm_to_come(view.hero):
            self._tidied = 0, None
            yield from kit.upkeep(can_rest=can_rest and recovers(view))
            self._tidied = turn, held

    def _talents(self, view: View) -> Iterator[Command]:
        """The dice choose among the best, so that many runs try them all."""
        worths = {
            talent.id: worth_of_talent(talent, uses_abilities=self.has_kit)
            for talent in talents_on_offer(view.dungeon)
        }
        if worths:
            best = max(worths.values())
            yield ("learn", self._dice.pick([id for id in worths if worths[id] >= _NEARLY * best]))


class BareBot(SmartBot):
    """The same player, who never uses, throws, puts on or buys an item, or uses an ability."""

    has_kit = False


class TraitlessBot(SmartBot):
    """The same player, who never takes an effect from an item, as a rune or as a mutation."""

    takes_traits = False
