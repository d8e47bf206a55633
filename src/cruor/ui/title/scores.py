"""Each game's best runs."""

from functools import partial

from cruor.rules.words import Message
from cruor.runs.scores import Ranking, Score, ScoreTable, ranking_title, rankings
from cruor.runs.storage import RunFileError
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui.forms.form import Form, Row
from cruor.ui.title.lobby import Lobby
from cruor.ui.title.new_game import NewGameForm
from cruor.ui.title.offers import UnavailableError

_SHOWN = 100


class ScoresForm(Form):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._lobby = lobby
        self._offer = lobby.offers[0]
        self._turn(0)

    def _turn(self, step: int) -> None:
        offers = self._lobby.offers
        self._offer = offer = offers[(offers.index(self._offer) + step) % len(offers)]
        self._tables: dict[Ranking, list[Score]] = {}
        self._problem = ""
        try:
            self._tables = rankings(ScoreTable(offer.slot.folders, offer.id).read())
        except (RunFileError, OSError) as error:
            self._problem = printable(str(error))

    def title(self, text: Text) -> str:
        return text("title.scores")

    def rows(self, text: Text) -> list[Row]:
        offer = self._offer
        about = self._problem or ("" if self._tables else text("scores.none"))
        rows = [Row(text("title.game"), offer.name(text), lambda: about, turn=self._turn)]
        for mods, scores in self._tables.items():
            if list(self._tables) != [()]:
                title = ranking_title(mods, text)
                rows.append(Row(title, about=partial(str, title)))
            digits = max(len(str(one.score)) for one in scores)
            rows += [
                Row(
                    f"{rank:>3}. {one.score:>{digits}}  {offer.class_name(one.hero, text)}",
                    f"{printable(one.date[:10])}  {offer.words(f'end.title.{one.outcome}', text)}",
                    partial(self._about, one, text),
                    partial(self._again, one),
                )
                for rank, one in enumerate(scores[:_SHOWN], start=1)
            ]
        return rows

    def _about(self, score: Score, text: Text) -> str:
        ending = self._offer.own_text(text).render(score.ending)
        length, seed = self._offer.length(score.turns, text), text("end.seed", n=score.seed)
        return f"{ending} {length}. {seed}. {text('title.same_seed')}"

    def _again(self, score: Score) -> Form | None:
        try:
            return NewGameForm(self._lobby, self._offer, score.hero, score.seed)
        except UnavailableError as error:
            self.warning = Message("title.unavailable", {"reason": str(error)})
            return None
