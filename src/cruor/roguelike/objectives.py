"""What the hero has to do now, in words: the stages of her quests, and how the run is won."""

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Tile
from cruor.roguelike.places import known_stairs
from cruor.roguelike.quests import Stage, quests_of
from cruor.roguelike.sections import MONSTERS
from cruor.rules.effect import Effect
from cruor.rules.messages import Argument, Phrase
from cruor.text.catalog import Text


def objectives(dungeon: Dungeon, text: Text) -> list[str]:
    """One line for each, with the quest that moved on last first.

    A quest whose quarry is alive on another level is left out.
    """
    lines = [
        _quest_line(dungeon, stage, effect, text)
        for stage, effect in quests_of(dungeon.bearer)
        if not stage.is_final
        if not (effect.source and effect.source.is_alive)
        or effect.source in dungeon.level.positions
    ]
    return [*reversed(lines), *_goal_of_run(dungeon, text)]


def _quest_line(dungeon: Dungeon, stage: Stage, effect: Effect, text: Text) -> str:
    key, quarry = f"quest.{stage.key}.{stage.quest_id}", effect.source
    # A hunt's stages have lines already, which speak of its quarry.
    if not text.has(key) and (quarry is None or stage.key not in ("follow", "kill")):
        return text.show(stage.name)
    name: Argument = quarry.first_kind.name if isinstance(quarry, Monster) else Phrase("someone")
    left = stage.goals[0].times - int(effect.variables.get("0", 0)) if stage.goals else 0
    return text("quest.line", quest=stage.name, step=text(key, other=name, n=left))


def _goal_of_run(dungeon: Dungeon, text: Text) -> list[str]:
    """Of several monsters whose death wins the run, it names the one that has been dealt."""
    winners = [kind for kind in dungeon.content.table(MONSTERS).values() if kind.wins_the_run]
    dealt = {id for plan in dungeon.plans.values() for id in plan.bosses}
    foes = tuple(kind.name for kind in [one for one in winners if one.id in dealt] or winners)
    if not foes:
        return []
    is_last = dungeon.level.depth >= dungeon.greatest_depth or not dungeon.has_level_below
    onward = "quest.descend" if known_stairs(dungeon, Tile.STAIRS_DOWN) else "quest.onward"
    return [text("quest.final" if is_last else onward, other=foes[:1])]
