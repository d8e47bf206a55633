"""Sets up a new run, spawns enemies, and removes those that are dead or far away."""

import math

from cruor.content.content import Content
from cruor.content.sections.section import RULES
from cruor.games.powers.play.field import Field, waves_of
from cruor.games.powers.play.fighters import Enemy, Fighter, Player
from cruor.games.powers.play.geometry import (
    STEPS_A_SECOND,
    VIEW_COLUMNS,
    VIEW_ROWS,
    ahead,
    steps_in,
)
from cruor.games.powers.play.ground_changes import is_safe, layer_at, move_to_safety
from cruor.games.powers.schema import MAX_EXPONENT, POWERS, Wave, exponent_of
from cruor.rules.dice import Dice
from cruor.rules.lifecycle import apply_effect, stop_effects
from cruor.rules.projectiles.bodies import CELL_HEIGHT, cell_at
from cruor.rules.world import Cell

#: Enemies arrive on this rectangle round the player, just outside the smallest view...
_ARRIVAL_COLUMNS, _ARRIVAL_ROWS = VIEW_COLUMNS + 6, VIEW_ROWS + 3
#: ...and are removed outside this one.
_DESPAWN_COLUMNS, _DESPAWN_ROWS = 85, 28
_MOST_NOISE_SEEDS = 2**31 - 1


def new_field(content: Content, seed: int) -> Field:
    rules = content.table(POWERS)[RULES]
    waves = waves_of(content)
    noise_seed = Dice(f"ground {seed}").roll(0, _MOST_NOISE_SEEDS)
    layer = layer_at(0, noise_seed, rules, waves)
    player = Player(exponent_of(rules.value), rules.toughness, content.stats, rules.weapons[0])
    field = Field(content, player, layer, layer, seed)
    move_to_safety(field, player)
    _give_effects(field, player, rules.effects)
    turn = field.ctx.rng.random()
    for place in range(rules.first_enemies):
        angle = math.tau * (turn + place / rules.first_enemies)
        cell = cell_at(*ahead(player.cell, angle, (VIEW_ROWS - 1) * CELL_HEIGHT))
        move_to_safety(field, add_enemy(field, _next_exponent(field), cell))
    field.next_arrival = steps_in(waves[0].every)
    return field


def wave_number(field: Field) -> int:
    """Returns the current wave's number, from 1. It is 1 before any wave has begun."""
    return max(sum(steps_in(wave.at) <= field.ctx.steps for wave in field.waves), 1)


def _wave(field: Field) -> Wave:
    return field.waves[wave_number(field) - 1]


def _next_exponent(field: Field) -> int:
    wave = _wave(field)
    exponent = exponent_of(field.ctx.rng.pick_weighted(list(wave.values.items())))
    if wave.doubles_every:
        exponent += max(field.ctx.steps // STEPS_A_SECOND - wave.at, 0) // wave.doubles_every
    return min(exponent, MAX_EXPONENT)


def add_enemy(field: Field, exponent: int, cell: Cell) -> Enemy:
    field.last_id += 1
    enemy, dice = field.make_enemy(field.last_id, exponent), field.ctx.rng
    enemy.set_place(cell)
    enemy.hand = dice.pick((1, -1))
    # Randomise the first reload, so that enemies that arrive together don't fire together.
    enemy.reload = steps_in(field.weapon_of(enemy).reload) * (1 + dice.random()) / 2
    field.enemies.append(enemy)
    field.note_body(enemy)
    _give_effects(field, enemy, enemy.kind.effects)
    return enemy


def _give_effects(field: Field, fighter: Fighter, effects: tuple[str, ...]) -> None:
    for id in effects:
        apply_effect(fighter, field.content.make_effect(id), field.ctx, skip_immunity=True)


def spawn_enemies(field: Field) -> None:
    wave, dice, (x, y) = _wave(field), field.ctx.rng, field.player.cell
    if field.ctx.steps < field.next_arrival or len(field.enemies) >= wave.most:
        return
    across, down = ahead((0, 0), math.tau * dice.random(), 1)
    far = 1 / max(abs(across) / _ARRIVAL_COLUMNS, abs(down) / _ARRIVAL_ROWS)
    cell, exponent = cell_at(x + across * far, y + down * far), _next_exponent(field)
    # If there is no room there, the next step tries elsewhere.
    if is_safe(field, field.make_enemy(0, exponent), cell):
        add_enemy(field, exponent, cell)
        field.next_arrival = field.ctx.steps + steps_in(wave.every)


def despawn_enemies(field: Field) -> None:
    """Removes dead and distant enemies, which bounds the size of the state."""
    (x, y), kept = field.player.cell, []
    for enemy in field.enemies:
        if abs(enemy.cell[0] - x) > _DESPAWN_COLUMNS or abs(enemy.cell[1] - y) > _DESPAWN_ROWS:
            enemy.hp = 0
            stop_effects(enemy, field.ctx)
        if enemy.is_alive:
            kept.append(enemy)
        else:
            # Shots and effects may still refer to it. Clear its effects, so that it doesn't keep
            # other removed enemies in the save.
            enemy.set_effects(())
    field.enemies = kept
