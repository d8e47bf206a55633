"""The actions that only show something. They take no turn, and so work even when she can't act."""

from collections.abc import Callable

from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.views.encyclopedia import encyclopedia
from cruor.games.dungeon.views.help import help_page
from cruor.games.dungeon.views.inspecting import effects_in_sight
from cruor.games.dungeon.views.log_view import history_page
from cruor.games.dungeon.views.looking import Look
from cruor.games.dungeon.views.pages import hero_page
from cruor.ui.panels import Panel
from cruor.ui.scene import Scene

PAGES: dict[str, Callable[[Scene[DungeonRun]], Panel]] = {
    "look": lambda scene: Look(scene.session),
    "effects": lambda scene: effects_in_sight(scene.session),
    "encyclopedia": lambda scene: encyclopedia(scene.session),
    "sheet": lambda scene: hero_page(scene.session.run.dungeon, scene.session.text),
    "history": lambda scene: history_page(scene.session.run.dungeon, scene.session.text),
    "help": lambda scene: help_page(
        scene.keymap, scene.session.text, is_wizard=scene.session.run.dungeon.is_wizard
    ),
}
