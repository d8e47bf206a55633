"""Reads formulas from YAML, and compiles them into Python functions."""

from collections.abc import Callable

from cruor.content.formula_names import RuleNames, fixed_value, helpers_at
from cruor.content.provenance import Parsed, made_from, source_of
from cruor.content.shapes import Schema, Shape
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, Scalar
from cruor.content.yaml.reader import doubtful_numbers, separated_thousands
from cruor.rules.creature import Creature
from cruor.rules.effect import Amount, Effect, Reading
from cruor.rules.errors import FormulaError
from cruor.rules.limits import FOREVER, MAX_CHAIN_DEPTH, MAX_CHAIN_WORK, bounded
from cruor.rules.read_costs import Cost
from cruor.script.compiler import Compiler
from cruor.script.parser import parse_formula
from cruor.script.syntax import Expression, Name, Number, ScriptError, Unary


class Constant:
    """A formula that is just a number. It needs no compiling, and its value is known at load."""

    __slots__ = ("value",)

    def __init__(self, value: float) -> None:
        self.value = value

    def __call__(self, scope: object, other: object = None) -> float:
        return self.value


class _FormulaShape(Shape[Callable[..., float]]):
    def __init__(self, title: str, *, is_reading: bool, names: type[RuleNames] = RuleNames) -> None:
        self.title = title
        self._is_reading = is_reading
        self._names = names

    def read(self, node: Node, site: Site) -> Callable[..., float]:
        scalar = self.scalar(node, site)
        try:
            tree = parse_formula(scalar.text)
        except ScriptError as error:
            slip = separated_thousands(scalar.text, error.offset) or (error.problem, error.cure)
            raise site.fault(scalar.place_at(error.offset), *slip) from None
        for offset, problem, cure in doubtful_numbers(scalar.text):
            site.linker.faults.warn(scalar.place_at(offset), problem, cure)
        site = site.for_formula_at(scalar.place)
        number = _plain_number(tree, site)
        if number is not None:
            return Constant(number)
        return made_from(Parsed(tree, site), self._compile(tree, scalar, site))

    def _compile(self, tree: Expression, scalar: Scalar, site: Site) -> Callable[..., float]:
        names = self._names(site, is_reading=self._is_reading)
        compiler = Compiler(names)
        place = str(scalar.place)
        parameters = "e, other" if self._is_reading else "s"
        formula = compiler.function(tree, parameters, place, helpers_at(site))
        for error in compiler.errors:
            site.linker.faults.add_error(scalar.place_at(error.offset), error)
        for warning in names.warnings:
            site.linker.faults.warn(scalar.place_at(warning.offset), warning.problem, warning.cure)
        if compiler.errors:
            raise RejectedError
        if self._is_reading:
            formula = _guarded(formula, place) if names.reads else formula
            vars(formula)["cost"] = Cost(compiler.terms, names.scans, tuple(names.reads))
        return formula

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["string", "number", "boolean"]}


class _NoDice(RuleNames):
    def dice(self, offset: int) -> str:
        raise ScriptError(
            offset, "this is asked at any time, so it can't roll dice", "Make it a plain condition."
        )


#: A formula that may be evaluated at any time without changing the run.
ADVICE = _FormulaShape("a formula with no dice", is_reading=False, names=_NoDice)
#: A formula in an action, or anywhere else that has dice and a map.
FORMULA = _FormulaShape("a formula", is_reading=False)
#: A formula of an effect that is read at any moment, as a modifier is.
READING = _FormulaShape("a formula with no dice and no map", is_reading=True)


def _no_truth(formula: Callable[..., float], node: Node, site: Site) -> Callable[..., float]:
    if isinstance(node, Scalar) and node.text in ("true", "false"):
        raise site.fault(node.place, f"expected a number or a formula, but found {node.text}")
    return formula


#: A formula that says how much. Elsewhere `true` is 1, but here it can only be a mistake.
AMOUNT = FORMULA.then(_no_truth)


def warn_of_fractions(
    formula: Callable[..., float], node: Node, site: Site
) -> Callable[..., float]:
    """For a percentage, where 0.3 is likelier to mean 30 than three in a thousand."""
    if isinstance(formula, Constant) and 0 < abs(formula.value) < 1:
        share = formula.value
        cure = f"For {share:.0%}, write {share * 100:g}. If you do mean it, {share * 10:g} / 10."
        site.linker.faults.warn(node.place, f"this is {formula.value} percent", cure)
    return formula


def limited(
    low: int, high: int, what: str
) -> Callable[[Callable[..., float], Node, Site], Callable[..., float]]:
    """A check for `Shape.then`: a fixed number outside the range gets a warning, and is clamped."""

    def check(formula: Callable[..., float], node: Node, site: Site) -> Callable[..., float]:
        value = _fixed_value(formula)
        if value is None or low <= value <= high:
            return formula
        nearest = max(low, min(value, high))
        problem = f"{what} is limited to {nearest}, so {value:.10g} counts as that"
        site.linker.faults.warn(node.place, problem, f"Give {low} to {high}.")
        return Constant(nearest)

    return check


def _fixed_value(formula: Callable[..., float]) -> float | None:
    """The value of a formula that has only numbers in it, such as `5 * 10`."""
    if isinstance(formula, Constant):
        return formula.value
    parsed = source_of(formula)
    return None if parsed is None else fixed_value(parsed.tree)


def refuse_negative(formula: Callable[..., float], node: Node, site: Site) -> Callable[..., float]:
    if isinstance(formula, Constant) and formula.value < 0:
        cure = "Use 'damage' to take HP, and 'heal' to give it."
        raise site.fault(node.place, "a negative amount does nothing", cure)
    return formula


def _plain_number(tree: Expression, site: Site) -> float | None:
    match tree:
        case Number(value=value):
            return value
        case Unary(operator="-", operand=Number(value=value)):
            return -value
        case Name(parts=("forever",), arguments=()) if "forever" not in (site.variables or ()):
            return FOREVER
    return None


def _guarded(formula: Reading, place: str) -> Reading:
    """Limit a formula's recursion: it reads stats or flags, whose formulas may call it again."""

    def reading(effect: Effect, other: Creature | None) -> float:
        if effect.bearer is None:
            return 0
        nesting = effect.bearer.nested_readings
        nesting.work = nesting.work + 1 if nesting.depth else 0
        if nesting.depth >= MAX_CHAIN_DEPTH or nesting.work > MAX_CHAIN_WORK:
            raise FormulaError(place, "this formula depends on itself")
        nesting.depth += 1
        try:
            return bounded(formula(effect, other))
        finally:
            nesting.depth -= 1

    vars(reading)["runs_others"] = True
    return reading


def modifier_amount(stat: str, value: Reading, condition: "Reading | None") -> Amount:
    """Compile a modifier into one function, which returns None while its condition is false.

    While a formula that reads other stats runs, `stat` is marked as being read. If the formula
    leads back to `stat`, it then sees the stat without modifiers, and doesn't recurse.
    """

    def conditional(effect: Effect, other: Creature | None) -> float | None:
        return value(effect, other) if effect.allows(condition) else None

    def marking(effect: Effect, other: Creature | None) -> float | None:
        being_read = effect.bearer.stats_being_read if effect.bearer else []
        being_read.append(stat)
        try:
            return conditional(effect, other)
        finally:
            being_read.pop()

    if hasattr(value, "runs_others") or hasattr(condition, "runs_others"):
        return marking
    if condition is not None:
        return conditional
    # A bound method is faster to call than a callable object.
    return value.__call__ if isinstance(value, Constant) else value
