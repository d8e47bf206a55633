"""The bounds that keep any mod's work finite, and the one way that numbers are rounded."""

import math
from collections.abc import Iterable

MAX_VALUE = 1_000_000_000
_MIN_VALUE = -MAX_VALUE
#: The turns of an effect with no end. They are never counted down.
FOREVER = MAX_VALUE
MAX_COPIES = 100
MAX_RADIUS = 20
MAX_DICE = 100
#: An item's upgrade level lies between this and its negative.
MAX_UPGRADE = 99
#: The most effects on one item, and the most items that an inventory or one action can have.
MAX_ITEM_EFFECTS = 8
MAX_ITEMS = 100
#: How many triggers may be running inside each other.
MAX_CHAIN_DEPTH = 16
#: How many triggers and action targets one cause may lead to.
MAX_CHAIN_WORK = 10_000
#: Looking at this many cells is one step of that work.
CELLS_A_STEP = 10
#: How many `do` and `else` lists may be running inside each other, in all those triggers.
MAX_OPEN_LISTS = 64
#: The steps of work in one command of a turn-based game, and in one step of a real-time game.
MAX_COMMAND_WORK = 100_000
MAX_REAL_TIME_WORK = 30_000
#: This many names, numbers and operators of a formula or a script are one step of work.
TERMS_A_STEP = 10
#: The most steps that it may take to read all of one creature's modifiers, flags and resistances.
MAX_WEIGHT = 1000
#: The steps that a monster's turn counts for, without its effects and its script.
TURN_WORK = 5


def snap(number: float) -> float:
    """Undo binary rounding error near a whole number: 0.29 * 100 is 29, not 28.999…"""
    nearest = round(number)
    return nearest if abs(number - nearest) <= 1e-9 + 1e-14 * abs(number) else number


def total(numbers: Iterable[float]) -> float:
    """Like `sum`, whose last bit depends on the version of Python. A whole result is an int."""
    return snap(math.fsum(numbers))


def bounded(number: float) -> float:
    if _MIN_VALUE < number < MAX_VALUE:
        return number
    return MAX_VALUE if number > 0 else _MIN_VALUE


def whole(number: float) -> int:
    """Round down, within the limit on values."""
    if type(number) is int and _MIN_VALUE <= number <= MAX_VALUE:
        return number
    return math.floor(snap(bounded(number)))
