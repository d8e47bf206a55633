"""Which mods a run has: its own copies, those in the mods folder, and those that were named."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from cruor.content.content import Content
from cruor.content.merging import FILE_KEYS
from cruor.content.mod_games import Lineage
from cruor.content.yaml.errors import ContentError, Fault, Place
from cruor.content.yaml.files import Mod, path_parts
from cruor.content.yaml.nodes import child, keys_of
from cruor.runs.folders import Folders
from cruor.runs.mods.installed import (
    mods_in,
    read_mods,
    remember_named,
    turned_off,
    warn_of_unreadable,
)
from cruor.runs.mods.watcher import ModWatcher, real_path
from cruor.runs.notices import Notices
from cruor.runs.replays.playback import Loader

#: For each mod's path, in the order of loading: its versions, best first. None leaves it out.
Choices: TypeAlias = Mapping[str, Sequence[Mod | None]]


class LoadedMods(Struct, frozen=True):
    content: Content
    #: For each mod whose best version was rejected, the faults that it caused.
    rejected: dict[str, Sequence[Fault]]


def load_what_works(choices: Choices, load: Loader) -> LoadedMods:
    """Load the best version of each mod that works. Raises ContentError if a mod has none."""
    rejected: dict[str, Sequence[Fault]] = {}
    first_error = None
    while True:
        try:
            return LoadedMods(load(_best(choices)), rejected)
        except ContentError as error:
            first_error = first_error or error
            blamed = _blame(choices, error.faults, load)
        if not blamed:
            raise first_error
        rejected = blamed | rejected
        choices = _without_best(choices, list(blamed))


def _blame(choices: Choices, faults: Sequence[Fault], load: Loader) -> dict[str, Sequence[Fault]]:
    suspects = {path: mods[0] for path, mods in choices.items() if len(mods) > 1 and mods[0]}
    blamed: dict[str, Sequence[Fault]] = {}
    for path, mod in suspects.items():
        if own := [fault for fault in faults if fault.place.source in mod.sources]:
            blamed[path] = own
    if blamed:
        return blamed
    # One mod can break another file, as by dropping an effect that the other uses.
    for path in reversed(suspects):
        with suppress(ContentError):
            load(_best(_without_best(choices, [path])))
            return {path: faults}
    return dict.fromkeys(suspects, faults)


def _best(choices: Choices) -> list[Mod]:
    return [mods[0] for mods in choices.values() if mods[0] is not None]


def _without_best(choices: Choices, paths: Sequence[str]) -> Choices:
    return {path: mods[1:] if path in paths else mods for path, mods in choices.items()}


class ActiveMods:
    def __init__(
        self,
        folders: Folders,
        named: Iterable[str],
        load: Loader,
        notices: Notices,
        lineage: Lineage,
        packages: Sequence[Mod] = (),
    ) -> None:
        """`packages` are the files of a game in YAML. They reload as mods do, but are never left
        out.
        """
        self._folders, self._load, self._notices = folders, load, notices
        self._lineage = lineage
        #: The last good version of each package, by its path.
        self._packages = _by_path(packages)
        # A package that comes from a stranger's save has only a name.
        self._game_paths = [path for path in self._packages if Path(path).is_absolute()]
        self._named = [path for path in map(real_path, named) if path not in self._packages]
        self._trusted = remember_named(folders, [*self._named, *self._game_paths])
        self._watch = ModWatcher([])
        self._installed: dict[Path, str] = {}
        #: The paths that were named when the run was played before.
        self._own: list[str] = []

    def load_saved(self, kept: Sequence[Mod]) -> Content:
        """Load a save's copies. Under a later release, one of them may no longer load."""
        with suppress(ContentError):
            return self._load(kept)
        on_disk, _ = read_mods(path for path in self._paths(kept) if path in _by_path(kept))
        choices: dict[str, list[Mod | None]] = {}
        for mod in kept:
            newer = [one for one in self._packages.values() if one.game_id == mod.game_id]
            fallbacks: list[Mod | None] = (
                [on_disk[mod.path], None] if mod.path in on_disk else [None]
            )
            choices[mod.path] = [mod, *newer] if newer else [mod, *fallbacks]
        loaded = load_what_works(choices, self._load)
        for path in loaded.rejected.keys() - _by_path(loaded.content.mods).keys():
            self._notices.warn("mods.left_out", *loaded.rejected[path], mod=_name(path))
        return loaded.content

    def load_initial(self, current: Content | None) -> Content:
        """Returns the first content. A named mod with faults and no copy raises ContentError."""
        kept = current.mods if current else ()
        self._own = self._find_named(kept)
        self._watch = ModWatcher(self._paths(kept))
        return self._load_changes(current, needed=self._named)

    def load_for_next_run(self) -> Content:
        """The content for another run: the mods of the last one that are still on disk."""
        self._notices.withdraw("mods.")
        named = dict.fromkeys(self._named + self._own)
        self._named, self._own = [path for path in named if Path(path).exists()], []
        self._watch = ModWatcher(self._paths(()))
        return self._load_changes(None, needed=())

    def refresh(self, current: Content) -> Content:
        """Returns new content if a mod has changed and still loads, or else `current` itself."""
        if not self._watch.has_changed(self._paths(current.mods)):
            return current
        self._notices.withdraw("mods.")
        return self._load_changes(current, needed=())

    def _paths(self, kept: Sequence[Mod]) -> list[str]:
        """Returns the paths of the mods that may be read, in the order in which new ones load."""
        known = self._installed
        self._installed = {
            mod: known.get(mod) or real_path(mod) for mod in mods_in(self._folders.mods)
        }
        installed = [path for path in self._installed.values() if path not in self._named]
        own = [mod.path for mod in self._without_games(kept) if mod.path in self._trusted]
        self._own = list(dict.fromkeys([*self._own, *own]))
        return list(dict.fromkeys([*self._game_paths, *installed, *self._named, *self._own]))

    def _without_games(self, mods: Iterable[Mod]) -> list[Mod]:
        return [mod for mod in mods if mod.game_id not in self._lineage.ids]

    def _kept_games(self, mods: Sequence[Mod]) -> dict[str, Mod]:
        """Returns the run's copy of each package, by the path that the package has now."""
        copies = {mod.game_id: mod for mod in mods}
        return {path: copies.get(one.game_id, one) for path, one in self._packages.items()}

    def _read(self, paths: Sequence[str]) -> tuple[dict[str, Mod], dict[str, Sequence[Fault]]]:
        """Like `read_mods`, but a package that no longer defines its game counts as unread."""
        on_disk, unread = read_mods(paths)
        for path, package in self._packages.items():
            if path in on_disk and on_disk[path].game_id != package.game_id:
                mod = on_disk.pop(path)
                problem = f"this is no longer the game '{package.game_id}'"
                fault = Fault(Place(mod.sources[0]), problem, "Restore its 'id'.")
                unread[path] = mod.syntax_faults or [fault]
        return on_disk, unread

    def _unwanted(self, on_disk: Mapping[str, Mod]) -> set[str]:
        """Returns the paths of the installed mods that are off, or that this game doesn't take."""
        off = turned_off(self._folders)
        return {
            path
            for entry, path in self._installed.items()
            if entry.name in off
            or (path in on_disk and not self._lineage.takes_installed(on_disk[path]))
        } - {*self._named}

    def _find_named(self, kept: Sequence[Mod]) -> list[str]:
        """A mod from a journal has only a name. Returns the named paths that hold those mods."""
        wanted = {mod.path: mod.texts for mod in self._without_games(kept) if mod.path == mod.name}
        on_disk, _ = read_mods(path for path in sorted(self._trusted) if _name(path) in wanted)
        found = {mod.name: path for path, mod in on_disk.items() if mod.texts == wanted[mod.name]}
        return list(found.values())

    def _load_changes(self, current: Content | None, needed: Sequence[str]) -> Content:
        mods = current.mods if current else ()
        warn_of_unreadable(self._folders, self._notices)
        paths = self._paths(mods)
        on_disk, unread = self._read(paths)
        plain = {path: mod for path, mod in on_disk.items() if path not in self._packages}
        kept = self._kept_games(mods) | _follow_moves(self._without_games(mods), plain)
        # A run keeps a mod that it has already.
        for path in self._unwanted(on_disk) - kept.keys():
            on_disk.pop(path, None)
            unread.pop(path, None)
        lacking = [path for path in needed if path not in kept and path not in _by_path(mods)]
        if faults := [fault for path in lacking for fault in unread.get(path, ())]:
            raise ContentError(faults)
        choices: dict[str, list[Mod | None]] = {path: [mod] for path, mod in kept.items()}
        for path, mod in on_disk.items():
            if path not in kept:
                choices[path] = [mod] if path in needed else [mod, None]
            elif mod.path != kept[path].path or mod.texts != kept[path].texts:
                choices[path] = [mod, kept[path]]
        self._drop_copies(choices, on_disk)

        content, rejected = current, dict[str, Sequence[Fault]]()
        if content is None or tuple(versions[0] for versions in choices.values()) != mods:
            loaded = load_what_works(choices, self._load)
            rejected = loaded.rejected
            if content is None or loaded.content.mods != mods:
                content = loaded.content
        self._packages = self._kept_games(content.mods)
        # Report the mods in use first, since the modder is probably editing one of them.
        for path, found in sorted((unread | rejected).items(), key=lambda one: one[0] not in kept):
            if path not in kept and path in unread and not Path(path).exists():
                continue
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

    def _drop_copies(
        self, choices: dict[str, list[Mod | None]], on_disk: Mapping[str, Mod]
    ) -> None:
        """Drop a mod that has patches and repeats another's text, so no patch applies twice."""
        first: dict[tuple[str, ...], str] = {}
        for path, (best, *_) in list(choices.items()):
            other = first.setdefault(best.texts, path) if best else path
            if best and other != path and any(child(one, "patch") for one in best.documents):
                del choices[path]
                if path in on_disk:
                    self._notices.warn("mods.copy", mod=_name(path), other=_name(other))


def _follow_moves(kept: Sequence[Mod], on_disk: Mapping[str, Mod]) -> dict[str, Mod]:
    """Returns the run's mods by their current paths, so that a moved mod doesn't load twice.

    A missing mod is matched to a new one with its text, its name or most of its entries.
    If its entries have moved into another of the run's mods, it is left out.
    """
    known = _by_path(kept)
    new = {path: mod for path, mod in on_disk.items() if path not in known}
    gone = [mod for mod in kept if mod.path not in on_disk]
    moves: dict[str, str] = {}
    for is_same in (_has_same_text, _has_same_name, _has_same_entries):
        for old in gone:
            found = (path for path, mod in new.items() if is_same(old, mod))
            if old.path not in moves and (path := next(found, None)):
                moves[old.path] = new.pop(path).path
    merged = [old.path for old in gone if old.path not in moves and _is_merged(old, known, on_disk)]
    return {moves.get(path, path): mod for path, mod in known.items() if path not in merged}


def _has_same_text(old: Mod, new: Mod) -> bool:
    return sorted(old.texts) == sorted(new.texts)


def _has_same_name(old: Mod, new: Mod) -> bool:
    return old.name == new.name


def _has_same_entries(old: Mod, new: Mod) -> bool:
    return _is_mostly_in(_entries(old), _entries(new))


def _is_merged(old: Mod, known: Mapping[str, Mod], on_disk: Mapping[str, Mod]) -> bool:
    changed = [path for path in on_disk if path not in known or on_disk[path] != known[path]]
    gained = Counter[tuple[str, ...]]()
    for path in changed:
        gained += _entries(on_disk[path]) - (_entries(known[path]) if path in known else Counter())
    return _is_mostly_in(_entries(old), gained)


def _is_mostly_in(entries: Counter[tuple[str, ...]], others: Counter[tuple[str, ...]]) -> bool:
    return 2 * (entries & others).total() > entries.total()


def _entries(mod: Mod) -> Counter[tuple[str, ...]]:
    """What it defines, and the keys that it patches."""
    entries = Counter[tuple[str, ...]]()
    for document in mod.documents:
        for section in set(keys_of(document)) - FILE_KEYS.keys():
            entries.update((section, id) for id in keys_of(child(document, section)))
        for section in keys_of(patch := child(document, "patch")):
            for id in keys_of(patched := child(patch, section)):
                entries.update((section, id, key) for key in keys_of(child(patched, id)))
    return entries


def _by_path(mods: Iterable[Mod]) -> dict[str, Mod]:
    return {mod.path: mod for mod in mods}


def _name(path: str) -> str:
    return path_parts(path)[-1]
