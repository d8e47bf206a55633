"""The mods of a run."""
