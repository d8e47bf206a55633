"""Seeded random scripts: mangled ones for the parser, and sound ones against a plain evaluator."""

import math
import operator
import random

from cruor.rules.dice import Dice
from cruor.script.statements import parse_script
from cruor.script.syntax import Assignment, Binary, If, Name, Number, Return, Unary
from tests.support.scripts import Toy, compiled

SOUND_SCRIPTS, MANGLED_SCRIPTS = 100, 1000
NUMBERS = ["0", "1", "2", "7", "0.5", "0.1", "360", "1e15", "999999999"]
OPERATORS = [*"+-*/%<>", "==", "!=", "<=", ">=", "and", "or"]
JUNK = [*"()=,;#\n\t\r.'\\{:é٣²\0\ufeff\u2028", *OPERATORS, "if ", " end ", "else ", "elsif "]
JUNK += ["function ", "return ", " then ", "while ", "1d6", "pow(", "tan(", "rand", "9" * 30]


def random_expression(rng, names, calls, depth=3):
    def inner():
        return random_expression(rng, names, calls, depth - 1)

    match rng.randrange(7) if depth else rng.randrange(2):
        case 0:
            return rng.choice(NUMBERS)
        case 1:
            return rng.choice([*names, "speed", "fire", "rand"])
        case 2:
            return f"({rng.choice(['-', 'not '])}{inner()})"
        case 3:
            return f"{rng.choice([*calls, 'min', 'max'])}({inner()}, {inner()})"
        case 4:
            return f"{rng.choice(['abs', 'sqrt', 'sign', 'left'])}({inner()})"
    return f"({inner()} {rng.choice(OPERATORS)} {inner()})"


def random_block(rng, names, calls, depth=2):
    lines = []
    for _ in range(rng.randint(1, 3)):
        value, kind = random_expression(rng, names, calls), rng.random()
        if kind < 0.3 and depth:
            heads = [f"if {value}", *[f"elsif {rng.choice(names)}"] * rng.randrange(3), "else"]
            for head in heads[: rng.randint(1, len(heads))]:
                lines += [head, random_block(rng, names, calls, depth - 1)]
            lines.append("end")
        else:
            lines.append(f"return {value}" if kind > 0.9 else f"{rng.choice(names)} = {value}")
    return "\n".join(lines)


def random_script(rng):
    f, g = random_block(rng, "abpq", [], 1), random_block(rng, "bcpq", ["f"], 1)
    main = random_block(rng, "abc", ["f", "g"])
    return f"a=a;b=b;c=c\nfunction f(p, q)\n{f}\nend\n{main}\nfunction g(q, p)\n{g}\nend"


def near(compare):
    return lambda a, b: compare(0 if abs(a - b) <= 1e-9 else a - b, 0)


SUMS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else 0,
    "%": lambda a, b: a % b if b and abs(a % b - b) > 1e-9 else 0,
    "<": near(operator.lt),
    ">": near(operator.gt),
    "<=": near(operator.le),
    ">=": near(operator.ge),
    "==": near(operator.eq),
    "!=": near(operator.ne),
}


class Evaluator:
    """Walks the tree, as the manual describes it."""

    def __init__(self, program):
        self.functions = {function.name: function for function in program.functions}
        self.variables, self.toy, self.dice = {}, Toy(), Dice(1)
        self.built_in = {
            "min": min,
            "max": max,
            "abs": abs,
            "sqrt": lambda x: math.sqrt(max(x, 0)),
            "sign": lambda x: (x > 0) - (x < 0),
            "rand": self.dice.random,
            "speed": lambda: self.toy.speed,
            "fire": self.toy.fire,
            "left": self.toy.left,
        }
        self.steps = 0

    def block(self, statements, local):
        """What a `return` gave, or None."""
        for statement in statements:
            self.steps += 1
            match statement:
                case Assignment(name=name, value=value):
                    (local if name in local else self.variables)[name] = self.value(value, local)
                case Return(value=value):
                    return self.value(value, local)
                case If(branches=branches, otherwise=otherwise):
                    taken = (body for test, body in branches if self.value(test, local))
                    if (result := self.block(next(taken, otherwise), local)) is not None:
                        return result
        return None

    def value(self, tree, local):
        self.steps += 1
        match tree:
            case Number(value=value):
                return float(value)
            case Unary(operator=sign, operand=operand):
                value = self.value(operand, local)
                return -value if sign == "-" else float(not value)
            case Binary(operator="and" | "or" as word, left=left, right=right):
                values = (self.value(side, local) for side in (left, right))
                return float(all(values) if word == "and" else any(values))
            case Binary(operator=sign, left=left, right=right):
                result = SUMS[sign](self.value(left, local), self.value(right, local))
                return max(-1e15, min(float(result), 1e15))
            case Name(dotted=name, arguments=arguments):
                values = [self.value(argument, local) for argument in arguments]
                if function := self.functions.get(name):
                    given = dict(zip(function.parameters, values, strict=True))
                    return self.block(function.body, given) or 0.0
                if name in self.built_in:
                    return float(self.built_in[name](*values) or 0)
                return local.get(name, self.variables.get(name, 0.0))


def test_compiled_scripts_do_what_a_plain_evaluator_does():
    for seed in range(SOUND_SCRIPTS):
        text = random_script(random.Random(seed))
        script, program = compiled(text)[0], parse_script(text)[0]
        plain, variables, toy, dice = Evaluator(program), {}, Toy(), Dice(1)
        for _ in range(4):
            plain.steps = 0
            plain.block(program.body, {})
            script.run(toy, variables, dice)
            assert (variables, toy.done) == (plain.variables, plain.toy.done), text
            assert plain.steps <= script.steps


def mangled(rng):
    text = random_script(rng) if rng.random() < 0.3 else ""
    for _ in range(rng.randint(1, 3 if text else 12)):
        at = rng.randint(0, len(text))
        piece = rng.choice([*JUNK, *NUMBERS, "a", "a = ", ""])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 9]) :]
    return text


def test_any_text_gives_finite_numbers_or_a_fault_with_a_place_and_a_cure():
    ran = 0
    for seed in range(MANGLED_SCRIPTS):
        text = mangled(random.Random(seed))
        script, faults = compiled(text)
        assert (script is None) == any(not fault.is_warning for fault in faults), text
        for fault in faults:
            assert fault.cure, text
            assert 1 <= fault.place.column <= len(fault.place.line_text) + 1, text
        if script is not None:
            ran += 1
            variables = {}
            script.run(Toy(), variables, Dice())
            assert all(type(one) is float and abs(one) <= 1e15 for one in variables.values()), text
    assert 0 < ran < MANGLED_SCRIPTS
