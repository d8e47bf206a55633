"""Effects' labels: their signs and colours, and how they are fitted into lines."""

from collections.abc import Iterable

from cruor.rules.definitions import Colour
from cruor.rules.effect import Effect, EffectDefinition, shown_labels
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Span
from cruor.ui.text_layout import shorten, width_of

#: The sign and colour for each tag. The sign carries the meaning where there is no colour.
_LOOKS = {"harmful": ("!", palette.WARNING), "helpful": ("+", palette.GOOD)}


def _look(effect: EffectDefinition) -> Span:
    return next((look for tag, look in _LOOKS.items() if tag in effect.tags), ("", palette.TEXT))


def effect_colour(effect: EffectDefinition) -> Colour:
    return palette.TEXT if effect.hidden else _look(effect)[1]


def signed(label: str, effect: EffectDefinition) -> Span:
    """Returns a label with the sign and colour that show whether its effect harms or helps."""
    sign, colour = _look(effect)
    return sign + label, colour


def labels_of(effects: Iterable[Effect], text: Text) -> list[Span]:
    return [signed(label, effect.definition) for label, effect in shown_labels(effects, text)]


def fit(clauses: list[Span], width: int, height: int) -> list[list[Span]]:
    """Returns lines with as many whole clauses as fit. An ellipsis marks any omission."""
    cut = [(shorten(words, width), colour) for words, colour in clauses]
    lines = fill_lines(cut, [width] * len(cut))
    if len(lines) > height:
        words, colour = lines[height - 1].pop()
        lines[height - 1].append((words[:-1] + "…", colour))
    return lines[:height]


def fill_lines(labels: list[Span], widths: list[int]) -> list[list[Span]]:
    """Fills lines of these widths with whole labels. Those that don't fit are shown as "+N"."""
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
