"""The actions for HP and blood: `damage`, `heal`, `kill`, `attack` and `blood`."""

from collections.abc import Callable

from cruor.content.actions.verb import FROM, BoundVerb, Verb, credited, on_the_living
from cruor.content.formulas import AMOUNT, refuse_negative
from cruor.content.shapes import Key, Record, Reference, Truth, Values
from cruor.content.shapes.common import TAGS
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.attacks import strike, swing
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Damage, Healing
from cruor.rules.health import apply_healing, deal_damage, kill
from cruor.rules.limits import whole
from cruor.rules.scope import Scope

_HOW_MUCH = AMOUNT.then(refuse_negative)
_SILENT = "none"
_MESSAGE = Reference("text", also=[_SILENT])


def _message_key(values: Values, site: Site, of_effect: str, otherwise: str) -> str | None:
    default = otherwise if site.variables is None else f"{of_effect}.{site.id}"
    key: str = values.get("message", default)
    if "message" in values and key != _SILENT:
        site.linker.offer_text(key, ("name", "n", "effect"))
    return None if key == _SILENT else key


def _describer(key: str | None) -> Callable[[Damage | Healing, Context], None] | None:
    if key is None:
        return None
    return lambda event, ctx: ctx.tell(event.target, key, n=event.amount, effect=event.cause or "")


def _damage(values: Values, node: Node, site: Site) -> BoundVerb:
    amount, tags, party = values["amount"], values.get("tags", frozenset()), values.get("from")
    describe = _describer(_message_key(values, site, "fx.tick", "combat.harmed"))
    # The bearer's immunity to an effect's own tags was checked when the effect was applied.
    is_past_immunity = site.variables is not None and not tags
    # An effect or the ground would say it in every turn.
    tells_immunity = describe is not None and site.variables is None

    def damage(scope: Scope) -> int:
        origin, target = scope.origin, scope.target
        if target is None or not target.is_alive:
            return 0
        all_tags = origin.tags | tags if tags else origin.tags
        is_own = target is scope.bearer
        # This is what `credited` returns, without the call: every tick comes here.
        dealer = scope.source if is_own and party is None else credited(party, scope)
        event = Damage(dealer, target, all_tags, amount(scope), origin.name)
        if tells_immunity and dealer not in (None, target) and target.is_immune(all_tags):
            scope.ctx.tell(target, "combat.immune", effect=origin.name or "")
        return deal_damage(event, scope.ctx, describe, is_past_immunity and is_own)

    return damage


def _heal(values: Values, node: Node, site: Site) -> BoundVerb:
    amount, party = values["amount"], values.get("from")
    describe = _describer(_message_key(values, site, "fx.heal", "combat.healed"))

    def heal(scope: Scope) -> int:
        origin, target = scope.origin, scope.target
        if target is None or not target.is_alive:
            return 0
        healer = credited(party, scope)
        event = Healing(healer, target, origin.tags, whole(amount(scope)), origin.name)
        return apply_healing(event, scope.ctx, describe)

    return heal


def _kill(is_meant: bool, node: Node, site: Site) -> BoundVerb:
    def kill_target(scope: Scope, target: Creature) -> int:
        origin, source = scope.origin, credited(None, scope)
        return is_meant and kill(
            target, scope.ctx, source=source, tags=origin.tags, cause=origin.name
        )

    return on_the_living(kill_target)


def _attack(values: Values, node: Node, site: Site) -> BoundVerb:
    rulebook = site.linker.rulebook
    tags = values.get("tags", frozenset())

    def attack(scope: Scope, target: Creature) -> int:
        attacker = scope.bearer
        blow = swing(attacker, target, tags | scope.origin.tags)
        for bonus in ("damage_bonus", "hit_bonus"):
            if bonus in values:
                setattr(blow, bonus, whole(values[bonus](scope)))
        strike(blow, attacker, scope.ctx, rulebook.combat)
        return blow.damage

    return on_the_living(attack)


def _blood(amount: Values, node: Node, site: Site) -> BoundVerb:
    def blood(scope: Scope) -> None:
        # A bearer's own blood counts even after its death, so that a fatal tick still spills it.
        target = scope.target
        if target is not None and (target.is_alive or target is scope.bearer):
            scope.ctx.add_blood(target, max(0, whole(amount["amount"](scope))))

    return blood


VERBS = [
    Verb(
        "damage",
        "Deal damage to the target. Defense doesn't reduce it. It has the tags of whatever deals "
        "it.",
        Record(
            {
                "amount": Key(_HOW_MUCH, "How much.", required=True),
                "tags": Key(TAGS, "More tags for the damage."),
                "message": Key(_MESSAGE, "Said in place of `fx.tick.<id>`; `none` for silence."),
                "from": FROM,
            },
            main="amount",
        ),
        _damage,
        result="the HP lost",
    ),
    Verb(
        "heal",
        "Restore the target's HP.",
        Record(
            {
                "amount": Key(_HOW_MUCH, "How much.", required=True),
                "message": Key(_MESSAGE, "Said in place of `fx.heal.<id>`; `none` for silence."),
                "from": FROM,
            },
            main="amount",
        ),
        _heal,
        result="the HP gained",
    ),
    Verb("kill", "Kill outright: `kill: true`.", Truth(), _kill, result="1 if it died"),
    Verb(
        "attack",
        "The bearer strikes a blow at the target, by the usual rules: `attack: 0`.",
        Record(
            {
                "damage_bonus": Key(AMOUNT, "Added to the blow's damage."),
                "hit_bonus": Key(AMOUNT, "Added to the chance to hit."),
                "tags": Key(TAGS, "More tags for the blow."),
            },
            main="damage_bonus",
        ),
        _attack,
        result="the HP lost",
    ),
    Verb(
        "blood",
        "Spill blood under the target. It costs no HP.",
        Record({"amount": Key(_HOW_MUCH, "How much.", required=True)}, main="amount"),
        _blood,
    ),
]
