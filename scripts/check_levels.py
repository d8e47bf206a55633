"""Generates each generator's test level for many seeds, and checks that all of it can be reached.

python -m scripts.check_levels [SEEDS]
"""

import sys
from collections import Counter
from pathlib import Path

import cruor
from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.mapgen.populate import FloorBuilder
from tests.support.levels import problems_of

MOD = Path(__file__).parents[1] / "tests/roguelike/every_generator.yaml"


def main(seeds: int) -> int:
    content = cruor.load_content(mods=[MOD])
    made, failed = Counter[str](), Counter[str]()
    for seed in range(seeds):
        for id, plan in plan_run(content, seed).items():
            if plan.kind.always:
                problems = problems_of(FloorBuilder(content, seed, plan), content)
                made[id] += 1
                failed[id] += bool(problems)
                for problem in problems:
                    print(f"{id}, seed {seed}: {problem}", flush=True)
    for id, count in made.items():
        print(f"{id}: {failed[id]} of {count} failed")
    return int(failed.total() > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
