"""The Arena's screen layout: the field, each ship's status beside it, and the keys below."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from cruor.content.yaml.errors import Fault
from cruor.games.arena.play.run import OPPONENT, PLAYER, ArenaRun
from cruor.games.arena.play.ship import LETTERS, Ship
from cruor.games.arena.practice import Practice
from cruor.games.arena.schema import CYCLES_A_SECOND
from cruor.games.arena.views.field import FieldView, colour_of
from cruor.runs.realtime import clock_time
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import key_name
from cruor.ui.panels import Line
from cruor.ui.realtime import RealTimeScene
from cruor.ui.text_layout import flow, shorten, width_of, wrap
from cruor.ui.widgets import Hotspots

SHIP_HEIGHT = 4
_SHIELD_WIDTH, _GUN_WIDTH = 10, 5
#: A variable and its value take at least this many cells.
_LEAST_COLUMN = 17

_LEAST_PANEL = 37
_MOST_PATH_ROWS = 4
_BUTTONS = ("help", "pause", "step", "slower", "faster", "restart", "opponent", "variables")
#: The sets of ships whose variables can be shown, in the order that the key cycles through.
_WATCHED = ((PLAYER,), (OPPONENT,), (PLAYER, OPPONENT))
#: The log takes this share of the rows under the ships.
_LOG_SHARE = 1 / 4


def _brief(value: float) -> str:
    return f"{value:.4g}" if abs(value) < 1000 else f"{value:.6g}"


def draw_ship(canvas: Canvas, ship: Ship, enemy: Ship, text: Text) -> None:
    """Draws a ship's status. Its senses are labelled with the names that scripts use."""
    colour = colour_of(ship.number)
    points = canvas.write_right(0, text("arena.points", n=ship.points), palette.TITLE)
    title = f"{LETTERS[ship.number]} {text.show(ship.name)}"
    canvas.part(0, 0, points - 1).write(0, 0, title, colour)

    x = canvas.write(2, 1, f"{text('arena.shield')} ", palette.FAINT)
    width = min(ship.max_hp, _SHIELD_WIDTH)
    canvas.bar(x, 1, width, ship.hp, ship.max_hp, colour)
    x = canvas.write(x + width, 1, f" {ship.hp}  ")
    x = canvas.write(x, 1, f"{text('arena.gun')} ", palette.FAINT)
    reload = ship.arena.ship.reload
    if ship.gun_wait > reload:
        canvas.write(x, 1, f"×{ship.gun_wait}".ljust(_GUN_WIDTH), palette.BAD)
    else:
        canvas.bar(x, 1, _GUN_WIDTH, reload - ship.gun_wait, reload, palette.GOOD)

    is_seen, angle, distance = ship.sighting(enemy)
    motion = {"direction": f"{round(ship.direction) % 360:<3}", "speed": f"{ship.speed:.2f}"}
    sight = {"enemy_angle": f"{round(angle):<3}", "enemy_distance": f"{distance:.0f}"}
    x = canvas.write_spans(2, 2, _named(motion))
    canvas.write_spans(2, 3, _named(sight if is_seen else {"enemy_visible": "0"}))
    labels = [effect.label(text) for effect in ship.effects if not effect.definition.hidden]
    canvas.write(x, 2, " ".join(labels), palette.KEY)


def _named(values: Mapping[str, str]) -> Iterator[Span]:
    for name, value in values.items():
        yield from ((f"{name} ", palette.FAINT), (f"{value} ", palette.TEXT))


def variable_lines(ships: Sequence[Ship], width: int, height: int) -> list[Line]:
    """Returns the variables as one column per ship. A single ship gets more columns if needed."""
    columns = [[(ship, name) for name in ship.variables] for ship in ships]
    if len(columns) == 1:
        (all_of_them,) = columns
        wanted = -(-len(all_of_them) // max(height, 1))
        count = max(min(wanted, (width + 2) // (_LEAST_COLUMN + 2)), 1)
        rows = max(-(-len(all_of_them) // count), 1)
        columns = [all_of_them[start : start + rows] for start in range(0, rows * count, rows)]
    each = min((width + 2) // len(columns) - 2, 2 * _LEAST_COLUMN)

    def spans(entry: tuple[Ship, str] | None) -> list[Span]:
        if entry is None:
            return [(" " * (each + 2), palette.TEXT)]
        ship, name = entry
        value = _brief(ship.variables[name])
        name = shorten(name, each - len(value) - 1)
        gap = " " * (each - width_of(name) - len(value))
        return [(name, colour_of(ship.number)), (gap + value, palette.TEXT), ("  ", palette.TEXT)]

    lines = [[span for entry in row for span in spans(entry)] for row in zip_longest(*columns)]
    return [line[:-1] for line in lines]


def fault_lines(faults: Sequence[Fault], text: Text, width: int) -> list[Line]:
    """Returns lines that describe the first error or, if there is none, the first warning."""
    fault = min(faults, key=lambda one: one.is_warning)
    colour = palette.WARNING if fault.is_warning else palette.BAD
    place = fault.place
    where = f"{Path(place.source.path).name}:{place.line}:{place.column}"
    verdict = text("arena.warning" if fault.is_warning else "arena.fault")
    lines: list[Line] = [*flow([(verdict, colour)], width)]
    lines += flow([(printable(f"{where}: {fault.problem}"), palette.TEXT)], width)
    if place.line_text.strip():
        lines.append([(f"  {printable(place.line_text).strip()}", palette.KEY)])
    lines += flow([(printable(fault.cure), palette.TEXT)], width)
    if len(faults) > 1:
        lines.append([(text("notice.more", n=len(faults) - 1), palette.FAINT)])
    return lines


class Screen:
    def __init__(self, scene: RealTimeScene[ArenaRun], practice: Practice | None) -> None:
        """`practice` is None for a replay, whose viewer has its own keys."""
        self._scene, self._practice = scene, practice
        self._watched = _WATCHED[-1 if practice is None else 0]
        self.has_views = True
        #: How many rows of variables are scrolled off the top.
        self.scrolled = 0
        self.buttons = Hotspots[str]()
        #: The width of the field, when it was last drawn.
        self.field_width = 0

    def watch_next(self) -> None:
        self._watched = _WATCHED[(_WATCHED.index(self._watched) + 1) % len(_WATCHED)]
        self.scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        self.buttons.clear()
        height = canvas.height - self._draw_footer(canvas)
        rows = min(height - 2, (canvas.width - _LEAST_PANEL - 3) // 2)
        self.field_width = 2 * rows + 2
        self._draw_field(canvas.part(0, 0, self.field_width, rows + 2))
        self._draw_panel(canvas.part(self.field_width + 1, 1, None, height - 1))

    def _draw_footer(self, canvas: Canvas) -> int:
        """Draws the script's path and the buttons. Returns the number of rows used."""
        if self._practice is None:
            return 0
        text, keymap = self._scene.session.text, self._scene.keymap
        path = printable(str(self._practice.path))
        label = f"{text('arena.edit')} "
        # Drop the label if that keeps the path on one line, where it is easier to copy.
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
        problems = self._problems(rest.width)[: rest.height - 1]
        news = problems or self._log(rest.width, int(rest.height * _LOG_SHARE))
        split = rest.height - len(news) - 1
        self._draw_variables(rest.part(0, 0, None, split))
        rest.part(0, split, None, 1).fill("─", palette.RULE)
        rest.part(0, split + 1).write_lines(news)

    def _problems(self, width: int) -> list[Line]:
        """Returns lines on what is wrong with the player's script or its backup, if anything is."""
        text, practice = self._scene.session.text, self._practice
        if practice is not None and practice.faults:
            return fault_lines(practice.faults, text, width)
        if practice is not None and practice.backup_warning is not None:
            words = printable(text.render(practice.backup_warning))
            return [*flow([(words, palette.WARNING)], width)]
        return []

    def _log(self, width: int, height: int) -> list[Line]:
        """Returns the latest messages that fit whole, padded to exactly `height` lines."""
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
        canvas.part(0, 1).write_lines(shown)
