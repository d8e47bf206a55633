"""Draws the tower: its walls, the platforms, the slime and the flames below."""

from cruor.games.tower.physics import CAMERA_LINE, SLIME_HEIGHT, SLIME_WIDTH, VIEW_ROWS
from cruor.games.tower.play.pieces import Platform
from cruor.games.tower.play.tower import Sign, Tower
from cruor.games.tower.schema import JUMP
from cruor.games.tower.views.camera import WALL_WIDTH, Camera, repeated
from cruor.rules.terrain import Colour
from cruor.runs.realtime import Cue
from cruor.ui import palette

ICE: Colour = (170, 235, 255)
FLAME: Colour = (255, 220, 90)
_SLIME: Colour = (90, 190, 255)
FLYER_FACE = "{>_<}"
_SOLID = "█"
#: For each way that it is steered.
_FACES = {-1: "(oo )", 0: "(o.o)", 1: "( oo)"}
_DEAD_FACE, _FROZEN_FACE = "(x_x)", "[-_-]"
_FLICKER_STEPS = 5

LAVA: Colour = (215, 60, 25)
#: The walls change colour from floor to floor.
_STONES: tuple[Colour, ...] = ((140, 135, 150), (160, 130, 105), (110, 140, 160), (145, 115, 165))
_BRICKS = ("▓▓", "▓░", "▓▓", "▓▓", "░▓")
_FLAMES, _FLAME_STEPS = ("^.,^^.'^,.^", ".^^,.^,^'^."), 6
#: Each cue's pattern, its colour, the steps for which it shows, and the lines that it moves down.
_CUES = {
    Sign.BOUNCED: ("' ", palette.FAINT, 4, -1),
    Sign.BROKE: (":. ,", palette.WARNING, 12, 4),
    Sign.STRUCK: ("* + ", ICE, 8, -2),
    Sign.FORMED: ("+ ", ICE, 20, -2),
}


def draw_slime(camera: Camera, tower: Tower) -> None:
    """Its face keeps to whole lines, and the rest of its body moves by halves."""
    slime = tower.slime
    face, colour = _FACES[slime.facing] if slime.is_alive else _DEAD_FACE, _SLIME
    # The camera rises by whole rows, and the slime would shake against it.
    height = min(slime.height, tower.camera + CAMERA_LINE)
    # One that has fallen lies in the flames, for the lava to swallow.
    bottom = camera.half_line(max(height, tower.camera - 1))
    top = bottom - round(2 * SLIME_HEIGHT * camera.scale)
    columns = camera.columns(slime.x, SLIME_WIDTH)
    left, width, face_line = columns.start, len(columns), -(-top // 2)
    if slime.effects_tagged(JUMP):
        colour = palette.TITLE
        camera.paint(left - 2, face_line, f"<<{' ' * width}>>", colour)
        camera.paint(left, -(-bottom // 2), repeated("| ", width), colour)
    lines = range(face_line, bottom // 2)
    if top % 2:
        camera.paint(left + 1, top // 2, "▄" * (width - 2), colour, palette.BACKGROUND)
    elif len(lines) > 1:
        camera.paint(left + 1, face_line, f"▄{_SOLID * (width - 4)}▄", colour, palette.BACKGROUND)
        lines = lines[1:]
    if bottom % 2:
        camera.paint(left + 1, bottom // 2, "▀" * (width - 2), colour, palette.BACKGROUND)
    _draw_body(camera, columns, lines, face, colour)


def draw_track(camera: Camera, platform: Platform) -> None:
    """The ends of a slider's way are shown, so that its turns can be foreseen."""
    if platform.drift and not platform.is_flyer:
        berth = platform.berth
        start, end = (camera.columns(x, berth.width) for x in (berth.left, berth.right))
        camera.paint(
            start.start, camera.line(berth.row), "·" * (end.stop - start.start), palette.FAINT
        )


def draw_platform(camera: Camera, platform: Platform, steps: int) -> None:
    kind, top = platform.kind, camera.line(platform.row)
    columns, lines = camera.columns(platform.x, platform.width), range(top, top + camera.thickness)
    left, width, is_hot = columns.start, len(columns), platform.is_hot
    is_frozen = kind.heat > 0 and not is_hot
    colour = ICE if is_frozen else kind.colour
    if platform.is_flyer:
        _draw_body(camera, columns, lines, FLYER_FACE if is_hot else _FROZEN_FACE, colour)
        if is_hot:
            crest = repeated(f"{kind.glyphs[0]} ", width, steps // _FLICKER_STEPS)
            camera.paint(left, top - 1, crest, colour)
        return
    glyph = _SOLID if is_frozen else kind.glyphs[min(platform.hp, len(kind.glyphs)) - 1]
    for line in lines:
        if is_hot:
            camera.paint(left, line, glyph * width, FLAME, colour)
        else:
            camera.paint(left, line, glyph * width, colour, palette.BACKGROUND)
    mark = platform.launch.mark[: width // 2]
    for x in (left, columns.stop - len(mark)):
        camera.paint(x, top, mark, palette.BACKGROUND, colour)
    if kind.landings and not is_hot:
        camera.paint(left + width // 2, top, str(platform.hp), palette.BACKGROUND, colour)


def _draw_body(camera: Camera, columns: range, lines: range, face: str, colour: Colour) -> None:
    left, width = columns.start, len(columns)
    for line in lines[1:]:
        camera.paint(left, line, _SOLID * width, colour)
    features = " ".join(face[1:-1]) if width >= 2 * len(face) - 1 else face[1:-1]
    stretched = face[0] + features.center(width - 2) + face[-1]
    camera.paint(left, lines.start, stretched, palette.BACKGROUND, colour)


def draw_tower(camera: Camera, tower: Tower) -> None:
    steps, shown = tower.ctx.steps, tower.shown
    _draw_walls(camera, tower)
    for platform in shown:
        draw_track(camera, platform)
    for cue in reversed(tower.ctx.cues):
        if not _draw_cue(camera, cue, steps):
            break
    for platform in shown:
        draw_platform(camera, platform, steps)
    for ball in tower.ice:
        place = camera.columns(ball.x)
        camera.paint(
            place.start, camera.line(-ball.y), ball.glyph * len(place), ball.projectile.colour
        )
    for line in range(camera.line(tower.camera), camera.shaft.height):
        flames = _FLAMES[(steps // _FLAME_STEPS + line) % len(_FLAMES)]
        camera.paint(0, line, repeated(flames, camera.shaft.width), palette.WARNING)
    draw_slime(camera, tower)


def draw_record(camera: Camera, height: float, label: str) -> None:
    """A mark at the walls. It is drawn first, so that it hides nothing."""
    line = camera.line(height + 1)
    if 0 <= line < camera.shaft.height:
        camera.shaft.write(0, line, f"> {label}", palette.KEY)
        camera.shaft.write_right(line, "<", palette.KEY)


def draw_sea(camera: Camera, share: float, phase: int) -> None:
    """The lava, which has filled so much of the tower."""
    width, height = camera.shaft.width, camera.shaft.height
    surface = round((height + 1) * (1 - share)) - 1
    camera.paint(0, surface, repeated("▄▄██▄▄▄█", width, phase), FLAME, palette.BACKGROUND)
    for line in range(surface + 1, height):
        camera.paint(0, line, repeated("≈≈~ ≈  ~≈≈≈ ~ ", width, 5 * line + phase), FLAME, LAVA)


def _draw_walls(camera: Camera, tower: Tower) -> None:
    whole, ground = camera.whole, camera.line(0)
    for line in range(whole.height):
        height = tower.camera + VIEW_ROWS - line / camera.scale
        colour = _STONES[(tower.floor_number(height) - 1) % len(_STONES)]
        bricks = _BRICKS[(ground - line) % len(_BRICKS)]
        whole.write(0, line, bricks, colour)
        whole.write(whole.width - WALL_WIDTH, line, bricks[::-1], colour)


def _draw_cue(camera: Camera, cue: Cue, steps: int) -> bool:
    """Answers whether an older one might still show."""
    pattern, colour, lasts, fall = _CUES[Sign(cue.kind)]
    age, (x, y) = steps - cue.step, cue.cell
    if age < lasts:
        columns = camera.columns(x, cue.number)
        line = camera.line(-y) + fall * (age + 1) // lasts
        camera.paint(columns.start, line, repeated(pattern, len(columns), age // 2), colour)
    return age < max(one[2] for one in _CUES.values())
