"""For a world without end, which has to forget the creatures that it leaves behind."""

from collections.abc import Sequence

from cruor.rules.context import Context
from cruor.rules.creature import Creature


def keep_only(present: Sequence[Creature], ctx: Context) -> None:
    """Cut every tie to the others, so that the run is just what its save would restore."""
    known = set(present)

    def is_gone(thing: object) -> bool:
        return isinstance(thing, Creature) and thing not in known

    ctx.outreach.clear()
    for creature in present:
        ctx.admit(creature)
        for effect in creature.effects:
            if is_gone(effect.source):
                effect.source = None
    ctx.delayed_moves = [
        move
        for move in ctx.delayed_moves
        if not any(map(is_gone, (move.mover, move.goal, *(load.thing for load in move.loads))))
    ]
