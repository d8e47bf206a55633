"""Talk: a creature says the first of its speeches that applies, and the hero chooses an answer.

A conversation has no state of its own. An answer changes the run, and so what is said next.
"""

from dataclasses import dataclass

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.context import CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.kinds import Answer, Speech
from cruor.roguelike.quests import check_quests
from cruor.rules.context import Context
from cruor.rules.messages import Message
from cruor.rules.scope import Formula, Scope, evaluate, run_actions
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell, distance


@dataclass(frozen=True, slots=True)
class Conversation:
    """What a screen shows. The key of an answer is what the command `answer` takes."""

    speaker: Monster
    words: Message
    answers: tuple[Message, ...]


def conversation_at(dungeon: Dungeon, cell: Cell) -> Conversation | None:
    """What the creature on a cell has to say now, if it will talk to the hero."""
    hero, speaker = dungeon.hero, dungeon.level.occupant(cell)
    if not (isinstance(speaker, Monster) and dungeon.ctx.view.is_seen(speaker)):
        return None
    speech, answers = _speech(dungeon, speaker)
    if speech is None:
        return None
    names = {"name": hero.name, "other": speaker.name}
    said = tuple(Message(one.key, names) for one in answers)
    return Conversation(speaker, Message(speech.key, names), said)


def answer(hero: Hero, ctx: CommandContext, speaker: Monster | None, key: str) -> Outcome:
    """Give one of the answers that a neighbour offers. It takes no time."""
    if speaker is None or distance(ctx.cell_of(hero), ctx.cell_of(speaker)) > 1:
        return ctx.refuse(hero, "no_speaker")
    _, offered = _speech(ctx.dungeon, ctx.dungeon.monsters_by_id[speaker.id])
    chosen = next((one for one in offered if one.key == key), None)
    if chosen is None:
        return ctx.refuse(hero, "no_answer")
    if chosen.once:
        speaker.answered += (key,)
    run_actions(chosen.actions, Scope(ctx, speaker.kind, hero, speaker, speaker), "talk")
    check_quests(ctx)
    return Outcome.FREE


def _speech(dungeon: Dungeon, speaker: Monster) -> tuple[Speech | None, list[Answer]]:
    # The conditions are read in a context of their own, so that looking leaves the run as it is.
    hero, ctx = dungeon.hero, Context()
    ctx.world, ctx.game = dungeon.level, dungeon.ctx.game
    ctx.level_bearer, ctx.run_bearer = dungeon.floor.bearer, dungeon.bearer

    def holds(condition: Formula | None) -> bool:
        scope = Scope(ctx, speaker.kind, hero, speaker, speaker)
        return condition is None or evaluate(condition, scope) != 0

    speeches = speaker.kind.talk if hero.is_ally_of(speaker) else ()
    speech = next((one for one in speeches if holds(one.condition)), None)
    answers = speech.answers if speech else ()
    unused = (one for one in answers if one.key not in speaker.answered)
    return speech, [one for one in unused if holds(one.condition)]
