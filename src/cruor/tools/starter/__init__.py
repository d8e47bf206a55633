"""Writes a starter mod: a copy of this package's `mod.yaml`, and the JSON Schema that it uses."""

import json
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from cruor.content.yaml.files import mod_files
from cruor.tools.json_schema import mod_schema

MOD_FILE, SCHEMA_FILE = "mod.yaml", "cruor.schema.json"
#: The id of the effect that the starter mod defines.
EFFECT = "thorn_skin"


class OccupiedError(Exception):
    """An existing file is in the way of the starter mod. The argument is its path."""


def write_starter(folder: Path) -> None:
    """Writes all the files or none, and never overwrites. Raises OccupiedError or OSError."""
    texts = {
        folder / SCHEMA_FILE: json.dumps(mod_schema(), indent=1, ensure_ascii=False) + "\n",
        folder / MOD_FILE: files(__name__).joinpath(MOD_FILE).read_text(encoding="utf-8"),
    }
    # Any YAML file in the folder would become a part of the new mod.
    if others := mod_files(folder):
        raise OccupiedError(others[0])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as undo:
            for path, text in texts.items():
                with path.open("x", encoding="utf-8") as file:
                    undo.callback(path.unlink)
                    file.write(text)
            undo.pop_all()
    except FileExistsError as error:
        raise OccupiedError(error.filename) from error
