"""How monsters grow with depth, by the formulas of `monster_growth`."""

from cruor.content.content import Content
from cruor.roguelike.actors import Monster
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.context import Context
from cruor.rules.limits import whole
from cruor.rules.scope import Formula, Scope, evaluate


def grown_monster(
    id: int, kind: MonsterKind, content: Content, depth: int, ctx: Context | None = None
) -> Monster:
    """A new monster as it is at a depth. Any fault in a formula is reported to `ctx`.

    The formulas see only the depth and the monster as it is written, so a kind has the same
    numbers on the level, in the encyclopedia and to a bot.
    """
    monster, growth = Monster(id, kind, content), rules_of(content).monster_growth
    if not growth.stats and growth.experience is None:
        return monster
    apart = Context()
    apart.world.depth = depth

    def grown(base: int, formula: Formula) -> int:
        return whole(base + evaluate(formula, Scope(apart, growth, monster, None)))

    stats = {stat: grown(monster.base_stat(stat), added) for stat, added in growth.stats.items()}
    if growth.experience is not None:
        monster.experience = max(grown(monster.experience, growth.experience), 0)
    for stat, base in stats.items():
        monster.set_base_stat(stat, base)
    monster.hp, monster.mana = monster.max_hp, monster.max_mana
    for place, problem in apart.faults.items():
        (ctx or apart).report(place, problem)
    return monster
