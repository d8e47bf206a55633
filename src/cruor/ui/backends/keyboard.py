"""Turns the key that was pressed into the key that a game knows, as the settings have it."""

from cruor.runs.settings import Digits, Layout, Settings
from cruor.ui.keys import ANSWER_KEYS, CENTRE_KEY

_LATIN = "`qwertyuiop[]\\asdfghjkl;'zxcvbnm,./"
_LATIN_SHIFTED = '~QWERTYUIOP{}|ASDFGHJKL:"ZXCVBNM<>?'
#: The letters on those same keys. A space stands for a key that has none.
_CYRILLIC = {
    Layout.RUSSIAN: "ёйцукенгшщзхъ фывапролджэячсмитьбю ",
    Layout.BULGARIAN_BDS: "  уеишщксдзц  ьяаожгтнвмчюйъэфхпрлб",
    Layout.BULGARIAN_PHONETIC: "чявертъуиопшщюасдфгхйкл  зьцжбнм   ",
    Layout.BULGARIAN_NEW_PHONETIC: "ючшертъуиопящьасдфгхйкл  зжцвбнм   ",
}
#: The phonetic layouts have quotation marks where the stairs' keys are.
_PHONETIC_SIGNS = {"„": "<", "“": ">"}
_KEYPAD = ("end", "down", "pagedown", "left", CENTRE_KEY, "right", "home", "up", "pageup")
_MOVES_BY_DIGIT = dict(zip(ANSWER_KEYS, _KEYPAD, strict=True))
_FUNCTION_KEYS = {f"f{digit}": digit for digit in ANSWER_KEYS}


class Keyboard:
    def __init__(self, settings: Settings) -> None:
        self._meanings: dict[str, str] = {}
        for letter, plain, shifted in zip(
            _CYRILLIC[settings.keyboard], _LATIN, _LATIN_SHIFTED, strict=True
        ):
            if letter != " ":
                self._meanings |= {letter: plain, letter.upper(): shifted}
        if settings.keyboard in (Layout.BULGARIAN_PHONETIC, Layout.BULGARIAN_NEW_PHONETIC):
            self._meanings |= _PHONETIC_SIGNS
        if settings.digits is Digits.MOVE:
            self._meanings |= _MOVES_BY_DIGIT | _FUNCTION_KEYS
        self._previous = ""

    def meaning(self, key: str, *, is_typing: bool = False) -> str:
        """Where digits move, a number is given by its function key, or by Tab and its digit."""
        previous, self._previous = self._previous, key
        if is_typing or (previous == "tab" and key in ANSWER_KEYS):
            return key
        return self._meanings.get(key, key)
