"""The `cruor` command. This is the only package that looks up the user's folders.

- `commands/`: one module for each subcommand. `title`: `cruor` with no subcommand.
- `own_command`: an installed game's own command.
- `opening`, `playing`: opening a session, and playing it. `backend`: the terminal or window.
- `challenges`, `games`, `heroes`, `language`, `mods`, `pilots`, `workers`: options that several
  commands share.
- `starters`: what `new-mod` and `new-game` share. `errors`: error messages and crash reports.
"""

import argparse
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from cruor.cli import commands, own_command
from cruor.cli.backend import add_window_option
from cruor.cli.errors import CommandError, explain
from cruor.cli.language import add_language_option
from cruor.content.yaml.errors import ContentError
from cruor.release import VERSION
from cruor.runs.game import BrokenGameError, Game
from cruor.runs.garbage import collect_seldom
from cruor.runs.storage import RunFileError
from cruor.text.printable import printable
from cruor.tools.shell import expand_wildcards, prepare_streams

_INTERRUPTED = 130


def build_parser(first_word: str = "", game: str | None = None) -> argparse.ArgumentParser:
    """If the first word is a command, no other command is imported.

    `game` is the id of the installed game whose own command this is.
    """
    parser = argparse.ArgumentParser(
        prog="cruor",
        description="A roguelike built round its status effects. Alone, it shows its title screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cruor {VERSION}")
    add_language_option(parser)
    add_window_option(parser)
    parser.set_defaults(run=_show_title)
    choices = parser.add_subparsers(metavar="COMMAND")
    names = [found.name.replace("_", "-") for found in pkgutil.iter_modules(commands.__path__)]
    if game is not None:
        parser.prog = game
        parser.description = "Alone, it shows the title screen. It also takes the options of play."
        parser.set_defaults(run=own_command.show_own_title, own_game=game)
        names = [*own_command.COMMANDS]
    for name in [first_word] if first_word in names else names:
        module = import_module(f"{commands.__name__}.{name.replace('-', '_')}")
        summary = (module.__doc__ or "").splitlines()[0]
        command = choices.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        module.configure(command)
        command.set_defaults(run=module.run)
        if game is not None:
            command.set_defaults(game=game, paths=[game])
    return parser


def _show_title(options: argparse.Namespace) -> int:
    # Imported only now, so that the commands start without tcod.
    from cruor.cli.title import show_title

    return show_title(options.lang, window=options.window)


def main(arguments: Sequence[str] | None = None, game: Game[Any] | None = None) -> int:
    """With `game`, this is that game's own command."""
    collect_seldom()
    prepare_streams()
    given = sys.argv[1:] if arguments is None else arguments
    if sys.platform == "win32":
        given = list(expand_wildcards(given))
    try:
        return _run(given if game is None else own_command.with_play(given), game)
    except BrokenPipeError:
        # The reader has closed the pipe. Redirect stdout, since Python flushes it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(given: Sequence[str], game: Game[Any] | None) -> int:
    parser = build_parser(next(iter(given), ""), None if game is None else game.id)
    try:
        options = parser.parse_args(given)
    finally:
        # It may have printed the help.
        sys.stdout.flush()
    # An option before the command would be silently replaced by the command's default.
    if options.run is not parser.get_default("run") and given[0].startswith("-"):
        parser.error(f"put {given[0].partition('=')[0]} after the command")
    try:
        if game is not None:
            own_command.check_installed(game)
        status = int(options.run(options))
        sys.stdout.flush()
        return status
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except (CommandError, RunFileError, BrokenGameError) as error:
        print(f"cruor: {printable(str(error))}", file=sys.stderr)
        return error.status if isinstance(error, CommandError) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        raise
    except Exception as error:
        print(explain(error, getattr(options, "classes", [])), file=sys.stderr)
        return 1
