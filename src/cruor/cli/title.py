"""`cruor` alone: the title screen, and the games that are played from it."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Any, TypeVar

from cruor.api import load_mods
from cruor.cli.backend import open_backend, user_preferences
from cruor.cli.errors import CommandError
from cruor.cli.games import user_library
from cruor.cli.heroes import naming_left_out_mods
from cruor.cli.language import choose_language
from cruor.cli.opening import NO_CHOICES, Opener, SaveError
from cruor.cli.playing import PlayLoop
from cruor.content.content import Content
from cruor.content.headers import read_game_header
from cruor.content.yaml.errors import ContentError
from cruor.content.yaml.files import Mod
from cruor.games import DEFAULT_GAME, find_game, game_ids, lineage_of
from cruor.games.library import Library
from cruor.games.yaml_games import bundled_yaml_ids
from cruor.rules.messages import Message
from cruor.runs.folders import Folders
from cruor.runs.game import BrokenGameError
from cruor.runs.mods.active import ActiveMods
from cruor.runs.mods.status import ModStatus, mod_statuses
from cruor.runs.notices import Notices, reason_for
from cruor.runs.saves.slots import Slot
from cruor.runs.settings.preferences import Preferences
from cruor.text.printable import printable
from cruor.ui.backends import Backend
from cruor.ui.scene import ShownGame
from cruor.ui.title.games import GameEntry, PlayRequest, UnavailableError
from cruor.ui.title.screen import Title

T = TypeVar("T")


def show_title(language: str | None, *, window: bool, game: ShownGame[Any] | None = None) -> int:
    """Shows the title screen of Cruor or, if one is given, of a single game."""
    library, notices = user_library(), Notices()
    if game is None:
        entries = game_entries(notices, library)
    else:
        entry = _GameLoader(game.id, game.packages, library, notices).entry()
        entries = [replace(entry, is_alone=game.id != DEFAULT_GAME)]
        if game.sequel not in (None, game.id):
            entries += [one for one in game_entries(library=library) if one.id == game.sequel]
    try:
        content = entries[0].content()
    except UnavailableError as error:
        raise CommandError(str(error)) from error
    with naming_left_out_mods(notices):
        language = choose_language(language, content.languages)
    preferences = user_preferences(language, content.languages)
    text = preferences.text_of(content)
    broken = {} if game else {name: _first_line(error) for name, error in library.broken.items()}
    with open_backend(text, window=window, preferences=preferences, game=entries[0].id) as backend:
        last = run_title(entries, preferences, backend, broken)
    return 0 if last is None else last.print_result()


def game_entries(notices: Notices | None = None, library: Library | None = None) -> list[GameEntry]:
    """`notices` gets the faults of the installed mods, as the first game's content is loaded."""
    library = user_library() if library is None else library
    packages: dict[str, Sequence[Mod]] = dict.fromkeys(game_ids(), ())
    packages |= {id: library.with_bases(library.package(id)) for id in library}
    return [
        _GameLoader(
            id, own, library, notices if index == 0 and notices is not None else Notices()
        ).entry()
        for index, (id, own) in enumerate(packages.items())
    ]


class _GameLoader:
    """Loads a game and its content on request.

    It keeps each result or failure, since every frame may ask for it.
    """

    def __init__(
        self, id: str, packages: Sequence[Mod], library: Library, notices: Notices
    ) -> None:
        self._id, self._packages, self._library, self._notices = id, packages, library, notices
        self._folders = Folders.of_user()
        self._results: dict[str, Any] = {}

    def entry(self) -> GameEntry:
        return GameEntry(
            self._id,
            Slot(self._folders, self._id),
            partial(self._once, self._game),
            partial(self._once, self._content),
            partial(self._once, self._mods),
            self._results.clear,
            is_yaml=bool(self._packages) or self._id in bundled_yaml_ids(),
            title=read_game_header(self._packages[-1]).title if self._packages else "",
        )

    def _game(self) -> ShownGame[Any]:
        return find_game(self._id, self._packages)

    def _content(self) -> Content:
        """Load the game with the installed mods, which may add classes and languages."""

        def load(mods: Sequence[Mod]) -> Content:
            return load_mods(mods, game=self._id, other_games=self._library).content()

        self._notices.clear()
        lineage = lineage_of(self._id, self._packages)
        mods = ActiveMods(self._folders, [], load, self._notices, lineage, self._packages)
        return mods.load_initial(None)

    def _mods(self) -> list[ModStatus]:
        return list(mod_statuses(self._folders, self._once(self._content), self._notices))

    def _once(self, load: Callable[[], T]) -> T:
        if load.__name__ not in self._results:
            try:
                self._results[load.__name__] = load()
            except (BrokenGameError, ContentError) as error:
                self._results[load.__name__] = UnavailableError(_first_line(error))
        result: T | UnavailableError = self._results[load.__name__]
        if isinstance(result, UnavailableError):
            raise result.with_traceback(None)
        return result


def run_title(
    entries: list[GameEntry],
    preferences: Preferences,
    backend: Backend,
    broken: Mapping[str, str] = MappingProxyType({}),
) -> PlayLoop | None:
    """Show the title screen until the player exits. Returns the game's loop if she exited from one.

    `broken` has the fault of each installed game that has no usable id, by its file's name.
    """
    title = Title(entries, preferences, broken)
    preferences.report(title.notices)
    while (request := title.ask(backend)) is not None:
        entry = next(one for one in entries if one.id == request.game)
        with closing(Slot(Folders.of_user(), request.game)) as slot:
            play_loop = _open(request, entry, slot)
            if isinstance(play_loop, Message):
                title.refuse(play_loop)
                continue
            play_loop.play(backend, preferences)
        if not play_loop.returns_to_title:
            return play_loop
        entry = next((one for one in entries if one.id == play_loop.next_game), entry)
        title = Title(entries, preferences, broken, last_played=entry)
    return None


def _open(request: PlayRequest, entry: GameEntry, slot: Slot) -> PlayLoop | Message:
    """Open the requested run. On failure, returns the message to show."""
    choices = {
        "new": request.is_new,
        "hero": request.hero,
        "name": request.name,
        "seed": request.seed,
        "daily": request.is_daily,
        "challenge": request.challenges,
    }
    options = argparse.Namespace(**NO_CHOICES | choices, lang=None)
    try:
        game = entry.game()
        if request.aside is not None:
            slot.bring_back(request.aside)
        return PlayLoop(game, Opener(game, slot, options))
    except BlockingIOError:
        return Message("save.in_use", {})
    except OSError as error:
        return Message("title.unmoved", {"reason": reason_for(error)})
    except SaveError as error:
        return error.on_title
    except (CommandError, BrokenGameError, ContentError, UnavailableError) as error:
        return Message("title.unavailable", {"reason": _first_line(error)})


def _first_line(error: Exception) -> str:
    return printable(str(error).partition("\n")[0])
