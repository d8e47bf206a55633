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
from cruor.content.explain.wording import GROUND_NAMES, Point, Wording, role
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


def verb_words(step: ParsedAction, wording: Wording) -> list[str]:
    """Returns the phrases for an action's verb. The caller describes any nested actions."""
    if step.verb in _SPECIAL:
        return _SPECIAL[step.verb](step, wording)
    if step.value is False:
        return []
    return [_clause(step, step.value, wording)]


def _clause(step: ParsedAction, given: Any, wording: Wording) -> str:
    """Describes a verb: `does.VERB` with its required keys, extended for each optional key."""
    verb, shape, figures = step.verb, VERBS[step.verb].shape, Figures(wording)
    args: dict[str, Argument] = {"bearer": wording.bearer, "place": _place(wording)}
    keys = shape.keys if isinstance(shape, Record) else {}
    values: Values = given if keys else {"": given}
    told = [key for key in keys or values if key in values and not _is_left_out(verb, key, values)]
    for key in told:
        if not keys or keys[key].required:
            args |= _arguments(key, values[key], step, wording, figures)
    words = wording(f"does.{verb}", **args)
    for key in (key for key in told if keys and not keys[key].required):
        value, text = values[key], f"does.{verb}.{key}"
        if key == "turns" and value_of(value, wording) == FOREVER:
            words = wording(f"{text}.forever", rest=words)
        elif isinstance(value, str) and wording.has(f"{text}.{value}"):
            words = wording(f"{text}.{value}", rest=words)
        else:
            words = wording(text, rest=words, **_arguments(key, value, step, wording, figures))
    return figures.noted(words)


def _is_left_out(verb: str, key: str, values: Values) -> bool:
    value = values[key]
    is_for_show = key in FOR_SHOW or key in FOR_SHOW_IN.get(verb, ())
    adds_nothing = key.endswith("_bonus") and isinstance(value, Constant) and not value.value
    is_blank = not value and not isinstance(value, TagFilter)
    return is_for_show or adds_nothing or is_blank or any(map(is_actions, parts_of(value)))


def _arguments(
    key: str, value: Any, step: ParsedAction, wording: Wording, figures: Figures
) -> dict[str, Argument]:
    if callable(value) or isinstance(value, Parsed):
        return {"n": figures.of(value)}
    if isinstance(value, int | float):
        return {"n": value}
    if isinstance(value, dict):
        pairs = (
            (own_number(name, [name], wording).words(wording), one) for name, one in value.items()
        )
        return {"what": tuple(f"{name} {figures.of(one, is_whole=False)}" for name, one in pairs)}
    return {"what": _thing(key, value, step, wording)}


def _thing(key: str, value: Any, step: ParsedAction, wording: Wording) -> Argument:
    if isinstance(value, TagFilter):
        return wording.matching(value)
    if isinstance(value, frozenset):
        return tuple(wording.named(tag) for tag in sorted(value))
    if isinstance(value, tuple):
        return tuple(_thing(key, one, step, wording) for one in value)
    if key in ("effect", "effects"):
        return wording(f"copy_of_{value}") if value in (THIS, THAT) else wording.effect(value)
    if key == "monster":
        return Noun(f"monster.{value}")
    if value in (*step.site.parties.values(), "nobody") and key != "projectile":
        return wording.party(value)
    return wording.named(value, ["explain.side" if key == "side" else key])


def _place(wording: Wording) -> str:
    return wording("on_cell" if wording.is_on_cell else "under_creature")


def _remove(step: ParsedAction, wording: Wording) -> list[str]:
    which = step.value["effects"]
    if which in (THIS, THAT):
        return [wording(f"does.remove.{which}")]
    return [_clause(step, step.value, wording)]


def _push(step: ParsedAction, wording: Wording) -> list[str]:
    values = dict(step.value)
    if "dx" in values or "dy" in values:
        values.pop("away_from", None)
        if [_written(values.get(axis)) for axis in ("dx", "dy")] == ["event.dx", "event.dy"]:
            words = _clause(step, {"cells": values["cells"]}, wording)
            return [wording("does.push.onward", rest=words)]
        return [_clause(step, values, wording)]
    values.setdefault(
        "away_from", "source" if wording.party("target") == wording.bearer else "bearer"
    )
    cells = value_of(values["cells"], wording)
    if cells is None or cells >= 0:
        return [_clause(step, values, wording)]
    figures, centre = Figures(wording), wording.party(values["away_from"])
    words = wording("does.push.pull", n=figures.size(int(cells // 1), values["cells"]), what=centre)
    return [figures.noted(words)]


def _written(formula: object) -> str:
    """Returns the name if a formula is a single name, and otherwise ""."""
    parsed = source_of(formula)
    return parsed.tree.dotted if parsed and isinstance(parsed.tree, Name) else ""


def _move(step: ParsedAction, wording: Wording) -> list[str]:
    values = {"destination": "bearer"} | step.value
    # `move` can take both items and a creature. Each gets its own phrase.
    others = [
        other for key, other in (("items", "creature"), ("creature", "items")) if key in values
    ]
    return [_clause(step, {**values, other: None}, wording) for other in others]


def _teleport(step: ParsedAction, wording: Wording) -> list[str]:
    usual = {} if "x" in step.value else {"radius": Constant(1)}
    return [_clause(step, usual | step.value, wording)]


def _ground(step: ParsedAction, wording: Wording) -> list[str]:
    values, clauses = step.value, []
    for key in (key for key in ("remove", "add") if key in values):
        given, figures = values[key], Figures(wording)
        what = (wording.named if key == "add" else wording.matching)(given, GROUND_NAMES)
        words = wording(f"does.ground.{key}", what=what, place=_place(wording))
        if "amount" in values and (key == "add" or "add" not in values):
            words = wording("does.ground.amount", rest=words, n=figures.of(values["amount"]))
        clauses.append(figures.noted(words))
    return clauses


def _cancel(step: ParsedAction, wording: Wording) -> list[str]:
    words, trigger = wording("does.cancel", what=event_noun(step.site)), step.site.trigger
    if trigger and trigger.event and trigger.event.is_action:
        words = wording(f"does.cancel.{'lose' if step.value else 'keep'}_turn", rest=words)
    return [words]


def _redirect(step: ParsedAction, wording: Wording) -> list[str]:
    return [wording("does.redirect", event=event_noun(step.site), what=wording.party(step.value))]


def _set(step: ParsedAction, wording: Wording) -> list[str]:
    return [_assignment(source_of(key), one, step, wording) for key, one in step.value.items()]


def _assignment(written: str, formula: Any, step: ParsedAction, wording: Wording) -> str:
    dotted, _, argument = written.removesuffix(")").partition("(")
    name = Name(0, tuple(dotted.split(".")), (Name(0, (argument,)),) if argument else ())
    words, figures, change = FormulaWords(step.site, wording), Figures(wording), "set"
    meaning, parsed = meaning_of(name, step.site, wording, words.amount), source_of(formula)
    assert meaning is not None, "only a name that formulas can read can be set"
    # Setting `x` to `x + 2` is described as raising it by 2.
    tree = parsed and parsed.tree
    if (
        isinstance(tree, Binary)
        and tree.operator in _CHANGES
        and words.meaning(tree.left) == meaning
    ):
        change, formula = _CHANGES[tree.operator], Parsed(tree.right, parsed.site)
    what, n = meaning.words(wording, as_changed=True), figures.spelled(formula)
    return figures.noted(wording(f"change.{change}", what=what, n=n))


#: The verbs that need wording of their own, in place of `_phrase`.
_SPECIAL: dict[str, Callable[[ParsedAction, Wording], list[str]]] = {
    "remove": _remove,
    "push": _push,
    "move": _move,
    "teleport": _teleport,
    "ground": _ground,
    "cancel": _cancel,
    "redirect": _redirect,
    "set": _set,
    "do": lambda step, wording: [],
}


def action_points(
    actions: Actions | None, wording: Wording, only: Sequence[ParsedAction] = ()
) -> list[Point]:
    """Describes an action list.

    If `only` is a path from `paths_in`, just the actions on that path are described.
    """
    if only:
        is_here = only[0] in steps_of(actions)
        return _step(only[0], replace(wording, settled=wording.fixed), only[1:]) if is_here else []
    steps, points = steps_of(actions), []
    # `say` is mentioned only if the list does nothing else.
    for step in [step for step in steps if step.verb != "say"] or steps[:1]:
        # After an action may have set a number, its value is no longer known.
        wording = replace(wording, settled=wording.settled - names_set_by(step))
        points += _step(step, wording, ())
    return points


def area_words(area: Area, wording: Wording, figures: Figures, *, cells: bool = False) -> str:
    """Describes who is in an area: "each enemy within 2 cells of the bearer"."""
    who = wording("area.cells" if cells else f"area.{area.side}")
    words = wording(
        "area.within", who=who, n=figures.of(area.radius), name=wording.party(area.around)
    )
    return wording("area.in_sight", rest=words) if area.in_sight else words


def _step(step: ParsedAction, outer: Wording, only: Sequence[ParsedAction]) -> list[Point]:
    """Describes one action: its verb, nested under a heading for each option."""
    options, wording = step.options, outer
    aim: str | Values | None = source_of(options.get("to"))
    if isinstance(aim, str):
        wording = outer if aim == "target" else outer.aimed_at(outer.party(aim))
    elif aim is not None:
        is_on_cell = aim.get("cells", False)
        wording = outer.aimed_at(role("occupant" if is_on_cell else "each"), is_on_cell=is_on_cell)

    points = _deed(step, wording, only)
    if "chance" in options:
        figures = Figures(wording)
        chance = wording("option.chance", n=figures.of(options["chance"], is_whole=False))
        points = wording.under(figures.noted(chance), points)
    if "if" in options:
        points = wording.under(
            wording("option.if", what=condition_words(options["if"], wording)), points
        )
    points += wording.under(
        wording("option.else"), action_points(options.get("else"), wording, only)
    )
    if "each_effect" in options:
        wanted = options["each_effect"]
        key = "every_effect" if wanted == TagFilter.of(ANY) else "each_effect"
        points = wording.under(wording(f"option.{key}", what=wording.matching(wanted)), points)
    if isinstance(aim, dict):
        points = wording.under(_area_head(aim, outer), points)
    if "times" in options:
        figures = Figures(outer)
        times = wording("option.times", n=figures.of(options["times"]))
        points = wording.under(figures.noted(times), points)
    return points


def _deed(step: ParsedAction, wording: Wording, only: Sequence[ParsedAction]) -> list[Point]:
    clauses = [Point(words) for words in verb_words(step, wording)]
    # Nested actions, such as a shot's `on_arrival`, are aimed at whatever the verb reaches.
    reached = role("spawned" if step.verb == "spawn" else "reached")
    inner_voice = wording.aimed_at(reached) if clauses else wording
    lists = filter(is_actions, parts_of(step.value))
    inner = [point for one in lists for point in action_points(one, inner_voice, only)]
    return [*clauses[:-1], replace(clauses[-1], under=tuple(inner))] if clauses else inner


def _area_head(aim: Values, wording: Wording) -> str:
    figures = Figures(wording)
    who = area_words(area_of(aim), wording, figures, cells=aim.get("cells", False))
    words = wording("option.to", what=who)
    if "at_most" in aim:
        words = wording("area.at_most", rest=words, n=figures.of(aim["at_most"]))
    if "at_most" in aim or "order" in aim:
        words = wording(f"area.order.{aim.get('order', 'nearest')}", rest=words)
    return figures.noted(words)
