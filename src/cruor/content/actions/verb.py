"""The declaration of a verb, and the helpers and shapes that several verbs share."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeAlias

from cruor.content.formula_names import ELSEWHERE
from cruor.content.shapes import Key, Schema, Shape
from cruor.content.site import GLOBAL_PARTIES, Site
from cruor.content.yaml.nodes import Node
from cruor.rules.creature import Creature, Environment
from cruor.rules.scope import Scope

#: A verb with its arguments bound, ready to run on the scope's target. Returns its result, if it
#: has one.
BoundVerb: TypeAlias = Callable[[Scope], int | None]
CreatureVerb: TypeAlias = Callable[[Scope, Creature], int | None]


@dataclass(frozen=True, slots=True)
class Verb:
    """A kind of action, such as `damage`.

    `shape` reads the verb's value from YAML, and `build` turns that into a function. `doc` goes
    into the reference.
    """

    name: str
    doc: str
    shape: Shape[Any]
    build: Callable[[Any, Node, Site], BoundVerb]
    #: Describes what the formula name `result` holds afterwards. Empty if the verb doesn't set it.
    result: str = ""

    @property
    def id(self) -> str:
        """What a `ParsedAction` calls it."""
        return self.name


def on_the_living(run: CreatureVerb) -> BoundVerb:
    """Wraps a verb so that it does nothing, and returns 0, unless its target is alive."""

    def guarded(scope: Scope) -> int | None:
        target = scope.target
        return run(scope, target) if target is not None and target.is_alive else 0

    return guarded


class Party(Shape[str]):
    """The name of a creature in scope, such as `source`. It reads as an attribute of `Scope`."""

    title = "bearer, source, other, subject, target, hero, level or run"

    def __init__(self, also: Collection[str] = ()) -> None:
        self._also = also

    def read(self, node: Node, site: Site) -> str:
        name = self.scalar(node, site).text
        if name in site.parties or name in GLOBAL_PARTIES or name in self._also:
            return site.parties.get(name, name)
        if name in ELSEWHERE:
            raise site.fault(node.place, f"there is no '{name}' here", ELSEWHERE[name])
        known = ", ".join(dict.fromkeys((*site.parties, *GLOBAL_PARTIES, *self._also)))
        cure = "Write 'bearer'." if name == "self" else f"Choose from: {known}."
        raise site.fault(node.place, f"unknown creature '{name}'", cure)

    def schema(self, definitions: Schema) -> Schema:
        usual = ("bearer", "source", "other", "subject", "target", "quarry")
        return {"enum": [*usual, *GLOBAL_PARTIES, *self._also]}


FROM = Key(
    Party(also=["nobody"]),
    "Who counts as having done it, or `nobody`. By default the source. If the target isn't the "
    "bearer, and the source is an ally or missing, it is the bearer.",
)


def credited(party: str | None, scope: Scope) -> Creature | None:
    """Returns the creature that counts as an action's source. `party` is its `from` key."""
    if party is not None:
        creature: Creature | None = None if party == "nobody" else getattr(scope, party)
        return creature
    bearer, source = scope.bearer, scope.source
    # When an effect from an ally, or from nobody, acts on someone else, its bearer gets the credit.
    if scope.target is not bearer and (source is None or bearer.is_ally_of(source)):
        return None if isinstance(bearer, Environment) else bearer
    return source
