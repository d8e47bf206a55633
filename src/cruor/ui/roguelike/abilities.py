"""The hero's abilities as the screens offer them: their order, readiness and cost."""

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import abilities_of_hero
from cruor.rules.abilities import obstacle
from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability
from cruor.rules.turns import restraints_on
from cruor.text.catalog import Text


def hero_abilities(dungeon: Dungeon) -> list[Ability]:
    return [dungeon.content.abilities[id] for id in abilities_of_hero(dungeon)]


def is_ready(dungeon: Dungeon, ability: Ability, target: Creature | None = None) -> bool:
    """Whether she can pay for it, it has cooled down, and no effect bars it against the target."""
    hero = dungeon.hero
    is_barred = restraints_on(hero, "cannot_cast", target if target and ability.range else hero)
    return not is_barred and obstacle(hero, ability, hero, dungeon.ctx) is None


def needs_cursor(ability: Ability) -> bool:
    return ability.range > 1 or ability.aim == "cell"


def ranged_ability(dungeon: Dungeon) -> Ability | None:
    """The ranged ability that she used last, or else her first. It is read from the saved log."""
    ranged = {f"use.ability.{one.id}": one for one in hero_abilities(dungeon) if needs_cursor(one)}
    used = (entry.message.key for entry in reversed(dungeon.ctx.log) if entry.is_about_hero)
    return ranged[next(filter(ranged.__contains__, used), next(iter(ranged)))] if ranged else None


def ability_label(dungeon: Dungeon, ability: Ability, text: Text) -> str:
    """Returns its name, its cost if it has one, and its cooldown or what is left of that."""
    terms = ability_terms(ability, dungeon.hero.cooldowns.get(ability.id, 0), text)
    return f"{text.show(ability.name)}: {', '.join(terms)}"


def ability_terms(ability: Ability, wait: int, text: Text, *, is_brief: bool = False) -> list[str]:
    """`wait` is the number of turns until it is ready."""
    form = "brief" if is_brief else "terms"
    terms = [text(f"{form}.mana", n=ability.mana)] if ability.mana else []
    if wait:
        terms.append(text(f"{form}.wait", n=wait))
    elif ability.cooldown or not is_brief:
        terms.append(text(f"{form}.cooldown", n=max(ability.cooldown, 1)))
    return terms
