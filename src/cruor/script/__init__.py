"""The formula language: lexer, parser and compiler. It knows no game."""
