"""How long a bot rests: until it is well, or less where time has a cost."""

import math

from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.view import View
from cruor.rules.effect import Effect, shown_effects
from cruor.rules.limits import FOREVER

#: With more than so many turns to spare, she rests up to these shares of her HP and her mana.
_TARGETS = (1000, 0.9, 0.75), (250, 0.85, 0.6), (120, 0.75, 0.4), (40, 0.55, 0.2), (0, 0.3, 0)
#: A label that has never been so high isn't a clock, and an effect with fewer turns is waited out.
_LONG = 50


class Rest:
    """It learns which labels are clocks, such as hunger, by seeing them fall while she rests."""

    def __init__(self) -> None:
        #: What each clock loses in a turn, and the highest that each label has been, by effect id.
        self._rates: dict[str, float] = {}
        self._highest: dict[str, float] = {}
        #: The last turn in which she rested, and the labels then.
        self._turn, self._labels = -2, dict[str, float]()

    def has_just_begun(self, view: View) -> bool:
        return view.attempts.turn - self._turn > 1

    def is_due(self, view: View, kit: ItemUser) -> bool:
        hero = view.hero
        if any(map(_dims_sight, shown_effects(hero))):
            return True
        hp = hero.hp / hero.max_hp if recovers(view) else 1
        _, enough_hp, enough_mana = _TARGETS[0]
        most_mana = hero.max_mana
        wants_mana = hero.mana < enough_mana * most_mana and hero.kind.mana_every and kit.needs_mana
        mana = hero.mana / most_mana if wants_mana else 1
        if hp >= enough_hp and mana >= enough_mana:
            return False
        spare = self._turns_to_spare(view)
        _, wanted_hp, wanted_mana = next((one for one in _TARGETS if spare > one[0]), _TARGETS[-1])
        return hp < wanted_hp or mana < wanted_mana

    def note_turn(self, view: View) -> None:
        """Call this in each turn that she rests."""
        labels = _labels(view)
        for id, value in labels.items():
            self._highest[id] = max(value, self._highest.get(id, value))
            fall = self._labels.get(id, value) - value
            if fall > 0 and self._highest[id] >= _LONG and not self.has_just_begun(view):
                self._rates[id] = fall
        self._turn, self._labels = view.attempts.turn, labels

    def _turns_to_spare(self, view: View) -> float:
        labels = _labels(view) if self._rates else {}
        turns = [labels[id] / rate for id, rate in self._rates.items() if id in labels]
        turns += [one.turns for one in shown_effects(view.dungeon.bearer) if one.turns < FOREVER]
        return min(turns, default=math.inf)


def _dims_sight(effect: Effect) -> bool:
    """Then she would explore slowly, and blunder into foes."""
    is_brief = effect.turns < _LONG and not effect.from_aura
    return is_brief and "harmful" in effect.tags and "sight" in effect.definition.modifiers


def recovers(view: View) -> bool:
    """Whether she will regain HP by waiting, now or once an effect has worn off."""
    hero = view.hero
    bars = (one for one in hero.active_effects if "no_recovery" in one.definition.flags)
    is_barred = hero.has_flag("no_recovery") and any(one.turns >= FOREVER for one in bars)
    return bool(hero.kind.hp_every) and not is_barred


def _labels(view: View) -> dict[str, float]:
    """The numbers that the sidebar shows for the endless effects on her, the level and the run."""
    effects: list[Effect] = []
    for bearer in (view.hero, view.dungeon.floor.bearer, view.dungeon.bearer):
        effects += shown_effects(bearer)
    return {
        one.id: one.read(one.definition.label)
        for one in effects
        if one.definition.label and one.turns >= FOREVER
    }
