"""The forms in which a player rebinds a game's keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from cruor.content.content import Content
from cruor.rules.messages import Message
from cruor.runs.game import Game
from cruor.runs.settings.preferences import Preferences
from cruor.runs.settings.settings import Keys, can_be_chosen
from cruor.text.catalog import Text
from cruor.ui.forms.form import Form, Go, Next, Row
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap, fitted, labels_in_use


@dataclass(frozen=True, slots=True)
class KeyEditor:
    """Reads and changes the user's key bindings for one game."""

    game: Game[Any]
    content: Content
    preferences: Preferences

    @property
    def text(self) -> Text:
        """The game's own texts, since only they name its actions."""
        return self.preferences.text_of(self.content)

    @property
    def chosen(self) -> Keys:
        return self.game.chosen_keys(self.preferences.settings.keys)

    @property
    def usual(self) -> Keys:
        return fitted(self.game.keys, labels_in_use(self.preferences.settings))

    @property
    def keymap(self) -> Keymap:
        return Keymap(self.usual, self.chosen)

    def words_for(self, action: str) -> str:
        return self.text.name(f"keys.{self.game.keys_id(action)}.{action}")

    def names(self, keys: Sequence[str]) -> str:
        return " ".join(key_name(key, self.text) for key in keys) or self.text("rebind.none")

    def give(self, action: str, keys: Sequence[str] | None) -> Message | None:
        """Binds keys to an action, taking them from any other. None restores the defaults."""
        wanted = self.usual[action] if keys is None else keys
        for other, held in self.chosen.items():
            if other != action and set(held) & set(wanted):
                self._bind(other, [key for key in held if key not in wanted])
        return self._bind(action, keys)

    def _bind(self, action: str, keys: Sequence[str] | None) -> Message | None:
        return self.preferences.bind(self.game.keys_id(action), action, keys)


class KeysForm(Form):
    def __init__(self, controls: KeyEditor) -> None:
        super().__init__()
        self._controls = controls

    def title(self, text: Text) -> str:
        name = self._controls.text.name(f"game.{self._controls.game.id}")
        return f"{text('setting.keys')}: {name}"

    def rows(self, text: Text) -> list[Row]:
        controls = self._controls
        rows = [
            Row(
                controls.words_for(action),
                controls.names(keys),
                partial(self._about, action, text),
                partial(ActionForm, controls, action, self),
            )
            for action, keys in controls.keymap.keys.items()
        ]
        return [*rows, Row(text("rebind.reset_all"), choose=partial(ResetForm, controls, self))]

    def _about(self, action: str, text: Text) -> str:
        controls = self._controls
        usual = controls.names(controls.usual[action])
        return text("rebind.about", action=controls.words_for(action), keys=usual)


class ResetForm(Form):
    """Asks for confirmation before resetting all keys, since that can't be undone."""

    def __init__(self, controls: KeyEditor, parent: Form) -> None:
        super().__init__()
        self._controls, self._parent = controls, parent

    def title(self, text: Text) -> str:
        return self._parent.title(text)

    def rows(self, text: Text) -> list[Row]:
        return [
            Row(text("rebind.keep"), choose=lambda: Go.BACK),
            Row(text("rebind.reset_all"), choose=self._reset),
        ]

    def _reset(self) -> Go:
        for action in self._controls.chosen:
            self._parent.warning = self._controls.give(action, None)
        return Go.BACK


class ActionForm(Form):
    def __init__(self, controls: KeyEditor, action: str, parent: Form) -> None:
        super().__init__()
        self._controls, self._action, self._parent = controls, action, parent

    def title(self, text: Text) -> str:
        return self._controls.words_for(self._action)

    def rows(self, text: Text) -> list[Row]:
        controls = self._controls
        now, usual = controls.keymap.keys[self._action], controls.usual[self._action]
        about = partial(text, "rebind.now", keys=controls.names(now))
        kept = [key for key in now if can_be_chosen(key)]
        return [
            Row(text("rebind.replace"), "", about, partial(self._ask, [])),
            Row(text("rebind.add"), "", about, partial(self._ask, kept)),
            Row(text("rebind.reset"), controls.names(usual), about, partial(self._give, None)),
        ]

    def _ask(self, kept: list[str], why: Message | None = None, confirmed: str = "") -> None:
        self.warning = why or Message("rebind.press", {})
        self.catch = partial(self._take, kept, confirmed)

    def _take(self, kept: list[str], confirmed: str, key: str) -> Next:
        """Handles the key to bind. If another action has it, a second press confirms."""
        controls = self._controls
        owner, name = controls.keymap.owner(key), controls.names([key])
        if not can_be_chosen(key):
            self._ask(kept, Message("rebind.reserved", {"key": name}))
        elif owner is not None and owner != self._action and key != confirmed:
            is_its_last = len(controls.keymap.keys[owner]) == 1
            told = "rebind.taken_last" if is_its_last else "rebind.taken"
            self._ask(kept, Message(told, {"key": name, "action": controls.words_for(owner)}), key)
        else:
            return self._give([key, *(one for one in kept if one != key)])
        return None

    def _give(self, keys: Sequence[str] | None) -> Go:
        self._parent.warning = self._controls.give(self._action, keys)
        return Go.BACK
