"""A dungeon to and from plain data."""

from dataclasses import replace
from typing import Any

from cruor.content.content import Content
from cruor.games.dungeon.kinds import HeroClass, MonsterKind, Quest
from cruor.games.dungeon.play.actors import Hero, Mind, Monster, fit_name
from cruor.games.dungeon.play.chronicle import Entry
from cruor.games.dungeon.play.dungeon import Dungeon, Floor, Hunt, Step, level_kinds
from cruor.games.dungeon.play.losses import tell_losses
from cruor.games.dungeon.schema import CLASSES, LEVELS, MONSTERS, QUESTS
from cruor.rules.codec import (
    Data,
    creature_to_data,
    message_from_data,
    message_to_data,
    restore_creature,
)
from cruor.rules.creature import Creature
from cruor.rules.effects.applying import roll_numbers
from cruor.rules.flights.transfers import moves_from_data, moves_to_data
from cruor.rules.words import Phrase
from cruor.script.program import variables_from_data
from cruor.world.clock import MOST_TURNS_A_ROUND, TURN_COST
from cruor.world.codec import (
    cell_on,
    level_from_data,
    level_to_data,
    stacks_from_data,
    stacks_to_data,
)

#: The attributes that are plain numbers or truths, and so are saved as they are.
_OF_DUNGEON = ("turns", "kills", "hero_can_act", "is_wizard")
_OF_HERO = ("energy", "level", "experience", "gold", "gold_spent", "winded")
_OF_MONSTER = ("energy", "resolve", "has_fled", "is_announced", "grudge", "last_drop")
#: These are saved only if they are set.
_OF_SOME_MONSTERS = ("is_known", "is_hurt_by_hero", "fell_at")
_MOST_ENERGY = (MOST_TURNS_A_ROUND + 1) * TURN_COST


def dungeon_to_data(dungeon: Dungeon) -> Data:
    hero, ctx = dungeon.hero, dungeon.ctx
    return {
        "seed": dungeon.seed,
        **_plain(dungeon, _OF_DUNGEON),
        "rounds": dungeon.rounds,
        "outcome": dungeon.outcome,
        "epitaph": dungeon.epitaph and message_to_data(dungeon.epitaph),
        "dice": ctx.rng.to_data(),
        "blood": ctx.blood,
        "hero": {
            **creature_to_data(hero),
            **_plain(hero, _OF_HERO),
            "kind": hero.kind.id,
            "talents": list(hero.talents),
            "pack": stacks_to_data(hero.pack),
            "depth": dungeon.floor.number,
            "cell": list(dungeon.cell_of(hero)),
        },
        "monsters": [_monster_to_data(monster) for monster in dungeon.record.values()],
        "floors": [
            {
                **level_to_data(floor.level),
                # A save's "depth" is the floor's number. The real depth comes from its kind.
                "depth": floor.number,
                "kind": floor.kind.id,
                "left_at": floor.left_at,
                "monsters": [[one.id, *floor.level.positions[one]] for one in floor.monsters],
            }
            for floor in dungeon.floors
        ],
        "waiting": [[monster.id, depth] for monster, depth in dungeon.waiting_at.items()],
        "delayed_moves": moves_to_data(ctx.delayed_moves),
        "hunts": [[hunt.quest.id, hunt.quarry_id, hunt.step.value] for hunt in dungeon.hunts],
        "log": {
            "beat": ctx.beat,
            "ledger": ctx.ledger.to_data(),
            "entries": [
                [one.beat, message_to_data(one.message), one.is_about_hero] for one in ctx.log
            ],
        },
    }


def _monster_to_data(monster: Monster) -> Data:
    return {
        **creature_to_data(monster),
        **_plain(monster, _OF_MONSTER),
        "kind": monster.kind.id,
        **{name: value for name in _OF_SOME_MONSTERS if (value := getattr(monster, name))},
        "sold": list(monster.sold),
        "mind": monster.mind.value,
        "goal": monster.goal and list(monster.goal),
        **({"memory": dict(monster.memory)} if monster.memory else {}),
    }


def restore_dungeon(content: Content, data: Data) -> Dungeon:
    """A creature whose kind is no longer defined lives on with the body that it has."""
    hero = _restore_hero(content, data["hero"])
    record = {int(one["id"]): _restore_monster(content, one) for one in data["monsters"]}
    everyone: dict[Any, Creature] = {hero.id: hero, **record}
    lost_effects = [
        (everyone[body["id"]], id)
        for body in (data["hero"], *data["monsters"])
        for id in restore_creature(everyone[body["id"]], body, content, everyone.get)
    ]
    floors = [_restore_floor(content, floor, record) for floor in data["floors"]]
    at, (x, y) = data["hero"]["depth"] - 1, data["hero"]["cell"]
    if [floor.number for floor in floors] != list(range(1, len(floors) + 1)) or at < 0:
        raise ValueError("the levels are not in order")
    floors[at].level.place(hero, cell_on(floors[at].level, x, y))
    hero.name = fit_name(str(hero.name))

    dungeon = Dungeon(content, int(data["seed"]), hero, floors, at)
    _restore_plain(dungeon, _OF_DUNGEON, data)
    dungeon.rounds = int(data.get("rounds", 0))
    dungeon.record.update(record)
    dungeon.waiting_at = {record[id]: int(depth) for id, depth in data["waiting"]}
    dungeon.outcome = data["outcome"] and str(data["outcome"])
    dungeon.epitaph = data["epitaph"] and message_from_data(data["epitaph"])
    for id, quarry_id, step in data["hunts"]:
        unknown = Quest(id=id, depth=0, quarry=record[quarry_id].kind.id)
        dungeon.hunts.append(Hunt(content.table(QUESTS).get(id, unknown), quarry_id, Step(step)))
    ctx = dungeon.ctx
    ctx.delayed_moves = moves_from_data(data.get("delayed_moves", []), content, everyone.get)
    ctx.rng.restore(data["dice"])
    ctx.blood, ctx.beat = int(data["blood"]), int(data["log"]["beat"])
    ctx.ledger.restore(data["log"].get("ledger"))
    for beat, message, is_about_hero in data["log"]["entries"]:
        ctx.log.append(Entry(int(beat), message_from_data(message), bool(is_about_hero)))
    for creature in everyone.values():
        for effect in creature.effects:
            roll_numbers(effect, creature, ctx)
    for creature, id in lost_effects:
        if creature.is_alive:
            ctx.say("mod.effect_removed", name=creature.name, effect=Phrase(f"fx.{id}"))
    _check_clock(dungeon)
    tell_losses(dungeon, data)
    return dungeon


def _check_clock(dungeon: Dungeon) -> None:
    """Refuse a state in which the hero's next turn would never come."""
    if not dungeon.hero.is_alive and dungeon.outcome is None:
        raise ValueError("the hero is dead, but the run has not ended")
    if any(abs(one.energy) > _MOST_ENERGY for one in (dungeon.hero, *dungeon.record.values())):
        raise ValueError("a creature has more energy than the clock can give")


def _restore_hero(content: Content, data: Data) -> Hero:
    unknown = HeroClass(id=data["kind"], hp=1, name="")
    hero = Hero(content.table(CLASSES).get(data["kind"], unknown), None, content)
    _restore_plain(hero, _OF_HERO, data)
    if hero.level < 1:
        raise ValueError("the hero's level is below 1")
    hero.talents = list(map(str, data["talents"]))
    hero.pack = stacks_from_data(data["pack"], content)
    return hero


def _restore_monster(content: Content, data: Data) -> Monster:
    unknown = MonsterKind(id=data["kind"], hp=1)
    monster = Monster(int(data["id"]), content.table(MONSTERS).get(data["kind"], unknown), content)
    _restore_plain(monster, _OF_MONSTER, data)
    _restore_plain(monster, tuple(name for name in _OF_SOME_MONSTERS if name in data), data)
    monster.is_known |= monster.is_announced
    monster.sold = list(map(str, data["sold"]))
    monster.memory = variables_from_data(data.get("memory", {}))
    monster.mind = Mind(data["mind"])
    monster.goal = data["goal"] and (int(data["goal"][0]), int(data["goal"][1]))
    return monster


def _restore_floor(content: Content, data: Data, record: dict[int, Monster]) -> Floor:
    number = int(data["depth"])
    unknown = replace(level_kinds(content)[0], id=data["kind"], depth=number)
    kind = content.table(LEVELS).get(data["kind"], unknown)
    floor = Floor(level_from_data({**data, "depth": kind.depth}, content), kind, number)
    floor.left_at = int(data.get("left_at", 0))
    for id, x, y in data["monsters"]:
        floor.monsters.append(record[id])
        floor.level.place(record[id], cell_on(floor.level, x, y))
    return floor


def _plain(owner: object, names: tuple[str, ...]) -> Data:
    return {name: getattr(owner, name) for name in names}


def _restore_plain(owner: object, names: tuple[str, ...], data: Data) -> None:
    for name in names:
        setattr(owner, name, type(getattr(owner, name))(data[name]))
