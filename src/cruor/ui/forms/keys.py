"""The forms in which a player rebinds a game's keys."""

from collections.abc import Mapping, Sequence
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
        """Binds keys to an action, taking them from any other. None restores the defaults.

        If any of that couldn't be written to the settings file, returns the reason.
        """
        wanted = self.usual[action] if keys is None else keys
        changes: dict[str, Sequence[str] | None] = {
            other: [key for key in held if key not in wanted]
            for other, held in self.chosen.items()
            if other != action and set(held) & set(wanted)
        }
        return self._bind(changes | {action: keys})

    def reset_all(self) -> Message | None:
        """Restores every action's default keys. Returns the same as `give`."""
        return self._bind(dict.fromkeys(self.chosen))

    def _bind(self, changes: Mapping[str, Sequence[str] | None]) -> Message | None:
        failures = [
            self.preferences.bind(self.game.keys_id(action), action, keys)
            for action, keys in changes.items()
        ]
        return next(filter(None, failures), None)


class KeysForm(Form):
    def __init__(self, editor: KeyEditor) -> None:
        super().__init__()
        self._editor = editor

    def title(self, text: Text) -> str:
        name = self._editor.text.name(f"game.{self._editor.game.id}")
        return f"{text('setting.keys')}: {name}"

    def rows(self, text: Text) -> list[Row]:
        editor = self._editor
        rows = [
            Row(
                editor.words_for(action),
                editor.names(keys),
                partial(self._about, action, text),
                partial(ActionForm, editor, action, self),
            )
            for action, keys in editor.keymap.keys.items()
        ]
        return [*rows, Row(text("rebind.reset_all"), choose=partial(ResetForm, editor, self))]

    def _about(self, action: str, text: Text) -> str:
        editor = self._editor
        usual = editor.names(editor.usual[action])
        return text("rebind.about", action=editor.words_for(action), keys=usual)


class ResetForm(Form):
    """Asks for confirmation before resetting all keys, since that can't be undone."""

    def __init__(self, editor: KeyEditor, parent: Form) -> None:
        super().__init__()
        self._editor, self._parent = editor, parent

    def title(self, text: Text) -> str:
        return self._parent.title(text)

    def rows(self, text: Text) -> list[Row]:
        return [
            Row(text("rebind.keep"), choose=lambda: Go.BACK),
            Row(text("rebind.reset_all"), choose=self._reset),
        ]

    def _reset(self) -> Go:
        self._parent.warning = self._editor.reset_all()
        return Go.BACK


class ActionForm(Form):
    def __init__(self, editor: KeyEditor, action: str, parent: Form) -> None:
        super().__init__()
        self._editor, self._action, self._parent = editor, action, parent

    def title(self, text: Text) -> str:
        return self._editor.words_for(self._action)

    def rows(self, text: Text) -> list[Row]:
        editor = self._editor
        now, usual = editor.keymap.keys[self._action], editor.usual[self._action]
        about = partial(text, "rebind.now", keys=editor.names(now))
        kept = [key for key in now if can_be_chosen(key)]
        return [
            Row(text("rebind.replace"), "", about, partial(self._ask, [])),
            Row(text("rebind.add"), "", about, partial(self._ask, kept)),
            Row(text("rebind.reset"), editor.names(usual), about, partial(self._give, None)),
        ]

    def _ask(self, kept: list[str], why: Message | None = None, confirmed: str = "") -> None:
        self.warning = why or Message("rebind.press", {})
        self.key_handler = partial(self._take, kept, confirmed)

    def _take(self, kept: list[str], confirmed: str, key: str) -> Next:
        """Handles the key to bind. If another action has it, a second press confirms."""
        editor = self._editor
        owner, name = editor.keymap.owner(key), editor.names([key])
        if not can_be_chosen(key):
            self._ask(kept, Message("rebind.reserved", {"key": name}))
        elif owner is not None and owner != self._action and key != confirmed:
            is_its_last = len(editor.keymap.keys[owner]) == 1
            told = "rebind.taken_last" if is_its_last else "rebind.taken"
            self._ask(kept, Message(told, {"key": name, "action": editor.words_for(owner)}), key)
        else:
            return self._give([key, *(one for one in kept if one != key)])
        return None

    def _give(self, keys: Sequence[str] | None) -> Go:
        self._parent.warning = self._editor.give(self._action, keys)
        return Go.BACK
