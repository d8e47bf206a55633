"""Actors: the hero and the monsters. They gain energy by their speed, and spend it on turns."""

from enum import StrEnum

from cruor.content.content import Content
from cruor.roguelike.energy import delayed, energy_a_round
from cruor.roguelike.kinds import TURN_COST, HeroClass, Kind, MonsterKind
from cruor.roguelike.sections import TALENTS
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.context import Context
from cruor.rules.creature import NEUTRAL, Creature
from cruor.rules.events import Damage, Dose, Event
from cruor.rules.inventory import Item, handles
from cruor.rules.items import equip
from cruor.rules.lifecycle import apply_effect, settle_gear
from cruor.rules.messages import Name, Noun
from cruor.rules.world import Cell
from cruor.text.printable import printable

HERO_SIDE, MONSTER_SIDE = "hero", "monsters"
_LONGEST_NAME = 24


class Actor(Creature):
    """A creature that takes turns."""

    __slots__ = ("energy", "experience", "hp_excess", "in_view", "kind")

    def __init__(self, id: int, name: Name, kind: Kind, side: str, content: Content) -> None:
        super().__init__(name, kind.hp, {}, side=side, id=id)
        self.id: int = id
        self.energy = 0
        self.experience = 0
        #: The share of its HP that rounding has given it in a polymorph. The next takes it back.
        self.hp_excess = 0.0
        #: The ids of those whom it saw last, kept only while an effect has `on_see`.
        self.in_view: list[int] = []
        self.inventory.size = rules_of(content).inventory_size
        self.take_body(kind, content)
        self.hp, self.mana = self.max_hp, self.max_mana

    def take_body(self, kind: Kind, content: Content) -> None:
        """Take a kind's stats, tags, resistances and equipment, in place of its own."""
        self.kind = kind
        self.base_stats.update(_stats_of(kind, content))
        self.tags, self.resist, self.immune = kind.tags, dict(kind.resist), kind.immune
        self.equipment = {}
        for item in kind.equipment:
            equip(self, content.items[item])

    @property
    def body(self) -> Kind:
        """The kind whose abilities and effects it has."""
        return self.kind

    def start_effects(self, content: Content, ctx: Context) -> None:
        """Give it the effects that its body starts with, and start those of its gear."""
        if self.started_gear or any(item.effects for item in self.equipment.values()):
            settle_gear(self, ctx)
        for id in self.body.effects:
            apply_effect(self, content.make_effect(id), ctx)

    @property
    def items_by_handle(self) -> dict[str, Item]:
        """What it carries and then what it wears, by the names that commands give them."""
        return handles([*self.inventory, *self.equipment.values()])

    def handle_of(self, item: Item) -> str:
        return next(handle for handle, one in self.items_by_handle.items() if one is item)

    def note_in_view(self, seen: list["Actor"]) -> list["Actor"]:
        """Record whom it sees, and return those whom it didn't see the last time."""
        before, self.in_view = self.in_view, [one.id for one in seen]
        return [one for one in seen if one.id not in before]

    def gain_energy(self, rounds: int = 1) -> None:
        self.energy += rounds * energy_a_round(self)

    def delay(self, percent: int) -> None:
        """Put its next turn off by a percentage of a turn. Negative brings it sooner."""
        self.energy = delayed(self.energy, percent)

    def take_turn(self) -> bool:
        """Pay for a turn, if it has the energy."""
        if self.energy < TURN_COST or not self.is_alive:
            return False
        self.energy -= TURN_COST
        return True


class Mind(StrEnum):
    ASLEEP = "asleep"
    WANDERING = "wandering"
    TRACKING = "tracking"
    HUNTING = "hunting"
    FLEEING = "fleeing"


#: Aliases, because every monster's turn reads them and an enum member is slow to look up.
ASLEEP, TRACKING, HUNTING = Mind.ASLEEP, Mind.TRACKING, Mind.HUNTING
_UNAWARE = frozenset({Mind.ASLEEP, Mind.WANDERING, Mind.TRACKING})


class Monster(Actor):
    __slots__ = (
        "answered", "fell_at", "first_kind", "goal", "grudge", "has_fled", "is_announced",
        "is_hurt_by_hero", "is_known", "is_waiting", "last_drop", "memory", "mind", "ordered_foe",
        "resolve", "sold",
    )  # fmt: skip

    kind: MonsterKind

    def __init__(self, id: int, kind: MonsterKind, content: Content) -> None:
        side = kind.side or (NEUTRAL if kind.is_peaceful else MONSTER_SIDE)
        super().__init__(id, kind.name, kind, side, content)
        #: What it was before any polymorph. Its rewards are that kind's.
        self.first_kind = kind
        self.experience = kind.experience
        self.mind = Mind.WANDERING
        #: Whether it has been told to stay where it is, and the id of any foe that it was set on.
        self.is_waiting = False
        self.ordered_foe: int | None = None
        #: Where it is heading, or what it is running from.
        self.goal: Cell | None = None
        #: The turns for which it will keep hunting or fleeing without a reason in sight.
        self.resolve = 0
        self.has_fled = False
        self.is_announced = False
        #: Whether the hero has ever seen it. Until she has, nothing names it.
        self.is_known = False
        #: Whether her side has harmed it, so that its death gives experience whoever kills it.
        self.is_hurt_by_hero = False
        #: The id of the monster that last struck it, and the stamp of the last blood it reached.
        self.grudge = 0
        self.last_drop = 0
        #: The round in which it fell to the level below, while it waits there for the hero.
        self.fell_at = 0
        self.sold: list[str] = []
        #: The answers that the hero has given it, of those that she can give only once.
        self.answered: tuple[str, ...] = ()
        #: The variables of its script.
        self.memory: dict[str, float] = {}

    def take_body(self, kind: Kind, content: Content) -> None:
        super().take_body(kind, content)
        # A name object of its own, by which the log tells which monster a message names.
        self.name = Noun(self.kind.name.key)

    @property
    def state_of_mind(self) -> str:
        """What the formula `mind()` reads."""
        is_idle = self.mind in (Mind.WANDERING, Mind.TRACKING)
        return ("waiting" if self.is_waiting else "wandering") if is_idle else self.mind

    @property
    def pack(self) -> str:
        return self.kind.pack or self.kind.id

    @property
    def is_unaware(self) -> bool:
        return self.mind in _UNAWARE

    def has_tag(self, tag: str) -> bool:
        is_state = (tag == "unaware" and self.is_unaware) or tag == self.mind == Mind.ASLEEP
        return is_state or super().has_tag(tag)

    def note_harm(self, event: Event, hero: Creature) -> None:
        """Remember an event of which it is the target, if the hero's side harms it in that."""
        is_harm = isinstance(event, Damage) or (isinstance(event, Dose) and "harmful" in event.tags)
        if is_harm and isinstance(event.actor, Actor) and event.actor.side == hero.side:
            self.is_hurt_by_hero = True

    def hunt(self, resolve: int) -> None:
        self.mind, self.goal, self.resolve = Mind.HUNTING, None, resolve

    def give_up(self) -> None:
        self.mind, self.goal, self.resolve = Mind.WANDERING, None, 0
        self.ordered_foe = None

    def wake(self) -> None:
        if self.mind is ASLEEP:
            self.mind = Mind.WANDERING


class Hero(Actor):
    kind: HeroClass

    def __init__(self, kind: HeroClass, name: str | None, content: Content) -> None:
        super().__init__(0, fit_name(name or "") or fit_name(kind.name), kind, HERO_SIDE, content)
        self.inventory.has_keys = True
        self.inventory.assign_keys()
        self.level = 1
        self.gold_spent = 0
        self.talents: list[str] = []
        #: The turns until she can flee again.
        self.winded = 0
        #: The monster that she has been polymorphed into.
        self.form: MonsterKind | None = None
        #: What that has added to each of her base stats.
        self.form_stats: dict[str, int] = {}

    @property
    def body(self) -> Kind:
        return self.form or self.kind

    def take_form(self, form: MonsterKind | None, content: Content) -> None:
        """Take a monster's body, or with None her own. She keeps her gear, mana and growth."""
        own, new = _stats_of(self.kind, content), _stats_of(form or self.kind, content)
        new["max_mana"] = max(new["max_mana"], own["max_mana"])
        changes = {name: new[name] - own[name] for name in new if new[name] != own[name]}
        for name in {**self.form_stats, **changes}:
            base = self.base_stats.get(name, own.get(name, 0))
            self.base_stats[name] = base - self.form_stats.get(name, 0) + changes.get(name, 0)
        self.form, self.form_stats = form, changes
        self.tags, self.resist, self.immune = (
            self.body.tags,
            dict(self.body.resist),
            self.body.immune,
        )
        self.keep_in_range()

    @property
    def next_level_at(self) -> int | None:
        thresholds = self.kind.experience
        return thresholds[self.level - 1] if self.level <= len(thresholds) else None

    @property
    def gold(self) -> int:
        return self.inventory.gold

    @gold.setter
    def gold(self, amount: int) -> None:
        self.inventory.gold = amount


def _stats_of(kind: Kind, content: Content) -> dict[str, int]:
    return {
        **STAT_DEFAULTS,
        **content.stats,
        "max_mana": kind.mana,
        **kind.stats,
        "max_hp": kind.hp,
    }


def fit_name(name: str) -> str:
    """A name that is safe on any screen and in any file. The hero is the only @ in the game."""
    words = " ".join(printable(name[:1000]).replace("@", "(at)").split())
    return words if len(words) <= _LONGEST_NAME else words[: _LONGEST_NAME - 1].rstrip() + "…"


def abilities_of(actor: Actor, content: Content) -> list[str]:
    """The ids of its abilities: its kind's, its talents', its effects', and those it was given."""
    ids = actor.body.abilities
    if isinstance(actor, Hero):
        talents = content.table(TALENTS)
        ids += tuple(
            id for name in actor.talents if name in talents for id in talents[name].abilities
        )
    if not (ids or actor.index.abilities or actor.learned):
        return []
    every = dict.fromkeys(ids + actor.index.abilities, True) | actor.learned
    return [id for id in every if every[id] and id in content.abilities]
