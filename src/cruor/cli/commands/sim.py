"""Have a bot play many runs, and report how they went."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cruor.cli.challenges import add_challenge_option, choose_challenges
from cruor.cli.errors import CommandError, WrongCallError
from cruor.cli.games import add_game_argument, choose_game, user_library
from cruor.cli.heroes import choose_hero
from cruor.cli.mods import add_classes_option, add_mod_option, load_named, plain_content
from cruor.cli.workers import add_worker_options, positive, spread
from cruor.games import game_ids
from cruor.rules.errors import suggest
from cruor.runs.folders import Folders
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.tools.classes import python_source

if TYPE_CHECKING:
    from cruor.tools.sim.batch import Batch
    from cruor.tools.sim.setup import Setup


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_game_argument(parser)
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--runs", type=positive, metavar="N", help="how many seeds to play")
    work.add_argument(
        "--merge",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="play nothing, and add up these files, which --json printed",
    )
    add("--seed", type=int, default=0, metavar="N", help="the first seed (default: 0)")
    add("--hero", metavar="CLASS", help="the hero's class")
    add(
        "--bot",
        default="smart",
        metavar="NAME",
        help="smart (the default) or random; in a roguelike also traitless or bare",
    )
    add_challenge_option(parser)
    add_mod_option(parser)
    add_classes_option(parser)
    add("--compare", action="store_true", help="play the same seeds without the mods too")
    add("--record", action="store_true", help="keep a replay of every run, not only of bad ones")
    add(
        "--patience",
        type=positive,
        default=10,
        metavar="SECONDS",
        help="how long one command may take before its run counts as stuck (default: 10)",
    )
    add_worker_options(parser)
    add("--json", action="store_true", help="print the figures as JSON")


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start quickly.
    from cruor.tools.sim.batch import Batch
    from cruor.tools.sim.figures import figures_of
    from cruor.tools.sim.report import report

    if options.merge:
        return _merge(options)
    setup, text = _setup_from(options)
    batches = [Batch(setup)]
    if options.compare:
        batches.append(Batch(_without_mods(setup)))
    stopped_by = _play(batches, options)
    for warning in (warning for batch in batches for warning in batch.warnings):
        print(f"cruor: {printable(warning)}", file=sys.stderr)
    if isinstance(stopped_by, CommandError) and not any(batch.results for batch in batches):
        raise stopped_by
    figures = figures_of(*batches, is_complete=stopped_by is None)
    print(json.dumps(figures, indent=2) if options.json else report(figures, text))
    if stopped_by is not None:
        raise stopped_by
    return int(any(result.problem for batch in batches for result in batch.results.values()))


def _merge(options: argparse.Namespace) -> int:
    from cruor.tools.sim.merging import merged_figures
    from cruor.tools.sim.report import report

    figures = merged_figures(options.merge)
    if options.json:
        print(json.dumps(figures, indent=2))
    else:
        # A game in YAML may not be installed here, and then its heading has the usual words.
        id = figures["game"]
        is_here = id in game_ids() or id in user_library()
        print(report(figures, plain_content(choose_game(id if is_here else options.game)).text()))
    return int(any(row["problem"] for row in figures["results"]))


def _setup_from(options: argparse.Namespace) -> tuple[Setup, Text]:
    from cruor.tools.sim.setup import Setup

    game = choose_game(options.game, options.mod)
    if options.bot not in game.bots:
        raise WrongCallError(f"unknown bot '{options.bot}'. {suggest(options.bot, game.bots)}")
    if options.compare and not options.mod:
        raise WrongCallError("--compare sets mods beside the game without them. Name a --mod.")
    content = load_named(options, game.id, game.packages).content()
    hero = choose_hero(options.hero, game, content)
    classes = tuple(map(python_source, options.classes))
    setup = Setup(
        game.id,
        hero,
        options.bot,
        content.mods,
        classes,
        options.patience,
        options.record,
        choose_challenges(options.challenge, game, content),
    )
    return setup, content.text()


def _without_mods(setup: Setup) -> Setup:
    from cruor.tools.sim.setup import content_for, game_of

    unmodded = replace(setup, mods=tuple(game_of(setup).packages), classes=())
    if setup.hero and setup.hero not in game_of(setup).heroes(content_for(unmodded)):
        raise WrongCallError(f"--compare needs a class that the game has, not '{setup.hero}'")
    for id in setup.challenges:
        if id not in game_of(setup).challenges(content_for(unmodded)):
            raise WrongCallError(f"--compare needs a challenge that the game has, not '{id}'")
    return unmodded


def _play(batches: Sequence[Batch], options: argparse.Namespace) -> BaseException | None:
    from cruor.tools.sim.batch import fill

    seeds = range(options.seed, options.seed + options.runs)
    total, folder = options.runs * len(batches), Folders.of_user().replays / "sim"
    return spread(options, total, "run", lambda pool: fill(batches, seeds, pool, folder))
