"""Where a user's files are."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

SETTINGS_FILE = "settings.yaml"


@dataclass(frozen=True, slots=True)
class Folders:
    data: Path
    config: Path

    @classmethod
    def of_user(cls) -> "Folders":
        """The system's usual places, or the one folder that CRUOR_HOME names."""
        if home := os.environ.get("CRUOR_HOME"):
            folder = Path(home).expanduser().absolute()
            return cls(folder, folder)
        places = platformdirs.PlatformDirs("cruor", appauthor=False)
        return cls(places.user_data_path, places.user_config_path)

    @property
    def settings(self) -> Path:
        return self.config / SETTINGS_FILE

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def mods(self) -> Path:
        return self.data / "mods"

    @property
    def mods_off(self) -> Path:
        """The file that lists the mods that are turned off."""
        return self.data / "mods-off.json"

    @property
    def games(self) -> Path:
        return self.data / "games"

    @property
    def replays(self) -> Path:
        return self.data / "replays"

    @property
    def scores(self) -> Path:
        return self.data / "scores"

    @property
    def discoveries(self) -> Path:
        return self.data / "discoveries"

    @property
    def hints(self) -> Path:
        """The file that lists the hints that have been given."""
        return self.data / "hints.txt"

    @property
    def pilots(self) -> Path:
        return self.data / "pilots"

    @property
    def last_good(self) -> Path:
        """A copy of each script as it last was without faults."""
        return self.data / "last-good"

    @property
    def reports(self) -> Path:
        return self.data / "reports"
