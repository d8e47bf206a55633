"""Prints a digest of a short bot run of each game, to compare machines or versions of libraries.

    python -m tests.run_hashes [LENGTH]

It needs only Cruor's own dependencies. LENGTH multiplies the number of commands in each run.
Above 1, the bundled games in YAML are played too.
"""

import hashlib
import sys

import cruor
from cruor.games import GAME_SECTIONS, bundled_ids, find_game
from cruor.runs.game import Start, hashed_state
from tests.support import powers

_COMMANDS, _COMMANDS_A_HASH = 300, 20
#: An error in the last bit is mostly rounded away again, so it takes many angles to show one.
_CROWD = "patch: {powers: {rules: {first_enemies: 100, value: 1048576, toughness: 1000}}}"


def run_hashes(length=1):
    ids = bundled_ids() if length > 1 else GAME_SECTIONS
    contents = [(id, cruor.load_content(game=id)) for id in ids]
    for id, content in (*contents, ("powers", powers.content(_CROWD))):
        game = find_game(id)
        for seed, (name, make_bot) in enumerate(game.bots.items(), start=1):
            run = game.start(content, Start(seed, next(iter(game.heroes(content)), None)))
            bot, states = make_bot(seed), hashlib.sha256()
            for count in range(_COMMANDS * length):
                if run.outcome is not None:
                    break
                run.perform(bot(run))
                if count % _COMMANDS_A_HASH == 0:
                    states.update(hashed_state(run))
            states.update(hashed_state(run))
            yield f"{id} {name} {run.turns} {states.hexdigest()[:16]}"


if __name__ == "__main__":
    print(*run_hashes(*map(int, sys.argv[1:])), sep="\n")
