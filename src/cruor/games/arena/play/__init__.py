"""The rules of a duel. Nothing here draws, or reads a file."""
