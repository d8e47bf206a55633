"""The questions before an item or an ability is used on an item, or an item passes effects on.

They are: which of its two uses, on which item, and which effect to give up.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cruor.content.explain.effects import gist
from cruor.content.explain.wording import capitalised
from cruor.roguelike.commands import use_command
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hero import item_after
from cruor.rules.definitions import Ability
from cruor.rules.effect import Effect
from cruor.rules.inventory import Item
from cruor.rules.item_targets import (
    effects_to_transfer,
    fitting_items,
    must_be_tried,
    replacements,
    rival_effects,
    room_for,
    use_obstacle,
)
from cruor.rules.messages import Message
from cruor.text.catalog import Text
from cruor.ui.roguelike.descriptions import describe, item_label
from cruor.ui.roguelike.knowledge import apparent_item, name_of
from cruor.ui.roguelike.prompts import Choice, MenuPrompt, Result


class ItemUses:
    def __init__(self, dungeon: Dungeon, text: Text) -> None:
        self._dungeon, self._text = dungeon, text
        self._hero, self._ctx = dungeon.hero, dungeon.ctx

    def of_ability(self, ability: Ability) -> Result:
        def choice(target: Item) -> Choice:
            command = "ability_on", ability.id, self._hero.handle_of(target)
            return self._target_choice(target, lambda: command)

        return self._targets(ability, self._text.show(ability.name), choice)

    def of_item(self, item: Item, plain_use: Callable[[], Result]) -> Result:
        """`plain_use` is what its `on_use` leads to if no effect has to be given up."""
        kind, text = item.kind, self._text
        by_itself = partial(self._settle, item, None, plain_use)
        if must_be_tried(item, self._ctx):
            return use_command(self._hero, item, None)
        if kind.fits is None:
            return by_itself()
        if kind.on_use is None:
            return self._on_items(item)
        # An unknown item goes by the general words.
        own = f".{item.id}" if apparent_item(self._dungeon, item) else ""
        choices = [
            Choice(text(f"verb.use_on{own}"), partial(self._on_items, item)),
            Choice(text(f"verb.use{own}") + self._room(item, None), by_itself),
        ]
        notes = self._gains(item) if own and self._ctx.view.appearances.is_fully_known(item) else []
        return MenuPrompt(item_label(self._dungeon, item, text), choices, notes, item=item)

    def _on_items(self, item: Item) -> Result:
        def choice(target: Item) -> Choice:
            command = use_command(self._hero, item, target)
            choose = partial(self._settle, item, target, lambda: command)
            is_possible = not use_obstacle(self._hero, item, target, "", self._ctx) or bool(
                replacements(self._hero, item, target, self._ctx)
            )
            after = None if item.kind.transfers else item_after(self._dungeon, command, target)
            note = self._room(item, target) or self._upgrade(target, after)
            result = self._target_choice(target, choose, note, is_possible)
            if after is not None and after.is_worn and not target.is_worn:
                # The use puts it on, but not as she would, so the usual comparison doesn't hold.
                return replace(result, detail=describe(self._dungeon, after, self._text))
            return result

        return self._targets(item, item_label(self._dungeon, item, self._text), choice)

    def _targets(self, used: Item | Ability, name: str, choice: Callable[[Item], Choice]) -> Result:
        if targets := fitting_items(self._hero, used, self._ctx):
            title = self._text("menu.which_item", what=capitalised(name))
            return MenuPrompt(title, list(map(choice, targets)), is_for_comparing=True)
        return Message("refused.nothing_fits", {"name": self._hero.name})

    def _target_choice(
        self, target: Item, choose: Callable[[], Result], room: str = "", is_possible: bool = True
    ) -> Choice:
        label = item_label(self._dungeon, target, self._text) + room
        detail = describe(self._dungeon, target, self._text)
        return Choice(label, choose, detail, target.key, is_possible, target.is_worn, target)

    def _upgrade(self, target: Item, after: Item | None) -> str:
        """Returns the upgrade level and the stats that a use would give, if they are certain."""
        text = self._text
        if after is None or after.name.upgrade == target.name.upgrade:
            return ""
        stats = [
            f"{text.name(f'stat.{stat}')} {n:+}"
            for stat, n in after.stats.items()
            if n != target.stats.get(stat, 0)
        ]
        gains = ", ".join([f"{after.name.upgrade:+}", *stats])
        return f" ({text('menu.becomes', what=gains)})"

    def _room(self, item: Item, target: Item | None) -> str:
        if item.kind.transfers is None:
            return ""
        free = room_for(self._hero, item, target, self._ctx)
        free -= len(rival_effects(item, target or self._hero))
        return f" ({self._text('menu.room', n=free) if free > 0 else self._text('menu.no_room')})"

    def _settle(self, item: Item, target: Item | None, if_free: Callable[[], Result]) -> Result:
        """Asks what to give up, even if there is only one answer, since that is lost for good."""
        hero, text = self._hero, self._text
        if not (ids := replacements(hero, item, target, self._ctx)):
            return if_free()
        choices = [
            Choice(
                text("menu.give_up", effect=one.definition.name),
                partial(use_command, hero, item, target, one.id),
                self._gist(one),
            )
            for one in rival_effects(item, target or hero)
            if one.id in ids
        ]
        title = text("menu.replace", holder=name_of(self._dungeon, target or hero))
        return MenuPrompt(title, choices, self._gains(item))

    def _gains(self, item: Item) -> list[str]:
        return [
            self._text("menu.to_gain", effect=one.definition.name, what=self._gist(one))
            for one in effects_to_transfer(item)
        ]

    def _gist(self, effect: Effect) -> str:
        return gist(effect, self._dungeon.content, self._text, self._hero.name)
