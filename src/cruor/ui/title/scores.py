"""Each game's best runs."""

from functools import partial

from cruor.rules.words import Message
from cruor.runs.scores import Score, ScoreTable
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
        self._scores: list[Score] = []
        self._problem = ""
        try:
            self._scores = ScoreTable(offer.slot.folders, offer.id).read()[:_SHOWN]
        except (RunFileError, OSError) as error:
            self._problem = printable(str(error))

    def title(self, text: Text) -> str:
        return text("title.scores")

    def rows(self, text: Text) -> list[Row]:
        offer = self._offer
        about = self._problem or ("" if self._scores else text("scores.none"))
        digits = max((len(str(one.score)) for one in self._scores), default=0)
        return [
            Row(text("title.game"), offer.name(text), lambda: about, turn=self._turn),
            *(
                Row(
                    f"{rank:>3}. {one.score:>{digits}}  {offer.class_name(one.hero, text)}",
                    f"{printable(one.date[:10])}  {offer.words(f'end.title.{one.outcome}', text)}",
                    partial(self._about, one, text),
                    partial(self._again, one),
                )
                for rank, one in enumerate(self._scores, start=1)
            ),
        ]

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
