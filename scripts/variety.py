"""Measures how much a game's seeds differ, from the levels that `cruor map` prints.

python -m scripts.variety [GAME] [SEEDS]
"""

import sys
from collections.abc import Iterable, Sequence
from itertools import permutations
from statistics import mean

import cruor
from cruor.content.content import Content
from cruor.roguelike.mapgen.preview import preview_levels


def shared(sets: Sequence[set[str]]) -> float:
    """The percentage of one set that is in another, as a mean over every ordered pair."""
    return 100 * mean(len(one & other) / len(one) for one, other in permutations(sets, 2))


def measure(content: Content, seeds: Iterable[int]) -> dict[str, float]:
    runs = [preview_levels(content, seed) for seed in seeds]
    monsters, pieces = (
        [{id for level in run for id in level[key]} for run in runs]
        for key in ("monsters", "set_pieces")
    )
    generators = {name for run in runs for level in run for name in level["generator"].split("+")}
    return {
        "monster kinds shared, %": shared(monsters),
        "set pieces shared, %": shared(pieces),
        "monster kinds placed": len(set().union(*monsters)),
        "set pieces placed": len(set().union(*pieces)),
        "generators": len(generators),
    }


def main(game: str = "descent", seeds: str = "100") -> None:
    for name, figure in measure(cruor.load_content(game=game), range(int(seeds))).items():
        print(f"{name}: {round(figure, 1)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
