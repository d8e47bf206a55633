"""Which key does what: a game's keys, the user's over them, and the keyboard's layout."""

from collections.abc import Iterator, Mapping
from typing import Any, Self, TypeAlias

from cruor.runs.session import Session
from cruor.runs.settings.settings import RESERVED_KEYS, KeyboardLayout, Settings
from cruor.runs.settings.settings import Keys as Keys
from cruor.ui.input import CENTRE_KEY, WAIT_KEY

#: For each place whose character differs from the US keyboard's, that character.
Labels: TypeAlias = Mapping[str, str]

#: A terminal can't tell the layout, so these are chosen in the settings.
LATIN_LAYOUTS: dict[KeyboardLayout, Labels] = {
    KeyboardLayout.AZERTY: dict(zip("qwazm;123456789", "azqw,m&é\"'(-è_ç", strict=True)),
    KeyboardLayout.QWERTZ: {"y": "z", "z": "y"},
}
#: The one letter's place that has a sign on a Greek keyboard.
GREEK_SIGNS: Labels = {"q": ";"}

#: What the open window has learnt from the system. None in a terminal.
_detected: Labels | None = None

_OTHER_LAYOUTS = (*LATIN_LAYOUTS.values(), GREEK_SIGNS)


class KeyPosition(str):
    """A usual key that is chosen for its place on the keyboard, and not for its character."""

    def __new__(cls, key: str) -> "KeyPosition":
        return super().__new__(cls, key)


def set_detected(labels: Labels | None) -> None:
    global _detected
    _detected = labels


def labels_in_use(settings: Settings) -> Labels:
    return LATIN_LAYOUTS.get(settings.keyboard, {}) if _detected is None else _detected


class Keymap:
    def __init__(
        self, usual: Keys, chosen: Keys | None = None, labels: Labels | None = None
    ) -> None:
        """A key that the user has chosen for one action is taken from any other."""
        chosen = {action: keys for action, keys in (chosen or {}).items() if action in usual}
        taken = {key for keys in chosen.values() for key in keys}
        self.keys: Keys = {
            action: chosen.get(action, [key for key in keys if key not in taken])
            for action, keys in fitted(usual, labels or {}).items()
        }
        self._actions = {key: action for action, keys in self.keys.items() for key in keys}
        if waiting := next((action for action in usual if WAIT_KEY in usual[action]), None):
            self._actions[CENTRE_KEY] = waiting
        for action, place in _places(usual):
            if action not in chosen and place not in taken:
                # A digit works without Shift. A terminal's layout may be unknown, so a letter with
                # no action does what it would on another one.
                for layout in [labels or {}] if place.isdigit() else _OTHER_LAYOUTS:
                    self._actions.setdefault(_label(place, layout), action)

    @classmethod
    def of(cls, session: Session[Any]) -> Self:
        settings = session.settings
        return cls(session.game.keys, settings.keys.get(session.game.id), labels_in_use(settings))

    def action(self, key: str) -> str | None:
        """A capital with no action of its own has its small letter's, in case of Caps Lock."""
        return self._actions.get(key) or self._actions.get(key.lower())

    def owner(self, key: str) -> str | None:
        """The action that lists the key."""
        return next((action for action, keys in self.keys.items() if key in keys), None)

    def key(self, action: str) -> str:
        """The key to name on the screen."""
        return next(iter(self.keys[action]), "")


def fitted(usual: Keys, labels: Labels) -> Keys:
    """The usual keys on this layout. A letter that a position displaces gets the freed key."""
    # Digits keep their names, since menus show them, and every layout can type them.
    moves = {place: _label(place, labels) for _, place in _places(usual) if not place.isdigit()}
    origins: dict[str, str] = {label: place for place, label in moves.items()}

    def moved(key: str) -> str:
        if isinstance(key, KeyPosition):
            return str(moves.get(key, key))
        for _ in origins:
            key = origins.get(key, key)
        return str(key)

    return {
        action: [new for key in keys if (new := moved(key)) == key or new not in RESERVED_KEYS]
        for action, keys in usual.items()
    }


def _places(usual: Keys) -> Iterator[tuple[str, KeyPosition]]:
    return (
        (action, key) for action in usual for key in usual[action] if isinstance(key, KeyPosition)
    )


def _label(place: str, labels: Labels) -> str:
    label = labels.get(place.lower(), place)
    if not place.isupper():
        return label
    # What Shift makes of a sign isn't known.
    return label.upper() if label.isalpha() and len(label.upper()) == 1 else place
