"""A game's best scores, for its own screens."""

from typing import Any

from cruor.runs.folders import Folders
from cruor.runs.scores import Score, ScoreTable
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.panels import Line


def read_scores(session: Session[Any]) -> list[Score]:
    """The best first. A replay has none, and a damaged file is reported when a run ends."""
    if session.keeper is None:
        return []
    try:
        return ScoreTable(Folders.of_user(), session.game.id).read()
    except (RunFileError, OSError):
        return []


def score_lines(scores: list[Score], session: Session[Any], most: int) -> list[Line]:
    """The session's own run is marked, and takes the last line if it isn't among the best."""
    own = session.keeper.run_id if session.keeper else None
    ranked = list(enumerate(scores, start=1))
    shown = ranked[:most]
    for rank, score in ranked[most:]:
        if score.run == own:
            shown[-1] = rank, score
    digits = max((len(str(score.score)) for score in scores), default=0)
    lines: list[Line] = []
    for rank, score in shown:
        mark, colour = (">", palette.KEY) if score.run == own else (" ", palette.TEXT)
        row = f"{mark}{rank:>3}. {score.score:>{digits}}"
        lines.append([(row, colour), (f"  {printable(score.date[:10])}", palette.FAINT)])
    return lines
