"""Quests: each is a quarry to find and kill, for a reward."""

from collections.abc import Container

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon, QuestProgress, QuestStage
from cruor.roguelike.experience import gain_experience
from cruor.rules.inventory import make_items, names_of
from cruor.rules.items import give_item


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
    items = dungeon.content.items
    reward = [item for id, count in quest.reward.items() for item in make_items(items[id], count)]
    if reward:
        dungeon.ctx.tell(hero, "quest.reward", items=names_of(reward))
    for item in reward:
        give_item(hero, item, dungeon.ctx)
    gain_experience(dungeon.hero, quest.experience, dungeon.ctx)
