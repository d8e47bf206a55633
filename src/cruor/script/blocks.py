"""Keeps track of the open blocks, to tell which of them lacks its `end`."""

from cruor.script.lexer import Token
from cruor.script.syntax import ScriptError

MAX_NESTING = 40


class OpenBlocks:
    def __init__(self, source: str) -> None:
        self._source = source
        self._open: list[Token] = []
        #: The first block that seems to have taken the `end` of the one round it.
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
        return self._suspect or _no_end(self._open[-1])

    def holds_function(self, start: Token) -> ScriptError:
        if self._indent(start) <= self._indent(self._open[0]):
            return self.unclosed()
        problem = f"a function can't be defined inside '{self._open[-1].text}'"
        return ScriptError(start.offset, problem, "Move it out, to the top level.")

    def stray(self, closer: Token) -> ScriptError:
        """An `elsif`, `else` or `end` where there can be none."""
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
