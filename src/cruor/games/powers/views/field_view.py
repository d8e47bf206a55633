"""Draws the field, centred on the player."""

from functools import lru_cache

import numpy as np

from cruor.games.powers.play.ai import is_taking_aim, is_winding_up
from cruor.games.powers.play.field import CueKind, Drop, Field
from cruor.games.powers.play.fighters import TOUCH, Enemy, Fighter
from cruor.games.powers.play.geometry import STEPS_A_SECOND, ahead
from cruor.games.powers.play.ground import Tile
from cruor.rules.definitions import Colour
from cruor.rules.projectiles.bodies import cell_at
from cruor.rules.world import Cell
from cruor.runs.realtime import Cue
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Marks
from cruor.ui.text_layout import width_of

_HOLE_BACKGROUND, _WARNING_BACKGROUND = (20, 20, 70), (70, 35, 0)
_FLOOR = ord(" "), palette.FAINT, palette.BACKGROUND
_WALL = ord("▓"), palette.FAINT, palette.BACKGROUND
_HOLE = ord("~"), palette.MANA, _HOLE_BACKGROUND
_RISING = ord(":"), palette.FAINT, palette.BACKGROUND
_CRUMBLING = ord("%"), palette.FAINT, palette.BACKGROUND
_SINKING = ord("!"), palette.WARNING, _WARNING_BACKGROUND
_CLOSING = ord("="), palette.MANA, _HOLE_BACKGROUND
#: A cell's appearance, indexed by its current tile and then by its next: floor, wall or hole.
_LOOKS = [
    [_FLOOR, _RISING, _SINKING],
    [_CRUMBLING, _WALL, _SINKING],
    [_CLOSING, _CLOSING, _HOLE],
]
#: The player stays in the middle, so dots on the floor show the motion.
_DOTS_ACROSS, _DOTS_DOWN = 12, 3

_STEPS_SHOWN = {
    CueKind.HIT: 2, CueKind.HALVED: 3, CueKind.GREW: 10, CueKind.DIVIDED: 16,
    CueKind.KILLED: 14, CueKind.FELL: 9, CueKind.SPARK: 2, CueKind.PICKED: 6,
}  # fmt: skip
_BURST = ((-2, -1, "\\"), (2, -1, "/"), (-2, 1, "/"), (2, 1, "\\"), (-3, 0, "-"), (3, 0, "-"))
#: How many steps a burst lasts, and after how many it widens.
_BURST_STEPS, _WIDENING_STEPS = 5, 3
_SINKING_CUE = "Oo."

#: The distances, in columns, at which the path of a coming charge is marked.
_CHARGE_MARKS = range(3, 17, 2)
#: A drop blinks before it disappears: for how many steps, and the length of a blink.
_FADING_STEPS, _BLINK_STEPS = 3 * STEPS_A_SECOND, STEPS_A_SECOND // 4


def draw_ground(canvas: Canvas, field: Field, left: int, top: int) -> None:
    rectangle = left, top, canvas.width, canvas.height
    now, coming = field.layer.area(*rectangle), field.coming.area(*rectangle)
    looks = np.array(_LOOKS, dtype=canvas.cells.dtype)
    # One field at a time, since numpy copies whole records slowly.
    for layer in ("ch", "fg", "bg"):
        canvas.cells[layer] = np.concatenate(looks[layer]).take(now * len(Tile) + coming, axis=0)
    xs, ys = np.ogrid[left : left + canvas.width, top : top + canvas.height]
    staggered = xs + ys // _DOTS_DOWN * (_DOTS_ACROSS // 2)
    is_dot = (ys % _DOTS_DOWN == 0) & (staggered % _DOTS_ACROSS == 0)
    canvas.cells["ch"][is_dot & (now == Tile.FLOOR) & (coming == Tile.FLOOR)] = ord("·")


def fresh_cues(field: Field) -> list[Cue]:
    return [cue for cue in field.ctx.cues if _age(cue, field) <= _STEPS_SHOWN[CueKind(cue.kind)]]


def _age(cue: Cue, field: Field) -> int:
    """Returns a cue's age in steps, starting at 1."""
    return max(field.ctx.steps - cue.step, 1)


def draw_cue(marks: Marks, cue: Cue, field: Field) -> None:
    (x, y), age, player = cue.cell, _age(cue, field), field.player.cell
    # The fraction of its duration that has passed, from 0 to just under 1.
    share = (age - 1) / _STEPS_SHOWN[CueKind(cue.kind)]
    match cue.kind:
        case CueKind.KILLED:
            _burst(marks, cue.cell, age, palette.WARNING)
            if cue.number:
                _centre(marks, (x, y - round(share)), f"+{cue.number}", palette.FAINT)
        case CueKind.PICKED:
            _burst(marks, player, age, palette.KEY)
        case CueKind.GREW:
            _centre(marks, (player[0], player[1] - 1), "↑↑↑", palette.GOOD)
        case CueKind.DIVIDED:
            _burst(marks, player, age, palette.BAD)
            _centre(marks, (player[0], player[1] + 1), f"/{cue.number}", palette.BAD)
        case CueKind.FELL:
            marks.put(cue.cell, _SINKING_CUE[int(share * len(_SINKING_CUE))], palette.TEXT)
        case CueKind.SPARK:
            marks.put(cue.cell, "'", palette.KEY)
        case CueKind.HIT:
            marks.put((x, y - 1), ",", palette.KEY)
        case CueKind.HALVED:
            _centre(marks, (x, y - 1), "\\/", palette.KEY)


def _burst(marks: Marks, cell: Cell, age: int, colour: Colour) -> None:
    if age <= _BURST_STEPS:
        size = 1 + age // _WIDENING_STEPS
        for dx, dy, glyph in _BURST:
            marks.put((cell[0] + dx * size, cell[1] + dy * size), glyph, colour)


def _centre(marks: Marks, cell: Cell, glyphs: str, colour: Colour) -> None:
    for x, glyph in enumerate(glyphs, start=cell[0] - (len(glyphs) - 1) // 2):
        marks.put((x, cell[1]), glyph, colour)


@lru_cache(maxsize=32)
def _glow(colour: Colour) -> Colour:
    return palette.dimmed(colour, 0.4)


class FieldView:
    """Draws one frame of the field. Threats are drawn after decorations, so they stay visible."""

    def __init__(self, canvas: Canvas, field: Field, text: Text) -> None:
        self._canvas, self._field, self._text = canvas, field, text
        #: The player's cell on the canvas.
        self.middle = canvas.width // 2, canvas.height // 2
        self._corner = field.player.cell[0] - self.middle[0], field.player.cell[1] - self.middle[1]
        self._marks = Marks(canvas, self._corner)
        self._cues = fresh_cues(field)
        self._cue_keys = {(cue.kind, cue.number) for cue in self._cues}

    def draw(self, crosshair: Cell | None) -> None:
        field, marks, (x, y) = self._field, self._marks, self._field.player.cell
        draw_ground(self._canvas, field, *self._corner)
        for cue in self._cues:
            draw_cue(marks, cue, field)
        marks.draw()
        for drop in field.drops:
            self._draw_drop(drop)
        if crosshair is not None:
            marks.put((x + crosshair[0], y + crosshair[1]), "+", palette.KEY)
        for body in (shot.body for shot in field.shots if shot.shooter is field.player):
            marks.put(body.cell, body.glyph, body.projectile.colour)
        for enemy in field.enemies:
            self._draw_intent(enemy)
        for body in (shot.body for shot in field.shots if shot.shooter is not field.player):
            colour = body.projectile.colour
            marks.put(body.cell, body.glyph, colour, _glow(colour))
        for enemy in field.enemies:
            self._draw_enemy(enemy)
        self._draw_player()
        marks.draw()

    def _draw_intent(self, enemy: Enemy) -> None:
        if is_winding_up(self._field, enemy):
            for columns in _CHARGE_MARKS:
                cell = cell_at(*ahead((enemy.x, enemy.y), enemy.heading, columns))
                self._marks.put(cell, "×", enemy.kind.colour)
        if is_taking_aim(self._field, enemy):
            self._flank(enemy, "<>", enemy.kind.colour)

    def _draw_enemy(self, enemy: Enemy) -> None:
        fg, bg = enemy.kind.colour, palette.BACKGROUND
        if (CueKind.HALVED, enemy.id) in self._cue_keys:
            fg, bg = palette.BACKGROUND, fg
        elif (CueKind.HIT, enemy.id) in self._cue_keys:
            fg, bg = palette.TEXT, _glow(fg)
        elif any(effect.source is self._field.player for effect in enemy.effects):
            bg = _glow(fg)
        self._draw_body(enemy, fg, bg)

    def _draw_player(self) -> None:
        player, bg = self._field.player, palette.TEXT
        if not player.is_alive or any(cue.kind == CueKind.DIVIDED for cue in self._cues):
            bg = palette.BAD
        elif (CueKind.GREW, player.id) in self._cue_keys:
            bg = palette.GOOD
        if player.is_alive and player.is_immune({TOUCH}):
            self._flank(player, "()", palette.KEY)
        self._draw_body(player, palette.BACKGROUND, bg)

    def _draw_body(self, fighter: Fighter, fg: Colour, bg: Colour) -> None:
        for x, digit in zip(fighter.columns(), str(fighter.value), strict=True):
            self._marks.put((x, fighter.cell[1]), digit, fg, bg)

    def _flank(self, fighter: Fighter, pair: str, colour: Colour) -> None:
        columns, y = fighter.columns(), fighter.cell[1]
        self._marks.put((columns.start - 1, y), pair[0], colour)
        self._marks.put((columns.stop, y), pair[1], colour)

    def _draw_drop(self, drop: Drop) -> None:
        kind, left = drop.kind, drop.until - self._field.ctx.steps
        name = f"×{kind.multiply}"
        if kind.effect is not None:
            name = self._text.name(f"fxs.{kind.effect}", f"fx.{kind.effect}")
        is_blinking = left < _FADING_STEPS and left // _BLINK_STEPS % 2
        words = f" {name} " if is_blinking else f"[{name}]"
        x, y = drop.cell[0] - self._corner[0], drop.cell[1] - self._corner[1]
        if 0 <= x < self._canvas.width:
            start = min(x - (width_of(words) - 1) // 2, self._canvas.width - width_of(words))
            self._canvas.write(max(start, 0), y, words, kind.colour)
