"""A list of actions in words: each verb, with its target, condition and chance round it."""

from collections.abc import Sequence
from dataclasses import replace

from cruor.content.actions.aiming import area_of
from cruor.content.explaining.figures import Figures
from cruor.content.explaining.formulas import condition_words
from cruor.content.explaining.outline import Point
from cruor.content.explaining.verbs import verb_words
from cruor.content.explaining.voice import Voice, role
from cruor.content.explaining.walking import is_actions, names_set_by, parts_of, steps_of
from cruor.content.provenance import Step, source_of
from cruor.content.shapes import Values
from cruor.rules.areas import Area
from cruor.rules.scope import Actions
from cruor.rules.tags import ANY, TagFilter


def action_points(actions: Actions | None, voice: Voice, only: Sequence[Step] = ()) -> list[Point]:
    """With `only`, a path of steps each inside the one before, the rest is left out."""
    if only:
        is_here = only[0] in steps_of(actions)
        return _step(only[0], replace(voice, settled=voice.fixed), only[1:]) if is_here else []
    steps, points = steps_of(actions), []
    # A message is worth a mention only where nothing else happens.
    for step in [step for step in steps if step.verb != "say"] or steps[:1]:
        # Once a number may have been changed, it can't be worked with.
        voice = replace(voice, settled=voice.settled - names_set_by(step))
        points += _step(step, voice, ())
    return points


def area_words(area: Area, voice: Voice, figures: Figures, *, cells: bool = False) -> str:
    """Those in it: "each enemy within 2 cells of the bearer"."""
    who = voice("area.cells" if cells else f"area.{area.side}")
    words = voice("area.within", who=who, n=figures.of(area.radius), name=voice.party(area.around))
    return voice("area.in_sight", rest=words) if area.in_sight else words


def _step(step: Step, outer: Voice, only: Sequence[Step]) -> list[Point]:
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


def _deed(step: Step, voice: Voice, only: Sequence[Step]) -> list[Point]:
    clauses = [Point(words) for words in verb_words(step, voice)]
    # Actions that wait on a verb, as a shot's do, are aimed at whatever it reaches.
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
