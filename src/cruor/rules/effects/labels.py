"""Which effects are shown, and with what labels."""

from collections.abc import Iterable

from cruor.rules.creature import Creature
from cruor.rules.effects.effect import Effect
from cruor.rules.words import Wording


def shown_effects(creature: Creature) -> list[Effect]:
    return [effect for effect in creature.active_effects if not effect.definition.hidden]


def shown_labels(effects: Iterable[Effect], text: Wording) -> list[tuple[str, Effect]]:
    """Hidden and suppressed effects have none. Copies whose label is a formula share one."""
    labels: dict[object, tuple[str, Effect]] = {}
    for effect in effects:
        if not effect.definition.hidden and not effect.is_suppressed:
            label = effect.label(text)
            labels[(effect.id, label) if effect.definition.label else effect] = label, effect
    return list(labels.values())
