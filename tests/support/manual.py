"""The pages of the manual, for the tests that run their examples."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
#: By the file's name, which no two pages share.
PAGES = {path.name: path for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])}


@dataclass(frozen=True)
class Block:
    page: str
    line: int
    heading: str
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def page(name):
    return PAGES[name].read_text(encoding="utf-8")


@cache
def _tokens(name):
    return MarkdownIt("commonmark").enable("table").parse(page(name))


def _with_headings(name):
    heading, is_heading = "", False
    for token in _tokens(name):
        if is_heading:
            heading = "".join(piece.content for piece in token.children)
        is_heading = token.type == "heading_open"
        yield heading, token


def headings(name):
    return [heading for heading, token in _with_headings(name) if token.type == "heading_close"]


def blocks_on(name):
    """Fenced or indented, in the page's order."""
    return [
        Block(name, token.map[0] + 1, heading, token.info, token.content)
        for heading, token in _with_headings(name)
        if token.type in ("fence", "code_block")
    ]


def blocks(name, language):
    return [block.text for block in blocks_on(name) if block.language == language]


def _pieces(name):
    return [piece for token in _tokens(name) for piece in token.children or ()]


def inline_code(name):
    return [piece.content for piece in _pieces(name) if piece.type == "code_inline"]


def links(name):
    """Those of pictures too."""
    return [link for one in _pieces(name) if (link := one.attrGet("href") or one.attrGet("src"))]
