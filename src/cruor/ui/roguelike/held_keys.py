"""Tells a key that is held down from one that is tapped, which a terminal doesn't."""

import math

from cruor.ui.roguelike.journey import Interruptions

#: Keys further apart than this are never held.
_HELD_GAP = 0.2
#: No finger taps as fast as this, twice in a row.
_MACHINE_GAP, _MACHINE_REPEATS = 0.09, 2
#: A key that is read this soon after the screen was drawn may have been waiting in the buffer.
_AT_ONCE = 0.02


class HeldKeys:
    def __init__(self) -> None:
        self._key = ""
        self._read_at = self._ready_at = -math.inf
        #: The latest time known to be no later than some presses of the key, and their number.
        self._since, self._presses = math.inf, 1
        self._fast_repeats = 0
        self._is_braked = self._is_wary = False
        #: Whether the last key came so soon after the same key that it may be held.
        self.is_repeat = False

    def note_ready(self, now: float) -> None:
        """The game has caught up, and waits for a key."""
        self._ready_at = now
        self._since = min(self._since, now)

    def note_key(self, key: str, now: float) -> None:
        # Keys from the buffer are read together, so their gap is taken over the whole wait.
        gap = max(now - self._read_at, (now - self._since) / self._presses)
        self.is_repeat = key == self._key and gap <= _HELD_GAP
        if not self.is_repeat:
            self._is_braked = self._is_wary = False
        is_fast = key == self._key and gap <= _MACHINE_GAP
        self._fast_repeats = self._fast_repeats + 1 if is_fast else 0
        if self._is_wary and self._fast_repeats >= _MACHINE_REPEATS:
            self._is_braked = True
        if now - self._ready_at > _AT_ONCE:
            self._since, self._presses = now, 1
        else:
            self._presses = self._presses + 1 if key == self._key else 1
        self._key, self._read_at = key, now

    def note_release(self, key: str) -> None:
        if key == self._key:
            self._key = ""

    def judge(self, before: Interruptions) -> None:
        """Given how things stood before the last key, decide whether it may repeat."""
        if before.is_surprised():
            self._is_braked = True
        else:
            # The player may well mean to go on, so taps still act.
            self._is_wary = before.is_pressed()

    @property
    def is_held(self) -> bool:
        """Whether the last key should be ignored."""
        return self._is_braked
