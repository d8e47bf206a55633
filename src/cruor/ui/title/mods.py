"""The Mods screen: what becomes of each installed mod in a game, and turning it on or off."""

from functools import partial
from pathlib import PurePath

from cruor.content.yaml.errors import Fault
from cruor.rules.messages import Message
from cruor.runs.mods.installed import switch_mod
from cruor.runs.mods.status import ModStatus
from cruor.runs.notices import reason_for
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui.forms.form import LABEL_WIDTH, Form, Row
from cruor.ui.text_layout import shorten, wrap
from cruor.ui.title.games import GameEntry, TitleState, UnavailableError

#: The most faults that are listed under one mod. `cruor check` shows them all.
_SHOWN_FAULTS = 5
_LONGEST_ABOUT, _LONGEST_PROBLEM = 200, 400
_INDENT = " " * 6


class ModsForm(Form):
    def __init__(self, title_state: TitleState, entry: GameEntry) -> None:
        super().__init__()
        self._state, self._entry = title_state, entry
        # The player may have changed the folder since the title screen opened.
        self._forget()

    def title(self, text: Text) -> str:
        return text("title.mods")

    def rows(self, text: Text) -> list[Row]:
        entry, folder = self._entry, printable(str(self._entry.slot.folders.mods))
        try:
            mods = entry.mods()
            about = text("mods.folder" if mods else "mods.none", path=folder)
        except UnavailableError as error:
            mods, about = [], text("title.unavailable", reason=str(error))
        rows = [Row(text("title.game"), entry.name(text), lambda: about, cycle=self._cycle_game)]
        for mod in mods:
            header, mark = mod.header, " " if mod.state == "off" else "x"
            label = printable(f"[{mark}] {header.name or mod.name} {header.version}".rstrip())
            state = text(f"mods.state.{mod.state}")
            rows.append(
                Row(label, state, partial(self._about, mod, text), partial(self._switch, mod))
            )
            rows += [row for fault in mod.faults[:_SHOWN_FAULTS] for row in _fault_rows(fault)]
        return rows

    def _about(self, mod: ModStatus, text: Text) -> str:
        header, names = mod.header, {entry.id: entry for entry in self._state.entries}
        games = tuple(names[id].name(text) if id in names else printable(id) for id in mod.games)
        parts = [text(f"mods.why.{mod.state}", mod=mod.name, games=games)]
        parts += [text("mods.author", author=header.author)] if header.author else []
        parts.append(shorten(printable(" ".join(header.about.split())), _LONGEST_ABOUT))
        return " ".join(parts)

    def _cycle_game(self, step: int) -> None:
        self._entry = self._state.entry_after(self._entry, step)

    def _switch(self, mod: ModStatus) -> None:
        try:
            switch_mod(self._entry.slot.folders, mod.name)
        except OSError as error:
            self.warning = Message("mods.unswitched", {"reason": reason_for(error)})
        self._forget()

    def _forget(self) -> None:
        for entry in self._state.entries:
            entry.forget()


def _fault_rows(fault: Fault) -> list[Row]:
    place, problem = fault.place, printable(fault.problem)[:_LONGEST_PROBLEM]
    where = printable(f"{PurePath(place.source.path).name}:{place.line}")
    about = f"{where}: {problem}. {printable(fault.cure)}"
    lines = wrap(f"{where}: {problem}", LABEL_WIDTH - len(_INDENT))
    return [Row(_INDENT + line, about=lambda: about) for line in lines]
