"""Splits what a terminal sends into keys and mouse reports. Any other sequence is dropped whole."""

import re
from collections.abc import Mapping

from cruor.ui.input import Gesture, Input, Mouse

_ESC = "\x1b"
#: A lone Escape is told from the start of a sequence by the silence after it.
ESCAPE_SECONDS = 0.03
#: How long the rest of a sequence is waited for, and the rest of a paste.
SEQUENCE_SECONDS, PASTE_SECONDS = 0.5, 3.0
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"

_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x08": "backspace",
    "\x7f": "backspace",
    "\x03": "ctrl-c",
    "\x0c": "ctrl-l",
    "\x1a": "ctrl-z",
    "\x1c": "ctrl-\\",
}
#: What follows ESC: in both cursor modes, from the keypad, and in the dialects of rxvt and Linux.
_SPELLINGS = {
    "up": "[A OA Ox",
    "down": "[B OB Or",
    "right": "[C OC Ov",
    "left": "[D OD Ot",
    "home": "[H OH Ow [1~ [7~",
    "end": "[F OF Oq [4~ [8~",
    "pageup": "[5~ Oy",
    "pagedown": "[6~ Os",
    "shift-up": "[1;2A O2A [a",
    "shift-down": "[1;2B O2B [b",
    "shift-right": "[1;2C O2C [c",
    "shift-left": "[1;2D O2D [d",
    "shift-home": "[1;2H O2H [7$",
    "shift-end": "[1;2F O2F [8$",
    "shift-pageup": "[5;2~ [5$",
    "shift-pagedown": "[6;2~ [6$",
    "delete": "[3~",
    "backtab": "[Z",
    "centre": "[E OE Ou [G",
    "enter": "OM",
    ".": "On",
    "+": "Ok Ol",
    "*": "Oj",
    "/": "Oo",
    "-": "Om",
    "f1": "OP [11~ [[A",
    "f2": "OQ [12~ [[B",
    "f3": "OR [13~ [[C",
    "f4": "OS [14~ [[D",
    "f5": "[15~ [[E",
    "f6": "[17~",
    "f7": "[18~",
    "f8": "[19~",
    "f9": "[20~",
}
_KEYS = {_ESC + tail: key for key, tails in _SPELLINGS.items() for tail in tails.split()}
_KEYS[_ESC] = "escape"
#: On the Linux console and in PuTTY, the keypad's top row sends what is F1 to F4 elsewhere.
_KEYPAD_TOP_ROW = {"\x1bOP": None, "\x1bOQ": "/", "\x1bOR": "*", "\x1bOS": "-"}

#: An SGR report: the button, the column, the row, and M for down or m for up.
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])", re.ASCII)
#: The bits of a button's number for Shift, Alt and Ctrl.
_MODIFIERS = 4 | 8 | 16
_GESTURES = {
    (0, "M"): Gesture.PRESS,
    (0, "m"): Gesture.RELEASE,
    (2, "M"): Gesture.RIGHT_PRESS,
    **{(button, "M"): Gesture.MOVE for button in range(32, 36)},
    (64, "M"): Gesture.WHEEL_UP,
    (65, "M"): Gesture.WHEEL_DOWN,
}

#: A sequence, or as much of one as there is. Only a whole one has its last group.
_SEQUENCE = re.compile(
    r"""
    (?: \x1b (?= \x1b (?: \[(?!<) | O | \Z ) ) )? \x1b   # rxvt doubles it for Alt
    (?: \[M [^\x00-\x1f]{0,2} ([^\x00-\x1f])?   # an old mouse report
      | \[\[ ([A-E])?   # a function key of the Linux console
      | \[ \d+ (\$)   # a shifted key of rxvt
      | \[ [ -?]* ([@-~])?   # a control sequence
      | O [\d;]* ([ -~])?   # a key in application mode
      | [\]P_^X] [^\x00-\x1f]* (?: (\x07 | \x1b\\) | \x1b\Z )?   # a string, such as a reply
      | ([^\x00-\x1f] | [\t\r\n])   # Alt and a key
    )?
    """,
    re.VERBOSE,
)


class Decoder:
    def __init__(self, terminal: str = "") -> None:
        """`terminal` is its name in TERM."""
        self._keys: Mapping[str, str | None] = _KEYS
        if re.search("linux|putty", terminal):
            self._keys = _KEYS | _KEYPAD_TOP_ROW
        self._held = ""
        self._is_pasting = False
        #: Whether the last key was an Escape, which may yet prove to have begun a sequence.
        self._may_go_on = False

    @property
    def patience(self) -> float | None:
        """After so many seconds of silence, `give_up` is due."""
        if self._is_pasting:
            return PASTE_SECONDS
        if self._held and not self._held.strip(_ESC):
            return ESCAPE_SECONDS
        return SEQUENCE_SECONDS if self._held or self._may_go_on else None

    def give_up(self) -> list[Input]:
        """Stop waiting for the rest of a sequence.

        A lone Escape is returned; the rest is dropped.
        """
        is_escape = not self._is_pasting and not self._held.strip(_ESC)
        keys: list[Input] = ["escape"] * len(self._held) if is_escape else []
        self._held, self._is_pasting, self._may_go_on = "", False, bool(keys)
        return keys

    def feed(self, text: str) -> list[Input]:
        # Rejoin a sequence that came late after its Escape. A single character is a typed key.
        if self._may_go_on and len(text) > 1 and text.startswith(("[", "O", "]")):
            text = _ESC + text
        text, self._held, self._may_go_on = self._held + text, "", False
        keys: list[Input] = []
        position = 0
        while position < len(text):
            if self._is_pasting:
                position = self._skip_paste(text, position)
            elif found := _SEQUENCE.match(text, position):
                keys += self._sequence(found)
                position = found.end()
            else:
                character = text[position]
                if character in _CONTROLS or character.isprintable():
                    keys.append(_CONTROLS.get(character, character))
                position += 1
        return keys

    def _sequence(self, found: re.Match[str]) -> list[Input]:
        sequence = found[0]
        if found.lastindex is None and found.end() == len(found.string):
            self._held = sequence
            return []
        self._is_pasting = sequence.endswith(_PASTE_START)
        if report := _MOUSE.fullmatch(sequence):
            button, column, row = map(int, report.groups()[:3])
            gesture = _GESTURES.get((button & ~_MODIFIERS, report[4]))
            return [Mouse(max(column - 1, 0), max(row - 1, 0), gesture)] if gesture else []
        return [key] if (key := self._keys.get(sequence)) else []

    def _skip_paste(self, text: str, position: int) -> int:
        end = text.find(_PASTE_END, position)
        if end < 0:
            # The end mark may itself be split.
            self._held = text[position:][-len(_PASTE_END) :]
            return len(text)
        self._is_pasting = False
        return end + len(_PASTE_END)
