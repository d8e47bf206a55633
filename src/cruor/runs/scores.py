"""Each game's table of ended runs."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypeAlias

import msgspec

from cruor.rules.messages import Message
from cruor.rules.save import Data, message_from_data, message_to_data
from cruor.runs import migrations
from cruor.runs.folders import Folders
from cruor.runs.storage import (
    format_after,
    parse,
    read_document,
    reading,
    rewriting,
    to_line,
    write_file,
)
from cruor.text.catalog import Text
from cruor.text.printable import printable

#: The sorted names of a run's mods, or None where they weren't recorded.
Ranking: TypeAlias = tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class Score:
    run: str
    score: int
    turns: int
    seed: int
    hero: str | None
    outcome: str
    #: How it ended, as a message, so that it can be shown in the reader's language.
    ending: Message
    #: ISO 8601, in the player's time zone.
    date: str
    #: The name of every mod that the run had at any time. Format 1 didn't record them.
    mods: tuple[str, ...] | None = ()


class _Ending(msgspec.Struct):
    key: str
    args: Data


class _Row(msgspec.Struct, kw_only=True):
    """A `Score` as the file holds it."""

    run: str
    score: int
    turns: int
    seed: int
    hero: str | None = None
    outcome: str
    ending: _Ending
    date: str
    mods: tuple[str, ...] | None = None


class _File(msgspec.Struct):
    scores: list[_Row]


def rankings(scores: Iterable[Score]) -> dict[Ranking, list[Score]]:
    """A run is ranked only with those that had the same mods. Runs with none come first."""
    tables: dict[Ranking, list[Score]] = {}
    for score in scores:
        tables.setdefault(None if score.mods is None else tuple(sorted(score.mods)), []).append(
            score
        )
    return dict(sorted(tables.items(), key=lambda one: (one[0] != (), one[0] or ())))


def ranking_title(mods: Ranking, text: Text) -> str:
    if mods is None:
        return text("scores.mods_unknown")
    return text("scores.mods", mods=tuple(map(printable, mods))) if mods else text("scores.no_mods")


class ScoreTable:
    def __init__(self, folders: Folders, game: str) -> None:
        self.path = folders.scores / f"{game}.json"

    def read(self) -> list[Score]:
        """Returns the scores, best first. Raises RunFileError."""
        if not self.path.exists():
            return []
        with reading(self.path, "score file"):
            data = read_document(self.path, migrations.SCORES)
            scores = map(_score_from, msgspec.convert(data, _File).scores)
            return sorted(scores, key=lambda one: -one.score)

    def add(self, score: Score) -> Path | None:
        """Add a score, once per run. If the file was damaged, returns where it was moved."""
        with rewriting(self.path, self.read) as (scores, aside):
            if all(one.run != score.run for one in scores):
                rows = [
                    asdict(one) | {"ending": message_to_data(one.ending)}
                    for one in (*scores, score)
                ]
                data = {"format": format_after(migrations.SCORES), "scores": rows}
                with reading(self.path, "new score"):
                    _score_from(msgspec.convert(parse(to_line(rows[-1])), _Row))
                write_file(self.path, to_line(data))
            return aside


def _score_from(row: _Row) -> Score:
    fields = msgspec.structs.asdict(row)
    fields["ending"] = message_from_data(msgspec.structs.asdict(row.ending))
    return Score(**fields)
