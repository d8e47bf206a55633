"""All that joins The Cellar to Cruor."""

import cruor

VENOM = {"turns": 4, "tags": ["harmful"], "on_turn": [{"damage": "power"}]}
CONTENT = cruor.load_content(game="core", mods=[{"effects": {"venom": VENOM}}])
TEXT = CONTENT.text("en")


class Rules(cruor.Context):
    """Sends what the effects say to the game's own log."""

    def __init__(self, log: list[str]) -> None:
        super().__init__(seed=1)
        self.log = log

    def say(self, key: str, /, **args: cruor.Argument) -> None:
        self.log.append(TEXT(key, **args))

    def strike(
        self, attacker: cruor.Creature, target: cruor.Creature, damage: int, id: str
    ) -> None:
        """Deal damage that the game has worked out, and give the effect that comes with it."""
        cruor.hurt(target, damage, self, source=attacker)
        cruor.apply_effect(target, CONTENT.make_effect(id, source=attacker), self)

    def status(self, body: cruor.Creature) -> str:
        """As in `Orc 7/10 bleed:2 (-2)`, which ends with the HP that its effects will take."""
        words = [f"{body.name} {body.hp}/{body.max_hp}", *(one.label(TEXT) for one in body.effects)]
        loss = cruor.forecast(body, self).loss
        return " ".join([*words, f"(-{loss})"] if loss.high else words)
