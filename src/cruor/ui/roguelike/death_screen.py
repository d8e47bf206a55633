"""The death screen: the last turns, and where each point of damage came from."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from cruor.roguelike.hp_history import Blame, Change, HpHistory
from cruor.roguelike.run import RoguelikeRun
from cruor.runs.game import DEATH
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.roguelike.forecasts import UNKNOWN_CAUSE
from cruor.ui.scene import EndScreen, draw_ending
from cruor.ui.text_layout import flow, shorten, width_of

Lines = list[list[Span]]
_WIDEST, _TALLEST = 110, 34
#: The rows at the bottom that are left for the log.
_LOG_ROWS = 4
_TURN_WIDTH, _HP_WIDTH, _GAP = 6, 11, 3


class DeathScreen(EndScreen[RoguelikeRun]):
    def draw(self, canvas: Canvas) -> None:
        run, text = self.session.run, self.session.text
        if run.outcome != DEATH:
            super().draw(canvas)
            return
        self.last.draw(canvas)
        if run.dungeon.hero.is_alive:
            # An effect has ended the run, so her HP doesn't explain it.
            draw_ending(canvas, run, text, text("end.title.lost"))
            return
        box = canvas.part(0, 0, _WIDEST, min(canvas.height - _LOG_ROWS, _TALLEST))
        inside = box.frame(text("end.title.death"), text("end.keys"))
        how, *figures = map(text.render, run.summary())
        head = [*flow([(how, palette.BAD)], inside.width), *_in_a_row(figures, inside.width), []]
        inside.write_lines(head)
        body, hp_history = inside.part(0, len(head)), run.dungeon.ctx.hp_history
        left = body.width * 3 // 5
        body.part(0, 0, left).write_lines(_last_turns(hp_history, text, left, body.height))
        right = body.part(left + _GAP, 0)
        right.write_lines(_damage_totals(hp_history, text, right.width, right.height))


def _in_a_row(figures: list[str], width: int) -> Lines:
    rows = [""]
    for figure in figures:
        if rows[-1] and width_of(rows[-1] + figure) > width:
            rows.append("")
        rows[-1] += figure + " " * _GAP
    return [[(row.rstrip(), palette.TEXT)] for row in rows]


def _last_turns(hp_history: HpHistory, text: Text, width: int, height: int) -> Lines:
    """Returns the HP changes of as many whole turns as fit, with the latest at the bottom."""
    heading = text("recap.turn").ljust(_TURN_WIDTH) + text("side.hp").ljust(_HP_WIDTH)
    lines: Lines = []
    for turn, changes in groupby(
        reversed(_merge_gains(hp_history.changes)), key=lambda change: change.turn
    ):
        rows = list(_turn_rows(turn, list(changes)[::-1], text, width))
        if lines and len(lines) + len(rows) >= height:
            break
        lines[:0] = rows
    return [[(heading + text("recap.last_turns"), palette.TITLE)], *lines[1 - height :]]


def _merge_gains(changes: Iterable[Change]) -> list[Change]:
    """Merges consecutive gains from one cause into a single change, dated by the last."""
    rows: list[Change] = []
    for change in changes:
        if rows and min(rows[-1].amount, change.amount) > 0 and rows[-1].blame == change.blame:
            rows[-1] = replace(change, amount=rows[-1].amount + change.amount)
        else:
            rows.append(change)
    return rows


def _turn_rows(turn: int, changes: list[Change], text: Text, width: int) -> Iterator[list[Span]]:
    """Yields a row for each HP change of a turn, with the HP before and after."""
    for change in changes:
        when = str(turn) if change is changes[0] else ""
        hp = f"{change.hp - change.amount} → {change.hp}"
        name = shorten(_cause_name(change.blame, text), width - _TURN_WIDTH - _HP_WIDTH - 4)
        yield [
            (when.ljust(_TURN_WIDTH), palette.FAINT),
            (hp.ljust(_HP_WIDTH), palette.TEXT),
            (f"{change.amount:<+3} {name}", palette.BAD if change.amount < 0 else palette.GOOD),
        ]


def _damage_totals(hp_history: HpHistory, text: Text, width: int, height: int) -> Lines:
    """Returns the run's damage by cause. Causes that don't fit are summed in the last line."""
    left = hp_history.losses.total()
    lines = flow([(text("recap.whole_run", n=left), palette.TITLE)], width)
    digits = len(str(left))
    for blame, lost in hp_history.losses.most_common():
        name = flow([(_cause_name(blame, text), palette.TEXT)], width - digits - 1)
        if len(lines) + len(name) + (lost < left) > height:
            return [*lines, [(f"{left:>{digits}} {text('recap.rest')}", palette.FAINT)]]
        for line in name:
            figure = str(lost) if line is name[0] else ""
            lines.append([(f"{figure:>{digits}} ", palette.BAD), *line])
        left -= lost
    return lines


def _cause_name(blame: Blame, text: Text) -> str:
    names = [text.show(name) for name in blame if name is not None] or [text.show(UNKNOWN_CAUSE)]
    return names[0] if len(names) == 1 else f"{names[0]} ({names[1]})"
