"""The death warning: asks for confirmation before a dangerous command."""

from functools import partial
from weakref import WeakKeyDictionary

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.warnings import Risk, hazard_beyond, hazard_of, remedies, risk_of
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.creature import Creature
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Span
from cruor.ui.input import ANSWER_KEYS
from cruor.ui.panels import Menu, Option, Panel
from cruor.ui.roguelike.forecasts import figure_text

#: The first answer is "no", since its key is also the one that strikes, and may be held.
NO_KEY, YES_KEY = ANSWER_KEYS[:2]
#: For a hero who has accepted an unknown risk: the kinds of command, her HP and her effects.
_accepted: WeakKeyDictionary[Creature, tuple[set[object], int, set[str]]] = WeakKeyDictionary()


def needs_warning(dungeon: Dungeon, command: Command) -> bool:
    """Whether `send_or_warn` would ask first."""
    has_choice = dungeon.hero_can_act and dungeon.outcome is None
    return has_choice and bool(
        hazard_of(dungeon, command)
        or hazard_beyond(dungeon, command)
        or _new_risk(dungeon, command)
    )


def _new_risk(dungeon: Dungeon, command: Command) -> Risk | None:
    """An accepted unknown risk is asked about again once she loses HP or gains an effect."""
    risk = risk_of(dungeon, command)
    is_old = risk and not risk.death and _kind_of(command) in _accepted_kinds(dungeon.hero)
    return None if is_old else risk


def _kind_of(command: Command) -> object:
    if command[0] in ("pick_up", "take", "drop", "buy", "sell"):
        return command
    return (
        command[:2] if command[0] in ("use", "use_at", "throw", "ability", "ability_at") else None
    )


def _accepted_kinds(hero: Creature) -> set[object]:
    kinds, hp, effects = _accepted.get(hero, (set(), 0, set()))
    return kinds if hero.hp >= hp and all(one.id in effects for one in hero.effects) else set()


def _accept(hero: Creature, command: Command) -> None:
    kinds = _accepted_kinds(hero) | {_kind_of(command)}
    _accepted[hero] = kinds, hero.hp, {one.id for one in hero.effects}


def send_or_warn(session: Session[RoguelikeRun], command: Command) -> Panel | None:
    """Send the command, or return a question that sends it if the player agrees."""
    dungeon, text = session.run.dungeon, session.text

    def send(chosen: Command) -> None:
        session.send(chosen)

    def go_ahead() -> None:
        if risk and not risk.death:
            _accept(dungeon.hero, command)
        send(command)

    if not needs_warning(dungeon, command):
        send(command)
        return None
    risk = _new_risk(dungeon, command)
    warnings: list[Span] = []
    options = [
        Option(text("ask.no"), lambda: None),
        Option(text("ask.yes"), go_ahead),
    ]
    if hazard := hazard_of(dungeon, command):
        warnings.append((text("ask.hazard", terrain=hazard.name), palette.WARNING))
    elif hazard := hazard_beyond(dungeon, command):
        warnings.append((text("ask.hazard_beyond", terrain=hazard.name), palette.WARNING))
    if risk:
        warnings.append((_warning(risk, dungeon.hero, text), palette.BAD))
        options += [
            Option(
                text("ask.remedy", item=item.name),
                partial(send, ("use", dungeon.hero.handle_of(item))),
            )
            for item in remedies(dungeon, command)
        ]
    return Menu(text("ask.title"), options, warnings)


def _warning(risk: Risk, hero: Creature, text: Text) -> str:
    if not risk.death:
        return text("ask.unknown", name=hero.name)
    key = "ask.dies" if risk.death == 100 and risk.is_known else "ask.may_die"
    chance = figure_text(risk.death, is_exact=risk.is_exact)
    words = text(f"{key}_{'now' if risk.is_at_once else 'later'}", name=hero.name, n=chance)
    return f"{words} {text('ask.causes', causes=risk.causes)}" if risk.causes else words
