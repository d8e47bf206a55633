"""What the screens, and play in sentences, share for choosing challenges."""

from cruor.content.content import Content
from cruor.content.explain.effects import gist
from cruor.text.catalog import Text


def describe_challenge(id: str, content: Content, text: Text) -> str:
    return gist(content.make_effect(id), content, text)


def toggled(chosen: tuple[str, ...], id: str) -> tuple[str, ...]:
    """Returns the chosen challenges, sorted, with one of them added or taken out."""
    return tuple(sorted({*chosen} ^ {id}))
