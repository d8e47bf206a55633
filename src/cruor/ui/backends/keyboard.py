"""Turns the key that was pressed into the key that a game knows, as the settings have it."""

from cruor.runs.settings.settings import Digits, KeyboardLayout, Settings
from cruor.ui.input import ANSWER_KEYS, CENTRE_KEY

_LATIN = "`qwertyuiop[]\\asdfghjkl;'zxcvbnm,./"
_LATIN_SHIFTED = '~QWERTYUIOP{}|ASDFGHJKL:"ZXCVBNM<>?'
#: The letters on those same keys. A space stands for a key that has none.
_CYRILLIC = {
    KeyboardLayout.RUSSIAN: "ёйцукенгшщзхъ фывапролджэячсмитьбю ",
    KeyboardLayout.BULGARIAN_BDS: "  уеишщксдзц  ьяаожгтнвмчюйъэфхпрлб",
    KeyboardLayout.BULGARIAN_PHONETIC: "чявертъуиопшщюасдфгхйкл  зьцжбнм   ",
    KeyboardLayout.BULGARIAN_NEW_PHONETIC: "ючшертъуиопящьасдфгхйкл  зжцвбнм   ",
}
#: Letters that none of those has, so they work whatever the settings say.
_OTHER_LETTERS = {
    **dict(zip("іїєґў", "s]'\\o", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
}
#: The phonetic layouts have quotation marks where the stairs' keys are.
_PHONETIC_SIGNS = {"„": "<", "“": ">"}
_KEYPAD = ("end", "down", "pagedown", "left", CENTRE_KEY, "right", "home", "up", "pageup")
_MOVES_BY_DIGIT = dict(zip(ANSWER_KEYS, _KEYPAD, strict=True))
_FUNCTION_KEYS = {f"f{digit}": digit for digit in ANSWER_KEYS}


def shifted(key: str) -> str:
    """What Shift makes of a key on a US keyboard."""
    return _LATIN_SHIFTED[_LATIN.index(key)]


def chosen_keys(settings: Settings) -> set[str]:
    """A letter that the user has given to an action means itself, in any alphabet."""
    return {key for game in settings.keys.values() for keys in game.values() for key in keys}


class Keyboard:
    def __init__(self, settings: Settings) -> None:
        cyrillic = _CYRILLIC.get(settings.keyboard, _CYRILLIC[KeyboardLayout.RUSSIAN])
        places = _OTHER_LETTERS | dict(zip(cyrillic, _LATIN, strict=True))
        self._meanings: dict[str, str] = {}
        for letter, place in places.items():
            if letter != " ":
                self._meanings |= {letter: place, letter.upper(): shifted(place)}
        for key in chosen_keys(settings):
            self._meanings.pop(key, None)
        if settings.keyboard in (
            KeyboardLayout.BULGARIAN_PHONETIC,
            KeyboardLayout.BULGARIAN_NEW_PHONETIC,
        ):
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
