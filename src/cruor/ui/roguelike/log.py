"""Displays the message log. One command's messages form a paragraph, and repeats are counted."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.log import LogEntry
from cruor.rules.definitions import Colour
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.panels import Page
from cruor.ui.roguelike.labels import effect_colour
from cruor.ui.text_layout import TIE, flow

_HIGHLIGHTED = (
    "quest.",
    "quests.",
    "notable.",
    "hero.",
    "combat.spotted",
    "refused.",
    "mod.",
    "monster.",
)
_HARMLESS = ("combat.miss", "combat.harmless", "combat.healed", "fx.heal", "refused.")
#: Messages with these keys take the colour of their effect's label.
_UNDER_EFFECT = ("fx.on.", "fx.more.", "fx.tick.", "fx.heal.")
#: The prefix of a paragraph whose start has scrolled out of view.
_CUT = "…"


def history_page(dungeon: Dungeon, text: Text) -> Page:
    @lru_cache(maxsize=1)
    def lay_out(width: int) -> list[list[Span]]:
        paragraphs = [spans for _, spans in _paragraphs(dungeon, text)]
        return [line for spans in reversed(paragraphs) for line in flow(spans, width)]

    return Page(text("history.title"), lay_out, from_end=True)


def draw_log(canvas: Canvas, dungeon: Dungeon, bright_from: int, text: Text) -> bool:
    """Draws the log, dimmed before command `bright_from`. Returns whether new text was cut off."""
    lines: list[list[Span]] = []
    is_news_cut = False
    for command_number, spans in _paragraphs(dungeon, text):
        is_news, room = command_number >= bright_from, canvas.height - len(lines)
        shown = tuple(spans if is_news else [(words, palette.FAINT) for words, _ in spans])
        whole = _lines_of(shown, canvas.width)
        if len(whole) > room:
            is_news_cut = is_news
            # If even the last sentence is too long for the log, the paragraph's start is shown.
            lines[:0] = _end_of(shown, canvas.width, room) or ([] if lines else whole[:room])
            break
        lines[:0] = whole
    canvas.write_lines(lines)
    return is_news_cut


@lru_cache(maxsize=64)
def _lines_of(spans: tuple[Span, ...], width: int) -> list[list[Span]]:
    """Wraps a paragraph. The result is cached, as it is drawn in many frames: don't change it."""
    return flow(spans, width)


def _end_of(spans: tuple[Span, ...], width: int, rows: int) -> list[list[Span]]:
    """Returns as many of a paragraph's last sentences as fit whole, after a sign of the cut."""
    lines: list[list[Span]] = []
    for start in range(len(spans) - 1, 0, -1):
        if spans[start][0].startswith("×"):
            # A count means nothing without its sentence.
            continue
        longer = _lines_of(((_CUT, palette.FAINT), *spans[start:]), width)
        if len(longer) > rows:
            break
        lines = longer
    return lines


def _paragraphs(dungeon: Dungeon, text: Text) -> Iterator[tuple[int, list[Span]]]:
    """Yields the paragraphs from newest to oldest, each with the number of its last command."""
    turns = (
        (command_number, _sentences(list(said)[::-1], dungeon, text))
        for command_number, said in groupby(
            reversed(dungeon.ctx.log), key=lambda entry: entry.command_number
        )
    )
    for spans, same in groupby(turns, key=lambda turn: turn[1]):
        commands = [command_number for command_number, _ in same]
        if len(commands) > 1 and len(spans) > 1:
            # Put the count first, to show that it applies to the whole paragraph.
            spans = [(f"×{len(commands)}:", palette.FAINT), *spans]
        elif len(commands) > 1:
            spans = [*spans, (f"×{len(commands)}", palette.FAINT)]
        yield commands[0], spans


def _sentences(said: list[LogEntry], dungeon: Dungeon, text: Text) -> list[Span]:
    sentences = ((_words(one, text), _colour(one, dungeon)) for one in said)
    counted = [(span, len(list(same))) for span, same in groupby(sentences)]
    spans: list[Span] = []
    for (words, colour), count in counted:
        if count == 1:
            spans.append((words, colour))
        elif len(counted) == 1:
            spans += [(words, colour), (f"×{count}", palette.FAINT)]
        else:
            spans.append((_with_count(words, count), colour))
    return spans


def _with_count(sentence: str, count: int) -> str:
    """Puts a count before the full stop, to show that it applies to this sentence only."""
    bare = sentence.rstrip(".!?")
    return f"{bare}{TIE}×{count}{sentence[len(bare) :]}"


def _words(entry: LogEntry, text: Text) -> str:
    return text.render(entry.message).replace("@", "(at)").replace(" (", f"{TIE}(")


def _colour(entry: LogEntry, dungeon: Dungeon) -> Colour:
    key = entry.message.key
    if entry.is_about_hero and _reports_harm(entry, dungeon):
        return palette.BAD
    if key.startswith(_HIGHLIGHTED):
        return palette.KEY
    if key == "combat.dies":
        return palette.GOOD
    if entry.is_about_hero and key.startswith(_UNDER_EFFECT):
        effect = dungeon.content.effects.get(key.rpartition(".")[2])
        return palette.TEXT if effect is None else effect_colour(effect)
    return palette.TEXT


def _reports_harm(entry: LogEntry, dungeon: Dungeon) -> bool:
    """Returns whether a message reports harm.

    A mod may give damage any message, so this checks whether its cause is in the HP history.
    """
    key, args = entry.message.key, entry.message.args
    if key.startswith(_HARMLESS):
        return False
    if key.startswith("combat."):
        return True
    ticking = key.startswith("fx.tick.") and dungeon.content.effects.get(key.rpartition(".")[2])
    cause = ticking.name if ticking else args.get("effect")
    return cause is not None and any(
        change.command_number == entry.command_number
        and change.amount < 0
        and change.blame.cause == cause
        for change in dungeon.ctx.hp_history.changes
    )
