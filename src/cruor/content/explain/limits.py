"""Describes when an effect's protection won't help, which its other sentences don't make plain."""

from collections.abc import Iterator
from dataclasses import replace

from cruor.content.explain.passives import reading
from cruor.content.explain.traversal import paths_in
from cruor.content.explain.wording import Clause, Wording
from cruor.rules.effect import EffectDefinition
from cruor.rules.scope import Actions

#: The stats that count only against a blow.
_AGAINST_BLOWS = ("defense", "dodge")


def limit_clauses(definition: EffectDefinition, wording: Wording) -> Iterator[Clause]:
    content = wording.content
    if "unseen" in definition.flags:
        can_be_seen = any("sees_unseen" in one.flags for one in content.effects.values())
        yield Clause(wording("limit.unseen_or_seer" if can_be_seen else "limit.unseen"))
    if "flying" in definition.flags:
        high = (one.id for one in content.terrain.values() if one.reaches_flyers)
        if names := tuple(wording.named(id, ["terrain"]) for id in high):
            yield Clause(wording("limit.flying", what=names))
    for stat in _AGAINST_BLOWS:
        sums = (one.value for one in definition.modifiers.get(stat, ()) if one.operation == "add")
        if any((reading(value, wording) or 0) > 0 for value in sums):
            yield Clause(wording(f"limit.{stat}"))
    if any(
        definition.immune.matches(one.tags) and not definition.cancels.matches(one.tags)
        for one in content.effects.values()
        if one is not definition
    ):
        yield Clause(wording("limit.immune"))


def limits_of_given(actions: Actions | None, wording: Wording) -> list[Clause]:
    """Describes the limits of each effect that an item or an ability gives, under its name."""
    given = (path[-1].value["effect"] for path in paths_in(actions) if path[-1].verb == "apply")
    effects = wording.content.effects
    return [
        Clause(wording("limit.of", what=wording.effect(id)), limits)
        for id in dict.fromkeys(given)
        if id in effects and "harmful" not in effects[id].tags
        if (limits := tuple(limit_clauses(effects[id], replace(wording, dose=None))))
    ]
