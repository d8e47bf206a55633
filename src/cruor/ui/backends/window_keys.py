"""Gives a window's keys the names that a terminal's have, and each press its release."""

import sys
import unicodedata
from collections.abc import Collection, Iterator

from tcod.cffi import lib
from tcod.event import KeyDown, KeySym, Modifier, Scancode

from cruor.ui.backends.keyboard import shifted
from cruor.ui.input import Input, Release
from cruor.ui.keymap import Labels

_MOVES = {
    KeySym.UP: "up",
    KeySym.DOWN: "down",
    KeySym.LEFT: "left",
    KeySym.RIGHT: "right",
    KeySym.HOME: "home",
    KeySym.END: "end",
    KeySym.PAGEUP: "pageup",
    KeySym.PAGEDOWN: "pagedown",
}
_KEYPAD = {
    KeySym.KP_1: "end",
    KeySym.KP_2: "down",
    KeySym.KP_3: "pagedown",
    KeySym.KP_4: "left",
    KeySym.KP_5: "centre",
    KeySym.KP_6: "right",
    KeySym.KP_7: "home",
    KeySym.KP_8: "up",
    KeySym.KP_9: "pageup",
    KeySym.KP_PERIOD: ".",
}
_NAMES = {
    **_MOVES,
    **_KEYPAD,
    KeySym.RETURN: "enter",
    KeySym.KP_ENTER: "enter",
    KeySym.ESCAPE: "escape",
    KeySym.TAB: "tab",
    KeySym.BACKSPACE: "backspace",
    KeySym.DELETE: "delete",
    **{KeySym[f"F{number}"]: f"f{number}" for number in range(1, 10)},
}
_SHIFTED = {"tab": "backtab", **{name: f"shift-{name}" for name in _MOVES.values()}}
#: AltGr types signs, although Windows reports it with Ctrl.
_ALT_GR = Modifier.RALT | Modifier.MODE
_SIGNS = "GRAVE LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON APOSTROPHE COMMA PERIOD SLASH"
#: What a US keyboard has at each place.
_PLACES = {
    **{Scancode[letter.upper()]: letter for letter in "abcdefghijklmnopqrstuvwxyz"},
    **{Scancode[name]: sign for name, sign in zip(_SIGNS.split(), "`[]\\;',./", strict=True)},
}
#: How the names of a Latin keyboard's letters and accents start; º and ª are among them.
_LATIN_NAMES = ("LATIN", "COMBINING", "MASCULINE", "FEMININE", "MICRO")
_DIGITS = {Scancode[f"N{digit}"]: digit for digit in "123456789"}


def system_labels() -> Labels:
    """The layout that is in use. One in another alphabet counts as a US keyboard."""
    return {} if _has_other_alphabet() else _typed_by_place()


def _has_other_alphabet() -> bool:
    return any(map(_is_other_alphabet, _typed_by_place().values()))


def _typed_by_place() -> Labels:
    labels = {}
    for scancode, place in (_PLACES | _DIGITS).items():
        code = lib.SDL_GetKeyFromScancode(scancode, Modifier.NONE, False)
        if 0 < code <= sys.maxunicode and chr(code) != place and chr(code).isprintable():
            labels[place] = chr(code)
    return labels


def _is_other_alphabet(character: str) -> bool:
    is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lo", "Mn", "Mc")
    return is_letter and not unicodedata.name(character, "").startswith(_LATIN_NAMES)


def is_chord(event: KeyDown) -> bool:
    """Whether the key is held with Ctrl, Alt or Command, and so isn't for the game."""
    held = event.mod & (Modifier.CTRL | Modifier.LALT | Modifier.GUI)
    return bool(held) and not event.mod & _ALT_GR


class WindowKeys:
    """What a key types depends on the layout, so SDL sends that after the key has gone down."""

    def __init__(self) -> None:
        self._held: dict[Scancode, str] = {}
        #: The key to which the next text belongs.
        self._text_key: Scancode | None = None
        self._is_text_wanted = True
        #: The modifiers with which that key went down. None while a name is typed.
        self._modifiers: Modifier | None = None

    def down(self, event: KeyDown, *, is_typing: bool) -> Iterator[Input]:
        is_digit = is_typing and event.sym in _KEYPAD and event.mod & Modifier.NUM
        name = None if is_digit else _NAMES.get(event.sym)
        self._text_key, self._is_text_wanted = event.scancode, name is None and not is_chord(event)
        self._modifiers = None if is_typing else event.mod
        if name is not None and not is_chord(event):
            is_shifted = event.mod & Modifier.SHIFT
            yield from self._press(event.scancode, _SHIFTED.get(name, name) if is_shifted else name)

    def text(self, text: str, chosen: Collection[str]) -> Iterator[Input]:
        """The `chosen` characters have actions of their own, and so mean themselves."""
        text_key, self._text_key = self._text_key, None
        is_wanted, self._is_text_wanted = self._is_text_wanted, True
        for character in filter(str.isprintable, text if is_wanted else ""):
            if text_key is None:
                # An input method typed it, so no key will go up.
                yield from (character, Release(character))
            else:
                yield from self._press(text_key, self._name(text_key, character, chosen))

    def _name(self, key: Scancode, character: str, chosen: Collection[str]) -> str:
        """Caps Lock is ignored, and another alphabet's letter is the US key in its place."""
        if self._modifiers is None:
            return character
        is_shifted = self._modifiers & Modifier.SHIFT
        if self._modifiers & Modifier.CAPS:
            character = (character.upper() if is_shifted else character.lower())[0]
        place = _PLACES.get(key)
        if place is None or character in chosen or self._modifiers & _ALT_GR:
            return character
        # Such layouts have signs in some letters' places, as Hebrew has on Q and W.
        if _is_other_alphabet(character) or (place.isalpha() and _has_other_alphabet()):
            return shifted(place) if is_shifted else place
        return character

    def up(self, key: Scancode) -> Iterator[Input]:
        if key == self._text_key:
            self._text_key, self._is_text_wanted = None, True
        yield from self._release(key)

    def all_up(self) -> Iterator[Input]:
        for key in list(self._held):
            yield from self.up(key)

    def _press(self, key: Scancode, name: str) -> Iterator[Input]:
        # A held key repeats under another name once Shift joins it.
        if self._held.get(key) != name:
            yield from self._release(key)
        self._held[key] = name
        yield name

    def _release(self, key: Scancode) -> Iterator[Input]:
        name = self._held.pop(key, None)
        if name is not None and name not in self._held.values():
            yield Release(name)
