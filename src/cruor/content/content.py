"""`Content`: the definitions and texts that loading produces."""

from typing import Any, TypeVar

from cruor.content.mod_games import Lineage
from cruor.content.sections.section import Section
from cruor.content.yaml.errors import Fault
from cruor.content.yaml.files import Mod
from cruor.rules.rulebook import Rulebook, Table
from cruor.text.catalog import ENGLISH, Text
from cruor.text.language import Language

T = TypeVar("T")


class Content(Rulebook):
    """The bundled content of one game, merged with any mods."""

    def __init__(self, lineage: Lineage, mods: tuple[Mod, ...]) -> None:
        super().__init__()
        self.lineage, self.game = lineage, lineage.id
        self.extensions = lineage.extensions
        self.triggers = {
            **self.triggers,
            **{one.name: one for one in self.extensions.triggers.values()},
        }
        #: In the order given. The files of a game that isn't bundled are among them.
        self.mods = mods
        self.warnings: tuple[Fault, ...] = ()
        self.languages: Table[Language] = Table("language")
        self._texts: dict[str, Text] = {}
        self._tables: dict[str, Table[Any]] = {
            name: table for name, table in vars(self).items() if isinstance(table, Table)
        }

    def table(self, section: Section[T]) -> Table[T]:
        """Returns the definitions of a section, which may be one that a game declares."""
        return self._tables.setdefault(section.name, Table(section.kind))

    def text(self, language: str = ENGLISH) -> Text:
        """Returns the texts of the language with this code."""
        if language not in self._texts:
            self._texts[language] = Text(self.languages, language)
        return self._texts[language]

    def text_or_english(self, language: str) -> Text:
        """Like `text`, for a language that only another game or a removed mod may have."""
        return self.text(language if language in self.languages else ENGLISH)
