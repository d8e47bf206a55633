"""Finds and checks the scripts that are files of their own, such as the Arena's pilots."""

import os
from importlib import import_module
from pathlib import Path

from cruor.content.faults import Faults
from cruor.content.files import is_hidden
from cruor.content.scripts import compile_script, read_script
from cruor.games import GAME_SECTIONS
from cruor.script.host import Host


def script_hosts() -> dict[str, Host]:
    """By the suffix of their files. A game declares them in its schema module, as SCRIPTS."""
    schemas = (import_module(f"cruor.games.{id}.schema") for id in GAME_SECTIONS)
    return {suffix: host for one in schemas for suffix, host in getattr(one, "SCRIPTS", {}).items()}


def script_files(path: Path) -> list[Path]:
    """The file itself if it is a script, or else every script in a folder and below it."""
    suffixes = script_hosts()
    found: list[Path] = []
    for parent, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not is_hidden(name)]
        found += [Path(parent, name) for name in names if not is_hidden(name)]
    return sorted(file for file in found or [path] if file.suffix.lower() in suffixes)


def check_script(file: Path, faults: Faults) -> None:
    if (source := read_script(file, faults)) is not None:
        compile_script(source, script_hosts()[file.suffix.lower()], faults)
