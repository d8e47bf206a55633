"""Have two pilots duel in the Arena."""

from __future__ import annotations

import argparse
import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cruor.cli.backend import add_window_option, open_backend
from cruor.cli.errors import CommandError, WrongCallError
from cruor.cli.language import user_settings
from cruor.cli.pilots import PILOT_HELP, add_duel_options, content_from, entrants_from
from cruor.content.content import Content
from cruor.games.arena.play.run import STEP, ArenaRun
from cruor.games.arena.schema import SUFFIX
from cruor.runs.folders import Folders
from cruor.runs.game import state_hash
from cruor.runs.mods.watcher import real_path
from cruor.runs.notices import reason_for
from cruor.runs.replays.playback import Playback, Replay, RunFileError
from cruor.text.catalog import Text
from cruor.text.printable import printable

if TYPE_CHECKING:
    from cruor.tools.tournament.matches import Match

_SOURCES = (SUFFIX, ".yaml", ".yml", ".py")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", metavar="A", help=PILOT_HELP)
    add("second", metavar="B", help="the other")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same duel")
    add("--watch", action="store_true", help="show it, with pause, step and speed")
    add_window_option(parser)
    add("--trace", type=Path, metavar="FILE", help="write a line of JSON after each cycle")
    add_duel_options(parser)


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start quickly.
    from cruor.tools.tournament.matches import Match, keep_replay, mod_faults

    if options.trace and _is_source(options.trace, [options.first, options.second]):
        raise WrongCallError(f"--trace would write over {options.trace}. Name a .jsonl file.")
    content, text = content_from(options)
    first, second = entrants_from([options.first, options.second], text)
    match = Match((first, second), options.seed, options.cycles)
    ended, replay = _play(match, content, options.trace)
    warnings, path = mod_faults(ended.duel), None
    try:
        path = str(keep_replay(replay, Folders.of_user().replays / "duels"))
    except RunFileError as error:
        warnings.append(f"cruor: {error}")
    if options.watch or options.window:
        _watch(replay, ended, text, window=options.window)
    for warning in warnings:
        print(printable(warning), file=sys.stderr)
    if options.json:
        print(json.dumps(_figures(ended, path), indent=2))
    else:
        lines = [*map(text.render, ended.summary())]
        print(*lines, *([text("summary.replay", path=path)] if path else []), sep="\n")
    return 0


def _is_source(file: Path, pilots: list[str]) -> bool:
    """Whether the file is a pilot, a mod or Python source, directly or through a link."""
    path = Path(real_path(file))
    is_pilot = os.path.lexists(path) and str(path) in map(real_path, pilots)
    return is_pilot or any(one.suffix.lower() in _SOURCES for one in (file, path))


def _play(match: Match, content: Content, trace: Path | None) -> tuple[ArenaRun, Replay]:
    from cruor.tools.tournament.matches import play, traced

    if trace is None:
        return play(match, content, lambda duel: None)
    try:
        with trace.open("w", encoding="utf-8") as file:
            return play(match, content, lambda duel: print(json.dumps(traced(duel)), file=file))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"{trace}: the trace can't be written: {reason_for(error)}") from error


def _watch(replay: Replay, ended: ArenaRun, text: Text, *, window: bool) -> None:
    from cruor.games.arena.game import GAME
    from cruor.ui.replay_viewer import Viewer

    def begin() -> Playback[ArenaRun]:
        playback = Playback(replay, GAME, lambda mods: ended.duel.content)
        # The first frame should have the pilots in their seats.
        while replay.steps[playback.position].action != STEP:
            playback.step()
        return playback

    with open_backend(text, window=window) as backend:
        Viewer(GAME, begin, text.language, user_settings()).watch(backend)


def _figures(ended: ArenaRun, replay: str | None) -> dict[str, object]:
    duel = ended.duel
    return {
        "pilots": [ship.name for ship in duel.ships],
        "scores": [ship.points for ship in duel.ships],
        "shots": [ship.shots_fired for ship in duel.ships],
        "hits": [ship.hits for ship in duel.ships],
        "seed": duel.seed,
        "cycles": duel.steps,
        "state_hash": state_hash(ended),
        "replay": replay,
    }
