"""The table of verbs: all that the player can type. A verb returns a reply, and sends nothing.

A verb's words are the text `plain.word.ID`, and its line of help is `plain.help.ID`. One that does
what a key does on the screen has the id of that key's action.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from cruor.content.content import Content
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.places import Place, PlaceKind
from cruor.roguelike.shops import seller_at
from cruor.rules.messages import Message
from cruor.rules.world import Cell, cells_within, distance, heading
from cruor.runs.game import Command
from cruor.ui.browser import Browser
from cruor.ui.plain.bearings import read_bearing
from cruor.ui.plain.questions import Errand, NoMatch, Option, Question, Response, entry_option
from cruor.ui.plain.reports import Reports
from cruor.ui.plain.speech import page_lines, sentence, sentences
from cruor.ui.plain.surroundings import Thing
from cruor.ui.plain.words import Words, matching
from cruor.ui.roguelike.abilities import hero_abilities
from cruor.ui.roguelike.bearings import COMPASS
from cruor.ui.roguelike.character_sheet import effect_entries
from cruor.ui.roguelike.descriptions import ability_article
from cruor.ui.roguelike.encyclopedia import encyclopedia
from cruor.ui.roguelike.explore import Plan, reason, run, travel
from cruor.ui.roguelike.forecasts import odds_of
from cruor.ui.roguelike.knowledge import apparent_kind
from cruor.ui.roguelike.prompts import MenuPrompt

if TYPE_CHECKING:
    from cruor.ui.plain.dialogue import Dialogue

_LONGEST_WAIT, _USUAL_HISTORY = 100, 5


@dataclass(frozen=True, slots=True)
class Verb:
    #: Takes the dialogue, and the words that follow the verb.
    reply: Callable[[Dialogue, Words], Response]
    #: The topic of the help that lists it. With none, it isn't listed.
    topic: str = ""
    #: Whether it only tells something, so that an open question stays open.
    only_tells: bool = False


def _action(action: str) -> Callable[[Dialogue, Words], Response]:
    """Returns the reply of a verb that does just what a key does."""
    return lambda dialogue, words: dialogue.questions.answer(
        dialogue.actions.result_of(action), words
    )


def _telling(report: Callable[[Reports], Iterator[str] | list[str]], topic: str) -> Verb:
    return Verb(lambda dialogue, _: list(report(dialogue.reports)), topic, only_tells=True)


def _count(dialogue: Dialogue, words: Words, usual: int, most: int) -> int | list[str]:
    if not words:
        return usual
    is_valid = len(words) == 1 and words[0].isdecimal() and 1 <= int(words[0]) <= most
    return int(words[0]) if is_valid else [dialogue.text("plain.needs_number", n=most)]


def _step(way: str, dialogue: Dialogue, words: Words) -> Response:
    """With more words, as in "north 3", it goes to that bearing."""
    if not words:
        return dialogue.actions.result_of(way)
    return _go(dialogue, (*dialogue.vocabulary.synonyms(f"plain.word.{way}")[0], *words))


def _travel(dialogue: Dialogue, cell: Cell) -> Response:
    here = dialogue.around.here
    if distance(here, cell) == 1:
        return dialogue.actions.choices.step(heading(here, cell))
    if not dialogue.around.is_known(cell):
        return reason("unexplored", dialogue.dungeon)
    return Errand(travel(dialogue.dungeon, cell))


def _go(dialogue: Dialogue, words: Words) -> Response:
    here = dialogue.around.here
    # "door" means another door when she stands in one.
    things = sorted(dialogue.around.everything(), key=lambda one: one.cell == here)
    options = list(map(dialogue.reports.option_for, things))
    question = Question(dialogue.text("plain.whither"), options, partial(_travel, dialogue))
    return dialogue.questions.answer(question, words)


def _places(dialogue: Dialogue, words: Words) -> Response:
    options = list(map(dialogue.reports.option_for, dialogue.around.places()))
    heading = dialogue.text("plain.places" if options else "plain.no_places")
    return dialogue.questions.answer(Question(heading, options), words)


def _run(dialogue: Dialogue, words: Words) -> Response:
    step = read_bearing(words, dialogue.vocabulary)
    if step is None or step not in COMPASS.values():
        return _help_on(dialogue, "run")
    return run(dialogue.dungeon, step)


def _stairs(action: str, kind: PlaceKind, dialogue: Dialogue, words: Words) -> Response:
    """It takes the stairs that she is on, or else goes to some. A name says which."""
    result = dialogue.actions.result_of(action)
    options = [
        replace(option, choose=lambda: result) if one.cell == dialogue.around.here else option
        for one in _of_kind(dialogue, kind)
        for option in [dialogue.reports.option_for(one)]
    ]
    if not (words and options):
        return result
    return dialogue.questions.answer(Question(dialogue.text("plain.which"), options), words)


def _of_kind(dialogue: Dialogue, *kinds: PlaceKind) -> list[Thing]:
    places = dialogue.around.places()
    return [one for one in places if isinstance(one.subject, Place) and one.subject.kind in kinds]


def _wait(dialogue: Dialogue, words: Words) -> Response:
    def plan(turns: int) -> Plan:
        for _ in range(turns):
            yield ("wait",)
        return reason("rested", dialogue.dungeon, n=turns)

    turns = _count(dialogue, words, 1, _LONGEST_WAIT)
    return turns if isinstance(turns, list) else ("wait",) if turns == 1 else plan(turns)


def _strike(dialogue: Dialogue, words: Words) -> Response:
    obvious = dialogue.actions.choices.targets.to_strike()
    question = dialogue.questions.enemies(lambda one: ("strike", one.id), obvious)
    return dialogue.questions.answer(replace(question, is_obvious=obvious is not None), words)


def _pick_up(dialogue: Dialogue, words: Words) -> Response:
    """With a name, it first goes to the item if that lies elsewhere."""
    dungeon, here = dialogue.dungeon, dialogue.around.here
    if not words or words in dialogue.vocabulary.synonyms("plain.all"):
        return ("pick_up",)

    def take(thing: Thing) -> Command:
        place = thing.subject
        for item in dungeon.level.items.get(thing.cell, ()):
            look = dungeon.ctx.view.appearances.of(item).name
            if isinstance(place, Place) and replace(look, count=item.count) == place.name:
                return "take", item.id
        return ("pick_up",)

    def fetch(thing: Thing) -> Errand:
        # Money is picked up on the way.
        return Errand(
            thing.approach(), lambda: take(thing) if thing.cell in dungeon.level.items else []
        )

    options = [
        replace(
            dialogue.reports.option_for(one),
            choose=partial(take if one.cell == here else fetch, one),
        )
        for one in _of_kind(dialogue, PlaceKind.ITEM, PlaceKind.ALTAR)
    ]
    heading = dialogue.text("plain.which" if options else "refused.nothing_here")
    return dialogue.questions.answer(Question(heading, options), words)


def _unequip(dialogue: Dialogue, words: Words) -> Response:
    hero, pack = dialogue.dungeon.hero, dialogue.actions.choices.pack()
    assert isinstance(pack, MenuPrompt)
    choices = [
        replace(one, choose=partial(tuple, ("unequip", hero.handle_of(one.item))))
        for one in pack.choices
        if one.item and one.item.is_worn
    ]
    title = dialogue.text("plain.take_off" if choices else "plain.nothing_worn")
    return dialogue.questions.answer(MenuPrompt(title, choices), words)


def _trade(dialogue: Dialogue, words: Words, *, is_selling: bool = False) -> Response:
    near = (seller_at(dialogue.dungeon, cell) for cell in cells_within(dialogue.around.here, 1))
    if (seller := next(filter(None, near), None)) is None:
        return Message("plain.no_seller", {})
    menu = dialogue.actions.choices.trade(seller)
    return dialogue.questions.answer(menu.choices[-1].choose() if is_selling else menu, words)


def _talk(dialogue: Dialogue, words: Words) -> Response:
    dungeon = dialogue.dungeon

    def is_talker(thing: Thing) -> bool:
        subject = thing.subject
        if not isinstance(subject, Monster) or not dungeon.hero.is_ally_of(subject):
            return False
        kind = apparent_kind(dungeon, subject)
        return kind is not None and kind.is_peaceful

    def address(thing: Thing) -> Response:
        cell, here = thing.cell, dialogue.around.here
        if isinstance(thing.subject, Monster) and thing.subject in dungeon.in_sight():
            cell = dungeon.cell_of(thing.subject)
        result = (
            dialogue.actions.choices.step(heading(here, cell)) if distance(here, cell) == 1 else ()
        )
        return result if isinstance(result, MenuPrompt) else [dialogue.text("plain.no_answer")]

    things = [
        *filter(is_talker, dialogue.around.creatures()),
        *_of_kind(dialogue, PlaceKind.SHOP, PlaceKind.TALKER),
    ]
    return dialogue.questions.answer(_visit(dialogue, things, address, "plain.no_talker"), words)


def _open(dialogue: Dialogue, words: Words) -> Response:
    def try_lock(thing: Thing) -> Response:
        return dialogue.actions.choices.step(heading(dialogue.around.here, thing.cell))

    question = _visit(dialogue, _of_kind(dialogue, PlaceKind.LOCK), try_lock, "plain.no_lock")
    return dialogue.questions.answer(question, words)


def _visit(
    dialogue: Dialogue, things: list[Thing], act: Callable[[Thing], Response], if_none: str
) -> Question:
    """Asks which thing to go up to and act on."""

    def visit(thing: Thing) -> Response:
        if distance(dialogue.around.here, thing.cell) == 1:
            return act(thing)
        return Errand(thing.approach(), partial(act, thing))

    options = [
        replace(dialogue.reports.option_for(one), choose=partial(visit, one)) for one in things
    ]
    title = dialogue.text("plain.which" if options else if_none)
    return Question(title, options, is_obvious=len(options) == 1)


def _subjects(dialogue: Dialogue) -> Iterator[list[Option]]:
    """Yields the lists in which `look` and `examine` search for a name, in order."""
    dungeon, text, hero = dialogue.dungeon, dialogue.text, dialogue.dungeon.hero
    pack, abilities = dialogue.actions.choices.pack(), dialogue.actions.choices.abilities()
    assert isinstance(pack, MenuPrompt)
    assert isinstance(abilities, MenuPrompt)
    bearers: list[Hero | Monster] = [hero, *dungeon.in_sight()]
    effects = [
        replace(option, name=name, group=name)
        for bearer in bearers
        for entry in effect_entries(dungeon, bearer, text)
        for option, name in [(entry_option(entry), page_lines(entry.page[:1])[0].rstrip("."))]
    ]
    yield [
        *map(dialogue.reports.option_for, dialogue.around.everything()),
        *dialogue.questions.menu(pack).options,
        *(
            replace(option, full=partial(page_lines, ability_article(one, dungeon.content, text)))
            for option, one in zip(
                dialogue.questions.menu(abilities).options, hero_abilities(dungeon), strict=True
            )
        ),
        *effects,
        Option(
            text.show(hero.name), list, brief=dialogue.reports.status, full=dialogue.reports.sheet
        ),
    ]
    yield [one for options in _encyclopedia_options(dialogue).values() for one in options]


def _look(dialogue: Dialogue, words: Words, *, in_full: bool = False) -> Response:
    if not words:
        return _help_on(dialogue, "examine") if in_full else dialogue.reports.look()

    def about(option: Option) -> Option:
        return replace(option, choose=lambda: (in_full and option.full()) or option.brief())

    def ask(options: list[Option]) -> Response:
        at_cell = partial(dialogue.reports.cell, in_full=in_full)
        return dialogue.questions.answer(Question("", list(map(about, options)), at_cell), words)

    if words in dialogue.vocabulary.synonyms("plain.here"):
        return dialogue.reports.cell(dialogue.around.here, in_full=in_full)
    # A number, or any name, means one of the open question's options before anything else.
    reply = ask(list(dialogue.question.options) if dialogue.question else [])
    if reply and not isinstance(reply, NoMatch):
        return reply
    for options in _subjects(dialogue):
        if matching(words, options, lambda one: one.name):
            return ask(options)
    return NoMatch(words, Question("", []))


def _encyclopedia_options(dialogue: Dialogue) -> dict[str, list[Option]]:
    book = encyclopedia(dialogue.session, dialogue.discoverer)
    assert isinstance(book, Browser)
    return {tab.title: list(map(entry_option, tab.entries)) for tab in book.tabs}


def _encyclopedia(dialogue: Dialogue, words: Words) -> Response:
    book = _encyclopedia_options(dialogue)
    parts = [Option(title, partial(Question, title, options)) for title, options in book.items()]
    reply = dialogue.questions.answer(Question(dialogue.text("book.title"), parts), words)
    if isinstance(reply, NoMatch):
        entries = [one for options in book.values() for one in options]
        return dialogue.questions.answer(Question("", entries), words)
    return reply


def _odds(dialogue: Dialogue, words: Words) -> Response:
    """With a command after it, it gives the odds of that command without doing it."""
    if not words:
        return dialogue.reports.odds()
    ids, rest = dialogue.vocabulary.find_verb(words)
    if len(ids) != 1 or dialogue.verbs[ids[0]].topic not in ("fighting", "items"):
        ids, rest = ["strike"], words
    return _odds_instead(dialogue, dialogue.verbs[ids[0]].reply(dialogue, rest))


def _odds_instead(dialogue: Dialogue, reply: Response) -> Response:
    """Changes a reply so that any command that it comes to is only forecast."""

    def after(choose: Callable[..., Response], *cell: Cell) -> Response:
        return _odds_instead(dialogue, dialogue.questions.answer(choose(*cell)))

    match reply:
        case Question(options=options, at_cell=at_cell):
            options = [replace(one, choose=partial(after, one.choose)) for one in options]
            return replace(reply, options=options, at_cell=at_cell and partial(after, at_cell))
        case NoMatch(words, _):
            return NoMatch(words, Question("", []))
        case list() | Message():
            return reply
        case ("flee",):
            return dialogue.reports.odds_of_fleeing() or [dialogue.text("plain.no_odds")]
        case tuple():
            command = ("blow", reply[1]) if reply[0] == "strike" else reply
            if odds := sentences(odds_of(dialogue.dungeon, command, dialogue.text)):
                return odds
    return [dialogue.text("plain.no_odds")]


def _history(dialogue: Dialogue, words: Words) -> Response:
    turns = _count(dialogue, words, _USUAL_HISTORY, dialogue.dungeon.ctx.log.entries.maxlen or 0)
    return turns if isinstance(turns, list) else dialogue.reports.history(turns)


def _more(dialogue: Dialogue, _: Words) -> Response:
    return (dialogue.question and dialogue.question.rest) or [dialogue.text("plain.no_more")]


def _help_on(dialogue: Dialogue, id: str) -> list[str]:
    id = "north" if id in COMPASS else id
    words = ", ".join(dialogue.vocabulary.own_synonyms(f"plain.word.{id}"))
    return [f"{words}: {dialogue.text(f'plain.help.{id}')}"]


def _help(dialogue: Dialogue, words: Words) -> Response:
    text = dialogue.text
    listed = {
        id: verb.topic
        for id, verb in dialogue.verbs.items()
        if verb.topic and (id != "wizard" or dialogue.dungeon.is_wizard)
    }
    topics = {topic: text(f"plain.topic.{topic}") for topic in listed.values()}
    if not words:
        word = dialogue.vocabulary.word
        lists = (
            sentence(f"{title}: {', '.join(word(id) for id in listed if listed[id] == topic)}")
            for topic, title in topics.items()
        )
        return [text("plain.help_intro"), *lists, text("plain.help_more")]
    if found := matching(words, topics, topics.__getitem__):
        return [line for id in listed if listed[id] == found[0] for line in _help_on(dialogue, id)]
    ids, _ = dialogue.vocabulary.find_verb(words)
    return [line for id in ids for line in _help_on(dialogue, id)] or dialogue.not_understood(words)


VERBS: dict[str, Verb] = {
    **{way: Verb(partial(_step, way), "moving" if way == "north" else "") for way in COMPASS},
    "explore": Verb(_action("explore"), "moving"),
    "go": Verb(_go, "moving"),
    "run": Verb(_run, "moving"),
    "descend": Verb(partial(_stairs, "descend", PlaceKind.STAIRS_DOWN), "moving"),
    "ascend": Verb(partial(_stairs, "ascend", PlaceKind.STAIRS_UP), "moving"),
    "open": Verb(_open, "moving"),
    "wait": Verb(_wait, "moving"),
    "rest": Verb(_action("rest"), "moving"),
    "strike": Verb(_strike, "fighting"),
    "ability": Verb(_action("ability"), "fighting"),
    "again": Verb(_action("again"), "fighting"),
    "throw": Verb(_action("throw"), "fighting"),
    "flee": Verb(_action("flee"), "fighting"),
    "order": Verb(_action("order"), "fighting"),
    "pack": Verb(_action("pack"), "items"),
    "pick_up": Verb(_pick_up, "items"),
    "use": Verb(_action("use"), "items"),
    "unequip": Verb(_unequip, "items"),
    "drop": Verb(_action("drop"), "items"),
    "buy": Verb(_trade, "items"),
    "sell": Verb(partial(_trade, is_selling=True), "items"),
    "talk": Verb(_talk, "items"),
    "talents": Verb(_action("talents"), "items"),
    "look": Verb(_look, "knowing", only_tells=True),
    "examine": Verb(partial(_look, in_full=True), "knowing", only_tells=True),
    "status": _telling(Reports.status, "knowing"),
    "exits": _telling(Reports.exits, "knowing"),
    "places": Verb(_places, "knowing"),
    "odds": Verb(_odds, "knowing", only_tells=True),
    "effects": _telling(Reports.effects, "knowing"),
    "sheet": _telling(Reports.sheet, "knowing"),
    "quest": _telling(Reports.quest, "knowing"),
    "history": Verb(_history, "knowing", only_tells=True),
    "encyclopedia": Verb(_encyclopedia, "knowing"),
    "help": Verb(_help, "game", only_tells=True),
    "redo": Verb(lambda dialogue, _: dialogue.redo(), "game"),
    "repeat": Verb(lambda dialogue, _: dialogue.last_said, "game", only_tells=True),
    "more": Verb(_more, "game", only_tells=True),
    "cancel": Verb(lambda dialogue, _: [dialogue.text("plain.cancelled")], "game"),
    "verbose": Verb(lambda dialogue, _: dialogue.switch_verbosity(), "game", only_tells=True),
    "class": Verb(
        lambda dialogue, words: dialogue.questions.answer(dialogue.classes(), words), "game"
    ),
    "challenges": Verb(
        lambda dialogue, words: dialogue.questions.answer(dialogue.challenges(), words), "game"
    ),
    "report": _telling(Reports.report, "game"),
    "scores": _telling(Reports.scores, "game"),
    "new": Verb(lambda dialogue, _: dialogue.begin_another(), "game"),
    "sequel": Verb(lambda dialogue, _: dialogue.go_on_to_sequel(), "game"),
    "quit": Verb(lambda dialogue, _: dialogue.quit(), "game"),
    "wizard": Verb(_action("wizard"), "game"),
}


def verbs_of(content: Content) -> dict[str, Verb]:
    """Returns `VERBS`, with a verb for each command that the game's Python adds."""
    return VERBS | {name: Verb(_action(name), "fighting") for name in content.extensions.commands}
