"""Have every pair of some pilots duel, and print the standings."""

import argparse
import json
import sys

from cruor.cli.errors import CommandError, WrongCallError
from cruor.cli.pilots import PILOT_HELP, add_duel_options, content_from, entrants_from
from cruor.cli.workers import add_worker_options, positive, spread
from cruor.runs.folders import Folders
from cruor.text.printable import printable
from cruor.tools.classes import python_source
from cruor.tools.shell import command_line


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pilots", nargs="+", metavar="PILOT", help=f"two or more: each {PILOT_HELP}")
    add(
        "--rounds",
        type=positive,
        default=3,
        metavar="N",
        help="how many seeds each pair plays, from both sides (default: 3)",
    )
    add("--seed", type=int, default=0, metavar="N", help="the first seed (default: 0)")
    add("--record", action="store_true", help="keep a replay of every duel")
    add_worker_options(parser)
    add_duel_options(parser)


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start quickly.
    from cruor.tools.sim.setup import Setup
    from cruor.tools.tournament.league import League, standings_table

    if len(options.pilots) < 2:
        raise WrongCallError("a tournament needs two pilots or more")
    content, text = content_from(options)
    classes = tuple(map(python_source, options.classes))
    setup = Setup(content.game, None, "", content.mods, classes, records_all=options.record)
    seeds = range(options.seed, options.seed + options.rounds)
    league = League(setup, entrants_from(options.pilots, text), seeds, options.cycles)
    folder = Folders.of_user().replays / "duels"
    stopped_by = spread(options, league.size, "duel", lambda pool: league.fill(pool, folder))
    for warning in sorted(set(league.warnings)):
        print(printable(warning), file=sys.stderr)
    if isinstance(stopped_by, CommandError) and not league.results:
        raise stopped_by

    figures = league.figures()
    if options.json:
        print(json.dumps(figures, indent=2))
    else:
        print(*standings_table(figures["standings"], text), "", sep="\n")
        played = {"n": len(league.results), "total": league.size}
        print(text("arena.played" if figures["complete"] else "arena.stopped", **played))
        if options.record:
            print(text("summary.replay", path=str(folder)))
        else:
            print(text("arena.see_one", command=_one_duel(options), first=seeds[0], last=seeds[-1]))
    if stopped_by is not None:
        raise stopped_by
    return 0


def _one_duel(options: argparse.Namespace) -> str:
    """Returns the command that repeats one of the tournament's duels."""
    words = ["--cycles", options.cycles] if options.cycles else []
    words += [word for path in options.mod for word in ("--mod", path)]
    words += [word for path in options.classes for word in ("--classes", path)]
    return command_line(["cruor", "duel", "A", "B", *map(str, words), "--watch", "--seed", "N"])
