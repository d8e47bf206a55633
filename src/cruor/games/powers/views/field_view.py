"""The field round the player, who is always in the middle."""

from functools import lru_cache

from cruor.games.powers.play.behaviours import is_taking_aim, is_winding_up
from cruor.games.powers.play.field import Drop, Field
from cruor.games.powers.play.fighters import TOUCH, Enemy, Fighter
from cruor.games.powers.play.measure import STEPS_A_SECOND, ahead
from cruor.games.powers.play.stage import Sign
from cruor.games.powers.views.cues import draw_cue, fresh_cues
from cruor.games.powers.views.ground_view import draw_ground
from cruor.rules.flights.bodies import cell_at
from cruor.rules.ground import Colour
from cruor.rules.places import Cell
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.marks import Marks
from cruor.ui.measure import width_of

#: The columns along which a charge is marked out.
_CHARGE_MARKS = range(3, 17, 2)
#: A drop blinks for its last steps.
_FADING_STEPS, _BLINK_STEPS = 3 * STEPS_A_SECOND, STEPS_A_SECOND // 4


@lru_cache(maxsize=32)
def _glow(colour: Colour) -> Colour:
    return palette.dimmed(colour, 0.4)


class FieldView:
    """What can kill is drawn last, so that no ornament hides it."""

    def __init__(self, canvas: Canvas, field: Field, text: Text) -> None:
        self._canvas, self._field, self._text = canvas, field, text
        #: The player's cell on the canvas.
        self.middle = canvas.width // 2, canvas.height // 2
        self._corner = field.player.cell[0] - self.middle[0], field.player.cell[1] - self.middle[1]
        self._marks = Marks(canvas, self._corner)
        self._cues = fresh_cues(field)
        self._signs = {(cue.kind, cue.number) for cue in self._cues}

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
        ink, paper = enemy.kind.colour, palette.BACKGROUND
        if (Sign.HALVED, enemy.id) in self._signs:
            ink, paper = palette.BACKGROUND, ink
        elif (Sign.HIT, enemy.id) in self._signs:
            ink, paper = palette.TEXT, _glow(ink)
        elif any(effect.source is self._field.player for effect in enemy.effects):
            paper = _glow(ink)
        self._draw_body(enemy, ink, paper)

    def _draw_player(self) -> None:
        player, paper = self._field.player, palette.TEXT
        if not player.is_alive or any(cue.kind == Sign.DIVIDED for cue in self._cues):
            paper = palette.BAD
        elif (Sign.GREW, player.id) in self._signs:
            paper = palette.GOOD
        if player.is_alive and player.is_immune({TOUCH}):
            self._flank(player, "()", palette.KEY)
        self._draw_body(player, palette.BACKGROUND, paper)

    def _draw_body(self, fighter: Fighter, ink: Colour, paper: Colour) -> None:
        for x, digit in zip(fighter.columns(), str(fighter.value), strict=True):
            self._marks.put((x, fighter.cell[1]), digit, ink, paper)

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
