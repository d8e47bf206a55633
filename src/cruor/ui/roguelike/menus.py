"""The dungeon's menus, for choosing an item, an ability or an enemy."""

from collections.abc import Callable
from functools import partial

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.allies import ORDERS, allies_in_sight
from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.experience import abilities_of_hero, talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.shops import offer_for, price_of, wares
from cruor.rules.abilities import obstacle
from cruor.rules.definitions import Ability
from cruor.rules.inventory import Item
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Tab
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap
from cruor.ui.panels import Menu, Option, PagedMenu, Panel
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.descriptions import about, describe, item_article, item_label
from cruor.ui.roguelike.forecasts import odds_of
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.targeting import Cursor, Targeting


class Menus:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    @property
    def _hero(self) -> Hero:
        return self._dungeon.hero

    def _send(self, *command: str | int) -> Panel | None:
        return send_or_warn(self._session, command)

    def strike(self) -> Panel | None:
        return self._aim(("strike",), reach=1, or_further=True)

    def _aim(self, command: Command, reach: int, *, or_further: bool = False) -> Panel | None:
        """Ask for a target only if there is a choice."""
        dungeon = self._dungeon
        everyone = roster(dungeon)
        choices = {key: one for key, one in everyone.items() if dungeon.distance_to(one) <= reach}
        if len(choices) > 1 or (not choices and or_further and len(everyone) > 1):
            return Targeting(self._session, choices or everyone, command)
        return self._send(*command, next((one.id for one in (choices or everyone).values()), 0))

    def abilities(self) -> Panel:
        session = self._session
        abilities = [session.content.abilities[id] for id in abilities_of_hero(session.run.dungeon)]
        options = [self.ability(one) for one in abilities]
        return PagedMenu(session.text("menu.abilities"), lambda: options)

    def ability(self, ability: Ability) -> Option:
        hero, text = self._hero, self._session.text
        name = text.show(ability.name)
        label = text("menu.ability", ability=name, mana=ability.mana, n=ability.cooldown)
        if ability.id in hero.cooldowns:
            label = text("menu.ability_waits", ability=name, n=hero.cooldowns[ability.id])
        is_ready = obstacle(hero, ability, hero, self._dungeon.ctx) is None

        def choose() -> Panel | None:
            if is_ready and needs_cursor(ability):
                return self._cursor(ability)
            if is_ready and ability.range:
                return self._aim(("ability", ability.id), ability.range)
            return self._send("ability", ability.id, 0)

        detail = about(f"ability.about.{ability.id}", ability.numbers, text)
        if is_ready and not needs_cursor(ability):
            detail = f"{self._odds_without_aiming(ability)} {detail}".strip()
        return Option(label, choose, detail, palette.TEXT if is_ready else palette.FAINT)

    def _odds_without_aiming(self, ability: Ability) -> str:
        """Where there is no target to choose, the menu is the last chance to give them."""
        dungeon = self._dungeon
        near = [one.id for one in roster(dungeon).values() if dungeon.distance_to(one) == 1]
        if ability.range and len(near) != 1:
            return ""
        command = "ability", ability.id, near[0] if ability.range else 0
        paragraphs = odds_of(dungeon, command, self._session.text)
        return " ".join(" ".join(words for words, _ in spans) + "." for spans in paragraphs)

    def _cursor(self, ability: Ability) -> Panel | None:
        dungeon = self._dungeon

        def command_at(cell: Cell) -> Command:
            met = next((one for one in dungeon.in_sight() if dungeon.cell_of(one) == cell), None)
            return ("ability", ability.id, met.id) if met else ("ability_at", ability.id, *cell)

        cursor = self._point(ability.range, command_at, aim=ability.aim)
        if ability.aim != "enemy" or cursor.is_aimed:
            return cursor
        # With nobody in reach, this is refused with the reason.
        return self._aim(("ability", ability.id), ability.range)

    def throw(self) -> Panel:
        text = self._session.text
        options = [
            self._option(one, self._throw) for one in self._hero.inventory if one.kind.is_throwable
        ]
        preface = [] if options else [(text("menu.no_missiles"), palette.TEXT)]
        return PagedMenu(text("menu.throw"), lambda: options, preface)

    def _throw(self, item: Item) -> Panel:
        handle = self._hero.handle_of(item)
        return self._point(item.kind.range, lambda cell: ("throw", handle, *cell))

    def _point(
        self, reach: int, command_at: Callable[[Cell], Command], *, aim: str = "enemy"
    ) -> Cursor:
        def choose(cell: Cell) -> Panel | None:
            return self._send(*command_at(cell))

        session = self._session
        key = key_name(Keymap.of(session).key("throw"), session.text)
        return Cursor(
            session.run.dungeon,
            reach,
            choose,
            at_allies=aim == "ally",
            at_walls=aim == "cell",
            command_at=command_at,
            key=key,
        )

    def talents(self) -> Panel:
        text = self._session.text
        options = [
            Option(
                text.show(talent.name),
                partial(self._send, "learn", talent.id),
                about(f"talent.about.{talent.id}", talent.placeholders, text),
            )
            for talent in talents_on_offer(self._dungeon)
        ]
        preface = [] if options else [(text("refused.no_talent"), palette.TEXT)]
        return PagedMenu(text("menu.talents"), lambda: options, preface)

    def orders(self) -> Panel | None:
        """Without an ally in sight, the order is sent at once, and refused with the reason."""
        text = self._session.text
        options = [
            Option(text(f"menu.order.{id}"), partial(self._send, "order", id)) for id in ORDERS
        ]
        if not allies_in_sight(self._dungeon):
            return options[0].choose()
        return Menu(text("menu.orders"), options)

    def trade(self, seller: Monster) -> Panel:
        dungeon, text = self._dungeon, self._session.text
        options = []
        for handle, item in wares(dungeon, seller).items():
            price, buy = price_of(seller, item), partial(self._send, "buy", seller.id, handle)
            options.append(self._priced(item, price, buy, is_possible=price <= self._hero.gold))
        preface = [] if options else [(text("menu.sold_out"), palette.TEXT)]
        options.append(Option(text("menu.do.sell"), partial(self._sell, seller)))
        return PagedMenu(text.show(name_of(dungeon, seller)), lambda: options, preface)

    def _sell(self, seller: Monster) -> Panel:
        hero, text = self._hero, self._session.text
        options = [
            self._priced(item, offer, partial(self._send, "sell", seller.id, hero.handle_of(item)))
            for item in hero.inventory
            if (offer := offer_for(self._dungeon, seller, item))
        ]
        preface = [] if options else [(text("menu.nothing_to_sell"), palette.TEXT)]
        return PagedMenu(text("menu.sell"), lambda: options, preface)

    def _priced(
        self,
        item: Item,
        price: int,
        choose: Callable[[], Panel | None],
        *,
        is_possible: bool = True,
    ) -> Option:
        dungeon, text = self._dungeon, self._session.text
        label = text("menu.price", item=item_label(dungeon, item, text), n=price)
        colour = palette.TEXT if is_possible else palette.FAINT
        return Option(label, choose, describe(dungeon, item, text), colour)

    def use(self) -> Panel:
        worn = [one for one in self._hero.equipment.values() if one.kind.on_use is not None]
        return self._items("menu.use", self._use, worn)

    def drop(self) -> Panel:
        return self._items("menu.drop", partial(self._send_item, "drop"), [])

    def pack(self) -> Panel:
        return self._items("menu.pack", self._item, list(self._hero.equipment.values()))

    def _items(self, title: str, choose: Callable[[Item], Panel | None], worn: list[Item]) -> Panel:
        """Lists the inventory, and then these worn items. Any other gear is only named."""
        hero, text = self._hero, self._session.text
        options = [self._option(one, choose) for one in (*hero.inventory, *worn)]
        others = tuple(
            name_of(self._dungeon, one) for one in hero.equipment.values() if one not in worn
        )
        preface = [(text("menu.worn", items=others), palette.FAINT)] if others else []
        if not hero.inventory.items:
            preface.append((text("menu.empty"), palette.TEXT))
        return PagedMenu(text(title), lambda: options, preface)

    def _option(self, item: Item, choose: Callable[[Item], Panel | None]) -> Option:
        dungeon, text = self._dungeon, self._session.text
        label, colour = item_label(dungeon, item, text), palette.TEXT
        if item.is_worn:
            label, colour = f"{text.name(f'slot.{item.slot}')}: {label}", palette.TITLE
        return Option(label, partial(choose, item), describe(dungeon, item, text), colour)

    def _item(self, item: Item) -> Panel:
        dungeon, text = self._dungeon, self._session.text
        choices: dict[str, Callable[[Item], Panel | None]] = {}
        if item.is_worn:
            choices["unequip"] = partial(self._send_item, "unequip")
            if item.kind.on_use is not None:
                choices["use"] = self._use
        else:
            choices["equip" if item.slot else "use"] = self._use
            choices["drop"] = partial(self._send_item, "drop")
            if item.kind.is_throwable:
                choices["throw"] = self._throw
        choices["examine"] = self._examine
        options = [Option(text(f"menu.do.{id}"), partial(do, item)) for id, do in choices.items()]
        preface = [(describe(dungeon, item, text), palette.TEXT)]
        return Menu(item_label(dungeon, item, text), options, preface)

    def _send_item(self, command: str, item: Item) -> Panel | None:
        return self._send(command, self._hero.handle_of(item))

    def _use(self, item: Item) -> Panel | None:
        if not is_aimed(item):
            return self._send_item("use", item)
        handle = self._hero.handle_of(item)
        return self._point(
            item.kind.range, lambda cell: ("use_at", handle, *cell), aim=item.kind.aim
        )

    def _examine(self, item: Item) -> Panel:
        dungeon, text = self._dungeon, self._session.text
        entry = Entry(item_label(dungeon, item, text), partial(item_article, dungeon, item, text))
        return Browser(entry.label, [Tab("", [entry])], back=self._item(item))


def is_aimed(item: Item) -> bool:
    """Returns whether using it needs a cursor. Equipping needs none, nor does an empty wand."""
    is_empty = item.kind.charges and item.charges < 1
    return item.kind.aim != "self" and (item.is_worn or item.slot is None) and not is_empty


def needs_cursor(ability: Ability) -> bool:
    return ability.range > 1 or ability.aim == "cell"
