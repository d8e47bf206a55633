"""Describes an effect: what it does, how long it lasts, how it stacks and what cures it."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import groupby

from cruor.content.content import Content
from cruor.content.explain import python_classes
from cruor.content.explain.actions import action_clauses, area_words
from cruor.content.explain.cures import cure_clauses
from cruor.content.explain.formulas import Amounts, condition_words, formula_words, own_number
from cruor.content.explain.limits import limit_clauses
from cruor.content.explain.passives import passive_clauses, reading
from cruor.content.explain.traversal import names_set_by, parsed_actions
from cruor.content.explain.wording import Clause, Sentence, Wording, role, sentences
from cruor.content.provenance import ParsedAction
from cruor.rules.effect import Affix, Effect, EffectDefinition, Grades, Reading, Watch
from cruor.rules.events import Handling
from cruor.rules.limits import FOREVER, MAX_COPIES, MAX_VALUE, whole
from cruor.rules.messages import Name
from cruor.rules.scope import Actions
from cruor.rules.tags import STUN
from cruor.text.catalog import Text
from cruor.text.printable import printable

_REPEATS = ("before_repeat", "on_repeat")
#: Numbers that change with each tick, so their values are known only for the next one.
_TIMED = frozenset({"turns", "age", "grade"})


def course_clauses(dose: Effect, wording: Wording) -> Iterator[Clause]:
    """Describes an effect's course over time: duration, numbers, tags, grades and label."""
    definition = dose.definition
    yield Clause(_duration(dose, wording))
    yield from _numbers(dose, wording)
    if kinds := sorted(definition.tags - {definition.id}):
        yield Clause(wording("course.tags", what=tuple(map(wording.named, kinds))))
    for key in ("only_if", "hold_timer"):
        if condition := getattr(definition, key):
            yield Clause(wording(f"course.{key}", what=condition_words(condition, wording)))
    if definition.lose_stack_every:
        yield Clause(wording("course.lose_stack_every", n=definition.lose_stack_every))
    if definition.priority:
        yield Clause(wording("course.early" if definition.priority > 0 else "course.late"))
    if definition.grades is not None:
        yield _grades(definition, definition.grades, wording)
    is_sample = dose.bearer is None and dose.item is None
    if is_sample and any(
        definition.rulebook.triggers[one].event is Handling for one in definition.triggers
    ):
        yield Clause(wording("course.own_item"))
    if definition.affix is not None:
        yield from map(Clause, _affix(definition.affix, wording))
    if definition.hidden:
        yield Clause(wording("course.hidden"))
    elif definition.label is not None:
        yield Clause(_with_reading("course.label", definition.label, wording))


def repeat_clauses(definition: EffectDefinition, wording: Wording) -> Iterator[Clause]:
    """Describes what a second dose does."""
    stacking, one_per = definition.stacking, definition.one_per
    yield Clause(wording(f"stacking.{stacking}"))
    if isinstance(one_per, str):
        yield Clause(wording("repeat.per_source"))
    elif one_per is not None:
        by_name = replace(wording, constants=frozenset())
        yield Clause(wording("repeat.per_value", what=formula_words(one_per, by_name)))
    if 1 < definition.max_stacks < MAX_VALUE or (stacking, definition.max_stacks) == ("stack", 1):
        yield Clause(wording("repeat.max_stacks", n=definition.max_stacks))
    if definition.max_turns < FOREVER:
        yield Clause(wording("repeat.max_turns", n=definition.max_turns))
    if definition.max_copies < MAX_COPIES:
        yield Clause(wording("repeat.max_copies", n=definition.max_copies))
    if STUN in definition.tags and (guard := wording.content.stun_guard):
        yield Clause(
            wording(f"repeat.{'stun_guard' if guard == 1 else 'long_stun_guard'}", n=guard)
        )


def _affix(affix: Affix, wording: Wording) -> Iterator[str]:
    yield wording("course.affix", what=wording.matching(affix.fits))
    if depths := sorted(depth for depth, weight in affix.found.items() if weight):
        runs = [
            [depth for _, depth in run]
            for _, run in groupby(enumerate(depths), key=lambda pair: pair[1] - pair[0])
        ]
        what = tuple(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        yield wording("course.affix.found", what=what, n=len(depths))
    if affix.excludes:
        yield wording("course.affix.excludes", what=wording.matching(affix.excludes))
    if affix.unknown:
        yield wording("course.affix.unknown")


def _duration(dose: Effect, wording: Wording) -> str:
    if dose.from_aura:
        return wording("course.in_aura")
    if "turns" in dose.unrolled:
        amounts = Amounts(wording)
        return amounts.noted(wording("course.lasts", n=amounts.of(dose.definition.rolled["turns"])))
    if dose.turns >= FOREVER:
        return wording("course.forever")
    is_running = wording.is_live or dose.item is not None
    return wording("course.left" if is_running else "course.lasts", n=dose.turns)


def _numbers(dose: Effect, wording: Wording) -> Iterator[Clause]:
    """Lists a dose's stacks, power and variables, except constants and default values."""
    amounts, variables, listed = Amounts(wording), dose.definition.variables, []
    for name in ("stacks", "power", *variables):
        words = own_number(name, variables, wording).words(wording)
        if name in dose.unrolled:
            listed.append(f"{words} {amounts.of(dose.definition.rolled[name], is_whole=False)}")
        elif not isinstance(dose.get(name), int | float):
            continue
        elif name not in wording.constants and dose.get(name) != (0 if name in variables else 1):
            listed.append(f"{words} {wording.number(dose.get(name))}")
    if listed:
        key = "course.now" if wording.is_live else "course.starts"
        yield Clause(amounts.noted(wording(key, what=tuple(listed))))


def _grades(definition: EffectDefinition, grades: Grades, wording: Wording) -> Clause:
    def named(grade: str) -> str:
        return wording.named(grade, [f"fx.grade.{definition.id}"])

    ranks = [
        wording("course.grade", rank=rank, what=named(grade), n=wording.number(highest))
        for rank, (grade, highest) in enumerate(grades.up_to[:-1], start=1)
    ]
    ranks.append(wording("course.last_grade", rank=len(ranks) + 1, what=named(grades.up_to[-1][0])))
    return Clause(
        wording("course.grades", what=formula_words(grades.by, wording), all=", ".join(ranks))
    )


def _with_reading(key: str, formula: Reading, wording: Wording) -> str:
    amounts, value = Amounts(wording), reading(formula, wording)
    n = amounts.spelled(formula) if value is None else amounts.known(whole(value), formula)
    return amounts.noted(wording(key, n=n))


@dataclass(frozen=True, slots=True)
class Explanation:
    """The full description of an effect."""

    name: str
    #: The description that its author wrote, if there is one.
    about: str
    #: The sentences of `does`, `limits`, `course`, `repeats` and `cures`. `limits` is left out
    #: if there are none. The headings are the texts `explain.part.NAME`.
    parts: dict[str, list[Sentence]]


def explain_effect(
    effect: Effect,
    content: Content,
    text: Text,
    obtainable: Set[str] | None = None,
    name: Name | None = None,
) -> Explanation:
    """Describes an effect with its current numbers. It need not be on a creature.

    `obtainable` holds the abilities that a player can get. Others are described as monsters' only.
    `name` is what to call the bearer, if not by its true name.
    """
    definition, wording = effect.definition, wording_for(effect, content, text, name)
    parts = {
        "does": _behaviour_or_nothing(effect, wording),
        "limits": list(limit_clauses(definition, wording)),
        "course": list(course_clauses(effect, wording)),
        "repeats": [*repeat_clauses(definition, wording), *_triggers(effect, _REPEATS, wording)],
        "cures": cure_clauses(definition, wording, obtainable),
    }
    key = f"fx.about.{effect.id}"
    about = text(key) if text.has(key) else printable(python_classes.class_description(effect))
    worded = {part: list(sentences(clauses)) for part, clauses in parts.items() if clauses}
    return Explanation(text.show(definition.name), about, worded)


def gist(effect: Effect, content: Content, text: Text, name: Name | None = None) -> str:
    """Returns a short description: the author's own, or else what the effect does."""
    if text.has(key := f"fx.about.{effect.id}"):
        return text(key)
    wording = wording_for(effect, content, text, name)
    clauses = _behaviour_or_nothing(effect, wording)
    return " ".join(words for _, words in sentences(clauses))


def wording_for(effect: Effect, content: Content, text: Text, name: Name | None = None) -> Wording:
    """Returns the `Wording` for an effect, working out which of its numbers are known."""
    definition, bearer, item = effect.definition, effect.bearer, effect.item
    # An item's effect keeps its last bearer. And a present value could betray an unknown affix.
    if item is not None and not (item.is_active and item.is_identified):
        bearer = None
    known = frozenset({"power", "stacks", *definition.variables}) - {*effect.unrolled}
    # A Python effect's variable may hold text or a list.
    known -= {key for key, one in effect.variables.items() if not isinstance(one, int | float)}
    lists = [*definition.actions.values()]
    lists += [actions for watch in definition.watches for actions in watch.actions.values()]
    changing = {
        key for one in lists for action in parsed_actions(one) for key in names_set_by(action)
    }
    return Wording(
        content,
        text,
        name or (role("bearer") if bearer is None else bearer.name),
        dose=effect,
        is_live=bearer is not None,
        known_names=known if bearer is None else known | _TIMED,
        constants=(known & {*definition.variables}) - changing,
    ).about_item(item)


def trigger_clauses(
    trigger: str, actions: Actions | None, wording: Wording, only: Sequence[ParsedAction] = ()
) -> list[Clause]:
    dose, wording = wording.dose, _during(trigger, wording)
    clauses = (
        [] if only or dose is None else list(python_classes.trigger_clauses(dose, trigger, wording))
    )
    return wording.under(
        wording.when(wording.content.triggers[trigger]),
        clauses + action_clauses(actions, wording, only),
    )


def behaviour_clauses(effect: Effect, wording: Wording) -> list[Clause]:
    """Describes what an effect does while it lasts."""
    clauses = [
        *python_classes.modifier_clauses(effect, wording),
        *passive_clauses(effect.definition, wording),
    ]
    clauses += _triggers(
        effect, [name for name in wording.content.triggers if name not in _REPEATS], wording
    )
    for watch in effect.definition.watches:
        clauses += _watch_clauses(watch, wording)
    return clauses


def _behaviour_or_nothing(effect: Effect, wording: Wording) -> list[Clause]:
    return behaviour_clauses(effect, wording) or [Clause(wording("nothing"))]


def _triggers(effect: Effect, names: Sequence[str], wording: Wording) -> Iterator[Clause]:
    for name in names:
        if name in effect.definition.triggers:
            yield from trigger_clauses(name, effect.definition.actions.get(name), wording)


def _during(trigger: str, wording: Wording) -> Wording:
    known_names = wording.known_names if trigger == "on_turn" else wording.known_names - _TIMED
    return replace(wording.in_trigger(wording.content.triggers[trigger]), known_names=known_names)


def _watch_clauses(watch: Watch, wording: Wording) -> Iterator[Clause]:
    subject, clauses = role("source" if watch.area is None else "subject"), []
    for trigger, actions in watch.actions.items():
        inner = _during(trigger, wording)
        if wording.content.triggers[trigger].event is Handling:
            inner = inner.about_item(None)
        head = inner.when(wording.content.triggers[trigger], subject)
        clauses += wording.under(head, action_clauses(actions, inner))
    if watch.area is None:
        yield from clauses
    elif clauses:
        amounts = Amounts(wording)
        head = wording("watch", who=area_words(watch.area, wording, amounts))
        yield Clause(amounts.noted(head), tuple(clauses))
