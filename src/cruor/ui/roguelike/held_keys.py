"""Detects from timing that a key is held down, since a terminal doesn't report it."""

import math

from cruor.ui.roguelike.journey import Interruptions

#: Presses more than this many seconds apart never count as a held key.
_HELD_GAP = 0.2
#: This many repeats in a row, at most this far apart, must be auto-repeat and not tapping.
_AUTO_REPEAT_GAP, _AUTO_REPEATS = 0.09, 2
#: A key read within this time of drawing the screen may have been waiting in the input buffer.
_BUFFERED_WITHIN = 0.02


class HeldKeys:
    """Stops a held key from repeating its action once something dangerous happens."""

    def __init__(self) -> None:
        self._key = ""
        self._read_at = self._ready_at = -math.inf
        #: A time known to precede the latest presses of the key, and how many presses followed it.
        self._since, self._presses = math.inf, 1
        self._fast_repeats = 0
        self._is_blocked = self._blocks_auto_repeat = False
        #: Whether the last key repeated the one before so quickly that it may be held.
        self.is_repeat = False

    def note_ready(self, now: float) -> None:
        """Records that the game has drawn the screen and is waiting for a key."""
        self._ready_at = now
        self._since = min(self._since, now)

    def note_key(self, key: str, now: float) -> None:
        # Buffered keys are all read at once, so their gap is averaged over the whole wait.
        gap = max(now - self._read_at, (now - self._since) / self._presses)
        self.is_repeat = key == self._key and gap <= _HELD_GAP
        if not self.is_repeat:
            self._is_blocked = self._blocks_auto_repeat = False
        is_fast = key == self._key and gap <= _AUTO_REPEAT_GAP
        self._fast_repeats = self._fast_repeats + 1 if is_fast else 0
        if self._blocks_auto_repeat and self._fast_repeats >= _AUTO_REPEATS:
            self._is_blocked = True
        if now - self._ready_at > _BUFFERED_WITHIN:
            self._since, self._presses = now, 1
        else:
            self._presses = self._presses + 1 if key == self._key else 1
        self._key, self._read_at = key, now

    def note_release(self, key: str) -> None:
        if key == self._key:
            self._key = ""

    def judge(self, before: Interruptions) -> None:
        """Decides whether the last key may repeat, given the state recorded before it acted."""
        if before.is_surprised():
            self._is_blocked = True
        else:
            # The player may mean to go on, so block only auto-repeat and let taps through.
            self._blocks_auto_repeat = before.is_pressed()

    @property
    def is_held(self) -> bool:
        """Whether the last key should be ignored."""
        return self._is_blocked
