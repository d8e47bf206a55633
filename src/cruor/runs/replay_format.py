"""A replay as lines of JSON: one that opens the run, and one for each step. See docs/formats.md."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, TypeAlias

from cruor.content.faults import Source
from cruor.content.files import MAX_FILE_BYTES, Mod
from cruor.rules.codec import Data
from cruor.runs import migrations
from cruor.runs.edition import Edition
from cruor.runs.game import Command, Start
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
class Step:
    action: Action
    #: The state after it, if that was taken.
    check: Check | None = None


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
    steps: list[Step] = field(default_factory=list)
    #: Only while a resumed run is recorded: the lines that come before `steps`, left unread.
    past: bytes = b""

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
    def last_mods(self) -> tuple[Mod, ...]:
        return next((reload.mods for reload in reversed(self.reloads)), self.mods)


def replay_to_bytes(replay: Replay) -> bytes:
    opening = {
        "format": format_after(migrations.REPLAY),
        "kind": "replay",
        "game": replay.game,
        "start": asdict(replay.start),
        **setting_to_data(replay.edition, replay.mods),
        **({} if replay.state is None else {"state": replay.state}),
        **_check_to_data(replay.check),
    }
    return to_line(opening) + replay.past + steps_to_bytes(replay.steps)


def steps_to_bytes(steps: Iterable[Step]) -> bytes:
    return b"".join(to_line(_action_to_data(s.action) | _check_to_data(s.check)) for s in steps)


def replay_from_bytes(raw: bytes, path: object) -> Replay:
    first, *lines = raw.splitlines() or [b""]
    replay, written_in = opening_from_line(first, path)
    for number, line in enumerate(lines, start=2):
        if line.strip():
            with reading(f"{path}:{number}", "replay"):
                replay.steps.append(step_from_line(line, written_in))
    return replay


def opening_from_line(line: bytes, path: object) -> tuple[Replay, int]:
    """A replay with no steps yet, and the format that they are written in."""
    with reading(f"{path}:1", "replay"):
        data = parse(line)
        if data.get("kind") != "replay":
            raise ValueError("it doesn't begin as a replay does")
        written_in = format_of(data, migrations.REPLAY)
        data = migrate(data, written_in, migrations.REPLAY)
        game, state = take(data, "game", str), take_optional(data, "state", dict)
        opening = Replay(game, start_from(data), *setting_from(data), _check_from(data), state)
        return opening, written_in


def step_from_line(line: bytes, written_in: int) -> Step:
    data = migrate(parse(line), written_in, migrations.REPLAY)
    if "reload" in data:
        return Step(Reload(*setting_from(take(data, "reload", dict))), _check_from(data))
    command = take(data, "do", list)
    if not command or any(type(part) not in (str, int) for part in command):
        raise ValueError("a command is a list of words and whole numbers")
    return Step(tuple(command), _check_from(data))


def setting_to_data(edition: Edition, mods: Iterable[Mod]) -> Data:
    return {
        **asdict(edition),
        "mods": [
            {"path": mod.path, "files": [asdict(source) for source in mod.sources]} for mod in mods
        ],
    }


def setting_from(data: Data) -> tuple[Edition, tuple[Mod, ...]]:
    mods = [
        Mod(take(mod, "path", str), tuple(map(_source_from, take(mod, "files", list))))
        for mod in take(data, "mods", list)
    ]
    return Edition(take(data, "release", str), take(data, "rules", str)), tuple(mods)


def start_from(data: Data) -> Start:
    start = take(data, "start", dict)
    hero, name = (take_optional(start, key, str) for key in ("hero", "name"))
    return Start(take(start, "seed", int), hero, name, take(start, "wizard", bool))


def _source_from(data: Any) -> Source:
    text = take(data, "text", str)
    # Encoding also refuses half of a surrogate pair, which no file can hold.
    if len(text) > MAX_FILE_BYTES or len(text.encode()) > 2 * MAX_FILE_BYTES:
        raise ValueError(f"a mod's file is larger than {MAX_FILE_BYTES:,} bytes")
    return Source(take(data, "path", str), text)


def _action_to_data(action: Action) -> Data:
    if isinstance(action, Reload):
        return {"reload": setting_to_data(action.edition, action.mods)}
    return {"do": action}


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
