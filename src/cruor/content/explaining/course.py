"""An effect's course: how it starts and counts down, and what a second dose does."""

from collections.abc import Iterator
from dataclasses import replace

from cruor.content.explaining.figures import Figures, formula_words
from cruor.content.explaining.formulas import condition_words
from cruor.content.explaining.outline import Point
from cruor.content.explaining.standing import reading
from cruor.content.explaining.terms import own_number
from cruor.content.explaining.voice import Voice
from cruor.rules.effects.definition import EffectDefinition, Grades, Reading
from cruor.rules.effects.effect import Effect
from cruor.rules.limits import FOREVER, MAX_COPIES, MAX_VALUE, whole
from cruor.rules.tags import STUN


def course_points(dose: Effect, voice: Voice) -> Iterator[Point]:
    definition = dose.definition
    yield Point(_duration(dose, voice))
    yield from _numbers(dose, voice)
    if kinds := sorted(definition.tags - {definition.id}):
        yield Point(voice("course.tags", what=tuple(map(voice.named, kinds))))
    for key in ("only_if", "hold_timer"):
        if condition := getattr(definition, key):
            yield Point(voice(f"course.{key}", what=condition_words(condition, voice)))
    if definition.lose_stack_every:
        yield Point(voice("course.lose_stack_every", n=definition.lose_stack_every))
    if definition.priority:
        yield Point(voice("course.early" if definition.priority > 0 else "course.late"))
    if definition.grades is not None:
        yield _grades(definition, definition.grades, voice)
    if definition.hidden:
        yield Point(voice("course.hidden"))
    elif definition.label is not None:
        yield Point(_with_reading("course.label", definition.label, voice))


def repeat_points(definition: EffectDefinition, voice: Voice) -> Iterator[Point]:
    stacking, one_per = definition.stacking, definition.one_per
    yield Point(voice(f"stacking.{stacking}"))
    if isinstance(one_per, str):
        yield Point(voice("repeat.per_source"))
    elif one_per is not None:
        by_name = replace(voice, fixed=frozenset())
        yield Point(voice("repeat.per_value", what=formula_words(one_per, by_name)))
    if 1 < definition.max_stacks < MAX_VALUE or (stacking, definition.max_stacks) == ("stack", 1):
        yield Point(voice("repeat.max_stacks", n=definition.max_stacks))
    if definition.max_turns < FOREVER:
        yield Point(voice("repeat.max_turns", n=definition.max_turns))
    if definition.max_copies < MAX_COPIES:
        yield Point(voice("repeat.max_copies", n=definition.max_copies))
    if STUN in definition.tags:
        yield Point(voice("repeat.stun_guard"))


def _duration(dose: Effect, voice: Voice) -> str:
    if dose.from_aura:
        return voice("course.in_aura")
    if "turns" in dose.unrolled:
        figures = Figures(voice)
        return figures.noted(voice("course.lasts", n=figures.of(dose.definition.rolled["turns"])))
    if dose.turns >= FOREVER:
        return voice("course.forever")
    return voice("course.left" if voice.is_live else "course.lasts", n=dose.turns)


def _numbers(dose: Effect, voice: Voice) -> Iterator[Point]:
    """Its stacks, power and variables, but for those that tell nothing."""
    figures, variables, listed = Figures(voice), dose.definition.variables, []
    for name in ("stacks", "power", *variables):
        words = own_number(name, variables, voice).words(voice)
        if name in dose.unrolled:
            listed.append(f"{words} {figures.of(dose.definition.rolled[name], is_whole=False)}")
        elif not isinstance(dose.get(name), int | float):
            continue
        elif name not in voice.fixed and dose.get(name) != (0 if name in variables else 1):
            listed.append(f"{words} {voice.number(dose.get(name))}")
    if listed:
        key = "course.now" if voice.is_live else "course.starts"
        yield Point(figures.noted(voice(key, what=tuple(listed))))


def _grades(definition: EffectDefinition, grades: Grades, voice: Voice) -> Point:
    def named(grade: str) -> str:
        return voice.named(grade, [f"fx.grade.{definition.id}"])

    ranks = [
        voice("course.grade", rank=rank, what=named(grade), n=voice.number(highest))
        for rank, (grade, highest) in enumerate(grades.up_to[:-1], start=1)
    ]
    ranks.append(voice("course.last_grade", rank=len(ranks) + 1, what=named(grades.up_to[-1][0])))
    return Point(voice("course.grades", what=formula_words(grades.by, voice), all=", ".join(ranks)))


def _with_reading(key: str, formula: Reading, voice: Voice) -> str:
    figures, value = Figures(voice), reading(formula, voice)
    n = figures.spelled(formula) if value is None else figures.known(whole(value), formula)
    return figures.noted(voice(key, n=n))
