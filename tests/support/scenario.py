"""A dungeon drawn in ASCII: `@` is the hero, and a monster is its own glyph."""

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Hero, Mind
from cruor.roguelike.dungeon import Dungeon, Floor, first_level
from cruor.roguelike.kinds import TURN_COST
from cruor.roguelike.level import Level
from cruor.roguelike.run import RoguelikeRun
from cruor.roguelike.scheduler import advance
from cruor.roguelike.sections import CLASSES, MONSTERS
from cruor.rules.inventory import make_items
from cruor.rules.items import give_item
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.loop import play
from cruor.ui.roguelike.map import Camera, draw_map
from tests.support.creatures import give


class Scenario:
    def __init__(self, content, drawing, *, mind=Mind.HUNTING, name=None, seed=0):
        rows = drawing.split()
        marks = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
        kinds = {kind.glyph: kind for kind in content.table(MONSTERS).values()}
        self.content = content
        self.level = Level.from_rows(rows)
        self.hero = Hero(content.table(CLASSES)["barbarian"], name, content)
        self.level.place(self.hero, next(cell for cell, glyph in marks.items() if glyph == "@"))
        self.dungeon = Dungeon(
            content, seed, self.hero, [Floor(self.level, first_level(content, seed))], 0
        )
        self.ctx = self.dungeon.ctx
        self.monsters = [
            self.level.spawn(kinds[glyph].id, cell)
            for cell, glyph in marks.items()
            if glyph in kinds
        ]
        for monster in self.monsters:
            monster.mind, monster.energy = mind, TURN_COST
        self.hero.energy = TURN_COST
        self.run = RoguelikeRun(self.dungeon)
        advance(self.run.dungeon)

    @property
    def monster(self):
        return self.monsters[0]

    def do(self, *command, times=1):
        return [self.run.perform(command) for _ in range(times)][-1]

    def give(self, target, id, **numbers):
        return give(self.content, target, id, self.ctx, **numbers)

    def carry(self, item, count=1):
        for one in make_items(self.content.items[item], count):
            give_item(self.hero, one, self.ctx)
        return self.hero.inventory.find(item)

    @property
    def said(self):
        return [entry.message.key for entry in self.ctx.log]

    def lines(self, language="en"):
        return [self.content.text(language).render(entry.message) for entry in self.ctx.log]

    def picture(self):
        console = new_console(self.level.width, self.level.height)
        draw_map(Canvas(console.rgb), self.dungeon, Camera(), {})
        return console_lines(console)

    def screen(self, *keys, language="en", size=(80, 24)):
        """What shows after these keys."""
        session = Session(GAME, self.content, Start(0), self.run, language)
        backend = Headless(keys, *size)
        play(session, GAME.scene(session), backend)
        return "\n".join(backend.lines)
