"""The language of formulas and scripts: lexer, parser and compiler. It knows no game."""
