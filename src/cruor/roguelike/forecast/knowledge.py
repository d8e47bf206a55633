"""What the hero knows of a run, the sandbox that is built from it, and the cache of forecasts."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, wraps
from typing import NoReturn, TypeVar

from cruor.roguelike.actors import Monster
from cruor.roguelike.context import C, CommandContext
from cruor.roguelike.dungeon import Dungeon, level_kinds
from cruor.roguelike.environments import new_level_bearer
from cruor.roguelike.forecast.outcomes import LoadedDice, UnknownOutcomeError
from cruor.roguelike.forecast.sandbox import Knowledge, Sandbox
from cruor.roguelike.game_rules import ActorRules
from cruor.roguelike.level import Level, Tile
from cruor.rules.context import Context
from cruor.rules.creature import Creature, Environment
from cruor.rules.definitions import ItemKind, Terrain
from cruor.rules.events import Death, Move
from cruor.rules.inventory import Item
from cruor.rules.messages import Message, Noun, Phrase
from cruor.rules.moves import arrive
from cruor.rules.scope import Scope
from cruor.rules.triggers import fire_progress
from cruor.rules.world import Cell, World

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class DungeonSandbox(Sandbox, CommandContext):
    """A sandbox in which the real commands can run, on a copy of the hero."""

    def __init__(self, dungeon: Dungeon, knowledge: Knowledge, dice: LoadedDice) -> None:
        super().__init__(dungeon.ctx, knowledge, dice)
        self.dungeon, self.falling = dungeon, self.world.fallers
        self.game = _SandboxRules(self)

    def counterpart(self, creature: C) -> C:
        return self.copy_of(creature)

    def change_level(self, move: Move, floors_down: int) -> None:
        """The other level is unknown, so it is taken for bare floor with no effects."""
        hero, dungeon = move.target, self.dungeon
        fire_progress("on_leave_level", hero, self)
        number = dungeon.floor.number + floors_down
        kinds = [floor.kind for floor in dungeon.floors]
        kinds += level_kinds(dungeon.content)[len(kinds) :]
        self.go_elsewhere(hero, new_level_bearer(number), kinds[number - 1].depth)
        arrive(move, self)
        fire_progress("on_enter_level", hero, self)

    def position_of_source(self, source: Creature) -> Cell | None:
        return self.world.position(source) or self.dungeon.level.position(self.originals[source])

    def count_planning(self, cells: int) -> None:
        self.rng.spend(cells)

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        if not self.catch(catcher, item):
            super().put_down(item, cell)


class _SandboxRules(ActorRules):
    _ctx: DungeonSandbox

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
    def __init__(self, dungeon: Dungeon) -> None:
        self._view, self._level = dungeon.ctx.view, dungeon.level
        self._dungeon, self.has_level_below = dungeon, dungeon.has_level_below

    def sandbox(self, real: Context, dice: LoadedDice) -> DungeonSandbox:
        return DungeonSandbox(self._dungeon, self, dice)

    def sees(self, creature: Creature) -> bool:
        is_known = creature is self._view.hero or isinstance(creature, Environment)
        return is_known or self._view.is_seen(creature)

    def recognises(self, creature: Creature) -> bool:
        if not isinstance(creature, Monster):
            return True
        is_disguised = any(one.definition.looks_like for one in creature.active_effects)
        return not (is_disguised or self._is_hallucinating)

    def knows_kind(self, item: Item) -> bool:
        """Whether it looks like what it is."""
        is_imagined = self._is_hallucinating and item.owner is not self._view.hero
        return not is_imagined and self._view.appearances.is_known(item.kind)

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
        is_on_map = 0 <= cell[0] < level.width and 0 <= cell[1] < level.height
        return is_on_map and bool(level.seen[cell])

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
