"""Parses a script. After a fault it resumes at the next line, so that all faults are reported."""

from collections.abc import Iterator
from contextlib import contextmanager

from cruor.script import corrections
from cruor.script.arithmetic import LARGEST
from cruor.script.lexer import KEYWORDS, Token, script_tokens
from cruor.script.parser import Parser
from cruor.script.syntax import (
    Assignment,
    Block,
    Definition,
    Expression,
    If,
    Name,
    Number,
    Program,
    Return,
    ScriptError,
    Statement,
)

MAX_NESTING = 40

MAX_CHARACTERS = 100_000
_CLOSERS = ("elsif", "else", "end")


class OpenBlocks:
    """Tracks the open `if` and `function` blocks, to explain a missing or misplaced `end`.

    Indentation means nothing in the language, but it is used here to guess which block is at fault.
    """

    def __init__(self, source: str) -> None:
        self._source = source
        self._open: list[Token] = []
        #: The error for the first block that seems to have used its enclosing block's `end`.
        self._suspect: ScriptError | None = None

    @property
    def depth(self) -> int:
        return len(self._open)

    def open(self, start: Token) -> None:
        self._open.append(start)
        if self.depth > MAX_NESTING:
            problem = f"blocks are nested more than {MAX_NESTING} deep"
            raise ScriptError(start.offset, problem, "Use 'elsif', or move a part to a function.")

    def note_else(self, following: Token) -> None:
        if following.text == "if" and self._suspect is None:
            problem = "'else if' opens a second block, which has no 'end'"
            self._suspect = ScriptError(following.offset, problem, "Write 'elsif'.")

    def close(self, end: Token) -> None:
        start = self._open.pop()
        if self._suspect is None and self._indent(end) < self._indent(start):
            self._suspect = _no_end(start)

    def unclosed(self) -> ScriptError:
        """Returns the error for a block that has no `end`."""
        return self._suspect or _no_end(self._open[-1])

    def holds_function(self, start: Token) -> ScriptError:
        """Returns the error for a function that is defined inside a block."""
        if self._indent(start) <= self._indent(self._open[0]):
            return self.unclosed()
        problem = f"a function can't be defined inside '{self._open[-1].text}'"
        return ScriptError(start.offset, problem, "Move it out, to the top level.")

    def stray(self, closer: Token) -> ScriptError:
        """Returns the error for a misplaced `elsif`, `else` or `end`."""
        if closer.text == "end":
            return ScriptError(closer.offset, "this 'end' closes nothing", "Delete it.")
        if not self._open or self._open[-1].text != "if":
            cure = "Put an 'if' above it, or delete an 'end' that closes that 'if' too soon."
            return ScriptError(closer.offset, f"this '{closer.text}' has no 'if'", cure)
        if self._indent(closer) < self._indent(self._open[-1]):
            return self.unclosed()
        problem = f"this '{closer.text}' comes after the 'else'"
        return ScriptError(closer.offset, problem, "An 'if' has one 'else', which goes last.")

    def _indent(self, token: Token) -> int:
        line = self._source[self._source.rfind("\n", 0, token.offset) + 1 : token.offset]
        return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def _no_end(start: Token) -> ScriptError:
    problem = f"this '{start.text}' has no 'end'"
    return ScriptError(start.offset, problem, "Write 'end' after its last line.")


def parse_script(source: str) -> tuple[Program, list[ScriptError]]:
    """Returns a script's syntax tree and its errors. With errors, the tree is incomplete."""
    if len(source) > MAX_CHARACTERS:
        problem = f"the script is longer than {MAX_CHARACTERS:,} characters"
        return Program((), (), {}), [ScriptError(0, problem, "Put what repeats in a function.")]
    parser = _ScriptParser(source, script_tokens(source))
    return parser.program(), parser.errors


class _ScriptParser(Parser):
    noun = "line"
    largest = LARGEST
    symbol_cures = corrections.SCRIPT_SYMBOLS
    percent_cure = "Write a chance of 25% as 25, and half of x as x * 0.5."
    bracket_cure = "Close the bracket."

    def __init__(self, source: str, tokens: list[Token]) -> None:
        self.errors: list[ScriptError] = []
        super().__init__(source, corrections.corrected(tokens, self.errors))
        self._blocks = OpenBlocks(source)
        self._functions: list[Definition] = []
        self._variables: dict[str, int] = {}
        self._parameters: tuple[str, ...] = ()

    def program(self) -> Program:
        body: list[Statement] = []
        try:
            body += self._block()
            while self.next.kind != "end":
                self._report_if_first(self._blocks.stray(self.next))
                self._skip_line()
                body += self._block()
        except ScriptError as too_deep:
            self.errors.append(too_deep)
        return Program(tuple(body), tuple(self._functions), self._variables)

    def _block(self) -> Block:
        statements: list[Statement] = []
        while self.next.kind != "end" and self.next.text not in _CLOSERS:
            if self.next.kind == "break":
                self._take()
            elif self.next.text == "if":
                statements.append(self._if())
            elif self.next.text == "function":
                self._function()
            else:
                with self._line():
                    statements.append(self._simple())
        return tuple(statements)

    def _simple(self) -> Statement:
        first = self.next
        statement: Statement
        if self._accept("return"):
            is_bare = self._is_over() or (self.next.text == "if" and not self._is_call())
            statement = Return(first.offset, Number(0, 0) if is_bare else self.expression())
        else:
            statement = self.expression()
            if self.next.text == "=" and isinstance(statement, Name):
                statement = self._assignment(statement)
        if not self._is_over():
            wrong = corrections.after_statement(statement, self.next, self._source)
            raise wrong or self.unexpected("an operator or a new line")
        return statement

    def _assignment(self, target: Name) -> Assignment:
        if target.has_brackets or len(target.parts) > 1:
            problem = f"'{target.dotted}' can't be assigned here"
            raise ScriptError(target.offset, problem, "Left of = goes a variable's plain name.")
        self._take()
        if target.dotted not in self._parameters:
            self._variables.setdefault(target.dotted, target.offset)
        return Assignment(target.offset, target.dotted, self.expression())

    def _if(self) -> If:
        start = self._take()
        self._blocks.open(start)
        branches = [(self._condition(), self._block())]
        while self._accept("elsif"):
            branches.append((self._condition(), self._block()))
        otherwise: Block = ()
        if self._accept("else"):
            self._blocks.note_else(self.next)
            otherwise = self._block()
        self._end()
        return If(start.offset, tuple(branches), otherwise)

    def _condition(self) -> Expression:
        condition: Expression = Number(0, 0)
        with self._line():
            condition = self.expression()
            if not self._accept("then") and self.next.kind != "break":
                if self.next.kind == "name" and self.next.text not in self.symbol_cures:
                    problem = f"expected 'then' or a new line, but found {self.next.text[:40]!r}"
                    cure = "Start a new line here, or put an operator such as 'and' before it."
                    raise ScriptError(self.next.offset, problem, cure)
                raise self.unexpected("an operator")
        return condition

    def _function(self) -> None:
        start = name = self._take()
        if self._blocks.depth:
            self._report_if_first(self._blocks.holds_function(start))
        self._blocks.open(start)
        with self._line():
            name = self._new_name("function")
            self._parameters = self._parameter_list()
        self._functions.append(Definition(name.offset, name.text, self._parameters, self._block()))
        self._parameters = ()
        self._end()

    def _parameter_list(self) -> tuple[str, ...]:
        names: list[str] = []
        if not self._accept("("):
            if self.next.kind == "name":
                problem = "parameters go in brackets"
                raise ScriptError(self.next.offset, problem, "Write function name(a, b).")
        elif not self._accept(")"):
            while not names or self._accept(","):
                name = self._new_name("parameter")
                if name.text in names:
                    problem = f"two parameters are called '{name.text}'"
                    raise ScriptError(name.offset, problem, "Rename one.")
                names.append(name.text)
            if self.next.text == "=":
                problem = "a parameter can't have a default"
                raise ScriptError(self.next.offset, problem, "Give the value in every call.")
            self._expect(")")
        return tuple(names)

    def _new_name(self, kind: str) -> Token:
        if self.next.kind != "name" or "." in self.next.text or self.next.text in KEYWORDS:
            cure = "Write function name(a, b). A name is a word that the language doesn't use."
            raise ScriptError(self.next.offset, f"expected a {kind}'s name", cure)
        return self._take()

    def _end(self) -> None:
        while self.next.text in ("elsif", "else"):
            self._report_if_first(self._blocks.stray(self.next))
            self._skip_line()
            self._block()
        if self.next.kind == "end":
            self._report_if_first(self._blocks.unclosed())
        self._blocks.close(self._take())
        if self.next.text in ("if", "function"):
            problem = f"'end' takes no '{self.next.text}' after it"
            self.errors.append(ScriptError(self.next.offset, problem, "Write only 'end'."))
            self._skip_line()

    def _report_if_first(self, error: ScriptError) -> None:
        """Reports a block error, unless an earlier error may be what caused it."""
        if not self.errors:
            self.errors.append(error)

    def _is_over(self) -> bool:
        return self.next.kind in ("break", "end") or self.next.text in _CLOSERS

    def _is_call(self) -> bool:
        return self._source.startswith("(", self.next.offset + len(self.next.text))

    @contextmanager
    def _line(self) -> Iterator[None]:
        """Records any error in the `with` block, and skips the rest of that statement."""
        try:
            yield
        except ScriptError as error:
            self.errors.append(error)
            self._depth = 0
            while not self._is_over():
                self._take()

    def _skip_line(self) -> None:
        while self._take().kind not in ("break", "end"):
            pass
