"""The numbers in one clause. Each is worked out if it can be, with a note on how."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cruor.content.explaining.formulas import TRUTHS, FormulaWords
from cruor.content.explaining.voice import Voice
from cruor.content.explaining.walking import compiled, nodes_in
from cruor.content.names import is_call, is_stat
from cruor.content.provenance import Parsed, source_of
from cruor.content.site import Site
from cruor.rules.context import Quiet
from cruor.rules.creature import Creature
from cruor.rules.errors import FormulaError
from cruor.rules.limits import bounded, whole
from cruor.rules.scope import Scope
from cruor.script.functions import FUNCTIONS
from cruor.script.syntax import Binary, DiceRoll, Expression, Name, Number, Unary

_UNKNOWNS = "XYZ"
_STEADY = {"if", "forever", *TRUTHS, *(name for name, one in FUNCTIONS.items() if not one.rolls)}


def value_of(formula: Any, voice: Voice) -> float | None:
    """None if it depends on dice, or on anything that isn't known until it runs."""
    parsed = _parsed(formula)
    if parsed is None:
        return float(formula.value)
    if _names_in(parsed) - voice.settled:
        return None
    dose, nobody = voice.dose, Creature("", 1, {})
    scope = Scope(Quiet(), voice.content.combat, nobody, None)
    if dose is not None:
        scope.effect = dose
    with suppress(FormulaError):
        return bounded(compiled(parsed)(scope))
    return None


def formula_words(formula: Any, voice: Voice) -> str:
    """The formula itself, and not its value."""
    parsed = _parsed(formula)
    if parsed is None:
        return str(voice.number(formula.value))
    return FormulaWords(parsed.site, voice).amount(parsed.tree)


class Figures:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._notes: list[tuple[str | int, str]] = []
        self._count = self._unknowns = 0

    def of(self, formula: Any, *, is_whole: bool = True) -> str | int:
        """What stands for a formula in the clause: its value, its dice, or a letter."""
        value = value_of(formula, self._voice)
        if value is not None:
            return self.known(whole(value) if is_whole else value, formula)
        parsed = _parsed(formula)
        assert parsed is not None, "a plain number has a value"
        self._count += 1
        words = formula_words(parsed, self._voice)
        if _is_plain_roll(parsed.tree):
            return words
        letter = _UNKNOWNS[self._unknowns % 3] + "'" * (self._unknowns // 3)
        self._unknowns += 1
        self._notes.append((letter, words))
        return letter

    def spelled(self, formula: Any) -> str | int:
        """Where a whole formula can stand in the clause, and so needs no letter."""
        value, parsed = value_of(formula, self._voice), _parsed(formula)
        if value is None and parsed is not None:
            return FormulaWords(parsed.site, self._voice).operand(parsed.tree)
        return self.of(formula, is_whole=False)

    def known(self, value: float, formula: Any) -> str | int:
        shown, parsed = self._voice.number(value), _parsed(formula)
        self._count += 1
        if parsed is not None and _names_in(parsed) - self._voice.fixed:
            self._notes.append((shown, formula_words(parsed, self._voice)))
        return shown

    def size(self, value: float, formula: Any) -> str | int:
        """For a clause whose words give the sign: "lowers it by 2"."""
        parsed = _parsed(formula)
        if value < 0 and parsed is not None:
            formula = replace(parsed, tree=_negated(parsed.tree))
        return self.known(abs(value), formula)

    def noted(self, words: str) -> str:
        notes = [f"{shown} = {formula}" for shown, formula in dict.fromkeys(self._notes)]
        if self._notes and self._count == 1 and not self._unknowns:
            notes = [self._notes[0][1]]
        return f"{words} ({'; '.join(notes)})" if notes else words


def _parsed(formula: Any) -> Parsed | None:
    parsed: Parsed | None = formula if isinstance(formula, Parsed) else source_of(formula)
    return parsed


def _names_in(parsed: Parsed) -> set[str]:
    """What its value can vary with."""
    nodes = [node for node, _ in nodes_in(parsed.tree)]
    names = {one.dotted for one in nodes if isinstance(one, Name) and _varies(one, parsed.site)}
    return names | {"" for node in nodes if isinstance(node, DiceRoll)}


def _varies(name: Name, site: Site) -> bool:
    """A mod's own name may shadow a function's."""
    if is_call(name):
        return name.dotted not in _STEADY
    is_own = name.dotted in (site.variables or ()) or is_stat(name, site)
    return name.dotted not in site.numbers and (is_own or name.dotted not in _STEADY)


def _is_plain_roll(tree: Expression) -> bool:
    if isinstance(tree, Name) and tree.dotted == "roll" and tree.arguments:
        return all(isinstance(end, Number) for end in tree.arguments)
    return isinstance(tree, DiceRoll)


def _negated(tree: Expression) -> Expression:
    match tree:
        case Unary(operator="-", operand=operand):
            return operand
        case Binary(operator="*" | "/", left=left):
            return replace(tree, left=_negated(left))
        case Binary(operator="-", left=Unary(operator="-", operand=operand)):
            return replace(tree, operator="+", left=operand)
        case Binary(operator="-", left=left, right=right):
            return replace(tree, left=right, right=left)
    return Unary(tree.offset, "-", tree)
