"""Adder: eat, grow, and mind what you swallow. docs/making/games.md walks through it."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cruor
from cruor import engine

Cell = tuple[int, int]

WIDTH, HEIGHT = 38, 20
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
MEALS_LAID, START_HP = 4, 10
#: Each step adds the adder's speed, which is 100 without effects. This much moves it one cell.
STRIDE = 400


@dataclass(frozen=True)
class Food:
    id: str
    glyph: str = "*"
    colour: tuple[int, int, int] = (235, 235, 235)
    points: int = 1
    effects: tuple[str, ...] = ()


FOODS = engine.section(
    "foods",
    "food",
    "What the adder can eat.",
    Food,
    {
        "glyph": engine.GLYPH,
        "colour": engine.COLOUR,
        "points": engine.Key(engine.Whole(0, 1000), "What it adds to the score. By default 1."),
        "effects": engine.Key(engine.ListOf(engine.Reference("effect")), "What eating it gives."),
    },
)


class AdderRun(engine.Run):
    turns, score = 0, 0
    outcome: str | None = None

    def __init__(self, content: cruor.Content, seed: int) -> None:
        self.content, self.foods, self.ctx = content, content.table(FOODS), cruor.Quiet(seed=seed)
        self.adder = cruor.Creature("adder", START_HP, {}, id="adder")
        self.body, self.charge = [(5, HEIGHT // 2), (4, HEIGHT // 2)], 0
        self.meals: dict[Cell, str] = {}

    def lay_meals(self) -> None:
        free = [(x, y) for x in range(WIDTH) for y in range(HEIGHT) if self.is_free((x, y))]
        while len(self.meals) < min(MEALS_LAID, len(free)):
            self.meals[self.ctx.rng.pick(free)] = self.ctx.rng.pick(list(self.foods))

    def is_free(self, cell: Cell) -> bool:
        return 0 <= cell[0] < WIDTH and 0 <= cell[1] < HEIGHT and cell not in self.body

    def ahead(self, way: str) -> Cell:
        """The next cell. An adder can't turn back into its own neck, and goes straight on."""
        (x, y), neck, (dx, dy) = self.body[0], self.body[1], WAYS[way]
        return (x - dx, y - dy) if (x + dx, y + dy) == neck else (x + dx, y + dy)

    def perform(self, command: engine.Command) -> bool:
        if len(command) != 1 or command[0] not in WAYS:
            raise ValueError(f"no such command: {command}")
        self.turns += 1
        self.charge += self.adder.stat("speed")
        if self.charge >= STRIDE:
            self.charge %= STRIDE
            if cruor.begin_turn(self.adder, self.ctx):
                self.crawl(self.ahead(str(command[0])))
        self.outcome = None if self.adder.is_alive else "death"
        return True

    def crawl(self, cell: Cell) -> None:
        if not self.is_free(cell):
            cruor.hurt(self.adder, self.adder.max_hp, self.ctx)
        elif cell in self.meals:
            self.body.insert(0, cell)
            food = self.foods[self.meals.pop(cell)]
            self.score += food.points
            for id in food.effects:
                cruor.apply_effect(self.adder, self.content.make_effect(id), self.ctx)
            self.lay_meals()
        else:
            self.body = [cell, *self.body[:-1]]

    def summary(self) -> list[engine.Message]:
        return [engine.Message("adder.ate", {"n": len(self.body) - 2, "score": self.score})]

    def to_data(self) -> dict[str, Any]:
        return {
            "numbers": [self.turns, self.score, self.outcome, self.charge],
            "body": [list(cell) for cell in self.body],
            "meals": [[*cell, id] for cell, id in self.meals.items()],
            "adder": cruor.creature_to_data(self.adder),
            "dice": self.ctx.rng.to_data(),
        }


class AdderScene(engine.RealTimeScene[AdderRun]):
    way: str | None = None

    def act(self, action: str) -> None:
        self.way = action

    def controls(self) -> engine.Command:
        (x, y), (neck_x, neck_y) = self.session.run.body[:2]
        straight = next(way for way in WAYS if WAYS[way] == (x - neck_x, y - neck_y))
        return (self.way or straight,)

    def draw_field(self, canvas: engine.Canvas) -> None:
        run, text = self.session.run, self.session.text
        status = text("adder.status", n=run.score, hp=run.adder.hp)
        canvas.write(1, 0, " ".join([status, *(one.label(text) for one in run.adder.effects)]))
        # Two columns to a cell make it square.
        field = canvas.part(0, 1, 2 * WIDTH + 4, HEIGHT + 2).frame(text("game.adder"))
        for (x, y), id in run.meals.items():
            field.write(2 * x, y, run.foods[id].glyph, run.foods[id].colour)
        for x, y in run.body:
            field.write(2 * x, y, "()" if (x, y) == run.body[0] else "██", (110, 205, 90))


def smart_bot(seed: int) -> Callable[[AdderRun], engine.Command]:
    def choose(run: AdderRun) -> engine.Command:
        def badness(way: str) -> tuple[bool, int]:
            x, y = cell = run.ahead(way)
            gaps = (abs(x - meal[0]) + abs(y - meal[1]) for meal in run.meals)
            return not run.is_free(cell), min(gaps, default=0)

        return (min(WAYS, key=badness),)

    return choose


def random_bot(seed: int) -> Callable[[AdderRun], engine.Command]:
    dice = random.Random(seed)
    return lambda run: (dice.choice(list(WAYS)),)


class Adder(engine.Game[AdderRun]):
    id, steps_a_second, sections = "adder", 30, (FOODS,)
    keys = {way: [way] for way in WAYS} | {"pause": ["p"], "help": ["?"]}
    bots = {"smart": smart_bot, "random": random_bot}  # noqa: RUF012

    def start(self, content: cruor.Content, start: engine.Start) -> AdderRun:
        run = AdderRun(content, start.seed)
        run.lay_meals()
        return run

    def restore(self, content: cruor.Content, data: dict[str, Any]) -> AdderRun:
        run = AdderRun(content, 0)
        run.turns, run.score, run.outcome, run.charge = data["numbers"]
        run.body = [(x, y) for x, y in data["body"]]
        # A mod may have taken a food away since.
        run.meals = {(x, y): id for x, y, id in data["meals"] if id in run.foods}
        cruor.restore_creature(run.adder, data["adder"], content)
        run.ctx.admit(run.adder)
        run.ctx.rng.restore(data["dice"])
        run.lay_meals()
        return run

    def scene(self, session: engine.Session[AdderRun]) -> AdderScene:
        return AdderScene(session)


GAME = Adder()
