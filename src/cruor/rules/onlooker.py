"""Someone who watches the rules at work, and changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from cruor.rules.creature import Creature
    from cruor.rules.effects.effect import Effect
    from cruor.rules.events import Event
    from cruor.rules.scope import Scope


class Onlooker(Protocol):
    def see_event(self, event: Event) -> None:
        """It has happened."""

    def see_dose(self, target: Creature, dose: Effect) -> None:
        """It is coming, and may yet be refused or turned into another."""

    def see_condition(self, action: object, scope: Scope, holds: bool) -> None:
        """An action's `if` has been asked, and the action hasn't run yet."""
