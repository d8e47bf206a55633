"""Computes a simulation's statistics as plain data, for `--json` and for the text report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, median

import msgspec

from cruor.rules.save import Data
from cruor.runs.game import DEATH, VICTORY, Measures
from cruor.tools.sim.batch import Batch
from cruor.tools.sim.playing import CRASH, STUCK, TIMEOUT, Result
from cruor.tools.sim.setup import content_for

_Z = NormalDist().inv_cdf(0.975)

_DIGITS = 4


class _Picks(msgspec.Struct):
    taken: list[str]
    offered: list[str]


class Row(msgspec.Struct, kw_only=True):
    """One run, as the JSON's `results` hold it."""

    seed: int
    hero: str | None
    outcome: str
    turns: int
    score: int
    state_hash: str | None
    depth: int
    killer: str | None
    cause: str | None
    picks: dict[str, _Picks]
    problem: str | None
    replay: str | None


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
    figures |= {"challenges": list(setup.challenges), "complete": is_complete, **_totals(batch)}
    if unmodded is not None:
        figures |= {"unmodded": _totals(unmodded), "change": _change(batch, unmodded)}
    return figures


def _totals(batch: Batch) -> Data:
    results = [batch.results[seed] for seed in sorted(batch.results)]
    measures = [result.measures for result in results]
    return {
        "mods": [mod.path for mod in batch.setup.mods if mod.game_id is None],
        "effects": {id: _effect(id, measures) for id in sorted(content_for(batch.setup).effects)},
        "mod_faults": _faults(results),
        **totals_of([_row(result, batch) for result in results]),
    }


def totals_of(rows: Sequence[Row]) -> Data:
    """Returns the runs, and the statistics that follow from them alone."""
    outcomes = Counter(row.outcome for row in rows)
    deaths = [row for row in rows if row.outcome == DEATH]
    return {
        "runs": len(rows),
        "wins": outcomes[VICTORY],
        "deaths": outcomes[DEATH],
        "timeouts": outcomes[TIMEOUT],
        "stuck": outcomes[STUCK],
        "crashes": outcomes[CRASH],
        "win_rate": _share(outcomes[VICTORY], len(rows)),
        "win_rate_interval": _rounded(rate_interval(outcomes[VICTORY], len(rows))),
        "turns": _spread([row.turns for row in rows]),
        "score": _spread([row.score for row in rows]),
        "depth": _spread([row.depth for row in rows]),
        "causes_of_death": _causes(deaths),
        "killers": _killers(deaths),
        "picks": {tag: _picks(tag, rows) for tag in sorted({t for row in rows for t in row.picks})},
        "results": msgspec.to_builtins(rows),
    }


def _row(result: Result, batch: Batch) -> Row:
    replay, measures = batch.replays.get(result.seed), result.measures
    return Row(
        seed=result.seed,
        hero=batch.setup.hero,
        outcome=result.outcome,
        turns=result.turns,
        score=result.score,
        state_hash=result.state_hash,
        depth=measures.depth,
        killer=measures.killer,
        cause=measures.cause,
        picks={tag: _Picks([*took], [*met]) for tag, (took, met) in measures.picks.items()},
        problem=result.problem,
        replay=str(replay) if replay else None,
    )


def _killers(deaths: Sequence[Row]) -> list[Data]:
    counts = Counter(row.killer for row in deaths if row.killer is not None)
    return [
        {"killer": killer, "deaths": count, "share_of_deaths": _share(count, len(deaths))}
        for killer, count in counts.most_common()
    ]


def _picks(tag: str, rows: Sequence[Row]) -> Data:
    """Returns the figures of each thing with the tag that some run was offered."""
    runs = [(row.picks[tag], row.outcome == VICTORY) for row in rows if tag in row.picks]
    offered = Counter(id for picks, _ in runs for id in picks.offered)
    taken = Counter(id for picks, _ in runs for id in picks.taken)
    wins = Counter(id for picks, is_won in runs if is_won for id in picks.taken)
    all_wins = sum(is_won for _, is_won in runs)
    return {
        id: {
            "offered": offered[id],
            "taken": taken[id],
            "wins": wins[id],
            "pick_rate": _share(taken[id], offered[id]),
            "win_rate": _share(wins[id], taken[id]),
            "share_of_wins": _share(wins[id], all_wins),
        }
        for id in sorted(offered)
    }


def _spread(values: Sequence[int]) -> Data | None:
    if not values:
        return None
    mean = round(fmean(values), _DIGITS)
    return {"mean": mean, "median": median(values), "least": min(values), "most": max(values)}


def _causes(deaths: Iterable[Row]) -> list[Data]:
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
