"""What an item, an ability or a monster is, in its author's few words."""

from collections.abc import Mapping

from cruor.games.dungeon.play.actors import Hero
from cruor.rules.items import Item
from cruor.text.catalog import Text


def about(key: str, numbers: Mapping[str, float], text: Text) -> str:
    return text(key, **numbers) if text.has(key) else ""


def describe(item: Item, hero: Hero, text: Text) -> str:
    words = about(f"item.about.{item.id}", item.numbers, text)
    figures = comparison(item, hero, text)
    return f"{figures}. {words}".rstrip() if figures else words


def comparison(item: Item, hero: Hero, text: Text) -> str:
    """Gear's numbers, beside those of what she wears."""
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
