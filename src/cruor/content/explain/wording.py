"""The building blocks of a description: nested clauses, and the words for what they mention."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from cruor.content.content import Content
from cruor.rules.effect import Effect
from cruor.rules.events import Handling, ItemUse, Trigger
from cruor.rules.inventory import Item
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Argument, Name, Noun
from cruor.rules.tags import ANY, TagFilter
from cruor.rules.triggers import OwnTrigger
from cruor.text.catalog import Text

#: The text key prefixes under which a tag's name is looked for, in order. An id is a tag too.
TAG_NAMES = ("tag", "fx", "terrain", "item", "slot", "ability", "monster")
GROUND_NAMES = ("terrain", *TAG_NAMES)
ITEM_NAMES = ("item", "slot", *TAG_NAMES)


@dataclass(frozen=True, slots=True)
class Clause:
    """One statement in a description, with the statements that are indented under it."""

    words: str
    under: tuple["Clause", ...] = ()
    #: Whether it starts with a heading, as in "each turn, ...".
    is_headed: bool = False


class Sentence(NamedTuple):
    """One finished line of a description."""

    #: Its level of indentation.
    depth: int
    words: str


def sentences(clauses: Iterable[Clause], depth: int = 0) -> Iterator[Sentence]:
    """Flattens nested clauses into sentences, with capitals and punctuation."""
    for clause in clauses:
        yield Sentence(depth, capitalised(clause.words) + (":" if clause.under else "."))
        yield from sentences(clause.under, depth + 1)


def capitalised(words: str) -> str:
    """Capitalises the first letter, which may follow a quotation mark."""
    first = int(not words[:1].isalnum())
    return words[: first + 1].upper() + words[first + 1 :]


def role(name: str) -> Noun:
    """Returns the noun for a creature that is known only by its role, such as "the bearer"."""
    return Noun(f"explain.role.{name}")


@dataclass(frozen=True, slots=True)
class Wording:
    """The context of a description: its language, what to call each creature, and known numbers.

    Call it with a key to get a text.
    """

    content: Content
    text: Text
    bearer: Name
    other: Name | None = None
    #: The target of the actions. None means the bearer.
    target: Name | None = None
    #: Whether the target is a cell, with whoever may be on it.
    is_on_cell: bool = False
    #: The effect that is described: one on a creature, or a sample with its starting numbers.
    dose: Effect | None = None
    #: Whether `dose` is on a creature.
    is_live: bool = False
    #: The names of the dose's numbers whose values are known at this point.
    known_names: frozenset[str] = frozenset()
    #: The names of its variables that never change.
    constants: frozenset[str] = frozenset()
    #: The item that is described, or that has `dose`. None where `item` means some other item.
    own_item: Item | None = None
    #: Whether to say "the bearer's HP" even where plain "HP" would usually do.
    names_owners: bool = False

    def __call__(self, key: str, /, **args: Argument) -> str:
        """Returns the text `explain.KEY`. Its `{name}` is the target by default."""
        return self.text(f"explain.{key}", **{"name": self.party("target"), **args})

    def has(self, key: str) -> bool:
        return self.text.has(f"explain.{key}")

    def party(self, party: str) -> Name:
        known = {"bearer": self.bearer, "other": self.other, "target": self.target or self.bearer}
        return known.get(party) or role(party)

    def aimed_at(self, target: Name, *, is_on_cell: bool = False) -> Self:
        return replace(self, target=target, is_on_cell=is_on_cell)

    @property
    def item(self) -> Noun:
        """What to call `item`."""
        return role("item" if self.own_item is None else "this_item")

    def about_item(self, item: Item | None) -> Self:
        """Returns a copy in which `item` is this one, or with None, one that isn't known."""
        known = {name for name in self.known_names if not name.startswith("item.")}
        if item is not None:
            # Not its charges, since one is spent before `on_use` runs.
            numbers = ("upgrade", "base_upgrade", "max_charges", *item.variables)
            known |= {f"item.{name}" for name in numbers}
        return replace(self, own_item=item, known_names=frozenset(known))

    def in_trigger(self, trigger: Trigger) -> Self:
        """Returns a copy that calls `other` by its role in a trigger, such as "the attacker"."""
        moment = trigger.name.partition("_")[2]
        inner = self.about_item(None) if trigger.event is ItemUse else self
        return (
            replace(inner, other=role(f"in_{moment}")) if self.has(f"role.in_{moment}") else inner
        )

    def when(self, trigger: Trigger, name: Name | None = None) -> str:
        """Returns a trigger's heading. An item's effects hear only of that item's handling."""
        is_own = trigger.event is Handling and self.own_item is not None
        what = role("this_item" if is_own else "an_item")
        key = f"own.{trigger.written_name}" if isinstance(trigger, OwnTrigger) else trigger.name
        return self(f"when.{key}", name=name or self.party("target"), what=what)

    def number(self, value: float) -> str | int:
        if value == FOREVER:
            return self("term.forever")
        if value == int(value):
            return int(value)
        digits = f"{value:.{max(2, 1 - math.floor(math.log10(abs(value))))}f}"
        units, _, fraction = digits.rstrip("0").partition(".")
        return self("decimal", units=units, fraction=fraction) if fraction else int(units)

    def named(self, id: str, kinds: Sequence[str] = TAG_NAMES) -> str:
        """Returns an id's name in quotation marks, so that it needn't be inflected."""
        return self("quoted", what=self.text.name(*(f"{kind}.{id}" for kind in kinds)))

    def effect(self, id: str) -> str:
        return self.named(id, ["fx"])

    def side(self, id: str) -> str:
        return self.named(id, ["explain.side_name"])

    def items_of_kind(self, items: str, wanted: TagFilter) -> str:
        """Narrows words such as "each item" to those that a tag filter matches."""
        for key, tags in (("of_kind", wanted.wanted), ("except", wanted.barred)):
            if tags and ANY not in tags:
                names = (self.named(tag, ITEM_NAMES) for tag in sorted(tags))
                items = self(f"items.{key}", rest=items, what=self.joined("or", names))
        return items

    def matching(self, wanted: TagFilter, kinds: Sequence[str] = TAG_NAMES) -> str:
        """Describes what a tag filter matches."""
        if not wanted:
            return self("none")
        is_all = ANY in wanted.wanted
        words = self("everything") if is_all else self._tagged(wanted.wanted, kinds)
        if wanted.barred:
            return self("except", rest=words, what=self._tagged(wanted.barred, kinds))
        return words

    def _tagged(self, tags: Iterable[str], kinds: Sequence[str]) -> str:
        ids = self.content.terrain if kinds[0] == "terrain" else self.content.effects
        ordered = sorted(tags)
        words = [self.named(tag, kinds) for tag in ordered if tag in ids]
        if general := [self.named(tag) for tag in ordered if tag not in ids]:
            words.append(self("of_kind", what=self.joined("or", general)))
        return self.text.show(tuple(words))

    def joined(self, conjunction: str, words: Iterable[str]) -> str:
        return f" {self(conjunction)} ".join(words)

    def under(self, head: str, clauses: Sequence[Clause]) -> list[Clause]:
        """Puts clauses under a heading.

        A single clause is joined to the heading, and several are indented under it. With no
        clauses, the heading is dropped.
        """
        if len(clauses) == 1:
            only = clauses[0]
            key = "then_heading" if only.is_headed else "then"
            return [Clause(self(key, head=head, rest=only.words), only.under, is_headed=True)]
        return [Clause(head, tuple(clauses), is_headed=True)] if clauses else []
