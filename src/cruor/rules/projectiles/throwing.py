"""Shots and thrown items: where they stop, and what they do there."""

from dataclasses import replace

from cruor.rules.areas import SIDES
from cruor.rules.attacks import attack
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.events import ItemUse
from cruor.rules.inventory import Item
from cruor.rules.items import after_letting_go, let_go
from cruor.rules.lifecycle import start_and_end_gear
from cruor.rules.projectiles.flight import Flight, Launch
from cruor.rules.projectiles.geometry import Line, clearest_line
from cruor.rules.projectiles.projectile import Projectile
from cruor.rules.rulebook import Rulebook
from cruor.rules.scope import Scope, run_actions
from cruor.rules.turns import Outcome, is_attack_barred, is_barred
from cruor.rules.world import Cell, distance

#: Who can stop a shot on its way: one of these sides, as the shooter sees them.
STOPPERS = ("enemies", "others", "nobody")

#: How an item flies if it names no projectile. It keeps its own glyph and colour.
_PLAIN_THROW = "thrown"
_MAXIMUMS = ("max_hp", "max_mana")


def course(
    shooter: Creature, origin: Cell, aim: Cell, ctx: Context, stopped_by: str = "enemies"
) -> tuple[Line, Cell]:
    """The line that a shot takes, and the cell on which it truly ends."""
    line = clearest_line(origin, aim, ctx.stops_shots)
    cells = line.cells(line.steps_before(ctx.stops_shots))
    for cell in cells if stopped_by in SIDES else ():
        met = ctx.world.occupant(cell)
        if met is not None and met.is_alive and SIDES[stopped_by](shooter, met):
            return line, cell
    return line, cells[-1] if cells else origin


def throw(thrower: Creature, thrown: Item, aim: Cell, ctx: Context, rulebook: Rulebook) -> Outcome:
    """Throw one of an item at a cell. If it is in the thrower's inventory, it is taken out."""
    item = thrown.kind
    origin = ctx.world.position(thrower)
    if origin is None or is_barred(thrower, "cannot_use_items", ctx):
        return Outcome.REFUSED
    if not item.is_throwable or distance(origin, aim) > item.range:
        reason = "too_far" if item.is_throwable else "unthrowable"
        ctx.tell(thrower, f"refused.{reason}", item=item.name)
        return Outcome.REFUSED
    line, goal = course(thrower, origin, aim, ctx)
    if goal == origin:
        ctx.tell(thrower, "refused.no_room")
        return Outcome.REFUSED
    # A weapon with no `on_throw` strikes a plain blow.
    radius = 0 if item.on_throw is None and item.slot == "weapon" else item.throw_attack_radius
    if is_attack_barred(thrower, radius, ctx, goal, ctx.world.occupant(goal)):
        return Outcome.REFUSED

    if thrown.owner is not None:
        released = let_go(thrower, thrown, 1, ctx)
        if isinstance(released, Outcome):
            return released
        thrown = released
    ctx.tell(thrower, f"throw.item.{item.id}", item=thrown.name)
    ctx.emit(ItemUse(thrower, thrower, thrown.tags, item=thrown))
    scope = Scope(ctx, item, thrower, thrower)
    scope.item = thrown
    launch = Launch(thrower, asked=item.asked, item=thrown)
    scope.flight = Flight(_projectile_of(item, rulebook), line, goal, launch, ctx)
    scope.flight.fly()
    if item.breaks:
        ctx.say("throw.breaks", item=thrown.name)
    else:
        thrown.landed_at = goal
        ctx.put_down(thrown, goal)
    if item.on_throw is not None or (item.slot == "weapon" and ctx.world.occupant(goal)):
        ctx.game.identify(thrown)
    scope.aim_at(goal)
    _strike_with(thrown, scope, rulebook)
    return after_letting_go(thrower, thrown, ctx)


def _projectile_of(item: ItemKind, rulebook: Rulebook) -> Projectile:
    if item.projectile is not None:
        return rulebook.projectiles[item.projectile]
    return replace(rulebook.projectiles[_PLAIN_THROW], glyphs=item.glyph, colour=item.colour)


def _strike_with(thrown: Item, scope: Scope, rulebook: Rulebook) -> None:
    """Run the throw's result with the thrown item as the weapon, in place of the one held."""
    thrower, kind = scope.bearer, thrown.kind
    held = thrower.equipment.get("weapon")
    in_hand = _in_hand(thrown, held)
    hp, mana = thrower.hp, thrower.mana
    thrower.is_throwing = True
    _wield(thrower, in_hand)
    # The held weapon's effects may have raised the maximums.
    lost_hp, lost_mana = hp - thrower.hp, mana - thrower.mana
    try:
        if kind.on_throw is not None:
            run_actions(kind.on_throw, scope, "on_throw")
        elif scope.target is not None and kind.slot == "weapon":
            attack(thrower, scope.target, scope.ctx, rulebook)
    finally:
        _wield(thrower, held)
        thrower.is_throwing = False
        if thrower.is_alive:
            thrower.gain_hp(lost_hp)
            thrower.mana += lost_mana
    start_and_end_gear(thrower, scope.ctx)


def _wield(creature: Creature, weapon: Item | None) -> None:
    others = {slot: one for slot, one in creature.equipment.items() if slot != "weapon"}
    creature.equipment = others if weapon is None else {"weapon": weapon, **others}


def _in_hand(thrown: Item, held: Item | None) -> Item:
    """A stand-in with the thrown weapon's stats and effects, but the held weapon's maximums.

    Its count is 0, so no action can choose it. To its `on_hit` and effects, `item` is the real one.
    """
    is_weapon = thrown.slot == "weapon"
    kind = thrown.kind if is_weapon else ItemKind(thrown.id, thrown.kind.place)
    own = thrown.stats if is_weapon else {}
    stats = {name: n for name, n in own.items() if name not in _MAXIMUMS}
    kept = {name: n for name, n in held.stats.items() if name in _MAXIMUMS} if held else {}
    changes = {"stats": stats | kept, "each_upgrade": {}, "effects": (), "slot_keys": ("weapon",)}
    stand_in = Item(replace(kind, **changes), count=0)  # type: ignore[arg-type]
    stand_in.successor = thrown
    if is_weapon:
        stand_in.base_upgrade, stand_in.variables = thrown.base_upgrade, thrown.variables
        stand_in.effects = thrown.effects
    return stand_in
