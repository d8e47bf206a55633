"""A replay as lines of JSON: one that opens the run, and one for each step. See docs/formats.md."""

import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, TypeAlias

from cruor.content.yaml.files import Mod
from cruor.rules.save import Data
from cruor.runs import migrations
from cruor.runs.game import Command, Start
from cruor.runs.mods.reload import Withheld
from cruor.runs.mods.stored import ModStore
from cruor.runs.replays.edition import Edition
from cruor.runs.storage import (
    format_after,
    format_of,
    migrate,
    parse,
    reading,
    take,
    take_optional,
    to_line,
)

#: How the line of a reload begins.
RELOAD = b'{"reload"'


@dataclass(frozen=True, slots=True)
class Check:
    """Where a run stood."""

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
        return list(dict.fromkeys(mod.name for mods in settings for mod in mods))


def replay_to_bytes(replay: Replay) -> bytes:
    store = ModStore()
    start = beginning_to_bytes(replay, store)
    return start + steps_to_bytes(replay.steps, store, replay.past.count(b"\n"))


def beginning_to_bytes(replay: Replay, store: ModStore) -> bytes:
    """All that comes before `steps`. It leaves the new `store` ready to write those."""
    opening = {
        "format": format_after(migrations.REPLAY),
        "kind": "replay",
        "game": replay.game,
        "start": asdict(replay.start),
        **setting_to_data(replay.edition, replay.mods, store),
        **({} if replay.state is None else {"state": replay.state, "withheld": replay.withheld}),
        **_check_to_data(replay.check),
    }
    for line in replay.past.splitlines():
        if line.startswith(RELOAD):
            setting_from(parse(line)["reload"], store)
    return to_line(opening) + replay.past


def steps_to_bytes(steps: Iterable[ReplayStep], store: ModStore, first: int) -> bytes:
    """`first` is the number of steps that come before these."""
    lines = []
    for index, step in enumerate(steps, start=first):
        action = _action_to_data(step.action, store)
        lines.append(to_line(action | _check_to_data(step.check) | {"crc": _crc(action, index)}))
    return b"".join(lines)


def replay_from_bytes(raw: bytes, path: object) -> Replay:
    first, *lines = raw.splitlines() or [b""]
    replay, written_in = opening_from_line(first, path, store := ModStore())
    for number, line in enumerate(lines, start=2):
        if line.strip():
            with reading(f"{path}:{number}", "replay"):
                replay.steps.append(step_from_line(line, written_in, store, len(replay.steps)))
    return replay


def opening_from_line(line: bytes, path: object, store: ModStore) -> tuple[Replay, int]:
    """A replay with no steps yet, and the format that they are written in."""
    with reading(f"{path}:1", "replay"):
        data = parse(line)
        if data.get("kind") != "replay":
            raise ValueError("it doesn't begin as a replay does")
        written_in = format_of(data, migrations.REPLAY)
        data = migrate(data, written_in, migrations.REPLAY)
        opening = Replay(
            take(data, "game", str),
            start_from(data),
            *setting_from(data, store),
            _check_from(data),
            take_optional(data, "state", dict),
            withheld=withheld_from(data),
        )
        return opening, written_in


def step_from_line(line: bytes, written_in: int, store: ModStore, index: int) -> ReplayStep:
    data = parse(line)
    key = "reload" if "reload" in data else "do"
    is_intact = "crc" not in data or data["crc"] == _crc({key: data.get(key)}, index)
    data = migrate(data, written_in, migrations.REPLAY)
    if "reload" in data:
        reload = Reload(*setting_from(take(data, "reload", dict), store))
        return ReplayStep(reload, _check_from(data), is_intact)
    command = take(data, "do", list)
    if not command or any(type(part) not in (str, int) for part in command):
        raise ValueError("a command is a list of words and whole numbers")
    return ReplayStep(tuple(command), _check_from(data), is_intact)


def setting_to_data(edition: Edition, mods: Iterable[Mod], store: ModStore) -> Data:
    return {**asdict(edition), "mods": store.write(mods)}


def setting_from(data: Data, store: ModStore) -> tuple[Edition, tuple[Mod, ...]]:
    mods = store.read(take(data, "mods", list))
    return Edition(take(data, "release", str), take(data, "rules", str)), mods


def withheld_from(data: Data) -> Withheld:
    parts: list[Any] = take_optional(data, "withheld", list) or []
    if not all(type(take(part, "path", list)[0]) is str and "was" in part for part in parts):
        raise ValueError("'withheld' holds something that is no part of a state")
    return parts


def start_from(data: Data) -> Start:
    start = take(data, "start", dict)
    hero, name = (take_optional(start, key, str) for key in ("hero", "name"))
    return Start(take(start, "seed", int), hero, name, take(start, "wizard", bool))


def _action_to_data(action: Action, store: ModStore) -> Data:
    if isinstance(action, Reload):
        return {"reload": setting_to_data(action.edition, action.mods, store)}
    return {"do": action}


def _crc(action: Data, index: int) -> str:
    """Tells a line that was changed or moved from one that other rules play differently."""
    return f"{zlib.crc32(to_line(action), index) & 0xFFFF:04x}"


def _check_to_data(check: Check | None) -> Data:
    if check is None:
        return {}
    ending = {} if check.outcome is None else {"outcome": check.outcome, "score": check.score}
    return {"turn": check.turn, "hash": check.hash, **ending}


def _check_from(data: Data) -> Check | None:
    if "hash" not in data:
        return None
    ending = (take(data, "outcome", str), take(data, "score", int)) if "outcome" in data else ()
    return Check(take(data, "turn", int), take(data, "hash", str), *ending)
