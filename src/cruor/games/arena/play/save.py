"""Saves and restores a duel."""

from cruor.content.content import Content
from cruor.games.arena.play.duel import Duel
from cruor.games.arena.play.geometry import wrapped
from cruor.games.arena.play.ship import Ship, Shot, pilot_from_text
from cruor.rules.projectiles.bodies import Body, saved_numbers
from cruor.rules.save import (
    Data,
    creature_to_data,
    message_from_data,
    message_to_data,
    restore_creature,
)
from cruor.script.program import variables_from_data

_NUMBERS = ("x", "y", "direction", "speed", "reload", "points", "shots_fired", "hits")


def duel_to_data(duel: Duel) -> Data:
    return {
        **duel.to_data(),
        "seed": duel.seed,
        "length": duel.length,
        "ships": [_ship_to_data(ship) for ship in duel.ships],
        "shots": [{"owner": shot.owner.number, **shot.body.to_data()} for shot in duel.shots],
        "log": [message_to_data(message) for message in duel.messages],
    }


def _ship_to_data(ship: Ship) -> Data:
    return {
        "creature": creature_to_data(ship),
        "pilot": None if ship.pilot is None else ship.pilot.text,
        "variables": dict(ship.variables),
        **{name: getattr(ship, name) for name in _NUMBERS},
    }


def restore_duel(content: Content, data: Data) -> Duel:
    duel = Duel(content, int(data["seed"]))
    duel.restore(data, content, duel.find)
    duel.length = int(data["length"])
    for ship, saved in zip(duel.ships, data["ships"], strict=True):
        _restore_ship(ship, saved, duel)
    projectile = content.projectiles[duel.arena.shot.projectile]
    for saved in data["shots"]:
        duel.add_shot(Shot(duel.ships[saved["owner"]], Body.from_data(saved, projectile)))
    duel.messages.extend(map(message_from_data, data["log"]))
    return duel


def _restore_ship(ship: Ship, data: Data, duel: Duel) -> None:
    # Base stats come from the current content, so that a reloaded mod can change them.
    restore_creature(ship, {**data["creature"], "stats": {}}, duel.content, duel.find)
    duel.admit(ship)
    for name, number in saved_numbers(data, _NUMBERS).items():
        setattr(ship, name, number)
    ship.speed = min(ship.speed, float(duel.arena.ship.top_speed))
    ship.x, ship.y = wrapped(ship.x, duel.arena.size), wrapped(ship.y, duel.arena.size)
    ship.variables = variables_from_data(data["variables"])
    if data["pilot"] is not None:
        ship.take_pilot(pilot_from_text(str(ship.name), data["pilot"]))
