"""What a game's Python adds to the mod format and to play. `extending.py` checks and builds it.

It belongs to the game's `Lineage`, so nothing global changes, and no other game sees it.
Its names hide Cruor's, except in Cruor's own YAML, so that a new built-in name breaks no game.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from cruor.rules.effect import Effect
from cruor.rules.events import Trigger

if TYPE_CHECKING:
    from cruor.content.actions.own import OwnVerb
    from cruor.content.shapes import Key
    from cruor.content.signatures import OwnFunction


class Clash(NamedTuple):
    #: The name of the game's function or trigger.
    name: str
    problem: str
    cure: str


class OwnGenerator(Struct, frozen=True):
    dig: Callable[..., Any]
    doc: str
    options: Mapping[str, Key]


@dataclass(frozen=True, slots=True)
class OwnCommand:
    """A command that a roguelike adds. Calling it calls the function that was decorated."""

    function: Callable[..., Any]
    key: str
    #: How far it is aimed. With 0 it takes no cell.
    reach: int
    doc: str

    @property
    def name(self) -> str:
        return self.function.__name__

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


@dataclass(frozen=True, slots=True, eq=False)
class Extensions:
    #: The id of the game that declares them. A game in YAML that extends it has another.
    game: str = ""
    effect_classes: tuple[type[Effect], ...] = ()
    actions: Mapping[str, OwnVerb] = field(default_factory=dict)
    triggers: Mapping[str, Trigger] = field(default_factory=dict)
    functions: Mapping[str, OwnFunction] = field(default_factory=dict)
    #: Only a roguelike has these three.
    generators: Mapping[str, OwnGenerator] = field(default_factory=dict)
    commands: Mapping[str, OwnCommand] = field(default_factory=dict)
    panels: tuple[Callable[..., None], ...] = ()
    #: What it takes from Cruor by using a name or a key of Cruor's, for `check` to warn of.
    clashes: tuple[Clash, ...] = ()
    #: English texts that are made from the docstrings, for the game's own texts to replace. Each
    #: has the placeholders that its key may use.
    texts: Mapping[str, tuple[str, tuple[str, ...]]] = field(default_factory=dict)


NO_EXTENSIONS = Extensions()
