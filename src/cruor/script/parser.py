"""Parses expressions.

This is a Pratt parser: each operator has a binding power, and an operand between two operators goes
to the one with the higher power.
"""

from functools import lru_cache

from cruor.rules.limits import MAX_DICE, MAX_VALUE
from cruor.script.corrections import FORMULA_SYMBOLS
from cruor.script.lexer import COMPARISONS, Token, formula_tokens
from cruor.script.syntax import Binary, DiceRoll, Expression, Name, Number, ScriptError, Unary

MAX_LENGTH = 1000
MAX_DEPTH = 40

_POWERS = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, 4), "+": 5, "-": 5}
_POWERS |= {"*": 6, "/": 6, "%": 6}
_PREFIX_POWERS = {"not": 3, "-": 7, "+": 7}
_OPERAND = "a number or a name"


@lru_cache(maxsize=4096)
def parse_formula(source: str) -> Expression:
    """Returns a formula's syntax tree. Raises ScriptError at the first fault."""
    if len(source) > MAX_LENGTH:
        raise ScriptError(
            0, f"the formula is longer than {MAX_LENGTH} characters", "Keep parts in variables."
        )
    parser = Parser(source, formula_tokens(source))
    expression = parser.expression()
    if parser.next.kind != "end":
        raise parser.unexpected("an operator")
    return expression


class Parser:
    """Parses expressions from tokens. The script parser extends it with statements."""

    noun = "formula"
    largest: float = MAX_VALUE
    symbol_cures = FORMULA_SYMBOLS
    percent_cure = (
        "Write a chance of 25% as 25, half of full HP as max_hp / 2, and 50% more of a stat as "
        "{multiply: 1.5}."
    )
    bracket_cure = "Close the bracket. Inside { } or [ ], put a formula with commas in quotes."

    def __init__(self, source: str, tokens: list[Token]) -> None:
        self._source = source
        self._tokens = iter(tokens)
        self._depth = 0
        self.next = next(self._tokens)

    def expression(self, stronger_than: int = 0) -> Expression:
        """Parses an expression, up to an operator whose power is `stronger_than` or less."""
        outer_depth = self._depth
        self._descend()
        left = self._operand()
        compared = False
        while _POWERS.get(self.next.text, 0) > stronger_than:
            # Each operator in a chain makes the tree one level deeper, as a bracket does.
            self._descend()
            operator = self._take()
            if compared and operator.text in COMPARISONS:
                raise ScriptError(
                    operator.offset, "comparisons can't be chained", "Write a < b and b < c."
                )
            compared = operator.text in COMPARISONS
            if operator.text == "%" and self.next.text in ("", "\n", ")", ","):
                raise ScriptError(operator.offset, "a number takes no % sign", self.percent_cure)
            right = self.expression(_POWERS[operator.text])
            left = Binary(operator.offset, operator.text, left, right)
        self._depth = outer_depth
        return left

    def unexpected(self, wanted: str) -> ScriptError:
        """Returns the error for finding the next token where `wanted` should be."""
        token = self.next
        around = self._source[max(token.offset - 1, 0) : token.offset + 2]
        if token.text == "," and len(around) == 3 and around[::2].isdigit():
            return ScriptError(token.offset, "a decimal comma", "Write a point, as in 0.5.")
        if token.kind == "stray" or token.text in self.symbol_cures:
            cure = self.symbol_cures.get(token.text, "Delete it.")
            return ScriptError(token.offset, f"{token.text!r} has no meaning here", cure)
        is_over = token.kind == "end" or token.text == "\n"
        found = f"the end of the {self.noun}" if is_over else repr(token.text[:40])
        if wanted == "')'":
            cure = self.bracket_cure if is_over else "Put a comma, an operator or ')' before it."
        elif token.text == ")" and wanted != _OPERAND:
            cure = "No bracket is open. Delete it, or open one."
        elif wanted == _OPERAND:
            cure = "A value is missing here. Write one, or delete what asks for it."
        else:
            cure = "Put an operator, such as * or 'and', before it."
        return ScriptError(token.offset, f"expected {wanted}, but found {found}", cure)

    def _operand(self) -> Expression:
        token = self.next
        if token.text in _PREFIX_POWERS:
            self._take()
            return Unary(token.offset, token.text, self.expression(_PREFIX_POWERS[token.text]))
        if token.text == "(":
            self._take()
            inner = self.expression()
            self._expect(")")
            return inner
        if token.kind == "number":
            return _number(self._take(), self.largest)
        if token.kind == "dice":
            return _dice(self._take())
        if token.kind == "name":
            self._take()
            parts, has_brackets = tuple(token.text.split(".")), self.next.text == "("
            return Name(token.offset, parts, self._arguments(), has_brackets)
        raise self.unexpected(_OPERAND)

    def _arguments(self) -> tuple[Expression, ...]:
        arguments: list[Expression] = []
        if self._accept("(") and not self._accept(")"):
            arguments.append(self.expression())
            while self._accept(","):
                arguments.append(self.expression())
            self._expect(")")
        return tuple(arguments)

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise ScriptError(
                self.next.offset,
                f"the {self.noun} is more than {MAX_DEPTH} steps deep",
                "Keep parts in variables.",
            )

    def _take(self) -> Token:
        token, self.next = self.next, next(self._tokens, self.next)
        return token

    def _accept(self, symbol: str) -> bool:
        found = self.next.text == symbol
        if found:
            self._take()
        return found

    def _expect(self, symbol: str) -> None:
        if not self._accept(symbol):
            raise self.unexpected(repr(symbol))


def _number(token: Token, largest: float) -> Number:
    value = float(token.text)
    if value > largest:
        problem = f"a number can be {largest:.0f} at most"
        raise ScriptError(token.offset, problem, "Write a smaller one.")
    return Number(token.offset, int(value) if value.is_integer() else value)


def _dice(token: Token) -> DiceRoll:
    count_text, sides_text = token.text.split("d")
    count, sides = float(count_text or 1), float(sides_text)
    if not (1 <= count <= MAX_DICE and 1 <= sides <= MAX_VALUE):
        problem = f"a roll has 1 to {MAX_DICE} dice, with 1 to {MAX_VALUE} sides each"
        raise ScriptError(token.offset, problem, "Write it as in 2d6.")
    return DiceRoll(token.offset, int(count), int(sides))
