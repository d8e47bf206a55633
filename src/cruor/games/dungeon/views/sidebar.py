"""The hero's figures, and who is around."""

from itertools import accumulate

from cruor.games.dungeon.play.actors import Mind, Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.foresight import outlook_of
from cruor.games.dungeon.play.growth import talents_on_offer
from cruor.games.dungeon.views.odds import blow_odds
from cruor.games.dungeon.views.omens import doom_mark, draw_hp_bar, heros_omens
from cruor.rules.creature import Creature
from cruor.rules.effects.effect import Effect
from cruor.rules.effects.labels import shown_labels
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.keys import ANSWER_KEYS
from cruor.ui.measure import flow, shorten, width_of

_MIND_COLOURS = {
    Mind.ASLEEP: palette.FAINT,
    Mind.WANDERING: palette.WARNING,
    Mind.TRACKING: palette.WARNING,
    Mind.HUNTING: palette.BAD,
    Mind.FLEEING: palette.GOOD,
}
_FOE_BAR = 8
_MOST_LABEL_LINES = 3
_LEAST_COMPANY_ROWS = 4


def roster(dungeon: Dungeon) -> dict[str, Monster]:
    """The enemies in sight by their numbers, which stay the same while the same ones are there."""
    enemies = [one for one in dungeon.in_sight() if not dungeon.hero.is_ally_of(one)]
    nearest = sorted(enemies[: len(ANSWER_KEYS)], key=lambda one: (one.mind is Mind.ASLEEP, one.id))
    return dict(zip(ANSWER_KEYS, nearest, strict=False))


def shown_effects(creature: Creature) -> list[Effect]:
    return [effect for effect in creature.effects if not effect.definition.hidden]


def draw_sidebar(canvas: Canvas, dungeon: Dungeon, text: Text) -> None:
    rows = _draw_hero(canvas, dungeon, text)
    _draw_company(canvas.part(0, rows), dungeon, text)


def _draw_hero(canvas: Canvas, dungeon: Dungeon, text: Text) -> int:
    """Answers how many rows it took."""
    hero = dungeon.hero
    calling = text.name(f"class.{hero.kind.id}")
    name = shorten(text.show(hero.name), max(canvas.width - width_of(calling) - 2, 8))
    canvas.write_spans(0, 0, [(name, palette.TITLE), (f", {calling}", palette.TEXT)])
    goal = "" if hero.next_level_at is None else f"/{hero.next_level_at}"
    end = canvas.write(0, 1, text("side.level", n=hero.level))
    if talents_on_offer(dungeon):
        canvas.write(end + 1, 1, "(+)", palette.KEY)
    canvas.write_right(1, text("side.experience", n=f"{hero.experience}{goal}"), palette.FAINT)
    canvas.write(0, 2, text("side.gold", n=hero.gold), palette.KEY)
    if hero.is_heavily_wounded and hero.is_alive:
        canvas.write_right(2, text("side.wounded"), palette.BAD)
    gauges = [
        (text("side.hp"), hero.hp, hero.max_hp),
        (text("side.mana"), hero.mana, hero.max_mana),
    ]
    indent = max(width_of(label) for label, *_ in gauges) + 1
    figures = 2 * len(str(max(hero.max_hp, hero.max_mana))) + 2
    for y, (label, value, most) in enumerate(gauges, start=3):
        canvas.write(0, y, label)
        canvas.write_right(y, f"{value}/{most}")
    bars = canvas.part(indent, 3, max(canvas.width - indent - figures, 2))
    draw_hp_bar(bars, hero, outlook_of(dungeon, hero))
    bars.bar(0, 1, bars.width, hero.mana, hero.max_mana, palette.MANA)
    # What restrains her in this turn has had its last tick, but is still worth showing.
    lingering = [one for one in hero.restraints or () if not hero.has_effect(one.id)]
    labels = _labels([*shown_effects(hero), *lingering], text)
    lines = _pack(labels, [canvas.width] * _MOST_LABEL_LINES)
    for paragraph in heros_omens(dungeon, text):
        lines += flow(paragraph, canvas.width)
    lines = lines[: canvas.height - 5 - _LEAST_COMPANY_ROWS]
    for y, line in enumerate(lines, start=5):
        canvas.write_spans(0, y, line)
    return 5 + max(len(lines), 1)


def _draw_company(canvas: Canvas, dungeon: Dungeon, text: Text) -> None:
    in_sight, is_fight = dungeon.in_sight(), bool(dungeon.foes())
    title = text("side.combat" if is_fight else "side.around")
    canvas.part(0, 0, None, 1).fill("─", palette.RULE)
    canvas.write(1, 0, f" {title} ", palette.BAD if is_fight else palette.FAINT)
    if not in_sight:
        canvas.write(0, 1, text("side.nobody"), palette.FAINT)
    numbered = roster(dungeon)
    listed = [(number if is_fight else " ", one) for number, one in numbered.items()]
    listed += [(" ", one) for one in in_sight if one not in numbered.values()]
    room = canvas.height - 1
    if len(listed) > room:
        canvas.write(0, room, text("side.more", n=len(listed) - room + 1), palette.FAINT)
        room -= 1
    rows = _share_rows([one for _, one in listed[:room]], dungeon, room)
    y = 1
    for (number, monster), last in zip(listed, accumulate(rows), strict=False):
        # What those above it didn't need, it can have.
        y += _draw_monster(canvas.part(0, y, None, last - y + 1), number, monster, dungeon, text)


def _share_rows(monsters: list[Monster], dungeon: Dungeon, room: int) -> list[int]:
    """Each has a row. Then come the odds of a blow, a row for each bar, and whatever is longer."""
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
    """Answers how many rows it took."""
    odds = []
    if canvas.height > 1 and _is_in_reach(monster, dungeon):
        odds = _fit(blow_odds(dungeon, monster, text), canvas.width - 2, max(canvas.height - 2, 1))
    canvas.write_spans(
        0, 0, [(f"{number} ", palette.KEY), (monster.kind.glyph, monster.kind.colour)]
    )
    rows = _draw_state(canvas.part(0, 0, None, canvas.height - len(odds)), monster, dungeon, text)
    for y, line in enumerate(odds, start=rows):
        canvas.write_spans(2, y, line)
    return rows + len(odds)


def _draw_state(canvas: Canvas, monster: Monster, dungeon: Dungeon, text: Text) -> int:
    outlook = outlook_of(dungeon, monster)
    labels = [*doom_mark(outlook, text), *_labels(shown_effects(monster), text)]
    if canvas.height == 1:
        draw_hp_bar(canvas.part(4, 0, 4), monster, outlook)
        brief = _pack(labels, [canvas.width - 9]) or [[(text.show(monster.name), palette.TEXT)]]
        canvas.write_spans(9, 0, brief[0])
        return 1
    state = "ally" if dungeon.hero.is_ally_of(monster) else monster.mind.value
    state = "selling" if state == "ally" and monster.kind.sells else state
    words = text(f"mind.{state}", name=monster.name)
    colour = _MIND_COLOURS[monster.mind] if state == monster.mind else palette.GOOD
    end = canvas.write_right(0, words, colour)
    canvas.part(0, 0, end - 1).write(4, 0, text.show(monster.name))
    draw_hp_bar(canvas.part(2, 1, _FOE_BAR), monster, outlook)
    x = canvas.write(3 + _FOE_BAR, 1, f"{monster.hp} ")
    lines = _pack(labels, [canvas.width - x, canvas.width - 2][: canvas.height - 1])
    for y, line in enumerate(lines, start=1):
        canvas.write_spans(x if y == 1 else 2, y, line)
    return 1 + max(len(lines), 1)


def _labels(effects: list[Effect], text: Text) -> list[Span]:
    return [
        (label, palette.WARNING if "harmful" in effect.tags else palette.GOOD)
        for label, effect in shown_labels(effects, text)
    ]


def _fit(clauses: list[Span], width: int, height: int) -> list[list[Span]]:
    """As many whole clauses as fit. The last one's comma turns into a sign that there are more."""
    cut = [(shorten(words, width), colour) for words, colour in clauses]
    lines = _pack(cut, [width] * len(cut))
    if len(lines) > height:
        words, colour = lines[height - 1].pop()
        lines[height - 1].append((words[:-1] + "…", colour))
    return lines[:height]


def _pack(labels: list[Span], widths: list[int]) -> list[list[Span]]:
    """Fill lines of these widths with whole labels. Any that are left over are counted."""
    lines: list[list[Span]] = []
    left = list(labels)
    for number, room in enumerate(widths, start=1):
        if not left:
            break
        lines.append([])
        while left:
            label, colour = left[0]
            reserved = len(f" +{len(left) - 1}") if number == len(widths) and left[1:] else 0
            if width_of(label) + reserved > room:
                break
            lines[-1].append((f" {label}" if lines[-1] else label, colour))
            room -= width_of(label) + 1
            del left[0]
    if left:
        lines[-1].append((f"{' ' * bool(lines[-1])}+{len(left)}", palette.WARNING))
    return lines
