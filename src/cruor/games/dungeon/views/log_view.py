"""The log as lines. What followed one command runs together, so that a busy turn fits."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from cruor.games.dungeon.play.chronicle import Entry
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.rules.ground import Colour
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Span
from cruor.ui.measure import flow
from cruor.ui.panels import Page

_NEWS = ("quest.", "hero.", "combat.spotted", "refused.", "mod.", "monster.")
_HARMLESS = ("combat.miss", "combat.harmless", "combat.healed")
_HISTORY_LINES = 1000


def history_page(dungeon: Dungeon, text: Text) -> Page:
    lay_out = partial(log_lines, dungeon.ctx.log, dungeon.ctx.beat, text, most=_HISTORY_LINES)
    return Page(text("history.title"), lay_out, from_end=True)


def log_lines(
    entries: Sequence[Entry], beat: int, text: Text, width: int, most: int
) -> list[list[Span]]:
    """The last lines of the log. Only what followed the latest command is bright."""
    lines: list[list[Span]] = []
    for paragraph in _paragraphs(entries, beat, text):
        lines[:0] = flow(paragraph, width)
        if len(lines) >= most:
            break
    return lines[-most:]


def _paragraphs(entries: Sequence[Entry], now: int, text: Text) -> Iterator[list[Span]]:
    """From the newest back. A paragraph that only repeats the one before it is left out."""
    previous: list[str] = []
    for beat, group in groupby(reversed(entries), key=lambda entry: entry.beat):
        said = list(group)[::-1]
        sentences = [text.render(entry.message).replace("@", "(at)") for entry in said]
        if sentences != previous or not said[0].message.key.startswith("refused."):
            colours = [_colour(entry) if beat == now else palette.FAINT for entry in said]
            yield list(zip(sentences, colours, strict=True))
        previous = sentences


def _colour(entry: Entry) -> Colour:
    key = entry.message.key
    if key.startswith(_NEWS):
        return palette.KEY
    if entry.is_about_hero and key.startswith("combat.") and key not in _HARMLESS:
        return palette.BAD
    if key == "combat.dies":
        return palette.GOOD
    return palette.WARNING if entry.is_about_hero and key.startswith("fx.") else palette.TEXT
