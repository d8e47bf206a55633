"""An ability's or an item's `when`, which tells monsters and bots if it is worth using."""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.scope import Formula, Origin, Scope, work_out


def is_advised(
    when: Formula, origin: Origin, user: Creature, other: Creature | None, ctx: Context
) -> bool:
    """Asking rolls no dice, so it never changes a run."""
    return bool(work_out(when, Scope(ctx, origin, user, user, other)))
