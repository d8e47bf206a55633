"""Turns the result of an action into a panel, or sends it if it is a command."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial

from cruor.roguelike.run import RoguelikeRun
from cruor.rules.messages import Message, Noun
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Tab
from cruor.ui.panels import Menu, Option, Panel
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.explore import Plan
from cruor.ui.roguelike.item_menu import ItemMenu
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.prompts import (
    CellPrompt,
    Choice,
    EnemyPrompt,
    MenuPrompt,
    PagePrompt,
    Reply,
    Result,
)
from cruor.ui.roguelike.targeting import Cursor, Targeting
from cruor.ui.roguelike.targets import Targets


class Menus:
    def __init__(self, session: Session[RoguelikeRun], targets: Targets) -> None:
        self._session, self._targets = session, targets
        #: The key that fires a cursor, besides Enter.
        self.firing_key = ""
        self._unshown: Message | Plan | None = None

    def show(self, result: Result) -> Panel | None:
        """Returns the panel that asks the next question, if there is one."""
        dungeon = self._session.run.dungeon
        match result:
            case Message() | Generator():
                self._unshown = result
                return None
            case Reply(command, then):
                if warning := self.show(command):
                    return warning
                prompt = then()
                return None if prompt is None else self._menu(prompt)
            case MenuPrompt():
                return self._menu(result)
            case EnemyPrompt():
                return Targeting(dungeon, result, self.show)
            case CellPrompt():
                return Cursor(dungeon, result, self.show, self.firing_key)
            case PagePrompt(title, paragraphs, back):
                return Browser(
                    title, [Tab("", [Entry(title, lambda: paragraphs)])], self.show(back)
                )
        self._targets.note(result)
        return send_or_warn(self._session, result)

    def take_unshown(self) -> Message | Plan | None:
        """Returns, once, the remark or the plan that closed the last panel."""
        unshown, self._unshown = self._unshown, None
        return unshown

    def _menu(self, prompt: MenuPrompt) -> Menu:
        options = list(map(self._option, prompt.choices))
        preface = [(note, palette.TEXT) for note in prompt.notes]
        items = [choice.item or prompt.item for choice in prompt.choices]
        if any(items):
            menu: Menu = ItemMenu(prompt, options, preface, items, self._session.run.dungeon)
        else:
            menu = Menu(prompt.title, options, preface, is_searchable=prompt.is_searchable)
        menu.selected = prompt.selected
        return menu

    def _option(self, choice: Choice) -> Option:
        colour = palette.TITLE if choice.is_highlighted else palette.TEXT
        colour = colour if choice.is_possible else palette.FAINT
        choose = partial(self._choose, choice)
        return Option(choice.label, choose, choice.detail, colour, choice.key, self._brief(choice))

    def _brief(self, choice: Choice) -> str:
        """Returns an item's label with an ellipsis for its affixes, so its kind and level show."""
        name = choice.item and name_of(self._session.run.dungeon, choice.item)
        if not (isinstance(name, Noun) and name.affixes):
            return ""
        show = self._session.text.show
        return choice.label.replace(show(name), show(replace(name, affixes=())) + "…")

    def _choose(self, choice: Choice) -> Panel | None:
        return self.show(choice.choose())
