"""The tower itself: its walls, all that is between them, and the flames below."""

from cruor.games.tower.physics import VIEW_ROWS
from cruor.games.tower.play.tower import Sign, Tower
from cruor.games.tower.views.lens import WALL_WIDTH, Lens, repeated
from cruor.games.tower.views.sprites import FLAME, ICE, draw_platform, draw_slime, draw_track
from cruor.rules.ground import Colour
from cruor.runs.stepping import Cue
from cruor.ui import palette

LAVA: Colour = (215, 60, 25)
#: The walls change colour from floor to floor.
_STONES: tuple[Colour, ...] = ((140, 135, 150), (160, 130, 105), (110, 140, 160), (145, 115, 165))
_BRICKS = ("▓▓", "▓░", "▓▓", "▓▓", "░▓")
_FLAMES, _FLICKER_STEPS = ("^.,^^.'^,.^", ".^^,.^,^'^."), 6
#: Each cue's pattern, its colour, the steps for which it shows, and the lines that it moves down.
_CUES = {
    Sign.BOUNCED: ("' ", palette.FAINT, 4, -1),
    Sign.BROKE: (":. ,", palette.WARNING, 12, 4),
    Sign.STRUCK: ("* + ", ICE, 8, -2),
    Sign.FORMED: ("+ ", ICE, 20, -2),
}


def draw_tower(lens: Lens, tower: Tower) -> None:
    steps, shown = tower.ctx.steps, tower.shown
    _draw_walls(lens, tower)
    for platform in shown:
        draw_track(lens, platform)
    for cue in reversed(tower.ctx.cues):
        if not _draw_cue(lens, cue, steps):
            break
    for platform in shown:
        draw_platform(lens, platform, steps)
    for ball in tower.ice:
        place = lens.columns(ball.x)
        lens.paint(place.start, lens.line(-ball.y), ball.glyph * len(place), ball.projectile.colour)
    for line in range(lens.line(tower.camera), lens.shaft.height):
        flames = _FLAMES[(steps // _FLICKER_STEPS + line) % len(_FLAMES)]
        lens.paint(0, line, repeated(flames, lens.shaft.width), palette.WARNING)
    draw_slime(lens, tower)


def draw_record(lens: Lens, height: float, label: str) -> None:
    """A mark at the walls. It is drawn first, so that it hides nothing."""
    line = lens.line(height + 1)
    if 0 <= line < lens.shaft.height:
        lens.shaft.write(0, line, f"> {label}", palette.KEY)
        lens.shaft.write_right(line, "<", palette.KEY)


def draw_sea(lens: Lens, share: float, phase: int) -> None:
    """The lava, which has filled so much of the tower."""
    width, height = lens.shaft.width, lens.shaft.height
    surface = round((height + 1) * (1 - share)) - 1
    lens.paint(0, surface, repeated("▄▄██▄▄▄█", width, phase), FLAME, palette.BACKGROUND)
    for line in range(surface + 1, height):
        lens.paint(0, line, repeated("≈≈~ ≈  ~≈≈≈ ~ ", width, 5 * line + phase), FLAME, LAVA)


def _draw_walls(lens: Lens, tower: Tower) -> None:
    whole, ground = lens.whole, lens.line(0)
    for line in range(whole.height):
        height = tower.camera + VIEW_ROWS - line / lens.scale
        colour = _STONES[(tower.floor_number(height) - 1) % len(_STONES)]
        bricks = _BRICKS[(ground - line) % len(_BRICKS)]
        whole.write(0, line, bricks, colour)
        whole.write(whole.width - WALL_WIDTH, line, bricks[::-1], colour)


def _draw_cue(lens: Lens, cue: Cue, steps: int) -> bool:
    """Answers whether an older one might still show."""
    pattern, colour, lasts, fall = _CUES[Sign(cue.kind)]
    age, (x, y) = steps - cue.step, cue.cell
    if age < lasts:
        columns = lens.columns(x, cue.number)
        line = lens.line(-y) + fall * (age + 1) // lasts
        lens.paint(columns.start, line, repeated(pattern, len(columns), age // 2), colour)
    return age < max(one[2] for one in _CUES.values())
