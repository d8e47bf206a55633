"""Describes what an item or an ability does."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cruor.content.content import Content
from cruor.content.explain.actions import action_clauses
from cruor.content.explain.effects import behaviour_clauses, wording_for
from cruor.content.explain.formulas import Amounts, condition_words
from cruor.content.explain.limits import limits_of_given
from cruor.content.explain.passives import stat_change
from cruor.content.explain.wording import Clause, Sentence, Wording, role, sentences
from cruor.rules.definitions import Ability, Fit, ItemKind
from cruor.rules.inventory import Item
from cruor.rules.limits import FOREVER, whole
from cruor.rules.scope import Actions, Formula
from cruor.text.catalog import Text


def explain_item(item: ItemKind, content: Content, text: Text) -> list[Sentence]:
    """Describes a kind of item, with the numbers of a new one."""
    return _explain(Item(item), content, text, is_new=True)


def explain_item_instance(item: Item, content: Content, text: Text) -> list[Sentence]:
    """Describes one item as it is now. Affixes that are still unknown are left out."""
    return _explain(item, content, text, is_new=False)


def _explain(item: Item, content: Content, text: Text, *, is_new: bool) -> list[Sentence]:
    wording = Wording(content, text, role("user")).about_item(item)
    clauses = [
        *_while_held(item, wording),
        *_uses(item.kind, wording),
        *map(Clause, _state(item, wording, is_new=is_new)),
    ]
    return list(sentences(clauses))


def _while_held(item: Item, wording: Wording) -> Iterator[Clause]:
    kind, effects = item.kind, list(_effects(item, wording))
    worn = _stats(item.stats, wording)
    worn += wording.under(wording("item.each_upgrade"), _stats(kind.each_upgrade, wording))
    if kind.works_carried:
        yield from wording.under(wording("item.worn"), worn)
        head = wording("item.worn_or_carried" if kind.slot else "item.carried")
        yield from wording.under(head, effects)
    elif kind.slot:
        yield from wording.under(wording("item.worn"), worn + effects)
    elif kind.transfers:
        yield from effects
    else:
        for effect in item.known_effects:
            yield Clause(wording("item.unworn", what=wording.effect(effect.id)))


def _stats(stats: Mapping[str, int], wording: Wording) -> list[Clause]:
    return [Clause(stat_change(stat, "add", None, wording, n)) for stat, n in stats.items() if n]


def _effects(item: Item, wording: Wording) -> Iterator[Clause]:
    for effect in item.known_effects:
        words = wording("item.effect", what=wording.effect(effect.id))
        if effect.turns < FOREVER:
            words = wording("item.effect.turns", rest=words, n=effect.turns)
        own = wording_for(effect, wording.content, wording.text, wording.bearer)
        yield Clause(words, tuple(behaviour_clauses(effect, own)))


def _on_use(used: ItemKind | Ability, wording: Wording, *, is_aimed: bool) -> list[Clause]:
    head, target = wording("item.on_use"), role("target")
    wording = replace(wording, other=target)
    if is_aimed:
        is_on_cell = used.aim == "cell"
        head = wording("item.on_use_at_cell" if is_on_cell else "ability.aimed", n=used.range)
        wording = wording.aimed_at(target, is_on_cell=is_on_cell)
    moved = _transfer(used, wording, to_item=False) if used.on_use else []
    does = wording.under(head, moved + action_clauses(used.on_use, wording))
    return does + limits_of_given(used.on_use, wording)


def _on_item(
    used: ItemKind | Ability, fit: Fit, actions: Actions | None, wording: Wording
) -> list[Clause]:
    wording, items = wording.about_item(None), wording("items.one")
    items = wording("items.unknown", rest=items) if fit.unknown else items
    head = wording("item.on_item", what=wording.items_of_kind(items, fit.tags))
    does = _transfer(used, wording, to_item=True) + action_clauses(actions, wording)
    clauses = wording.under(head, does)
    if fit.condition is not None:
        clauses.append(
            Clause(wording("item.fits_if", what=condition_words(fit.condition, wording)))
        )
    return clauses + limits_of_given(actions, wording)


def _transfer(used: ItemKind | Ability, wording: Wording, *, to_item: bool) -> list[Clause]:
    if isinstance(used, Ability) or used.transfers is None:
        return []
    transfer, amounts = used.transfers, Amounts(wording)
    room: Formula = transfer.item_room if to_item else transfer.user_room
    words = wording(
        "item.transfers",
        name=wording.item if to_item else wording.bearer,
        what=wording.matching(transfer.effects),
        n=amounts.of(room),
    )
    return [Clause(amounts.noted(words))]


def _uses(kind: ItemKind, wording: Wording) -> Iterator[Clause]:
    yield from _on_use(kind, wording, is_aimed=kind.aim != "self")
    if kind.fits is not None:
        yield from _on_item(kind, kind.fits, kind.on_item, wording)
    victim = role("in_attack")
    on_hit = action_clauses(kind.on_hit, replace(wording, other=victim, target=victim))
    yield from wording.under(wording("item.on_hit"), on_hit)
    on_throw = action_clauses(kind.on_throw, wording.aimed_at(role("reached")))
    yield from wording.under(wording("item.on_throw", n=kind.range), on_throw)


def _state(item: Item, wording: Wording, *, is_new: bool) -> Iterator[str]:
    """Describes its upgrade level, charges, variables, tags and price."""
    kind = item.kind
    if item.base_upgrade or item.upgrade:
        words = wording("item.upgrade", n=f"{item.base_upgrade:+}")
        if item.upgrade != item.base_upgrade:
            words = wording("item.upgrade.counts_as", rest=words, n=f"{item.upgrade:+}")
        yield words
    if kind.charges:
        key = "item.charges" if is_new else "item.charges.left"
        words = wording(key, n=whole(item.charges), most=kind.charges)
        yield wording("item.charges.spent", rest=words) if kind.is_usable and is_new else words
    if kind.recharge:
        yield wording("item.recharge", n=kind.recharge)
    if numbers := tuple(
        f"{wording.named(name, ['variable'])} {wording.number(value)}"
        for name, value in item.variables.items()
        if value or not is_new
    ):
        yield wording("course.starts" if is_new else "course.now", what=numbers)
    # Not `item.tags`, which has those of unknown affixes.
    if tags := sorted(tag for tag in kind.tags if wording.text.has(f"tag.{tag}")):
        yield wording("course.tags", what=tuple(map(wording.named, tags)))
    if kind.price:
        yield wording("item.price", n=kind.price)


def explain_ability(ability: Ability, content: Content, text: Text) -> list[Sentence]:
    wording = Wording(content, text, role("user"))
    if ability.fits is not None:
        clauses = list(_on_item(ability, ability.fits, ability.on_use, wording))
    else:
        clauses = _on_use(ability, wording, is_aimed=bool(ability.range))
    if ability.only_if is not None:
        condition = condition_words(ability.only_if, wording)
        clauses.append(Clause(wording("ability.only_if", what=condition)))
    return list(sentences(clauses))
