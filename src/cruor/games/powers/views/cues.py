"""What is shown for a moment after a hit, a halving, a death or a pick-up."""

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.stage import Sign
from cruor.rules.ground import Colour
from cruor.rules.places import Cell
from cruor.runs.stepping import Cue
from cruor.ui import palette
from cruor.ui.marks import Marks

_STEPS_SHOWN = {
    Sign.HIT: 2, Sign.HALVED: 3, Sign.GREW: 10, Sign.DIVIDED: 16,
    Sign.KILLED: 14, Sign.FELL: 9, Sign.SPARK: 2, Sign.PICKED: 6,
}  # fmt: skip
_BURST = ((-2, -1, "\\"), (2, -1, "/"), (-2, 1, "/"), (2, 1, "\\"), (-3, 0, "-"), (3, 0, "-"))
#: The steps for which a burst lasts, and after which it widens.
_BURST_STEPS, _WIDENING_STEPS = 5, 3
_SINKING = "Oo."


def fresh_cues(field: Field) -> list[Cue]:
    return [cue for cue in field.ctx.cues if _age(cue, field) <= _STEPS_SHOWN[Sign(cue.kind)]]


def _age(cue: Cue, field: Field) -> int:
    """From 1."""
    return max(field.ctx.steps - cue.step, 1)


def draw_cue(marks: Marks, cue: Cue, field: Field) -> None:
    (x, y), age, player = cue.cell, _age(cue, field), field.player.cell
    # How much of its time has gone, from 0 to nearly 1.
    share = (age - 1) / _STEPS_SHOWN[Sign(cue.kind)]
    match cue.kind:
        case Sign.KILLED:
            _burst(marks, cue.cell, age, palette.WARNING)
            if cue.number:
                _centre(marks, (x, y - round(share)), f"+{cue.number}", palette.FAINT)
        case Sign.PICKED:
            _burst(marks, player, age, palette.KEY)
        case Sign.GREW:
            _centre(marks, (player[0], player[1] - 1), "↑↑↑", palette.GOOD)
        case Sign.DIVIDED:
            _burst(marks, player, age, palette.BAD)
            _centre(marks, (player[0], player[1] + 1), f"/{cue.number}", palette.BAD)
        case Sign.FELL:
            marks.put(cue.cell, _SINKING[int(share * len(_SINKING))], palette.TEXT)
        case Sign.SPARK:
            marks.put(cue.cell, "'", palette.KEY)
        case Sign.HIT:
            marks.put((x, y - 1), ",", palette.KEY)
        case Sign.HALVED:
            _centre(marks, (x, y - 1), "\\/", palette.KEY)


def _burst(marks: Marks, cell: Cell, age: int, colour: Colour) -> None:
    if age <= _BURST_STEPS:
        size = 1 + age // _WIDENING_STEPS
        for dx, dy, glyph in _BURST:
            marks.put((cell[0] + dx * size, cell[1] + dy * size), glyph, colour)


def _centre(marks: Marks, cell: Cell, glyphs: str, colour: Colour) -> None:
    for x, glyph in enumerate(glyphs, start=cell[0] - (len(glyphs) - 1) // 2):
        marks.put((x, cell[1]), glyph, colour)
