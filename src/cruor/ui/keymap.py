"""Maps keys to actions, from a game's defaults, the user's bindings and the keyboard layout."""

from collections.abc import Iterator, Mapping
from typing import Any, Self, TypeAlias

from cruor.runs.session import Session
from cruor.runs.settings.settings import RESERVED_KEYS, Digits, KeyboardLayout, Settings
from cruor.runs.settings.settings import Keys as Keys
from cruor.ui.input import ANSWER_KEYS, CENTRE_KEY, WAIT_KEY

#: A layout: maps a key's character on a US keyboard to its character here, where they differ.
Labels: TypeAlias = Mapping[str, str]

#: A terminal can't detect the layout, so the user chooses one of these in the settings.
LATIN_LAYOUTS: dict[KeyboardLayout, Labels] = {
    KeyboardLayout.AZERTY: dict(zip("qwazm;123456789", "azqw,m&é\"'(-è_ç", strict=True)),
    KeyboardLayout.QWERTZ: {"y": "z", "z": "y"},
}
#: On a Greek keyboard, one letter key types a punctuation mark.
GREEK_SIGNS: Labels = {"q": ";"}

#: The layout that the open window detected. None in a terminal.
_detected: Labels | None = None

_OTHER_LAYOUTS = (*LATIN_LAYOUTS.values(), GREEK_SIGNS)


class KeyPosition(str):
    """A default key chosen for its position on the keyboard, like WASD, not for its character."""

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
        """`usual` holds the default keys, and `chosen` the user's, which take priority."""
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
                # Let a digit key work without Shift. And since a terminal's layout may be unknown,
                # let an unbound letter do what it would on another layout.
                for layout in [labels or {}] if place.isdigit() else _OTHER_LAYOUTS:
                    self._actions.setdefault(_label(place, layout), action)

    @classmethod
    def of(cls, session: Session[Any]) -> Self:
        settings, usual = session.settings, session.game.keys
        has_digits = any(key in ANSWER_KEYS for keys in usual.values() for key in keys)
        if has_digits and settings.digits is Digits.MOVE:
            # There, Tab comes before a digit to give its number, so it mustn't act by itself.
            usual = {action: [key for key in usual[action] if key != "tab"] for action in usual}
        return cls(usual, session.game.chosen_keys(settings.keys), labels_in_use(settings))

    def action(self, key: str) -> str | None:
        """Returns a key's action. An unbound capital acts as its small letter, for Caps Lock."""
        return self._actions.get(key) or self._actions.get(key.lower())

    def owner(self, key: str) -> str | None:
        """Returns the action that the key is explicitly bound to, if any."""
        return next((action for action, keys in self.keys.items() if key in keys), None)

    def key(self, action: str) -> str:
        """Returns the action's first key, for display, or "" if it has none."""
        return next(iter(self.keys[action]), "")


def fitted(usual: Keys, labels: Labels) -> Keys:
    """Returns the default keys adapted to a layout.

    If a `KeyPosition` lands on another action's letter, that action gets the key that was freed.
    """
    # Digits keep their names, since menus show them, and every layout can type them.
    moves = {place: _label(place, labels) for _, place in _places(usual) if not place.isdigit()}
    origins: dict[str, str] = {label: place for place, label in moves.items()}

    def moved(key: str) -> str:
        if isinstance(key, KeyPosition):
            return str(moves.get(key, key))
        # The freed key may itself be where another position has landed, so follow the chain.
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
    # The shifted form of a punctuation key is unknown, so such a key is not remapped.
    return label.upper() if label.isalpha() and len(label.upper()) == 1 else place
