"""The plan of a run: which levels it has, how they are joined, and what is dealt to each.

The plan follows from the content and the seed alone, so it isn't saved. The route is a list of
steps, each with one level or several to choose from. A level's exits name other levels, or `next`
for the levels of the following step.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.level_kinds import NEXT, PREVIOUS, LevelKind
from cruor.roguelike.pools import Dealer, Pool, fixed_ids, possible_ids
from cruor.rules.definitions import ItemKind
from cruor.rules.dice import Dice

K = TypeVar("K", MonsterKind, ItemKind)

#: The weight of a kind that a level lists, if its `found` gives none.
_USUAL_WEIGHT = 10


@dataclass(frozen=True, eq=False, kw_only=True)
class LevelPlan:
    """One level of a run, with its pools dealt."""

    kind: LevelKind
    #: Its place in the plan, from 1. With the run's seed, it seeds the level's map.
    index: int
    depth: int
    #: Whether only an exit names it, and the route doesn't.
    is_branch: bool = False
    #: The ids of the levels that its stairs lead down to.
    exits: tuple[str, ...] = ()
    set_pieces: tuple[str, ...] = ()
    bosses: tuple[str, ...] = ()
    quests: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    #: The kinds of its random monsters and items. If there are none, `found` decides.
    inhabitants: tuple[str, ...] = ()
    loot: tuple[str, ...] = ()
    #: The kinds that are left out of its random monsters.
    absent: tuple[str, ...] = ()

    @property
    def has_stairs_up(self) -> bool:
        return self.index > 1 and self.kind.stairs_up

    def monster_weights(self, kinds: Mapping[str, MonsterKind]) -> list[tuple[MonsterKind, int]]:
        """The kinds of its random monsters. If all of them would be absent, none is."""
        weighted = _weights(kinds, self.inhabitants, self.depth)
        return [pair for pair in weighted if pair[0].id not in self.absent] or weighted

    def item_weights(self, kinds: Mapping[str, ItemKind]) -> list[tuple[ItemKind, int]]:
        return _weights(kinds, self.loot, self.depth)


def _weights(kinds: Mapping[str, K], listed: Sequence[str], depth: int) -> list[tuple[K, int]]:
    """The kinds that a level lists, or else those that are found at its depth, with weights."""
    if listed:
        return [(kinds[id], kinds[id].found.get(depth) or _USUAL_WEIGHT) for id in listed]
    at = found_depth(kinds.values(), depth) or depth
    return [(kind, weight) for kind in kinds.values() if (weight := kind.found.get(at))]


def found_depth(kinds: Iterable[MonsterKind | ItemKind], depth: int) -> int | None:
    """The depth whose `found` a level uses: its own, or else the nearest above that has any."""
    depths = (at for kind in kinds for at, weight in kind.found.items() if weight and at <= depth)
    return max(depths, default=None)


def usual_route(levels: Mapping[str, LevelKind]) -> list[Pool]:
    """The route of a game that gives none: its levels in order of depth, except for branches.

    A branch is a level that an exit deals, or that one names beside the main level of its depth.
    """
    named = {id for level in levels.values() for id in possible_ids(level.exits)} - {NEXT}
    dealt = named - {id for level in levels.values() for id in fixed_ids(level.exits)}
    taken = {level.depth for level in levels.values() if level.id not in named} | {None}
    on_route = []
    for level in levels.values():
        if level.id not in named or (level.id not in dealt and level.depth not in taken):
            on_route.append(level)
            taken.add(level.depth)
    on_route.sort(key=lambda level: (level.depth is None, level.depth or 0))
    return [(id,) for id in [level.id for level in on_route] or list(levels)[:1]]


def plan_levels(
    levels: Mapping[str, LevelKind],
    route: Sequence[Pool],
    seed: int,
    quest_depths: Mapping[str, int],
    winner: str | None = None,
) -> dict[str, LevelPlan]:
    """Returns every level that a run can hold, by id. The run starts on the first.

    `quest_depths` has the quests that give a depth. `winner` is a monster whose death wins the run.
    If nothing that was dealt leads to such a monster, it waits on the last level.
    """
    dice = Dice(f"{seed}/plan")
    plans = _join(levels, route, dice)
    kinds = [plan.kind for plan in plans.values()]
    pieces = Dealer(dice, (kind.set_pieces for kind in kinds))
    bosses = Dealer(dice, (kind.boss for kind in kinds))
    quests = Dealer(dice, (*(kind.quests for kind in kinds), tuple(quest_depths)), repeats=False)
    homes = {id: level_at(depth, plans.values()).kind for id, depth in quest_depths.items()}
    effects, monsters, items = Dealer(dice), Dealer(dice), Dealer(dice)
    absent = Dealer(dice)
    for id, plan in plans.items():
        kind = plan.kind
        above = next((one for one in plans.values() if id in one.exits), plan)
        by_depth = (one for one, home in homes.items() if home is kind and one not in kind.quests)
        plans[id] = replace(
            plan,
            set_pieces=pieces.deal(kind.set_pieces),
            bosses=bosses.deal(kind.boss),
            quests=quests.deal((*kind.quests, *by_depth)),
            effects=effects.deal(_inherit(kind.effects, above.effects)),
            inhabitants=monsters.deal(_inherit(kind.inhabitants, above.inhabitants)),
            absent=absent.deal(kind.absent),
            loot=items.deal(_inherit(kind.loot, above.loot)),
        )
    if winner is not None and not any(map(_leads_to_winner, plans.values())):
        last = max(reversed(plans.values()), key=lambda plan: plan.depth)
        # If the run ends in a choice of levels with no way back, it waits on each.
        ends = [one for one in plans.values() if not (one.exits or one.has_stairs_up)]
        for plan in {last, *ends}:
            plans[plan.kind.id] = replace(plan, bosses=(*plan.bosses, winner))
    return plans


def level_at(depth: int, plans: Iterable[LevelPlan]) -> LevelPlan:
    """The first level that is at least so deep, or else the last. The route's come first."""
    order = sorted(plans, key=lambda plan: (plan.depth, plan.is_branch))
    return next((plan for plan in order if plan.depth >= depth), order[-1])


def _leads_to_winner(plan: LevelPlan) -> bool:
    dealt = (*plan.set_pieces, *plan.bosses, *plan.quests, *plan.effects)
    return plan.kind.is_sure_to_win or not plan.kind.needed_ids.isdisjoint(dealt)


def _inherit(pool: Pool, previous: tuple[str, ...]) -> Pool:
    return tuple(one for entry in pool for one in (previous if entry == PREVIOUS else (entry,)))


def _join(
    levels: Mapping[str, LevelKind], route: Sequence[Pool], dice: Dice
) -> dict[str, LevelPlan]:
    """Deals the route and the exits, and gives each level its depth."""
    is_by_depth, route = not route, route or usual_route(levels)
    dealer = Dealer(dice, (*route, *(level.exits for level in levels.values())), repeats=False)
    # The steps with the fewest levels to choose from are dealt first, so that they don't run out.
    order = sorted(range(len(route)), key=lambda step: len(possible_ids(route[step])))
    dealt = {step: dealer.deal(route[step]) for step in order}
    steps = [dealt[step] for step in range(len(route)) if dealt[step]]
    on_route = {id for step in steps for id in step}
    plans: dict[str, LevelPlan] = {}

    def depth_below(id: str) -> int:
        return max((plan.depth for plan in plans.values() if id in plan.exits), default=0) + 1

    for number, step in enumerate(steps):
        waiting = list(step)
        for id in waiting:
            if id in plans:
                continue
            depth = levels[id].depth or depth_below(id)
            named = dealer.deal(levels[id].exits)
            later = steps[number + 1 :]
            if is_by_depth and id not in on_route:
                # A branch joins the route again below its own depth.
                later = [one for one in later if (levels[one[0]].depth or depth + 1) > depth]
            following = next(iter(later), ())
            exits = dict.fromkeys(
                one for to in named for one in (following if to == NEXT else [to])
            )
            exits.pop(id, None)
            plans[id] = LevelPlan(
                kind=levels[id],
                index=len(plans) + 1,
                depth=depth,
                is_branch=id not in on_route,
                exits=tuple(exits),
            )
            waiting += [one for one in exits if one not in on_route]
    entered = _reachable(plans)
    return {id: plan for id, plan in plans.items() if id in entered}


def _reachable(plans: Mapping[str, LevelPlan]) -> list[str]:
    ids = list(plans)[:1]
    for id in ids:
        ids += [one for one in plans[id].exits if one not in ids]
    return ids
