"""What each of the player's actions leads to: a command, a remark, or a prompt with its choices.

Nothing here draws, reads a key or sends a command, so every front end offers the same things.
"""

from collections.abc import Callable, Iterable
from functools import partial

from cruor.content.vocabulary import ORDERS
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.allies import allies_in_sight
from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.shops import offer_for, price_of, seller_at, wares
from cruor.roguelike.talk import Conversation, conversation_at
from cruor.rules.definitions import Ability
from cruor.rules.inventory import ITEM_KEYS, Item
from cruor.rules.messages import Message
from cruor.rules.world import Cell, heading
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.roguelike.abilities import (
    ability_label,
    hero_abilities,
    is_ready,
    needs_cursor,
    ranged_ability,
)
from cruor.ui.roguelike.descriptions import about, describe, item_article, item_label
from cruor.ui.roguelike.forecasts import odds_of
from cruor.ui.roguelike.item_uses import ItemUses
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.prompts import (
    CellPrompt,
    Choice,
    EnemyPrompt,
    MenuPrompt,
    PagePrompt,
    Reply,
    Result,
)
from cruor.ui.roguelike.targets import Targets, has_low_hp, seen_at

#: The id in a command that has no target. Where one is needed, the command is refused.
_NOBODY = 0
_WARE_KEYS, _SELL_KEY = "123456789abcdefghi", "s"


def command(*parts: str | int) -> Command:
    return parts


class Choices:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session
        self.targets = Targets(session)

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    @property
    def _hero(self) -> Hero:
        return self._dungeon.hero

    @property
    def _text(self) -> Text:
        return self._session.text

    def step(self, step: Cell) -> Result:
        """Moves, unless someone who talks or sells is there."""
        x, y = self._dungeon.cell_of(self._hero)
        cell = x + step[0], y + step[1]
        if conversation := conversation_at(self._dungeon, cell):
            return self.talk(conversation)
        if seller := seller_at(self._dungeon, cell):
            return self.trade(seller)
        return "move", *step

    def talk(self, conversation: Conversation) -> MenuPrompt:
        """Lists the answers, and then an offer to trade or else to swap places."""
        dungeon, text, speaker = self._dungeon, self._text, conversation.speaker
        go_on = partial(self._talk_on, conversation)
        choices = [
            Choice(text.render(one), partial(Reply, ("answer", speaker.id, one.key), go_on))
            for one in conversation.answers
        ]
        if speaker.kind.sells:
            choices.append(Choice(text("menu.do.trade"), partial(self.trade, speaker)))
        else:
            step = heading(dungeon.cell_of(self._hero), dungeon.cell_of(speaker))
            choices.append(Choice(text("menu.do.swap"), partial(command, "move", *step)))
        title = text.show(name_of(dungeon, speaker))
        return MenuPrompt(title, choices, [text.render(conversation.words)])

    def _talk_on(self, before: Conversation) -> MenuPrompt | None:
        """A conversation goes on while the speaker is beside her and has something new to say."""
        dungeon, speaker = self._dungeon, before.speaker
        if not self._can_speak_to(speaker):
            return None
        now = conversation_at(dungeon, dungeon.cell_of(speaker))
        return None if now is None or now == before else self.talk(now)

    def _can_speak_to(self, monster: Monster) -> bool:
        dungeon = self._dungeon
        is_beside = monster in dungeon.in_sight() and dungeon.distance_to(monster) == 1
        return is_beside and dungeon.outcome is None

    def fight(self) -> Result:
        """Strikes the obvious target or steps towards it, unless her HP is low."""
        target = self.targets.to_strike()
        if target and has_low_hp(self._dungeon):
            return Message("remark.low_hp", {})
        return "strike", target.id if target else _NOBODY

    def strike(self) -> Result:
        target = self.targets.to_strike()
        if target is not None and target is self.targets.last:
            return "strike", target.id
        return self._at_enemy(("strike",), self.targets.within(1) or self._enemies())

    def choose_target(self) -> Result:
        """Asks whom the next attacks are for. It takes no turn."""

        def pick(monster: Monster) -> Result:
            self.targets.pick(monster)
            return Message("remark.target", {"other": name_of(self._dungeon, monster)})

        if not (enemies := self._enemies()):
            return Message("refused.no_target", {})
        return EnemyPrompt(roster(self._dungeon), enemies[0], pick, lambda one: ("blow", one.id))

    def _enemies(self) -> list[Monster]:
        """The numbered enemies, with the obvious target first."""
        obvious = self.targets.to_strike()
        return sorted(roster(self._dungeon).values(), key=lambda one: one is not obvious)

    def _at_enemy(self, start: Command, enemies: list[Monster]) -> Result:
        """Ends a command with an enemy's id. It asks only among several, none the last target."""

        def command_for(monster: Monster) -> Command:
            return *start, monster.id

        if not enemies:
            return *start, _NOBODY
        if len(enemies) == 1 or enemies[0] is self.targets.last:
            return command_for(enemies[0])
        numbered = {key: one for key, one in roster(self._dungeon).items() if one in enemies}
        return EnemyPrompt(numbered, enemies[0], command_for, command_for)

    def _at_cell(self, reach: int, aim: str, command_at: Callable[[Cell], Command]) -> CellPrompt:
        targets = self.targets.within(reach, of_allies=aim == "ally")
        return CellPrompt(reach, aim, targets, command_at)

    def abilities(self) -> Result:
        choices = list(map(self._ability_choice, hero_abilities(self._dungeon)))
        return self._menu("menu.abilities", choices, "menu.no_abilities")

    def _ability_choice(self, ability: Ability) -> Choice:
        dungeon, text = self._dungeon, self._text
        is_possible = is_ready(dungeon, ability, self.targets.to_strike())
        detail = about(f"ability.about.{ability.id}", ability.numbers, text)
        if is_possible and isinstance(result := self.ability(ability), tuple):
            # There is no target to choose, so the menu is the last chance to give the odds.
            odds = (" ".join(words for words, _ in one) for one in odds_of(dungeon, result, text))
            detail = ". ".join([*odds, detail]).strip()
        label = ability_label(dungeon, ability, text)
        return Choice(label, partial(self.ability, ability), detail, is_possible=is_possible)

    def ability(self, ability: Ability) -> Result:
        dungeon, start = self._dungeon, ("ability", ability.id)

        def command_at(cell: Cell) -> Command:
            met = seen_at(dungeon, cell)
            return (*start, met.id) if met else ("ability_at", ability.id, *cell)

        prompt = self._at_cell(ability.range, ability.aim, command_at)
        if ability.fits and is_ready(dungeon, ability):
            return ItemUses(dungeon, self._text).of_ability(ability)
        if not ability.range:
            return *start, _NOBODY
        target = next(iter([*prompt.targets, *self._enemies()]), None)
        is_out_of_reach = ability.aim == "enemy" and not prompt.targets
        if is_out_of_reach or not is_ready(dungeon, ability, target):
            # This is refused, with the reason.
            return *start, target.id if target else _NOBODY
        if needs_cursor(ability) or ability.aim == "ally":
            return prompt
        return self._at_enemy(start, list(prompt.targets))

    def ability_number(self, index: int) -> Result:
        """Uses the ability at an index of the list that is always on the screen."""
        abilities = hero_abilities(self._dungeon)
        if index >= len(abilities):
            return Message("remark.no_ability", {"name": self._hero.name})
        return self.ability(abilities[index])

    def again(self) -> Result:
        if ability := ranged_ability(self._dungeon):
            return self.ability(ability)
        return Message("remark.no_ranged", {"name": self._hero.name})

    def talents(self) -> Result:
        text = self._text
        choices = [
            Choice(
                text.show(talent.name),
                partial(command, "learn", talent.id),
                about(f"talent.about.{talent.id}", talent.placeholders, text),
            )
            for talent in talents_on_offer(self._dungeon)
        ]
        return self._menu("menu.talents", choices, "refused.no_talent")

    def orders(self) -> Result:
        """Without an ally in sight, the order is sent at once, and refused with the reason."""
        choices = [
            Choice(self._text(f"menu.order.{id}"), partial(command, "order", id)) for id in ORDERS
        ]
        if not allies_in_sight(self._dungeon):
            return choices[0].choose()
        return MenuPrompt(self._text("menu.orders"), choices)

    def _menu(self, title: str, choices: list[Choice], if_empty: str) -> MenuPrompt:
        return MenuPrompt(self._text(title), choices, [] if choices else [self._text(if_empty)])

    def trade(self, seller: Monster, keys: dict[Item | str, str] | None = None) -> MenuPrompt:
        """`keys` are those of the wares when the shop was opened, which they keep as it empties."""
        dungeon, text = self._dungeon, self._text
        on_sale = wares(dungeon, seller)
        keys = keys or dict(zip(map(_identity_of, on_sale.values()), _WARE_KEYS, strict=False))
        choices = [
            Choice(
                self._priced(item, price := price_of(seller, item)),
                partial(
                    self._deal, ("buy", seller.id, handle), partial(self.trade, keys=keys), seller
                ),
                describe(dungeon, item, text),
                keys.get(_identity_of(item), ""),
                is_possible=price <= self._hero.gold,
                item=item,
            )
            for handle, item in on_sale.items()
        ]
        notes = [] if choices else [text("menu.sold_out")]
        choices.append(Choice(text("menu.do.sell"), partial(self._sell, seller), key=_SELL_KEY))
        title = text("menu.shop", other=name_of(dungeon, seller), n=self._hero.gold)
        return MenuPrompt(title, choices, notes, is_for_comparing=True)

    def _deal(self, deal: Command, menu: Callable[[Monster], MenuPrompt], seller: Monster) -> Reply:
        """The menu stays open after a deal. It closes after a refusal, so that the reason shows."""
        gold = self._hero.gold

        def again() -> MenuPrompt | None:
            goes_on = self._hero.gold != gold and self._can_speak_to(seller)
            return menu(seller) if goes_on else None

        return Reply(deal, again, is_same_menu=True)

    def _sell(self, seller: Monster) -> MenuPrompt:
        choices = [
            Choice(
                self._priced(item, offer),
                partial(
                    self._deal, ("sell", seller.id, self._hero.handle_of(item)), self._sell, seller
                ),
                describe(self._dungeon, item, self._text),
                item.key,
                item=item,
            )
            for item in _by_key(self._hero.inventory)
            if (offer := offer_for(self._dungeon, seller, item))
        ]
        return self._menu("menu.sell", choices, "menu.nothing_to_sell")

    def _priced(self, item: Item, price: int) -> str:
        return self._text("menu.price", item=item_label(self._dungeon, item, self._text), n=price)

    def pack(self) -> Result:
        """Lists all that she has. The newest gear that she doesn't wear is selected."""
        hero = self._hero
        choices = self._item_choices(self.item, hero.inventory, hero.equipment.values())
        newest = next((one for one in reversed(hero.inventory.items) if one.slot), None)
        return MenuPrompt(
            self._text("menu.pack_size", n=len(hero.inventory), most=hero.inventory.size),
            choices,
            [] if hero.inventory.items else [self._text("menu.empty")],
            is_for_comparing=True,
            selected=next((at for at, one in enumerate(choices) if one.item is newest), 0),
        )

    def use(self) -> Result:
        worn = [one for one in self._hero.equipment.values() if one.kind.is_usable]
        choices = self._item_choices(self.use_item, self._hero.inventory, worn)
        return self._menu("menu.use", choices, "menu.empty")

    def drop(self) -> Result:
        choices = self._item_choices(partial(self._with_item, "drop"), self._hero.inventory)
        return self._menu("menu.drop", choices, "menu.empty")

    def throw(self) -> Result:
        missiles = [one for one in self._hero.inventory if one.kind.is_throwable]
        choices = self._item_choices(self.throw_item, missiles)
        return self._menu("menu.throw", choices, "menu.no_missiles")

    def _item_choices(
        self, choose: Callable[[Item], Result], carried: Iterable[Item], worn: Iterable[Item] = ()
    ) -> list[Choice]:
        dungeon, text = self._dungeon, self._text
        return [
            Choice(
                f"{text.name(f'slot.{item.slot}')}: " * item.is_worn
                + item_label(dungeon, item, text),
                partial(choose, item),
                describe(dungeon, item, text),
                item.key,
                is_highlighted=item.is_worn,
                item=item,
            )
            for item in (*_by_key(carried), *worn)
        ]

    def item(self, item: Item) -> Result:
        """Lists what can be done with one of her items."""
        dungeon, text = self._dungeon, self._text
        verbs: dict[str, Callable[[Item], Result]] = {}
        if item.is_worn:
            verbs["unequip"] = partial(self._with_item, "unequip")
            if item.kind.is_usable:
                verbs["use"] = self.use_item
        else:
            verbs["equip" if item.slot else "use"] = self.use_item
            verbs["drop"] = partial(self._with_item, "drop")
            if item.kind.is_throwable:
                verbs["throw"] = self.throw_item
        verbs["examine"] = self.examine
        choices = [Choice(text(f"menu.do.{id}"), partial(do, item)) for id, do in verbs.items()]
        title = item_label(dungeon, item, text)
        return MenuPrompt(title, choices, item=item, is_for_comparing=True)

    def _with_item(self, verb: str, item: Item) -> Result:
        return verb, self._hero.handle_of(item)

    def use_item(self, item: Item) -> Result:
        if item.slot and not item.is_worn:
            return self._with_item("use", item)
        return ItemUses(self._dungeon, self._text).of_item(item, partial(self._use_alone, item))

    def _use_alone(self, item: Item) -> Result:
        if not is_aimed(item):
            return self._with_item("use", item)
        handle = self._hero.handle_of(item)
        return self._at_cell(item.kind.range, item.kind.aim, lambda cell: ("use_at", handle, *cell))

    def throw_item(self, item: Item) -> Result:
        handle = self._hero.handle_of(item)
        return self._at_cell(item.kind.range, "enemy", lambda cell: ("throw", handle, *cell))

    def examine(self, item: Item) -> Result:
        dungeon, text = self._dungeon, self._text
        page = item_article(dungeon, item, text)
        return PagePrompt(item_label(dungeon, item, text), page, self.item(item))


def _by_key(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (*ITEM_KEYS, "").index(item.key))


def is_aimed(item: Item) -> bool:
    """Returns whether using it needs a cursor. Equipping needs none, nor does an empty wand."""
    is_empty = item.kind.charges and item.charges < 1
    return item.kind.aim != "self" and (item.is_worn or item.slot is None) and not is_empty


def _identity_of(ware: Item) -> Item | str:
    """What stays the same between deals. A seller's own stock is made anew, one of each kind."""
    return ware if ware.owner else ware.id
