"""The dungeon's keys, and which screen they lead to."""

from collections.abc import Callable

from cruor.games.dungeon.play.commands import COMMANDS
from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.play.trade import seller_at
from cruor.games.dungeon.views.animation import Animation
from cruor.games.dungeon.views.cursor import Cursor
from cruor.games.dungeon.views.help import help_page
from cruor.games.dungeon.views.keys import STEPS
from cruor.games.dungeon.views.log_view import history_page
from cruor.games.dungeon.views.looking import Look
from cruor.games.dungeon.views.map_view import Camera, draw_map
from cruor.games.dungeon.views.menus import Menus, Targeting
from cruor.games.dungeon.views.pages import hero_page
from cruor.games.dungeon.views.playing import Layout, draw_surround
from cruor.games.dungeon.views.resting import Rest
from cruor.games.dungeon.views.wizard import WizardMenus
from cruor.runs.session import Session
from cruor.ui.canvas import Canvas
from cruor.ui.panels import Menu, PagedMenu, Panel
from cruor.ui.scene import Scene

#: How long a turn that the hero loses stays on the screen.
_LOST_TURN_SECONDS = 0.5


class DungeonScene(Scene[DungeonRun]):
    def __init__(self, session: Session[DungeonRun]) -> None:
        super().__init__(session)
        self._camera = Camera()
        self._animation = Animation()
        self._panel: Panel | None = None
        self._rest: Rest | None = None
        self._menus = menus = Menus(session)
        self._questions: dict[str, Callable[[], Panel | None]] = {
            "strike": menus.strike,
            "ability": menus.abilities,
            "use": menus.use,
            "throw": menus.throw,
            "pack": menus.pack,
            "drop": menus.drop,
            "talents": menus.talents,
            "rest": self._start_resting,
            "wizard": WizardMenus(session).open,
        }
        self._pages: dict[str, Callable[[], Panel]] = {
            "look": lambda: Look(session.run.dungeon),
            "sheet": lambda: hero_page(session.run.dungeon, session.text),
            "history": lambda: history_page(session.run.dungeon, session.text),
            "help": lambda: help_page(
                self.keymap, session.text, is_wizard=session.run.dungeon.is_wizard
            ),
        }

    def draw(self, canvas: Canvas) -> None:
        dungeon, text, panel = self.session.run.dungeon, self.session.text, self._panel
        layout = Layout.of(canvas)
        numbered = panel.choices if isinstance(panel, Targeting | Cursor) else {}
        self._camera.focus = panel.cell if isinstance(panel, Cursor | Look) else None
        frame = self._animation.frame
        company = None if frame is None else frame.company
        window = draw_map(layout.map, dungeon, self._camera, numbered, company)
        if frame is not None:
            frame.draw(window)
        if isinstance(panel, Cursor):
            panel.draw_path(window)
        draw_surround(layout, dungeon, text)
        if isinstance(panel, Targeting | Cursor):
            panel.draw(layout.bar, text)
        elif isinstance(panel, Look):
            panel.mark(window)
            panel.draw(layout.foot, text)
        elif panel is not None:
            panel.draw(layout.menu if isinstance(panel, Menu | PagedMenu) else canvas, text)

    def press(self, key: str) -> None:
        self._animation.skip()
        action = self.keymap.action(key) or ""
        if action == "wizard" and not self.session.run.dungeon.is_wizard:
            action = ""
        if self._rest is not None:
            self._rest = None
        elif self._panel is not None:
            self._panel = None if key == "escape" else self._panel.press(key)
        elif action in self._pages:
            self._panel = self._pages[action]()
        elif action:
            self._act(action)
        self._animate()

    def _animate(self) -> None:
        run = self.session.run
        if self.session.settings.animation_speed and run.outcome is None:
            self._animation.play(run.dungeon)
        if self._panel is not None:
            self._animation.skip()

    def _act(self, action: str) -> None:
        session = self.session
        if not session.run.dungeon.hero_can_act:
            # A key cuts the pause short and still counts, so haste never changes the run.
            session.send(("wait",))
            if not session.run.dungeon.hero_can_act or session.run.outcome is not None:
                return
        if action in self._questions:
            self._panel = self._questions[action]()
        elif action in STEPS:
            self._walk(*STEPS[action])
        elif action in COMMANDS:
            session.send((action,))

    def _start_resting(self) -> None:
        rest = Rest(self.session)
        self._rest = rest if rest.go_on() else None

    def _walk(self, dx: int, dy: int) -> None:
        dungeon = self.session.run.dungeon
        x, y = dungeon.cell_of(dungeon.hero)
        if seller := seller_at(dungeon, (x + dx, y + dy)):
            self._panel = self._menus.trade(seller)
        else:
            self.session.send(("move", dx, dy))

    @property
    def patience(self) -> float | None:
        if frame := self._animation.frame:
            return frame.seconds / (self.session.settings.animation_speed or 1)
        if self._rest is not None:
            return 0
        is_helpless = not self.session.run.dungeon.hero_can_act and self._panel is None
        return _LOST_TURN_SECONDS if is_helpless else None

    def idle(self) -> None:
        if self._animation.frame is not None:
            self._animation.advance()
        elif self._rest is not None:
            self._rest = self._rest if self._rest.go_on() else None
        else:
            self.session.send(("wait",))
            self._animate()
