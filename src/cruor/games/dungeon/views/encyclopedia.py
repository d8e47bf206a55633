"""The encyclopedia: every effect, monster and item, and the combinations that have been found."""

from collections.abc import Iterable, Set
from functools import partial

from cruor.content.content import Content
from cruor.content.explaining.combinations import Combination, Combinations
from cruor.content.explaining.effects import explain_effect
from cruor.content.explaining.things import explain_ability, explain_item
from cruor.games.dungeon.kinds import MonsterKind
from cruor.games.dungeon.play.actors import Monster
from cruor.games.dungeon.play.run import DungeonRun
from cruor.games.dungeon.schema import MONSTERS
from cruor.games.dungeon.views import articles
from cruor.games.dungeon.views.descriptions import about
from cruor.games.dungeon.views.discovering import Discoverer
from cruor.games.dungeon.views.labels import effect_colour
from cruor.games.dungeon.views.stat_table import stat_table
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError
from cruor.text.alphabet import alphabetical
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Paragraph, Tab
from cruor.ui.panels import Panel


def encyclopedia(session: Session[DungeonRun]) -> Panel:
    onlooker = session.run.dungeon.ctx.onlooker
    unsaved = onlooker.known if isinstance(onlooker, Discoverer) else set()
    return encyclopedia_of(session.content, session.text, unsaved)


def encyclopedia_of(content: Content, text: Text, also_found: Set[str] = frozenset()) -> Panel:
    """It needs no run. The discoveries are those in the user's file."""
    effects = (
        Entry(
            text.show(dose.definition.name),
            partial(articles.effect_article, dose, content, text),
            effect_colour(dose.definition),
        )
        for dose in map(content.make_effect, content.effects)
    )
    monsters = (
        Entry(text.show(kind.name), partial(_monster_article, kind, content, text))
        for kind in content.table(MONSTERS).values()
    )
    items = (
        Entry(text.show(item.name), partial(articles.item_article, item, content, text))
        for item in content.items.values()
    )
    lists = {"effects": effects, "monsters": monsters, "items": items}
    tabs = [Tab(text(f"book.{name}"), _in_order(entries)) for name, entries in lists.items()]
    tabs.append(_combinations(content, text, also_found))
    return Browser(text("book.title"), [tab for tab in tabs if tab.entries])


def _in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda one: alphabetical(one.label))


def _combinations(content: Content, text: Text, also_found: Set[str]) -> Tab:
    every, trouble = Combinations(content), ""
    try:
        found = Discoveries(Folders.of_user(), content.game).read() | also_found
    except RunFileError as error:
        found, trouble = set(also_found), text("book.unread", reason=str(error))
    entries = _in_order(
        Entry(one.title(text), partial(_combination_article, one, content, text))
        for id, one in every.items()
        if id in found
    )
    count = text("book.count", n=len(entries), total=len(every))
    summary = [
        *articles.title(count, text("book.unfound", n=len(every) - len(entries))),
        articles.GAP,
        *articles.plain(text("book.how_to_find"), palette.FAINT),
        *articles.plain(trouble, palette.BAD),
    ]
    return Tab(text("book.combinations"), [Entry(count, lambda: summary, palette.TITLE), *entries])


def _combination_article(one: Combination, content: Content, text: Text) -> list[Paragraph]:
    rules = articles.listed(one.explain(content, text))
    return [*articles.title(one.title(text)), *articles.section(text.show(one.owner.name), rules)]


def _monster_article(kind: MonsterKind, content: Content, text: Text) -> list[Paragraph]:
    description = about(f"monster.about.{kind.id}", {}, text)
    page = articles.title(f"{text.show(kind.name)} ({kind.glyph})", description)
    page += articles.depths(kind.found.items(), text)
    page += [articles.GAP, *stat_table(Monster(0, kind, content), content, text)]
    page += articles.section(text("book.nature"), articles.nature(kind, content, text))
    for item in (content.items[id] for id in kind.equipment):
        if item.on_hit is not None:
            sentences = explain_item(item, content, text)
            page += articles.section(text.show(item.name), articles.listed(sentences))
    for id in kind.effects:
        trait = explain_effect(content.make_effect(id), content, text)
        page += articles.section(trait.name, articles.listed(trait.parts["does"]))
    for ability in (content.abilities[id] for id in kind.abilities):
        sentences = explain_ability(ability, content, text)
        page += articles.section(text.show(ability.name), articles.listed(sentences))
    return page
