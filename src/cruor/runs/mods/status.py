"""What becomes of each mod in the mods folder when a game starts a new run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cruor.content.content import Content
from cruor.content.mod_games import games_of
from cruor.content.yaml.errors import Fault, Faults
from cruor.content.yaml.files import Header, Mod, read_mod
from cruor.runs.folders import Folders
from cruor.runs.mods.installed import mods_in, turned_off
from cruor.runs.mods.watcher import real_path
from cruor.runs.notices import Notices


@dataclass(frozen=True, slots=True)
class ModStatus:
    #: The name of its file, folder or zip.
    name: str
    header: Header
    #: One of on, off, faulty, copy, levels and elsewhere. It selects the screen's texts.
    state: str
    #: Its errors or, if it is on, its warnings.
    faults: Sequence[Fault] = ()
    #: For `levels` and `elsewhere`, the ids of the games that it is for.
    games: Sequence[str] = ()


def mod_statuses(folders: Folders, content: Content, notices: Notices) -> Iterator[ModStatus]:
    """`content` is a new run's, and `notices` are those that loading it gave."""
    off, lineage = turned_off(folders), content.lineage
    loaded = {mod.path: mod for mod in content.mods}
    for path in mods_in(folders.mods):
        real = real_path(path)
        mod = loaded.get(real) or read_mod(path, Faults())
        if mod.game_id is not None:
            continue
        told = {
            notice.message.key: notice.faults
            for notice in notices
            if notice.message.args.get("mod") == Path(real).name
        }
        about, games = (path.name, mod.header), games_of(mod, lineage.games)
        if path.name in off:
            yield ModStatus(*about, "off")
        elif "mods.left_out" in told:
            yield ModStatus(*about, "faulty", told["mods.left_out"])
        elif "mods.copy" in told:
            yield ModStatus(*about, "copy")
        elif home := lineage.home_of_levels(mod, games):
            yield ModStatus(*about, "levels", games=[home])
        elif real in loaded and lineage.documents_of(mod):
            yield ModStatus(*about, "on", _warnings_in(mod, content))
        else:
            yield ModStatus(*about, "elsewhere", games=games)


def _warnings_in(mod: Mod, content: Content) -> list[Fault]:
    return [fault for fault in content.warnings if fault.place.source in mod.sources]
