"""How the slime and the platforms look. Each has a shape of its own, and not only a colour."""

from cruor.games.tower.kinds import JUMP
from cruor.games.tower.physics import CAMERA_LINE, SLIME_HEIGHT, SLIME_WIDTH
from cruor.games.tower.play.pieces import Platform
from cruor.games.tower.play.tower import Tower
from cruor.games.tower.views.lens import Lens, repeated
from cruor.rules.ground import Colour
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


def draw_slime(lens: Lens, tower: Tower) -> None:
    """Its face keeps to whole lines, and the rest of its body moves by halves."""
    slime = tower.slime
    face, colour = _FACES[slime.facing] if slime.is_alive else _DEAD_FACE, _SLIME
    # The camera rises by whole rows, and the slime would shake against it.
    height = min(slime.height, tower.camera + CAMERA_LINE)
    # One that has fallen lies in the flames, for the lava to swallow.
    bottom = lens.half_line(max(height, tower.camera - 1))
    top = bottom - round(2 * SLIME_HEIGHT * lens.scale)
    columns = lens.columns(slime.x, SLIME_WIDTH)
    left, width, face_line = columns.start, len(columns), -(-top // 2)
    if slime.effects_tagged(JUMP):
        colour = palette.TITLE
        lens.paint(left - 2, face_line, f"<<{' ' * width}>>", colour)
        lens.paint(left, -(-bottom // 2), repeated("| ", width), colour)
    lines = range(face_line, bottom // 2)
    if top % 2:
        lens.paint(left + 1, top // 2, "▄" * (width - 2), colour, palette.BACKGROUND)
    elif len(lines) > 1:
        lens.paint(left + 1, face_line, f"▄{_SOLID * (width - 4)}▄", colour, palette.BACKGROUND)
        lines = lines[1:]
    if bottom % 2:
        lens.paint(left + 1, bottom // 2, "▀" * (width - 2), colour, palette.BACKGROUND)
    _draw_body(lens, columns, lines, face, colour)


def draw_track(lens: Lens, platform: Platform) -> None:
    """The ends of a slider's way are shown, so that its turns can be foreseen."""
    if platform.drift and not platform.is_flyer:
        berth = platform.berth
        start, end = (lens.columns(x, berth.width) for x in (berth.left, berth.right))
        lens.paint(start.start, lens.line(berth.row), "·" * (end.stop - start.start), palette.FAINT)


def draw_platform(lens: Lens, platform: Platform, steps: int) -> None:
    kind, top = platform.kind, lens.line(platform.row)
    columns, lines = lens.columns(platform.x, platform.width), range(top, top + lens.thickness)
    left, width, is_hot = columns.start, len(columns), platform.is_hot
    is_frozen = kind.heat > 0 and not is_hot
    colour = ICE if is_frozen else kind.colour
    if platform.is_flyer:
        _draw_body(lens, columns, lines, FLYER_FACE if is_hot else _FROZEN_FACE, colour)
        if is_hot:
            crest = repeated(f"{kind.glyphs[0]} ", width, steps // _FLICKER_STEPS)
            lens.paint(left, top - 1, crest, colour)
        return
    glyph = _SOLID if is_frozen else kind.glyphs[min(platform.hp, len(kind.glyphs)) - 1]
    for line in lines:
        if is_hot:
            lens.paint(left, line, glyph * width, FLAME, colour)
        else:
            lens.paint(left, line, glyph * width, colour, palette.BACKGROUND)
    mark = platform.launch.mark[: width // 2]
    for x in (left, columns.stop - len(mark)):
        lens.paint(x, top, mark, palette.BACKGROUND, colour)
    if kind.landings and not is_hot:
        lens.paint(left + width // 2, top, str(platform.hp), palette.BACKGROUND, colour)


def _draw_body(lens: Lens, columns: range, lines: range, face: str, colour: Colour) -> None:
    left, width = columns.start, len(columns)
    for line in lines[1:]:
        lens.paint(left, line, _SOLID * width, colour)
    features = " ".join(face[1:-1]) if width >= 2 * len(face) - 1 else face[1:-1]
    stretched = face[0] + features.center(width - 2) + face[-1]
    lens.paint(left, lines.start, stretched, palette.BACKGROUND, colour)
