"""The screen that ends a run, in death or victory: its summary and its report, above the log.

After a death it also lists the last turns, and where each point of damage came from.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest
from sys import maxsize

from cruor.roguelike.hp_history import Blame, Change, HpHistory
from cruor.roguelike.report import chapters, map_chapter
from cruor.roguelike.run import RoguelikeRun
from cruor.runs.game import DEATH, VICTORY
from cruor.runs.saves.ended_runs import mode_lines, replay_path
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.browser import Paragraph
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import MOVE_KEYS, Mouse
from cruor.ui.panels import LINES_A_NOTCH, Line
from cruor.ui.roguelike.forecasts import UNKNOWN_CAUSE
from cruor.ui.roguelike.log import draw_log
from cruor.ui.scene import EndScreen, Leave, Scene
from cruor.ui.text_layout import flow, shorten, width_of

Lines = list[list[Span]]
#: The rows at the bottom that are left for the log.
_LOG_ROWS = 4
#: From this width, the last map stands beside the rest of the report.
_TWO_COLUMNS = 150
_LEAST_RECAP_ROWS = 10
_SEQUEL_KEY = ">"
_TURN_WIDTH, _HP_WIDTH, _GAP = 6, 11, 3


class DeathScreen(EndScreen[RoguelikeRun]):
    def __init__(self, last: Scene[RoguelikeRun]) -> None:
        super().__init__(last)
        #: The lines that are scrolled off the top, and how many were last shown.
        self._top, self._height = 0, 1

    def draw(self, canvas: Canvas) -> None:
        dungeon, text = self.session.run.dungeon, self.session.text
        box = canvas.part(0, 0, None, canvas.height - _LOG_ROWS)
        width, self._height = box.width - 4, box.height - 2
        if canvas.width >= _TWO_COLUMNS:
            width = (width - _GAP) // 2
            lines = _side_by_side(self._words(width), self._map(width), width + _GAP)
        else:
            lines = [*self._words(width), [], *self._map(width)]
        hidden = max(len(lines) - self._height, 0)
        self._top = max(0, min(self._top, hidden))
        keys = "  ".join([text("end.keys"), *[text("report.scroll")] * bool(hidden)])
        box.frame(self._title(), keys).write_lines(lines[self._top : self._top + self._height])
        log = canvas.part(0, box.height)
        log.fill()
        draw_log(log, dungeon, dungeon.ctx.log.command_number, text)

    def press(self, key: str) -> None:
        page = self._height - 1
        jumps = {" ": page, "pagedown": page, "pageup": -page, "home": -self._top, "end": maxsize}
        self._top += jumps.get(key, MOVE_KEYS.get(key, (0, 0))[1])
        super().press(key)
        if key == _SEQUEL_KEY and self.session.sequel_on_offer:
            self.leave = Leave.SEQUEL

    def point(self, mouse: Mouse) -> None:
        self._top += LINES_A_NOTCH * mouse.notches

    def _title(self) -> str:
        run = self.session.run
        is_lost_alive = run.outcome == DEATH and run.dungeon.hero.is_alive
        return self.session.text(f"end.title.{'lost' if is_lost_alive else run.outcome}")

    def _words(self, width: int) -> list[Line]:
        """Returns everything but the map."""
        session, run, text = self.session, self.session.run, self.session.text
        how, *figures = map(text.render, run.summary())
        colour = palette.GOOD if run.outcome == VICTORY else palette.BAD
        lines: list[Line] = [*flow([(how, colour)], width), *_in_a_row(figures, width)]
        for line in mode_lines(session.start, text):
            lines += flow([(line, palette.TEXT)], width)
        if sequel := session.sequel_on_offer:
            offer = text("sequel.offer", key=_SEQUEL_KEY, game=sequel.name(text))
            lines += [[], *flow([(offer, palette.KEY)], width)]
        # If an effect has ended the run, her HP doesn't explain it.
        if run.outcome == DEATH and not run.dungeon.hero.is_alive:
            lines += [[], *self._recap(width, max(self._height // 3, _LEAST_RECAP_ROWS))]
        for heading, sentences in chapters(run.dungeon, text):
            lines += [[], [(heading, palette.TITLE)]]
            for sentence in sentences:
                lines += Paragraph([(sentence, palette.TEXT)], [("- ", palette.FAINT)]).lines(width)
        if session.folders and session.autosave and session.autosave.failure is None:
            path = replay_path(session.folders, session.game.id, session.autosave.run_id)
            saved = text("report.saved", path=printable(str(path.with_suffix(".txt"))))
            lines += [[], *flow([(saved, palette.FAINT)], width)]
        return lines

    def _recap(self, width: int, height: int) -> list[Line]:
        history, text = self.session.run.dungeon.ctx.hp_history, self.session.text
        left = width * 3 // 5
        return _side_by_side(
            _last_turns(history, text, left, height),
            _damage_totals(history, text, width - left - _GAP, height),
            left + _GAP,
        )

    def _map(self, width: int) -> list[Line]:
        heading, rows = map_chapter(self.session.run.dungeon, self.session.text, width)
        lines: list[Line] = [[(heading, palette.TITLE)]]
        for row in rows:
            before, hero, after = row.partition("@")
            lines.append([(before, palette.TEXT), (hero, palette.KEY), (after, palette.TEXT)])
        return lines


def _side_by_side(left: Sequence[Line], right: Sequence[Line], column: int) -> list[Line]:
    """Joins two blocks of lines. The second starts at `column`."""
    nothing: Line = []
    return [
        [*one, (" " * (column - sum(width_of(words) for words, _ in one)), palette.TEXT), *other]
        for one, other in zip_longest(left, right, fillvalue=nothing)
    ]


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
        name = shorten(cause_name(change.blame, text), width - _TURN_WIDTH - _HP_WIDTH - 4)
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
        name = flow([(cause_name(blame, text), palette.TEXT)], width - digits - 1)
        if len(lines) + len(name) + (lost < left) > height:
            return [*lines, [(f"{left:>{digits}} {text('recap.rest')}", palette.FAINT)]]
        for line in name:
            figure = str(lost) if line is name[0] else ""
            lines.append([(f"{figure:>{digits}} ", palette.BAD), *line])
        left -= lost
    return lines


def cause_name(blame: Blame, text: Text) -> str:
    names = [text.show(name) for name in blame if name is not None] or [text.show(UNKNOWN_CAUSE)]
    return names[0] if len(names) == 1 else f"{names[0]} ({names[1]})"
