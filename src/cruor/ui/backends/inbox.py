"""Inputs that wait for the game to read them."""

from collections import deque

from cruor.ui.input import Gesture, Input, Mouse


class Inbox(deque[Input]):
    def add(self, event: Input) -> None:
        """Of several motions in a row only the last is kept, so the game never trails the mouse."""
        if self and is_motion(event) and is_motion(self[-1]):
            self.pop()
        self.append(event)


def is_motion(event: Input) -> bool:
    return isinstance(event, Mouse) and event.gesture is Gesture.MOVE
