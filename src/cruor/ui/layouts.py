"""Keyboard layouts: which character is at each place on the keyboard.

A place is named by what it types on a US keyboard. Most of a game's keys are chosen for their
letter, as `i` is for the inventory. Others are chosen for their place, as `w` `a` `s` `d` are; a
game marks those with `Place`, and `Keymap` moves them to suit the player's layout.
"""

from collections.abc import Mapping
from typing import TypeAlias

from cruor.runs.settings import Layout, Settings

#: For each place whose character differs from the US keyboard's, that character.
Labels: TypeAlias = Mapping[str, str]

#: A terminal can't tell the layout, so these are chosen in the settings.
LATIN_LAYOUTS: dict[Layout, Labels] = {
    Layout.AZERTY: dict(zip("qwazm;123456789", "azqw,m&é\"'(-è_ç", strict=True)),
    Layout.QWERTZ: {"y": "z", "z": "y"},
}
#: The one letter's place that has a sign on a Greek keyboard.
GREEK_SIGNS: Labels = {"q": ";"}

#: What the open window has learnt from the system. None in a terminal.
_detected: Labels | None = None


class Place(str):
    """A usual key that is chosen for its place on the keyboard, and not for its character."""

    def __new__(cls, key: str) -> "Place":
        return super().__new__(cls, key)


def set_detected(labels: Labels | None) -> None:
    global _detected
    _detected = labels


def labels_in_use(settings: Settings) -> Labels:
    return LATIN_LAYOUTS.get(settings.keyboard, {}) if _detected is None else _detected
