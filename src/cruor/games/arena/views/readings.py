"""The lines beside the field: each ship's state, its script's variables, and its faults."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from cruor.content.faults import Fault
from cruor.games.arena.play.ship import LETTERS, Ship
from cruor.games.arena.views.field import colour_of
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.measure import flow, shorten, width_of
from cruor.ui.panels import Line

SHIP_HEIGHT = 4
_SHIELD_WIDTH, _GUN_WIDTH = 10, 5
#: A variable and its value take at least this many cells.
_LEAST_COLUMN = 17


def _brief(value: float) -> str:
    return f"{value:.4g}" if abs(value) < 1000 else f"{value:.6g}"


def draw_ship(canvas: Canvas, ship: Ship, enemy: Ship, text: Text) -> None:
    """Its senses go by the names that a script reads them under."""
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
    """A column for each ship. One ship alone takes as many as it needs to fit the height."""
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
    """The first fault in full. Warnings are told only where there is nothing worse."""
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
