"""Which mods a run has: its own copies, those in the mods folder, and those that were named."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cruor.content.content import Content
from cruor.content.faults import ContentError, Fault, Faults
from cruor.content.files import Mod, read_mod
from cruor.runs.folders import Folders
from cruor.runs.notices import Notices
from cruor.runs.replays import Loader
from cruor.runs.sifting import sift
from cruor.runs.watching import Watch, installed_mods, real_path, remember_named


class Shelf:
    def __init__(
        self, folders: Folders, named: Iterable[str], load: Loader, notices: Notices
    ) -> None:
        self._folders, self._load, self._notices = folders, load, notices
        self._named = [real_path(path) for path in named]
        self._trusted = remember_named(folders, self._named)
        self._watch = Watch([])
        self._installed: dict[Path, str] = {}

    def revive(self, kept: Sequence[Mod]) -> Content:
        """Load a save's copies. Under a later release, one of them may no longer load."""
        with suppress(ContentError):
            return self._load(kept)
        on_disk, _ = _read(path for path in self._paths(kept) if path in _by_path(kept))
        choices = {mod.path: [mod, *filter(None, [on_disk.get(mod.path)]), None] for mod in kept}
        sifted = sift(choices, self._load)
        for path in sifted.rejected.keys() - _by_path(sifted.content.mods).keys():
            self._notices.warn("mods.left_out", *sifted.rejected[path], mod=_name(path))
        return sifted.content

    def stock(self, current: Content | None) -> Content:
        """The content to begin with. A named mod with faults and no copy raises ContentError."""
        self._watch = Watch(self._paths(current.mods if current else ()))
        return self._take_up(current, needed=self._named)

    def restock(self, current: Content) -> Content:
        """The content to go on with: `current` itself, unless a mod has changed for the better."""
        if not self._watch.has_changed(self._paths(current.mods)):
            return current
        self._notices.withdraw("mods.")
        return self._take_up(current, needed=())

    def _paths(self, kept: Sequence[Mod]) -> list[str]:
        """Those that may be read, in the order in which new ones load."""
        known = self._installed
        self._installed = {
            mod: known.get(mod) or real_path(mod) for mod in installed_mods(self._folders)
        }
        installed = [path for path in self._installed.values() if path not in self._named]
        own = [mod.path for mod in kept if mod.path in self._trusted]
        return list(dict.fromkeys([*installed, *self._named, *own]))

    def _take_up(self, current: Content | None, needed: Sequence[str]) -> Content:
        mods = current.mods if current else ()
        paths = self._paths(mods)
        on_disk, unread = _read(paths)
        kept = _follow_moves(mods, on_disk)
        if faults := [f for path in needed if path not in kept for f in unread.get(path, ())]:
            raise ContentError(faults)
        choices: dict[str, list[Mod | None]] = {path: [mod] for path, mod in kept.items()}
        for path, mod in on_disk.items():
            if path not in kept:
                choices[path] = [mod] if path in needed else [mod, None]
            elif mod.path != kept[path].path or _texts(mod) != _texts(kept[path]):
                choices[path] = [mod, kept[path]]

        content, rejected = current, dict[str, Sequence[Fault]]()
        if content is None or tuple(versions[0] for versions in choices.values()) != mods:
            sifted = sift(choices, self._load)
            rejected = sifted.rejected
            if content is None or sifted.content.mods != mods:
                content = sifted.content
        # Those in use first: one of them is what the modder is working on.
        for path, found in sorted((unread | rejected).items(), key=lambda one: one[0] not in kept):
            if path not in kept:
                self._notices.warn("mods.left_out", *found, mod=_name(path))
            elif Path(path).exists():
                self._notices.warn("mods.faulty", *found, mod=_name(path))
        for path in kept:
            if path not in paths or (path in unread and not Path(path).exists()):
                self._notices.warn("mods.missing", mod=_name(path))
        if content.warnings:
            self._notices.warn("mods.warnings", *content.warnings)
        return content


def _read(paths: Iterable[str]) -> tuple[dict[str, Mod], dict[str, Sequence[Fault]]]:
    """The mods that can be read, and the faults of those that can't."""
    mods: dict[str, Mod] = {}
    unread: dict[str, Sequence[Fault]] = {}
    for path in paths:
        faults = Faults()
        mod = read_mod(_shortest(Path(path)), faults)
        if faults.errors:
            unread[path] = faults.errors
        else:
            mods[path] = replace(mod, path=path)
    return mods, unread


def _follow_moves(kept: Sequence[Mod], on_disk: Mapping[str, Mod]) -> dict[str, Mod]:
    """A new mod with the name of one that has gone is that mod, and doesn't load beside it."""
    known = _by_path(kept)
    new = {_name(path): path for path in on_disk if path not in known}
    return {
        path if path in on_disk else new.pop(_name(path), path): mod for path, mod in known.items()
    }


def _by_path(mods: Iterable[Mod]) -> dict[str, Mod]:
    return {mod.path: mod for mod in mods}


def _texts(mod: Mod) -> list[str]:
    return [source.text for source in mod.sources]


def _name(path: str) -> str:
    return Path(path).name


def _shortest(path: Path) -> Path:
    """What faults will call it."""
    with suppress(ValueError, OSError):
        return path.relative_to(Path.cwd())
    return path
