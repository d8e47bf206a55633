"""Saves and restores a tower. A platform whose kind is no longer defined becomes a ledge."""

from dataclasses import asdict, fields

from cruor.content.content import Content
from cruor.games.tower.play.pieces import Piece, Placement, Platform
from cruor.games.tower.play.tower import TopPlatform, Tower
from cruor.games.tower.schema import LAUNCHES, PLATFORMS
from cruor.rules.projectiles.bodies import Body, numbers_to_data, saved_numbers
from cruor.rules.save import Data, creature_to_data

_PLACEMENT_FIELDS = [field.name for field in fields(Placement)]


def tower_to_data(tower: Tower) -> Data:
    return {
        **numbers_to_data(tower),
        "context": tower.ctx.to_data(),
        "end": [tower.cause, tower.killer],
        "summit": {**asdict(tower.top_platform.placement), "speed": tower.top_platform.speed},
        "slime": _piece_to_data(tower.slime),
        "platforms": [_platform_to_data(one) for one in tower.platforms],
        "ice": [ball.to_data() for ball in tower.ice],
    }


def _piece_to_data(piece: Piece) -> Data:
    return {**numbers_to_data(piece), "creature": creature_to_data(piece)}


def _platform_to_data(platform: Platform) -> Data:
    own = {"kind": platform.kind.id, "launch": platform.launch.id, "flyer": platform.is_flyer}
    return _piece_to_data(platform) | asdict(platform.placement) | own


def restore_tower(content: Content, data: Data) -> Tower:
    top_platform = TopPlatform(
        _placement(data["summit"]), **saved_numbers(data["summit"], ["speed"])
    )
    tower = Tower(content, top_platform)
    vars(tower).update(saved_numbers(data, Tower.NUMBERS))
    if max(tower.camera, data["slime"]["height"]) > top_platform.placement.row:
        raise ValueError("the slime is above all that has been built")
    tower.cause, tower.killer = data["end"]
    tower.platforms = [_platform(tower, entry) for entry in data["platforms"]]

    find = {piece.id: piece for piece in tower.pieces}.get
    tower.ctx.restore(data["context"], content, find)
    for piece, entry in zip(tower.pieces, (data["slime"], *data["platforms"]), strict=True):
        vars(piece).update(saved_numbers(entry, piece.NUMBERS))
        if isinstance(piece, Platform) and piece.kind.id != entry["kind"]:
            continue
        tower.ctx.take_back(piece, entry["creature"], content, find)
    for entry in data["ice"]:
        if projectile := content.projectiles.get(entry["projectile"]):
            tower.ice.append(Body.from_data(entry, projectile))
    return tower


def _placement(data: Data) -> Placement:
    return Placement(**saved_numbers(data, _PLACEMENT_FIELDS))


def _platform(tower: Tower, data: Data) -> Platform:
    content = tower.content
    return Platform(
        int(data["creature"]["id"]),
        content.table(PLATFORMS).get(data["kind"], tower.ledge_kind),
        content.table(LAUNCHES).get(data["launch"], tower.ledge_launch),
        _placement(data),
        content.stats,
        is_flyer=bool(data["flyer"]),
    )
