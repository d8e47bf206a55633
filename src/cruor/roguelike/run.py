"""A run of a roguelike: it performs the hero's commands, and keeps the score."""

from cruor.roguelike.commands import check_command, perform
from cruor.roguelike.deaths import settle
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.picks import note_picks, picks_of
from cruor.roguelike.report import report_lines
from cruor.roguelike.save import dungeon_to_data
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sightings import look_round, look_underfoot, newest_terrain
from cruor.rules.messages import Message, Noun, Phrase
from cruor.rules.save import Data
from cruor.rules.turns import Outcome, end_turn
from cruor.runs.game import DEATH, VICTORY, Command, Measures, Run
from cruor.text.catalog import Text


class RoguelikeRun(Run):
    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        #: What came of the last command.
        self.last_outcome: Outcome | None = None

    @property
    def turns(self) -> int:
        return self.dungeon.turns

    @property
    def outcome(self) -> str | None:
        return self.dungeon.outcome

    @property
    def score(self) -> int:
        dungeon = self.dungeon
        depth = dungeon.rules.points_per_level * (len(dungeon.floors) - 1)
        victory = dungeon.rules.points_for_victory * (dungeon.outcome == VICTORY)
        gold = dungeon.hero.gold + dungeon.hero.gold_spent
        return gold + dungeon.hero.experience + depth + victory

    @property
    def progress(self) -> tuple[int, int]:
        return self.score, sum(int(floor.level.seen.sum()) for floor in self.dungeon.floors)

    def measures(self) -> Measures:
        dungeon, ctx = self.dungeon, self.dungeon.ctx
        blamed = dungeon.epitaph.args if dungeon.epitaph and dungeon.outcome == DEATH else {}
        return Measures(
            depth=max(floor.level.depth for floor in dungeon.floors),
            killer=_id_of(blamed.get("other") and (dungeon.killer or blamed["other"])),
            cause=_id_of(blamed.get("cause")),
            on_player=ctx.on_hero,
            on_others=ctx.on_monsters,
            faults=ctx.faults,
            picks=picks_of(dungeon),
        )

    def summary(self) -> list[Message]:
        dungeon = self.dungeon
        figures = {
            "turns": dungeon.turns,
            "kills": dungeon.kills,
            "gold": dungeon.hero.gold,
            "blood": dungeon.ctx.blood,
            "score": self.score,
            "seed": dungeon.seed,
        }
        if not dungeon.ctx.blood:
            del figures["blood"]
        ending = dungeon.epitaph or Message("end.unfinished", {"name": dungeon.hero.name})
        return [ending, *(Message(f"end.{key}", {"n": n}) for key, n in figures.items())]

    def report(self, text: Text) -> list[str]:
        return report_lines(self.dungeon, text)

    def to_data(self) -> Data:
        return dungeon_to_data(self.dungeon)

    def perform(self, command: Command) -> bool:
        dungeon = self.dungeon
        check_command(command, dungeon.content)
        if dungeon.outcome is not None:
            return False
        with dungeon.ctx.chain.command():
            return self._carry_out(command)

    def _carry_out(self, command: Command) -> bool:
        dungeon = self.dungeon
        dungeon.ctx.view.seen_moves = []
        dungeon.ctx.log.begin(dungeon.turns)
        stood_on = dungeon.level, dungeon.cell_of(dungeon.hero)
        if dungeon.hero_can_act:
            dungeon.ctx.log.command_number += 1
            outcome = perform(dungeon.hero, dungeon.ctx, command)
            if outcome is Outcome.REFUSED and not dungeon.ctx.log.has_news:
                # A mod's trigger can cancel an action without a word.
                dungeon.ctx.refuse(dungeon.hero, "prevented")
        else:
            # Whatever is asked, her turn is lost.
            outcome = Outcome.WASTED
        self.last_outcome = outcome
        dungeon.ctx.log.end_action()
        settle(dungeon)
        if dungeon.level is stood_on[0] and dungeon.cell_of(dungeon.hero) != stood_on[1]:
            look_underfoot(dungeon, newest_terrain(*stood_on))
        if outcome.spends_turn:
            end_turn(dungeon.hero, dungeon.ctx)
            advance(dungeon)
        else:
            look_round(dungeon)
        note_picks(dungeon)
        dungeon.ctx.log.notable.note_hp(dungeon.turns)
        return outcome.spends_turn


def _id_of(name: object) -> str | None:
    return name.key.partition(".")[2] if isinstance(name, Noun | Phrase) else None
