"""Describes an effect: what it does, how long it lasts, how it stacks and what cures it."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from cruor.content.content import Content
from cruor.content.explain import python_classes
from cruor.content.explain.actions import action_points, area_words
from cruor.content.explain.cures import cure_points
from cruor.content.explain.formulas import Figures, condition_words, formula_words, own_number
from cruor.content.explain.passives import reading, standing_points
from cruor.content.explain.traversal import names_set_by, steps_of
from cruor.content.explain.wording import Point, Sentence, Wording, role, sentences
from cruor.content.provenance import ParsedAction
from cruor.rules.effect import Effect, EffectDefinition, Grades, Reading, Watch
from cruor.rules.events import TRIGGERS
from cruor.rules.limits import FOREVER, MAX_COPIES, MAX_VALUE, whole
from cruor.rules.scope import Actions
from cruor.rules.tags import STUN
from cruor.text.catalog import Text
from cruor.text.printable import printable

_REPEATS = ("before_repeat", "on_repeat")
#: Numbers that change with each tick, so their values are known only for the next one.
_TIMED = frozenset({"turns", "age", "grade"})


def course_points(dose: Effect, wording: Wording) -> Iterator[Point]:
    """Describes an effect's duration, numbers, tags, grades and label."""
    definition = dose.definition
    yield Point(_duration(dose, wording))
    yield from _numbers(dose, wording)
    if kinds := sorted(definition.tags - {definition.id}):
        yield Point(wording("course.tags", what=tuple(map(wording.named, kinds))))
    for key in ("only_if", "hold_timer"):
        if condition := getattr(definition, key):
            yield Point(wording(f"course.{key}", what=condition_words(condition, wording)))
    if definition.lose_stack_every:
        yield Point(wording("course.lose_stack_every", n=definition.lose_stack_every))
    if definition.priority:
        yield Point(wording("course.early" if definition.priority > 0 else "course.late"))
    if definition.grades is not None:
        yield _grades(definition, definition.grades, wording)
    if definition.hidden:
        yield Point(wording("course.hidden"))
    elif definition.label is not None:
        yield Point(_with_reading("course.label", definition.label, wording))


def repeat_points(definition: EffectDefinition, wording: Wording) -> Iterator[Point]:
    """Describes what a second dose does."""
    stacking, one_per = definition.stacking, definition.one_per
    yield Point(wording(f"stacking.{stacking}"))
    if isinstance(one_per, str):
        yield Point(wording("repeat.per_source"))
    elif one_per is not None:
        by_name = replace(wording, fixed=frozenset())
        yield Point(wording("repeat.per_value", what=formula_words(one_per, by_name)))
    if 1 < definition.max_stacks < MAX_VALUE or (stacking, definition.max_stacks) == ("stack", 1):
        yield Point(wording("repeat.max_stacks", n=definition.max_stacks))
    if definition.max_turns < FOREVER:
        yield Point(wording("repeat.max_turns", n=definition.max_turns))
    if definition.max_copies < MAX_COPIES:
        yield Point(wording("repeat.max_copies", n=definition.max_copies))
    if STUN in definition.tags:
        yield Point(wording("repeat.stun_guard"))


def _duration(dose: Effect, wording: Wording) -> str:
    if dose.from_aura:
        return wording("course.in_aura")
    if "turns" in dose.unrolled:
        figures = Figures(wording)
        return figures.noted(wording("course.lasts", n=figures.of(dose.definition.rolled["turns"])))
    if dose.turns >= FOREVER:
        return wording("course.forever")
    return wording("course.left" if wording.is_live else "course.lasts", n=dose.turns)


def _numbers(dose: Effect, wording: Wording) -> Iterator[Point]:
    """Lists a dose's stacks, power and variables, except constants and default values."""
    figures, variables, listed = Figures(wording), dose.definition.variables, []
    for name in ("stacks", "power", *variables):
        words = own_number(name, variables, wording).words(wording)
        if name in dose.unrolled:
            listed.append(f"{words} {figures.of(dose.definition.rolled[name], is_whole=False)}")
        elif not isinstance(dose.get(name), int | float):
            continue
        elif name not in wording.fixed and dose.get(name) != (0 if name in variables else 1):
            listed.append(f"{words} {wording.number(dose.get(name))}")
    if listed:
        key = "course.now" if wording.is_live else "course.starts"
        yield Point(figures.noted(wording(key, what=tuple(listed))))


def _grades(definition: EffectDefinition, grades: Grades, wording: Wording) -> Point:
    def named(grade: str) -> str:
        return wording.named(grade, [f"fx.grade.{definition.id}"])

    ranks = [
        wording("course.grade", rank=rank, what=named(grade), n=wording.number(highest))
        for rank, (grade, highest) in enumerate(grades.up_to[:-1], start=1)
    ]
    ranks.append(wording("course.last_grade", rank=len(ranks) + 1, what=named(grades.up_to[-1][0])))
    return Point(
        wording("course.grades", what=formula_words(grades.by, wording), all=", ".join(ranks))
    )


def _with_reading(key: str, formula: Reading, wording: Wording) -> str:
    figures, value = Figures(wording), reading(formula, wording)
    n = figures.spelled(formula) if value is None else figures.known(whole(value), formula)
    return figures.noted(wording(key, n=n))


@dataclass(frozen=True, slots=True)
class Explanation:
    """The full description of an effect."""

    name: str
    #: The description that its author wrote, if there is one.
    about: str
    #: The sentences of `does`, `course`, `repeats` and `cures`. The headings are the texts
    #: `explain.part.NAME`.
    parts: dict[str, list[Sentence]]


def explain_effect(
    effect: Effect, content: Content, text: Text, at_hand: Set[str] | None = None
) -> Explanation:
    """Describes an effect with its current numbers. It need not be on a creature.

    `obtainable` holds the abilities that a player can get. Others are described as monsters' only.
    """
    definition, wording = effect.definition, voice_of(effect, content, text)
    parts = {
        "does": _deeds(effect, wording),
        "course": list(course_points(effect, wording)),
        "repeats": [*repeat_points(definition, wording), *_triggers(effect, _REPEATS, wording)],
        "cures": cure_points(definition, wording, at_hand),
    }
    key = f"fx.about.{effect.id}"
    about = text(key) if text.has(key) else printable(python_classes.authors_words(effect))
    worded = {part: list(sentences(points)) for part, points in parts.items()}
    return Explanation(text.show(definition.name), about, worded)


def gist(effect: Effect, content: Content, text: Text) -> str:
    """Returns a short description: the author's own, or else what the effect does."""
    if text.has(key := f"fx.about.{effect.id}"):
        return text(key)
    return " ".join(
        words for _, words in sentences(_deeds(effect, voice_of(effect, content, text)))
    )


def voice_of(effect: Effect, content: Content, text: Text) -> Wording:
    """Returns the `Wording` for an effect, working out which of its numbers are known."""
    definition, bearer = effect.definition, effect.bearer
    known = frozenset({"power", "stacks", *definition.variables}) - {*effect.unrolled}
    # A Python effect's variable may hold text or a list.
    known -= {name for name, one in effect.variables.items() if not isinstance(one, int | float)}
    lists = [*definition.actions.values()]
    lists += [actions for watch in definition.watches for actions in watch.actions.values()]
    changing = {name for one in lists for step in steps_of(one) for name in names_set_by(step)}
    return Wording(
        content,
        text,
        role("bearer") if bearer is None else bearer.name,
        dose=effect,
        is_live=bearer is not None,
        settled=known if bearer is None else known | _TIMED,
        fixed=(known & {*definition.variables}) - changing,
    )


def trigger_points(
    trigger: str, actions: Actions | None, wording: Wording, only: Sequence[ParsedAction] = ()
) -> list[Point]:
    dose, wording = wording.dose, _during(trigger, wording)
    points = (
        [] if only or dose is None else list(python_classes.trigger_points(dose, trigger, wording))
    )
    return wording.under(wording(f"when.{trigger}"), points + action_points(actions, wording, only))


def _deeds(effect: Effect, wording: Wording) -> list[Point]:
    points = [
        *python_classes.modifier_points(effect, wording),
        *standing_points(effect.definition, wording),
    ]
    points += _triggers(effect, [name for name in TRIGGERS if name not in _REPEATS], wording)
    for watch in effect.definition.watches:
        points += _watch_points(watch, wording)
    return points or [Point(wording("nothing"))]


def _triggers(effect: Effect, names: Sequence[str], wording: Wording) -> Iterator[Point]:
    for name in names:
        if name in effect.definition.triggers:
            yield from trigger_points(name, effect.definition.actions.get(name), wording)


def _during(trigger: str, wording: Wording) -> Wording:
    settled = wording.settled if trigger == "on_turn" else wording.settled - _TIMED
    return replace(wording.hearing(TRIGGERS[trigger]), settled=settled)


def _watch_points(watch: Watch, wording: Wording) -> Iterator[Point]:
    subject, points = role("source" if watch.area is None else "subject"), []
    for trigger, actions in watch.actions.items():
        inner = _during(trigger, wording)
        points += wording.under(
            wording(f"when.{trigger}", name=subject), action_points(actions, inner)
        )
    if watch.area is None:
        yield from points
    elif points:
        figures = Figures(wording)
        head = wording("watch", who=area_words(watch.area, wording, figures))
        yield Point(figures.noted(head), tuple(points))
