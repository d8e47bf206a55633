"""Each game's table of ended runs."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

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


class Ranking(NamedTuple):
    """What runs must share to be ranked in one table."""

    #: The sorted names of the mods, or None where they weren't recorded.
    mods: tuple[str, ...] | None = ()
    challenges: tuple[str, ...] = ()

    @classmethod
    def of(cls, mods: Iterable[str] | None, challenges: Iterable[str]) -> "Ranking":
        return cls(None if mods is None else tuple(sorted(mods)), tuple(sorted(challenges)))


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
    challenges: tuple[str, ...] = ()
    #: In a daily run, its date in UTC.
    daily: str | None = None

    @property
    def ranking(self) -> Ranking:
        return Ranking.of(self.mods, self.challenges)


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
    challenges: tuple[str, ...] = ()
    daily: str | None = None


class _File(msgspec.Struct):
    scores: list[_Row]


def rankings(scores: Iterable[Score]) -> dict[Ranking, list[Score]]:
    """A run is ranked only with those of the same mods and challenges. Plain runs come first."""
    tables: dict[Ranking, list[Score]] = {}
    for score in scores:
        tables.setdefault(score.ranking, []).append(score)
    order = sorted(tables, key=lambda one: (one.mods != (), one.mods or (), one.challenges))
    return {ranking: tables[ranking] for ranking in order}


def ranking_title(ranking: Ranking, text: Text) -> str:
    mods, challenges = ranking
    parts = [challenges_line(challenges, text)] if challenges else []
    if mods is None:
        parts.append(text("scores.mods_unknown"))
    elif mods:
        parts.append(text("scores.mods", mods=tuple(map(printable, mods))))
    return "; ".join(parts) or text("scores.no_mods")


def challenges_line(ids: Iterable[str], text: Text) -> str:
    return text("challenges.chosen", what=tuple(printable(text.name(f"fx.{id}")) for id in ids))


def date_label(score: Score, text: Text) -> str:
    """Returns the day on which a run ended or, for a daily run, its own date with a mark."""
    date = printable((score.daily or score.date)[:10])
    return text("daily.mark", date=date) if score.daily else date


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
