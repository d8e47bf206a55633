"""A scene whose run goes on in fixed steps, however fast or slowly it is drawn."""

from abc import abstractmethod

from cruor.runs.game import Command, R
from cruor.runs.session import Session
from cruor.ui.action_scene import ActionScene
from cruor.ui.canvas import Canvas
from cruor.ui.keys import key_name
from cruor.ui.panels import Menu

#: A longer gap is a stopped program, not a slow terminal, and isn't made up for.
_LONGEST_GAP = 1.0
#: After so many seconds of catching up, the keys are read. The other steps stay due.
_LONGEST_BURST = 0.1
#: A game that is sped up is drawn no more often than this.
_SHORTEST_FRAME = 1 / 60
#: A clock that was set to a step's time may read a rounding error short of it.
_SLACK = 1e-6
_NOTICE_WIDTH = 40


class RealTimeScene(ActionScene[R]):
    """Each step is one command. It looks after the action `pause` itself."""

    def __init__(self, session: Session[R]) -> None:
        super().__init__(session)
        #: A run that is taken up again waits for its player. A replay, with no keeper, doesn't.
        self.is_paused = session.keeper is not None and session.run.turns > 0
        #: The game's seconds in one of the clock's.
        self.speed = 1.0
        self._next_step: float | None = None
        self._next_frame = 0.0

    @abstractmethod
    def controls(self) -> Command:
        """The command for the next step."""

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
        """Take every step that is due. A slow terminal loses the frames between them."""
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
