"""The menus of wizard mode."""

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
from cruor.rules.messages import Message
from cruor.rules.world import Cell
from cruor.runs.session import Session
from cruor.ui.roguelike.choices import command
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.prompts import Choice, MenuPrompt, Result

_Choose: TypeAlias = Callable[[str], Result]


def wizard_menu(session: Session[RoguelikeRun]) -> Result:
    if not session.run.dungeon.is_wizard:
        return Message("refused.no_wizard", {})
    return _WizardMenus(session).main()


class _WizardMenus:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session

    def main(self) -> Result:
        text = self._session.text
        branches: list[tuple[Section[Any], _Choose]] = [
            (EFFECTS, self._choose_bearer),
            (MONSTERS, partial(command, "wizard_monster")),
            (ITEMS, partial(command, "wizard_item")),
            (TERRAIN, self._choose_cell),
        ]
        choices = [
            Choice(title := text(f"wizard.{section.kind}"), partial(self._list, title, section, do))
            for section, do in branches
        ]
        choices += [
            Choice(text(f"wizard.{name}"), partial(command, f"wizard_{name}"))
            for name in ("reveal", "heal", "gain_level")
        ]
        return MenuPrompt(
            text("wizard.title"), [*choices, Choice(text("wizard.level"), self._levels)]
        )

    def _levels(self) -> Result:
        dungeon, text = self._session.run.dungeon, self._session.text
        choices = [
            Choice(
                id,
                partial(command, "wizard_level", id),
                text("wizard.depth", level=plan.kind.name, n=plan.depth),
                is_highlighted=id == dungeon.floor.kind.id,
            )
            for id, plan in sorted(dungeon.plans.items(), key=lambda entry: entry[1].depth)
        ]
        return MenuPrompt(text("wizard.level"), choices, is_searchable=True)

    def _list(self, title: str, section: Section[Any], choose: _Choose) -> Result:
        """Returns a menu of a section's entries, with the mods' entries first."""
        content, text = self._session.content, self._session.text
        table, modded = content.table(section), _ids_in_mods(content, section)

        def choice(id: str) -> Choice:
            name = text.show(table[id].name)
            detail = "" if name.lower() == id.replace("_", " ") else name
            return Choice(id, partial(choose, id), detail, is_highlighted=id in modded)

        ids = [id for id in dict.fromkeys((*modded, *sorted(table))) if id in table]
        notes = [] if ids else [text("ui.no_options")]
        return MenuPrompt(title, list(map(choice, ids)), notes, is_searchable=bool(ids))

    def _choose_bearer(self, effect_id: str) -> Result:
        choices = [
            Choice(label, partial(command, "wizard_effect", effect_id, id))
            for label, id, _ in self._creatures_in_sight()
        ]
        if len(choices) == 1:
            return choices[0].choose()
        return MenuPrompt(self._session.text("wizard.on_whom"), choices)

    def _choose_cell(self, terrain_id: str) -> Result:
        spots = [(label, cell) for label, _, cell in self._creatures_in_sight()]
        if free := free_cell_in_view(self._session.run.dungeon):
            spots.insert(0, (self._session.text("wizard.free_cell"), free))
        lay = partial(command, "wizard_terrain", terrain_id)
        choices = [Choice(label, partial(lay, *cell)) for label, cell in spots]
        return MenuPrompt(self._session.text("wizard.where"), choices)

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
