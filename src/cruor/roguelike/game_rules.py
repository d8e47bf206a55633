"""What the actions of effects can do to a roguelike as a whole: minds, polymorph, the run's end.

`ActorRules` changes only creatures, so a forecast uses it on its copies. `DungeonRules` adds what
changes the real run.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from cruor.roguelike.actors import Actor, Hero, Mind, Monster
from cruor.roguelike.growth import grown_monster
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.quests import move_quest, quests_of, start_quest
from cruor.roguelike.sections import MONSTERS, QUESTS
from cruor.roguelike.sight import is_noticeable
from cruor.rules.context import GameRules
from cruor.rules.creature import Creature
from cruor.rules.inventory import Item
from cruor.rules.lifecycle import end_effect, stop_effects
from cruor.rules.messages import Message
from cruor.rules.world import Cell
from cruor.runs.game import DEATH

if TYPE_CHECKING:
    from cruor.roguelike.context import CommandContext, DungeonContext


class ActorRules(GameRules):
    def __init__(self, ctx: CommandContext) -> None:
        self._ctx, self._dungeon = ctx, ctx.dungeon

    @property
    def hero(self) -> Hero:
        return self._ctx.counterpart(self._dungeon.hero)

    def sees(self, watcher: Creature, watched: Creature) -> bool:
        world = self._ctx.world
        here, there = world.position(watcher), world.position(watched)
        if here is None or there is None or not watched.is_alive:
            return False
        level = self._dungeon.level
        return is_noticeable(level, watcher, watched, here, there) and world.is_in_view(here, there)

    def set_experience(self, creature: Creature, amount: int) -> bool:
        """Any levels that the hero has earned are gained when the action is over."""
        if isinstance(creature, Actor):
            creature.experience = amount
        return isinstance(creature, Actor)

    def set_mind(self, creature: Creature, state: str, foe: Creature | None) -> bool:
        if not isinstance(creature, Monster):
            return False
        creature.give_up()
        creature.is_waiting = state == "waiting"
        if state == "asleep":
            creature.mind = Mind.ASLEEP
        elif state == "hunting":
            creature.hunt(self._dungeon.rules.search_turns)
            if isinstance(foe, Actor) and foe is not creature:
                creature.ordered_foe = foe.id
        return True

    def delay(self, creature: Creature, percent: int) -> bool:
        if isinstance(creature, Actor):
            creature.delay(percent)
        return isinstance(creature, Actor)

    def vanish(self, creature: Creature) -> bool:
        """A monster whose death wins the run or ends a quest stays."""
        if not isinstance(creature, Monster) or creature.first_kind.wins_the_run:
            return False
        if any(
            one.source and one.source.id == creature.id
            for stage, one in quests_of(self._dungeon.bearer)
            if not stage.is_final
        ):
            return False
        creature.is_alive = False
        if not creature.is_ticking:
            stop_effects(creature, self._ctx)
        return True

    def transform(self, creature: Creature, kind: str | None) -> bool:
        if not isinstance(creature, Hero | Monster):
            return False
        content, old = self._dungeon.content, creature.body
        form = None if kind is None else content.table(MONSTERS)[kind]
        own = creature.first_kind if isinstance(creature, Monster) else creature.kind
        if (form or own) is old:
            return False
        share = creature.hp / creature.max_hp
        share = min(share - creature.hp_excess, 1)
        # The hero keeps her class's effects in any form.
        for effect in creature.effects if isinstance(old, MonsterKind) else ():
            if effect.id in old.effects and effect.source is None and effect.item is None:
                end_effect(effect, self._ctx)
        if not creature.is_alive:
            return False
        if creature.body is not old:
            # One of those effects has changed it as it ended.
            return self.transform(creature, kind) or True
        if isinstance(creature, Hero):
            creature.take_form(form, content)
        else:
            creature.take_body(form or own, content)
            grown = grown_monster(0, creature.kind, content, self._ctx.world.depth, self._ctx)
            creature.base_stats.update(grown.base_stats)
            creature.keep_in_range()
        if isinstance(creature.body, MonsterKind):
            creature.start_effects(content, self._ctx)
        if creature.is_alive:
            creature.hp = max(round(share * creature.max_hp), 1)
            creature.hp_excess = creature.hp / creature.max_hp - share if form else 0.0
        return True

    def set_quest_stage(self, quest_id: str, stage: str | None) -> bool:
        quest = self._dungeon.content.table(QUESTS)[quest_id]
        return move_quest(quest, stage, self._ctx) if stage else start_quest(quest, self._ctx)

    def is_known(self, item: Item) -> bool:
        return self._dungeon.ctx.view.appearances.is_fully_known(item)

    def end_run(self, outcome: str, message: Message) -> bool:
        """To a forecast, losing the run is the hero's death."""
        if outcome == DEATH:
            self.hero.store_hp(0)
            self.hero.is_alive = False
        return True


class DungeonRules(ActorRules):
    _ctx: DungeonContext

    def sees(self, watcher: Creature, watched: Creature) -> bool:
        if watcher is self.hero:
            return watched.is_alive and self._ctx.view.is_seen(watched)
        return super().sees(watcher, watched)

    def set_experience(self, creature: Creature, amount: int) -> bool:
        self._ctx.has_new_experience = True
        return super().set_experience(creature, amount)

    def vanish(self, creature: Creature) -> bool:
        was_seen = self._ctx.view.is_seen(creature)
        has_left = super().vanish(creature)
        if has_left and isinstance(creature, Monster):
            self._ctx.vanished.append(creature)
            if was_seen:
                self._ctx.view.last_seen.forget(creature)
        return has_left

    def reveal(self, cell: Cell) -> bool:
        return self._dungeon.level.reveal(cell)

    def identify(self, item: Item) -> bool:
        """The hero learns only from what is in her hands, or from what she sees being used."""
        ctx, appearances = self._ctx, self._ctx.view.appearances
        is_witnessed = item.owner is self.hero or ctx.view.is_seen(item.owner or ctx.acting)
        if appearances.is_fully_known(item) or not is_witnessed:
            return False
        look = appearances.hide_kind(item.name)
        item.is_identified = bool(item.effects)
        if item.kind.looks is not None:
            appearances.identified.add(item.id)
        ctx.tell(self.hero, "pack.identifies", look=look, item=item.name)
        return True

    def end_run(self, outcome: str, message: Message) -> bool:
        dungeon = self._dungeon
        if dungeon.outcome is not None:
            return False
        dungeon.outcome, dungeon.epitaph = outcome, message
        return True
