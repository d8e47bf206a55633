"""Moves, and the flights that decorate them. Nothing here knows any game."""
