"""The `cruor` command."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from cruor.cli import commands
from cruor.cli.crashes import explain
from cruor.cli.failure import CommandError
from cruor.content.faults import ContentError
from cruor.games.installed import BrokenGameError
from cruor.runs.storage import RunFileError
from cruor.text.printable import printable

_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cruor",
        description="A terminal roguelike built round its status effects. Alone, it plays.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cruor {version('cruor')}")
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        name = found.name.replace("_", "-")
        summary = (module.__doc__ or "").splitlines()[0]
        command = choices.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    given = sys.argv[1:] if arguments is None else arguments
    options = build_parser().parse_args(given or ["play"])
    try:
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
        # Whoever was reading has had enough. Python would try to flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        print(explain(error, getattr(options, "classes", [])), file=sys.stderr)
        return 1
