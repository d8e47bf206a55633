"""Show a game's best runs."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from cruor.cli.games import add_game_argument, choose_game
from cruor.cli.language import add_language_option, choose_language
from cruor.cli.mods import plain_content
from cruor.runs.folders import Folders
from cruor.runs.game import Game
from cruor.runs.realtime import clock_time
from cruor.runs.scores import Ranking, Score, ScoreTable, date_label, ranking_title, rankings
from cruor.runs.storage import DamagedError
from cruor.text.catalog import Text
from cruor.tools.columns import GAP, aligned

_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--all", action="store_true", help=f"every run, not only the best {_SHOWN}")
    parser.add_argument("--json", action="store_true", help="every run, as one JSON document")
    add_language_option(parser)


def run(options: argparse.Namespace) -> int:
    game = choose_game(options.game)
    content = plain_content(game)
    text = content.text(choose_language(options.lang, content.languages))
    try:
        scores = ScoreTable(Folders.of_user(), game.id).read()
    except DamagedError as error:
        raise DamagedError(f"{error}. {text('scores.will_be_set_aside')}") from error
    tables = rankings(scores)
    if options.json:
        rows = [
            asdict(one) | {"ending": text.render(one.ending), "rank": rank}
            for table in tables.values()
            for rank, one in enumerate(table, start=1)
        ]
        print(json.dumps({"game": game.id, "scores": rows}, indent=2))
    elif scores:
        pages = []
        for ranking, table in tables.items():
            title = [] if list(tables) == [Ranking()] else [ranking_title(ranking, text)]
            lines = _table(table if options.all else table[:_SHOWN], game, text)
            pages.append("\n".join([*title, *lines]))
        print(*pages, sep="\n\n")
    else:
        print(text("scores.none"))
    return 0


def _table(scores: Sequence[Score], game: Game[Any], text: Text) -> Iterator[str]:
    pace = game.steps_a_second
    columns = "score", "time" if pace else "turns", "seed", "date"
    headings = [text(f"scores.column.{name}") for name in columns]
    # A game that offers no choice has no column for it.
    has_choice = any(one.hero for one in scores)
    choice = [text(f"game.choice.{game.id}")] * has_choice
    rows: list[Sequence[object]] = [["", *headings[:2], *choice, *headings[2:]]]
    for rank, one in enumerate(scores, start=1):
        hero = [text.name(f"class.{one.hero}") if one.hero else ""] * has_choice
        length = clock_time(one.turns, pace) if pace else one.turns
        rows.append([f"{rank}.", one.score, length, *hero, one.seed, date_label(one, text)])
    heading, *lines = aligned(rows, words_in=3 if has_choice else None)
    margin = " " * len(f"{len(scores)}.{GAP}")
    yield heading
    for line, one in zip(lines, scores, strict=True):
        yield line
        yield margin + text.render(one.ending)
