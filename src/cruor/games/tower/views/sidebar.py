"""The sidebar: the score, the slime's effects, the latest message and a legend."""

from cruor.games.tower.physics import STEPS_A_SECOND
from cruor.games.tower.play.run import TowerRun
from cruor.games.tower.play.tower import Tower
from cruor.games.tower.schema import LAUNCHES, PLATFORMS, PlatformKind
from cruor.games.tower.views.tower_view import FLYER_FACE
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.text_layout import wrap
from cruor.ui.widgets import draw_effects

_NEWS_STEPS = 3 * STEPS_A_SECOND
_NEWS_TOP, _LEGEND_TOP, _SAMPLE_WIDTH = 7, 11, 5


def draw_sidebar(canvas: Canvas, run: TowerRun, record: int, text: Text) -> None:
    """Draws the sidebar. Its first line is left free for the replay viewer's status."""
    tower = run.tower
    canvas.write(0, 1, text("end.score", n=run.score), palette.TITLE)
    if record:
        colour = palette.GOOD if run.score > record else palette.TEXT
        canvas.write(0, 2, text("tower.best", n=max(record, run.score)), colour)
    canvas.write(0, 3, text("tower.floor", n=tower.depth))
    if run.outcome is None:
        draw_effects(canvas.part(0, 5), tower.slime, text)
        _draw_news(canvas.part(0, _NEWS_TOP, None, _LEGEND_TOP - _NEWS_TOP), tower, text)
    for y, (sample, name) in enumerate(_legend(tower, text), start=_LEGEND_TOP):
        canvas.write_spans(0, y, [sample, (f" {name}", palette.FAINT)])


def _draw_news(canvas: Canvas, tower: Tower, text: Text) -> None:
    news = tower.ctx.news
    if news is not None and tower.ctx.steps - news[0] < _NEWS_STEPS:
        for y, line in enumerate(wrap(text.render(news[1]), canvas.width)):
            canvas.write(0, y, line)


def _legend(tower: Tower, text: Text) -> list[tuple[Span, str]]:
    """Returns a sample and a name for each special kind of platform, and each fast launch."""
    rules, kinds = tower.rules, tower.content.table(PLATFORMS)
    flyers = {id for floor in tower.floors for id in floor.flyers}
    legend = [
        ((FLYER_FACE if id in flyers else _sample(kind), kind.colour), text.name(f"platform.{id}"))
        for id, kind in kinds.items()
        if id != rules.ledge
    ]
    ledge = tower.ledge_kind
    for launch in tower.content.table(LAUNCHES).values():
        if launch.mark and launch.speed >= rules.fast_launch:
            middle = ledge.glyphs[0] * (_SAMPLE_WIDTH - 2 * len(launch.mark))
            sample = launch.mark + middle + launch.mark
            legend.append(((sample, ledge.colour), text("tower.fast")))
    return legend


def _sample(kind: PlatformKind) -> str:
    if not kind.landings:
        return kind.glyphs[0] * _SAMPLE_WIDTH
    landings = max(kind.landings)
    return str(landings).center(_SAMPLE_WIDTH, kind.glyphs[:landings][-1])
