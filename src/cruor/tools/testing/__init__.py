"""Reads and runs the tests in a mod's `tests` section.

format        one test: its creatures, map and steps
steps         the steps, such as `apply` and `tick`
expectations  the keys of the `expect` step
checks        compares expected values with actual ones
shapes        shapes that only tests use
stage         what every test runs on, and the plain stage
dungeon_stage the real run in which a test with a `class` plays

Only the stages import numpy and tcod, and they are imported when a test is run.
"""
