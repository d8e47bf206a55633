"""Descriptions of effects, items and abilities: short ones for menus, and whole pages."""

from collections.abc import Iterable, Mapping, Sequence

from cruor.content.content import Content
from cruor.content.explain.effects import explain_effect, gist
from cruor.content.explain.items import explain_ability, explain_item, explain_item_instance
from cruor.content.explain.wording import Sentence, Wording, capitalised
from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hero import replaced_by
from cruor.roguelike.kinds import Kind
from cruor.roguelike.sections import CLASSES, TALENTS
from cruor.rules.definitions import Ability, Colour, ItemKind
from cruor.rules.effect import Effect
from cruor.rules.inventory import Item
from cruor.rules.messages import Name
from cruor.rules.tags import TagFilter
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Paragraph
from cruor.ui.roguelike.knowledge import apparent_item, name_of

GAP = Paragraph()
#: The deepest indentation shown. A mod's actions may be nested further than there is room for.
_MAX_INDENT = 8


def about(key: str, numbers: Mapping[str, float], text: Text) -> str:
    """Returns an optional description, or "" if the key has no text."""
    return text(key, **numbers) if text.has(key) else ""


def item_label(dungeon: Dungeon, item: Item, text: Text) -> str:
    """Returns an item's name, with its charges if they are known, and its count."""
    label, seen = text.show(name_of(dungeon, item)), apparent_item(dungeon, item)
    if seen and seen.kind.charges:
        label += f" ({int(seen.charges)}/{seen.kind.charges})"
    # The count comes last, so that it isn't taken for the option's number.
    return label + (f" x{item.count}" if item.count > 1 else "")


def describe(dungeon: Dungeon, thing: Item | Monster, text: Text) -> str:
    """Returns a short description of an item, or of the item that a monster looks like."""
    item = apparent_item(dungeon, thing)
    if item is None:
        return text("menu.unknown")
    figures = comparison(dungeon, item, text)
    words = about(f"item.about.{item.id}", item.kind.numbers, text)
    effects = [
        f"{capitalised(text.show(one.definition.name))}: {gist(one, dungeon.content, text)}"
        for one in undescribed_effects(item, text)
    ]
    parts = (figures and f"{figures}.", words, *effects, _unknown_affix(dungeon, item, text))
    return " ".join(filter(None, parts))


def undescribed_effects(item: Item, text: Text) -> list[Effect]:
    """Returns its known effects. A description is taken to cover those that the whole kind has."""
    covered = item.kind.effects if text.has(f"item.about.{item.id}") else ()
    return [one for one in item.known_effects if one.id not in covered]


def _unknown_affix(dungeon: Dungeon, item: Item, text: Text) -> str:
    return "" if dungeon.ctx.view.appearances.is_fully_known(item) else text("menu.unknown_affix")


def comparison(dungeon: Dungeon, item: Item, text: Text) -> str:
    """Returns the stats and effects of known gear, beside those of what it would displace."""
    if item.slot is None:
        return ""
    if item.is_worn:
        return ", ".join(f"{text.name(f'stat.{stat}')} {n:+}" for stat, n in item.stats.items())
    displaced = replaced_by(dungeon, item)
    old = displaced and apparent_item(dungeon, displaced)
    present = old.stats if old else {}
    parts = [
        text(
            "menu.compare",
            stat=text.name(f"stat.{stat}"),
            new=f"{item.stats.get(stat, 0):+}",
            old="?" if displaced and not old else f"{present.get(stat, 0):+}",
        )
        for stat in {**item.stats, **present}
    ]
    # An effect that is named after its item would only repeat that name.
    after = [one.definition.name for one in item.known_effects if one.id != item.id]
    before = [one.definition.name for one in old.known_effects if one.id != old.id] if old else []
    for key, these, those in (("menu.gains", after, before), ("menu.loses", before, after)):
        if names := tuple(name for name in these if name not in those):
            parts.append(text(key, what=names))
    if displaced and len(item.kind.slot_keys) > 1:
        parts.append(text("menu.displaces", item=name_of(dungeon, displaced)))
    return ", ".join(parts)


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
    effect: Effect, content: Content, text: Text, cause: str = "", bearer: Name | None = None
) -> list[Paragraph]:
    """`bearer` is the name by which the hero knows the creature that it is on."""
    explanation = explain_effect(effect, content, text, _heroes_abilities(content), bearer)
    page = [*title(explanation.name, explanation.about), *plain(cause, palette.WARNING)]
    for part, sentences in explanation.parts.items():
        page += section(text(f"explain.part.{part}"), listed(sentences))
    return page


def _heroes_abilities(content: Content) -> set[str]:
    born_with = (id for one in content.table(CLASSES).values() for id in one.abilities)
    return {*born_with, *(id for one in content.table(TALENTS).values() for id in one.abilities)}


def item_article(dungeon: Dungeon, thing: Item | Monster, text: Text) -> list[Paragraph]:
    """Returns the page of one item as it is now, or of the item that a monster looks like."""
    item = apparent_item(dungeon, thing)
    if item is None:
        return unknown_article(name_of(dungeon, thing), text)
    does = listed(explain_item_instance(item, dungeon.content, text))
    return [
        *_item_heading(item.name, item.kind, text),
        *plain(_unknown_affix(dungeon, item, text), palette.WARNING),
        *section(text("explain.part.does"), does),
    ]


def item_kind_article(kind: ItemKind, content: Content, text: Text) -> list[Paragraph]:
    does = section(text("explain.part.does"), listed(explain_item(kind, content, text)))
    return _item_heading(kind.name, kind, text) + does


def unknown_article(look: Name, text: Text) -> list[Paragraph]:
    return title(text.show(look), text("menu.unknown"))


def _item_heading(name: Name, kind: ItemKind, text: Text) -> list[Paragraph]:
    page = title(text.show(name), about(f"item.about.{kind.id}", kind.numbers, text))
    if kind.slot is not None:
        page += plain(text("book.slot", slot=text.name(f"slot.{kind.slot}")), palette.FAINT)
    return page + depths(kind.found.items(), text)


def ability_cost(ability: Ability, text: Text) -> str:
    """Returns a sentence on its cooldown, and on its mana if it costs any."""
    key = "book.cost" if ability.mana else "book.cooldown"
    return text(key, mana=ability.mana, n=ability.cooldown)


def ability_article(ability: Ability, content: Content, text: Text) -> list[Paragraph]:
    description = about(f"ability.about.{ability.id}", ability.numbers, text)
    cost = plain(ability_cost(ability, text), palette.FAINT)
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
