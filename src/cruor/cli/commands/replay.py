"""Watch a recorded run, or check that it still plays as it did."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cruor.api import load_mods
from cruor.cli.backend import add_window_option, open_backend
from cruor.cli.errors import CommandError
from cruor.cli.language import add_language_option, choose_language, user_settings
from cruor.cli.mods import add_classes_option, plain_content
from cruor.content.content import Content
from cruor.content.yaml.files import Mod
from cruor.games import find_game, game_ids
from cruor.games.yaml_games import packages_in
from cruor.runs.game import Game
from cruor.runs.realtime import length_of
from cruor.runs.replays.playback import (
    DifferenceError,
    Loader,
    Playback,
    Replay,
    other_release,
    read_replay,
    verify,
)
from cruor.runs.saves.ended_runs import setting_lines
from cruor.text.printable import printable
from cruor.tools.classes import effect_classes

if TYPE_CHECKING:
    from cruor.ui.scene import ShownGame


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the replay")
    parser.add_argument(
        "--verify",
        action="store_true",
        help="play it unseen, and name the first turn that differs from the recording",
    )
    add_language_option(parser)
    add_window_option(parser)
    add_classes_option(parser)


def run(options: argparse.Namespace) -> int:
    replay = read_replay(options.file)
    if replay.game not in game_ids() and replay.game not in packages_in(replay.mods):
        raise CommandError(f"{options.file}: it is of an unknown game, '{replay.game[:40]}'")
    game, classes = find_game(replay.game, replay.mods), effect_classes(options.classes)
    release = other_release(replay, game)

    def load(mods: Sequence[Mod]) -> Content:
        return load_mods(mods, classes, game.id).content()

    try:
        if options.verify:
            print(*_verdict(verify(replay, game, load), release, options.lang), sep="\n")
        else:
            _watch(replay, game, load, options)
    except DifferenceError as error:
        print(*_record(replay, game, options.lang), sep="\n", flush=True)
        why = _cause(replay, error, release)
        raise CommandError(f"{options.file}: {error}{why}") from error
    return 0


def _cause(replay: Replay, error: DifferenceError, release: str | None) -> str:
    """A sentence to follow the error, if the file shows why it can't be played."""
    for line, step in enumerate(replay.steps, start=2):
        if not step.is_intact:
            return f". Line {line} has been changed or damaged since it was recorded."
    if release is not None:
        return f". It was recorded under other rules, by Cruor {printable(release[:40])}."
    # An error with a cause names it already.
    if error.__cause__ is None:
        return ". Its commands are intact, so it is likely from other rules: a library may differ."
    return ""


def _record(replay: Replay, game: Game[Any], asked: str | None) -> Iterator[str]:
    """What the file itself says of the run, which needs neither its rules nor its mods."""
    content = plain_content(game)
    text, start = content.text(choose_language(asked, content.languages)), replay.start
    yield text.name(f"game.{game.id}") + (f": {printable(start.name)}" if start.name else "")
    yield from setting_lines(game.id, start, replay.mod_names, text)
    yield text("end.seed", n=start.seed)
    if last := replay.last_check:
        yield length_of(last.turn, game.steps_a_second, text)
    if last and last.outcome is not None and last.score is not None:
        yield text("end.score", n=last.score)
        yield printable(text.name(f"end.title.{last.outcome}"))


def _verdict(playback: Playback[Any], release: str | None, asked: str | None) -> Iterator[str]:
    replay, content = playback.replay, playback.content
    text = content.text(choose_language(asked, content.languages))
    checks = [replay.check, *(step.check for step in replay.steps)]
    unchecked, last = next(((at, one) for at, one in enumerate(reversed(checks)) if one), (0, None))
    if last is None:
        raise CommandError("the replay has no state hash to check")
    yield text("replay.verified", n=last.turn, hash=last.hash)
    if unchecked:
        yield text("replay.unchecked", n=unchecked)
    if release is not None:
        yield text("replay.verified_other", release=release[:40])


def _watch(replay: Replay, game: ShownGame[Any], load: Loader, options: argparse.Namespace) -> None:
    # Imported only now, so that the other commands start without tcod.
    from cruor.ui.replay_viewer import Viewer

    content = Playback(replay, game, load).content
    language = choose_language(options.lang, content.languages)
    viewer = Viewer(game, lambda: Playback(replay, game, load), language, user_settings())
    with open_backend(content.text(language), window=options.window) as backend:
        viewer.watch(backend)
    if viewer.difference is not None:
        raise viewer.difference
