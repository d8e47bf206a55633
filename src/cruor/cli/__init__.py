"""The `cruor` command. Each of its commands is one module, with `configure` and `run`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cruor.cli import play
from cruor.cli.failure import CommandError
from cruor.content.faults import ContentError
from cruor.text.printable import printable

COMMANDS = {"play": play}
_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cruor",
        description="A terminal roguelike built round its status effects. Alone, it plays.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cruor {version('cruor')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").splitlines()[0]
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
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
        return int(options.run(options))
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except CommandError as error:
        print(f"cruor: {printable(str(error))}", file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return _INTERRUPTED
