"""Plays runs in sentences, until the player quits or the input ends."""

from collections.abc import Callable
from contextlib import closing
from typing import Any, Protocol

from cruor.runs.game import Game, Start
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.plain.dialogue import Dialogue, NextRun
from cruor.ui.plain.streams import Streams
from cruor.ui.roguelike.game import RoguelikeGame


class Runs(Protocol):
    """The run that is being played, and a way to replace it."""

    session: Session[Any]
    #: The id of the game to play next, if the player asks for one.
    next_game: str | None

    def start_another(self, start: Start | None) -> None:
        """With None, the new run is like the last, on another seed."""


def refusal(game: Game[Any], load_text: Callable[[], Text]) -> str | None:
    """Returns why a game can't be played in sentences, if it can't."""
    if isinstance(game, RoguelikeGame):
        return None
    text = load_text()
    key = "plain.real_time" if game.steps_a_second else "plain.unfit"
    return text(key, game=text.name(f"game.{game.id}"))


def play_in_sentences(runs: Runs, *, is_new: bool, asks_class: bool) -> None:
    """The last run is saved, unless this raises: it may then be halfway through a move."""
    with closing(Streams()) as streams:
        text, game = runs.session.text, runs.session.game
        streams.write([text("plain.welcome", game=text.name(f"game.{game.id}"))])
        while next_run := _play_run(runs.session, streams, is_new=is_new, asks_class=asks_class):
            if next_run.game is not None:
                runs.next_game = next_run.game
                break
            runs.start_another(next_run.start)
            is_new, asks_class = True, next_run.start is None


def _play_run(
    session: Session[Any], streams: Streams, *, is_new: bool, asks_class: bool
) -> NextRun | None:
    autosave = session.autosave
    assert autosave is not None
    with closing(autosave):
        if not is_new:
            session.save()
        dialogue = Dialogue(session, is_new=is_new, should_stop=lambda: streams.has_ended)
        streams.write(dialogue.greet(asks_class=is_new and asks_class))
        while not dialogue.is_over and (line := streams.read()) is not None:
            streams.write(dialogue.respond(line))
        is_kept = session.run.outcome is None and dialogue.next_run is None
        if is_kept or autosave.failure is not None:
            session.save()
    return dialogue.next_run
