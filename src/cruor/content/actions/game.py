"""Verbs that need a whole game: minds, time, polymorph, revealing the map, quests, the run's end.

They go through `Context.game`. In a game that lacks the feature, they do nothing.
"""

from cruor.content.actions.verb import BoundVerb, Party, Verb, on_the_living
from cruor.content.formulas import AMOUNT, limited
from cruor.content.shapes import Choice, Key, ListOf, Record, Reference, Truth, Values
from cruor.content.site import Site
from cruor.content.vocabulary import MINDS
from cruor.content.yaml.nodes import Node, items_of
from cruor.rules.creature import Creature
from cruor.rules.limits import whole
from cruor.rules.messages import Message, Phrase
from cruor.rules.scope import Formula, Scope

_ORIGINAL = "original"
#: In percent of a turn.
MAX_DELAY = 1000
#: The name in `Linker.users` of the action that wins the run.
WINNING_ACTION = "end_run: victory"


def _mind(values: Values, node: Node, site: Site) -> BoundVerb:
    if "foe" in values and values["state"] != "hunting":
        raise site.fault(node.place, "only a monster that is hunting has a foe")

    def set_mind(scope: Scope, target: Creature) -> int:
        foe = getattr(scope, values["foe"]) if "foe" in values else None
        return scope.ctx.game.set_mind(target, values["state"], foe)

    return on_the_living(set_mind)


def _delay(percent: Formula, node: Node, site: Site) -> BoundVerb:
    return on_the_living(lambda scope, target: scope.ctx.game.delay(target, whole(percent(scope))))


def _vanish(is_meant: bool, node: Node, site: Site) -> BoundVerb:
    return on_the_living(lambda scope, target: is_meant and scope.ctx.game.vanish(target))


def _become(kinds: tuple[str, ...], node: Node, site: Site) -> BoundVerb:
    if not items_of(node):
        raise site.fault(node.place, "'become' needs a monster")

    def become(scope: Scope, target: Creature) -> int:
        kind = scope.ctx.rng.pick(kinds)
        return scope.ctx.game.transform(target, None if kind == _ORIGINAL else kind)

    return on_the_living(become)


def _reveal(is_meant: bool, node: Node, site: Site) -> BoundVerb:
    def reveal(scope: Scope) -> int:
        cell = scope.target_cell()
        return is_meant and cell is not None and scope.ctx.game.reveal(cell)

    return reveal


def _quest(name: str, node: Node, site: Site) -> BoundVerb:
    id, _, stage = name.partition(".")
    site.linker.users[id].add(site.id)
    return lambda scope: scope.ctx.game.set_quest_stage(id, stage or None)


def _end_run(values: Values, node: Node, site: Site) -> BoundVerb:
    outcome = values["outcome"]
    key = values.get("message", f"end.{outcome}_by_effect")
    site.linker.users[f"end_run: {outcome}"].add(site.id)
    if "message" in values:
        site.linker.offer_text(key, ("name", "effect"))

    def end_run(scope: Scope) -> int:
        hero = scope.ctx.game.hero
        name = Phrase("someone") if hero is None else hero.name
        message = Message(key, {"name": name, "effect": scope.origin.name})
        return scope.ctx.game.end_run(outcome, message)

    return end_run


VERBS = [
    Verb(
        "mind",
        "Set a monster's state of mind. One that is `waiting` stays put until it has a foe.",
        Record(
            {
                "state": Key(Choice("state", MINDS), "Its new state.", required=True),
                "foe": Key(
                    Party(), "Whom it hunts, even an ally. By default it chooses for itself."
                ),
            },
            main="state",
        ),
        _mind,
        result="1 if it is a monster",
    ),
    Verb(
        "delay",
        "Put the target's next turn off by this percentage of a turn. A negative number brings "
        "it sooner, so `delay: -100` gives a turn back.",
        AMOUNT.then(limited(-MAX_DELAY, MAX_DELAY, "a delay")),
        _delay,
        result="1 if it takes turns",
    ),
    Verb(
        "vanish",
        "A monster leaves the run, with no death, loot or experience: `vanish: true`.",
        Truth(),
        _vanish,
        result="1 if it left",
    ),
    Verb(
        "become",
        "Polymorph the target into one of these monsters, or its `original`. It keeps its "
        "share of its HP, its side, its inventory and the effects that it was given.",
        ListOf(Reference("monster", also=[_ORIGINAL])),
        _become,
        result="1 if it changed",
    ),
    Verb(
        "reveal",
        "Put the target's cell on the hero's map, as it is now: `reveal: true`.",
        Truth(),
        _reveal,
        result="1 if that was news",
    ),
    Verb(
        "quest",
        "Begin a quest: `quest: ID`. Or take it to a stage, which can be `done` or `failed`: "
        "`quest: ID.STAGE`.",
        Reference("quest stage"),
        _quest,
        result="1 if it began or moved",
    ),
    Verb(
        "end_run",
        "Win or lose the run.",
        Record(
            {
                "outcome": Key(Choice("outcome", ("victory", "death")), "Which.", required=True),
                "message": Key(
                    Reference("text"), "What the last screen says. `{name}` is the hero."
                ),
            },
            main="outcome",
        ),
        _end_run,
        result="1 if it ended",
    ),
]
