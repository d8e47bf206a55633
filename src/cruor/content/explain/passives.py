"""Describes what applies for as long as an effect lasts: modifiers, flags, immunities and auras."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cruor.content.explain.actions import area_words
from cruor.content.explain.formulas import (
    Amounts,
    condition_words,
    stat_meaning,
    value_of,
    without_minus,
)
from cruor.content.explain.traversal import nodes_of
from cruor.content.explain.wording import Clause, Wording, role
from cruor.rules.effect import Aura, EffectDefinition, Reading, Sense
from cruor.rules.errors import FormulaError
from cruor.rules.messages import Noun
from cruor.rules.tags import ANY, TagFilter
from cruor.script.syntax import Name

#: The stats that are the time of an action, in percent of a turn. For these, less is better.
TIMES = ("move_time", "attack_time", "cast_time", "item_time")


def passive_clauses(definition: EffectDefinition, wording: Wording) -> Iterator[Clause]:
    for stat, modifiers in definition.modifiers.items():
        for one in modifiers:
            words = stat_change(
                stat, one.operation, one.value, wording, reading(one.value, wording)
            )
            yield _conditional(one.condition, words, wording)
    for flag, condition in definition.flags.items():
        other = role("other" if flag == "sees_unseen" else "target")
        yield _conditional(condition, wording(f"flag.{flag}"), replace(wording, other=other))
    if (side := definition.side) in ("source", "nobody", "hero"):
        yield Clause(wording(f"side.{side}"))
    elif side is not None:
        yield Clause(wording("side.named", what=wording.side(side)))
    for key in ("immune", "cancels", "pauses"):
        if wanted := getattr(definition, key):
            yield filter_clause(key, wanted, wording)
    yield from (resist_clause(tag, share, wording) for tag, share in definition.resist.items())
    yield from (convert_clause(tag, into, wording) for tag, into in definition.converts.items())
    yield from (_aura(aura, wording) for aura in definition.auras)
    if names := tuple(wording.named(id, ["ability"]) for id in definition.abilities):
        yield Clause(wording("abilities", what=names, n=len(names)))
    if definition.upgrades is not None:
        yield _upgrades(definition.upgrades, wording)
    yield from (_sense(sense, wording) for sense in definition.senses)
    if (id := definition.looks_like) is not None:
        is_monster = wording.text.has(f"monster.{id}") or id not in wording.content.items
        yield Clause(
            wording("looks_like", what=Noun(f"{'monster' if is_monster else 'item'}.{id}"))
        )


def reading(formula: Reading, wording: Wording) -> float | None:
    """Returns a formula's current value, or None. It is known for any effect on a creature."""
    if wording.is_live and wording.dose is not None:
        with suppress(FormulaError):
            return formula(wording.dose, None)
    return value_of(formula, wording)


def stat_change(
    stat: str, operation: str, formula: Any, wording: Wording, value: float | None = None
) -> str:
    value = value_of(formula, wording) if value is None else value
    what = stat_meaning(stat, wording).words(wording, as_changed=True)
    words = _change(what, operation, formula, value, wording, is_time=stat in TIMES)
    return wording("change.strongest", rest=words) if operation == "strongest" else words


def _change(
    what: str, operation: str, formula: Any, value: float | None, wording: Wording, *, is_time: bool
) -> str:
    amounts, is_sum = Amounts(wording), operation in ("add", "strongest")
    if value is None and is_sum and (size := without_minus(formula)):
        key, n = "lower", amounts.spelled(size)
    elif value is None:
        key, n = "add" if is_sum else operation, amounts.spelled(formula)
    elif is_sum:
        key, n = "lower" if value < 0 else "raise", amounts.size(value, formula)
    else:
        key, n = operation, amounts.known(value, formula)
    if is_time and value is not None and operation != "multiply":
        n = wording("change.of_a_turn", n=n)
    words = amounts.noted(wording(f"change.{key}", what=what, n=n))
    unchanged = 0 if is_sum else 1 if operation == "multiply" else value
    if not is_time or value is None or unchanged is None or value == unchanged:
        return words
    return wording("change.faster" if value < unchanged else "change.slower", rest=words)


def _upgrades(formula: Reading, wording: Wording) -> Clause:
    # Here `item` is each of the bearer's items in turn, so a formula that reads it has no value.
    wording = wording.about_item(None)
    value = None if _reads("item", formula) else reading(formula, wording)
    what = wording("changed.upgrades")
    return Clause(_change(what, "add", formula, value, wording, is_time=False))


def _sense(sense: Sense, wording: Wording) -> Clause:
    amounts = Amounts(wording)
    if sense.radius is None:
        who = wording("area.level", who=wording("area.everyone"))
    else:
        who = wording("senses.within", n=amounts.of(sense.radius))
    words = amounts.noted(wording("senses", who=who))
    if sense.condition is not None:
        condition = condition_words(sense.condition, replace(wording, other=role("each")))
        words = wording("senses.if", rest=words, what=condition)
    return Clause(words)


def filter_clause(key: str, wanted: TagFilter, wording: Wording) -> Clause:
    return Clause(wording(key, what=wording.matching(wanted)))


def resist_clause(tag: str, share: Reading, wording: Wording) -> Clause:
    amounts, value = Amounts(wording), reading(share, wording)
    n = amounts.of(share, is_whole=False) if value is None else amounts.size(value, share)
    words = wording("resist.more" if value is not None and value < 0 else "resist.less", n=n)
    if tag != ANY:
        words = wording("resist.from", rest=words, what=wording.named(tag))
    return Clause(amounts.noted(words))


def convert_clause(tag: str, into: str, wording: Wording) -> Clause:
    return Clause(
        wording("converts", what=wording.matching(TagFilter.of(tag)), to=wording.effect(into))
    )


def _conditional(condition: "Reading | None", words: str, wording: Wording) -> Clause:
    # In a map of flags with conditions, an unconditional flag has the condition `true`.
    if condition is None or value_of(condition, replace(wording, known_names=frozenset())):
        return Clause(words)
    head = wording("while", what=condition_words(condition, wording))
    words = wording("then", head=head, rest=words)
    if wording.is_live and not _reads("other", condition) and reading(condition, wording) == 0:
        words = wording("not_now", rest=words)
    return Clause(words)


def _reads(head: str, formula: Reading) -> bool:
    """Whether a formula has a name that starts with `head`, such as `other.hp`."""
    return any(isinstance(node, Name) and node.parts[0] == head for node, _ in nodes_of(formula))


def _aura(aura: Aura, wording: Wording) -> Clause:
    amounts = Amounts(wording.aimed_at(role("each")))
    words = wording(
        "aura", who=area_words(aura.area, wording, amounts), what=wording.effect(aura.effect)
    )
    for key, formula in (("power", aura.power), ("stacks", aura.stacks)):
        if formula is not None:
            words = wording(f"does.apply.{key}", rest=words, n=amounts.of(formula))
    return Clause(amounts.noted(words))
