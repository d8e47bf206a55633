"""The menus of wizard mode. Options are built when shown, so they reflect reloaded mods."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeAlias

from cruor.content.content import Content
from cruor.content.sections.effects import EFFECTS
from cruor.content.sections.items import ITEMS
from cruor.content.sections.section import Section
from cruor.content.sections.terrain import TERRAIN
from cruor.content.yaml.nodes import child, keys_of
from cruor.content.yaml.reader import read_documents
from cruor.roguelike.dungeon import roster
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.sections import MONSTERS
from cruor.roguelike.wizard import free_cell_in_view
from cruor.rules.world import Cell
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.panels import Menu, Option, PagedMenu, Panel
from cruor.ui.roguelike.knowledge import name_of

_Choose: TypeAlias = Callable[[str], Panel | None]


class WizardMenus:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session

    def open(self) -> Panel:
        text = self._session.text
        branches: list[tuple[Section[Any], _Choose]] = [
            (EFFECTS, self._choose_bearer),
            (MONSTERS, partial(self._send, "wizard_monster")),
            (ITEMS, partial(self._send, "wizard_item")),
            (TERRAIN, self._choose_cell),
        ]
        options = []
        for section, choose in branches:
            title, listed = text(f"wizard.{section.kind}"), partial(self._listed, section, choose)
            options.append(Option(title, partial(PagedMenu, title, listed)))
        return Menu(text("wizard.title"), options)

    def _send(self, *command: str | int) -> None:
        self._session.send(command)

    def _listed(self, section: Section[Any], choose: _Choose) -> list[Option]:
        """Returns an option for each entry of a section, with the mods' entries first."""
        content, text = self._session.content, self._session.text
        table, modded = content.table(section), _ids_in_mods(content, section)

        def option(id: str) -> Option:
            name = text.show(table[id].name)
            detail = "" if name == id.replace("_", " ") else name
            colour = palette.GOOD if id in modded else palette.TEXT
            return Option(id, partial(choose, id), detail, colour)

        return [option(id) for id in dict.fromkeys((*modded, *sorted(table))) if id in table]

    def _choose_bearer(self, effect_id: str) -> Panel | None:
        def options() -> list[Option]:
            send = partial(self._send, "wizard_effect", effect_id)
            return [Option(label, partial(send, id)) for label, id, _ in self._creatures_in_sight()]

        if not self._session.run.dungeon.in_sight():
            return options()[0].choose()
        return PagedMenu(self._session.text("wizard.on_whom"), options)

    def _choose_cell(self, terrain_id: str) -> Panel:
        def options() -> list[Option]:
            spots = [(label, cell) for label, _, cell in self._creatures_in_sight()]
            if free := free_cell_in_view(self._session.run.dungeon):
                spots.insert(0, (self._session.text("wizard.free_cell"), free))
            send = partial(self._send, "wizard_terrain", terrain_id)
            return [Option(label, partial(send, *cell)) for label, cell in spots]

        return PagedMenu(self._session.text("wizard.where"), options)

    def _creatures_in_sight(self) -> list[tuple[str, int, Cell]]:
        """Returns the label, id and cell of the hero and visible monsters, in sidebar order."""
        dungeon, text = self._session.run.dungeon, self._session.text
        monsters = dict.fromkeys((*roster(dungeon).values(), *dungeon.in_sight()))
        return [
            (
                f"{text.show(name_of(dungeon, one))}  {one.hp}/{one.max_hp}",
                one.id,
                dungeon.cell_of(one),
            )
            for one in (dungeon.hero, *monsters)
        ]


@lru_cache(maxsize=4)
def _ids_in_mods(content: Content, section: Section[Any]) -> dict[str, None]:
    """Returns the ids that mods define or patch, starting with the last mod loaded."""
    return dict.fromkeys(
        id
        for mod in reversed(content.mods)
        for source in mod.sources
        for document in read_documents(source)[0]
        for holder in (document, child(document, "patch"))
        for id in keys_of(child(holder, section.name))
    )
