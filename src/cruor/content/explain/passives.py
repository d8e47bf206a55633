"""Describes what applies for as long as an effect lasts: modifiers, flags, immunities and auras."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cruor.content.explain.actions import area_words
from cruor.content.explain.formulas import Figures, condition_words, stat_meaning, value_of
from cruor.content.explain.traversal import nodes_in
from cruor.content.explain.wording import Point, Voice, role
from cruor.content.provenance import source_of
from cruor.rules.effect import Aura, EffectDefinition, Reading
from cruor.rules.errors import FormulaError
from cruor.rules.tags import ANY, TagFilter
from cruor.script.syntax import Name


def standing_points(definition: EffectDefinition, voice: Voice) -> Iterator[Point]:
    for stat, modifiers in definition.modifiers.items():
        for one in modifiers:
            words = stat_change(stat, one.operation, one.value, voice, reading(one.value, voice))
            yield _while(one.condition, words, voice)
    for flag, condition in definition.flags.items():
        yield _while(condition, voice(f"flag.{flag}"), replace(voice, other=role("target")))
    if (side := definition.side) in ("source", "nobody"):
        yield Point(voice(f"side.{side}"))
    elif side is not None:
        yield Point(voice("side.named", what=voice.named(side, ["explain.side"])))
    for key in ("immune", "cancels", "pauses"):
        if wanted := getattr(definition, key):
            yield filter_point(key, wanted, voice)
    yield from (resist_point(tag, share, voice) for tag, share in definition.resist.items())
    yield from (convert_point(tag, into, voice) for tag, into in definition.converts.items())
    yield from (_aura(aura, voice) for aura in definition.auras)


def reading(formula: Reading, voice: Voice) -> float | None:
    """Returns a formula's current value, or None. It is known for any effect on a creature."""
    if voice.is_live and voice.dose is not None:
        with suppress(FormulaError):
            return formula(voice.dose, None)
    return value_of(formula, voice)


def stat_change(
    stat: str, operation: str, formula: Any, voice: Voice, value: float | None = None
) -> str:
    value = value_of(formula, voice) if value is None else value
    figures, what = Figures(voice), stat_meaning(stat, voice).words(voice, as_changed=True)
    is_sum = operation in ("add", "strongest")
    if value is None:
        key, n = "add" if is_sum else operation, figures.spelled(formula)
    elif is_sum:
        key, n = "lower" if value < 0 else "raise", figures.size(value, formula)
    else:
        key, n = operation, figures.known(value, formula)
    words = figures.noted(voice(f"change.{key}", what=what, n=n))
    return voice("change.strongest", rest=words) if operation == "strongest" else words


def filter_point(key: str, wanted: TagFilter, voice: Voice) -> Point:
    return Point(voice(key, what=voice.matching(wanted)))


def resist_point(tag: str, share: Reading, voice: Voice) -> Point:
    figures, value = Figures(voice), reading(share, voice)
    n = figures.of(share, is_whole=False) if value is None else figures.size(value, share)
    words = voice("resist.more" if value is not None and value < 0 else "resist.less", n=n)
    if tag != ANY:
        words = voice("resist.from", rest=words, what=voice.named(tag))
    return Point(figures.noted(words))


def convert_point(tag: str, into: str, voice: Voice) -> Point:
    return Point(voice("converts", what=voice.matching(TagFilter.of(tag)), to=voice.effect(into)))


def _while(condition: "Reading | None", words: str, voice: Voice) -> Point:
    # In a map of flags with conditions, an unconditional flag has the condition `true`.
    if condition is None or value_of(condition, replace(voice, settled=frozenset())):
        return Point(words)
    head = voice("while", what=condition_words(condition, voice))
    words = voice("then", head=head, rest=words)
    if voice.is_live and not _reads_other(condition) and reading(condition, voice) == 0:
        words = voice("not_now", rest=words)
    return Point(words)


def _reads_other(condition: Reading) -> bool:
    parsed = source_of(condition)
    nodes = nodes_in(parsed.tree) if parsed else ()
    return any(isinstance(node, Name) and node.parts[0] == "other" for node, _ in nodes)


def _aura(aura: Aura, voice: Voice) -> Point:
    figures = Figures(voice.aimed_at(role("each")))
    words = voice("aura", who=area_words(aura.area, voice, figures), what=voice.effect(aura.effect))
    for key, formula in (("power", aura.power), ("stacks", aura.stacks)):
        if formula is not None:
            words = voice(f"does.apply.{key}", rest=words, n=figures.of(formula))
    return Point(figures.noted(words))
