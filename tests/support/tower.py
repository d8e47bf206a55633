"""Towers for tests: real ones, and bare ones that hold only what a test puts there."""

from functools import cache

from cruor.games.tower.game import GAME
from cruor.games.tower.play.generation import add
from cruor.games.tower.play.pieces import Placement
from cruor.games.tower.play.run import step_command
from cruor.games.tower.play.tower import CueKind, TopPlatform
from cruor.games.tower.schema import LAUNCHES, PLATFORMS
from cruor.runs.game import Start
from tests.support.shared_content import bundled_content

MIDDLE = 24
#: A mod in which the hardest floor is the first.
HARDEST = "game: tower\npatch: {floors: {cellar: {at: 9000}, %s, sky: {at: 0}}}\n" % ", ".join(  # noqa: UP031
    f"{id}: {{at: 9000}}" for id in ("kitchens", "armoury", "library", "belfry", "spire")
)


@cache
def bundled():
    return bundled_content("tower")


def started(seed=0, content=None):
    return GAME.start(content or bundled(), Start(seed))


def bare(content=None):
    """The slime is about to land on row 0, where there is nothing yet."""
    run = started(content=content)
    run.tower.platforms.clear()
    run.tower.top_platform = TopPlatform(Placement(500, 5, MIDDLE, MIDDLE), 16)
    run.tower.camera = -8
    return run


def put(run, kind, row, x=MIDDLE, *, launch="soft", width=7, slides_to=None, is_flyer=False):
    content = run.tower.content
    kind, launch = content.table(PLATFORMS)[kind], content.table(LAUNCHES)[launch]
    platform = add(
        run.tower, kind, launch, Placement(row, width, x, slides_to or x), is_flyer=is_flyer
    )
    platform.velocity = 6 if slides_to else 0
    return platform


def steps(run, count, direction=0, aim=(0, 0)):
    for _ in range(count):
        run.perform(step_command(direction, aim))


def climb(run, count, bot="smart", seed=0):
    choose = GAME.bots[bot](seed)
    for _ in range(count):
        if run.outcome is None:
            run.perform(choose(run))
    return run


def cues(run, kind):
    return [cue for cue in run.tower.ctx.cues if cue.kind == kind]


def next_bounce(run, choose=lambda run: step_command()):
    """Answers the row of the landing, or None if the slime dies first."""
    run.tower.ctx.cues.clear()
    for _ in range(600):
        run.perform(choose(run))
        if bounces := cues(run, CueKind.BOUNCED):
            return -bounces[0].cell[1]
    return None
