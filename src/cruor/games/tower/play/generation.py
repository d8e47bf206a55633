"""Generates platforms above the screen, each reachable from the one before."""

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
from cruor.games.tower.play.pieces import Placement, Platform
from cruor.games.tower.play.tower import CueKind, TopPlatform, Tower
from cruor.games.tower.schema import LAUNCHES, PLATFORMS, TOWER, Floor, LaunchKind, PlatformKind

#: The least columns between two platforms in one row, so that they don't look like one.
_PLATFORM_SPACING = 4
_SPARE_TRIES = 4


def new_tower(content: Content, seed: int) -> Tower:
    rules, middle = content.table(TOWER)[RULES], COLUMNS // 2
    speed = content.table(LAUNCHES)[rules.ledge_launch].speed
    # The slime can cross the ground freely, so the route up starts from its middle.
    tower = Tower(content, TopPlatform(Placement(0, SLIME_WIDTH, middle, middle), speed), seed)
    add_ledge(tower, Placement(0, COLUMNS, middle, middle))
    tower.give(tower.slime, rules.effects)
    build(tower)
    return tower


def build(tower: Tower) -> None:
    """Adds platforms until they extend beyond both the view and the peak of the current jump."""
    while (
        tower.top_platform.placement.row
        <= max(tower.camera + VIEW_ROWS, tower.jump.peak) + MOST_GAP
    ):
        below = tower.top_platform
        floor, dice = tower.floor_at(below.placement.row), tower.ctx.rng
        placement = _next_placement(tower, floor)
        above = _add_random_platform(tower, floor, placement, _pick_launch(tower, floor))
        tower.top_platform = TopPlatform(above.placement, above.launch.speed)
        if below.placement.row and dice.chance(floor.spare_chance):
            _add_spare(tower, floor, below.placement, above.placement)
        if below.placement.row and dice.chance(floor.flyer_chance):
            _add_flyer(tower, floor, range(below.placement.row + LEAST_GAP, above.row))


def keep_a_way_up(tower: Tower, takeoff: tuple[float, float]) -> None:
    """Adds a ledge if no higher platform can be reached from the columns `takeoff`.

    That can happen when a platform breaks, an effect slows the slime, or a mod changes.
    """
    build(tower)
    jump, (left, right) = tower.jump, takeoff
    for one in tower.platforms:
        if one.row in jump.rows and not (one.is_flyer and one.is_hot):
            nearest = max(left, min((one.placement.left + one.placement.right) / 2, right))
            if one.placement.distance_from(nearest) <= _reach(tower, jump, one.row, tower.steering):
                return
    width = tower.rules.ledge_width
    x = within_walls(round(tower.slime.x), width)
    tower.add_cue(CueKind.FORMED, add_ledge(tower, Placement(jump.rows[-1], width, x, x)))
    tower.ctx.say("tower.ledge")


def add_ledge(tower: Tower, placement: Placement) -> Platform:
    return add(tower, tower.ledge_kind, tower.ledge_launch, placement)


def add(
    tower: Tower,
    kind: PlatformKind,
    launch: LaunchKind,
    placement: Placement,
    *,
    is_flyer: bool = False,
) -> Platform:
    """Adds a platform or a flyer to the tower, with its starting effects."""
    tower.last_id += 1
    landings = tower.ctx.rng.pick(kind.landings or (1,))
    platform = Platform(
        tower.last_id,
        kind,
        launch,
        placement,
        tower.content.stats,
        landings=landings,
        is_flyer=is_flyer,
    )
    tower.platforms.append(platform)
    tower.give(platform, kind.effects)
    return platform


def _reach(tower: Tower, jump: Jump, row: int, steering: float) -> float:
    """Returns how many columns the slime can cross before falling to `row`, less the leeway."""
    return steering * max(jump.seconds_to(row) - tower.rules.leeway, 0)


def _next_placement(tower: Tower, floor: Floor) -> Placement:
    """Picks a place reachable from either edge of the top platform, however the two slide."""
    dice, rules, below = tower.ctx.rng, tower.rules, tower.top_platform.placement
    jump = Jump(below.row, tower.top_platform.speed, rules.gravity)
    row = max(min(below.row + dice.pick(floor.gaps), jump.rows.stop - 1), below.row + LEAST_GAP)
    width = dice.pick(floor.widths)
    reach = _reach(tower, jump, row, rules.speed) + width / 2
    (left, right), middle = below.takeoff, (below.left + below.right) / 2
    low = within_walls(min(right - reach, middle), width)
    high = within_walls(max(left + reach, middle), width)
    span = min(dice.pick(rules.slides), high - low) if dice.chance(floor.slide_chance) else 0
    # Take the farther of two random places, or too many jumps would need no steering.
    starts = [low + dice.roll(0, int(high - low - span)) for _ in range(2)]
    start = max(starts, key=lambda x: abs(x + span / 2 - middle))
    return Placement(row, width, start, start + span)


def _add_spare(tower: Tower, floor: Floor, beside: Placement, above: Placement) -> None:
    """Tries to add a second platform to a row, from which the next is also reachable."""
    dice, rules = tower.ctx.rng, tower.rules
    width, launch = dice.pick(floor.widths), _pick_launch(tower, floor)
    jump = Jump(beside.row, launch.speed, rules.gravity)
    apart = (width + beside.width) / 2 + _PLATFORM_SPACING
    for _ in range(_SPARE_TRIES if above.row < jump.rows.stop else 0):
        x = within_walls(dice.roll(0, COLUMNS - 1), width)
        placement = Placement(beside.row, width, x, x)
        farthest = max(map(above.distance_from, placement.takeoff))
        is_clear = not beside.left - apart < x < beside.right + apart
        if is_clear and farthest <= _reach(tower, jump, above.row, rules.speed):
            _add_random_platform(tower, floor, placement, launch)
            return


def _add_flyer(tower: Tower, floor: Floor, rows: range) -> None:
    if rows:
        dice, launch = tower.ctx.rng, tower.ledge_launch
        left, span = dice.roll(0, COLUMNS // 2), dice.roll(COLUMNS // 3, COLUMNS)
        ends = (within_walls(x, SLIME_WIDTH) for x in (left, left + span))
        placement = Placement(dice.pick(rows), SLIME_WIDTH, *ends)
        kind = _pick_kind(tower, floor.flyers)
        flyer = add(tower, kind, launch, placement, is_flyer=True)
        _set_sliding(tower, flyer, floor)


def _add_random_platform(
    tower: Tower, floor: Floor, placement: Placement, launch: LaunchKind
) -> Platform:
    platform = add(tower, _pick_kind(tower, floor.platforms), launch, placement)
    _set_sliding(tower, platform, floor)
    return platform


def _set_sliding(tower: Tower, platform: Platform, floor: Floor) -> None:
    dice, placement = tower.ctx.rng, platform.placement
    if placement.left < placement.right:
        platform.x += dice.roll(0, int(placement.right - placement.left))
        platform.velocity = dice.pick((-1, 1)) * floor.slide_speed


def _pick_launch(tower: Tower, floor: Floor) -> LaunchKind:
    return tower.content.table(LAUNCHES)[tower.ctx.rng.pick_weighted([*floor.launches.items()])]


def _pick_kind(tower: Tower, weights: Mapping[str, int]) -> PlatformKind:
    return tower.content.table(PLATFORMS)[tower.ctx.rng.pick_weighted([*weights.items()])]
