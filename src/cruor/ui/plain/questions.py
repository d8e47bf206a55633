"""Questions: the menus, targets and warnings as numbered options, and how words answer them.

The words after a command answer its questions in turn, so `throw dart goblin` asks nothing.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from cruor.roguelike.actors import Monster
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.world import Cell, distance
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui.browser import Entry
from cruor.ui.plain.bearings import read_bearing
from cruor.ui.plain.speech import page_lines, sentence, sentences
from cruor.ui.plain.surroundings import Surroundings
from cruor.ui.plain.words import Vocabulary, Words, matching, words_of
from cruor.ui.roguelike.descriptions import describe, item_article
from cruor.ui.roguelike.explore import Plan
from cruor.ui.roguelike.forecasts import odds_of
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.prompts import (
    CellPrompt,
    Choice,
    EnemyPrompt,
    MenuPrompt,
    PagePrompt,
    Reply,
    Result,
)

#: How many options are read out at a time.
_PAGE = 15


@dataclass(frozen=True, slots=True)
class Option:
    #: What typed words are matched with.
    name: str
    choose: Callable[[], "Response"]
    #: What is read out, if it is more than the name.
    label: str = ""
    #: What `look` and `examine` say of it.
    brief: Callable[[], list[str]] = list
    full: Callable[[], list[str]] = list
    #: If all the options that match are in one group, the first is taken with no further question.
    group: object = None
    #: What follows the label, the first time that it is read out.
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    heading: str
    options: Sequence[Option]
    #: What to do with a cell, if a bearing is an answer too.
    at_cell: Callable[[Cell], "Response"] | None = None
    #: Whether the first option is taken when no words are given.
    is_obvious: bool = False
    #: Whether "no" and "yes" stand for the first two options.
    is_warning: bool = False
    #: The index of the first option to read out.
    start: int = 0

    @property
    def rest(self) -> "Question | None":
        """The same question from its next page, if it has one."""
        start = self.start + _PAGE
        return replace(self, start=start) if start < len(self.options) else None


@dataclass(frozen=True, slots=True)
class NoMatch:
    """Words that fit none of a question's options."""

    words: Words
    question: Question


@dataclass(frozen=True, slots=True)
class Errand:
    """A journey to a place that the player has named. It takes one step even in a fight."""

    plan: Plan
    #: What to do on arriving.
    then: Callable[[], "Response"] = list


#: What a line leads to: lines to say, a question, or anything that a key leads to on the screen.
Response: TypeAlias = list[str] | Question | NoMatch | Errand | Result


def entry_option(entry: Entry) -> Option:
    def read() -> list[str]:
        return page_lines(entry.page)

    return Option(entry.label.strip(), read, brief=read, full=read)


class Questions:
    def __init__(
        self, session: Session[RoguelikeRun], around: Surroundings, vocabulary: Vocabulary
    ) -> None:
        self._session, self._around, self._vocabulary = session, around, vocabulary
        self._heard_details: set[str] = set()

    def lines(self, question: Question) -> list[str]:
        text, start = self._session.text, question.start
        page = enumerate(question.options[start : start + _PAGE], start=start + 1)
        lines = [sentence(question.heading)] if question.heading and not start else []
        for number, one in page:
            detail = "" if one.detail in self._heard_details else sentence(one.detail)
            lines.append(f"{number}: {sentence(one.label or one.name)} {detail}")
            self._heard_details.add(one.detail)
        if rest := question.rest:
            more = self._vocabulary.word("more")
            lines.append(text("plain.more", n=len(question.options) - rest.start, more=more))
        return lines

    def answer(self, reply: Response, words: Words = ()) -> Response:
        """Gives the words to each question that arises, until they or the questions run out."""
        while isinstance(reply := self._as_question(reply), Question):
            if words and (reply.options or reply.at_cell):
                reply, words = self._pick(reply, words)
            elif reply.is_obvious:
                reply = reply.options[0].choose()
            else:
                return reply
        match reply:
            case ("ability", str(id), _) if words and self._session.content.abilities[id].range:
                # It has chosen its own target, and the player has named one.
                return self.answer(self.enemies(lambda one: ("ability", id, one.id)), words)
            case tuple() | Reply() | Errand() | Generator() if words:
                return [self._session.text("plain.extra", words=" ".join(words))]
        return reply

    def _pick(self, question: Question, words: Words) -> tuple[Response, Words]:
        """Returns what the first of the words choose, and the words that are left."""
        options = question.options
        if question.at_cell and (offset := read_bearing(words, self._vocabulary)):
            x, y = self._around.here
            return question.at_cell((x + offset[0], y + offset[1])), ()
        # A name may begin with a number, as "2 darts" does.
        is_name = any(words == words_of(one.name) for one in options if len(words) > 1)
        if words[0].isdecimal() and 1 <= int(words[0]) <= len(options) and not is_name:
            return options[int(words[0]) - 1].choose(), words[1:]
        for length in range(len(words), words[0].isdecimal(), -1):
            found, rest = matching(words[:length], options, lambda one: one.name), words[length:]
            groups = {id(one) if one.group is None else one.group for one in found}
            if len(groups) == 1:
                return found[0].choose(), rest
            if found:
                narrowed = [replace(one, choose=partial(self._then, one, rest)) for one in found]
                return Question(self._session.text("plain.which"), narrowed), ()
        return NoMatch(words, question), ()

    def _then(self, option: Option, words: Words) -> Response:
        return self.answer(option.choose(), words)

    def _as_question(self, reply: Response) -> Response:
        match reply:
            case MenuPrompt():
                return self.menu(reply)
            case EnemyPrompt():
                return self._enemy(reply)
            case CellPrompt():
                return self._cell(reply)
            case PagePrompt():
                return page_lines(reply.paragraphs)
        return reply

    def menu(self, prompt: MenuPrompt) -> Question:
        dungeon, text = self._session.run.dungeon, self._session.text
        notes = [*prompt.notes, *([describe(dungeon, prompt.item, text)] if prompt.item else [])]
        is_empty_question = not prompt.choices and prompt.title.endswith("?")
        heading = notes if is_empty_question and notes else [prompt.title, *notes]
        options = [self._choice(one, prompt) for one in prompt.choices]
        return Question(" ".join(map(sentence, heading)), options)

    def _choice(self, choice: Choice, prompt: MenuPrompt) -> Option:
        """An item's detail is given on request. Any other is also read out once."""
        dungeon, text, item = self._session.run.dungeon, self._session.text, choice.item
        # A searchable menu lists ids.
        label = choice.label.replace("_", " ") if prompt.is_searchable else choice.label
        if not choice.is_possible:
            label = text("plain.impossible", what=label)
        described = " ".join(map(sentence, filter(None, (label, choice.detail))))

        def brief() -> list[str]:
            return [described]

        if item is None:
            name = f"{choice.label} {choice.detail}" if prompt.is_searchable else choice.label
            name = name.partition(": ")[0]
            return Option(name, choice.choose, label, brief, brief, detail=choice.detail)
        return Option(
            text.show(name_of(dungeon, item)),
            choice.choose,
            label,
            brief,
            lambda: page_lines(item_article(dungeon, item, text)),
            group=described,
        )

    def enemies(
        self, choose: Callable[[Monster], Response], first: Monster | None = None
    ) -> Question:
        """Asks for any enemy in sight, by its name or its bearing."""
        dungeon, text = self._session.run.dungeon, self._session.text
        seen = dungeon.enemies()
        if not seen:
            return Question(text("refused.no_target"), [])

        def at_cell(cell: Cell) -> Response:
            met = [one for one in seen if dungeon.cell_of(one) == cell]
            return choose(met[0]) if met else [text("plain.no_enemy_there")]

        seen.sort(key=lambda one: one is not first)
        options = [self.creature(one, partial(choose, one)) for one in seen]
        return Question(text("plain.whom"), options, at_cell)

    def _enemy(self, prompt: EnemyPrompt) -> Question:
        enemies = sorted(prompt.enemies.values(), key=lambda one: one is not prompt.offered)
        options = [
            self.creature(one, partial(prompt.choose, one), prompt.command_for(one))
            for one in enemies
        ]
        return replace(self.enemies(prompt.choose), options=options)

    def _cell(self, prompt: CellPrompt) -> Question:
        dungeon, text = self._session.run.dungeon, self._session.text

        def at_cell(cell: Cell) -> Response:
            if not 0 < distance(self._around.here, cell) <= prompt.reach:
                return [text("plain.reach", n=prompt.reach)]
            if not dungeon.level.is_on_map(cell):
                return [text("refused.no_spot")]
            return prompt.command_at(cell)

        options = [
            self.creature(one, partial(at_cell, cell), prompt.command_at(cell))
            for one in prompt.targets
            for cell in [dungeon.cell_of(one)]
        ]
        heading = text("plain.aim" if options else "plain.aim_at_cell", n=prompt.reach)
        is_obvious = len(options) == 1 and prompt.aim != "cell"
        return Question(heading, options, at_cell, is_obvious)

    def creature(
        self, monster: Monster, choose: Callable[[], Response], command: Command | None = None
    ) -> Option:
        """With a command, `look` gives its odds."""
        dungeon, text = self._session.run.dungeon, self._session.text
        name = self._around.name(monster)
        label = f"{name}, {self._around.bearing(dungeon.cell_of(monster))}"

        def odds() -> list[str]:
            return sentences(odds_of(dungeon, command, text)) if command else []

        return Option(name, choose, label, odds, group=name_of(dungeon, monster))
