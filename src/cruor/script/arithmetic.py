"""Arithmetic for scripts.

Where a formula would report a fault, such as on division by zero, these functions return a finite
number.
"""

import math

#: Results are clamped to plus or minus this. Whole numbers up to it are exact as floats.
LARGEST = 1e15
#: Comparisons and rounding ignore errors up to this size, so that 0.1 + 0.2 == 0.3.
TOLERANCE = 1e-9
#: After this many square roots, any positive number has come within rounding of 1.
_MAX_ROOTS = 64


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
    """Returns the power, clamped to the allowed range, or 0 where it is undefined."""
    if not exponent % 1:
        return limit(raised(base, exponent)) if base or exponent >= 0 else 0.0
    # Rounding to twelve digits hides the error of the square roots, so that pow(8, 1 / 3) is 2.
    return limit(float(f"{raised(base, exponent):.12g}")) if base > 0 else 0.0


def raised(base: float, exponent: float) -> float:
    """Returns a power, or an infinity if it is too large. A negative base needs a whole exponent.

    The C library's pow differs from one machine to the next. This multiplies a square for each
    binary digit before the exponent's point, and a square root for each one after it.
    """
    fraction, whole = math.modf(abs(exponent))
    result, square, root, remaining = 1.0, float(base), float(base), int(whole)
    while remaining:
        if remaining & 1:
            result *= square
        square *= square
        remaining >>= 1
    for _ in range(_MAX_ROOTS):
        if not fraction:
            break
        root = math.sqrt(root)
        fraction, digit = math.modf(2 * fraction)
        if digit:
            result *= root
    if exponent >= 0:
        return result
    return 1.0 / result if result else math.copysign(math.inf, result)


def floor(number: float) -> float:
    return (number + TOLERANCE) // 1.0


#: The functions that scripts use in place of the formula functions with the same names.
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
