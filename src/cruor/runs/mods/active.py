"""Which mods a run has: its own copies, those in the mods folder, and those that were named."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from cruor.content.content import Content
from cruor.content.merging import FILE_KEYS
from cruor.content.yaml.errors import ContentError, Fault, Faults
from cruor.content.yaml.files import Mod, path_parts, read_mod
from cruor.content.yaml.nodes import Node, child, keys_of
from cruor.content.yaml.reader import read_documents
from cruor.runs.folders import Folders
from cruor.runs.mods.watcher import ModWatcher, installed_mods, real_path, remember_named
from cruor.runs.notices import Notices
from cruor.runs.replays.playback import Loader

#: For each mod's path, in the order of loading: its versions, best first. None leaves it out.
Choices: TypeAlias = Mapping[str, Sequence[Mod | None]]


@dataclass(frozen=True, slots=True)
class LoadedMods:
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
        self, folders: Folders, named: Iterable[str], load: Loader, notices: Notices
    ) -> None:
        self._folders, self._load, self._notices = folders, load, notices
        self._named = [real_path(path) for path in named]
        self._trusted = remember_named(folders, self._named)
        self._watch = ModWatcher([])
        self._installed: dict[Path, str] = {}
        #: The paths that were named when the run was played before.
        self._own: list[str] = []

    def load_saved(self, kept: Sequence[Mod]) -> Content:
        """Load a save's copies. Under a later release, one of them may no longer load."""
        with suppress(ContentError):
            return self._load(kept)
        on_disk, _ = _read(path for path in self._paths(kept) if path in _by_path(kept))
        choices = {mod.path: [mod, *filter(None, [on_disk.get(mod.path)]), None] for mod in kept}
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
            mod: known.get(mod) or real_path(mod) for mod in installed_mods(self._folders)
        }
        installed = [path for path in self._installed.values() if path not in self._named]
        own = [mod.path for mod in kept if mod.path in self._trusted]
        self._own = list(dict.fromkeys([*self._own, *own]))
        return list(dict.fromkeys([*installed, *self._named, *self._own]))

    def _find_named(self, kept: Sequence[Mod]) -> list[str]:
        """A mod from a journal has only a name. Returns the named paths that hold those mods."""
        wanted = {mod.path: mod.texts for mod in kept if mod.path == mod.name}
        on_disk, _ = _read(path for path in sorted(self._trusted) if _name(path) in wanted)
        found = {mod.name: path for path, mod in on_disk.items() if mod.texts == wanted[mod.name]}
        return list(found.values())

    def _load_changes(self, current: Content | None, needed: Sequence[str]) -> Content:
        mods = current.mods if current else ()
        paths = self._paths(mods)
        on_disk, unread = _read(paths)
        kept = _follow_moves(mods, on_disk)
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
            if best and other != path and any(child(one, "patch") for one in _documents(best)):
                del choices[path]
                if path in on_disk:
                    self._notices.warn("mods.copy", mod=_name(path), other=_name(other))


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
    for document in _documents(mod):
        for section in set(keys_of(document)) - FILE_KEYS.keys():
            entries.update((section, id) for id in keys_of(child(document, section)))
        for section in keys_of(patch := child(document, "patch")):
            for id in keys_of(patched := child(patch, section)):
                entries.update((section, id, key) for key in keys_of(child(patched, id)))
    return entries


def _documents(mod: Mod) -> list[Node]:
    return [one for source in mod.sources for one in read_documents(source)[0]]


def _by_path(mods: Iterable[Mod]) -> dict[str, Mod]:
    return {mod.path: mod for mod in mods}


def _name(path: str) -> str:
    return path_parts(path)[-1]


def _shortest(path: Path) -> Path:
    """Returns the path as faults show it: relative to the working directory, if it is inside."""
    with suppress(ValueError, OSError):
        return path.relative_to(Path.cwd())
    return path
