"""Saves and restores a field. Anything that the content no longer defines is dropped."""

from cruor.content.content import Content
from cruor.content.sections.section import RULES
from cruor.games.powers.play.field import Drop, Field, Shot
from cruor.games.powers.play.fighters import Enemy, Fighter, Player
from cruor.games.powers.play.ground import Layer
from cruor.games.powers.schema import DROPS, MAX_EXPONENT, POWERS
from cruor.rules.projectiles.bodies import Body, numbers_to_data, saved_numbers
from cruor.rules.save import Data, FindCreature, creature_to_data
from cruor.runs.realtime import gone_but_named


def field_to_data(field: Field) -> Data:
    ctx = field.ctx
    gone = gone_but_named(field.fighters, ctx, (shot.shooter for shot in field.shots))
    return {
        **numbers_to_data(field),
        "context": ctx.to_data(),
        "end": [ctx.cause, ctx.killer, ctx.killer_value],
        "layers": [numbers_to_data(field.layer), numbers_to_data(field.coming)],
        "player": _fighter_to_data(field.player) | {"weapon": field.player.weapon},
        "enemies": [_enemy_to_data(enemy) for enemy in field.enemies],
        "gone": [_enemy_to_data(one) for one in gone if isinstance(one, Enemy)],
        "shots": [_shot_to_data(shot) for shot in field.shots],
        "drops": [[drop.kind.id, *drop.cell, drop.until] for drop in field.drops],
    }


def _fighter_to_data(fighter: Fighter) -> Data:
    return {**numbers_to_data(fighter), "creature": creature_to_data(fighter)}


def _enemy_to_data(enemy: Enemy) -> Data:
    return _fighter_to_data(enemy) | {"first_exponent": enemy.first_exponent}


def _shot_to_data(shot: Shot) -> Data:
    own = {"shooter": shot.shooter.id, "damage": shot.damage, "pierce": shot.pierce}
    return {**shot.body.to_data(), **own, "struck": list(shot.struck)}


def restore_field(content: Content, data: Data) -> Field:
    rules, weapon = content.table(POWERS)[RULES], data["player"]["weapon"]
    player = Player(1, 1, content.stats, weapon if weapon in rules.weapons else rules.weapons[0])
    layer, coming = (Layer(**saved_numbers(one, Layer.NUMBERS)) for one in data["layers"])
    field = Field(content, player, layer, coming)
    vars(field).update(saved_numbers(data, Field.NUMBERS))
    field.ctx.cause, field.ctx.killer, field.ctx.killer_value = data["end"]

    saved: dict[Fighter, Data] = {player: data["player"]}
    for entry in (*data["enemies"], *data["gone"]):
        exponent = max(1, min(int(entry["first_exponent"]), MAX_EXPONENT))
        enemy = field.make_enemy(int(entry["creature"]["id"]), exponent)
        saved[enemy] = entry
        if len(field.enemies) < len(data["enemies"]):
            field.enemies.append(enemy)
    by_id = {fighter.id: fighter for fighter in saved}
    field.ctx.restore(data["context"], content, by_id.get)
    for fighter, entry in saved.items():
        _restore_fighter(field, fighter, entry, by_id.get)

    for entry in data["shots"]:
        if projectile := content.projectiles.get(entry["projectile"]):
            body, shooter = Body.from_data(entry, projectile), by_id[entry["shooter"]]
            numbers = saved_numbers(entry, ("damage", "pierce"))
            field.shots.append(Shot(body, shooter, **numbers, struck=list(entry["struck"])))
    for id, x, y, until in data["drops"]:
        if kind := content.table(DROPS).get(id):
            field.drops.append(Drop(kind, (int(x), int(y)), int(until)))
    return field


def _restore_fighter(field: Field, fighter: Fighter, data: Data, find: FindCreature) -> None:
    vars(fighter).update(saved_numbers(data, fighter.NUMBERS))
    if fighter.toughness < 1:
        raise ValueError("a toughness is at least 1")
    fighter.set_place((fighter.x, fighter.y))
    field.ctx.take_back(fighter, data["creature"], field.content, find)
