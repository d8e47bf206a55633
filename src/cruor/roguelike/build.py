"""The hero's build, for the report on a run. It is kept at her death, which ends her effects."""

from typing import NamedTuple

from cruor.content.content import Content
from cruor.roguelike.actors import Hero, abilities_of
from cruor.rules.effect import EffectDefinition, shown_effects

_STATS = ("strength", "weapon", "defense", "agility", "accuracy", "dodge", "critical", "speed")


class Build(NamedTuple):
    max_hp: int
    mana: int
    max_mana: int
    stats: dict[str, int]
    abilities: list[str]
    #: Those that show on her, without her items'.
    effects: list[EffectDefinition]


def build_of(hero: Hero, content: Content) -> Build:
    return Build(
        hero.max_hp,
        hero.mana,
        hero.max_mana,
        {stat: hero.stat(stat) for stat in (*_STATS, *content.stats)},
        abilities_of(hero, content),
        [one.definition for one in shown_effects(hero) if one.item is None],
    )
