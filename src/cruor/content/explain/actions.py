"""Describes actions: each verb with its target, condition and chance."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cruor.content.actions.effects import THAT, THIS
from cruor.content.actions.lists import VERBS
from cruor.content.actions.targeting import area_of
from cruor.content.explain.formulas import (
    Amounts,
    FormulaWords,
    Meaning,
    condition_words,
    event_noun,
    meaning_of,
    own_number,
    supposing,
    value_of,
    without_minus,
)
from cruor.content.explain.traversal import (
    is_actions,
    names_set_by,
    nodes_in,
    parsed_actions,
    parts_of,
)
from cruor.content.explain.wording import GROUND_NAMES, ITEM_NAMES, Clause, Wording, role
from cruor.content.formulas import Constant
from cruor.content.provenance import Parsed, ParsedAction, source_of
from cruor.content.shapes import Record, Values
from cruor.content.site import GLOBAL_PARTIES
from cruor.rules.areas import Area
from cruor.rules.creature import Creature
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Argument, Noun
from cruor.rules.scope import Actions
from cruor.rules.tags import ANY, ITEM, TagFilter
from cruor.script.syntax import Binary, Expression, Name

#: Keys that affect only presentation, and so are not described.
COSMETIC_KEYS = {"message", "numbers", "quietly", "arc", "rise", "flight_for"}
COSMETIC_KEYS_BY_VERB = {"move": {"projectile", "variables"}, "shoot": {"variables"}}
_CHANGES = {"+": "raise", "-": "lower", "*": "multiply", "/": "divide"}


def verb_phrases(action: ParsedAction, wording: Wording) -> list[str]:
    """Returns the phrases for an action's verb. The caller describes any nested actions."""
    if action.verb in _SPECIAL:
        return _SPECIAL[action.verb](action, wording)
    if action.verb not in VERBS:
        return [_own_phrase(action, wording)]
    if action.value is False:
        return []
    return [_phrase(action, action.value, wording)]


def _own_phrase(action: ParsedAction, wording: Wording) -> str:
    """Describes an action of the game's Python: `does.own.VERB`, with each argument by its name."""
    amounts, verbs = Amounts(wording), wording.content.extensions.actions.values()
    function = next(one for one in verbs if one.id == action.verb)
    args: dict[str, Argument] = {"bearer": wording.bearer}
    for one in function.parameters:
        value = action.value.get(one.name, one.default)
        if callable(value):
            args[one.name] = amounts.of(value, is_whole=one.type is int)
        elif one.type is Creature:
            args[one.name] = wording.party(value)
        elif isinstance(value, int | float):
            args[one.name] = wording.number(value)
        else:
            args[one.name] = tuple(map(str, value)) if isinstance(value, tuple) else str(value)
    if wording.is_on_cell:
        args.setdefault("name", wording("that_cell"))
    return amounts.noted(wording(f"does.{action.verb}", **args))


def _phrase(action: ParsedAction, given: Any, wording: Wording) -> str:
    """Describes a verb: `does.VERB` with its required keys, extended for each optional key.

    A key that is a choice has a text for each value, `does.VERB.KEY.VALUE`.
    """
    verb, shape, amounts = action.verb, VERBS[action.verb].shape, Amounts(wording)
    args: dict[str, Argument] = {
        "bearer": wording.bearer,
        "item": wording.item,
        "place": _place(wording),
        "cell": wording("that_cell" if wording.is_on_cell else "cell_of"),
    }
    keys = shape.keys if isinstance(shape, Record) else {}
    values: Values = given if keys else {"": given}
    if "bearer" in values:
        args["name"] = wording.item
    described = [
        key for key in keys or values if key in values and not _is_left_out(verb, key, values)
    ]
    text = f"does.{verb}"
    for key in (key for key in described if not keys or keys[key].required):
        if wording.has(chosen := ".".join(filter(None, (text, key, str(values[key]))))):
            text = chosen
        elif values[key] is not True:
            args |= _arguments(key, values[key], action, wording, amounts)
    words = wording(text, **args)
    for key in (key for key in described if keys and not keys[key].required):
        value, text = values[key], f"does.{verb}.{key}"
        if key == "turns" and value_of(value, wording) == FOREVER:
            words = wording(f"{text}.forever", rest=words)
        elif isinstance(value, str) and wording.has(f"{text}.{value}"):
            words = wording(f"{text}.{value}", rest=words)
        else:
            words = wording(text, rest=words, **_arguments(key, value, action, wording, amounts))
    return amounts.noted(words)


def _is_left_out(verb: str, key: str, values: Values) -> bool:
    value = values[key]
    is_cosmetic = key in COSMETIC_KEYS or key in COSMETIC_KEYS_BY_VERB.get(verb, ())
    adds_nothing = key.endswith("_bonus") and isinstance(value, Constant) and not value.value
    is_blank = not value and not isinstance(value, TagFilter)
    # `bearer` changes the subject of the sentence.
    return (
        key == "bearer"
        or is_cosmetic
        or adds_nothing
        or is_blank
        or any(map(is_actions, parts_of(value)))
    )


def _arguments(
    key: str, value: Any, action: ParsedAction, wording: Wording, amounts: Amounts
) -> dict[str, Argument]:
    if callable(value) or isinstance(value, Parsed):
        return {"n": amounts.of(value)}
    if isinstance(value, int | float):
        return {"n": value}
    if isinstance(value, dict):
        pairs = (
            (own_number(name, [name], wording).words(wording), one) for name, one in value.items()
        )
        return {"what": tuple(f"{name} {amounts.of(one, is_whole=False)}" for name, one in pairs)}
    return {"what": _value_words(key, value, action, wording)}


def _value_words(key: str, value: Any, action: ParsedAction, wording: Wording) -> Argument:
    if isinstance(value, TagFilter):
        return wording.matching(value)
    if isinstance(value, frozenset):
        return tuple(wording.named(tag) for tag in sorted(value))
    if isinstance(value, tuple):
        return tuple(_value_words(key, one, action, wording) for one in value)
    if key in ("effect", "effects"):
        return wording(f"copy_of_{value}") if value in (THIS, THAT) else wording.effect(value)
    if key == "monster":
        return Noun(f"monster.{value}")
    # The hero's side has her name. The level and the run have no side of their own.
    others = ("hero",) if key == "side" else GLOBAL_PARTIES
    if value in (*action.site.parties.values(), *others, "nobody") and key != "projectile":
        return wording.party(value)
    return wording.side(value) if key == "side" else wording.named(value, [key])


def _place(wording: Wording) -> str:
    return wording("on_cell" if wording.is_on_cell else "under_creature")


def _remove(action: ParsedAction, wording: Wording) -> list[str]:
    which = action.value["effects"]
    if which in (THIS, THAT):
        return [wording(f"does.remove.{which}")]
    return [_phrase(action, action.value, wording)]


def _push(action: ParsedAction, wording: Wording) -> list[str]:
    values = dict(action.value)
    if "dx" in values or "dy" in values:
        values.pop("away_from", None)
        if [_lone_name(values.get(axis)) for axis in ("dx", "dy")] == ["event.dx", "event.dy"]:
            words = _phrase(action, {"cells": values["cells"]}, wording)
            return [wording("does.push.onward", rest=words)]
        return [_phrase(action, values, wording)]
    values.setdefault(
        "away_from", "source" if wording.party("target") == wording.bearer else "bearer"
    )
    cells = value_of(values["cells"], wording)
    if cells is None or cells >= 0:
        return [_phrase(action, values, wording)]
    amounts, centre = Amounts(wording), wording.party(values["away_from"])
    words = wording("does.push.pull", n=amounts.size(int(cells // 1), values["cells"]), what=centre)
    return [amounts.noted(words)]


def _lone_name(formula: object) -> str:
    """Returns the name if a formula is a single name, and otherwise ""."""
    parsed = source_of(formula)
    return parsed.tree.dotted if parsed and isinstance(parsed.tree, Name) else ""


def _move(action: ParsedAction, wording: Wording) -> list[str]:
    values = {"destination": "bearer"} | action.value
    # `move` can take both items and a creature. Each gets its own phrase.
    return [
        _phrase(action, {**values, other: None}, wording)
        for key, other in (("items", "creature"), ("creature", "items"))
        if key in values
    ]


def _teleport(action: ParsedAction, wording: Wording) -> list[str]:
    defaults = {} if "x" in action.value else {"radius": Constant(1)}
    return [_phrase(action, defaults | action.value, wording)]


def _ground(action: ParsedAction, wording: Wording) -> list[str]:
    values, phrases = action.value, []
    for key in (key for key in ("remove", "add") if key in values):
        given, amounts = values[key], Amounts(wording)
        what = (wording.named if key == "add" else wording.matching)(given, GROUND_NAMES)
        words = wording(f"does.ground.{key}", what=what, place=_place(wording))
        if "amount" in values and (key == "add" or "add" not in values):
            words = wording("does.ground.amount", rest=words, n=amounts.of(values["amount"]))
        phrases.append(amounts.noted(words))
    return phrases


def _give(action: ParsedAction, wording: Wording) -> list[str]:
    values, amounts = action.value, Amounts(wording)
    if "ability" in values:
        return [wording("does.give.ability", what=wording.named(values["ability"], ["ability"]))]
    what, n = Noun(f"item.{values['item']}"), amounts.of(values.get("count", Constant(1)))
    words = wording("does.give" if n == 1 else "does.give.count", what=what, n=n)
    if values["item"] not in wording.content.items:
        words = wording("does.give.random", what=wording.named(values["item"], ITEM_NAMES), n=n)
    if "upgrade" in values:
        words = wording("does.give.upgrade", rest=words, n=amounts.of(values["upgrade"]))
    words = amounts.noted(words)
    return [wording("does.give.on_cell", rest=words) if wording.is_on_cell else words]


def _take(action: ParsedAction, wording: Wording) -> list[str]:
    values, amounts = action.value, Amounts(wording)
    if "ability" in values:
        return [wording("does.take.ability", what=wording.named(values["ability"], ["ability"]))]
    receiver, count = values.get("give_to"), values.get("count", Constant(1))
    ending = {None: "", "ground": ".give_to.ground"}.get(receiver, ".give_to")
    whom = wording.party(receiver or "nobody")
    if values["item"].wanted == {ITEM}:
        words = wording(f"does.take.item{ending}", item=wording.item, what=whom)
        if value_of(count, wording) != 1 and _lone_name(count) != "item.count":
            words = wording("does.take.item.count", rest=words, n=amounts.of(count))
    else:
        what = wording.items_of_kind(
            wording("does.take.count", n=amounts.of(count)), values["item"]
        )
        words = wording("does.take", what=what)
        words = wording(f"does.take{ending}", rest=words, what=whom) if ending else words
    return [amounts.noted(words)]


def _affix(action: ParsedAction, wording: Wording) -> list[str]:
    words, pool = _phrase(action, action.value, wording), action.value["pool"]
    if pool == TagFilter.of(ANY):
        return [words]
    return [wording("does.affix.pool", rest=words, what=wording.matching(pool))]


def _become(action: ParsedAction, wording: Wording) -> list[str]:
    if {*action.value} == {"original"}:
        return [wording("does.become.back")]
    kinds = (
        wording("does.become.original")
        if id == "original"
        else wording.text.show(Noun(f"monster.{id}"), "a_object")
        for id in dict.fromkeys(action.value)
    )
    return [wording("does.become", what=wording.joined("or", kinds))]


def _quest(action: ParsedAction, wording: Wording) -> list[str]:
    id, _, stage = action.value.partition(".")
    change = stage if stage in ("done", "failed") else "moves" if stage else "begins"
    return [wording(f"does.quest.{change}", what=wording.text.name(f"quest.{id}"))]


def _delay(action: ParsedAction, wording: Wording) -> list[str]:
    formula, amounts = action.value, Amounts(wording)
    share, size = value_of(formula, wording), without_minus(formula)
    if share is not None:
        words = wording(
            "does.delay.sooner" if share < 0 else "does.delay", n=amounts.size(share, formula)
        )
    else:
        words = wording(
            "does.delay.sooner" if size else "does.delay", n=amounts.of(size or formula)
        )
        nodes = nodes_in((size or source_of(formula)).tree)
        if not size and any(getattr(node, "operator", "") == "-" for node, _ in nodes):
            words = wording("does.delay.either", rest=words)
    return [amounts.noted(words)]


def _cancel(action: ParsedAction, wording: Wording) -> list[str]:
    words, trigger = wording("does.cancel", what=event_noun(action.site)), action.site.trigger
    if trigger and trigger.event and trigger.event.is_action:
        words = wording(f"does.cancel.{'lose' if action.value else 'keep'}_turn", rest=words)
    return [words]


def _redirect(action: ParsedAction, wording: Wording) -> list[str]:
    return [
        wording("does.redirect", event=event_noun(action.site), what=wording.party(action.value))
    ]


def _set(action: ParsedAction, wording: Wording) -> list[str]:
    return [_assignment(source_of(key), one, action, wording) for key, one in action.value.items()]


def _assignment(written: str, formula: Any, action: ParsedAction, wording: Wording) -> str:
    dotted, _, argument = written.removesuffix(")").partition("(")
    name = Name(0, tuple(dotted.split(".")), (Name(0, (argument,)),) if argument else ())
    words = FormulaWords(action.site, wording)
    meaning, parsed = meaning_of(name, action.site, wording, words.amount), source_of(formula)
    assert meaning is not None, "only a name that formulas can read can be set"
    # After "the hero's gold", a plain "gold" would be read as hers.
    amounts = Amounts(replace(wording, names_owners=bool(meaning.owner)))
    change, formulas = "set", {"n": formula}
    if parsed and (found := _as_change(parsed.tree, meaning, words)):
        change, trees = found
        formulas = {key: Parsed(one, parsed.site) for key, one in trees.items()}
    numbers = {key: amounts.spelled(one) for key, one in formulas.items()}
    what = meaning.words(wording, as_changed=True)
    return amounts.noted(wording(f"change.{change}", what=what, **numbers))


def _as_change(
    tree: Expression, meaning: Meaning, words: FormulaWords
) -> tuple[str, dict[str, Expression]] | None:
    """Reads `x + 2` as raising `x` by 2, and `min(x + 2, 9)` as raising it up to a limit.

    Returns the key under `change` and that text's amounts, or None for any other formula.
    """
    if isinstance(tree, Binary) and tree.operator in _CHANGES:
        is_same = words.meaning(tree.left) in (meaning, _stored_as(meaning))
        return (_CHANGES[tree.operator], {"n": tree.right}) if is_same else None
    if isinstance(tree, Name) and len(tree.arguments) == 2:
        for inner, limit in (tree.arguments, tree.arguments[::-1]):
            found = _as_change(inner, meaning, words)
            if found and words.wording.has(f"change.{found[0]}.{tree.dotted}"):
                return f"{found[0]}.{tree.dotted}", found[1] | {"limit": limit}
    return None


def _stored_as(meaning: Meaning) -> Meaning:
    """Setting `item.upgrade` changes the number that `item.base_upgrade` reads."""
    return replace(meaning, key="item.base_upgrade") if meaning.key == "item.upgrade" else meaning


#: The verbs that need wording of their own, in place of `_phrase`.
_SPECIAL: dict[str, Callable[[ParsedAction, Wording], list[str]]] = {
    "remove": _remove,
    "push": _push,
    "move": _move,
    "teleport": _teleport,
    "ground": _ground,
    "give": _give,
    "take": _take,
    "affix": _affix,
    "become": _become,
    "delay": _delay,
    "quest": _quest,
    "cancel": _cancel,
    "redirect": _redirect,
    "set": _set,
    "do": lambda action, wording: [],
}


def action_clauses(
    actions: Actions | None, wording: Wording, only: Sequence[ParsedAction] = ()
) -> list[Clause]:
    """Describes an action list.

    If `only` is a path from `paths_in`, just the actions on that path are described.
    """
    if only:
        if only[0] not in parsed_actions(actions):
            return []
        return _with_options(only[0], replace(wording, known_names=wording.constants), only[1:])
    listed, clauses = parsed_actions(actions), []
    # `say` is mentioned only if the list does nothing else.
    for action in [action for action in listed if action.verb != "say"] or listed[:1]:
        # After an action may have set a number, its value is no longer known.
        wording = replace(wording, known_names=wording.known_names - names_set_by(action))
        clauses += _with_options(action, wording, ())
    return clauses


def area_words(area: Area, wording: Wording, amounts: Amounts, aim: Values | None = None) -> str:
    """Describes who is in an area: "each enemy within 2 cells of the bearer".

    `aim` is the option `to` that the area comes from, if it does.
    """
    aim, centre = aim or {}, wording.party(area.around)
    who = wording("area.cells" if aim.get("cells") else f"area.{area.side}")
    if area.radius is None:
        key = "area.level_in_sight" if area.in_sight else "area.level"
        return wording(key, who=who, name=centre)
    n = amounts.of(area.radius)
    if "x" in aim and n == 0:
        who = wording("area.one_cell") if aim.get("cells") else who
        words = wording("area.at_cell", who=who, x=amounts.of(aim["x"]), y=amounts.of(aim["y"]))
    elif "x" in aim:
        words = wording(
            "area.around_cell", who=who, n=n, x=amounts.of(aim["x"]), y=amounts.of(aim["y"])
        )
    else:
        words = wording("area.within", who=who, n=n, name=centre)
    return wording("area.in_sight", rest=words) if area.in_sight else words


def _with_options(
    action: ParsedAction, outer: Wording, only: Sequence[ParsedAction]
) -> list[Clause]:
    """Describes one action: its verb, nested under a heading for each option."""
    options, wording = action.options, outer
    aim: str | Values | None = source_of(options.get("to"))
    if isinstance(aim, str):
        wording = outer if aim == "target" else outer.aimed_at(outer.party(aim))
    elif aim is not None:
        is_on_cell = aim.get("cells", False)
        wording = outer.aimed_at(role("occupant" if is_on_cell else "each"), is_on_cell=is_on_cell)

    holder = wording
    if "each_item" in options:
        wording = wording.about_item(None)

    clauses = _verb_clauses(action, supposing(options.get("if"), wording), only)
    if "chance" in options:
        amounts = Amounts(wording)
        chance = wording("option.chance", n=amounts.of(options["chance"], is_whole=False))
        clauses = wording.under(amounts.noted(chance), clauses)
    if "if" in options:
        clauses = wording.under(
            wording("option.if", what=condition_words(options["if"], wording)), clauses
        )
    clauses += wording.under(
        wording("option.else"), action_clauses(options.get("else"), wording, only)
    )
    if "each_effect" in options:
        wanted = options["each_effect"]
        key = "every_effect" if wanted == TagFilter.of(ANY) else "each_effect"
        clauses = wording.under(wording(f"option.{key}", what=wording.matching(wanted)), clauses)
    if "each_item" in options:
        clauses = wording.under(_items_heading(options["each_item"], holder), clauses)
    if isinstance(aim, dict):
        clauses = wording.under(_area_heading(aim, outer), clauses)
    if "times" in options:
        amounts = Amounts(outer)
        times = wording("option.times", n=amounts.of(options["times"]))
        clauses = wording.under(amounts.noted(times), clauses)
    return clauses


def _verb_clauses(
    action: ParsedAction, wording: Wording, only: Sequence[ParsedAction]
) -> list[Clause]:
    phrases = [Clause(words) for words in verb_phrases(action, wording)]
    # Nested actions, such as a shot's `on_arrival`, are aimed at whatever the verb reaches.
    reached = role("spawned" if action.verb == "spawn" else "reached")
    inner_wording = wording.aimed_at(reached) if phrases else wording
    lists = filter(is_actions, parts_of(action.value))
    inner = [clause for one in lists for clause in action_clauses(one, inner_wording, only)]
    return [*phrases[:-1], replace(phrases[-1], under=tuple(inner))] if phrases else inner


def _items_heading(selection: Values, wording: Wording) -> str:
    amounts, items = Amounts(wording), wording("items.every")
    if "at_most" in selection:
        order = selection.get("order", "first")
        items = wording(f"items.{order}", n=amounts.of(selection["at_most"]))
    if selection.get("unknown"):
        items = wording("items.unknown", rest=items)
    key = f"option.each_item.{selection['where']}" if "where" in selection else "option.each_item"
    what = wording.items_of_kind(items, selection["with"])
    return amounts.noted(wording(key, what=what, place=_place(wording)))


def _area_heading(aim: Values, wording: Wording) -> str:
    amounts = Amounts(wording)
    who = area_words(area_of(aim), wording, amounts, aim)
    words = wording("option.to", what=who)
    if "at_most" in aim:
        words = wording("area.at_most", rest=words, n=amounts.of(aim["at_most"]))
    if "at_most" in aim or "order" in aim:
        words = wording(f"area.order.{aim.get('order', 'nearest')}", rest=words)
    return amounts.noted(words)
