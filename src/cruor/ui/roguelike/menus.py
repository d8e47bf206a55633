"""The dungeon's menus, for choosing an item, an ability or an enemy."""

from collections.abc import Callable
from functools import partial

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.dungeon import roster
from cruor.roguelike.experience import abilities_of_hero, talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.shops import price_of, wares
from cruor.rules.abilities import obstacle
from cruor.rules.definitions import Ability, ItemKind
from cruor.rules.inventory import Item
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.input import key_name
from cruor.ui.keymap import Keymap
from cruor.ui.panels import Menu, Option, PagedMenu, Panel
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.descriptions import about, describe
from cruor.ui.roguelike.forecasts import odds_of
from cruor.ui.roguelike.targeting import Cursor, Targeting


class Menus:
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session

    @property
    def _hero(self) -> Hero:
        return self._session.run.dungeon.hero

    def _send(self, *command: str | int) -> Panel | None:
        return send_or_warn(self._session, command)

    def strike(self) -> Panel | None:
        return self._aim(("strike",), reach=1, or_further=True)

    def _aim(self, command: Command, reach: int, *, or_further: bool = False) -> Panel | None:
        """Ask for a target only if there is a choice."""
        dungeon = self._session.run.dungeon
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
        is_ready = obstacle(hero, ability, hero, self._session.run.dungeon.ctx) is None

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
        dungeon = self._session.run.dungeon
        near = [one.id for one in roster(dungeon).values() if dungeon.distance_to(one) == 1]
        if ability.range and len(near) != 1:
            return ""
        command = "ability", ability.id, near[0] if ability.range else 0
        paragraphs = odds_of(dungeon, command, self._session.text)
        return " ".join(" ".join(words for words, _ in spans) + "." for spans in paragraphs)

    def _cursor(self, ability: Ability) -> Panel | None:
        dungeon = self._session.run.dungeon

        def command_at(cell: Cell) -> Command:
            met = next((one for one in dungeon.in_sight() if dungeon.cell_of(one) == cell), None)
            return ("ability", ability.id, met.id) if met else ("ability_at", ability.id, *cell)

        cursor = self._point(ability.range, command_at, at_allies=ability.aim == "ally")
        if ability.aim != "enemy" or cursor.is_aimed:
            return cursor
        # With nobody in reach, this is refused with the reason.
        return self._aim(("ability", ability.id), ability.range)

    def throw(self) -> Panel:
        hero, text = self._hero, self._session.text
        options = [
            Option(_name(one, text), partial(self._throw, one.kind), describe(one.kind, hero, text))
            for one in hero.inventory
            if one.kind.is_throwable
        ]
        preface = [] if options else [(text("menu.no_missiles"), palette.TEXT)]
        return PagedMenu(text("menu.throw"), lambda: options, preface)

    def _throw(self, item: ItemKind) -> Panel:
        return self._point(item.range, lambda cell: ("throw", item.id, *cell))

    def _point(
        self, reach: int, command_at: Callable[[Cell], Command], *, at_allies: bool = False
    ) -> Cursor:
        def choose(cell: Cell) -> Panel | None:
            return self._send(*command_at(cell))

        session = self._session
        key = key_name(Keymap.of(session).key("throw"), session.text)
        return Cursor(
            session.run.dungeon, reach, choose, at_allies=at_allies, command_at=command_at, key=key
        )

    def talents(self) -> Panel:
        text = self._session.text
        options = [
            Option(
                text.show(talent.name),
                partial(self._send, "learn", talent.id),
                about(f"talent.about.{talent.id}", talent.placeholders, text),
            )
            for talent in talents_on_offer(self._session.run.dungeon)
        ]
        preface = [] if options else [(text("refused.no_talent"), palette.TEXT)]
        return PagedMenu(text("menu.talents"), lambda: options, preface)

    def trade(self, seller: Monster) -> Panel:
        hero, text = self._hero, self._session.text

        def option(item: ItemKind, price: int) -> Option:
            label = text("menu.price", item=text.show(item.name), n=price)
            colour = palette.TEXT if price <= hero.gold else palette.FAINT
            buy = partial(self._send, "buy", seller.id, item.id)
            return Option(label, buy, describe(item, hero, text), colour)

        stock = wares(self._session.run.dungeon, seller).values()
        options = [option(item.kind, price_of(seller, item)) for item in stock]
        preface = [] if options else [(text("menu.sold_out"), palette.TEXT)]
        return PagedMenu(text.show(seller.name), lambda: options, preface)

    def use(self) -> Panel:
        return self._pack("menu.use", lambda stack: self._send("use", stack.kind.id))

    def drop(self) -> Panel:
        return self._pack("menu.drop", lambda stack: self._send("drop", stack.kind.id))

    def pack(self) -> Panel:
        return self._pack("menu.pack", self._item)

    def _pack(self, title: str, choose: Callable[[Item], Panel | None]) -> Panel:
        hero, text = self._hero, self._session.text
        options = [
            Option(_name(stack, text), partial(choose, stack), describe(stack.kind, hero, text))
            for stack in hero.inventory
        ]
        worn = tuple(item.name for item in hero.equipment.values())
        preface = [(text("menu.worn", items=worn), palette.FAINT)] if worn else []
        if not options:
            preface.append((text("menu.empty"), palette.TEXT))
        return PagedMenu(text(title), lambda: options, preface)

    def _item(self, stack: Item) -> Panel:
        item, text = stack.kind, self._session.text
        options = [
            Option(
                text("menu.do.equip" if item.slot else "menu.do.use"),
                partial(self._send, "use", item.id),
            ),
            Option(text("menu.do.drop"), partial(self._send, "drop", item.id)),
        ]
        if item.is_throwable:
            options.append(Option(text("menu.do.throw"), partial(self._throw, item)))
        return Menu(_name(stack, text), options, [(describe(item, self._hero, text), palette.TEXT)])


def needs_cursor(ability: Ability) -> bool:
    return ability.range > 1 or ability.aim == "cell"


def _name(stack: Item, text: Text) -> str:
    # The count comes last, so that it isn't taken for the option's number.
    return text.show(stack.kind.name) + (f" x{stack.count}" if stack.count > 1 else "")
