"""A monster's `talk`: what it says, and what the hero can answer."""

from itertools import pairwise

from cruor.content.actions.lists import ACTIONS
from cruor.content.formulas import ADVICE
from cruor.content.shapes import Key, ListOf, Record, Reference, Truth, Values
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, child, items_of
from cruor.roguelike.kinds import Answer, Speech


def _words(key: str, node: Node, site: Site) -> str:
    site.linker.offer_text(key, ("name", "other"))
    return key


_WORDS = Reference("text").then(_words)

_ANSWER = Record(
    {
        "say": Key(_WORDS, "The key of the hero's words.", required=True),
        "if": Key(ADVICE, "It is offered only while this is true."),
        "once": Key(Truth(), "Whether the hero can say it only once to this creature."),
        "do": Key(ACTIONS, "What happens when the hero says it."),
    },
    main="say",
).then(
    lambda values, node, site: Answer(
        values["say"], values.get("if"), values.get("do"), values.get("once", False)
    )
)


def _speech(values: Values, node: Node, site: Site) -> Speech:
    answers = values.get("choices", ())
    keys = [answer.key for answer in answers]
    for key in sorted({key for key in keys if keys.count(key) > 1}):
        site.fault(node.place, f"two choices here say '{key}'", "Give each a text of its own.")
    return Speech(values["say"], values.get("if"), answers)


_SPEECH = Record(
    {
        "say": Key(_WORDS, "The key of its words.", required=True),
        "if": Key(ADVICE, "It is said only while this is true."),
        "choices": Key(ListOf(_ANSWER), "What the hero can answer."),
    },
    main="say",
).then(_speech)


def _warn_of_unsaid(speeches: tuple[Speech, ...], node: Node, site: Site) -> tuple[Speech, ...]:
    for entry, following in pairwise(items_of(node)):
        if child(entry, "if") is None:
            problem = "this is never said: the entry above has no 'if', so it always comes first"
            cure = "Put the entry with no 'if' last, or give it one."
            site.linker.faults.warn(following.place, problem, cure)
            break
    return speeches


TALK = Key(
    ListOf(_SPEECH)
    .then(_warn_of_unsaid)
    .within(lambda site: site.having(parties=site.with_parties("other"))),
    "What it says to the hero: the first entry whose `if` is true. The hero is the bearer, and "
    "the monster is `other`.",
)
