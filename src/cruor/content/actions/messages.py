"""Verbs that show a message, or that cancel or redirect an event."""

from cruor.content.actions.verb import BoundVerb, Party, Verb
from cruor.content.formulas import FORMULA
from cruor.content.shapes import Key, MapOf, Record, Reference, Schema, Shape, Values
from cruor.content.shapes.common import ID
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.creature import Creature
from cruor.rules.events import Event
from cruor.rules.limits import bounded
from cruor.rules.messages import Argument, Phrase
from cruor.rules.scope import Scope


def _say(values: Values, node: Node, site: Site) -> BoundVerb:
    key, numbers = values["message"], values.get("numbers", {})
    site.linker.offer_text(key, ("name", "effect", *site.parties, *numbers))

    def say(scope: Scope) -> None:
        args: dict[str, Argument] = {"effect": scope.origin.name}
        for party, attribute in site.parties.items():
            creature: Creature | None = getattr(scope, attribute)
            args[party] = Phrase("someone") if creature is None else creature.name
        args |= {
            name: bounded(formula(scope)) for name, formula in numbers.items() if name != "name"
        }
        scope.ctx.tell(scope.target or scope.bearer, key, **args)

    return say


def _pending_event(verb: str, node: Node, site: Site) -> type[Event]:
    """Returns the event type of the enclosing `before_` trigger. Elsewhere it is a fault."""
    trigger = site.trigger
    if trigger is None or trigger.event is None or not trigger.is_before:
        cure = "Move it to a trigger whose name starts with before_."
        raise site.fault(node.place, f"there is no coming event to {verb} here", cure)
    return trigger.event


class _Cancellation(Shape[bool]):
    """The value of `cancel`, read as whether the actor's turn is spent."""

    title = "true; for an action, lose_turn or keep_turn"

    def read(self, node: Node, site: Site) -> bool:
        word = self.scalar(node, site).text.lower()
        if not _pending_event("cancel", node, site).is_action:
            if word != "true":
                raise self.mismatch(node, site, "This event is no action. Write cancel: true.")
        elif word not in ("lose_turn", "keep_turn"):
            problem = "cancelling an action must say whether the turn is spent"
            raise site.fault(node.place, problem, "Write cancel: lose_turn or cancel: keep_turn.")
        return word != "keep_turn"

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": [True, "lose_turn", "keep_turn"]}


def _cancel(spend_turn: bool, node: Node, site: Site) -> BoundVerb:
    return lambda scope: scope.event.cancel(spend_turn=spend_turn)


def _redirect(party: str, node: Node, site: Site) -> BoundVerb:
    if not _pending_event("redirect", node, site).can_redirect:
        cure = "Blows, damage, healing, abilities and doses can. A move is turned with 'set'."
        raise site.fault(node.place, "this event can't be redirected", cure)
    if site.trigger is not None and site.trigger.is_own:
        raise site.fault(node.place, "a repeat can't be redirected", "Use before_gain_effect.")

    def redirect(scope: Scope) -> int:
        creature: Creature | None = getattr(scope, party)
        if creature is None or not creature.is_alive:
            return 0
        scope.event.target = creature
        return 1

    return redirect


VERBS = [
    Verb(
        "say",
        "Say a message. `{name}` is the target and `{effect}` is what runs the action; `{bearer}`, "
        "`{source}` and `{other}` name those creatures.",
        Record(
            {
                "message": Key(Reference("text"), "Its key under `text`.", required=True),
                "numbers": Key(MapOf(ID, FORMULA), "More placeholders. `n` picks the plural."),
            },
            main="message",
        ),
        _say,
    ),
    Verb(
        "cancel",
        "In a `before_` trigger, stop the event. The rest of this list still runs.",
        _Cancellation(),
        _cancel,
    ),
    Verb(
        "redirect",
        "Make the coming event happen to another creature, if that one is alive.",
        Party(),
        _redirect,
        result="1 if it was redirected",
    ),
]
