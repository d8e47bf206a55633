"""The playing screen: where each part goes, and the three single lines."""

from dataclasses import dataclass

from cruor.games.dungeon.play.dungeon import Dungeon, Step
from cruor.games.dungeon.play.fleeing import flee_chance
from cruor.games.dungeon.schema import MONSTERS
from cruor.games.dungeon.views.log_view import log_lines
from cruor.games.dungeon.views.menus import describe
from cruor.games.dungeon.views.sidebar import draw_sidebar
from cruor.games.dungeon.views.wizard import WIZARD_KEY
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span

_COMBAT_OPTIONS = ("strike", "ability", "item", "flee")
_NARROW_SIDEBAR, _WIDE_SIDEBAR = 29, 38
_WIDEST_MENU = 64


@dataclass(frozen=True, slots=True)
class Layout:
    header: Canvas
    map: Canvas
    divider: Canvas
    sidebar: Canvas
    bar: Canvas
    quest: Canvas
    log: Canvas
    #: The bar, the quest line and the log together.
    foot: Canvas
    #: Where a menu goes. It leaves the sidebar in view.
    menu: Canvas

    @classmethod
    def of(cls, screen: Canvas) -> "Layout":
        side = _WIDE_SIDEBAR if screen.width >= 112 else _NARROW_SIDEBAR
        left = screen.width - side - 2
        bar = screen.height - 2 - min(screen.height // 5 + 1, 10)
        return cls(
            header=screen.part(0, 0, left, 1),
            map=screen.part(0, 1, left, bar - 1),
            divider=screen.part(left, 0, 1, bar),
            sidebar=screen.part(left + 2, 0, side, bar),
            bar=screen.part(0, bar, None, 1),
            quest=screen.part(0, bar + 1, None, 1),
            log=screen.part(0, bar + 2),
            foot=screen.part(0, bar),
            menu=screen.part(0, 1, min(left, _WIDEST_MENU)),
        )


def draw_surround(layout: Layout, dungeon: Dungeon, text: Text) -> None:
    """Everything but the map."""
    end = layout.header.write_right(0, text("side.help") + " ", palette.FAINT)
    depth = text("side.depth", n=dungeon.level.depth, total=dungeon.depth_count)
    title = [(text.show(dungeon.floor.kind.name), palette.TITLE), (f"  {depth}", palette.TEXT)]
    layout.header.part(0, 0, end - 1).write_spans(0, 0, title)
    layout.divider.fill("│", palette.RULE)
    draw_sidebar(layout.sidebar, dungeon, text)
    layout.bar.fill("─", palette.RULE)
    layout.bar.put(layout.header.width, 0, "┴", palette.RULE)
    options = layout.bar
    if dungeon.is_wizard:
        mark = f" {WIZARD_KEY} {text('wizard.mark')} "
        options = options.part(0, 0, options.write_right(0, mark, palette.WARNING))
    if dungeon.outcome is None:
        options.write_spans(1, 0, _bar(dungeon, text))
        layout.quest.write(0, 0, _quest_line(dungeon, text), palette.TITLE)
    ctx, log = dungeon.ctx, layout.log
    for y, line in enumerate(log_lines(ctx.log, ctx.beat, text, log.width, log.height)):
        log.write_spans(0, y, line)


def _bar(dungeon: Dungeon, text: Text) -> list[Span]:
    """In a fight, its options; otherwise the numbers of any gear underfoot."""
    hero = dungeon.hero
    if not dungeon.hero_can_act:
        return [(f" {text('bar.helpless', name=hero.name)} ", palette.BAD)]
    if dungeon.foes():
        spans: list[Span] = []
        for number, option in enumerate(_COMBAT_OPTIONS, start=1):
            spans += [(f" {number} ", palette.KEY), (f"{text(f'bar.{option}')} ", palette.TEXT)]
        if hero.winded:
            return [*spans, (f"{text('bar.winded', n=hero.winded)} ", palette.FAINT)]
        return [*spans, (f"{text('bar.chance', n=flee_chance(dungeon))} ", palette.FAINT)]
    for stack in dungeon.level.items.get(dungeon.cell_of(hero), ()):
        if stack.item.slot is not None:
            figures = describe(stack.item, hero, text).partition(". ")[0].removesuffix(".")
            return [(f" {text.show(stack.item.name)}: {figures} ", palette.TEXT)]
    return []


def _quest_line(dungeon: Dungeon, text: Text) -> str:
    for hunt in dungeon.hunts:
        quest, quarry = hunt.quest, dungeon.record[hunt.quarry_id]
        if hunt.step is not Step.DONE and quarry in dungeon.level.positions:
            step = text(f"quest.{hunt.step}.{quest.id}", other=quarry.name)
            return text("quest.line", quest=quest.name, step=step)
    monsters = dungeon.content.table(MONSTERS).values()
    foes = tuple(kind.name for kind in monsters if kind.wins_the_run)[:1]
    is_last = dungeon.level.depth == dungeon.depth_count
    return text("quest.final" if is_last else "quest.onward", other=foes) if foes else ""
