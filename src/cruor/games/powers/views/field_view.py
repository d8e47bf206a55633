"""The field round the player, who is always in the middle."""

from cruor.games.powers.play.behaviours import is_taking_aim, is_winding_up
from cruor.games.powers.play.field import Drop, Field
from cruor.games.powers.play.fighters import TOUCH, Enemy, Fighter
from cruor.games.powers.play.measure import STEPS_A_SECOND, ahead
from cruor.games.powers.play.stage import Sign
from cruor.games.powers.views.ground_view import draw_ground
from cruor.rules.flights.bodies import cell_at
from cruor.rules.ground import Colour
from cruor.rules.places import Cell
from cruor.runs.stepping import Cue
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.measure import width_of

#: The steps for which each cue is shown.
_STEPS_SHOWN = {
    Sign.HIT: 2, Sign.HALVED: 3, Sign.GREW: 10, Sign.DIVIDED: 16,
    Sign.KILLED: 14, Sign.FELL: 8, Sign.SPARK: 2, Sign.PICKED: 6,
}  # fmt: skip
_BURST = ((-2, -1, "\\"), (2, -1, "/"), (-2, 1, "/"), (2, 1, "\\"), (-3, 0, "-"), (3, 0, "-"))
_BURST_STEPS = 5
#: The columns along which a charge is marked out.
_CHARGE_MARKS = range(3, 15, 2)
_FADING_STEPS = 3 * STEPS_A_SECOND


class FieldView:
    """What can kill is drawn last, so that no ornament hides it."""

    def __init__(self, canvas: Canvas, field: Field, text: Text) -> None:
        self._canvas, self._field, self._text = canvas, field, text
        #: The player's cell on the canvas.
        self.middle = canvas.width // 2, canvas.height // 2
        self._left = field.player.cell[0] - self.middle[0]
        self._top = field.player.cell[1] - self.middle[1]
        ctx = field.ctx
        self._cues = [cue for cue in ctx.cues if self._age(cue) <= _STEPS_SHOWN[Sign(cue.kind)]]
        self._signs = {(cue.kind, cue.number) for cue in self._cues}

    def draw(self, crosshair: Cell | None) -> None:
        field, player = self._field, self._field.player
        draw_ground(self._canvas, field, self._left, self._top)
        for cue in self._cues:
            self._draw_cue(cue)
        for drop in field.drops:
            self._draw_drop(drop)
        if crosshair is not None:
            self._put(
                player.cell[0] + crosshair[0], player.cell[1] + crosshair[1], "+", palette.KEY
            )
        self._draw_shots(are_hostile=False)
        for enemy in field.enemies:
            self._draw_intent(enemy)
        for enemy in field.enemies:
            self._draw_enemy(enemy)
        self._draw_shots(are_hostile=True)
        self._draw_player()

    def _draw_shots(self, *, are_hostile: bool) -> None:
        for shot in self._field.shots:
            if (shot.shooter is not self._field.player) == are_hostile:
                self._put(*shot.body.cell, shot.body.glyph, shot.body.projectile.colour)

    def _draw_intent(self, enemy: Enemy) -> None:
        if is_winding_up(self._field, enemy):
            for columns in _CHARGE_MARKS:
                x, y = cell_at(*ahead((enemy.x, enemy.y), enemy.heading, columns))
                self._ornament((x, y), "×", enemy.kind.colour)
        if is_taking_aim(self._field, enemy):
            self._flank(enemy, "<>", enemy.kind.colour)

    def _draw_enemy(self, enemy: Enemy) -> None:
        ink, paper = enemy.kind.colour, palette.BACKGROUND
        if (Sign.HALVED, enemy.id) in self._signs:
            ink, paper = palette.BACKGROUND, ink
        elif (Sign.HIT, enemy.id) in self._signs:
            ink, paper = palette.TEXT, palette.dimmed(ink)
        elif any(effect.source is self._field.player for effect in enemy.effects):
            paper = palette.dimmed(palette.WARNING, 0.35)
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
            self._put(x, fighter.cell[1], digit, ink, paper)

    def _flank(self, fighter: Fighter, pair: str, colour: Colour) -> None:
        columns = fighter.columns()
        for x, glyph in zip((columns.start - 1, columns.stop), pair, strict=True):
            self._put(x, fighter.cell[1], glyph, colour)

    def _draw_drop(self, drop: Drop) -> None:
        kind, left = drop.kind, drop.until - self._field.ctx.steps
        name = f"×{kind.multiply}"
        if kind.effect is not None:
            name = self._text.name(f"fxs.{kind.effect}", f"fx.{kind.effect}")
        is_blinking = left < _FADING_STEPS and left // (STEPS_A_SECOND // 4) % 2
        self._ornament(drop.cell, name if is_blinking else f"[{name}]", kind.colour)

    def _draw_cue(self, cue: Cue) -> None:
        (x, y), age, player = cue.cell, self._age(cue), self._field.player.cell
        match cue.kind:
            case Sign.KILLED:
                self._burst(cue.cell, age, palette.WARNING)
                if cue.number:
                    self._ornament((x, y - age // 7), f"+{cue.number}", palette.FAINT)
            case Sign.PICKED:
                self._burst(player, age, palette.KEY)
            case Sign.GREW:
                self._ornament((player[0], player[1] - 1), "↑↑↑", palette.GOOD)
            case Sign.DIVIDED:
                self._burst(player, age, palette.BAD)
                self._ornament((player[0], player[1] + 1), f"/{cue.number}", palette.BAD)
            case Sign.FELL:
                self._put(x, y, "Oo."[(age - 1) * 3 // _STEPS_SHOWN[Sign.FELL]], palette.TEXT)
            case Sign.SPARK:
                self._ornament(cue.cell, "'", palette.KEY)
            case Sign.HIT | Sign.HALVED:
                self._ornament((x, y - 1), "," if cue.kind == Sign.HIT else "\\/", palette.KEY)

    def _burst(self, cell: Cell, age: int, colour: Colour) -> None:
        if age <= _BURST_STEPS:
            size = 1 + age // 3
            for dx, dy, glyph in _BURST:
                self._ornament((cell[0] + dx * size, cell[1] + dy * size), glyph, colour)

    def _ornament(self, cell: Cell, words: str, colour: Colour) -> None:
        """Centred on the cell. It leaves the paper, by which a hole still shows."""
        x = cell[0] - self._left - (width_of(words) - 1) // 2
        if x + width_of(words) <= self._canvas.width and x >= 0:
            self._canvas.write(x, cell[1] - self._top, words, colour)

    def _put(self, x: int, y: int, glyph: str, ink: Colour, paper: Colour | None = None) -> None:
        canvas, x, y = self._canvas, x - self._left, y - self._top
        canvas.put(x, y, glyph, ink)
        if paper is not None and 0 <= x < canvas.width and 0 <= y < canvas.height:
            canvas.cells["bg"][x, y] = paper

    def _age(self, cue: Cue) -> int:
        return max(self._field.ctx.steps - cue.step, 1)
