"""Builds the tower above the screen, so that each platform can be reached from the one before."""

from collections.abc import Mapping

from cruor.content.content import Content
from cruor.content.sections.section import RULES
from cruor.games.tower.physics import (
    COLUMNS,
    LEAST_GAP,
    MOST_GAP,
    SLIME_WIDTH,
    VIEW_ROWS,
    Jump,
    within_walls,
)
from cruor.games.tower.play.pieces import Berth, Platform
from cruor.games.tower.play.tower import Sign, Summit, Tower
from cruor.games.tower.schema import LAUNCHES, PLATFORMS, TOWER, Bounce, Floor, PlatformKind

#: The columns between two platforms in one row, so that they don't read as one.
_ELBOW_ROOM = 4
_SPARE_TRIES = 4


def new_tower(content: Content, seed: int) -> Tower:
    rules, middle = content.table(TOWER)[RULES], COLUMNS // 2
    speed = content.table(LAUNCHES)[rules.ledge_launch].speed
    # The slime can cross the ground at leisure, so the way up begins at its middle.
    tower = Tower(content, Summit(Berth(0, SLIME_WIDTH, middle, middle), speed), seed)
    add_ledge(tower, Berth(0, COLUMNS, middle, middle))
    tower.give(tower.slime, rules.effects)
    build(tower)
    return tower


def build(tower: Tower) -> None:
    """Far enough that nothing is ever seen to appear, and as high as the present jump goes."""
    while tower.summit.berth.row <= max(tower.camera + VIEW_ROWS, tower.jump.peak) + MOST_GAP:
        below = tower.summit
        floor, dice = tower.floor_at(below.berth.row), tower.ctx.rng
        above = _add_platform(tower, floor, _next_berth(tower, floor), _launch(tower, floor))
        tower.summit = Summit(above.berth, above.launch.speed)
        if below.berth.row and dice.chance(floor.spare_chance):
            _add_spare(tower, floor, below.berth, above.berth)
        if below.berth.row and dice.chance(floor.flyer_chance):
            _add_flyer(tower, floor, range(below.berth.row + LEAST_GAP, above.row))


def keep_a_way_up(tower: Tower, takeoff: tuple[float, float]) -> None:
    """A ledge forms if nothing higher is in reach from anywhere within `takeoff`.

    A platform may have broken, an effect have slowed the slime, or a mod have changed.
    """
    build(tower)
    jump, (left, right) = tower.jump, takeoff
    for one in tower.platforms:
        if one.row in jump.rows and not (one.is_flyer and one.is_hot):
            nearest = max(left, min((one.berth.left + one.berth.right) / 2, right))
            if one.berth.distance_from(nearest) <= _reach(tower, jump, one.row, tower.steering):
                return
    width = tower.rules.ledge_width
    x = within_walls(round(tower.slime.x), width)
    tower.sign(Sign.FORMED, add_ledge(tower, Berth(jump.rows[-1], width, x, x)))
    tower.ctx.say("tower.ledge")


def add_ledge(tower: Tower, berth: Berth) -> Platform:
    kind = tower.content.table(PLATFORMS)[tower.rules.ledge]
    return add(tower, kind, tower.content.table(LAUNCHES)[tower.rules.ledge_launch], berth)


def add(
    tower: Tower, kind: PlatformKind, launch: Bounce, berth: Berth, *, is_flyer: bool = False
) -> Platform:
    tower.last_id += 1
    landings = tower.ctx.rng.pick(kind.landings or (1,))
    platform = Platform(
        tower.last_id,
        kind,
        launch,
        berth,
        tower.content.stats,
        landings=landings,
        is_flyer=is_flyer,
    )
    tower.platforms.append(platform)
    tower.give(platform, kind.effects)
    return platform


def _reach(tower: Tower, jump: Jump, row: int, steering: float) -> float:
    """The columns that a player who isn't perfect can cross before coming down to the row."""
    return steering * max(jump.seconds_to(row) - tower.rules.leeway, 0)


def _next_berth(tower: Tower, floor: Floor) -> Berth:
    """In reach from either edge of the summit, wherever the two may have slid to."""
    dice, rules, below = tower.ctx.rng, tower.rules, tower.summit.berth
    jump = Jump(below.row, tower.summit.speed, rules.gravity)
    row = max(min(below.row + dice.pick(floor.gaps), jump.rows.stop - 1), below.row + LEAST_GAP)
    width = dice.pick(floor.widths)
    reach = _reach(tower, jump, row, rules.speed) + width / 2
    (left, right), middle = below.takeoff, (below.left + below.right) / 2
    low = within_walls(min(right - reach, middle), width)
    high = within_walls(max(left + reach, middle), width)
    span = min(dice.pick(rules.slides), high - low) if dice.chance(floor.slide_chance) else 0
    # Of two places the farther is taken, or too many would need no steering.
    starts = [low + dice.roll(0, int(high - low - span)) for _ in range(2)]
    start = max(starts, key=lambda x: abs(x + span / 2 - middle))
    return Berth(row, width, start, start + span)


def _add_spare(tower: Tower, floor: Floor, beside: Berth, above: Berth) -> None:
    """It is no dead end: the next platform is in reach from it too."""
    dice, rules = tower.ctx.rng, tower.rules
    width, launch = dice.pick(floor.widths), _launch(tower, floor)
    jump = Jump(beside.row, launch.speed, rules.gravity)
    apart = (width + beside.width) / 2 + _ELBOW_ROOM
    for _ in range(_SPARE_TRIES if above.row < jump.rows.stop else 0):
        x = within_walls(dice.roll(0, COLUMNS - 1), width)
        berth = Berth(beside.row, width, x, x)
        farthest = max(map(above.distance_from, berth.takeoff))
        is_clear = not beside.left - apart < x < beside.right + apart
        if is_clear and farthest <= _reach(tower, jump, above.row, rules.speed):
            _add_platform(tower, floor, berth, launch)
            return


def _add_flyer(tower: Tower, floor: Floor, rows: range) -> None:
    if rows:
        dice, launch = tower.ctx.rng, tower.content.table(LAUNCHES)[tower.rules.ledge_launch]
        left, span = dice.roll(0, COLUMNS // 2), dice.roll(COLUMNS // 3, COLUMNS)
        ends = (within_walls(x, SLIME_WIDTH) for x in (left, left + span))
        berth = Berth(dice.pick(rows), SLIME_WIDTH, *ends)
        flyer = add(tower, _kind(tower, floor.flyers), launch, berth, is_flyer=True)
        _set_sliding(tower, flyer, floor)


def _add_platform(tower: Tower, floor: Floor, berth: Berth, launch: Bounce) -> Platform:
    platform = add(tower, _kind(tower, floor.platforms), launch, berth)
    _set_sliding(tower, platform, floor)
    return platform


def _set_sliding(tower: Tower, platform: Platform, floor: Floor) -> None:
    dice, berth = tower.ctx.rng, platform.berth
    if berth.left < berth.right:
        platform.x += dice.roll(0, int(berth.right - berth.left))
        platform.velocity = dice.pick((-1, 1)) * floor.slide_speed


def _launch(tower: Tower, floor: Floor) -> Bounce:
    return tower.content.table(LAUNCHES)[tower.ctx.rng.pick_weighted([*floor.launches.items()])]


def _kind(tower: Tower, weights: Mapping[str, int]) -> PlatformKind:
    return tower.content.table(PLATFORMS)[tower.ctx.rng.pick_weighted([*weights.items()])]
