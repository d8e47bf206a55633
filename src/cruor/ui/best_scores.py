"""A game's best scores, for its own screens."""

from typing import Any

from cruor.runs.scores import Ranking, Score, ScoreTable, date_label, ranking_title, rankings
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.panels import Line
from cruor.ui.text_layout import flow, width_of

_SHOWN, _TITLE_WIDTH, _TITLE_LINES = 5, 26, 2


def comparable_scores(session: Session[Any]) -> list[Score]:
    """Returns the scores of the runs that had this one's mods and challenges, best first.

    A replay has none. Raises RunFileError or OSError.
    """
    if session.autosave is None or session.folders is None:
        return []
    tables = rankings(ScoreTable(session.folders, session.game.id).read())
    return tables.get(Ranking.of(session.autosave.mods_used, session.start.challenges), [])


def read_scores(session: Session[Any]) -> list[Score]:
    """Like `comparable_scores`, but an unreadable file gives none. A run's end reports that."""
    try:
        return comparable_scores(session)
    except (RunFileError, OSError):
        return []


def draw_scores(canvas: Canvas, scores: list[Score], session: Session[Any]) -> None:
    """Draw the scores, if there are any, in a box at the top of the canvas."""
    if lines := score_lines(scores, session):
        news = session.text("best.is_new") if is_new_best(scores, session) else ""
        box = canvas.part(0, 0, None, len(lines) + 2)
        box.frame(session.text("best.title"), news).write_lines(lines)


def is_new_best(scores: list[Score], session: Session[Any]) -> bool:
    """Whether the session's own run has beaten all others, and there were others."""
    autosave = session.autosave
    return len(scores) > 1 and autosave is not None and scores[0].run == autosave.run_id


def score_lines(scores: list[Score], session: Session[Any]) -> list[Line]:
    """The session's own run is marked, and takes the last line if it isn't among the best."""
    own = session.autosave.run_id if session.autosave else None
    ranked = list(enumerate(scores, start=1))
    shown = ranked[:_SHOWN]
    for rank, score in ranked[_SHOWN:]:
        if score.run == own:
            shown[-1] = rank, score
    digits = max((len(str(score.score)) for score in scores), default=0)
    # The class that was chosen; or in the Arena, the opponent.
    choices = {one.hero: session.text.name(f"class.{one.hero}") for _, one in shown if one.hero}
    widest = max(map(width_of, choices.values()), default=0)
    lines: list[Line] = []
    if scores and scores[0].ranking != Ranking():
        title = ranking_title(scores[0].ranking, session.text)
        lines += flow([(title, palette.FAINT)], _TITLE_WIDTH)[:_TITLE_LINES]
    for rank, score in shown:
        mark, colour = (">", palette.KEY) if score.run == own else (" ", palette.TEXT)
        row = f"{mark}{rank:>3}. {score.score:>{digits}}"
        if choices:
            choice = choices.get(score.hero or "", "")
            row += f"  {choice}" + " " * (widest - width_of(choice))
        lines.append([(row, colour), (f"  {date_label(score, session.text)}", palette.FAINT)])
    return lines
