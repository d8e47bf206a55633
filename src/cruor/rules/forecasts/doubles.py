"""Copies of creatures, and of all that they hold."""

from collections import deque
from copy import copy
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import MemberDescriptorType, MethodType, NoneType
from typing import Any, TypeVar, cast

from cruor.rules.creature import Creature
from cruor.rules.effects.effect import Effect
from cruor.rules.effects.index import EffectIndex
from cruor.rules.rulebook import Rulebook

T = TypeVar("T")
_PLAIN = frozenset({NoneType, bool, int, float, str, frozenset})
_CONTAINERS = frozenset({dict, list, set, tuple})
_OURS = Creature, Effect, EffectIndex
_UNSET = object()


class Doubles:
    """Unlike the codec, it keeps a game's own classes, and whatever a Python effect holds.

    Unlike `deepcopy`, it shares the frozen definitions, which are most of what can be reached.
    """

    def __init__(self) -> None:
        self._by_id: dict[int, Any] = {}
        #: Each creature that has been copied, by its double.
        self.originals: dict[Creature, Creature] = {}

    def of(self, thing: T) -> T:
        kind: type = type(thing)
        if kind in _CONTAINERS and not thing:
            return cast(T, kind())
        if _is_shared(kind):
            return thing
        if id(thing) not in self._by_id:
            self._by_id[id(thing)] = self._copy(thing, kind)
        return cast(T, self._by_id[id(thing)])

    def _copy(self, thing: Any, kind: type) -> Any:
        if kind is dict:
            return self._copy_dict(thing)
        if kind in _CONTAINERS:
            return kind(map(self.of, thing))
        if kind is MethodType:
            return MethodType(thing.__func__, self.of(thing.__self__))
        # It is noted before it is filled in, since sources can form circles.
        double = self._by_id[id(thing)] = _shell(thing)
        if double is thing:
            return thing
        for name in _slots(kind):
            value = getattr(thing, name, _UNSET)
            if value is not _UNSET:
                setattr(double, name, value if type(value) in _PLAIN else self.of(value))
        if hasattr(thing, "__dict__"):
            vars(double).update(self._copy_dict(vars(thing)))
        if isinstance(thing, dict):
            double.clear()
            double.update(self._copy_dict(thing))
        elif isinstance(thing, (list, deque)):
            double.clear()
            double.extend(map(self.of, thing))
        elif isinstance(thing, Creature):
            self.originals[double] = thing
        return double

    def _copy_dict(self, table: dict[Any, Any]) -> dict[Any, Any]:
        # Most keys and values are plain, and every trial comes through here.
        if not _PLAIN.issuperset(map(type, table)):
            return {self.of(key): self.of(value) for key, value in table.items()}
        double = dict(table)
        if not _PLAIN.issuperset(map(type, table.values())):
            for key, value in table.items():
                if type(value) not in _PLAIN:
                    double[key] = self.of(value)
        return double


def _shell(thing: Any) -> Any:
    if isinstance(thing, _OURS) or is_dataclass(thing):
        return object.__new__(type(thing))
    try:
        return copy(thing)
    except TypeError:
        # An open file, say, which can only be shared.
        return thing


@cache
def _is_shared(kind: type) -> bool:
    is_frozen = getattr(getattr(kind, "__dataclass_params__", None), "frozen", False)
    return kind in _PLAIN or is_frozen or issubclass(kind, Enum | Rulebook | type)


@cache
def _slots(kind: type) -> list[str]:
    return [
        name
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType)
    ]
