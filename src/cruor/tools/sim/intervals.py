"""95% confidence intervals that stay sound for few runs, and for rates near 0 or 1."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def rate_interval(wins: int, runs: int) -> tuple[float, float]:
    """Wilson's score interval."""
    if not runs:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (runs + _Z**2)
    reach = _Z * sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return max(centre - reach, 0.0), min(centre + reach, 1.0)


def change_interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """Bonett and Price's, for a change of rate on the same seeds, of which these changed sides."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = _Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(up - down - reach, -1.0), min(up - down + reach, 1.0)
