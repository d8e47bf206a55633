"""A script's sums. Where a formula would report a fault, each of these has a finite result."""

import math

#: A result beyond this, either way, becomes this. Whole numbers up to it are exact.
LARGEST = 1e15
#: Comparing and rounding overlook an error this small, so that 0.1 + 0.2 == 0.3.
TOLERANCE = 1e-9


def limit(number: float) -> float:
    return LARGEST if number > LARGEST else -LARGEST if number < -LARGEST else number


def divide(dividend: float, divisor: float) -> float:
    quotient = dividend / divisor if divisor else 0.0
    return quotient if -LARGEST <= quotient <= LARGEST else limit(quotient)


def remainder(dividend: float, divisor: float) -> float:
    rest = dividend % divisor if divisor else 0.0
    return rest if abs(divisor - rest) > TOLERANCE else 0.0


def sqrt(number: float) -> float:
    return math.sqrt(number) if number > 0 else 0.0


def power(base: float, exponent: float) -> float:
    if exponent % 1:
        return _fractional_power(base, exponent) if base > 0 else 0.0
    # By squaring, because the C library's pow is not the same on every machine.
    result, factor, remaining = 1.0, float(base), int(abs(exponent))
    while remaining:
        if remaining & 1:
            result *= factor
        factor *= factor
        remaining >>= 1
    if exponent >= 0 or not base:
        return limit(result)
    return limit(1.0 / result) if result else math.copysign(LARGEST, result)


def _fractional_power(base: float, exponent: float) -> float:
    try:
        # Twelve digits leave out those in which machines differ.
        return limit(float(f"{math.pow(base, exponent):.12g}"))
    except OverflowError:
        return LARGEST


def floor(number: float) -> float:
    return (number + TOLERANCE) // 1.0


#: What stands in a script for the formulas' function of the same name.
FINITE = {
    "divide": divide,
    "remainder": remainder,
    "sqrt": sqrt,
    "pow": power,
    "floor": floor,
    "ceil": lambda number: -floor(-number),
    "round": lambda number: floor(number + 0.5),
    "trunc": lambda number: floor(number) if number >= 0 else -floor(-number),
}
