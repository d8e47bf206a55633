"""How monsters and items look to the hero: unknown items, disguises and hallucination.

Whatever draws or names one for the player asks `Appearances.of`, so that nothing gives it away.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cruor.content.content import Content
from cruor.content.sections.items import LOOKS
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.sections import MONSTERS
from cruor.rules.definitions import Colour, ItemKind
from cruor.rules.dice import Dice
from cruor.rules.inventory import Item
from cruor.rules.messages import Noun
from cruor.rules.save import Data

_UNKNOWN_COLOUR = (200, 200, 200)


class Appearance(NamedTuple):
    name: Noun
    glyph: str
    colour: Colour
    #: The kind that she takes it for, which may be the wrong one. None for an unknown item.
    kind: MonsterKind | ItemKind | None


class Appearances:
    def __init__(self, content: Content, seed: int, hero: Hero, turn: Callable[[], int]) -> None:
        self._content, self._seed, self._hero, self._turn = content, seed, hero, turn
        #: The look of each kind of item that can be unknown, by its id.
        self.looks: dict[str, str] = {}
        #: The ids of those that she has identified.
        self.identified: set[str] = set()
        self._deal_looks()

    def _deal_looks(self) -> None:
        """Give a look to each kind that has none. The run's own dice aren't used."""
        for pool, looks in self._content.table(LOOKS).items():
            dice = Dice(f"{self._seed}/looks/{pool}")
            kinds = [kind.id for kind in self._content.items.values() if kind.looks == pool]
            for id in kinds:
                taken = {self.looks.get(other) for other in kinds if other != id}
                if self.looks.get(id) not in set(looks) - taken:
                    self.looks[id] = dice.pick([one for one in looks if one not in taken] or looks)

    def is_hidden(self, item_id: str) -> bool:
        """Whether a kind of item is unknown, and so goes by its look."""
        return item_id in self.looks and item_id not in self.identified

    def is_known(self, kind: ItemKind) -> bool:
        return not self.is_hidden(kind.id)

    def is_fully_known(self, item: Item) -> bool:
        """Whether she knows its kind and all its affixes, so that it may be explained."""
        return self.is_known(item.kind) and len(item.known_effects) == len(item.effects)

    def of(self, thing: Monster | Item) -> Appearance:
        """An item's name is that of one of them. What she holds is never hallucinated."""
        if isinstance(thing, Monster):
            return self._of_monster(thing)
        if thing.owner is not self._hero and self._hero.has_flag("hallucinating"):
            return self.of_kind(self._imagined(thing.id, list(self._content.items.values())))
        return self.of_kind(thing.kind)._replace(name=self.hide_kind(thing.name))

    def of_kind(self, kind: MonsterKind | ItemKind) -> Appearance:
        if isinstance(kind, MonsterKind) or self.is_known(kind):
            return Appearance(kind.name, kind.glyph, kind.colour, kind)
        first = next(one for one in self._content.items.values() if one.looks == kind.looks)
        return Appearance(self.hide_kind(kind.name), first.glyph, _UNKNOWN_COLOUR, None)

    def is_mimic(self, monster: Monster) -> bool:
        """Whether it looks like an item."""
        disguise = self._disguise(monster)
        is_like_item = disguise is not None and not isinstance(disguise.kind, MonsterKind)
        return is_like_item and not self._hero.has_flag("hallucinating")

    def of_hero(self) -> Appearance | None:
        """Her disguise, or the form that she has been polymorphed into; or None."""
        form = self._hero.form
        return self._disguise(self._hero) or (None if form is None else self.of_kind(form))

    def _of_monster(self, monster: Monster) -> Appearance:
        if self._hero.has_flag("hallucinating"):
            kinds = list(self._content.table(MONSTERS).values())
            return self.of_kind(self._imagined(monster.id, kinds))
        affixes = tuple(
            effect.id for effect in monster.effects if effect.definition.affix and not effect.item
        )
        kind = monster.kind
        name = replace(kind.name, affixes=affixes) if affixes else kind.name
        return self._disguise(monster) or Appearance(name, kind.glyph, kind.colour, kind)

    def _disguise(self, actor: Hero | Monster) -> Appearance | None:
        for effect in reversed(actor.active_effects):
            if (id := effect.definition.looks_like) and not effect.has_ended:
                kind = self._content.table(MONSTERS).get(id) or self._content.items[id]
                return self.of_kind(kind)
        return None

    def _imagined(
        self, id: int | str, kinds: list[MonsterKind] | list[ItemKind]
    ) -> MonsterKind | ItemKind:
        """It changes each turn, but not when the screen is drawn again."""
        return kinds[Dice(f"{self._seed}/{self._turn()}/{id}").roll(1, len(kinds)) - 1]

    def hide_kind(self, name: Noun) -> Noun:
        """The same name; or if it is that of an unknown item, its look."""
        return self.by_look(name) if self.is_hidden(name.key.removeprefix("item.")) else name

    def by_look(self, name: Noun) -> Noun:
        """The same name; or if it is that of an item with a look, that look, known or not."""
        section, _, id = name.key.partition(".")
        if section == "item" and id in self.looks:
            return replace(name, key=f"look.item.{self.looks[id]}")
        return name

    def to_data(self) -> Data:
        return {"looks": dict(self.looks), "identified": sorted(self.identified)}

    def restore(self, data: Data) -> None:
        items = self._content.items
        self.identified = set(map(str, data["identified"]))
        self.looks = {
            id: str(look) for id, look in data["looks"].items() if id in items and items[id].looks
        }
        self._deal_looks()
