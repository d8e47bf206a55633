"""Draws box lines, blocks and Braille from their Unicode names. A font's glyphs leave gaps."""

import re
import unicodedata
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

#: Each pixel's opacity, from 0 to 255, indexed [y, x].
Mask: TypeAlias = NDArray[np.uint8]

_FULL = 255
_SHADES = {"░": 90, "▒": 140, "▓": 195}
_BLOCK = re.compile(r"(UPPER|LOWER|LEFT|RIGHT) (?:HALF|(\w+) (QUARTER|EIGHTH)S?) BLOCK")
_NUMBERS = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN")
_WEIGHTS = re.compile("LIGHT|SINGLE|HEAVY|DOUBLE")
_ARMS = {"UP": "VERTICAL", "DOWN": "VERTICAL", "LEFT": "HORIZONTAL", "RIGHT": "HORIZONTAL"}
#: The column and row of each dot of a Braille pattern.
_DOTS = dict(zip("12374568", [(x, y) for x in range(2) for y in range(4)], strict=True))


def shape_of(character: str, width: int, height: int) -> Mask | None:
    """Returns the character's mask, or None if it should be drawn from the font."""
    name = unicodedata.name(character, "")
    mask = np.zeros((height, width), dtype=np.uint8)
    if character == "█" or character in _SHADES:
        mask[...] = _SHADES.get(character, _FULL)
    elif name.startswith("BOX DRAWINGS") and not re.search("DASH|DIAGONAL", name):
        _draw_lines(mask, name)
    elif block := _BLOCK.fullmatch(name):
        side, number, part = block.groups()
        share = _NUMBERS.index(number) / (4 if part == "QUARTER" else 8) if number else 1 / 2
        _side(mask, side, share)[...] = _FULL
    elif name.startswith("QUADRANT"):
        for row, column in re.findall("(UPPER|LOWER) (LEFT|RIGHT)", name):
            _side(_side(mask, row, 1 / 2), column, 1 / 2)[...] = _FULL
    elif name.startswith("BRAILLE PATTERN"):
        size = max(width // 4, 1)
        for x, y in (_DOTS[digit] for digit in name if digit.isdigit()):
            left, top = (2 * x + 1) * width // 4 - size // 2, (2 * y + 1) * height // 8 - size // 2
            mask[top : top + size, left : left + size] = _FULL
    else:
        return None
    return mask


def hollow_box(width: int, height: int) -> Mask:
    mask = np.zeros((height, width), dtype=np.uint8)
    box = mask[height // 5 : -height // 5, 1:-1]
    box[...] = _FULL
    box[1:-1, 1:-1] = 0
    return mask


def _side(mask: Mask, side: str, share: float) -> Mask:
    rows = mask if side in ("UPPER", "LOWER") else mask.T
    if side in ("UPPER", "LEFT"):
        part = rows[: max(int(len(rows) * share), 1)]
    else:
        part = rows[int(len(rows) * (1 - share)) :]
    return part if rows is mask else part.T


def _draw_lines(mask: Mask, name: str) -> None:
    weights: dict[str, str] = {}
    weight = ""
    # As in "DOWN LIGHT AND RIGHT HEAVY", or "LIGHT UP AND HORIZONTAL".
    for clause in name.split(" AND "):
        weight = next(iter(_WEIGHTS.findall(clause)), weight)
        words = clause.split()
        weights |= {arm: weight for arm, axis in _ARMS.items() if arm in words or axis in words}
    thin = max(mask.shape[1] // 8, 1)
    # A double line is a heavy line with its middle erased.
    strokes = (
        (("HEAVY", "DOUBLE"), thin, _FULL),
        (("DOUBLE",), 0, 0),
        (("LIGHT", "SINGLE"), 0, _FULL),
    )
    for kinds, margin, opacity in strokes:
        for arm in (arm for arm, weight in weights.items() if weight in kinds):
            rows = mask if _ARMS[arm] == "VERTICAL" else mask.T
            along, across = (_middle(length, thin, margin) for length in rows.shape)
            reach = slice(along.stop) if arm in ("UP", "LEFT") else slice(along.start, None)
            rows[reach, across] = opacity


def _middle(length: int, thin: int, margin: int) -> slice:
    start = (length - thin) // 2
    return slice(start - margin, start + thin + margin)
