"""Finds the items, abilities, terrain and effects that remove an effect."""

from collections.abc import Iterable, Iterator, Set
from enum import Enum, auto

from cruor.content.actions.effects import THAT, THIS
from cruor.content.content import Content
from cruor.content.explain.traversal import nodes_of, paths_in
from cruor.content.explain.wording import Clause, Wording
from cruor.content.provenance import ParsedAction, source_of
from cruor.rules.effect import EffectDefinition
from cruor.rules.scope import Actions
from cruor.rules.tags import TagFilter
from cruor.script.syntax import Name

#: For each id, whether the cure is certain, as opposed to depending on a chance or a condition.
Cures = dict[str, bool]


class Holder(Enum):
    """What an effect is on. The same effect has different cures on each."""

    CREATURE = auto()
    ITEM = auto()


Holders = Set[Holder]


def cure_clauses(
    ailment: EffectDefinition, wording: Wording, obtainable: Set[str] | None
) -> list[Clause]:
    """Lists an effect's cures. Abilities not in `obtainable` are listed as monsters' only."""
    lists: dict[str, dict[str, bool]] = {}
    if wording.own_item is not None:
        holders: Holders = {Holder.ITEM}
    elif wording.is_live:
        holders = {Holder.CREATURE}
    else:
        holders = _possible_holders(ailment, wording.content)
    for kind, cures in cures_of(ailment, wording.content, holders).items():
        for id, is_certain in cures.items():
            is_unobtainable = kind == "ability" and obtainable is not None and id not in obtainable
            names = lists.setdefault("monsters" if is_unobtainable else kind, {})
            names[wording.text.name(f"{kind}.{id}")] = is_certain
    clauses = []
    for heading, names in sorted(lists.items(), key=lambda one: one[0] == "monsters"):
        listed = [name if names[name] else wording("cure.at_times", what=name) for name in names]
        clauses.append(Clause(wording(f"cure.{heading}", what=tuple(listed))))
    return clauses or [Clause(wording("cure.none"))]


def _possible_holders(effect: EffectDefinition, content: Content) -> Holders:
    """Returns what the content can put an effect on. An affix goes only on what it fits."""
    kinds = content.items.values()
    if effect.affix is not None:
        of_gear = {*content.slots}.union(*(kind.tags for kind in kinds))
        return {
            Holder.ITEM if tag in of_gear else Holder.CREATURE for tag in effect.affix.fits.wanted
        }
    lists = [one for kind in kinds for one in (kind.on_use, kind.on_hit, kind.on_throw)]
    lists += [ability.on_use for ability in content.abilities.values()]
    lists += [one for other in content.effects.values() for one in other.actions.values()]
    is_on_items = any(effect.id in kind.effects for kind in kinds) or any(
        action.verb == "apply"
        and action.value["effect"] == effect.id
        and _holder_reached_by(action) is Holder.ITEM
        for one in lists
        for *_, action in paths_in(one)
    )
    return {Holder.CREATURE, Holder.ITEM} if is_on_items else {Holder.CREATURE}


def _holder_reached_by(action: ParsedAction) -> Holder:
    """`apply` and `remove` have the key `bearer` only when they work on an item."""
    return Holder.ITEM if "bearer" in action.value else Holder.CREATURE


def cures_of(
    ailment: EffectDefinition, content: Content, holders: Holders = frozenset({Holder.CREATURE})
) -> dict[str, Cures]:
    """Returns an effect's cures, grouped by the text key prefix of their kind."""
    effects: Cures = {}
    for remedy in content.effects.values():
        is_kept_out = ailment.immune.matches(remedy.tags) or remedy.tags & ailment.converts.keys()
        if (
            remedy is not ailment
            and not is_kept_out
            and (ways := list(_by_effect(ailment, remedy, holders, content)))
        ):
            effects[remedy.id] = any(ways)

    def cures_among(things: Iterable[tuple[str, list[Actions | None]]]) -> Cures:
        found = {
            id: [
                way for actions in lists for way in _by_actions(ailment, actions, effects, holders)
            ]
            for id, lists in things
        }
        return {id: any(ways) for id, ways in found.items() if ways}

    return {
        "item": cures_among((id, [one.on_use, one.on_throw]) for id, one in content.items.items()),
        "ability": cures_among((id, [one.on_use]) for id, one in content.abilities.items()),
        "terrain": cures_among(
            (id, [one.on_enter, one.on_turn]) for id, one in content.terrain.items()
        ),
        "fx": effects,
    }


def _by_effect(
    ailment: EffectDefinition, remedy: EffectDefinition, holders: Holders, content: Content
) -> Iterator[bool]:
    """Yields, for each way in which `remedy` cures `ailment`, whether it is certain."""
    # A dose cancels only the effects that have the same holder.
    if remedy.cancels.matches(ailment.tags) and (
        Holder.CREATURE in holders or Holder.ITEM in _possible_holders(remedy, content)
    ):
        yield True
    for trigger, actions in remedy.actions.items():
        is_at_once = trigger in ("on_apply", "on_turn")
        yield from (
            is_certain and is_at_once for is_certain in _by_actions(ailment, actions, {}, holders)
        )
    # The ailment may remove itself when its bearer gains the remedy.
    for trigger in ("before_gain_effect", "on_gain_effect"):
        for path in paths_in(ailment.actions.get(trigger)):
            ends = path[-1].verb == "remove" and path[-1].value["effects"] == THIS
            if ends and any(_tests_for(action, "event.has", remedy.tags) for action in path):
                yield _is_certain(path, "event.has", remedy.tags)


def _by_actions(
    ailment: EffectDefinition, actions: Actions | None, effects: Cures, holders: Holders
) -> Iterator[bool]:
    for path in paths_in(actions):
        action = path[-1]
        if action.verb not in ("apply", "remove") or _holder_reached_by(action) not in holders:
            continue
        if action.verb == "apply" and action.value["effect"] in effects:
            yield effects[action.value["effect"]] and _is_certain(path, "has", ailment.tags)
        elif action.verb == "remove" and _removed_by(path).matches(ailment.tags):
            yield "at_most" not in action.value and _is_certain(path, "has", ailment.tags)


def _removed_by(path: tuple[ParsedAction, ...]) -> TagFilter:
    which = path[-1].value["effects"]
    if which == THAT:
        loops = [
            action.options["each_effect"] for action in path if "each_effect" in action.options
        ]
        which = loops[-1] if loops else None
    return which if isinstance(which, TagFilter) else TagFilter()


def _tests_for(action: ParsedAction, function: str, tags: frozenset[str]) -> bool:
    nodes = nodes_of(action.options.get("if"))
    return any(_is_tag_test(node, function, tags) and not negated for node, negated in nodes)


def _is_certain(path: tuple[ParsedAction, ...], function: str, tags: frozenset[str]) -> bool:
    """Whether a path always runs for these tags.

    It must have no chance, skip no target, and have no condition but a call of `function` with one
    of the tags.
    """
    for action in path:
        parsed = source_of(action.options.get("if"))
        if parsed and not _is_tag_test(parsed.tree, function, tags):
            return False
    return not any("chance" in action.options or _skips_some_targets(action) for action in path)


def _skips_some_targets(action: ParsedAction) -> bool:
    """Whether an action is aimed at an area, but not at everyone in it; or at only some items."""
    if "at_most" in action.options.get("each_item", {}):
        return True
    aim = source_of(action.options.get("to"))
    if not isinstance(aim, dict):
        return False
    return "at_most" in aim or not (aim.get("cells") or aim.get("side") == "everyone")


def _is_tag_test(node: object, function: str, tags: frozenset[str]) -> bool:
    if not isinstance(node, Name) or node.dotted != function:
        return False
    return any(isinstance(tag, Name) and tag.dotted in tags for tag in node.arguments)
