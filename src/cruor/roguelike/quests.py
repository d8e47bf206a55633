"""Quests: each is a quarry to find and kill, for a reward."""

from collections.abc import Container

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon, QuestProgress, QuestStage
from cruor.roguelike.experience import gain_experience
from cruor.roguelike.inventory import names_of
from cruor.roguelike.level import Stack


def note_quarries(dungeon: Dungeon, in_sight: Container[Monster]) -> None:
    """Move on each quest whose quarry has come into sight."""
    for progress in dungeon.quests:
        quarry = dungeon.monsters_by_id[progress.quarry_id]
        if progress.stage is QuestStage.FOLLOW and quarry in in_sight:
            progress.stage = QuestStage.KILL
            dungeon.ctx.tell(dungeon.hero, "quest.found", other=quarry.name)


def complete_quest(dungeon: Dungeon, progress: QuestProgress) -> None:
    hero, quest = dungeon.hero, progress.quest
    progress.stage = QuestStage.DONE
    dungeon.ctx.tell(hero, "quest.completed", quest=quest.name, n=quest.experience)
    reward = [Stack(dungeon.content.items[id], count) for id, count in quest.reward.items()]
    if reward:
        dungeon.ctx.tell(hero, "quest.reward", items=names_of(reward))
    for stack in reward:
        dungeon.ctx.give(hero, stack.item, stack.count)
    gain_experience(dungeon, quest.experience)
