"""Describes formulas, as amounts or as conditions, and evaluates those whose value is known."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from cruor.content import vocabulary
from cruor.content.explain.traversal import compiled, nodes_in
from cruor.content.explain.wording import GROUND_NAMES, ITEM_NAMES, Wording, role
from cruor.content.formula_names import is_call, is_stat, own_function
from cruor.content.provenance import Parsed, source_of
from cruor.content.signatures import OwnFunction
from cruor.content.site import GLOBAL_PARTIES, Site
from cruor.rules.context import Quiet
from cruor.rules.creature import Creature
from cruor.rules.effect import DOSE_NUMBERS
from cruor.rules.errors import FormulaError
from cruor.rules.events import Handling, ItemUse
from cruor.rules.limits import bounded, whole
from cruor.rules.messages import Argument, Noun
from cruor.rules.scope import Scope
from cruor.rules.tags import ANY, FLAGS
from cruor.script.compiler import TRUTHS
from cruor.script.functions import FUNCTIONS
from cruor.script.syntax import Binary, DiceRoll, Expression, Name, Number, Unary

#: The undotted names that belong neither to the effect nor to its bearer.
_GLOBAL_TERMS = (*vocabulary.ALONE, *vocabulary.EXTRAS)

#: The name of the hero as a party, and of her side.
_HERO = "hero"

#: The text key of each comparison, and that of its negation.
_COMPARISONS = {
    "==": ("equal", "unequal"),
    "!=": ("unequal", "equal"),
    "<": ("below", "at_least"),
    "<=": ("at_most", "above"),
    ">": ("above", "at_most"),
    ">=": ("at_least", "below"),
}
#: Precedence levels, lowest first. A lower one needs brackets inside a higher one.
_PHRASE, _SUM, _PRODUCT, _ATOM = range(4)
_ARITHMETIC = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
#: Functions whose wording makes it clear where an argument ends, so a sum needs no brackets.
_SELF_DELIMITING = ("if", "floor", "ceil", "round", "trunc")
#: Functions whose wording binds more tightly than a product, which then needs brackets.
_TIGHTLY_BINDING = ("sqrt", "pow")
#: Conditions on a tag that can be merged into one phrase: "has this or that".
_MERGEABLE = ("has", "has_kind", "has_trait", "tagged")

#: The letters that stand for values which aren't known in advance.
_UNKNOWNS = "XYZ"
#: The built-in names whose value depends only on their arguments.
_PURE_NAMES = {
    "if",
    "forever",
    *TRUTHS,
    *(name for name, one in FUNCTIONS.items() if not one.rolls),
}


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a name in a formula refers to, as the texts that describe it."""

    #: Selects the texts: `term.KEY` for an amount, `is.KEY` and `not.KEY` for a condition, and
    #: `changed.KEY` for the subject of a clause. Either `term` or both `is` and `not` must exist.
    key: str
    args: dict[str, Argument] = field(default_factory=dict)
    #: The key of the text that says whose number it is. Empty if that is obvious.
    owner: str = ""
    #: The words for a name that a mod defines, which has no text under `explain`.
    own_words: str = ""

    def words(self, wording: Wording, *, as_changed: bool = False) -> str:
        key = f"changed.{self.key}"
        if as_changed and wording.has(key):
            words = wording(key, **self.args)
        else:
            words = self.own_words or wording(f"term.{self.key}", **self.args)
        return wording(self.owner, **{**self.args, "what": words}) if self.owner else words


def event_name(site: Site) -> str:
    event = site.trigger and site.trigger.event
    assert event, "the loader allows `event` only in a trigger that has one"
    return event.__name__.lower()


def event_noun(site: Site) -> Noun:
    return Noun(f"explain.event.{event_name(site)}")


def meaning_of(
    name: Name, site: Site, wording: Wording, amount: Callable[[Expression], str]
) -> Meaning | None:
    """Returns what a name refers to, or None for a function.

    As in the compiler, a mod's own names shadow the built-in ones.
    """
    head, member = name.parts[0], name.parts[-1]
    if function := own_function(name, site):
        return Meaning(head, own_words=_own_call_words(function, name, site, wording, amount))
    if len(name.parts) == 1:
        is_a_stat = is_stat(name, site)
        is_variable = member in (site.variables or ()) and not is_call(name)
        is_of_effect = site.variables is not None and member in vocabulary.OF_EFFECT
        if is_variable or (is_of_effect and not is_a_stat):
            return own_number(member, site.variables or (), wording)
        if member in _GLOBAL_TERMS and not is_a_stat:
            return Meaning(member)
        if not is_a_stat and member not in vocabulary.OF_CREATURE and member not in FLAGS:
            return None
        head = "bearer"
    if head in site.parties or head in GLOBAL_PARTIES:
        return _of_creature(site.parties.get(head, head), name, site, wording, amount)
    if head == "item":
        return _of_item(name, wording)
    return _of_thing(name, site, wording)


def _own_call_words(
    function: OwnFunction,
    call: Name,
    site: Site,
    wording: Wording,
    amount: Callable[[Expression], str],
) -> str:
    written = function.written
    args: dict[str, Argument] = {one.name: str(one.default) for one in written}
    for parameter, tree in zip(written, call.arguments, strict=False):
        if parameter.type is Creature and isinstance(tree, Name):
            args[parameter.name] = wording.party(site.parties.get(tree.dotted, tree.dotted))
        else:
            args[parameter.name] = amount(tree)
    return wording(f"function.own.{function.name}", **args)


def own_number(name: str, variables: Sequence[str], wording: Wording, owner: str = "") -> Meaning:
    """Returns the meaning of one of an effect's numbers or variables."""
    if name in variables:
        return Meaning("variable", {}, owner, wording.named(name, ["variable"]))
    return Meaning(name, {}, owner)


def stat_meaning(stat: str, wording: Wording) -> Meaning:
    return Meaning(f"stat.{stat}", own_words=wording.text.name(f"stat.{stat}"))


def _argument(name: Name) -> str:
    return next((one.dotted for one in name.arguments if isinstance(one, Name)), "")


def _of_creature(
    party: str, name: Name, site: Site, wording: Wording, amount: Callable[[Expression], str]
) -> Meaning:
    member, word, who = name.parts[-1], _argument(name), wording.party(party)
    is_obvious = who == wording.bearer == wording.party("target") and not wording.names_owners
    owner = "" if is_obvious else "of_creature"
    if is_stat(name, site):
        stat = stat_meaning(member, wording)
        return Meaning(stat.key, {"name": who}, owner, stat.own_words)
    if member in FLAGS:
        return Meaning(member, {"name": who})
    what: Argument = ""
    match vocabulary.OF_CREATURE[member].argument:
        case "formula":
            what = amount(name.arguments[0])
        case "creature":
            what = wording.party(site.parties.get(word, word))
        case "state":
            member = f"{member}.{word}"
        case "side" if word == _HERO:
            member, what = "ally_of", role(_HERO)
        case "side":
            what = wording.side(word)
        case "variable":
            id, _, number = word.partition(".")
            what = own_number(number, site.linker.variables[id], wording).words(wording)
            return Meaning(member, {"name": who, "what": what, "effect": wording.effect(id)}, owner)
        case "tag" if member in ("carries", "wears"):
            what = wording.named(word, ITEM_NAMES)
            member = f"{member}.{ANY}" if word == ANY else member
        case "stat":
            what = wording.text.name(f"stat.{word}")
        case "ability":
            what = wording("every_ability") if word == ANY else wording.named(word, ["ability"])
        case "tag":
            what = (
                wording.named(word, GROUND_NAMES) if member == "stands_on" else wording.named(word)
            )
    if member == "distance" and owner:
        # In some languages, "the distance to the target of the bearer" would be ambiguous.
        member, owner = "distance.between", ""
    if member == "has" and word not in wording.content.effects:
        is_of_effects = any(word in one.tags for one in wording.content.effects.values())
        member = "has_kind" if is_of_effects or word == ANY else "has_trait"
    return Meaning(member, {"name": who, "what": what}, owner)


def _of_item(name: Name, wording: Wording) -> Meaning:
    member, args = name.parts[-1], dict[str, Argument](name=wording.item)
    if member == "has":
        return Meaning("tagged", args | {"what": wording.named(_argument(name), ITEM_NAMES)})
    if member in vocabulary.OF_ITEM:
        return Meaning(f"item.{member}", args, "of_creature")
    return Meaning("variable", args, "of_creature", wording.named(member, ["variable"]))


def _of_thing(name: Name, site: Site, wording: Wording) -> Meaning:
    head, member, word = name.parts[0], name.parts[-1], _argument(name)
    if head == "ground":
        return Meaning(f"ground.{member}", {"what": wording.named(word, GROUND_NAMES)})
    if head == "copies":
        number = own_number(word, site.variables or (), wording).words(wording) if word else ""
        return Meaning(f"copies.{member}", {"what": number})
    if head == "flight":
        return Meaning(f"flight.{member}")
    if member == "has" and name.arguments:
        # An event about an item has that item's tags.
        if head == "event" and site.trigger and site.trigger.event in (Handling, ItemUse):
            return _of_item(name, wording)
        thing = event_noun(site) if head == "event" else Noun("explain.event.that")
        return Meaning("tagged", {"name": thing, "what": wording.named(word)})
    if head == "that":
        variables = [] if member in vocabulary.OF_EFFECT else [member]
        return own_number(member, variables, wording, "of_that")
    # In a repeat trigger, the event is a dose of this same effect, so it has its variables.
    if member in DOSE_NUMBERS or (event_name(site) == "dose" and member in (site.variables or ())):
        return own_number(member, site.variables or (), wording, "of_dose")
    return Meaning(f"{event_name(site)}.{member}")


def condition_words(formula: Any, wording: Wording) -> str:
    parsed: Parsed | None = source_of(formula)
    if parsed is None:
        return wording("compare.unequal", a=wording.number(formula.value), b=0)
    return FormulaWords(parsed.site, wording).condition(parsed.tree)


@dataclass(frozen=True, slots=True)
class FormulaWords:
    """Turns the syntax tree of a formula into words."""

    site: Site
    wording: Wording

    def amount(self, tree: Expression, context: int = _PHRASE) -> str:
        """Describes a value, in brackets if its precedence is lower than that of its `context`."""
        words, precedence = self._amount(tree)
        return f"({words})" if precedence < context else words

    def operand(self, tree: Expression) -> str:
        return self.amount(tree, _SUM)

    def constant_value(self, name: Name) -> float | None:
        """Returns the value of a name that is a constant, and None for any other."""
        dose, word = self.wording.dose, name.dotted
        if name.arguments:
            return None
        if dose is not None and word in self.wording.constants:
            return dose.get(word)
        return self.site.numbers.get(word, TRUTHS.get(word))

    def meaning(self, tree: Expression) -> Meaning | None:
        if not isinstance(tree, Name) or self.constant_value(tree) is not None:
            return None
        return meaning_of(tree, self.site, self.wording, lambda inner: self.amount(inner, _ATOM))

    def _amount(self, tree: Expression) -> tuple[str, int]:
        wording = self.wording
        match tree:
            case Number(value=value):
                return str(wording.number(value)), _ATOM
            case DiceRoll(count=count, sides=sides):
                return wording("dice", count=count, sides=sides), _ATOM
            case Unary(operator="-" | "+" as sign, operand=operand):
                return sign.strip("+") + self.amount(operand, _ATOM), _PRODUCT
            case Binary(operator="%", left=left, right=right):
                return self._function("remainder", (left, right))
            case Binary(operator=operator, left=left, right=right) if operator in _ARITHMETIC:
                precedence, symbol = _ARITHMETIC[operator], operator.replace("*", "×")
                words = self.amount(left, precedence), symbol, self.amount(right, precedence + 1)
                return " ".join(words), precedence
            case Name():
                if (constant := self.constant_value(tree)) is not None:
                    return str(wording.number(constant)), _ATOM
                meaning = self.meaning(tree)
                if meaning is None and not wording.has(f"is.{tree.dotted}"):
                    return self._function(tree.dotted, tree.arguments)
                if meaning and (meaning.own_words or wording.has(f"term.{meaning.key}")):
                    return meaning.words(wording), _ATOM
        return wording("function.if", a=self.condition(tree), b=1, c=0), _PHRASE

    def _function(self, function: str, arguments: tuple[Expression, ...]) -> tuple[str, int]:
        context = _SUM if function in _SELF_DELIMITING else _PRODUCT
        words = [
            self.amount(one, _ATOM if function in _TIGHTLY_BINDING else context)
            for one in arguments
        ]
        if function == "if":
            words[0] = self.condition(arguments[0])
        elif function == "rand":
            words = ["0", *(words or ["1"])][-2:]
        args = dict(zip("abc", words, strict=False))
        described = self.wording(f"function.{function}", all=tuple(words), **args)
        return described, _PHRASE if words else _ATOM

    def condition(self, tree: Expression, *, holds: bool = True) -> str:
        """Describes a condition, or its negation if `holds` is false."""
        wording = self.wording
        match tree:
            case Unary(operator="not", operand=operand):
                return self.condition(operand, holds=not holds)
            case Binary(operator="and" | "or"):
                return self._chain(tree, holds)
            case Binary(operator=operator, left=left, right=right) if operator in _COMPARISONS:
                key = _COMPARISONS[operator][not holds]
                return wording(f"compare.{key}", a=self._subject(left), b=self.operand(right))
        mood, meaning = "is" if holds else "not", self.meaning(tree)
        if meaning and not meaning.own_words and wording.has(f"{mood}.{meaning.key}"):
            return wording(f"{mood}.{meaning.key}", **meaning.args)
        if isinstance(tree, Name) and tree.arguments and wording.has(f"{mood}.{tree.dotted}"):
            return wording(f"{mood}.{tree.dotted}", what=self.amount(tree.arguments[0], _ATOM))
        return wording(f"compare.{'unequal' if holds else 'equal'}", a=self._subject(tree), b=0)

    def _subject(self, tree: Expression) -> str:
        """Describes the left side of a comparison. A lone name gets its article."""
        meaning = self.meaning(tree)
        if meaning and self.wording.has(f"changed.{meaning.key}"):
            return meaning.words(self.wording, as_changed=True)
        return self.operand(tree)

    def _chain(self, tree: Binary, holds: bool) -> str:
        """Describes a chain of `and` or `or`.

        A negation is moved inside, since "not (a or b)" is hard to read.
        """
        conjunction = _conjunction(tree, holds)
        clauses: list[str] = []
        for shared, run in groupby(_operands(tree, holds, conjunction), key=self._merge_key):
            parts = list(run)
            if shared is not None and parts[0][1] == (conjunction == "or"):
                clauses.append(self._merged_tag_tests([part for part, _ in parts], parts[0][1]))
                continue
            for part, part_holds in parts:
                words = self.condition(part, holds=part_holds)
                clauses.append(f"({words})" if _conjunction(part, part_holds) else words)
        return self.wording.joined(conjunction, clauses)

    def _merge_key(self, operand: tuple[Expression, bool]) -> object:
        meaning = self.meaning(operand[0])
        if meaning is None or meaning.key not in _MERGEABLE:
            return None
        return meaning.key, meaning.args["name"], operand[1]

    def _merged_tag_tests(self, parts: list[Expression], holds: bool) -> str:
        meanings = [meaning for part in parts if (meaning := self.meaning(part))]
        tags = self.wording.joined(
            "or" if holds else "nor", (str(m.args["what"]) for m in meanings)
        )
        key = f"{'is' if holds else 'not'}.{meanings[0].key}"
        return self.wording(key, name=meanings[0].args["name"], what=tags)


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


def value_of(formula: Any, wording: Wording) -> float | None:
    """Returns a formula's value, or None if it depends on dice or on anything not yet known."""
    parsed = _parsed(formula)
    if parsed is None:
        return float(formula.value)
    if _names_in(parsed) - wording.known_names:
        return None
    dose, nobody = wording.dose, Creature("", 1, {})
    scope = Scope(Quiet(), wording.content.combat, nobody, None)
    if dose is not None:
        scope.effect = dose
    if wording.own_item is not None:
        scope.item = wording.own_item
    with suppress(FormulaError):
        return bounded(compiled(parsed)(scope))
    return None


def formula_words(formula: Any, wording: Wording) -> str:
    """Describes a formula without evaluating it."""
    parsed = _parsed(formula)
    if parsed is None:
        return str(wording.number(formula.value))
    return FormulaWords(parsed.site, wording).amount(parsed.tree)


class Amounts:
    """Formats the amounts in one clause, and collects notes on where they come from.

    Call `of`, `spelled`, `known` or `size` for each amount, and then `noted` on the finished
    clause. The result reads like "deals 6 damage (stacks × power)".
    """

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._notes: list[tuple[str | int, str]] = []
        self._count = self._unknowns = 0

    def of(self, formula: Any, *, is_whole: bool = True) -> str | int:
        """Returns a formula's value, its dice, or else a letter that a note will define."""
        value = value_of(formula, self._wording)
        if value is not None:
            return self.known(whole(value) if is_whole else value, formula)
        parsed = _parsed(formula)
        assert parsed is not None, "a plain number has a value"
        self._count += 1
        words = formula_words(parsed, self._wording)
        if _is_plain_roll(parsed.tree):
            return words
        primes, at = divmod(self._unknowns, len(_UNKNOWNS))
        letter = _UNKNOWNS[at] + "'" * primes
        self._unknowns += 1
        self._notes.append((letter, words))
        return letter

    def spelled(self, formula: Any) -> str | int:
        """Like `of`, but spells out an unknown value's formula in place of a letter."""
        value, parsed = value_of(formula, self._wording), _parsed(formula)
        if value is None and parsed is not None:
            return FormulaWords(parsed.site, self._wording).operand(parsed.tree)
        return self.of(formula, is_whole=False)

    def known(self, value: float, formula: Any) -> str | int:
        """Formats a known value, and notes its formula unless that is constant."""
        shown, parsed = self._wording.number(value), _parsed(formula)
        self._count += 1
        if parsed is not None and _names_in(parsed) - self._wording.constants:
            self._notes.append((shown, formula_words(parsed, self._wording)))
        return shown

    def size(self, value: float, formula: Any) -> str | int:
        """Like `known`, without the sign, for a clause that implies it: "lowers it by 2"."""
        parsed = _parsed(formula)
        if value < 0 and parsed is not None:
            formula = Parsed(_negated(parsed.tree), parsed.site)
        return self.known(abs(value), formula)

    def noted(self, words: str) -> str:
        """Returns the clause with the collected notes after it, in brackets."""
        notes = [f"{shown} = {formula}" for shown, formula in dict.fromkeys(self._notes)]
        if self._notes and self._count == 1 and not self._unknowns:
            notes = [self._notes[0][1]]
        return f"{words} ({'; '.join(notes)})" if notes else words


def _parsed(formula: Any) -> Parsed | None:
    parsed: Parsed | None = formula if isinstance(formula, Parsed) else source_of(formula)
    return parsed


def _names_in(parsed: Parsed) -> set[str]:
    """Returns the names that a formula's value depends on. "" stands for a dice roll."""
    nodes = [node for node, _ in nodes_in(parsed.tree)]
    names = {one.dotted for one in nodes if isinstance(one, Name) and _varies(one, parsed.site)}
    return names | {"" for node in nodes if isinstance(node, DiceRoll)}


def _varies(name: Name, site: Site) -> bool:
    """Whether a name's value can change. A mod's own name may shadow a built-in function."""
    if is_call(name):
        return name.dotted not in _PURE_NAMES
    is_own = name.dotted in (site.variables or ()) or is_stat(name, site)
    return name.dotted not in site.numbers and (is_own or name.dotted not in _PURE_NAMES)


def _is_plain_roll(tree: Expression) -> bool:
    if isinstance(tree, Name) and tree.dotted == "roll" and tree.arguments:
        return all(isinstance(end, Number) for end in tree.arguments)
    return isinstance(tree, DiceRoll)


def without_minus(formula: Any) -> Parsed | None:
    """Returns the negation of a product that starts with a minus, such as `-power / 2`, or None."""
    parsed = _parsed(formula)
    if parsed is None:
        return None
    first = parsed.tree
    while isinstance(first, Binary) and first.operator in ("*", "/"):
        first = first.left
    is_negative = isinstance(first, Unary) and first.operator == "-"
    return Parsed(_negated(parsed.tree), parsed.site) if is_negative else None


def supposing(condition: Any, wording: Wording) -> Wording:
    """Returns the wording for what happens if a condition holds.

    Unless it holds now, the numbers that it reads will be different by then.
    """
    parsed = _parsed(condition)
    if parsed is None or value_of(parsed, wording) != 0:
        return wording
    changed = _names_in(parsed) - wording.constants
    return replace(wording, known_names=wording.known_names - changed)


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
