"""The log as lines. What followed one command runs together, and repeats are counted."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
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


def history_page(dungeon: Dungeon, text: Text) -> Page:
    @lru_cache(maxsize=1)
    def lay_out(width: int) -> list[list[Span]]:
        paragraphs = [spans for _, spans in _paragraphs(dungeon.ctx.log, text)]
        return [line for spans in reversed(paragraphs) for line in flow(spans, width)]

    return Page(text("history.title"), lay_out, from_end=True)


def log_lines(
    entries: Sequence[Entry], bright_from: int, text: Text, width: int, most: int
) -> list[list[Span]]:
    """The last lines, faint before the beat `bright_from`. Only bright ones go beyond `most`."""
    lines: list[list[Span]] = []
    for beat, spans in _paragraphs(entries, text):
        if beat >= bright_from:
            lines[:0] = flow(spans, width)
        elif (room := most - len(lines)) > 0:
            lines[:0] = flow([(words, palette.FAINT) for words, _ in spans], width)[-room:]
        else:
            break
    return lines


def _paragraphs(entries: Sequence[Entry], text: Text) -> Iterator[tuple[int, list[Span]]]:
    """From the newest back, each with its last beat."""
    turns = (
        (beat, _sentences(list(said)[::-1], text))
        for beat, said in groupby(reversed(entries), key=lambda entry: entry.beat)
    )
    for spans, same in groupby(turns, key=lambda turn: turn[1]):
        beats = [beat for beat, _ in same]
        if len(beats) > 1 and len(spans) > 1:
            # The count is of them all, and not of the last sentence.
            spans = [(f"×{len(beats)}:", palette.FAINT), *spans]
        elif len(beats) > 1:
            spans = [*spans, (f"×{len(beats)}", palette.FAINT)]
        yield beats[0], spans


def _sentences(said: list[Entry], text: Text) -> list[Span]:
    spans: list[Span] = []
    worded = ((text.render(one.message).replace("@", "(at)"), _colour(one)) for one in said)
    for span, same in groupby(worded):
        count = len(list(same))
        spans += [span] if count == 1 else [span, (f"×{count}", palette.FAINT)]
    return spans


def _colour(entry: Entry) -> Colour:
    key = entry.message.key
    if key.startswith(_NEWS):
        return palette.KEY
    if entry.is_about_hero and key.startswith("combat.") and key not in _HARMLESS:
        return palette.BAD
    if key == "combat.dies":
        return palette.GOOD
    return palette.WARNING if entry.is_about_hero and key.startswith("fx.") else palette.TEXT
