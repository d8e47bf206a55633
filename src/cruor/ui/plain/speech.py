"""Rewrites the screens' text for listening: signs become words, and glyphs are left out."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from cruor.content.explain.wording import capitalised
from cruor.text.catalog import Text
from cruor.ui.browser import Paragraph
from cruor.ui.canvas import Span

#: A map's glyph in brackets, as in "the stairs (>)".
_GLYPH = re.compile(r" \([^\d\s]\)")
#: Each pattern, with the text that takes its groups.
_SIGNS = (
    (re.compile(r"\b(?P<n>\d+)/(?P<most>\d+)\b"), "plain.out_of"),
    (re.compile(r"(?<![\w-])(?P<low>\d+)-(?P<high>\d+)(?![\w-])"), "plain.range"),
    (re.compile(r"~(?P<n>\d+)"), "plain.roughly"),
    (re.compile(r"(?<= )[x×](?P<n>\d+)\b"), "plain.count"),
)


def spoken(words: str, text: Text) -> str:
    words = _GLYPH.sub("", " ".join(words.split()))
    for pattern, key in _SIGNS:
        words = pattern.sub(partial(_in_words, key, text), words)
    return words


def _in_words(key: str, text: Text, found: re.Match[str]) -> str:
    return text(key, **found.groupdict())


def sentence(words: str) -> str:
    """Adds a capital and a full stop, at which a speech synthesiser pauses."""
    words = capitalised(words.strip())
    return words if not words or words.endswith((".", "!", "?", ":", "…")) else f"{words}."


def joined(spans: Iterable[Span]) -> str:
    return " ".join(words for words, _ in spans if words)


def sentences(paragraphs: Iterable[Iterable[Span]]) -> list[str]:
    return [sentence(words) for words in map(joined, paragraphs) if words]


def page_lines(page: Iterable[Paragraph]) -> list[str]:
    """Returns a line for each paragraph, with no bullets and no gaps."""
    return sentences(map(_spans, page))


def _spans(paragraph: Paragraph) -> list[Span]:
    lead = [span for span in paragraph.lead if span[0].strip() != "-"]
    # A stat with only one part is "strength 6", and not "strength 6 = 6 base".
    is_bare_sum = lead and lead[-1][0].strip() == "=" and len(paragraph.spans) == 1
    return lead[:-1] if is_bare_sum else [*lead, *paragraph.spans]


def counted(said: Iterable[str], text: Text) -> list[str]:
    """Replaces a run of equal sentences by one, with their number."""
    runs = ((words, len(list(same))) for words, same in groupby(said))
    return [words if n == 1 else text("plain.times", what=words, n=n) for words, n in runs]
