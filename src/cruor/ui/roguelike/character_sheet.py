"""The character sheet of the hero or a monster, with its effects, items and abilities."""

from functools import partial

from cruor.content.explain.effects import gist
from cruor.content.explain.wording import Sentence, capitalised
from cruor.roguelike.actors import Hero, Monster, abilities_of
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.kinds import Talent
from cruor.roguelike.objectives import objectives
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.sections import TALENTS
from cruor.rules.creature import Creature, Environment
from cruor.rules.effect import Effect, shown_effects
from cruor.rules.messages import Message, Noun, Phrase
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.browser import Browser, Entry, Paragraph, Tab
from cruor.ui.panels import Menu, Panel
from cruor.ui.roguelike import descriptions
from cruor.ui.roguelike.descriptions import about
from cruor.ui.roguelike.forecasts import odds_against
from cruor.ui.roguelike.knowledge import apparent_kind, is_disguised, is_effect_known, name_of
from cruor.ui.roguelike.labels import signed
from cruor.ui.roguelike.stat_table import stat_table


def hero_page(dungeon: Dungeon, text: Text) -> Panel:
    entries = [*creature_entries(dungeon, dungeon.hero, text), *_environment_entries(dungeon, text)]
    return Browser(text("sheet.title"), [Tab("", entries)])


def creature_entries(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> list[Entry]:
    content = dungeon.content
    entries = [sheet_entry(dungeon, creature, text), *effect_entries(dungeon, creature, text)]
    if is_disguised(dungeon, creature):
        return entries
    for item in creature.items:
        effects = [one for one in item.effects if is_effect_known(dungeon, one)]
        if item.is_worn or (item.is_active and effects):
            article = partial(descriptions.item_article, dungeon, item, text)
            entries.append(Entry(f" {descriptions.item_label(dungeon, item, text)}", article))
            entries += [_effect_entry(dungeon, creature, one, text, indent=2) for one in effects]
    entries += [
        Entry(f" {text.show(one.name)}", partial(descriptions.ability_article, one, content, text))
        for one in (content.abilities[id] for id in abilities_of(creature, content))
    ]
    return entries


def sheet_entry(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> Entry:
    name = text.show(name_of(dungeon, creature))
    return Entry(name, partial(_sheet, dungeon, creature, text), palette.TITLE)


def effect_entries(
    dungeon: Dungeon, creature: Hero | Monster, text: Text, *, with_traits: bool = True
) -> list[Entry]:
    """Returns an entry for each of a creature's own effects, without those of its items.

    Hidden effects are left out, except those that come from its kind or the hero's talents.
    """
    traits = _traits(dungeon, creature) if with_traits else set()
    # An effect that restrains it this turn may already have expired, but is still listed.
    lingering = [one for one in creature.restraints or () if not creature.has_effect(one.id)]
    return [
        _effect_entry(dungeon, creature, one, text)
        for one in (*creature.effects, *(lingering if isinstance(creature, Hero) else ()))
        if one.item is None and is_effect_known(dungeon, one)
        if not one.definition.hidden or one.id in traits
    ]


def _effect_entry(
    dungeon: Dungeon, bearer: Creature, effect: Effect, text: Text, indent: int = 1
) -> Entry:
    cause = text.render(_cause(dungeon, bearer, effect))
    article = partial(
        descriptions.effect_article, effect, dungeon.content, text, cause, name_of(dungeon, bearer)
    )
    is_game_rule = bearer is dungeon.bearer and effect.id in dungeon.rules.effects
    if is_game_rule and text.has(f"fx.about.{effect.id}"):
        article = partial(_rule_article, effect, text)
    label, colour = signed(effect.label(text), effect.definition)
    if effect.definition.hidden:
        label, colour = text.show(effect.definition.name), palette.TEXT
    return Entry(" " * indent + label, article, colour)


def _rule_article(effect: Effect, text: Text) -> list[Paragraph]:
    """An effect that the game puts on every run is mostly bookkeeping, so it is only described."""
    page = descriptions.title(text.show(effect.definition.name), text(f"fx.about.{effect.id}"))
    return [*page, descriptions.GAP, *descriptions.plain(text("sheet.full_rules"), palette.FAINT)]


def _environment_entries(dungeon: Dungeon, text: Text) -> list[Entry]:
    """Returns the effects of the level and of the run, each set under a summary."""
    entries: list[Entry] = []
    for bearer in (dungeon.floor.bearer, dungeon.bearer):
        if effects := shown_effects(bearer):
            name = capitalised(text.show(bearer.name))
            entries.append(
                Entry(name, partial(_summary, name, effects, dungeon, text), palette.TITLE)
            )
            entries += [_effect_entry(dungeon, bearer, one, text) for one in effects]
    return entries


def _summary(name: str, effects: list[Effect], dungeon: Dungeon, text: Text) -> list[Paragraph]:
    return descriptions.title(name) + [
        Paragraph([(f"{text.show(one.definition.name)}:", palette.GOOD), (words, palette.TEXT)])
        for one in effects
        for words in [gist(one, dungeon.content, text)]
    ]


def _sheet(dungeon: Dungeon, creature: Hero | Monster, text: Text) -> list[Paragraph]:
    content = dungeon.content
    page = [Paragraph([(text.show(name_of(dungeon, creature)), palette.TITLE)])]
    if isinstance(creature, Monster) and is_disguised(dungeon, creature):
        kind = apparent_kind(dungeon, creature)
        page += descriptions.plain(about(f"monster.about.{kind.id}", {}, text) if kind else "")
        return [*page, *map(Paragraph, odds_against(dungeon, creature, text))]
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
    page += [
        descriptions.GAP,
        *stat_table(creature, content, text, _unknown_causes(dungeon, creature)),
    ]
    page += descriptions.section(
        text("book.nature"), descriptions.nature(creature.kind, content, text)
    )
    talents = [
        Paragraph([(f"{text.show(one.name)}:", palette.GOOD), (words, palette.TEXT)])
        for one in _talents(dungeon, creature)
        for words in [about(f"talent.about.{one.id}", one.placeholders, text)]
    ]
    goals = objectives(dungeon, text) if isinstance(creature, Hero) else []
    return [
        *page,
        *descriptions.section(text("menu.talents"), talents),
        *descriptions.section(
            text("sheet.goals"), descriptions.listed(Sentence(0, goal) for goal in goals)
        ),
    ]


def _unknown_causes(dungeon: Dungeon, creature: Creature) -> set[Noun | Phrase]:
    """Returns the true names of a creature's gear and effects that the hero doesn't know."""
    gear = (one.name for one in creature.equipment.values() if name_of(dungeon, one) != one.name)
    effects = (one.definition.name for one in creature.effects if not is_effect_known(dungeon, one))
    return {*gear, *effects}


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


def _cause(dungeon: Dungeon, bearer: Creature, effect: Effect) -> Message:
    """Returns a sentence that says where an effect came from, as far as the hero knows."""
    source, hero = effect.source, dungeon.hero
    if effect.item is not None:
        return Message("cause.dose", {"name": name_of(dungeon, effect.item)})
    is_trait = isinstance(bearer, Hero | Monster) and effect.id in _traits(dungeon, bearer)
    if is_trait and source in (None, bearer):
        return Message("cause.nature", {"name": name_of(dungeon, bearer)})
    if isinstance(source, Environment):
        return Message("cause.dose", {"name": source.name})
    if source is None:
        return Message("cause.nobody", {})
    # Name an unseen source only if the hero has met it before and it affected her directly.
    is_known = isinstance(source, Monster) and source.is_known
    is_felt = is_known and bearer is hero and not effect.from_aura
    if is_felt or source is hero or dungeon.ctx.view.is_seen(source):
        key = "cause.aura" if effect.from_aura else "cause.dose"
        return Message(key, {"name": name_of(dungeon, source)})
    return Message("cause.unseen", {})


def effects_in_sight(session: Session[RoguelikeRun]) -> Panel:
    """Returns a panel that lists the effects on the creatures in sight, the level and the run."""
    dungeon, text = session.run.dungeon, session.text
    entries: list[Entry] = []
    creatures: list[Hero | Monster] = [dungeon.hero, *dungeon.in_sight()]
    for creature in creatures:
        if effects := effect_entries(dungeon, creature, text, with_traits=False):
            entries += [sheet_entry(dungeon, creature, text), *effects]
    entries += _environment_entries(dungeon, text)
    if not entries:
        return Menu(text("sheet.effects"), [], [(text("sheet.no_effects"), palette.TEXT)])
    return Browser(text("sheet.effects"), [Tab("", entries, chosen=1)])
