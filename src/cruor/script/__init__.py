"""The language of formulas and scripts. It knows nothing about any particular game.

A formula is one expression. A script adds variables, `if` blocks and functions, but has no loops.
Both are checked, and translated to Python, when they are loaded.

lexer        splits source text into tokens
syntax       the syntax tree, and `ScriptError`
parser       parses expressions
statements   parses scripts
compiler     compiles expressions
program      compiles scripts, and limits their running time
host         the senses and orders that a game offers to scripts
functions    the built-in functions
arithmetic   script arithmetic, which never fails
angles       trigonometry that is identical on every machine
corrections  error hints for syntax borrowed from other languages
warnings     checks for likely mistakes in a script that parses
"""
