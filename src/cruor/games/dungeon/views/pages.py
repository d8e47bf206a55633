"""The pages on one creature: its sheet, and each of its effects, items and abilities."""

from functools import partial

from cruor.games.dungeon.kinds import Talent
from cruor.games.dungeon.play.actors import Hero, Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.growth import abilities_of_hero
from cruor.games.dungeon.schema import TALENTS
from cruor.games.dungeon.views import articles
from cruor.games.dungeon.views.descriptions import about
from cruor.games.dungeon.views.labels import signed
from cruor.games.dungeon.views.odds import odds_against
from cruor.games.dungeon.views.stat_table import stat_table
from cruor.rules.creature import Creature
from cruor.rules.effects.effect import Effect
from cruor.rules.words import Message
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Paragraph, Tab
from cruor.ui.panels import Panel


def hero_page(dungeon: Dungeon, text: Text) -> Panel:
    return Browser(text("sheet.title"), [Tab("", creature_entries(dungeon, dungeon.hero, text))])


def creature_entries(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> list[Entry]:
    content = dungeon.content
    entries = [sheet_entry(dungeon, creature, text), *effect_entries(dungeon, creature, text)]
    entries += [
        Entry(f" {text.show(one.name)}", partial(articles.item_article, one, content, text))
        for one in creature.equipment.values()
    ]
    ids = abilities_of_hero(dungeon) if isinstance(creature, Hero) else creature.kind.abilities
    entries += [
        Entry(f" {text.show(one.name)}", partial(articles.ability_article, one, content, text))
        for one in (content.abilities[id] for id in ids)
    ]
    return entries


def sheet_entry(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> Entry:
    return Entry(text.show(creature.name), partial(_sheet, dungeon, creature, text), palette.TITLE)


def effect_entries(
    dungeon: Dungeon, creature: Hero | Monster, text: Text, *, with_traits: bool = True
) -> list[Entry]:
    """Of its hidden effects, only those that it is known to have: its kind's, and her talents'."""
    traits = _traits(dungeon, creature) if with_traits else set()
    # What restrains it in this turn has had its last tick, but is still on the screen.
    lingering = [one for one in creature.restraints or () if not creature.has_effect(one.id)]
    effects = [*creature.effects, *(lingering if isinstance(creature, Hero) else ())]

    def entry(effect: Effect) -> Entry:
        cause = text.render(_cause(dungeon, creature, effect))
        article = partial(articles.effect_article, effect, dungeon.content, text, cause)
        label, colour = signed(effect.label(text), effect.definition)
        if effect.definition.hidden:
            label, colour = text.show(effect.definition.name), palette.TEXT
        return Entry(f" {label}", article, colour)

    return [entry(one) for one in effects if not one.definition.hidden or one.id in traits]


def _sheet(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> list[Paragraph]:
    content = dungeon.content
    page = [Paragraph([(text.show(creature.name), palette.TITLE)])]
    gauges = f"{text('side.hp')} {creature.hp}/{creature.max_hp}"
    if creature.max_mana:
        gauges += f", {text('side.mana')} {creature.mana}/{creature.max_mana}"
    if isinstance(creature, Hero):
        calling = text.name(f"class.{creature.kind.id}"), text("side.level", n=creature.level)
        page += articles.plain(", ".join((*calling, gauges)))
    else:
        page += articles.plain(about(f"monster.about.{creature.kind.id}", {}, text))
        page += [*articles.plain(gauges), *map(Paragraph, odds_against(dungeon, creature, text))]
    page += [articles.GAP, *stat_table(creature, content, text)]
    page += articles.section(text("book.nature"), articles.nature(creature.kind, content, text))
    talents = [
        Paragraph([(f"{text.show(one.name)}:", palette.GOOD), (words, palette.TEXT)])
        for one in _talents(dungeon, creature)
        for words in [about(f"talent.about.{one.id}", one.placeholders, text)]
    ]
    return page + articles.section(text("menu.talents"), talents)


def _talents(dungeon: Dungeon, creature: Creature) -> list[Talent]:
    ids, talents = (
        creature.talents if isinstance(creature, Hero) else (),
        dungeon.content.table(TALENTS),
    )
    return [talents[id] for id in dict.fromkeys(ids) if id in talents]


def _traits(dungeon: Dungeon, creature: Hero | Monster) -> set[str]:
    learnt = (id for talent in _talents(dungeon, creature) for id in talent.effects)
    return {*creature.kind.effects, *learnt}


def _cause(dungeon: Dungeon, bearer: Hero | Monster, effect: Effect) -> Message:
    source, hero = effect.source, dungeon.hero
    if source in (None, bearer) and effect.id in _traits(dungeon, bearer):
        return Message("cause.nature", {"name": bearer.name})
    if source is None:
        return Message("cause.nobody", {})
    # She knows who has harmed her, if she has ever seen it, but not who is behind a wall.
    is_known = isinstance(source, Monster) and source.is_known
    is_felt = is_known and bearer is hero and not effect.from_aura
    if is_felt or source is hero or dungeon.ctx.is_seen(source):
        return Message("cause.aura" if effect.from_aura else "cause.dose", {"name": source.name})
    return Message("cause.unseen", {})
