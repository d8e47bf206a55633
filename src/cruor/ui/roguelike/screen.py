"""Draws the main screen with any open panel, and finds what is under the mouse."""

from cruor.roguelike.run import RoguelikeRun
from cruor.rules.world import Cell
from cruor.runs.session import Session
from cruor.ui.canvas import Canvas
from cruor.ui.input import Mouse
from cruor.ui.keymap import Keymap
from cruor.ui.panels import Menu, Panel
from cruor.ui.roguelike.ability_bar import AbilityBar
from cruor.ui.roguelike.animation import Frame
from cruor.ui.roguelike.command_bar import draw_bar, mark_wizards_run
from cruor.ui.roguelike.item_menu import ROOMY, ItemMenu
from cruor.ui.roguelike.layout import Remarks, ScreenLayout, draw_surround
from cruor.ui.roguelike.look import Look
from cruor.ui.roguelike.map import Camera, MapWindow, draw_map, known_terrain
from cruor.ui.roguelike.targeting import Cursor, Targeting
from cruor.ui.roguelike.targets import Targets
from cruor.ui.widgets import Hotspots


class Screen:
    def __init__(self, session: Session[RoguelikeRun], targets: Targets) -> None:
        self._session, self._targets = session, targets
        self._camera = Camera()
        self._window: MapWindow | None = None
        #: The clickable areas of the actions named on the screen.
        self.actions = Hotspots[str]()
        self.remarks = Remarks()
        #: The mouse's position, if it has moved since the last key or click.
        self.hover: Mouse | None = None

    def cell_under(self, mouse: Mouse) -> Cell | None:
        return None if self._window is None else self._window.cell_under(mouse)

    def draw(
        self, canvas: Canvas, keymap: Keymap, panel: Panel | None, frame: Frame | None
    ) -> None:
        session, targets = self._session, self._targets
        dungeon, text = session.run.dungeon, session.text
        abilities = AbilityBar(dungeon, text, keymap, canvas)
        layout = ScreenLayout.of(canvas, abilities.rows if dungeon.outcome is None else 0)
        numbered = panel.choices if isinstance(panel, Targeting | Cursor) else {}
        self._camera.focus = panel.cell if isinstance(panel, Cursor | Look | Targeting) else None
        positions = None if frame is None else frame.positions
        self._window = window = draw_map(
            layout.map, dungeon, self._camera, numbered, positions, is_lit=session.settings.lighting
        )
        if frame is not None:
            frame.draw(window)
        draw_surround(layout, dungeon, text, keymap, self.remarks)
        self.actions.clear()
        draw_bar(layout, dungeon, text, keymap, targets, self.actions)
        abilities.draw(layout.abilities, targets.to_strike(), self.actions)
        if isinstance(panel, Cursor):
            panel.draw_path(window)
        if isinstance(panel, Targeting | Cursor):
            panel.draw(layout.foot, text)
        elif isinstance(panel, Look):
            panel.mark(window)
            panel.draw(layout.foot, text)
        elif isinstance(panel, Menu):
            self._draw_menu(panel, canvas, layout)
            if not (isinstance(panel, ItemMenu) and panel.is_for_comparing):
                mark_wizards_run(layout.bar, dungeon, text, keymap)
        elif panel is not None:
            panel.draw(canvas, text)
        elif cell := self._hovered():
            Look(session, cell).draw(layout.foot, text)
            # Hovering doesn't enter look mode, so show the game's keys instead of the look keys.
            draw_bar(layout, dungeon, text, keymap, targets, self.actions)

    def _draw_menu(self, menu: Menu, canvas: Canvas, layout: ScreenLayout) -> None:
        """A menu leaves the sidebar in view, unless comparing items needs the room."""
        text = self._session.text
        if isinstance(menu, ItemMenu) and layout.beside_sidebar.width >= ROOMY:
            area, draw = layout.beside_sidebar, menu.draw_with_card
        elif isinstance(menu, ItemMenu) and menu.is_for_comparing:
            canvas.fill()
            menu.draw_with_card(canvas, text)
            return
        else:
            area, draw = layout.menu, menu.draw
        draw(area, text)
        if (covered := menu.rows.bottom - layout.foot.top) > 0:
            # Erase the ends of the lines that the menu partly covers.
            layout.foot.part(0, 0, None, covered).fill()
            draw(area, text)

    def _hovered(self) -> Cell | None:
        """Returns the cell under the mouse, except bare floor, which leaves the log in view."""
        dungeon = self._session.run.dungeon
        cell = None if self.hover is None else self.cell_under(self.hover)
        if cell is None or cell in map(dungeon.cell_of, dungeon.ctx.view.sensed()):
            return cell
        has_thing = (
            dungeon.level.known_spot(cell).items or cell in dungeon.ctx.view.positions().values()
        )
        return cell if has_thing or known_terrain(dungeon, cell) else None
