"""Copies of creatures, and of all that they hold."""

from collections import deque
from collections.abc import Callable
from copy import copy
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import MemberDescriptorType, MethodType, NoneType
from typing import Any, ClassVar, TypeVar

from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.effect_index import EffectIndex
from cruor.rules.inventory import Inventory, Item
from cruor.rules.rulebook import Rulebook

T = TypeVar("T")
#: The types whose values never change. Each frozen class is added when it is first met.
_SHARED: set[type] = {NoneType, bool, int, float, str, frozenset}
_CONTAINERS = frozenset({dict, list, set, tuple})
_UNSET = object()


class Copier:
    """Unlike saving and loading, it keeps a game's own classes, and whatever a Python effect holds.

    Unlike `deepcopy`, it shares the frozen definitions, which are most of what can be reached.
    """

    def __init__(self, spend: Callable[[float], None], stand_ins: dict[int, Any]) -> None:
        """`spend` is told of each object that is copied, as a step of work.

        `stand_ins` holds what to use in place of a copy, by the original's id.
        """
        self._spend = spend
        self._by_id = stand_ins
        #: Each creature that has been copied, by its copy.
        self.originals: dict[Creature, Creature] = {}

    def of(self, thing: T) -> T:
        kind: type = type(thing)
        if kind in _SHARED:
            return thing
        copied: T | None = self._by_id.get(id(thing))
        if copied is None:
            self._spend(1)
            copier = self._COPIERS.get(kind) or Copier._copy
            copied = self._by_id[id(thing)] = copier(self, thing)
        return copied

    def latest(self, thing: T) -> T:
        """Its copy if one has been made, or else the thing itself, which must only be read."""
        latest: T = self._by_id.get(id(thing), thing)
        return latest

    def _copy(self, thing: Any) -> Any:
        kind: type = type(thing)
        if _is_frozen(kind):
            _SHARED.add(kind)
            return thing
        # It is noted before it is filled in, since sources can form circles.
        copied = self._by_id[id(thing)] = object.__new__(kind) if _is_bare(kind) else _shell(thing)
        if copied is thing:
            return thing
        for name in _slots(kind):
            value = getattr(thing, name, _UNSET)
            if type(value) in _SHARED:
                setattr(copied, name, value)
            elif value is not _UNSET:
                is_empty = type(value) in _CONTAINERS and not value
                setattr(copied, name, type(value)() if is_empty else self.of(value))
        if attributes := getattr(thing, "__dict__", None):
            vars(copied).update(self._copy_dict(attributes))
        if isinstance(thing, Creature):
            self.originals[copied] = thing
        elif isinstance(thing, dict):
            copied.clear()
            copied.update(self._copy_dict(thing))
        elif isinstance(thing, (list, deque)):
            copied.clear()
            copied.extend(map(self.of, thing))
        return copied

    def _copy_index(self, index: EffectIndex) -> EffectIndex:
        """An index never changes, so what is empty in it is shared, and most of it is."""
        if not index.tick_order:
            return index
        copied = self._by_id[id(index)] = object.__new__(EffectIndex)
        for name in EffectIndex.__slots__:
            part = getattr(index, name)
            setattr(copied, name, part and self.of(part))
        return copied

    def _copy_dict(self, table: dict[Any, Any]) -> dict[Any, Any]:
        # Most keys and values are plain, and every trial comes through here.
        if not _SHARED.issuperset(map(type, table)):
            return {self.of(key): self.of(value) for key, value in table.items()}
        copied = table.copy()
        if not _SHARED.issuperset(map(type, table.values())):
            for key, value in table.items():
                if type(value) not in _SHARED:
                    copied[key] = self.of(value)
        return copied

    def _copy_members(self, members: Any) -> Any:
        return type(members)(map(self.of, members))

    def _copy_method(self, method: MethodType) -> MethodType:
        return MethodType(method.__func__, self.of(method.__self__))

    _COPIERS: ClassVar[dict[type, Callable[..., Any]]] = {
        dict: _copy_dict,
        list: _copy_members,
        set: _copy_members,
        tuple: _copy_members,
        MethodType: _copy_method,
        EffectIndex: _copy_index,
    }


def _shell(thing: Any) -> Any:
    try:
        return copy(thing)
    except TypeError:
        # An open file, say, which can only be shared.
        return thing


@cache
def _is_bare(kind: type) -> bool:
    """Whether its attributes are all that there is to it."""
    return issubclass(kind, Creature | Effect | Item | Inventory) or is_dataclass(kind)


@cache
def _is_frozen(kind: type) -> bool:
    is_frozen = getattr(getattr(kind, "__dataclass_params__", None), "frozen", False)
    return is_frozen or issubclass(kind, Enum | Rulebook | type)


@cache
def _slots(kind: type) -> list[str]:
    return [
        name
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType)
    ]
