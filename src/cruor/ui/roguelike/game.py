"""A roguelike as a `Game`: its rules, its screens and its bots. A subclass gives it an id."""

from collections.abc import Callable, Mapping, Sequence

from cruor.content.content import Content
from cruor.content.mod_games import ROGUELIKE
from cruor.content.yaml.files import Mod
from cruor.roguelike.mapgen.populate import new_dungeon
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.save import restore_dungeon
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sections import CLASSES, SECTIONS
from cruor.rules.save import Data
from cruor.runs.folders import Folders
from cruor.runs.game import Bot, Start
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.panels import Panel
from cruor.ui.roguelike.encyclopedia import encyclopedia_of
from cruor.ui.roguelike.keys import KEYS
from cruor.ui.roguelike.scene import RoguelikeScene
from cruor.ui.scene import ShownGame

#: The tag of the effects that the player can add to a run.
_CHALLENGE = "challenge"


class RoguelikeGame(ShownGame[RoguelikeRun]):
    keys = KEYS
    sections = SECTIONS
    bases: Sequence[str] = (ROGUELIKE,)

    @property
    def keys_id(self) -> str:
        """All roguelikes share their keys, which settings and texts know by the first of them."""
        return "dungeon"

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[RoguelikeRun]]]:
        # Imported only now, since a player needs none.
        from cruor.roguelike.bots.random_bot import RandomBot
        from cruor.roguelike.bots.smart_bot import BareBot, SmartBot, TraitlessBot

        return {"smart": SmartBot, "bare": BareBot, "traitless": TraitlessBot, "random": RandomBot}

    def heroes(self, content: Content) -> Sequence[str]:
        return list(content.table(CLASSES))

    def challenges(self, content: Content) -> Sequence[str]:
        # An id is a tag too, but an effect that is only called `challenge` may well be a taunt.
        return [id for id, one in content.effects.items() if _CHALLENGE in one.tags - {id}]

    def start(self, content: Content, start: Start) -> RoguelikeRun:
        hero_class = content.table(CLASSES)[start.hero or self.heroes(content)[0]]
        dungeon = new_dungeon(content, start.seed, hero_class, start.name, start.challenges)
        run = RoguelikeRun(dungeon)
        run.dungeon.is_wizard = start.wizard
        with run.dungeon.ctx.chain.command():
            advance(run.dungeon)
        return run

    def restore(self, content: Content, data: Data) -> RoguelikeRun:
        return RoguelikeRun(restore_dungeon(content, data))

    def scene(self, session: Session[RoguelikeRun]) -> RoguelikeScene:
        return RoguelikeScene(session)

    def encyclopedia(self, content: Content, text: Text, folders: Folders) -> Panel:
        return encyclopedia_of(content, text, folders)


class YamlGame(RoguelikeGame):
    """A roguelike that is content alone."""

    is_yaml = True

    def __init__(
        self,
        ids: Sequence[str],
        packages: Sequence[Mod],
        most_turns: int | None,
        sequel: str | None,
    ) -> None:
        """`ids` has the games that it extends, and then its own."""
        self.bases, self.id = ids[:-1], ids[-1]
        self.packages, self._most_turns, self.sequel = packages, most_turns, sequel

    @property
    def most_turns(self) -> int:
        return self._most_turns or super().most_turns
