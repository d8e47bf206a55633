"""What the pages name between their blocks is there: links, files, commands and options."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest

from cruor.games import GAME_SECTIONS
from tests.manual.commands import arguments_in, parsers
from tests.support.manual import PAGES, ROOT, headings, inline_code, links
from tests.support.manual import page as text_of

each_page = pytest.mark.parametrize("page", PAGES)
#: A value for each of the placeholders that the parser would refuse as they stand.
SAMPLES = {"N": "1", "SECONDS": "1", "GAME": "dungeon"}
FOLDERS = (".ci", "benchmarks", "data", "docs", "examples", "locales", "scripts", "src", "tests")
#: The pages have their readers write these.
READERS_OWN = {"chill.py", "FILE.py", "test_itch.py"}


def anchors(page):
    """As GitHub makes them."""
    return {re.sub(r"[^\w\- ]", "", one.lower()).replace(" ", "-") for one in headings(page)}


def linked_from(page):
    """Each link within the repository, with its file and its anchor."""
    for link in links(page):
        parts = urlsplit(link)
        if not parts.scheme:
            file = PAGES[page].parent / unquote(parts.path) if parts.path else PAGES[page]
            yield link, file.resolve(), unquote(parts.fragment)


@each_page
def test_every_link_leads_somewhere(page):
    broken = [
        link
        for link, file, anchor in linked_from(page)
        if not file.exists() or (anchor and anchor not in anchors(file.name))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_readme():
    reached = ["README.md"]
    for page in reached:
        reached += {file.name for _, file, _ in linked_from(page)} & PAGES.keys() - set(reached)
    assert sorted(PAGES.keys() - reached) == []


@cache
def paths():
    found = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    return [f"/{path.relative_to(ROOT).as_posix()}" for path in found] + [f"/{x}" for x in FOLDERS]


def is_there(path):
    """Its beginning may be left out, and a word in capitals stands for any."""
    pattern = re.sub(r"\\\*|\b[A-Z]{2,}\b", "[^/]+", re.escape(path.rstrip("/")))
    return any(map(re.compile(f"/{pattern}$").search, paths()))


@each_page
def test_every_file_of_the_project_that_is_named_is_there(page):
    words = {word for code in inline_code(page) for word in code.split()} - READERS_OWN
    named = [
        word
        for word in words
        if re.fullmatch(r"[\w./*-]+", word)
        and (word.endswith(".py") or ("/" in word and word.split("/")[0] in FOLDERS))
    ]
    assert [path for path in named if not is_there(path)] == []


@pytest.fixture(scope="module")
def lenient():
    """Prose may name a command without all that it needs."""
    found = parsers()
    for parser in found.values():
        for action in (*parser._actions, *parser._mutually_exclusive_groups):
            action.required = False
    return found


def parses(parser, words):
    try:
        parser.parse_args([SAMPLES.get(word, word) for word in words])
    except SystemExit as ended:
        return not ended.code
    return True


@each_page
def test_every_command_and_option_in_prose_is_real(page, lenient):
    options = {name for parser in lenient.values() for name in parser._option_string_actions}
    for code in inline_code(page):
        first, *rest = re.sub(r"[][]|\.\.\.|…", "", code).split() or [""]
        if re.match(r"--[a-z]", first):
            assert first in options, code
        elif first in lenient and rest and rest[0].startswith("--"):
            assert parses(lenient[first], rest), code
        elif arguments := arguments_in([first, *rest]):
            assert parses(lenient[""], arguments), code


def test_every_command_and_option_is_in_the_manual(lenient):
    manual = "\n".join(map(text_of, PAGES))
    names = {f"cruor {name}" for name in lenient}
    names |= {name for parser in lenient.values() for name in parser._option_string_actions}
    assert sorted(name for name in names - {"-h"} if name not in manual) == []


@pytest.mark.parametrize("game", GAME_SECTIONS)
def test_a_game_has_its_page_and_its_rows(game):
    (row,) = re.findall(rf"(?m)^\| `{game}` \|(.*?)\|", text_of("ref-files.md"))
    assert re.findall(r"`(\w+)`", row) == [section.name for section in GAME_SECTIONS[game]]
    assert f"\n| `{game}` |" in text_of("mod-files.md")
    assert f"\n| `{game}` |" in text_of("simulation.md")
    assert f"{game}.md" in PAGES
