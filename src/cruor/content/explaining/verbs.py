"""One verb in words.

A verb needs no code here. Its text is `does.VERB`, with its required key as `{n}` or `{what}`; and
each other key that is given adds `does.VERB.KEY`, which has the words so far as `{rest}`.
"""

from collections.abc import Callable
from typing import Any

from cruor.content.actions.doses import THAT, THIS
from cruor.content.actions.lists import VERBS
from cruor.content.explaining.figures import Figures, value_of
from cruor.content.explaining.formulas import FormulaWords
from cruor.content.explaining.terms import event_noun, meaning_of, own_number
from cruor.content.explaining.voice import GROUND_NAMES, Voice
from cruor.content.explaining.walking import is_actions, parts_of
from cruor.content.formulas import Constant
from cruor.content.provenance import Parsed, Step, source_of
from cruor.content.shapes import Record, Values
from cruor.rules.limits import FOREVER
from cruor.rules.tags import TagFilter
from cruor.rules.words import Argument, Noun
from cruor.script.syntax import Binary, Name

#: Keys that change how something looks, and not what happens.
FOR_SHOW = {"message", "numbers", "quietly", "arc", "rise", "flight_for"}
FOR_SHOW_IN = {"move": {"projectile", "variables"}, "shoot": {"variables"}}
_CHANGES = {"+": "raise", "-": "lower", "*": "multiply", "/": "divide"}


def verb_words(step: Step, voice: Voice) -> list[str]:
    """Its clauses. The actions inside it are told by the caller."""
    if step.verb in _SPECIAL:
        return _SPECIAL[step.verb](step, voice)
    if step.value is False:
        return []
    return [_clause(step, step.value, voice)]


def _clause(step: Step, given: Any, voice: Voice) -> str:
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
    key: str, value: Any, step: Step, voice: Voice, figures: Figures
) -> dict[str, Argument]:
    if callable(value) or isinstance(value, Parsed):
        return {"n": figures.of(value)}
    if isinstance(value, int | float):
        return {"n": value}
    if isinstance(value, dict):
        pairs = ((own_number(name, [name], voice).words(voice), one) for name, one in value.items())
        return {"what": tuple(f"{name} {figures.of(one, is_whole=False)}" for name, one in pairs)}
    return {"what": _thing(key, value, step, voice)}


def _thing(key: str, value: Any, step: Step, voice: Voice) -> Argument:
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


def _remove(step: Step, voice: Voice) -> list[str]:
    which = step.value["effects"]
    if which in (THIS, THAT):
        return [voice(f"does.remove.{which}")]
    return [_clause(step, step.value, voice)]


def _push(step: Step, voice: Voice) -> list[str]:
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
    """The name that is all of a formula."""
    parsed = source_of(formula)
    return parsed.tree.dotted if parsed and isinstance(parsed.tree, Name) else ""


def _move(step: Step, voice: Voice) -> list[str]:
    values = {"destination": "bearer"} | step.value
    # It can take both items and a creature, and each has a clause.
    others = [
        other for key, other in (("items", "creature"), ("creature", "items")) if key in values
    ]
    return [_clause(step, {**values, other: None}, voice) for other in others]


def _teleport(step: Step, voice: Voice) -> list[str]:
    usual = {} if "x" in step.value else {"radius": Constant(1)}
    return [_clause(step, usual | step.value, voice)]


def _ground(step: Step, voice: Voice) -> list[str]:
    values, clauses = step.value, []
    for key in (key for key in ("remove", "add") if key in values):
        given, figures = values[key], Figures(voice)
        what = (voice.named if key == "add" else voice.matching)(given, GROUND_NAMES)
        words = voice(f"does.ground.{key}", what=what, place=_place(voice))
        if "amount" in values and (key == "add" or "add" not in values):
            words = voice("does.ground.amount", rest=words, n=figures.of(values["amount"]))
        clauses.append(figures.noted(words))
    return clauses


def _cancel(step: Step, voice: Voice) -> list[str]:
    words, trigger = voice("does.cancel", what=event_noun(step.site)), step.site.trigger
    if trigger and trigger.event and trigger.event.is_action:
        words = voice(f"does.cancel.{'lose' if step.value else 'keep'}_turn", rest=words)
    return [words]


def _redirect(step: Step, voice: Voice) -> list[str]:
    return [voice("does.redirect", event=event_noun(step.site), what=voice.party(step.value))]


def _set(step: Step, voice: Voice) -> list[str]:
    return [_assignment(source_of(key), one, step, voice) for key, one in step.value.items()]


def _assignment(written: str, formula: Any, step: Step, voice: Voice) -> str:
    dotted, _, argument = written.removesuffix(")").partition("(")
    name = Name(0, tuple(dotted.split(".")), (Name(0, (argument,)),) if argument else ())
    words, figures, change = FormulaWords(step.site, voice), Figures(voice), "set"
    meaning, parsed = meaning_of(name, step.site, voice, words.amount), source_of(formula)
    assert meaning is not None, "only a name that formulas can read can be set"
    # `x + 2` for `x` is told as a rise of 2.
    tree = parsed and parsed.tree
    if (
        isinstance(tree, Binary)
        and tree.operator in _CHANGES
        and words.meaning(tree.left) == meaning
    ):
        change, formula = _CHANGES[tree.operator], Parsed(tree.right, parsed.site)
    what, n = meaning.words(voice, as_changed=True), figures.spelled(formula)
    return figures.noted(voice(f"change.{change}", what=what, n=n))


#: The verbs that read better than the general way would have them.
_SPECIAL: dict[str, Callable[[Step, Voice], list[str]]] = {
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
