"""One turn of a scripted monster: the senses and orders that `sections/brains.py` declares."""

from collections.abc import Callable
from functools import cached_property, partial

from cruor.roguelike.actors import Monster, abilities_of
from cruor.roguelike.ai import tactics
from cruor.roguelike.ai.senses import gap, sees, share_of_hp, smelt_blood
from cruor.roguelike.commands import hit, use_ability
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.kinds import Brain
from cruor.roguelike.sight import is_in_range, sight_radius
from cruor.rules.abilities import obstacle
from cruor.rules.areas import SIDES
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.errors import FormulaError
from cruor.rules.limits import FOREVER, MAX_RADIUS, TERMS_A_STEP, whole
from cruor.rules.world import Cell, distance
from cruor.script.functions import NoResultError


def think(dungeon: Dungeon, monster: Monster, brain: Brain, foe: Creature | None) -> bool:
    """Run the monster's script, and return whether its turn is over."""
    # Any step of the script may read a stat, which costs the monster's weight.
    terms = brain.script.steps * (1 + monster.index.weight)
    if not dungeon.ctx.chain.afford(monster.kind, terms // TERMS_A_STEP):
        return False
    turn = ScriptedTurn(dungeon, monster, foe)
    try:
        brain.script.run(turn, monster.memory, dungeon.ctx.rng)
    except FormulaError as error:
        # A stat that it reads may come from a mod's formula.
        dungeon.ctx.report(error.place, error.problem)
    except NoResultError as error:
        # Its reads of effects have used up the turn's work.
        dungeon.ctx.report(monster.kind.place, error.args[0])
    return not turn.can_act or turn.foe is not foe


class ScriptedTurn:
    """A script's senses and orders. An unperceived creature is None, and reads as 0."""

    def __init__(self, dungeon: Dungeon, monster: Monster, foe: Creature | None) -> None:
        self._dungeon = dungeon
        self._is_spent = False
        self._said: tuple[str, ...] = ()
        self.ctx = dungeon.ctx
        #: As in a `Scope`: what pays for the work of a term that reads effects.
        self.origin = monster.kind
        self.bearer = monster
        self.foe = foe

    @property
    def can_act(self) -> bool:
        """Whether it can take an order. Even a refused one may have caused a death or a fall."""
        return not self._is_spent and self.bearer.is_alive and not self._dungeon.falling

    @cached_property
    def _in_sight(self) -> list[Creature]:
        return list(filter(self._perceives, self._others()))

    def _others(self) -> list[Creature]:
        """Those who are near enough for it to see."""
        near = (self._dungeon.hero, *self._dungeon.around(self.bearer))
        return [one for one in near if one is not self.bearer and one in self.ctx.level.positions]

    @cached_property
    def _blood_in_sight(self) -> list[Cell]:
        level, here = self._dungeon.level, self._dungeon.cell_of(self.bearer)
        drops = level.scent.drops_within(here, sight_radius(self.bearer))
        near = (cell for cell in drops if is_in_range(self.bearer, here, cell))
        return [cell for cell in near if level.is_in_view(here, cell)]

    def _perceives(self, other: Creature) -> bool:
        has_noticed = not self.bearer.is_unaware or self.bearer.is_ally_of(other)
        return has_noticed and sees(self._dungeon, self.bearer, other)

    @cached_property
    def hero(self) -> Creature | None:
        return self._dungeon.hero if self._perceives(self._dungeon.hero) else None

    @cached_property
    def ally(self) -> Creature | None:
        return self._first_ally(partial(gap, self._dungeon, self.bearer))

    @cached_property
    def weakest(self) -> Creature | None:
        return self._first_ally(share_of_hp)

    def _first_ally(self, rank: Callable[[Creature], float]) -> Creature | None:
        """The ally in sight with the lowest rank. Sight is slow to test, so it comes last."""
        friendly = filter(self.bearer.is_ally_of, self._others())
        allies = (one for one in friendly if one.side != NEUTRAL and one is not self.foe)
        return next(filter(self._perceives, sorted(allies, key=rank)), None)

    @cached_property
    def _drop(self) -> Cell | None:
        return smelt_blood(self._dungeon, self.bearer)

    @property
    def foe_visible(self) -> bool:
        return self.foe is not None

    @property
    def hero_visible(self) -> bool:
        return self.hero is not None

    @property
    def ally_visible(self) -> bool:
        return self.ally is not None

    @property
    def smells_blood(self) -> bool:
        return self._drop is not None

    @property
    def blood_distance(self) -> int:
        here = self._dungeon.cell_of(self.bearer)
        return FOREVER if self._drop is None else distance(here, self._drop)

    def ready(self, id: str) -> bool:
        monster, ability = self.bearer, self._dungeon.content.abilities[id]
        is_known = id in abilities_of(monster, self._dungeon.content)
        return is_known and not obstacle(monster, ability, monster, self.ctx)

    def count_creatures(self, centre: Creature, side: str, radius: float) -> int:
        reach = min(whole(radius), MAX_RADIUS)
        on_side = (one for one in (self.bearer, *self._in_sight) if SIDES[side](centre, one))
        return sum(gap(self._dungeon, centre, one) <= reach for one in on_side)

    def count_blood(self, centre: Creature, radius: float) -> int:
        there, reach = self._dungeon.cell_of(centre), min(whole(radius), MAX_RADIUS)
        return sum(distance(there, cell) <= reach for cell in self._blood_in_sight)

    def attack(self, whom: str) -> bool:
        other = self._other(whom)
        if other is None or gap(self._dungeon, self.bearer, other) != 1:
            return False
        return self._tried(hit(self.bearer, self.ctx, other).spends_turn)

    def approach(self, whom: str) -> bool:
        other = self._other(whom)
        if other is None or gap(self._dungeon, self.bearer, other) <= 1:
            return False
        return self.go_to(*self._dungeon.cell_of(other))

    def flee(self, whom: str) -> bool:
        if (other := self._other(whom)) is None:
            return False
        threat = self._dungeon.cell_of(other)
        return self._tried(tactics.back_off(self._dungeon, self.bearer, threat))

    def go_to(self, x: float, y: float) -> bool:
        goal = whole(x), whole(y)
        if not self.can_act or not self._dungeon.level.is_open(goal):
            return False
        return self._tried(tactics.approach(self._dungeon, self.bearer, goal))

    def follow_trail(self) -> bool:
        if not self.can_act or self._drop is None:
            return False
        if self.foe is None:
            tactics.take_up_trail(self._dungeon, self.bearer)
        return self._tried(tactics.follow_drop(self._dungeon, self.bearer, self._drop))

    def use(self, id: str, whom: str) -> bool:
        ability = self._dungeon.content.abilities[id]
        usual = "weakest" if ability.aim == "ally" else "foe"
        target = getattr(self, whom or usual) if ability.range else self.bearer
        if not self.can_act or target is None or not self.ready(id):
            return False
        return self._tried(use_ability(self.bearer, self.ctx, id, target).spends_turn)

    def wait(self) -> bool:
        return self.can_act and self._tried(has_spent_turn=True)

    def say(self, key: str) -> None:
        if key not in self._said:
            self._said += (key,)
            self.ctx.tell(self.bearer, key)

    def _other(self, whom: str) -> Creature | None:
        other: Creature | None = getattr(self, whom) if self.can_act else None
        return None if other is self.bearer else other

    def _tried(self, has_spent_turn: bool) -> bool:
        """Even a refused order may have set something off, so the monster looks again."""
        self._is_spent = has_spent_turn
        for sense in ("_in_sight", "_blood_in_sight", "_drop", "hero", "ally", "weakest"):
            vars(self).pop(sense, None)
        if self.foe is not None and not sees(self._dungeon, self.bearer, self.foe):
            self.foe = None
        return has_spent_turn
