"""The character sheet of the hero or a monster, with its effects, items and abilities."""

from functools import partial

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import abilities_of_hero
from cruor.roguelike.kinds import Talent
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.sections import TALENTS
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.messages import Message
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Paragraph, Tab
from cruor.ui.panels import Menu, Panel
from cruor.ui.roguelike import descriptions
from cruor.ui.roguelike.descriptions import about
from cruor.ui.roguelike.forecasts import odds_against
from cruor.ui.roguelike.labels import signed
from cruor.ui.roguelike.stat_table import stat_table


def hero_page(dungeon: Dungeon, text: Text) -> Panel:
    return Browser(text("sheet.title"), [Tab("", creature_entries(dungeon, dungeon.hero, text))])


def creature_entries(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> list[Entry]:
    content = dungeon.content
    entries = [sheet_entry(dungeon, creature, text), *effect_entries(dungeon, creature, text)]
    entries += [
        Entry(
            f" {text.show(one.name)}", partial(descriptions.item_article, one.kind, content, text)
        )
        for one in creature.equipment.values()
    ]
    ids = abilities_of_hero(dungeon) if isinstance(creature, Hero) else creature.kind.abilities
    entries += [
        Entry(f" {text.show(one.name)}", partial(descriptions.ability_article, one, content, text))
        for one in (content.abilities[id] for id in ids)
    ]
    return entries


def sheet_entry(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> Entry:
    return Entry(text.show(creature.name), partial(_sheet, dungeon, creature, text), palette.TITLE)


def effect_entries(
    dungeon: Dungeon, creature: Hero | Monster, text: Text, *, with_traits: bool = True
) -> list[Entry]:
    """Returns an entry for each of a creature's effects.

    Hidden effects are left out, except those that come from its kind or the hero's talents.
    """
    traits = _traits(dungeon, creature) if with_traits else set()
    # An effect that restrains it this turn may already have expired, but is still listed.
    lingering = [one for one in creature.restraints or () if not creature.has_effect(one.id)]
    effects = [*creature.effects, *(lingering if isinstance(creature, Hero) else ())]

    def entry(effect: Effect) -> Entry:
        cause = text.render(_cause(dungeon, creature, effect))
        article = partial(descriptions.effect_article, effect, dungeon.content, text, cause)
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
        class_and_level = (
            text.name(f"class.{creature.kind.id}"),
            text("side.level", n=creature.level),
        )
        page += descriptions.plain(", ".join((*class_and_level, gauges)))
    else:
        page += descriptions.plain(about(f"monster.about.{creature.kind.id}", {}, text))
        page += [
            *descriptions.plain(gauges),
            *map(Paragraph, odds_against(dungeon, creature, text)),
        ]
    page += [descriptions.GAP, *stat_table(creature, content, text)]
    page += descriptions.section(
        text("book.nature"), descriptions.nature(creature.kind, content, text)
    )
    talents = [
        Paragraph([(f"{text.show(one.name)}:", palette.GOOD), (words, palette.TEXT)])
        for one in _talents(dungeon, creature)
        for words in [about(f"talent.about.{one.id}", one.placeholders, text)]
    ]
    return page + descriptions.section(text("menu.talents"), talents)


def _talents(dungeon: Dungeon, creature: Creature) -> list[Talent]:
    ids, talents = (
        creature.talents if isinstance(creature, Hero) else (),
        dungeon.content.table(TALENTS),
    )
    return [talents[id] for id in dict.fromkeys(ids) if id in talents]


def _traits(dungeon: Dungeon, creature: Hero | Monster) -> set[str]:
    """Returns the ids of the effects that a creature has from its kind and talents."""
    learnt = (id for talent in _talents(dungeon, creature) for id in talent.effects)
    return {*creature.kind.effects, *learnt}


def _cause(dungeon: Dungeon, bearer: Hero | Monster, effect: Effect) -> Message:
    """Returns a sentence that says where an effect came from, as far as the hero knows."""
    source, hero = effect.source, dungeon.hero
    if source in (None, bearer) and effect.id in _traits(dungeon, bearer):
        return Message("cause.nature", {"name": bearer.name})
    if source is None:
        return Message("cause.nobody", {})
    # Name an unseen source only if the hero has met it before and it affected her directly.
    is_known = isinstance(source, Monster) and source.is_known
    is_felt = is_known and bearer is hero and not effect.from_aura
    if is_felt or source is hero or dungeon.ctx.view.is_seen(source):
        return Message("cause.aura" if effect.from_aura else "cause.dose", {"name": source.name})
    return Message("cause.unseen", {})


def effects_in_sight(session: Session[RoguelikeRun]) -> Panel:
    """Returns a panel that lists the effects on the hero and on every monster in sight."""
    dungeon, text = session.run.dungeon, session.text
    entries: list[Entry] = []
    creatures: list[Hero | Monster] = [dungeon.hero, *dungeon.in_sight()]
    for creature in creatures:
        if effects := effect_entries(dungeon, creature, text, with_traits=False):
            entries += [sheet_entry(dungeon, creature, text), *effects]
    if not entries:
        return Menu(text("sheet.effects"), [], [(text("sheet.no_effects"), palette.TEXT)])
    return Browser(text("sheet.effects"), [Tab("", entries, chosen=1)])
