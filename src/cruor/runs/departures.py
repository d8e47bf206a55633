"""For a world without end, which has to save or forget the creatures that it leaves behind."""

from collections.abc import Iterable, Sequence

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.flights.transfers import Transfer


def gone_but_named(
    present: Sequence[Creature], ctx: Context, also_named: Iterable[Creature] = ()
) -> list[Creature]:
    """The others that an effect or a delayed move still names. A save has to hold them too."""
    named: list[object] = [*also_named]
    named += [effect.source for creature in present for effect in creature.effects]
    named += [thing for move in ctx.delayed_moves for thing in _named_by(move)]
    known = set(present)
    return list(dict.fromkeys(e for e in named if isinstance(e, Creature) and e not in known))


def keep_only(present: Sequence[Creature], ctx: Context) -> None:
    """Cut every tie to the others, so that the run is just what its save would restore."""
    gone = gone_but_named(present, ctx)
    ctx.outreach.clear()
    for creature in present:
        ctx.admit(creature)
        for effect in creature.effects:
            if effect.source in gone:
                effect.source = None
    ctx.delayed_moves = [
        move for move in ctx.delayed_moves if not any(one in gone for one in _named_by(move))
    ]


def _named_by(move: Transfer) -> list[object]:
    return [move.mover, move.goal, *(load.thing for load in move.loads)]
