"""One run as a dialogue: it takes a line, does what that asks, and returns the lines to say."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.messages import Message
from cruor.runs.game import Command, Start
from cruor.runs.saves.ended_runs import mode_lines
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.challenges import describe_challenge, toggled
from cruor.ui.panels import Menu, Panel
from cruor.ui.plain.bearings import read_bearing
from cruor.ui.plain.narrator import Narrator
from cruor.ui.plain.questions import Errand, NoMatch, Option, Question, Questions, Response
from cruor.ui.plain.reports import Reports
from cruor.ui.plain.speech import joined, sentence, spoken
from cruor.ui.plain.streams import LONGEST_LINE
from cruor.ui.plain.surroundings import Surroundings
from cruor.ui.plain.verbs import verbs_of
from cruor.ui.plain.words import Vocabulary, Words, words_of
from cruor.ui.roguelike.abilities import hero_abilities
from cruor.ui.roguelike.actions import ActionHandler
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.descriptions import about
from cruor.ui.roguelike.discoveries import note_discoveries, start_discovering
from cruor.ui.roguelike.explore import Plan
from cruor.ui.roguelike.journey import Journey
from cruor.ui.roguelike.prompts import Reply
from cruor.ui.roguelike.refusals import way_out

#: The most turns that pass for one line while the hero can't act.
_MOST_LOST_TURNS = 20
#: The reasons for a journey's end that the narrator's own lines make plain.
_EVIDENT = ("stop.spotted", "stop.hurt", "stop.helpless", "stop.afflicted")
#: Those that mean that she has reached her goal, and can act on it.
_ARRIVALS = ("stop.there", "place.has_key")
#: The verbs that stand for those of the screen's actions that have none of their own.
_STAND_INS = {"fight": "strike", "target": "strike", "travel": "go"}
#: A question with more options than this isn't read out again after a wrong answer.
_MOST_REREAD = 6
#: A verb of up to this many letters is a shortcut, and isn't taken for the start of an option.
_LONGEST_SHORTCUT = 2
#: These verbs can come before the run's opening lines, while the class may still change.
_BEFORE_OPENING = ("help", "repeat", "class", "challenges", "more", "quit")


@dataclass(frozen=True, slots=True)
class NextRun:
    """The player's request for a new run in place of this one."""

    #: With None, it is like this one, on another seed.
    start: Start | None = None
    #: The id of another game to play, in place of this one.
    game: str | None = None


class Dialogue:
    def __init__(
        self,
        session: Session[RoguelikeRun],
        *,
        is_new: bool = True,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> None:
        """A new run isn't saved until its first command, so that its class can still change."""
        self.session, self._is_new, self._should_stop = session, is_new, should_stop
        self.question: Question | None = None
        self.last_said: list[str] = []
        self.next_run: NextRun | None = None
        self.is_over = False
        self._is_verbose = self._has_opened = self._has_talents = False
        self._has_told_how_to_answer = False
        self._last_words: Words = ()
        self._attach_to_run(has_heard_log=not is_new)

    def _attach_to_run(self, *, has_heard_log: bool) -> None:
        """Builds all that refers to the run, which a mod's reload replaces."""
        session = self.session
        self.actions, self.around = ActionHandler(session), Surroundings(session)
        self._narrator = Narrator(session, self.around, has_heard_log=has_heard_log)
        self.reports = Reports(session, self.around, self._narrator)
        self.verbs = verbs_of(session.content)
        self.vocabulary = Vocabulary(session.content, session.text, self.verbs)
        self.questions: Questions = Questions(session, self.around, self.vocabulary)
        self.discoverer = start_discovering(session)
        #: The ids of the monsters that the hero has seen.
        self._met: set[int] = set()
        self.question = None
        self._take_note()

    @property
    def dungeon(self) -> Dungeon:
        return self.session.run.dungeon

    @property
    def text(self) -> Text:
        return self.session.text

    def greet(self, *, asks_class: bool = False) -> list[str]:
        """Returns the first lines: the choice of a class, or else how things stand."""
        question = self.classes() if asks_class else None
        if isinstance(question, Question) and len(question.options) > 1:
            return self._say(self._follow(question))
        return self._say(self._opening())

    def _opening(self) -> list[str]:
        if self._has_opened:
            return []
        self._has_opened, news = True, self._narrator.news()
        if self._is_new:
            hero = self.dungeon.hero
            who = self.text(
                "plain.playing", name=hero.name, hero=self.text.name(f"class.{hero.kind.id}")
            )
            return [who, *self._modes(), *news]
        return [self.text("plain.resumed"), *self.reports.status(), *self.reports.look()]

    def _modes(self) -> list[str]:
        """Returns the lines on a new run's date and challenges, or on how to choose some."""
        session = self.session
        lines = list(map(sentence, mode_lines(session.start, self.text)))
        if session.game.challenges(session.content) and not session.start.challenges:
            lines.append(self._remark(Message("plain.challenges_offered", {})))
        return lines

    def respond(self, line: str) -> list[str]:
        if len(line) > LONGEST_LINE:
            return self._say([self.text("plain.too_long", n=LONGEST_LINE)])
        if not (words := words_of(line)):
            return self._say(self.not_understood(())) if line.strip("\ufeff").strip() else []
        # The watcher reports a change only once two checks in a row have seen it.
        if any(self.session.look_at_mods() for _ in range(2)):
            self._attach_to_run(has_heard_log=True)
        return self._say(self._interpret(words))

    def _say(self, lines: list[str]) -> list[str]:
        """Adds the notices. They hold paths, so they aren't reworded."""
        notices = [
            line
            for notice in self.session.notices
            for line in (self.text.render(notice.message), *(one.headline for one in notice.faults))
        ]
        self.session.notices.clear()
        self.last_said = [spoken(line, self.text) for line in lines if line]
        return [*self.last_said, *notices]

    def _interpret(self, words: Words) -> list[str]:
        question, (ids, rest) = self.question, self.vocabulary.find_verb(words)
        if question is not None and (answer := self._as_answer(question, words)) is not None:
            self.question = None
            return self._follow(answer)
        if self._names_ability(words, longer_than=len(words) - len(rest) if ids else 0):
            ids, rest = ["ability"], words
        if not ids and read_bearing(words, self.vocabulary):
            ids, rest = ["go"], words
        if len(ids) > 1:
            return [self.text("plain.which_verb", verbs=", ".join(map(self.vocabulary.word, ids)))]
        if not ids:
            return (
                self._follow(NoMatch(words, question)) if question else self.not_understood(words)
            )
        id, verb = ids[0], self.verbs[ids[0]]
        opening = [] if id in _BEFORE_OPENING else self._opening()
        if not verb.only_tells:
            self.question = None
        if not verb.only_tells and verb.topic != "game":
            self._last_words = words
        return [*opening, *self._follow(verb.reply(self, self.vocabulary.without_fillers(rest)))]

    def _names_ability(self, words: Words, *, longer_than: int) -> bool:
        """An ability's whole name is a command too, so that "throw knife" isn't about an item."""
        names = (words_of(self.text.show(one.name)) for one in hero_abilities(self.dungeon))
        return any(len(name) > longer_than and words[: len(name)] == name for name in names)

    def _as_answer(self, question: Question, words: Words) -> Response | None:
        """Returns None if the words are no answer. A verb in full is one only if it is listed."""
        vocabulary = self.vocabulary
        if question.is_warning:
            # Only a number or a whole word takes a risk: "s" may be short for "sí", or for "south".
            said = (words in vocabulary.synonyms(key) for key in ("plain.no", "plain.yes"))
            words = next(((str(n),) for n, is_said in enumerate(said, start=1) if is_said), words)
            if len(words) > 1 or not words[0].isdecimal():
                return None
        if read_bearing(words, vocabulary):
            if question.at_cell is None:
                return None
        elif exact := vocabulary.exact_verb(words):
            # "wait" chooses "wait here", but "i" never chooses "I agree", nor "help" "Help me".
            is_shortcut = len(words[0]) <= _LONGEST_SHORTCUT or self.verbs[exact[0]].only_tells
            is_start = len(words) > 1 or not is_shortcut
            length = len(words) if is_start else None
            if all(words != words_of(one.name)[:length] for one in question.options):
                return None
        reply = self.questions.answer(question, vocabulary.without_fillers(words))
        return None if isinstance(reply, NoMatch) and reply.question is question else reply

    def not_understood(self, words: Words) -> list[str]:
        if words and words[0].isdecimal():
            return [self.text("plain.no_question")]
        if near := self.vocabulary.nearest_verb(words):
            return [
                self.text("plain.did_you_mean", words=words[0], verb=self.vocabulary.word(near))
            ]
        return [self._remark(Message("plain.not_understood", {}))]

    def _remark(self, message: Message) -> str:
        """Words a message whose text may name keys, with verbs in their place."""
        verbs = {id: self.vocabulary.word(id) for id in self.verbs}
        verbs |= {action: verbs[id] for action, id in _STAND_INS.items()}
        quoted = {id: self.text("plain.quoted", word=word) for id, word in verbs.items()}
        own = f"plain.{message.key}"
        return self.text(own if self.text.has(own) else message.key, **{**quoted, **message.args})

    def _follow(self, reply: Response) -> list[str]:
        match reply:
            case list():
                return reply
            case Message():
                return [self._remark(reply)]
            case NoMatch(words, question):
                said = [self.text("plain.no_such", words=" ".join(words))]
                if question.heading and len(question.options) <= _MOST_REREAD:
                    return [*said, *self._follow(question)]
                return said
            case Question():
                return self._ask(reply)
            case tuple() | Generator() | Errand() | Reply():
                return self._act(reply) or [self.text("plain.nothing_new")]
        return self._follow(self.questions.answer(reply))

    def _ask(self, question: Question) -> list[str]:
        lines = self.questions.lines(question)
        if question.options or question.at_cell:
            self.question = question
        if question.options and not (self._has_told_how_to_answer or question.is_warning):
            self._has_told_how_to_answer = True
            lines.append(self._remark(Message("plain.how_to_answer", {})))
        return lines

    def _act(self, action: Command | Plan | Errand | Reply) -> list[str]:
        if self.dungeon.outcome is not None:
            return self._offers_after_run()
        if self._is_new:
            self._is_new = False
            self.session.save()
        if not self.dungeon.hero_can_act:
            return self._aftermath()
        match action:
            case Errand(plan, then):
                return self._travel(Journey(self.session, plan, self._met, is_bold=True), then)
            case Reply(command, is_same_menu=True):
                return self._send(command)
            case Reply(command, then):
                return self._send(command, lambda: then() or [])
            case tuple():
                return self._send(action)
        return self._travel(Journey(self.session, action, self._met))

    def _send(self, command: Command, then: Callable[[], Response] = list) -> list[str]:
        self.actions.choices.targets.note(command)
        if warning := send_or_warn(self.session, command):
            return [*self._narrator.news(), *self._warn(warning, then)]
        return [*self._aftermath(command=command), *self._follow(then())]

    def _travel(self, journey: Journey, then: Callable[[], Response] = list) -> list[str]:
        turns = self.dungeon.turns
        while journey.end is None and not self._should_stop():
            journey.go_on()
            self._take_note()
        end = journey.end or Message("stop.asked", {})
        if not isinstance(end, Message):
            return [*self._aftermath(), *self._warn(end)]
        has_arrived = end.key in _ARRIVALS
        if end.key in ("stop.item", "stop.altar"):
            return [*self._aftermath(), *self.reports.underfoot()]
        is_evident = end.key in _EVIDENT or (
            end.key == "stop.there" and self.dungeon.turns != turns
        )
        on_arrival = then() if has_arrived and self.dungeon.hero_can_act else []
        if isinstance(on_arrival, tuple):
            return self._follow(on_arrival)
        return [
            *self._aftermath("" if is_evident else self._remark(end)),
            *self._follow(on_arrival),
        ]

    def _warn(self, warning: Panel, then: Callable[[], Response] = list) -> list[str]:
        assert isinstance(warning, Menu)

        def choose(send: Callable[[], object]) -> Response:
            send()
            return [*self._aftermath(), *self._follow(then())] or [self.text("plain.nothing_new")]

        no, *others = warning.options
        options = [Option(no.label, lambda: [self.text("plain.cancelled")])]
        options += [Option(one.label, partial(choose, one.choose)) for one in others]
        heading = f"{joined(warning.preface)} {warning.title}"
        return self._ask(Question(heading, options, is_warning=True))

    def _take_note(self) -> None:
        self._met.update(monster.id for monster in self.dungeon.in_sight())
        self.actions.take_note()
        note_discoveries(self.session, self.discoverer)
        self._narrator.listen()

    def _aftermath(self, remark: str = "", *, command: Command = ()) -> list[str]:
        """Passes the turns in which the hero can't act, and returns the news."""
        dungeon = self.dungeon
        if command and (advice := way_out(dungeon)):
            remark = self._remark(advice)
        self._take_note()
        for _ in range(_MOST_LOST_TURNS):
            if dungeon.hero_can_act or dungeon.outcome is not None:
                break
            self.session.send(("wait",))
            self._take_note()
        self.session.catch_up()
        step = (int(command[1]), int(command[2])) if command[:1] == ("move",) else None
        target = self.actions.choices.targets.last
        lines = self._narrator.news(remark, step=step, target=target)
        if dungeon.outcome is not None:
            return [*lines, *self.reports.ending(), *self._offers_after_run()]
        if not dungeon.hero_can_act:
            lines.append(sentence(self.text("bar.helpless", name=dungeon.hero.name)))
        had_talents, self._has_talents = self._has_talents, bool(talents_on_offer(dungeon))
        if self._has_talents and not had_talents:
            lines.append(self._remark(Message("plain.choose_talent", {})))
        if self._is_verbose:
            lines += [one for one in self.reports.look() if one not in lines]
        return lines

    def _offers_after_run(self) -> list[str]:
        """Returns what the player can do once the run is over."""
        ways = [Message("plain.over", {})]
        if sequel := self.session.sequel_on_offer:
            ways.append(Message("plain.sequel_offer", {"game": sequel.name(self.text)}))
        return list(map(self._remark, ways))

    def redo(self) -> Response:
        if not self._last_words:
            return [self.text("plain.nothing_to_redo")]
        return self._interpret(self._last_words)

    def switch_verbosity(self) -> Response:
        self._is_verbose = not self._is_verbose
        return [self.text("plain.verbose" if self._is_verbose else "plain.brief")]

    def classes(self) -> Response:
        session, text = self.session, self.text
        if not self._is_new:
            return [text("plain.class_is_fixed")]

        def choose(hero: str) -> Response:
            if hero == self.dungeon.hero.kind.id:
                self._has_opened = False
                return self._opening()
            return self._leave(NextRun(replace(session.start, hero=hero)))

        def option(hero: str) -> Option:
            name = text.name(f"class.{hero}")
            detail = about(f"class.about.{hero}", {}, text)
            return Option(name, partial(choose, hero), brief=lambda: [detail], detail=detail)

        return Question(
            text("plain.class"), list(map(option, session.game.heroes(session.content)))
        )

    def challenges(self) -> Response:
        """Before the first move, choosing one turns it on or off. Later it tells of the run's."""
        session, text, start = self.session, self.text, self.session.start
        offered = session.game.challenges(session.content)

        def option(id: str) -> Option:
            name, detail = text.name(f"fx.{id}"), describe_challenge(id, session.content, text)
            label = text("plain.challenge_on", what=name) if id in start.challenges else name
            next_run = NextRun(replace(start, challenges=toggled(start.challenges, id)))
            return Option(
                name, partial(self._leave, next_run), label, lambda: [detail], detail=detail
            )

        if not offered:
            return [text("plain.no_challenges")]
        if self._is_new:
            return Question(text("plain.choose_challenge"), list(map(option, offered)))
        chosen = (option(id) for id in offered if id in start.challenges)
        lines = [f"{sentence(one.name)} {one.detail}" for one in chosen]
        return [*lines, text("plain.challenges_are_fixed")]

    def go_on_to_sequel(self) -> Response:
        if sequel := self.session.sequel_on_offer:
            return self._leave(NextRun(game=sequel.id))
        return [self.text("plain.no_sequel")]

    def begin_another(self) -> Response:
        if self.dungeon.outcome is None:
            return [self.text("plain.not_over")]
        return self._leave(NextRun())

    def quit(self) -> Response:
        return self._leave(None)

    def _leave(self, next_run: NextRun | None) -> Response:
        self.is_over, self.next_run = True, next_run
        return []
