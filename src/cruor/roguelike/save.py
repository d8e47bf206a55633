"""A run's state to and from plain data."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any

from cruor.content.content import Content
from cruor.roguelike.actors import Actor, Hero, Mind, Monster, fit_name
from cruor.roguelike.dungeon import Dungeon, Floor, plan_run
from cruor.roguelike.environments import Bearer, new_level_bearer, new_run_bearer
from cruor.roguelike.kinds import MOST_TURNS_A_ROUND, TURN_COST, HeroClass, MonsterKind
from cruor.roguelike.level_save import (
    cell_on,
    item_ids_in,
    level_from_data,
    level_to_data,
    terrain_ids_in,
)
from cruor.roguelike.log import LogEntry
from cruor.roguelike.quests import new_stage, quests_of, stage_effect
from cruor.roguelike.run_plan import LevelPlan
from cruor.roguelike.sections import CLASSES, LEVELS, MONSTERS, QUESTS
from cruor.rules.creature import Creature
from cruor.rules.lifecycle import roll_numbers, start_and_end_gear
from cruor.rules.messages import Phrase
from cruor.rules.projectiles.transfers import moves_from_data, moves_to_data
from cruor.rules.save import (
    Data,
    FindCreature,
    creature_to_data,
    keys_to_data,
    message_from_data,
    message_to_data,
    restore_creature,
    restore_keys,
)
from cruor.script.program import variables_from_data

#: The attributes that are plain numbers or truths, and so are saved as they are.
_OF_DUNGEON = ("turns", "kills", "hero_can_act", "is_wizard")
_OF_HERO = ("energy", "level", "experience", "gold", "gold_spent", "winded")
_OF_MONSTER = ("energy", "resolve", "has_fled", "is_announced", "grudge", "last_drop")
#: These are saved only if they are set.
_OF_SOME_MONSTERS = ("is_known", "is_hurt_by_hero", "fell_at", "is_waiting")
_MOST_ENERGY = (MOST_TURNS_A_ROUND + 1) * TURN_COST


def _tell_losses(dungeon: Dungeon, data: Data) -> None:
    """Logs what a restored run's `data` has that the content no longer defines."""
    content, floors = dungeon.content, data["floors"]
    bodies = [data["hero"], *(one for one in data["monsters"] if one["alive"])]
    items = [id for body in (*bodies, *_bearers_in(data)) for id, *_ in body.get("pack", ())]
    items += [id for floor in floors for id in item_ids_in(floor)]
    worn = [one if isinstance(one, str) else one[0] for body in bodies for one in body["equipment"]]
    terrain = [id for floor in floors for id in terrain_ids_in(floor)]
    gone = [
        *_undefined("item", items, content.items),
        *_undefined("item", worn, [id for id, item in content.items.items() if item.slot]),
        *_undefined("terrain", terrain, content.terrain),
    ]
    quests = [stage.quest_id for stage, _ in quests_of(dungeon.bearer) if not stage.is_final]
    undefined_kinds = [
        *_undefined("class", [dungeon.hero.kind.id], content.table(CLASSES)),
        *_undefined("monster", [one["kind"] for one in bodies[1:]], content.table(MONSTERS)),
        *_undefined("quest", quests, content.table(QUESTS)),
    ]
    for key, names in (("mod.things_removed", gone), ("mod.kinds_removed", undefined_kinds)):
        if names:
            dungeon.ctx.say(key, things=tuple(dict.fromkeys(names)))


def _bearers_in(data: Data) -> list[Data]:
    return [one["bearer"] for one in (data, *data["floors"]) if "bearer" in one]


def _drop_surplus(dungeon: Dungeon) -> None:
    """An item that comes back with its mod may find the inventory full."""
    inventory = dungeon.hero.inventory
    while len(inventory) > inventory.size:
        last = inventory.items[-1]
        dungeon.level.drop(dungeon.cell_of(dungeon.hero), inventory.remove(last, last.count))


def _undefined(kind: str, ids: Iterable[str], defined: Container[str]) -> list[Phrase]:
    return [Phrase(f"{kind}.{id}") for id in ids if id not in defined]


def dungeon_to_data(dungeon: Dungeon) -> Data:
    hero, ctx, appearances = dungeon.hero, dungeon.ctx, dungeon.ctx.view.appearances
    return {
        "seed": dungeon.seed,
        **_plain(dungeon, _OF_DUNGEON),
        "rounds": dungeon.rounds,
        **({"challenges": list(dungeon.challenges)} if dungeon.challenges else {}),
        "outcome": dungeon.outcome,
        "epitaph": dungeon.epitaph and message_to_data(dungeon.epitaph),
        "dice": ctx.rng.to_data(),
        "blood": ctx.blood,
        "last_seen": ctx.view.last_seen.to_data([floor.level for floor in dungeon.floors]),
        "bearer": _bearer_to_data(dungeon.bearer),
        **({"items": appearances.to_data()} if appearances.looks else {}),
        "hero": {
            **_actor_to_data(hero),
            **_plain(hero, _OF_HERO),
            "kind": hero.kind.id,
            **({"form": [hero.form.id, dict(hero.form_stats)]} if hero.form else {}),
            "talents": list(hero.talents),
            "depth": dungeon.floor.number,
            "cell": list(dungeon.cell_of(hero)),
        },
        "monsters": [_monster_to_data(monster) for monster in dungeon.monsters_by_id.values()],
        "floors": [
            {
                **level_to_data(floor.level),
                # A save's "depth" is the floor's number. The real depth comes from its kind.
                "depth": floor.number,
                "kind": floor.kind.id,
                "above": floor.above,
                **({"entrance": list(floor.entrance)} if floor.entrance else {}),
                "left_at": floor.left_at,
                "bearer": _bearer_to_data(floor.bearer),
                "monsters": [[one.id, *floor.level.positions[one]] for one in floor.monsters],
            }
            for floor in dungeon.floors
        ],
        "waiting": [[monster.id, above] for monster, above in dungeon.waiting_at.items()],
        "delayed_moves": moves_to_data(ctx.delayed_moves),
        "hunts": [
            [stage.quest_id, effect.source and effect.source.id, stage.key, dict(effect.variables)]
            for stage, effect in quests_of(dungeon.bearer)
        ],
        "log": {
            "beat": ctx.log.command_number,
            "ledger": ctx.hp_history.to_data(),
            # Like the log, items' keys have no bearing on the rules, and so none on the hash.
            **keys_to_data(hero.inventory),
            "picks": [[tag, *one] for tag, met in dungeon.picks.items() for one in met.items()],
            "notable": ctx.log.notable.to_data(),
            "entries": [
                [one.command_number, message_to_data(one.message), one.is_about_hero]
                for one in ctx.log
            ],
        },
    }


def _bearer_to_data(bearer: Bearer) -> Data:
    """The stages of quests are left out, since they are saved as `hunts`."""
    data, stages = creature_to_data(bearer), {stage.id for stage, _ in quests_of(bearer)}
    effects = [effect for effect in data["effects"] if effect["id"] not in stages]
    return {"pack": [], **data, "effects": effects, "innate": list(bearer.innate)}


def _actor_to_data(actor: Actor) -> Data:
    # An empty inventory is written too, as the place for items that come back with their mod.
    rare = {"in_view": list(actor.in_view), "hp_excess": actor.hp_excess}
    return {"pack": [], **creature_to_data(actor), **{key: one for key, one in rare.items() if one}}


def _restore_actor(actor: Actor, data: Data) -> None:
    actor.in_view = list(map(int, data.get("in_view", ())))
    actor.hp_excess = max(-1.0, min(float(data.get("hp_excess", 0)), 1.0))


def _monster_to_data(monster: Monster) -> Data:
    first = monster.first_kind
    return {
        **_actor_to_data(monster),
        **_plain(monster, _OF_MONSTER),
        "kind": monster.kind.id,
        **{name: value for name in _OF_SOME_MONSTERS if (value := getattr(monster, name))},
        "sold": list(monster.sold),
        **({"answered": list(monster.answered)} if monster.answered else {}),
        "mind": monster.mind.value,
        "goal": monster.goal and list(monster.goal),
        **({"first_kind": first.id} if first.id != monster.kind.id else {}),
        **({"experience": monster.experience} if monster.experience != first.experience else {}),
        **({} if monster.ordered_foe is None else {"ordered_foe": monster.ordered_foe}),
        **({"memory": dict(monster.memory)} if monster.memory else {}),
    }


def restore_dungeon(content: Content, data: Data) -> Dungeon:
    """A creature whose kind is no longer defined lives on with the body that it has."""
    hero = _restore_hero(content, data["hero"])
    monsters = {int(one["id"]): _restore_monster(content, one) for one in data["monsters"]}
    bearers = [
        new_run_bearer(),
        *(new_level_bearer(int(floor["depth"])) for floor in data["floors"]),
    ]
    everyone: dict[Any, Creature] = {hero.id: hero, **monsters, **{one.id: one for one in bearers}}
    lost_effects = [
        (everyone[body["id"]], id)
        for body in (data["hero"], *data["monsters"], *_bearers_in(data))
        for id in restore_creature(everyone[body["id"]], body, content, everyone.get)
    ]
    _restore_quests(content, data["hunts"], bearers[0], monsters)
    plans = plan_run(content, int(data["seed"]))
    floors = [
        _restore_floor(content, plans, floor, monsters, everyone.get) for floor in data["floors"]
    ]
    for floor, bearer in zip(floors, bearers[1:], strict=True):
        floor.bearer = bearer
    for bearer, owner in zip(bearers, (data, *data["floors"]), strict=True):
        bearer.innate = tuple(map(str, owner.get("bearer", {}).get("innate", ())))
    at, (x, y) = data["hero"]["depth"] - 1, data["hero"]["cell"]
    if [floor.number for floor in floors] != list(range(1, len(floors) + 1)) or at < 0:
        raise ValueError("the levels are not in order")
    floors[at].level.place(hero, cell_on(floors[at].level, x, y))
    hero.name = fit_name(str(hero.name))

    dungeon = Dungeon(content, int(data["seed"]), hero, floors, at, bearers[0])
    _restore_plain(dungeon, _OF_DUNGEON, data)
    dungeon.rounds = int(data.get("rounds", 0))
    dungeon.challenges = tuple(map(str, data.get("challenges", ())))
    dungeon.monsters_by_id.update(monsters)
    dungeon.waiting_at = {monsters[id]: floors[above - 1].number for id, above in data["waiting"]}
    dungeon.outcome = data["outcome"] and str(data["outcome"])
    dungeon.epitaph = data["epitaph"] and message_from_data(data["epitaph"])
    ctx = dungeon.ctx
    ctx.delayed_moves = moves_from_data(data["delayed_moves"], content, everyone.get)
    if "items" in data:
        ctx.view.appearances.restore(data["items"])
    levels = [floor.level for floor in floors]
    ctx.view.last_seen.restore(data.get("last_seen", ()), levels, content.table(MONSTERS))
    ctx.rng.restore(data["dice"])
    ctx.blood, ctx.log.command_number = int(data["blood"]), int(data["log"]["beat"])
    ctx.hp_history.restore(data["log"]["ledger"])
    restore_keys(hero.inventory, data["log"])
    for tag, id, is_taken in data["log"].get("picks", ()):
        dungeon.picks.setdefault(str(tag), {})[str(id)] = bool(is_taken)
    if "notable" in data["log"]:
        ctx.log.notable.restore(data["log"]["notable"])
    for command_number, message, is_about_hero in data["log"]["entries"]:
        ctx.log.entries.append(
            LogEntry(int(command_number), message_from_data(message), bool(is_about_hero))
        )
    for creature in everyone.values():
        for effect in creature.effects:
            roll_numbers(effect, creature, ctx)
    for creature, id in lost_effects:
        if creature.is_alive:
            ctx.say("mod.effect_removed", name=creature.name, effect=Phrase(f"fx.{id}"))
    with ctx.chain.command():
        dungeon.start_own_effects()
        # An edited mod may have given gear new effects.
        for actor in (hero, *dungeon.floor.monsters):
            start_and_end_gear(actor, ctx)
    _check_clock(dungeon)
    _drop_surplus(dungeon)
    _tell_losses(dungeon, data)
    return dungeon


def _check_clock(dungeon: Dungeon) -> None:
    """Refuse a state in which the hero's next turn would never come."""
    if not dungeon.hero.is_alive and dungeon.outcome is None:
        raise ValueError("the hero is dead, but the run has not ended")
    if any(
        abs(one.energy) > _MOST_ENERGY for one in (dungeon.hero, *dungeon.monsters_by_id.values())
    ):
        raise ValueError("a creature has more energy than the clock can give")


def _restore_hero(content: Content, data: Data) -> Hero:
    unknown = HeroClass(id=data["kind"], hp=1, name="")
    hero = Hero(content.table(CLASSES).get(data["kind"], unknown), None, content)
    _restore_plain(hero, _OF_HERO, data)
    if hero.level < 1:
        raise ValueError("the hero's level is below 1")
    if "form" in data:
        id, stats = data["form"]
        hero.form = content.table(MONSTERS).get(id, MonsterKind(id=id, hp=1))
        hero.form_stats = {str(name): int(change) for name, change in stats.items()}
    hero.talents = list(map(str, data["talents"]))
    _restore_actor(hero, data)
    return hero


def _restore_monster(content: Content, data: Data) -> Monster:
    unknown = MonsterKind(id=data["kind"], hp=1)
    monster = Monster(int(data["id"]), content.table(MONSTERS).get(data["kind"], unknown), content)
    _restore_plain(monster, _OF_MONSTER, data)
    _restore_plain(monster, tuple(name for name in _OF_SOME_MONSTERS if name in data), data)
    monster.is_known |= monster.is_announced
    monster.sold = list(map(str, data["sold"]))
    monster.answered = tuple(map(str, data.get("answered", ())))
    monster.memory = variables_from_data(data.get("memory", {}))
    _restore_actor(monster, data)
    monster.first_kind = content.table(MONSTERS).get(data.get("first_kind", ""), monster.kind)
    monster.experience = int(data.get("experience", monster.first_kind.experience))
    monster.ordered_foe = int(data["ordered_foe"]) if "ordered_foe" in data else None
    monster.mind = Mind(data["mind"])
    monster.goal = data["goal"] and (int(data["goal"][0]), int(data["goal"][1]))
    return monster


def _restore_quests(
    content: Content, entries: list[Any], run: Bearer, monsters: dict[int, Monster]
) -> None:
    """A quest that is no longer defined keeps its stage. One whose stage has gone begins again."""
    for id, quarry_id, key, counts in entries:
        quest = content.table(QUESTS).get(id)
        stage = quest.stages.get(key, quest.first_stage) if quest else new_stage(content, id, key)
        effect = stage_effect(stage, None if quarry_id is None else monsters[quarry_id])
        effect.bearer, effect.variables = run, {str(goal): int(n) for goal, n in counts.items()}
        run.set_effects([*run.effects, effect])


def _restore_floor(
    content: Content,
    plans: dict[str, LevelPlan],
    data: Data,
    monsters: dict[int, Monster],
    find: FindCreature,
) -> Floor:
    number, id, above = int(data["depth"]), data["kind"], int(data["above"])
    if not 0 <= above < number:
        raise ValueError("the levels are not in order")
    kind = content.table(LEVELS).get(id) or replace(
        next(iter(plans.values())).kind, id=id, depth=None
    )
    plan = plans.get(id) or LevelPlan(kind=kind, index=number, depth=kind.depth or number)
    floor = Floor(
        level_from_data({**data, "depth": plan.depth}, content, find), plan, number, above
    )
    floor.entrance = cell_on(floor.level, *data["entrance"]) if "entrance" in data else None
    floor.left_at = int(data.get("left_at", 0))
    for id, x, y in data["monsters"]:
        floor.monsters.append(monsters[id])
        floor.level.place(monsters[id], cell_on(floor.level, x, y))
    return floor


def _plain(owner: object, names: tuple[str, ...]) -> Data:
    return {name: getattr(owner, name) for name in names}


def _restore_plain(owner: object, names: tuple[str, ...], data: Data) -> None:
    for name in names:
        setattr(owner, name, type(getattr(owner, name))(data[name]))
