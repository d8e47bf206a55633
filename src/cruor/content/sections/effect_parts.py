"""The sections from which effects are composed: families, triggers and payloads.

`content/composing.py` makes the effects. A part's keys and actions are read as part of each.
"""

from collections.abc import Iterator

from cruor.content.actions.lists import ACTIONS
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, ListOf, Record, Schema, Shape, Values, Word
from cruor.content.shapes.common import ID
from cruor.content.site import Site
from cruor.content.yaml.nodes import ListNode, MapNode, Node, child, items_of, text_of
from cruor.rules.tags import ANY

#: In a trigger, `do: payload` stands for the payload's actions.
PAYLOAD = "payload"
_KIND = "kind of payload"
_PLACEHOLDERS = ("payload", "payload_f", "payload_n")


class _EffectKeys(Shape[None]):
    title = "the keys of an effect"

    def read(self, node: Node, site: Site) -> None:
        if not isinstance(node, MapNode):
            raise self.mismatch(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "object"}


class _UnreadActions(Shape[None]):
    title = ACTIONS.title

    def read(self, node: Node, site: Site) -> None:
        """They are read in each effect that is made with them, where their names are in scope."""

    def schema(self, definitions: Schema) -> Schema:
        return ACTIONS.schema(definitions)


def _taken(word: str, node: Node, site: Site) -> str:
    known = {ANY, *site.linker.names[_KIND], *site.linker.names[PAYLOAD]}
    name = word.removeprefix("not ")
    if name not in known and name not in site.linker.removed and not site.is_lenient:
        raise site.unknown(node.place, _KIND, name, known)
    return word


def _has_slot(node: Node | None) -> bool:
    if isinstance(node, MapNode):
        return text_of(child(node, "do")) == PAYLOAD or any(map(_has_slot, node.values.values()))
    return isinstance(node, ListNode) and any(map(_has_slot, node.items))


def _trigger(values: Values, node: Node, site: Site) -> None:
    if "effect" in values and not _has_slot(child(node, "effect")):
        cure = f"Add an action with 'do: {PAYLOAD}'."
        raise site.fault(node.place, f"the trigger '{site.id}' never runs its payload", cure)


def _kinds(id: str, node: Node) -> Iterator[tuple[str, str]]:
    return ((_KIND, text_of(one)) for one in items_of(child(node, "kinds")))


FAMILIES = Section(
    "effect_families",
    "family of effects",
    "Keys that every effect with a tag starts from. A family's id is that tag.",
    Record({"effect": Key(_EffectKeys(), "An effect's own keys change these, as a patch.", True)}),
    lambda values, node, site: None,
    texts=dict.fromkeys(("family.on.{id}", "family.off.{id}"), ("name", "n", "effect")),
    id_is_tag=True,
)

TRIGGERS = Section(
    "effect_triggers",
    "trigger",
    "When a composed effect acts, and on whom. With each payload it makes `PAYLOAD_TRIGGER`.",
    Record(
        {
            "takes": Key(
                ListOf(Word().then(_taken)),
                "The payloads that it takes, by id or kind. `not x` leaves some out.",
                required=True,
            ),
            "effect": Key(
                _EffectKeys(),
                "The effect. `do: payload` runs the payload's actions.",
                required=True,
            ),
        }
    ),
    _trigger,
    texts=dict.fromkeys(
        ("trigger.{id}", "trigger.affix.{id}", "trigger.about.{id}"), _PLACEHOLDERS
    ),
)

PAYLOADS = Section(
    "effect_payloads",
    PAYLOAD,
    "What a composed effect does.",
    Record(
        {
            "kinds": Key(ListOf(ID), "Its categories, which a trigger can name in `takes`."),
            "do": Key(_UnreadActions(), "Its actions. The trigger aims them.", required=True),
        }
    ),
    lambda values, node, site: None,
    texts={"payload.{id}": (), "payload.about.{id}": ()},
    names=_kinds,
)
