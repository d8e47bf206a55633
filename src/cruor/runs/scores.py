"""Each game's table of ended runs."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from cruor.rules.codec import message_from_data, message_to_data
from cruor.rules.words import Message
from cruor.runs import migrations
from cruor.runs.documents import read_document, rewriting
from cruor.runs.folders import Folders
from cruor.runs.storage import (
    format_after,
    reading,
    take,
    take_optional,
    to_line,
    write_file,
)


@dataclass(frozen=True, slots=True)
class Score:
    run: str
    score: int
    turns: int
    seed: int
    hero: str | None
    outcome: str
    #: How it ended. It is worded when it is read, in the reader's language.
    ending: Message
    #: ISO 8601, in the player's time zone.
    date: str


class ScoreTable:
    def __init__(self, folders: Folders, game: str) -> None:
        self.path = folders.scores / f"{game}.json"

    def read(self) -> list[Score]:
        """The best first. Raises RunFileError."""
        if not self.path.exists():
            return []
        with reading(self.path, "score file"):
            data = read_document(self.path, migrations.SCORES)
            scores = map(_score_from, take(data, "scores", list))
            return sorted(scores, key=lambda one: -one.score)

    def add(self, score: Score) -> Path | None:
        """A run counts once. If the file was damaged, this answers where it was set aside."""
        with rewriting(self.path, self.read) as (scores, aside):
            if all(one.run != score.run for one in scores):
                rows = [
                    asdict(one) | {"ending": message_to_data(one.ending)}
                    for one in (*scores, score)
                ]
                data = {"format": format_after(migrations.SCORES), "scores": rows}
                write_file(self.path, to_line(data))
            return aside


def _score_from(data: Any) -> Score:
    ending = take(data, "ending", dict)
    take(ending, "args", dict)
    return Score(
        run=take(data, "run", str),
        score=take(data, "score", int),
        turns=take(data, "turns", int),
        seed=take(data, "seed", int),
        hero=take_optional(data, "hero", str),
        outcome=take(data, "outcome", str),
        ending=message_from_data(ending),
        date=take(data, "date", str),
    )
