"""The context in which a mod's values are read: which names exist, and which are in scope."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cruor.content.extensions import NO_EXTENSIONS, Extensions
from cruor.content.yaml.errors import Faults, Place, RejectedError, Source
from cruor.content.yaml.nodes import Node, text_of
from cruor.rules.effect import Effect
from cruor.rules.events import Trigger
from cruor.rules.rulebook import Rulebook

#: The bearers that any action can name, each with its attribute of `Context`.
GLOBAL_PARTIES = {"hero": "game.hero", "level": "level_bearer", "run": "run_bearer"}
_TEXT_CURE = (
    "A message is a key, as in say: hello. Its words go under 'text': text: {en: {hello: ...}}."
)


@dataclass(slots=True)
class Linker:
    """The symbol table of all the loaded mods.

    Their names are collected before any entry is read, so an entry can refer to one that is defined
    later.
    """

    faults: Faults
    rulebook: Rulebook
    effect_classes: Mapping[str, type[Effect]]
    extensions: Extensions = NO_EXTENSIONS
    #: Cruor's own files, in which the game's Python hides no name.
    built_in: frozenset[Source] = frozenset()
    #: The defined names, by kind: "effect", "tag", "stat", "text" and so on.
    names: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    #: Each effect's variables.
    variables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    stat_defaults: dict[str, int] = field(default_factory=dict)
    #: The text keys that the content uses, each with the placeholders that it may contain.
    texts: dict[str, set[str]] = field(default_factory=dict)
    #: The keys in `texts` whose placeholders are a definition's `numbers`, which a mod can remove.
    descriptions: set[str] = field(default_factory=set)
    #: Where a mod has defined or patched each entry, by kind and id.
    modded: dict[tuple[str, str], Place] = field(default_factory=dict)
    #: The YAML of those entries, by kind and id.
    modded_nodes: dict[tuple[str, str], Node] = field(default_factory=dict)
    #: For each id, the ids of the definitions that refer to it.
    users: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    #: For each kind and tag, the ids of the entries that list it under `tags`, in order.
    tagged: defaultdict[tuple[str, str], list[str]] = field(
        default_factory=lambda: defaultdict(list)
    )
    #: For each id that was removed, the hint that says where.
    removed: dict[str, str] = field(default_factory=dict)

    def scratch(self) -> Linker:
        """Returns a linker that knows the same names, and shares only `texts` with this one."""
        return Linker(
            Faults(),
            self.rulebook,
            self.effect_classes,
            self.extensions,
            self.built_in,
            defaultdict(set, {kind: {*names} for kind, names in self.names.items()}),
            {**self.variables},
            {**self.stat_defaults},
            self.texts,
            tagged=defaultdict(list, {key: [*ids] for key, ids in self.tagged.items()}),
        )

    def extensions_at(self, place: Place) -> Extensions:
        """What the game's Python adds to the YAML at a place."""
        return NO_EXTENSIONS if place.source in self.built_in else self.extensions

    def trigger_at(self, node: Node) -> str:
        """The name of the trigger that a word means where it is written. Any other is unchanged."""
        own = self.extensions_at(node.place).triggers.get(text_of(node))
        return text_of(node) if own is None else own.name

    def offer_text(self, key: str, placeholders: Iterable[str] = ()) -> None:
        """Declares that a text key is used, and may contain these placeholders."""
        self.texts.setdefault(key, set()).update(placeholders)

    def offer_description(self, key: str, numbers: Iterable[str]) -> None:
        self.offer_text(key, numbers)
        self.descriptions.add(key)

    def suggest(self, name: str, known: Collection[str]) -> str:
        return self.removed.get(name) or self.faults.suggest(name, known)

    def cure_for(self, kind: str, name: str) -> str:
        """Returns the hint for an unknown name of this kind."""
        if name in self.removed:
            return self.removed[name]
        if kind == "text":
            # The program has hundreds of keys, and a list of them wouldn't help.
            guess = "" if " " in name else self.suggest(name, self.names[kind])
            return f"{guess} {_TEXT_CURE}" if guess.startswith("Did") else _TEXT_CURE
        advice = {
            "tag": " A tag that only a program gives is declared under the top-level key 'tags'.",
            "stat": " A new stat is declared under the top-level key 'stats'.",
        }
        empty = " For an empty list, write []." if name == "none" else ""
        return self.suggest(name, self.names[kind]) + advice.get(kind, empty)


class Site(Struct, frozen=True):
    """The position of a value in a mod, and the names that are in scope there.

    Every shape's `read` takes one. A shape that brings more names into scope passes a changed copy
    to its parts.
    """

    linker: Linker
    #: The id of the definition that is being read.
    id: str = ""
    #: The keys of that definition's texts. The first is its name's.
    text_keys: tuple[str, ...] = ()
    #: The variables of the effect that is being read; None outside an effect.
    variables: tuple[str, ...] | None = None
    #: The `numbers` of the item or ability that is being read.
    numbers: Mapping[str, float] = {}
    #: The names of the creatures in scope, each with the attribute of `Scope` that holds it.
    parties: Mapping[str, str] = MappingProxyType({"bearer": "bearer"})
    #: True for bundled content when mods are loaded. It must not fail just because a mod has
    #: replaced something that it refers to.
    is_lenient: bool = False
    #: True in a formula of Cruor's own files, which calls no function of the game's.
    is_built_in: bool = False
    #: The trigger whose actions are being read.
    trigger: Trigger | None = None
    #: Which of the names `result`, `that`, `item` and `amount` are in scope.
    extras: frozenset[str] = frozenset()
    #: The variables of `flight` that formulas have read so far. None where there is no flight.
    asked: set[str] | None = None

    def having(self, **changes: Any) -> Site:
        """Returns a copy in which these fields are changed."""
        return replace(self, **changes)

    def for_formula_at(self, place: Place) -> Site:
        is_built_in = (
            bool(self.linker.extensions.functions) and place.source in self.linker.built_in
        )
        return self if is_built_in == self.is_built_in else self.having(is_built_in=is_built_in)

    def fault(self, place: Place, problem: str, cure: str = "") -> RejectedError:
        """Records a fault. Returns the exception to raise if reading can't continue."""
        return self.linker.faults.add(place, problem, cure)

    def missing(self, place: Place, problem: str, cure: str = "") -> RejectedError:
        """Like `fault`, for an undefined name that another file might have defined."""
        return self.linker.faults.add(place, problem, cure, lacks_definition=True)

    def unknown(self, place: Place, kind: str, name: str, known: Collection[str]) -> RejectedError:
        """Like `fault`, for a name that is not in `known`. It suggests a similar one."""
        return self.fault(place, f"unknown {kind} '{name}'", self.linker.suggest(name, known))

    def defines(self, name: str) -> bool:
        """Whether this name is defined. Tags and sides don't count, since any word can be one."""
        defined = (ids for kind, ids in self.linker.names.items() if kind not in ("tag", "side"))
        return name in self.numbers or any(name in ids for ids in defined)

    def with_parties(self, *parties: str) -> dict[str, str]:
        return {**self.parties, **{party: party for party in parties}}
