"""Where everything goes: the field, the readings beside it, and a path and the keys below."""

from collections.abc import Sequence

from cruor.games.arena.kinds import CYCLES_A_SECOND
from cruor.games.arena.play.run import OPPONENT, PLAYER, ArenaRun
from cruor.games.arena.play.ship import LETTERS
from cruor.games.arena.views.field import FieldView
from cruor.games.arena.views.readings import SHIP_HEIGHT, draw_ship, fault_lines, variable_lines
from cruor.games.arena.workbench import Workbench
from cruor.runs.durations import clock_time
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.hotspots import Hotspots
from cruor.ui.keys import key_name
from cruor.ui.measure import flow, width_of, wrap
from cruor.ui.panels import Line
from cruor.ui.real_time import RealTimeScene

_LEAST_PANEL = 37
_MOST_PATH_ROWS = 4
_BUTTONS = ("help", "pause", "step", "slower", "faster", "restart", "opponent", "variables")
#: Whose variables can be shown, in the order in which the key goes through them.
_WATCHED = ((PLAYER,), (OPPONENT,), (PLAYER, OPPONENT))
#: The log takes this share of the rows under the ships.
_LOG_SHARE = 1 / 4


class Screen:
    def __init__(self, scene: RealTimeScene[ArenaRun], bench: Workbench | None) -> None:
        """Without a workbench it shows a replay, whose viewer has keys of its own."""
        self._scene, self._bench = scene, bench
        self._watched = _WATCHED[-1 if bench is None else 0]
        self.has_views = True
        #: The rows of variables that are above the top.
        self.scrolled = 0
        self.buttons = Hotspots[str]()

    def watch_next(self) -> None:
        self._watched = _WATCHED[(_WATCHED.index(self._watched) + 1) % len(_WATCHED)]
        self.scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        self.buttons.clear()
        height = canvas.height - self._draw_footer(canvas)
        rows = min(height - 2, (canvas.width - _LEAST_PANEL - 3) // 2)
        self._draw_field(canvas.part(0, 0, 2 * rows + 2, rows + 2))
        self._draw_panel(canvas.part(2 * rows + 3, 1, None, height - 1))

    def _draw_footer(self, canvas: Canvas) -> int:
        """Answers the rows that it took."""
        if self._bench is None:
            return 0
        text, keymap = self._scene.session.text, self._scene.keymap
        path = printable(str(self._bench.path))
        label = f"{text('arena.edit')} "
        # The path stays in one piece if it can, to be copied.
        label = label if width_of(label + path) <= canvas.width else ""
        lines = [path] if label else wrap(path, canvas.width)[-_MOST_PATH_ROWS:]
        for y, line in enumerate(lines, start=canvas.height - 1 - len(lines)):
            canvas.write_spans(0, y, [(label, palette.FAINT), (line, palette.TITLE)])
        x, y = 0, canvas.height - 1
        for action in _BUTTONS:
            key, words = key_name(keymap.key(action), text), text(f"arena.button.{action}")
            width = width_of(f"{key} {words}")
            if key and x + width <= canvas.width:
                canvas.write_spans(x, y, [(f"{key} ", palette.KEY), (words, palette.FAINT)])
                self.buttons.add(canvas.part(x, y, width, 1), action)
                x += width + 2
        return len(lines) + 1

    def _draw_field(self, canvas: Canvas) -> None:
        scene, duel = self._scene, self._scene.session.run.duel
        text = scene.session.text
        first, second = (ship.points for ship in duel.ships)
        title = f"{LETTERS[PLAYER]} {first} : {second} {LETTERS[OPPONENT]}"
        times = " / ".join(clock_time(n, CYCLES_A_SECOND) for n in (duel.steps, duel.length))
        canvas.frame(f"{title}   {times}", text("arena.cycle", n=duel.steps))
        pace = [f"×{scene.speed:g}"] * (scene.speed != 1) + [text("pause.title")] * scene.is_paused
        if pace:
            bottom = canvas.part(0, canvas.height - 1, canvas.width - 2)
            bottom.write_right(0, f" {'  '.join(pace)} ", palette.WARNING)
        inside = canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
        FieldView(inside, duel).draw(with_views=self.has_views)

    def _draw_panel(self, canvas: Canvas) -> None:
        text, duel = self._scene.session.text, self._scene.session.run.duel
        gap = int(canvas.height > 6 * SHIP_HEIGHT)
        for ship in duel.ships:
            top = ship.number * (SHIP_HEIGHT + gap)
            draw_ship(canvas.part(0, top, None, SHIP_HEIGHT), ship, duel.enemy_of(ship), text)
        rest = canvas.part(0, 2 * (SHIP_HEIGHT + gap))
        if self._bench is not None and self._bench.faults:
            news = fault_lines(self._bench.faults, text, rest.width)[: rest.height - 1]
        else:
            news = self._log(rest.width, int(rest.height * _LOG_SHARE))
        split = rest.height - len(news) - 1
        self._draw_variables(rest.part(0, 0, None, split))
        rest.part(0, split, None, 1).fill("─", palette.RULE)
        _write(rest.part(0, split + 1), news)

    def _log(self, width: int, height: int) -> list[Line]:
        """The latest messages that fit whole. It always has the same height."""
        text, lines = self._scene.session.text, list[Line]()
        for message in reversed(self._scene.session.run.duel.messages):
            more = flow([(text.render(message), palette.FAINT if lines else palette.TEXT)], width)
            if lines and len(lines) + len(more) > height:
                break
            lines[:0] = more
        return [*lines, *[[]] * height][:height]

    def _draw_variables(self, canvas: Canvas) -> None:
        text, duel = self._scene.session.text, self._scene.session.run.duel
        room = canvas.height - 1
        lines = variable_lines([duel.ships[one] for one in self._watched], canvas.width, room)
        self.scrolled = max(0, min(self.scrolled, len(lines) - room))
        shown = lines[self.scrolled : self.scrolled + room]
        more = "↑" * (self.scrolled > 0) + "↓" * (self.scrolled + room < len(lines))
        title = text("arena.variables", ships=tuple(LETTERS[one] for one in self._watched))
        heading = canvas.part(0, 0, None, 1)
        heading.fill("─", palette.RULE)
        heading.write(1, 0, f" {title} {more}".rstrip() + " ", palette.TITLE)
        self.buttons.add(canvas, "variables")
        _write(canvas.part(0, 1), shown)


def _write(canvas: Canvas, lines: Sequence[Line]) -> None:
    for y, line in enumerate(lines):
        canvas.write_spans(0, y, line)
