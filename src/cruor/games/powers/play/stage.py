"""The context of Powers: it turns what the rules do into cues for the screen."""

from enum import StrEnum, auto

from cruor.games.powers.play.fighters import HOLE, SHOT, TOUCH, Enemy, Fighter, Player
from cruor.games.powers.play.measure import STEPS_A_SECOND
from cruor.rules.events import Damage, Death, Event
from cruor.runs.stepping import SteppedContext


class Sign(StrEnum):
    """The kinds of cue. Those that are about a fighter who lives on carry its id."""

    HIT = auto()
    HALVED = auto()
    GREW = auto()
    #: Its number is what the player was divided by.
    DIVIDED = auto()
    #: Its number is the score.
    KILLED = auto()
    FELL = auto()
    SPARK = auto()
    PICKED = auto()


class Stage(SteppedContext):
    """A turn of an effect is a second."""

    def __init__(self, player: Player, seed: int) -> None:
        super().__init__(player, STEPS_A_SECOND, seed=seed)
        #: How the player died: of what, by which kind of enemy, and that enemy's value.
        self.cause: str | None = None
        self.killer: str | None = None
        self.killer_value = 0

    def sign(self, kind: Sign, fighter: Fighter) -> None:
        assert isinstance(fighter.id, int)
        self.cue(kind, fighter.cell, fighter.id)

    def witness(self, event: Event) -> None:
        super().witness(event)
        target = event.target
        if isinstance(event, Damage) and isinstance(target, Fighter):
            halvings = target.exponent_at(target.hp + event.amount) - target.exponent
            self.sign(Sign.HALVED if halvings else Sign.HIT, target)
            if halvings and target is self.player:
                self.cue(Sign.DIVIDED, target.cell, 2**halvings)
        elif isinstance(event, Death) and target is self.player:
            ways = [tag for tag in (SHOT, TOUCH, HOLE) if tag in event.tags]
            named = event.cause.key.rpartition(".")[2] if event.cause else None
            self.cause = ways[0] if ways else named
            if isinstance(event.actor, Enemy):
                self.killer, self.killer_value = event.actor.kind.id, event.actor.value
