"""Notices the combinations that happen where the hero can see them, and notes them."""

from collections.abc import Iterable, Set
from contextlib import suppress

from cruor.content.explain.combinations import Combinations, combination_id
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Level
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, EffectDefinition
from cruor.rules.events import Damage, Dose, Event
from cruor.rules.scope import Scope
from cruor.rules.tags import TagFilter
from cruor.rules.terrain import Reaction, Terrain
from cruor.rules.world import Cell, cells_within
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.notices import reason_for
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError


class Discoverer:
    """An `Onlooker`. It reads the run, and keeps what it finds to itself."""

    def __init__(self, dungeon: Dungeon, known: Set[str]) -> None:
        self._dungeon = dungeon
        self.combinations = Combinations(dungeon.content)
        self.known = set(known)
        self._news: list[str] = []
        #: The level and its ground in view, as they were after the last command.
        self._last_view: tuple[Level, dict[Cell, set[Terrain]]] = dungeon.level, {}

    def take_news(self) -> list[str]:
        """The ids that have been found since this was last asked."""
        self._look_at_ground()
        news, self._news = self._news, []
        return news

    def see_dose(self, target: Creature, dose: Effect) -> None:
        if self._dungeon.ctx.is_seen(target):
            for held in (effect.definition for effect in target.effects):
                self._find_among(held, held.immune, dose.tags)
                self._find(held, dose.tags & held.converts.keys())

    def see_event(self, event: Event) -> None:
        if not isinstance(event, Dose | Damage) or not self._dungeon.ctx.is_seen(event.target):
            return
        for held in (effect.definition for effect in event.target.effects):
            if isinstance(event, Damage):
                self._find(held, event.tags & held.resist.keys())
            elif held is not (given := event.effect.definition):
                self._find_among(given, given.cancels, held.tags)

    def see_condition(self, action: object, scope: Scope, holds: bool) -> None:
        for question in self.combinations.questions.get(action, ()):
            id = question.combination
            is_telling = holds != question.is_denied and id not in self.known
            if is_telling and self._dungeon.ctx.is_seen(scope.bearer) and question.ask(scope):
                self._note(id)

    def _look_at_ground(self) -> None:
        """The ground's rounds tell nobody what they do, so two views of it are compared."""
        level, visible = self._dungeon.level, self._dungeon.ctx.visible
        now = {cell: set(layers) for cell, layers in level.terrain.items() if visible.item(cell)}
        (last_level, before), self._last_view = self._last_view, (level, now)
        for cell, layers in before.items() if last_level is level else ():
            for gone in layers - now.get(cell, set()) if visible.item(cell) else ():
                for reaction in gone.reacts:
                    self._judge(gone, reaction, cell, before)

    def _judge(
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
        if id in self.combinations and id not in self.known:
            self.known.add(id)
            self._news.append(id)


def note_discoveries(session: Session[RoguelikeRun]) -> None:
    """Call this before the first command, and after each. It never changes the run."""
    dungeon = session.run.dungeon
    # A run that isn't kept, such as a replay, is nobody's own; and a wizard's is made up.
    if session.autosave is None or dungeon.is_wizard:
        return
    discoverer = dungeon.ctx.onlooker
    if not isinstance(discoverer, Discoverer):
        discoverer = dungeon.ctx.onlooker = Discoverer(dungeon, set())
        # A fault in the file is told when there is something to write.
        with suppress(RunFileError):
            discoverer.known |= _file_of(session).read()
    if not (news := discoverer.take_news()):
        return
    titles = tuple(discoverer.combinations[id].title(session.text) for id in news)
    session.notices.announce("book.discovered", what=titles)
    file = _file_of(session)
    try:
        if aside := file.add(discoverer.known):
            session.notices.warn("book.set_aside", path=str(aside))
    except (OSError, RunFileError) as error:
        session.notices.warn("book.unsaved", path=str(file.path), reason=reason_for(error))


def _file_of(session: Session[RoguelikeRun]) -> Discoveries:
    return Discoveries(Folders.of_user(), session.game.id)
