"""What the player may be asked, as plain data. `choices.py` makes it, and `menus.py` shows it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cruor.roguelike.actors import Monster
from cruor.rules.inventory import Item
from cruor.rules.messages import Message
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.ui.browser import Paragraph
from cruor.ui.roguelike.explore import Plan


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    choose: Callable[[], "Result"]
    detail: str = ""
    #: Its own key. Without one, it is numbered.
    key: str = ""
    #: One that isn't possible can still be chosen, and is then refused with the reason.
    is_possible: bool = True
    is_highlighted: bool = False
    #: The item that it stands for.
    item: Item | None = None


@dataclass(frozen=True, slots=True)
class MenuPrompt:
    title: str
    choices: Sequence[Choice]
    #: Paragraphs that come before the choices.
    notes: Sequence[str] = ()
    is_searchable: bool = False
    #: The item that the whole menu is about.
    item: Item | None = None
    #: Whether comparing items matters more here than keeping the fight in view.
    is_for_comparing: bool = False
    #: The index of the choice that is selected at first.
    selected: int = 0


@dataclass(frozen=True, slots=True)
class EnemyPrompt:
    """Asks for one of several enemies."""

    #: By their numbers in the sidebar.
    enemies: Mapping[str, Monster]
    offered: Monster
    choose: Callable[[Monster], "Result"]
    #: Returns the command whose odds are shown for an enemy.
    command_for: Callable[[Monster], Command]


@dataclass(frozen=True, slots=True)
class CellPrompt:
    """Asks for a cell to aim at."""

    reach: int
    #: What belongs on the cell: "enemy" or "ally"; or "cell" if anything will do, even a wall.
    aim: str
    #: The creatures in reach, with the obvious target first.
    targets: Sequence[Monster]
    command_at: Callable[[Cell], Command]


@dataclass(frozen=True, slots=True)
class PagePrompt:
    """A page to read, and what it was opened from."""

    title: str
    paragraphs: Sequence[Paragraph]
    back: "Result"


@dataclass(frozen=True, slots=True)
class Reply:
    """A command after which the player may be asked again, as in a conversation."""

    command: Command
    #: Call this once the command has been sent.
    then: Callable[[], MenuPrompt | None]
    #: Whether `then` only brings the last menu up to date. Plain mode doesn't read that out again.
    is_same_menu: bool = False


#: What an action or a choice leads to: a command, a journey's plan, a remark or a question. A
#: remark's text may name the key of any action, as in `{wait}`.
Result: TypeAlias = (
    Command | Reply | Plan | Message | MenuPrompt | EnemyPrompt | CellPrompt | PagePrompt
)
