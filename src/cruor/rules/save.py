"""Converts creatures, effects and messages to and from plain data.

An effect's source is written as that creature's `id`. Sources can form circles, so reading takes
two steps: make every creature, and then give each its effects.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from cruor.rules.creature import Creature
from cruor.rules.effect import DOSE_NUMBERS, Effect
from cruor.rules.inventory import Inventory, Item, handles, make_items
from cruor.rules.items import equip
from cruor.rules.limits import FOREVER, MAX_VALUE
from cruor.rules.messages import Argument, Message, Noun, Phrase
from cruor.rules.rulebook import Rulebook
from cruor.rules.tags import TagFilter

Data: TypeAlias = dict[str, Any]
FindCreature: TypeAlias = Callable[[Any], Creature | None]

#: What JSON would change is written as {_TYPE: a name from _CONTAINERS, "items": [...]}.
_TYPE = "$type"
_CONTAINERS: dict[str, type] = {"tuple": tuple, "set": set, "frozenset": frozenset, "dict": dict}
_MAX_NESTING = 32


def effect_to_data(effect: Effect) -> Data:
    source = effect.source
    if source is not None and source.id is None:
        raise ValueError(
            f"the source of '{effect.id}' has no id to be saved as; make it with Creature(id=...)"
        )
    return {
        "id": effect.id,
        **{name: getattr(effect, name) for name in DOSE_NUMBERS},
        "variables": _variables_to_data(effect),
        "source": None if source is None else source.id,
        "age": effect.age,
        "from_aura": effect.from_aura,
        "ended": effect.has_ended,
    }


def effect_from_data(data: Data, rulebook: Rulebook, find: FindCreature | None = None) -> Effect:
    """Read an effect under its current definition, whose limits apply.

    A new variable gets its starting value. If that is a formula, it runs at the next tick.
    """
    effect = rulebook.make_effect(data["id"])
    for name in DOSE_NUMBERS:
        effect.put(name, data[name])
    effect.variables |= {name: _value_from_data(one) for name, one in data["variables"].items()}
    effect.unrolled = tuple(name for name in effect.unrolled if name not in data["variables"])
    effect.source = None if data["source"] is None or find is None else find(data["source"])
    effect.age = int(data["age"])
    effect.from_aura = bool(data["from_aura"])
    effect.has_ended = bool(data["ended"])
    return effect


def _variables_to_data(effect: Effect) -> Data:
    data = {}
    for name, value in effect.variables.items():
        try:
            if not isinstance(name, str):
                raise ValueError("its name isn't text")
            data[name] = _value_to_data(value)
        except ValueError as error:
            raise ValueError(
                f"the variable {name!r} of the effect '{effect.id}' can't be saved: {error}. "
                "Use numbers, text, True, False, None, and lists, tuples, sets or dicts of those."
            ) from None
    return data


def _value_to_data(value: Any, depth: int = 0) -> Any:
    """A copy that comes back from JSON equal to the value."""
    if value is None or isinstance(value, str | int | float):
        return value
    if depth >= _MAX_NESTING:
        raise ValueError(f"it contains itself, or is nested more than {_MAX_NESTING} deep")
    kind = type(value)
    if kind is list:
        return [_value_to_data(part, depth + 1) for part in value]
    if kind is dict and _TYPE not in value and all(isinstance(key, str) for key in value):
        return {key: _value_to_data(part, depth + 1) for key, part in value.items()}
    if kind not in _CONTAINERS.values():
        raise ValueError(f"it holds a value of type {kind.__name__}")
    items = [_value_to_data(part, depth + 1) for part in (value.items() if kind is dict else value)]
    if kind in (set, frozenset):
        # The same state must give the same data, and a set's order varies from run to run.
        items.sort(key=repr)
    return {_TYPE: kind.__name__, "items": items}


def _value_from_data(data: Any) -> Any:
    if isinstance(data, list):
        return [_value_from_data(part) for part in data]
    if not isinstance(data, dict):
        return data
    if _TYPE in data:
        return _CONTAINERS[data[_TYPE]](_value_from_data(data["items"]))
    return {key: _value_from_data(part) for key, part in data.items()}


def item_to_data(item: Item) -> list[Any]:
    """Its id and count; and then its state, unless it is a plain stack."""
    if item.stacks_with(Item(item.kind)):
        return [item.id, item.count]
    state = {
        "upgrade": item.base_upgrade,
        "charges": item.charges,
        "variables": dict(item.variables),
        "identified": item.is_identified,
        "effects": [effect_to_data(effect) for effect in item.effects],
        # So that an effect which a mod adds to the kind can be told from one that has ended.
        "innate": list(item.kind.effects),
    }
    return [item.id, item.count, state]


def items_from_data(
    data: Iterable[Sequence[Any]], rulebook: Rulebook, find: FindCreature | None = None
) -> list[Item]:
    """Items and effects that are no longer defined are left out."""
    items = []
    for id, count, *states in data:
        if id in rulebook.items and not states:
            items += make_items(rulebook.items[id], min(int(count), MAX_VALUE))
        elif id in rulebook.items:
            items.append(
                _restore_item(Item(rulebook.items[id], int(count)), states[0], rulebook, find)
            )
    return items


def _restore_item(item: Item, state: Data, rulebook: Rulebook, find: FindCreature | None) -> Item:
    for name, value in state["variables"].items():
        item.put(name, value)
    item.put("upgrade", state["upgrade"])
    item.put("charges", state["charges"])
    item.is_identified = bool(state["identified"])
    added = [effect for effect in item.effects if effect.id not in state["innate"]]
    dropped = set(state["innate"]) - set(item.kind.effects)
    item.effects = []
    for entry in state["effects"]:
        if entry["id"] in rulebook.effects and entry["id"] not in dropped:
            effect = effect_from_data(entry, rulebook, find)
            item.attach(effect, is_permanent=entry["turns"] >= FOREVER)
    item.effects += added
    return item


def creature_to_data(creature: Creature) -> Data:
    restraints, inventory = creature.restraints, creature.inventory
    started = [one.id for one in creature.effects if one in creature.started_gear]
    return {
        "id": creature.id,
        "name": argument_to_data(creature.name),
        "hp": creature.hp,
        "mana": creature.mana,
        "alive": creature.is_alive,
        "stats": dict(creature.base_stats),
        "immune": creature.immune.as_list(),
        "tags": sorted(creature.tags),
        "resist": dict(creature.resist),
        "side": creature.base_side,
        "equipment": [_worn_to_data(item) for item in creature.equipment.values()],
        **({"pack": list(map(item_to_data, inventory))} if inventory else {}),
        **({"gold": inventory.gold} if inventory.gold else {}),
        **({"learned": dict(creature.learned)} if creature.learned else {}),
        **({"started": started} if started else {}),
        "cooldowns": dict(creature.cooldowns),
        "effects": [effect_to_data(one) for one in creature.effects if one.item is None],
        "stun_guard": creature.stun_guard,
        "airborne": creature.is_airborne,
        "restraints": None if restraints is None else [effect_to_data(one) for one in restraints],
    }


def _by_handle(inventory: Inventory) -> dict[str, Item]:
    return handles([*inventory, *inventory.owner.equipment.values()])


def keys_to_data(inventory: Inventory) -> Data:
    keys = {handle: item.key for handle, item in _by_handle(inventory).items() if item.key}
    return {"keys": keys, "former_keys": dict(inventory.former_keys)}


def restore_keys(inventory: Inventory, data: Data) -> None:
    """Items that were saved without a key get one."""
    inventory.former_keys = {id: str(key) for id, key in data.get("former_keys", {}).items()}
    for handle, item in _by_handle(inventory).items():
        item.key = str(data.get("keys", {}).get(handle, ""))
    inventory.assign_keys()


def _worn_to_data(item: Item) -> str | list[Any]:
    data = item_to_data(item)
    return data if len(data) > 2 else item.id


def restore_creature(
    creature: Creature, data: Data, rulebook: Rulebook, find: FindCreature | None = None
) -> list[str]:
    """Give a creature a saved state, and return the ids of effects that are no longer defined."""
    name = argument_from_data(data["name"])
    creature.id = data["id"]
    creature.name = name if isinstance(name, Noun) else str(name)
    creature.base_stats |= {stat: int(base) for stat, base in data["stats"].items()}
    creature.immune = TagFilter.of(data["immune"])
    creature.tags = frozenset(data["tags"])
    creature.resist = {tag: int(share) for tag, share in data["resist"].items()}
    creature.base_side = str(data["side"])
    creature.cooldowns = {id: int(turns) for id, turns in data["cooldowns"].items()}
    creature.stun_guard = int(data["stun_guard"])
    creature.is_airborne = bool(data["airborne"])
    creature.learned = {str(id): bool(has) for id, has in data.get("learned", {}).items()}
    creature.is_alive = bool(data["alive"])
    creature.equipment = {}
    inventory = creature.inventory
    inventory.gold = int(data.get("gold", 0))
    inventory.items = items_from_data(data.get("pack", []), rulebook, find)
    worn = [[one, 1] if isinstance(one, str) else one for one in data["equipment"]]
    for item in items_from_data(worn, rulebook, find):
        # A mod may have changed the slots since.
        if item.slot is not None and (displaced := equip(creature, item)):
            inventory.items.append(displaced)
    for item in inventory:
        item.owner = creature
    creature.refresh_gear()

    def read(entries: list[Data]) -> list[Effect]:
        known = [entry for entry in entries if entry["id"] in rulebook.effects]
        effects = [effect_from_data(entry, rulebook, find) for entry in known]
        for effect in effects:
            effect.bearer = creature
        return effects

    creature.set_effects(read(data["effects"]))
    creature.restraints = None if data["restraints"] is None else read(data["restraints"])
    started = data.get("started", ())
    creature.started_gear = [one for one in creature.effects if one.item and one.id in started]
    creature.store_hp(data["hp"])
    creature.mana = data["mana"]
    return [entry["id"] for entry in data["effects"] if entry["id"] not in rulebook.effects]


def argument_to_data(argument: Argument) -> Any:
    match argument:
        case Noun(key, count, (), 0):
            return {"noun": key, "count": count}
        case Noun(key, count, affixes, upgrade):
            return {"noun": key, "count": count, "affixes": list(affixes), "upgrade": upgrade}
        case Phrase(key):
            return {"phrase": key}
        case tuple():
            return [argument_to_data(part) for part in argument]
    return argument


def argument_from_data(data: Any) -> Argument:
    match data:
        case {"noun": str(key), "count": int(count)}:
            affixes = tuple(map(str, data.get("affixes", ())))
            return Noun(key, count, affixes, int(data.get("upgrade", 0)))
        case {"phrase": str(key)}:
            return Phrase(key)
        case list():
            return tuple(argument_from_data(part) for part in data)
        case str() | int() | float():
            return data
    raise ValueError(f"{data!r} is not a name or a number")


def message_to_data(message: Message) -> Data:
    args = {name: argument_to_data(value) for name, value in message.args.items()}
    return {"key": message.key, "args": args}


def message_from_data(data: Data) -> Message:
    args = {name: argument_from_data(value) for name, value in data["args"].items()}
    return Message(str(data["key"]), args)
