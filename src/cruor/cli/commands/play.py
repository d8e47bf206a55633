"""Play a game: resume its saved run, or start one."""

from __future__ import annotations

import argparse
import secrets
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cruor.api import load_mods
from cruor.cli.failure import CommandError, WrongCallError
from cruor.cli.language import choose_language
from cruor.cli.mods import add_classes_option, add_mod_option, effect_classes
from cruor.content.faults import Faults
from cruor.content.files import read_mod
from cruor.games import DEFAULT_GAME, GAME_SECTIONS, find_game
from cruor.rules.errors import suggest
from cruor.runs.folders import Folders
from cruor.runs.game import Start, state_hash
from cruor.runs.saves import Save, SaveError, read_save, set_aside, write_save
from cruor.runs.session import Session

if TYPE_CHECKING:
    from cruor.ui.scene import ShownGame

_SEEDS = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", default=DEFAULT_GAME, choices=list(GAME_SECTIONS))
    parser.add_argument(
        "--new", action="store_true", help="set the saved run aside, and start anew"
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same dungeon"
    )
    parser.add_argument("--hero", metavar="CLASS", help="the hero's class")
    parser.add_argument("--name", help="the hero's name")
    parser.add_argument("--lang", metavar="L", help="en, es, de or bg; by default, the system's")
    add_mod_option(parser)
    add_classes_option(parser)


def run(options: argparse.Namespace) -> int:
    game, path = find_game(options.game), Folders.of_user().saves / f"{options.game}.json"
    try:
        save = read_save(path) if path.exists() and not options.new else None
        session = _open_session(game, save, options, path)
        _play(game, session, path, is_new=save is None)
    except SaveError as error:
        raise CommandError(f"{error}. --new sets it aside, and starts another run.") from error
    text = session.text
    if session.run.outcome is None:
        print(text("cli.saved", hash=state_hash(session.run)))
    else:
        print(*map(text.render, session.run.summary()), sep="\n")
    return 0


def _open_session(
    game: ShownGame[Any], save: Save | None, options: argparse.Namespace, path: Path
) -> Session[Any]:
    faults = Faults()
    mods = {mod.path: mod for mod in (save.mods if save else ())}
    mods |= {mod.path: mod for mod in (read_mod(named, faults) for named in options.mod)}
    content = load_mods(mods.values(), effect_classes(options.classes), game.id, faults).content()
    language = choose_language(options.lang, content.languages)
    heroes = game.heroes(content)
    if options.hero is not None and options.hero not in heroes:
        raise WrongCallError(f"unknown class '{options.hero}'. {suggest(options.hero, heroes)}")
    if save is None:
        seed = secrets.randbelow(_SEEDS) if options.seed is None else options.seed
        start = Start(seed, options.hero or heroes[0], options.name)
        return Session(game, content, start, game.start(content, start), language)
    for option in ("seed", "hero"):
        saved = getattr(save.start, option)
        if getattr(options, option) not in (None, saved):
            raise WrongCallError(
                f"the saved run has --{option} {saved}. Add --new to set it aside and start anew."
            )
    try:
        return Session(game, content, save.start, game.restore(content, save.state), language)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise SaveError(f"{path}: the save is damaged") from error


def _play(game: ShownGame[Any], session: Session[Any], path: Path, *, is_new: bool) -> None:
    # Imported only now, so that the other commands start without tcod.
    from cruor.ui.backends import BackendError
    from cruor.ui.backends.terminal import Terminal
    from cruor.ui.loop import play
    from cruor.ui.scene import Leave

    try:
        terminal = Terminal()
    except BackendError as error:
        raise CommandError(session.text(str(error))) from error
    with closing(terminal):
        if is_new and path.exists():
            set_aside(path)
        while play(session, game.scene(session), terminal) is Leave.PLAY_AGAIN:
            session.start = replace(session.start, seed=secrets.randbelow(_SEEDS))
            session.run = game.start(session.content, session.start)
    if session.run.outcome is None:
        write_save(path, session)
    else:
        path.unlink(missing_ok=True)
