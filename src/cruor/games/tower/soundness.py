"""Finds the numbers and definitions under which no way could lead up, as a mod is loaded."""

from pathlib import Path

from cruor.content.faults import Place
from cruor.content.nodes import Node, child
from cruor.content.site import Site
from cruor.games.tower.kinds import HEAT, Launch, PlatformKind, Rules
from cruor.games.tower.physics import LEAST_RISE, MOST_RISE, Jump, speed_to_rise
from cruor.rules import bundled
from cruor.rules.context import Quiet
from cruor.rules.creature import Creature
from cruor.rules.effects.applying import apply_effect
from cruor.rules.flights.bodies import Body

#: An enemy has to give way to so many ice balls.
_MOST_HITS = 5


def check_launch(launch: Launch, rules: Rules, node: Node, site: Site) -> None:
    """`node` is that of the rules, here and below."""
    rise = Jump(0, launch.speed, rules.gravity).peak
    if not LEAST_RISE <= rise <= MOST_RISE:
        low, high = (speed_to_rise(rows, rules.gravity) for rows in (LEAST_RISE, MOST_RISE))
        site.fault(
            _blame(node, "gravity", launch.place),
            f"the launch '{launch.id}' lifts the slime {rise:.1f} rows, "
            f"and a jump must rise {LEAST_RISE} to {MOST_RISE}",
            f"Under a gravity of {rules.gravity}, give speeds of {low + 0.05:.1f} to {int(high)}.",
        )


def check_platform(kind: PlatformKind, rules: Rules, node: Node, site: Site) -> None:
    if kind.id == rules.ledge and (kind.heat or kind.landings):
        problem = f"the ledge '{kind.id}' has to hold, and be harmless"
        place = _blame(node, "ledge", site.linker.modded.get(("platform", kind.id), kind.place))
        site.fault(place, problem, "Give it no heat and no landings.")
        return
    enemy = _after_ice(kind, rules, site)
    if enemy.is_alive and enemy.stat(HEAT):
        suspects = [("effect", effect.id) for effect in enemy.effects]
        suspects += [("projectile", rules.ice), ("platform", kind.id)]
        # The ice's own effect may have failed to take hold.
        suspects += [one for one in site.linker.modded if one[0] == "effect"]
        modded = (site.linker.modded[one] for one in suspects if one in site.linker.modded)
        site.fault(
            _blame(node, "ice", next(modded, kind.place)),
            f"'{kind.id}' would bar the way up: "
            f"it has heat after {_MOST_HITS} hits of '{rules.ice}'",
            "The projectile's on_creature must apply an effect that sets the stat 'heat' to 0.",
        )


def _after_ice(kind: PlatformKind, rules: Rules, site: Site) -> Creature:
    rulebook, ctx = site.linker.rulebook, Quiet()
    slime = Creature("", 1, rulebook.stats)
    enemy = Creature("", 1, {**rulebook.stats, HEAT: kind.heat}, tags={kind.id, *kind.tags})
    for id in kind.effects:
        apply_effect(enemy, rulebook.make_effect(id), ctx)
    ball = Body.aimed(rulebook.projectiles[rules.ice], (0, 0), (0, 1), 1, 1)
    for _ in range(_MOST_HITS):
        if enemy.stat(HEAT):
            ball.trigger("on_creature", slime, ctx, (0, 1), enemy)
    return enemy


def _blame(rules: Node, key: str, other: Place) -> Place:
    """Of two things that don't agree, the one that a mod wrote."""
    place = (child(rules, key) or rules).place
    return other if Path(place.source.path).is_relative_to(bundled.DATA) else place
