"""Detects what the hero finds, and saves it: combinations, and whatever else the game records."""

from collections.abc import Iterable, Set
from contextlib import suppress
from functools import partial

from cruor.content.explain.combinations import Combinations, combination_id
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Level
from cruor.roguelike.record import Record, tracked_discoveries
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.creature import Creature, Environment
from cruor.rules.definitions import Reaction, Terrain
from cruor.rules.effect import EffectDefinition
from cruor.rules.events import ConditionTested, Damage, Dose, DoseOffered
from cruor.rules.tags import TagFilter
from cruor.rules.world import Cell, cells_within
from cruor.runs.discoveries import Discoveries, RunDiscoveries
from cruor.runs.notices import reason_for
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError
from cruor.ui.roguelike.knowledge import is_disguised, is_effect_known


class Discoverer:
    """Listens to a run for discoveries. It never changes how the run goes."""

    def __init__(self, dungeon: Dungeon, old: Set[str], found: Set[str] = frozenset()) -> None:
        """`old` is what other runs found first, and `found` what this one has found so far."""
        self._dungeon = dungeon
        self.combinations = Combinations(dungeon.content)
        self.found = set(found)
        self.record = Record(self.found, old)
        self._news: list[str] = []
        #: The level and its visible terrain, as they were after the last command.
        self._last_view: tuple[Level, dict[Cell, set[Terrain]]] = dungeon.level, {}
        dungeon.ctx.listen(DoseOffered, self._on_dose_offered)
        dungeon.ctx.listen(Dose, self._on_dose_or_damage)
        dungeon.ctx.listen(Damage, self._on_dose_or_damage)
        dungeon.ctx.listen(ConditionTested, self._on_condition)

    @property
    def known(self) -> set[str]:
        """What any run has found."""
        return self.found | self.record.old

    def take_news(self) -> list[str]:
        """The ids that this run has found for the first time since this was last asked."""
        self._check_terrain()
        news, self._news = self._news, []
        news += sorted(tracked_discoveries(self._dungeon) - self.found)
        self.found.update(news)
        return news

    def _is_recognised(self, creature: Creature) -> bool:
        """Whether the hero sees it for what it is. The level and the run are always in view."""
        is_seen = isinstance(creature, Environment) or self._dungeon.ctx.view.is_seen(creature)
        return is_seen and not is_disguised(self._dungeon, creature)

    def _known_effects(self, creature: Creature) -> list[EffectDefinition]:
        effects = creature.effects if self._is_recognised(creature) else []
        return [one.definition for one in effects if is_effect_known(self._dungeon, one)]

    def _on_dose_offered(self, offered: DoseOffered) -> None:
        target, dose = offered
        for held in self._known_effects(target):
            self._find_among(held, held.immune, dose.tags)
            self._find(held, dose.tags & held.converts.keys())

    def _on_dose_or_damage(self, event: Dose | Damage) -> None:
        for held in self._known_effects(event.target):
            if isinstance(event, Damage):
                self._find(held, event.tags & held.resist.keys())
            elif held is not (given := event.effect.definition):
                self._find_among(given, given.cancels, held.tags)

    def _on_condition(self, tested: ConditionTested) -> None:
        action, scope, holds = tested
        for question in self.combinations.questions.get(action, ()):
            id, effect = question.combination, getattr(scope, "effect", None)
            if holds == question.is_negated or id in self.found:
                continue
            is_known = effect is None or is_effect_known(self._dungeon, effect)
            if is_known and self._is_recognised(scope.bearer) and question.ask(scope):
                self._note(id)

    def _check_terrain(self) -> None:
        """Find terrain reactions by comparing two views, since they emit no event."""
        level, visible = self._dungeon.level, self._dungeon.ctx.view.visible
        now = {cell: set(layers) for cell, layers in level.terrain.items() if visible.item(cell)}
        (last_level, before), self._last_view = self._last_view, (level, now)
        for cell, layers in before.items() if last_level is level else ():
            for gone in layers - now.get(cell, set()) if visible.item(cell) else ():
                for reaction in gone.reacts:
                    self._check_reaction(gone, reaction, cell, before)

    def _check_reaction(
        self, gone: Terrain, reaction: Reaction, cell: Cell, before: dict[Cell, set[Terrain]]
    ) -> None:
        left = {terrain.id for terrain in self._last_view[1].get(cell, ())}
        if reaction.becomes is None or reaction.becomes in left:
            for near in cells_within(cell, reaction.reach):
                for agent in before.get(near, set()) - {gone}:
                    self._find_among(gone, reaction.agents, agent.tags)

    def _find_among(
        self, owner: EffectDefinition | Terrain, wanted: TagFilter, tags: frozenset[str]
    ) -> None:
        if wanted.matches(tags):
            self._find(owner, wanted.wanted & tags)

    def _find(self, owner: EffectDefinition | Terrain, tags: Iterable[str]) -> None:
        for tag in sorted(tags):
            self._note(combination_id(owner, tag))

    def _note(self, id: str) -> None:
        if id in self.combinations and id not in self.found:
            self.found.add(id)
            self._news.append(id)


def start_discovering(session: Session[RoguelikeRun]) -> Discoverer | None:
    """Returns None for a run that makes no discoveries: a replay, or a wizard's."""
    if session.folders is None or session.run.dungeon.is_wizard:
        return None
    file, known, own = Discoveries(session.folders, session.game.id), set(), RunDiscoveries()
    # A damaged file is reported when there is something to write to it.
    with suppress(RunFileError):
        known, own = file.read(), file.read_run(_run_id(session))
    discoverer = Discoverer(session.run.dungeon, known - own.new, own.found)
    session.run.dungeon.record = discoverer.record
    return discoverer


def _run_id(session: Session[RoguelikeRun]) -> str:
    return session.autosave.run_id if session.autosave else ""


def note_discoveries(session: Session[RoguelikeRun], discoverer: Discoverer | None) -> None:
    """Announce and save what is new. Call this before the first command, and after each."""
    if discoverer is None or session.folders is None or not (news := discoverer.take_news()):
        return
    # The encyclopedia lists everything else from the start.
    new = [id for id in news if id in discoverer.combinations and id not in discoverer.record.old]
    if titles := tuple(discoverer.combinations[id].title(session.text) for id in new):
        session.notices.announce("book.discovered", what=titles)
    file = Discoveries(session.folders, session.game.id)
    session.deferred.append(partial(_save, session, file, discoverer.found))


def _save(session: Session[RoguelikeRun], file: Discoveries, found: Set[str]) -> None:
    try:
        if aside := file.add(found, _run_id(session)):
            session.notices.warn("book.set_aside", path=str(aside))
    except (OSError, RunFileError) as error:
        session.notices.warn("book.unsaved", path=str(file.path), reason=reason_for(error))
