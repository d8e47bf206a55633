"""Finds errors and likely mistakes in a script that parses."""

import re
from collections.abc import Collection

from cruor.rules.errors import suggest
from cruor.script import corrections
from cruor.script.compiler import TRUTHS
from cruor.script.functions import FUNCTIONS
from cruor.script.host import HostNames, Order
from cruor.script.syntax import Binary, Expression, Name, Program, ScriptError, UndefinedError

#: The most errors, and the most warnings, to report. A file with more is probably not a script.
MAX_REPORTED = 20


class ScriptChecks:
    """The checks that `ScriptCompiler` runs. Errors are appended to the list that it is given."""

    def __init__(self, program: Program, names: HostNames, errors: list[ScriptError]) -> None:
        self._program = program
        self._names = names
        self._errors = errors
        self._functions = {function.name for function in program.functions}
        self._unassigned: set[str] = set()
        self.warnings: list[ScriptError] = []

    def check_definitions(self) -> None:
        """Reports names that are defined twice, or that hide a sense or an order."""
        variables, defined = self._program.variables, set[str]()
        for function in self._program.functions:
            name = function.name
            if name in defined:
                problem = f"there are two functions called '{name}'"
                self._errors.append(ScriptError(function.offset, problem, "Rename one."))
            elif name in variables:
                problem = f"'{name}' is a function, so it can't be assigned"
                cure = "Rename the variable. A function gives its result with 'return'."
                self._errors.append(ScriptError(variables[name], problem, cure))
            defined.add(name)
            self._warn_of_hiding("function", name, function.offset)
        for name, offset in variables.items():
            self._warn_of_hiding("variable", name, offset)

    def _warn_of_hiding(self, kind: str, name: str, offset: int) -> None:
        if hidden := self._names.kind_of(name):
            problem = f"this {kind} hides the {hidden} '{name}' in the whole script"
            cure = "Give it another name."
            if (kind, hidden) == ("variable", "sense"):
                cure = f"A sense can't be set; only an order changes it. {cure}"
            self.warnings.append(ScriptError(offset, problem, cure))

    def check_use(self, statement: Expression, parameters: Collection[str]) -> None:
        """Warns if an expression statement has no effect."""
        cure = "Assign it to a variable, or put 'return' before it."
        match statement:
            case Binary(operator="and" | "or"):
                return
            case Binary(operator="=="):
                cure = "To assign, write one =."
            case Binary(operator="-" | "+", left=Name(has_brackets=False) as left):
                if self._is_callable(left.dotted):
                    cure = f"Arguments go in brackets: {left.dotted}({statement.operator}1)."
            case Name(dotted=word):
                is_own = word in parameters or word in self._program.variables
                is_value = word in FUNCTIONS or self._names.kind_of(word) == "sense"
                is_call = self._is_callable(word) or not is_value
                if is_call and (statement.has_brackets or not is_own):
                    return
        self.warnings.append(ScriptError(statement.offset, "this value is not used", cure))

    def _is_callable(self, word: str) -> bool:
        return word in self._functions or isinstance(self._names.host.terms.get(word), Order)

    def report_unknown(self, name: Name, parameters: Collection[str]) -> None:
        """Reports an undefined name. A plain name reads as 0, so it gets only a warning."""
        word = name.dotted
        if word in parameters or word in self._program.variables:
            problem = f"'{word}' is a variable, not a function"
            cure = f"Leave out the brackets. To multiply, write {word} * (...)."
            self._errors.append(ScriptError(name.offset, problem, cure))
        elif name.has_brackets or len(name.parts) > 1:
            if len(self._errors) <= MAX_REPORTED:
                problem = f"unknown {'function' if name.has_brackets else 'name'} '{word}'"
                self._errors.append(UndefinedError(name.offset, problem, self._hint_for(word, ())))
        elif word not in self._unassigned and len(self._unassigned) <= MAX_REPORTED:
            self._unassigned.add(word)
            problem = f"'{word}' is never assigned, so it is always 0"
            cure = self._hint_for(word, [*parameters, *self._program.variables])
            self.warnings.append(ScriptError(name.offset, problem, cure))

    def _hint_for(self, word: str, variables: Collection[str]) -> str:
        """Returns a hint at what an unknown name was meant to be."""
        if re.fullmatch(r"d[0-9]+", word):
            return f"Assign it somewhere. To roll a die, write 1{word}."
        if word.endswith(("²", "³")):
            return corrections.SCRIPT_SYMBOLS["**"]
        if word in corrections.NAMES:
            return corrections.NAMES[word]
        known = [*variables, *self._functions, *self._names.known(), *FUNCTIONS, *TRUTHS]
        by_spelling = {name.lower(): name for name in known}
        # Math.sqrt, or self.speed.
        if plain := by_spelling.get(word.lower().rpartition(".")[2]):
            return f"Did you mean '{plain}'?"
        cure = suggest(word, known)
        if cure.startswith("Did"):
            return cure
        host = self._names.host
        return f"Define it, or use one of a {host.noun}'s names: {', '.join(host.terms)}."
