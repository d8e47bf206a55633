"""The settings in use. A change applies at once, and is written to the file if that is safe."""

import json
import os
from collections.abc import Sequence
from dataclasses import fields, replace
from enum import Enum
from pathlib import Path
from typing import Any

import yaml

from cruor.content.content import Content
from cruor.content.yaml.errors import Fault, Faults, Source
from cruor.rules.messages import Message
from cruor.runs.folders import SETTINGS_FILE, Folders
from cruor.runs.notices import Notices, reason_for
from cruor.runs.settings.settings import (
    AUTO,
    Known,
    Settings,
    read_settings,
    settings_in,
    spelled,
)
from cruor.runs.settings.yaml_editing import edited
from cruor.runs.storage import write_file
from cruor.text.catalog import Text


class Preferences:
    def __init__(self, folders: Folders | None, language: str, known: Known | None = None) -> None:
        """With no folders, the settings start as the defaults and are never written."""
        #: The language in use, which the command line may have chosen.
        self.language = language
        self.path = None if folders is None else folders.settings
        self._known, faults = known or Known(), Faults()
        self.settings = read_settings(self.path, faults, self._known) if self.path else Settings()
        self.faults: list[Fault] = list(faults)

    def text_of(self, content: Content) -> Text:
        return content.text_or_english(self.language)

    def report(self, notices: Notices) -> None:
        """Warn of the first fault in the settings file, if it has any."""
        if self.faults:
            first = self.faults[0]
            notices.warn("settings.fault", first, file=SETTINGS_FILE, n=first.place.line)

    def change(self, name: str, value: object) -> Message | None:
        """Change a setting. If it couldn't be written to the file, returns the reason."""
        if name == "language":
            self.language = str(value)
        return self._change((name,), value)

    def bind(self, game: str, action: str, keys: Sequence[str] | None) -> Message | None:
        """Set an action's keys; None restores the default. Returns the same as `change`."""
        return self._change(("keys", game, action), keys)

    def _change(self, path: Sequence[str], value: Any) -> Message | None:
        self.settings = _with(self.settings, path, value)
        if self.path is None:
            return None
        # Read the file again, since an editor or another copy of the program may have changed it.
        faults = Faults()
        written = read_settings(self.path, faults, self._known)
        if faults.errors:
            return Message("settings.kept_fault", {"n": faults.errors[0].place.line})
        try:
            return self._write(self.path, _with(written, path, value), path)
        except OSError as error:
            return Message("settings.kept_failure", {"reason": reason_for(error)})
        except (yaml.YAMLError, UnicodeError):
            return Message("settings.kept_layout", {})

    def _write(self, file: Path, wanted: Settings, path: Sequence[str]) -> Message | None:
        # Follow a symbolic link, for people who keep their settings in a repository.
        name, file = str(file), file.resolve()
        exists = file.exists()
        raw = file.read_bytes() if exists else b""
        encoding = json.detect_encoding(raw)
        text = raw.decode(encoding)
        newline = next((one for one in ("\r\n", "\r") if one in text), "\n")
        text = edited(text.replace(newline, "\n"), _to_data(wanted), path)
        faults = Faults()
        result = settings_in(Source(name, text), faults, self._known)
        if faults.errors or result != wanted:
            return Message("settings.kept_layout", {})
        if exists and not os.access(file, os.W_OK):
            return Message("settings.kept_read_only", {})
        mode = file.stat().st_mode if exists else None
        write_file(file, text.replace("\n", newline).encode(encoding))
        if mode is not None:
            file.chmod(mode)
        return None


def _with(settings: Settings, path: Sequence[str], value: Any) -> Settings:
    if len(path) == 1:
        return replace(settings, **{path[0]: value})
    _, game, action = path
    actions = {**settings.keys.get(game, {}), action: value}
    actions = {name: tuple(keys) for name, keys in actions.items() if keys is not None}
    games = {name: keys for name, keys in {**settings.keys, game: actions}.items() if keys}
    return replace(settings, keys=games)


def _to_data(settings: Settings) -> dict[str, Any]:
    data = {one.name: _plain(getattr(settings, one.name)) for one in fields(settings)}
    data["language"] = settings.language or AUTO
    data["keys"] = {
        game: {action: list(map(spelled, keys)) for action, keys in actions.items()}
        for game, actions in settings.keys.items()
    }
    return {name: value for name, value in data.items() if value is not None}


def _plain(value: object) -> object:
    return str(value) if isinstance(value, Enum | Path) else value
