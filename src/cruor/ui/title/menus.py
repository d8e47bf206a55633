"""The title screen's menus: games, a new run and its challenges, scores, and runs set aside."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType

from cruor.rules.messages import Message
from cruor.runs.daily import today
from cruor.runs.saves.slots import SaveSummary
from cruor.runs.scores import (
    Ranking,
    Score,
    ScoreTable,
    challenges_line,
    date_label,
    ranking_title,
    rankings,
)
from cruor.runs.storage import RunFileError
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui.challenges import describe_challenge, toggled
from cruor.ui.forms.form import Form, Go, Next, Row, TextField
from cruor.ui.title.games import GameEntry, PlayRequest, TitleState, UnavailableError
from cruor.ui.title.mods import ModsForm

_LONGEST_NAME, _LONGEST_SEED = 20, 20
_SCORES_SHOWN = 100


class NewGameForm(Form):
    def __init__(
        self,
        title_state: TitleState,
        entry: GameEntry,
        hero: str | None = None,
        seed: int | None = None,
        challenges: Sequence[str] = (),
    ) -> None:
        """Raises UnavailableError."""
        super().__init__()
        self._state, self._entry = title_state, entry
        self._heroes = list(entry.game().heroes(entry.content()))
        self._hero = hero if hero in self._heroes else next(iter(self._heroes), None)
        self._challenges = ChallengesForm(entry, challenges)
        self._name = TextField(_LONGEST_NAME)
        self._seed = TextField(_LONGEST_SEED, str.isdecimal, "" if seed is None else str(seed))
        # A game with no classes asks only for a seed, and opens on the row that begins it.
        self.cursor = self._heroes.index(self._hero) if self._hero else 1

    def title(self, text: Text) -> str:
        return f"{text('title.new')}: {self._entry.name(text)}"

    def rows(self, text: Text) -> list[Row]:
        entry = self._entry
        rows = [
            Row(
                f"({'x' if hero == self._hero else ' '}) {entry.class_name(hero, text)}",
                about=partial(entry.words, f"class.about.{hero}", text),
                choose=partial(self._pick, hero),
            )
            for hero in self._heroes
        ]
        fields = {"name": self._name, "seed": self._seed} if rows else {"seed": self._seed}
        rows += [
            Row(
                text(f"title.{name}"),
                text(f"title.blank.{name}"),
                partial(text, f"title.about.{name}"),
                field=field,
            )
            for name, field in fields.items()
        ]
        if self._challenges.offered:
            rows.append(self._challenges.summary(text))
        swap = text("title.sets_aside") if entry in self._state.saved else ""
        return [
            *rows,
            Row(
                text("title.begin"),
                about=lambda: f"{entry.about(text)} {swap}",
                choose=self._begin,
            ),
            Row(
                text("daily.begin"),
                today(),
                lambda: f"{text('daily.about')} {swap}",
                partial(self._begin, is_daily=True),
            ),
        ]

    def _pick(self, hero: str) -> None:
        self._hero, self.cursor = hero, len(self._heroes)

    def _begin(self, *, is_daily: bool = False) -> Go:
        name = unicodedata.normalize("NFC", self._name.typed.strip()) or None
        # A score's seed may be negative, and the player may have deleted all but its minus sign.
        seed = int(self._seed.typed) if self._seed.typed.lstrip("-") else None
        request = PlayRequest(
            self._entry.id,
            is_new=True,
            hero=self._hero,
            name=name,
            seed=seed,
            is_daily=is_daily,
            challenges=self._challenges.chosen,
        )
        return self._state.ask_for(request)


class ChallengesForm(Form):
    def __init__(self, entry: GameEntry, chosen: Sequence[str]) -> None:
        """Raises UnavailableError."""
        super().__init__()
        self._entry = entry
        self.offered = entry.game().challenges(entry.content())
        self.chosen = tuple(id for id in chosen if id in self.offered)

    def title(self, text: Text) -> str:
        return text("challenges.title")

    def summary(self, text: Text) -> Row:
        """Returns the row that opens this form."""
        if not self.chosen:
            count, about = text("challenges.none"), text("challenges.about")
        else:
            count = text("challenges.count", n=len(self.chosen), total=len(self.offered))
            about = challenges_line(self.chosen, self._entry.own_text(text))
        return Row(self.title(text), count, lambda: about, lambda: self)

    def rows(self, text: Text) -> list[Row]:
        own = self._entry.own_text(text)
        rows = [
            Row(
                f"[{'x' if id in self.chosen else ' '}] {own.name(f'fx.{id}')}",
                about=partial(describe_challenge, id, self._entry.content(), own),
                choose=partial(self._toggle, id),
            )
            for id in self.offered
        ]
        return [*rows, Row(text("challenges.done"), "", self.summary(text).about, lambda: Go.BACK)]

    def _toggle(self, id: str) -> None:
        self.chosen = toggled(self.chosen, id)


class ScoresForm(Form):
    def __init__(self, title_state: TitleState, entry: GameEntry) -> None:
        super().__init__()
        self._state = title_state
        self._show(entry)

    def _cycle_game(self, step: int) -> None:
        self._show(self._state.entry_after(self._entry, step))

    def _show(self, entry: GameEntry) -> None:
        self._entry = entry
        self._tables: dict[Ranking, list[Score]] = {}
        self._problem = ""
        try:
            self._tables = rankings(ScoreTable(entry.slot.folders, entry.id).read())
        except (RunFileError, OSError) as error:
            self._problem = printable(str(error))

    def title(self, text: Text) -> str:
        return text("title.scores")

    def rows(self, text: Text) -> list[Row]:
        entry = self._entry
        about = self._problem or ("" if self._tables else text("scores.none"))
        rows = [Row(text("title.game"), entry.name(text), lambda: about, cycle=self._cycle_game)]
        for ranking, scores in self._tables.items():
            if list(self._tables) != [Ranking()]:
                title = ranking_title(ranking, entry.own_text(text) if ranking.challenges else text)
                rows.append(Row(title, about=partial(str, title)))
            digits = max(len(str(one.score)) for one in scores)
            rows += [
                Row(
                    f"{rank:>3}. {one.score:>{digits}}  {entry.class_name(one.hero, text)}",
                    f"{date_label(one, text)}  {entry.words(f'end.title.{one.outcome}', text)}",
                    partial(self._about, one, text),
                    partial(self._play_again, one),
                )
                for rank, one in enumerate(scores[:_SCORES_SHOWN], start=1)
            ]
        return rows

    def _about(self, score: Score, text: Text) -> str:
        ending = self._entry.own_text(text).render(score.ending)
        length, seed = self._entry.length(score.turns, text), text("end.seed", n=score.seed)
        return f"{ending} {length}. {seed}. {text('title.same_seed')}"

    def _play_again(self, score: Score) -> Next:
        def form_for(entry: GameEntry) -> Form:
            return NewGameForm(self._state, entry, score.hero, score.seed, score.challenges)

        return _try_opening(self, form_for, self._entry)


class MainForm(Form):
    """The first menu: the main game's, which leads to the others, or that of one game in YAML."""

    def __init__(
        self,
        title_state: TitleState,
        entry: GameEntry,
        settings: Callable[[], Form],
        encyclopedia: Callable[[GameEntry], None],
    ) -> None:
        """Raises UnavailableError."""
        super().__init__()
        self._state, self._settings, self._encyclopedia = title_state, settings, encyclopedia
        self.entry, self.is_last_screen = entry, entry is title_state.entries[0]
        entry.content()
        self._sequel = entry.game().sequel

    def title(self, text: Text) -> str:
        return self.entry.name(text) if self.entry.has_own_title else text("title.motto")

    def rows(self, text: Text) -> list[Row]:
        title_state, main = self._state, self.entry
        others = title_state.entries[1:] if self.is_last_screen else []

        def row(name: str, choose: Callable[[], Next], value: str = "") -> Row:
            return Row(text(f"title.{name}"), value, partial(text, f"title.about.{name}"), choose)

        rows = [
            Row(
                text("title.continue"),
                entry.heading(saved, text),
                partial(entry.details, saved, text),
                partial(title_state.ask_for, PlayRequest(entry.id)),
            )
            for entry, saved in title_state.saved.items()
            if entry is main or self.is_last_screen
        ]
        new_game = partial(_try_opening, self, partial(NewGameForm, title_state), main)
        rows.append(Row(text("title.new"), main.name(text), partial(main.about, text), new_game))
        rows += [
            _game_row(self, self._form_for, entry, text)
            for entry in title_state.entries[1:]
            if entry.id == self._sequel and entry is not main
        ]
        if others:
            games = partial(GamesForm, "title.games", others, self._form_for, title_state.broken)
            rows.append(row("games", games))
        if title_state.aside and self.is_last_screen:
            rows.append(row("aside", partial(AsideForm, title_state), str(len(title_state.aside))))
        rows += [
            row("book", partial(_try_opening, self, self._encyclopedia, main)),
            row("scores", partial(ScoresForm, title_state, main)),
            row("mods", partial(ModsForm, title_state, main)),
            row("settings", self._settings),
        ]
        return [*rows, row("exit", lambda: Go.OUT)] if self.is_last_screen else rows

    def _form_for(self, entry: GameEntry) -> Form:
        if entry.is_yaml:
            return MainForm(self._state, entry, self._settings, self._encyclopedia)
        return NewGameForm(self._state, entry)


class GamesForm(Form):
    """Asks which game, and goes on to a form for it."""

    def __init__(
        self,
        title_key: str,
        entries: Sequence[GameEntry],
        form_for: Callable[[GameEntry], Form],
        broken: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        super().__init__()
        self._broken = broken
        self._title_key, self._entries, self._form_for = title_key, entries, form_for

    def title(self, text: Text) -> str:
        return text(self._title_key)

    def rows(self, text: Text) -> list[Row]:
        rows = [_game_row(self, self._form_for, entry, text) for entry in self._entries]
        return rows + [
            Row(
                printable(name),
                text("mods.state.faulty"),
                partial(text, "title.unavailable", reason=reason),
            )
            for name, reason in self._broken.items()
        ]


def _game_row(
    top: Form, form_for: Callable[[GameEntry], Form], entry: GameEntry, text: Text
) -> Row:
    choose = partial(_try_opening, top, form_for, entry)
    return Row(entry.name(text), about=partial(entry.about, text), choose=choose)


def _try_opening(top: Form, open_for: Callable[[GameEntry], Next], entry: GameEntry) -> Next:
    """Opens a screen for a game. If the game can't be loaded, the top form says why.

    Even a game whose menu is open may fail, as the Mods screen makes it load again.
    """
    try:
        return open_for(entry)
    except UnavailableError as error:
        top.warning = Message("title.unavailable", {"reason": str(error)})
        return None


class AsideForm(Form):
    def __init__(self, title_state: TitleState) -> None:
        super().__init__()
        self._state, self._runs = title_state, title_state.runs_set_aside()

    def title(self, text: Text) -> str:
        return text("title.aside")

    def rows(self, text: Text) -> list[Row]:
        rows = [
            Row(
                entry.heading(saved, text),
                f"{saved.when:%Y-%m-%d %H:%M}",
                partial(self._about, entry, saved, text),
                partial(self._state.ask_for, PlayRequest(entry.id, aside=saved.save)),
            )
            for entry, saved in self._runs
        ]
        return rows or [Row(text("title.none_aside"))]

    def _about(self, entry: GameEntry, saved: SaveSummary, text: Text) -> str:
        swap = f" {text('title.sets_aside')}" if entry in self._state.saved else ""
        return entry.details(saved, text) + swap
