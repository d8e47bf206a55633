"""The lines above and below the field."""

from cruor.games.powers.play.arrivals import wave_number
from cruor.games.powers.play.field import Field
from cruor.games.powers.play.measure import STEPS_A_SECOND
from cruor.games.powers.play.run import PowersRun
from cruor.games.powers.play.spoils import growth_needed
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.keymap import Keymap
from cruor.ui.keys import key_name

_BAR_WIDTH = 10
_NEWS_STEPS, _HINT_STEPS = 4 * STEPS_A_SECOND, 12 * STEPS_A_SECOND


def draw_top_line(line: Canvas, run: PowersRun, text: Text) -> None:
    field, player = run.field, run.field.player
    x = line.write(0, 0, f"{player.value} ", palette.TITLE)
    # After a halving the points may be more than enough, but it takes a kill to double.
    needed = growth_needed(field)
    line.bar(x, 0, _BAR_WIDTH, min(player.growth, needed - 1), needed, palette.GOOD)
    x = line.write(x + _BAR_WIDTH, 0, f" {player.value * 2}", palette.FAINT)
    line.write(max(x + 2, line.width // 2 - 8), 0, text("end.score", n=run.score), palette.TITLE)
    line.write_right(0, text("powers.wave", n=wave_number(field), time=run.time))


def draw_bottom_line(line: Canvas, field: Field, keymap: Keymap, text: Text) -> None:
    """The weapon in hand, and then the latest news, or else the keys."""
    place = field.rules.weapons.index(field.player.weapon) + 1
    weapon = text.name(f"weapon.{field.player.weapon}")
    x = line.write(0, 0, f"{place}/{len(field.rules.weapons)} {weapon}", palette.TITLE)
    line.write(x + 2, 0, *_news(field, keymap, text))


def _news(field: Field, keymap: Keymap, text: Text) -> Span:
    def keys(*actions: str) -> str:
        return "".join(key_name(keymap.key(action), text) for action in actions)

    ctx = field.ctx
    if ctx.news is not None and ctx.steps - ctx.news[0] < _NEWS_STEPS:
        step, message = ctx.news
        # What the player starts with is told by its label, and the keys matter more.
        if message.key.startswith("mod."):
            return text.render(message), palette.WARNING
        if step:
            return text.render(message), palette.TEXT
    hint = text(
        "powers.hint",
        move=keys("up", "left", "down", "right"),
        stop=keys("stop"),
        fire=keys("fire"),
        help=keys("help"),
    )
    return hint, palette.KEY if ctx.steps < _HINT_STEPS else palette.FAINT
