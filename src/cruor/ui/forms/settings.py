"""The settings form."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cruor.content.content import Content
from cruor.runs.settings.preferences import Preferences
from cruor.runs.settings.settings import Characters, Colours, Digits, KeyboardLayout, Palette
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.forms.form import Form, Next, Row

_SAMPLES = (palette.BAD, palette.WARNING, palette.GOOD, palette.MANA)
_SWITCH = (True, False)
#: The values that each setting cycles through. The settings file may give other numbers.
_CHOICES: dict[str, Sequence[Any]] = {
    "animation_speed": (0, 0.5, 1, 2, 4),
    "lighting": _SWITCH,
    "palette": list(Palette),
    "hints": _SWITCH,
    "mouse": _SWITCH,
    "keyboard": list(KeyboardLayout),
    "digits": list(Digits),
    "colours": list(Colours),
    "characters": list(Characters),
    "font_size": (12, 14, 16, 18, 20, 24, 28, 32, 40, 48),
}


class SettingsForm(Form):
    def __init__(
        self, preferences: Preferences, content: Content, open_keys: Callable[[], Next]
    ) -> None:
        super().__init__()
        self._preferences, self._content, self._open_keys = preferences, content, open_keys

    def title(self, text: Text) -> str:
        return text("settings.title")

    def rows(self, text: Text) -> list[Row]:
        languages, settings = self._content.languages, self._preferences.settings
        code = text.language
        rows = [
            self._row("language", languages[code].name, code, list(languages), text),
            Row(text("setting.keys"), "…", partial(text, "setting.about.keys"), self._open_keys),
        ]
        for name, choices in _CHOICES.items():
            value = getattr(settings, name)
            rows.append(self._row(name, _value_text(name, value, text), value, choices, text))
        return rows

    def _row(self, name: str, shown: str, value: Any, choices: Sequence[Any], text: Text) -> Row:
        def cycle(step: int) -> None:
            values = choices if value in choices else sorted([*choices, value])
            following = values[(values.index(value) + step) % len(values)]
            self.warning = self._preferences.change(name, following)

        about = partial(text, f"setting.about.{name}")
        samples = _SAMPLES if name == "palette" else ()
        return Row(text(f"setting.{name}"), shown, about, cycle=cycle, samples=samples)


def _value_text(name: str, value: object, text: Text) -> str:
    if isinstance(value, bool) or value == 0:
        return text("settings.enabled") if value else text("settings.disabled")
    if isinstance(value, int | float):
        return text(f"setting.value.{name}", n=value)
    return text(f"setting.{name}.{value}")
