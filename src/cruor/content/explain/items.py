"""Describes what an item or an ability does."""

from dataclasses import replace

from cruor.content.content import Content
from cruor.content.explain.actions import action_clauses
from cruor.content.explain.passives import stat_change
from cruor.content.explain.wording import Clause, Sentence, Wording, role, sentences
from cruor.rules.definitions import Ability, ItemKind
from cruor.rules.inventory import Item
from cruor.text.catalog import Text


def explain_item(item: ItemKind, content: Content, text: Text) -> list[Sentence]:
    wording, victim = Wording(content, text, role("user")), role("in_attack")
    stats = [Clause(stat_change(stat, "add", None, wording, n)) for stat, n in item.stats.items()]
    on_hit = action_clauses(item.on_hit, replace(wording, other=victim, target=victim))
    on_throw = action_clauses(item.on_throw, wording.aimed_at(role("reached")))
    clauses = [
        *wording.under(wording("item.worn"), stats),
        *wording.under(wording("item.on_use"), action_clauses(item.on_use, wording)),
        *wording.under(wording("item.on_hit"), on_hit),
        *wording.under(wording("item.on_throw", n=item.range), on_throw),
    ]
    if kinds := sorted(tag for tag in item.tags if text.has(f"tag.{tag}")):
        clauses.append(Clause(wording("course.tags", what=tuple(map(wording.named, kinds)))))
    return list(sentences(clauses))


def explain_item_instance(item: Item, content: Content, text: Text) -> list[Sentence]:
    """Describes one item as it is now. Affixes that are still unknown are left out."""
    return explain_item(replace(item.kind, stats=item.stats), content, text)


def explain_ability(ability: Ability, content: Content, text: Text) -> list[Sentence]:
    user, target = role("user"), role("target")
    wording = Wording(content, text, user, other=target, target=target if ability.range else user)
    head = wording("ability.aimed" if ability.range else "item.on_use", n=ability.range)
    return list(sentences(wording.under(head, action_clauses(ability.on_use, wording))))
