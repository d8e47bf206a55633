"""A table of a creature's stats, each shown as the sum of its parts."""

from collections import Counter
from collections.abc import Iterator, Set

from cruor.content.content import Content
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.sections import TALENTS
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.messages import Noun, Phrase
from cruor.rules.stats import StatPart, stat_parts
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Paragraph
from cruor.ui.canvas import Span
from cruor.ui.text_layout import shorten, tied, width_of

_STATS = (
    "max_hp", "max_mana", "strength", "weapon", "defense", "agility", "accuracy", "dodge",
    "critical", "speed", "sight",
)  # fmt: skip
_LONGEST_NAME = 18
#: These are listed only where they differ from their defaults.
_RARE_STATS = ("own_light", "move_time", "attack_time", "cast_time", "item_time")
_UNKNOWN = Phrase("stat_part.unknown")


def stat_table(
    creature: Hero | Monster,
    content: Content,
    text: Text,
    unknown: Set[Noun | Phrase] = frozenset(),
) -> list[Paragraph]:
    """Returns a row for each stat. Mana, a mod's stats and a monster's are left out if all zero.

    The parts whose causes are in `unknown` are added up, and not named.
    """
    rare = (stat for stat in _RARE_STATS if creature.stat(stat) != STAT_DEFAULTS[stat])
    parts = {
        stat: _without_unknown(parts_of(creature, stat, content), unknown)
        for stat in (*_STATS, *rare, *content.stats)
    }
    names = {stat: shorten(text.name(f"stat.{stat}"), _LONGEST_NAME) for stat in parts}
    width = max(map(width_of, names.values()))
    rows = []
    for stat, name in names.items():
        is_always_shown = (
            isinstance(creature, Hero) and stat != "max_mana" and stat not in content.stats
        )
        if is_always_shown or any(part.amount for part in parts[stat]):
            label, total = name + " " * (width - width_of(name)), f" {creature.stat(stat):>3} "
            lead = [(label, palette.TEXT), (total, palette.KEY), ("= ", palette.FAINT)]
            rows.append(Paragraph(list(_sum(parts[stat], text)), lead))
    return rows


def parts_of(creature: Hero | Monster, stat: str, content: Content) -> list[StatPart]:
    """Returns the parts of a stat. The hero's gains, such as levels, are listed apart from her
    base.
    """
    base, *others = stat_parts(creature, stat)
    if not isinstance(creature, Hero):
        return [base, *others]
    by_levels = creature.kind.each_level.get(stat, 0) * (creature.level - 1)
    gains = Counter({Phrase("stat_part.levels"): by_levels})
    for talent in filter(None, map(content.table(TALENTS).get, creature.talents)):
        gains[talent.name] += talent.stats.get(stat, 0)
    initial = Hero(creature.kind, None, content).base_stats.get(stat, 0)
    gains[Phrase("stat_part.lasting")] = creature.base_stats[stat] - initial - gains.total()
    grown = [StatPart(cause, amount) for cause, amount in gains.items() if amount]
    return [StatPart(base.cause, base.amount - gains.total()), *grown, *others]


def _without_unknown(parts: list[StatPart], unknown: Set[Noun | Phrase]) -> list[StatPart]:
    known = [part for part in parts if part.cause not in unknown]
    rest = sum(part.amount for part in parts if part.cause in unknown)
    return [*known, StatPart(_UNKNOWN, rest)] if rest else known


def _sum(parts: list[StatPart], text: Text) -> Iterator[Span]:
    base, *others = parts
    yield f"{base.amount} {text.show(base.cause)}", palette.FAINT
    for part in others:
        colour = palette.GOOD if part.amount > 0 else palette.BAD
        yield tied(f"{part.amount:+} {text.show(part.cause)}"), colour
