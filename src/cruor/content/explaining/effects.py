"""All that there is to say of an effect."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from cruor.content.content import Content
from cruor.content.explaining import classes
from cruor.content.explaining.actions import action_points, area_words
from cruor.content.explaining.course import course_points, repeat_points
from cruor.content.explaining.cures import cure_points
from cruor.content.explaining.figures import Figures
from cruor.content.explaining.outline import Point, Sentence, sentences
from cruor.content.explaining.standing import standing_points
from cruor.content.explaining.voice import Voice, role
from cruor.content.explaining.walking import names_set_by, steps_of
from cruor.content.provenance import Step
from cruor.rules.effects.definition import Watch
from cruor.rules.effects.effect import Effect
from cruor.rules.events import TRIGGERS
from cruor.rules.scope import Actions
from cruor.text.catalog import Text
from cruor.text.printable import printable

_REPEATS = ("before_repeat", "on_repeat")
#: Numbers that move with each tick, and so are known only for the next.
_TIMED = frozenset({"turns", "age", "grade"})


@dataclass(frozen=True, slots=True)
class Explanation:
    name: str
    #: Its author's own description, if there is one.
    about: str
    #: The sentences of `does`, `course`, `repeats` and `cures`. Each has `explain.part.NAME`.
    parts: dict[str, list[Sentence]]


def explain_effect(
    effect: Effect, content: Content, text: Text, at_hand: Set[str] | None = None
) -> Explanation:
    """Of an effect on a creature, with its present numbers; or of a dose that is on nobody.

    `at_hand` has the abilities that a player can get, where the others are only monsters'.
    """
    definition, voice = effect.definition, voice_of(effect, content, text)
    parts = {
        "does": _deeds(effect, voice),
        "course": list(course_points(effect, voice)),
        "repeats": [*repeat_points(definition, voice), *_triggers(effect, _REPEATS, voice)],
        "cures": cure_points(definition, voice, at_hand),
    }
    key = f"fx.about.{effect.id}"
    about = text(key) if text.has(key) else printable(classes.authors_words(effect))
    worded = {part: list(sentences(points)) for part, points in parts.items()}
    return Explanation(text.show(definition.name), about, worded)


def gist(effect: Effect, content: Content, text: Text) -> str:
    """For a small space: its author's description, or else what it does."""
    if text.has(key := f"fx.about.{effect.id}"):
        return text(key)
    return " ".join(
        words for _, words in sentences(_deeds(effect, voice_of(effect, content, text)))
    )


def voice_of(effect: Effect, content: Content, text: Text) -> Voice:
    definition, bearer = effect.definition, effect.bearer
    known = frozenset({"power", "stacks", *definition.variables}) - {*effect.unrolled}
    # A Python effect can keep a text or a list in a variable.
    known -= {name for name, one in effect.variables.items() if not isinstance(one, int | float)}
    lists = [*definition.actions.values()]
    lists += [actions for watch in definition.watches for actions in watch.actions.values()]
    changing = {name for one in lists for step in steps_of(one) for name in names_set_by(step)}
    return Voice(
        content,
        text,
        role("bearer") if bearer is None else bearer.name,
        dose=effect,
        is_live=bearer is not None,
        settled=known if bearer is None else known | _TIMED,
        fixed=(known & {*definition.variables}) - changing,
    )


def trigger_points(
    trigger: str, actions: Actions | None, voice: Voice, only: Sequence[Step] = ()
) -> list[Point]:
    dose, voice = voice.dose, _during(trigger, voice)
    points = [] if only or dose is None else list(classes.trigger_points(dose, trigger, voice))
    return voice.under(voice(f"when.{trigger}"), points + action_points(actions, voice, only))


def _deeds(effect: Effect, voice: Voice) -> list[Point]:
    points = [*classes.modifier_points(effect, voice), *standing_points(effect.definition, voice)]
    points += _triggers(effect, [name for name in TRIGGERS if name not in _REPEATS], voice)
    for watch in effect.definition.watches:
        points += _watch_points(watch, voice)
    return points or [Point(voice("nothing"))]


def _triggers(effect: Effect, names: Sequence[str], voice: Voice) -> Iterator[Point]:
    for name in names:
        if name in effect.definition.triggers:
            yield from trigger_points(name, effect.definition.actions.get(name), voice)


def _during(trigger: str, voice: Voice) -> Voice:
    settled = voice.settled if trigger == "on_turn" else voice.settled - _TIMED
    return replace(voice.hearing(TRIGGERS[trigger]), settled=settled)


def _watch_points(watch: Watch, voice: Voice) -> Iterator[Point]:
    subject, points = role("source" if watch.area is None else "subject"), []
    for trigger, actions in watch.actions.items():
        inner = _during(trigger, voice)
        points += voice.under(voice(f"when.{trigger}", name=subject), action_points(actions, inner))
    if watch.area is None:
        yield from points
    elif points:
        figures = Figures(voice)
        head = voice("watch", who=area_words(watch.area, voice, figures))
        yield Point(figures.noted(head), tuple(points))
