"""A roguelike as a `Game`: its rules, its screens and its bots."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self

from cruor.content.content import Content
from cruor.content.extensions import NO_EXTENSIONS, Clash, Extensions, OwnCommand
from cruor.content.mod_games import ROGUELIKE
from cruor.content.sections.section import Section
from cruor.content.signatures import DeclarationError
from cruor.content.yaml.files import Mod
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.extending import checked_commands, with_roguelike_parts
from cruor.roguelike.mapgen.draft import Room
from cruor.roguelike.mapgen.populate import new_dungeon
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.save import restore_dungeon
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sections import CLASSES, SECTIONS
from cruor.rules.save import Data
from cruor.runs.folders import Folders
from cruor.runs.game import SIMULATED_TURNS, Bot, Start
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.canvas import Canvas
from cruor.ui.panels import Panel
from cruor.ui.roguelike.encyclopedia import encyclopedia_of
from cruor.ui.roguelike.keys import KEYS, SHARED_KEYS_ID, TAKEN_NAMES
from cruor.ui.roguelike.scene import RoguelikeScene
from cruor.ui.scene import ShownGame

#: The tag of the effects that the player can add to a run.
_CHALLENGE = "challenge"


class RoguelikeGame(ShownGame[RoguelikeRun]):
    """A whole roguelike. A subclass gives it an id, and lists what its Python adds."""

    keys: Mapping[str, Sequence[str]] = KEYS
    sections: Sequence[Section[Any]] = SECTIONS
    bases: Sequence[str] = (ROGUELIKE,)
    most_turns: int = SIMULATED_TURNS
    generators: Sequence[Callable[..., list[Room]]] = ()
    commands: Sequence[OwnCommand] = ()
    panels: Sequence[Callable[[Canvas, Dungeon, Text], None]] = ()
    _key_clashes: tuple[Clash, ...] = ()

    def __init_subclass__(cls, **keywords: Any) -> None:
        """Adds its commands to its keys. A command takes its key from any action of Cruor's."""
        super().__init_subclass__(**keywords)
        chosen = {action: keys for action, keys in cls.keys.items() if keys is not KEYS.get(action)}
        for own in checked_commands(cls.commands):
            for key in chosen.setdefault(own.name, [own.key]):
                for action in chosen.keys() - {own.name}:
                    if key in chosen[action]:
                        raise DeclarationError(
                            f"the command '{own.name}' has the key {key!r}, but so has '{action}'"
                        )
        taken = {key: own.name for own in cls.commands for key in chosen[own.name]}
        keys = {**KEYS, **chosen}
        for action in (action for action in KEYS if action not in chosen):
            for key in filter(taken.__contains__, KEYS[action]):
                keys[action] = [other for other in keys[action] if other != key]
                problem = f"the game's command '{taken[key]}' takes the key {key!r} from '{action}'"
                cure = f"Choose another, or give '{action}' its keys in the game's `keys`."
                cls._key_clashes += (Clash(taken[key], problem, cure),)
        cls.keys = keys

    def _read_declarations(self) -> Extensions:
        taken: Sequence[str] = ()
        if self.commands:
            # Imported only now, since a game on the screen needs nothing else of it.
            from cruor.ui.plain.verbs import VERBS

            taken = *TAKEN_NAMES, *VERBS
        parts = self.generators, self.commands, self.panels
        extensions = with_roguelike_parts(super()._read_declarations(), *parts, taken)
        return replace(extensions, clashes=extensions.clashes + self._key_clashes)

    def keys_id(self, action: str) -> str:
        return self.extensions.game if action in self.extensions.commands else SHARED_KEYS_ID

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

    def extended_in_yaml(
        self,
        ids: Sequence[str],
        packages: Sequence[Mod],
        most_turns: int | None,
        sequel: str | None,
    ) -> Self:
        """Returns a game that has this one's Python, if any, and is otherwise content alone.

        `ids` has the games that it extends, and then its own.
        """
        game = copy(self)
        game.is_yaml = type(self) is RoguelikeGame
        game.extensions = NO_EXTENSIONS if game.is_yaml else self.extensions
        game.bases, game.id, game.packages, game.sequel = ids[:-1], ids[-1], packages, sequel
        game.most_turns = most_turns or self.most_turns
        return game
