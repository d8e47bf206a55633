"""Describes what an item or an ability does."""

from dataclasses import replace

from cruor.content.content import Content
from cruor.content.explain.actions import action_points
from cruor.content.explain.passives import stat_change
from cruor.content.explain.wording import Point, Sentence, Voice, role, sentences
from cruor.rules.abilities import Ability
from cruor.rules.items import Item
from cruor.text.catalog import Text


def explain_item(item: Item, content: Content, text: Text) -> list[Sentence]:
    voice, victim = Voice(content, text, role("user")), role("in_attack")
    stats = [Point(stat_change(stat, "add", None, voice, n)) for stat, n in item.stats.items()]
    on_hit = action_points(item.on_hit, replace(voice, other=victim, target=victim))
    on_throw = action_points(item.on_throw, voice.aimed_at(role("reached")))
    points = [
        *voice.under(voice("item.worn"), stats),
        *voice.under(voice("item.on_use"), action_points(item.on_use, voice)),
        *voice.under(voice("item.on_hit"), on_hit),
        *voice.under(voice("item.on_throw", n=item.range), on_throw),
    ]
    if kinds := sorted(tag for tag in item.tags if text.has(f"tag.{tag}")):
        points.append(Point(voice("course.tags", what=tuple(map(voice.named, kinds)))))
    return list(sentences(points))


def explain_ability(ability: Ability, content: Content, text: Text) -> list[Sentence]:
    user, target = role("user"), role("target")
    voice = Voice(content, text, user, other=target, target=target if ability.range else user)
    head = voice("ability.aimed" if ability.range else "item.on_use", n=ability.range)
    return list(sentences(voice.under(head, action_points(ability.on_use, voice))))
