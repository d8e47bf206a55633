"""How the hero grows: experience, levels, and the talent that she chooses at each."""

from collections.abc import Mapping

from cruor.roguelike.actors import Hero, Monster, abilities_of
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.kinds import Talent
from cruor.roguelike.pools import Dealer
from cruor.roguelike.sections import TALENTS
from cruor.rules.dice import Dice
from cruor.rules.events import Death, HpSet
from cruor.rules.lifecycle import apply_effect
from cruor.rules.messages import Phrase
from cruor.rules.triggers import fire_progress
from cruor.rules.turns import Outcome


def gain_experience(hero: Hero, amount: int, ctx: CommandContext) -> None:
    hero.experience += amount
    while hero.is_alive and (due := hero.next_level_at) is not None and hero.experience >= due:
        hero.level += 1
        _raise_stats(hero, ctx, hero.kind.each_level)
        hero.mana = hero.max_mana
        ctx.tell(hero, "hero.levels_up", n=hero.level)
        if talents_on_offer(ctx.dungeon):
            ctx.tell(hero, "hero.may_choose")
        fire_progress("on_level_up", hero, ctx)


def is_heros_kill(hero: Hero, monster: Monster, death: Death, *, was_seen: bool = True) -> bool:
    """A monster that she harmed counts as her kill, even if another monster finishes it.

    One that dies by accident, as on a trap, also counts if she sees that.
    """
    killer = None if death.actor is monster else death.actor
    return monster.base_side != hero.base_side and (
        (was_seen if killer is None else hero.is_ally_of(killer))
        or monster.is_hurt_by_hero
        or any(one.source is hero for one in monster.effects)
    )


def talents_on_offer(dungeon: Dungeon) -> list[Talent]:
    """The talents of the first level that she hasn't chosen one for. The choice can wait."""
    hero, choices = dungeon.hero, dungeon.hero.kind.choices
    if not choices or len(hero.talents) >= hero.level - 1:
        return []
    table, dealer = dungeon.content.table(TALENTS), Dealer(Dice(f"{dungeon.seed}/talents"))
    # The earlier offers are dealt again, so that this one has others. None needs to be saved.
    for count in range(len(hero.talents) + 1):
        taken = {id for id in hero.talents[:count] if id in table and not table[id].is_repeatable}
        listed = dealer.deal(choices[min(count, len(choices) - 1)], barred=taken)
    return [table[id] for id in listed if id not in taken]


def learn(hero: Hero, ctx: CommandContext, talent_id: str) -> Outcome:
    """Take one of the talents on offer. It takes no time."""
    talent = next((one for one in talents_on_offer(ctx.dungeon) if one.id == talent_id), None)
    if talent is None:
        return ctx.refuse(hero, "no_talent")
    hero.talents.append(talent.id)
    ctx.tell(hero, "hero.learns", talent=talent.name)
    _raise_stats(hero, ctx, talent.stats)
    for id in talent.effects:
        apply_effect(hero, ctx.dungeon.content.make_effect(id, source=hero), ctx)
    return Outcome.FREE


def abilities_of_hero(dungeon: Dungeon) -> list[str]:
    return abilities_of(dungeon.hero, dungeon.content)


def _raise_stats(hero: Hero, ctx: CommandContext, gains: Mapping[str, int]) -> None:
    for stat, gain in gains.items():
        hero.base_stats[stat] += gain
    hero.store_hp(max(1, hero.hp + gains.get("max_hp", 0)))
    ctx.emit(HpSet(hero, Phrase("ledger.growth")))
    hero.mana += gains.get("max_mana", 0)
