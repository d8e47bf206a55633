"""Random items and monsters. Where one is made, a tag can stand for a random kind that has it."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from cruor.rules.context import Context
from cruor.rules.inventory import UNIQUE


class _Found(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def tags(self) -> frozenset[str]: ...
    @property
    def found(self) -> Mapping[int, int]: ...


K = TypeVar("K", bound=_Found)


def choose_kind(name: str, kinds: Mapping[str, K], ctx: Context) -> K:
    """Returns the kind with this id, or else one with this tag.

    It goes by the weights of `found` at the level's depth. If none is found there, all are equal.
    A unique item that the hero has is chosen only if there is no other.
    """
    if name in kinds:
        return kinds[name]
    tagged = [kind for kind in kinds.values() if name in kind.tags]
    hero = ctx.game.hero
    held = {item.id for item in hero.items if UNIQUE in item.kind.tags} if hero else set()
    tagged = [kind for kind in tagged if kind.id not in held] or tagged
    weighted = [(kind, weight) for kind in tagged if (weight := kind.found.get(ctx.world.depth))]
    return ctx.rng.pick_weighted(weighted) if weighted else ctx.rng.pick(tagged)
