"""A replay as lines of JSON: one that opens the run, and one for each step.

See docs/contributing/formats.md.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Annotated, TypeAlias

import msgspec

from cruor.content.yaml.files import Mod, names_of_mods
from cruor.rules.save import Data
from cruor.runs import migrations
from cruor.runs.game import Command, Start
from cruor.runs.mods.reload import Withheld
from cruor.runs.mods.stored import ModStore, StoredMod
from cruor.runs.replays.edition import Edition
from cruor.runs.storage import (
    DamagedError,
    format_after,
    migrate,
    parse,
    pending_migrations,
    reading,
    to_line,
)

#: How the line of a reload begins.
RELOAD = b'{"reload"'


@dataclass(frozen=True, slots=True)
class Check:
    """A run's turn and state hash at one moment."""

    turn: int
    hash: str
    #: Only once it has ended. They can be read even where the run can no longer be played.
    outcome: str | None = None
    score: int | None = None


@dataclass(frozen=True, slots=True)
class Reload:
    """From here on, the run has other mods or other rules."""

    edition: Edition
    mods: tuple[Mod, ...]


Action: TypeAlias = Command | Reload


@dataclass(frozen=True, slots=True)
class ReplayStep:
    action: Action
    #: The state after it, if that was taken.
    check: Check | None = None
    #: False if it was read from a line whose checksum is wrong.
    is_intact: bool = field(default=True, compare=False)


@dataclass(frozen=True, slots=True)
class Replay:
    game: str
    start: Start
    edition: Edition
    mods: tuple[Mod, ...]
    #: The state before the first step.
    check: Check | None = None
    #: Only where the run's beginning is lost: the state to go on from, in place of `start`.
    state: Data | None = None
    steps: list[ReplayStep] = field(default_factory=list)
    #: Only while a resumed run is recorded: the lines that come before `steps`, left unread.
    past: bytes = b""
    #: Only with `state`: what reloads had removed from it.
    withheld: Withheld = field(default_factory=list)

    @property
    def length(self) -> int:
        return self.past.count(b"\n") + len(self.steps)

    @property
    def reloads(self) -> list[Reload]:
        return [step.action for step in self.steps if isinstance(step.action, Reload)]

    @property
    def last_check(self) -> Check | None:
        return next((step.check for step in reversed(self.steps) if step.check), self.check)

    @property
    def mod_names(self) -> list[str]:
        """Of every mod that the run had at any time."""
        settings = (self.mods, *(reload.mods for reload in self.reloads))
        return list(dict.fromkeys(name for mods in settings for name in names_of_mods(mods)))


class StoredSetup(msgspec.Struct):
    """The rules and mods of a run, as a first line, a reload or a snapshot holds them."""

    release: str
    rules: str
    mods: list[StoredMod]

    def read(self, store: ModStore) -> tuple[Edition, tuple[Mod, ...]]:
        return Edition(self.release, self.rules), store.read(self.mods)


class _OpeningLine(StoredSetup):
    game: str
    start: Start
    state: Data | None = None


class _ReloadLine(msgspec.Struct):
    reload: StoredSetup


class _CommandLine(msgspec.Struct):
    do: Annotated[Command, msgspec.Meta(min_length=1)]


def replay_to_bytes(replay: Replay) -> bytes:
    store = ModStore()
    start = beginning_to_bytes(replay, store)
    return start + steps_to_bytes(replay.steps, store, replay.past.count(b"\n"))


def beginning_to_bytes(replay: Replay, store: ModStore) -> bytes:
    """Returns the lines before `steps`.

    `store` must be new, and is left ready to write the steps.
    """
    opening = {
        "format": format_after(migrations.REPLAY),
        "kind": "replay",
        "game": replay.game,
        "start": asdict(replay.start),
        **setup_to_data(replay.edition, replay.mods, store),
        **({} if replay.state is None else {"state": replay.state, "withheld": replay.withheld}),
        **_check_to_data(replay.check),
    }
    for line in replay.past.splitlines():
        if line.startswith(RELOAD):
            msgspec.convert(parse(line), _ReloadLine).reload.read(store)
    return to_line(opening) + replay.past


def steps_to_bytes(steps: Iterable[ReplayStep], store: ModStore, first: int) -> bytes:
    """`first` is the number of steps that come before these."""
    lines = []
    for index, step in enumerate(steps, start=first):
        action = _action_to_data(step.action, store)
        lines.append(to_line(action | _check_to_data(step.check) | {"crc": _crc(action, index)}))
    return b"".join(lines)


def current_lines(raw: bytes, path: object) -> list[bytes]:
    """Split a replay or a journal into lines in the current format, with their line ends.

    An older file is migrated here, so that no reader has to know of older formats.
    """
    lines = raw.splitlines(keepends=True) or [b""]
    with reading(f"{path}:1", "replay"):
        opening = parse(lines[0])
        if opening.get("kind") != "replay":
            raise ValueError("it doesn't begin as a replay does")
        if not (pending := pending_migrations(opening, migrations.REPLAY)):
            return lines
        lines[0] = to_line(migrate(opening, pending) | {"format": format_after(migrations.REPLAY)})
    for index, line in enumerate(lines[1:], start=1):
        # A damaged line is left as it is, for its reader to report.
        with suppress(DamagedError), reading(path, "replay"):
            lines[index] = to_line(migrate(parse(line), pending))
    return lines


def replay_from_bytes(raw: bytes, path: object) -> Replay:
    first, *lines = current_lines(raw, path)
    replay = opening_from_line(first, path, store := ModStore())
    for number, line in enumerate(lines, start=2):
        if line.strip():
            with reading(f"{path}:{number}", "replay"):
                replay.steps.append(step_from_line(line, store, len(replay.steps)))
    return replay


def opening_from_line(line: bytes, path: object, store: ModStore) -> Replay:
    """Read the first of `current_lines`. Returns a replay with no steps yet."""
    with reading(f"{path}:1", "replay"):
        data = parse(line)
        stored = msgspec.convert(data, _OpeningLine)
        return Replay(
            stored.game,
            stored.start,
            *stored.read(store),
            _check_from(data),
            stored.state,
            withheld=withheld_from(data),
        )


def step_from_line(line: bytes, store: ModStore, index: int) -> ReplayStep:
    """Read one of the later `current_lines`. Call it inside `reading`."""
    data = parse(line)
    action: Action
    if "reload" in data:
        key, action = "reload", Reload(*msgspec.convert(data, _ReloadLine).reload.read(store))
    else:
        key, action = "do", msgspec.convert(data, _CommandLine).do
    is_intact = "crc" not in data or data["crc"] == _crc({key: data[key]}, index)
    return ReplayStep(action, _check_from(data), is_intact)


def setup_to_data(edition: Edition, mods: Iterable[Mod], store: ModStore) -> Data:
    return {**asdict(edition), "mods": store.write(mods)}


def withheld_from(data: Data) -> Withheld:
    parts: Withheld = data.get("withheld") or []
    for part in parts:
        match part:
            case {"path": [str(), *_], "was": _}:
                continue
        raise ValueError("'withheld' holds something that is no part of a state")
    return parts


def _action_to_data(action: Action, store: ModStore) -> Data:
    if isinstance(action, Reload):
        return {"reload": setup_to_data(action.edition, action.mods, store)}
    return {"do": action}


def _crc(action: Data, index: int) -> str:
    """A line's checksum. It distinguishes an edited or moved line from a change in the rules."""
    return f"{zlib.crc32(to_line(action), index) & 0xFFFF:04x}"


def _check_to_data(check: Check | None) -> Data:
    if check is None:
        return {}
    ending = {} if check.outcome is None else {"outcome": check.outcome, "score": check.score}
    return {"turn": check.turn, "hash": check.hash, **ending}


def _check_from(data: Data) -> Check | None:
    return msgspec.convert(data, Check) if "hash" in data else None
