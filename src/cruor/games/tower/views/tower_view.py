"""Draws the tower: its walls, the platforms, the slime and the flames below."""

from itertools import takewhile

from cruor.games.tower.physics import CAMERA_LINE, SLIME_HEIGHT, SLIME_WIDTH, VIEW_ROWS
from cruor.games.tower.play.pieces import Platform
from cruor.games.tower.play.tower import CueKind, Tower
from cruor.games.tower.schema import JUMP
from cruor.games.tower.views.camera import WALL_WIDTH, Camera, repeated
from cruor.rules.definitions import Colour
from cruor.runs.realtime import Cue
from cruor.ui import palette

ICE: Colour = (170, 235, 255)
FLAME: Colour = (255, 220, 90)
_SLIME: Colour = (90, 190, 255)
FLYER_FACE = "{>_<}"
_SOLID = "█"
#: The slime's face for each steering direction.
_FACES = {-1: "(oo )", 0: "(o.o)", 1: "( oo)"}
_DEAD_FACE, _FROZEN_FACE = "(x_x)", "[-_-]"
_FLICKER_STEPS = 5

LAVA: Colour = (215, 60, 25)
#: The walls' colours, which change with each floor.
_WALL_COLOURS: tuple[Colour, ...] = (
    (140, 135, 150),
    (160, 130, 105),
    (110, 140, 160),
    (145, 115, 165),
)
_BRICKS = ("▓▓", "▓░", "▓▓", "▓▓", "░▓")
_FLAMES, _FLAME_STEPS = ("^.,^^.'^,.^", ".^^,.^,^'^."), 6
#: For each cue: its pattern, its colour, its duration in steps, and how many lines it falls.
_CUES = {
    CueKind.BOUNCED: ("' ", palette.FAINT, 4, -1),
    CueKind.BROKE: (":. ,", palette.WARNING, 12, 4),
    CueKind.STRUCK: ("* + ", ICE, 8, -2),
    CueKind.FORMED: ("+ ", ICE, 20, -2),
}
_LONGEST_CUE = max(lasts for _, _, lasts, _ in _CUES.values())


def draw_slime(camera: Camera, tower: Tower) -> None:
    """Draws the slime. Its face is aligned to whole lines, and its body to half lines."""
    slime = tower.slime
    face, colour = _FACES[slime.facing] if slime.is_alive else _DEAD_FACE, _SLIME
    # The camera rises by whole rows, so cap the height or the slime would jitter.
    height = min(slime.height, tower.camera + CAMERA_LINE)
    # A fallen slime stays visible in the flames, for the game-over animation.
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
    """Draws the track of a sliding platform, so that the player can see where it will turn."""
    if platform.drift and not platform.is_flyer:
        placement = platform.placement
        start, end = (camera.columns(x, placement.width) for x in (placement.left, placement.right))
        camera.paint(
            start.start, camera.line(placement.row), "·" * (end.stop - start.start), palette.FAINT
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
    for cue in takewhile(lambda one: steps - one.step < _LONGEST_CUE, reversed(tower.ctx.cues)):
        _draw_cue(camera, cue, steps)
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
    """Marks the best height so far on both walls. Draw it first, so that it hides nothing."""
    line = camera.line(height + 1)
    if 0 <= line < camera.shaft.height:
        camera.shaft.write(0, line, f"> {label}", palette.KEY)
        camera.shaft.write_right(line, "<", palette.KEY)


def draw_lava(camera: Camera, share: float, phase: int) -> None:
    """Draws lava that fills the fraction `share` of the view."""
    width, height = camera.shaft.width, camera.shaft.height
    surface = round((height + 1) * (1 - share)) - 1
    camera.paint(0, surface, repeated("▄▄██▄▄▄█", width, phase), FLAME, palette.BACKGROUND)
    for line in range(surface + 1, height):
        camera.paint(0, line, repeated("≈≈~ ≈  ~≈≈≈ ~ ", width, 5 * line + phase), FLAME, LAVA)


def _draw_walls(camera: Camera, tower: Tower) -> None:
    whole, ground = camera.whole, camera.line(0)
    for line in range(whole.height):
        height = tower.camera + VIEW_ROWS - line / camera.scale
        colour = _WALL_COLOURS[(tower.floor_number(height) - 1) % len(_WALL_COLOURS)]
        bricks = _BRICKS[(ground - line) % len(_BRICKS)]
        whole.write(0, line, bricks, colour)
        whole.write(whole.width - WALL_WIDTH, line, bricks[::-1], colour)


def _draw_cue(camera: Camera, cue: Cue, steps: int) -> None:
    pattern, colour, lasts, fall = _CUES[CueKind(cue.kind)]
    age, (x, y) = steps - cue.step, cue.cell
    if age < lasts:
        columns = camera.columns(x, cue.number)
        line = camera.line(-y) + fall * (age + 1) // lasts
        camera.paint(columns.start, line, repeated(pattern, len(columns), age // 2), colour)
