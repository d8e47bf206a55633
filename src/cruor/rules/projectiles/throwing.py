"""Shots and thrown items: where they stop, and what they do there."""

from dataclasses import replace

from cruor.rules.areas import SIDES
from cruor.rules.attacks import attack
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import Item
from cruor.rules.events import ItemUse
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


def throw(thrower: Creature, item: Item, aim: Cell, ctx: Context, rulebook: Rulebook) -> Outcome:
    """Throw an item at a cell. The game removes it from the inventory."""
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
    radius = 0 if item.on_throw is None else item.throw_attack_radius
    if is_attack_barred(thrower, radius, ctx, goal, ctx.world.occupant(goal)):
        return Outcome.REFUSED

    ctx.tell(thrower, f"throw.item.{item.id}", item=item.name)
    ctx.emit(ItemUse(thrower, thrower, item.tags))
    scope = Scope(ctx, item, thrower, thrower)
    launch = Launch(thrower, asked=item.asked)
    scope.flight = Flight(_projectile_of(item, rulebook), line, goal, launch, ctx)
    scope.flight.fly()
    if item.breaks:
        ctx.say("throw.breaks", item=item.name)
    else:
        ctx.put_down(item, 1, goal)
    scope.aim_at(goal)
    _strike_with(item, scope, rulebook)
    return Outcome.DONE


def _projectile_of(item: Item, rulebook: Rulebook) -> Projectile:
    if item.projectile is not None:
        return rulebook.projectiles[item.projectile]
    return replace(rulebook.projectiles[_PLAIN_THROW], glyphs=item.glyph, colour=item.colour)


def _strike_with(item: Item, scope: Scope, rulebook: Rulebook) -> None:
    """Run the throw's result with the thrown item as the weapon, in place of the one held."""
    thrower, worn = scope.bearer, scope.bearer.equipment
    others = {slot: one for slot, one in worn.items() if slot != "weapon"}
    thrower.equipment = {"weapon": _in_hand(item, worn.get("weapon")), **others}
    try:
        if item.on_throw is not None:
            run_actions(item.on_throw, scope, "on_throw")
        elif scope.target is not None:
            attack(thrower, scope.target, scope.ctx, rulebook)
    finally:
        thrower.equipment = worn
        thrower.keep_in_range()


def _in_hand(thrown: Item, held: Item | None) -> Item:
    """The thrown item as a weapon. It keeps the held one's maximums, so no HP or mana is lost."""
    weapon = thrown if thrown.slot == "weapon" else Item(thrown.id, thrown.place)
    stats = {name: n for name, n in weapon.stats.items() if name not in _MAXIMUMS}
    kept = {name: n for name, n in held.stats.items() if name in _MAXIMUMS} if held else {}
    return replace(weapon, stats=stats | kept)
