"""Copies of creatures, and of all that they hold.

A forecast runs many trials from one state, and most reach the same creatures in the same order. So
a trial takes an earlier trial's copies and resets them, unless their originals have changed. That
is far quicker than copying again.
"""

from collections import deque
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from itertools import starmap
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


class _State:
    """The attributes and members that some objects had when they were noted."""

    def __init__(self) -> None:
        self.attributes: list[tuple[object, str, object]] = []
        self.containers: list[Any] = []
        self.members: list[Any] = []

    def note_members(self, container: Any) -> None:
        self.containers.append(container)
        self.members.append(container.copy())

    def still_holds(self) -> bool:
        for owner, name, value in self.attributes:
            if getattr(owner, name, None) is not value:
                return False
        return self.containers == self.members

    def restore(self) -> None:
        _set_attributes(self.attributes)
        for container, members in zip(self.containers, self.members, strict=True):
            if container or members:
                container.clear()
                (container.extend if type(container) is list else container.update)(members)


class Batch:
    """The copies that were made to copy one thing."""

    def __init__(self, original: object = None) -> None:
        #: Kept so that its id isn't given to another object.
        self.original = original
        #: Each copy, by its original's id; and each original creature, by its copy.
        self.by_id: dict[int, Any] = {}
        self.originals: dict[Creature, Creature] = {}
        #: The state of the originals and of the copies, when they were made.
        self.real, self.copied = _State(), _State()
        #: The last search in which the originals were found unchanged.
        self.checked_in: object = None
        #: False if a copy may have more state than that.
        self.can_reset = True
        #: The batches that trials have made next, by their originals' ids. They refer to this one.
        self.next: dict[int, Batch] = {}


class Copier:
    """Makes one trial's copies.

    Unlike saving and loading, it keeps a game's own classes, and whatever a Python effect holds.
    Unlike `deepcopy`, it shares the frozen definitions, which are most of what can be reached.
    """

    def __init__(
        self,
        spend: Callable[[float], None],
        stand_ins: dict[int, Any],
        earlier: Batch,
        search: object,
    ) -> None:
        """`spend` is told of each object that is copied, as a step of work.

        `stand_ins` holds what to use in place of a copy, by the original's id. `earlier` starts
        empty, and collects the copies of trials that don't overlap. Originals are checked for
        changes once in each `search`.
        """
        self._spend, self._stand_ins, self._batch = spend, stand_ins, earlier
        self._search = search
        #: All its batches, which keep their originals alive. `_batch` is the latest.
        self._batches = [earlier]
        self._by_id: dict[int, Any] = {}
        #: Each creature that has been copied, by its copy.
        self.originals: dict[Creature, Creature] = {}

    def of(self, thing: T) -> T:
        if id(thing) not in self._by_id:
            self._add_batch(thing)
        return self.latest(thing)

    def latest(self, thing: T) -> T:
        """Its copy if one has been made, or else the thing itself, which must only be read."""
        latest: T = self._by_id.get(id(thing), thing)
        return latest

    def _add_batch(self, thing: object) -> None:
        known = self._batch.next
        old = known.pop(id(thing), None)
        is_current = old and (old.checked_in is self._search or old.real.still_holds())
        batch = self._batch = old if old and is_current else Batch(thing)
        batch.checked_in = self._search
        self._batches.append(batch)
        try:
            if batch is old:
                batch.copied.restore()
            else:
                self._of(thing)
            if batch.can_reset:
                known[id(thing)] = batch
        finally:
            self._spend(len(batch.by_id))
        self._by_id |= batch.by_id
        self.originals |= batch.originals

    def _of(self, thing: Any) -> Any:
        kind: type = type(thing)
        key, batch = id(thing), self._batch
        if kind in _SHARED:
            return thing
        if key in batch.by_id:
            return batch.by_id[key]
        if key in self._by_id:
            return self._by_id[key]
        if key in self._stand_ins:
            batch.can_reset = False
            return self._stand_ins[key]
        if kind not in self._COPIERS and _is_frozen(kind):
            _SHARED.add(kind)
            return thing
        copier = self._COPIERS.get(kind) or Copier._copy
        copied = batch.by_id[key] = copier(self, thing)
        return copied

    def _copy(self, thing: Any) -> Any:
        kind: type = type(thing)
        batch = self._batch
        # It is noted before it is filled in, since sources can form circles.
        copied = batch.by_id[id(thing)] = object.__new__(kind) if _is_bare(kind) else _shell(thing)
        if copied is thing:
            return thing
        attributes = []
        for name in _slots(kind):
            try:
                value = getattr(thing, name)
            except AttributeError:
                batch.can_reset = False
                continue
            batch.real.attributes.append((thing, name, value))
            if type(value) not in _SHARED:
                is_empty = type(value) in _CONTAINERS and not value
                value = self._noted(value, type(value)()) if is_empty else self._of(value)
            attributes.append((copied, name, value))
        _set_attributes(attributes)
        batch.copied.attributes += attributes
        if hasattr(thing, "__dict__"):
            vars(copied).update(self._copy_dict(vars(thing)))
            self._noted(vars(thing), vars(copied))
        if not _is_plain(kind):
            batch.can_reset = False
        if isinstance(thing, Creature):
            batch.originals[copied] = thing
        elif isinstance(thing, dict):
            copied.clear()
            copied.update(self._copy_dict(thing))
        elif isinstance(thing, (list, deque)):
            copied.clear()
            copied.extend(map(self._of, thing))
        return copied

    def _noted(self, container: Any, copied: Any) -> Any:
        """Notes the members of a container and of its copy, and returns the copy."""
        if type(container) is not tuple:
            self._batch.real.note_members(container)
            self._batch.copied.note_members(copied)
        return copied

    def _copy_index(self, index: EffectIndex) -> EffectIndex:
        """An index never changes, so what is empty in it is shared, and most of it is."""
        if not index.tick_order:
            return index
        copied = self._batch.by_id[id(index)] = object.__new__(EffectIndex)
        for name in EffectIndex.__slots__:
            part = getattr(index, name)
            setattr(copied, name, part and self._of(part))
        return copied

    def _copy_dict(self, table: dict[Any, Any]) -> Any:
        # Most keys and values are plain.
        if _SHARED.issuperset(map(type, (*table, *table.values()))):
            return self._noted(table, table.copy())
        return self._noted(table, {self._of(key): self._of(value) for key, value in table.items()})

    def _copy_members(self, members: Any) -> Any:
        return self._noted(members, type(members)(map(self._of, members)))

    def _copy_method(self, method: MethodType) -> MethodType:
        return MethodType(method.__func__, self._of(method.__self__))

    _COPIERS: ClassVar[dict[type, Callable[..., Any]]] = {
        dict: _copy_dict,
        list: _copy_members,
        set: _copy_members,
        tuple: _copy_members,
        MethodType: _copy_method,
        EffectIndex: _copy_index,
    }


def _set_attributes(attributes: Iterable[tuple[object, str, object]]) -> None:
    # A deque with no room runs the loop in C.
    deque(starmap(setattr, attributes), maxlen=0)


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


def _is_plain(kind: Any) -> bool:
    """False if it has a built-in base, such as `Random`, with more state than its attributes."""
    return kind.__new__ is object.__new__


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
