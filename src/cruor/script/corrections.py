"""Error hints for syntax borrowed from other languages, and for word processors' symbols.

Each table maps something that a user may write to a "cure": a sentence on what to write instead.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from cruor.script.lexer import KEYWORDS, Token
from cruor.script.syntax import Assignment, Name, ScriptError, Statement


def _each(spellings: str, cure: str) -> dict[str, str]:
    return dict.fromkeys(spellings.split(), cure)


_SYMBOLS = {
    **_each("** ^", "Write pow(a, b)."),
    **_each("&& & AND", "Write 'and'."),
    **_each("|| | OR", "Write 'or'."),
    **_each("! ¬", "Write 'not'."),
    **_each("= === is", "To compare, write ==."),
    **_each("!== <> ~= ≠", "Write !=."),
    **_each("=< ≤", "Write <=."),
    **_each("=> ≥", "Write >=."),
    **_each("× ·", "Write *."),
    **_each("− – —", "Write the plain minus sign, -."),
    **_each("' \" ‘ ’ “ ” „ « » `", "Ids and tags take no quotes, and there is no other text."),
    **_each("[ ]", "There are no lists. To group a sum, use round brackets."),
    "?": "Write if(condition, a, b).",
    "mod": "Write a % b.",
    "÷": "Write /.",
    "°": "Angles are in degrees already. Delete it.",
    ".": "A number needs a digit after its point, and a dot needs a name on each side.",
}
FORMULA_SYMBOLS = {
    **_SYMBOLS,
    "//": "Write floor(a / b).",
    "{": "A formula needs no braces round a name.",
}
_UPDATES = {"++": "+ 1", "--": "- 1", **{f"{sign}=": f"{sign} ..." for sign in "+-*/%"}}
SCRIPT_SYMBOLS = {
    **_SYMBOLS,
    **dict.fromkeys(_UPDATES, "A line of its own changes a variable: x = x + 1."),
    **_each("{ }", "A block needs no braces. It runs to its 'end'."),
    **_each("$ @", "A variable needs no sign before its name. Delete it."),
    "=": "To compare, write ==. To assign, start a line with one name and =.",
    "```": "This line is Markdown, and not part of the script. Delete it.",
    ":=": "To assign, write =.",
    "//": "A comment starts with #. To divide and round down, write floor(a / b).",
    "/*": "A comment starts with #, and runs to the end of its line.",
    ":": "Delete it. A block needs no colon and runs to its 'end'; an id is a bare word.",
    "?": "A name can't hold a question mark. To choose a value, write if(condition, a, b).",
    "\\": "To go on in the next line, end this one with an operator or a comma.",
}


class ForeignWord(NamedTuple):
    """A keyword of another language, and the error to report for it."""

    #: The keyword to parse in its place, so that the rest of the script can still be checked.
    read_as: str
    problem: str
    cure: str


def _foreign(words: str, read_as: str, cure: str) -> dict[str, ForeignWord]:
    return {word: ForeignWord(read_as, f"there is no '{word}'", cure) for word in words.split()}


NO_LOOPS = "The whole script runs again and again. Use 'if', and keep a count in a variable."
#: Words that start a statement in other languages. A script may still define one as a name.
WORDS = {
    **{
        word: ForeignWord("if", f"there are no loops, so no '{word}'", NO_LOOPS)
        for word in ("while", "until", "for", "foreach", "loop", "repeat", "do")
    },
    **_foreign("break continue next goto redo", "", "To stop early, write 'return'."),
    **_foreign("elif elseif elsf", "elsif", "Write 'elsif'."),
    **_foreign("def fn func fun sub proc", "function", "Write 'function'."),
    **_foreign("endif fi endfunction endwhile done", "end", "Write 'end'."),
    **_foreign("unless", "if", "Write 'if not'."),
    **_foreign("case switch", "if", "Write 'if', 'elsif' and 'else'."),
    **_foreign("var let local global const int float", "", "Just assign: x = 1."),
    **_foreign("print puts", "", "To watch a value, keep it in a variable."),
    **_foreign("import require include class", "", "A script stands alone. Delete the line."),
    **_foreign("pass", "", "A block may be empty. Delete it."),
}
_RUBY_LOOP = re.compile(r"\.(times|each|upto|downto|step)\b")
#: The tokens that replace a line which starts with a foreign keyword, by `read_as`.
_REPLACEMENTS = {
    "if": [("name", "if"), ("number", "0")],
    "elsif": [("symbol", "elsif"), ("number", "0")],
    "function": [("symbol", "function"), ("name", "_")],
    "else": [("symbol", "else")],
    "end": [("symbol", "end")],
}
#: Hints for unknown names where a spelling suggestion would not help.
NAMES = {
    **_each("random rnd", "Did you mean 'rand'?"),
    **_each("nil null None", "Every value is a number. Write 0."),
    **_each("atan arctan", "Did you mean 'atan2'?"),
    "hypot": "Write sqrt(x * x + y * y).",
}


def corrected(tokens: list[Token], errors: list[ScriptError]) -> list[Token]:
    """Reports each statement that starts with a foreign keyword, and returns corrected tokens."""
    own = {one.text for one, after in pairwise(tokens) if after.text == "="}
    own |= {one.text for before, one in pairwise(tokens) if before.text == "function"}
    kept: list[Token] = []
    is_skipping = False
    for token, after in pairwise(tokens):
        is_skipping &= token.kind != "break"
        if is_skipping:
            continue
        is_first = not kept or kept[-1].kind == "break" or kept[-1].text in ("then", "else")
        foreign = _foreign_word(token, after, own) if is_first else None
        if foreign is None:
            kept.append(token)
            continue
        errors.append(ScriptError(token.offset, foreign.problem, foreign.cure))
        is_skipping = True
        replacement = _REPLACEMENTS.get(foreign.read_as, [])
        kept += [Token(kind, text, token.offset) for kind, text in replacement]
    return [*kept, tokens[-1]]


def after_statement(statement: Statement, token: Token, source: str) -> ScriptError | None:
    """Returns a specific error for an unexpected token after a statement, if one applies."""
    word, last = token.text, statement.value if isinstance(statement, Assignment) else statement
    name = last.dotted if isinstance(last, Name) and not last.has_brackets else None
    if word in ("while", "until", "do") or _RUBY_LOOP.match(source, token.offset):
        problem, cure = "there are no loops", NO_LOOPS
    elif word in ("if", "unless"):
        problem = f"'{word}' can't follow a statement"
        cure = f"Put it first: if {'not ' * (word == 'unless')}condition then ... end."
    elif name == "if":
        problem, cure = "an 'if' block has no value", "Write if(condition, a, b)."
    elif name and word in _UPDATES:
        problem, cure = f"there is no '{word}'", f"Write {name} = {name} {_UPDATES[word]}"
    elif name and word in (",", "="):
        problem, cure = "a line assigns one variable", "Give each its own line. To compare, use ==."
    elif name and token.kind in ("number", "name") and word not in SCRIPT_SYMBOLS:
        problem, cure = "arguments go in brackets", f"Write {name}({word}), or start a new line."
    else:
        return None
    return ScriptError(token.offset, problem, cure)


def _foreign_word(token: Token, after: Token, own: set[str]) -> ForeignWord | None:
    word = token.text.lower()
    if token.text in KEYWORDS and after.text == "=":
        return ForeignWord(
            "", f"'{word}' is a word of the language", "Give the variable another name."
        )
    if token.text in own or token.text in KEYWORDS:
        return None
    if word in KEYWORDS:
        return ForeignWord(
            word, f"there is no '{token.text}'", f"Write '{word}', in small letters."
        )
    return WORDS.get(word)
