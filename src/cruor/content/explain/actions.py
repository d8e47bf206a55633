"""Describes actions: each verb with its target, condition and chance."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cruor.content.actions.effects import THAT, THIS
from cruor.content.actions.lists import VERBS
from cruor.content.actions.targeting import area_of
from cruor.content.explain.formulas import (
    Figures,
    FormulaWords,
    condition_words,
    event_noun,
    meaning_of,
    own_number,
    value_of,
)
from cruor.content.explain.traversal import is_actions, names_set_by, parts_of, steps_of
from cruor.content.explain.wording import GROUND_NAMES, Point, Voice, role
from cruor.content.formulas import Constant
from cruor.content.provenance import Parsed, ParsedAction, source_of
from cruor.content.shapes import Record, Values
from cruor.rules.areas import Area
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Argument, Noun
from cruor.rules.scope import Actions
from cruor.rules.tags import ANY, TagFilter
from cruor.script.syntax import Binary, Name

#: Keys that affect only presentation, and so are not described.
FOR_SHOW = {"message", "numbers", "quietly", "arc", "rise", "flight_for"}
FOR_SHOW_IN = {"move": {"projectile", "variables"}, "shoot": {"variables"}}
_CHANGES = {"+": "raise", "-": "lower", "*": "multiply", "/": "divide"}


def verb_words(step: ParsedAction, voice: Voice) -> list[str]:
    """Returns the phrases for an action's verb. The caller describes any nested actions."""
    if step.verb in _SPECIAL:
        return _SPECIAL[step.verb](step, voice)
    if step.value is False:
        return []
    return [_clause(step, step.value, voice)]


def _clause(step: ParsedAction, given: Any, voice: Voice) -> str:
    """Describes a verb: `does.VERB` with its required keys, extended for each optional key."""
    verb, shape, figures = step.verb, VERBS[step.verb].shape, Figures(voice)
    args: dict[str, Argument] = {"bearer": voice.bearer, "place": _place(voice)}
    keys = shape.keys if isinstance(shape, Record) else {}
    values: Values = given if keys else {"": given}
    told = [key for key in keys or values if key in values and not _is_left_out(verb, key, values)]
    for key in told:
        if not keys or keys[key].required:
            args |= _arguments(key, values[key], step, voice, figures)
    words = voice(f"does.{verb}", **args)
    for key in (key for key in told if keys and not keys[key].required):
        value, text = values[key], f"does.{verb}.{key}"
        if key == "turns" and value_of(value, voice) == FOREVER:
            words = voice(f"{text}.forever", rest=words)
        elif isinstance(value, str) and voice.has(f"{text}.{value}"):
            words = voice(f"{text}.{value}", rest=words)
        else:
            words = voice(text, rest=words, **_arguments(key, value, step, voice, figures))
    return figures.noted(words)


def _is_left_out(verb: str, key: str, values: Values) -> bool:
    value = values[key]
    is_for_show = key in FOR_SHOW or key in FOR_SHOW_IN.get(verb, ())
    adds_nothing = key.endswith("_bonus") and isinstance(value, Constant) and not value.value
    is_blank = not value and not isinstance(value, TagFilter)
    return is_for_show or adds_nothing or is_blank or any(map(is_actions, parts_of(value)))


def _arguments(
    key: str, value: Any, step: ParsedAction, voice: Voice, figures: Figures
) -> dict[str, Argument]:
    if callable(value) or isinstance(value, Parsed):
        return {"n": figures.of(value)}
    if isinstance(value, int | float):
        return {"n": value}
    if isinstance(value, dict):
        pairs = ((own_number(name, [name], voice).words(voice), one) for name, one in value.items())
        return {"what": tuple(f"{name} {figures.of(one, is_whole=False)}" for name, one in pairs)}
    return {"what": _thing(key, value, step, voice)}


def _thing(key: str, value: Any, step: ParsedAction, voice: Voice) -> Argument:
    if isinstance(value, TagFilter):
        return voice.matching(value)
    if isinstance(value, frozenset):
        return tuple(voice.named(tag) for tag in sorted(value))
    if isinstance(value, tuple):
        return tuple(_thing(key, one, step, voice) for one in value)
    if key in ("effect", "effects"):
        return voice(f"copy_of_{value}") if value in (THIS, THAT) else voice.effect(value)
    if key == "monster":
        return Noun(f"monster.{value}")
    if value in (*step.site.parties.values(), "nobody") and key != "projectile":
        return voice.party(value)
    return voice.named(value, ["explain.side" if key == "side" else key])


def _place(voice: Voice) -> str:
    return voice("on_cell" if voice.is_on_cell else "under_creature")


def _remove(step: ParsedAction, voice: Voice) -> list[str]:
    which = step.value["effects"]
    if which in (THIS, THAT):
        return [voice(f"does.remove.{which}")]
    return [_clause(step, step.value, voice)]


def _push(step: ParsedAction, voice: Voice) -> list[str]:
    values = dict(step.value)
    if "dx" in values or "dy" in values:
        values.pop("away_from", None)
        if [_written(values.get(axis)) for axis in ("dx", "dy")] == ["event.dx", "event.dy"]:
            words = _clause(step, {"cells": values["cells"]}, voice)
            return [voice("does.push.onward", rest=words)]
        return [_clause(step, values, voice)]
    values.setdefault("away_from", "source" if voice.party("target") == voice.bearer else "bearer")
    cells = value_of(values["cells"], voice)
    if cells is None or cells >= 0:
        return [_clause(step, values, voice)]
    figures, centre = Figures(voice), voice.party(values["away_from"])
    words = voice("does.push.pull", n=figures.size(int(cells // 1), values["cells"]), what=centre)
    return [figures.noted(words)]


def _written(formula: object) -> str:
    """Returns the name if a formula is a single name, and otherwise ""."""
    parsed = source_of(formula)
    return parsed.tree.dotted if parsed and isinstance(parsed.tree, Name) else ""


def _move(step: ParsedAction, voice: Voice) -> list[str]:
    values = {"destination": "bearer"} | step.value
    # `move` can take both items and a creature. Each gets its own phrase.
    others = [
        other for key, other in (("items", "creature"), ("creature", "items")) if key in values
    ]
    return [_clause(step, {**values, other: None}, voice) for other in others]


def _teleport(step: ParsedAction, voice: Voice) -> list[str]:
    usual = {} if "x" in step.value else {"radius": Constant(1)}
    return [_clause(step, usual | step.value, voice)]


def _ground(step: ParsedAction, voice: Voice) -> list[str]:
    values, clauses = step.value, []
    for key in (key for key in ("remove", "add") if key in values):
        given, figures = values[key], Figures(voice)
        what = (voice.named if key == "add" else voice.matching)(given, GROUND_NAMES)
        words = voice(f"does.ground.{key}", what=what, place=_place(voice))
        if "amount" in values and (key == "add" or "add" not in values):
            words = voice("does.ground.amount", rest=words, n=figures.of(values["amount"]))
        clauses.append(figures.noted(words))
    return clauses


def _cancel(step: ParsedAction, voice: Voice) -> list[str]:
    words, trigger = voice("does.cancel", what=event_noun(step.site)), step.site.trigger
    if trigger and trigger.event and trigger.event.is_action:
        words = voice(f"does.cancel.{'lose' if step.value else 'keep'}_turn", rest=words)
    return [words]


def _redirect(step: ParsedAction, voice: Voice) -> list[str]:
    return [voice("does.redirect", event=event_noun(step.site), what=voice.party(step.value))]


def _set(step: ParsedAction, voice: Voice) -> list[str]:
    return [_assignment(source_of(key), one, step, voice) for key, one in step.value.items()]


def _assignment(written: str, formula: Any, step: ParsedAction, voice: Voice) -> str:
    dotted, _, argument = written.removesuffix(")").partition("(")
    name = Name(0, tuple(dotted.split(".")), (Name(0, (argument,)),) if argument else ())
    words, figures, change = FormulaWords(step.site, voice), Figures(voice), "set"
    meaning, parsed = meaning_of(name, step.site, voice, words.amount), source_of(formula)
    assert meaning is not None, "only a name that formulas can read can be set"
    # Setting `x` to `x + 2` is described as raising it by 2.
    tree = parsed and parsed.tree
    if (
        isinstance(tree, Binary)
        and tree.operator in _CHANGES
        and words.meaning(tree.left) == meaning
    ):
        change, formula = _CHANGES[tree.operator], Parsed(tree.right, parsed.site)
    what, n = meaning.words(voice, as_changed=True), figures.spelled(formula)
    return figures.noted(voice(f"change.{change}", what=what, n=n))


#: The verbs that need wording of their own, in place of `_phrase`.
_SPECIAL: dict[str, Callable[[ParsedAction, Voice], list[str]]] = {
    "remove": _remove,
    "push": _push,
    "move": _move,
    "teleport": _teleport,
    "ground": _ground,
    "cancel": _cancel,
    "redirect": _redirect,
    "set": _set,
    "do": lambda step, voice: [],
}


def action_points(
    actions: Actions | None, voice: Voice, only: Sequence[ParsedAction] = ()
) -> list[Point]:
    """Describes an action list.

    If `only` is a path from `paths_in`, just the actions on that path are described.
    """
    if only:
        is_here = only[0] in steps_of(actions)
        return _step(only[0], replace(voice, settled=voice.fixed), only[1:]) if is_here else []
    steps, points = steps_of(actions), []
    # `say` is mentioned only if the list does nothing else.
    for step in [step for step in steps if step.verb != "say"] or steps[:1]:
        # After an action may have set a number, its value is no longer known.
        voice = replace(voice, settled=voice.settled - names_set_by(step))
        points += _step(step, voice, ())
    return points


def area_words(area: Area, voice: Voice, figures: Figures, *, cells: bool = False) -> str:
    """Describes who is in an area: "each enemy within 2 cells of the bearer"."""
    who = voice("area.cells" if cells else f"area.{area.side}")
    words = voice("area.within", who=who, n=figures.of(area.radius), name=voice.party(area.around))
    return voice("area.in_sight", rest=words) if area.in_sight else words


def _step(step: ParsedAction, outer: Voice, only: Sequence[ParsedAction]) -> list[Point]:
    """Describes one action: its verb, nested under a heading for each option."""
    options, voice = step.options, outer
    aim: str | Values | None = source_of(options.get("to"))
    if isinstance(aim, str):
        voice = outer if aim == "target" else outer.aimed_at(outer.party(aim))
    elif aim is not None:
        is_on_cell = aim.get("cells", False)
        voice = outer.aimed_at(role("occupant" if is_on_cell else "each"), is_on_cell=is_on_cell)

    points = _deed(step, voice, only)
    if "chance" in options:
        figures = Figures(voice)
        chance = voice("option.chance", n=figures.of(options["chance"], is_whole=False))
        points = voice.under(figures.noted(chance), points)
    if "if" in options:
        points = voice.under(voice("option.if", what=condition_words(options["if"], voice)), points)
    points += voice.under(voice("option.else"), action_points(options.get("else"), voice, only))
    if "each_effect" in options:
        wanted = options["each_effect"]
        key = "every_effect" if wanted == TagFilter.of(ANY) else "each_effect"
        points = voice.under(voice(f"option.{key}", what=voice.matching(wanted)), points)
    if isinstance(aim, dict):
        points = voice.under(_area_head(aim, outer), points)
    if "times" in options:
        figures = Figures(outer)
        times = voice("option.times", n=figures.of(options["times"]))
        points = voice.under(figures.noted(times), points)
    return points


def _deed(step: ParsedAction, voice: Voice, only: Sequence[ParsedAction]) -> list[Point]:
    clauses = [Point(words) for words in verb_words(step, voice)]
    # Nested actions, such as a shot's `on_arrival`, are aimed at whatever the verb reaches.
    reached = role("spawned" if step.verb == "spawn" else "reached")
    inner_voice = voice.aimed_at(reached) if clauses else voice
    lists = filter(is_actions, parts_of(step.value))
    inner = [point for one in lists for point in action_points(one, inner_voice, only)]
    return [*clauses[:-1], replace(clauses[-1], under=tuple(inner))] if clauses else inner


def _area_head(aim: Values, voice: Voice) -> str:
    figures = Figures(voice)
    who = area_words(area_of(aim), voice, figures, cells=aim.get("cells", False))
    words = voice("option.to", what=who)
    if "at_most" in aim:
        words = voice("area.at_most", rest=words, n=figures.of(aim["at_most"]))
    if "at_most" in aim or "order" in aim:
        words = voice(f"area.order.{aim.get('order', 'nearest')}", rest=words)
    return figures.noted(words)
