"""The dungeon's rules. Nothing here draws or writes a sentence."""
