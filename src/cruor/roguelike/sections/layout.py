"""Decides what goes on each level, so that none is empty by mistake and the run can be won."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from cruor.content.site import Site
from cruor.content.yaml.errors import Place
from cruor.content.yaml.nodes import Scalar, child
from cruor.roguelike.kinds import LevelKind, MonsterKind, Quest
from cruor.rules.definitions import ItemKind

#: The most set pieces that a level is enlarged to fit. Any one of them is enough to win the run.
_MOST_NEEDED = 10


def lay_out(
    levels: dict[str, LevelKind],
    monsters: Mapping[str, MonsterKind],
    quests: Mapping[str, Quest],
    site: Site,
) -> None:
    """Fills in the fields of each level that depend on other definitions."""
    items = site.linker.rulebook.items
    order = sorted(levels.values(), key=lambda level: level.depth)
    homes = {id: _level_of(quest, order, site) for id, quest in quests.items()}
    winners = [id for id, monster in monsters.items() if monster.wins_the_run]
    needed = _with_users(winners, site)
    for level in order:
        levels[level.id] = replace(
            level,
            monsters_depth=_found_depth(level, "monsters", monsters.values(), site),
            items_depth=_found_depth(level, "items", items.values(), site),
            needed_ids=frozenset(needed),
            quests=tuple(id for id, home in homes.items() if home is level),
            needed_pieces=frozenset([id for id in level.set_pieces if id in needed][:_MOST_NEEDED]),
        )
    _warn_of_unfound("monster", monsters, {one.monsters_depth for one in levels.values()}, site)
    _warn_of_unfound("item", items, {one.items_depth for one in levels.values()}, site)

    # A winning monster also counts as placed if a class, or a randomly placed item or monster, can
    # summon it.
    found = {id for id, item in items.items() if item.found}
    found |= {id for id, monster in monsters.items() if monster.found and not monster.wins_the_run}
    is_placed = not needed.isdisjoint({*levels, *quests, *site.linker.names["class"], *found})
    if not winners:
        _warn_of_no_winner(site)
    elif not is_placed:
        last = order[-1]
        levels[last.id] = replace(levels[last.id], final_boss=winners[0])
        _warn_of_unplaced(winners[0], last, site)


def _with_users(ids: Iterable[str], site: Site) -> set[str]:
    """Returns these ids and every definition that refers to one, directly or indirectly."""
    found, left = set(ids), list(ids)
    while left:
        users = site.linker.users.get(left.pop(), set()) - found
        found |= users
        left += users
    return found


def _level_of(quest: Quest, order: list[LevelKind], site: Site) -> LevelKind:
    level = next((one for one in order if one.depth >= quest.depth), order[-1])
    if level.depth != quest.depth:
        problem = f"no level has depth {quest.depth}, so the quest '{quest.id}' is on '{level.id}'"
        place = _place_in_mod(site, "quest", [quest.id], "depth") or _place_in_mod(
            site, "level", None, "depth"
        )
        _warn(site, place, problem, "Give the quest and its level the same depth.")
    return level


def _found_depth(
    level: LevelKind, key: str, kinds: Iterable[MonsterKind | ItemKind], site: Site
) -> int:
    """Returns the depth from which a level takes its monsters or items.

    That is its own depth or, if nothing is found there, the nearest shallower one that has any.
    """
    depths = {depth for kind in kinds for depth, weight in kind.found.items() if weight}
    if level.depth in depths or not depths or not getattr(level, key):
        return level.depth
    above = max((depth for depth in depths if depth < level.depth), default=None)
    outcome = "none" if above is None else f"those of depth {above}"
    problem = f"no {key} are found at depth {level.depth}, so '{level.id}' gets {outcome}"
    cure = f"Add {level.depth} to the 'found' of some {key}, or write '{key}: 0'."
    _warn(site, _place_in_mod(site, "level", [level.id], "depth"), problem, cure)
    return above or level.depth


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
    """Warns that the run can't be won, unless a mod sets `wins_the_run` explicitly."""
    nodes = site.linker.modded_nodes
    if not any(isinstance(child(node, "wins_the_run"), Scalar) for node in nodes.values()):
        cure = "Give one 'wins_the_run: true'. For a run with no end, write 'wins_the_run: false'."
        ids = [id for kind, id in nodes if kind == "monster" and site.linker.users.get(id)]
        _warn(site, _place_in_mod(site, "monster", ids), "no monster's death wins the run", cure)


def _warn_of_unplaced(winner: str, last: LevelKind, site: Site) -> None:
    problem = f"nothing places '{winner}', whose death wins the run, so it waits on '{last.id}'"
    cure = f"Put it in a set piece that a level lists, or give a level 'boss: {winner}'."
    place = (
        _place_in_mod(site, "level", [last.id], "set_pieces")
        or _place_in_mod(site, "set piece", last.set_pieces)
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
