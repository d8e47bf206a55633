"""Checks the levels against the rest, so that none is empty by mistake and the run can be won."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from cruor.content.actions.game import WINNING_ACTION
from cruor.content.content import Content
from cruor.content.site import Site
from cruor.content.yaml.errors import Place
from cruor.content.yaml.nodes import Scalar, child
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.level_kinds import NEXT, LevelKind
from cruor.roguelike.pools import Deal, Pool, fixed_ids, possible_ids
from cruor.roguelike.quests import Quest
from cruor.roguelike.run_plan import LevelPlan, found_depth, level_at, plan_levels, usual_route
from cruor.roguelike.sections.fitting import check_fit
from cruor.roguelike.sections.levels import LEVELS
from cruor.roguelike.sections.quests import QUESTS
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.definitions import ItemKind


def lay_out(content: Content, monsters: Mapping[str, MonsterKind], site: Site) -> None:
    """Fills in the fields of each level that depend on other definitions, and warns of mistakes."""
    levels, quests = content.table(LEVELS), content.table(QUESTS)
    if not levels:
        return
    route = rules_of(content).route or usual_route(levels)
    if not _check_route(route, site):
        return
    # Where levels are dealt, this is one example of a run.
    depths_of_quests = quest_depths(quests)
    plans = list(plan_levels(levels, rules_of(content).route, 0, depths_of_quests).values())
    homes = {id: _level_of(id, depth, plans, site) for id, depth in depths_of_quests.items()}
    _warn_of_homeless(quests, levels, site)
    _warn_of_unreached(route, levels, site)
    is_dealt = any(isinstance(one, Deal) for pool in _ways(route, levels) for one in pool)
    for key, noun, kinds in (("monsters", "monster", monsters), ("items", "item", content.items)):
        depths = {_found_depth(plan, key, kinds.values(), site) for plan in plans}
        if not is_dealt:
            _warn_of_unfound(noun, kinds, depths, site)
    _place_winner(content, monsters, max(reversed(plans), key=lambda plan: plan.depth).kind, site)
    check_fit(content, homes, site)


def quest_depths(quests: Mapping[str, Quest]) -> dict[str, int]:
    return {id: quest.depth for id, quest in quests.items() if quest.depth is not None}


def _ways(route: Sequence[Pool], levels: Mapping[str, LevelKind]) -> list[Pool]:
    return [*route, *(level.exits for level in levels.values())]


def _check_route(route: Sequence[Pool], site: Site) -> bool:
    """Returns whether it is sound: a run has each level once, and starts on one."""
    node = child(site.linker.modded_nodes.get(("entry of 'roguelike'", "rules")), "route")
    if node is None:
        return True
    fixed = Counter(id for step in route for id in fixed_ids(step))
    deals = [one for step in route for one in step if isinstance(one, Deal)]
    for id in (id for id, count in fixed.items() if count > 1):
        cure = f"Make a second level, with 'like: {id}'."
        site.fault(node.place, f"the level '{id}' is on the route twice", cure)
    for deal in deals:
        wanted = sum(one.count for one in deals if {*one.ids} <= {*deal.ids})
        if wanted > len({*deal.ids} - fixed.keys()):
            problem = f"the route deals {wanted} levels from {', '.join(deal.ids)}"
            site.fault(node.place, problem, "A run has each level once. Deal fewer, or add levels.")
            return False
    first = sum(1 if isinstance(one, str) else one.count for one in route[0])
    if first != 1:
        problem = f"the route's first step has {'several levels' if first else 'no level'}"
        site.fault(node.place, problem, "A run starts on one.")
    return first == 1 and max(fixed.values(), default=1) == 1


def _warn_of_unreached(route: Sequence[Pool], levels: Mapping[str, LevelKind], site: Site) -> None:
    reached: list[str] = []
    for step in route:
        ids = possible_ids(step)
        for id in ids:
            exits = possible_ids(levels[id].exits) if id in levels else ()
            ids += [one for one in exits if one not in ids]
        reached += ids
        if NEXT not in ids:
            break
    for id in reached:
        exits = possible_ids(levels[id].exits) if id in levels else ()
        reached += [one for one in exits if one not in reached]
    for id in levels:
        if id not in reached:
            cure = "Name it in another level's 'exits', or put it on the route."
            _warn(site, _place_in_mod(site, "level", [id]), f"no stairs lead to '{id}'", cure)


def _warn_of_homeless(
    quests: Mapping[str, Quest], levels: Mapping[str, LevelKind], site: Site
) -> None:
    listed = {id for level in levels.values() for id in possible_ids(level.quests)}
    for id, quest in quests.items():
        if (quest.quarry is not None or quest.always) and quest.depth is None and id not in listed:
            what = "its quarry" if quest.quarry else "what it has under 'always'"
            problem = f"the quest '{id}' is on no level, so {what} is never placed"
            cure = "Give it a 'depth', or list it in a level's 'quests'."
            if quest.quarry is None:
                cure += " If an answer is to begin it, move its 'always' to a level."
            _warn(site, _place_in_mod(site, "quest", [id]), problem, cure)


def _place_winner(
    content: Content, monsters: Mapping[str, MonsterKind], last: LevelKind, site: Site
) -> None:
    """Notes on each level what leads to a monster that wins the run."""
    levels, users = content.table(LEVELS), site.linker.users
    winners = [id for id, monster in monsters.items() if monster.wins_the_run]
    needed = frozenset(_with_users(winners, site))
    # It also counts as placed if a class, or a randomly placed item or monster, can summon it.
    found = {id for id, item in content.items.items() if item.found}
    found |= {id for id, monster in monsters.items() if monster.found and not monster.wins_the_run}
    is_anywhere = not needed.isdisjoint({*site.linker.names["class"], *found})
    for id, level in levels.items():
        pools = (level.set_pieces, level.boss, level.quests, level.effects, level.inhabitants)
        by_chance = {one for pool in (*pools, level.loot) for one in possible_ids(pool)}
        own = {one for one in needed - by_chance - levels.keys() if id in users.get(one, ())}
        levels[id] = replace(level, needed_ids=needed, is_sure_to_win=is_anywhere or bool(own))
    if not winners:
        _warn_of_no_winner(site)
    elif not is_anywhere and needed.isdisjoint({*levels, *content.table(QUESTS)}):
        _warn_of_unplaced(winners[0], last, site)


def _with_users(ids: Iterable[str], site: Site) -> set[str]:
    """Returns these ids and every definition that refers to one, directly or indirectly."""
    found, left = set(ids), list(ids)
    while left:
        users = site.linker.users.get(left.pop(), set()) - found
        found |= users
        left += users
    return found


def _level_of(quest_id: str, depth: int, plans: list[LevelPlan], site: Site) -> str:
    plan = level_at(depth, plans)
    if plan.depth != depth:
        problem = f"no level has depth {depth}, so the quest '{quest_id}' is on '{plan.kind.id}'"
        place = _place_in_mod(site, "quest", [quest_id], "depth") or _place_in_mod(
            site, "level", None, "depth"
        )
        _warn(site, place, problem, "Give the quest and its level the same depth.")
    return plan.kind.id


def _found_depth(
    plan: LevelPlan, key: str, kinds: Collection[MonsterKind | ItemKind], site: Site
) -> int:
    """Returns the depth whose `found` a level uses, with a warning if nothing is at its own."""
    level, depth = plan.kind, found_depth(kinds, plan.depth)
    is_listed = plan.inhabitants if key == "monsters" else plan.loot
    if depth == plan.depth or is_listed or not getattr(level, key):
        return plan.depth
    if any(kind.found for kind in kinds):
        outcome = "none" if depth is None else f"those of depth {depth}"
        problem = f"no {key} are found at depth {plan.depth}, so '{level.id}' gets {outcome}"
        cure = f"Add {plan.depth} to the 'found' of some {key}, or write '{key}: 0'."
        _warn(site, _place_in_mod(site, "level", [level.id], "depth"), problem, cure)
    return depth or plan.depth


def _warn_of_unfound(
    noun: str, kinds: Mapping[str, MonsterKind | ItemKind], depths: Collection[int], site: Site
) -> None:
    for id, kind in kinds.items():
        node = child(site.linker.modded_nodes.get((noun, id)), "found")
        if node is not None and kind.found and not kind.found.keys() & depths:
            problem = f"no level has any of these depths, so the {noun} '{id}' is never found"
            cure = f"The levels' depths: {', '.join(map(str, sorted(depths)))}."
            _warn(site, node.place, problem, cure)


def _warn_of_no_winner(site: Site) -> None:
    """Warns that the run can't be won, unless an action wins it or a mod says that none does."""
    nodes = site.linker.modded_nodes
    if site.linker.users.get(WINNING_ACTION):
        return
    if not any(isinstance(child(node, "wins_the_run"), Scalar) for node in nodes.values()):
        cure = "Give one 'wins_the_run: true'. For a run with no end, write 'wins_the_run: false'."
        ids = [id for kind, id in nodes if kind == "monster" and site.linker.users.get(id)]
        _warn(site, _place_in_mod(site, "monster", ids), "no monster's death wins the run", cure)


def _warn_of_unplaced(winner: str, last: LevelKind, site: Site) -> None:
    problem = f"nothing places '{winner}', whose death wins the run, so it waits on '{last.id}'"
    cure = f"Put it in a set piece that a level lists, or give a level 'boss: {winner}'."
    place = (
        _place_in_mod(site, "level", [last.id], "set_pieces")
        or _place_in_mod(site, "set piece", possible_ids(last.set_pieces))
        or _place_in_mod(site, "monster", [winner])
        or _place_in_mod(site, "level", None)
    )
    _warn(site, place, problem, cure)


def _place_in_mod(
    site: Site, kind: str, ids: Collection[str] | None, key: str = ""
) -> Place | None:
    """Returns where a mod wrote one of these entries, pointing at `key` if the mod wrote that.

    `ids=None` matches any entry of the kind.
    """
    for (its_kind, id), node in site.linker.modded_nodes.items():
        if its_kind == kind and (ids is None or id in ids):
            value = child(node, key)
            is_own = value is not None and value.place.source == node.place.source
            return (value if value is not None and is_own else node).place
    return None


def _warn(site: Site, place: Place | None, problem: str, cure: str) -> None:
    """Adds a warning at `place` or, if that is None, at the last entry that a mod wrote."""
    place = place or next(reversed(site.linker.modded.values()), None)
    if place is not None:
        site.linker.faults.warn(place, problem, cure)
