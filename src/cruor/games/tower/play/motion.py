"""Movement: sliding platforms, and the slime's falling, bouncing and collisions."""

import math

from cruor.games.tower.physics import (
    CAMERA_LINE,
    LEAST_RISE,
    MOST_RISE,
    SLIME_HEIGHT,
    SLIME_WIDTH,
    STEPS_A_SECOND,
    speed_to_rise,
    within_walls,
)
from cruor.games.tower.play.generation import keep_a_way_up
from cruor.games.tower.play.pieces import Platform
from cruor.games.tower.play.tower import CueKind, Tower
from cruor.games.tower.schema import FALL, HEAT, JUMP, LANDING, LAUNCHES
from cruor.rules.health import hurt, kill
from cruor.rules.lifecycle import end_effect

#: An overlap of this many columns or rows is not a touch, since drawing rounds to cells.
_GRAZE_ACROSS, _GRAZE_UP = 1.0, 0.5


def slide_platforms(tower: Tower) -> None:
    for platform in tower.platforms:
        if drift := platform.drift:
            left, right = platform.placement.left, platform.placement.right
            x = platform.x + drift / STEPS_A_SECOND
            if not left <= x <= right:
                end = max(left, min(x, right))
                x, platform.velocity = max(left, min(2 * end - x, right)), -platform.velocity
            platform.x = x


def move_slime(tower: Tower, direction: int) -> None:
    slime, before = tower.slime, tower.slime.height
    slime.facing = direction
    slime.x = within_walls(slime.x + direction * tower.steering / STEPS_A_SECOND, SLIME_WIDTH)
    # Using the mean of the two speeds keeps it exactly on the curve that `Jump` describes.
    rising = slime.rising - tower.rules.gravity / STEPS_A_SECOND
    slime.height += (slime.rising + rising) / 2 / STEPS_A_SECOND
    slime.rising = rising

    landing = _landing(tower, before)
    if landing is not None:
        slime.height = landing.row
    _touch_enemies(tower, *sorted((before, slime.height)))
    if landing is not None and slime.is_alive:
        _bounce(tower, landing)
    tower.best = max(tower.best, slime.height)
    tower.camera = max(tower.camera, math.floor(slime.height) - CAMERA_LINE)
    if slime.height + SLIME_HEIGHT < tower.camera:
        _meet_flames(tower)


def _landing(tower: Tower, before: float) -> Platform | None:
    slime = tower.slime
    crossed = [
        one
        for one in tower.platforms
        if slime.height < one.row <= before
        and abs(one.x - slime.x) <= one.placement.landing_range
        and not one.is_hot
    ]
    return max(crossed, key=lambda one: (one.row, -abs(one.x - slime.x)), default=None)


def _touch_enemies(tower: Tower, low: float, high: float) -> None:
    """Hurts the slime for each enemy between two heights, so that it can't pass through one."""
    slime = tower.slime
    for one in tower.platforms:
        is_level = low < one.row and high + SLIME_HEIGHT - _GRAZE_UP > one.row - 1
        if is_level and abs(one.x - slime.x) < one.placement.landing_range - _GRAZE_ACROSS:
            hurt(slime, one.stat(HEAT), tower.ctx, source=one, tags=one.tags)


def _bounce(tower: Tower, platform: Platform) -> None:
    slime = tower.slime
    for effect in slime.effects_tagged(JUMP):
        end_effect(effect, tower.ctx, expired=True)
    tower.give(slime, platform.kind.gives)
    if platform.kind.landings:
        hurt(platform, 1, tower.ctx, source=slime, tags=LANDING)
    tower.add_cue(CueKind.BOUNCED, platform)
    _launch(tower, platform.launch.speed)
    # If the platform will still be there, the slime can first hop to its better end.
    stays = platform.is_alive and tower.jump.peak < platform.row + CAMERA_LINE
    slack = platform.width / 2
    ends = min(platform.x - slack, slime.x), max(platform.x + slack, slime.x)
    keep_a_way_up(tower, ends if stays else (slime.x, slime.x))


def _launch(tower: Tower, speed: float) -> None:
    slime, rules = tower.slime, tower.rules
    low, high = (speed_to_rise(rows, rules.gravity) for rows in (LEAST_RISE, MOST_RISE))
    slime.rising = max(low, min(speed * slime.stat("bounce") / 100, high))
    if slime.rising >= rules.fast_launch:
        tower.give(slime, rules.fast_effects)


def _meet_flames(tower: Tower) -> None:
    """Kills the slime. If an effect prevents that, it is thrown up at the fastest launch speed."""
    slime = tower.slime
    if slime.is_alive and not kill(slime, tower.ctx, tags=frozenset({FALL})):
        slime.height = tower.camera
        _launch(tower, max(one.speed for one in tower.content.table(LAUNCHES).values()))
        keep_a_way_up(tower, (slime.x, slime.x))
