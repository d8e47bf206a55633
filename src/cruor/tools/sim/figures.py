"""Computes a simulation's statistics as plain data, for `--json` and for the text report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, median

from cruor.rules.save import Data
from cruor.runs.game import DEATH, VICTORY, Measures
from cruor.tools.sim.batch import Batch
from cruor.tools.sim.playing import CRASH, STUCK, TIMEOUT, Result
from cruor.tools.sim.setup import content_for

_Z = NormalDist().inv_cdf(0.975)

_DIGITS = 4


def rate_interval(wins: int, runs: int) -> tuple[float, float]:
    """Returns the 95% confidence interval of a win rate (Wilson's score interval)."""
    if not runs:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (runs + _Z**2)
    margin = _Z * sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def change_interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """Returns the 95% confidence interval of a change in win rate (Bonett and Price's method).

    Of `pairs` seeds played both ways, `gained` became wins and `lost` stopped being wins.
    """
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    margin = _Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(up - down - margin, -1.0), min(up - down + margin, 1.0)


def figures_of(batch: Batch, unmodded: Batch | None = None, *, is_complete: bool = True) -> Data:
    """Returns a batch's statistics, compared with those of `unmodded` if it is given."""
    setup = batch.setup
    figures: Data = {"game": setup.game, "hero": setup.hero, "bot": setup.bot}
    figures |= {"complete": is_complete, **_totals(batch)}
    if unmodded is not None:
        figures |= {"unmodded": _totals(unmodded), "change": _change(batch, unmodded)}
    return figures


def _totals(batch: Batch) -> Data:
    results = [batch.results[seed] for seed in sorted(batch.results)]
    outcomes = Counter(result.outcome for result in results)
    measures = [result.measures for result in results]
    return {
        "mods": [mod.path for mod in batch.setup.mods if mod.game_id is None],
        "runs": len(results),
        "wins": outcomes[VICTORY],
        "deaths": outcomes[DEATH],
        "timeouts": outcomes[TIMEOUT],
        "stuck": outcomes[STUCK],
        "crashes": outcomes[CRASH],
        "win_rate": _share(outcomes[VICTORY], len(results)),
        "win_rate_interval": _rounded(rate_interval(outcomes[VICTORY], len(results))),
        "turns": _spread([result.turns for result in results]),
        "score": _spread([result.score for result in results]),
        "depth": _spread([one.depth for one in measures]),
        "causes_of_death": _causes(one.measures for one in results if one.outcome == DEATH),
        "effects": {id: _effect(id, measures) for id in sorted(content_for(batch.setup).effects)},
        "mod_faults": _faults(results),
        "results": [_row(result, batch) for result in results],
    }


def _row(result: Result, batch: Batch) -> Data:
    replay = batch.replays.get(result.seed)
    return {
        "seed": result.seed,
        "outcome": result.outcome,
        "turns": result.turns,
        "score": result.score,
        "state_hash": result.state_hash,
        "depth": result.measures.depth,
        "killer": result.measures.killer,
        "cause": result.measures.cause,
        "problem": result.problem,
        "replay": replay and str(replay),
    }


def _spread(values: Sequence[int]) -> Data | None:
    if not values:
        return None
    mean = round(fmean(values), _DIGITS)
    return {"mean": mean, "median": median(values), "least": min(values), "most": max(values)}


def _causes(deaths: Iterable[Measures]) -> list[Data]:
    counts = Counter((one.killer, one.cause) for one in deaths)
    return [
        {"killer": killer, "cause": cause, "deaths": count}
        for (killer, cause), count in counts.most_common()
    ]


def _effect(id: str, measures: Sequence[Measures]) -> Data:
    landed = sum(one.on_player.landed[id] for one in measures)
    damage = sum(one.on_player.damage[id] for one in measures)
    return {
        "landed": landed + sum(one.on_others.landed[id] for one in measures),
        "damage": damage + sum(one.on_others.damage[id] for one in measures),
        "landed_on_player": landed,
        "damage_to_player": damage,
    }


def _faults(results: Sequence[Result]) -> list[Data]:
    found: dict[str, Data] = {}
    for result in results:
        for place, problem in result.measures.faults.items():
            first = {"place": place, "problem": problem, "first_seed": result.seed, "runs": 0}
            found.setdefault(place, first)["runs"] += 1
    return list(found.values())


def _change(batch: Batch, unmodded: Batch) -> Data:
    seeds = batch.results.keys() & unmodded.results.keys()
    won, won_before = (
        {seed for seed in seeds if one.results[seed].outcome == VICTORY}
        for one in (batch, unmodded)
    )
    gained, lost = len(won - won_before), len(won_before - won)
    return {
        "seeds": len(seeds),
        "wins_gained": gained,
        "wins_lost": lost,
        "win_rate": _share(gained - lost, len(seeds)),
        "win_rate_interval": _rounded(change_interval(gained, lost, len(seeds))),
    }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, _DIGITS) if whole else None


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, _DIGITS) for number in numbers]
