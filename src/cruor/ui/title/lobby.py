"""What the title screen's forms share."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from cruor.runs.glance import Glance, glance_at
from cruor.runs.saves import Save
from cruor.ui.forms.form import Go
from cruor.ui.title.offers import Offer, Wish


class Lobby:
    def __init__(self, offers: Sequence[Offer]) -> None:
        """The first is the main game."""
        self.offers = offers
        self.wish: Wish | None = None
        self.look_again()

    def look_again(self) -> None:
        self.saved = dict(_glances((offer, offer.slot.save) for offer in self.offers))
        #: These may be many, so they are read only when they are asked for.
        self.aside: list[tuple[Offer, Save]] = []
        for offer in self.offers:
            with suppress(OSError):
                self.aside += [(offer, save) for save in offer.slot.runs_set_aside()]

    def runs_set_aside(self) -> list[tuple[Offer, Glance]]:
        return _glances(self.aside)

    def ask_for(self, wish: Wish) -> Go:
        self.wish = wish
        return Go.OUT


def _glances(saves: Iterable[tuple[Offer, Save]]) -> list[tuple[Offer, Glance]]:
    """The most recently played first."""
    runs = [(offer, saved) for offer, save in saves if (saved := glance_at(save))]
    return sorted(runs, key=lambda run: run[1].when, reverse=True)
