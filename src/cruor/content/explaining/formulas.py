"""A formula in words: as a number, or as a condition."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from cruor.content.explaining.terms import Meaning, meaning_of
from cruor.content.explaining.voice import Voice
from cruor.content.provenance import Parsed, source_of
from cruor.content.site import Site
from cruor.script.syntax import Binary, DiceRoll, Expression, Name, Number, Unary

#: Each comparison's text, and that of its opposite.
_COMPARISONS = {
    "==": ("equal", "unequal"),
    "!=": ("unequal", "equal"),
    "<": ("below", "at_least"),
    "<=": ("at_most", "above"),
    ">": ("above", "at_most"),
    ">=": ("at_least", "below"),
}
#: How tightly words hold together. The looser need brackets among the tighter.
_PHRASE, _SUM, _PRODUCT, _ATOM = range(4)
_ARITHMETIC = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
#: Functions whose words leave no doubt that a whole sum is meant.
_LOOSE = ("if", "floor", "ceil", "round", "trunc")
TRUTHS = {"true": 1, "false": 0}
#: Conditions about a tag that can share their words: "has this or that".
_SHARING = ("has", "has_kind", "has_trait", "tagged")


def condition_words(formula: Any, voice: Voice) -> str:
    parsed: Parsed | None = source_of(formula)
    if parsed is None:
        return voice("compare.unequal", a=voice.number(formula.value), b=0)
    return FormulaWords(parsed.site, voice).condition(parsed.tree)


@dataclass(frozen=True, slots=True)
class FormulaWords:
    site: Site
    voice: Voice

    def amount(self, tree: Expression, among: int = _PHRASE) -> str:
        words, tightness = self._amount(tree)
        return f"({words})" if tightness < among else words

    def operand(self, tree: Expression) -> str:
        return self.amount(tree, _SUM)

    def fixed_value(self, name: Name) -> float | None:
        """A name that only stands for a number is told as that number."""
        dose, word = self.voice.dose, name.dotted
        if name.arguments:
            return None
        if dose is not None and word in self.voice.fixed:
            return dose.get(word)
        return self.site.numbers.get(word, TRUTHS.get(word))

    def meaning(self, tree: Expression) -> Meaning | None:
        if not isinstance(tree, Name) or self.fixed_value(tree) is not None:
            return None
        return meaning_of(tree, self.site, self.voice, lambda inner: self.amount(inner, _ATOM))

    def _amount(self, tree: Expression) -> tuple[str, int]:
        voice = self.voice
        match tree:
            case Number(value=value):
                return str(voice.number(value)), _ATOM
            case DiceRoll(count=count, sides=sides):
                return voice("dice", count=count, sides=sides), _ATOM
            case Unary(operator="-" | "+" as sign, operand=operand):
                return sign.strip("+") + self.amount(operand, _ATOM), _PRODUCT
            case Binary(operator="%", left=left, right=right):
                return self._function("remainder", (left, right))
            case Binary(operator=operator, left=left, right=right) if operator in _ARITHMETIC:
                tightness, symbol = _ARITHMETIC[operator], operator.replace("*", "×")
                words = self.amount(left, tightness), symbol, self.amount(right, tightness + 1)
                return " ".join(words), tightness
            case Name():
                if (fixed := self.fixed_value(tree)) is not None:
                    return str(voice.number(fixed)), _ATOM
                meaning = self.meaning(tree)
                if meaning is None and not voice.has(f"is.{tree.dotted}"):
                    return self._function(tree.dotted, tree.arguments)
                if meaning and (meaning.own_words or voice.has(f"term.{meaning.key}")):
                    return meaning.words(voice), _ATOM
        return voice("function.if", a=self.condition(tree), b=1, c=0), _PHRASE

    def _function(self, function: str, arguments: tuple[Expression, ...]) -> tuple[str, int]:
        words = [self.amount(one, _SUM if function in _LOOSE else _PRODUCT) for one in arguments]
        if function == "if":
            words[0] = self.condition(arguments[0])
        elif function == "rand":
            words = ["0", *(words or ["1"])][-2:]
        args = dict(zip("abc", words, strict=False))
        told = self.voice(f"function.{function}", all=tuple(words), **args)
        return told, _PHRASE if words else _ATOM

    def condition(self, tree: Expression, *, holds: bool = True) -> str:
        voice = self.voice
        match tree:
            case Unary(operator="not", operand=operand):
                return self.condition(operand, holds=not holds)
            case Binary(operator="and" | "or"):
                return self._several(tree, holds)
            case Binary(operator=operator, left=left, right=right) if operator in _COMPARISONS:
                key = _COMPARISONS[operator][not holds]
                return voice(f"compare.{key}", a=self._subject(left), b=self.operand(right))
        mood, meaning = "is" if holds else "not", self.meaning(tree)
        if meaning and not meaning.own_words and voice.has(f"{mood}.{meaning.key}"):
            return voice(f"{mood}.{meaning.key}", **meaning.args)
        if isinstance(tree, Name) and tree.arguments and voice.has(f"{mood}.{tree.dotted}"):
            return voice(f"{mood}.{tree.dotted}", what=self.amount(tree.arguments[0], _ATOM))
        return voice(f"compare.{'unequal' if holds else 'equal'}", a=self._subject(tree), b=0)

    def _subject(self, tree: Expression) -> str:
        """A name by itself takes its article."""
        meaning = self.meaning(tree)
        if meaning and self.voice.has(f"changed.{meaning.key}"):
            return meaning.words(self.voice, as_changed=True)
        return self.operand(tree)

    def _several(self, tree: Binary, holds: bool) -> str:
        """`not` is taken inside, since "not (a or b)" is hard to read."""
        conjunction = _conjunction(tree, holds)
        clauses: list[str] = []
        for shared, run in groupby(_operands(tree, holds, conjunction), key=self._shared_by):
            parts = list(run)
            if shared is not None and parts[0][1] == (conjunction == "or"):
                clauses.append(self._about_tags([part for part, _ in parts], parts[0][1]))
                continue
            for part, part_holds in parts:
                words = self.condition(part, holds=part_holds)
                clauses.append(f"({words})" if _conjunction(part, part_holds) else words)
        return self.voice.joined(conjunction, clauses)

    def _shared_by(self, operand: tuple[Expression, bool]) -> object:
        meaning = self.meaning(operand[0])
        if meaning is None or meaning.key not in _SHARING:
            return None
        return meaning.key, meaning.args["name"], operand[1]

    def _about_tags(self, parts: list[Expression], holds: bool) -> str:
        meanings = [meaning for part in parts if (meaning := self.meaning(part))]
        tags = self.voice.joined("or" if holds else "nor", (str(m.args["what"]) for m in meanings))
        key = f"{'is' if holds else 'not'}.{meanings[0].key}"
        return self.voice(key, name=meanings[0].args["name"], what=tags)


def _conjunction(tree: Expression, holds: bool) -> str:
    if not isinstance(tree, Binary) or tree.operator not in ("and", "or"):
        return ""
    return "and" if (tree.operator == "and") == holds else "or"


def _operands(tree: Expression, holds: bool, conjunction: str) -> list[tuple[Expression, bool]]:
    if isinstance(tree, Unary) and tree.operator == "not":
        return _operands(tree.operand, not holds, conjunction)
    if isinstance(tree, Binary) and _conjunction(tree, holds) == conjunction:
        return [
            one for side in (tree.left, tree.right) for one in _operands(side, holds, conjunction)
        ]
    return [(tree, holds)]
