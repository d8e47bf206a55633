"""Works forms as a player does: by what the screen says."""

from cruor.ui.backends.headless import Headless
from cruor.ui.input import Gesture, Mouse


class Player(Headless):
    """A step is an input; or a function of the player, which answers the next inputs, if any."""

    def __init__(self, *steps, size=(80, 24)):
        super().__init__(steps, *size)

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen without its boxes and line breaks."""
        return " ".join(self.screen.replace("│", " ").split())

    def read(self, timeout):
        while self._keys and callable(self._keys[0]):
            self._keys.extendleft(reversed(self._keys.popleft()(self) or []))
        return super().read(timeout)


def click(words, gesture=Gesture.PRESS):
    def step(player):
        assert words in player.screen, player.screen
        y = next(y for y, line in enumerate(player.lines) if words in line)
        return [Mouse(player.lines[y].index(words), y, gesture)]

    return step


def see(words):
    def step(player):
        assert words in player.words, player.screen

    return step
