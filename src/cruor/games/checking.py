"""Checks that a game meets the engine's requirements, for use in its author's tests."""

import json
import reprlib
from collections.abc import Iterator
from typing import Any

from cruor.content.content import Content
from cruor.roguelike.sections import CLASSES
from cruor.rules.messages import Message
from cruor.runs.game import (
    DEATH,
    VICTORY,
    BrokenGameError,
    Run,
    Start,
    check_command,
    unplain_parts,
)
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.text.catalog import ENGLISH, Text
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH, ShownGame

_BOTS = "smart", "random"


def check_game(game: ShownGame[Any], content: Content, *, commands: int = 200) -> None:
    """Has each bot play each class for up to `commands` commands.

    Raises BrokenGameError at the first problem. The game's own exceptions propagate.
    """
    _need_texts(content.text(ENGLISH), *_text_keys(game, content))
    for bot in _BOTS:
        if bot not in game.bots:
            raise BrokenGameError(f"the game has no bot '{bot}'")
        for seed, hero in enumerate(game.heroes(content) or [None]):
            try:
                _play(game, content, Start(seed, hero), bot, commands)
            except Exception as error:
                error.add_note(f"With the bot '{bot}', the seed {seed} and the class {hero}.")
                raise


def _text_keys(game: ShownGame[Any], content: Content) -> Iterator[str]:
    yield from (f"game.{game.id}", f"game.about.{game.id}")
    yield from (f"keys.{game.keys_id(action)}.{action}" for action in game.keys)
    if not content.text(ENGLISH).has(f"game.choice.{game.id}"):
        # A class that is written in YAML can go by its id, as any other definition can.
        written = content.table(CLASSES)
        yield from (f"class.{hero}" for hero in game.heroes(content) if hero not in written)


def _need_texts(text: Text, *keys: str) -> None:
    if missing := [key for key in keys if not text.has(key)]:
        raise BrokenGameError(f"there is no text for {', '.join(missing)}")


def _play(game: ShownGame[Any], content: Content, start: Start, bot: str, commands: int) -> None:
    """Plays a run beside a twin that is never drawn, and is saved and restored at each command."""
    run, twin, choose = game.start(content, start), game.start(content, start), game.bots[bot]
    session = Session(game, content, start, run, ENGLISH, settings=Settings())
    scene, choice = game.scene(session), choose(start.seed)
    _compare(run, twin, "two runs with one seed start differently")
    for _ in range(commands):
        scene.draw(Canvas(new_console(MIN_WIDTH, MIN_HEIGHT).rgb))
        command = choice(run)
        check_command(command)
        _compare(run, twin, "the scene or the bot has changed the run")
        twin = game.restore(content, _saved(twin))
        _compare(run, twin, "restore doesn't give back what was saved")
        run.perform(command)
        twin.perform(command)
        _compare(run, twin, f"a restored run takes {command} differently")
        if run.outcome is not None:
            break
    _check_ending(run, session.text)
    scene.current.draw(Canvas(new_console(MIN_WIDTH, MIN_HEIGHT).rgb))


def _saved(run: Run) -> Any:
    data = run.to_data()
    for problem in unplain_parts(data):
        raise BrokenGameError(f"{type(run).__name__}.to_data(){problem}")
    return json.loads(json.dumps(data))


def _compare(run: Run, twin: Run, problem: str) -> None:
    parts = [
        name for name in ("turns", "score", "outcome") if getattr(run, name) != getattr(twin, name)
    ]
    # Compare the data itself, since its hash doesn't distinguish a tuple from a list.
    ours, theirs = run.to_data(), twin.to_data()
    parts += [
        f"to_data()[{key!r}] ({reprlib.repr(ours.get(key))} and {reprlib.repr(theirs.get(key))})"
        for key in ours | theirs
        if key != "log" and ours.get(key) != theirs.get(key)
    ]
    if parts:
        raise BrokenGameError(f"at turn {run.turns}, {problem}: they differ in {', '.join(parts)}")


def _check_ending(run: Run, text: Text) -> None:
    if run.outcome not in (None, VICTORY, DEATH):
        _need_texts(text, f"end.title.{run.outcome}")
    summary = run.summary()
    if not summary or not all(isinstance(one, Message) for one in summary):
        raise BrokenGameError(f"summary() must return one Message or more, not {summary!r}")
    _need_texts(text, *(one.key for one in summary))
