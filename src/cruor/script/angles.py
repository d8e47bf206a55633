"""Trigonometry in degrees that gives the same bits on every machine.

The C library's functions differ in the last digit from one system to the next, and a replay would
drift. These use only + - * / and the square root, whose results IEEE 754 fixes.
"""

import math

from cruor.script.arithmetic import LARGEST

_RADIAN = math.pi / 180
#: Adding and then subtracting this rounds off the last few bits, so that sin(30) is exactly 0.5.
_ROUNDER = 96.0


def sin(degrees: float) -> float:
    angle, sign = degrees % 360.0, 1.0
    if angle > 180.0:
        angle, sign = angle - 180.0, -1.0
    x = (180.0 - angle if angle > 90.0 else angle) * _RADIAN
    square = x * x
    # Taylor's series, from its last term inwards.
    rest = 1.0 - square / 272.0 * (1.0 - square / 342.0)
    rest = 1.0 - square / 110.0 * (1.0 - square / 156.0 * (1.0 - square / 210.0 * rest))
    rest = 1.0 - square / 20.0 * (1.0 - square / 42.0 * (1.0 - square / 72.0 * rest))
    return sign * x * (1.0 - square / 6.0 * rest) + _ROUNDER - _ROUNDER


def cos(degrees: float) -> float:
    return sin(degrees % 360.0 + 90.0)


def tan(degrees: float) -> float:
    sine, cosine = sin(degrees), cos(degrees)
    return sine / cosine + 0.0 if cosine else sine * LARGEST


def atan2(y: float, x: float) -> float:
    """Returns the angle of the point (x, y), from -180 to 180. For (0, 0) it is 0."""
    rise, run = abs(y), abs(x)
    if not (rise or run):
        return 0.0
    angle = 90.0 - _atan(run / rise) if rise > run else _atan(rise / run)
    if x < 0:
        angle = 180.0 - angle
    return 0.0 - angle if y < 0 else angle


def _atan(slope: float) -> float:
    """Returns the arctangent, in degrees, of a slope from 0 to 1.

    The angle is halved three times first, so that a short series is accurate enough.
    """
    for _ in range(3):
        slope /= 1.0 + math.sqrt(1.0 + slope * slope)
    square = slope * slope
    rest = 1 / 7 - square * (1 / 9 - square * (1 / 11 - square / 13))
    eighth = slope * (1.0 - square * (1 / 3 - square * (1 / 5 - square * rest)))
    return 8.0 * eighth / _RADIAN + 16 * _ROUNDER - 16 * _ROUNDER
