"""The state of a duel, and the order of events in a cycle."""

from collections import deque

from cruor.content.content import Content
from cruor.games.arena.play.ship import Ship, Shot
from cruor.games.arena.schema import ARENAS, STANDARD
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.events import Damage, Death
from cruor.rules.health import hurt
from cruor.rules.lifecycle import apply_effect
from cruor.rules.messages import Argument, Message
from cruor.rules.save import effect_from_data, effect_to_data
from cruor.rules.tags import ATTACK
from cruor.runs.realtime import SteppedContext

#: The kinds of cue.
DAMAGE, LOSS = "damage", "loss"
_MESSAGES_KEPT = 40


class Duel(SteppedContext):
    """One round. The rules treat both ships alike, so neither side has an advantage."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content, self.seed = content, seed
        self.arena = content.table(ARENAS)[STANDARD]
        self.ships = Ship(0, self.arena, self), Ship(1, self.arena, self)
        for ship in self.ships:
            ship.base_stats = {**content.stats, **ship.base_stats}
        super().__init__(self.ships[0], steps_a_turn=1, seed=seed)
        #: The round's length in cycles. A cycle is one of the context's `steps`.
        self.length = self.arena.cycles
        self.shots: list[Shot] = []
        self.messages: deque[Message] = deque(maxlen=_MESSAGES_KEPT)
        self.listen(Damage, self._on_harm)
        self.listen(Death, self._on_harm)

    @classmethod
    def begun(cls, content: Content, seed: int) -> "Duel":
        duel = cls(content, seed)
        for ship in duel.ships:
            duel.spawn(ship)
        duel.messages.clear()
        return duel

    def restarted(self, length: int) -> "Duel":
        """Returns a new round with the same seed and pilots."""
        duel = Duel.begun(self.content, self.seed)
        duel.length = length
        for ship, old in zip(duel.ships, self.ships, strict=True):
            if old.pilot is not None:
                ship.take_pilot(old.pilot)
        return duel

    def say(self, key: str, /, **args: Argument) -> None:
        self.messages.append(Message(key, args))

    def tell(self, creature: Creature, key: str, /, **args: Argument) -> None:
        """Logs a message about either ship, except the dungeon's combat messages."""
        if not key.startswith("combat."):
            self.say(key, name=creature.name, **args)

    def _on_harm(self, event: Damage | Death) -> None:
        if isinstance(ship := event.target, Ship):
            self.cue(LOSS if isinstance(event, Death) else DAMAGE, (int(ship.x), int(ship.y)))

    def enemy_of(self, ship: Ship) -> Ship:
        return self.ships[1 - ship.number]

    def find(self, id: object) -> Creature | None:
        return next((ship for ship in self.ships if ship.id == id), None)

    def step(self) -> None:
        first, second = self.ships
        # The order affects random rolls, so it goes by position, which favours neither side.
        if (second.x, second.y) < (first.x, first.y):
            first, second = second, first
        first.look(second)
        second.look(first)
        for ship in (first, second):
            if ship.pilot is not None and not ship.has_flag("cannot_act"):
                ship.pilot.script.run(ship, ship.variables, self.rng)
        for ship in (first, second):
            ship.obey()
            if ship.is_firing:
                self._launch(ship)
        ended = self._move_shots()
        first.move()
        second.move()
        # Effects tick after the pilots and before the hits, so that one turn is one cycle.
        self.end_step([first, second])
        if ended:
            self._land(ended)
        if self.fallen:
            self._settle_losses()

    def add_shot(self, shot: Shot) -> None:
        self.shots.append(shot)
        shot.owner.shots_in_flight += 1

    def _launch(self, ship: Ship) -> None:
        ship.is_firing = False
        ship.shots_fired += 1
        shot = Shot.fired_by(ship, self.content.projectiles[self.arena.shot.projectile])
        self.add_shot(shot)
        shot.body.trigger("on_launch", ship, self, shot.body.cell)

    def _move_shots(self) -> list[tuple[float | None, Shot]]:
        """Moves the shots. Returns those that ended, each with the time of its hit or None."""
        ended, flying = [], []
        for shot in self.shots:
            hit = shot.fly(self.enemy_of(shot.owner))
            if hit is None and shot.body.flying:
                flying.append(shot)
            else:
                shot.owner.shots_in_flight -= 1
                ended.append((hit, shot))
        self.shots = flying
        return ended

    def _land(self, ended: list[tuple[float | None, Shot]]) -> None:
        for hit, shot in sorted(ended, key=lambda pair: pair[0] or 0):
            shooter, target, body = shot.owner, self.enemy_of(shot.owner), shot.body
            if hit is not None and target.is_alive:
                shooter.hits += 1
                body.creatures += 1
                self.tell(target, "arena.hit", other=shooter.name)
                tags = {ATTACK, *body.projectile.tags}
                hurt(target, self.arena.shot.damage, self, source=shooter, tags=tags)
                body.trigger("on_creature", shooter, self, body.cell, target)
            body.trigger("on_land", shooter, self, body.cell)

    def _settle_losses(self) -> None:
        """Scores and respawns destroyed ships. It runs after all hits, so that both can score."""
        fallen, self.fallen = self.fallen, []
        for lost in (death.target for death in fallen):
            assert isinstance(lost, Ship)
            winner = self.enemy_of(lost)
            winner.points += 1
            if winner.is_alive:
                winner.hp = winner.max_hp
            self.tell(lost, "arena.destroyed", other=winner.name)
            self.spawn(lost)

    def spawn(self, ship: Ship) -> None:
        """Spawns a ship at rest in a random place, with a full shield."""
        size, random = self.arena.size, self.rng.random
        ship.x, ship.y, ship.direction = size * random(), size * random(), 360 * random()
        ship.speed = ship.dx = ship.dy = 0.0
        kind = self.arena.ship
        kept = [one for one in ship.effects if kind.keeps.matches(one.tags) and one.turns > 0]
        ship.set_effects([])
        # Set HP twice: it must be alive to receive effects, and they may raise its maximum.
        ship.hp = ship.max_hp
        fresh = [self.content.make_effect(id, source=ship) for id in kind.effects]
        for effect in (*map(self._renewed, kept), *fresh):
            apply_effect(ship, effect, self)
        ship.hp = ship.max_hp

    def _renewed(self, ended: Effect) -> Effect:
        return effect_from_data(effect_to_data(ended) | {"ended": False}, self.content, self.find)
