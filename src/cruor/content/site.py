"""What a value may refer to, given where in a mod it stands."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from cruor.content.yaml.errors import Faults, Place, RejectedError
from cruor.content.yaml.nodes import Node
from cruor.rules.effect import Effect
from cruor.rules.events import Trigger
from cruor.rules.rulebook import Rulebook


@dataclass(slots=True)
class Linker:
    """All that the loaded mods define, gathered before any of it is read."""

    faults: Faults
    rulebook: Rulebook
    effect_classes: Mapping[str, type[Effect]]
    #: For each kind of name ("effect", "tag", "stat", "text"...), those that exist.
    names: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    #: Each effect's variables.
    variables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    stat_defaults: dict[str, int] = field(default_factory=dict)
    #: The text keys that content can ask for, each with the placeholders that it fills.
    texts: dict[str, set[str]] = field(default_factory=dict)
    #: Those of them whose placeholders are a definition's own numbers, which a mod can take away.
    descriptions: set[str] = field(default_factory=set)
    #: By kind and id: where a mod has defined or patched a thing.
    modded: dict[tuple[str, str], Place] = field(default_factory=dict)
    #: By kind and id: those entries themselves.
    modded_nodes: dict[tuple[str, str], Node] = field(default_factory=dict)
    #: For each id, the ids of the definitions that refer to it.
    users: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def offer_text(self, key: str, placeholders: Iterable[str] = ()) -> None:
        self.texts.setdefault(key, set()).update(placeholders)

    def offer_description(self, key: str, numbers: Iterable[str]) -> None:
        self.offer_text(key, numbers)
        self.descriptions.add(key)

    def suggest(self, name: str, known: Collection[str]) -> str:
        return self.faults.suggest(name, known)

    def cure_for(self, kind: str, name: str) -> str:
        """What to do about an unknown name."""
        advice = {
            "tag": " A tag that only a program gives is declared under the top-level key 'tags'.",
            "stat": " A new stat is declared under the top-level key 'stats'.",
            "text": " A message is a key; its words go under 'text'.",
        }
        return self.suggest(name, self.names[kind]) + advice.get(kind, "")


@dataclass(frozen=True, slots=True)
class Site:
    linker: Linker
    #: The id of the definition that is being read.
    id: str = ""
    #: The variables of the effect that is being read; None outside an effect.
    variables: tuple[str, ...] | None = None
    numbers: Mapping[str, float] = field(default_factory=dict)
    #: The creatures that have a name here, each with its attribute of the scope.
    parties: Mapping[str, str] = field(default_factory=lambda: {"bearer": "bearer"})
    #: True in bundled content under mods, which must not fail because a mod has replaced a thing.
    gives_way: bool = False
    trigger: Trigger | None = None
    #: Which of `result`, `that` and `amount` there are.
    extras: frozenset[str] = frozenset()
    #: Where there is a `flight`, those of its variables that formulas have read so far.
    asked: set[str] | None = None

    def fault(self, place: Place, problem: str, cure: str = "") -> RejectedError:
        return self.linker.faults.add(place, problem, cure)

    def missing(self, place: Place, problem: str, cure: str = "") -> RejectedError:
        """The fault of a name that any file could have defined."""
        return self.linker.faults.add(place, problem, cure, lacks_definition=True)

    def unknown(self, place: Place, kind: str, name: str, known: Collection[str]) -> RejectedError:
        return self.fault(place, f"unknown {kind} '{name}'", self.linker.suggest(name, known))

    def defines(self, name: str) -> bool:
        """Whether anything but a tag has this name. Any word becomes a tag by being given."""
        kinds = self.linker.names.items()
        return name in self.numbers or any(name in ids for kind, ids in kinds if kind != "tag")

    def with_parties(self, *parties: str) -> dict[str, str]:
        return {**self.parties, **{party: party for party in parties}}
