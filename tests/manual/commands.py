"""Reads the manual's commands, and gives them to the real program."""

import argparse
import shlex
from dataclasses import dataclass
from unittest.mock import patch

from cruor.cli import build_parser, main
from cruor.ui.backends.headless import Headless

#: Each way to start the program, and the arguments that it implies.
_LAUNCHERS = {
    ("cruor",): [],
    ("scripts/cruor",): [],
    ("python", "-m", "cruor"): [],
    ("scripts/play",): ["play"],
}
#: The last of two equal options wins, so these make a costly command small.
_SMALL = {
    "sim": ["--runs", "1", "--jobs", "1", "--bot", "random"],
    "tournament": ["--rounds", "1", "--jobs", "1", "--cycles", "50"],
}


@dataclass
class Command:
    line: str
    #: What the page shows that it prints: all of that, or its beginning.
    shown: str = ""


def commands_in(block):
    """In `sh` each line is a command. In `console` it follows `$`, and the rest is its output."""
    if block.language == "sh":
        return [Command(line) for line in block.text.splitlines() if words_of(line)]
    if block.language == "console":
        before, *parts = f"\n{block.text}".removesuffix("\n").split("\n$ ")
        assert not before, f"{block} shows output before any command"
        return [Command(*part.split("\n", 1)) for part in parts]
    return []


def words_of(line):
    return shlex.split(line, comments=True)


def arguments_in(words):
    """What Cruor is given, or None if the words start another program."""
    for launcher, implied in _LAUNCHERS.items():
        if tuple(words[: len(launcher)]) == launcher:
            return [*implied, *words[len(launcher) :]]
    return None


def made_small(arguments):
    return [*arguments, *_SMALL.get(arguments[0], ())] if arguments else []


def run(*arguments, keys=(None, None)):
    """Answers the status. Any screen that it opens gets these keys, and is then closed."""
    screens = []

    def open_screen(*_, **__):
        screens.append(Headless(keys))
        return screens[-1]

    with patch("cruor.cli.backend._backend", open_screen):
        status = main(list(map(str, arguments)))
    assert all("".join(screen.lines).strip() for screen in screens), "it drew nothing"
    return status


def parsers():
    """The program's own under "", and each command's under its name."""
    top = build_parser()
    (commands,) = (one for one in top._actions if isinstance(one, argparse._SubParsersAction))
    return {"": top, **commands.choices}
