"""Gives a window's keys the names that a terminal's have, and each press its release."""

from collections.abc import Iterator

from tcod.event import KeyDown, KeySym, Modifier, Scancode

from cruor.ui.input import Input, Release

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


def is_chord(event: KeyDown) -> bool:
    """Whether the key is held with Ctrl, Alt or Command, and so isn't for the game."""
    held = event.mod & (Modifier.CTRL | Modifier.LALT | Modifier.GUI)
    return bool(held) and not event.mod & _ALT_GR


class WindowKeys:
    """What a key types depends on the layout, so SDL sends that after the key has gone down."""

    def __init__(self) -> None:
        self._held: dict[Scancode, str] = {}
        #: The key to which the next text belongs.
        self._typist: Scancode | None = None
        self._is_text_wanted = True

    def down(self, event: KeyDown, *, is_typing: bool) -> Iterator[Input]:
        is_digit = is_typing and event.sym in _KEYPAD and event.mod & Modifier.NUM
        name = None if is_digit else _NAMES.get(event.sym)
        self._typist, self._is_text_wanted = event.scancode, name is None and not is_chord(event)
        if name is not None and not is_chord(event):
            is_shifted = event.mod & Modifier.SHIFT
            yield from self._press(event.scancode, _SHIFTED.get(name, name) if is_shifted else name)

    def text(self, text: str) -> Iterator[Input]:
        typist, self._typist = self._typist, None
        is_wanted, self._is_text_wanted = self._is_text_wanted, True
        for character in filter(str.isprintable, text if is_wanted else ""):
            if typist is None:
                # An input method typed it, so no key will go up.
                yield from (character, Release(character))
            else:
                yield from self._press(typist, character)

    def up(self, key: Scancode) -> Iterator[Input]:
        if key == self._typist:
            self._typist, self._is_text_wanted = None, True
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
