"""Detail on request: the hero, what is around her, any one thing, and the end of the run."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from cruor.content.explain.effects import gist
from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.experience import talents_on_offer
from cruor.roguelike.forecast.hero import chances_to_flee
from cruor.roguelike.forecast.outcomes import Range
from cruor.roguelike.level import Tile
from cruor.roguelike.objectives import objectives
from cruor.roguelike.places import Place, PlaceKind, known_offers
from cruor.roguelike.record import record_lines
from cruor.roguelike.report import chapters
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, shown_effects, shown_labels
from cruor.rules.inventory import Item
from cruor.rules.limits import FOREVER, whole
from cruor.rules.world import Cell
from cruor.runs.saves.ended_runs import mode_lines
from cruor.runs.session import Session
from cruor.runs.storage import RunFileError
from cruor.text.catalog import Text
from cruor.ui.best_scores import comparable_scores, is_new_best, read_scores
from cruor.ui.plain.narrator import Narrator, effect_name, gauge
from cruor.ui.plain.questions import Errand, Option
from cruor.ui.plain.speech import counted, joined, page_lines, sentence, sentences
from cruor.ui.plain.surroundings import Surroundings, Thing
from cruor.ui.roguelike.bearings import direction_name
from cruor.ui.roguelike.character_sheet import sheet_entry
from cruor.ui.roguelike.death_screen import cause_name
from cruor.ui.roguelike.descriptions import describe
from cruor.ui.roguelike.forecasts import blow_odds, figure_text
from cruor.ui.roguelike.knowledge import labelled_effects, lingering_restraints, name_of
from cruor.ui.roguelike.look import cell_entries, cell_paragraphs
from cruor.ui.roguelike.own_panels import panel_lines

_EXITS_IN_A_LOOK, _UNEXPLORED_TOLD, _SCORES_TOLD, _CAUSES_TOLD = 4, 5, 5, 5


class Reports:
    def __init__(
        self, session: Session[RoguelikeRun], around: Surroundings, narrator: Narrator
    ) -> None:
        self._session, self._around, self._narrator = session, around, narrator

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    @property
    def _text(self) -> Text:
        return self._session.text

    def look(self) -> list[str]:
        """Returns all that is in view: creatures, hazards, things and exits."""
        dungeon, text, around, narrator = self._dungeon, self._text, self._around, self._narrator
        creatures = [
            narrator.creature_line(one.subject)
            for one in around.creatures()
            if isinstance(one.subject, Monster)
        ]
        places = [
            one
            for one in around.places()
            if isinstance(one.subject, Place) and one.subject.kind is not PlaceKind.LAST_SEEN
            if dungeon.level.visible[one.cell]
        ]
        sensed, exits = around.sensed(), around.exits()[:_EXITS_IN_A_LOOK]
        return [
            narrator.outlook(),
            *(creatures or [sentence(text("side.nobody"))]),
            text("plain.sensed", what=around.located(sensed)) if sensed else "",
            narrator.hazards_beside(),
            narrator.in_view([*places, *around.terrain()]),
            text("plain.exits", what=around.located(exits)) if exits else self._free_steps(),
        ]

    def exits(self) -> list[str]:
        around, text = self._around, self._text
        exits, unexplored = around.exits(), around.unexplored()[:_UNEXPLORED_TOLD]
        return [
            self._narrator.hazards_beside(),
            text("plain.exits", what=around.located(exits)) if exits else "",
            self._free_steps(),
            sentence(around.located(unexplored)),
        ]

    def _free_steps(self) -> str:
        text, steps = self._text, self._around.free_steps().items()
        ways = ", ".join(f"{n} {direction_name(step, text)}" for step, n in steps if n)
        return text("plain.free", ways=ways) if ways else text("plain.shut_in")

    def status(self) -> list[str]:
        dungeon, text, hero = self._dungeon, self._text, self._dungeon.hero
        gauges = [gauge("hp", hero.hp, hero.max_hp, text)]
        gauges += [text("side.wounded")] if hero.is_heavily_wounded else []
        gauges += [gauge("mana", hero.mana, hero.max_mana, text)] if hero.max_mana else []
        goal = "" if hero.next_level_at is None else f"/{hero.next_level_at}"
        figures = [
            text.show(hero.name),
            text.name(f"class.{hero.kind.id}"),
            text("side.level", n=hero.level),
            text("plain.experience", n=f"{hero.experience}{goal}"),
            text("side.gold", n=hero.gold),
        ]
        return [
            sentence(", ".join(gauges)),
            self._narrator.outlook(),
            sentence("; ".join(map(self._dose, self._effects_on(hero)))),
            *(
                sentence(f"{text.show(one.name)}: {'; '.join(map(self._dose, effects))}")
                for one in (dungeon.floor.bearer, dungeon.bearer)
                if (effects := shown_effects(one))
            ),
            *map(sentence, panel_lines(dungeon, text)),
            sentence(", ".join(figures)),
            text("hero.may_choose", name=hero.name) if talents_on_offer(dungeon) else "",
            text(
                "plain.where",
                level=dungeon.floor.kind.name,
                depth=dungeon.level.depth,
                n=dungeon.turns,
            ),
        ]

    def quest(self) -> list[str]:
        lines = list(map(sentence, objectives(self._dungeon, self._text)))
        return lines or [self._text("plain.no_quest")]

    def _effects_on(self, creature: Creature) -> list[Effect]:
        effects = labelled_effects(self._dungeon, creature)
        if isinstance(creature, Hero):
            effects += lingering_restraints(creature)
        return [one for _, one in shown_labels(effects, self._text)]

    def _dose(self, effect: Effect) -> str:
        name, label = effect_name(effect, self._text), effect.definition.label
        if label is not None:
            return f"{name} {whole(effect.read(label))}"
        is_timed = 0 < effect.turns < FOREVER
        return self._text("plain.lasts", what=name, n=effect.turns) if is_timed else name

    def effects(self) -> list[str]:
        """Returns each effect in sight, with its bearer and what it does."""
        dungeon, text = self._dungeon, self._text
        bearers: list[tuple[Creature, str]] = [(dungeon.hero, text.show(dungeon.hero.name))]
        bearers += [(one, self._around.name(one)) for one in dungeon.in_sight()]
        bearers += [(one, text.show(one.name)) for one in (dungeon.floor.bearer, dungeon.bearer)]
        lines, explained = [], set()
        for bearer, name in bearers:
            for effect in self._effects_on(bearer):
                words = gist(effect, dungeon.content, text, name_of(dungeon, bearer))
                heading = sentence(f"{name}: {self._dose(effect)}")
                lines.append(heading if words in explained else f"{heading} {words}")
                explained.add(words)
        return lines or [sentence(text("sheet.no_effects"))]

    def odds(self) -> list[str]:
        """Returns the odds of a blow against each enemy in sight, and those of fleeing."""
        dungeon, text = self._dungeon, self._text
        lines = [
            sentence(f"{self._around.name(one)}: {odds}")
            for one in dungeon.enemies()
            if (odds := joined(blow_odds(dungeon, one, text)))
        ]
        return [*lines, *self.odds_of_fleeing()] or [text("refused.no_target")]

    def odds_of_fleeing(self) -> list[str]:
        """Returns nothing if there is no one to flee from, or if the hero can't know the odds."""
        dungeon, text, hero = self._dungeon, self._text, self._dungeon.hero
        if (foes := dungeon.foes()) and hero.winded:
            return [text("refused.winded", name=hero.name, n=hero.winded)]
        if foes and (chances := chances_to_flee(dungeon, foes[0])).is_known:
            chance = figure_text(Range.of(chances), is_exact=chances.is_exact)
            return [text("plain.flee", n=chance)]
        return []

    def sheet(self) -> list[str]:
        return page_lines(sheet_entry(self._dungeon, self._dungeon.hero, self._text).page)

    def history(self, turns: int) -> list[str]:
        """Returns a line for each of the last commands that logged anything, oldest first."""
        text = self._text
        lines = [
            " ".join(counted((text.render(one.message) for one in said), text))
            for _, said in groupby(self._dungeon.ctx.log, key=lambda one: one.command_number)
        ]
        return lines[-turns:]

    def option_for(self, thing: Thing) -> Option:
        """Returns a thing as an option that goes to it, and that can be looked at."""
        cell, subject = thing.cell, thing.subject
        group: object = thing.name
        if isinstance(subject, Monster):
            group = name_of(self._dungeon, subject)
        elif isinstance(subject, Place) and subject.kind is PlaceKind.LAST_SEEN:
            group = subject.name
        return Option(
            thing.name,
            lambda: Errand(thing.approach()),
            self._around.located([thing]),
            partial(self.cell, cell),
            partial(self.cell, cell, in_full=True),
            group=group,
        )

    def cell(self, cell: Cell, *, in_full: bool = False) -> list[str]:
        dungeon, text, level = self._dungeon, self._text, self._dungeon.level
        if not self._dungeon.level.is_on_map(cell):
            return [text("look.unknown")]
        if in_full and (entries := cell_entries(dungeon, cell, text)):
            # A creature's effects and gear are left for `examine` with their own names.
            is_creature = cell in dungeon.ctx.view.positions().values()
            return [
                line
                for one in entries[: 1 if is_creature else None]
                for line in page_lines(one.page)
            ]
        *lines, tile = sentences(cell_paragraphs(dungeon, cell, text))
        spot = level.known_spot(cell)
        lines += self._items(spot.items[:-1])
        if not lines or spot.tile != Tile.FLOOR:
            lines.append(tile)
        return [*lines, sentence(self._around.bearing(cell))]

    def underfoot(self) -> list[str]:
        level, here = self._dungeon.level, self._around.here
        offer = [self._text("look.offer")] if here in known_offers(level) else []
        return [*self._items(level.known_spot(here).items), *offer]

    def _items(self, items: Iterable[Item]) -> list[str]:
        dungeon, text = self._dungeon, self._text
        return [
            " ".join(
                map(sentence, (text.show(name_of(dungeon, one)), describe(dungeon, one, text)))
            )
            for one in items
        ]

    def ending(self) -> list[str]:
        text, scores = self._text, read_scores(self._session)
        how, *figures = (sentence(text.render(one)) for one in self._session.run.summary())
        news = [text("best.is_new")] if is_new_best(scores, self._session) else []
        modes = map(sentence, mode_lines(self._session.start, text))
        found = record_lines(self._dungeon, text)
        return [how, " ".join([*figures, *modes, *news]), *map(sentence, found)]

    def report(self) -> Iterator[str]:
        """Yields the report on the run, without its map, and the main causes of her wounds."""
        dungeon, text = self._dungeon, self._text
        for heading, lines in chapters(dungeon, text):
            yield from map(sentence, (heading, *lines))
        if losses := dungeon.ctx.hp_history.losses:
            yield sentence(text("recap.whole_run", n=losses.total()))
            for blame, lost in losses.most_common(_CAUSES_TOLD):
                yield sentence(f"{cause_name(blame, text)}: {lost}")

    def scores(self) -> list[str]:
        try:
            text, scores = self._text, comparable_scores(self._session)[:_SCORES_TOLD]
        except (RunFileError, OSError) as error:
            self._session.notices.warn("scores.unread", reason=str(error))
            return []
        return [
            f"{rank}: {sentence(text('end.score', n=one.score))} {text.render(one.ending)}"
            + (f" {sentence(text('daily.run', date=one.daily[:10]))}" if one.daily else "")
            for rank, one in enumerate(scores, start=1)
        ] or [text("scores.none")]
