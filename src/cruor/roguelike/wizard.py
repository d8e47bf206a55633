"""The commands for trying mods. Only a wizard's run obeys them, and they take no time."""

from collections.abc import Callable

from cruor.roguelike.actors import Hero
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import gain_experience
from cruor.roguelike.floors import go_to_level
from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.draft import widened
from cruor.roguelike.sections import MONSTERS
from cruor.rules.events import HpSet
from cruor.rules.inventory import Item
from cruor.rules.items import give_item
from cruor.rules.lifecycle import apply_effect, end_effect, refresh_auras
from cruor.rules.messages import Phrase
from cruor.rules.terrain import enter_ground
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell, cells_within, is_free

#: How far from the hero a monster may appear.
_REACH = 5


def free_cell_in_view(dungeon: Dungeon) -> Cell | None:
    near = cells_within(dungeon.cell_of(dungeon.hero), _REACH)
    free = (
        cell for cell in near if is_free(dungeon.level, cell) and dungeon.ctx.view.visible[cell]
    )
    return next(free, None)


def _apply(dungeon: Dungeon, effect_id: str, creature_id: int) -> None:
    """A monster's dose comes from the hero, and hers from the nearest monster in sight."""
    hero, in_sight = dungeon.hero, dungeon.in_sight()
    target = next((one for one in (hero, *in_sight) if one.id == creature_id), None)
    if effect_id not in dungeon.content.effects:
        dungeon.ctx.refuse(dungeon.hero, "undefined", id=effect_id)
    elif target is None:
        dungeon.ctx.refuse(dungeon.hero, "no_target")
    else:
        source = next(iter(in_sight), None) if target is hero else hero
        dose = dungeon.content.make_effect(effect_id, source=source)
        if not apply_effect(target, dose, dungeon.ctx):
            dungeon.ctx.tell(target, "wizard.no_hold", effect=dose.definition.name)


def _spawn_monster(dungeon: Dungeon, kind_id: str) -> None:
    cell = free_cell_in_view(dungeon)
    if kind_id not in dungeon.content.table(MONSTERS):
        dungeon.ctx.refuse(dungeon.hero, "undefined", id=kind_id)
    elif cell is None or (monster := dungeon.level.spawn(kind_id, cell)) is None:
        dungeon.ctx.refuse(dungeon.hero, "no_space")
    else:
        dungeon.ctx.tell(dungeon.hero, "wizard.conjures", other=monster.name)
        enter_ground(monster, dungeon.ctx)
        refresh_auras(dungeon.ctx)


def _spawn_item(dungeon: Dungeon, item_id: str) -> None:
    hero, item = dungeon.hero, dungeon.content.items.get(item_id)
    if item is None:
        dungeon.ctx.refuse(dungeon.hero, "undefined", id=item_id)
        return
    dungeon.ctx.tell(hero, "wizard.conjures", other=item.name)
    give_item(hero, Item(item), dungeon.ctx)


def _spawn_terrain(dungeon: Dungeon, terrain_id: str, x: int, y: int) -> None:
    """Each time adds 1 to the amount on the cell."""
    level, terrain = dungeon.level, dungeon.content.terrain.get(terrain_id)
    if terrain is None:
        dungeon.ctx.refuse(dungeon.hero, "undefined", id=terrain_id)
    elif not level.is_open((x, y)):
        dungeon.ctx.refuse(dungeon.hero, "wall")
    else:
        level.set_ground((x, y), terrain, level.amount((x, y), terrain) + 1)
        if amount := level.amount((x, y), terrain):
            dungeon.ctx.tell(dungeon.hero, "wizard.lays", terrain=terrain.name, n=amount)
        else:
            # Nothing may block the stairs.
            dungeon.ctx.refuse(dungeon.hero, "no_space")


def _reveal(dungeon: Dungeon) -> None:
    """She knows the level as it is now. Solid rock stays unseen, as it does in play."""
    level = dungeon.level
    level.seen |= widened(level.tiles != Tile.WALL.value)
    level.memory.clear()
    dungeon.ctx.tell(dungeon.hero, "wizard.reveals")


def _heal(dungeon: Dungeon) -> None:
    """Restores her HP, mana and abilities, and ends the harmful effects that aren't her gear's."""
    hero, ctx = dungeon.hero, dungeon.ctx
    for effect in list(hero.effects_tagged("harmful")):
        if effect.item is None and not effect.from_aura:
            end_effect(effect, ctx, say=True)
    if hero.is_alive:
        hero.store_hp(hero.max_hp)
        ctx.emit(HpSet(hero, Phrase("wizard.title")))
        hero.mana, hero.cooldowns, hero.winded, hero.restraints = hero.max_mana, {}, 0, None
        ctx.tell(hero, "wizard.heals")


def _gain_level(dungeon: Dungeon) -> None:
    hero = dungeon.hero
    if hero.next_level_at is None:
        dungeon.ctx.refuse(hero, "top_level")
    else:
        gain_experience(hero, hero.next_level_at - hero.experience, dungeon.ctx)


def _change_level(dungeon: Dungeon, level_id: str) -> None:
    if level_id in dungeon.plans:
        go_to_level(dungeon, dungeon.plans[level_id])
    else:
        dungeon.ctx.refuse(dungeon.hero, "undefined", id=level_id)


def _for_wizards(change: Callable[..., None]) -> Callable[..., Outcome]:
    def command(hero: Hero, ctx: CommandContext, *arguments: str | int) -> Outcome:
        dungeon = ctx.dungeon
        if not dungeon.is_wizard:
            return ctx.refuse(hero, "no_wizard")
        # These edit the real run directly, so a forecast leaves them out.
        if ctx is dungeon.ctx:
            change(dungeon, *arguments)
            dungeon.ctx.view.look()
        # She keeps the turn, so that a dose is seen before its first tick.
        return Outcome.FREE

    return command


WIZARD_COMMANDS: dict[str, tuple[Callable[..., Outcome], list[type]]] = {
    "wizard_effect": (_for_wizards(_apply), [str, int]),
    "wizard_monster": (_for_wizards(_spawn_monster), [str]),
    "wizard_item": (_for_wizards(_spawn_item), [str]),
    "wizard_terrain": (_for_wizards(_spawn_terrain), [str, int, int]),
    "wizard_level": (_for_wizards(_change_level), [str]),
    "wizard_reveal": (_for_wizards(_reveal), []),
    "wizard_heal": (_for_wizards(_heal), []),
    "wizard_gain_level": (_for_wizards(_gain_level), []),
}
