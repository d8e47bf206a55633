"""A mod's own tests: their format, the stage that they run on, and their steps."""
