"""Real-time games: a scene that advances in fixed steps, and tracking of held direction keys."""

import math
from abc import abstractmethod

from cruor.rules.world import Cell
from cruor.runs.game import Command, R
from cruor.runs.session import Session
from cruor.ui.action_scene import ActionScene
from cruor.ui.canvas import Canvas
from cruor.ui.input import key_name
from cruor.ui.panels import Menu

#: A longer gap than this means that the program was suspended, so its steps are skipped.
_LONGEST_GAP = 1.0
#: Catching up stops after this many seconds to read input. The remaining steps stay due.
_LONGEST_BURST = 0.1
#: A game that is sped up is drawn no more often than this.
_SHORTEST_FRAME = 1 / 60
#: A tolerance for rounding errors when comparing the clock with a step's time.
_SLACK = 1e-6
_NOTICE_WIDTH = 40

STILL: Cell = (0, 0)
#: Two keys that come within this many seconds were pressed together.
_TOGETHER = 0.09
#: A held key auto-repeats within this many seconds.
_REPEAT = 0.7


class RealTimeScene(ActionScene[R]):
    """Sends the run one command per step, at a fixed rate. It handles the `pause` action."""

    def __init__(self, session: Session[R]) -> None:
        super().__init__(session)
        #: A resumed run starts paused. A replay, which has no autosave, doesn't.
        self.is_paused = session.autosave is not None and session.run.turns > 0
        #: Game seconds per real second.
        self.speed = 1.0
        self._next_step: float | None = None
        self._next_frame = 0.0

    @abstractmethod
    def controls(self) -> Command:
        """Returns the command for the next step."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_paused and self._help is None and self.session.run.outcome is None:
            self.draw_pause(canvas)

    def draw_pause(self, canvas: Canvas) -> None:
        text = self.session.text
        pause, help = (
            key_name(self.keymap.key(action), text) if action in self.keymap.keys else ""
            for action in ("pause", "help")
        )
        keys = text("pause.keys", key=pause, help=help)
        box = canvas.part((canvas.width - _NOTICE_WIDTH) // 2, 2, _NOTICE_WIDTH)
        Menu(text("pause.title"), (), footer=keys).draw(box, text)

    def press(self, key: str) -> None:
        action = self.keymap.action(key)
        if self._help is None and (action == "pause" or key == "escape"):
            self.is_paused, self._next_step = not self.is_paused, None
        else:
            super().press(key)

    def pause(self) -> None:
        self.is_paused, self._next_step = True, None

    @property
    def is_running(self) -> bool:
        return not self.is_paused

    @property
    def patience(self) -> float | None:
        if not self.is_running:
            self._next_step = None
            return None
        if self._next_step is None:
            self._next_step = self.clock() + self._step_seconds
        return max(max(self._next_step, self._next_frame) - self.clock(), 0)

    def idle(self) -> None:
        """Runs every step that is due. A slow terminal skips the frames between them."""
        now = self.clock()
        if self._next_step is None or now - self._next_step > _LONGEST_GAP:
            self._next_step = now
        self._next_frame = now + _SHORTEST_FRAME
        while self._next_step is not None and self._next_step <= now + _SLACK:
            if not self.is_running or self.session.run.outcome is not None:
                return
            self._next_step += self._step_seconds
            self.step()
            if self.clock() - now > _LONGEST_BURST:
                return

    def step(self) -> None:
        self.session.send(self.controls())

    @property
    def _step_seconds(self) -> float:
        assert self.session.game.steps_a_second, "a real-time game gives its steps_a_second"
        return 1 / (self.session.game.steps_a_second * self.speed)


class HeldDirection:
    """The direction that the player is holding.

    In a window it follows the keys that are down. A terminal reports no releases, so there a
    direction lasts until another key or a stop, and two perpendicular keys pressed together make a
    diagonal.
    """

    def __init__(self) -> None:
        self._held: list[Cell] = []
        self._pressed_at = -math.inf
        #: False after an auto-repeat: the next key then replaces the direction, and can't make a
        #: diagonal with it.
        self._is_fresh = False
        #: A key pressed and released between two steps still counts for one step.
        self._tapped = STILL

    def press(self, direction: Cell, now: float, *, has_releases: bool) -> None:
        since, self._pressed_at = now - self._pressed_at, now
        last = self._held[-1] if self._held else STILL
        if has_releases:
            self.release(direction)
            self._held.append(direction)
            self._tapped = direction
        elif direction == last and since <= _REPEAT:
            # When two keys are held, a terminal repeats only the last, so keep the diagonal.
            pass
        elif since <= _TOGETHER and self._is_fresh and _are_perpendicular(last, direction):
            self._held = [last, direction]
        else:
            self._held = [direction]
        self._is_fresh = direction != last

    def release(self, direction: Cell) -> None:
        self._held = [one for one in self._held if one != direction]

    def stop(self) -> None:
        self._held, self._tapped = [], STILL

    def take(self) -> Cell:
        """Returns the direction for the next step. On each axis, the latest key wins."""
        keys, self._tapped = self._held or [self._tapped], STILL
        dx = next((x for x, _ in reversed(keys) if x), 0)
        dy = next((y for _, y in reversed(keys) if y), 0)
        return dx, dy


def _are_perpendicular(one: Cell, another: Cell) -> bool:
    """Returns whether one direction is horizontal and the other vertical."""
    return abs(one[0] + another[0]) == abs(one[1] + another[1]) == 1
