"""Sessions opened as `cruor play` opens them, with no terminal."""

from contextlib import closing, contextmanager

from cruor.cli import build_parser
from cruor.cli.games import choose_game
from cruor.cli.opening import Opener
from cruor.games.dungeon.game import GAME
from cruor.runs.folders import Folders
from cruor.runs.game import digest, state_hash
from cruor.runs.saves.slots import Slot
from cruor.runs.storage import parse, to_line

#: The hero dies as her third turn begins.
DOOM = """
    effects: {doom: {turns: 3, on_expire: [kill: true]}}
    patch: {classes: {barbarian: {effects: [doom]}}}
"""


def slot():
    return Slot(Folders.of_user(), GAME.id)


@contextmanager
def opener(*arguments):
    options = build_parser().parse_args(["play", *map(str, arguments)])
    game = choose_game(options.game, options.mod)
    with closing(Slot(Folders.of_user(), game.id)) as claimed:
        yield Opener(game, claimed, options)


@contextmanager
def opened(*arguments):
    """Leaving the block writes nothing more, as if the program were killed."""
    with opener(*arguments) as opening:
        session = opening.open()
        with closing(session.autosave):
            session.save()
            yield session


def play_on(session, commands):
    """Answers the hash after each command."""
    bot, hashes = GAME.bots["smart"](0), []
    for _ in range(commands):
        session.send(bot(session.run))
        session.catch_up()
        hashes.append(state_hash(session.run))
    return hashes


def play_out(session):
    while session.run.outcome is None:
        session.send(("wait",))


def look(session):
    """Returns whether the mods were reloaded. A change counts once two looks agree."""
    return [session.look_at_mods() for _ in range(2)] == [False, True]


def told(session):
    return [notice.message.key for notice in session.notices]


def rewrite_snapshot(path, change):
    """As another release, or a stranger, would: with a checksum that holds."""
    data = parse(path.read_bytes())
    del data["checksum"]
    change(data)
    path.write_bytes(to_line({**data, "checksum": digest(to_line(data))}))
