"""The rewards for a kill: score, growth and drops."""

from cruor.games.powers.play.field import CueKind, Drop, Field
from cruor.games.powers.play.fighters import HOLE, Enemy
from cruor.games.powers.play.geometry import steps_in
from cruor.games.powers.play.ground import Tile
from cruor.games.powers.schema import DROPS, exponent_of
from cruor.rules.lifecycle import apply_effect

#: The player picks up what lies within this many columns and rows of its body.
_REACH_COLUMNS, _REACH_ROWS = 3, 1
_MOST_DROPS = 30


def settle_deaths(field: Field) -> None:
    ctx = field.ctx
    while ctx.fallen:
        death = ctx.fallen.pop(0)
        if not isinstance(enemy := death.target, Enemy):
            continue
        if death.actor is field.player:
            _reward(field, enemy)
        else:
            ctx.cue(CueKind.FELL if HOLE in death.tags else CueKind.KILLED, enemy.cell)


def _reward(field: Field, enemy: Enemy) -> None:
    player, ctx, worth = field.player, field.ctx, 2**enemy.first_exponent
    field.score += worth
    field.kills += 1
    ctx.cue(CueKind.KILLED, enemy.cell, worth)
    player.growth += enemy.first_exponent
    if player.growth >= (needed := growth_needed(field)):
        player.growth -= needed
        _double(field, 1)
        # One kill gives at most one doubling, however large the enemy.
        player.growth = min(player.growth, growth_needed(field) - 1)
    kinds = [(kind, kind.weight) for kind in field.content.table(DROPS).values() if kind.weight]
    if kinds and ctx.rng.chance(field.rules.drop_chance):
        until = ctx.steps + steps_in(field.rules.drop_time)
        field.drops.append(Drop(ctx.rng.pick_weighted(kinds), enemy.cell, until))
        del field.drops[:-_MOST_DROPS]


def growth_needed(field: Field) -> int:
    growth = field.rules.growth
    return growth[min(max(field.player.exponent, 1), len(growth)) - 1]


def _double(field: Field, times: int) -> None:
    if field.player.is_alive:
        field.player.double(times)
        field.ctx.add_cue(CueKind.GREW, field.player)


def collect_drops(field: Field) -> None:
    """Picks up nearby drops, and removes those that have expired or are no longer on floor."""
    player, lying = field.player, []
    for drop in field.drops:
        (x, y), columns = drop.cell, player.columns()
        is_near = columns.start - _REACH_COLUMNS <= x < columns.stop + _REACH_COLUMNS
        if is_near and abs(y - player.cell[1]) <= _REACH_ROWS and player.is_alive:
            _pick_up(field, drop)
        elif field.ctx.steps < drop.until and field.layer.tile(x, y) == Tile.FLOOR:
            lying.append(drop)
    field.drops = lying


def _pick_up(field: Field, drop: Drop) -> None:
    kind, ctx = drop.kind, field.ctx
    ctx.cue(CueKind.PICKED, drop.cell)
    if kind.effect is None:
        _double(field, exponent_of(kind.multiply))
        ctx.say("powers.multiplied", n=kind.multiply)
    else:
        ctx.say(f"fx.on.{kind.effect}", name=field.player.name, n=1)
        apply_effect(field.player, field.content.make_effect(kind.effect), ctx, skip_immunity=True)
