"""Finds the combinations in the content: where an effect or a terrain reacts to another's tag."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial

from cruor.content.content import Content
from cruor.content.explain import passives
from cruor.content.explain.effects import trigger_clauses, wording_for
from cruor.content.explain.terrain import TERRAIN_TRIGGERS, ground_clauses, reaction_clauses
from cruor.content.explain.traversal import compiled, nodes_in, parts_of, paths_in
from cruor.content.explain.wording import (
    GROUND_NAMES,
    TAG_NAMES,
    Clause,
    Sentence,
    Wording,
    role,
    sentences,
)
from cruor.content.provenance import Parsed, ParsedAction, source_of
from cruor.rules.definitions import Terrain
from cruor.rules.effect import EffectDefinition
from cruor.rules.scope import Formula
from cruor.rules.tags import TagFilter
from cruor.script.syntax import Name
from cruor.text.catalog import Text

#: The formula functions that test for a tag.
_TAG_TESTS = ("has", "stands_on", "amount", "count", "stacks_of", "turns_of", "power_of")
_ABOUT_GROUND = ("stands_on", "ground")


def combination_id(owner: EffectDefinition | Terrain, tag: str) -> str:
    return f"{owner.name.key}+{tag}"


@dataclass(slots=True)
class Combination:
    """How one effect or terrain, the `owner`, reacts to things with one tag."""

    owner: EffectDefinition | Terrain
    tag: str
    #: The text key prefixes under which to look for the tag's name.
    kinds: tuple[str, ...]
    #: Each describes one of the ways in which it reacts.
    rules: list[Callable[[Wording], list[Clause]]] = field(default_factory=list)

    def title(self, text: Text) -> str:
        partner = text.name(*(f"{kind}.{self.tag}" for kind in self.kinds))
        title = f"{text.show(self.owner.name)} + {partner}"
        # An effect and a terrain may share a name, as oil does.
        return (
            text("explain.ground.title", what=title) if isinstance(self.owner, Terrain) else title
        )

    def explain(self, content: Content, text: Text) -> list[Sentence]:
        if isinstance(self.owner, EffectDefinition):
            wording = wording_for(content.make_effect(self.owner.id), content, text)
        else:
            wording = Wording(content, text, role("walker"))
        return list(
            sentences(dict.fromkeys(clause for rule in self.rules for clause in rule(wording)))
        )


@dataclass(frozen=True)
class TagTest:
    """A test for a combination's tag in an action's formula, such as `has(wet)`."""

    combination: str
    part: Parsed
    #: Whether the test is under a `not`, so that the tag prevents the action.
    is_negated: bool

    @cached_property
    def ask(self) -> Formula:
        return compiled(self.part)


class Combinations(dict[str, Combination]):
    """All the combinations in some content, by id."""

    def __init__(self, content: Content) -> None:
        super().__init__()
        #: The tag tests of each action that has a condition.
        self.questions: dict[object, list[TagTest]] = {}
        things = (content.effects, content.terrain, content.items)
        self._tags = {tag for table in things for one in table.values() for tag in one.tags}
        for definition in content.effects.values():
            self._add_effect(definition)
        for terrain in content.terrain.values():
            self._add_terrain(terrain)

    def _add(
        self,
        owner: EffectDefinition | Terrain,
        tag: str,
        rule: Callable[[Wording], list[Clause]],
        kinds: tuple[str, ...] = TAG_NAMES,
    ) -> bool:
        """Adds a rule if another effect, terrain or item has the tag. Returns whether it did."""
        if tag not in self._tags or tag in owner.tags:
            return False
        combination = self.setdefault(combination_id(owner, tag), Combination(owner, tag, kinds))
        combination.rules.append(rule)
        return True

    def _add_effect(self, owner: EffectDefinition) -> None:
        for key in ("cancels", "immune"):
            wanted: TagFilter = getattr(owner, key)
            for tag in sorted(wanted.wanted):
                one = TagFilter(frozenset([tag]), wanted.barred)
                self._add(owner, tag, partial(_single, passives.filter_clause, key, one))
        for tag, into in owner.converts.items():
            self._add(owner, tag, partial(_single, passives.convert_clause, tag, into))
        for tag, share in owner.resist.items():
            self._add(owner, tag, partial(_single, passives.resist_clause, tag, share))
        for trigger, actions in owner.actions.items():
            for path in paths_in(actions):
                self._add_action(
                    owner, path[-1], partial(trigger_clauses, trigger, actions, only=path)
                )

    def _add_terrain(self, owner: Terrain) -> None:
        for reaction in owner.reacts:
            for tag in sorted(reaction.agents.wanted):
                self._add(owner, tag, partial(reaction_clauses, owner, reaction, tag), GROUND_NAMES)
        for trigger in TERRAIN_TRIGGERS:
            for path in paths_in(getattr(owner, trigger)):
                self._add_action(
                    owner, path[-1], partial(ground_clauses, owner, trigger, only=path)
                )

    def _add_action(
        self,
        owner: EffectDefinition | Terrain,
        action: ParsedAction,
        rule: Callable[[Wording], list[Clause]],
    ) -> None:
        for name, tag, is_negated in _tag_tests_in(action):
            kinds = GROUND_NAMES if {*name.parts} & {*_ABOUT_GROUND} else TAG_NAMES
            if self._add(owner, tag, rule, kinds):
                test = TagTest(combination_id(owner, tag), Parsed(name, action.site), is_negated)
                self.questions.setdefault(action, []).append(test)


def _tag_tests_in(action: ParsedAction) -> Iterator[tuple[Name, str, bool]]:
    if "if" not in action.options:
        return
    for parsed in map(source_of, parts_of((action.options["if"], action.value))):
        for node, is_negated in nodes_in(parsed.tree) if isinstance(parsed, Parsed) else ():
            if isinstance(node, Name) and node.parts[-1] in _TAG_TESTS:
                tags = (tag.dotted for tag in node.arguments if isinstance(tag, Name))
                yield from ((node, tag, is_negated) for tag in tags)


def _single(
    clause: Callable[..., Clause], key: str, value: object, wording: Wording
) -> list[Clause]:
    return [clause(key, value, wording)]
