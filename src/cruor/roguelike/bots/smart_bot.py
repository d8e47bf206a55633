"""The bot that plays to win."""

from collections.abc import Iterator

from cruor.roguelike.bots import positioning
from cruor.roguelike.bots.estimates import worth_of_talent
from cruor.roguelike.bots.fighting import fight
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.itinerary import Itinerary
from cruor.roguelike.bots.patience import Patience
from cruor.roguelike.bots.view import Attempts, View
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Terrain
from cruor.rules.dice import Dice
from cruor.runs.game import Command

_RESTED_HP, _RESTED_MANA = 0.9, 0.75
_NEARLY = 0.85


class SmartBot:
    """Each turn it lists its ideas, the best first, and gives the first that isn't refused."""

    has_kit = True

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"smart/{seed}")
        self._patience = Patience()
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
            progress = run.progress
            self._patience.pass_turn(view, progress)
            self._itinerary.pass_turn(view, progress)
        command = next((one for one in self._ideas(view) if one not in self._tried), ("wait",))
        self._tried.add(command)
        return command

    def _ideas(self, view: View) -> Iterator[Command]:
        kit, patience = ItemUser(view, is_allowed=self.has_kit), self._patience
        explorer = self._itinerary.explorer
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
        if not view.foes:
            yield from kit.upkeep()
        yield from explorer.on_the_spot(view, kit)
        if not view.foes and _is_spent(view, kit) and patience.may_rest:
            yield from positioning.withdraw(view)
            yield from positioning.seek(view, positioning.cover(view), 1)
            yield ("wait",)
        for sleeper in view.enemies[:1] if not view.foes else ():
            if patience.minds(view, sleeper) and not explorer.dreads(view, sleeper):
                yield from fight(view, kit, self._refuges, is_patient=patience.is_patient)
        yield from self._itinerary.travel(view, kit)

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


def _is_spent(view: View, kit: ItemUser) -> bool:
    hero = view.hero
    is_drained = kit.needs_mana and hero.mana < _RESTED_MANA * hero.max_mana
    is_hurt = hero.hp < _RESTED_HP * hero.max_hp
    return bool((is_hurt and hero.kind.hp_every) or (is_drained and hero.kind.mana_every))
