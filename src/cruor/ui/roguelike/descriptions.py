"""Descriptions of effects, items and abilities: short ones for menus, and whole pages."""

from collections.abc import Iterable, Mapping, Sequence

from cruor.content.content import Content
from cruor.content.explain.effects import explain_effect
from cruor.content.explain.items import explain_ability, explain_item
from cruor.content.explain.wording import Sentence, Wording, capitalised
from cruor.roguelike.actors import Hero
from cruor.roguelike.kinds import Kind
from cruor.roguelike.sections import CLASSES, TALENTS
from cruor.rules.definitions import Ability, Colour, ItemKind
from cruor.rules.effect import Effect
from cruor.rules.tags import TagFilter
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Paragraph

GAP = Paragraph()
#: The deepest indentation shown. A mod's actions may be nested further than there is room for.
_MAX_INDENT = 8


def about(key: str, numbers: Mapping[str, float], text: Text) -> str:
    """Returns an optional description, or "" if the key has no text."""
    return text(key, **numbers) if text.has(key) else ""


def describe(item: ItemKind, hero: Hero, text: Text) -> str:
    words = about(f"item.about.{item.id}", item.numbers, text)
    figures = comparison(item, hero, text)
    return f"{figures}. {words}".rstrip() if figures else words


def comparison(item: ItemKind, hero: Hero, text: Text) -> str:
    """Returns the stats of a piece of equipment, beside those of the item worn in its slot."""
    if item.slot is None:
        return ""
    worn = hero.equipment.get(item.slot)
    present = worn.stats if worn else {}
    return ", ".join(
        text(
            "menu.compare",
            stat=text.name(f"stat.{stat}"),
            new=f"{item.stats.get(stat, 0):+}",
            old=f"{present.get(stat, 0):+}",
        )
        for stat in {**item.stats, **present}
    )


def title(name: str, description: str = "") -> list[Paragraph]:
    return [Paragraph([(capitalised(name), palette.TITLE)]), *plain(description)]


def plain(words: str, colour: Colour = palette.TEXT) -> list[Paragraph]:
    return [Paragraph([(words, colour)])] if words else []


def section(heading: str, paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    return [GAP, *plain(capitalised(heading), palette.TITLE), *paragraphs] if paragraphs else []


def listed(sentences: Iterable[Sentence]) -> list[Paragraph]:
    return [
        Paragraph([(words, palette.TEXT)], [("  " * min(depth, _MAX_INDENT) + "- ", palette.FAINT)])
        for depth, words in sentences
    ]


def effect_article(
    effect: Effect, content: Content, text: Text, cause: str = ""
) -> list[Paragraph]:
    explanation = explain_effect(effect, content, text, _heroes_abilities(content))
    page = [*title(explanation.name, explanation.about), *plain(cause, palette.WARNING)]
    for part, sentences in explanation.parts.items():
        page += section(text(f"explain.part.{part}"), listed(sentences))
    return page


def _heroes_abilities(content: Content) -> set[str]:
    born_with = (id for one in content.table(CLASSES).values() for id in one.abilities)
    return {*born_with, *(id for one in content.table(TALENTS).values() for id in one.abilities)}


def item_article(item: ItemKind, content: Content, text: Text) -> list[Paragraph]:
    page = title(text.show(item.name), about(f"item.about.{item.id}", item.numbers, text))
    if item.slot is not None:
        page += plain(text("book.slot", slot=text(f"slot.{item.slot}")), palette.FAINT)
    page += depths(item.found.items(), text)
    return page + section(text("explain.part.does"), listed(explain_item(item, content, text)))


def ability_article(ability: Ability, content: Content, text: Text) -> list[Paragraph]:
    description = about(f"ability.about.{ability.id}", ability.numbers, text)
    cost = plain(text("book.cost", mana=ability.mana, n=ability.cooldown), palette.FAINT)
    does = section(text("explain.part.does"), listed(explain_ability(ability, content, text)))
    return [*title(text.show(ability.name), description), *cost, *does]


def depths(found: Iterable[tuple[int, int]], text: Text) -> list[Paragraph]:
    """Returns a line that lists the depths at which something is found, if there are any."""
    where = tuple(sorted(depth for depth, weight in found if weight))
    return plain(text("book.found", depths=where, n=len(where)), palette.FAINT) if where else []


def nature(kind: Kind, content: Content, text: Text) -> list[Paragraph]:
    """Returns lines for the traits, immunities and resistances of a kind of creature."""
    wording = Wording(content, text, "")
    lines = []
    if traits := sorted(kind.tags - {kind.id}):
        lines.append(text("book.traits", what=tuple(map(wording.named, traits))))
    if kind.immune:
        lines.append(text("book.immune", what=wording.matching(kind.immune)))
    for tag, share in kind.resist.items():
        what = wording.matching(TagFilter.of(tag))
        lines.append(
            text("book.resists" if share >= 0 else "book.suffers", what=what, n=abs(share))
        )
    return listed(Sentence(0, line) for line in lines)
