"""What the hero knows of a run, the sandbox that is built from it, and the cache of forecasts."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, wraps
from typing import NoReturn, TypeVar

from cruor.roguelike.actors import ASLEEP, Actor, Monster
from cruor.roguelike.altars import withdraw_rest
from cruor.roguelike.context import C, CommandContext
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.environments import new_level_bearer
from cruor.roguelike.experience import gain_experience, is_heros_kill
from cruor.roguelike.forecast.copying import Batch
from cruor.roguelike.forecast.outcomes import ForecastInterrupted, LoadedDice, UnknownOutcomeError
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.roguelike.game_rules import ActorRules
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.quests import check_quests
from cruor.roguelike.sight import is_noticeable
from cruor.rules.context import Context
from cruor.rules.creature import Creature, Environment
from cruor.rules.definitions import ItemKind, Terrain
from cruor.rules.effect import EffectDefinition
from cruor.rules.events import Attack, Damage, Death, Move, Sighting
from cruor.rules.inventory import Item
from cruor.rules.messages import Message, Noun, Phrase
from cruor.rules.moves import arrive
from cruor.rules.scope import Scope
from cruor.rules.triggers import fire, fire_progress
from cruor.rules.world import Cell, World

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

#: The triggers that run when an item changes hands.
_HANDLING_TRIGGERS = frozenset({"before_pick_up", "on_pick_up", "before_drop", "on_drop"})


class DungeonSandbox(Sandbox, CommandContext):
    """A sandbox in which the real commands can run, on a copy of the hero."""

    _knowledge: "HeroKnowledge"

    def __init__(self, dungeon: Dungeon, knowledge: "HeroKnowledge", dice: LoadedDice) -> None:
        super().__init__(dungeon.ctx, knowledge, dice)
        self.dungeon, self.falling = dungeon, self.world.fallers
        self.game = _SandboxRules(self)
        #: The deaths that `settle` has yet to deal with.
        self._fallen: list[Death] = []
        self.listen(Death, self._fallen.append)

    def counterpart(self, creature: C) -> C:
        return self.copy_of(creature)

    def change_level(self, move: Move, floors_down: int) -> None:
        """The other level is unknown, so it is taken for bare floor with no effects."""
        hero, dungeon = move.target, self.dungeon
        fire_progress("on_leave_level", hero, self)
        depth = dungeon.destination(move.origin, floors_down).depth
        self.go_elsewhere(hero, new_level_bearer(0), depth)
        arrive(move, self)
        fire_progress("on_enter_level", hero, self)

    @property
    def hears_sightings(self) -> bool:
        watchers: list[Actor] = [self.dungeon.hero, *self._knowledge.recognised]
        return any(self._may_hear("on_see", one) for one in watchers)

    def _may_hear(self, trigger: str, real: Creature) -> bool:
        return trigger in self.watched or trigger in self._copier.latest(real).index.listeners

    def notice_as_hero(self) -> None:
        if self._may_hear("on_see", self.dungeon.hero):
            self._notice(self.copy_of(self.dungeon.hero))

    def notice_as_monsters(self) -> None:
        """A disguised monster is left out, since a warning would say what it is."""
        for real in self._knowledge.recognised:
            if self._may_hear("on_see", real) and self._is_awake(monster := self.copy_of(real)):
                self._notice(monster)

    def _is_awake(self, monster: Monster) -> bool:
        harms = (one for one in self.events if isinstance(one, Attack | Damage))
        return monster.mind is not ASLEEP or any(one.target is monster for one in harms)

    def _notice(self, watcher: Actor) -> None:
        """As `sightings.notice`, among the hero and those whom she sees now."""
        if not watcher.is_alive or self.world.is_elsewhere:
            return
        known: list[Actor] = [self.dungeon.hero, *self._knowledge.in_sight]
        others = (one for one in map(self.copy_of, known) if one is not watcher)
        seen = [one for one in others if self.game.sees(watcher, one)]
        for other in watcher.note_in_view(seen):
            if not self._knowledge.recognises(self.originals[other]):
                raise UnknownOutcomeError
            fire("on_see", watcher, other, Sighting(watcher, other), self)

    def settle(self) -> None:
        """Give the hero her experience and levels, if an effect has `on_level_up`.

        Otherwise a level can do no harm, and its HP would only clutter the odds of a blow.
        """
        if not any(self._may_hear("on_level_up", one) for one in self._hearers):
            return
        hero = self.copy_of(self.dungeon.hero)
        gain_experience(hero, 0, self)
        while self._fallen:
            death = self._fallen.pop(0)
            monster = death.target
            if isinstance(monster, Monster) and self._knowledge.sees(self.originals[monster]):
                for event in self.events:
                    if event.target is monster:
                        monster.note_harm(event, hero)
                if is_heros_kill(hero, monster, death):
                    gain_experience(hero, monster.experience, self)
                check_quests(self)
                gain_experience(hero, 0, self)

    @property
    def _hearers(self) -> list[Creature]:
        return [self.dungeon.hero, *self._bearers]

    def position_of_source(self, source: Creature) -> Cell | None:
        return self.world.position(source) or self.dungeon.level.position(self.originals[source])

    def count_planning(self, cells: int) -> None:
        self.rng.spend(cells)

    def take_up(self, item: Item, count: int, cell: Cell) -> Item:
        if offer := self.dungeon.level.offer_of(cell, item):
            withdraw_rest(offer, cell, self.items_on, super().take_up)
        return super().take_up(item, count, cell)

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        if not self.catch(catcher, item):
            super().put_down(item, cell)


class _SandboxRules(ActorRules):
    _ctx: DungeonSandbox

    def sees(self, watcher: Creature, watched: Creature) -> bool:
        """The hero's own view is wider than a straight line, and holds until either one moves."""
        ctx, level = self._ctx, self._dungeon.level
        here, there = ctx.world.position(watcher), ctx.world.position(watched)
        if here and there and watched.is_alive and ctx.originals[watcher] is self._dungeon.hero:
            was = level.position(self._dungeon.hero), level.position(ctx.originals[watched])
            if (here, there) == was and not ctx.world.has_new_tiles:
                return is_noticeable(level, watcher, watched, here, there)
        return super().sees(watcher, watched)

    def vanish(self, creature: Creature) -> bool:
        has_left = super().vanish(creature)
        if has_left:
            self._ctx.vanished.append(creature)
        return has_left

    def end_run(self, outcome: str, message: Message) -> bool:
        """A lost run is noted as a death, so that a warning can name its cause."""
        hero, cause = self.hero, message.args.get("effect")
        was_alive, has_ended = hero.is_alive, super().end_run(outcome, message)
        if was_alive and not hero.is_alive and isinstance(cause, Noun | Phrase):
            self._ctx.events.append(Death(None, hero, cause=cause))
        return has_ended


class HeroKnowledge(Knowledge):
    """It holds for one state of the run. Each new sandbox takes over the copies of the last."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._view, self._level = dungeon.ctx.view, dungeon.level
        self._dungeon, self.has_level_below = dungeon, dungeon.has_level_below
        self._copies = Batch()
        #: Is asked before each trial. If it returns True, `ForecastInterrupted` is raised.
        self.should_stop: Callable[[], bool] | None = None

    def earlier_copies(self) -> Batch:
        return self._copies

    def sandbox(self, real: Context, dice: LoadedDice) -> DungeonSandbox:
        if self.should_stop is not None and self.should_stop():
            raise ForecastInterrupted
        return DungeonSandbox(self._dungeon, self, dice)

    def sees(self, creature: Creature) -> bool:
        is_known = creature is self._view.hero or isinstance(creature, Environment)
        return is_known or self._view.is_seen(creature)

    def recognises(self, creature: Creature) -> bool:
        if not isinstance(creature, Monster):
            return True
        is_disguised = any(one.definition.looks_like for one in creature.active_effects)
        return not (is_disguised or self._is_hallucinating)

    @cached_property
    def in_sight(self) -> list[Monster]:
        return self._dungeon.in_sight()

    @cached_property
    def recognised(self) -> list[Monster]:
        """The monsters in sight that look like what they are."""
        return list(filter(self.recognises, self.in_sight))

    @property
    def hears_sightings(self) -> bool:
        """Whether `on_see` may run for the hero, or for a monster that she recognises."""
        watchers: list[Actor] = [self._view.hero, *self.recognised]
        is_watched = "on_see" in self._dungeon.ctx.watched
        return is_watched or any("on_see" in one.index.listeners for one in watchers)

    def may_surprise(self, item: Item) -> bool:
        """Whether picking it up or letting it go may do something that she can't foresee.

        It goes by all that the item could be, so the result is the same whichever it is.
        """
        appearances, content = self._view.appearances, self._dungeon.content
        kinds, effects = [item.kind], list[EffectDefinition]()
        if self._is_imagined(item):
            kinds = list(content.items.values())
            effects = [one for one in content.effects.values() if one.affix]
        elif appearances.is_fully_known(item):
            return False
        elif not appearances.is_known(item.kind):
            alike = (one for one in content.items.values() if one.looks == item.kind.looks)
            kinds = [one for one in alike if not appearances.is_known(one)]
        if not self.knows_kind(item):
            effects += [content.effects[id] for kind in kinds for id in kind.effects]
            effects += [one.definition for one in item.known_effects]
        tags = [Item(kind).tags | {kind.slot or kind.id} for kind in kinds]
        effects += [
            one
            for one in content.effects.values()
            if one.affix and one.affix.unknown
            if self.knows_kind(item) or any(map(one.affix.fits.matches, tags))
        ]
        # Her own triggers, and the level's and the run's watches, may ask what the item is.
        own = (one.definition for one in self._view.hero.index.tick_order if one.item is None)
        bearers = (self._view.hero, self._dungeon.floor.bearer, self._dungeon.bearer)
        watching = (one.definition for it in bearers for one in it.index.area_effects)
        return (
            any(kind.works_carried for kind in kinds)
            or any(_HANDLING_TRIGGERS & one.triggers for one in (*effects, *own))
            or any(_HANDLING_TRIGGERS & it.actions.keys() for one in watching for it in one.watches)
        )

    def _is_imagined(self, item: Item) -> bool:
        return self._is_hallucinating and item.owner is not self._view.hero

    def knows_kind(self, item: Item) -> bool:
        """Whether it looks like what it is."""
        return not self._is_imagined(item) and self._view.appearances.is_known(item.kind)

    def mask(self, copied: Item, original: Item) -> None:
        """An item whose effects are acting already is left whole, as a hidden effect is."""
        if original.is_active:
            return
        if not self.knows_kind(original):
            copied.kind = _unknown_kind(original.id)
            copied.effects, copied.variables, copied.charges = [], {}, 0
        elif copied.effects:
            copied.effects = copied.known_effects

    @cached_property
    def _is_hallucinating(self) -> bool:
        return self._view.hero.has_flag("hallucinating")

    def shows(self, cell: Cell) -> bool:
        return self.remembers(cell) and bool(self._view.visible[cell])

    def remembers(self, cell: Cell) -> bool:
        level = self._level
        return level.is_on_map(cell) and bool(level.seen[cell])

    def of_ground(
        self, cell: Cell, layers: Sequence[tuple[Terrain, int]]
    ) -> Sequence[tuple[Terrain, int]]:
        return self._level.known_ground(cell)

    def of_items(self, cell: Cell, items: Sequence[Item]) -> Sequence[Item]:
        return self._level.known_spot(cell).items if self.remembers(cell) else ()

    def of_tile(self, cell: Cell, real: World) -> int:
        if (spot := self._level.memory.get(cell)) is not None:
            return spot.tile
        return self._level.tile(cell) if self.remembers(cell) else Tile.FLOOR

    def is_inside(self, cell: Cell) -> bool:
        return 0 < cell[0] < self._level.width - 1 and 0 < cell[1] < self._level.height - 1

    def of_view(self, origin: Cell, cell: Cell, is_in_view: bool) -> bool:
        is_known = self.remembers(origin) and self.remembers(cell)
        return is_known and self._known_level.is_in_view(origin, cell)

    @cached_property
    def _known_level(self) -> Level:
        return self._level.as_known()


@cache
def _unknown_kind(id: str) -> ItemKind:
    """A stand-in that has only the id. If anything activates it, the forecast is unknown."""

    def activate(scope: Scope) -> NoReturn:
        raise UnknownOutcomeError

    return ItemKind(id, on_use=activate, on_throw=activate)


def cached_forecast(forecast: Callable[[Dungeon, K], T]) -> Callable[[Dungeon, K], T]:
    """A decorator that keeps each result until the run changes."""

    @wraps(forecast)
    def cached(dungeon: Dungeon, subject: K) -> T:
        state = (
            dungeon.ctx.log.command_number,
            dungeon.turns,
            dungeon.ctx.event_count,
            dungeon.hero.hp,
        )
        if dungeon.forecasts[0] != state:
            dungeon.forecasts = state, {}
        known, key = dungeon.forecasts[1], (forecast, subject)
        if key not in known:
            known[key] = forecast(dungeon, subject)
        result: T = known[key]
        return result

    return cached


def knowledge_of(dungeon: Dungeon) -> HeroKnowledge:
    """Returns the knowledge that this state's forecasts share, and with it their copies."""
    return _knowledge_of(dungeon, None)


_knowledge_of = cached_forecast(lambda dungeon, _: HeroKnowledge(dungeon))
