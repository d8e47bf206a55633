"""The Hourglass: a small roguelike whose hero can take back her last few turns."""

from typing import Annotated

import cruor
from cruor import Context, Creature, engine
from cruor import roguelike as rl
from cruor.widgets import Canvas

Side = Annotated[int, engine.Whole(5, 25)]


def box_of(across: int, down: int) -> list[rl.Cell]:
    return [(dx, dy) for dy in range(-down, down + 1) for dx in range(-across, across + 1)]


def chambers(draft: rl.Draft, dice: rl.Dice, widest: Side = 11) -> list[rl.Room]:
    """Rooms that are boxes, diamonds or hourglasses."""
    rooms: list[rl.Room] = []
    taken: set[rl.Cell] = set()
    for _ in range(200):
        x, y = dice.roll(0, draft.width), dice.roll(0, draft.height)
        across, down = dice.roll(2, widest // 2), dice.roll(2, 3)
        box = box_of(across, down)
        diamond = [(dx, dy) for dx, dy in box if abs(dx) + abs(dy) <= across + 1]
        hourglass = [(dx, dy) for dx, dy in box if abs(dx) <= 2 * abs(dy)]
        cells = [(x + dx, y + dy) for dx, dy in dice.pick([box, diamond, hourglass])]
        if draft.can_dig(cells) and taken.isdisjoint(cells) and len(rooms) < (draft.rooms or 9):
            draft.dig(cells)
            rooms.append(rl.Room(cells, door_chance=40))
            taken.update((x + dx, y + dy) for dx, dy in box_of(across + 3, down + 2))
    return rooms


class Hindsight(cruor.Effect):
    """Remembers where its bearer stood in its last turns, and with how much HP."""

    def on_turn(self, target: Creature, ctx: Context) -> None:
        """The bearer's cell and HP are remembered."""
        if cell := ctx.world.position(target):
            self.variables["past"] = [*past_of(target)[-self.power :], (cell, target.hp)]

    def on_leave_level(self, target: Creature, event: cruor.Event, ctx: Context) -> None:
        """They are forgotten."""
        self.variables["past"] = []


def past_of(creature: Creature) -> list[tuple[rl.Cell, int]]:
    """Its cell and its HP in each turn that it remembers, the oldest first."""
    hindsight = creature.find_effect("hindsight")
    return hindsight.variables.get("past", []) if hindsight else []


def hp_lost(creature: Creature) -> int:
    """The HP lost in the remembered turns."""
    past = past_of(creature)
    return max(past[0][1] - creature.hp, 0) if past else 0


ON_REWIND = engine.Trigger("on_rewind", "After the bearer has gone back in time.")


def go_back(creature: Creature, ctx: Context) -> bool:
    """Returns whether it went. Someone else may be standing where it stood."""
    past, lost = past_of(creature), hp_lost(creature)
    if not past or creature.has_effect("out_of_sand"):
        return False
    cell = past[0][0]
    if cell != ctx.world.position(creature) and not rl.teleport(creature, cell, ctx):
        return False
    ctx.tell(creature, "goes_back")
    ON_REWIND.fire(creature, ctx, amount=cruor.heal(creature, lost, ctx))
    return True


def rewind(call: engine.Call) -> int:
    """Goes back to the oldest remembered turn."""
    return call.target is not None and go_back(call.target, call.ctx)


@rl.command("z")
def turn_glass(hero: rl.Hero, ctx: rl.CommandContext) -> cruor.Outcome:
    """Go back to where you stood five turns ago, with the HP that you had."""
    if hero.has_effect("out_of_sand"):
        return ctx.refuse(hero, "no_sand")
    return cruor.Outcome.DONE if go_back(hero, ctx) else ctx.refuse(hero, "no_way_back")


def sand(canvas: Canvas, dungeon: rl.Dungeon, text: cruor.Text) -> None:
    spent = dungeon.hero.find_effect("out_of_sand")
    wait = dungeon.content.make_effect("out_of_sand").turns
    left = spent.turns if spent else 0
    canvas.bar(0, 0, 8, wait - left, wait, (225, 190, 110))
    words = text("sand.empty", n=left) if spent else text("sand.full", n=hp_lost(dungeon.hero))
    canvas.write(9, 0, words)


class Hourglass(rl.RoguelikeGame):
    id = "hourglass"
    generators = (chambers,)
    effect_classes = (Hindsight,)
    functions = (hp_lost,)
    triggers = (ON_REWIND,)
    actions = (rewind,)
    commands = (turn_glass,)
    panels = (sand,)


GAME = Hourglass()
