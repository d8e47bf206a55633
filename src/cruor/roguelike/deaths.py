"""What follows a death: corpses, loot, experience, quests, and the end of the run."""

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon, Floor
from cruor.roguelike.experience import gain_experience
from cruor.roguelike.floors import settle_falls, settle_stairs
from cruor.roguelike.level import Stack
from cruor.roguelike.mapgen.populate import money
from cruor.roguelike.quests import complete_quest
from cruor.rules.events import Death
from cruor.rules.messages import Argument, Message
from cruor.rules.world import cells_within
from cruor.runs.game import DEATH, VICTORY


def settle(dungeon: Dungeon) -> None:
    """Deal with the stairs, deaths and falls that an action has left."""
    if dungeon.ctx.on_stairs:
        settle_stairs(dungeon)
    if dungeon.ctx.fallen:
        _settle_deaths(dungeon)
    while dungeon.falling:
        settle_falls(dungeon)
        _settle_deaths(dungeon)


def _settle_deaths(dungeon: Dungeon) -> None:
    fallen = dungeon.ctx.fallen
    while fallen:
        death, was_seen = fallen.pop(0)
        if isinstance(death.target, Monster):
            _settle_monster_death(dungeon, death.target, death, was_seen)
        elif dungeon.outcome is None:
            dungeon.outcome, dungeon.epitaph = DEATH, _epitaph(dungeon, death)


def _epitaph(dungeon: Dungeon, death: Death) -> Message:
    args: dict[str, Argument] = {"name": dungeon.hero.name, "level": dungeon.floor.kind.name}
    key = "end.died"
    if death.cause is not None:
        key, args["cause"] = f"{key}_of", death.cause
    if death.actor is not None and death.actor is not dungeon.hero:
        key, args["other"] = f"{key}_by", dungeon.ctx.view.name_of(death.actor)
        dungeon.killer = death.actor.name
    return Message(key, args)


def _settle_monster_death(dungeon: Dungeon, monster: Monster, death: Death, was_seen: bool) -> None:
    hero = dungeon.hero
    # An effect can reach its source on another level, or between two.
    dungeon.waiting_at.pop(monster, None)
    for floor in dungeon.floors:
        if monster in floor.monsters:
            _leave_corpse(dungeon, floor, monster, was_seen)
    is_heros_doing = death.actor in (None, monster) or hero.is_ally_of(death.actor or hero)
    # A monster that she harmed counts as her kill, even if another monster finishes it.
    is_heros_doing |= monster.is_hurt_by_hero or any(one.source is hero for one in monster.effects)
    if is_heros_doing and monster.base_side != hero.base_side:
        dungeon.kills += 1
        if monster.kind.experience and not was_seen:
            dungeon.ctx.tell(hero, "hero.unseen_kill", n=monster.kind.experience)
        gain_experience(dungeon, monster.kind.experience)
    for progress in dungeon.quests:
        if progress.quarry_id == monster.id:
            complete_quest(dungeon, progress)
    if monster.kind.wins_the_run and monster.base_side != hero.base_side:
        key = "end.won" if hero.is_alive else "end.won_and_died"
        dungeon.outcome = VICTORY
        dungeon.epitaph = Message(key, {"name": hero.name, "other": monster.name})


def _leave_corpse(dungeon: Dungeon, floor: Floor, monster: Monster, was_seen: bool) -> None:
    level, cell = floor.level, floor.level.positions[monster]
    floor.monsters.remove(monster)
    level.remove(monster)
    # Nothing is left where it would be out of reach, as over a chasm.
    solid = (one for one in cells_within(cell, dungeon.rules.loot_reach) if level.is_open(one))
    for spot in solid:
        if not any(terrain.is_lasting_hazard for terrain, _ in level.ground(spot)):
            level.leave_corpse(spot, monster.name)
            for stack in _loot(dungeon, monster) if was_seen else ():
                level.drop(spot, stack)
            return


def _loot(dungeon: Dungeon, monster: Monster) -> list[Stack]:
    rng, kind, items = dungeon.ctx.rng, monster.kind, dungeon.content.items
    loot = [Stack(items[id]) for id, chance in kind.drops.items() if rng.chance(chance)]
    coin, amount = money(dungeon.content), rng.roll(0, kind.gold)
    return [*loot, Stack(coin, amount)] if coin and amount else loot
