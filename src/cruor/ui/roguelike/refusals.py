"""Says what the player can do about a refused command. The log has already named the obstacle."""

from cruor.roguelike.dungeon import Dungeon
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Argument, Message
from cruor.ui.roguelike.abilities import hero_abilities
from cruor.ui.roguelike.knowledge import is_effect_known

#: The reasons that have a text `way_out.REASON`, which has no figure in it.
_PLAIN = frozenset(
    {
        "blocked", "blocked_by", "cannot_swap", "cornered", "hazard", "hazard_ahead",
        "needs_creature", "no_charges", "no_target", "occupied", "out_of_range", "pack_full",
        "prevented", "terrain", "too_dear", "too_far", "useless",
    }
)  # fmt: skip


def way_out(dungeon: Dungeon) -> Message | None:
    """Returns advice, if the last command ended in a refusal. Its text may name actions' keys."""
    log = dungeon.ctx.log
    if not log.has_news or not (refusal := log.entries[-1].message).key.startswith("refused."):
        return None
    reason, args = refusal.key.removeprefix("refused."), refusal.args
    if reason in ("cooldown", "mana", "range"):
        return _about_ability(dungeon, reason, args["ability"])
    if reason in _PLAIN:
        return Message(f"way_out.{reason}", {})
    return _about_effect(dungeon, args["effect"]) if "effect" in args else None


def _about_ability(dungeon: Dungeon, reason: str, name: Argument) -> Message | None:
    hero = dungeon.hero
    for ability in hero_abilities(dungeon):
        if ability.name == name:
            wait = hero.cooldowns.get(ability.id, 0)
            n = {"cooldown": wait, "mana": ability.mana, "range": ability.range}[reason]
            return Message(f"way_out.{reason}", {"n": n, "name": hero.name, "left": hero.mana})
    return None


def _about_effect(dungeon: Dungeon, name: Argument) -> Message:
    """An effect holds her back to the end of the turn in which it runs out."""
    doses = [one for one in dungeon.hero.effects if one.definition.name == name]
    turns = max((one.turns for one in doses), default=0)
    is_shown = all(is_effect_known(dungeon, one) and not one.definition.hidden for one in doses)
    if turns >= FOREVER or not is_shown or any(one.from_aura for one in doses):
        return Message("way_out.prevented", {})
    return Message("way_out.effect", {"n": turns + 1})
