"""`cruor` alone: the title screen, and the games that are played from it."""

import argparse
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from typing import TypeVar

from cruor.api import load_mods
from cruor.cli.backend import open_backend, user_preferences
from cruor.cli.errors import CommandError
from cruor.cli.heroes import naming_left_out_mods
from cruor.cli.language import choose_language
from cruor.cli.opening import Opener, SaveError
from cruor.cli.playing import PlayLoop
from cruor.content.content import Content
from cruor.content.yaml.errors import ContentError
from cruor.games import find_game, game_ids, lineage_of
from cruor.rules.messages import Message
from cruor.runs.folders import Folders
from cruor.runs.game import BrokenGameError
from cruor.runs.mods.active import ActiveMods
from cruor.runs.notices import Notices, reason_for
from cruor.runs.saves.slots import Slot
from cruor.runs.settings.preferences import Preferences
from cruor.text.printable import printable
from cruor.ui.backends import Backend
from cruor.ui.title.games import GameEntry, PlayRequest, UnavailableError
from cruor.ui.title.screen import Title

T = TypeVar("T")


def show_title(language: str | None, *, window: bool) -> int:
    entries = game_entries(notices := Notices())
    content = entries[0].content()
    with naming_left_out_mods(notices):
        language = choose_language(language, content.languages)
    preferences = user_preferences(language, content.languages)
    text = preferences.text_of(content)
    with open_backend(text, window=window, preferences=preferences) as backend:
        last = run_title(entries, preferences, backend)
    return 0 if last is None else last.print_result()


def game_entries(notices: Notices | None = None) -> list[GameEntry]:
    """`notices` gets the faults of the installed mods, as each game's content is loaded."""
    folders = Folders.of_user()
    content = partial(_content, Notices() if notices is None else notices)
    return [
        GameEntry(id, Slot(folders, id), _once(partial(find_game, id)), _once(partial(content, id)))
        for id in game_ids()
    ]


def run_title(
    entries: list[GameEntry], preferences: Preferences, backend: Backend
) -> PlayLoop | None:
    """Show the title screen until the player exits.

    Returns the game's loop if she exited from one.
    """
    title = Title(entries, preferences)
    preferences.report(title.notices)
    while (request := title.ask(backend)) is not None:
        with closing(Slot(Folders.of_user(), request.game)) as slot:
            play_loop = _open(request, slot)
            if isinstance(play_loop, Message):
                title.refuse(play_loop)
                continue
            play_loop.play(backend, preferences)
        if not play_loop.returns_to_title:
            return play_loop
        title = Title(entries, preferences)
    return None


def _open(request: PlayRequest, slot: Slot) -> PlayLoop | Message:
    """Open the requested run. On failure, returns the message to show."""
    options = argparse.Namespace(
        new=request.is_new,
        hero=request.hero,
        name=request.name,
        seed=request.seed,
        lang=None,
        wizard=False,
        mod=[],
        classes=[],
    )
    try:
        game = find_game(request.game)
        if request.aside is not None:
            slot.bring_back(request.aside)
        return PlayLoop(game, Opener(game, slot, options))
    except BlockingIOError:
        return Message("save.in_use", {})
    except OSError as error:
        return Message("title.unmoved", {"reason": reason_for(error)})
    except SaveError as error:
        return error.on_title
    except (CommandError, BrokenGameError, ContentError) as error:
        return Message("title.unavailable", {"reason": _first_line(error)})


def _content(notices: Notices, game: str) -> Content:
    """Load a game with the installed mods, which may add classes and languages."""
    active_mods = ActiveMods(
        Folders.of_user(),
        [],
        lambda mods: load_mods(mods, game=game).content(),
        notices,
        lineage_of(game),
    )
    return active_mods.load_initial(None)


def _once(load: Callable[[], T]) -> Callable[[], T]:
    """Cache the result of `load`, or its failure, since every frame may ask for it."""

    @cache
    def attempt() -> T | UnavailableError:
        try:
            return load()
        except (BrokenGameError, ContentError) as error:
            return UnavailableError(_first_line(error))

    def loaded() -> T:
        if isinstance(result := attempt(), UnavailableError):
            raise result.with_traceback(None)
        return result

    return loaded


def _first_line(error: Exception) -> str:
    return printable(str(error).partition("\n")[0])
