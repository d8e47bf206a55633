"""Tells what has happened and what has changed since the player last heard, and nothing twice."""

from collections.abc import Iterable, Iterator
from itertools import starmap

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at
from cruor.roguelike.forecast.hero import outlook_of
from cruor.roguelike.forecast.outlook import Outlook
from cruor.roguelike.forecast.warnings import remedies
from cruor.roguelike.level import Level
from cruor.roguelike.log import LogEntry
from cruor.roguelike.objectives import objectives
from cruor.roguelike.places import Place, PlaceKind
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Terrain
from cruor.rules.effect import Effect, shown_labels
from cruor.rules.messages import Message
from cruor.rules.world import Cell
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui.plain.speech import counted, joined, sentence, sentences
from cruor.ui.plain.surroundings import Surroundings, Thing
from cruor.ui.roguelike.bearings import COMPASS, bearing, direction_name
from cruor.ui.roguelike.forecasts import outlook_words
from cruor.ui.roguelike.knowledge import is_disguised, labelled_effects, name_of, state_of

#: The most creatures or places that are told unasked. `look` and `places` tell them all.
_MOST_TOLD = 6
#: The messages that are left out, since the line for each new creature says more.
_LEFT_OUT = ("combat.spotted",)
#: These places are no news, since she has been told of the creatures themselves.
_OF_CREATURES = (PlaceKind.LAST_SEEN, PlaceKind.SHOP, PlaceKind.TALKER)


def effect_name(effect: Effect, text: Text) -> str:
    """Returns its name or that of its grade, with its stacks if it has several."""
    grades, name = effect.definition.grades, text.show(effect.definition.name)
    if grades:
        name = text.name(f"fx.grade.{effect.id}.{grades.up_to[effect.grade - 1][0]}")
    return name + (f" x{effect.stacks}" if effect.stacks > 1 else "")


def gauge(name: str, value: int, most: int, text: Text) -> str:
    return f"{text(f'side.{name}')} {value}/{most}"


class Narrator:
    def __init__(
        self, session: Session[RoguelikeRun], around: Surroundings, *, has_heard_log: bool
    ) -> None:
        self._session, self._around = session, around
        dungeon = self._dungeon
        #: The log as it was last read. Entries are told apart by identity, as they may be equal.
        self._heard: list[LogEntry] = list(dungeon.ctx.log) if has_heard_log else []
        self._events: list[Message] = []
        #: How many deaths the log has reported since the last news.
        self._deaths = 0
        self._level, self._cell = dungeon.level, around.here
        self._gauges = self._read_gauges()
        self._creatures: dict[Monster, dict[str, str]] = {}
        self._places: set[tuple[Level, PlaceKind, Cell]] = set()
        self._terrain: set[object] = set()
        self._last_hazards: dict[Terrain, list[str]] = {}
        self._objectives: list[str] = []
        #: The last words on each of the other topics.
        self._last: dict[str, object] = {}

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    @property
    def _text(self) -> Text:
        return self._session.text

    def listen(self) -> None:
        """Collects the log's new messages. Call it after each command, as the log is bounded."""
        heard, entries = set(map(id, self._heard)), list(self._dungeon.ctx.log)
        fresh = [one for one in entries if id(one) not in heard]
        if fresh:
            # What lay underfoot earlier in a journey is no longer here.
            self._events = [one for one in self._events if not one.key.startswith("here.")]
        self._events += [one.message for one in fresh if one.message.key not in _LEFT_OUT]
        self._deaths += sum(one.message.key == "combat.dies" for one in fresh)
        self._heard = entries

    def news(
        self, remark: str = "", *, step: Cell | None = None, target: Monster | None = None
    ) -> list[str]:
        """Returns a threat to her life first, then what happened, and then how things stand.

        `step` is the step that the player asked for, which needs no telling if it was taken.
        `target` is the enemy that she is after, whose bearing is told even while it sleeps.
        """
        self.listen()
        said, self._events = map(self._text.render, self._events), []
        events = " ".join(counted(said, self._text))
        if self._dungeon.outcome is not None:
            return [events] if events else []
        if self._level is not self._dungeon.level:
            self._level, self._creatures, self._terrain = self._dungeon.level, {}, set()
            self._cell = self._around.here
        outlook = outlook_of(self._dungeon, self._dungeon.hero)
        warning = self._outlook_line(outlook)
        has_moved = self._cell != self._around.here
        lines = [
            warning if outlook.death else "",
            self._movement(step),
            events,
            remark,
            self._changed_gauges(),
            "" if outlook.death else self._if_changed("outlook", warning, outlook.causes),
            *self._changed_creatures(target, has_moved=has_moved),
            self._new_hazards(is_stepping=step is not None),
            self._new_things(),
            *self._new_objectives(),
            self._if_changed("ways", self._open_ways())
            if step and not self._dungeon.foes()
            else "",
        ]
        return list(filter(None, lines))

    def _movement(self, step: Cell | None) -> str:
        (x, y), self._cell = self._cell, self._around.here
        if (self._cell[0] - x, self._cell[1] - y) in (step, (0, 0)):
            return ""
        return self._text("plain.moved", way=bearing((x, y), self._cell, self._text))

    def _if_changed(self, topic: str, words: str, gist: object = None) -> str:
        """Returns the words if they are new. With a `gist`, that is compared in their place."""
        gist = gist or words
        last, self._last[topic] = self._last.get(topic), gist
        return "" if last == gist else words

    def _new_objectives(self) -> list[str]:
        before, self._objectives = self._objectives, objectives(self._dungeon, self._text)
        return [sentence(one) for one in self._objectives if one not in before]

    def outlook(self) -> str:
        """Returns what her effects will do to her and, if they may kill her, what would help."""
        return self._outlook_line(outlook_of(self._dungeon, self._dungeon.hero))

    def _outlook_line(self, outlook: Outlook) -> str:
        dungeon, text = self._dungeon, self._text
        if outlook.is_known and not (outlook.death or outlook.loss.high):
            return ""
        said = [text("plain.hero_outlook", name=dungeon.hero.name)]
        said += sentences([outlook_words(outlook, text)])
        if outlook.death and dungeon.hero_can_act and (items := remedies(dungeon, ("wait",))):
            names = ", ".join(text.show(name_of(dungeon, item)) for item in items)
            said.append(sentence(text("outlook.remedy", items=names)))
        return " ".join(said)

    def _read_gauges(self) -> tuple[int, int, int]:
        """Returns her HP, her mana, and all the HP that she has lost, which no healing hides."""
        hero = self._dungeon.hero
        return hero.hp, hero.mana, self._dungeon.ctx.hp_history.losses.total()

    def _changed_gauges(self) -> str:
        """Returns her HP and mana if they have changed, except by the gain of a single point."""
        hero, text, said = self._dungeon.hero, self._text, []
        (hp, mana, lost), self._gauges = self._gauges, self._read_gauges()
        if hero.hp - hp not in (0, 1) or self._gauges[2] > lost:
            said.append(gauge("hp", hero.hp, hero.max_hp, text))
        if hero.mana - mana not in (0, 1):
            said.append(gauge("mana", hero.mana, hero.max_mana, text))
        return sentence(", ".join(said))

    def _facts(self, monster: Monster) -> dict[str, str]:
        dungeon, text = self._dungeon, self._text
        state, outlook = state_of(dungeon, monster), outlook_of(dungeon, monster)
        effects = shown_labels(labelled_effects(dungeon, monster), text)
        death = joined(outlook_words(outlook, text)).partition(":")[0] if outlook.death else ""
        is_hidden = is_disguised(dungeon, monster)
        return {
            "name": self._around.name(monster),
            "place": self._around.bearing(dungeon.cell_of(monster)),
            "mind": text(f"mind.{state}", name=name_of(dungeon, monster)),
            "hp": "" if is_hidden else gauge("hp", monster.hp, monster.max_hp, text),
            "effects": ", ".join(dict.fromkeys(effect_name(one, text) for _, one in effects)),
            "death": death[:1].lower() + death[1:],
        }

    def creature_line(self, monster: Monster) -> str:
        """Returns "Wolf, 2 east, hunting, HP 5/12, bleeding, dies in 2 turns."."""
        return _listed(self._facts(monster).values())

    def _changed_creatures(self, target: Monster | None, *, has_moved: bool) -> Iterator[str]:
        dungeon, text = self._dungeon, self._text
        self._around.assign_letters()
        seen = sorted(dungeon.in_sight(), key=lambda one: not dungeon.is_foe(one))
        before, self._creatures = self._creatures, {one: self._facts(one) for one in seen}
        lines = []
        for monster, facts in self._creatures.items():
            old = before.get(monster, {})
            if old and has_moved:
                # A foe that has kept its distance is news too.
                old["place"] = ""
            changes = {key: words for key, words in facts.items() if words != old.get(key)}
            if old and not dungeon.is_foe(monster) and monster is not target:
                # Sleepers and friends would be told again at each of her own steps.
                changes.pop("place", None)
            if any(changes.values()):
                told = facts if "name" in changes else {"name": facts["name"], **changes}
                lines.append(_listed(told.values()))
        yield from lines[:_MOST_TOLD]
        if lines[_MOST_TOLD:]:
            yield sentence(text("side.more", n=len(lines) - _MOST_TOLD))
        missing = [one for one in before if one not in self._creatures]
        # The log has told of the deaths in view. One out of view is only a loss of sight.
        dead, self._deaths = [one for one in missing if not one.is_alive][: self._deaths], 0
        if gone := [one for one in missing if one not in dead and dungeon.is_foe(one)]:
            yield text("plain.out_of_sight", what=tuple(before[one]["name"] for one in gone))

    def _new_hazards(self, *, is_stepping: bool) -> str:
        """New directions are told only to a player who chooses each step."""
        ways = self._hazards()
        before, self._last_hazards = self._last_hazards, ways
        here = self._text("plain.here")
        is_new = any(
            one not in before or (here in ways[one] and here not in before[one]) for one in ways
        )
        return self._hazard_lines(ways) if is_new or (is_stepping and ways != before) else ""

    def hazards_beside(self) -> str:
        """Returns the hazards under her, and on the cells that one step would take her to."""
        return self._hazard_lines(self._hazards())

    def _hazard_lines(self, ways: dict[Terrain, list[str]]) -> str:
        return " ".join(starmap(self._hazard, ways.items()))

    def _hazards(self) -> dict[Terrain, list[str]]:
        text, (x, y) = self._text, self._around.here
        ways: dict[Terrain, list[str]] = {}
        for dx, dy in ((0, 0), *COMPASS.values()):
            cell = x + dx, y + dy
            if self._around.is_known(cell) and (hazard := hazard_at(self._dungeon, cell)):
                way = direction_name((dx, dy), text) if dx or dy else text("plain.here")
                ways.setdefault(hazard, []).append(way)
        return ways

    def _hazard(self, terrain: Terrain, ways: list[str]) -> str:
        """Names the directions that have it, or those that don't if they are far fewer."""
        text = self._text
        others = [
            way for step in COMPASS.values() if (way := direction_name(step, text)) not in ways
        ]
        if 0 < len(others) < len(COMPASS) // 2 and text("plain.here") not in ways:
            return text("plain.hazard_but", terrain=terrain.name, ways=tuple(others))
        return text("plain.hazard", terrain=terrain.name, ways=tuple(ways))

    def _new_things(self) -> str:
        """Returns the places that are newly known, and the hazards that have come into view."""
        hazards = [
            one
            for one in self._around.terrain()
            if isinstance(one.subject, Terrain) and one.subject.hazard
        ]
        things = [one for one in hazards if one.subject not in self._terrain]
        self._terrain = {one.subject for one in hazards}
        known = set(self._places)
        for thing in self._around.places():
            if isinstance(place := thing.subject, Place) and place.kind not in _OF_CREATURES:
                self._places.add(key := (self._level, place.kind, place.cell))
                things += [] if key in known else [thing]
        return self.in_view([one for one in things if one.cell != self._around.here], _MOST_TOLD)

    def in_view(self, things: list[Thing], most: int | None = None) -> str:
        if not things:
            return ""
        told = things[:most]
        parts = [self._around.located(told)]
        if len(told) < len(things):
            parts.append(self._text("side.more", n=len(things) - len(told)))
        return self._text("plain.seen", what="; ".join(parts))

    def _open_ways(self) -> str:
        """Names the open directions or the blocked ones, whichever are fewer."""
        text, steps = self._text, self._around.free_steps()
        free = tuple(direction_name(step, text) for step, n in steps.items() if n)
        blocked = tuple(direction_name(step, text) for step, n in steps.items() if not n)
        if free and len(free) <= len(blocked):
            return text("plain.open", ways=free)
        return text("plain.blocked", ways=blocked) if blocked else text("plain.all_open")


def _listed(facts: Iterable[str]) -> str:
    return sentence(", ".join(filter(None, facts)))
