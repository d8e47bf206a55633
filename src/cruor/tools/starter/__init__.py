"""Writes starters: a mod, which is `mod.yaml` here, and a game, which is the folder `game/`.

Each gets the JSON Schema that its files name.
"""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from cruor.content.yaml.files import mod_files
from cruor.tools.json_schema import mod_schema

MOD_FILE, SCHEMA_FILE = "mod.yaml", "cruor.schema.json"
#: The id of the effect that the starter mod defines.
EFFECT = "thorn_skin"


class OccupiedError(Exception):
    """An existing file is in the way of a starter. The argument is its path."""


def starter_mod() -> dict[str, str]:
    """Returns the text of each file, by its name."""
    return {MOD_FILE: files(__name__).joinpath(MOD_FILE).read_text(encoding="utf-8")}


def starter_game(id: str, title: str) -> dict[str, str]:
    """Returns the text of each file, by its name."""
    folder = files(__name__).joinpath("game")
    texts = {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}
    # Both are quoted as JSON, which YAML reads, so that even `null` stays a word.
    header = f'id: "{id}"\n  title: {json.dumps(title, ensure_ascii=False)}'
    texts["game.yaml"] = texts["game.yaml"].replace("id: new_game\n  title: New Game", header)
    return texts


def write_starter(folder: Path, texts: Mapping[str, str]) -> None:
    """Writes all the files or none, and never overwrites. Raises OccupiedError or OSError."""
    schema = json.dumps(mod_schema(), indent=1, ensure_ascii=False) + "\n"
    # Any YAML file in the folder would become a part of the starter.
    if others := mod_files(folder):
        raise OccupiedError(others[0])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as undo:
            for name, text in {SCHEMA_FILE: schema, **texts}.items():
                with (folder / name).open("x", encoding="utf-8") as file:
                    undo.callback((folder / name).unlink)
                    file.write(text)
            undo.pop_all()
    except FileExistsError as error:
        raise OccupiedError(error.filename) from error
