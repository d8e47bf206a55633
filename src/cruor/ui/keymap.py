"""Which key does what: a game's own keys, with the user's over them."""

from typing import Any, Self

from cruor.runs.bindings import Keys as Keys
from cruor.runs.session import Session
from cruor.ui.keys import CENTRE_KEY, WAIT_KEY


class Keymap:
    def __init__(self, usual: Keys, chosen: Keys | None = None) -> None:
        """A key that the user has chosen for one action is taken from any other."""
        chosen = {action: keys for action, keys in (chosen or {}).items() if action in usual}
        taken = {key for keys in chosen.values() for key in keys}
        self.keys: Keys = {
            action: chosen.get(action, [key for key in keys if key not in taken])
            for action, keys in usual.items()
        }
        self._actions = {key: action for action, keys in self.keys.items() for key in keys}
        if waiting := next((action for action in usual if WAIT_KEY in usual[action]), None):
            self._actions[CENTRE_KEY] = waiting

    @classmethod
    def of(cls, session: Session[Any]) -> Self:
        return cls(session.game.keys, session.settings.keys.get(session.game.id))

    def action(self, key: str) -> str | None:
        return self._actions.get(key)

    def key(self, action: str) -> str:
        """The key to name on the screen."""
        return next(iter(self.keys[action]), "")
