"""The encyclopedia: every effect, monster and item, and the combinations that have been found."""

from collections.abc import Collection, Iterable, Mapping, Set
from functools import partial
from types import MappingProxyType

from cruor.content.content import Content
from cruor.content.explain.combinations import Combination, Combinations
from cruor.content.explain.effects import explain_effect
from cruor.content.explain.items import explain_ability, explain_item
from cruor.roguelike.growth import grown_monster
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.sections import MONSTERS
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.messages import Noun
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError
from cruor.text.catalog import Text
from cruor.text.language import alphabetical
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Paragraph, Tab
from cruor.ui.panels import Panel
from cruor.ui.roguelike import descriptions
from cruor.ui.roguelike.descriptions import about
from cruor.ui.roguelike.discoveries import Discoverer
from cruor.ui.roguelike.labels import effect_colour
from cruor.ui.roguelike.stat_table import stat_table


def encyclopedia(session: Session[RoguelikeRun], discoverer: Discoverer | None) -> Panel:
    unsaved = set() if discoverer is None else discoverer.known
    appearances = session.run.dungeon.ctx.view.appearances
    looks = {
        id: appearances.hide_kind(session.content.items[id].name)
        for id in appearances.looks
        if appearances.is_hidden(id)
    }
    depth = session.run.dungeon.level.depth
    return encyclopedia_of(session.content, session.text, session.folders, unsaved, looks, depth)


def encyclopedia_of(
    content: Content,
    text: Text,
    folders: Folders | None = None,
    also_found: Set[str] = frozenset(),
    looks: Mapping[str, Noun] = MappingProxyType({}),
    depth: int = 1,
) -> Panel:
    """Build it without a run. It lists the discoveries saved in `folders`, and `also_found`.

    `looks` has the look of each unknown kind of item, which is listed only by that. Monsters
    are shown as they are at `depth`.
    """
    effects = (
        Entry(
            text.show(dose.definition.name),
            partial(descriptions.effect_article, dose, content, text),
            effect_colour(dose.definition),
        )
        for dose in map(content.make_effect, content.effects)
    )
    monsters = (
        Entry(text.show(kind.name), partial(_monster_article, kind, content, text, looks, depth))
        for kind in content.table(MONSTERS).values()
    )
    items = (
        Entry(text.show(look), partial(descriptions.unknown_article, look, text))
        if (look := looks.get(item.id))
        else Entry(
            text.show(item.name), partial(descriptions.item_kind_article, item, content, text)
        )
        for item in content.items.values()
    )
    lists = {"effects": effects, "monsters": monsters, "items": items}
    tabs = [Tab(text(f"book.{name}"), _in_order(entries)) for name, entries in lists.items()]
    tabs.append(_combinations(content, text, folders, also_found))
    return Browser(text("book.title"), [tab for tab in tabs if tab.entries])


def _in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda one: alphabetical(one.label))


def _combinations(
    content: Content, text: Text, folders: Folders | None, also_found: Set[str]
) -> Tab:
    every, found, trouble = Combinations(content), set(also_found), ""
    if folders is not None:
        try:
            found |= Discoveries(folders, content.game).read()
        except RunFileError as error:
            trouble = text("book.unread", reason=str(error))
    entries = _in_order(
        Entry(one.title(text), partial(_combination_article, one, content, text))
        for id, one in every.items()
        if id in found
    )
    count = text("book.count", n=len(entries), total=len(every))
    summary = [
        *descriptions.title(count, text("book.unfound", n=len(every) - len(entries))),
        descriptions.GAP,
        *descriptions.plain(text("book.how_to_find"), palette.FAINT),
        *descriptions.plain(trouble, palette.BAD),
    ]
    first = [Entry(count, lambda: summary, palette.TITLE)] if len(every) else []
    return Tab(text("book.combinations"), [*first, *entries])


def _combination_article(one: Combination, content: Content, text: Text) -> list[Paragraph]:
    rules = descriptions.listed(one.explain(content, text))
    return [
        *descriptions.title(one.title(text)),
        *descriptions.section(text.show(one.owner.name), rules),
    ]


def _monster_article(
    kind: MonsterKind, content: Content, text: Text, unknown: Collection[str], depth: int
) -> list[Paragraph]:
    description = about(f"monster.about.{kind.id}", {}, text)
    page = descriptions.title(f"{text.show(kind.name)} ({kind.glyph})", description)
    page += descriptions.depths(kind.found.items(), text)
    names = {content.items[id].name for id in unknown}
    if rules_of(content).monster_growth.stats:
        page += descriptions.plain(text("book.at_depth", n=depth), palette.FAINT)
    monster = grown_monster(0, kind, content, depth)
    page += [descriptions.GAP, *stat_table(monster, content, text, names)]
    page += descriptions.section(text("book.nature"), descriptions.nature(kind, content, text))
    for item in (content.items[id] for id in kind.equipment):
        if (item.on_hit or item.effects) and item.id not in unknown:
            sentences = explain_item(item, content, text)
            page += descriptions.section(text.show(item.name), descriptions.listed(sentences))
    for id in kind.effects:
        trait = explain_effect(content.make_effect(id), content, text)
        page += descriptions.section(trait.name, descriptions.listed(trait.parts["does"]))
    for ability in (content.abilities[id] for id in kind.abilities):
        sentences = explain_ability(ability, content, text)
        page += descriptions.section(text.show(ability.name), descriptions.listed(sentences))
    return page
