"""The sidebar: the hero's stats and condition, and the monsters in sight."""

from itertools import accumulate

from cruor.content.explain.wording import capitalised
from cruor.roguelike.actors import Mind, Monster
from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.forecast.hero import outlook_of
from cruor.roguelike.forecast.outlook import Outlook
from cruor.rules.creature import NEUTRAL
from cruor.rules.effect import shown_effects
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.roguelike.draft import drafted
from cruor.ui.roguelike.forecasts import blow_odds, danger_mark, draw_hp_bar, forecast_lines
from cruor.ui.roguelike.knowledge import (
    is_disguised,
    labelled_effects,
    lingering_restraints,
    name_of,
    state_of,
)
from cruor.ui.roguelike.labels import fill_lines, fit, labels_of
from cruor.ui.roguelike.map import look_of
from cruor.ui.roguelike.own_panels import draw_panels
from cruor.ui.text_layout import shorten, width_of

_MIND_COLOURS = {
    Mind.ASLEEP: palette.FAINT,
    Mind.WANDERING: palette.WARNING,
    Mind.TRACKING: palette.WARNING,
    Mind.HUNTING: palette.BAD,
    Mind.FLEEING: palette.GOOD,
}
_FOE_BAR, _SMALL_BAR = 8, 4
#: The column of a monster's name, after its number and its glyph.
_NAME_COLUMN = 4
_MOST_LABEL_LINES, _MOST_ENVIRONMENT_LINES = 3, 2
_MIN_MONSTER_ROWS = 4


def draw_sidebar(canvas: Canvas, dungeon: Dungeon, text: Text, talents_key: str) -> None:
    rest = canvas.part(0, _draw_figures(canvas, dungeon, text, talents_key))
    for_panels = rest.part(0, 0, None, rest.height - _MOST_LABEL_LINES - _MIN_MONSTER_ROWS)
    rest = rest.part(0, draw_panels(for_panels, dungeon, text))
    others = dungeon.in_sight()
    rest = rest.part(0, _draw_condition(rest, others, dungeon, text))
    if any(map(dungeon.is_foe, others)):
        fighters = [one for one in others if one.side != NEUTRAL]
        others = [one for one in others if one.side == NEUTRAL]
        rest = rest.part(0, _draw_monsters(rest, fighters, dungeon, text, is_fight=True))
        if not others or rest.height < 2:
            return
    _draw_monsters(rest, others, dungeon, text, is_fight=False)


def _draw_figures(canvas: Canvas, dungeon: Dungeon, text: Text, talents_key: str) -> int:
    """Draws the hero's figures and bars. Returns the rows used, as do the functions below."""
    hero = dungeon.hero
    class_name = text.name(f"class.{hero.kind.id}")
    name = shorten(text.show(hero.name), max(canvas.width - width_of(class_name) - 2, 8))
    canvas.write_spans(0, 0, [(name, palette.TITLE), (f", {class_name}", palette.TEXT)])
    goal = "" if hero.next_level_at is None else f"/{hero.next_level_at}"
    end = canvas.write(0, 1, text("side.level", n=hero.level))
    if talents_on_offer(dungeon):
        canvas.write(end + 1, 1, f"({talents_key})", palette.KEY)
    canvas.write_right(1, text("side.experience", n=f"{hero.experience}{goal}"), palette.FAINT)
    canvas.write(0, 2, text("side.gold", n=hero.gold), palette.KEY)
    if hero.is_heavily_wounded and hero.is_alive:
        canvas.write_right(2, text("side.wounded"), palette.BAD)
    gauges = [(text("side.hp"), hero.hp, hero.max_hp)]
    if hero.max_mana:
        gauges.append((text("side.mana"), hero.mana, hero.max_mana))
    indent = max(width_of(label) for label, *_ in gauges) + 1
    figures = 2 * len(str(max(hero.max_hp, hero.max_mana))) + 2
    for y, (label, value, most) in enumerate(gauges, start=3):
        canvas.write(0, y, label)
        canvas.write_right(y, f"{value}/{most}")
    bars = canvas.part(indent, 3, max(canvas.width - indent - figures, 2))
    draw_hp_bar(bars, hero, drafted(outlook_of, dungeon, hero, blank=Outlook()))
    if hero.max_mana:
        bars.bar(0, 1, bars.width, hero.mana, hero.max_mana, palette.MANA)
    return 3 + len(gauges)


def _draw_condition(canvas: Canvas, monsters: list[Monster], dungeon: Dungeon, text: Text) -> int:
    """Draws the effects on the hero, the level and the run; then her last loss and outlook."""
    hero = dungeon.hero
    labels = labels_of([*shown_effects(hero), *lingering_restraints(hero)], text)
    lines = fill_lines(labels, [canvas.width] * _MOST_LABEL_LINES)
    for bearer in (dungeon.floor.bearer, dungeon.bearer):
        if labels := labels_of(shown_effects(bearer), text):
            heading = f"{capitalised(text.show(bearer.name))}:", palette.FAINT
            lines += fill_lines([heading, *labels], [canvas.width] * _MOST_ENVIRONMENT_LINES)
    wanted = 1 + sum(4 if _is_in_reach(one, dungeon) else 2 for one in monsters)
    lines += forecast_lines(dungeon, text, canvas.width, canvas.height - len(lines) - wanted)
    lines = lines[: canvas.height - _MIN_MONSTER_ROWS]
    canvas.write_lines(lines)
    return max(len(lines), 1)


def _draw_monsters(
    canvas: Canvas, monsters: list[Monster], dungeon: Dungeon, text: Text, *, is_fight: bool
) -> int:
    title = text("side.combat" if is_fight else "side.around")
    canvas.part(0, 0, None, 1).fill("─", palette.RULE)
    canvas.write(1, 0, f" {title} ", palette.BAD if is_fight else palette.FAINT)
    if not monsters:
        canvas.write(0, 1, text("side.nobody"), palette.FAINT)
        return 1
    numbered = {key: one for key, one in roster(dungeon).items() if one in monsters}
    listed = [(number if is_fight else " ", one) for number, one in numbered.items()]
    listed += [(" ", one) for one in monsters if one not in numbered.values()]
    room = canvas.height - 1
    if len(listed) > room:
        canvas.write(0, room, text("side.more", n=len(listed) - room + 1), palette.FAINT)
        room -= 1
    rows = _share_rows([one for _, one in listed[:room]], dungeon, room)
    y = 1
    for (number, monster), last in zip(listed, accumulate(rows), strict=False):
        # A monster may use the rows that those above it left unused.
        y += _draw_monster(canvas.part(0, y, None, last - y + 1), number, monster, dungeon, text)
    return y


def _share_rows(monsters: list[Monster], dungeon: Dungeon, room: int) -> list[int]:
    """Returns how many rows each monster gets.

    Each gets one. Spare rows go first to attack odds, then to HP bars, then to longer text.
    """
    rows, spare = [1] * len(monsters), room - len(monsters)
    everyone = range(len(monsters))
    near = [at for at in everyone if _is_in_reach(monsters[at], dungeon)]
    for at in (*near, *near, *(at for at in everyone if at not in near), *near, *everyone)[:spare]:
        rows[at] += 1
    return rows


def _is_in_reach(monster: Monster, dungeon: Dungeon) -> bool:
    is_foe = not dungeon.hero.is_ally_of(monster) and dungeon.outcome is None
    return is_foe and dungeon.distance_to(monster) == 1


def _draw_monster(
    canvas: Canvas, number: str, monster: Monster, dungeon: Dungeon, text: Text
) -> int:
    odds, indent = [], 2
    if canvas.height > 1 and _is_in_reach(monster, dungeon):
        clauses = drafted(blow_odds, dungeon, monster, text, blank=list[Span]())
        # Drop the indent if the hit chance and the damage wouldn't fit on one row with it.
        if sum(width_of(words) + 1 for words, _ in clauses[:2]) >= canvas.width:
            indent = 0
        odds = fit(clauses, canvas.width - indent, max(canvas.height - 2, 1))
    canvas.write_spans(0, 0, [(f"{number} ", palette.KEY), look_of(dungeon, monster)])
    rows = _draw_state(canvas.part(0, 0, None, canvas.height - len(odds)), monster, dungeon, text)
    canvas.part(indent, rows).write_lines(odds)
    return rows + len(odds)


def _draw_state(canvas: Canvas, monster: Monster, dungeon: Dungeon, text: Text) -> int:
    """Draws a monster's name, and as much else as fits. Nothing takes room from the name."""
    outlook = drafted(outlook_of, dungeon, monster, blank=Outlook())
    labels = [*danger_mark(outlook, text), *labels_of(labelled_effects(dungeon, monster), text)]
    name, is_hidden = name_of(dungeon, monster), is_disguised(dungeon, monster)
    free = canvas.part(canvas.write(_NAME_COLUMN, 0, text.show(name)) + 1, 0, None, 1)
    if canvas.height == 1:
        if free.width >= _SMALL_BAR:
            draw_hp_bar(
                free.part(free.width - _SMALL_BAR, 0), monster, outlook, is_hidden=is_hidden
            )
        if labels and (room := free.width - _SMALL_BAR - 1) >= len(f"+{len(labels)}"):
            free.write_lines(fill_lines(labels, [room]))
        return 1
    state = state_of(dungeon, monster)
    words = text(f"mind.{state}", name=name)
    colour = _MIND_COLOURS[monster.mind] if state == monster.mind else palette.GOOD
    if width_of(words) <= free.width:
        free.write_right(0, words, colour)
    else:
        labels.append((words, colour))
    draw_hp_bar(canvas.part(2, 1, _FOE_BAR), monster, outlook, is_hidden=is_hidden)
    x = canvas.write(3 + _FOE_BAR, 1, "" if is_hidden else f"{monster.hp} ")
    lines = fill_lines(labels, [canvas.width - x, canvas.width - 2][: canvas.height - 1])
    for y, line in enumerate(lines, start=1):
        canvas.write_spans(x if y == 1 else 2, y, line)
    return 1 + max(len(lines), 1)
