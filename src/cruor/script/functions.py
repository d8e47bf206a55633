"""The built-in functions of formulas and scripts."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from cruor.rules.dice import Dice
from cruor.rules.limits import snap, whole
from cruor.script import angles
from cruor.script.arithmetic import raised


class NoResultError(ArithmeticError):
    """A calculation is undefined, as a division by zero is."""


@dataclass(frozen=True, slots=True)
class Function:
    """A built-in function, with its entry in the reference."""

    usage: str
    doc: str
    call: Callable[..., float]
    #: The number of arguments. With `takes_more`, this is the minimum.
    arguments: int
    takes_more: bool = False
    #: How many of the last arguments are optional.
    optional: int = 0
    #: Whether the result is a whole number: always (True), not always (False), or whenever the
    #: arguments are (None).
    is_whole: bool | None = True
    #: Whether the run's dice are passed to `call` as an extra first argument.
    rolls: bool = False


def divide(dividend: float, divisor: float) -> float:
    if not divisor:
        raise NoResultError("division by zero")
    return snap(dividend / divisor)


def remainder(dividend: float, divisor: float) -> float:
    return snap(dividend - divisor * math.floor(divide(dividend, divisor)))


def roll_dice(dice: Dice, count: int, sides: int) -> int:
    return sum(dice.roll(1, sides) for _ in range(count))


def _sqrt(number: float) -> float:
    if number < 0:
        raise NoResultError("the root of a negative number")
    return snap(math.sqrt(number))


def _pow(base: float, exponent: float) -> float:
    if base or exponent >= 0:
        with suppress(ValueError):
            # For an infinity, `snap` raises the OverflowError that a formula reports.
            return snap(raised(base, exponent))
    raise NoResultError(f"pow({base}, {exponent}) has no result")


def _round(number: float) -> int:
    return math.floor(snap(number + 0.5))


def _clamp(number: float, low: float, high: float) -> float:
    return min(max(number, low), high)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


def _roll(dice: Dice, low: float, high: float) -> int:
    return dice.roll(whole(low), whole(high))


def _rand(dice: Dice, *ends: float) -> float:
    low, high = ends if len(ends) == 2 else (0, ends[0] if ends else 1)
    return low + dice.random() * (high - low)


FUNCTIONS = {
    function.usage.partition("(")[0]: function
    for function in [
        Function("min(a, b, ...)", "The least.", min, 2, takes_more=True, is_whole=None),
        Function("max(a, b, ...)", "The greatest.", max, 2, takes_more=True, is_whole=None),
        Function("clamp(x, low, high)", "x, kept from low to high.", _clamp, 3, is_whole=None),
        Function("abs(x)", "x without its sign.", abs, 1, is_whole=None),
        Function("sign(x)", "-1, 0 or 1.", _sign, 1),
        Function("floor(x)", "Rounded down.", math.floor, 1),
        Function("ceil(x)", "Rounded up.", math.ceil, 1),
        Function("round(x)", "Rounded to the nearest; a half goes up.", _round, 1),
        Function("trunc(x)", "Rounded towards 0.", math.trunc, 1),
        Function("sqrt(x)", "The square root.", _sqrt, 1, is_whole=False),
        Function("pow(x, y)", "x to the power of y.", _pow, 2, is_whole=False),
        Function("pi", "3.14159...", lambda: math.pi, 0, is_whole=False),
        Function("sin(degrees)", "The sine.", angles.sin, 1, is_whole=False),
        Function("cos(degrees)", "The cosine.", angles.cos, 1, is_whole=False),
        Function("tan(degrees)", "The tangent.", angles.tan, 1, is_whole=False),
        Function(
            "atan2(y, x)",
            "The angle of the point (x, y), from -180 to 180 degrees.",
            angles.atan2,
            2,
            is_whole=False,
        ),
        Function(
            "rand(min, max)",
            "A random number between them. `rand(max)` is from 0, and `rand` from 0 to 1.",
            _rand,
            2,
            optional=2,
            is_whole=False,
            rolls=True,
        ),
        Function("roll(low, high)", "A random whole number, ends included.", _roll, 2, rolls=True),
        Function("chance(percent)", "1 with this chance, else 0.", Dice.chance, 1, rolls=True),
    ]
}
