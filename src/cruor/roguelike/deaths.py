"""What follows a death: corpses, loot, experience, quests, and the end of the run."""

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon, Floor
from cruor.roguelike.experience import gain_experience, is_heros_kill
from cruor.roguelike.floors import settle_falls, settle_stairs
from cruor.roguelike.mapgen.populate import money, roll_item_affix
from cruor.roguelike.quests import check_quests
from cruor.rules.events import Death
from cruor.rules.inventory import Item, make_items
from cruor.rules.loot import choose_kind
from cruor.rules.messages import Argument, Message
from cruor.rules.world import Cell, cells_within
from cruor.runs.game import DEATH, VICTORY


def settle(dungeon: Dungeon) -> None:
    """Deal with the stairs, deaths, falls and experience that an action has left."""
    ctx = dungeon.ctx
    if ctx.on_stairs:
        settle_stairs(dungeon)
    while ctx.has_new_experience or ctx.fallen or ctx.vanished:
        if ctx.has_new_experience:
            # A new level's triggers can kill, so this comes before the deaths.
            ctx.has_new_experience = False
            gain_experience(dungeon.hero, 0, dungeon.ctx)
        if ctx.fallen or ctx.vanished:
            _settle_deaths(dungeon)
            check_quests(ctx)
    while dungeon.falling:
        settle_falls(dungeon)
        _settle_deaths(dungeon)


def _settle_deaths(dungeon: Dungeon) -> None:
    fallen, vanished = dungeon.ctx.fallen, dungeon.ctx.vanished
    while fallen:
        death, was_seen = fallen.pop(0)
        if isinstance(death.target, Monster):
            _settle_monster_death(dungeon, death.target, death, was_seen)
        elif dungeon.outcome is None:
            dungeon.outcome, dungeon.epitaph = DEATH, _epitaph(dungeon, death)
    while vanished:
        _take_off_map(dungeon, vanished.pop(0))


def _take_off_map(dungeon: Dungeon, monster: Monster) -> tuple[Floor, Cell] | None:
    """Returns where it was. An effect can reach its source on another level, or between two."""
    dungeon.waiting_at.pop(monster, None)
    for floor in dungeon.floors:
        if monster in floor.monsters:
            cell = floor.level.positions[monster]
            floor.monsters.remove(monster)
            floor.level.remove(monster)
            return floor, cell
    return None


def _epitaph(dungeon: Dungeon, death: Death) -> Message:
    args: dict[str, Argument] = {"name": dungeon.hero.name, "level": dungeon.floor.kind.name}
    key = "end.died"
    if death.cause is not None:
        key, args["cause"] = f"{key}_of", death.cause
    if isinstance(death.actor, Monster):
        key, args["other"] = f"{key}_by", dungeon.ctx.view.name_of(death.actor)
        dungeon.killer = death.actor.name
    return Message(key, args)


def _settle_monster_death(dungeon: Dungeon, monster: Monster, death: Death, was_seen: bool) -> None:
    hero = dungeon.hero
    if place := _take_off_map(dungeon, monster):
        _leave_corpse(dungeon, *place, monster, was_seen)
    if is_heros_kill(hero, monster, death, was_seen=was_seen):
        dungeon.kills += 1
        if monster.experience and not was_seen:
            dungeon.ctx.tell(hero, "hero.unseen_kill", n=monster.experience)
        gain_experience(dungeon.hero, monster.experience, dungeon.ctx)
    if monster.first_kind.wins_the_run and monster.base_side != hero.base_side:
        key = "end.won" if hero.is_alive else "end.won_and_died"
        dungeon.outcome = VICTORY
        dungeon.epitaph = Message(key, {"name": hero.name, "other": monster.name})


def _leave_corpse(
    dungeon: Dungeon, floor: Floor, cell: Cell, monster: Monster, was_seen: bool
) -> None:
    level = floor.level
    # Nothing is left where it would be out of reach, as over a chasm.
    solid = (one for one in cells_within(cell, dungeon.rules.loot_reach) if level.is_open(one))
    for spot in solid:
        if not any(terrain.is_lasting_hazard for terrain, _ in level.ground(spot)):
            level.leave_corpse(spot, monster.name)
            for item in (
                *_belongings(dungeon, monster),
                *(_loot(dungeon, monster) if was_seen else ()),
            ):
                level.drop(spot, item)
            return


def _belongings(dungeon: Dungeon, monster: Monster) -> list[Item]:
    """Empty its inventory. What it wears, such as its fangs, stays on it."""
    inventory, coin = monster.inventory, money(dungeon.content)
    items = [inventory.remove(item, item.count) for item in list(inventory)]
    gold, inventory.gold = inventory.gold, 0
    return items + make_items(coin, gold) if coin else items


def _loot(dungeon: Dungeon, monster: Monster) -> list[Item]:
    rng, kind, items = dungeon.ctx.rng, monster.first_kind, dungeon.content.items
    dropped = [name for name, chance in kind.drops.items() if rng.chance(chance)]
    loot = [Item(choose_kind(name, items, dungeon.ctx)) for name in dropped]
    for item in loot:
        roll_item_affix(item, dungeon.floor.kind, rng, dungeon)
    coin, amount = money(dungeon.content), rng.roll(0, kind.gold)
    return loot + make_items(coin, amount) if coin else loot
