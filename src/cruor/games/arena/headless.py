"""The Arena without its screen, so that an unwatched duel doesn't import tcod."""

from collections.abc import Callable, Mapping, Sequence

from cruor.content.content import Content
from cruor.games.arena.bots import RandomBot, SmartBot
from cruor.games.arena.pilot_files import bundled_pilot, ladder
from cruor.games.arena.play.duel import Duel
from cruor.games.arena.play.run import OPPONENT, ArenaRun
from cruor.games.arena.play.save import restore_duel
from cruor.games.arena.schema import CYCLES_A_SECOND, SECTIONS
from cruor.rules.save import Data
from cruor.runs.game import Bot, Game, Start


class HeadlessArena(Game[ArenaRun]):
    id = "arena"
    steps_a_second = CYCLES_A_SECOND
    sections = SECTIONS

    @property
    def bots(self) -> Mapping[str, Callable[[int], Bot[ArenaRun]]]:
        return {"smart": SmartBot, "random": RandomBot}

    def heroes(self, content: Content) -> Sequence[str]:
        """Returns the bundled pilots: in the Arena, the hero option chooses the opponent."""
        return list(dict.fromkeys([ladder().opponent, *ladder().order]))

    def start(self, content: Content, start: Start) -> ArenaRun:
        """Starts a duel. A ship has no pilot until a `pilot` command gives it one."""
        duel = Duel.begun(content, start.seed)
        if start.hero is not None:
            duel.ships[OPPONENT].take_pilot(bundled_pilot(start.hero))
        return ArenaRun(duel)

    def restore(self, content: Content, data: Data) -> ArenaRun:
        return ArenaRun(restore_duel(content, data), int(data["turns"]))
